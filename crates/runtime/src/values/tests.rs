use super::*;

fn read(arguments: &[&str], column: Option<&str>) -> String {
    match split(arguments, column, &Control::new()) {
        Ok(values) => values.into_iter().map(|value| value.text).collect::<Vec<_>>().join(" "),
        Err(error) => error.to_string(),
    }
}

#[test]
fn lists_and_tables_give_the_same_values() {
    assert_eq!(read(&["8,", "7.5", "-6"], None), "8 7.5 -6");
    for text in [
        "8,7.5,-6",
        "[8, 7.5, -6]",
        "8; 7.5\t-6",
        "\u{feff}Weights of 2024\r\n\r\n8\r\n,,\r\n# light\r\n\"7.5\"\r-6\r\n",
        "My list\nname,kg\n\"a, b\",8\nc,7.5\n,\nd,-6\n",
        "sep=;\na;8;\nb;7.5;\nc;-6;",
        "a 8\nb 7.5\nc -6",
    ] {
        assert_eq!(read(&[text], None), "8 7.5 -6", "{text:?}");
    }
    for column in ["KG", "2"] {
        assert_eq!(read(&["Kg\nid;kg\n1;8\n2;7.5\n3;\n"], Some(column)), "8 7.5");
    }
    assert_eq!(read(&["100,200,300"], None), "100 200 300");
    assert_eq!(read(&["1,2,3\n4,5"], None), "1 2 3 4 5");
    assert_eq!(read(&["12a\n5"], None), "12a 5");
    assert_eq!(read(&[""], None), "");
}

#[test]
fn doubts_are_named() {
    for (text, column, message) in [
        ("1,5 2,5", None, "value 1: `1,5` could be one number or several"),
        ("7 1 000", None, "value 3: `000` could end the number before it"),
        ("1,000", None, "value 1: `1,000` could be"),
        ("kg\n7\n1,234.5", None, "value 2 (line 3): `1,234.5` could be"),
        ("a;1,5\nb;2", None, "value 1 (line 1): `1,5` has a comma"),
        ("name,kg\na,1,5\nb,2", Some("kg"), "line 2: it has more cells than the header"),
        ("id,kg\n1,8\n2,7", None, "several columns hold numbers; give --column with one of `id`"),
        ("id,kg\n1,8", Some("g"), "--column: there is no `g`; the columns are `id`, `kg`"),
        ("id,kg\n1,\n\n2,7", Some("2"), "line 2: column 2 is empty"),
        ("a,1\nb,2\n\nTotal,3", None, "line 4: it seems to be a total"),
    ] {
        let found = read(&[text], column);
        assert!(found.starts_with(message), "{text:?}: {found}");
    }
}

/// With a look at every column of every row, these would take hours.
#[test]
fn one_wide_row_among_many_is_cheap() {
    let (narrow, wide) = ("a,1\n".repeat(50_000), format!("a,1{}\n", ",b".repeat(200_000)));
    assert_eq!(read(&[&format!("{narrow}{wide}{narrow}")], None).len(), 200_001);
    assert_eq!(read(&[&format!("{}{wide}", narrow.replace('1', "c"))], Some("2")).len(), 1);
}

#[test]
fn large_numbers_keep_to_the_memory_limit() {
    let control = Control::new().memory_limit(1 << 20);
    let ask = |text: &str| {
        let values = split(&[&text.repeat(100)], None, &control).unwrap();
        numbers(&values, &control, |text| crate::parse_whole(text).ok_or("is bad"), |it| it.bits())
    };
    assert_eq!(ask("2^9999 ").map(|numbers| numbers.len()).ok(), Some(100));
    assert!(matches!(ask("2^99999 "), Err(Halt::Limit(crate::Limit::Memory))));
}
