//! A puzzle with its allowed moves, and all that is derived from them as it is needed.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use num_bigint::BigUint;
use unriddle_engines::states::Ledger;
use unriddle_engines::tables::Library;
use unriddle_math::group::Group;
use unriddle_math::permutation::Permutation;
use unriddle_runtime::text::{counted, grouped, quoted};
use unriddle_runtime::{Control, Fault, Halt, Intake, TableCache};

use super::fast::Speller;
use super::generators::{Generator, Steps};
use super::input::turns::{self, Start, Turn};
use super::marks::{Orbit, slot_orbits};
use super::puzzle::State;
use super::reach::{self, Reach};
use super::search::tables::Tier;
use super::search::view::Planner;
use super::shapes::Shapes;
use super::target::Target;
use super::{Metric, Puzzle, lookalikes};

/// A dodecahedron can be held in 60 ways.
const MOST_ORIENTATIONS: usize = 240;
/// One for each way to hold a cube.
const MOST_OTHERS: usize = 24;

/// Its tables cover the states that can be reached from the puzzle's solved one, which need not meet
/// a target.
#[derive(Debug)]
pub struct Session {
    pub puzzle: Arc<Puzzle>,
    pub metric: Metric,
    pub generators: Vec<Generator>,
    pub targets: Arc<[Target]>,
    pub orbits: Vec<Orbit>,
    cache: Arc<TableCache>,
    /// By the budget that was asked for.
    library: OnceLock<Library<Option<u64>, Tier>>,
    steps: OnceLock<Arc<Steps>>,
    shapes: OnceLock<Arc<Shapes>>,
    group: OnceLock<Group>,
    quick_reach: OnceLock<Reach>,
    goal: OnceLock<Option<State>>,
    pub(super) speller: OnceLock<Speller>,
    /// For the last starts that lay outside.
    others: Mutex<Vec<Arc<Session>>>,
}

pub fn kept<T, E>(cell: &OnceLock<T>, make: impl FnOnce() -> Result<T, E>) -> Result<&T, E> {
    cell.get().map_or_else(|| make().map(|made| cell.get_or_init(|| made)), Ok)
}

impl Session {
    pub fn new(
        puzzle: Arc<Puzzle>,
        (generators, metric): (Vec<Generator>, Metric),
        targets: Arc<[Target]>,
        cache: Arc<TableCache>,
    ) -> Arc<Self> {
        let orbits = slot_orbits(&puzzle, &generators);
        let (library, steps, shapes, group, quick_reach, goal, speller, others) =
            Default::default();
        Arc::new(Self {
            puzzle,
            metric,
            generators,
            targets,
            orbits,
            cache,
            library,
            steps,
            shapes,
            group,
            quick_reach,
            goal,
            speller,
            others,
        })
    }

    fn changed(&self, puzzle: Arc<Puzzle>, targets: Arc<[Target]>) -> Arc<Self> {
        Self::new(puzzle, (self.generators.clone(), self.metric), targets, self.cache.clone())
    }

    /// `None` if the puzzle has no rotations.
    pub fn held_any_way(&self) -> Option<Arc<Self>> {
        let rotations = Some(self.puzzle.rotations()).filter(|it| !it.is_empty())?;
        let targets =
            Target::images(self.targets.to_vec(), &self.puzzle, &rotations, MOST_ORIENTATIONS)?;
        Some(self.changed(self.puzzle.clone(), targets.into()))
    }

    pub fn steps(&self, control: &Control) -> Result<&Arc<Steps>, Halt> {
        kept(&self.steps, || {
            Steps::new(&self.puzzle, &self.generators, self.metric, control).map(Arc::new)
        })
    }

    /// `None` unless the puzzle is bandaged.
    pub(super) fn shapes(&self, control: &Control) -> Result<Option<&Arc<Shapes>>, Halt> {
        let shapes = || Shapes::new(&self.puzzle, self.steps(control)?, control).map(Arc::new);
        (!self.puzzle.illegal.is_empty()).then(|| kept(&self.shapes, shapes)).transpose()
    }

    pub fn planner(&self, control: &Control) -> Result<Planner, Halt> {
        let (steps, shapes) = (self.steps(control)?.clone(), self.shapes(control)?.cloned());
        Ok(Planner::new(self.puzzle.clone(), &self.orbits, steps, self.targets.clone(), shapes))
    }

    pub fn library(&self, control: &Control) -> Result<&Library<Option<u64>, Tier>, Halt> {
        kept(&self.library, || {
            let planner = Arc::new(self.planner(control)?);
            Ok(Library::new(self.cache.clone(), move |asked| Tier::all(&planner, asked)))
        })
    }

    /// That of the moves, or on a bandaged puzzle, of the sequences that keep its shape.
    pub fn group(&self, control: &Control) -> Result<&Group, Halt> {
        kept(&self.group, || {
            let mut ledger = Ledger::new(control);
            let generators: Vec<_> = match self.shapes(control)? {
                Some(shapes) => {
                    let loops = shapes.loops(&self.puzzle, self.steps(control)?, &mut ledger)?;
                    loops.into_iter().map(|(element, _)| element).collect()
                }
                None => self.generators.iter().map(|it| it.stickers.clone()).collect(),
            };
            Ok(Group::new(self.puzzle.stickers.len(), &generators, control)?)
        })
    }

    /// The number of states that can be reached.
    pub fn order(&self, control: &Control) -> Result<BigUint, Halt> {
        Ok(self.states_in_shape(control)? * self.shapes(control)?.map_or(1, |it| it.count()))
    }

    fn states_in_shape(&self, control: &Control) -> Result<BigUint, Halt> {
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
        let mut element = self.group(control)?.random(rng);
        if let Some(shapes) = self.shapes(control)? {
            let (steps, shape) = (self.steps(control)?, rng.random_range(0..shapes.count() as u32));
            let way_home = steps.product(&self.puzzle, &shapes.way_home(shape as usize, steps));
            element = element.then(&way_home.inverse());
        }
        Ok(self.puzzle.moved(&self.puzzle.solved, &element))
    }

    /// Whether the start is a scramble of allowed moves, which can then undo it.
    pub(super) fn has_made(&self, start: &Start, control: &Control) -> Result<bool, Halt> {
        let (Some(scramble), steps) = (&start.scramble, self.steps(control)?) else {
            return Ok(false);
        };
        let is_allowed = |turn: Turn| {
            let spelling =
                control.check().ok().and_then(|()| steps.spelling(&turn.stickers(&self.puzzle)));
            // On the way through a power, a bandaged puzzle may be blocked.
            spelling.is_some_and(|it| it.len() <= 1 || self.puzzle.illegal.is_empty())
        };
        Ok(HashSet::<Turn>::from_iter(turns::written(scramble)).into_iter().all(is_allowed))
    }

    /// Steps that give a state the solved shape, and the state after them.
    pub(super) fn in_shape(
        &self,
        state: &State,
        control: &Control,
    ) -> Result<Option<(Vec<u32>, State)>, Halt> {
        let Some(shapes) = self.shapes(control)? else {
            return Ok(Some((Vec::new(), state.clone())));
        };
        let (puzzle, steps) = (&*self.puzzle, self.steps(control)?);
        let way = shapes.find(puzzle, state).map(|shape| shapes.way_home(shape, steps));
        Ok(way.map(|way| (way.clone(), puzzle.moved(state, &steps.product(puzzle, &way)))))
    }

    fn quick_reach(&self, control: &Control) -> Result<&Reach, Halt> {
        kept(&self.quick_reach, || {
            Ok(Reach::new(&self.puzzle, &self.orbits, self.group(control)?, true, control)?)
        })
    }

    /// An element that solves a state in the solved shape, if one is easily found.
    pub(super) fn way_home(
        &self,
        state: &State,
        control: &Control,
    ) -> Result<Option<Permutation>, Halt> {
        if self.puzzle.is_distinct() {
            let (element, group) =
                (reach::as_permutation(&self.puzzle, state), self.group(control)?);
            return Ok(element.filter(|it| group.contains(it)).map(|it| it.inverse()));
        }
        let reach = self.quick_reach(control)?;
        Ok(reach.way_home(&self.puzzle, state).filter(|_| reach.is_whole))
    }

    /// Whether the state can be reached from the solved one, where that can be told without a search.
    fn reaches(&self, state: &State, control: &Control) -> Result<Option<bool>, Halt> {
        if *state == self.puzzle.solved {
            return Ok(Some(true));
        }
        let is_stray = reach::stray_piece(&self.puzzle, &self.orbits, state).is_some();
        let Some((_, state)) = self.in_shape(state, control)?.filter(|_| !is_stray) else {
            return Ok(Some(false));
        };
        if self.puzzle.is_distinct() {
            return Ok(Some(self.way_home(&state, control)?.is_some()));
        }
        let reach = self.quick_reach(control)?;
        let passes = reach.way_home(&self.puzzle, &state).is_some();
        Ok((reach.is_whole || !passes).then_some(passes))
    }

    /// A state that meets a target, and is not known to be out of reach.
    fn goal(&self, control: &Control) -> Result<Option<&State>, Halt> {
        let reached = |target: &Target| match target.only_state() {
            Some(state) => Ok((self.reaches(&state, control)? != Some(false)).then_some(state)),
            None => Ok(reach::state_meeting(&self.puzzle, self.group(control)?, target, control)?),
        };
        let first = || self.targets.iter().map(reached).find_map(Result::transpose).transpose();
        kept(&self.goal, first).map(Option::as_ref)
    }

    /// A session whose tables cover the start. `None` proves that it can meet no target.
    pub fn around(
        self: &Arc<Self>,
        start: &State,
        control: &Control,
    ) -> Result<Option<Arc<Self>>, Halt> {
        if *self.targets == [Target::exactly(&self.puzzle.solved)] {
            return Ok((self.reaches(start, control)? != Some(false)).then(|| self.clone()));
        }
        let others = || self.others.lock().unwrap_or_else(PoisonError::into_inner);
        let known = others().clone();
        for session in [self].into_iter().chain(&known) {
            if session.reaches(start, control)? == Some(true) {
                return Ok(session.goal(control)?.map(|_| session.clone()));
            }
        }
        let from = |solved: &State| {
            let mut puzzle = Puzzle::clone(&self.puzzle);
            puzzle.solved = solved.clone();
            self.changed(Arc::new(puzzle), self.targets.clone())
        };
        let own = from(start);
        let Some(goal) = own.goal(control)? else { return Ok(None) };
        if own.reaches(goal, control)?.is_none() {
            return Ok(Some(own.clone()));
        }
        // From a goal, other starts come to the same tables.
        let (session, mut others) = (from(goal), others());
        others.truncate(MOST_OTHERS - 1);
        others.insert(0, session.clone());
        Ok(Some(session))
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
            let Some(spelling) = steps.spelling(&turn.stickers(puzzle)) else {
                let name = quoted(&turn.name(puzzle));
                return Ok(Err(format!("move {number}, {name}, is not among the allowed moves")));
            };
            let undoing = Turn { amount: -turn.amount, ..turn };
            costs.extend([turn, undoing].map(|it| (it, spelling.len() as u64)));
        }
        let length = algorithm.length(|&index, amount| costs[&Turn { index, amount }]);
        let length = length.ok_or_else(|| Fault::too_large("the moves number more than 2^64"))?;
        let end = match turns::played(puzzle, start, &algorithm, intake)? {
            Ok(end) => end,
            Err(blocked) => return Ok(Err(blocked)),
        };
        let is_met = self.targets.iter().any(|target| target.is_met(&end));
        let Some(slot) = (0..end.len()).find(|&slot| !is_met && end[slot] != puzzle.solved[slot])
        else {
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
