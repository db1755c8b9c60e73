//! A puzzle together with the texts that it came from, so that faults can point into them.

use std::sync::Arc;

use unriddle_engines::game::Outcome;
use unriddle_runtime::text::quoted;
use unriddle_runtime::{Control, Error, Fault as Refusal, Halt};

use super::compile::Stop;
use super::diagnostic::render;
use super::examples::{self, Example};
use super::language::syntax::Aim;
use super::language::{Fault, Span, suggestion};
use super::puzzle::Puzzle;
use super::puzzle::plain::{Move, label};

/// A rule file that has been read and checked.
#[derive(Clone, Debug)]
pub struct Rules {
    #[doc(hidden)]
    pub puzzle: Arc<Puzzle>,
    /// The name of a bundled puzzle.
    pub(crate) name: Option<&'static str>,
    pub(crate) text: String,
    pub(crate) settings: String,
    start: String,
}

pub(crate) fn example(name: &str) -> Result<&'static Example, Refusal> {
    let found = examples::ALL.iter().find(|example| example.name.eq_ignore_ascii_case(name));
    found.ok_or_else(|| {
        let advice = match suggestion(name, examples::ALL.iter().map(|example| example.name)) {
            none if none.is_empty() => "; `rules examples` lists the bundled ones".into(),
            near => near,
        };
        Refusal::malformed(format!("there is no puzzle called {}{advice}", quoted(name)))
    })
}

impl Rules {
    /// Reads the text of a rule file, or takes the bundled puzzle of that name. `settings` and
    /// `start` are as for the options `set` and `start`, and may be empty.
    pub fn new(file: &str, settings: &str, start: &str) -> Result<Self, Error> {
        Ok(Self::read(file, settings, start)?)
    }

    pub(crate) fn read(file: &str, settings: &str, start: &str) -> Result<Self, Refusal> {
        let file = file.trim_start_matches('\u{feff}');
        let bundled = match file.split_whitespace().take(2).collect::<Vec<_>>()[..] {
            [name] => Some(example(name)?),
            _ => None,
        };
        let text = bundled.map_or(file, |example| example.text);
        let puzzle = Puzzle::new(text, settings, start)
            .map_err(|fault| render(&fault, text, settings, start))?;
        Ok(Self {
            puzzle: Arc::new(puzzle),
            name: bundled.map(|example| example.name),
            text: text.into(),
            settings: settings.into(),
            start: start.into(),
        })
    }

    pub(crate) fn error(&self, fault: Fault) -> Refusal {
        render(&fault, &self.text, &self.settings, &self.start)
    }

    pub(crate) fn halt(&self, stop: Stop) -> Halt {
        match stop {
            Stop::Fault(fault) => self.error(fault).into(),
            Stop::Limit(limit) => limit.into(),
        }
    }

    /// The legal moves on the plain model, in the order of the file.
    pub(crate) fn moves(&self, state: &[u64], control: &Control) -> Result<Vec<Move>, Halt> {
        let mut legal = Vec::new();
        for step in self.puzzle.attempts(state).map_err(|fault| self.error(fault))? {
            control.check()?;
            if self.puzzle.broken_rule(&step.state).map_err(|fault| self.error(fault))?.is_none() {
                legal.push(step);
            }
        }
        Ok(legal)
    }

    pub(crate) fn is_goal(&self, state: &[u64]) -> Result<bool, Refusal> {
        self.puzzle.is_goal(state).map_err(|fault| self.error(fault))
    }

    pub(crate) fn label(&self, step: &Move) -> String {
        label(&self.puzzle.file.moves[step.rule], &step.arguments)
    }

    pub(crate) fn has_costs(&self) -> bool {
        self.puzzle.file.moves.iter().any(|rule| rule.cost.is_some())
    }

    /// Whether the file is for two players.
    pub fn is_game(&self) -> bool {
        matches!(self.puzzle.file.aim, Some(Aim::Game { .. }))
    }

    /// The outcome for the first player, in a state with no move that comes after so many.
    pub(crate) fn outcome_after(&self, state: &[u64], plies: usize) -> Result<Outcome, Refusal> {
        let outcome = self.puzzle.last_outcome(state).map_err(|fault| self.error(fault))?;
        Ok(if plies.is_multiple_of(2) { outcome } else { outcome.opposite() })
    }

    pub(crate) fn refuse_game(&self) -> Result<(), Refusal> {
        const REFUSAL: &str =
            "this file is a game for two players, and has no goal; `rules solve` says who wins";
        if self.is_game() { Err(Refusal::malformed(REFUSAL)) } else { Ok(()) }
    }

    /// `what` names the thing that only a game takes.
    pub(crate) fn not_a_game(what: &str) -> Refusal {
        Refusal::malformed(format!(
            "{what} is for games of two players, and this file has a `goal`"
        ))
    }

    /// A piece of the file, and its line.
    pub(crate) fn cite(&self, span: Span) -> String {
        let (before, piece) = (self.text.get(..span.start), self.text.get(span.start..span.end));
        let words: Vec<&str> = piece.unwrap_or_default().split_whitespace().collect();
        let line = 1 + before.unwrap_or_default().matches('\n').count();
        format!("{} (line {line})", quoted(&words.join(" ")))
    }
}
