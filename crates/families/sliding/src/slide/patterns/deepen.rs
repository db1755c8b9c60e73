//! The rounds of IDA*, with larger tables as the work grows.
//!
//! The last round of plain IDA* costs more than all the others. But near the goal the bound is
//! nearly exact and the tree is thin, so each round allows two extra moves there, at little cost.
//! That usually finds a solution of the next length, which the end of the round proves shortest.

use std::ops::ControlFlow;
use std::sync::{Arc, OnceLock};

use unriddle_engines::deepen::{Deepening, Step, Subtree, Want};
use unriddle_engines::tables::{Loaded, Need};
use unriddle_runtime::{Halt, Limit, Table};

use super::kernel::{Horizon, Kernel, Node, Set};
use super::{Frame, Library, Patterns, automaton};
use crate::slide::Board;

/// About how many times more work a round takes than the one before.
const GROWTH: f64 = 6.0;
/// A round is lenient at the depths where the last had its deepest one in this many nodes.
const LENIENT_SHARE: u64 = 40;

/// Takes a solution, and says whether to go on.
pub type Each<'a> = &'a mut dyn FnMut(Vec<u32>) -> ControlFlow<()>;

/// The search for one solvable board.
pub struct PatternSearch<'a> {
    pub deepening: Deepening<'a>,
    /// The board's cells that the blank visits in the shortest solution found.
    pub best: Option<Vec<u32>>,
    library: &'a Library,
    need: Need,
    frame: Frame,
    /// The frame's cell for each of the board's.
    cells: Vec<u8>,
    tiles: Vec<u8>,
    lenient_from: u16,
}

impl<'a> PatternSearch<'a> {
    pub fn new(
        board: &Board,
        goal: &Board,
        library: &'a Library,
        need: Need,
        deepening: Deepening<'a>,
    ) -> Self {
        let (frame, cells) = Frame::of(goal);
        let tiles =
            Frame::carry(board.destinations(goal).iter().map(|&home| home as usize), &cells);
        Self { deepening, best: None, library, need, frame, cells, tiles, lenient_from: u16::MAX }
    }

    /// Raises the lower bound until `best` meets it.
    pub fn solve(&mut self) -> Result<(), Halt> {
        loop {
            let patterns = self.tables()?;
            self.round(&patterns, &patterns.automaton, &mut Want::First)?;
            if self.best.is_some() {
                patterns.record_end_of_job();
                return Ok(());
            }
        }
    }

    /// Counts the shortest solutions, once solved, or gives `each` the cells that the blank visits.
    pub fn all(&mut self, each: Option<Each<'_>>) -> Result<u64, Halt> {
        (self.need.next, self.lenient_from) = (2.0 * self.need.next, u16::MAX);
        let (patterns, cells) = (self.tables()?, self.cells.clone());
        // Twin sequences are different solutions, so only undoing a move may be refused.
        let automaton = &automaton::build(self.frame.shape, 2, self.deepening.control)?;
        let Some(each) = each else { return self.round(&patterns, automaton, &mut Want::Count) };
        let send =
            &mut |paths: &[Vec<Step>]| paths.iter().try_for_each(|it| each(on_board(&cells, it)));
        self.round(&patterns, automaton, &mut Want::All(send))
    }

    fn tables(&mut self) -> Result<Arc<Loaded<Patterns>>, Limit> {
        let patterns = self.library.tables(self.frame, self.need, self.deepening.control)?;
        self.deepening.stats.table_bytes = patterns.bytes;
        Ok(patterns)
    }

    /// Takes the smallest node that holds the board and its groups. Returns the solutions' number.
    fn round(
        &mut self,
        patterns: &Loaded<Patterns>,
        automaton: &Table,
        want: &mut Want<'_>,
    ) -> Result<u64, Halt> {
        let groups = patterns.views.iter().map(|view| view.tables.len()).max();
        let round = match (self.tiles.len(), groups.unwrap_or(0), patterns.views.len()) {
            (..=16, ..=2, 2) => Self::sized_round::<u32, 16, 2, 2>,
            (..=16, ..=2, _) => Self::sized_round::<u32, 16, 2, 4>,
            (..=16, _, 2) => Self::sized_round::<u32, 16, 4, 2>,
            (..=32, ..=4, 2) => Self::sized_round::<u32, 32, 4, 2>,
            (..=32, ..=4, _) => Self::sized_round::<u32, 32, 4, 4>,
            (..=32, _, _) => Self::sized_round::<u32, 32, 8, 2>,
            (_, ..=8, _) => Self::sized_round::<u64, 64, 8, 2>,
            _ => Self::sized_round::<u64, 64, 21, 2>,
        };
        let before = self.deepening.stats.nodes;
        let solutions = round(self, patterns, automaton, want);
        self.need.next = GROWTH * patterns.record(self.deepening.stats.nodes - before);
        solutions
    }

    fn sized_round<S: Set, const CELLS: usize, const GROUPS: usize, const VIEWS: usize>(
        &mut self,
        patterns: &Patterns,
        automaton: &Table,
        want: &mut Want<'_>,
    ) -> Result<u64, Halt> {
        let root = Node::<S, CELLS, GROUPS, VIEWS>::root(patterns, &self.tiles);
        let length = self.deepening.length(root.bound().into())?;
        let may_be_longer = length + 2 <= self.deepening.max_length;
        let lenient_from = if may_be_longer { self.lenient_from } else { u16::MAX };
        let horizon = Horizon { length: length as u16, lenient_from, longer: &OnceLock::new() };
        let kernel = || Kernel::new(patterns, automaton.as_slice(), horizon);
        let round = self.deepening.round(vec![Subtree::whole(root)], kernel, want);
        let first = round.as_ref().ok().and_then(|round| round.first.as_ref());
        if let Some(path) = first.or(horizon.longer.get()) {
            self.best = Some(on_board(&self.cells, path));
        }
        let round = round?;
        let nodes_at = |depth: usize| round.trees.iter().map(|tree| tree.by_depth[depth]).sum();
        self.lenient_from = deepest_share(&Vec::from_iter((0..=length as usize).map(nodes_at)));
        Ok(round.solutions)
    }
}

fn on_board(frame_cells: &[u8], path: &[Step]) -> Vec<u32> {
    let cell =
        |&step: &Step| frame_cells.iter().position(|&it| Step::from(it) == step).unwrap_or(0);
    path.iter().map(|step| cell(step) as u32).collect()
}

/// The depth at which the next round turns lenient.
fn deepest_share(by_depth: &[u64]) -> u16 {
    let (allowed, mut deeper) = (by_depth.iter().sum::<u64>() / LENIENT_SHARE, 0);
    let last_strict = by_depth.iter().rposition(|nodes| {
        deeper += nodes;
        deeper > allowed
    });
    // The next round reaches about one move deeper.
    last_strict.map_or(u16::MAX, |depth| depth as u16 + 3)
}
