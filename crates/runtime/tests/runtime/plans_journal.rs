use std::time::Duration;
use unriddle_runtime::plans::journal::*;

#[test]
fn the_time_left_needs_a_sample() {
    let left = |done| time_left(Duration::from_secs(60), done, 110);
    assert_eq!([left(1), left(10)], [None, Some("about 10 minutes".into())]);
}
