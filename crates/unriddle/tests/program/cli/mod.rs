//! The parts of the program, in this process.

mod console;
mod server;
mod words;
