use unriddle_runtime::text::*;

#[test]
fn numbers_read_naturally() {
    assert_eq!([grouped(0), grouped(999), grouped(1234567)], ["0", "999", "1,234,567"]);
    assert_eq!([counted(1, "move"), counted(0, "move")], ["1 move", "0 moves"]);
    assert_eq!([size(0), size(1536), size(u64::MAX)], ["0 B", "1.5 KiB", "16.0 EiB"]);
    let forecasts = [0.2, 310.0, f64::INFINITY].map(rough_duration);
    assert_eq!(forecasts, ["about 1 second", "about 5 minutes", "over 1000 years"]);
}

#[test]
fn sizes_are_binary_in_any_case() {
    for text in ["2G", "2g", "2GB", "2 GiB", "2048M"] {
        assert_eq!(parse_size(text), Ok(2 << 30));
    }
    assert!(parse_size("-1G").is_err() && parse_size("lots").is_err());
}
