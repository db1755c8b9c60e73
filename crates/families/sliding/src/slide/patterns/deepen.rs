//! Iterative deepening: passes of growing length, with larger tables as the work grows.
//!
//! The last pass of plain IDA* costs more than all the others. But near the goal the bound is
//! nearly exact and the tree is thin, so each pass allows two extra moves there, at little cost.
//! That usually finds a solution of the next length, which the end of the pass proves shortest.

use std::ops::ControlFlow;
use std::sync::Arc;
use unriddle_runtime::platform::Instant;

use unriddle_engines::tables::{Loaded, Need};
use unriddle_runtime::{Control, Error, Halt, Limit, Stats, Table};

use super::kernel::Horizon;
use super::pass::{Findings, Pass};
use super::{Frame, Library, Patterns, automaton};
use crate::slide::Board;

/// About how many times more nodes a pass takes than the one before.
const GROWTH: u64 = 6;
/// A pass is lenient at the depths where the last had its deepest one in this many nodes.
const LENIENT_SHARE: u64 = 40;

/// The search for one solvable board.
pub struct Deepening<'a> {
    library: &'a Library,
    need: Need,
    expected_nodes: u64,
    control: &'a Control,
    frame: Frame,
    /// The frame's cell for each of the board's.
    cells: Vec<u8>,
    tiles: Vec<u8>,
    patterns: Option<Arc<Loaded<Patterns>>>,
    /// No solution is shorter.
    pub lower_bound: u64,
    /// The board's cells that the blank visits in the shortest solution found.
    pub best: Option<Vec<u32>>,
    /// The length and the nodes of each pass.
    pub passes: Vec<(u64, u64)>,
    pub stats: Stats,
}

impl<'a> Deepening<'a> {
    /// Gives `None` if no tables fit.
    pub fn new(
        board: &Board,
        goal: &Board,
        library: &'a Library,
        need: Need,
        control: &'a Control,
    ) -> Result<Option<Self>, Limit> {
        let (frame, cells) = Frame::of(goal);
        let tiles =
            Frame::carry(board.destinations(goal).iter().map(|&home| home as usize), &cells);
        let patterns = match library.tables(frame, need, control) {
            Err(Limit::Memory) => return Ok(None),
            patterns => patterns?,
        };
        Ok(Some(Self {
            lower_bound: patterns.bound(&tiles),
            patterns: Some(patterns),
            best: None,
            passes: Vec::new(),
            stats: Stats::default(),
            library,
            need,
            expected_nodes: 0,
            control,
            frame,
            cells,
            tiles,
        }))
    }

    /// Raises `lower_bound` until `best` meets it.
    pub fn solve(&mut self, max_length: u64) -> Result<(), Halt> {
        let mut lenient_from = u16::MAX;
        while self.best.as_ref().is_none_or(|best| best.len() as u64 > self.lower_bound) {
            let patterns = self.review_tables()?;
            if self.lower_bound > max_length {
                return Err(Limit::Length.into());
            }
            let mut horizon = Horizon::strict(self.lower_bound as u16);
            if self.lower_bound + 2 <= max_length {
                horizon.lenient_from = lenient_from;
            }
            let (findings, ended) = self.run(&patterns, &patterns.automaton, horizon, false);
            if let Some((length, directions)) = &findings.shortest {
                self.best = Some(self.complete(&patterns, *length, directions.clone())?);
            }
            if self.best.as_ref().is_none_or(|best| best.len() as u64 > self.lower_bound) {
                ended?;
                // Every solution has the parity of the first bound.
                self.lower_bound += 2;
            }
            lenient_from = deepest_share(&findings.by_depth);
        }
        self.patterns.iter().for_each(|patterns| patterns.record_end_of_job());
        Ok(())
    }

    /// The number of shortest solutions, once solved.
    pub fn count(&mut self) -> Result<u64, Limit> {
        let (patterns, no_undoing) = self.prepare_for_all()?;
        let horizon = Horizon::strict(self.lower_bound as u16);
        let (findings, ended) = self.run(&patterns, &no_undoing, horizon, true);
        ended.map(|()| findings.solutions)
    }

    /// Each shortest solution as the cells that the blank visits, once solved.
    pub fn list(&mut self, each: &mut dyn FnMut(&[u32]) -> ControlFlow<()>) -> Result<(), Limit> {
        let (patterns, no_undoing) = self.prepare_for_all()?;
        let pass = self.pass(&patterns, &no_undoing, Horizon::strict(self.lower_bound as u16));
        pass.list(&mut |cells| each(&self.on_board(cells)))
    }

    /// Twin sequences are different solutions, so only undoing a move may be refused.
    fn prepare_for_all(&mut self) -> Result<(Arc<Loaded<Patterns>>, Table), Limit> {
        self.need.next *= 2.0;
        self.expected_nodes *= 2;
        Ok((self.review_tables()?, automaton::build(self.frame.shape, 2, self.control)?))
    }

    fn review_tables(&mut self) -> Result<Arc<Loaded<Patterns>>, Limit> {
        // Let go of first, so that larger tables can have their memory.
        let old_level = self.patterns.take().map(|patterns| patterns.level);
        let patterns = self.library.tables(self.frame, self.need, self.control)?;
        if old_level != Some(patterns.level) {
            self.lower_bound = self.lower_bound.max(patterns.bound(&self.tiles));
        }
        self.stats.table_bytes = patterns.bytes;
        Ok(Arc::clone(self.patterns.insert(patterns)))
    }

    fn pass<'b>(
        &'b self,
        patterns: &'b Patterns,
        automaton: &'b Table,
        horizon: Horizon,
    ) -> Pass<'b> {
        Pass {
            patterns,
            automaton: automaton.as_slice(),
            tiles: &self.tiles,
            horizon,
            exhaustive: false,
            expected_nodes: self.expected_nodes,
            control: self.control,
        }
    }

    fn run(
        &mut self,
        patterns: &Loaded<Patterns>,
        automaton: &Table,
        horizon: Horizon,
        exhaustive: bool,
    ) -> (Findings, Result<(), Limit>) {
        let start = Instant::now();
        let (findings, ended) =
            Pass { exhaustive, ..self.pass(patterns, automaton, horizon) }.run();
        self.stats.seconds += start.elapsed().as_secs_f64();
        self.stats.nodes += findings.nodes;
        self.passes.push((horizon.length.into(), findings.nodes));
        self.need.next = patterns.record(findings.nodes) * GROWTH as f64;
        self.expected_nodes = findings.nodes * GROWTH;
        (findings, ended)
    }

    /// A whole solution from its first directions. The rest is found again, which is quick because
    /// it is short and its length is known.
    fn complete(
        &mut self,
        patterns: &Patterns,
        mut length: u16,
        mut directions: Vec<usize>,
    ) -> Result<Vec<u32>, Halt> {
        let lost = || Error::Failed("a solution was found but could not be found again".into());
        let (mut tiles, mut cells) = (self.tiles.clone(), Vec::new());
        let mut blank = tiles
            .iter()
            .position(|&tile| usize::from(tile) == self.frame.blank)
            .ok_or_else(lost)?;
        loop {
            for &direction in &directions {
                let cell = Frame::step(self.frame.shape, blank, direction).ok_or_else(lost)?;
                tiles.swap(std::mem::replace(&mut blank, cell), cell);
                cells.push(cell as u8);
            }
            let rest = length - directions.len() as u16;
            if rest == 0 {
                return Ok(self.on_board(&cells));
            }
            let whole = self.pass(patterns, &patterns.automaton, Horizon::strict(rest));
            let (findings, ended) = Pass { tiles: &tiles, expected_nodes: 0, ..whole }.run();
            self.stats.nodes += findings.nodes;
            ended?;
            (length, directions) = findings.shortest.ok_or_else(lost)?;
        }
    }

    fn on_board(&self, frame_cells: &[u8]) -> Vec<u32> {
        let board_cell =
            |cell| self.cells.iter().position(|other| other == cell).unwrap_or(0) as u32;
        frame_cells.iter().map(board_cell).collect()
    }
}

/// The depth at which the next pass turns lenient.
fn deepest_share(by_depth: &[u64]) -> u16 {
    let (allowed, mut deeper) = (by_depth.iter().sum::<u64>() / LENIENT_SHARE, 0);
    let last_strict = by_depth.iter().rposition(|nodes| {
        deeper += nodes;
        deeper > allowed
    });
    // The next pass reaches about one move deeper.
    last_strict.map_or(u16::MAX, |depth| depth as u16 + 3)
}
