use serde_json::{Value, json};

use crate::asking::{ask, refusal};

fn lines(text: &str, options: Value) -> Vec<String> {
    ask("gray", text, options).iter().map(ToString::to_string).collect()
}

#[test]
fn listings() {
    assert_eq!(lines("3", json!({})), ["000", "001", "011", "010", "110", "111", "101", "100"]);
    assert_eq!(lines("", json!({ "bits": 3, "ruler": true })), ["1 2 1 3 1 2 1"]);
    let subsets = ["{}", "{ice tea}  +ice tea", "{ice tea, jam}  +jam", "{jam}  -ice tea"];
    assert_eq!(lines("ice tea, jam", json!({ "subsets": true })), subsets);
    assert_eq!(lines("2", json!({ "subsets": true }))[2], "{1, 2}  +2");
    assert_eq!(lines("70000", json!({ "limit": 3 }))[2], "0".repeat(69_998) + "11");
}

#[test]
fn conversions_at_any_size() {
    assert_eq!(lines("13", json!({ "encode": true, "bits": 6 })), ["001011"]);
    assert_eq!(lines("0", json!({ "encode": true })), ["0"]);
    assert_eq!(lines("0b1011", json!({ "decode": true })), ["13"]);
    let word = "1".to_string() + &"0".repeat(99);
    assert_eq!(lines("2^100-1", json!({ "encode": true })), [word.as_str()]);
    assert_eq!(lines(&word, json!({ "decode": true })), [((1u128 << 100) - 1).to_string()]);
}

#[test]
fn a_listing_has_one_picture() {
    for view in ["strip", "disc", "hypercube"] {
        let answers = ask("gray", "4", json!({ "svg": true, "view": view }));
        assert_eq!(answers.iter().filter_map(|answer| answer.svg()).count(), 1);
    }
}

#[test]
fn bad_input_is_refused() {
    for (text, options, cause) in [
        ("0", json!({}), "number of bits"),
        ("", json!({}), "missing"),
        ("-3", json!({ "encode": true }), "from 0 up"),
        ("102", json!({ "decode": true }), "not one word"),
        ("16", json!({ "encode": true, "bits": 4 }), "5 bits"),
        (
            "1",
            json!({ "encode": true, "decode": true }),
            "--encode cannot be combined with --decode",
        ),
        ("a b a", json!({ "subsets": true }), "item 3"),
        ("64", json!({ "ruler": true }), "--limit"),
    ] {
        assert!(refusal("gray", text, options).contains(cause), "{text}");
    }
    let undrawn = &ask("gray", "7", json!({ "svg": true, "view": "hypercube" }))[0];
    assert!(undrawn.field("notes").unwrap().to_string().contains("6 bits at most"));
}
