use unriddle_input::whole::*;

#[test]
fn a_number_is_read_as_people_write_it() {
    let forms = "1000000007~ 1e9+7~1E+9+7~10^9 + 7~10**9+7~1_000_000_007~1,000,000,007~\
                 \"1000000007\"~+1000000007~1000000007.0~1.000000007e9~1.0000000070E+09";
    for text in forms.split('~') {
        assert_eq!(small(text), Some(1_000_000_007u32), "{text}");
    }
    assert_eq!(small("2^64-1"), Some(u64::MAX));
    let bad = "~-5~1.5~1.000~5-3~5+3~2^3-9~9^2-1+2~1e-9~1.55e1~9^4000000000~1 2~1,00~2^64~.~e3~_";
    for text in bad.split('~') {
        assert_eq!(small::<u64>(text), None, "{text}");
    }
}

#[test]
fn a_long_number_equals_its_plain_reading() {
    let digits = format!("00{}{}7", "1234567890".repeat(400), "0".repeat(4500));
    assert_eq!(parse(&digits, 1 << 20), digits.parse().ok());
    assert_eq!(parse(&digits, 1 << 10), None);
}
