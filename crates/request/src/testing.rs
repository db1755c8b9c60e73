//! Requests and their answers, for the tests of families.

use std::ops::ControlFlow;

use serde_json::Value;

use crate::{Answer, Family, Request, run_request};
use unriddle_runtime::Control;

/// `options` is a JSON object.
pub fn request(family: &str, verb: &str, arguments: &[&str], options: Value) -> Request {
    let request = arguments.iter().copied().fold(Request::new(family, verb), Request::argument);
    Request { options: options.as_object().cloned().unwrap_or_default(), ..request }
}

pub fn answers(families: &[&dyn Family], request: &Request, control: &Control) -> Vec<Answer> {
    let mut answers = Vec::new();
    run_request(families, request, control, &mut |answer| {
        answers.push(answer);
        ControlFlow::Continue(())
    });
    answers
}

/// The answers as `--json` prints them.
pub fn json_answers(families: &[&dyn Family], request: &Request, control: &Control) -> Vec<Value> {
    answers(families, request, control).iter().map(|answer| serde_json::json!(answer)).collect()
}

/// `Settings { fast: true, ..base }`, which a non-exhaustive struct does not allow in other crates.
#[macro_export]
macro_rules! changed {
    ($base:expr, $($field:ident $(: $value:expr)?),+) => {{
        let mut changed = $base;
        $(changed.$field = { $(let $field = $value;)? $field };)+
        changed
    }};
}
