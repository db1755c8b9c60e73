//! Loading a changed table from the cache.
//!
//! An input's first byte says whether to mend the size and the checksum. The rest is the file.

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;
use unriddle_runtime::{Control, Table, TableCache};

use crate::Target;

const NAME: &str = "sample-1";
const CONTENTS: &[u8] = b"the entries of a small table";
/// The magic, the version and the name, which the size follows.
const START: usize = 16 + NAME.len();

pub struct Tables {
    folder: TempDir,
    cache: TableCache,
    control: Control,
}

impl Tables {
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let cache = TableCache::new(Some(folder.path().into()));
        Self { folder, cache, control: Control::new().threads(1).memory_limit(16 << 20) }
    }

    fn path(&self) -> PathBuf {
        self.folder.path().join(format!("{NAME}.unriddle-table"))
    }

    fn load(&self) -> Vec<u8> {
        let build = || Table::from_slice(CONTENTS, &self.control);
        self.cache.load_or_build(NAME, &self.control, build).unwrap().as_slice().to_vec()
    }
}

/// A sound file for a table of one block, with the same start and entries. It is `None` if there
/// are no entries.
fn mended(file: &[u8]) -> Option<Vec<u8>> {
    let entries = file.get(START + 8..file.len().checked_sub(4)?).filter(|it| !it.is_empty())?;
    let mended = [&file[..START], &(entries.len() as u64).to_le_bytes(), entries].concat();
    Some([&mended[..], &crc32fast::hash(&mended).to_le_bytes()].concat())
}

impl Target for Tables {
    fn seeds(&self) -> Vec<Vec<u8>> {
        self.cache.clear().unwrap();
        self.load();
        let file = fs::read(self.path()).unwrap();
        assert_eq!(mended(&file).as_ref(), Some(&file), "the layout has changed");
        [0, 1].map(|mend| [&[mend], &file[..]].concat()).into()
    }

    fn run(&self, bytes: &[u8]) {
        let Some((choice, file)) = bytes.split_first() else { return };
        let mended = mended(file);
        let file = mended.as_deref().filter(|_| choice % 2 == 1).unwrap_or(file);
        fs::write(self.path(), file).unwrap();
        let is_accepted = self.cache.verify(NAME, &self.control).unwrap().is_ok();
        let entries = self.load();
        if is_accepted {
            assert!(mended.as_deref() == Some(file), "a damaged table is accepted");
            assert_eq!(entries, file[START + 8..file.len() - 4], "a sound table is misread");
        } else {
            assert_eq!(entries, CONTENTS, "a damaged table is not rebuilt");
        }
    }
}
