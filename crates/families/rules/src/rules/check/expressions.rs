//! The sort of each expression.

use super::checker::{Checker, Question};
use super::operations::{self, PAIR_ADVICE};
use super::shapes::set_items;
use super::sort::{Case, List, Sort};
use super::spelling::Need;
use crate::rules::language::Span;
use crate::rules::language::builtins::Builtin;
use crate::rules::language::grids::DIRECTIONS;
use crate::rules::language::operators::{Comparison, Operator};
use crate::rules::language::syntax::{Clause, Expr, Form, Shape};
use crate::rules::language::value::Value;

/// Such as `2` or `-1`.
fn written_number(expr: &Expr) -> Option<i64> {
    match &expr.form {
        Form::Literal(Value::Int(number)) => Some(*number),
        Form::Binary(Operator::Subtract) => {
            written_number(&expr.parts[0])?.checked_sub(written_number(&expr.parts[1])?)
        }
        _ => None,
    }
}

fn is_constant(expr: &Expr) -> bool {
    matches!(expr.form, Form::Constant(_))
}

impl<'a> Checker<'a> {
    pub(super) fn sort(&mut self, expr: &'a Expr) -> Sort {
        if !self.spend(1) {
            return Sort::ANY;
        }
        let parts = &expr.parts[..];
        let outcome = match &expr.form {
            Form::Literal(value) => Ok(Sort::of(value, false)),
            Form::Name(_) | Form::NamedCall(..) => Ok(Sort::ANY),
            Form::Local(place) => Ok(self.locals[*place].clone()),
            Form::Constant(number) => Ok(self.constant(*number)),
            Form::Variable(number) => Ok(self.variables[*number].clone()),
            Form::Call(number) => {
                let arguments = self.sorts(parts);
                Ok(self.call(*number, arguments))
            }
            Form::Builtin(builtin) => {
                if let Builtin::Step | Builtin::Slide = builtin {
                    let names = DIRECTIONS.map(|it| Sort::of(&Value::Text(it.0.into()), true));
                    self.spelling(&parts[1], &Sort::union(names), Need::Exact);
                }
                operations::builtin(*builtin, &self.sorts(parts))
            }
            Form::Not => {
                self.sort(&parts[0]);
                Ok(Sort::number())
            }
            Form::Binary(operator) => return self.binary(*operator, expr),
            Form::Logic(stops_at) => Ok(self.logic(*stops_at, parts)),
            Form::Compare(comparisons) => Ok(self.compare(comparisons, parts)),
            Form::If => {
                self.sort(&parts[0]);
                Ok(match self.switch(&parts[0]) {
                    Some(holds) => self.sort(&parts[if holds { 1 } else { 2 }]),
                    None => Sort::union(self.sorts(&parts[1..])),
                })
            }
            Form::Collection(Shape::List) => Ok(Sort::tuple(self.sorts(parts), None)),
            Form::Collection(Shape::Set) => Ok(Case::Set(Sort::union(self.sorts(parts))).into()),
            Form::Comprehension(shape, clauses) => {
                let outer = self.locals.len();
                let ways = self.clauses(clauses);
                let item = if ways.is_some() { self.sort(&parts[0]) } else { Sort::union([]) };
                self.locals.truncate(outer);
                Ok(match (shape, ways) {
                    (Shape::Set, _) => Case::Set(item).into(),
                    // Such as `[a + b for a in at for b in d]`, which pairs each with each.
                    (_, Some(ways @ 2..)) if clauses.len() > 1 => {
                        Case::List(List::with_parts(vec![item]).repeated(ways)).into()
                    }
                    _ => Sort::list(item),
                })
            }
        };
        let sort = self.judge(expr.span, Question::Operands, outcome).unwrap_or(Sort::ANY);
        self.spend(sort.weight);
        sort
    }

    fn sorts(&mut self, exprs: &'a [Expr]) -> Vec<Sort> {
        exprs.iter().map(|expr| self.sort(expr)).collect()
    }

    fn constant(&mut self, number: usize) -> Sort {
        let value = &self.puzzle.constants[number];
        match (&self.constants[number], value) {
            (Some(sort), _) => sort.clone(),
            // An option, which the rules compare with the other names that it may be set to.
            (None, Value::Text(_)) => Case::Name(None).into(),
            (None, _) => {
                self.spend(value.weight().min(10_000));
                self.constants[number].insert(Sort::of(value, false)).clone()
            }
        }
    }

    pub(super) fn call(&mut self, number: usize, arguments: Vec<Sort>) -> Sort {
        let outer = std::mem::replace(&mut self.locals, arguments);
        self.called[number] = true;
        self.calls += 1;
        let sort = self.sort(&self.puzzle.file.functions[number].body);
        self.calls -= 1;
        self.locals = outer;
        sort
    }

    /// Binds their names. Gives the fewest ways through them, unless the constants let none through.
    pub(super) fn clauses(&mut self, clauses: &'a [Clause]) -> Option<usize> {
        let mut ways = 1_usize;
        for clause in clauses {
            let (sort, span) = (self.sort(clause.expr()), clause.expr().span);
            match clause {
                Clause::If(condition) if self.switch(condition) == Some(false) => return None,
                Clause::If(_) => ways = 0,
                Clause::Let(names, _) if names.len() == 1 => self.locals.push(sort),
                Clause::Let(names, _) => {
                    let parts = (0..names.len()).map(|at| operations::part(&sort, at, names.len()));
                    let parts = self.judge(span, Question::Use, parts.collect());
                    self.locals.extend(parts.unwrap_or_else(|| vec![Sort::ANY; names.len()]));
                }
                Clause::For(names, _) => {
                    ways = match &sort.cases()[..] {
                        [Case::List(list)] => ways.saturating_mul(list.fewest),
                        _ => 0,
                    };
                    let count = names.len();
                    let parts = operations::members(&sort).and_then(|item| match count {
                        1 => Ok(vec![item]),
                        _ => (0..count).map(|at| operations::part(&item, at, count)).collect(),
                    });
                    let parts = self.judge(span, Question::Use, parts);
                    self.locals.extend(parts.unwrap_or_else(|| vec![Sort::ANY; count]));
                }
            }
        }
        Some(ways)
    }

    fn binary(&mut self, operator: Operator, whole: &'a Expr) -> Sort {
        let (left, right) = (&whole.parts[0], &whole.parts[1]);
        let (ours, theirs) = (self.sort(left), self.sort(right));
        if operator == Operator::Index {
            return self.index(&ours, right, &theirs, whole.span);
        }
        if let Operator::Subtract | Operator::Intersection = operator {
            self.spelling(right, &ours, Need::Loose);
            self.set_shapes(whole.span, [(left, &ours), (right, &theirs)]);
        }
        self.spend(ours.weight + theirs.weight);
        let outcome = operations::binary(operator, &ours, &theirs);
        self.judge(whole.span, Question::Operands, outcome).unwrap_or(Sort::ANY)
    }

    pub(super) fn index(&mut self, whole: &Sort, index: &Expr, sort: &Sort, at: Span) -> Sort {
        self.spelling(index, &operations::keys(whole).unwrap_or(Sort::ANY), Need::Exact);
        let outcome = operations::index(whole, sort, written_number(index));
        self.judge(at, Question::Operands, outcome).unwrap_or(Sort::ANY)
    }

    fn logic(&mut self, stops_at: bool, operands: &'a [Expr]) -> Sort {
        let mut sorts = Vec::new();
        for operand in operands {
            sorts.push(self.sort(operand));
            if self.switch(operand) == Some(stops_at) {
                break;
            }
        }
        // As in `jug == target or target in jug`, a constant may be set in any of several forms.
        let is_possible = |operand: &Expr| {
            !matches!(self.verdicts.get(&(operand.span, Question::Equality)), Some(Some(_)))
        };
        if stops_at && operands.iter().any(is_possible) {
            for operand in operands.iter().filter(|it| it.children().any(is_constant)) {
                if let Some(shape) = self.verdicts.get_mut(&(operand.span, Question::Shape)) {
                    shape.take_if(|verdict| !verdict.ends_with(PAIR_ADVICE));
                }
                self.judge(operand.span, Question::Equality, Ok(()));
            }
        }
        Sort::union(sorts)
    }

    fn compare(&mut self, comparisons: &[Comparison], parts: &'a [Expr]) -> Sort {
        use Comparison::*;
        let (mut left, mut ours) = (&parts[0], self.sort(&parts[0]));
        for (comparison, right) in comparisons.iter().zip(&parts[1..]) {
            let (theirs, span) = (self.sort(right), left.span.to(right.span));
            self.judge(span, Question::Use, operations::comparable(*comparison, &ours, &theirs));
            // A constant of another kind may stand for "none", or choose between variants.
            let deliberate = (is_constant(left) || is_constant(right))
                && (matches!(comparison, Unequal | NotIn)
                    || self.is_fixed(left) && self.is_fixed(right));
            if !deliberate {
                // The length of a list is part of a type only where a variable fixes it.
                let typed = [left, right].iter().any(|side| matches!(side.form, Form::Variable(_)));
                let outcome = operations::undecided(*comparison, &ours, &theirs).or_else(|cause| {
                    let loose = operations::any_length(&ours);
                    let passes =
                        !typed && operations::undecided(*comparison, &loose, &theirs).is_ok();
                    if passes { Ok(()) } else { Err(cause) }
                });
                self.judge(span, Question::Equality, outcome);
            }
            match comparison {
                Equal | Unequal => {
                    self.shapes(span, [(left, &ours), (right, &theirs)], false);
                    for (one, other) in [(left, right), (right, left)] {
                        if let Form::Variable(number) = one.form {
                            self.order(number, other);
                        }
                    }
                    self.spelling(left, &theirs, Need::Exact);
                    self.spelling(right, &ours, Need::Exact);
                }
                In | NotIn => {
                    let item = operations::members(&theirs).unwrap_or(Sort::ANY);
                    let in_set = set_items(&theirs).is_some();
                    self.shapes(span, [(left, &ours), (right, &item)], in_set);
                    self.spelling(left, &item, Need::Exact);
                    if let Form::Collection(_) = right.form {
                        right.children().for_each(|item| self.spelling(item, &ours, Need::Loose));
                    }
                }
                _ => {
                    self.set_shapes(span, [(left, &ours), (right, &theirs)]);
                    self.spelling(left, &theirs, Need::Loose);
                    self.spelling(right, &ours, Need::Loose);
                }
            }
            (left, ours) = (right, theirs);
        }
        Sort::number()
    }
}
