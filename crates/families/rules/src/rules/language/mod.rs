//! The language of rule files: its text, its values, and their plain evaluation.

/// Returns a fault at a span, whose message is made as by `format!`.
macro_rules! refuse {
    ($span:expr, $($message:tt)+) => {
        return Err($span.fault(format!($($message)+)))
    };
}
pub(crate) use refuse;

pub mod builtins;
pub mod choices;
pub mod definitions;
pub mod evaluate;
mod expressions;
pub mod grids;
mod lexer;
pub mod operators;
pub mod resolve;
mod scan;
mod slips;
pub mod statements;
pub mod syntax;
pub mod value;

/// The texts that make a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    File,
    /// The text of the option `set`.
    Settings,
    /// The text of the option `start`.
    Start,
}

/// A range of bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Span {
    pub source: Source,
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub fn to(self, last: Self) -> Self {
        Self { end: last.end, ..self }
    }

    pub fn fault(self, message: impl Into<String>) -> Fault {
        Fault { span: self, message: message.into() }
    }
}

/// A mistake in a rule file, and where it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub span: Span,
    pub message: String,
}

/// Words to follow a message about an unknown name, if one of the known ones is close to it.
pub fn suggestion<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    const LONGEST: usize = 64;
    let (name, known) = (name.to_lowercase(), known.into_iter());
    let near = known.filter(|other| other.len().max(name.len()) <= LONGEST);
    let best = near.map(|other| (strsim::osa_distance(&name, &other.to_lowercase()), other)).min();
    match best.filter(|&(distance, _)| distance <= (name.chars().count() + 1) / 3) {
        Some((_, other)) => format!("; did you mean {}?", unriddle_runtime::text::quoted(other)),
        None => String::new(),
    }
}
