//! Requests, as tests make them.

use serde_json::Value;
use unriddle_request::{Answer, Status, testing};
use unriddle_runtime::Control;

use unriddle_lab::lab::LAB;

pub fn ask(verb: &str, argument: &str, options: Value) -> Vec<Answer> {
    testing::answers(&[&LAB], &testing::request("lab", verb, &[argument], options), &Control::new())
}

/// The message of a request that must be invalid.
pub fn refusal(verb: &str, argument: &str, options: Value) -> String {
    let [answer] = ask(verb, argument, options).try_into().unwrap();
    assert_eq!(answer.status(), Status::Invalid, "{argument}: {answer}");
    answer.to_string()
}
