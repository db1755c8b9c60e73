//! A variable's values stand in the ascending order of its indices, however those are written. So
//! with `var age[{"bob", "ann"}]`, the list `[1, 2]` would not mean what it seems to.

use unriddle_runtime::text::quoted;

use super::checker::{Checker, Question};
use super::sort::Sort;
use crate::rules::language::Source;
use crate::rules::language::syntax::{Expr, Form, Shape};
use crate::rules::language::value::Value;

impl<'a> Checker<'a> {
    fn definition(&mut self, mut expr: &'a Expr) -> &'a Expr {
        while let (Form::Constant(number), true) = (&expr.form, self.spend(1)) {
            expr = &self.puzzle.file.constants[*number].1;
        }
        expr
    }

    /// The items of a fixed collection, in the order that they are written in.
    fn written(&mut self, expr: &'a Expr) -> Option<Vec<Value>> {
        let (mut evaluator, expr) = (self.puzzle.evaluator(&[]), self.definition(expr));
        let items = match &expr.form {
            _ if !self.is_fixed(expr) => None,
            Form::Collection(_) => expr.children().map(|it| evaluator.value(it).ok()).collect(),
            Form::Literal(text) => text.members().ok(),
            _ => None,
        };
        self.spend(evaluator.steps + items.iter().flatten().map(Value::weight).sum::<usize>());
        items
    }

    /// `list` may give a value for each index of the variable.
    pub(super) fn order(&mut self, variable: usize, list: &'a Expr) -> Option<()> {
        let slot = &self.puzzle.layout.slots[variable];
        let is_list = matches!(self.definition(list).form, Form::Collection(Shape::List));
        // The text of a state is always in ascending order.
        if !is_list || list.span.source == Source::Start {
            return None;
        }
        let indices = self.written(self.puzzle.file.variables[variable].indices.as_ref()?)?;
        let values = self.written(list).filter(|values| values.len() == indices.len())?;
        let mut pairs: Vec<_> = indices.iter().zip(&values).collect();
        pairs.sort();
        let for_all =
            Sort::content(slot).resembles(&Sort::of(&Value::list(values.clone()).ok()?, false));
        if for_all || pairs.iter().map(|pair| pair.1).eq(&values) {
            return None;
        }
        let message = format!(
            "the values of {} go by its indices in ascending order, so write those as {} too",
            quoted(&slot.name),
            Value::Set(slot.indices.clone()?).quoted()
        );
        self.judge(list.span, Question::Order, Err(message))
    }
}
