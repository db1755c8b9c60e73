//! The parts that the answers of many families have.

use num_bigint::BigUint;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Value, json};
use unriddle_input::Setting;
use unriddle_runtime::text::{counted, modulo};
use unriddle_runtime::{Control, Fault, Limit, Stats};

use crate::{Named, OptionSpec, Part, PartSpec, Whole, maybe};

/// What any answer may have, though its verb does not declare it.
pub const UNDECLARED: &[PartSpec] = &[
    maybe::<Impossible>(),
    maybe::<Stopped>(),
    maybe::<Refusal>(),
    maybe::<Tip>(),
    maybe::<Line>(),
    maybe::<Notes>(),
];

#[derive(Debug, Serialize, JsonSchema, Part)]
#[words("{lead}: {reason}{}", if reason.ends_with('?') { "" } else { "." })]
pub struct Impossible {
    /// Why there is no solution, or the first fault of a claimed one.
    pub reason: String,
    #[serde(skip)]
    pub(crate) lead: String,
}

#[derive(Debug, Serialize, JsonSchema, Part)]
#[words("Stopped by {limit}.")]
pub struct Stopped {
    /// What ended the job.
    pub limit: Limit,
}

#[derive(Debug, Serialize, JsonSchema, Part)]
#[words(error.clone())]
pub struct Refusal {
    /// The place and the cause, in the words of the command line.
    pub error: String,
    /// The same as data, for bad input.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fault: Option<Fault>,
}

#[derive(Debug, Serialize, JsonSchema, Part)]
#[words("Give {tip} {tip_gain}.")]
pub struct Tip {
    /// An option that may suit the question better.
    pub tip: Setting,
    /// What that would gain, as in "to get such a solution at once".
    pub tip_gain: &'static str,
}

impl Tip {
    pub fn new(option: &OptionSpec, values: &[&str], gain: &'static str) -> Self {
        Self { tip: Setting::new(option.name, values), tip_gain: gain }
    }
}

#[derive(Debug, Serialize, JsonSchema, Part)]
pub(crate) struct Line {
    /// In a batch, the line that this answers.
    pub line: usize,
    /// The file that the line names.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
}

#[derive(Debug, Serialize, JsonSchema, Part)]
pub(crate) struct Notes {
    /// What the program prints as notes.
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, Serialize, JsonSchema, Part)]
pub struct Input {
    /// The instance, in canonical text.
    pub input: String,
}

impl Input {
    pub fn of(instance: impl ToString) -> Self {
        Self { input: instance.to_string() }
    }
}

#[derive(Clone, Copy, Debug, Serialize, JsonSchema, Part)]
pub struct Method {
    /// The method, where there is a choice. It may be `auto`.
    pub algorithm: &'static str,
}

impl Method {
    pub fn of(method: impl Named) -> Self {
        Self { algorithm: method.name() }
    }
}

#[derive(Clone, Copy, Debug, Serialize, JsonSchema, Part)]
pub struct Seed {
    /// Gives the same result again.
    pub seed: u64,
}

#[derive(Debug, Serialize, JsonSchema, Part)]
pub struct Effort {
    /// What the job took.
    pub stats: Stats,
}

#[derive(Clone, Debug, Serialize, JsonSchema, Part)]
#[words("{}{qualifiers}{}.", counted(count, noun), modulo(modulus.as_ref()))]
pub struct Count {
    /// How many there are, or the remainder of that by `modulus`.
    pub count: Whole,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub modulus: Option<Whole>,
    #[serde(skip)]
    noun: String,
    #[serde(skip)]
    qualifiers: String,
}

impl Count {
    /// The noun is singular, such as `path`.
    pub fn new(count: &BigUint, noun: impl Into<String>, modulus: Option<&BigUint>) -> Self {
        let count = modulus.map_or_else(|| Whole::of(count), |modulus| Whole::of(count % modulus));
        Self { count, modulus: modulus.map(Whole::of), noun: noun.into(), qualifiers: "".into() }
    }

    /// What follows the noun in the sentence, such as `, of 7 moves`.
    #[must_use]
    pub fn qualified(self, qualifiers: impl Into<String>) -> Self {
        Self { qualifiers: qualifiers.into(), ..self }
    }
}

/// A picture of what no field holds. It is drawn only when it is asked for.
#[derive(Serialize, JsonSchema)]
pub struct Drawing {
    #[serde(skip)]
    draw: Box<Draw>,
}

type Draw = dyn Fn(&Control) -> Result<String, String> + Send + Sync;

impl Drawing {
    /// `data` is what `draw` needs, or else why there can be no picture.
    pub fn of<T: Send + Sync + 'static>(
        data: Result<T, String>,
        draw: impl Fn(&T) -> String + Send + Sync + 'static,
    ) -> Self {
        Self::by(move |_| data.as_ref().map(&draw).map_err(String::clone))
    }

    pub fn by(draw: impl Fn(&Control) -> Result<String, String> + Send + Sync + 'static) -> Self {
        Self { draw: Box::new(draw) }
    }
}

impl Part for Drawing {
    fn picture(&self, control: &Control) -> Option<Result<String, String>> {
        Some((self.draw)(control))
    }
}

/// Precedes a share in text output, so that a run without `--json` is not wasted.
pub(crate) const PARTIAL_CAPTION: &str =
    "This part is done. `unriddle merge` reads the next line, as it reads --json.";

#[derive(Debug, Serialize, JsonSchema, Part)]
#[words("{PARTIAL_CAPTION}\n{}", json!({ "status": "solved", "partial": partial }))]
pub struct Partial {
    /// One share of a count, which `merge` reads.
    #[schemars(with = "serde_json::Map<String, Value>")]
    pub partial: Value,
}
