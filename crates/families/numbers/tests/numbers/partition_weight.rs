use unriddle_numbers::partition::weight::*;

#[test]
fn the_digits_are_bounded_however_they_are_written() {
    let read = |digits, exponent| Weight::read(&format!("00{}e{exponent}", "7".repeat(digits)));
    let largest = read(10_000, 10_000).unwrap();
    assert_eq!(Weight::read(&largest.to_string()), Ok(largest));
    for refused in [read(10_001, 10_000), read(20_001, 0), read(1_000_000, -5)] {
        assert_eq!(refused, Err("has more than 20,000 digits before its point"));
    }
}
