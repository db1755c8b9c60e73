//! Requests, as tests make them.

use serde_json::{Value, json};
use unriddle_request::{Answer, Family, Request, testing};
use unriddle_runtime::Control;

/// The answers to a command line, each with its `text` and `svg` beside its fields.
pub fn ask(family: &dyn Family, line: &str) -> Vec<Value> {
    let mut parts = line.split(" --");
    let (verb, arguments) = parts.next().and_then(|it| it.split_once(' ')).unwrap();
    let mut request = Request::new(family.spec().name, verb);
    request = arguments.split(' ').filter(|it| !it.is_empty()).fold(request, Request::argument);
    for option in parts {
        request = match option.split_once(' ') {
            Some((name, value)) => request.option(name, value),
            None => request.option(option, true),
        };
    }
    let with_text = |answer: Answer| {
        let mut fields = json!(answer);
        (fields["text"], fields["svg"]) = (answer.to_string().into(), answer.svg().into());
        fields
    };
    let control = Control::new().memory_limit(1 << 30);
    testing::answers(&[family], &request, &control).into_iter().map(with_text).collect()
}
