//! Compiled kernels on a device, and their launches.
#![allow(unsafe_code)]

use std::ffi::{CString, c_int, c_void};
use std::ptr::{null_mut, with_exposed_provenance_mut};
use std::sync::Arc;

use bytemuck::Pod;
use cudarc::driver::sys::{self, CUfunction_attribute as Attribute};
use unriddle_runtime::Error;

use crate::{Device, Source};

/// A source's kernels, loaded on one device.
pub struct Module(Arc<Loaded>);

struct Loaded {
    device: Device,
    handle: usize,
}

/// A kernel, with the shape of its blocks.
pub struct Kernel {
    module: Arc<Loaded>,
    handle: usize,
    purpose: String,
    threads: u32,
    shared_bytes: u32,
    resident_blocks: u32,
}

/// What a kernel's parameter is given: a number, a `#[repr(C)]` struct, or a buffer's address.
pub trait Argument {
    fn bytes(&self) -> &[u8];
}

impl<T: Pod> Argument for T {
    fn bytes(&self) -> &[u8] {
        bytemuck::bytes_of(self)
    }
}

impl Device {
    /// Compiles a source for this device, unless the process has done so before, and loads it.
    pub fn load(&self, source: &Source) -> Result<Module, Error> {
        let image = self.compile(source)?;
        let mut handle = null_mut();
        // SAFETY: the image is NVRTC's, and so is whole, or ends with a zero.
        self.call("load its kernels", || unsafe {
            sys::cuModuleLoadData(&mut handle, image.as_ptr().cast())
        })?;
        Ok(Module(Arc::new(Loaded { device: self.clone(), handle: handle.expose_provenance() })))
    }
}

impl Module {
    /// An `extern "C" __global__` function, for blocks of this many threads, and this many bytes of
    /// `DYNAMIC_SHARED` memory. Ask for each function in one shape only.
    pub fn kernel(&self, name: &str, threads: u32, shared_bytes: u32) -> Result<Kernel, Error> {
        let (device, module) = (&self.0.device, with_exposed_provenance_mut(self.0.handle));
        let (purpose, symbol) = (format!("launch {name}"), CString::new(name).unwrap_or_default());
        let (mut handle, mut blocks) = (null_mut(), 0);
        // SAFETY: the module is loaded, and the name ends with a zero.
        device.call(&purpose, || unsafe {
            sys::cuModuleGetFunction(&mut handle, module, symbol.as_ptr())
        })?;
        if shared_bytes > 0 {
            let most = Attribute::CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES;
            // SAFETY: the function is the module's.
            device.call(&purpose, || unsafe {
                sys::cuFuncSetAttribute(handle, most, shared_bytes as c_int)
            })?;
        }
        // SAFETY: likewise, and it writes one integer.
        device.call(&purpose, || unsafe {
            let (threads, bytes) = (threads as c_int, shared_bytes as usize);
            sys::cuOccupancyMaxActiveBlocksPerMultiprocessor(&mut blocks, handle, threads, bytes)
        })?;
        let resident_blocks = blocks.max(1) as u32 * device.multiprocessors();
        let (module, handle) = (self.0.clone(), handle.expose_provenance());
        Ok(Kernel { module, handle, purpose, threads, shared_bytes, resident_blocks })
    }
}

impl Kernel {
    /// The blocks that just fill the device.
    pub fn resident_blocks(&self) -> u32 {
        self.resident_blocks
    }

    /// Queues a launch. A fault inside the kernel is reported by the next wait or read.
    ///
    /// # Safety
    /// The arguments must match the kernel's parameters in number and size, and with them the
    /// kernel must stay within its buffers.
    pub unsafe fn launch(&self, blocks: u32, arguments: &[&dyn Argument]) -> Result<(), Error> {
        if blocks == 0 {
            return Ok(());
        }
        // The driver never reads the last. By it, the emulator checks the number of arguments.
        let pointers = arguments.iter().map(|it| it.bytes().as_ptr().cast_mut().cast());
        let mut pointers: Vec<*mut c_void> = pointers.chain([null_mut()]).collect();
        let (function, list) = (with_exposed_provenance_mut(self.handle), pointers.as_mut_ptr());
        let (threads, shared, stream) = (self.threads, self.shared_bytes, null_mut());
        // SAFETY: the caller's promise. The arguments are copied before it returns.
        self.module.device.call(&self.purpose, || unsafe {
            let extra = null_mut();
            sys::cuLaunchKernel(function, blocks, 1, 1, threads, 1, 1, shared, stream, list, extra)
        })
    }
}

impl Drop for Loaded {
    fn drop(&mut self) {
        let _ = self.device.wait();
        let module = with_exposed_provenance_mut(self.handle);
        // SAFETY: no kernel of it is left, and none runs.
        let _ = self.device.call("unload its kernels", || unsafe { sys::cuModuleUnload(module) });
    }
}
