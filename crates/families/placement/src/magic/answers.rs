//! The parts of the answers of `magic`, and their pictures.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Serialize, Serializer};
use unriddle_draw::board::{self, Cell};
use unriddle_draw::tree;
use unriddle_request::Part;
use unriddle_request::parts::Drawing;
use unriddle_runtime::Control;

use super::model::Plain;
use super::square::{Square, magic_sum};
use super::verify::plain_fault;
use crate::least::Least;

const MOST_ORDER: usize = 100;
const MOST_TREE_ORDER: usize = 10;
const MOST_NODES: usize = 1000;

#[derive(Serialize, JsonSchema)]
pub struct MagicSquare {
    /// The rows, from the top.
    #[serde(serialize_with = "rows")]
    #[schemars(with = "Vec<Vec<u32>>")]
    square: Square,
    #[serde(flatten)]
    sum: MagicSum,
    #[serde(skip)]
    given: Arc<Square>,
    #[serde(skip)]
    is_listed: bool,
}

impl MagicSquare {
    pub fn new(square: Square, given: &Arc<Square>, is_listed: bool) -> Self {
        let sum = MagicSum { sum: magic_sum(square.order) };
        Self { square, sum, given: given.clone(), is_listed }
    }
}

fn rows<S: Serializer>(square: &Square, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(square.rows())
}

impl Part for MagicSquare {
    fn words(&self) -> String {
        if self.is_listed { self.square.to_string() } else { self.square.grid() }
    }

    fn picture(&self, _: &Control) -> Option<Result<String, String>> {
        Some(picture(&self.square, &self.given))
    }
}

#[derive(Serialize, JsonSchema, Part)]
#[words("Magic: every line sums to {sum}.")]
pub struct MagicSum {
    /// Of each row, column and diagonal.
    pub sum: i64,
}

/// The numbers that were given are in colour, unless that is all of them.
pub fn picture(found: &Square, given: &Square) -> Result<String, String> {
    let (order, has_blanks) = (found.order, given.blanks() > 0);
    if order > MOST_ORDER {
        return Err(format!("squares are drawn up to order {MOST_ORDER}"));
    }
    let cell = |(at, number): (usize, u32)| {
        Cell::new((at / order, at % order), number, has_blanks && given.cells[at] == number)
    };
    Ok(board::draw(order, order, &Vec::from_iter(found.givens().map(cell)), &[]))
}

pub fn search_tree(square: Square, distinct: bool) -> Drawing {
    Drawing::by(move |control| {
        if square.order > MOST_TREE_ORDER {
            return Err(format!("a search is drawn up to order {MOST_TREE_ORDER}"));
        } else if plain_fault(&square).is_some() {
            let (label, note) = (square.grid(), "dead end".into());
            return Ok(tree::draw(&[tree::Node { label, note, ..Default::default() }]));
        }
        let model = Least(Plain(square.clone()), &square.symmetries(distinct));
        crate::tree::draw(model, (MOST_NODES, true), control, |model, _| model.0.0.grid())
    })
}
