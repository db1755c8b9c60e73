//! One turn of `play`: the position after the moves so far, and the program's reply.

use std::fmt::Display;

use schemars::JsonSchema;
use serde::Serialize;
use unriddle_runtime::text::{lines, quoted, strings};
use unriddle_runtime::{Halt, Limit, Outcome};

use super::values::MoveValue;
use crate::parts::Input;
use crate::shared_options::{HINT, SECOND};
use crate::{Answer, Options, Part, PartSpec, always};

const DOUBT: &str = " (not proved best)";

/// A game of two players, in progress.
pub trait Match {
    type Move: Display;
    type Position: Part;

    /// The outcome for the player to move, if the game is over.
    fn ending(&self) -> Option<Outcome>;

    /// Chooses a move in a game that is not over, and makes it.
    fn reply(&mut self) -> Result<Reply, Halt>;

    /// What to offer the player to move, in a game that is not over.
    fn legal_moves(&self) -> Vec<Self::Move>;

    fn hint(&mut self, legal: &[Self::Move]) -> Result<Hint, Halt>;

    fn position(self, legal: &[Self::Move]) -> Self::Position;
}

/// What the terminal's loop needs of any game, for one player or two.
#[derive(Clone, Debug, Serialize, JsonSchema, Part)]
pub struct Played {
    /// The game so far.
    pub moves: Vec<String>,
    pub finished: bool,
    /// Whether the program made the last of the moves, in this turn.
    #[serde(skip)]
    pub has_reply: bool,
}

impl Played {
    pub fn new(moves: impl IntoIterator<Item = impl ToString>, finished: bool) -> Self {
        Self { moves: strings(moves), finished, has_reply: false }
    }
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct Reply {
    /// The program's move in this turn.
    pub reply: String,
    /// Whether it is proved to keep the outcome, as the only legal move is.
    pub reply_proved: bool,
    /// What it changed, where the position does not show that.
    #[serde(skip)]
    pub effect: String,
}

impl Reply {
    pub fn new(chosen: impl ToString, is_proved: bool) -> Self {
        Self { reply: chosen.to_string(), reply_proved: is_proved, effect: String::new() }
    }

    fn words(&self) -> String {
        let doubt = if self.reply_proved { "" } else { DOUBT };
        format!("The program plays {}{doubt}.  {}", self.reply, self.effect).trim_end().into()
    }
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct Hint {
    /// The advised move.
    pub hint: String,
    /// Whether it is proved to keep the outcome.
    pub proved: bool,
    pub move_values: Vec<MoveValue>,
    /// The values, laid out as suits the game.
    #[serde(skip)]
    pub details: String,
}

impl Hint {
    fn words(&self) -> String {
        let value = self.move_values.iter().find(|it| it.r#move == self.hint);
        let outcome = value.and_then(|it| it.value).map(|value| value.outcome);
        let worth = outcome.map(|outcome| format!(", a {outcome}")).unwrap_or_default();
        let rider = match outcome {
            _ if !self.proved => DOUBT,
            Some(Outcome::Loss) => ", since every move loses against best play",
            _ => "",
        };
        lines([format!("Hint: {}{worth}{rider}.", self.hint), self.details.clone()])
    }
}

#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Winner {
    You,
    Program,
    Draw,
}

#[derive(Debug, Serialize, JsonSchema)]
#[schemars(rename = "{P}Turn")]
pub struct Turn<P> {
    #[serde(flatten)]
    position: P,
    legal_moves: Vec<String>,
    #[serde(flatten)]
    reply: Option<Reply>,
    #[serde(flatten)]
    hint: Option<Hint>,
    /// At the end of the game.
    #[serde(skip_serializing_if = "Option::is_none")]
    winner: Option<Winner>,
    #[serde(skip)]
    preface: String,
    /// What stopped the search for a hint.
    #[serde(skip)]
    limit: Option<Limit>,
}

impl<P: Part> Part for Turn<P> {
    fn words(&self) -> String {
        let advice = self.hint.as_ref().map(Hint::words).or(self.limit.map(no_hint));
        let is_new = advice.is_none() || self.reply.is_some();
        let end = self.winner.map(|winner| match winner {
            Winner::You => "You win.".into(),
            Winner::Program => "The program wins.".into(),
            Winner::Draw => "It is a draw.".into(),
        });
        let (preface, reply) = (Some(self.preface.clone()), self.reply.as_ref().map(Reply::words));
        let position = is_new.then(|| self.position.words());
        lines([preface, reply, position, advice, end].into_iter().flatten())
    }
}

/// The parts of a turn, and those that tell which game it is.
pub const fn turn_parts<Position: Part, Game: Part>() -> [PartSpec; 4] {
    [always::<Turn<Position>>(), always::<Played>(), always::<Input>(), always::<Game>()]
}

/// `moves` have led to `game`. `preface` is said before any reply.
pub fn take_turn(
    mut game: impl Match,
    mut moves: Vec<String>,
    preface: String,
    options: &Options,
) -> Result<Answer, Halt> {
    let is_users = |plies: usize| plies.is_multiple_of(2) != options.flag(&SECOND);
    let replies = !is_users(moves.len()) && game.ending().is_none();
    let reply = replies.then(|| game.reply()).transpose()?;
    moves.extend(reply.as_ref().map(|it| it.reply.clone()));

    let winner = game.ending().map(|outcome| match outcome {
        Outcome::Draw => Winner::Draw,
        _ if (outcome == Outcome::Win) == is_users(moves.len()) => Winner::You,
        _ => Winner::Program,
    });
    let finished = winner.is_some();
    let legal = if finished { Vec::new() } else { game.legal_moves() };
    let (hint, limit) = match (options.flag(&HINT) && !finished).then(|| game.hint(&legal)) {
        Some(Err(Halt::Limit(limit))) => (None, Some(limit)),
        hint => (hint.transpose()?, None),
    };
    let legal_moves = strings(&legal);
    let position = game.position(&legal);
    let turn = Turn { position, legal_moves, reply, hint, winner, preface, limit };
    Ok(Answer::ended(limit, turn).and(Played { moves, finished, has_reply: replies }))
}

pub fn no_hint(limit: Limit) -> String {
    format!("No hint: {limit} stopped the search.")
}

/// The answer to a move that cannot be played. `word` is that move, unless the reason names it.
pub fn refused(word: Option<&str>, reason: impl Into<String>) -> Answer {
    let lead = word.map(|word| format!("{} is not allowed", quoted(word)));
    Answer::rejected(lead.unwrap_or_else(|| "Not allowed".into()), reason)
}
