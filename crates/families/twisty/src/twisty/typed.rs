//! The typed calls, and what they keep between them.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, PoisonError};

use num_bigint::BigUint;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use unriddle_request::shared_options::MAX_LENGTH;
use unriddle_runtime::{Control, Error, Fault, Halt, Intake, Report, Stats, TableCache, verdict};

use super::attempt::Attempt;
use super::input::{self, state};
use super::session::Session;
use super::spec::{ANY_ORIENTATION, FAST, MOVES};
use super::target::Target;
use super::{Census, Puzzle, Settings, generators};

/// A longer definition is read again, and not copied.
const LONGEST_KEPT: usize = 8 << 20;

/// Answers questions about twisty puzzles, and keeps the group and tables of the last one.
///
/// A `start` is a scramble, or a state as [`random`](Self::random) writes it. Every call fails with
/// [`Error::Invalid`] if it, or the moves in the settings, cannot be read.
#[derive(Debug)]
pub struct Twisty {
    cache: Arc<TableCache>,
    session: Mutex<Option<(Settings, Arc<Session>)>>,
    /// The last definition that a request held, since every line of a batch repeats it.
    definition: Mutex<Option<(String, Arc<Puzzle>)>>,
}

/// A solution. It has been replayed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Each counts as one move in the metric of the settings, but for a Square-1's pairs.
    pub moves: Vec<String>,
    /// In the metric of the settings.
    pub length: u64,
    /// Whether it is proved that no solution is shorter.
    pub optimal: bool,
    /// No solution is shorter than this.
    pub lower_bound: u64,
}

fn report<T>(ended: Result<T, Halt>) -> Result<Report<T>, Error> {
    Ok(Report::new(verdict(ended)?, Stats::default()))
}

impl Twisty {
    #[doc(hidden)]
    pub fn new(cache: Arc<TableCache>) -> Self {
        Self { cache, session: Mutex::default(), definition: Mutex::default() }
    }

    pub(super) fn read(&self, text: &str, intake: &mut Intake) -> Result<Arc<Puzzle>, Halt> {
        let mut last = self.definition.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, puzzle)) = last.as_ref().filter(|(known, _)| known == text) {
            return Ok(puzzle.clone());
        }
        let puzzle = Arc::new(input::definition(text, intake)?);
        *last = (text.len() <= LONGEST_KEPT).then(|| (text.into(), puzzle.clone()));
        Ok(puzzle)
    }

    #[doc(hidden)]
    pub fn session(&self, puzzle: &Puzzle, settings: &Settings) -> Result<Arc<Session>, Error> {
        Intake::by_default(|intake| self.session_within(puzzle, settings, intake))
    }

    pub(super) fn session_within(
        &self,
        puzzle: &Puzzle,
        settings: &Settings,
        intake: &mut Intake,
    ) -> Result<Arc<Session>, Halt> {
        if settings.fast && settings.max_length.is_some() {
            return Err(Fault::conflict(&FAST, &MAX_LENGTH).into());
        }
        let mut last = self.session.lock().unwrap_or_else(PoisonError::into_inner);
        let key = |it: &Settings| (it.moves.clone(), it.metric, it.any_orientation);
        if let Some((known, session)) = &*last
            && (&*session.puzzle, key(known)) == (puzzle, key(settings))
        {
            return Ok(session.clone());
        }
        intake.keep(puzzle.moves.len() * puzzle.move_bytes())?;
        let generators = generators::chosen(puzzle, settings.moves.as_deref(), intake);
        let generators = generators.map_err(|halt| halt.placed(|it| it.in_option(MOVES.name)))?;
        let (moves, targets) = ((generators, settings.metric), [Target::exactly(&puzzle.solved)]);
        let mut session =
            Session::new(Arc::new(puzzle.clone()), moves, targets.into(), self.cache.clone());
        if settings.any_orientation {
            let cause = "the definition does not tell how the whole puzzle turns";
            let fault =
                Fault::malformed(cause).advising("add its rotations as moves, such as x and y");
            session =
                session.held_any_way().ok_or_else(|| fault.in_option(ANY_ORIENTATION.name))?;
        }
        Ok(last.insert((settings.clone(), session)).1.clone())
    }

    fn attempt<T>(
        &self,
        (puzzle, start, settings, control): (&Puzzle, &str, &Settings, &Control),
        run: impl FnOnce(Attempt<'_>) -> Result<Report<T>, Halt>,
    ) -> Result<Report<T>, Error> {
        let (session, control) = (&self.session(puzzle, settings)?, &control.started());
        let intake = &mut Intake::new(control);
        let attempt =
            |start| run(Attempt { session, start: &start, settings, jobs_to_come: 0, control });
        state::read(puzzle, start, intake).and_then(attempt).or_else(Halt::report)
    }

    /// The number of states that the moves reach. Where pieces are distinct and show every twist,
    /// this is the order of the moves' group.
    pub fn order(
        &self,
        puzzle: &Puzzle,
        settings: &Settings,
        control: &Control,
    ) -> Result<Report<BigUint>, Error> {
        report(self.session(puzzle, settings)?.order(&control.started()))
    }

    /// How many states lie at each distance from the solved one. If a limit stops it, the verdict
    /// holds the distances that are complete.
    pub fn census(
        &self,
        puzzle: &Puzzle,
        settings: &Settings,
        control: &Control,
    ) -> Result<Report<Census<String>>, Error> {
        let session = self.session(puzzle, settings)?;
        session.census(settings.max_length, &control.started()).or_else(Halt::report)
    }

    /// A state that the moves reach, each as likely as any other. The seed decides which.
    pub fn random(
        &self,
        puzzle: &Puzzle,
        seed: u64,
        settings: &Settings,
        control: &Control,
    ) -> Result<Report<String>, Error> {
        let random = &mut ChaCha8Rng::seed_from_u64(seed);
        let drawn = self.session(puzzle, settings)?.random(random, &control.started());
        report(drawn.map(|drawn| state::write(puzzle, &drawn)))
    }

    /// A shortest solution, unless the settings say `fast`.
    pub fn solve(
        &self,
        puzzle: &Puzzle,
        start: &str,
        settings: &Settings,
        control: &Control,
    ) -> Result<Report<Solution>, Error> {
        self.attempt((puzzle, start, settings, control), |attempt| attempt.solve())
    }

    /// Gives `each` the shortest solutions, with commuting moves in one order, until it breaks.
    /// The verdict holds how many it was given.
    pub fn list(
        &self,
        puzzle: &Puzzle,
        start: &str,
        settings: &Settings,
        control: &Control,
        each: impl FnMut(Solution) -> ControlFlow<()>,
    ) -> Result<Report<u64>, Error> {
        self.attempt((puzzle, start, settings, control), |attempt| attempt.list(each))
    }
}
