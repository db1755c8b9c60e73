//! Finding NVRTC, and compiling a source for an architecture.

use std::collections::HashMap;
use std::env;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use unriddle_runtime::Error;

use crate::nvrtc::Nvrtc;

/// Names NVRTC's library, or its folder.
pub const NVRTC_VARIABLE: &str = "UNRIDDLE_NVRTC";

static FOUND: OnceLock<Arc<Compiler>> = OnceLock::new();

/// CUDA C++17 without headers. It may use the names of `prelude.cuh`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Source {
    definitions: String,
    text: String,
}

impl Source {
    pub fn new(text: impl Into<String>) -> Self {
        Self { definitions: String::new(), text: text.into() }
    }

    /// Puts a `#define` before the text.
    #[must_use]
    pub fn define(mut self, name: &str, value: impl Display) -> Self {
        self.definitions += &format!("#define {name} {value}\n");
        self
    }

    fn whole(&self) -> String {
        format!("{}{}#line 1\n{}", include_str!("prelude.cuh"), self.definitions, self.text)
    }
}

type Image = Arc<Vec<u8>>;

pub struct Compiler {
    nvrtc: Nvrtc,
    major_version: i32,
    architectures: Vec<u32>,
    images: Mutex<HashMap<(Source, u32), Image>>,
}

impl Compiler {
    /// The NVRTC with this path or name.
    pub fn open(path: &Path) -> Result<Self, String> {
        let nvrtc = Nvrtc::open(path)?;
        let (major_version, architectures) = (nvrtc.version()?.0, nvrtc.architectures()?);
        Ok(Self { nvrtc, major_version, architectures, images: Mutex::default() })
    }

    /// Makes this the compiler of all devices, unless one is in use already.
    pub fn adopt(self) -> Arc<Self> {
        FOUND.get_or_init(|| Arc::new(self)).clone()
    }

    pub(crate) fn find(driver_major: i32) -> Result<Arc<Self>, String> {
        match FOUND.get() {
            Some(found) => Ok(found.clone()),
            None => Self::search(driver_major).map(Self::adopt),
        }
    }

    /// The first NVRTC whose code a driver of this CUDA release can run.
    pub fn search(driver_major: i32) -> Result<Self, String> {
        let named = env::var_os(NVRTC_VARIABLE).filter(|it| !it.is_empty()).map(PathBuf::from);
        let mut cause = "NVRTC, which compiles the kernels, was not found".to_string();
        for path in candidates(named.as_deref()) {
            match Self::open(&path) {
                Ok(found) if found.major_version <= driver_major => return Ok(found),
                Ok(Self { major_version, .. }) => {
                    cause = format!("the driver is too old for NVRTC {major_version}");
                }
                Err(fault) if named.as_ref() == Some(&path) => {
                    cause = format!("{NVRTC_VARIABLE} does not name NVRTC ({fault})");
                }
                Err(_) => {}
            }
        }
        Err(format!(
            "{cause}; install the CUDA {driver_major} toolkit, or the Python package \
             nvidia-cuda-nvrtc-cu12 and set {NVRTC_VARIABLE} to the path of its library"
        ))
    }

    /// Machine code for a compute capability, such as 90. For a device newer than NVRTC it is PTX,
    /// which the driver finishes.
    pub fn compile(&self, source: &Source, architecture: u32) -> Result<Image, Error> {
        let failed = |cause| Error::Failed(format!("NVRTC failed to compile a kernel: {cause}"));
        let mut images = self.images.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (source.clone(), architecture);
        if let Some(image) = images.get(&key) {
            return Ok(image.clone());
        }
        let nearest = self.architectures.iter().filter(|&&known| known <= architecture).max();
        let nearest = *nearest.ok_or_else(|| {
            let (release, major, minor) = (self.major_version, architecture / 10, architecture % 10);
            Error::Failed(format!(
                "NVRTC {release} cannot compile for compute capability {major}.{minor}, as of a V100 \
                 or older; install NVRTC 12, such as the Python package nvidia-cuda-nvrtc-cu12, and \
                 set {NVRTC_VARIABLE} to the path of its library"
            ))
        })?;
        let (kind, product) =
            if nearest == architecture { ("sm", "CUBIN") } else { ("compute", "PTX") };
        let option = format!("--gpu-architecture={kind}_{nearest}");
        let image = self.nvrtc.compile(&source.whole(), &option, product).map_err(failed)?;
        Ok(images.entry(key).or_insert(Arc::new(image)).clone())
    }
}

/// Where to look: where the user says, or else on the system's search path and in the toolkits.
fn candidates(named: Option<&Path>) -> Vec<PathBuf> {
    let (names, inner): (&[&str], &[&str]) = match cfg!(windows) {
        true => (&["nvrtc64_130_0.dll", "nvrtc64_120_0.dll"], &["bin/x64", "bin"]),
        false => (&["libnvrtc.so.13", "libnvrtc.so.12", "libnvrtc.so"], &["lib64", "lib"]),
    };
    let folders: Vec<PathBuf> = match named {
        Some(folder) if folder.is_dir() => vec![folder.into()],
        Some(file) => return vec![file.into()],
        None => {
            let roots = ["CUDA_HOME", "CUDA_PATH", "CONDA_PREFIX"].into_iter();
            let roots = roots.filter_map(env::var_os).map(PathBuf::from);
            let roots = roots.chain(["/usr/local/cuda", "/opt/cuda"].map(PathBuf::from));
            let roots = roots.filter(|root| root.is_absolute());
            let toolkits = roots.flat_map(|root| inner.iter().map(move |inner| root.join(inner)));
            [PathBuf::new()].into_iter().chain(toolkits).collect()
        }
    };
    folders.iter().flat_map(|folder| names.iter().map(|name| folder.join(name))).collect()
}
