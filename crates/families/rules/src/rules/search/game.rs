//! Who wins a file for two players.

use foldhash::HashMap;
use unriddle_engines::game::{self, Algorithm, Analysis, Outcome, Value};
use unriddle_engines::search::Problem;
use unriddle_runtime::{Control, Halt, Limit, Report, Verdict};
use unriddle_task::search::{Budget, Model, Words};
use unriddle_task::with_state_type;

use super::blind::Blind;
use super::searchable::Searchable;
use crate::rules::Rules;
use crate::rules::impartial::is_impartial;
use crate::rules::puzzle::layout::State;
use crate::rules::replay::{self, Solution};

/// How to solve a game.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct GameSettings {
    /// By default it is retrograde analysis, and then proof-number search if memory runs out.
    pub algorithm: Option<Algorithm>,
}

/// Who wins, and how. As the `best` of a run that stopped, it has one move, and no `move_values`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameSolution {
    /// What is proved for the player who moves first.
    pub value: Value,
    /// A game in which no move gives the outcome away. A drawn one ends when a state repeats.
    pub moves: Vec<String>,
    /// The state before the first move and after each one, as text that reads back as a start.
    pub states: Vec<String>,
    /// Each legal first move, with its value for the player who makes it.
    pub move_values: Vec<(String, Value)>,
    /// From retrograde analysis, if the last move wins, no state can repeat, and both players are
    /// shown to have the same moves.
    pub grundy: Option<u32>,
    /// What each move changed.
    pub(crate) changes: Vec<String>,
}

/// What the engine found, before it is checked and named.
pub type Found = game::Solution<State>;

struct Played<'a, S> {
    model: Model<'a, S>,
    /// For the player who has no move.
    end: Outcome,
}

impl<S: Words> game::Game for Played<'_, S> {
    type Position = S;

    const LANES: usize = Model::<S>::LANES;

    fn start(&self) -> S {
        self.model.start()
    }

    fn successors(&self, state: &S, mut visit: impl FnMut(S)) {
        self.model.successors(state, |next, _| visit(next));
    }

    fn successors_of_all(&self, states: &[S], mut visit: impl FnMut(usize, S)) -> Result<(), Halt> {
        self.model.successors_of_all(states, |place, next, _| visit(place, next))
    }

    fn without_moves(&self, _: &S) -> Outcome {
        self.end
    }

    fn heap_bytes(&self, state: &S) -> usize {
        self.model.heap_bytes(state)
    }
}

impl Searchable<'_> {
    pub fn analyse(
        &self,
        algorithm: Algorithm,
        every_move: bool,
        control: &Control,
    ) -> Result<Report<Found>, Halt> {
        let (space, budget) = (Blind::new(self), Budget::endless());
        with_state_type!(self.rules.puzzle.layout.words(), S => {
            let model = Model::<S>::new(space.searcher(None, &budget, control));
            let game = Played { model, end: self.rules.outcome_after(0).unwrap_or(Outcome::Draw) };
            let analysis = Analysis::new(&game, control);
            let analysis = if every_move { analysis.every_move() } else { analysis };
            let report = game.model.checked(analysis.solve(algorithm))?;
            Ok(report.map(|found| found.map(|state| game.model.trimmed(&state))))
        })
    }

    /// Also gives the method that had the last word.
    pub fn analyse_fully(
        &self,
        settings: &GameSettings,
        control: &Control,
    ) -> Result<(Report<Found>, Algorithm), Halt> {
        let algorithm = settings.algorithm.unwrap_or(Algorithm::Retrograde);
        let first = self.analyse(algorithm, true, control)?;
        let is_too_large =
            matches!(first.verdict, Verdict::Stopped { limit: Limit::Memory, best: None, .. });
        if settings.algorithm.is_some() || !is_too_large {
            return Ok((first, algorithm));
        }
        control.notice("the states do not all fit in memory, so a proof-number search takes over");
        let mut second = self.analyse(Algorithm::ProofNumber, true, control)?;
        second.stats.add(&first.stats);
        Ok((second, Algorithm::ProofNumber))
    }
}

/// Replays what was found on the plain model. A stop keeps only what is proved.
pub fn checked(
    rules: &Rules,
    verdict: &Verdict<Found>,
    control: &Control,
) -> Result<Verdict<GameSolution>, Halt> {
    let (found, limit) = match verdict {
        Verdict::Solved(found) => match whole(rules, found, control) {
            Err(Halt::Limit(limit)) => (Some(found), limit),
            other => return other.map(Verdict::Solved),
        },
        Verdict::Stopped { limit, best, .. } => (best.as_ref(), *limit),
        Verdict::Impossible { .. } => return Err(replay::mismatch().into()),
    };
    let proved = found.and_then(|found| Some((found.finding.proved()?, &found.line)));
    let best = proved
        .map(|(value, line)| along(rules, value, &line[..line.len().min(2)], &control.overtime()));
    let best = match best {
        Some(Err(Halt::Limit(_))) => None,
        other => other.transpose()?,
    };
    Ok(Verdict::Stopped { limit, lower_bound: 0, best })
}

fn whole(rules: &Rules, found: &Found, control: &Control) -> Result<GameSolution, Halt> {
    let value = found.finding.proved().ok_or_else(replay::mismatch)?;
    let (last, earlier) = found.line.split_last().ok_or_else(replay::mismatch)?;
    let ends_as_claimed = match rules.moves(last, control)?.is_empty() {
        true => Some(value.outcome) == rules.outcome_after(earlier.len()),
        false => value.outcome == Outcome::Draw && earlier.contains(last),
    };
    if !ends_as_claimed || value.plies.is_some_and(|plies| plies != earlier.len() as u64) {
        return Err(replay::mismatch().into());
    }
    let solution = along(rules, value, &found.line, control)?;
    let move_values = move_values(rules, found, control)?;
    let grundy =
        found.grundy.filter(|_| is_impartial(&rules.puzzle.file, found.has_shared_position));
    Ok(GameSolution { move_values, grundy, ..solution })
}

fn along(
    rules: &Rules,
    value: Value,
    line: &[State],
    control: &Control,
) -> Result<GameSolution, Halt> {
    let (names, _) = replay::Namer::new(rules, control).between(line)?;
    let Solution { moves, states, changes, .. } = replay::worded(rules, line, names, control)?;
    Ok(GameSolution { value, moves, states, changes, move_values: Vec::new(), grundy: None })
}

/// Fails unless the engine valued just the moves that the plain model has.
pub fn move_values(
    rules: &Rules,
    found: &Found,
    control: &Control,
) -> Result<Vec<(String, Value)>, Halt> {
    let values: HashMap<_, _> =
        found.move_values.iter().map(|(state, value)| (state, *value)).collect();
    let legal = rules.moves(&found.line[0], control)?;
    let named = legal.iter().map(|step| Some((rules.label(step), *values.get(&step.state)?)));
    let named =
        named.collect::<Option<Vec<_>>>().filter(|all| all.len() == found.move_values.len());
    Ok(named.ok_or_else(replay::mismatch)?)
}
