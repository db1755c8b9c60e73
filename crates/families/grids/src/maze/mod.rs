//! Shortest routes through mazes and game maps.

mod answers;
mod drawn;
mod effort;
mod four;
pub mod grid;
mod matrix;
pub mod model;
mod moving_ai;
mod notation;
mod octile;
mod picture;
mod question;
mod random;
mod reading;
mod relief;
mod requests;
mod route;
mod rows;
mod search;
mod settings;
mod signs;
mod spec;
mod typed;

pub use notation::Maze;
pub use requests::Mazes;
pub use route::Route;
pub use settings::{Directions, Settings, Wall};
pub use typed::{count, solve};
