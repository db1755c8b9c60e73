//! Requests, as tests make them.

use std::ops::ControlFlow;

use serde_json::Value;
use unriddle_runtime::{Answer, Control, Request, Status, run_request};

use super::Lab;

pub fn ask(verb: &str, argument: &str, options: Value) -> Vec<Answer> {
    let mut request = Request::new("lab", verb).argument(argument);
    for (name, value) in options.as_object().unwrap() {
        request = request.option(name, value.clone());
    }
    let mut answers = Vec::new();
    run_request(&[&Lab], &request, &Control::new(), &mut |answer| {
        answers.push(answer);
        ControlFlow::Continue(())
    });
    answers
}

/// The message of a request that must be invalid.
pub fn refusal(verb: &str, argument: &str, options: Value) -> String {
    let [answer] = ask(verb, argument, options).try_into().unwrap();
    assert_eq!(answer.status(), Status::Invalid, "{argument}: {answer}");
    answer.to_string()
}
