//! Asking under tight limits, and what must hold of every answer.

use std::ops::ControlFlow;
use std::time::Duration;

use unriddle::{Answer, Control, Request, Solver, Status};

const MOST_ANSWERS: usize = 8;
const LONGEST_ERROR: usize = 10_000;
const ELEMENTS: &str = "svg g defs marker pattern rect circle line polyline path text \
    animateTransform";

pub fn tight_control(time: Duration) -> Control {
    Control::new().threads(1).time_limit(time).memory_limit(16 << 20)
}

/// The first few answers, checked. `label` names the request in a fault.
pub fn ask(solver: &Solver, request: &Request, control: &Control, label: &str) -> Vec<Answer> {
    let mut answers = Vec::new();
    solver.run(request, control, |answer| {
        check(&answer, label);
        answers.push(answer);
        if answers.len() < MOST_ANSWERS {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    });
    answers
}

pub fn text_field(answer: &Answer, name: &str) -> Option<String> {
    Some(answer.field(name)?.as_str()?.into())
}

fn check(answer: &Answer, label: &str) {
    assert!(!answer.to_string().contains('\u{1b}'), "{label} can steer a terminal: {answer:?}");
    if answer.status() == Status::Invalid {
        let error = text_field(answer, "error").unwrap_or_default();
        assert!(!error.trim().is_empty(), "{label} gives no error");
        assert!(error.len() <= LONGEST_ERROR, "{label} gives a long error: {error:.300}");
    }
    if answer.status() == Status::Stopped {
        assert_eq!(answer.field("count"), None, "{label} gives a partial count");
    }
    if let Some(picture) = answer.svg() {
        assert!(is_inert(picture), "{label} lets markup through: {picture}");
    }
}

/// Whether the picture has only our own elements, and nothing that XML forbids.
fn is_inert(picture: &str) -> bool {
    let is_ours = |tag: &str| {
        let name = tag.trim_start_matches('/').split([' ', '>', '/']).next();
        ELEMENTS.split(' ').any(|element| Some(element) == name)
    };
    let is_entity =
        |rest: &str| ["lt;", "gt;", "amp;", "quot;", "apos;"].iter().any(|it| rest.starts_with(it));
    picture.split('<').skip(1).all(is_ours)
        && picture.split('&').skip(1).all(is_entity)
        && !picture.contains(|c: char| c.is_control() && c != '\n')
}

#[test]
fn markup_in_a_picture_is_seen() {
    assert!(is_inert("<svg>\n<text x=\"1\">&lt;b&gt;</text></svg>"));
    for text in ["<b>", "a < b", "&x", "\u{1b}"] {
        assert!(!is_inert(&format!("<svg><text>{text}</text></svg>")), "{text}");
    }
}
