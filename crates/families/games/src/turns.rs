//! What `nim` and `wythoff` share: the answer to who wins, and one turn of `play`.

use std::fmt::Display;
use std::time::Duration;

use num_bigint::BigUint;
use serde_json::json;
use unriddle_engines::game::Outcome;
use unriddle_request::shared_options::{HINT, PLAYED, SECOND};
use unriddle_request::{Answer, Job};
use unriddle_runtime::text::{counted, joined, quoted};
use unriddle_runtime::{Control, Halt};

use crate::amounts;

const MOST_LEGAL_MOVES: usize = 1000;
const MOST_LISTED_DIGITS: usize = 200_000;
/// Unless the user sets a time limit.
const TIME_PER_TURN: Duration = Duration::from_secs(10);

/// Who wins from a position, and how.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution<M> {
    /// For the player to move. It is never a draw.
    pub outcome: Outcome,
    /// Every move that keeps the win, unless `truncated`.
    pub winning_moves: Vec<M>,
    /// Whether there are too many winning moves to list, so that only the first are given.
    pub truncated: bool,
    /// The Grundy value, where it was found.
    pub grundy: Option<BigUint>,
}

pub fn solution_answer<M: Display>(solution: &Solution<M>) -> Answer {
    let Solution { outcome, winning_moves, truncated, grundy } = solution;
    let moves = counted(winning_moves.len(), "winning move");
    let text = match (outcome, winning_moves.len()) {
        (Outcome::Win, 0) => "The player to move has no move, and so has won.".into(),
        (Outcome::Win, _) if *truncated => format!("The player to move wins. The first {moves}:"),
        (Outcome::Win, _) => format!("The player to move wins, with {moves}:"),
        _ => "The player to move loses.".into(),
    };
    let answer = Answer::old_solved(text)
        .with_line(amounts::paragraph(&mut winning_moves.iter().map(M::to_string)))
        .with("outcome", outcome)
        .with_words("winning_moves", joined(winning_moves))
        .with("truncated", truncated);
    grundy.iter().fold(answer, |answer, grundy| {
        answer.with_line(format!("Grundy value: {grundy}")).with("grundy", amounts::json(grundy))
    })
}

/// A game in progress, in which both players have the same moves.
pub trait Match {
    type Move: Display + PartialEq + Clone;

    /// The move that a word names, or why it is not allowed now.
    fn read(&self, word: &str) -> Result<Self::Move, String>;

    fn make(&mut self, chosen: &Self::Move);

    /// The first legal moves. A truncated list of winning moves must cover these.
    fn legal_moves(&self, most: usize) -> Vec<Self::Move>;

    fn winning_moves(&self, control: &Control) -> Result<Vec<Self::Move>, Halt>;

    /// Whether the player who cannot move has won.
    fn is_misere(&self) -> bool;

    fn text(&self) -> String;

    /// Adds the position as data.
    fn with_position(&self, answer: Answer) -> Answer;
}

pub fn turn<G: Match>(mut game: G, job: &Job<'_>) -> Result<Answer, Halt> {
    let (mut played, mut lines) = (Vec::new(), Vec::new());
    for word in words(job.options.text(&PLAYED).unwrap_or_default()) {
        job.control.check()?;
        match game.read(&word) {
            Ok(chosen) => {
                game.make(&chosen);
                played.push(chosen);
            }
            Err(reason) => {
                let text = format!("{} is not allowed: {reason}.", quoted(&word));
                return Ok(Answer::impossible(&reason).with_text(text));
            }
        }
    }
    let control = &job.control.restarted(TIME_PER_TURN);
    let programs_turn = |plies: usize| plies.is_multiple_of(2) == job.options.flag(&SECOND);
    let mut reply = None;
    if let Some(any) = game.legal_moves(1).pop().filter(|_| programs_turn(played.len())) {
        let (chosen, doubt) = match game.winning_moves(control) {
            Ok(winning) => (winning.into_iter().next().unwrap_or(any), String::new()),
            Err(Halt::Limit(_)) if game.legal_moves(2).len() == 1 => (any, String::new()),
            Err(Halt::Limit(limit)) => (any, format!(", a guess: {limit} stopped its search")),
            Err(error) => return Err(error),
        };
        lines.push(format!("The program plays {chosen}{doubt}."));
        game.make(&chosen);
        reply = Some((chosen.to_string(), doubt.is_empty()));
        played.push(chosen);
    }

    // A move may be as long as the longest number, and nothing interrupts writing it out.
    let text = game.text();
    let longest = text.split_whitespace().map(str::len).max().unwrap_or(1);
    let most = (MOST_LISTED_DIGITS / longest).clamp(2, MOST_LEGAL_MOVES);
    let mut legal = game.legal_moves(most + 1);
    let truncated = legal.len() > most;
    legal.truncate(most);
    let mut answer = if job.options.flag(&HINT) && !legal.is_empty() {
        let advice = hint(&legal, game.winning_moves(control))?;
        lines.push(advice.to_string());
        advice.with_text(lines.join("\n"))
    } else {
        lines.push(text);
        Answer::old_solved(lines.join("\n"))
    };
    if let Some((reply, is_proved)) = reply {
        answer = answer.with("reply", reply).with("reply_proved", is_proved);
    }
    if legal.is_empty() {
        answer = match programs_turn(played.len()) == game.is_misere() {
            true => answer.with_line("The program wins.").with("winner", "program"),
            false => answer.with_line("You win.").with("winner", "you"),
        };
    }
    Ok(game
        .with_position(answer)
        .with_words("moves", joined(&played))
        .with_words("legal_moves", joined(&legal))
        .with("truncated", truncated)
        .with("finished", legal.is_empty()))
}

fn hint<M: Display + PartialEq>(
    legal: &[M],
    winning: Result<Vec<M>, Halt>,
) -> Result<Answer, Halt> {
    let winning = match winning {
        Err(Halt::Limit(limit)) => {
            let text = format!("No hint: {limit} stopped the search.");
            return Ok(Answer::stopped(limit).with_text(text));
        }
        other => other?,
    };
    let best = winning.first().unwrap_or(&legal[0]);
    let text = match winning.is_empty() {
        true => format!("Hint: every move loses against best play. Try {best}."),
        false => format!("Hint: {best} wins."),
    };
    let values = legal.iter().map(|one| {
        let outcome = if winning.contains(one) { Outcome::Win } else { Outcome::Loss };
        json!({ "move": one.to_string(), "outcome": outcome })
    });
    let answer = Answer::old_solved(text).with("hint", best.to_string()).with("proved", true);
    Ok(answer.with("move_values", values.collect::<Vec<_>>()))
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
