use super::answers::listed;
use super::notation::{parse_list, parse_one};

#[test]
fn a_permutation_is_read_as_people_write_it() {
    for text in [
        "2 3 1 5 4",
        "[2, 3, 1, 5, 4]",
        "\u{feff}# a title\r\n2;3;1;5;4\r\n;;;;\r\n",
        "2\n3\n1\n5\n4\n6",
        "23154",
        "PermList([2,3,1,5,4]);",
        "(1 2 3)(4 5)",
        "( 5, 4)\n( 2, 3,\n 1);",
        "(123)(45)(6)",
        "(1 2) * (1 3)(4 5)",
        "(1 2 3)(4 5)(6)(7)(8)(9)(10)(11)(12)",
    ] {
        assert_eq!(
            parse_one(text).map(|it| it.to_string()).as_deref(),
            Ok("(1 2 3)(4 5)"),
            "{text}"
        );
    }
    assert!(["()", "e", "id", "1", "1 2"].iter().all(|text| parse_one(text) == parse_one("()")));
}

#[test]
fn a_list_is_read_as_people_write_it() {
    for text in [
        "(1 2)\n\n(1 2 3)(4 5)\n",
        "2 1\r2 3 1 5 4",
        "(1 2); (1 2 3)(4 5)",
        "Group([ (1,2), (1,2,3)\n  (4,5) ]);",
        "<(12), (123)(45)>",
        "[[2,1],[2,3,1,5,4]]",
    ] {
        assert_eq!(listed(&parse_list(&[text]).unwrap()), "(1 2), (1 2 3)(4 5)", "{text}");
    }
}

#[test]
fn faults_are_named() {
    for (text, fault) in [
        ("", "there is no permutation"),
        ("1 0 2", "count from 1"),
        ("1 2 2", "2 comes twice"),
        ("1 3", "3 is not among them"),
        ("(1 2 1)", "1 comes twice in one cycle"),
        ("(1 2", "not closed"),
        ("(1 -2)", "`-` has no place"),
        ("#N/A,2,1", "`#` has no place"),
        ("(1 2) 3", "`3` has no place"),
        ("(1 2)\n(a b)", "line 2: `a`"),
        ("(1 99999999999)", "not a point from 1 to 1,000,000"),
        ("(12)(3 4)", "(12) could be"),
        ("(1 2), (2 3)", "2 permutations"),
        ("(1 2)\n(2 3)", "may be several"),
    ] {
        let message = parse_one(text).unwrap_err();
        assert!(message.contains(fault), "{text}: {message}");
    }
    assert!(parse_list(&["(1 2)", "3"]).unwrap_err().starts_with("argument 2: "));
}
