//! The typed parts of an answer, and the types of their fields.

use std::any::{Any, TypeId};
use std::borrow::Cow;
use std::fmt;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Serialize, Serializer};
pub use unriddle_derive::Part;
use unriddle_runtime::Control;

/// Fields that come together in an answer. The struct is their only statement: the JSON, its
/// schema, the words and the picture are all made from it, and only when they are asked for.
///
/// A part outlives its job, so it holds no reservation of memory.
pub trait Part: Serialize + JsonSchema + Send + Sync + 'static {
    /// Its lines in the answer's text. They name no option; a [`Tip`](crate::parts::Tip) does.
    fn words(&self) -> String {
        String::new()
    }

    /// The same for a terminal, with escape codes for colours.
    fn coloured_words(&self) -> Option<String> {
        None
    }

    /// Its picture in SVG, or why it cannot be drawn.
    fn picture(&self, _control: &Control) -> Option<Result<String, String>> {
        None
    }
}

pub(crate) trait AnyPart: Any + Send + Sync {
    /// Appends `,"name":value` for each field.
    fn write_fields(&self, json: &mut Vec<u8>);
    fn words(&self) -> String;
    fn coloured_words(&self) -> Option<String>;
    fn picture(&self, control: &Control) -> Option<Result<String, String>>;
    fn type_name(&self) -> &'static str;
}

impl<P: Part> AnyPart for P {
    fn write_fields(&self, json: &mut Vec<u8>) {
        let start = json.len();
        serde_json::to_writer(&mut *json, self).expect("a part's keys are strings");
        json.pop();
        match json[start..] {
            [b'{', _, ..] => json[start] = b',',
            _ => json.truncate(start),
        }
    }

    fn words(&self) -> String {
        Part::words(self)
    }

    fn coloured_words(&self) -> Option<String> {
        Part::coloured_words(self)
    }

    fn picture(&self, control: &Control) -> Option<Result<String, String>> {
        Part::picture(self, control)
    }

    fn type_name(&self) -> &'static str {
        std::any::type_name::<P>()
    }
}

/// A part that a verb's answers have. Debug builds check every answer against these.
#[derive(Clone, Copy, Debug)]
pub struct PartSpec {
    pub id: TypeId,
    pub schema: fn(&mut SchemaGenerator) -> Schema,
    /// Whether every solved answer has it.
    pub is_always: bool,
}

/// A part of every solved answer, and perhaps of others.
pub const fn always<P: Part>() -> PartSpec {
    // The WebAssembly module never gives the schema, whose code every visitor would download.
    let schema =
        if cfg!(target_family = "wasm") { |_: &mut _| true.into() } else { P::json_schema };
    PartSpec { id: TypeId::of::<P>(), schema, is_always: true }
}

/// A part of some answers.
pub const fn maybe<P: Part>() -> PartSpec {
    PartSpec { is_always: false, ..always::<P>() }
}

/// The parts of a verb's answers: those of every solved one, and after a `;` those of some.
#[macro_export]
macro_rules! answers {
    ($($always:ty),* $(; $($maybe:ty),*)?) => {
        &[$($crate::always::<$always>(),)* $($($crate::maybe::<$maybe>()),*)?]
    };
}

/// For `serialize_with`: a field as the text that it displays.
pub fn as_text<S: Serializer>(field: &impl fmt::Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(field)
}

macro_rules! text_field {
    ($(#[$about:meta])* $name:ident, $schema:tt) => {
        $(#[$about])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct $name(String);

        impl $name {
            pub fn of(value: impl fmt::Display) -> Self {
                Self(value.to_string())
            }

            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl From<String> for $name {
            fn from(text: String) -> Self {
                Self(text)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl JsonSchema for $name {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!($schema)
            }
        }
    };
}

text_field! {
    /// A whole number of any size: a decimal string in JSON, and an `int` in Python.
    #[derive(Serialize)]
    #[serde(transparent)]
    Whole, { "type": "string", "format": "whole", "pattern": "^-?[0-9]+$" }
}
text_field! {
    /// A whole number, a decimal or a fraction: a string in JSON, and an exact number in Python.
    #[derive(Serialize)]
    #[serde(transparent)]
    Exact, { "type": "string", "format": "exact" }
}
text_field! {
    /// A list of strings, kept joined by spaces, since a solution can have millions of moves. Those
    /// that hold spaces themselves are each ended by a line break.
    WordList, { "type": "array", "items": { "type": "string" } }
}

impl Exact {
    /// As `8/3`, or as a whole number. It must be in lowest terms.
    pub fn fraction(above: impl fmt::Display, below: impl fmt::Display) -> Self {
        Self::of(format!("{above}/{below}").trim_end_matches("/1"))
    }
}

impl Serialize for WordList {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.ends_with('\n') {
            true => serializer.collect_seq(self.0.lines()),
            false => serializer.collect_seq(self.0.split_ascii_whitespace()),
        }
    }
}
