//! The answers of `beatty`.

use schemars::JsonSchema;
use serde::Serialize;
use unriddle_request::{Part, Whole, WordList};

#[derive(Serialize, JsonSchema)]
pub struct Terms {
    /// The number α.
    pub input: String,
    /// The n of the first term.
    pub index: Whole,
    #[schemars(with = "Vec<Whole>")]
    pub terms: WordList,
}

impl Part for Terms {
    fn words(&self) -> String {
        let from = match (self.index.as_str(), self.terms.as_str().contains(' ')) {
            (first, false) => format!(" at n = {first}"),
            ("1", true) => String::new(),
            (first, true) => format!(" from n = {first}"),
        };
        format!("floor(n·α) for α = {}{from}: {}", self.input, self.terms)
    }
}

#[derive(Serialize, JsonSchema)]
pub struct Complement {
    /// α/(α-1), if α is above 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub partner: Option<String>,
    /// The partner's terms.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<Vec<Whole>>")]
    pub complement: Option<WordList>,
}

impl Part for Complement {
    fn words(&self) -> String {
        match self.partner.as_ref().zip(self.complement.as_ref()) {
            Some((partner, terms)) => format!("Its complement, for α = {partner}: {terms}"),
            None => "With α below 1, every number occurs, so there is no complement.".into(),
        }
    }
}

#[derive(Serialize, JsonSchema)]
pub struct Excerpt {
    /// The rules.
    pub input: String,
    /// The place of the first letter, from 1.
    pub index: Whole,
    pub word: String,
}

impl Part for Excerpt {
    fn words(&self) -> String {
        self.word.clone()
    }
}
