//! The families' declarations, from which the package makes its functions and stubs.

use pyo3::prelude::*;
use serde_json::{Value, json};
use unriddle::Solver;
use unriddle_request::{Group, OptionKind, OptionSpec, VerbSpec};

/// Every family, as JSON.
#[pyfunction]
pub fn families() -> String {
    let specs = Solver::with_cache(None).specs();
    let described = specs.iter().map(|family| {
        let verbs = Value::from_iter(family.verbs.iter().map(verb));
        let group = Group::HEADINGS.iter().find(|it| it.0 == family.group).map(|it| it.1);
        json!({ "name": family.name, "group": group, "about": family.about, "verbs": verbs })
    });
    Value::from_iter(described).to_string()
}

/// The JSON Schema of their answers.
#[pyfunction]
pub fn schema() -> String {
    unriddle_request::schema(&Solver::with_cache(None).specs()).to_string()
}

fn verb(spec: &VerbSpec) -> Value {
    let arguments = spec.arguments.iter().map(|argument| {
        json!({
            "placeholder": argument.name,
            "help": argument.help,
            "optional": argument.is_optional,
            "repeated": argument.is_repeated,
            "may_be_file": argument.may_be_file,
            "lossy": argument.is_lossy,
            "may_be_range": argument.may_be_range,
            "shape": argument.shape,
            "field": argument.field,
            "has_remarks": argument.is_remark.is_some(),
        })
    });
    json!({
        "name": spec.name(),
        "about": spec.about,
        "example": spec.example,
        "arguments": Value::from_iter(arguments),
        "line_place": spec.line_place(usize::MAX),
        "options": Value::from_iter(spec.accepted().map(option)),
    })
}

fn option(spec: &OptionSpec) -> Value {
    let (kind, choices) = match spec.kind {
        OptionKind::Choice(choices) => ("choice", choices.names()),
        OptionKind::Flag => ("flag", vec![]),
        OptionKind::Number => ("number", vec![]),
        OptionKind::Size => ("size", vec![]),
        OptionKind::Text(_) | OptionKind::List(_) => ("text", vec![]),
        OptionKind::Several(_) => ("several", vec![]),
        OptionKind::File => ("file", vec![]),
        OptionKind::Picture => ("picture", vec![]),
        OptionKind::Checkpoint => ("checkpoint", vec![]),
    };
    let OptionSpec { name, help, shape, is_plural, may_be_file, .. } = spec;
    json!({
        "name": name,
        "kind": kind,
        "choices": choices,
        "help": help,
        "shape": shape,
        "plural": is_plural,
        "may_be_file": may_be_file,
    })
}
