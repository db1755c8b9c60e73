//! The steps of a search, kept for `--trace` and `--tree`.

use serde::Serialize;
use unriddle_draw::tree;
use unriddle_engines::search::Visit;
use unriddle_request::Answer;
use unriddle_runtime::text::{counted, grouped};

use super::Board;
use super::moves::boards_along;
use super::picture::grid_text;

/// A trace keeps this many of a search's first nodes.
pub const MOST_VISITS: usize = 300;
/// A trace repeats the board at each step, so it is for boards that a person can take in.
pub const MOST_CELLS: usize = 400;
const MOST_STEPS: usize = 2000;

#[derive(Debug, Default)]
pub struct Trace {
    pub wants_tree: bool,
    /// The length and the nodes of each of the kernel's passes.
    pub passes: Vec<(u64, u64)>,
    pub visits: Vec<Step>,
    pub truncated: bool,
}

/// A node that the engine expanded.
#[derive(Debug, Serialize)]
pub struct Step {
    #[serde(serialize_with = "as_text")]
    board: Board,
    /// Counted from 1.
    parent: Option<usize>,
    depth: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    bound: Option<u64>,
}

fn as_text<S: serde::Serializer>(board: &Board, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(board)
}

impl Step {
    fn note(&self) -> String {
        match self.bound {
            Some(bound) => format!("{}+{bound}={}", self.depth, self.depth + bound),
            None => format!("depth {}", self.depth),
        }
    }
}

impl Trace {
    pub fn new(wants_tree: bool) -> Self {
        Self { wants_tree, ..Self::default() }
    }

    pub fn record<S>(&mut self, visits: &[Visit<S>], informed: bool, board: impl Fn(&S) -> Board) {
        let step = |visit: &Visit<S>| Step {
            board: board(&visit.state),
            parent: visit.parent.map(|index| index + 1),
            depth: visit.cost,
            bound: informed.then_some(visit.lower_bound),
        };
        self.visits = visits.iter().take(MOST_VISITS).map(step).collect();
        self.truncated = visits.len() > MOST_VISITS;
    }

    /// The search tree, with the boards of the solution marked.
    pub fn tree(&self, start: &Board, moves: &[u32]) -> String {
        let solution: Vec<Board> = [start.clone()]
            .into_iter()
            .chain(boards_along(start, moves).take(MOST_STEPS))
            .collect();
        let mut nodes: Vec<tree::Node> = Vec::new();
        for step in &self.visits {
            let parent = step.parent.map(|number| number - 1);
            let follows = parent.is_none_or(|parent| nodes[parent].highlighted);
            let highlighted = follows && solution.contains(&step.board);
            nodes.push(tree::Node {
                parent,
                label: grid_text(&step.board),
                note: step.note(),
                highlighted,
            });
        }
        tree::draw(&nodes)
    }

    /// Adds the search's steps to an answer, and then the board after each move.
    pub fn describe(&self, mut answer: Answer, start: &Board, moves: &[u32]) -> Answer {
        for (length, nodes) in &self.passes {
            answer = answer.with_line(format!(
                "pass within {}: {} nodes",
                counted(length, "move"),
                grouped(nodes)
            ));
        }
        for (step, number) in self.visits.iter().zip(1..) {
            let origin = step.parent.map_or(String::new(), |parent| format!(", from {parent}"));
            answer = answer.with_line(format!(
                "visit {number}: {} ({}{origin})",
                step.board,
                step.note()
            ));
        }
        if self.truncated {
            answer = answer.with_line(format!("(only the first {MOST_VISITS} visits are shown)"));
        }
        let boards: Vec<Board> = boards_along(start, moves).take(MOST_STEPS).collect();
        for ((board, tile), number) in boards.iter().zip(moves).zip(1..) {
            answer =
                answer.with_line(format!("\nmove {number}: tile {tile}\n{}", grid_text(board)));
        }
        if moves.len() > MOST_STEPS {
            answer = answer.with_line(format!("(only the first {MOST_STEPS} moves are shown)"));
        }
        let pass =
            |&(length, nodes): &(u64, u64)| serde_json::json!({ "length": length, "nodes": nodes });
        let trace = serde_json::json!({
            "passes": self.passes.iter().map(pass).collect::<Vec<_>>(),
            "visits": self.visits,
            "boards": boards.iter().map(Board::to_string).collect::<Vec<_>>(),
            "truncated": self.truncated || moves.len() > MOST_STEPS,
        });
        answer.with("trace", trace)
    }
}
