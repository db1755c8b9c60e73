//! Quoted names that cannot be what they are compared with.

use unriddle_runtime::text::quoted;

use super::checker::{Checker, Question};
use super::operations::{members, part};
use super::sort::{Case, Choices, Sort};
use crate::rules::language::syntax::{Expr, Form, Shape};
use crate::rules::language::value::{Outcome, Value};
use crate::rules::language::{Source, suggestion};

/// How sure it is that an impossible name is a mistake.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Need {
    Exact,
    /// It may be one of several alternatives, so only a slip of the finger is reported.
    Loose,
}

fn is_slip(name: &str, meant: &str) -> bool {
    let is_word = |text: &str| (3..=64).contains(&text.len()) && !text.contains(char::is_numeric);
    is_word(name)
        && is_word(meant)
        && strsim::osa_distance(&name.to_lowercase(), &meant.to_lowercase()) <= 1
}

impl Checker<'_> {
    /// Checks the names that are written in `expr`, which is to match a value of the sort `other`.
    pub(super) fn spelling(&mut self, expr: &Expr, other: &Sort, need: Need) {
        if !self.spend(other.weight) {
            return;
        }
        let parts = &expr.parts;
        match &expr.form {
            Form::Literal(Value::Text(name)) => {
                let outcome = self.spelt(name, other, need);
                self.judge(expr.span, Question::Spelling, outcome);
            }
            Form::Collection(shape) => {
                for (place, item) in parts.iter().enumerate() {
                    let sort = match shape {
                        Shape::List => part(other, place, parts.len()),
                        Shape::Set => members(other),
                    };
                    self.spelling(item, &sort.unwrap_or(Sort::ANY), need);
                }
            }
            Form::If if self.switch(&parts[0]).is_none() => {
                parts[1..].iter().for_each(|branch| self.spelling(branch, other, need));
            }
            // A target that is given by a setting.
            Form::Constant(number) if self.in_goal && expr.span.source == Source::File => {
                let setting = &self.puzzle.file.constants[*number].1;
                if setting.span.source == Source::Settings {
                    self.spelling(setting, other, need);
                }
            }
            _ => {}
        }
    }

    fn spelt(&mut self, name: &str, other: &Sort, need: Need) -> Outcome<()> {
        for case in other.cases().iter() {
            let Case::Name(Some(Choices { names, declared })) = case else { continue };
            if names.contains(name) || self.vocabulary.0.contains(name) {
                continue;
            }
            self.spend(100 * names.len());
            // A function may be written for more names than this call brings.
            let certain = *declared && need == Need::Exact && self.calls == 0;
            if certain || names.iter().any(|meant| is_slip(name, meant)) {
                let all = names.iter().map(|name| Value::Text(name.clone())).collect();
                let all = Value::set(all)?.quoted();
                let advice = suggestion(name, names.iter().map(|name| &**name));
                return Err(format!("the name {} is not one of {all}{advice}", quoted(name)));
            }
        }
        Ok(())
    }
}
