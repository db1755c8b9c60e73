//! The rounds of IDA*, with larger tables as the work grows.

use std::ops::{ControlFlow, RangeInclusive};
use std::sync::{Arc, OnceLock};

use unriddle_engines::deepen::{Deepening, Step, Subtree, Tree, Want, beam};
use unriddle_engines::tables::{Loaded, Need};
use unriddle_runtime::{Halt, Limit, Table};

use super::horizon::Horizon;
use super::kernel::{Kernel, Node, Set};
use super::lanes::{LaneKernel, Panel};
use super::sample::choose_views;
use super::slopes::Memory;
use super::{Frame, Library, Patterns, automaton};
use crate::slide::Board;

/// About how many times more work a round takes than the one before.
const GROWTH: f64 = 6.0;
/// After so many nodes, a round repays a sample and the memory for slopes.
const LEAST_NODES_BEFORE_LANES: u64 = 400_000;
/// A sample has a node at each depth for so many nodes of the last round.
const NODES_PER_SAMPLE_WIDTH: u64 = 50_000;
const SAMPLE_WIDTHS: (u64, u64) = (32, 2048);
/// A beam has a node at each depth for so many nodes of the last round. It then takes about a tenth
/// of the time of the next.
const NODES_PER_BEAM_WIDTH: u64 = 600;
/// A beam meets few placements twice, so it has no use for slopes, and its nodes cost more.
const BEAM_NODE_IN_LANE_NODES: u64 = 5;
/// A search that repays no wider beam is soon over, and a wider one takes too much memory.
const BEAM_WIDTHS: RangeInclusive<u64> = 2_000..=500_000;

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
    lenient_from: Option<u16>,
    memory: Option<Memory>,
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
        Self {
            deepening,
            best: None,
            library,
            need,
            frame,
            cells,
            tiles,
            lenient_from: None,
            memory: None,
        }
    }

    /// Raises the lower bound until `best` meets it.
    pub fn solve(&mut self) -> Result<(), Halt> {
        loop {
            let patterns = self.tables()?;
            self.round(&patterns, &patterns.automaton, &mut Want::First)?;
            if self.best_length() <= self.deepening.lower_bound {
                patterns.record_end_of_job();
                return Ok(());
            }
        }
    }

    /// Counts the shortest solutions, once solved, or gives `each` the cells that the blank visits.
    pub fn all(&mut self, each: Option<Each<'_>>) -> Result<u64, Halt> {
        (self.need.next, self.lenient_from) = (2.0 * self.need.next, None);
        let (patterns, cells) = (self.tables()?, self.cells.clone());
        // Twin sequences are different solutions, so only undoing a move may be refused.
        let automaton = &automaton::build(self.frame.shape, 2, self.deepening.control)?;
        let Some(each) = each else { return self.round(&patterns, automaton, &mut Want::Count) };
        let send =
            &mut |paths: &[Vec<Step>]| paths.iter().try_for_each(|it| each(on_board(&cells, it)));
        self.round(&patterns, automaton, &mut Want::All(send))
    }

    fn best_length(&self) -> u64 {
        self.best.as_ref().map_or(u64::MAX, |best| best.len() as u64)
    }

    fn offer(&mut self, path: Option<&Vec<Step>>) {
        if let Some(path) = path.filter(|path| (path.len() as u64) < self.best_length()) {
            self.best = Some(on_board(&self.cells, path));
        }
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
        let groups = patterns.views.iter().map(|view| view.len()).max();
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
        let (automaton, control) = (automaton.as_slice(), self.deepening.control);
        let length = self.deepening.length(root.bound().into())?;
        if matches!(want, Want::First) {
            self.guess(root, patterns)?;
            if self.best_length() <= length {
                return Ok(1);
            }
        }
        let may_be_longer =
            length + 2 <= self.deepening.max_length.min(self.best_length().saturating_sub(1));
        let longer = &OnceLock::new();
        let horizon =
            Horizon::new(length as u16, self.lenient_from.filter(|_| may_be_longer), longer);
        let last_nodes = self.deepening.last_nodes();
        let is_long = !patterns.catalogue.is_empty()
            && self.deepening.stats.nodes >= LEAST_NODES_BEFORE_LANES;
        let memory = is_long.then(|| self.memory.take().or_else(|| Memory::new(control)));
        let solutions = if let Some(mut memory) = memory.flatten() {
            memory.grow_for(GROWTH as u64 * last_nodes, control);
            let width =
                (last_nodes / NODES_PER_SAMPLE_WIDTH).clamp(SAMPLE_WIDTHS.0, SAMPLE_WIDTHS.1);
            let views =
                choose_views(patterns, (&self.tiles, length as u16), width as usize, control)?;
            let panel = Panel::new(patterns, views, &self.tiles, &mut memory);
            let kernel = || LaneKernel::new(&panel, automaton, horizon.clone());
            let solutions = self.search(panel.root, kernel, |kernel| kernel.horizon, want);
            let stats = &mut self.deepening.stats;
            stats.memory_bytes = stats.memory_bytes.max(memory.bytes());
            self.memory = Some(memory);
            solutions
        } else {
            let kernel = || Kernel::new(patterns, automaton, horizon.clone());
            self.search(root, kernel, |kernel| kernel.horizon, want)
        };
        self.offer(longer.get());
        solutions
    }

    fn search<'h, T: Tree<Node: Send + Sync> + Send>(
        &mut self,
        root: T::Node,
        kernel: impl Fn() -> T + Sync,
        horizon: fn(T) -> Horizon<'h>,
        want: &mut Want<'_>,
    ) -> Result<u64, Halt> {
        let round = self.deepening.round(vec![Subtree::whole(root)], kernel, want)?;
        self.offer(round.first.as_ref());
        let horizons = Vec::from_iter(round.trees.into_iter().map(horizon));
        self.lenient_from = Horizon::next_lenient_from(&horizons);
        Ok(round.solutions)
    }

    /// Before a long round, looks for a solution to give if the search is stopped.
    fn guess<S: Set, const CELLS: usize, const GROUPS: usize, const VIEWS: usize>(
        &mut self,
        root: Node<S, CELLS, GROUPS, VIEWS>,
        patterns: &Patterns,
    ) -> Result<(), Halt> {
        let Deepening { control, max_length, lower_bound, .. } = self.deepening;
        let slowness = if self.memory.is_some() { BEAM_NODE_IN_LANE_NODES } else { 1 };
        let width = self.deepening.last_nodes() / (NODES_PER_BEAM_WIDTH * slowness);
        let length = (2 * lower_bound).min(max_length).min(self.best_length().saturating_sub(2));
        if !BEAM_WIDTHS.contains(&width) || length <= lower_bound {
            return Ok(());
        }
        // The kernel takes lengths of the right parity.
        let length = (length - (length - lower_bound) % 2) as u16;
        let longer = OnceLock::new();
        let horizon = Horizon::new(length, None, &longer);
        let kernel = Kernel::new(patterns, patterns.automaton.as_slice(), horizon);
        let stats = &mut self.deepening.stats;
        match beam((kernel, root), (width as usize, Node::promise), control, stats) {
            Err(Halt::Limit(Limit::Memory)) => {}
            path => self.offer(path?.as_ref()),
        }
        Ok(())
    }
}

fn on_board(frame_cells: &[u8], path: &[Step]) -> Vec<u32> {
    let cell =
        |&step: &Step| frame_cells.iter().position(|&it| Step::from(it) == step).unwrap_or(0);
    path.iter().map(|step| cell(step) as u32).collect()
}
