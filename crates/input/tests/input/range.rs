use unriddle_input::range::*;
use unriddle_input::whole;

#[test]
fn every_spelling_gives_the_same_range() {
    let read = |text| read(text, |end| whole::at_most(&whole::read(end, 64)?, 2000));
    for text in ["3..1023", " 3 .. 2^10-1", "3..=1023", "3...1023", "3 to 1023", "3-1023", "3–1023"]
    {
        assert_eq!(read(text), Ok(3..=1023), "{text}");
    }
    assert_eq!([read("2^10-1"), read("1e3-1")], [Ok(1023..=1023), Ok(999..=999)]);
    assert_eq!(read("5..3").unwrap_err().to_string(), "the range `5..3` must run upwards");
    assert!(["-3", "3..", "1..2..3", "1..2001"].iter().all(|text| read(text).is_err()));
}
