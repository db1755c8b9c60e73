//! `play` in `nim` and `wythoff`, whose winning moves come from a solver of their own.

use std::fmt::Display;
use std::time::Duration;

use unriddle_engines::game::{Outcome, Value};
use unriddle_request::game::{Hint, Match, MoveValue, Reply, refused, take_turn};
use unriddle_request::shared_options::PLAYED;
use unriddle_request::{Answer, Job, Part};
use unriddle_runtime::{Control, Halt};

const MOST_LEGAL_MOVES: usize = 1000;
const MOST_LISTED_DIGITS: usize = 200_000;
/// Unless the user sets a time limit.
const TIME_PER_TURN: Duration = Duration::from_secs(10);

/// A game in progress, in which both players have the same moves.
pub trait Impartial {
    type Move: Display + PartialEq;
    type Position: Part;

    /// The move that a word names, or why it is not allowed now.
    fn read(&self, word: &str) -> Result<Self::Move, String>;

    fn make(&mut self, chosen: &Self::Move);

    /// The legal moves. A truncated list of winning moves must cover the first thousand.
    fn moves(&self) -> impl Iterator<Item = Self::Move>;

    fn winning_moves(&self, control: &Control) -> Result<Vec<Self::Move>, Halt>;

    /// `truncated` says that there are more legal moves than are listed.
    fn position(&self, truncated: bool) -> Self::Position;

    fn without_moves(&self) -> Outcome {
        Outcome::Loss
    }
}

struct Contest<G> {
    game: G,
    control: Control,
}

pub fn turn(mut game: impl Impartial, job: &Job<'_>) -> Result<Answer, Halt> {
    let mut played = Vec::new();
    for word in words(job.options.text(&PLAYED).unwrap_or_default()) {
        job.control.check()?;
        let chosen = match game.read(&word) {
            Ok(chosen) => chosen,
            Err(reason) => return Ok(refused(Some(&word), reason)),
        };
        game.make(&chosen);
        played.push(chosen.to_string());
    }
    let game = Contest { game, control: job.control.restarted(TIME_PER_TURN) };
    take_turn(game, played, String::new(), job.options)
}

impl<G: Impartial> Match for Contest<G> {
    type Move = G::Move;
    type Position = G::Position;

    fn ending(&self) -> Option<Outcome> {
        self.game.moves().next().is_none().then(|| self.game.without_moves())
    }

    fn reply(&mut self) -> Result<Reply, Halt> {
        let (mut choices, is_proved) = match self.game.winning_moves(&self.control) {
            Err(Halt::Limit(_)) => (Vec::new(), self.game.moves().nth(1).is_none()),
            winning => (winning?, true),
        };
        choices.extend(self.game.moves().next());
        self.game.make(&choices[0]);
        Ok(Reply::new(choices[0].to_string(), is_proved))
    }

    /// A move may be as long as the longest number, and nothing interrupts writing it out.
    fn legal_moves(&self) -> Vec<G::Move> {
        let text = self.game.position(false).words();
        let longest = text.split_whitespace().map(str::len).max().unwrap_or(1);
        self.game.moves().take((MOST_LISTED_DIGITS / longest).clamp(2, MOST_LEGAL_MOVES)).collect()
    }

    fn hint(&mut self, legal: &[G::Move]) -> Result<Hint, Halt> {
        let winning = self.game.winning_moves(&self.control)?;
        let value = |one| {
            Value::new(if winning.contains(one) { Outcome::Win } else { Outcome::Loss }, None)
        };
        let values = Vec::from_iter(legal.iter().map(|one| (one.to_string(), value(one))));
        let hint = winning.first().unwrap_or(&legal[0]).to_string();
        Ok(Hint { hint, proved: true, move_values: MoveValue::known(&values), details: "".into() })
    }

    fn position(self, legal: &[G::Move]) -> G::Position {
        self.game.position(self.game.moves().nth(legal.len()).is_some())
    }
}

/// Spaces part moves, but not beside the signs inside a move, as in `(3, 5)` or `2: 5 = 3 + 4`.
fn words(text: &str) -> Vec<String> {
    const SIGNS: [char; 4] = [',', ':', '=', '+'];
    let mut words: Vec<String> = Vec::new();
    for piece in text.replace(['(', ')'], " ").split_whitespace() {
        match words.last_mut() {
            Some(word) if word.ends_with(SIGNS) || piece.starts_with(SIGNS) => word.push_str(piece),
            _ => words.push(piece.into()),
        }
    }
    words
}
