//! One answer: a status and typed parts, as fields for programs and as words for people.

use std::any::Any;
use std::collections::HashMap;
use std::fmt;
use std::sync::Arc;

use num_bigint::BigUint;
use schemars::JsonSchema;
use serde::{Serialize, Serializer};
use serde_json::Value;
use serde_json::value::RawValue;
use unriddle_runtime::{Control, Error, Fault, Halt, Limit, Stats, Tally};

use crate::part::{AnyPart, Part};
use crate::parts::{Count, Effort, Impossible, Notes, Partial, Refusal, Stopped};
use crate::picture_mark;

/// How an answer ended. The order is that of the exit codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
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

#[derive(Clone)]
pub(crate) struct Held {
    pub part: Arc<dyn AnyPart>,
    is_worded: bool,
}

/// One answer. It serialises to the object that `--json` prints, and displays as the text that is
/// printed otherwise.
#[derive(Clone)]
pub struct Answer {
    status: Status,
    pub(crate) parts: Vec<Held>,
    pub(crate) picture: Option<String>,
}

impl Answer {
    /// How the answer ended.
    pub fn status(&self) -> Status {
        self.status
    }

    /// One of the fields that `--json` prints, such as `length`.
    pub fn field(&self, name: &str) -> Option<Value> {
        let json = self.json();
        let fields: HashMap<&str, &RawValue> = serde_json::from_slice(&json).ok()?;
        serde_json::from_str(fields.get(name).filter(|_| name != "status")?.get()).ok()
    }

    /// The picture, if the request had the option `svg` and there was something to draw.
    pub fn svg(&self) -> Option<&str> {
        self.picture.as_deref()
    }
}

/// The side that families and front ends use. It is not part of the public API of `unriddle`.
#[doc(hidden)]
impl Answer {
    pub fn new(status: Status, part: impl Part) -> Self {
        let (part, mut parts) = (Arc::new(part), Vec::with_capacity(4));
        parts.push(Held { part, is_worded: true });
        Self { status, parts, picture: None }
    }

    pub fn solved(part: impl Part) -> Self {
        Self::new(Status::Solved, part)
    }

    pub fn impossible(reason: impl Into<String>) -> Self {
        Self::rejected("Impossible", reason)
    }

    /// What `verify` says of a claim with a fault. The lead is such as `Not a solution`.
    pub fn rejected(lead: impl Into<String>, fault: impl Into<String>) -> Self {
        Self::new(Status::Impossible, Impossible { reason: fault.into(), lead: lead.into() })
    }

    pub fn stopped(limit: Limit) -> Self {
        Self::new(Status::Stopped, Stopped { limit })
    }

    /// Solved, or else stopped by a limit that the part's own words tell of.
    pub fn ended(limit: Option<Limit>, part: impl Part) -> Self {
        let Some(limit) = limit else { return Self::solved(part) };
        Self::new(Status::Stopped, part).quietly(Stopped { limit })
    }

    /// A stop, with a sentence on its cause or on what to try.
    pub fn stopped_saying(limit: Limit, remark: &'static str) -> Self {
        Self::stopped(limit).and(Row { row: remark.into() })
    }

    /// A whole count, or one share of it.
    pub fn tally(tally: Tally, count: impl FnOnce(&BigUint) -> Count) -> Self {
        match tally {
            Tally::Count(whole) => Self::solved(count(&whole)),
            Tally::Partial(partial) => Self::solved(Partial { partial }),
        }
    }

    /// Adds a part's fields, and its words on the next line.
    #[must_use]
    pub fn and(self, part: impl Part) -> Self {
        self.holding(Arc::new(part), true)
    }

    #[must_use]
    pub fn and_some(self, part: Option<impl Part>) -> Self {
        part.into_iter().fold(self, Self::and)
    }

    /// Adds a part's fields alone.
    #[must_use]
    pub fn quietly(self, part: impl Part) -> Self {
        self.holding(Arc::new(part), false)
    }

    #[must_use]
    pub fn with_stats(self, stats: Stats) -> Self {
        self.and(Effort { stats })
    }

    /// Adds to the field `notes`, which is there only if it has any.
    #[must_use]
    pub fn with_notes(self, notes: Vec<String>) -> Self {
        if notes.is_empty() {
            return self;
        }
        let earlier = self.part::<Notes>().map(|part| part.notes.clone()).unwrap_or_default();
        self.without::<Notes>().and(Notes { notes: [earlier, notes].concat() })
    }

    fn holding(mut self, part: Arc<dyn AnyPart>, is_worded: bool) -> Self {
        self.parts.push(Held { part, is_worded });
        self
    }

    /// The same fields, shown as a row of a table or a listing in place of the parts' own words.
    #[must_use]
    pub fn as_row(mut self, row: String) -> Self {
        self.parts.iter_mut().for_each(|held| held.is_worded = false);
        self.and(Row { row })
    }

    pub fn part<P: Part>(&self) -> Option<&P> {
        self.parts.iter().find_map(|held| (&*held.part as &dyn Any).downcast_ref())
    }

    #[must_use]
    pub fn without<P: Part>(mut self) -> Self {
        self.parts.retain(|held| !(&*held.part as &dyn Any).is::<P>());
        self
    }

    /// The object that `--json` prints, in UTF-8.
    pub fn json(&self) -> Vec<u8> {
        let mut json = Vec::with_capacity(256);
        json.extend(b"{\"status\":");
        let _ = serde_json::to_writer(&mut json, &self.status);
        self.parts.iter().for_each(|held| held.part.write_fields(&mut json));
        json.push(b'}');
        json
    }

    fn worded(&self) -> impl Iterator<Item = &dyn AnyPart> {
        self.parts.iter().filter(|held| held.is_worded).map(|held| &*held.part)
    }

    /// The text for a terminal, if a part has colours.
    pub fn coloured_text(&self) -> Option<String> {
        self.worded().find_map(AnyPart::coloured_words)?;
        let words =
            self.worded().map(|it| it.coloured_words().unwrap_or_else(|| inert(it.words())));
        Some(Vec::from_iter(words.filter(|words| !words.is_empty())).join("\n"))
    }

    /// The picture of the last part that has one, or why it cannot be drawn.
    pub fn draw(&self, control: &Control) -> Option<Result<String, String>> {
        let drawn = self.parts.iter().rev().find_map(|held| held.part.picture(control))?;
        Some(drawn.map(picture_mark::marked))
    }
}

#[derive(Serialize, JsonSchema, Part)]
#[words(row.clone())]
pub(crate) struct Row {
    #[serde(skip)]
    row: String,
}

impl From<Error> for Answer {
    fn from(error: Error) -> Self {
        match error {
            Error::Invalid(message) => Fault::malformed(message).into(),
            other => Self::new(Status::Failed, Refusal { error: other.to_string(), fault: None }),
        }
    }
}

#[doc(hidden)]
impl From<Fault> for Answer {
    fn from(fault: Fault) -> Self {
        Self::new(Status::Invalid, Refusal { error: fault.to_string(), fault: Some(fault) })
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

/// Words may repeat a user's names, which must not steer a terminal.
fn inert(words: String) -> String {
    // A fold does not stop early, so it is compiled to vector code.
    if words.bytes().fold(true, |plain, byte| plain & matches!(byte, b' '..=b'~' | b'\n')) {
        return words;
    }
    words.replace(|c: char| c.is_control() && c != '\n' && c != '\t', "\u{fffd}")
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut gap = None;
        self.worded().map(AnyPart::words).filter(|words| !words.is_empty()).try_for_each(|words| {
            gap.replace("\n").map_or(Ok(()), |gap| f.write_str(gap))?;
            f.write_str(&inert(words))
        })
    }
}

impl fmt::Debug for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Answer({})", String::from_utf8_lossy(&self.json()))
    }
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json = self.json();
        serde_transcode::transcode(&mut serde_json::Deserializer::from_slice(&json), serializer)
    }
}

// Parts are never changed, so a panic cannot leave one half made.
impl std::panic::UnwindSafe for Answer {}
impl std::panic::RefUnwindSafe for Answer {}

#[cfg(test)]
mod tests {
    use super::Answer;

    #[test]
    fn the_text_is_inert_and_the_fields_are_exact() {
        let name = "é\t\u{1b}[2J\u{9b}\n";
        let answer = Answer::rejected("No", name);
        assert_eq!(answer.to_string(), "No: é\t\u{fffd}[2J\u{fffd}\n.");
        assert_eq!(answer.field("reason").unwrap(), name);
    }
}
