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
//! let table = Analysis::new(&takeaway, &Control::new()).retrograde()?.verdict.solved().unwrap();
//! assert_eq!(table.value(&9).unwrap().outcome, Outcome::Win);
//! assert_eq!(table.best_line(&9), [9, 4, 2, 0]);
//! # Ok::<(), unriddle::Error>(())
//! ```

mod explorer;
mod model;
mod retrograde;
mod tablebase;
mod value;

use std::time::Instant;

pub use unriddle_runtime::Report;
use unriddle_runtime::{Control, Error, Halt, Verdict};

use explorer::Account;
pub use model::{FnGame, Game, game};
pub use tablebase::Tablebase;
pub use value::{Outcome, Value};

/// A game with the limits to analyse it under. It can be run any number of times.
#[derive(Debug)]
#[must_use]
pub struct Analysis<'a, G> {
    game: &'a G,
    control: &'a Control,
}

impl<'a, G: Game> Analysis<'a, G> {
    /// Each run has the whole of the control's time limit.
    pub fn new(game: &'a G, control: &'a Control) -> Self {
        Self { game, control }
    }

    /// Finds the value of every position that can be reached from the start.
    ///
    /// # Errors
    ///
    /// Only those that the game itself raises.
    pub fn retrograde(&self) -> Result<Report<Tablebase<G::Position>>, Error> {
        let (control, began) = (self.control.started(), Instant::now());
        let mut account = Account::new(&control);
        let table = retrograde::analyse(self.game, &mut account);
        let stats = crate::search::stats(account.nodes, began, account.ledger.peak());
        let table = match table {
            Ok(table) => (account.ledger.into_reservation())
                .map(|reservation| Tablebase { _reservation: reservation, ..table }),
            Err(Halt::Limit(limit)) => Err(limit),
            Err(Halt::Error(error)) => return Err(error),
        };
        Ok(Report::new(Verdict::from(table), stats))
    }
}
