//! A cover, and the picture of a search.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Serialize;
use unriddle_request::Part;
use unriddle_request::parts::Drawing;
use unriddle_request::solutions::Verb;
use unriddle_runtime::text::counted;

use super::Problem;
use super::model::{NONE_OF_THESE, Plain};

const MOST_DRAWN_NODES: usize = 300;
const LONGEST_LABEL: usize = 32;

#[derive(Serialize, JsonSchema)]
pub struct ChosenOptions {
    /// The items of each option in the cover.
    options: Vec<Vec<String>>,
    /// The places of those options in the problem, from 1.
    numbers: Vec<usize>,
    #[serde(skip)]
    verb: Verb,
}

impl ChosenOptions {
    pub fn new(problem: &Problem, cover: &[usize], verb: Verb) -> Self {
        let options = cover.iter().map(|&option| problem.words(option)).collect();
        Self { options, numbers: cover.iter().map(|option| option + 1).collect(), verb }
    }
}

impl Part for ChosenOptions {
    fn words(&self) -> String {
        let size = || counted(self.options.len(), "option");
        let lines = || Vec::from_iter(self.options.iter().map(|words| words.join(" ")));
        match self.verb {
            Verb::Solve => format!("A cover of {}:\n{}", size(), lines().join("\n")),
            Verb::Verify => format!("Valid: a cover of {}.", size()),
            Verb::List | Verb::Count => lines().join(" / "),
        }
    }
}

pub fn tree(problem: Arc<Problem>) -> Drawing {
    Drawing::by(move |control| {
        crate::tree::draw(Plain::new(&problem), (MOST_DRAWN_NODES, true), control, |_, choices| {
            let text = match choices.last() {
                None => "start".into(),
                Some(last) if last & NONE_OF_THESE != 0 => "none of these".into(),
                Some(&last) => problem.words(last as usize).join(" "),
            };
            match text.char_indices().nth(LONGEST_LABEL) {
                Some((end, _)) => format!("{}…", &text[..end]),
                None => text,
            }
        })
    })
}
