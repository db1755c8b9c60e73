//! A checkpoint's place on disk: locked while in use, and replaced in one step.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::checkpoint_file::{self, MAGIC, Snapshot, refusal, unreadable};
use super::ledger::Ledger;
use crate::Error;
use crate::locked_file::LockedFile;

/// Fixed, so that kills cannot pile up large half-written files.
const DRAFT_SUFFIX: &str = ".unriddle-draft";

#[derive(Debug)]
pub struct Store {
    /// As the user gave it, for messages.
    name: PathBuf,
    /// With links resolved, so that a save replaces the file and not a link to it.
    path: PathBuf,
    /// Each new version is locked before it takes the name.
    file: LockedFile,
}

impl Store {
    /// Opens the file, after making it from `fresh` if there is none.
    pub fn open(name: &Path, fresh: &Ledger) -> Result<Self, Error> {
        let failed = |cause| unreadable(name, &cause);
        let file = match fs::metadata(name) {
            Ok(found) if !found.is_file() => return Err(refusal(name, "is not a checkpoint")),
            Ok(_) => {
                // Network file systems lock only what is open for writing.
                let writable = File::options().read(true).write(true).open(name);
                let file = writable.or_else(|_| File::open(name)).map_err(failed)?;
                if !lock(&file) || !still_names(name, &file).map_err(failed)? {
                    return Err(refusal(name, "is in use by another run"));
                }
                file
            }
            Err(_) => create(name, fresh).map_err(|cause| match cause.kind() {
                ErrorKind::AlreadyExists => refusal(name, "is in use, or is a broken link"),
                _ => unwritable(name, &cause),
            })?,
        };
        let file = LockedFile(file);
        Ok(Self { name: name.into(), path: name.canonicalize().map_err(failed)?, file })
    }

    pub fn read(&self) -> Result<(Ledger, Option<Snapshot>), Error> {
        checkpoint_file::read(&self.file.0, &self.name)
    }

    /// Shows now that saves will work later, and clears away the draft of a killed run.
    pub fn prove_writable(&self) -> Result<(), Error> {
        let draft = self.draft();
        let failed = |cause| unwritable(&self.name, &cause);
        if let Ok(found) = fs::symlink_metadata(&draft) {
            if !found.is_file() || !starts_like_a_checkpoint(&draft).map_err(failed)? {
                return Err(refusal(&draft, "is in the way"));
            }
            fs::remove_file(&draft).map_err(failed)?;
        }
        File::create_new(&draft).map(drop).and_then(|()| fs::remove_file(&draft)).map_err(failed)
    }

    pub fn save(
        &mut self,
        ledger: &Ledger,
        meta: Option<Value>,
        blobs: &[&[u8]],
    ) -> Result<(), Error> {
        let draft = self.draft();
        let failed = |cause| unwritable(&self.name, &cause);
        let file = File::create_new(&draft).map_err(failed)?;
        lock(&file);
        if let Ok(old) = self.file.0.metadata() {
            let _ = file.set_permissions(old.permissions());
        }
        let written = checkpoint_file::write(&file, ledger, meta, blobs);
        if let Err(cause) = written.and_then(|()| fs::rename(&draft, &self.path)) {
            let _ = fs::remove_file(&draft);
            return Err(failed(cause));
        }
        self.file = LockedFile(file);
        // Makes the rename outlast a power cut, on systems that can sync a folder.
        let _ = File::open(folder(&self.path)).and_then(|folder| folder.sync_all());
        Ok(())
    }

    fn draft(&self) -> PathBuf {
        let mut draft = self.path.clone().into_os_string();
        draft.push(DRAFT_SUFFIX);
        draft.into()
    }
}

/// No lock exists yet, so the draft has a name of its own, and must not replace a rival's file.
fn create(path: &Path, ledger: &Ledger) -> io::Result<File> {
    let draft = tempfile::Builder::new()
        .suffix(DRAFT_SUFFIX)
        .make_in(folder(path), |draft| File::create_new(draft))?;
    lock(draft.as_file());
    checkpoint_file::write(draft.as_file(), ledger, None, &[])?;
    Ok(draft.persist_noclobber(path)?)
}

fn folder(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// False if another run holds the file. A file system without locks is still usable.
fn lock(file: &File) -> bool {
    !matches!(file.try_lock(), Err(TryLockError::WouldBlock))
}

/// A rival may have saved between our opening and our locking.
fn still_names(path: &Path, file: &File) -> io::Result<bool> {
    let (named, held) = (fs::metadata(path)?, file.metadata()?);
    #[cfg(unix)]
    let mark = |found: &fs::Metadata| std::os::unix::fs::MetadataExt::ino(found);
    #[cfg(not(unix))]
    let mark = |found: &fs::Metadata| (found.len(), found.modified().ok());
    Ok(mark(&named) == mark(&held))
}

fn starts_like_a_checkpoint(path: &Path) -> io::Result<bool> {
    let mut start = Vec::new();
    File::open(path)?.take(MAGIC.len() as u64).read_to_end(&mut start)?;
    // After a power cut, blocks that were never written read as zeros.
    Ok(MAGIC.starts_with(&start) || start.iter().all(|&byte| byte == 0))
}

fn unwritable(path: &Path, cause: &io::Error) -> Error {
    Error::Failed(format!("cannot write the checkpoint {}: {cause}", path.display()))
}
