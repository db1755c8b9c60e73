//! Unrolling expressions into a circuit. It follows the evaluator, form by form.

use super::circuit::Bit;
use super::symbol::{Compiler, Guarded, Made, Miss, Symbol};
use crate::rules::language::builtins::Builtin;
use crate::rules::language::syntax::{Clause, Expr, Form, Shape};
use crate::rules::language::value::Value;

/// Runs for each way through some clauses, with the condition of that way.
pub type Body<'b, 'a> = dyn FnMut(&mut Compiler<'a>, Bit) -> Made<()> + 'b;

impl<'a> Compiler<'a> {
    fn symbols(&mut self, exprs: &[Expr]) -> Made<Vec<Symbol>> {
        exprs.iter().map(|expr| self.symbol(expr)).collect()
    }

    pub fn condition(&mut self, expr: &Expr) -> Made<Bit> {
        let parts = &expr.parts;
        match &expr.form {
            Form::Not => Ok(!self.condition(&parts[0])?),
            Form::Logic(stops_at) => {
                let mut going = Bit::TRUE;
                for operand in parts {
                    let Some(truth) = self.under(going, |this| this.condition(operand))? else {
                        break;
                    };
                    going = self.circuit.and(going, if *stops_at { !truth } else { truth });
                }
                Ok(if *stops_at { !going } else { going })
            }
            Form::Compare(comparisons) => {
                let (mut left, mut all) = (self.symbol(&parts[0])?, Bit::TRUE);
                for (comparison, right) in comparisons.iter().zip(&parts[1..]) {
                    let step = self.under(all, |this| {
                        let right = this.symbol(right)?;
                        Ok((this.compare(*comparison, &left, &right)?, right))
                    })?;
                    let Some((holds, right)) = step else { break };
                    (all, left) = (self.circuit.and(all, holds), right);
                }
                Ok(all)
            }
            _ => {
                let symbol = self.symbol(expr)?;
                self.truth(&symbol)
            }
        }
    }

    pub fn symbol(&mut self, expr: &Expr) -> Made {
        self.spend(1)?;
        let (puzzle, parts) = (self.puzzle, &expr.parts);
        match &expr.form {
            Form::Literal(value) => Ok(Symbol::Known(value.clone())),
            Form::Name(_) | Form::NamedCall(..) => Err(Miss::Stuck),
            Form::Local(place) => Ok(self.stack[self.frame + place].clone()),
            Form::Constant(number) => Ok(Symbol::Known(puzzle.constants[*number].clone())),
            Form::Variable(number) => Ok(self.variables[*number].clone()),
            Form::Call(number) => {
                let arguments = self.symbols(parts)?;
                let outer = std::mem::replace(&mut self.frame, self.stack.len());
                self.stack.extend(arguments);
                let result = self.symbol(&puzzle.file.functions[*number].body)?;
                self.stack.truncate(std::mem::replace(&mut self.frame, outer));
                Ok(result)
            }
            Form::Builtin(builtin) => self.builtin_call(*builtin, parts),
            Form::Not | Form::Compare(..) => self.condition(expr).map(|bit| self.of_bit(bit)),
            Form::Binary(operator) => {
                let (left, right) = (self.symbol(&parts[0])?, self.symbol(&parts[1])?);
                self.binary(*operator, &left, &right)
            }
            Form::Logic(stops_at) => {
                let (mut going, mut options) = (Bit::TRUE, Vec::new());
                for operand in parts {
                    let Some(value) = self.under(going, |this| this.symbol(operand))? else {
                        break;
                    };
                    let truth = self.truth(&value)?;
                    options.push((going, value));
                    going = self.circuit.and(going, if *stops_at { !truth } else { truth });
                }
                self.pick_truths(options)
            }
            Form::If => {
                let (holds, mut options) = (self.condition(&parts[0])?, Vec::new());
                for (condition, part) in [(!holds, &parts[2]), (holds, &parts[1])] {
                    let value = self.under(condition, |this| this.symbol(part))?;
                    options.extend(value.map(|value| (condition, value)));
                }
                self.pick_truths(options)
            }
            Form::Collection(shape) => {
                let items = self.symbols(parts)?.into_iter().map(|item| (Bit::TRUE, item));
                self.collect(*shape, items.collect())
            }
            Form::Comprehension(shape, clauses) => {
                let items = self.generated(&parts[0], clauses)?;
                self.collect(*shape, items)
            }
        }
    }

    /// As `pick`, but truths stay truths, which cost a 64th of a number.
    fn pick_truths(&mut self, options: Guarded) -> Made {
        let is_truth = |symbol: &Symbol| match symbol {
            Symbol::Int(num) => self.circuit.range(*num) == (0, 1),
            other => matches!(other, Symbol::Known(Value::Int(0 | 1))),
        };
        if !options.iter().all(|option| is_truth(&option.1)) {
            return self.pick(options);
        }
        let mut picked = None;
        for (condition, value) in options {
            let truth = self.truth(&value)?;
            picked =
                Some(picked.map_or(truth, |rest| self.circuit.select_bit(condition, truth, rest)));
        }
        Ok(self.of_bit(picked.ok_or(Miss::Stuck)?))
    }

    fn generated(&mut self, item: &Expr, clauses: &[Clause]) -> Made<Guarded> {
        let mut items = Vec::new();
        self.each(clauses, Bit::TRUE, &mut |this, present| {
            items.push((present, this.symbol(item)?));
            Ok(())
        })?;
        Ok(items)
    }

    fn builtin_call(&mut self, builtin: Builtin, arguments: &[Expr]) -> Made {
        use Builtin::*;
        match (builtin, arguments) {
            (All | Any, [Expr { form: Form::Comprehension(_, clauses), parts, .. }]) => {
                let (flipped, mut going) =
                    (|bit: Bit| if builtin == Any { !bit } else { bit }, Bit::TRUE);
                self.each(clauses, Bit::TRUE, &mut |this, present| {
                    if let Some(truth) = this.under(going, |this| this.condition(&parts[0]))? {
                        let passes = this.circuit.or(!present, flipped(truth));
                        going = this.circuit.and(going, passes);
                    }
                    Ok(())
                })?;
                Ok(self.of_bit(flipped(going)))
            }
            (
                Len | Sum | Min | Max,
                [Expr { form: Form::Comprehension(Shape::List, clauses), parts, .. }],
            ) => {
                let items = self.generated(&parts[0], clauses)?;
                if items.iter().any(|item| item.0 != Bit::TRUE) {
                    return self.fold(builtin, items);
                }
                let list = self.collect(Shape::List, items)?;
                self.builtin(builtin, &[list])
            }
            _ => {
                let arguments = self.symbols(arguments)?;
                self.builtin(builtin, &arguments)
            }
        }
    }

    /// `passed` is the condition of the clauses before these.
    pub fn each(&mut self, clauses: &[Clause], passed: Bit, body: &mut Body<'_, 'a>) -> Made<()> {
        let Some((clause, rest)) = clauses.split_first() else { return body(self, passed) };
        let ways = match clause {
            Clause::If(condition) => vec![(self.condition(condition)?, Symbol::Known(true.into()))],
            Clause::Let(_, value) => vec![(Bit::TRUE, self.symbol(value)?)],
            Clause::For(_, whole) => {
                let whole = self.symbol(whole)?;
                self.members(&whole)?
            }
        };
        for (condition, item) in ways {
            self.under(condition, |this| {
                this.bind(item, clause.names().len())?;
                let passed = this.circuit.and(passed, condition);
                this.each(rest, passed, body)
            })?;
        }
        Ok(())
    }

    fn bind(&mut self, item: Symbol, names: usize) -> Made<()> {
        if names < 2 {
            self.stack.extend(std::iter::repeat_n(item, names));
            return Ok(());
        }
        let members = self.members(&item)?;
        let parts = self.collect(Shape::List, members)?;
        let parts = self.exactly(&parts, names)?;
        self.stack.extend(parts);
        Ok(())
    }
}
