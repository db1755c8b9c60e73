//! The folder of cached tables.

mod room;
mod store;

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use etcetera::BaseStrategy;
use schemars::JsonSchema;
use serde::Serialize;

pub use self::store::TableStore;
use crate::locked_file::LockedFile;
use crate::table_file::{self, ReadError};
use crate::text::parse_size;
use crate::{Control, Error, Limit, Table};

const TABLE: &str = ".unriddle-table";
const LOCK: &str = ".unriddle-lock";
const PARTIAL: &str = ".unriddle-partial";
const DEFAULT_LIMIT: u64 = 16 << 30;

/// Keeps tables between runs. A table's name must hold everything that decides its contents,
/// the version of its builder included.
#[derive(Debug)]
pub struct TableCache {
    folder: Option<PathBuf>,
    store: Option<&'static dyn TableStore>,
    limit: Result<u64, Error>,
    warned_unwritable: AtomicBool,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "TableFile")]
pub struct CachedTable {
    pub name: String,
    #[serde(rename = "bytes")]
    pub file_bytes: u64,
}

fn standard_limit() -> Result<u64, Error> {
    let name = TableCache::LIMIT_VARIABLE;
    let given = std::env::var_os(name).filter(|size| !size.is_empty());
    let limit = given.map_or(Ok(DEFAULT_LIMIT), |size| parse_size(&size.to_string_lossy()));
    limit.map_err(|cause| Error::Invalid(format!("{name}: {cause}")))
}

impl TableCache {
    pub const LIMIT_VARIABLE: &str = "UNRIDDLE_CACHE_LIMIT";

    /// A cache in `folder`; with none, tables are built afresh by each process.
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self {
            folder,
            store: None,
            limit: standard_limit(),
            warned_unwritable: AtomicBool::new(false),
        }
    }

    /// A cache for a system without files.
    pub fn in_store(store: &'static dyn TableStore) -> Self {
        Self { store: Some(store), ..Self::new(None) }
    }

    /// The cache in `$UNRIDDLE_CACHE`, or else in the platform's cache folder.
    pub fn standard() -> Self {
        let named = std::env::var_os("UNRIDDLE_CACHE").filter(|folder| !folder.is_empty());
        Self::new(named.map(PathBuf::from).or_else(|| {
            let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
            Some(platform.cache_dir().join("unriddle"))
        }))
    }

    #[must_use]
    pub fn limited_to(self, bytes: u64) -> Self {
        Self { limit: Ok(bytes), ..self }
    }

    /// The most that the tables may take, unless they are in use.
    pub fn limit(&self) -> Result<u64, Error> {
        self.limit.clone()
    }

    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    fn path(&self, name: &str, ending: &str) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(format!("{name}{ending}")))
    }

    pub fn contains(&self, name: &str) -> bool {
        self.path(name, TABLE).is_some_and(|path| path.is_file())
            || self.store.is_some_and(|store| store.open(name).is_some())
    }

    /// Reads the table, or builds and stores it if it is missing or damaged. Of several processes
    /// that want one table, one builds it and the others wait.
    pub fn load_or_build(
        &self,
        name: &str,
        control: &Control,
        build: impl FnOnce() -> Result<Table, Limit>,
    ) -> Result<Table, Limit> {
        if let Ok(Some(table)) = self.load(name, control)? {
            return Ok(table);
        }
        let lock = self.lock(name, control)?;
        match self.load(name, control)? {
            Ok(Some(table)) => return Ok(table),
            Ok(None) => {}
            Err(fault) => {
                let note = format!("the cached table {name} is damaged ({fault}); rebuilding it");
                control.notice(&note);
                // If the new one cannot be stored, this one must not pass for it.
                let _ = self.path(name, TABLE).filter(|_| lock.is_ok()).map(fs::remove_file);
            }
        }
        // Told before the build, which the user may then want to stop.
        let lock = lock.inspect_err(|error| self.warn_unwritable(error, control));
        let mut table = build()?;
        if let (Some(folder), Ok(_held)) = (&self.folder, lock) {
            self.make_room(table.bytes(), control);
            match store(folder, name, &table) {
                Ok(()) => table.claim = self.claim(name),
                Err(error) => self.warn_unwritable(&error, control),
            }
        }
        if let Some(store) = self.store {
            store.keep(name, &|file| table_file::write(file, name, &table));
        }
        Ok(table)
    }

    fn warn_unwritable(&self, error: &io::Error, control: &Control) {
        if let Some(folder) = &self.folder
            && !self.warned_unwritable.swap(true, Relaxed)
        {
            control.notice(&unwritable(folder, error, "each run will build its own"));
        }
    }

    /// The folder, once a file has been made in it.
    pub fn writable_folder(&self) -> Result<&Path, Error> {
        let none = || Error::Failed("there is no cache folder; set UNRIDDLE_CACHE".into());
        let folder = self.folder().ok_or_else(none)?;
        let made = fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder));
        let advice = "UNRIDDLE_CACHE can name another folder";
        made.map(|_| folder).map_err(|error| Error::Failed(unwritable(folder, &error, advice)))
    }

    /// The inner error says how the file is damaged.
    fn load(&self, name: &str, control: &Control) -> Result<Result<Option<Table>, String>, Limit> {
        if let Some((file, bytes)) = self.store.and_then(|store| store.open(name)) {
            return split(table_file::read(file, bytes, name, true, control).map(Some));
        }
        let Some(Ok(file)) = self.path(name, TABLE).map(File::open) else { return Ok(Ok(None)) };
        let claim = self.claim(name);
        split(read(file, name, true, control).map(|mut table| {
            table.claim = claim;
            Some(table)
        }))
    }

    fn lock_file(&self, name: &str) -> io::Result<File> {
        let folder = self.folder.as_ref().ok_or(io::ErrorKind::NotFound)?;
        fs::create_dir_all(folder)?;
        let path = folder.join(format!("{name}{LOCK}"));
        // Windows cannot lock a file that is open only for appending.
        let opened =
            File::options().read(true).write(true).create(true).truncate(false).open(&path);
        // In a folder that users share, the file may be another's.
        opened.or_else(|error| File::open(&path).map_err(|_| error))
    }

    fn lock(&self, name: &str, control: &Control) -> Result<io::Result<LockedFile>, Limit> {
        let file = match self.lock_file(name) {
            Ok(file) => file,
            Err(error) => return Ok(Err(error)),
        };
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Ok(LockedFile(file))),
                Err(TryLockError::Error(error)) => return Ok(Err(error)),
                Err(TryLockError::WouldBlock) => {
                    control.check()?;
                    control.progress(format_args!("waiting for another build of {name}"), 0, None);
                    std::thread::sleep(Duration::from_millis(10));
                }
            }
        }
    }

    /// The names of the files with this ending, without it, in order.
    fn names(&self, ending: &str) -> Result<Vec<CachedTable>, Error> {
        let Some(folder) = self.folder.as_ref().filter(|folder| folder.exists()) else {
            return Ok(Vec::new());
        };
        let failed = |error| Error::Failed(format!("cannot read {}: {error}", folder.display()));
        let mut found = Vec::new();
        for entry in fs::read_dir(folder).map_err(failed)? {
            let entry = entry.map_err(failed)?;
            if let Some(name) = entry.file_name().to_string_lossy().strip_suffix(ending) {
                match entry.metadata() {
                    // Another process has just renamed or removed it.
                    Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                    file => {
                        let file_bytes = file.map_err(failed)?.len();
                        found.push(CachedTable { name: name.into(), file_bytes });
                    }
                }
            }
        }
        found.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(found)
    }

    pub fn list(&self) -> Result<Vec<CachedTable>, Error> {
        self.names(TABLE)
    }

    /// Checks every byte of a table. The inner error says how it is damaged.
    pub fn verify(&self, name: &str, control: &Control) -> Result<Result<(), String>, Limit> {
        let file =
            self.path(name, TABLE).ok_or(io::ErrorKind::NotFound.into()).and_then(File::open);
        let file = file.map_err(ReadError::from);
        split(file.and_then(|file| read(file, name, false, control).map(drop)))
    }

    /// Removes the cache's own files and no others. Returns the tables that were there.
    pub fn clear(&self) -> Result<Vec<CachedTable>, Error> {
        let tables = self.list()?;
        for ending in [TABLE, PARTIAL, LOCK] {
            let files = self.names(ending)?;
            for path in files.iter().filter_map(|file| self.path(&file.name, ending)) {
                if let Err(error) = fs::remove_file(&path)
                    && error.kind() != io::ErrorKind::NotFound
                {
                    let path = path.display();
                    return Err(Error::Failed(format!("cannot remove {path}: {error}")));
                }
            }
        }
        Ok(tables)
    }
}

fn unwritable(folder: &Path, error: &io::Error, sequel: &str) -> String {
    format!("cannot keep tables in {}: {error}; {sequel}", folder.display())
}

fn read(file: File, name: &str, keeps: bool, control: &Control) -> Result<Table, ReadError> {
    table_file::read(&file, file.metadata()?.len(), name, keeps, control)
}

fn split<T>(result: Result<T, ReadError>) -> Result<Result<T, String>, Limit> {
    match result {
        Ok(value) => Ok(Ok(value)),
        Err(ReadError::Damaged(fault)) => Ok(Err(fault)),
        Err(ReadError::Stopped(limit)) => Err(limit),
    }
}

/// The caller holds the lock, so the partial file can have a fixed name, and one that a killed
/// process left is reused. There is no sync: checksums catch what a power cut tears.
fn store(folder: &Path, name: &str, table: &Table) -> io::Result<()> {
    let partial = folder.join(format!("{name}{PARTIAL}"));
    let stored = File::create(&partial)
        .and_then(|mut file| table_file::write(&mut file, name, table))
        .and_then(|()| fs::rename(&partial, folder.join(format!("{name}{TABLE}"))));
    if stored.is_err() {
        let _ = fs::remove_file(&partial);
    }
    stored
}
