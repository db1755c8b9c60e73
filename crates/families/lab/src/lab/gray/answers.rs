//! The answers of `gray`.

use schemars::JsonSchema;
use serde::Serialize;
use unriddle_math::arrange::listing::spaced;
use unriddle_math::gray::Change;
use unriddle_request::{Part, Whole};

#[derive(Serialize, JsonSchema)]
pub struct Position {
    /// From 0.
    pub index: Whole,
    /// The bit or item that has just changed, from 1 at the right.
    pub changed: Option<u32>,
}

impl Part for Position {}

#[derive(Serialize, JsonSchema)]
pub struct CodeWord {
    pub word: String,
    #[serde(skip)]
    pub traced: Option<Change>,
}

impl Part for CodeWord {
    fn words(&self) -> String {
        let Some(Change { item, joins, .. }) = self.traced else { return self.word.clone() };
        format!("{}  bit {} {}", self.word, item + 1, if joins { "on" } else { "off" })
    }
}

#[derive(Serialize, JsonSchema)]
pub struct Subset {
    pub subset: Vec<String>,
    /// Whether an item has joined or left, and its name.
    #[serde(skip)]
    pub step: Option<(char, String)>,
}

impl Part for Subset {
    fn words(&self) -> String {
        let step = self.step.as_ref().map(|(sign, name)| format!("  {sign}{name}"));
        format!("{{{}}}{}", self.subset.join(", "), step.unwrap_or_default())
    }
}

#[derive(Serialize, JsonSchema)]
pub struct Ruler {
    /// The bit that changes at each step, from 1 at the right.
    pub ruler: Vec<u32>,
}

impl Part for Ruler {
    fn words(&self) -> String {
        spaced(&self.ruler)
    }
}

#[derive(Serialize, JsonSchema)]
pub struct Converted {
    /// From 0.
    pub index: Whole,
    pub word: String,
    /// The word as a binary number.
    pub value: Whole,
    #[serde(skip)]
    pub encodes: bool,
}

impl Part for Converted {
    fn words(&self) -> String {
        if self.encodes { self.word.clone() } else { self.index.to_string() }
    }
}
