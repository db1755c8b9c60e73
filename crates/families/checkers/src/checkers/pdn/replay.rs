//! Playing written moves, and naming the first that cannot be played.

use unriddle_input::Fault;
use unriddle_input::text::{grouped, quoted};
use unriddle_runtime::Error;

use super::scan::{Scanner, Token};
use crate::checkers::fen;
use crate::checkers::game::Game;
use crate::checkers::position::Side;
use crate::checkers::referee::{self, Refusal};

/// Far beyond any game, and small enough to keep in memory.
const MOST_PLIES: usize = 100_000;

#[derive(Debug)]
pub enum Flaw {
    Unreadable(Fault),
    Refused { text: String, number: usize, side: Side, refusal: Refusal },
}

impl Flaw {
    /// The cause without the move's number, for a player who has just typed it.
    pub fn brief(&self) -> String {
        match self {
            Self::Unreadable(fault) => fault.to_string(),
            Self::Refused { text, refusal, .. } => match refusal {
                Refusal::Illegal(reason) => format!("{} is illegal: {reason}", quoted(text)),
                Refusal::Ambiguous(advice) => format!("{} is ambiguous: {advice}", quoted(text)),
            },
        }
    }

    pub fn fault(&self) -> Fault {
        match self {
            Self::Unreadable(fault) => fault.clone(),
            Self::Refused { .. } => Fault::malformed(self.to_string()),
        }
    }

    /// Whether a rule was broken, and the text is not merely unclear.
    pub fn is_illegal(&self) -> bool {
        matches!(self, Self::Refused { refusal: Refusal::Illegal(_), .. })
    }
}

impl std::fmt::Display for Flaw {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        if let Self::Refused { number, side, .. } = self {
            write!(f, "at {side}'s move {number}, ")?;
        }
        f.write_str(&self.brief())
    }
}

/// Follows the numbers that a text gives its moves, so that a message uses the same.
#[derive(Default)]
pub struct Replay {
    /// Two for each number before the next move's, and one more if it is the second of its pair.
    half_moves: usize,
    /// Whether a draw ends the game, as it does in `play`.
    draws_end: bool,
    /// Whether no position may be set.
    only_moves: bool,
}

impl Replay {
    pub fn take(&mut self, game: &mut Game, token: Token<'_>) -> Result<(), Flaw> {
        match token {
            Token::Number(number) => self.half_moves = number.saturating_sub(1).saturating_mul(2),
            Token::Remark => {}
            Token::Ellipsis => self.half_moves |= 1,
            Token::Move(text, squares) => self.play(game, text, &squares)?,
            Token::Result(_) if !self.draws_end => {}
            Token::Setup(fen) if !self.only_moves => {
                game.set_up(fen::read(&fen).map_err(Flaw::Unreadable)?)
            }
            Token::Result(_) | Token::Tag(..) | Token::Setup(_) => {
                let fault = Fault::malformed("only moves such as 11-15 can stand here");
                return Err(Flaw::Unreadable(fault));
            }
            Token::Bad(fault) => return Err(Flaw::Unreadable(fault)),
        }
        Ok(())
    }

    fn play(&mut self, game: &mut Game, text: &str, squares: &[u8]) -> Result<(), Flaw> {
        if game.moves().len() >= MOST_PLIES {
            let cause = format!("a game may have {} plies at most", grouped(MOST_PLIES));
            return Err(Flaw::Unreadable(Fault::too_large(cause)));
        }
        let position = game.position();
        let (number, side) = (self.half_moves / 2 + 1, position.to_move());
        let found = match self.draws_end.then(|| game.ending()).flatten() {
            Some(end) => Err(Refusal::Illegal(format!("the game is over; {}", end.words(side)))),
            None => referee::find(&position, squares),
        };
        let refused = |refusal| Flaw::Refused { text: text.into(), number, side, refusal };
        game.push(found.map_err(refused)?);
        self.half_moves = self.half_moves.saturating_add(1);
        Ok(())
    }
}

/// Adds the moves of a text without tags to the game.
pub fn follow(game: &mut Game, moves: &str, draws_end: bool) -> Result<(), Flaw> {
    let mut replay = Replay { half_moves: game.moves().len(), draws_end, only_moves: true };
    Scanner::new(moves).try_for_each(|token| replay.take(game, token))
}

impl Game {
    /// Makes the moves in a text such as `11-15` or `1. 11-15 22-18 2. 15x22`, up to the first that
    /// is illegal. As in recorded games, play may go on where a draw could have been claimed.
    pub fn play(&mut self, moves: &str) -> Result<(), Error> {
        follow(self, moves, false).map_err(|flaw| Error::Invalid(flaw.to_string()))
    }
}
