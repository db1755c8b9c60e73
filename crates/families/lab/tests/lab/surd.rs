use unriddle_lab::lab::surd::*;

#[test]
fn spellings_of_one_number_agree() {
    for (canonical, spellings) in [
        ("(1+√5)/2", "phi|Φ|(1+sqrt5)/2|( 1 + Sqrt(5) ) / 2|1+1/phi|phi^2-1|.5+√1.25|golden"),
        ("2+√2", "2+√2|√2/(√2−1)|2+√8/2|2 + sqrt 2|2+2*sqrt(1/2)"),
        ("3√2", "3√2|3sqrt(2)|√2+√8|√18"),
        ("1/1000", "0.001|1e-3|1E-03|10^-3|10**(-3)|+.1e-2|1/1000"),
        ("-4", "-2^2|-√16"),
    ] {
        for text in spellings.split('|') {
            assert_eq!(text.parse::<Surd>().unwrap().to_string(), canonical, "{text}");
        }
    }
}

#[test]
fn what_is_not_such_a_number_is_refused() {
    let deep = "(".repeat(999) + "1";
    for (text, cause) in [
        ("pi", "more than square roots"),
        ("1 2", "`2` has no place"),
        ("(1+2", "ends too soon"),
        ("1.2.3", "`1.2.3` has no place"),
        ("√2+√3", "unlike"),
        ("√√2", "inside a root"),
        ("√(-2)", "negative"),
        ("1/0", "divides by 0"),
        ("1/2√2", "brackets"),
        ("2^.5", "exponent"),
        ("1e999999999999", "digits"),
        ("9^9^9", "digits"),
        (&deep, "deeply"),
    ] {
        let fault = text.parse::<Surd>().unwrap_err();
        assert!(fault.contains(cause), "{fault}");
    }
}

#[test]
fn floors_are_right_for_either_sign() {
    let (number, value) = ("(7-2√3)/5".parse::<Surd>().unwrap(), (7.0 - 12f64.sqrt()) / 5.0);
    for factor in -200..200 {
        let floor = (f64::from(factor) * value).floor() as i64;
        assert_eq!(number.floor_times(&factor.into()), floor.into());
    }
}
