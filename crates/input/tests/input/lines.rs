use unriddle_input::lines::*;

fn shown(lines: Lines<'_>) -> String {
    lines.map(|line| format!("{}:{} ", line.number, line.text)).collect()
}

#[test]
fn any_line_end_counts_once() {
    assert_eq!(shown(lines("\u{feff}a\r\n\r\nb\rc/d\n")), "1:a 2: 3:b 4:c/d ");
    assert_eq!(shown(rows("a/\"b/c\"/d\r\n")), "1:a 2:\"b/c\" 3:d ");
    assert_eq!(shown(rows("a/b\nc")), "1:a/b 2:c ");
}
