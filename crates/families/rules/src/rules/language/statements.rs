//! Parsing a file's statements, and the settings of the options `set` and `start`.

use unriddle_runtime::Outcome;
use unriddle_runtime::text::quoted;

use super::lexer::Cursor;
use super::operators::Operator;
use super::scan::Kind;
use super::syntax::{
    Aim, Assignment, Clause, Expr, File, Form, Function, MoveRule, Name, Shape, Show, Type,
    Variable,
};
use super::value::Value;
use super::{Fault, Source, slips, suggestion};

/// The language that a file without a `version` line is written in.
pub const VERSION: i64 = 1;
pub const MOST_CLAUSES: usize = 200;
const NO_BRANCHES: &str =
    "an `if` guards the whole move: write two moves, or choose a value by `a if c else b`";
const GRIDS: &str = "for a grid, index by pairs, such as `{[r, c] for r in 1..3 for c in 1..3}`";
const STATEMENTS: [&str; 13] = [
    "let", "var", "move", "always", "goal", "bound", "game", "win", "lose", "draw", "starts",
    "show", "version",
];

pub fn parse_file(text: &str) -> Result<File, Fault> {
    let (mut cursor, mut file) = (Cursor::new(text, Source::File)?, File::default());
    while let Kind::Line { indent } = cursor.advance().kind {
        if indent > 0 {
            let advice = "only the lines of a move, of `starts` and of `show` are indented; to go on with a long line, put it in brackets";
            return Err(cursor.peek().span.fault(advice));
        }
        cursor.statement(&mut file)?;
        cursor.line_end()?;
    }
    match (&file.aim, file.endings.first()) {
        (Some(Aim::Goal(_)), Some((_, ending))) => {
            refuse!(
                ending.span,
                "`win`, `lose` and `draw` are for games, and this file has a `goal`"
            );
        }
        (None, Some(_)) => file.aim = Some(Aim::Game { stuck: None }),
        _ => {}
    }
    Ok(file)
}

/// Pairs such as `n=4, cap=[5,3]`, separated by commas, semicolons, spaces or lines.
pub fn parse_settings(text: &str, source: Source) -> Result<Vec<(Name, Expr)>, Fault> {
    let (mut cursor, mut settings) = (Cursor::new(text, source)?, Vec::<(Name, Expr)>::new());
    while cursor.peek().kind != Kind::End {
        if cursor.at_line_end() || matches!(cursor.peek().text, "," | ";") {
            cursor.advance();
            continue;
        }
        let name =
            cursor.name().map_err(|_| cursor.expected("a setting such as `n=4` or `cap=[5,3]`"))?;
        cursor.expect("=")?;
        settings.push((name, cursor.expression()?));
    }
    Ok(settings)
}

impl Cursor<'_> {
    fn line_end(&self) -> Result<(), Fault> {
        match self.peek().text {
            _ if self.at_line_end() => Ok(()),
            "=" => Err(self.peek().span.fault("write `==` to compare, or `:=` to assign")),
            _ => Err(self.expected("the end of the line")),
        }
    }

    /// What follows an opening parenthesis.
    fn parameters<T>(&mut self, each: fn(&mut Self) -> Result<T, Fault>) -> Result<Vec<T>, Fault> {
        let mut parameters = Vec::new();
        while !self.take(")") {
            parameters.push(each(self)?);
            if !self.take(",") && self.peek().text != ")" {
                return Err(self.expected("`,` or `)`"));
            }
        }
        Ok(parameters)
    }

    fn statement(&mut self, file: &mut File) -> Result<(), Fault> {
        let keyword = self.advance();
        let again = |what: &str| Err(keyword.span.fault(format!("a file has only one {what}")));
        match keyword.text {
            "let" => {
                let mut names = self.names()?;
                if names.len() > 1 {
                    return self.spread(&names).map(|each| file.constants.extend(each));
                }
                let name = names.remove(0);
                let parameters = self.take("(").then(|| self.parameters(Self::name)).transpose()?;
                self.expect("=")?;
                let body = self.expression()?;
                match parameters {
                    Some(parameters) => file.functions.push(Function { name, parameters, body }),
                    None => file.constants.push((name, body)),
                }
            }
            "var" => file.variables.push(self.variable()?),
            "move" => {
                let name = self.name()?;
                file.moves.push(self.move_rule(name)?);
            }
            "starts" => {
                let rule = self.move_rule(Name { text: "starts".into(), span: keyword.span })?;
                if let Some((cost, _)) = &rule.cost {
                    refuse!(cost.span, "a start has no cost");
                }
                file.starts.push(rule);
            }
            "show" if file.show.is_some() => return again("`show`"),
            "show" => file.show = Some(self.show()?),
            "win" => file.endings.push((Outcome::Win, self.expression()?)),
            "lose" => file.endings.push((Outcome::Loss, self.expression()?)),
            "draw" => file.endings.push((Outcome::Draw, self.expression()?)),
            "always" => file.always.push(self.expression()?),
            "goal" | "game" if file.aim.is_some() => {
                return again("`goal` or `game`; join conditions with `and` or `or`");
            }
            "goal" => file.aim = Some(Aim::Goal(self.expression()?)),
            "game" => {
                let ends =
                    [("wins", Outcome::Loss), ("loses", Outcome::Win), ("draws", Outcome::Draw)];
                let Some((_, stuck)) =
                    ends.into_iter().find(|it| self.take(&format!("last move {}", it.0)))
                else {
                    return Err(
                        self.expected("`last move wins`, `last move loses` or `last move draws`")
                    );
                };
                file.aim = Some(Aim::Game { stuck: Some(stuck) });
            }
            "bound" if file.bound.is_some() => return again("`bound`; take the `max` of several"),
            "bound" => file.bound = Some(self.expression()?),
            "version" => match self.peek().kind {
                Kind::Int(VERSION) => drop(self.advance()),
                Kind::Int(newer @ 2..) => {
                    refuse!(self.peek().span, "version {newer} needs a newer unriddle");
                }
                _ => return Err(self.expected("`1`")),
            },
            other => {
                let mut advice = suggestion(other, STATEMENTS);
                if matches!(other, "if" | "cost") || self.line_has(":=") {
                    advice = "; indent it under its move".into();
                } else if let Some(form) = slips::word(other) {
                    advice = format!(": {form}");
                } else if advice.is_empty() {
                    let all = STATEMENTS.join(", ");
                    advice = format!(": those are {all}, and a comment starts with `#`");
                }
                refuse!(keyword.span, "{} does not start a statement{advice}", quoted(other));
            }
        }
        Ok(())
    }

    fn variable(&mut self) -> Result<Variable, Fault> {
        let name = self.name()?;
        let indices = self.take("[").then(|| self.expression()).transpose()?;
        match self.peek().text {
            _ if indices.is_none() => {}
            "," => return Err(self.peek().span.fault(GRIDS)),
            _ => self.expect("]")?,
        }
        self.expect(":").map_err(|_| self.expected("`:` and a type, as in `var x: 0..9 = 0`"))?;
        let is_set = self.take("set of");
        let (is_list, values) = (!is_set && self.take("list of"), self.expression()?);
        let kind = match is_list {
            true => Type::ListOf(self.take("max").then(|| self.expression()).transpose()?),
            false if is_set => Type::SetOf,
            false => Type::OneOf,
        };
        self.expect("=").map_err(|_| self.expected("`=` and the value at the start"))?;
        Ok(Variable { name, indices, kind, values, initial: self.expression()? })
    }

    /// `let r, c = p` defines `r` as `[r for r, c in [p]][1]`, and `c` likewise.
    fn spread(&mut self, names: &[Name]) -> Result<Vec<(Name, Expr)>, Fault> {
        if names.len() > MOST_CLAUSES {
            refuse!(names[0].span, "a `let` may have {MOST_CLAUSES} names at most");
        }
        self.expect("=")?;
        let whole = self.expressions()?;
        let first = whole.span;
        let clause =
            Clause::For(names.into(), self.node(first, Form::Collection(Shape::List), [whole])?);
        let part = |name: &Name| {
            let item = self.node(first, Form::Name(name.text.clone()), [])?;
            let list =
                self.node(first, Form::Comprehension(Shape::List, vec![clause.clone()]), [item])?;
            let one = self.node(first, Form::Literal(Value::Int(1)), [])?;
            Ok((name.clone(), self.node(first, Form::Binary(Operator::Index), [list, one])?))
        };
        names.iter().map(part).collect()
    }

    fn parameter(&mut self) -> Result<Clause, Fault> {
        let name = self.name()?;
        self.expect("in")?;
        Ok(Clause::For(vec![name], self.expression()?))
    }

    /// What follows `let` in an indented line.
    fn local(&mut self) -> Result<Clause, Fault> {
        let names = self.names()?;
        self.expect("=")?;
        let value = if names.len() > 1 { self.expressions() } else { self.expression() };
        Ok(Clause::Let(names, value?))
    }

    fn show(&mut self) -> Result<Show, Fault> {
        const FORM: &str = "rows and columns, as in `show(r in 1..3, c in 1..3) …`";
        let first = self.peek().span;
        self.expect("(").map_err(|_| self.expected(FORM))?;
        let mut clauses = self.parameters(Self::parameter)?;
        let (1 | 2) = clauses.len() else { refuse!(self.since(first), "a picture has {FORM}") };
        let has_rows = clauses.len() == 2;
        self.take(":");
        while let Kind::Line { indent: 1.. } = self.peek().kind {
            self.advance();
            if self.take("let") {
                clauses.push(self.local()?);
                self.line_end()?;
            }
            if clauses.len() > MOST_CLAUSES {
                refuse!(first, "a picture may have {MOST_CLAUSES} local names at most");
            }
        }
        Ok(Show { clauses, has_rows, cell: self.expression()? })
    }

    fn move_rule(&mut self, name: Name) -> Result<MoveRule, Fault> {
        let clauses = if self.take("(") { self.parameters(Self::parameter)? } else { Vec::new() };
        let (parameters, assignments) = (clauses.len(), Vec::new());
        let mut rule = MoveRule { name, parameters, clauses, cost: None, assignments };
        // Python's habit.
        self.take(":");
        let (mut previous, mut in_branch) = (None, false);
        while let Kind::Line { indent: indent @ 1.. } = self.peek().kind {
            self.advance();
            // Lines that are laid out as Python's branches would silently mean something else.
            let (above, after_guard) = previous.unwrap_or((indent, false));
            in_branch |= after_guard && indent > above;
            if in_branch && indent < above || self.peek().text == "else" {
                return Err(self.peek().span.fault(NO_BRANCHES));
            }
            previous = Some((indent, self.peek().text == "if"));
            self.move_line(&mut rule)?;
            self.line_end()?;
        }
        if rule.clauses.len() > MOST_CLAUSES {
            let most = format!("{MOST_CLAUSES} parameters, guards and local names");
            refuse!(rule.name.span, "a move may have {most} at most");
        }
        self.line_end()?;
        if rule.assignments.is_empty() {
            let advice = "indent a line such as `x := x + 1` under it";
            refuse!(rule.name.span, "this move changes nothing: {advice}");
        }
        Ok(rule)
    }

    fn move_line(&mut self, rule: &mut MoveRule) -> Result<(), Fault> {
        let (first, clauses_above) = (self.peek().span, rule.clauses.len());
        if self.take("if") {
            rule.clauses.push(Clause::If(self.expression()?));
            self.take(":");
        } else if self.take("let") {
            rule.clauses.push(self.local()?);
        } else if !self.line_has(":=") && self.take("cost") {
            if rule.cost.replace((self.expression()?, clauses_above)).is_some() {
                refuse!(first, "a move has only one cost");
            }
        } else if self.line_has(":=") || self.line_has("=") {
            let name = self.name()?;
            let index = self.take("[").then(|| self.enclosed("]")).transpose()?;
            self.expect(":=").map_err(|fault| {
                let (target, mark) = (&name.text, self.peek().text);
                let advice = match mark {
                    "+" | "-" | "*" | "|" | "&" | "^" => {
                        format!("; write `{target} := {target} {mark} …`")
                    }
                    "," => "; assign each on a line of its own, since all lines see the old state"
                        .into(),
                    "[" => format!("; {GRIDS}, and assign `{target}[r, c]`"),
                    _ => String::new(),
                };
                fault.span.fault(fault.message + &advice)
            })?;
            let (value, span) = (self.expression()?, self.since(first));
            let assignment = Assignment { name, variable: 0, index, value, span, clauses_above };
            rule.assignments.push(assignment);
        } else {
            let wanted = "`if`, `let`, `cost` or an assignment, since this line is indented";
            return Err(self.expected(wanted));
        }
        Ok(())
    }
}
