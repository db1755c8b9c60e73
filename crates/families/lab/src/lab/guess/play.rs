//! The turns of a game, with the number on either side.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::Serialize;
use unriddle_input::text::take_while;
use unriddle_request::game::Played;
use unriddle_request::{Answer, Part, Whole};
use unriddle_runtime::text::{counted, quoted};

use super::halving::{Span, most_questions, question};

const HOW: &str = "ask as in >50, <50 or =50";

#[derive(Serialize, JsonSchema, Part)]
#[schemars(rename = "GuessProgress")]
#[words(prompt.clone())]
pub struct Progress {
    /// How many have been asked.
    pub questions: usize,
    /// The number, once it is known.
    pub number: Option<Whole>,
    /// What the program says.
    #[serde(skip)]
    pub prompt: String,
}

#[derive(Serialize, JsonSchema, Part)]
pub struct Asked {
    /// What the program asks next, such as `>50`.
    pub question: Option<String>,
}

#[derive(Serialize, JsonSchema, Part)]
pub struct Replied {
    /// The reply to your last question.
    pub reply: Option<bool>,
}

/// The position after the player's replies, or why one of them cannot be.
pub fn program_asks(numbers: u64, moves: &str, hints: bool) -> Result<Answer, String> {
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
                let advice = "type your number to see which";
                return Err(format!(
                    "your answers leave only {}, so one was wrong; {advice}",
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
    let wrong = asked.iter().position(is_wrong).filter(|_| (1..=numbers).contains(&number));
    let Some(place) = wrong else { return format!("{number} is not from 1 to {numbers}") };
    let (middle, not) = (asked[place].0, if asked[place].1 { "" } else { "not " });
    format!("answer {} said that it is {not}greater than {middle}", place + 1)
}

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
        let (middle, asks_above) = match relation {
            "=" if number == secret => {
                self.span = Span { low: secret, high: secret };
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
        self.span = self.span.narrowed(middle, secret > middle);
        Some((secret > middle) == asks_above)
    }
}

/// The position after the player's questions, or why one of them cannot be asked.
pub fn player_asks(numbers: u64, secret: u64, moves: &str, hints: bool) -> Result<Answer, String> {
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
        let mut after = after.trim_start();
        let number = take_while(&mut after, |c| !is_filler(c)).parse().map_err(|_| fault())?;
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
