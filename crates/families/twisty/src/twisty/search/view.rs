//! Choosing what a table sees of the puzzle: as much as fits in two coordinates.

use std::sync::Arc;

use itertools::Itertools;
use unriddle_runtime::{Control, Limit};

use super::coordinate::Coordinate;
use crate::twisty::Puzzle;
use crate::twisty::generators::Steps;
use crate::twisty::marks::{Focus, Orbit};
use crate::twisty::shapes::Shapes;
use crate::twisty::target::Target;

/// An orbit's twists are followed apart from its pieces if they have no more patterns than this.
const MOST_TWIST_PATTERNS: u64 = 1 << 16;
const MOST_ROWS: u64 = 1 << 22;

/// In a table of distances, the two bits of each of 64 columns.
pub type Pair = [u64; 2];

pub fn pairs_in_row(columns: usize) -> usize {
    columns.div_ceil(64)
}

pub fn row_bytes(columns: usize) -> u64 {
    (pairs_in_row(columns) * size_of::<Pair>()) as u64
}

/// A matrix of states, on which each step permutes the rows and the columns.
#[derive(Debug)]
pub struct View {
    pub rows: Coordinate,
    pub columns: Coordinate,
    pub steps: usize,
    /// For each target, the rows and the columns that meet it.
    pub goals: Vec<[Vec<u32>; 2]>,
    /// Where the pieces that it follows lie when solved.
    pub slots: Vec<usize>,
}

impl View {
    pub fn move_bytes(&self) -> u64 {
        (self.rows.size + self.columns.size) as u64 * Coordinate::value_bytes(self.steps)
    }

    /// With a table of distances.
    pub fn bytes(&self) -> u64 {
        self.move_bytes() + self.rows.size as u64 * row_bytes(self.columns.size)
    }
}

/// The least that a coordinate can follow. Together, the parts decide the state.
#[derive(Clone)]
struct Part {
    focus: Focus,
    orbit: usize,
    is_seen: bool,
}

/// How large a view may be.
#[derive(Clone, Copy)]
pub struct Room {
    pub bytes: u64,
    pub columns: u64,
}

/// Makes views in turn, each starting with pieces that the earlier ones do not see.
#[derive(Clone)]
pub struct Planner {
    pub puzzle: Arc<Puzzle>,
    pub steps: Arc<Steps>,
    pub targets: Arc<[Target]>,
    pub shapes: Option<Arc<Shapes>>,
    parts: Vec<Part>,
}

impl Planner {
    pub fn new(
        puzzle: Arc<Puzzle>,
        orbits: &[Orbit],
        steps: Arc<Steps>,
        targets: Arc<[Target]>,
        shapes: Option<Arc<Shapes>>,
    ) -> Self {
        let mut parts = Vec::new();
        for (orbit, Orbit { slots, kinds }) in orbits.iter().enumerate() {
            let (part, twists) = (|focus| Part { focus, orbit, is_seen: false }, kinds[0].twists);
            let apart = twists > 1
                && kinds.iter().all(|kind| kind.twists == twists)
                && u64::from(twists).saturating_pow(slots.len() as u32) <= MOST_TWIST_PATTERNS;
            if apart {
                parts.push(part(Focus { slots: slots.clone(), kind: None, twists }));
            }
            let twists = |kind: &Focus| if apart { 1 } else { kind.twists };
            // The commonest pieces fill the slots that the others leave.
            let commonest =
                kinds.iter().max_set_by_key(|it| it.marks(&puzzle, &puzzle.solved).len());
            let implied = commonest.into_iter().exactly_one().ok().filter(|it| twists(it) == 1);
            let kinds = kinds.iter().filter(|it| implied.is_none_or(|rest| rest.kind != it.kind));
            parts.extend(kinds.map(|it| part(Focus { twists: twists(it), ..it.clone() })));
        }
        Self { puzzle, steps, targets, shapes, parts }
    }

    /// It sees no piece, but the shape if the puzzle is bandaged.
    fn first_rows(&self, control: &Control) -> Result<Coordinate, Limit> {
        match &self.shapes {
            Some(shapes) => Coordinate::of_shapes(shapes, control),
            None => Coordinate::constant(self.steps.list.len(), control),
        }
    }

    pub fn least_view(&self, control: &Control) -> Result<View, Limit> {
        let columns = Coordinate::constant(self.steps.list.len(), control)?;
        Ok(self.view(self.first_rows(control)?, columns, &[]))
    }

    fn view(&self, rows: Coordinate, columns: Coordinate, parts: &[usize]) -> View {
        let puzzle = &*self.puzzle;
        let goals = self
            .targets
            .iter()
            .map(|target| [&rows, &columns].map(|it| it.meeting(puzzle, target)));
        let slots = parts.iter().map(|&at| &self.parts[at].focus).flat_map(|focus| {
            focus.slots.iter().copied().filter(|&slot| Some(puzzle.solved[slot].kind) == focus.kind)
        });
        let (goals, slots) = (goals.unique().collect(), slots.collect());
        View { rows, columns, steps: self.steps.list.len(), goals, slots }
    }

    /// A view that sees every piece, if one fits.
    pub fn whole_view(&self, room: Room, control: &Control) -> Result<Option<View>, Limit> {
        let mut planner = self.clone();
        Ok(planner.next(room, control)?.filter(|_| planner.sees_all()))
    }

    pub fn sees_all(&self) -> bool {
        self.parts.iter().all(|part| part.is_seen)
    }

    /// The parts in the order to try them, in runs whose members compete for the same slots. The
    /// orbit with the most unseen parts comes first, and in it the twists and the unseen pieces.
    fn runs(&self) -> Vec<Vec<usize>> {
        let indices: Vec<usize> = (0..self.parts.len()).collect();
        let mut orbits: Vec<_> =
            indices.chunk_by(|&a, &b| self.parts[a].orbit == self.parts[b].orbit).collect();
        orbits.sort_by_cached_key(|orbit| {
            let seen = orbit.iter().filter(|&&at| self.parts[at].is_seen).count();
            1000 * seen / orbit.len()
        });
        let runs = orbits.into_iter().flat_map(|orbit| {
            let (twists, mut pieces): (Vec<usize>, Vec<usize>) =
                orbit.iter().partition(|&&at| self.parts[at].focus.kind.is_none());
            pieces.sort_by_key(|&at| self.parts[at].is_seen);
            [twists, pieces]
        });
        runs.filter(|run| !run.is_empty()).collect()
    }

    /// Joins the parts of a run to `base` while they fit. Returns the result, if it has grown, and
    /// how many parts it holds.
    fn extend(
        &self,
        base: &Coordinate,
        run: &[usize],
        most: u64,
        control: &Control,
    ) -> Result<(Option<Coordinate>, usize), Limit> {
        let (mut grown, most) = (None, most.try_into().unwrap_or(usize::MAX));
        for (taken, &at) in run.iter().enumerate() {
            let (focus, known) = (&self.parts[at].focus, grown.as_ref().unwrap_or(base));
            let part = Coordinate::of_marks(&self.puzzle, &self.steps.list, focus, most, control)?;
            let joined = match part {
                Some(part) if part.size == 1 => continue,
                Some(part) if known.size > 1 || self.shapes.is_some() => {
                    known.join(&part, most, control)?
                }
                alone => alone,
            };
            match joined {
                Some(joined) if joined.size > known.size => grown = Some(joined),
                Some(_) => {}
                None => return Ok((grown, taken)),
            }
        }
        Ok((grown, run.len()))
    }

    /// `None` if nothing new fits.
    pub fn next(&mut self, room: Room, control: &Control) -> Result<Option<View>, Limit> {
        let (steps, mut taken) = (self.steps.list.len(), Vec::<usize>::new());
        let value_bytes = Coordinate::value_bytes(steps);
        let mut runs = self.runs().into_iter();
        let mut columns = Coordinate::constant(steps, control)?;
        let mut rest = None;
        // A run that is split between the two coordinates wastes entries on pieces that collide.
        // A step that is blocked permutes nothing, so a bandaged puzzle has just one column.
        for run in runs.by_ref().take(if self.shapes.is_some() { 0 } else { usize::MAX }) {
            let most = room.columns.min(room.bytes / 2 / value_bytes);
            let (grown, count) = self.extend(&columns, &run, most, control)?;
            let count = if count == run.len() || columns.size == 1 { count } else { 0 };
            columns = grown.filter(|_| count > 0).unwrap_or(columns);
            taken.extend(&run[..count]);
            if count < run.len() {
                rest = Some(run[count..].to_vec());
                break;
            }
        }
        let left = room.bytes.saturating_sub(columns.size as u64 * value_bytes);
        let most = MOST_ROWS.min(left / (value_bytes + row_bytes(columns.size)));
        if most == 0 {
            return Ok(None);
        }
        let mut rows = self.first_rows(control)?;
        for run in rest.into_iter().chain(runs) {
            let (grown, count) = self.extend(&rows, &run, most, control)?;
            rows = grown.unwrap_or(rows);
            taken.extend(&run[..count]);
            if count < run.len() && 2 * rows.size as u64 > most {
                break;
            }
        }
        let is_new = taken.iter().any(|&at| !self.parts[at].is_seen);
        taken.iter().for_each(|&at| self.parts[at].is_seen = true);
        Ok(is_new.then(|| self.view(rows, columns, &taken)))
    }
}
