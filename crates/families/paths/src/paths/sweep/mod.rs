//! Any question on any graph, by a sweep of the frontier engine over its edges.

mod beam;
mod choosing;
mod counting;
mod distances;
mod layout;
mod mates;
mod network;
mod pilot;
mod routes;

pub use choosing::choose_order;
pub use counting::count;
pub(crate) use counting::{Keeper, sweep};
pub use layout::Order;
pub use routes::{Diagram, walk};
