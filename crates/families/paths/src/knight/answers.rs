//! The parts of the answers of `knight`.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::{Serialize, Serializer};
use unriddle_draw::board::{self, Cell};
use unriddle_request::Part;
use unriddle_request::solutions::Verb;
use unriddle_runtime::Control;
use unriddle_runtime::text::grouped;

use super::board::Board;
use super::tour::Tour;

const MOST_DRAWN: u32 = 1_000_000;
/// Larger pictures show the route without its numbers.
const MOST_NUMBERED: usize = 2500;

/// Which tours are counted.
#[derive(Serialize, JsonSchema, Part)]
pub struct Tours {
    /// Whether the last square is a move from the first.
    pub closed: bool,
    /// Whether a tour and its reverse count as two.
    pub directed: bool,
}

#[derive(Serialize, JsonSchema)]
pub struct KnightsTour {
    /// The row and the column of each square in turn, from 1.
    #[serde(serialize_with = "squares")]
    #[schemars(with = "Vec<[u32; 2]>")]
    tour: Tour,
    /// Whether the last square is a move from the first.
    closed: bool,
    #[serde(skip)]
    verb: Verb,
}

fn squares<S: Serializer>(tour: &Tour, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(tour.squares())
}

impl KnightsTour {
    pub fn new(tour: Tour, verb: Verb) -> Self {
        Self { closed: tour.is_closed(), tour, verb }
    }
}

impl Part for KnightsTour {
    fn words(&self) -> String {
        let (tour, board) = (&self.tour, self.tour.board);
        let kind = if self.closed { "a closed tour" } else { "an open tour" };
        match self.verb {
            Verb::Solve => format!("Found {kind} of {board}, numbered in order:\n{tour}"),
            Verb::Verify => format!("Valid: {kind} of {board}."),
            Verb::List | Verb::Count => tour.path.iter().map(|&it| board.name(it)).join(" "),
        }
    }

    fn picture(&self, _: &Control) -> Option<Result<String, String>> {
        Some(check_drawn(self.tour.board).map(|()| picture(&self.tour)))
    }
}

pub fn check_drawn(board: Board) -> Result<(), String> {
    let refusal = || format!("a picture holds {} squares at most", grouped(MOST_DRAWN));
    (board.squares() <= MOST_DRAWN).then_some(()).ok_or_else(refusal)
}

fn picture(tour: &Tour) -> String {
    let mut route: Vec<_> =
        tour.squares().map(|(row, col)| (row as usize - 1, col as usize - 1)).collect();
    let numbered = if route.len() > MOST_NUMBERED { 1 } else { route.len() };
    let cell = |(&place, turn): (_, u32)| Cell::new(place, turn, turn == 1);
    let cells = route[..numbered].iter().zip(1..).map(cell).collect_vec();
    if tour.is_closed() {
        route.push(route[0]);
    }
    board::draw(tour.board.rows as usize, tour.board.cols as usize, &cells, &route)
}
