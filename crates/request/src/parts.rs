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

#[derive(Debug, Serialize, JsonSchema)]
pub struct Impossible {
    /// Why there is no solution, or the first fault of a claimed one.
    pub reason: String,
    #[serde(skip)]
    pub(crate) lead: String,
}

impl Part for Impossible {
    fn words(&self) -> String {
        let stop = if self.reason.ends_with('?') { "" } else { "." };
        format!("{}: {}{stop}", self.lead, self.reason)
    }
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct Stopped {
    /// What ended the job.
    pub limit: Limit,
}

impl Part for Stopped {
    fn words(&self) -> String {
        format!("Stopped by {}.", self.limit)
    }
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct Refusal {
    /// The place and the cause, in the words of the command line.
    pub error: String,
    /// The same as data, for bad input.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fault: Option<Fault>,
}

impl Part for Refusal {
    fn words(&self) -> String {
        self.error.clone()
    }
}

#[derive(Debug, Serialize, JsonSchema)]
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

impl Part for Tip {
    fn words(&self) -> String {
        format!("Give {} {}.", self.tip, self.tip_gain)
    }
}

#[derive(Debug, Serialize, JsonSchema)]
pub(crate) struct Line {
    /// In a batch, the line that this answers.
    pub line: usize,
    /// The file that the line names.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
}

impl Part for Line {}

#[derive(Debug, Serialize, JsonSchema)]
pub(crate) struct Notes {
    /// What the program prints as notes.
    pub notes: Vec<String>,
}

impl Part for Notes {}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Input {
    /// The instance, in canonical text.
    pub input: String,
}

impl Input {
    pub fn of(instance: impl ToString) -> Self {
        Self { input: instance.to_string() }
    }
}

impl Part for Input {}

#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
pub struct Method {
    /// The method, where there is a choice. It may be `auto`.
    pub algorithm: &'static str,
}

impl Method {
    pub fn of(method: impl Named) -> Self {
        Self { algorithm: method.name() }
    }
}

impl Part for Method {}

#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
pub struct Seed {
    /// Gives the same result again.
    pub seed: u64,
}

impl Part for Seed {}

#[derive(Debug, Serialize, JsonSchema)]
pub struct Effort {
    /// What the job took.
    pub stats: Stats,
}

impl Part for Effort {}

#[derive(Clone, Debug, Serialize, JsonSchema)]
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

impl Part for Count {
    fn words(&self) -> String {
        let things = counted(&self.count, &self.noun);
        format!("{things}{}{}.", self.qualifiers, modulo(self.modulus.as_ref()))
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

#[derive(Debug, Serialize, JsonSchema)]
pub struct Partial {
    /// One share of a count, which `merge` reads.
    #[schemars(with = "serde_json::Map<String, Value>")]
    pub partial: Value,
}

impl Part for Partial {
    fn words(&self) -> String {
        format!("{PARTIAL_CAPTION}\n{}", json!({ "status": "solved", "partial": self.partial }))
    }
}
