//! A place for tables where there are no files, such as a browser's storage.

use std::io::{self, Read, Write};

/// It need not be sound: each table that it gives back is checked, as a file is.
pub trait TableStore: std::fmt::Debug + Sync {
    /// What was kept under this name, and its length.
    fn open(&self, name: &str) -> Option<(Box<dyn Read>, u64)>;

    /// Keeps all that `write` writes, if it can, in place of what had that name.
    fn keep(&self, name: &str, write: &dyn Fn(&mut dyn Write) -> io::Result<()>);
}
