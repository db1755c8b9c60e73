//! A proved recurrence as an answer.

use num_bigint::{BigInt, Sign};
use unriddle_request::Answer;
use unriddle_runtime::text::counted;

use super::{Recurrence, fraction};

impl Recurrence {
    /// The sum of a(n) x^(n + offset), as algebra systems read it.
    pub fn generating_function(&self, offset: usize) -> String {
        fraction(&self.numerator(offset), &self.denominator())
    }

    /// The first term is called a(offset), and the proof rests on a matrix of `states` rows.
    pub fn answer(&self, subject: &str, offset: usize, states: usize) -> Answer {
        let strings = |numbers: &[BigInt]| Vec::from_iter(numbers.iter().map(BigInt::to_string));
        let (initial, function) = (strings(&self.initial), self.generating_function(offset));
        let text = format!(
            "a(n) = {}\nfor {subject}, starting from a({offset}) with {}.\n\
             Generating function: {function}\n\
             The order, {}, is the least; a transfer matrix of {} proves it.",
            right_side(&self.coefficients),
            initial.join(", "),
            self.coefficients.len(),
            counted(states, "state"),
        );
        (Answer::old_solved(text).with("coefficients", strings(&self.coefficients)))
            .with("initial", initial)
            .with("offset", offset)
            .with("numerator", strings(&self.numerator(offset)))
            .with("denominator", strings(&self.denominator()))
            .with("generating_function", function)
            .with("states", states)
    }
}

fn right_side(coefficients: &[BigInt]) -> String {
    let mut text = String::new();
    for (back, coefficient) in (1..).zip(coefficients) {
        text += match (coefficient.sign(), text.is_empty()) {
            (Sign::NoSign, _) => continue,
            (Sign::Plus, true) => "",
            (Sign::Minus, true) => "-",
            (Sign::Plus, false) => " + ",
            (Sign::Minus, false) => " - ",
        };
        if coefficient.bits() > 1 {
            text += &format!("{} ", coefficient.magnitude());
        }
        text += &format!("a(n-{back})");
    }
    if text.is_empty() { "0".into() } else { text }
}
