//! Finding definite mistakes before the search, also in rules that it would never reach.
//!
//! What may be meaningful passes. So a place in a function is wrong only if it is wrong in every
//! call, and a branch that the constants switch off is not looked at.

mod checker;
mod expressions;
mod operations;
mod order;
mod shapes;
mod sort;
mod spelling;

use std::collections::HashMap;

use unriddle_runtime::text::quoted;

pub use self::checker::Vocabulary;
use self::checker::{Checker, MOST_WORK, Question};
use self::sort::{Case, List, Sort};
use self::spelling::Need;
use super::language::Fault;
use super::language::operators::Operator;
use super::language::syntax::{Aim, Assignment, Clause, Expr, Form, MoveRule};
use super::language::value::Value;
use super::puzzle::Puzzle;

/// The first definite mistake in the text, if there is one.
pub fn check(puzzle: &Puzzle, vocabulary: &Vocabulary) -> Result<(), Fault> {
    let file = &puzzle.file;
    let mut checker = Checker {
        puzzle,
        vocabulary,
        constants: vec![None; puzzle.constants.len()],
        variables: Vec::new(),
        locals: Vec::new(),
        called: vec![false; file.functions.len()],
        calls: 0,
        in_goal: false,
        work: 0,
        verdicts: HashMap::new(),
    };
    checker.statements();
    if checker.work > MOST_WORK {
        return Ok(());
    }
    checker.constant_shapes();
    let faults = checker.verdicts.into_iter().filter_map(|(at, message)| Some((at, message?)));
    let first = faults.min_by_key(|((span, question), _)| (span.end, *question, span.start));
    first.map_or(Ok(()), |((span, _), message)| Err(span.fault(message)))
}

impl<'a> Checker<'a> {
    fn statements(&mut self) {
        let Puzzle { file, layout, .. } = self.puzzle;
        for slot in &layout.slots {
            let sort = if self.spend(slot.places.len()) { Sort::whole(slot) } else { Sort::ANY };
            self.spend(sort.weight);
            self.variables.push(sort);
        }
        for (number, variable) in file.variables.iter().enumerate() {
            self.order(number, &variable.initial);
        }
        for rule in file.moves.iter().chain(&file.starts) {
            self.move_rule(rule);
            self.locals.clear();
        }
        if let Some(show) = &file.show {
            _ = self.clauses(&show.clauses).map(|_| self.sort(&show.cell));
            self.locals.clear();
        }
        for rule in file.always.iter().chain(file.endings.iter().map(|ending| &ending.1)) {
            self.sort(rule);
            self.condition(rule);
        }
        file.bound.iter().for_each(|bound| self.number(bound));
        if let Some(Aim::Goal(goal)) = &file.aim {
            self.in_goal = true;
            self.sort(goal);
            self.condition(goal);
            self.in_goal = false;
        }
        // A function that was not called may be meant for other settings.
        self.constants.fill(Some(Sort::ANY));
        let uncalled: Vec<_> = (0..file.functions.len()).filter(|&at| !self.called[at]).collect();
        for number in uncalled {
            self.call(number, vec![Sort::ANY; file.functions[number].parameters.len()]);
        }
    }

    fn number(&mut self, expr: &'a Expr) {
        let outcome = operations::number(&self.sort(expr));
        self.judge(expr.span, Question::Condition, outcome);
    }

    fn move_rule(&mut self, rule: &'a MoveRule) {
        if self.clauses(&rule.clauses).is_none() {
            return;
        }
        for clause in &rule.clauses {
            if let Clause::If(guard) = clause {
                self.condition(guard);
            }
        }
        rule.cost.iter().for_each(|(cost, _)| self.number(cost));
        rule.assignments.iter().for_each(|assignment| self.assignment(assignment));
    }

    fn assignment(&mut self, Assignment { variable, index, value, name, .. }: &'a Assignment) {
        let whole = self.variables[*variable].clone();
        let one = match self.puzzle.layout.slots[*variable].indices {
            Some(_) => operations::members(&whole).unwrap_or(Sort::ANY),
            None => whole.clone(),
        };
        if let Some(index) = index {
            let sort = self.sort(index);
            self.index(&whole, index, &sort, name.span.to(index.span));
        } else {
            self.order(*variable, value);
        }
        let given = self.sort(value);
        let fitting = [Some(&one), index.is_none().then_some(&whole)].into_iter().flatten();
        let fitting = Sort::union(fitting.filter(|sort| sort.resembles(&given)).cloned());
        if fitting.is_void() && !one.is_void() {
            let held = if index.is_some() { one } else { whole }.described();
            let (name, advice) = (quoted(&name.text), operations::advice([&given; 2]));
            let message = format!("{name} holds {held}, not {}{advice}", given.described());
            self.judge::<()>(value.span, Question::Condition, Err(message));
        }
        self.spelling(value, &fitting, Need::Exact);
    }

    /// Refuses what is true whatever the state, in the ways that people write by mistake.
    fn condition(&mut self, expr: &Expr) {
        let is_test = |it: &Expr| matches!(it.form, Form::Compare(_) | Form::Not | Form::Logic(_));
        let state = match (&expr.form, expr.parts.first().map(|first| &first.form)) {
            (&Form::Variable(number), _) => Some(self.variables[number].clone()),
            (Form::Binary(Operator::Index), Some(&Form::Variable(number))) => {
                operations::members(&self.variables[number]).ok()
            }
            _ => None,
        };
        let is_true = |case: &Case| match case {
            Case::Name(Some(choices)) => !choices.names.contains(""),
            Case::List(List { parts: Some(parts), .. }) => !parts.is_empty(),
            _ => false,
        };
        let message = match &expr.form {
            Form::Not | Form::Logic(_) => return expr.children().for_each(|it| self.condition(it)),
            Form::Comprehension(..) if is_test(&expr.parts[0]) => {
                "these are several conditions: put `all(…)` or `any(…)` around them"
            }
            Form::Literal(Value::Int(0 | 1)) => return,
            Form::Literal(_) | Form::Collection(..) => {
                "this is a value, not a condition: compare something with it, by `==` or `in`"
            }
            _ if state.is_some_and(|sort| !sort.is_void() && sort.cases().iter().all(is_true)) => {
                "this is true in every state: compare it with something, by `==` or `in`"
            }
            _ => return,
        };
        self.judge::<()>(expr.span, Question::Condition, Err(message.into()));
    }
}
