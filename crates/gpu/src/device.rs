//! Finding the devices, and calling the driver for one of them.
#![allow(unsafe_code)]

use std::ffi::{CStr, c_int};
use std::sync::Arc;

use cudarc::driver::sys::{self, CUdevice_attribute as Attribute, CUresult};
use unriddle_runtime::Error;

use crate::{Compiler, Source};

pub(crate) const NO_DRIVER: &str =
    "no NVIDIA driver is installed (its library, libcuda, was not found)";
pub(crate) const NO_DEVICE: &str = "the driver finds no device";
const OLDEST_DRIVER: c_int = 12_000;
/// Volta. Kernels may rely on its warp instructions.
const OLDEST_ARCHITECTURE: u32 = 70;

/// One GPU. Any thread may use it.
#[derive(Clone)]
pub struct Device(Arc<Facts>);

struct Facts {
    label: String,
    /// The address of its primary context, which is kept until the process ends.
    context: usize,
    /// The compute capability, such as 90 for an H100.
    architecture: u32,
    multiprocessors: u32,
    most_shared_bytes: u32,
    compiler: Arc<Compiler>,
}

/// The usable GPUs, of which there is at least one. `CUDA_VISIBLE_DEVICES` narrows the choice.
pub fn devices() -> Result<Vec<Device>, Error> {
    find().map_err(|cause| Error::Failed(format!("no usable GPU: {cause}")))
}

pub(crate) fn find() -> Result<Vec<Device>, String> {
    // SAFETY: loading the driver has no precondition. Without it, any other call would panic.
    if !unsafe { sys::is_culib_present() } {
        return Err(NO_DRIVER.into());
    }
    let (mut version, mut count) = (0, 0);
    // SAFETY: every driver has these three, and they write one integer at most.
    unsafe {
        checked(sys::cuDriverGetVersion(&mut version))?;
        if version < OLDEST_DRIVER {
            let (major, minor) = (version / 1000, version % 1000 / 10);
            return Err(format!(
                "the driver is too old: it has CUDA {major}.{minor}, and 12.0 is needed"
            ));
        }
        match sys::cuInit(0) {
            CUresult::CUDA_ERROR_NO_DEVICE => {}
            started => {
                checked(started).map_err(|cause| format!("the driver did not start: {cause}"))?;
                checked(sys::cuDeviceGetCount(&mut count))?;
            }
        }
    }
    if count == 0 {
        return Err(NO_DEVICE.into());
    }
    let compiler = Compiler::find(version / 1000)?;
    let (mut usable, mut causes) = (Vec::new(), Vec::new());
    for ordinal in 0..count {
        match open(ordinal, &compiler) {
            Ok(facts) => usable.push(Device(Arc::new(facts))),
            Err(cause) => causes.push(format!("GPU {ordinal}: {cause}")),
        }
    }
    if usable.is_empty() { Err(causes.join("; ")) } else { Ok(usable) }
}

fn open(ordinal: c_int, compiler: &Arc<Compiler>) -> Result<Facts, String> {
    let (mut device, mut name, mut context) = (0, [0u8; 256], std::ptr::null_mut());
    // SAFETY: the driver is started, and the name's room is longer than the length given.
    unsafe {
        checked(sys::cuDeviceGet(&mut device, ordinal))?;
        checked(sys::cuDeviceGetName(name.as_mut_ptr().cast(), 255, device))?;
    }
    let attribute = |attribute| {
        let mut value = 0;
        // SAFETY: it writes one integer.
        checked(unsafe { sys::cuDeviceGetAttribute(&mut value, attribute, device) })
            .map(|()| value as u32)
    };
    let major = attribute(Attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR)?;
    let minor = attribute(Attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR)?;
    let architecture = 10 * major + minor;
    if architecture < OLDEST_ARCHITECTURE {
        return Err(format!("it has compute capability {major}.{minor}, and 7.0 is needed"));
    }
    // SAFETY: it writes one handle.
    checked(unsafe { sys::cuDevicePrimaryCtxRetain(&mut context, device) })?;
    let name = CStr::from_bytes_until_nul(&name).unwrap_or_default().to_string_lossy();
    Ok(Facts {
        label: format!("GPU {ordinal} ({name})"),
        context: context.expose_provenance(),
        architecture,
        multiprocessors: attribute(Attribute::CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT)?,
        most_shared_bytes: attribute(
            Attribute::CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN,
        )?,
        compiler: compiler.clone(),
    })
}

fn checked(result: CUresult) -> Result<(), String> {
    if result == CUresult::CUDA_SUCCESS {
        return Ok(());
    }
    // A stub cannot word its own error.
    if result == CUresult::CUDA_ERROR_STUB_LIBRARY {
        return Err("the libcuda that was found is the toolkit's stub, with no driver behind it; \
                    install NVIDIA's driver, or take the folder `stubs` off the library path"
            .into());
    }
    let mut text = std::ptr::null();
    // SAFETY: the driver gives a static string, or null for a code that it does not know.
    let text = unsafe {
        sys::cuGetErrorString(result, &mut text);
        if text.is_null() { c"an unknown fault" } else { CStr::from_ptr(text) }
    };
    Err(format!("{} (CUDA error {})", text.to_string_lossy(), result as u32))
}

impl Device {
    pub fn multiprocessors(&self) -> u32 {
        self.0.multiprocessors
    }

    /// The most shared memory that one block may have.
    pub fn most_shared_bytes(&self) -> u32 {
        self.0.most_shared_bytes
    }

    /// The memory that may still be allocated. Some is left for the driver's rounding.
    pub fn free_bytes(&self) -> Result<u64, Error> {
        let (mut free, mut total) = (0, 0);
        // SAFETY: it writes two sizes.
        self.call("ask for the free memory", || unsafe {
            sys::cuMemGetInfo_v2(&mut free, &mut total)
        })?;
        Ok((free - (free / 16).min(256 << 20)) as u64)
    }

    /// The failure of a job that needs more memory than is free.
    pub fn too_little_memory(&self, needed: u64) -> Error {
        let size = unriddle_runtime::text::size;
        let (needed, free) = (size(needed), size(self.free_bytes().unwrap_or(0)));
        Error::Failed(format!("{self} has too little memory: {needed} needed, {free} free"))
    }

    /// Waits for all that was launched, and reports a kernel's fault.
    pub fn wait(&self) -> Result<(), Error> {
        // SAFETY: it has no precondition but a current context.
        self.call("run a kernel", || unsafe { sys::cuCtxSynchronize() })
    }

    pub(crate) fn compile(&self, source: &Source) -> Result<Arc<Vec<u8>>, Error> {
        self.0.compiler.compile(source, self.0.architecture)
    }

    /// Makes one call of the driver, with this device as the thread's current one.
    pub(crate) fn call(&self, purpose: &str, call: impl FnOnce() -> CUresult) -> Result<(), Error> {
        let context = std::ptr::with_exposed_provenance_mut(self.0.context);
        // SAFETY: the context is never released.
        checked(unsafe { sys::cuCtxSetCurrent(context) })
            .and_then(|()| checked(call()))
            .map_err(|cause| Error::Failed(format!("{self} failed to {purpose}: {cause}")))
    }
}

impl std::fmt::Display for Device {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0.label)
    }
}
