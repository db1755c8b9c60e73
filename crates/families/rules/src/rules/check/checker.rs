//! What a check keeps as it goes: sorts, verdicts, and the work that it has spent.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::sort::Sort;
use crate::rules::language::Span;
use crate::rules::language::syntax::{Expr, File, Form};
use crate::rules::language::value::{Outcome, Value};
use crate::rules::puzzle::Puzzle;

/// Past this, the search finds what mistakes it meets.
pub const MOST_WORK: usize = 2_000_000;

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Question {
    Shape,
    Operands,
    /// Whether a value suits the place where it stands.
    Use,
    Equality,
    Spelling,
    Order,
    Condition,
}

/// The names in a file's own constants, and their characters. A setting may take one out of play
/// while the rules still speak of it, so none of them counts as misspelt.
pub struct Vocabulary(pub(super) HashSet<Arc<str>>);

impl Vocabulary {
    pub fn of(file: &File) -> Self {
        let (mut names, mut characters) = (HashSet::new(), HashSet::new());
        let mut rest: Vec<&Expr> = file.constants.iter().map(|(_, expr)| expr).collect();
        while let Some(expr) = rest.pop() {
            let texts = match &expr.form {
                Form::Literal(Value::List(rows)) => &rows.values[..],
                Form::Literal(other) => std::slice::from_ref(other),
                _ => &[],
            };
            for text in texts {
                if let Value::Text(name) = text {
                    characters.extend(name.chars());
                    names.insert(name.clone());
                }
            }
            rest.extend(expr.children());
        }
        names.extend(characters.iter().map(|character| character.to_string().into()));
        Self(names)
    }
}

pub struct Checker<'a> {
    pub puzzle: &'a Puzzle,
    pub vocabulary: &'a Vocabulary,
    /// Filled as they are met.
    pub constants: Vec<Option<Sort>>,
    pub variables: Vec<Sort>,
    pub locals: Vec<Sort>,
    pub called: Vec<bool>,
    /// The calls that are open.
    pub calls: usize,
    pub in_goal: bool,
    pub work: usize,
    /// None once a place has passed.
    pub verdicts: HashMap<(Span, Question), Option<String>>,
}

impl Checker<'_> {
    /// False once the work is spent.
    pub fn spend(&mut self, work: usize) -> bool {
        self.work += work;
        self.work <= MOST_WORK
    }

    pub fn judge<T>(&mut self, span: Span, question: Question, outcome: Outcome<T>) -> Option<T> {
        let verdict = outcome.as_ref().err();
        let kept = self.verdicts.entry((span, question)).or_insert_with(|| verdict.cloned());
        kept.take_if(|_| verdict.is_none());
        outcome.ok()
    }

    /// Whether it has no variable or local name.
    pub fn is_fixed(&mut self, expr: &Expr) -> bool {
        self.spend(1)
            && !matches!(expr.form, Form::Variable(_) | Form::Local(_))
            && expr.children().all(|child| self.is_fixed(child))
    }

    /// The truth of a condition that settings decide.
    pub fn switch(&mut self, condition: &Expr) -> Option<bool> {
        fn is_named(expr: &Expr) -> bool {
            matches!(expr.form, Form::Constant(_) | Form::Call(..)) || expr.children().any(is_named)
        }
        match &condition.form {
            Form::Logic(stops_at) if self.spend(condition.parts.len()) => {
                let truths: Vec<_> = condition.parts.iter().map(|each| self.switch(each)).collect();
                let decided = truths.iter().all(Option::is_some).then_some(!stops_at);
                if truths.contains(&Some(*stops_at)) { Some(*stops_at) } else { decided }
            }
            _ if self.is_fixed(condition) && is_named(condition) => {
                let mut evaluator = self.puzzle.evaluator(&[]);
                let value = evaluator.value(condition);
                self.spend(evaluator.steps);
                value.ok().map(|value| value.is_true())
            }
            _ => None,
        }
    }
}
