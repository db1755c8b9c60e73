//! The fields, words and pictures of the answers about sliding blocks.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Serialize;
use unriddle_draw::tiles::{self, Kind, Shift, Tile};
use unriddle_request::Part;
use unriddle_request::parts::Drawing;
use unriddle_request::shortest::{Depths, Solution};
use unriddle_runtime::text::{counted, grouped, joined, lines};

use super::Metric;
use super::board::{Exit, WALL};
use super::moves::Move;
use super::puzzle::Puzzle;
use super::search::Found;

/// A trace repeats the board after each of this many moves at most.
const MOST_TRACED: usize = 2000;
const MOST_ANIMATED: usize = 20_000;

pub fn written(Found { moves, optimal }: &Found) -> Solution {
    Solution::new(joined(moves), moves.len() as u64, optimal.then_some(moves.len() as u64))
}

pub fn drawing(puzzle: &Arc<Puzzle>, moves: Vec<Move>) -> Drawing {
    let puzzle = puzzle.clone();
    Drawing::by(move |_| animation(&puzzle, &moves))
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct Posed {
    /// The board, in canonical text.
    input: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<String>,
    #[schemars(with = "String")]
    metric: Metric,
    /// Whether pieces slide only along their length.
    lengthwise: bool,
    /// The piece and the edge of a goal that was not given.
    #[serde(skip)]
    assumed: Option<(char, &'static str)>,
}

impl Posed {
    pub fn of(Puzzle { board, goal, metric, lengthwise, .. }: &Puzzle, is_given: bool) -> Self {
        let edge = if matches!(board.exit, Some(Exit::Left(_))) { "left" } else { "right" };
        Self {
            input: board.to_string(),
            goal: goal.as_ref().map(ToString::to_string),
            metric: *metric,
            lengthwise: *lengthwise,
            assumed: goal.as_ref().filter(|_| !is_given).map(|goal| (goal.names()[0], edge)),
        }
    }
}

/// A length means nothing without its metric, and a goal that was assumed may not be the one meant.
impl Part for Posed {
    fn words(&self) -> String {
        let way = match self.metric {
            Metric::Step => "one cell",
            Metric::Piece if !self.lengthwise => "along any free path",
            _ => "any distance in a straight line",
        };
        let goal = self.assumed.map(|(name, edge)| format!(" {name} must reach the {edge} edge."));
        format!("A move takes one piece {way}.{}", goal.unwrap_or_default())
    }
}

#[derive(Serialize, JsonSchema)]
pub struct Boards {
    /// The board after each move.
    boards: Vec<String>,
    /// Whether the last are left out.
    truncated: bool,
    #[serde(skip)]
    moves: Vec<Move>,
}

impl Boards {
    pub fn along(puzzle: &Puzzle, all: &[Move]) -> Self {
        let (mut boards, moves) = (Vec::new(), all[..all.len().min(MOST_TRACED)].to_vec());
        // The first moves alone need not reach the goal.
        let _ = puzzle.replay(&moves, |board| boards.push(board.to_string()));
        Self { boards, truncated: moves.len() < all.len(), moves }
    }
}

impl Part for Boards {
    fn words(&self) -> String {
        lines(self.boards.iter().zip(&self.moves).zip(1..).map(|((board, one), number)| {
            format!("\nmove {number}: {one}\n{}", board.replace('/', "\n"))
        }))
    }
}

#[derive(Serialize, JsonSchema, Part)]
#[words(
    "{board}\nIt takes {}, the most among {} that can be {}.",
    counted(length, "move"),
    counted(grouped(depths.0.iter().sum::<u64>()), "board"),
    if *is_of_all { "solved" } else { "reached" }
)]
pub struct HardestBoard {
    pub board: String,
    /// The moves that it takes.
    pub length: usize,
    pub depths: Depths,
    /// Whether it is the hardest of all placements.
    #[serde(skip)]
    pub is_of_all: bool,
}

/// Its words are a comment and a line of a batch.
#[derive(Serialize, JsonSchema, Part)]
#[schemars(rename = "RandomBlocks")]
#[words("# {}\n{board}", length.map_or("unsolvable".into(), |it| format!("takes {}", counted(it, "move"))))]
pub struct RandomBoard {
    pub board: String,
    /// Of its shortest solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub length: Option<u64>,
}

/// A solution as a loop. The moves must be legal. Each straight run takes one beat.
fn animation(puzzle: &Puzzle, moves: &[Move]) -> Result<String, String> {
    if moves.len() > MOST_ANIMATED {
        return Err(format!("an animation is limited to {} moves", grouped(MOST_ANIMATED)));
    }
    let board = &puzzle.board;
    let mut anchors: Vec<usize> = puzzle.positions().into_iter().map(usize::from).collect();
    let mut tiles = Vec::new();
    for ((piece, class), &name) in puzzle.pieces().zip(&puzzle.names) {
        let kind = if class.target.is_some() { Kind::Marked } else { Kind::Plain };
        let tile = Tile::new(name.into(), board.place(anchors[piece]));
        tiles.push(Tile { cells: board.shape(name), kind, ..tile });
    }
    if let Some(&cell) = board.cells_of(WALL).first() {
        let tile = Tile::new(String::new(), board.place(cell));
        tiles.push(Tile { cells: board.shape(WALL), kind: Kind::Wall, ..tile });
    }
    let runs = moves.iter().filter_map(|one| {
        let piece = puzzle.names.iter().position(|&name| name == one.name)?;
        Some(one.directions.chunk_by(usize::eq).map(move |run| (piece, run)))
    });
    for (beat, (piece, run)) in runs.flatten().enumerate() {
        let step = |at, &direction| board.neighbour(at, direction).unwrap_or(at);
        anchors[piece] = run.iter().fold(anchors[piece], step);
        tiles[piece].shifts.push(Shift { beat, to: board.place(anchors[piece]) });
    }
    Ok(tiles::draw(board.rows(), board.cols, &tiles))
}
