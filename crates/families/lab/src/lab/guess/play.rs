//! The game in which the program finds the player's number.

use unriddle_request::game::Played;
use unriddle_request::{Answer, Whole};
use unriddle_runtime::text::{counted, quoted};

use super::analysis::most_questions;
use super::answers::{Asked, Progress};
use super::halving::{Span, question};

/// The position after these replies, or why one of them cannot be.
pub fn turn(numbers: u64, moves: &str, hints: bool) -> Result<Answer, String> {
    let (mut span, mut asked, mut played) = (Span::up_to(numbers), Vec::new(), Vec::new());
    let mut is_finished = false;
    for word in moves.split([' ', ',', '\t', '\r', '\n']).filter(|word| !word.is_empty()) {
        let reply = match word.to_lowercase().trim_end_matches(['.', '!']) {
            "y" | "yes" => Some(true),
            "n" | "no" => Some(false),
            _ => None,
        };
        match (span.middle(), reply, word.parse::<u64>()) {
            _ if is_finished => return Err(format!("{} comes after the end", quoted(word))),
            (Some(middle), Some(is_above), _) => {
                asked.push((middle, is_above));
                span = span.narrowed(middle, is_above);
            }
            (None, Some(false), _) => {
                return Err(format!(
                    "your answers leave only {}, so one was wrong; type your number to see which",
                    span.low
                ));
            }
            (None, None, Ok(number)) if number != span.low => {
                return Err(contradiction(number, numbers, &asked));
            }
            (None, Some(true), _) | (None, None, Ok(_)) => is_finished = true,
            _ => return Err(format!("{} is not yes or no", quoted(word))),
        }
        played.push(if reply == Some(false) { "no" } else { "yes" });
    }
    let (Span { low, high }, questions) = (span, counted(asked.len(), "question"));
    let prompt = match span.middle() {
        _ if is_finished => format!("Found {low} in {questions}."),
        Some(_) if hints => format!("Your answers leave the numbers from {low} to {high}."),
        Some(middle) if asked.is_empty() => format!(
            "Think of a number from 1 to {numbers}. I need {} at most.\n{}",
            counted(most_questions(numbers), "question"),
            question(middle)
        ),
        Some(middle) => question(middle),
        None => format!("After {questions}, your number must be {low}. Right?"),
    };
    let (questions, number) = (asked.len(), (low == high).then(|| Whole::of(low)));
    let next = Asked { question: span.middle().map(|middle| format!(">{middle}")) };
    let answer = Answer::solved(Progress { questions, number, prompt }).and(next);
    Ok(answer.and(Played::new(played, is_finished)))
}

fn contradiction(number: u64, numbers: u64, asked: &[(u64, bool)]) -> String {
    let is_wrong = |&(middle, is_above): &(u64, bool)| (number > middle) != is_above;
    match asked.iter().position(is_wrong).filter(|_| (1..=numbers).contains(&number)) {
        Some(place) => {
            let (middle, not) = (asked[place].0, if asked[place].1 { "" } else { "not " });
            format!("answer {} said that it is {not}greater than {middle}", place + 1)
        }
        None => format!("{number} is not from 1 to {numbers}"),
    }
}
