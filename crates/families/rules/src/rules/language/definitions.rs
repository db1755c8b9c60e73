//! The order in which constants can be worked out.

use unriddle_runtime::text::quoted;

use super::syntax::{Expr, File, Form, Name};
use super::{Fault, Span};

/// Of an expression with the functions that it calls, and of definitions that use later ones.
pub const MOST_DEPTH: usize = 400;

/// The constants, each after those that it uses. It refuses circles, and too deep calls.
pub fn constant_order(file: &File) -> Result<Vec<usize>, Fault> {
    let count = file.constants.len();
    let mut walk = Walk {
        file,
        depths: vec![None; count + file.functions.len()],
        open: Vec::new(),
        order: Vec::new(),
    };
    let mut all: Vec<_> = (0..walk.depths.len()).collect();
    all.sort_by_key(|&number| walk.definition(number).0.span.start);
    all.into_iter().try_for_each(|number| walk.visit(number, 0).map(drop))?;
    Ok(walk.order.into_iter().filter(|&number| number < count).collect())
}

/// Definitions are numbered with the constants first.
struct Walk<'a> {
    file: &'a File,
    depths: Vec<Option<usize>>,
    open: Vec<usize>,
    order: Vec<usize>,
}

impl<'a> Walk<'a> {
    fn definition(&self, number: usize) -> (&'a Name, &'a Expr) {
        let constant = self.file.constants.get(number).map(|(name, expr)| (name, expr));
        constant.unwrap_or_else(|| {
            let function = &self.file.functions[number - self.file.constants.len()];
            (&function.name, &function.body)
        })
    }

    fn visit(&mut self, number: usize, above: usize) -> Result<usize, Fault> {
        if let Some(depth) = self.depths[number] {
            return Ok(depth);
        }
        let (name, body) = self.definition(number);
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
            Form::Call(number) => self.visit(self.file.constants.len() + number, above)?,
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
