use unriddle_input::decimal::*;

#[test]
fn each_number_has_one_form() {
    let read = |text| Decimal::parse(text).unwrap();
    for text in ["-12.5", "−012.50", "-1.25e1", "-.125E+2", "-125e−1"] {
        assert_eq!((read(text).scaled(2), read(text).places()), (Some(-1250), 1), "{text}");
    }
    assert_eq!([read("-0"), read("0.00e9")], [read("0"), read("0.")]);
    assert!(read("1e-400") > read("0") && read("-2") < read("-1.5"));
    assert!(Decimal::parse_or_infinite("-Inf").unwrap() < read("-1e999"));
    for text in ["", ".", "-", "1e", "e1", "1.2.3", "--1", "nan", "inf", "1 2", "1e9999999999"] {
        assert!(Decimal::parse(text).is_err(), "{text}");
    }
}

fn column(texts: &str, given: Option<Mark>) -> String {
    let mut marks = Marks::new(given);
    let plain = texts.split(' ').map(|text| marks.plain(text.into(), |fault| fault));
    let plain = plain.collect::<Result<Vec<_>, _>>();
    plain.and_then(|all| marks.finish().map(|()| all.join(" "))).unwrap_or_else(|it| it.to_string())
}

#[test]
fn marks_are_read_in_the_light_of_the_whole_column() {
    for (texts, plain) in [
        ("1,5 2 1.234,5 1.234.567", "1.5 2 1234.5 1234567"),
        ("1,234.5 1,234,567 0.5", "1234.5 1234567 0.5"),
        ("1.125 2 3", "1.125 2 3"),
        ("1.200 2.500", "1.200 2.500"),
        ("1.200 950 0.5", "1.200 950 0.5"),
        ("1.200 950 3000", "1.200 950 3000"),
    ] {
        assert_eq!(column(texts, None), plain);
    }
    for texts in ["1.200 950", "1.200 5", "1.200 2,5", "950 1.200"] {
        let message = "`1.200` could be the decimal 1.2 or 1200; give --decimal point or";
        assert!(column(texts, None).starts_with(message), "{texts}");
    }
    assert!(column("1,500", None).starts_with("`1,500` could be 1500 or the decimal 1.5"));
    assert_eq!(column("1.200 1,500 950", Some(Mark::Comma)), "1200 1.500 950");
    assert_eq!(column("1.200 1,500 950", Some(Mark::Point)), "1.200 1500 950");
    assert!(column("1.5", Some(Mark::Comma)).contains("has a decimal point"));
}
