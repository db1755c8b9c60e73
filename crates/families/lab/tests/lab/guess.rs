use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::ToPrimitive;
use serde_json::{Value, json};
use unriddle_request::{Answer, Status};

use crate::asking::{ask, refusal};
use unriddle_lab::lab::guess::halving::Analysis;

fn one(text: &str, options: Value) -> Answer {
    ask("guess", text, options).remove(0)
}

fn questions(numbers: u64, options: Value) -> u64 {
    one(&numbers.to_string(), options).field("questions").unwrap().as_u64().unwrap()
}

#[test]
fn known_values() {
    let answers = ask("guess", "1..5", json!({}));
    let fractions = answers.iter().map(|answer| answer.field("expected_fraction").unwrap());
    assert_eq!(Vec::from_iter(fractions), ["0", "2", "8/3", "22/7", "368/105"]);
    let sizes = [1, 2, 64, 65, 100, u64::MAX];
    assert_eq!(sizes.map(|numbers| questions(numbers, json!({}))), [0, 1, 6, 7, 7, 64]);
}

#[test]
fn the_fraction_is_the_decimal_in_lowest_terms() {
    for numbers in (1..40).chain([100, 200]) {
        let Analysis { expected: value, expected_fraction, .. } = Analysis::of(numbers);
        let text = format!("{}/1", expected_fraction.unwrap());
        let mut terms = text.split('/').map(|term| term.parse::<BigUint>().unwrap());
        let (numerator, denominator) = (terms.next().unwrap(), terms.next().unwrap());
        assert_eq!(numerator.gcd(&denominator), 1u8.into());
        let scaled = ((numerator << 60u8) / denominator).to_f64().unwrap();
        assert!((scaled / 2f64.powi(60) - value).abs() < 1e-13, "{numbers}");
    }
}

#[test]
fn games_take_what_the_analysis_says() {
    for numbers in [1, 2, 3, 7, 16, 100] {
        let guessing = Analysis::of(numbers);
        let taken = (1..=numbers).map(|secret| questions(numbers, json!({ "secret": secret })));
        assert_eq!(taken.clone().max(), Some(guessing.questions.into()));
        assert_eq!(taken.sum::<u64>() as f64 / numbers as f64, guessing.average);
    }
    let random = (0..2000).map(|seed| questions(5, json!({ "algorithm": "random", "seed": seed })));
    assert!((random.sum::<u64>() as f64 / 2000.0 - 368.0 / 105.0).abs() < 0.15);
}

#[test]
fn the_program_finds_the_number_and_notices_a_wrong_answer() {
    let after = |moves: &str| one("10", json!({ "moves": moves }));
    assert_eq!(after("Y no").field("question"), Some(">7".into()));
    assert_eq!(after("y n y").field("number"), Some("8".into()));
    assert_eq!(after("y n y yes").field("finished"), Some(true.into()));
    for (moves, cause) in [
        ("y n y no", "leave only 8"),
        ("y n y 9", "answer 2 said that it is not greater than 8"),
        ("y n y 11", "not from 1 to 10"),
        ("maybe", "not yes or no"),
    ] {
        assert_eq!(after(moves).status(), Status::Impossible);
        assert!(after(moves).to_string().contains(cause), "{moves}");
    }
}

#[test]
fn the_player_finds_the_number() {
    let after = |moves: &str, hint: bool| {
        one("10", json!({ "reverse": true, "secret": 7, "moves": moves, "hint": hint }))
    };
    assert_eq!(after("> 5?", false).to_string(), "Yes. That leaves 5 numbers.");
    assert_eq!(after(">=6 <9 6", false).to_string(), "No. That leaves 2 numbers.");
    assert_eq!(after(">=6 <9 6 8", false).field("number"), Some("7".into()));
    assert_eq!(after("7", false).field("finished"), Some(true.into()));
    assert!(after("1 2 3 4", true).to_string().contains(">7"));
    assert_eq!(after("<>3", false).status(), Status::Impossible);
}

#[test]
fn bad_input_is_refused() {
    for (text, options, cause) in [
        ("0", json!({}), "from 1"),
        ("ten", json!({}), "`ten`"),
        ("5..2", json!({}), "upwards"),
        ("10", json!({ "secret": 11 }), "--secret"),
    ] {
        assert!(refusal("guess", text, options).contains(cause), "{text}");
    }
    assert!(
        one("1000", json!({ "svg": true })).field("notes").unwrap().to_string().contains("128")
    );
}
