//! The answers of one game.

use schemars::JsonSchema;
use serde::Serialize;
use unriddle_request::{Part, Whole};

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "GuessProgress")]
pub struct Progress {
    /// How many have been asked.
    pub questions: usize,
    /// The number, once it is known.
    pub number: Option<Whole>,
    /// What the program says.
    #[serde(skip)]
    pub prompt: String,
}

impl Part for Progress {
    fn words(&self) -> String {
        self.prompt.clone()
    }
}

#[derive(Serialize, JsonSchema)]
pub struct Asked {
    /// What the program asks next, such as `>50`.
    pub question: Option<String>,
}

impl Part for Asked {}

#[derive(Serialize, JsonSchema)]
pub struct Replied {
    /// The reply to your last question.
    pub reply: Option<bool>,
}

impl Part for Replied {}

#[derive(Serialize, JsonSchema)]
pub struct Exchange {
    pub question: String,
    pub reply: bool,
}
