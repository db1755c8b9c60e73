use serde_json::{Value, json};
use unriddle_request::{Answer, Request, Status};
use unriddle_runtime::Control;

use crate::echo::answers;

fn ask(request: Request) -> Answer {
    let [answer] = answers(&request, &Control::new()).try_into().unwrap();
    answer
}

fn with_option(name: &str, value: Value) -> Request {
    Request::new("echo", "one").argument("a").option(name, value)
}

fn error(request: Request) -> String {
    let answer = ask(request);
    assert_eq!(answer.status(), Status::Invalid);
    answer.to_string()
}

#[test]
fn options_are_read_as_values_or_as_text() {
    for (name, given, read) in [
        ("limit", json!(7), json!(7)),
        ("limit", json!(" 18446744073709551615"), json!(u64::MAX)),
        ("limit", json!(null), json!(null)),
        ("tables", json!("2k"), json!(2048)),
        ("tables", json!(0), json!(0)),
        ("metric", json!("MTM"), json!("mtm")),
        ("goal", json!("first"), json!("first")),
        ("trace", json!(true), json!(true)),
    ] {
        assert_eq!(ask(with_option(name, given)).field(name), Some(read));
    }
}

#[test]
fn a_bad_option_is_named_with_its_cause() {
    for (name, given, expected) in [
        ("limit", json!(-1), "--limit: `-1` is not a whole number"),
        ("limit", json!(1.5), "--limit: `1.5` is not a whole number"),
        ("limit", json!("18446744073709551616"), "is not a whole number"),
        ("tables", json!("lots"), "--tables: `lots` is not a size"),
        ("metric", json!("qtm"), "--metric: `qtm` is not one of stm, mtm"),
        ("goal", json!(3), "--goal: `3` is not text"),
        ("svg", json!("a.svg"), "--svg: `a.svg` is not true or false"),
        ("colour", json!("red"), "one takes no option `colour`"),
    ] {
        let error = error(with_option(name, given));
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn a_bad_option_fails_a_batch_once() {
    error(Request::new("echo", "one").batch("a\nb").option("limit", "many"));
}

#[test]
fn a_request_of_the_wrong_shape_says_what_would_do() {
    let one = || Request::new("echo", "one");
    assert_eq!(error(Request::new("eco", "one")), "there is no family `eco`; choose from echo");
    assert_eq!(error(Request::new("echo", "six")), "there is no verb `six`; choose from one, two");
    assert_eq!(error(one()), "WORD is missing, as in: unriddle echo one hello");
    assert_eq!(error(one().argument("a").argument("b")), "`b` is one argument too many");
}
