use unriddle_runtime::locked_file::*;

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
