//! The typed calls. What a kernel finds is replayed on the plain rules before it is given out.

use std::sync::Arc;
use std::time::Duration;

use unriddle_engines::game::{Outcome, Value};
use unriddle_runtime::{
    Control, Error, Fault, Halt, Intake, Limit, Report, Stats, TableCache, Tally, Verdict,
};

use super::{Game, Move, Position, pdn};
use crate::kernel::{self, Board, Endgames, WIN};

/// Unless the control has a time limit.
pub(super) const USUAL_THINKING: Duration = Duration::from_secs(1);
const MOST_DEPTH: u32 = 100;

/// How to answer.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Settings {
    /// The most bytes for endgame databases, or for the hash table of `perft`. Without it, they
    /// start small and grow with the work.
    pub tables: Option<u64>,
    /// Makes `perft` walk the whole tree, and remember no counts.
    pub no_hash: bool,
}

/// Who wins with best play, without the rule of 40 moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// For the player to move.
    pub value: Value,
    /// Whether the plies of `value` are proved to be the least. Otherwise they are enough.
    pub optimal: bool,
    /// The line of play.
    pub moves: Vec<Move>,
    /// Every legal move, with its value for the player who makes it, where that is proved.
    pub move_values: Vec<(Move, Option<Value>)>,
}

/// What a search of limited time makes of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// The expected line, which begins with the advised move. It is empty if the game is over.
    pub moves: Vec<Move>,
    /// For the player to move, in hundredths of a man. A proved win scores 30,000 less its plies.
    pub score: i32,
    /// The plies that were searched.
    pub depth: u32,
    /// For the player to move, if it is proved. Its plies are enough, but may not be the least.
    pub value: Option<Value>,
}

/// Answers questions about checkers, and keeps the endgame databases and its last search between them.
pub struct Checkers {
    pub(super) endgames: Endgames,
    memory: kernel::Memory,
}

impl std::fmt::Debug for Checkers {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Checkers").finish_non_exhaustive()
    }
}

impl Checkers {
    #[doc(hidden)]
    pub fn new(cache: Arc<TableCache>) -> Self {
        Self { endgames: Endgames::new(cache), memory: kernel::Memory::default() }
    }

    /// Counts the sequences of `depth` legal moves. Each route of a capture is a move.
    pub fn perft(
        &self,
        position: &Position,
        depth: u32,
        settings: &Settings,
        control: &Control,
    ) -> Result<Report<u128>, Error> {
        let (board, depth, control) = (position.board(), check_depth(depth)?, &control.started());
        let counted =
            kernel::perft(board, depth, !settings.no_hash, settings.tables, None, control);
        report(counted.map(|(tally, stats)| {
            let Tally::Count(count) = tally else { unreachable!("no part is asked for") };
            (count.try_into().expect("a larger count is refused"), stats)
        }))
    }

    /// Finds who wins, from the databases or by proof.
    pub fn solve(
        &self,
        position: &Position,
        settings: &Settings,
        control: &Control,
    ) -> Result<Report<Solution>, Error> {
        report(self.prove(position, settings, &control.started()))
    }

    pub(super) fn prove(
        &self,
        position: &Position,
        settings: &Settings,
        control: &Control,
    ) -> Result<(Solution, Stats), Halt> {
        let found = kernel::solve(&self.endgames, position.board(), settings.tables, control)?;
        let value_of = |step: Move| {
            let next = position.after(&step).board();
            let known = found.successors.iter().find(|(board, _)| *board == next);
            let is_best = found.optimal && found.line.first() == Some(&next);
            (step, is_best.then_some(found.value).or(known.map(|(_, value)| value.before_move())))
        };
        let solution = Solution {
            value: found.value,
            optimal: found.optimal,
            moves: replay(*position, &found.line)?,
            move_values: position.legal_moves().into_iter().map(value_of).collect(),
        };
        Ok((solution, found.stats))
    }

    /// Advises the player to move, within the control's time limit, or else in one second. The
    /// endgame databases are built before that time begins. The advice counts the draw rules, and
    /// the positions that the game has been through.
    pub fn hint(
        &self,
        game: &Game,
        settings: &Settings,
        control: &Control,
    ) -> Result<Report<Advice>, Error> {
        let mut report = report(self.advise(game, settings, control))?;
        if control.interrupted() && matches!(report.verdict, Verdict::Solved(_)) {
            let best = report.verdict.solved();
            report.verdict = Verdict::Stopped { limit: Limit::Interrupt, lower_bound: 0, best };
        }
        Ok(report)
    }

    pub(super) fn advise(
        &self,
        game: &Game,
        settings: &Settings,
        control: &Control,
    ) -> Result<(Advice, Stats), Halt> {
        if let Some(ending) = game.ending() {
            let value = Value::new(ending.outcome(), Some(0));
            let score = if value.outcome == Outcome::Loss { -WIN } else { 0 };
            let advice = Advice { moves: Vec::new(), score, depth: 0, value: Some(value) };
            return Ok((advice, Stats::default()));
        }
        let history = Vec::from_iter(game.reversible().iter().map(Position::board));
        let (quiet_plies, control) = (history.len() as u32 - 1, control.restarted(USUAL_THINKING));
        let kernel::Advice { line, score, depth, value, stats } = kernel::advise(
            (&self.endgames, &self.memory),
            &history,
            quiet_plies,
            settings.tables,
            &control,
        )?;
        Ok((Advice { moves: replay(game.position(), &line)?, score, depth, value }, stats))
    }
}

/// Reads and replays each game of a PDN text. A game with an illegal move is `Impossible`, and one
/// that cannot be read is an error.
pub fn read_pdn(text: &str) -> impl Iterator<Item = Result<Verdict<Game>, Error>> {
    pdn::records(text, Position::default(), Intake::new(&Control::new())).map(|record| {
        let Ok(pdn::Record { game, flaw }) = record else {
            return Ok(record.map(|it| it.game).into());
        };
        let Some((line, flaw)) = flaw else { return Ok(Verdict::Solved(game)) };
        let reason = format!("line {line}: {flaw}");
        match flaw.is_illegal() {
            true => Ok(Verdict::Impossible { reason }),
            false => Err(Error::Invalid(reason)),
        }
    })
}

pub(super) fn check_depth(depth: u32) -> Result<u32, Fault> {
    let fault = || Fault::too_large(format!("a depth is {MOST_DEPTH} plies at most"));
    (depth <= MOST_DEPTH).then_some(depth).ok_or_else(fault)
}

fn report<T>(ended: Result<(T, Stats), Halt>) -> Result<Report<T>, Error> {
    ended.map(|(answer, stats)| Report::new(Verdict::Solved(answer), stats)).or_else(Halt::report)
}

/// The moves that lead through the boards of a kernel's line.
fn replay(mut position: Position, line: &[Board]) -> Result<Vec<Move>, Error> {
    let step_to = |to: &Board| {
        let step =
            position.legal_moves().into_iter().find(|step| position.after(step).board() == *to);
        let defect = || Error::Failed(format!("a defect: no move leads from {position} to {to:?}"));
        step.ok_or_else(defect).inspect(|step| position = position.after(step))
    };
    line.iter().map(step_to).collect()
}
