//! A proved recurrence as an answer.

use std::fmt::Display;

use itertools::Itertools;
use num_bigint::BigInt;
use schemars::JsonSchema;
use serde::Serialize;
use unriddle_request::{Answer, Part, Whole};
use unriddle_runtime::text::counted;

use super::Recurrence;

#[derive(Debug, Serialize, JsonSchema)]
pub struct ProvedRecurrence {
    /// c1 to cd, in a(n) = c1 a(n-1) + … + cd a(n-d). No shorter recurrence holds.
    coefficients: Vec<Whole>,
    /// The terms that the recurrence does not give.
    initial: Vec<Whole>,
    /// The n of the first term.
    offset: usize,
    /// Of the generating function, from the constant term up.
    numerator: Vec<Whole>,
    /// Of the generating function, from the constant term up.
    denominator: Vec<Whole>,
    /// As algebra systems read it.
    generating_function: String,
    /// The size of the transfer matrix that proves it.
    states: usize,
    #[serde(skip)]
    subject: String,
}

impl Part for ProvedRecurrence {
    fn words(&self) -> String {
        format!(
            "a(n) = {}\nfor {}, starting from a({}) with {}.\nGenerating function: {}\n\
             The order, {}, is the least; a transfer matrix of {} proves it.",
            sum(&self.coefficients, " ", |back| format!("a(n-{})", back + 1)),
            self.subject,
            self.offset,
            self.initial.iter().join(", "),
            self.generating_function,
            self.coefficients.len(),
            counted(self.states, "state"),
        )
    }
}

#[doc(hidden)]
impl Recurrence {
    /// The sum of a(n) x^(n + offset), as algebra systems read it: `x/(1 - 2*x)`.
    pub fn generating_function(&self, offset: usize) -> String {
        let power = |power| match power {
            0 => String::new(),
            1 => "x".into(),
            _ => format!("x^{power}"),
        };
        let [up, down] =
            [self.numerator(offset), self.denominator()].map(|it| sum(&it, "*", power));
        if up.contains(' ') { format!("({up})/({down})") } else { format!("{up}/({down})") }
    }

    /// An answer of one [`ProvedRecurrence`]. The first term is called a(offset), and the proof
    /// rests on a matrix of `states` rows.
    pub fn answer(&self, subject: &str, offset: usize, states: usize) -> Answer {
        let wholes = |numbers: &[BigInt]| numbers.iter().map(Whole::of).collect();
        Answer::solved(ProvedRecurrence {
            coefficients: wholes(&self.coefficients),
            initial: wholes(&self.initial),
            offset,
            numerator: wholes(&self.numerator(offset)),
            denominator: wholes(&self.denominator()),
            generating_function: self.generating_function(offset),
            states,
            subject: subject.into(),
        })
    }
}

/// The sum of each coefficient `times` the name of its place, which is empty for a constant.
fn sum(coefficients: &[impl Display], times: &str, name: fn(usize) -> String) -> String {
    let mut text = String::new();
    for (place, coefficient) in coefficients.iter().map(ToString::to_string).enumerate() {
        let size = coefficient.trim_start_matches('-');
        text += match (text.is_empty(), coefficient.starts_with('-')) {
            _ if size == "0" => continue,
            (true, false) => "",
            (true, true) => "-",
            (false, false) => " + ",
            (false, true) => " - ",
        };
        text += &match (size, name(place).as_str()) {
            (alone, "") | ("1", alone) => alone.into(),
            (_, name) => format!("{size}{times}{name}"),
        };
    }
    if text.is_empty() { "0".into() } else { text }
}
