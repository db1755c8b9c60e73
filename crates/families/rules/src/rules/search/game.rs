//! Who wins a file for two players.

use foldhash::HashMap;
use itertools::Itertools;
use unriddle_engines::game::{self, Algorithm, Analysis, Finding, Outcome, Value};
use unriddle_runtime::platform::Instant;
use unriddle_runtime::{Control, Halt, Limit, Report, Stats, Verdict};
use unriddle_task::game::{Mirror, Prover};
use unriddle_task::search::Words;
use unriddle_task::with_state_type;

use super::arena::{Court, Played};
use super::searchable::Searchable;
use crate::rules::Rules;
use crate::rules::compile::mirrors;
use crate::rules::impartial::is_impartial;
use crate::rules::puzzle::layout::State;
use crate::rules::puzzle::plain::Move;
use crate::rules::replay::{self, Solution};

/// Retrograde analysis has this many times the first blind effort before the prover, and the second
/// after a proof that took few nodes.
const RETROGRADE_EFFORTS: [u64; 2] = [20, 128];
/// After the outcome, the other first moves may take this many nodes, or a quarter of the proof's.
const FEW_NODES: u64 = 1 << 18;

/// How to solve a game.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct GameSettings {
    /// By default a small game gets retrograde analysis, and a large one a depth-first search for the
    /// outcome alone.
    pub algorithm: Option<Algorithm>,
    /// Value every first move, even where that takes much longer than the outcome.
    pub every_move: bool,
}

/// Who wins, and how. As the `best` of a run that stopped, it has one move, and no `move_values`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameSolution {
    /// What is proved for the player who moves first.
    pub value: Value,
    /// A game in which no move gives the outcome away. A drawn one may end when a state repeats.
    pub moves: Vec<String>,
    /// The state before the first move and after each one, as text that reads back as a start.
    pub states: Vec<String>,
    /// Each legal first move that has a value, with that value for the player who makes it.
    pub move_values: Vec<(String, Value)>,
    /// The other legal first moves.
    pub unvalued_moves: Vec<String>,
    /// From retrograde analysis, if the last move wins, no state can repeat, and both players are
    /// shown to have the same moves.
    pub grundy: Option<u32>,
    /// What each move changed.
    pub(crate) changes: Vec<String>,
}

/// What the engine found, before it is checked and named.
pub type Found = game::Solution<State>;

fn stop_of<T>(report: &Report<T>) -> Option<Limit> {
    if let Verdict::Stopped { limit, .. } = report.verdict { Some(limit) } else { None }
}

impl Searchable<'_> {
    /// Stops as at the length limit when the effort is spent.
    pub fn analyse(
        &self,
        algorithm: Algorithm,
        (every_move, effort): (bool, u64),
        control: &Control,
    ) -> Result<Report<Found>, Halt> {
        with_state_type!(self.start.len(), S => {
            let game = Played::<S>::new(self, effort, control);
            let analysis = Analysis::new(&game, control);
            let analysis = if every_move { analysis.every_move() } else { analysis };
            let report = analysis.solve(algorithm).map_err(|error| game.fault.take().unwrap_or(error.into()))?;
            Ok(report.map(|found| found.map(|state| state.words()[..self.start.len()].to_vec())))
        })
    }

    /// The depth-first search. It stops with [`Limit::Heuristic`] where it does not suit.
    pub fn prove(
        &self,
        mirrors: &[Mirror],
        every_move: bool,
        control: &Control,
    ) -> Result<Report<Found>, Halt> {
        let (court, began) =
            (Court { task: self, is_mirrored: !mirrors.is_empty() }, Instant::now());
        let mut prover = match Prover::new(&court, mirrors, control) {
            Ok(prover) => prover,
            Err(limit) => return Ok(Halt::Limit(limit).report()?),
        };
        let mut best = None;
        let verdict = match self.valued(&mut prover, every_move, &mut best) {
            Ok(found) => Verdict::Solved(found),
            Err(Halt::Limit(limit)) => Verdict::Stopped { limit, lower_bound: 0, best },
            Err(halt) => return Err(halt),
        };
        let mut stats = Stats::default();
        (stats.nodes, stats.memory_bytes, stats.seconds) =
            (prover.nodes(), prover.bytes(), began.elapsed().as_secs_f64());
        Ok(Report::new(verdict, stats))
    }

    /// Leaves what is proved so far in `best`.
    fn valued(
        &self,
        prover: &mut Prover<'_>,
        every_move: bool,
        best: &mut Option<Found>,
    ) -> Result<Found, Halt> {
        let outcome = prover.outcome((&self.start, 0))?;
        let found = best.insert(Found::new(
            Finding::Proved(Value::new(outcome, None)),
            vec![self.start.clone()],
        ));
        found.line = prover.line(&self.start, outcome)?;
        if !every_move {
            prover.most_nodes = prover.nodes() + FEW_NODES.max(prover.nodes() / 4);
        }
        for next in prover.moves(&self.start)? {
            let is_known = outcome == Outcome::Loss || found.line.get(1) == Some(&next);
            let own = if is_known {
                Ok(outcome)
            } else {
                prover.outcome((&next, 1)).map(Outcome::opposite)
            };
            if own != Err(Limit::Length.into()) {
                found.move_values.push((next, Value::new(own?, None)));
            }
        }
        Ok(found.clone())
    }

    /// Also gives the method that had the last word, which is `None` for the depth-first search.
    pub fn analyse_fully(
        &self,
        settings: &GameSettings,
        control: &Control,
    ) -> Result<(Report<Found>, Option<Algorithm>), Halt> {
        let mut stats = Stats::default();
        let mut run = |algorithm: Option<Algorithm>, effort: u64, mirrors: &[Mirror]| {
            let mut report = match algorithm {
                Some(algorithm) => self.analyse(algorithm, (true, effort), control)?,
                None => self.prove(mirrors, settings.every_move, control)?,
            };
            stats.add(&report.stats);
            report.stats = stats.clone();
            Ok::<_, Halt>((report, algorithm))
        };
        if settings.algorithm.is_some() {
            return run(settings.algorithm, u64::MAX, &[]);
        }
        let (retrograde, [short, long]) = (
            Some(Algorithm::Retrograde),
            RETROGRADE_EFFORTS.map(|it| it * self.first_blind_effort),
        );
        let listed = run(retrograde, short, &[])?;
        if !matches!(stop_of(&listed.0), Some(Limit::Length | Limit::Memory)) {
            return Ok(listed);
        }
        let mirrors = mirrors(&self.rules.puzzle, &self.start, control);
        let mut proved = run(None, 0, &mirrors)?;
        if stop_of(&proved.0) == Some(Limit::Heuristic) && !mirrors.is_empty() {
            proved = run(None, 0, &[])?;
        }
        match stop_of(&proved.0) {
            None if proved.0.stats.nodes - listed.0.stats.nodes < 2 * FEW_NODES => {
                let listed = run(retrograde, long, &[])?;
                proved.0.stats = listed.0.stats.clone();
                Ok(if stop_of(&listed.0).is_none() { listed } else { proved })
            }
            Some(Limit::Heuristic | Limit::Memory) => {
                let listed = run(retrograde, u64::MAX, &[])?;
                if !matches!(
                    listed.0.verdict,
                    Verdict::Stopped { limit: Limit::Memory, best: None, .. }
                ) {
                    return Ok(listed);
                }
                control.notice(
                    "the states do not all fit in memory, so a proof-number search takes over",
                );
                run(Some(Algorithm::ProofNumber), u64::MAX, &[])
            }
            _ => Ok(proved),
        }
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
        true => value.outcome == rules.outcome_after(last, earlier.len())?,
        false => value.outcome == Outcome::Draw && earlier.contains(last),
    };
    if !ends_as_claimed || value.plies.is_some_and(|plies| plies != earlier.len() as u64) {
        return Err(replay::mismatch().into());
    }
    let solution = along(rules, value, &found.line, control)?;
    let (move_values, unvalued_moves) = move_values(rules, found, control)?;
    let grundy =
        found.grundy.filter(|_| is_impartial(&rules.puzzle.file, found.has_shared_position));
    Ok(GameSolution { move_values, unvalued_moves, grundy, ..solution })
}

fn along(
    rules: &Rules,
    value: Value,
    line: &[State],
    control: &Control,
) -> Result<GameSolution, Halt> {
    let (names, _) = replay::Namer::new(rules, control).between(line)?;
    let Solution { moves, states, changes, .. } = replay::worded(rules, line, names, control)?;
    Ok(GameSolution {
        value,
        moves,
        states,
        changes,
        move_values: Vec::new(),
        unvalued_moves: Vec::new(),
        grundy: None,
    })
}

/// The moves that have a value, and the others.
type Valuation = (Vec<(String, Value)>, Vec<String>);

/// Fails unless the plain model has each move that the engine valued.
pub fn move_values(rules: &Rules, found: &Found, control: &Control) -> Result<Valuation, Halt> {
    let values: HashMap<_, _> =
        found.move_values.iter().map(|(state, value)| (state, *value)).collect();
    let named = |step: &Move| {
        values
            .get(&step.state)
            .map(|&value| (rules.label(step), value))
            .ok_or_else(|| rules.label(step))
    };
    let both: Valuation =
        rules.moves(&found.line[0], control)?.iter().map(named).partition_result();
    if both.0.len() == found.move_values.len() { Ok(both) } else { Err(replay::mismatch().into()) }
}
