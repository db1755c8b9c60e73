//! Whether the two players of a game have the same moves, as a Grundy value needs.
//!
//! They have different ones where the state says whose turn it is, or is kept as the player to
//! move sees it. Each test here errs on the side of saying so.

use itertools::Itertools;

use super::language::builtins::Builtin;
use super::language::operators::{Comparison, Operator};
use super::language::syntax::{
    Assignment, Clause, Expr, File, Form, MoveRule, Shape, Type, Variable,
};
use super::language::value::Value;

/// `is_shared` says that some state with a move is reached with either player to move, so that
/// nothing in the state keeps the turn.
pub fn is_impartial(file: &File, is_shared: bool) -> bool {
    !file.moves.iter().any(changes_sides)
        && (is_shared
            || is_one_number(file)
            || Taking { file, functions: vec![None; file.functions.len()] }.holds())
}

/// Such a state is a heap, or a token's place, with no room for the turn beside it.
fn is_one_number(file: &File) -> bool {
    matches!(&file.variables[..], [Variable { indices: None, kind: Type::OneOf, values, .. }] if is_range(values))
}

fn is_range(expr: &Expr) -> bool {
    matches!(expr.form, Form::Binary(Operator::Range))
}

/// A variable, or one index of it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Place {
    variable: usize,
    index: Index,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Index {
    Whole,
    Number(i64),
    /// A local name or a constant, by its number.
    Named(bool, usize),
    Other,
}

fn index(expr: &Expr) -> Index {
    match expr.form {
        Form::Literal(Value::Int(number)) => Index::Number(number),
        Form::Local(place) => Index::Named(true, place),
        Form::Constant(number) => Index::Named(false, number),
        _ => Index::Other,
    }
}

fn place(expr: &Expr) -> Option<Place> {
    match &expr.form {
        &Form::Variable(variable) => Some(Place { variable, index: Index::Whole }),
        Form::Binary(Operator::Index) => {
            Some(Place { index: index(&expr.parts[1]), ..place(&expr.parts[0])? })
        }
        _ => None,
    }
}

fn target(assignment: &Assignment) -> Place {
    let index = assignment.index.as_ref().map_or(Index::Whole, index);
    Place { variable: assignment.variable, index }
}

/// The places that an expression reads, where each local name stands for some.
fn reads(expr: &Expr, locals: &[Vec<Place>]) -> Vec<Place> {
    match (&expr.form, place(expr)) {
        (_, Some(place)) => vec![place],
        (Form::Local(at), _) => locals.get(*at).cloned().unwrap_or_default(),
        _ => expr.children().flat_map(|child| reads(child, locals)).unique().collect(),
    }
}

/// As `mine := theirs` beside `theirs := mine - 1` does, or `lead := gain - lead`.
fn changes_sides(rule: &MoveRule) -> bool {
    let mut locals: Vec<Vec<Place>> = Vec::new();
    for clause in &rule.clauses {
        let found = if let Clause::Let(_, expr) = clause { reads(expr, &locals) } else { vec![] };
        locals.extend(clause.names().iter().map(|_| found.clone()));
    }
    let mut writes = Vec::new();
    for assignment in &rule.assignments {
        let whole = target(assignment);
        match &assignment.value.form {
            Form::Collection(Shape::List) if whole.index == Index::Whole => {
                let part = |(at, item)| (Place { index: Index::Number(at), ..whole }, item);
                writes.extend((1..).zip(&assignment.value.parts).map(part));
            }
            _ => writes.push((whole, &assignment.value)),
        }
    }
    let writes: Vec<_> =
        writes.iter().map(|&(to, value)| (to, value, reads(value, &locals))).collect();
    writes.iter().any(|(to, value, from)| {
        let gives_back = |(other, _, theirs): &(Place, _, Vec<Place>)| {
            from.contains(other) && theirs.contains(to)
        };
        // To turn over a coin that the move chooses is no change of sides.
        let is_chosen = matches!(to.index, Index::Named(true, _) | Index::Other);
        !is_chosen && negates(value, *to) || !from.contains(to) && writes.iter().any(gives_back)
    })
}

fn negates(expr: &Expr, own: Place) -> bool {
    matches!(expr.form, Form::Binary(Operator::Subtract)) && place(&expr.parts[1]) == Some(own)
        || expr.children().any(|part| negates(part, own))
}

/// A game whose moves all take things away, or all add them, and whose rules look only at what
/// is there. They neither count nor compare parts of the state, so they cannot find the turn.
struct Taking<'a> {
    file: &'a File,
    /// For each function, what [`Self::looks`] says of its body, once that is known.
    functions: Vec<Option<Option<bool>>>,
}

impl<'a> Taking<'a> {
    fn holds(&mut self) -> bool {
        let (file, mut way) = (self.file, None);
        let is_one_heap = matches!(&file.variables[..], [only] if only.indices.is_none());
        let goes_one_way = |assignment: &'a Assignment| {
            let both = &assignment.value.parts;
            let (own, amount) = match &assignment.value.form {
                Form::Binary(operator) if place(&both[0]) == Some(target(assignment)) => {
                    (Ok(*operator), &both[1])
                }
                // Such as `taken[i] := 1`, or `heap := rest` for a `rest` below it.
                Form::Literal(value) => (Err(Some(value)), &assignment.value),
                Form::Local(_) if is_one_heap => (Err(None), &assignment.value),
                _ => return false,
            };
            let is_step =
                !matches!(own, Ok(Operator::Toggle | Operator::Multiply | Operator::Index));
            is_step
                && *way.get_or_insert(own) == own
                && assignment.index.iter().chain([amount]).all(|it| self.looks(it) == Some(false))
        };
        file.moves.iter().flat_map(|rule| &rule.assignments).all(goes_one_way)
            && file.moves.iter().all(|rule| self.are_plain(&rule.clauses).is_some())
            && file.always.iter().all(|rule| self.looks(rule).is_some())
            && file.endings.iter().all(|ending| self.looks(&ending.1).is_some())
    }

    fn are_plain(&mut self, clauses: &'a [Clause]) -> Option<bool> {
        clauses.iter().try_fold(false, |any, clause| {
            let looks = self.looks(clause.expr())?;
            (!looks || !matches!(clause, Clause::Let(..))).then_some(any || looks)
        })
    }

    /// Whether it reads the state, or `None` if it does so in a way that might find the turn.
    fn looks(&mut self, expr: &'a Expr) -> Option<bool> {
        if let Form::Comprehension(_, clauses) = &expr.form {
            return Some(self.are_plain(clauses)? | self.looks(&expr.parts[0])?);
        }
        let parts = expr.children().map(|part| self.looks(part));
        let parts = parts.collect::<Option<Vec<bool>>>()?;
        let looking = parts.iter().filter(|&&looks| looks).count();
        let is_plain = match &expr.form {
            Form::Variable(_) => return Some(true),
            Form::Call(number) if looking == 0 => {
                let (known, file) = (self.functions[*number], self.file);
                let looks = known.unwrap_or_else(|| self.looks(&file.functions[*number].body));
                return *self.functions[*number].insert(looks);
            }
            _ if looking == 0 => true,
            Form::Not | Form::Logic(_) | Form::Builtin(Builtin::All | Builtin::Any) => true,
            _ if looking > 1 => false,
            Form::Compare(comparisons) => {
                !parts[0]
                    || !matches!(comparisons[0], Comparison::In | Comparison::NotIn)
                    || is_range(&expr.parts[1])
            }
            Form::Binary(Operator::Index) => parts[0],
            Form::Binary(Operator::Intersection) => {
                !expr.parts.iter().any(|side| matches!(side.form, Form::Literal(_)))
            }
            Form::Binary(
                Operator::Add | Operator::Subtract | Operator::Union | Operator::Range,
            )
            | Form::Builtin(Builtin::Min | Builtin::Max) => true,
            _ => false,
        };
        is_plain.then_some(looking > 0)
    }
}
