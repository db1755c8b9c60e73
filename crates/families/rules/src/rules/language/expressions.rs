//! Parsing expressions, with Python's precedence. A range binds between `&` and `+`.

use super::lexer::Cursor;
use super::operators::Comparison;
use super::operators::Operator::{self, *};
use super::scan::Kind;
use super::syntax::{Clause, Expr, Form, Name, Shape};
use super::value::Value;
use super::{Fault, Span, slips};

pub const MOST_BRACKETS: usize = 40;
pub const MOST_DEPTH: usize = 200;

/// From the loosest to the tightest.
const LEVELS: [&[Operator]; 6] = [
    &[Union],
    &[Toggle],
    &[Intersection],
    &[Range],
    &[Add, Subtract],
    &[Multiply, Divide, Remainder],
];

type Parsed = Result<Expr, Fault>;

impl Cursor<'_> {
    pub fn name(&mut self) -> Result<Name, Fault> {
        if !self.at_name() {
            return Err(self.expected("a name"));
        }
        let token = self.advance();
        Ok(Name { text: token.text.into(), span: token.span })
    }

    /// One name, or several for the items of a list, perhaps in brackets.
    pub fn names(&mut self) -> Result<Vec<Name>, Fault> {
        let close = [("(", ")"), ("[", "]")].into_iter().find(|pair| self.take(pair.0));
        let mut names = vec![self.name()?];
        while self.take(",") {
            names.push(self.name()?);
        }
        close.map_or(Ok(()), |(_, close)| self.expect(close)).map(|()| names)
    }

    /// Several values with commas between them make a list.
    pub fn expressions(&mut self) -> Parsed {
        let (first, mut parts) = (self.peek().span, vec![self.expression()?]);
        while self.take(",") {
            parts.push(self.expression()?);
        }
        self.chained(first, Form::Collection(Shape::List), parts)
    }

    pub fn node(&self, first: Span, form: Form, parts: impl Into<Vec<Expr>>) -> Parsed {
        let own = if let Form::Comprehension(_, clauses) = &form { 1 + clauses.len() } else { 1 };
        let mut expr = Expr { form, parts: parts.into(), span: self.since(first), depth: own };
        expr.depth += expr.children().map(|child| child.depth).max().unwrap_or(0);
        if expr.depth > MOST_DEPTH {
            refuse!(expr.span, "this is more than {MOST_DEPTH} operations deep");
        }
        Ok(expr)
    }

    /// Counts a level of the parser's own recursion.
    fn nested(&mut self, parse: impl FnOnce(&mut Self) -> Parsed) -> Parsed {
        if self.depth == MOST_BRACKETS {
            refuse!(self.peek().span, "this is nested more than {MOST_BRACKETS} deep");
        }
        self.depth += 1;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }

    pub fn expression(&mut self) -> Parsed {
        self.nested(|this| {
            let mut arms = Vec::new();
            let mut last = this.logic(true)?;
            while this.take("if") {
                let condition = this.logic(true)?;
                this.expect("else")?;
                arms.push((condition, std::mem::replace(&mut last, this.logic(true)?)));
            }
            arms.into_iter().try_rfold(last, |otherwise, (condition, value)| {
                this.node(value.span, Form::If, [condition, value, otherwise])
            })
        })
    }

    fn logic(&mut self, stops_at: bool) -> Parsed {
        let (first, mut operands) = (self.peek().span, Vec::new());
        while operands.is_empty() || self.take(if stops_at { "or" } else { "and" }) {
            operands.push(if stops_at { self.logic(false) } else { self.comparison() }?);
        }
        self.chained(first, Form::Logic(stops_at), operands)
    }

    /// A lone operand stands for itself.
    fn chained(&self, first: Span, form: Form, mut parts: Vec<Expr>) -> Parsed {
        if parts.len() == 1 { Ok(parts.remove(0)) } else { self.node(first, form, parts) }
    }

    fn comparison(&mut self) -> Parsed {
        let first = self.peek().span;
        if self.take("not") {
            let operand = self.nested(Self::comparison)?;
            return self.node(first, Form::Not, [operand]);
        }
        let (mut parts, mut all) = (vec![self.binary(0)?], Vec::new());
        while let Some(comparison) = Comparison::ALL.into_iter().find(|it| self.take(it.symbol())) {
            all.push(comparison);
            parts.push(self.binary(0)?);
        }
        self.chained(first, Form::Compare(all), parts)
    }

    fn binary(&mut self, level: usize) -> Parsed {
        let Some(operators) = LEVELS.get(level) else { return self.signed() };
        let (first, mut left) = (self.peek().span, self.binary(level + 1)?);
        while let Some(&operator) = operators.iter().find(|each| self.take(each.symbol())) {
            let right = self.binary(level + 1)?;
            left = self.node(first, Form::Binary(operator), [left, right])?;
        }
        Ok(left)
    }

    fn signed(&mut self) -> Parsed {
        let first = self.peek().span;
        if let Some(sign) = [Subtract, Add].into_iter().find(|sign| self.take(sign.symbol())) {
            let zero = self.node(first, Form::Literal(Value::Int(0)), [])?;
            let operand = self.nested(Self::signed)?;
            return self.node(first, Form::Binary(sign), [zero, operand]);
        }
        let mut value = self.atom()?;
        while self.take("[") {
            let index = self.enclosed("]").map_err(|fault| match self.peek().text {
                ":" => {
                    let whole = if let Form::Name(name) = &value.form { name } else { "a" };
                    fault.span.fault(slips::slice(whole, self.take(": : - 1")))
                }
                _ => fault,
            })?;
            value = self.node(first, Form::Binary(Index), [value, index])?;
        }
        Ok(value)
    }

    /// What follows an opening bracket, as one value. Several make a list, so `x[r, c]` is `x[[r, c]]`.
    pub fn enclosed(&mut self, close: &str) -> Parsed {
        let first = self.peek().span;
        match self.items(Shape::List, close)? {
            (form @ Form::Collection(_), items, false) => self.chained(first, form, items),
            (form, parts, _) => self.node(first, form, parts),
        }
    }

    fn atom(&mut self) -> Parsed {
        let first = self.peek().span;
        if self.take("(") {
            return self.enclosed(")");
        }
        for (open, shape, close) in [("[", Shape::List, "]"), ("{", Shape::Set, "}")] {
            if self.take(open) {
                let (form, parts, _) = self.items(shape, close)?;
                return self.node(first, form, parts);
            }
        }
        let form = match &self.peek().kind {
            Kind::Int(number) => Form::Literal(Value::Int(*number)),
            Kind::Text(text) => Form::Literal(Value::Text(text.as_str().into())),
            Kind::Picture(rows) => {
                let rows = rows.iter().map(|row| Value::Text(row.as_str().into())).collect();
                Form::Literal(Value::list(rows).map_err(|cause| first.fault(cause))?)
            }
            _ if self.at_name() => Form::Name(self.peek().text.into()),
            _ => return Err(self.expected("a value")),
        };
        self.advance();
        match form {
            Form::Name(text) if self.take("(") => {
                let inside = self.peek().span;
                let arguments = match self.items(Shape::List, ")")? {
                    (Form::Collection(_), arguments, _) => arguments,
                    (generator, item, _) => vec![self.node(inside, generator, item)?],
                };
                self.node(first, Form::NamedCall(Name { text, span: first }), arguments)
            }
            form => self.node(first, form, []),
        }
    }

    /// Items or a comprehension, up to the closing bracket, and whether there was a comma.
    fn items(&mut self, shape: Shape, close: &str) -> Result<(Form, Vec<Expr>, bool), Fault> {
        let (mut items, mut comma) = (Vec::new(), false);
        while !self.take(close) {
            let item = self.expression()?;
            if items.is_empty() && self.peek().text == "for" {
                let clauses = self.clauses()?;
                self.expect(close)?;
                return Ok((Form::Comprehension(shape, clauses), vec![item], false));
            }
            items.push(item);
            if (self.peek().text, close) == (":", "}") {
                refuse!(
                    self.peek().span,
                    "there are no dictionaries: write a list, or a function with `if`"
                );
            }
            if self.peek().text != close {
                self.expect(",").map_err(|_| self.expected(&format!("`,` or `{close}`")))?;
                comma = true;
            }
        }
        Ok((Form::Collection(shape), items, comma))
    }

    fn clauses(&mut self) -> Result<Vec<Clause>, Fault> {
        let mut clauses = Vec::new();
        loop {
            if self.take("for") {
                let names = self.names()?;
                self.expect("in")?;
                clauses.push(Clause::For(names, self.nested(|this| this.logic(true))?));
            } else if self.take("if") {
                clauses.push(Clause::If(self.nested(|this| this.logic(true))?));
            } else {
                return Ok(clauses);
            }
        }
    }
}
