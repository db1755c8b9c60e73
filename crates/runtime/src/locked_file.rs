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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lock_ends_though_a_copy_of_the_handle_lives_on() {
        let named = tempfile::NamedTempFile::new().unwrap();
        let (held, rival) = (LockedFile(named.reopen().unwrap()), named.reopen().unwrap());
        held.0.lock().unwrap();
        let _inherited = held.0.try_clone().unwrap();
        assert!(rival.try_lock().is_err());
        drop(held);
        assert!(rival.try_lock().is_ok());
    }
}
