use unriddle_runtime::{Control, Limit};

#[test]
fn shares_add_up_and_come_back() {
    let control = Control::new().memory_limit(100);
    let mut first = control.reserve(60).unwrap();
    assert_eq!(control.reserve(41).unwrap_err(), Limit::Memory);
    assert_eq!(first.grow(u64::MAX), Err(Limit::Memory));
    first.resize(10).unwrap();
    assert_eq!((control.memory_available(), first.peak()), (90, 60));
    drop(first);
    assert_eq!(control.memory_available(), 100);
}
