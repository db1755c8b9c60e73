use unriddle_input::text::*;

#[test]
fn a_relayed_message_keeps_its_ends() {
    assert_eq!(relayed("no `\u{1b}c`"), "no `\u{fffd}c`");
    let long = relayed(format!("unknown `{}` at line 3", "é".repeat(9999)));
    assert!(long.starts_with("unknown `é") && long.ends_with("é` at line 3") && long.len() < 310);
}

#[test]
fn quoted_text_is_short_and_inert() {
    assert_eq!(quoted("a\u{1b}[2J"), "`a\\u{1b}[2J`");
    assert_eq!(quoted(&"é".repeat(99)).chars().count(), 43);
}
