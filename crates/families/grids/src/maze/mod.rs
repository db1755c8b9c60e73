//! Shortest routes through mazes and game maps.

mod answers;
mod drawn;
mod effort;
mod four;
pub mod grid;
pub mod model;
mod moving_ai;
mod notation;
mod octile;
mod random;
mod reading;
mod relief;
mod requests;
mod route;
mod search;
mod settings;
mod signs;
mod spec;
mod tolls;

pub use notation::Maze;
pub use requests::MAZES;
pub use route::Route;
pub use search::{count, solve};
pub use settings::{Directions, Settings, Wall};
