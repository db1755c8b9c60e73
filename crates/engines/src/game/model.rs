//! What a model of a game supplies.

use std::hash::Hash;

use unriddle_runtime::Halt;

use super::Outcome;

/// Two players who move in turn, with no chance and nothing hidden. Endless play is a draw.
/// Every method must give the same result each time it is called.
///
/// ```
/// # use unriddle_engines as unriddle;
/// use unriddle::game::Game;
///
/// /// Take one, two or three matches. Whoever takes the last one wins.
/// struct Matches(u32);
///
/// impl Game for Matches {
///     type Position = u32;
///
///     fn start(&self) -> u32 {
///         self.0
///     }
///     fn successors(&self, &left: &u32, visit: impl FnMut(u32)) {
///         (left.saturating_sub(3)..left).for_each(visit);
///     }
/// }
/// ```
pub trait Game {
    /// All that decides the rest of the game, with whose turn it is if the players have different
    /// moves. Many are kept, so a packed integer is best.
    type Position: Clone + Eq + Hash;

    /// The position to analyse.
    fn start(&self) -> Self::Position;

    /// Calls `visit` with the result of each move. It is then the other player's turn.
    fn successors(&self, position: &Self::Position, visit: impl FnMut(Self::Position));

    /// The outcome for the player to move, if the game is over here whatever moves are left, as
    /// it is once the other player has three in a row.
    fn ending(&self, _position: &Self::Position) -> Option<Outcome> {
        None
    }

    /// The outcome for a player who has no move, where there is no [`ending`](Self::ending).
    fn without_moves(&self, _position: &Self::Position) -> Outcome {
        Outcome::Loss
    }

    /// A guess at how well the player to move stands, with 0 for level. It guides alpha-beta and
    /// gives its estimates, and never decides a proof.
    fn evaluate(&self, _position: &Self::Position) -> i32 {
        0
    }

    /// The memory that a position owns beyond its own size, so that the memory limit can count it.
    fn heap_bytes(&self, _position: &Self::Position) -> usize {
        0
    }

    /// How many positions the game would rather expand in one call.
    #[doc(hidden)]
    const LANES: usize = 1;

    /// The moves of several positions, each after the place of its source, and in order within
    /// each source. The engine asks for moves only through this, and an error ends its run.
    #[doc(hidden)]
    fn successors_of_all(
        &self,
        positions: &[Self::Position],
        mut visit: impl FnMut(usize, Self::Position),
    ) -> Result<(), Halt> {
        for (place, position) in positions.iter().enumerate() {
            self.successors(position, |next| visit(place, next));
        }
        Ok(())
    }
}

/// Makes a [`Game`] from a closure that gives the result of each move. A player with no move loses.
///
/// ```
/// # use unriddle_engines as unriddle;
/// use unriddle::Control;
/// use unriddle::game::{Analysis, Outcome, game};
///
/// // Add 1 to 10 to a total. Whoever brings it to 100 wins, so the next to move has lost.
/// let race = game(0u32, |&total| total + 1..=total + 10)
///     .with_ending(|&total| (total >= 100).then_some(Outcome::Loss));
/// let table = Analysis::new(&race, &Control::new()).retrograde()?.solved().unwrap();
/// assert_eq!(table.best_line(&0)[1], 1);
/// # Ok::<(), unriddle::Error>(())
/// ```
pub fn game<P, M, I>(start: P, successors: M) -> FnGame<P, M>
where
    P: Clone + Eq + Hash,
    M: Fn(&P) -> I,
    I: IntoIterator<Item = P>,
{
    FnGame { start, successors, ending: |_| None, evaluate: |_| 0, stuck: Outcome::Loss }
}

/// The [`Game`] that [`game`] makes.
#[derive(Clone)]
#[must_use]
pub struct FnGame<P, M, E = fn(&P) -> Option<Outcome>, V = fn(&P) -> i32> {
    start: P,
    successors: M,
    ending: E,
    evaluate: V,
    stuck: Outcome,
}

impl<P, M, E, V> FnGame<P, M, E, V> {
    /// Supplies [`Game::ending`].
    pub fn with_ending<F: Fn(&P) -> Option<Outcome>>(self, ending: F) -> FnGame<P, M, F, V> {
        let Self { start, successors, evaluate, stuck, .. } = self;
        FnGame { start, successors, ending, evaluate, stuck }
    }

    /// Supplies [`Game::evaluate`].
    pub fn with_evaluation<F: Fn(&P) -> i32>(self, evaluate: F) -> FnGame<P, M, E, F> {
        let Self { start, successors, ending, stuck, .. } = self;
        FnGame { start, successors, ending, evaluate, stuck }
    }

    /// Supplies [`Game::without_moves`]: a win for misère play, or a draw for a full board.
    pub fn when_stuck(self, outcome: Outcome) -> Self {
        Self { stuck: outcome, ..self }
    }
}

impl<P, M, I, E, V> Game for FnGame<P, M, E, V>
where
    P: Clone + Eq + Hash,
    M: Fn(&P) -> I,
    I: IntoIterator<Item = P>,
    E: Fn(&P) -> Option<Outcome>,
    V: Fn(&P) -> i32,
{
    type Position = P;

    fn start(&self) -> P {
        self.start.clone()
    }

    fn successors(&self, position: &P, visit: impl FnMut(P)) {
        (self.successors)(position).into_iter().for_each(visit);
    }

    fn ending(&self, position: &P) -> Option<Outcome> {
        (self.ending)(position)
    }

    fn without_moves(&self, _position: &P) -> Outcome {
        self.stuck
    }

    fn evaluate(&self, position: &P) -> i32 {
        (self.evaluate)(position)
    }
}
