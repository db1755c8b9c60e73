//! Requests for the tests of `nim` and `wythoff`.

use serde_json::Value;
use unriddle_request::testing;
use unriddle_runtime::Control;

use unriddle_games::nim::NIM;
use unriddle_games::wythoff::WYTHOFF;

/// The answer, as JSON, to a family, a verb and any input, parted by spaces.
pub fn ask_under(command: &str, options: Value, control: &Control) -> Value {
    let words: Vec<&str> = command.splitn(3, ' ').collect();
    let request = testing::request(words[0], words[1], &words[2..], options);
    testing::json_answers(&[&NIM, &WYTHOFF], &request, control).pop().unwrap_or_default()
}

pub fn ask(command: &str, options: Value) -> Value {
    ask_under(command, options, &Control::new())
}

/// Asserts that the answer has each of the expected fields.
#[track_caller]
pub fn expect(command: &str, options: Value, fields: Value) {
    let answer = ask(command, options);
    for (name, value) in fields.as_object().unwrap() {
        assert_eq!(&answer[name], value, "{name} in {answer}");
    }
}

/// Asserts that the answer's `error` or `reason` holds these words.
#[track_caller]
pub fn expect_refusal(command: &str, options: Value, field: &str, words: &str) {
    let answer = ask(command, options);
    assert!(answer[field].as_str().is_some_and(|text| text.contains(words)), "{answer}");
}
