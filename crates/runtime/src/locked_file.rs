//! A file whose lock ends when it is dropped.

use std::fs::File;

/// Closing is not enough: a process that another thread forked meanwhile shares the open file.
#[derive(Debug)]
pub struct LockedFile(pub File);

impl Drop for LockedFile {
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}
