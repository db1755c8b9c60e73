//! The order in which constants can be worked out.

use itertools::Itertools;
use unriddle_runtime::text::quoted;

use super::syntax::{Expr, File, Form, Name};
use super::{Fault, Span};

/// Of an expression with the functions that it calls, and of definitions that use later ones.
pub const MOST_DEPTH: usize = 400;

/// The constants, each after those that it uses. It refuses circles, and too deep calls.
pub fn constant_order(file: &File) -> Result<Vec<usize>, Fault> {
    let constants = file.constants.iter().map(|(name, expr)| (name, expr));
    let definitions: Vec<_> =
        constants.chain(file.functions.iter().map(|it| (&it.name, &it.body))).collect();
    let (count, depths) = (file.constants.len(), vec![None; definitions.len()]);
    let mut all = (0..definitions.len()).sorted_by_key(|&at| definitions[at].0.span.start);
    let mut walk = Walk { definitions, count, depths, open: Vec::new(), order: Vec::new() };
    all.try_for_each(|number| walk.visit(number, 0).map(drop))?;
    Ok(walk.order.into_iter().filter(|&number| number < count).collect())
}

struct Walk<'a> {
    /// First `count` constants, and then the functions.
    definitions: Vec<(&'a Name, &'a Expr)>,
    count: usize,
    depths: Vec<Option<usize>>,
    open: Vec<usize>,
    order: Vec<usize>,
}

impl Walk<'_> {
    fn visit(&mut self, number: usize, above: usize) -> Result<usize, Fault> {
        if let Some(depth) = self.depths[number] {
            return Ok(depth);
        }
        let (name, body) = self.definitions[number];
        if self.open.contains(&number) {
            refuse!(name.span, "{} is defined by way of itself", quoted(&name.text));
        }
        self.open.push(number);
        let depth = body.depth + self.deepest_call(body, above + 1)?;
        self.open.pop();
        self.order.push(number);
        self.depths[number] = Some(depth);
        if depth > MOST_DEPTH { Err(too_deep(name.span)) } else { Ok(depth) }
    }

    fn deepest_call(&mut self, expr: &Expr, above: usize) -> Result<usize, Fault> {
        let own = match expr.form {
            _ if above > MOST_DEPTH => return Err(too_deep(expr.span)),
            Form::Constant(number) => self.visit(number, above).map(|_| 0)?,
            Form::Call(number) => self.visit(self.count + number, above)?,
            _ => 0,
        };
        expr.children().try_fold(own, |most, it| Ok(most.max(self.deepest_call(it, above + 1)?)))
    }
}

fn too_deep(span: Span) -> Fault {
    span.fault(format!(
        "with the definitions that it uses, this is more than {MOST_DEPTH} operations deep"
    ))
}
