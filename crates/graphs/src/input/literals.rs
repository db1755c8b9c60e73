//! Names and entries in data from code.

use std::borrow::Cow;

use unriddle_input::Fault;
use unriddle_input::literal::{Literal, Shape};
use unriddle_input::text::quoted;

use super::refusals::malformed;

/// A name. A tuple's items are spaced alike however they were typed.
pub fn name<'a>(literal: &Literal<'a>) -> Cow<'a, str> {
    match literal.shape {
        Shape::List if literal.text.len() < 1000 => {
            let items = Vec::from_iter(literal.items().map(|item| name(&item)));
            format!("({})", items.join(", ")).into()
        }
        _ => literal.word(),
    }
}

pub fn not(literal: &Literal<'_>, what: &str) -> Fault {
    malformed(literal.line, format!("{} is not {what}", quoted(literal.text)))
}

pub fn get<'a>(dict: &Literal<'a>, is_key: impl Fn(&str) -> bool) -> Option<Literal<'a>> {
    let entries = dict.entries().take(100).flatten().filter(|_| dict.shape == Shape::Dict);
    entries.into_iter().find(|(key, _)| is_key(&key.word())).map(|entry| entry.1)
}
