//! One answer, as fields for programs and as words for people.

use num_bigint::BigUint;
use serde::Serialize;
use serde::ser::{SerializeMap, Serializer};
use serde_json::{Value, json};

use crate::picture_mark;
use unriddle_runtime::text::{counted, modulo};
use unriddle_runtime::{Error, Fault, Halt, Limit, Tally};

/// Precedes a part in text output, so that a run without `--json` is not wasted.
pub(crate) const PART_CAPTION: &str =
    "This part is done. `unriddle merge` reads the next line, as it reads --json.";

/// How an answer ended. The order is that of the exit codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// Answered. A count of 0 is an answer.
    Solved,
    /// Proved to have no solution, or a claimed solution has a fault.
    Impossible,
    /// Bad input or usage.
    Invalid,
    /// Ended by a limit or an interrupt.
    Stopped,
    /// The environment failed.
    Failed,
}

impl Status {
    /// The program's exit code for this status, from 0 to 4.
    pub fn exit_code(self) -> u8 {
        self as u8
    }
}

#[derive(Clone, Debug)]
enum Field {
    Json(Value),
    /// A list of words kept as one string, since a solution can have millions of moves.
    Words(String),
    /// A list of pairs, which as JSON values would take thirty times the memory.
    Pairs(Vec<(u32, u32)>),
    /// A list that would take many times the memory as JSON values.
    Numbers(Vec<u32>),
}

impl Serialize for Field {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Json(value) => value.serialize(serializer),
            Self::Numbers(numbers) => numbers.serialize(serializer),
            Self::Words(words) => serializer.collect_seq(words.split_ascii_whitespace()),
            Self::Pairs(pairs) => pairs.serialize(serializer),
        }
    }
}

/// One answer. It serialises to the object that `--json` prints, and displays as the text that is
/// printed otherwise.
#[derive(Clone, Debug)]
pub struct Answer {
    status: Status,
    fields: Vec<(&'static str, Field)>,
    text: String,
    coloured_text: Option<String>,
    picture: Option<String>,
}

impl Answer {
    /// How the answer ended.
    pub fn status(&self) -> Status {
        self.status
    }

    /// One of the fields that `--json` prints, such as `length`.
    pub fn field(&self, name: &str) -> Option<Value> {
        let (_, field) = self.fields.iter().find(|(key, _)| *key == name)?;
        serde_json::to_value(field).ok()
    }

    /// The picture, if the request had the option `svg` and there was something to draw.
    pub fn svg(&self) -> Option<&str> {
        self.picture.as_deref()
    }
}

/// The side that families use. It is not part of the public API of `unriddle`.
#[doc(hidden)]
impl Answer {
    fn new(status: Status, text: String) -> Self {
        Self { status, fields: Vec::new(), text, coloured_text: None, picture: None }
    }

    pub fn solved(text: impl Into<String>) -> Self {
        Self::new(Status::Solved, text.into())
    }

    pub fn impossible(reason: &str) -> Self {
        Self::new(Status::Impossible, format!("Impossible: {reason}.")).with("reason", reason)
    }

    /// An answer with `count` or `partial`. The noun is singular, such as `path`, and the
    /// qualifiers follow it in the sentence.
    pub fn tally(tally: &Tally, noun: &str, qualifiers: &str, modulus: Option<&BigUint>) -> Self {
        match tally {
            Tally::Count(count) => {
                let digits = count.to_string();
                let text = format!("{}{qualifiers}{}.", counted(&digits, noun), modulo(modulus));
                Self::solved(text).with("count", digits)
            }
            Tally::Partial(partial) => Self::solved(PART_CAPTION)
                .with_line(json!({ "status": "solved", "partial": partial }).to_string())
                .with("partial", partial),
        }
    }

    pub fn stopped(limit: Limit) -> Self {
        Self::new(Status::Stopped, format!("Stopped by {limit}.")).with("limit", limit)
    }

    /// Adds a field, or replaces the one of that name.
    #[must_use]
    pub fn with(self, name: &'static str, value: impl Serialize) -> Self {
        self.with_field(name, Field::Json(serde_json::to_value(value).unwrap_or_default()))
    }

    /// Adds a field that is a list of strings, given joined by spaces.
    #[must_use]
    pub fn with_words(self, name: &'static str, words: String) -> Self {
        self.with_field(name, Field::Words(words))
    }

    /// Adds a field that is a list of pairs of numbers.
    #[must_use]
    pub fn with_pairs(self, name: &'static str, pairs: Vec<(u32, u32)>) -> Self {
        self.with_field(name, Field::Pairs(pairs))
    }

    /// Adds a field that is a list of numbers, which may be millions long.
    #[must_use]
    pub fn with_numbers(self, name: &'static str, numbers: Vec<u32>) -> Self {
        self.with_field(name, Field::Numbers(numbers))
    }

    #[must_use]
    pub fn with_modulus(self, modulus: Option<impl ToString>) -> Self {
        match modulus {
            Some(modulus) => self.with("modulus", modulus.to_string()),
            None => self,
        }
    }

    fn with_field(mut self, name: &'static str, field: Field) -> Self {
        self.fields.retain(|(key, _)| *key != name);
        self.fields.push((name, field));
        self
    }

    /// Adds to the field `notes`, which is there only if it has any.
    #[must_use]
    pub fn with_notes(self, notes: Vec<String>) -> Self {
        if notes.is_empty() {
            return self;
        }
        let earlier = self.field("notes").and_then(|notes| serde_json::from_value(notes).ok());
        self.with("notes", [earlier.unwrap_or_default(), notes].concat())
    }

    /// On the high side: the fields repeat the text, as JSON values.
    pub(crate) fn rough_bytes(&self) -> usize {
        4096 + 24 * self.text.len() + self.picture.as_ref().map_or(0, String::len)
    }

    #[must_use]
    pub fn with_text(mut self, text: impl Into<String>) -> Self {
        self.text = text.into();
        self
    }

    /// Adds a line to the text, unless it is empty.
    #[must_use]
    pub fn with_line(mut self, line: impl AsRef<str>) -> Self {
        if !line.as_ref().is_empty() {
            self.text.push('\n');
            self.text.push_str(line.as_ref());
        }
        self
    }

    /// What a terminal shows in place of the text, with escape codes for colours.
    #[must_use]
    pub fn with_coloured_text(mut self, text: String) -> Self {
        self.coloured_text = Some(text);
        self
    }

    pub fn coloured_text(&self) -> Option<&str> {
        self.coloured_text.as_deref()
    }

    #[must_use]
    pub fn with_svg(mut self, svg: String) -> Self {
        self.picture = Some(picture_mark::marked(svg));
        self
    }
}

impl From<Error> for Answer {
    fn from(error: Error) -> Self {
        let status = if let Error::Invalid(_) = error { Status::Invalid } else { Status::Failed };
        let message = error.to_string();
        Self::new(status, message.clone()).with("error", message)
    }
}

#[doc(hidden)]
impl From<Fault> for Answer {
    fn from(fault: Fault) -> Self {
        Self::from(Error::from(fault.clone())).with("fault", fault)
    }
}

#[doc(hidden)]
impl From<Halt> for Answer {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::Limit(limit) => Self::stopped(limit),
            Halt::Error(error) => error.into(),
            Halt::Fault(fault) => fault.into(),
        }
    }
}

impl std::fmt::Display for Answer {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        // The text may repeat a user's names, which must not steer a terminal. A fold does not stop
        // early, so it is compiled to vector code.
        let is_plain = |byte| matches!(byte, b' '..=b'~' | b'\n');
        if self.text.bytes().fold(true, |plain, byte| plain & is_plain(byte)) {
            return f.write_str(&self.text);
        }
        let steers = |c: char| c.is_control() && c != '\n' && c != '\t';
        f.write_str(&self.text.replace(steers, "\u{fffd}"))
    }
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(self.fields.len() + 1))?;
        map.serialize_entry("status", &self.status)?;
        for (name, field) in &self.fields {
            map.serialize_entry(name, field)?;
        }
        map.end()
    }
}

#[cfg(test)]
mod tests {
    use super::Answer;

    #[test]
    fn the_text_is_inert_and_the_fields_are_exact() {
        let name = "é\t\u{1b}[2J\u{9b}\n";
        let answer = Answer::solved(name).with("name", name);
        assert_eq!(answer.to_string(), "é\t\u{fffd}[2J\u{fffd}\n");
        assert_eq!(answer.field("name").unwrap(), name);
    }
}
