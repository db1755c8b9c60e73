use num_bigint::BigUint;
use serde_json::{Value, json};
use unriddle_runtime::Control;

use crate::asking::{ask, refusal};
use unriddle_lab::lab::beatty::*;

fn field(text: &str, options: Value, name: &str) -> Value {
    ask("beatty", text, options)[0].field(name).unwrap_or_default()
}

/// OEIS A000201, A001950 and A001951.
#[test]
fn published_terms() {
    let six = || json!({ "count": 6 });
    assert_eq!(field("phi", six(), "terms"), json!(["1", "3", "4", "6", "8", "9"]));
    assert_eq!(field("phi", six(), "complement"), json!(["2", "5", "7", "10", "13", "15"]));
    assert_eq!(field("sqrt(2)", six(), "partner"), "2+√2");
    let far = field("√2", json!({ "index": "10^30" }), "terms");
    assert_eq!(far, json!(["1414213562373095048801688724209"]));
    assert_eq!(field("1/phi", six(), "complement"), Value::Null);
    let bfile = ask("beatty", "phi", json!({ "index": "0", "count": 3, "bfile": true }));
    assert_eq!(bfile[0].to_string(), "0 0\n1 1\n2 3");
}

#[test]
fn a_sequence_and_its_complement_hold_every_number_once() {
    for text in ["phi", "√2", "2+√2", "(9-√7)/4", "√1000001/1000", "7√3"] {
        let first: Beatty = text.parse().unwrap();
        let both = [first.complement().unwrap(), first];
        let mut terms: Vec<BigUint> =
            both.iter().flat_map(|it| (1..=300u32).map(|n| it.term(&n.into()))).collect();
        terms.sort();
        assert!(terms.into_iter().take(300).eq((1..=300u32).map(BigUint::from)), "{text}");
    }
}

#[test]
fn the_fibonacci_word_marks_the_golden_sequence_at_any_index() {
    let (rules, golden): (Substitution, Beatty) =
        ("Fibonacci".parse().unwrap(), "phi".parse().unwrap());
    for n in (0..60).map(|power| BigUint::from(7u8).pow(power)) {
        for (sequence, letter) in [(golden.clone(), "a"), (golden.complement().unwrap(), "b")] {
            let found = rules.letters(&(sequence.term(&n) - 1u8), 1, &Control::new());
            assert_eq!(found.unwrap().solved().unwrap(), letter);
        }
    }
}

#[test]
fn excerpts_agree_with_plain_rewriting() {
    for text in ["tribonacci", "thue morse", "a → ab; b → b", "x:y y:xy", "0=012\r\n1=2\r\n2=1"]
    {
        let rules: Substitution = text.parse().unwrap();
        let written = rules.to_string();
        let image = |letter| written.split(", ").find(|rule| rule.starts_with(letter)).unwrap();
        let rewritten = |word: &String| Some(word.chars().map(|it| &image(it)[3..]).collect());
        let words = std::iter::successors(Some(written[..1].to_string()), rewritten);
        for (steps, word) in words.take(9).enumerate() {
            assert_eq!(field(text, json!({ "steps": steps }), "word"), word);
            for skip in 0..word.len() {
                let part = rules.excerpt(0, Some(steps as u64), &skip.into(), 5, &Control::new());
                assert_eq!(part.unwrap(), word[skip..word.len().min(skip + 5)]);
            }
        }
    }
    assert_eq!(field("0->1, 1->10", json!({ "count": 8 }), "word"), "10110101");
}

#[test]
fn bad_input_is_refused() {
    for (text, options, cause) in [
        ("1.5", json!({}), "hold 3 as well"),
        ("sqrt(4)", json!({}), "rational"),
        ("1-√2", json!({}), "negative"),
        ("pi", json!({}), "quadratic irrational"),
        ("phi", json!({ "index": "-1" }), "--index"),
        ("a->ab", json!({}), "rule 1: `b` has no rule"),
        ("a->ab, a->a", json!({}), "rule 2: `a` has a rule already"),
        ("a->ab, b->", json!({}), "rule 2"),
        ("a->b, b->ab", json!({}), "give --steps"),
        ("fibonacci", json!({ "steps": 99 }), "give --count"),
        ("fibonacci", json!({ "steps": 2, "index": "4" }), "not that long"),
    ] {
        assert!(refusal("beatty", text, options).contains(cause), "{text}");
    }
}
