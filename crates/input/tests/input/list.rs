use rand::{RngExt, SeedableRng};

use unriddle_input::Fault;
use unriddle_input::decimal::Decimal;
use unriddle_input::decimal::Mark;
use unriddle_input::list::*;

/// `options` is such as `column=kg header=yes`.
fn read(arguments: &[&str], options: &str) -> String {
    let option = |name: &str| options.split(' ').find_map(|it| it.strip_prefix(name));
    let reading = Reading {
        column: option("column="),
        header: option("header=").map(|it| it == "yes"),
        decimal: option("decimal=").map(|it| if it == "comma" { Mark::Comma } else { Mark::Point }),
        skips_totals: option("totals=").map(|it| it == "skip"),
    };
    let mut values = Vec::new();
    let read = each(arguments, reading, &mut || Ok(()), &mut |value| {
        Decimal::parse(value.text).map_err(|cause| value.fault(cause))?;
        values.push(value.text.to_string());
        Ok::<_, Fault>(())
    });
    read.map_or_else(|fault| fault.to_string(), |_| values.join(" "))
}

#[test]
fn lists_tables_and_code_give_the_same_values() {
    assert_eq!(read(&["8,", "7.5", "-6"], ""), "8 7.5 -6");
    assert_eq!(read(&["[8,", "7.5,", "-6]"], ""), "8 7.5 -6");
    for text in [
        "8,7.5,-6",
        "8; 7.5\t-6 # three",
        "\u{feff}Weights of 2024\r\n\r\n8\r\n,,\r\n# light\r\n\"7.5\"\r-6\r\n",
        "Week 12\n\n8\n7.5\n-6",
        "My list\n8 7.5 -6",
        "kg\n8\n\"7,5\"\n-6",
        "My list\nname,kg\n\"a, b\",8\nc,7.5\n,\nd,-6\n",
        "Weights, 2024\nname,kg\na,8\nc,7.5\nd,-6\n\nSource: the old scales",
        "Stock,\n,\nDing,Masse\na,8\nc,7.5\nd,-6",
        "Inventory\na,8\nTotal Recall,7.5\nd,-6",
        "sep=;\na;8;\nb;7,5;\nc;-6;",
        "a 8\nb 7.5\nc -6",
        "| name | kg |\n|---|---|\n| a | 8 |\n| b | 7.5 |\n| c | -6 |",
        "1. 8\n2. 7.5\n3. -6",
        "1. 8\n1. 7.5\n1. -6",
        "4) 8\n5) 7.5\n7) -6",
        "|name|kg|\n|-|--|\n|a|8|\n|b|7.5|\n|c|-6|",
        "id,kg\n101,8\n7,7.5\n30,-6",
        "No.,kg\n1,8\n2,7.5\n3,-6",
        "Ann 8\nBob van Dyke 7.5\nCy -6",
        "name kg\nbig red box 8\nbag 7.5\ntea tin -6",
        ">>> weights\n[8, 7.5, -6]",
        "Weights\n1) 8\n2) 7.5\n3) -6",
        "- 8\n- 7.5\n- -6",
        ",kg\n0,8\n1,7.5\n2,-6",
        ",0\n0,8\n1,7.5\n2,-6",
        "a    8\nb    7.5\nc   -6\nName: kg, dtype: float64",
        "0    8\n1    7.5\n2   -6\ndtype: float64",
        "  name   kg\n0    a    8\n1    b  7.5\n2    c   -6",
        "day,item,kg\n2024-01-31,2x4 plank,8\n2024-02-01,box,7.5\n1.3.2024,bar,-6",
        "// sizes\n8 kg\n7.5 kg\n-6 kg",
        "heaps = 8, 7.5, -6",
        "[1] 8 7.5\n[3] -6",
        "[8, 7.5, -6]",
        "skills = (8, 7.5,\n  -6)",
        "[[8, 7.5], [-6]]",
        "array([8, 7.5, -6], dtype=object)",
        "{'a': 8, 'b': 7.5, 'c': -6}",
        "[('a', 8), ('b', 7.5), ('c', -6)]",
        r#"{"name": ["a", "b", "c"], "kg": [8, 7.5, -6]}"#,
        r#"[{"name": "a", "kg": 8}, {"kg": 7.5, "name": "b"}, {"name": "c", "kg": -6}]"#,
        r#"[{"kg": 8}, {"kg": 7.5}, {"kg": -6}]"#,
    ] {
        assert_eq!(read(&[text], ""), "8 7.5 -6", "{text:?}");
    }
    assert_eq!(read(&["100,200,300"], ""), "100 200 300");
    assert_eq!(read(&["1,2,3\n4,5"], ""), "1 2 3 4 5");
    assert_eq!(read(&["a,1\nb,2\nc,3"], ""), "1 2 3");
    assert_eq!(read(&["1.125 950"], ""), "1.125 950");
    assert_eq!(read(&["[1.200, 950]"], ""), "1.200 950");
    assert_eq!(read(&["a;1 200,5\nb;2'000\nc;9"], ""), "1200.5 2000 9");
    assert_eq!(read(&["Item 1,50\nItem 2,70"], ""), "50 70");
    assert_eq!(read(&["Rent,2000\nFood,350"], ""), "2000 350");
    assert_eq!(read(&["1. 2,5\n2. 7,25"], "decimal=comma"), "2.5 7.25");
    assert_eq!(read(&[""], ""), "");
}

#[test]
fn a_column_is_found_by_its_name_or_its_number() {
    for column in ["column=KG", "column=2"] {
        assert_eq!(read(&["Kg\nage;kg\n5;8\n9;7.5\n3;\n"], column), "8 7.5");
        assert_eq!(read(&[r#"[{"age": 5, "kg": 8}, {"age": 9, "kg": 7.5}]"#], column), "8 7.5");
    }
    assert_eq!(read(&["[(5, 8), (9, 7.5)]"], "column=2"), "8 7.5");
    assert_eq!(read(&["   a    b\n0  5    8\n1  9  7.5"], "column=b"), "8 7.5");
}

#[test]
fn a_row_with_no_good_number_is_refused_wherever_it_stands() {
    for bad in ["", "TBD", "n/a", "?", "#REF!", "about 12.5", "12 kg", "-"] {
        for header in ["name,weight\n", "Stock\nDing,Masse\n", ""] {
            for place in 0..3 {
                let mut rows = vec!["box,7".to_string(), "crate,13".into()];
                rows.insert(place, format!("anvil,{bad}"));
                let (text, line) = (header.to_string() + &rows.join("\n"), header.lines().count());
                let (found, wanted) = (read(&[&text], ""), format!("line {}", line + place + 1));
                assert!(found.contains(&wanted), "{text:?}: {found}");
            }
        }
    }
    for text in [
        "weight\nTBD\n7",
        "weight\nheavy\n7",
        "N/A\n7\n9",
        "weight\n\"\"\n7\n9",
        "l2\n7\n9",
        "five\n7\n9",
        "who,rating\nItem A,heavy\nBob,7",
        "who,rating\n\nAnn,absent\nBob,7",
        "a,7\nb,9\n\nbig anvil,",
        "about 12\n7\n9",
        "anvil\nbox 7\nbar 9",
    ] {
        assert!(read(&[text], "").contains("line "), "{text:?}: {}", read(&[text], ""));
    }
}

#[test]
fn a_doubt_is_named_and_its_option_settles_it() {
    for (text, message, option, values) in [
        ("1,5 2,5", "value 1: `1,5` could be one number or several", "decimal=comma", "1.5 2.5"),
        ("1,000", "value 1: `1,000` could be one number or several", "decimal=point", "1000"),
        ("kg\n7\n1,234.5", "value 2 (line 3): `1,234.5` could be", "decimal=point", "7 1234.5"),
        ("a;1.200\nb;950", "value 1 (line 1): `1.200` could be the", "decimal=comma", "1200 950"),
        ("1.200\n950", "value 1 (line 1): `1.200` could be the", "decimal=point", "1.200 950"),
        ("a,\"1,200\"\nb,9", "value 1 (line 1): `1,200` could be 1200", "decimal=point", "1200 9"),
        (
            "age,kg\n1,8\n2,7",
            "several columns hold numbers, so the values could be column `age` or column `kg`; give --column",
            "column=kg",
            "8 7",
        ),
        ("a b\n1 8\n5 7", "several columns", "column=all", "1 8 5 7"),
        (
            "1 50\n2 70\n3 80",
            "line 1: the first column, `1 2 …`, could be row",
            "column=2",
            "50 70 80",
        ),
        ("1 50\n2 70", "line 1: the first column", "column=all", "1 50 2 70"),
        ("3\n5 8 9", "line 1: `3` could be a line that counts", "header=yes", "5 8 9"),
        ("3 20\n5 8 9", "line 1: `3 20` could be a line that counts", "header=no", "3 20 5 8 9"),
        ("name,2024\na,5\nb,6", "line 1: `name 2024` could be a header", "header=yes", "5 6"),
        ("Week 12\n5\n6", "line 1: `Week 12` could be a title", "header=yes", "5 6"),
        (
            "a,7\nb,13\nGrand Total,20",
            "line 3: `Grand Total 20` could be a total",
            "totals=skip",
            "7 13",
        ),
        ("a,7\nb,13\nTotal for May,20\nc,5", "line 3: `Total for May 20`", "totals=skip", "7 13 5"),
        ("Summe:;99\na;7\nb;13", "line 1: `Summe: 99` could be a total", "totals=keep", "99 7 13"),
        (
            "a,7\nb,13\nc,5\nÖsszesen,25",
            "line 4: `Összesen 25` could be a",
            "totals=skip",
            "7 13 5",
        ),
        ("a,7\nb,13\nTotal in kg,25", "line 3: `Total in kg 25` could be", "totals=skip", "7 13"),
        ("01 50\n02 70", "line 1: the first column", "column=2", "50 70"),
        ("1 200\n950\n300", "line 1: `1 200` could be one number", "column=all", "1 200 950 300"),
        ("[(7, 2), (9, 1)]", "several columns hold numbers", "column=1", "7 9"),
        ("a,7\nb,13\n,20", "line 3: `20` could be a total", "totals=skip", "7 13"),
        ("7\n13\nTotal: 20", "line 3: `Total: 20` could be a total", "totals=skip", "7 13"),
        ("kg\n7\n13\n4\n24", "line 5: `24` could be a total", "totals=keep", "7 13 4 24"),
        ("{'a': 7, 'b': 13, 'total': 20}", "line 1: `total 20` could be", "totals=skip", "7 13"),
        ("milk 1,5\ntea 2,25", "line 1: `1,5` could be one number", "decimal=comma", "1.5 2.25"),
        ("rent 1,200\ncar 2,100", "line 1: `1,200` could be one", "decimal=point", "1200 2100"),
        ("big red box 12\nbag 7", "line 1: `big red box 12` could be a", "header=no", "12 7"),
        ("Team,2024\na,5\nb,6", "line 1: `Team 2024` could be a header", "header=yes", "5 6"),
        ("2021 50\n2022 70\n2023 80", "line 1: the first column", "column=2", "50 70 80"),
        ("7\n13\n---\n20", "line 4: `20` could be a total", "totals=skip", "7 13"),
    ] {
        assert!(read(&[text], "").starts_with(message), "{text:?}: {}", read(&[text], ""));
        assert_eq!(read(&[text], option), values, "{text:?}");
    }
}

#[test]
fn other_faults_are_named() {
    for (text, option, message) in [
        ("7 1 000", "", "value 3: `000` could be a value or the end of 1000"),
        ("[1,000, 7]", "", "`1,000` could be one number or several"),
        ("1. 50 2. 70", "", "value 1: `1.` could be a list's numbering or a value"),
        ("1. 2.5 2. 7.5", "", "value 1: `1.` could be a list's numbering or a value"),
        ("1 2.5\n2 7.5", "decimal=point", "line 1: the first column"),
        ("1 2,5\n2 7,5", "decimal=comma", "line 1: the first column"),
        ("name kg\nanvil about 12\nbox 7", "", "several columns hold numbers"),
        ("Item list\nMade in week 12\na 8\nb 7", "", "several columns hold numbers"),
        ("2 kg\n700 g", "", "line 2: the unit is `g`, but above it is `kg`"),
        ("{7: 2, 9: 1}", "", "line 1: `7` could be a name or a value"),
        ("id,kg\n10,TBD\n20,TBD", "", "the only column of numbers seems to number the rows"),
        ("id,kg\n1,TBD\n2,TBD", "", "the only column of numbers seems to number the rows"),
        ("name,a,b\nLi, C,5,7\nBo,6,8", "column=b", "line 2: it has more cells than the header"),
        ("item id kg price\n7 8 9", "column=kg", "line 1: the header has more words"),
        ("12a\n5", "", "value 1 (line 1): `12a` is not a number"),
        ("[1, None, 3]", "", "value 2: `None` is not a number"),
        ("name,kg\na,1,5\nb,2", "column=kg", "line 2: it has more cells than the header"),
        ("id,kg\n1,8", "column=g", "--column: there is no `g`; the columns are `id`, `kg`"),
        ("id,kg\n1,\n\n2,7", "column=2", "line 2: column 2 is empty"),
        ("id,kg\n1,7\n2,", "column=2", "line 3: column 2 is empty"),
        ("{'kg': [1, 2], 'limit': 5}", "", "several columns hold numbers"),
    ] {
        assert!(read(&[text], option).starts_with(message), "{text:?}: {}", read(&[text], option));
    }
}

/// With a look at every column of every row, these would take hours.
#[test]
fn one_wide_row_among_many_is_cheap() {
    let (narrow, wide) = ("a,1\n".repeat(50_000), format!("a,1{}\n", ",b".repeat(200_000)));
    assert_eq!(read(&[&format!("{narrow}{wide}{narrow}")], "").len(), 200_001);
    assert_eq!(read(&[&format!("Ones\n{}", "1 ".repeat(300_000))], "").len(), 599_999);
}

#[test]
fn no_text_panics() {
    let rng = &mut rand_chacha::ChaCha8Rng::seed_from_u64(2);
    let pieces: Vec<_> =
        "0~1~2~1.~200~kg~total~a~é~,~;~\t~ ~\n~\n~\"~[~]~{~}~:~# ~.~|".split('~').collect();
    let options = ["", "", "column=1", "column=kg", "column=all", "header=yes", "header=no"];
    for _ in 0..300_000 {
        let length = rng.random_range(0..12);
        let text =
            String::from_iter((0..length).map(|_| pieces[rng.random_range(0..pieces.len())]));
        assert!(read(&[&text], options[rng.random_range(0..options.len())]).len() < 400);
    }
}
