//! A puzzle with its allowed moves, and all that is derived from them as it is needed.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, OnceLock};

use num_bigint::BigUint;
use unriddle_engines::tables::Library;
use unriddle_math::group::Group;
use unriddle_runtime::text::{counted, grouped, quoted};
use unriddle_runtime::{Control, Fault, Halt, Intake, Limit, TableCache};

use super::generators::{self, Generator, Steps};
use super::input::turns::{self, Start, Turn};
use super::marks::{Orbit, slot_orbits};
use super::puzzle::State;
use super::reach::{self, Reach};
use super::search::tables::Tier;
use super::search::view::Planner;
use super::spec::MOVES;
use super::{Metric, Puzzle, Settings, lookalikes};

#[derive(Debug)]
pub struct Session {
    pub puzzle: Arc<Puzzle>,
    pub names: Option<String>,
    pub metric: Metric,
    pub generators: Vec<Generator>,
    pub orbits: Vec<Orbit>,
    cache: Arc<TableCache>,
    /// By the budget that was asked for.
    library: OnceLock<Library<Option<u64>, Tier>>,
    steps: OnceLock<Arc<Steps>>,
    group: OnceLock<Group>,
    quick_reach: OnceLock<Reach>,
}

fn kept<T, E>(cell: &OnceLock<T>, make: impl FnOnce() -> Result<T, E>) -> Result<&T, E> {
    cell.get().map_or_else(|| make().map(|made| cell.get_or_init(|| made)), Ok)
}

impl Session {
    pub fn new(
        puzzle: Arc<Puzzle>,
        settings: &Settings,
        cache: Arc<TableCache>,
        intake: &mut Intake,
    ) -> Result<Self, Halt> {
        let generators = generators::chosen(&puzzle, settings.moves.as_deref(), intake);
        let generators = generators.map_err(|halt| halt.placed(|it| it.in_option(MOVES.name)))?;
        Ok(Self {
            orbits: slot_orbits(&puzzle, &generators),
            names: settings.moves.clone(),
            metric: settings.metric,
            puzzle,
            generators,
            cache,
            library: OnceLock::new(),
            steps: OnceLock::new(),
            group: OnceLock::new(),
            quick_reach: OnceLock::new(),
        })
    }

    pub fn steps(&self, control: &Control) -> Result<&Arc<Steps>, Halt> {
        kept(&self.steps, || Steps::new(&self.generators, self.metric, control).map(Arc::new))
    }

    pub fn planner(&self, control: &Control) -> Result<Planner, Halt> {
        Ok(Planner::new(self.puzzle.clone(), &self.orbits, self.steps(control)?.clone()))
    }

    pub fn library(&self, control: &Control) -> Result<&Library<Option<u64>, Tier>, Halt> {
        kept(&self.library, || {
            let planner = Arc::new(self.planner(control)?);
            Ok(Library::new(self.cache.clone(), move |asked| Tier::all(&planner, asked)))
        })
    }

    pub fn group(&self, control: &Control) -> Result<&Group, Limit> {
        kept(&self.group, || {
            let generators: Vec<_> = self.generators.iter().map(|it| it.stickers.clone()).collect();
            Group::new(self.puzzle.stickers.len(), &generators, control)
        })
    }

    /// The number of states that can be reached.
    pub fn order(&self, control: &Control) -> Result<BigUint, Halt> {
        let group = self.group(control)?;
        if self.puzzle.is_distinct() {
            return Ok(group.order());
        }
        if let Some(states) = lookalikes::states(&self.puzzle, &self.orbits, group, control)? {
            return Ok(states);
        }
        let states = Reach::new(&self.puzzle, &self.orbits, group, false, control)?.states();
        Ok(states.ok_or_else(|| {
            Fault::too_large(format!(
                "the states are too hard to count: some identical pieces have over {} placements, \
                 and the moves cannot exchange them freely; number more of the pieces apart",
                grouped(reach::MOST_PLACEMENTS)
            ))
        })?)
    }

    /// Every state stands for equally many elements of the group.
    pub fn random(&self, rng: &mut impl rand::RngExt, control: &Control) -> Result<State, Halt> {
        Ok(self.puzzle.moved(&self.puzzle.solved, &self.group(control)?.random(rng)))
    }

    /// Why the start cannot be solved, where that can be told without a search.
    pub fn obstacle(&self, start: &Start, control: &Control) -> Result<Option<String>, Halt> {
        let (puzzle, steps) = (&*self.puzzle, self.steps(control)?);
        let turns: Option<HashSet<Turn>> =
            start.scramble.as_ref().map(|it| turns::written(it).collect());
        let is_allowed =
            |turn: &Turn| control.check().is_ok() && steps.cost(&turn.stickers(puzzle)).is_some();
        if turns.is_some_and(|turns| turns.iter().all(is_allowed)) {
            return Ok(None);
        }
        if let Some(reason) = reach::stray_piece(puzzle, &self.orbits, &start.state) {
            return Ok(Some(reason));
        }
        let group = self.group(control)?;
        let passes = if puzzle.is_distinct() {
            reach::as_permutation(puzzle, &start.state).is_some_and(|it| group.contains(&it))
        } else {
            let reach = || Reach::new(puzzle, &self.orbits, group, true, control);
            kept(&self.quick_reach, reach)?.admits(puzzle, &start.state)
        };
        Ok((!passes).then(|| reach::NOT_IN_GROUP.into()))
    }

    /// The length of a solution, or its first fault.
    pub fn verify(
        &self,
        start: &State,
        moves: &str,
        control: &Control,
    ) -> Result<Result<u64, String>, Halt> {
        let (puzzle, steps) = (&*self.puzzle, self.steps(control)?);
        let intake = &mut Intake::new(control);
        let algorithm = turns::read(puzzle, moves, intake);
        let algorithm = algorithm.map_err(|halt| halt.placed(|it| it.in_argument("SOLUTION")))?;
        let mut costs = HashMap::new();
        for (number, turn) in (1..).zip(turns::written(&algorithm)) {
            if costs.contains_key(&turn) {
                continue;
            }
            control.check()?;
            let Some(cost) = steps.cost(&turn.stickers(puzzle)) else {
                let name = quoted(&turn.name(puzzle));
                return Ok(Err(format!("move {number}, {name}, is not among the allowed moves")));
            };
            costs.insert(turn, cost);
        }
        let length = algorithm.length(|&index, amount| costs[&Turn { index, amount }]);
        let length = length.ok_or_else(|| Fault::too_large("the moves number more than 2^64"))?;
        let end = puzzle.moved(start, &turns::product(puzzle, &algorithm, intake)?);
        let Some(slot) = (0..end.len()).find(|&slot| end[slot] != puzzle.solved[slot]) else {
            return Ok(Ok(length));
        };
        let set = puzzle.set_of(slot);
        let fault = if end[slot].kind == puzzle.solved[slot].kind { "twisted" } else { "wrong" };
        Ok(Err(format!(
            "after {}, the piece in slot {} of {} is {fault}",
            counted(length, "move"),
            slot - set.slots.start + 1,
            quoted(&set.name)
        )))
    }
}
