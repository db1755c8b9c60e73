//! Keeping the cache within its limit, by dropping the tables that were used longest ago.
//!
//! A table's last use is the time of its lock file. A process that has a table loaded holds a
//! shared lock on the table's own file, so a table that can be locked alone is not in use.

use std::fs::{self, File, Metadata};
use std::time::SystemTime;

use super::{LOCK, PARTIAL, TABLE, TableCache};
use crate::Control;
use crate::locked_file::LockedFile;

impl TableCache {
    /// Marks a table as used now, and as in use until the lock is dropped.
    pub(super) fn claim(&self, name: &str) -> Option<LockedFile> {
        let _ = self.lock_file(name).and_then(|file| file.set_modified(SystemTime::now()));
        let file = File::open(self.path(name, TABLE)?).ok()?;
        file.try_lock_shared().ok().map(|()| LockedFile(file))
    }

    /// Drops what it can, until this many more bytes fit.
    pub(super) fn make_room(&self, bytes: u64, control: &Control) {
        let limit = match self.limit() {
            Ok(limit) => limit,
            Err(error) => return control.notice(&format!("{error}; no table is dropped")),
        };
        // One that nobody is writing was left by a killed process.
        for partial in self.names(PARTIAL).unwrap_or_default() {
            self.drop_unused(&partial.name, PARTIAL);
        }
        let mut tables = self.list().unwrap_or_default();
        tables.sort_by_cached_key(|table| self.last_use(&table.name));
        let mut total = bytes + tables.iter().map(|table| table.file_bytes).sum::<u64>();
        for table in tables {
            if total > limit && self.drop_unused(&table.name, TABLE).is_some() {
                total -= table.file_bytes;
            }
        }
    }

    fn last_use(&self, name: &str) -> Option<SystemTime> {
        let time = |ending| self.path(name, ending)?.metadata().ok()?.modified().ok();
        time(LOCK).max(time(TABLE))
    }

    fn drop_unused(&self, name: &str, ending: &str) -> Option<()> {
        let alone = |file: File| file.try_lock().ok().map(|()| LockedFile(file));
        let path = self.path(name, ending)?;
        path.symlink_metadata().ok().filter(Metadata::is_file)?;
        let _no_builder = alone(self.lock_file(name).ok()?)?;
        let _no_user = alone(File::options().read(true).write(true).open(&path).ok()?)?;
        fs::remove_file(path).ok()
    }
}
