//! The tests of this crate, as one binary.

mod blocks;
mod blocks_notation;
mod maze;
mod maze_drawn;
mod maze_reading;
mod testing;
