use unriddle_input::Fault;
use unriddle_input::lines::{is_comment, lines};
use unriddle_input::table::*;

fn shown(text: &str) -> String {
    let row = |row: Result<Row<'_>, Fault>| match row {
        Ok(row) => format!("{}:{} ", row.line, row.cells.join("~")),
        Err(fault) => fault.to_string(),
    };
    Rows::new(lines(text), is_comment).map(row).collect()
}

#[test]
fn any_delimiter_gives_the_same_cells() {
    for text in [
        "\"a, b\",1\nc,2",
        " \"a, b\" , \"1\",,\r\nc , 2,,\r\n,,\r\n",
        "a, b;1\nc;2;",
        "a, b\t1\nc\t2\n# done",
        "| a, b | 1 |\n| c | 2 |\n|---|---|",
        "\"a, b\"   1\n  c 2",
    ] {
        assert_eq!(shown(text), "1:a, b~1 2:c~2 ", "{text:?}");
    }
}

#[test]
fn a_clone_reads_quotes_too() {
    let mut rows = Rows::new(lines("\"a\",1\n\"b\",2"), is_comment);
    rows.next();
    assert_eq!(rows.clone().next(), rows.next());
}

#[test]
fn quotes_are_read_as_in_csv() {
    assert_eq!(
        shown("\"a\n\nb \"\"c\"\"\",1\n5\" pipe,2\n,3"),
        "1:a\n\nb \"c\"~1 4:5\" pipe~2 5:~3 "
    );
    assert_eq!(shown("a,1\n\"b,2\nc,3"), "1:a~1 line 2: a quote is not closed");
    assert_eq!(shown(&format!("\"{}\",é", "é".repeat(999))).chars().count(), 1004);
}
