//! Requests for the tests of both families.

use serde_json::{Value, json};
use unriddle_grids::blocks::BLOCKS;
use unriddle_grids::maze::MAZES;
use unriddle_request::{Answer, testing};
use unriddle_runtime::Control;

pub fn answers(
    command: &str,
    arguments: &[&str],
    options: Value,
    control: &Control,
) -> Vec<Answer> {
    let (family, verb) = command.split_once(' ').unwrap();
    testing::answers(
        &[&MAZES, &BLOCKS],
        &testing::request(family, verb, arguments, options),
        control,
    )
}

/// The one answer, as JSON.
pub fn ask(command: &str, arguments: &[&str], options: Value) -> Value {
    let [answer] = answers(command, arguments, options, &Control::new()).try_into().unwrap();
    json!(answer)
}

pub fn assert_says(answer: &Value, field: &str, words: &str) {
    assert!(answer[field].as_str().is_some_and(|text| text.contains(words)), "{answer}");
}
