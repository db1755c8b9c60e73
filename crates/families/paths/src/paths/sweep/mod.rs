//! Any question on any graph, by a sweep of the frontier engine over its edges.

mod beam;
mod choosing;
mod counting;
mod distances;
mod layout;
mod mark;
mod mates;
mod network;
mod pilot;
mod plans;
mod routes;
mod share;
mod split;

pub use choosing::choose_order;
pub use counting::count;
pub(crate) use counting::{Keeper, sweep};
pub use layout::Order;
pub(crate) use mark::Mark;
pub(crate) use plans::Swept;
pub use plans::{Division, PLAN, Parting};
pub use routes::{Diagram, walk};
pub(crate) use share::Marks;
