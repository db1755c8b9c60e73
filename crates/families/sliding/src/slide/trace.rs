//! The steps of a search, kept for its trace and its tree.

use schemars::JsonSchema;
use serde::Serialize;
use unriddle_draw::tree;
use unriddle_engines::search::Visit;
use unriddle_request::Part;
use unriddle_request::parts::Drawing;
use unriddle_runtime::text::{counted, grouped, lines};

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
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "SlideVisit")]
pub struct Step {
    #[serde(serialize_with = "unriddle_request::as_text")]
    #[schemars(with = "String")]
    board: Board,
    /// Counted from 1.
    parent: Option<usize>,
    depth: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    bound: Option<u64>,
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

    /// The steps as a part, and the tree if one is wanted and there is one.
    pub fn shown(self, start: &Board, moves: &[u32]) -> (Traced, Option<Drawing>) {
        let along: Vec<Board> = boards_along(start, moves).take(MOST_STEPS).collect();
        let tree = (self.wants_tree && !self.visits.is_empty()).then(|| {
            let (visits, solution) =
                (self.visits.clone(), [std::slice::from_ref(start), &along[..]].concat());
            Drawing::by(move |control| {
                if self.truncated {
                    control.notice(&format!("the tree shows the first {MOST_VISITS} nodes"));
                }
                Ok(tree(&visits, &solution))
            })
        });
        let trace = Steps {
            passes: self.passes.iter().map(|&(length, nodes)| Pass { length, nodes }).collect(),
            visits: self.visits,
            boards: along.iter().map(Board::to_string).collect(),
            truncated: self.truncated || moves.len() > MOST_STEPS,
        };
        let are_cut = [self.truncated, moves.len() > MOST_STEPS];
        let moves = along.into_iter().zip(moves.iter().copied()).collect();
        (Traced { trace, moves, are_cut }, tree)
    }
}

/// The search tree, with the boards of the solution marked.
fn tree(visits: &[Step], solution: &[Board]) -> String {
    let mut nodes: Vec<tree::Node> = Vec::new();
    for step in visits {
        let (parent, label) = (step.parent.map(|number| number - 1), grid_text(&step.board));
        let follows = parent.is_none_or(|parent| nodes[parent].highlighted);
        let highlighted = follows && solution.contains(&step.board);
        nodes.push(tree::Node { parent, label, note: step.note(), highlighted });
    }
    tree::draw(&nodes)
}

/// One pass of a search that deepens.
#[derive(Serialize, JsonSchema)]
struct Pass {
    length: u64,
    nodes: u64,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "SlideTrace")]
struct Steps {
    passes: Vec<Pass>,
    visits: Vec<Step>,
    /// The board after each move.
    boards: Vec<String>,
    truncated: bool,
}

#[derive(Serialize, JsonSchema)]
pub struct Traced {
    trace: Steps,
    /// Each board, with the tile that was pushed to make it.
    #[serde(skip)]
    moves: Vec<(Board, u32)>,
    /// Whether there were more visits, and more moves.
    #[serde(skip)]
    are_cut: [bool; 2],
}

impl Part for Traced {
    fn words(&self) -> String {
        let passes = self.trace.passes.iter().map(|Pass { length, nodes }| {
            format!("pass within {}: {} nodes", counted(length, "move"), grouped(nodes))
        });
        let visits = self.trace.visits.iter().zip(1..).map(|(step, number)| {
            let origin = step.parent.map_or(String::new(), |parent| format!(", from {parent}"));
            format!("visit {number}: {} ({}{origin})", step.board, step.note())
        });
        let moves = self.moves.iter().zip(1..).map(|((board, tile), number)| {
            format!("\nmove {number}: tile {tile}\n{}", grid_text(board))
        });
        let cut = |at: usize, most, what| {
            self.are_cut[at].then(|| format!("(only the first {most} {what} are shown)"))
        };
        let search = passes.chain(visits).chain(cut(0, MOST_VISITS, "visits"));
        lines(search.chain(moves).chain(cut(1, MOST_STEPS, "moves")))
    }
}
