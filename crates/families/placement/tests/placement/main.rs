//! The tests of this crate, as one binary.

mod cover_kernel;
mod cover_narrow;
mod cover_reading;
mod cover_reading_dlx;
mod magic;
mod magic_notation;
mod pack;
mod pack_burrtools;
mod pack_oracle;
mod pack_reading;
mod queens;
mod queens_kernel;
#[cfg(all(feature = "gpu", target_os = "linux"))]
mod queens_kernel_gpu;
#[cfg(all(feature = "gpu", target_os = "linux"))]
mod queens_kernel_gpu_joining;
mod sudoku;
mod sudoku_reading;
