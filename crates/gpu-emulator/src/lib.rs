//! Runs GPU code in tests, without a GPU.
//!
//! `driver.cpp` stands in for NVIDIA's driver and NVRTC. It compiles a kernel's own source with the
//! host's C++ compiler and `threads.h`, so everything above the driver runs as it does on a device.
//! It shows logic, and neither speed nor races between blocks, which it runs one at a time.
//!
//! ```no_run
//! let _machine = unriddle_gpu_emulator::Machine { devices: 2, ..Default::default() }.install();
//! assert_eq!(unriddle_gpu::devices().unwrap().len(), 2);
//! ```
#![cfg(target_os = "linux")]
#![allow(unsafe_code)]

#[cfg(test)]
mod tests;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::PathBuf;
use std::process::Command;
use std::sync::OnceLock;

use libloading::Library;
use unriddle_gpu::{Compiler, NVRTC_VARIABLE, Source};

const SOURCES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src");

/// The hardware to pretend.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Machine {
    pub devices: u64,
    /// Of each device.
    pub memory_bytes: u64,
    pub multiprocessors: u64,
    pub most_shared_bytes: u64,
    pub architecture: u64,
    /// 0 for the stub that comes with the toolkit.
    pub driver_version: u64,
    /// Counting from 1 the allocations, copies, loads, launches and waits on all devices, the one
    /// that fails. So do all that follow on its device.
    pub failing_call: u64,
}

impl Default for Machine {
    fn default() -> Self {
        Self {
            devices: 1,
            memory_bytes: 256 << 20,
            multiprocessors: 2,
            most_shared_bytes: 227 << 10,
            architecture: 90,
            driver_version: 13_000,
            failing_call: u64::MAX,
        }
    }
}

/// What has happened on an installed machine.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct Usage {
    pub calls: u64,
    pub launches: u64,
    pub devices_launched_on: u64,
    pub allocated_bytes: u64,
}

pub struct Installed(u64);

impl Machine {
    /// From now on, `unriddle_gpu::devices` finds this machine when it is called on this thread.
    pub fn install(&self) -> Installed {
        // SAFETY: that is its type in `driver.cpp`.
        Installed(unsafe {
            driver().get::<unsafe extern "C" fn(&Self) -> u64>("emulator_install").unwrap()(self)
        })
    }
}

impl Installed {
    pub fn usage(&self) -> Usage {
        let mut usage = Usage::default();
        // SAFETY: that is its type in `driver.cpp`.
        unsafe {
            let read = driver().get::<unsafe extern "C" fn(u64, &mut Usage)>("emulator_usage");
            read.unwrap()(self.0, &mut usage);
        }
        usage
    }
}

/// Once it is loaded, the system gives it to whoever asks for `libcuda.so`.
fn driver() -> &'static Library {
    static DRIVER: OnceLock<Library> = OnceLock::new();
    DRIVER.get_or_init(|| {
        let path = build_driver();
        // SAFETY: loading it has no precondition.
        let library = unsafe { Library::new(path.as_os_str()) }.unwrap();
        Compiler::open(&path).unwrap().adopt();
        library
    })
}

/// Builds it beside the test program, where it also keeps the kernels that it compiles.
fn build_driver() -> PathBuf {
    let compiler = std::env::var("CXX").unwrap_or("c++".into());
    let flags = std::env::var("UNRIDDLE_EMULATOR_FLAGS").unwrap_or_default();
    let mut hasher = DefaultHasher::new();
    (include_str!("driver.cpp"), include_str!("threads.h"), SOURCES).hash(&mut hasher);
    (&compiler, &flags).hash(&mut hasher);
    let name = format!("gpu-emulator-{:016x}", hasher.finish());
    let folder = std::env::current_exe().unwrap().with_file_name(name);
    let (path, draft) = (folder.join("libcuda.so"), folder.join(std::process::id().to_string()));
    if !path.exists() {
        std::fs::create_dir_all(&folder).unwrap();
        let kernels = format!("{compiler} {flags} -include '{SOURCES}/threads.h'");
        let status = Command::new(&compiler)
            .args(["-std=c++17", "-shared", "-fPIC", "-Wl,-soname,libcuda.so"])
            .args([format!("-DFOLDER={folder:?}"), format!("-DCOMPILER={kernels:?}")])
            .args([&format!("{SOURCES}/driver.cpp"), "-ldl", "-o"])
            .arg(&draft)
            .status();
        assert!(status.is_ok_and(|it| it.success()), "the GPU tests need a C++ compiler");
        std::fs::rename(draft, &path).unwrap();
    }
    path
}

/// Compiles a source with the real NVRTC, for an H100 and for a T4. Without `UNRIDDLE_NVRTC` it
/// only says that it was skipped.
pub fn assert_nvrtc_compiles(source: &Source) {
    if std::env::var_os(NVRTC_VARIABLE).is_none_or(|path| path.is_empty()) {
        // The test harness would hide what `eprintln!` writes.
        let _ = writeln!(std::io::stderr(), "skipped compiling a kernel: set {NVRTC_VARIABLE}");
        return;
    }
    let compiler = Compiler::search(13).unwrap();
    for architecture in [90, 75] {
        let image = compiler.compile(source, architecture).unwrap_or_else(|it| panic!("{it}"));
        assert!(image.starts_with(b"\x7fELF"));
    }
}
