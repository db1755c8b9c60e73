//! A cover, and the picture of a search.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Serialize, Serializer};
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
    #[schemars(with = "Vec<Vec<String>>")]
    options: Items,
    /// The places of those options in the problem, from 1.
    numbers: Vec<usize>,
    #[serde(skip)]
    verb: Verb,
}

/// Names are looked up only as they are written, since a listing spends most of its time on them.
struct Items(Arc<Problem>, Vec<usize>);

impl Serialize for Items {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(problem, cover) = self;
        let words =
            |&option| Vec::from_iter(problem.entries(option).iter().map(|&it| problem.word(it)));
        serializer.collect_seq(cover.iter().map(words))
    }
}

impl ChosenOptions {
    pub fn new(problem: &Arc<Problem>, cover: Vec<usize>, verb: Verb) -> Self {
        let numbers = cover.iter().map(|option| option + 1).collect();
        Self { options: Items(problem.clone(), cover), numbers, verb }
    }
}

impl Part for ChosenOptions {
    fn words(&self) -> String {
        let Items(problem, cover) = &self.options;
        let size = || counted(cover.len(), "option");
        let (mut text, between) = match self.verb {
            Verb::Solve => (format!("A cover of {}:\n", size()), "\n"),
            Verb::Verify => return format!("Valid: a cover of {}.", size()),
            Verb::List | Verb::Count => (String::with_capacity(32 * cover.len()), " / "),
        };
        for (place, &option) in cover.iter().enumerate() {
            for (at, &entry) in problem.entries(option).iter().enumerate() {
                text += if at > 0 {
                    " "
                } else if place > 0 {
                    between
                } else {
                    ""
                };
                text += &problem.word(entry);
            }
        }
        text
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
