use serde_json::json;

use crate::asking::ask;

#[test]
fn few_moves_are_listed_where_each_is_long() {
    for answer in [
        ask("nim play 1e9999", json!({ "octal": "0.77" })),
        ask("wythoff play 1e9999 1", json!({})),
    ] {
        assert!((2..=20).contains(&answer["legal_moves"].as_array().unwrap().len()));
        assert_eq!(answer["truncated"], true);
    }
}
