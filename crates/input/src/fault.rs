//! Why an input is refused, as data.

use std::fmt;

use schemars::JsonSchema;
use serde::Serialize;

use crate::text::quoted;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum FaultKind {
    /// It has no reading.
    #[default]
    Malformed,
    /// It has two readings, which could give different answers.
    Ambiguous,
    /// It is past a stated limit of size or nesting.
    TooLarge,
    /// Two options do not go together, or one needs another.
    Options,
}

/// Where a fault is, as far as that is known. Numbers count from 1.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Place {
    /// The option whose value is at fault, named as in a request.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub option: Option<&'static str>,
    /// The argument that is at fault, named as in the help.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub argument: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// The row of a board, which need not be a line.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub row: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub column: Option<usize>,
    /// The place in a list.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<usize>,
}

/// An option, and perhaps values for it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Setting {
    /// Named as in a request.
    pub option: &'static str,
    /// The values to choose from, in the order of the readings. A flag or a free value has none.
    pub values: Vec<String>,
}

impl Setting {
    pub fn new(option: &'static str, values: &[&str]) -> Self {
        Self { option, values: values.iter().map(|&value| value.into()).collect() }
    }
}

impl From<&'static str> for Setting {
    fn from(option: &'static str) -> Self {
        Self::new(option, &[])
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[schemars(rename = "Fault")]
pub struct Details {
    pub kind: FaultKind,
    pub place: Place,
    /// What is wrong, or for two readings, what has them. It names no option.
    pub cause: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub readings: Option<[String; 2]>,
    /// Two options, between which the cause stands, as in "a needs b".
    #[serde(skip_serializing_if = "Option::is_none")]
    pub options: Option<[Setting; 2]>,
    /// The option that settles it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub remedy: Option<Setting>,
    /// Another option that would settle it, in another way.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub other_remedy: Option<Setting>,
    /// How to change the input, such as "remove it".
    #[serde(skip_serializing_if = "Option::is_none")]
    pub advice: Option<String>,
    /// Lines that quote the input, and mark the place.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub excerpt: Option<String>,
}

/// A refusal of an input.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(transparent)]
#[schemars(inline)]
#[must_use]
pub struct Fault(Box<Details>);

impl Fault {
    fn new(kind: FaultKind, cause: String, readings: Option<[String; 2]>) -> Self {
        Self(Box::new(Details { kind, cause, readings, ..Details::default() }))
    }

    pub fn malformed(cause: impl Into<String>) -> Self {
        Self::new(FaultKind::Malformed, cause.into(), None)
    }

    pub fn too_large(cause: impl Into<String>) -> Self {
        Self::new(FaultKind::TooLarge, cause.into(), None)
    }

    /// Reads "`subject` could be `first` or `second`".
    pub fn ambiguous(
        subject: impl Into<String>,
        first: impl Into<String>,
        second: impl Into<String>,
    ) -> Self {
        Self::new(FaultKind::Ambiguous, subject.into(), Some([first.into(), second.into()]))
    }

    /// Quotes a text on this line that could be `first` or `second`.
    pub fn doubt(line: usize, text: &str, first: &str, second: &str) -> Self {
        Self::ambiguous(quoted(text), first, second).at_line(line)
    }

    /// Quotes a text on this line that is not `what` it should be.
    pub fn expected(line: usize, text: &str, what: &str) -> Self {
        Self::malformed(format!("{} is not {what}", quoted(text))).at_line(line)
    }

    pub fn conflict(option: impl Into<Setting>, other: impl Into<Setting>) -> Self {
        Self::between(option, "cannot be combined with", other)
    }

    pub fn needs(option: impl Into<Setting>, other: impl Into<Setting>) -> Self {
        Self::between(option, "needs", other)
    }

    /// Reads "`option` `cause` `other`".
    pub fn between(option: impl Into<Setting>, cause: &str, other: impl Into<Setting>) -> Self {
        let mut fault = Self::new(FaultKind::Options, cause.into(), None);
        fault.0.options = Some([option.into(), other.into()]);
        fault
    }

    pub fn at_line(mut self, line: impl Into<Option<usize>>) -> Self {
        self.0.place.line = line.into();
        self
    }

    pub fn at_row(mut self, row: usize) -> Self {
        self.0.place.row = Some(row);
        self
    }

    pub fn at_column(mut self, column: usize) -> Self {
        self.0.place.column = Some(column);
        self
    }

    pub fn at_cell(self, row: usize, column: usize) -> Self {
        self.at_row(row).at_column(column)
    }

    pub fn at_value(mut self, position: usize) -> Self {
        self.0.place.value = Some(position);
        self
    }

    pub fn in_option(mut self, name: &'static str) -> Self {
        self.0.place.option = Some(name);
        self
    }

    pub fn in_argument(mut self, name: &'static str) -> Self {
        self.0.place.argument = Some(name);
        self
    }

    pub fn settled_by(mut self, option: &'static str, values: &[&str]) -> Self {
        self.0.remedy = Some(Setting::new(option, values));
        self
    }

    pub fn or_by(mut self, option: &'static str, values: &[&str]) -> Self {
        self.0.other_remedy = Some(Setting::new(option, values));
        self
    }

    pub fn advising(mut self, advice: impl Into<String>) -> Self {
        self.0.advice = Some(advice.into());
        self
    }

    pub fn quoting(mut self, excerpt: String) -> Self {
        self.0.excerpt = Some(excerpt);
        self
    }
}

impl std::ops::Deref for Fault {
    type Target = Details;

    fn deref(&self) -> &Details {
        &self.0
    }
}

impl From<String> for Fault {
    fn from(cause: String) -> Self {
        Self::malformed(cause)
    }
}

fn flag(option: &str) -> String {
    format!("--{}", option.replace('_', "-"))
}

/// Empty, or ending in a colon and a space.
impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(name) = self.option.map(flag).or(self.argument.map(String::from)) {
            write!(f, "{name}: ")?;
        }
        let numbers = [("line", self.line), ("row", self.row), ("column", self.column)];
        let known = numbers.iter().filter_map(|(unit, at)| Some(format!("{unit} {}", (*at)?)));
        match (self.value, Vec::from_iter(known).join(", ").as_str()) {
            (None, "") => Ok(()),
            (None, spot) => write!(f, "{spot}: "),
            (Some(value), "") => write!(f, "value {value}: "),
            (Some(value), spot) => write!(f, "value {value} ({spot}): "),
        }
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let flag = flag(self.option);
        match &self.values[..] {
            [] => write!(f, "{flag}"),
            [only] => write!(f, "{flag} {only}"),
            [first, second] => write!(f, "{flag} {first} or {flag} {second}"),
            all => write!(f, "{flag} with one of {}", all.join(", ")),
        }
    }
}

/// In the words of the command line.
impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.options {
            Some([first, second]) => write!(f, "{}{first} {} {second}", self.place, self.cause),
            None => write!(f, "{}{}", self.place, self.cause),
        }?;
        if let Some([first, second]) = &self.readings {
            write!(f, " could be {first} or {second}")?;
        }
        let remedies = self.remedy.iter().chain(&self.other_remedy);
        let ways = self.advice.iter().cloned().chain(remedies.map(|it| format!("give {it}")));
        ways.zip(["; ", ", or ", ", or "]).try_for_each(|(way, gap)| write!(f, "{gap}{way}"))?;
        self.excerpt.iter().try_for_each(|excerpt| write!(f, "\n{excerpt}"))
    }
}

impl std::error::Error for Fault {}
