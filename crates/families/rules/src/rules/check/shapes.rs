//! Tests and set operations on lists that can never have the same length, as in `at + d in Floor`.

use super::checker::{Checker, Question};
use super::operations::advice;
use super::sort::{Case, Sort};
use crate::rules::language::Span;
use crate::rules::language::syntax::Expr;

/// The items of what can only be a set.
pub fn set_items(sort: &Sort) -> Option<Sort> {
    if let [Case::Set(item)] = &sort.cases()[..] { Some(item.clone()) } else { None }
}

fn is_tuple(sort: &Sort) -> bool {
    matches!(&sort.cases()[..], [Case::List(list)] if list.parts.is_some())
}

impl Checker<'_> {
    /// Refuses values that are matched with each other, and are never alike. That may be meant
    /// where settings choose them, but not of a joined list, nor of a value that is worked out
    /// and looked for in a set of tuples.
    pub(super) fn shapes(&mut self, span: Span, sides: [(&Expr, &Sort); 2], in_set: bool) {
        let [(left, ours), (right, theirs)] = sides;
        let is_sought = in_set
            && (is_tuple(theirs) && !self.is_fixed(left)
                || is_tuple(ours) && !self.is_fixed(right));
        let advice = advice([ours, theirs]);
        let never =
            || format!("{} is never equal to {}{advice}", ours.described(), theirs.described());
        let passes = ours.resembles(theirs) || advice.is_empty() && !is_sought;
        let outcome = passes.then_some(()).ok_or_else(never);
        self.judge(span, Question::Shape, outcome);
    }

    /// The same for the items of two sets.
    pub(super) fn set_shapes(&mut self, span: Span, [left, right]: [(&Expr, &Sort); 2]) {
        match set_items(left.1).zip(set_items(right.1)) {
            Some((ours, theirs)) => self.shapes(span, [(left.0, &ours), (right.0, &theirs)], true),
            None => _ = self.judge(span, Question::Shape, Ok(())),
        }
    }

    /// The constants have been worked out, so this is the one kind of mistake that they can hide.
    pub(super) fn constant_shapes(&mut self) {
        let (kept, file) = (self.verdicts.clone(), &self.puzzle.file);
        self.work = 0;
        self.constants.fill(None);
        file.constants.iter().for_each(|(_, expr)| drop(self.sort(expr)));
        let is_complete = self.spend(0);
        let found = std::mem::replace(&mut self.verdicts, kept);
        self.verdicts
            .extend(found.into_iter().filter(|it| is_complete && it.0.1 == Question::Shape));
    }
}
