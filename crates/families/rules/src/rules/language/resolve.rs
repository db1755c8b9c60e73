//! Finding what each name means.

use std::collections::HashMap;

use unriddle_runtime::text::{counted, quoted};

use super::builtins::Builtin;
use super::syntax::{Aim, Clause, Expr, File, Form, Name, Type};
use super::value::Value;
use super::{Fault, Span, suggestion};

pub const MOST_LOCALS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Global {
    Constant(usize),
    Variable(usize),
    Function { number: usize, parameters: usize },
}

pub struct Names {
    globals: HashMap<String, Global>,
    locals: Vec<String>,
}

impl Names {
    pub fn of(file: &File) -> Result<Self, Fault> {
        let constants =
            file.constants.iter().enumerate().map(|(n, (name, _))| (name, Global::Constant(n)));
        let variables =
            file.variables.iter().enumerate().map(|(n, var)| (&var.name, Global::Variable(n)));
        let functions = file.functions.iter().enumerate().map(|(number, function)| {
            (&function.name, Global::Function { number, parameters: function.parameters.len() })
        });
        let all: Vec<_> = constants.chain(variables).chain(functions).collect();
        distinct(all.iter().map(|pair| pair.0))?;
        distinct(file.moves.iter().map(|rule| &rule.name))?;
        let globals = all.into_iter().map(|(name, global)| (name.text.clone(), global)).collect();
        Ok(Self { globals, locals: Vec::new() })
    }

    pub fn resolve_file(&mut self, file: &mut File) -> Result<(), Fault> {
        for function in &mut file.functions {
            distinct(&function.parameters)?;
            self.declare(&function.parameters)?;
            self.resolve(&mut function.body)?;
            self.locals.clear();
        }
        let mut rest: Vec<&mut Expr> = file.constants.iter_mut().map(|pair| &mut pair.1).collect();
        for variable in &mut file.variables {
            let (values, most) = match &mut variable.kind {
                Type::OneOf(values) | Type::SetOf(values) => (values, None),
                Type::ListOf(values, most) => (values, most.as_mut()),
            };
            rest.extend(
                variable
                    .indices
                    .iter_mut()
                    .chain([values])
                    .chain(most)
                    .chain([&mut variable.initial]),
            );
        }
        rest.extend(file.always.iter_mut().chain(&mut file.bound));
        if let Some(Aim::Goal(goal)) = &mut file.aim {
            rest.push(goal);
        }
        rest.into_iter().try_for_each(|expr| self.resolve(expr))?;
        for rule in &mut file.moves {
            distinct(rule.clauses[..rule.parameters].iter().flat_map(Clause::names))?;
            self.resolve_clauses(&mut rule.clauses)?;
            // Effects come after all the guards, but see only the names above them.
            let all = std::mem::take(&mut self.locals);
            let seen_after = |above: usize| {
                let seen: usize =
                    rule.clauses[..above].iter().map(|clause| clause.names().len()).sum();
                let blanks = std::iter::repeat_n(String::new(), all.len() - seen);
                all[..seen].iter().cloned().chain(blanks).collect()
            };
            if let Some((cost, above)) = &mut rule.cost {
                self.locals = seen_after(*above);
                self.resolve(cost)?;
            }
            for assignment in &mut rule.assignments {
                self.locals = seen_after(assignment.clauses_above);
                assignment.variable = self.variable(&assignment.name)?;
                assignment
                    .index
                    .iter_mut()
                    .chain([&mut assignment.value])
                    .try_for_each(|expr| self.resolve(expr))?;
            }
            self.locals.clear();
        }
        Ok(())
    }

    pub fn variable(&self, name: &Name) -> Result<usize, Fault> {
        match self.globals.get(&name.text) {
            _ if self.locals.contains(&name.text) => refuse!(
                name.span,
                "{} is a local name here, and cannot be assigned",
                quoted(&name.text)
            ),
            Some(Global::Variable(number)) => Ok(*number),
            _ => Err(self.not_among(name, "`var`", |global| matches!(global, Global::Variable(_)))),
        }
    }

    pub fn constant(&self, name: &Name) -> Result<usize, Fault> {
        match self.globals.get(&name.text) {
            Some(Global::Constant(number)) => Ok(*number),
            _ => {
                Err(self
                    .not_among(name, "constant", |global| matches!(global, Global::Constant(_))))
            }
        }
    }

    fn not_among(&self, name: &Name, kind: &str, wanted: fn(&Global) -> bool) -> Fault {
        let known = self.globals.iter().filter(|pair| wanted(pair.1)).map(|pair| pair.0.as_str());
        let advice = suggestion(&name.text, known);
        name.span.fault(format!("the file has no {kind} {}{advice}", quoted(&name.text)))
    }

    fn declare(&mut self, names: &[Name]) -> Result<(), Fault> {
        self.locals.extend(names.iter().map(|name| name.text.clone()));
        match names.last().filter(|_| self.locals.len() > MOST_LOCALS) {
            Some(last) => {
                refuse!(last.span, "there are more than {MOST_LOCALS} local names")
            }
            None => Ok(()),
        }
    }

    fn resolve_clauses(&mut self, clauses: &mut [Clause]) -> Result<(), Fault> {
        for clause in clauses {
            let (Clause::For(_, expr) | Clause::If(expr) | Clause::Let(_, expr)) = clause;
            self.resolve(expr)?;
            self.declare(clause.names())?;
        }
        Ok(())
    }

    pub fn resolve(&mut self, expr: &mut Expr) -> Result<(), Fault> {
        let children: Vec<&mut Expr> = match &mut expr.form {
            Form::Name(name) => {
                expr.form = self.value(name, expr.span)?;
                return Ok(());
            }
            Form::NamedCall(name, arguments) => {
                expr.form = self.call(name, std::mem::take(arguments))?;
                return self.resolve(expr);
            }
            Form::Comprehension(_, item, clauses) => {
                let outer = self.locals.len();
                self.resolve_clauses(clauses)?;
                self.resolve(item)?;
                self.locals.truncate(outer);
                return Ok(());
            }
            Form::Literal(_) | Form::Local(_) | Form::Constant(_) | Form::Variable(_) => vec![],
            Form::Call(_, all)
            | Form::Builtin(_, all)
            | Form::Logic { operands: all, .. }
            | Form::Collection(_, all) => all.iter_mut().collect(),
            Form::Not(only) => vec![only],
            Form::Binary(_, both) => both.iter_mut().collect(),
            Form::If(all) => all.iter_mut().collect(),
            Form::Compare(first, rest) => {
                [&mut **first].into_iter().chain(rest.iter_mut().map(|pair| &mut pair.1)).collect()
            }
        };
        children.into_iter().try_for_each(|child| self.resolve(child))
    }

    fn value(&self, name: &str, span: Span) -> Result<Form, Fault> {
        if let Some(place) = self.locals.iter().rposition(|local| local == name) {
            return Ok(Form::Local(place));
        }
        match (self.globals.get(name), name) {
            (Some(Global::Constant(number)), _) => Ok(Form::Constant(*number)),
            (Some(Global::Variable(number)), _) => Ok(Form::Variable(*number)),
            (Some(Global::Function { .. }), _) => {
                refuse!(span, "{} is a function, so brackets must follow it", quoted(name))
            }
            (None, "true" | "True") => Ok(Form::Literal(Value::Int(1))),
            (None, "false" | "False") => Ok(Form::Literal(Value::Int(0))),
            (None, "bool" | "int") => refuse!(span, "a type lists its values, as `0..1` does"),
            (None, _) => {
                let mut advice =
                    suggestion(name, self.globals.keys().chain(&self.locals).map(String::as_str));
                if advice.is_empty() {
                    advice = format!("; as a value, it needs quotes: \"{name}\"");
                }
                refuse!(span, "{} is not defined{advice}", quoted(name))
            }
        }
    }

    fn call(&self, name: &Name, arguments: Vec<Expr>) -> Result<Form, Fault> {
        let (given, shown) = (arguments.len(), quoted(&name.text));
        let builtin = Builtin::ALL.into_iter().find(|builtin| builtin.name() == name.text);
        let (form, wanted) = match (self.globals.get(&name.text), builtin) {
            (Some(&Global::Function { number, parameters }), _) => {
                (Form::Call(number, arguments), Some(parameters))
            }
            (_, Some(builtin)) => (Form::Builtin(builtin, arguments), builtin.parameters()),
            _ if name.text == "range" => {
                refuse!(name.span, "a range is written `a..b`, and includes both ends");
            }
            _ => {
                let own =
                    self.globals.iter().filter(|pair| matches!(pair.1, Global::Function { .. }));
                let known = own
                    .map(|pair| pair.0.as_str())
                    .chain(Builtin::ALL.map(|builtin| builtin.name()));
                refuse!(name.span, "there is no function {shown}{}", suggestion(&name.text, known));
            }
        };
        match wanted.unwrap_or(given.max(1)) {
            wanted if wanted == given => Ok(form),
            wanted => refuse!(name.span, "{shown} takes {}, not {given}", counted(wanted, "value")),
        }
    }
}

pub fn distinct<'a>(names: impl IntoIterator<Item = &'a Name>) -> Result<(), Fault> {
    let mut names: Vec<_> = names.into_iter().collect();
    names.sort_by_key(|name| (&name.text, name.span.start));
    match names.windows(2).find(|pair| pair[0].text == pair[1].text) {
        Some(pair) => Err(pair[1].span.fault(format!("{} is given twice", quoted(&pair[1].text)))),
        None => Ok(()),
    }
}
