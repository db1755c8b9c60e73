//! The families' declarations, from which the package makes its functions and stubs.

use pyo3::prelude::*;
use serde_json::{Value, json};
use unriddle::Solver;
use unriddle_request::{OptionKind, OptionSpec, VerbSpec, shared_options};

/// Every family, as JSON.
#[pyfunction]
pub fn families() -> String {
    let specs = Solver::with_cache(None).specs();
    let described = specs.iter().map(|family| {
        let verbs = Value::from_iter(family.verbs.iter().map(verb));
        json!({ "name": family.name, "about": family.about, "verbs": verbs })
    });
    Value::from_iter(described).to_string()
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
        })
    });
    json!({
        "name": spec.name(),
        "about": spec.about,
        "example": spec.example,
        "arguments": Value::from_iter(arguments),
        "line_place": spec.line_place(usize::MAX),
        "options": Value::from_iter(spec.options.iter().chain([&shared_options::TABLES]).map(option)),
    })
}

fn option(spec: &OptionSpec) -> Value {
    let names = if let OptionKind::Choice(choices) = spec.kind { choices.names() } else { vec![] };
    let (kind, placeholder, choices): (_, _, &[&str]) = match spec.kind {
        OptionKind::Choice(_) => ("choice", "", &names),
        OptionKind::Flag => ("flag", "", &[]),
        OptionKind::OldChoice(choices) => ("choice", "", choices),
        OptionKind::Number => ("number", "", &[]),
        OptionKind::Size => ("size", "", &[]),
        OptionKind::Text(placeholder) => ("text", placeholder, &[]),
        OptionKind::List(placeholder) => ("list", placeholder, &[]),
        OptionKind::Several(placeholder) => ("several", placeholder, &[]),
        OptionKind::File => ("file", "", &[]),
        OptionKind::Picture => ("picture", "", &[]),
        OptionKind::Checkpoint => ("checkpoint", "", &[]),
    };
    let (name, help) = (spec.name, spec.help);
    json!({ "name": name, "kind": kind, "placeholder": placeholder, "choices": choices, "help": help })
}
