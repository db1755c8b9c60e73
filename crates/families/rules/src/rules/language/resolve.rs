//! Finding what each name means.

use std::collections::HashMap;

use itertools::{Itertools, chain};
use unriddle_runtime::text::{counted, quoted};

use super::builtins::Builtin;
use super::syntax::{Aim, Clause, Expr, File, Form, Name, Type, Variable};
use super::value::Value;
use super::{Fault, Span, slips, suggestion};

pub const MOST_LOCALS: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Global {
    Constant,
    Variable,
    Function { parameters: usize },
}

pub struct Names {
    /// Each with its number among those of its kind.
    globals: HashMap<String, (usize, Global)>,
    locals: Vec<String>,
}

impl Names {
    pub fn of(file: &File) -> Result<Self, Fault> {
        let constants = file.constants.iter().map(|(name, _)| (name, Global::Constant));
        let variables = file.variables.iter().map(|it| (&it.name, Global::Variable));
        let functions = (file.functions.iter())
            .map(|it| (&it.name, Global::Function { parameters: it.parameters.len() }));
        let all = chain!(constants.enumerate(), variables.enumerate(), functions.enumerate());
        distinct(all.clone().map(|(_, (name, _))| name))?;
        distinct(file.moves.iter().map(|rule| &rule.name))?;
        let globals = all.map(|(at, (name, kind))| (name.text.clone(), (at, kind))).collect();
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
        for Variable { indices, kind, values, initial, .. } in &mut file.variables {
            let most = if let Type::ListOf(most) = kind { most.as_mut() } else { None };
            rest.extend(indices.iter_mut().chain([values]).chain(most).chain([initial]));
        }
        rest.extend(file.always.iter_mut().chain(&mut file.bound));
        rest.extend(file.endings.iter_mut().map(|ending| &mut ending.1));
        if let Some(Aim::Goal(goal)) = &mut file.aim {
            rest.push(goal);
        }
        rest.into_iter().try_for_each(|expr| self.resolve(expr))?;
        if let Some(show) = &mut file.show {
            self.resolve_clauses(&mut show.clauses)?;
            self.resolve(&mut show.cell)?;
            self.locals.clear();
        }
        for rule in file.moves.iter_mut().chain(&mut file.starts) {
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
                assignment.index.iter_mut().try_for_each(|index| self.resolve(index))?;
                self.resolve(&mut assignment.value)?;
            }
            self.locals.clear();
        }
        Ok(())
    }

    pub fn variable(&self, name: &Name) -> Result<usize, Fault> {
        if self.locals.contains(&name.text) {
            let shown = quoted(&name.text);
            refuse!(name.span, "{shown} is a local name here, and cannot be assigned");
        }
        self.find(name, "`var`", Global::Variable)
    }

    pub fn constant(&self, name: &Name) -> Result<usize, Fault> {
        self.find(name, "constant", Global::Constant)
    }

    fn find(&self, name: &Name, noun: &str, kind: Global) -> Result<usize, Fault> {
        self.globals.get(&name.text).filter(|it| it.1 == kind).map(|it| it.0).ok_or_else(|| {
            let known = self.globals.iter().filter(|(_, it)| it.1 == kind);
            let advice = suggestion(&name.text, known.map(|pair| pair.0.as_str()));
            name.span.fault(format!("the file has no {noun} {}{advice}", quoted(&name.text)))
        })
    }

    fn declare(&mut self, names: &[Name]) -> Result<(), Fault> {
        self.locals.extend(names.iter().map(|name| name.text.clone()));
        match names.last().filter(|_| self.locals.len() > MOST_LOCALS) {
            Some(last) => refuse!(last.span, "there are more than {MOST_LOCALS} local names"),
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
        let outer = self.locals.len();
        match &mut expr.form {
            Form::Name(name) => expr.form = self.value(name, expr.span)?,
            Form::NamedCall(name) => expr.form = self.call(name, expr.parts.len())?,
            Form::Comprehension(_, clauses) => self.resolve_clauses(clauses)?,
            _ => {}
        }
        expr.parts.iter_mut().try_for_each(|part| self.resolve(part))?;
        self.locals.truncate(outer);
        Ok(())
    }

    fn value(&self, name: &str, span: Span) -> Result<Form, Fault> {
        if let Some(place) = self.locals.iter().rposition(|local| local == name) {
            return Ok(Form::Local(place));
        }
        match (self.globals.get(name), name) {
            (Some((number, Global::Constant)), _) => Ok(Form::Constant(*number)),
            (Some((number, Global::Variable)), _) => Ok(Form::Variable(*number)),
            (Some((_, Global::Function { .. })), _) => {
                refuse!(span, "{} is a function, so brackets must follow it", quoted(name))
            }
            (None, "true" | "True") => Ok(Form::Literal(Value::Int(1))),
            (None, "false" | "False") => Ok(Form::Literal(Value::Int(0))),
            (None, "None") => {
                refuse!(span, "there is no `None`: use a value such as 0 or \"none\"")
            }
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

    fn call(&self, name: &Name, given: usize) -> Result<Form, Fault> {
        let shown = quoted(&name.text);
        let builtin = Builtin::ALL.into_iter().find(|it| it.1 == name.text).map(|it| it.0);
        let (form, wanted) = match (self.globals.get(&name.text), builtin) {
            (Some(&(number, Global::Function { parameters })), _) => {
                (Form::Call(number), parameters..=parameters)
            }
            (_, Some(builtin)) => (Form::Builtin(builtin), builtin.parameters()),
            _ if let Some(form) = slips::function(&name.text) => refuse!(name.span, "{form}"),
            _ => {
                let own = self.globals.iter().filter_map(|(name, (_, kind))| {
                    matches!(kind, Global::Function { .. }).then_some(name.as_str())
                });
                let known = own.chain(Builtin::ALL.map(|it| it.1));
                refuse!(name.span, "there is no function {shown}{}", suggestion(&name.text, known));
            }
        };
        match given.clamp(*wanted.start(), *wanted.end()) {
            wanted if wanted == given => Ok(form),
            wanted => refuse!(name.span, "{shown} takes {}, not {given}", counted(wanted, "value")),
        }
    }
}

pub fn distinct<'a>(names: impl IntoIterator<Item = &'a Name>) -> Result<(), Fault> {
    let sorted = names.into_iter().sorted_by_key(|name| (&name.text, name.span.start));
    let Some(again) = sorted.duplicates_by(|name| &name.text).next() else { return Ok(()) };
    refuse!(again.span, "{} is given twice", quoted(&again.text))
}
