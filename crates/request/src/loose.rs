//! TEMPORARY: answers that are not yet made of typed parts. Delete with its last use.

use serde::Serialize;
use serde_json::{Map, Value};

use crate::{Answer, Part, Status};

#[derive(Clone, Default, Serialize, schemars::JsonSchema)]
pub(crate) struct Loose(Map<String, Value>);
impl Part for Loose {}

#[derive(Serialize, schemars::JsonSchema)]
struct Said {
    #[serde(skip)]
    text: String,
}
impl Part for Said {
    fn words(&self) -> String {
        self.text.clone()
    }
}

#[doc(hidden)]
impl Answer {
    pub fn old_solved(text: impl Into<String>) -> Self {
        Self::new(Status::Solved, Said { text: text.into() }).quietly(Loose::default())
    }
    pub fn old_tally(
        tally: &unriddle_runtime::Tally,
        noun: &str,
        qualifiers: &str,
        modulus: Option<&num_bigint::BigUint>,
    ) -> Self {
        Self::tally(tally.clone(), |count| {
            crate::parts::Count::new(count, noun, modulus).qualified(qualifiers)
        })
    }
    pub fn with(self, name: &'static str, value: impl Serialize) -> Self {
        let mut loose = self.part::<Loose>().cloned().unwrap_or_default();
        if !loose.0.contains_key(name) && self.field(name).is_some() {
            return self;
        }
        loose.0.insert(name.into(), serde_json::to_value(value).unwrap_or_default());
        self.without::<Loose>().quietly(loose)
    }
    pub fn with_words(self, name: &'static str, words: String) -> Self {
        self.with(name, Vec::from_iter(words.split_ascii_whitespace()))
    }
    pub fn with_pairs(self, name: &'static str, pairs: Vec<(u32, u32)>) -> Self {
        self.with(name, pairs)
    }
    pub fn with_numbers(self, name: &'static str, numbers: Vec<u32>) -> Self {
        self.with(name, numbers)
    }
    pub fn with_modulus(self, modulus: Option<impl ToString>) -> Self {
        modulus.into_iter().fold(self, |all, modulus| all.with("modulus", modulus.to_string()))
    }
    pub fn with_text(self, text: impl Into<String>) -> Self {
        self.as_row(text.into())
    }
    pub fn with_line(self, line: impl AsRef<str>) -> Self {
        self.and(Said { text: line.as_ref().into() })
    }
    pub fn with_coloured_text(self, _: String) -> Self {
        self
    }
    pub fn with_svg(mut self, svg: String) -> Self {
        self.picture = Some(crate::picture_mark::marked(svg));
        self
    }
}
