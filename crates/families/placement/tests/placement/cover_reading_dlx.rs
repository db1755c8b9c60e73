use unriddle_placement::cover::Problem;

#[test]
fn no_name_holds_a_byte_order_mark() {
    let joined = "| title\n\u{feff}a b\n\u{feff}a".parse::<Problem>().unwrap();
    assert_eq!(joined.to_string(), "a b\na\n");
    assert!("a \u{feff}b\na".parse::<Problem>().is_err());
}

#[test]
fn items_without_options_read_back() {
    for (text, shown) in [("a/b a\n| none", "a/b a\n|\n"), ("a b", "a b\n")] {
        for text in [text, shown] {
            assert_eq!(text.parse::<Problem>().unwrap().to_string(), shown);
        }
    }
}
