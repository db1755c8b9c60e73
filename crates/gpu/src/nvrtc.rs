//! The calls of NVRTC. cudarc's own cannot load it from a path, or by the name of another release.
#![allow(unsafe_code)]

use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::path::Path;
use std::ptr::{null, null_mut};

use libloading::Library;

type Program = *mut c_void;
type Texts = *const *const c_char;

pub struct Nvrtc {
    library: Library,
    _builtins: Option<Library>,
}

/// Calls a function of `nvrtc.h`, whose parameters have these types.
macro_rules! call {
    ($nvrtc:expr, $name:expr, $($value:expr => $type:ty),*) => {
        match $nvrtc.library.get::<unsafe extern "C" fn($($type),*) -> c_int>($name) {
            Ok(function) => match function($($value),*) {
                0 => Ok(()),
                code => Err(format!("{} gave error {code}", $name)),
            },
            Err(_) => Err(format!("it lacks {}", $name)),
        }
    };
}

impl Nvrtc {
    pub fn open(path: &Path) -> Result<Self, String> {
        // SAFETY: loading NVRTC's libraries has no precondition.
        let load = |path: &Path| unsafe { Library::new(path.as_os_str()) };
        let library = load(path).map_err(|error| {
            std::error::Error::source(&error).map_or(error.to_string(), ToString::to_string)
        })?;
        let nvrtc = Self { library, _builtins: None };
        // NVRTC asks for this library by name, and release 13.0 does not look in its own folder.
        // Once loaded, it is found. If it is nowhere, compiling says so.
        let (major, minor) = nvrtc.version()?;
        let builtins = match cfg!(windows) {
            true => format!("nvrtc-builtins64_{major}{minor}.dll"),
            false => format!("libnvrtc-builtins.so.{major}.{minor}"),
        };
        Ok(Self { _builtins: load(&path.with_file_name(builtins)).ok(), ..nvrtc })
    }

    pub fn version(&self) -> Result<(c_int, c_int), String> {
        let (mut major, mut minor) = (0, 0);
        // SAFETY: it writes two integers.
        unsafe { call!(self, "nvrtcVersion", &mut major => *mut c_int, &mut minor => *mut c_int) }?;
        Ok((major, minor))
    }

    pub fn architectures(&self) -> Result<Vec<u32>, String> {
        let mut count = 0;
        // SAFETY: the first writes one integer, and the second that many.
        unsafe {
            call!(self, "nvrtcGetNumSupportedArchs", &mut count => *mut c_int)?;
            let mut list = vec![0; count as usize];
            call!(self, "nvrtcGetSupportedArchs", list.as_mut_ptr() => *mut u32).map(|()| list)
        }
    }

    /// Gives the `product`, which is `CUBIN` or `PTX`, or else the compiler's complaints.
    pub fn compile(&self, text: &str, option: &str, product: &str) -> Result<Vec<u8>, String> {
        let terminated = |text| CString::new(text).map_err(|error| error.to_string());
        let (text, option) = (terminated(text)?, terminated(option)?);
        let (options, mut program) = ([option.as_ptr(), c"--std=c++17".as_ptr()], null_mut());
        // SAFETY: the texts end with zeros and outlive the program, which is destroyed last.
        unsafe {
            call!(self, "nvrtcCreateProgram", &mut program => *mut Program,
                text.as_ptr() => *const c_char, null() => *const c_char,
                0 => c_int, null() => Texts, null() => Texts)?;
            let compiled = call!(self, "nvrtcCompileProgram", program => Program,
                options.len() as c_int => c_int, options.as_ptr() => Texts);
            let image = compiled.and_then(|()| self.output(program, product)).map_err(|cause| {
                let log = self.output(program, "ProgramLog").unwrap_or_default();
                let log = CStr::from_bytes_until_nul(&log).unwrap_or_default().to_string_lossy();
                format!("{cause}: {}", log.trim())
            });
            call!(self, "nvrtcDestroyProgram", &mut program => *mut Program).and(image)
        }
    }

    /// # Safety
    /// The program must be alive.
    unsafe fn output(&self, program: Program, kind: &str) -> Result<Vec<u8>, String> {
        let (getter, sizer) = (format!("nvrtcGet{kind}"), format!("nvrtcGet{kind}Size"));
        let mut size = 0;
        // SAFETY: the first writes a size, and the second that many bytes.
        unsafe {
            call!(self, sizer.as_str(), program => Program, &mut size => *mut usize)?;
            let mut bytes = vec![0; size];
            call!(self, getter.as_str(), program => Program, bytes.as_mut_ptr() => *mut u8)?;
            Ok(bytes)
        }
    }
}
