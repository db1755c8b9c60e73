//! Walking the tree: the meaning of the language, which the compiler is tested against.

use std::ops::ControlFlow::{self, Break, Continue};

use unriddle_runtime::text::{counted, grouped};

use super::builtins::Builtin;
use super::operators::Operator;
use super::syntax::{Clause, Expr, Form, Function, Shape};
use super::value::{MOST_ITEMS, Outcome, Value, too_many};
use super::{Fault, Span};

/// For all the constants together, and for one state.
pub const MOST_STEPS: usize = 10_000_000;

/// Runs for each way through some clauses, with their names on the stack.
pub type Body<'b, 'a> = dyn FnMut(&mut Evaluator<'a>) -> Flow + 'b;
type Flow = Result<ControlFlow<()>, Fault>;

pub struct Evaluator<'a> {
    functions: &'a [Function],
    constants: &'a [Value],
    /// Empty where there is no state yet.
    variables: &'a [Value],
    pub stack: Vec<Value>,
    frame: usize,
    pub steps: usize,
}

pub fn located<T>(outcome: Outcome<T>, span: Span) -> Result<T, Fault> {
    outcome.map_err(|message| span.fault(message))
}

impl<'a> Evaluator<'a> {
    pub fn new(functions: &'a [Function], constants: &'a [Value], variables: &'a [Value]) -> Self {
        Self { functions, constants, variables, stack: Vec::new(), frame: 0, steps: 0 }
    }

    pub fn spend(&mut self, steps: usize, span: Span) -> Result<(), Fault> {
        self.steps += steps;
        match self.steps {
            ..=MOST_STEPS => Ok(()),
            _ => refuse!(span, "this takes more than {} steps to work out", grouped(MOST_STEPS)),
        }
    }

    /// Charges for going through these values, and for keeping the result in memory.
    fn spend_on<'v>(
        &mut self,
        values: impl IntoIterator<Item = &'v Value>,
        result: &Value,
        span: Span,
    ) -> Result<(), Fault> {
        let work = |value: &Value| match value {
            Value::Set(set) if set.size() <= MOST_ITEMS as u128 => {
                value.weight().max(set.size() as usize)
            }
            Value::Text(text) => 1 + text.len(),
            _ => value.weight(),
        };
        self.spend(values.into_iter().map(work).sum::<usize>() / 4 + result.weight() - 1, span)
    }

    pub fn values(&mut self, exprs: &[Expr]) -> Result<Vec<Value>, Fault> {
        exprs.iter().map(|expr| self.value(expr)).collect()
    }

    pub fn value(&mut self, expr: &Expr) -> Result<Value, Fault> {
        let (span, parts) = (expr.span, &expr.parts);
        self.spend(1, span)?;
        match &expr.form {
            Form::Literal(value) => Ok(value.clone()),
            Form::Name(_) | Form::NamedCall(..) => refuse!(span, "this name was not resolved"),
            Form::Local(place) => Ok(self.stack[self.frame + place].clone()),
            Form::Constant(number) => Ok(self.constants[*number].clone()),
            Form::Variable(number) => self.variables.get(*number).cloned().ok_or_else(|| {
                span.fault("a constant, a type or a start cannot read the state; a function such as `let f() = …` can")
            }),
            Form::Call(number) => {
                let (arguments, functions) = (self.values(parts)?, self.functions);
                let outer = std::mem::replace(&mut self.frame, self.stack.len());
                self.stack.extend(arguments);
                let result = self.value(&functions[*number].body)?;
                self.stack.truncate(std::mem::replace(&mut self.frame, outer));
                Ok(result)
            }
            Form::Builtin(builtin) => self.builtin(*builtin, parts, span),
            Form::Not => Ok((!self.value(&parts[0])?.is_true()).into()),
            Form::Binary(operator) => {
                let (left, right) = (self.value(&parts[0])?, self.value(&parts[1])?);
                let result = located(operator.apply(&left, &right), span)?;
                match (operator, &left) {
                    (Operator::Range, _) | (Operator::Index, Value::List(_)) => {}
                    _ => self.spend_on([&left, &right], &result, span)?,
                }
                Ok(result)
            }
            Form::Logic(stops_at) => {
                let mut last = Value::Int(0);
                for operand in parts {
                    last = self.value(operand)?;
                    if last.is_true() == *stops_at {
                        break;
                    }
                }
                Ok(last)
            }
            Form::Compare(comparisons) => {
                let mut left = self.value(&parts[0])?;
                for (comparison, right) in comparisons.iter().zip(&parts[1..]) {
                    let right = self.value(right)?;
                    let scanned = if matches!(right, Value::Set(_)) { &left } else { &right };
                    self.spend(scanned.weight() / 4, span)?;
                    if !located(comparison.holds(&left, &right), span)? {
                        return Ok(false.into());
                    }
                    left = right;
                }
                Ok(true.into())
            }
            Form::If => {
                let holds = self.value(&parts[0])?.is_true();
                self.value(&parts[if holds { 1 } else { 2 }])
            }
            Form::Collection(shape) => {
                let items = self.values(parts)?;
                self.collect(*shape, items, span)
            }
            Form::Comprehension(shape, clauses) => {
                let mut items = Vec::new();
                let _ = self.each(clauses, &mut |this| {
                    items.push(this.value(&parts[0])?);
                    if items.len() > MOST_ITEMS { Err(span.fault(too_many())) } else { Ok(Continue(())) }
                })?;
                self.collect(*shape, items, span)
            }
        }
    }

    fn collect(&mut self, shape: Shape, items: Vec<Value>, span: Span) -> Result<Value, Fault> {
        self.spend(items.iter().map(Value::weight).sum::<usize>() / 4, span)?;
        located(if shape == Shape::Set { Value::set(items) } else { Value::list(items) }, span)
    }

    fn builtin(&mut self, builtin: Builtin, parts: &[Expr], span: Span) -> Result<Value, Fault> {
        if let (Builtin::All | Builtin::Any, Form::Comprehension(_, clauses)) =
            (builtin, &parts[0].form)
        {
            let (item, stops_at) = (&parts[0].parts[0], builtin == Builtin::Any);
            let ended = self.each(clauses, &mut |this| {
                Ok(if this.value(item)?.is_true() == stops_at { Break(()) } else { Continue(()) })
            })?;
            return Ok((ended.is_break() == stops_at).into());
        }
        let arguments = self.values(parts)?;
        let result = located(builtin.apply(&arguments), span)?;
        self.spend_on(&arguments, &result, span)?;
        Ok(result)
    }

    /// After an error, the stack holds the names that were bound by then.
    pub fn each(&mut self, clauses: &[Clause], body: &mut Body<'_, 'a>) -> Flow {
        let Some((clause, rest)) = clauses.split_first() else { return body(self) };
        let (value, span, outer) =
            (self.value(clause.expr())?, clause.expr().span, self.stack.len());
        let items = match clause {
            Clause::If(_) if value.is_true() => return self.each(rest, body),
            Clause::If(_) => Vec::new(),
            Clause::Let(..) => vec![value],
            Clause::For(..) => located(value.members(), span)?,
        };
        self.spend(items.len(), span)?;
        for item in items {
            match clause.names().len() {
                1 => self.stack.push(item),
                count => self.stack.extend(located(spread(&item, count), span)?),
            }
            let flow = self.each(rest, body)?;
            self.stack.truncate(outer);
            if flow.is_break() {
                return Ok(flow);
            }
        }
        Ok(Continue(()))
    }
}

fn spread(item: &Value, count: usize) -> Outcome<Vec<Value>> {
    let parts = item.members().ok().filter(|parts| parts.len() == count);
    parts.ok_or_else(|| {
        format!("{} cannot be spread over {}", item.described(), counted(count, "name"))
    })
}
