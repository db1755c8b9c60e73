//! Version 3 of the format that Fast Downward's translator writes.

use itertools::Itertools;
use unriddle_input::lines::{Line, Lines, lines};
use unriddle_runtime::text::{grouped, quoted};
use unriddle_runtime::{Fault, Halt, Intake};
use unriddle_task::{MOST_VALUES, Variable, Variables};

use super::task::{Action, Effect, Fact, Planning};

const MOST_VARIABLES: usize = 1 << 16;
/// The planners' own numbers have 32 bits.
const MOST_COST: usize = i32::MAX as usize;
/// What is kept for each byte of a line, and for the line.
const BYTES_KEPT: (usize, usize) = (4, 48);
const AXIOMS: &str = "axioms, or derived predicates, are not supported";

/// Whether a text is such a task, and not a rule file.
pub fn is_task(text: &str) -> bool {
    let first = lines(text).map(|line| line.text.trim()).find(|line| !line.is_empty());
    first.is_some_and(|line| line.eq_ignore_ascii_case("begin_version"))
}

/// PDDL is what users have, but it must be translated first.
pub fn refuse_pddl(text: &str) -> Result<(), Fault> {
    let is_code = |line: &&str| !line.is_empty() && !line.starts_with(';');
    let first = lines(text).map(|line| line.text.trim()).find(is_code).unwrap_or_default();
    let word = first.strip_prefix('(').and_then(|rest| rest.trim_start().get(..6));
    if !word.is_some_and(|word| word.eq_ignore_ascii_case("define")) {
        return Ok(());
    }
    let advice = "give the file that `python -m fast_downward.translate DOMAIN PROBLEM` writes";
    Err(Fault::malformed("this is PDDL, which must be translated first").advising(advice))
}

struct Reader<'a> {
    lines: Lines<'a>,
    /// The last that was taken.
    line: Line<'a>,
    variables: Variables,
    intake: &'a mut Intake,
}

pub fn read(text: &str, intake: &mut Intake) -> Result<Planning, Halt> {
    let line = Line { number: 1, text: "" };
    Reader { lines: lines(text), line, variables: Variables::default(), intake }.task()
}

impl<'a> Reader<'a> {
    fn fault<T>(&self, cause: impl Into<String>) -> Result<T, Halt> {
        Err(Fault::malformed(cause).at_line(self.line.number).at_column(1).into())
    }

    fn expected<T>(&self, what: &str) -> Result<T, Halt> {
        self.fault(format!("expected {what}, not {}", quoted(self.line.text.trim())))
    }

    fn next(&mut self) -> Option<&'a str> {
        self.line = self.lines.find(|line| !line.text.trim().is_empty())?;
        Some(self.line.text.trim())
    }

    fn text(&mut self, what: &str) -> Result<&'a str, Halt> {
        let Some(text) = self.next() else {
            return self.fault(format!("the file ends after this, where {what} should follow"));
        };
        self.intake.keep(BYTES_KEPT.0 * text.len() + BYTES_KEPT.1)?;
        Ok(text)
    }

    /// Names are printed, so they must be unable to steer a terminal.
    fn name(&mut self, what: &str) -> Result<&'a str, Halt> {
        let name = self.text(what)?;
        if name.contains(|it: char| it.is_control() && it != '\t') {
            self.expected(what)
        } else {
            Ok(name)
        }
    }

    fn word(&mut self, word: &str) -> Result<(), Halt> {
        let what = quoted(word);
        if self.text(&what)?.eq_ignore_ascii_case(word) { Ok(()) } else { self.expected(&what) }
    }

    fn numbers(&mut self, what: &str) -> Result<Vec<i64>, Halt> {
        self.text(what)?
            .split_whitespace()
            .map(str::parse)
            .try_collect()
            .or_else(|_| self.expected(what))
    }

    fn number(&mut self, what: &str, most: usize) -> Result<usize, Halt> {
        match self.numbers(what)?[..] {
            [number @ 0..=i64::MAX] if number as u64 <= most as u64 => Ok(number as usize),
            [0..=i64::MAX] => self.fault(format!("{what} may be {} at most", grouped(most))),
            _ => self.expected(what),
        }
    }

    /// A count, and then so many things.
    fn many<T>(
        &mut self,
        what: &str,
        mut one: impl FnMut(&mut Self) -> Result<T, Halt>,
    ) -> Result<Vec<T>, Halt> {
        (0..self.number(&format!("the number of {what}"), usize::MAX)?).map(|_| one(self)).collect()
    }

    fn within<T>(
        &mut self,
        name: &str,
        inside: impl FnOnce(&mut Self) -> Result<T, Halt>,
    ) -> Result<T, Halt> {
        self.word(&format!("begin_{name}"))?;
        let read = inside(self)?;
        self.word(&format!("end_{name}")).map(|()| read)
    }

    fn checked(&self, variable: i64, value: i64) -> Result<Fact, Halt> {
        let count = self.variables.count();
        let Some(variable) = usize::try_from(variable).ok().filter(|&it| it < count) else {
            return self.fault(format!(
                "there is no variable {variable}: there are {count}, numbered from 0"
            ));
        };
        let values =
            self.variables.get(variable).values.iter().filter(|name| !name.is_empty()).count();
        match usize::try_from(value) {
            Ok(value) if value < values => Ok((variable, value)),
            _ => self.fault(format!(
                "variable {variable} has no value {value}: it has {values}, numbered from 0"
            )),
        }
    }

    fn fact(&mut self) -> Result<Fact, Halt> {
        const WHAT: &str = "a variable and its value";
        let [variable, value] = self.numbers(WHAT)?[..] else { return self.expected(WHAT) };
        self.checked(variable, value)
    }

    fn task(mut self) -> Result<Planning, Halt> {
        self.within("version", |this| match this.number("the version", usize::MAX)? {
            3 => Ok(()),
            other => {
                this.fault(format!("this is version {other} of the format, and only 3 is known"))
            }
        })?;
        let has_costs = self.within("metric", |this| this.number("the metric", 1))? == 1;
        for _ in 0..self.number("the number of variables", MOST_VARIABLES)? {
            let variable = self.within("variable", Self::variable)?;
            self.variables.add(variable);
        }
        // The solver finds and proves its own.
        self.many("mutex groups", |this| {
            this.within("mutex_group", |this| this.many("facts", Self::fact).map(drop))
        })?;
        let first = |this: &mut Self, variable: usize| {
            let value = this.number("a variable's first value", MOST_VALUES)?;
            this.checked(variable as i64, value as i64).map(|fact| fact.1)
        };
        let start = self.within("state", |this| {
            (0..this.variables.count()).map(|it| first(this, it)).collect()
        })?;
        let goal = self.within("goal", |this| this.many("goal facts", Self::fact))?;
        let actions =
            self.many("operators", |this| this.within("operator", |this| this.action(has_costs)))?;
        if self.number("the number of axioms", usize::MAX)? > 0 {
            return self.fault(AXIOMS);
        }
        match self.next() {
            Some(_) => self.expected("the end of the file"),
            None => Ok(Planning { variables: self.variables, start, goal, actions, has_costs }),
        }
    }

    fn variable(&mut self) -> Result<Variable, Halt> {
        let name = self.name("a variable's name")?;
        match self.numbers("an axiom layer")?[..] {
            [-1] => {}
            [0..=i64::MAX] => {
                return self.fault(format!("{} is set by axioms; {AXIOMS}", quoted(name)));
            }
            _ => return self.expected("an axiom layer"),
        }
        let value = |this: &mut Self| {
            let value = this.name("a value's name")?;
            Ok::<_, Halt>(match (value.strip_prefix("Atom "), value.strip_prefix("NegatedAtom ")) {
                (Some(atom), _) => atom.into(),
                (_, Some(atom)) => format!("not {atom}"),
                _ if value.starts_with('<') => format!("<none of {name}>"),
                _ => format!("{name}={value}"),
            })
        };
        let count = self.number("the number of values", MOST_VALUES)?;
        let mut values: Vec<String> = (0..count).map(|_| value(self)).try_collect()?;
        // A task's variable has two values at least.
        values.resize(count.max(2), String::new());
        Ok(Variable { name: String::new(), values: values.into() })
    }

    fn action(&mut self, has_costs: bool) -> Result<Action, Halt> {
        const WHAT: &str = "an effect: the number of its conditions, those, a variable, and its old and new values";
        let name = format!("({})", self.name("an operator's name")?.split_whitespace().join(" "));
        let mut conditions = self.many("conditions", Self::fact)?;
        let effects = self.many("effects", |this| {
            let numbers = this.numbers(WHAT)?;
            let [count, ref pairs @ .., variable, old, new] = numbers[..] else {
                return this.expected(WHAT);
            };
            if count.checked_mul(2) != Some(pairs.len() as i64) {
                return this.expected(WHAT);
            }
            conditions.extend((old != -1).then(|| this.checked(variable, old)).transpose()?);
            let own = pairs.chunks(2).map(|pair| this.checked(pair[0], pair[1])).try_collect()?;
            Ok(Effect { conditions: own, fact: this.checked(variable, new)? })
        })?;
        let cost = self.number("the operator's cost", MOST_COST)? as u64;
        Ok(Action { name, conditions, effects, cost: if has_costs { cost } else { 1 } })
    }
}
