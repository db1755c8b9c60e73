//! JSON within the limits, and which of its fields only describe a puzzle.

use std::io::{self, BufReader, Read};

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use unriddle_input::Fault;
use unriddle_input::heading::key;
use unriddle_input::text::{quoted, relayed};
use unriddle_runtime::{Halt, Intake, Limit};

/// A field whose name ends in one of these describes, whatever it holds.
const DESCRIPTIONS: &str = "name title description desc comment note doc documentation author \
    contributor creator inventor credit version license licence copyright url link source \
    reference date year created meta metadata info about tag keyword label color colour scheme \
    svg image geometry display notation schema";
/// A field whose name holds one of these may change the puzzle, even if it is text.
const RULES: &str = "move illegal bandag block forbid allow generator constraint restrict rule \
    solved goal target pattern state scramble ignore mask orient perm piece";

/// An object with these fields, and perhaps descriptions.
pub fn record<T: DeserializeOwned>(value: &Value, fields: &[&str]) -> Result<T, Fault> {
    check_fields(value, fields)?;
    T::deserialize(value).map_err(|cause| Fault::malformed(relayed(cause)))
}

pub fn object(value: &Value) -> Result<&Map<String, Value>, Fault> {
    value.as_object().ok_or_else(|| Fault::malformed("an object in braces must stand here"))
}

pub fn check_fields(value: &Value, known: &[&str]) -> Result<(), Fault> {
    let mut others = object(value)?.iter().filter(|(name, _)| !known.contains(&name.as_str()));
    others.find(|(name, value)| !is_description(name, value)).map_or(Ok(()), |(name, _)| {
        let field = format!("the unknown field {}", quoted(name));
        Err(Fault::ambiguous(field, "a description", "a part of the puzzle").advising("remove it"))
    })
}

/// The names by which JSON is given comments.
pub fn is_remark(name: &str) -> bool {
    matches!(name, "//" | "#") || matches!(&*key(name), "comment" | "schema")
}

pub fn is_description(name: &str, value: &Value) -> bool {
    let key = key(name);
    let singular = key.trim_end_matches('s');
    let may_rule = RULES.split(' ').any(|word| key.contains(word));
    DESCRIPTIONS.split(' ').any(|word| singular.ends_with(word)) && !key.contains("ignore")
        || value.is_null()
        || !may_rule && (value.is_string() || name.starts_with(['$', '_', '/']) || key == "id")
}

/// Counts what the parser will keep for each stretch of text, before it gets it.
struct Counted<'a> {
    rest: &'a [u8],
    intake: &'a mut Intake,
    within_limits: Result<(), Limit>,
}

impl Read for Counted<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.rest.read(buffer)?;
        let bytes = |sign: &u8| match sign {
            b',' => 2 * size_of::<Value>(),
            b':' | b'[' | b'{' => 6 * size_of::<Value>(),
            sign => 3 * usize::from(!sign.is_ascii_whitespace()) + 1,
        };
        let kept = self.intake.keep(buffer[..length].iter().map(bytes).sum());
        self.within_limits = self.within_limits.and(kept);
        self.within_limits.map(|()| length).map_err(|_| io::ErrorKind::Other.into())
    }
}

pub fn parsed(text: &str, intake: &mut Intake) -> Result<Value, Halt> {
    let mut counted = Counted { rest: text.as_bytes(), intake, within_limits: Ok(()) };
    let read = serde_json::from_reader(BufReader::new(&mut counted));
    counted.within_limits?;
    Ok(read.map_err(|cause| {
        let (line, column, message) = (cause.line(), cause.column(), relayed(&cause));
        let cause = message.trim_end_matches(&format!(" at line {line} column {column}"));
        Fault::malformed(format!("this is not JSON: {cause}")).at_line(line).at_column(column)
    })?)
}
