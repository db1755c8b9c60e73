//! Who wins a game of two players, and how.
//!
//! Implement [`Game`], or make one from closures with [`game`], and give it to an [`Analysis`].
//!
//! ```
//! # use unriddle_engines as unriddle;
//! use unriddle::Control;
//! use unriddle::game::{Analysis, Outcome, game};
//!
//! // Take 2, 5 or 6 from 9. Whoever cannot move loses.
//! let takeaway = game(9u32, |&n| [2, 5, 6].into_iter().filter_map(move |t| n.checked_sub(t)));
//! let table = Analysis::new(&takeaway, &Control::new()).retrograde()?.solved().unwrap();
//! assert_eq!(table.value(&9).unwrap().outcome, Outcome::Win);
//! assert_eq!(table.best_line(&9), [9, 4, 2, 0]);
//! # Ok::<(), unriddle::Error>(())
//! ```

mod alpha_beta;
mod bounds;
mod explorer;
mod graph;
mod grundy;
mod model;
mod proof_number;
mod retrograde;
mod solution;
mod sum;
mod tablebase;
mod transpositions;

use unriddle_runtime::platform::Instant;
use unriddle_runtime::{Control, Error, Halt, Report, Verdict};

use crate::ledger::Ledger;
use alpha_beta::AlphaBeta;
use explorer::Account;
pub use grundy::GrundyTable;
pub use model::{FnGame, Game, game};
use proof_number::ProofNumber;
pub use solution::{Finding, Solution};
pub use sum::{Sum, SumSolution, sum};
pub use tablebase::Tablebase;
pub use unriddle_runtime::{Outcome, Value};

/// A way to find out who wins. All of them are exact, in games with cycles too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Algorithm {
    /// Lists every position, and works back from the ends: the outcome and the plies.
    Retrograde,
    /// Looks ever deeper: the outcome and the plies, or an estimate if it is stopped.
    AlphaBeta,
    /// Looks where a proof seems nearest: the outcome alone, often from far fewer positions.
    ProofNumber,
}

impl Algorithm {
    #[doc(hidden)]
    pub const ALL: [Self; 3] = [Self::Retrograde, Self::AlphaBeta, Self::ProofNumber];

    /// The name that the command line uses.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Retrograde => "retrograde",
            Self::AlphaBeta => "alpha-beta",
            Self::ProofNumber => "proof-number",
        }
    }
}

/// A game with the limits to analyse it under. It can be run any number of times.
///
/// ```
/// # use unriddle_engines as unriddle;
/// use unriddle::game::{Algorithm, Analysis, Finding, game};
/// use unriddle::{Control, Verdict};
///
/// // Each player scores 1 or 2, for ever. The score of the player to move comes first.
/// let tug = game((0, 0), |&(mine, theirs)| [(theirs, mine + 1), (theirs, mine + 2)])
///     .with_evaluation(|&(mine, theirs)| mine - theirs);
/// let report = Analysis::new(&tug, &Control::new()).max_depth(Some(3)).solve(Algorithm::AlphaBeta)?;
/// let Verdict::Stopped { best: Some(best), .. } = report.verdict else { panic!() };
/// assert!(matches!(best.finding, Finding::Estimated { score: 2, depth: 3, .. }));
/// assert_eq!(best.line, [(0, 0), (0, 2)]);
/// # Ok::<(), unriddle::Error>(())
/// ```
#[derive(Debug)]
#[must_use]
pub struct Analysis<'a, G> {
    game: &'a G,
    control: &'a Control,
    max_depth: Option<u64>,
    every_move: bool,
}

impl<'a, G: Game> Analysis<'a, G> {
    /// Each run has the whole of the control's time limit.
    pub fn new(game: &'a G, control: &'a Control) -> Self {
        Self { game, control, max_depth: None, every_move: false }
    }

    /// Stops alpha-beta after so many plies, and one at least. It evaluates the positions there,
    /// and does not ask for their moves. The other methods take no notice.
    pub fn max_depth(self, max_depth: Option<u64>) -> Self {
        Self { max_depth, ..self }
    }

    /// Makes [`solve`](Self::solve) prove the value of every first move, as [`Solution::move_values`].
    pub fn every_move(self) -> Self {
        Self { every_move: true, ..self }
    }

    /// Finds who wins from the start, and a line of play. `Solved` is always proved. A run that is
    /// stopped has what it knew as `best`, whose [`Finding`] says whether that is proved.
    ///
    /// # Errors
    ///
    /// Only those that the game itself raises.
    pub fn solve(&self, algorithm: Algorithm) -> Result<Report<Solution<G::Position>>, Error> {
        let Self { game, every_move, .. } = *self;
        self.run(|account, best| {
            let method: &mut dyn solution::Method = match algorithm {
                Algorithm::Retrograde => return retrograde::solve(game, every_move, account, best),
                Algorithm::AlphaBeta => &mut AlphaBeta::new(self.max_depth),
                Algorithm::ProofNumber => &mut ProofNumber::default(),
            };
            solution::search(game, method, every_move, account, best)
        })
    }

    /// Finds the value of every position that can be reached from the start.
    ///
    /// # Errors
    ///
    /// Only those that the game itself raises.
    pub fn retrograde(&self) -> Result<Report<Tablebase<G::Position>>, Error> {
        self.run(|account, _| {
            let table = retrograde::analyse(self.game, account)?;
            Ok(Tablebase { _reservation: Some(account.ledger.hand_over()?), ..table })
        })
    }

    /// Finds the Grundy value of every position that can be reached from the start. The game must
    /// be impartial: both players have the same moves, so a position does not say whose turn it is.
    ///
    /// # Errors
    ///
    /// [`Error::Invalid`] if a position can repeat, or if the game can end other than by a loss for
    /// the player to move, as misère play does.
    pub fn grundy(&self) -> Result<Report<GrundyTable<G::Position>>, Error> {
        self.run(|account, _| {
            let Tablebase { store, moves, values: ends, .. } =
                retrograde::list(self.game, account)?;
            let values = grundy::values(&moves, &ends, account)?;
            moves.free(account);
            account.ledger.free(ends);
            Ok(GrundyTable { store, values, _reservation: account.ledger.hand_over()? })
        })
    }

    /// A method that is stopped may leave what it knew in its second argument.
    fn run<T>(
        &self,
        method: impl FnOnce(&mut Account<'_>, &mut Option<T>) -> Result<T, Halt>,
    ) -> Result<Report<T>, Error> {
        let (control, began, mut best) = (self.control.started(), Instant::now(), None);
        let mut account =
            Account { meter: control.meter(), ledger: Ledger::new(&control), nodes: 0 };
        account.meter.set_stage("analysing the game");
        let verdict = match method(&mut account, &mut best) {
            Ok(answer) => Verdict::Solved(answer),
            Err(halt) => Verdict::Stopped { limit: halt.into_limit()?, lower_bound: 0, best },
        };
        Ok(Report::new(verdict, crate::search::stats(account.nodes, began, account.ledger.peak())))
    }
}
