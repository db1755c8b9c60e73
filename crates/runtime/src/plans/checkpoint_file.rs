//! The layout of a checkpoint. Its numbers are little-endian.
//!
//! ```text
//! magic      20 bytes  "unriddle checkpoint\n"
//! version    u32       of this layout
//! header     u64 length, then JSON, then a u32: the CRC-32 of the file so far
//! blobs      each followed by a u32: its CRC-32, continued from the one before
//! ```

use std::fs::File;
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::ledger::Ledger;
use crate::Error;
use crate::table_file::{BLOCK, chain};

pub const MAGIC: &[u8; 20] = b"unriddle checkpoint\n";
const VERSION: u32 = 1;
const PREAMBLE: usize = MAGIC.len() + 4 + 8;
const MOST_HEADER_BYTES: u64 = 1 << 30;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Header<L> {
    ledger: L,
    snapshot: Option<Contents>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Contents {
    meta: Value,
    blobs: Vec<u64>,
}

/// Work inside a unit, as it was saved. The blobs stay on disk until they are read.
#[derive(Debug)]
pub struct Snapshot {
    pub meta: Value,
    lengths: Vec<u64>,
    blobs_read: usize,
    file: File,
    path: PathBuf,
    offset: u64,
    checksum: u32,
}

impl Snapshot {
    /// Of all the blobs, read or not, in bytes.
    pub fn blob_lengths(&self) -> &[u64] {
        &self.lengths
    }

    /// Reads the next blob, whose length `into` must have. After an error, `into` is rubbish.
    pub fn read_blob(&mut self, into: &mut [u8]) -> Result<(), Error> {
        if self.lengths.get(self.blobs_read) != Some(&(into.len() as u64)) {
            return Err(damaged(&self.path, "its saved work does not fit the plan"));
        }
        let mut checksum = self.checksum;
        let mut stored = [0; 4];
        let mut read = || {
            self.file.seek(SeekFrom::Start(self.offset))?;
            for block in into.chunks_mut(BLOCK) {
                self.file.read_exact(block)?;
                checksum = chain(checksum, block);
            }
            self.file.read_exact(&mut stored)
        };
        read().map_err(|cause| unreadable(&self.path, &cause))?;
        if u32::from_le_bytes(stored) != checksum {
            return Err(damaged(&self.path, "a checksum does not match"));
        }
        self.checksum = checksum;
        self.offset += into.len() as u64 + 4;
        self.blobs_read += 1;
        Ok(())
    }
}

pub fn refusal(path: &Path, cause: impl std::fmt::Display) -> Error {
    Error::Invalid(format!("the checkpoint {} {cause}; it is left as it is", path.display()))
}

fn damaged(path: &Path, cause: &str) -> Error {
    refusal(path, format_args!("is damaged ({cause})"))
}

pub fn unreadable(path: &Path, cause: &io::Error) -> Error {
    match cause.kind() {
        io::ErrorKind::UnexpectedEof => damaged(path, "it is cut short"),
        _ => Error::Failed(format!("cannot read the checkpoint {}: {cause}", path.display())),
    }
}

/// Writes the whole file, and waits until the disk has it.
pub fn write(file: &File, ledger: &Ledger, meta: Option<Value>, blobs: &[&[u8]]) -> io::Result<()> {
    let lengths = blobs.iter().map(|blob| blob.len() as u64).collect();
    let snapshot = meta.map(|meta| Contents { meta, blobs: lengths });
    let json = serde_json::to_vec(&Header { ledger, snapshot })?;
    let length = json.len() as u64;
    if length > MOST_HEADER_BYTES {
        return Err(io::Error::other("its header is too large"));
    }
    let header = [MAGIC, &VERSION.to_le_bytes()[..], &length.to_le_bytes(), &json].concat();
    let (mut out, mut checksum) = (BufWriter::new(file), 0);
    for section in [&header[..]].iter().chain(blobs) {
        for block in section.chunks(BLOCK) {
            checksum = chain(checksum, block);
            out.write_all(block)?;
        }
        out.write_all(&checksum.to_le_bytes())?;
    }
    out.flush()?;
    file.sync_all()
}

pub fn read(mut file: &File, path: &Path) -> Result<(Ledger, Option<Snapshot>), Error> {
    let failed = |cause| unreadable(path, &cause);
    let size = file.metadata().map_err(failed)?.len();
    file.rewind().map_err(failed)?;
    let mut magic = Vec::new();
    file.take(MAGIC.len() as u64).read_to_end(&mut magic).map_err(failed)?;
    if magic != MAGIC {
        return Err(refusal(path, "is not a checkpoint"));
    }
    let (mut version, mut length, mut stored) = ([0; 4], [0; 8], [0; 4]);
    file.read_exact(&mut version).map_err(failed)?;
    let layout = u32::from_le_bytes(version);
    if layout > VERSION {
        return Err(refusal(path, format!("has format {layout}, which needs a newer unriddle")));
    }
    file.read_exact(&mut length).map_err(failed)?;
    // Checked before any memory is set aside for that length.
    if u64::from_le_bytes(length) > size.min(MOST_HEADER_BYTES) {
        return Err(damaged(path, "it has the wrong size"));
    }
    let mut json = vec![0; u64::from_le_bytes(length) as usize];
    file.read_exact(&mut json).and_then(|()| file.read_exact(&mut stored)).map_err(failed)?;
    let checksum = [&magic[..], &version, &length, &json].into_iter().fold(0, chain);
    if u32::from_le_bytes(stored) != checksum {
        return Err(damaged(path, "a checksum does not match"));
    }
    let header = serde_json::from_slice::<Header<Ledger>>(&json).ok();
    let header = header.filter(|header| header.ledger.is_sound());
    let Header { ledger, snapshot } =
        header.ok_or_else(|| damaged(path, "its header is unsound"))?;

    let offset = (PREAMBLE + json.len() + 4) as u64;
    let blobs = snapshot.iter().flat_map(|contents| &contents.blobs);
    if u128::from(offset) + blobs.map(|&bytes| u128::from(bytes) + 4).sum::<u128>() != size.into() {
        return Err(damaged(path, "it has the wrong size"));
    }
    let Some(Contents { meta, blobs: lengths }) = snapshot else { return Ok((ledger, None)) };
    let (file, path) = (file.try_clone().map_err(failed)?, path.into());
    Ok((ledger, Some(Snapshot { meta, lengths, blobs_read: 0, file, path, offset, checksum })))
}
