//! The game in which the player finds the program's number.

use std::collections::BTreeSet;

use unriddle_request::game::Played;
use unriddle_request::{Answer, Whole};
use unriddle_runtime::text::{counted, quoted};

use super::analysis::most_questions;
use super::answers::{Progress, Replied};
use super::halving::Span;

const HOW: &str = "ask as in >50, <50 or =50";

/// The numbers that the answers so far allow. The secret is always among them.
struct Candidates {
    span: Span,
    excluded: BTreeSet<u64>,
}

impl Candidates {
    fn gaps(&self) -> impl Iterator<Item = &u64> {
        self.excluded.range(self.span.low..=self.span.high)
    }

    fn count(&self) -> u64 {
        self.span.high - self.span.low + 1 - self.gaps().count() as u64
    }

    /// The last of the lower half.
    fn median(&self) -> u64 {
        let without_gaps = self.span.low + (self.count() - 1) / 2;
        self.gaps().fold(without_gaps, |median, &gap| median + u64::from(gap <= median))
    }

    /// Answers a question, and keeps only the numbers that agree.
    fn ask(&mut self, relation: &str, number: u64, secret: u64) -> Option<bool> {
        let Span { low, high } = &mut self.span;
        let (middle, asks_above) = match relation {
            "=" if number == secret => {
                (*low, *high) = (secret, secret);
                return Some(true);
            }
            "=" => {
                self.excluded.insert(number);
                return Some(false);
            }
            ">" | "<=" => (number, relation == ">"),
            ">=" | "<" => (number.saturating_sub(1), relation == ">="),
            _ => return None,
        };
        if secret > middle {
            *low = (middle + 1).max(*low);
        } else {
            *high = middle.min(*high);
        }
        Some((secret > middle) == asks_above)
    }
}

/// The position after these questions, or why one of them cannot be asked.
pub fn turn(numbers: u64, secret: u64, moves: &str, hints: bool) -> Result<Answer, String> {
    let mut left = Candidates { span: Span::up_to(numbers), excluded: BTreeSet::new() };
    let (mut played, mut reply) = (Vec::new(), None);
    let is_filler = |c: char| c.is_whitespace() || c == ',' || c == '?';
    let mut rest = moves.trim_start_matches(is_filler);
    while !rest.is_empty() {
        if left.span.middle().is_none() {
            return Err(format!("{} comes after the end", quoted(rest)));
        }
        let fault = || format!("{} is not a question; {HOW}", quoted(rest.trim()));
        let (relation, after) = rest.split_at(rest.find(|c| !"<=>".contains(c)).ok_or_else(fault)?);
        let relation = if matches!(relation, "" | "==") { "=" } else { relation };
        let after = after.trim_start();
        let (digits, after) = after.split_at(after.find(is_filler).unwrap_or(after.len()));
        let number = digits.parse().map_err(|_| fault())?;
        reply = Some(left.ask(relation, number, secret).ok_or_else(fault)?);
        played.push(format!("{relation}{number}"));
        rest = after.trim_start_matches(is_filler);
    }
    let (count, said) = (left.count(), if reply == Some(true) { "Yes" } else { "No" });
    let prompt = match reply {
        _ if hints && count > 1 => format!("Ask >{}, to halve what is left.", left.median()),
        None if count == 1 => "It can only be 1.".into(),
        None => format!("I have a number from 1 to {numbers}; {HOW}."),
        Some(_) if count > 1 => format!("{said}. That leaves {count} numbers."),
        Some(_) => format!(
            "{said}. So it is {secret}, found in {}. Halving takes {} at most.",
            counted(played.len(), "question"),
            most_questions(numbers)
        ),
    };
    let (questions, number) = (played.len(), (count == 1).then(|| Whole::of(secret)));
    let answer = Answer::solved(Progress { questions, number, prompt }).and(Replied { reply });
    Ok(answer.and(Played::new(played, count == 1)))
}
