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
mod reach;
mod routes;
mod share;
mod split;

pub use choosing::choose_order;
pub use counting::count;
pub(crate) use counting::{Keeper, sweep};
pub use layout::Order;
pub(crate) use mark::Mark;
pub use plans::{Division, PLAN, Parting};
pub(crate) use plans::{EVERY_EDGE, Swept};
pub(crate) use reach::{OpenEnd, Reach};
pub use routes::{Diagram, walk};
pub(crate) use share::Marks;
