//! A packing, the reason for a count of 0, and the problem for other solvers.

use schemars::JsonSchema;
use serde::Serialize;
use unriddle_request::solutions::Verb;
use unriddle_request::{Part, as_text};
use unriddle_runtime::Control;
use unriddle_runtime::text::counted;

use super::board::Grid;
use super::packing::{Packing, PlacedPiece};
use super::picture;

#[derive(Serialize, JsonSchema)]
pub struct Packed {
    /// A letter for each cell, with `/` between rows and `|` between layers.
    #[serde(serialize_with = "as_text")]
    #[schemars(with = "String")]
    packing: Grid<char>,
    /// Where each piece lies.
    pieces: Vec<PlacedPiece>,
    #[serde(skip)]
    verb: Verb,
}

impl Packed {
    pub fn new(Packing { pieces, signs }: Packing, verb: Verb) -> Self {
        Self { packing: signs, pieces, verb }
    }
}

impl Part for Packed {
    fn words(&self) -> String {
        let size = || counted(self.pieces.len(), "piece");
        match self.verb {
            Verb::Solve => format!("A packing of {}:\n{}", size(), self.packing.in_lines()),
            Verb::Verify => format!("Valid: a packing of {}.", size()),
            Verb::List | Verb::Count => self.packing.to_string(),
        }
    }

    fn picture(&self, _: &Control) -> Option<Result<String, String>> {
        Some(picture::draw(&self.packing))
    }
}

#[derive(Serialize, JsonSchema, Part)]
#[words("There is none, since {reason}.")]
pub struct RuledOut {
    /// Why there is no solution, or the first fault of a claimed one.
    pub reason: String,
}

#[derive(Serialize, JsonSchema, Part)]
#[words(dlx.trim_end().into())]
pub struct Dlx {
    /// The puzzle as an exact-cover problem, in Knuth's DLX format.
    pub dlx: String,
}
