//! Finding NVIDIA GPUs, compiling kernels for them, and launching those.
//!
//! The driver and NVRTC are loaded when [`devices`] is first called, so a build needs neither.
//! Every call is checked, and a fault is an `Error::Failed` that names its cause. The work given
//! to one device runs in order.
//!
//! This crate is an inner part of `unriddle`, and has no stable API of its own.

mod buffer;
mod compiler;
mod device;
mod forecast;
mod module;
mod nvrtc;

pub use buffer::Buffer;
pub use compiler::{Compiler, NVRTC_VARIABLE, Source};
pub use device::{Device, devices};
pub use forecast::Forecast;
pub use module::{Argument, Kernel, Module};
