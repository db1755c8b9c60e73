use unriddle_lab::lab::digits::*;

#[test]
fn fractions_are_rounded_to_the_nearest() {
    for (numerator, denominator, three_digits, with_decimals) in [
        (0i64, 7i64, "0", "0"),
        (-2, 3, "-0.667", "-0.667"),
        (9996, 1000, "10", "10"),
        (1000, 3, "333", "333.33"),
        (-123_556, 1, "-1.24e5", "-123556"),
        (4, 1_000_000, "0.000004", "0.000004"),
        (2, 3_000_000, "6.67e-7", "6.67e-7"),
    ] {
        let (numerator, denominator) = (&numerator.into(), &denominator.into());
        assert_eq!(significant(numerator, denominator, 3), three_digits);
        assert_eq!(rounded(numerator, denominator, 3), with_decimals);
    }
}
