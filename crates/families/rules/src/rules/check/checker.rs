//! What a check keeps as it goes: sorts, verdicts, and the work that it has spent.

use std::collections::HashMap;

use super::sort::Sort;
use super::vocabulary::Vocabulary;
use crate::rules::language::Span;
use crate::rules::language::evaluate::Evaluator;
use crate::rules::language::syntax::{Expr, Form};
use crate::rules::language::value::Outcome;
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
            && expr.form.children().into_iter().all(|child| self.is_fixed(child))
    }

    /// The truth of a condition that settings decide.
    pub fn switch(&mut self, condition: &Expr) -> Option<bool> {
        fn is_named(expr: &Expr) -> bool {
            matches!(expr.form, Form::Constant(_) | Form::Call(..))
                || expr.form.children().into_iter().any(is_named)
        }
        match &condition.form {
            Form::Logic { stops_at, operands } if self.spend(operands.len()) => {
                let truths: Vec<_> = operands.iter().map(|each| self.switch(each)).collect();
                let decided = truths.iter().all(Option::is_some).then_some(!stops_at);
                if truths.contains(&Some(*stops_at)) { Some(*stops_at) } else { decided }
            }
            _ if self.is_fixed(condition) && is_named(condition) => {
                let Puzzle { file, constants, .. } = self.puzzle;
                let mut evaluator = Evaluator::new(&file.functions, constants, &[]);
                let value = evaluator.value(condition);
                self.spend(evaluator.steps);
                value.ok().map(|value| value.is_true())
            }
            _ => None,
        }
    }
}
