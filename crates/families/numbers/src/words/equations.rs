//! The automaton as coupled difference equations, and as a picture.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use unriddle_request::Part;
use unriddle_request::parts::Drawing;
use unriddle_runtime::text::{counted, lines};

use super::Language;
use super::automaton::Arrow;
use super::notation::Alphabet;
use super::transfer::Transfer;

/// More than this would bury the recurrence, so only the fields have them.
const MOST_SHOWN: usize = 64;
const MOST_DRAWN: usize = 40;
/// Names can be as long as the states are many.
const MOST_NAMED: usize = 10_000;

#[derive(Serialize, JsonSchema)]
pub struct Equations {
    /// One for each state, if there are 10,000 at most.
    #[serde(skip_serializing_if = "Option::is_none")]
    equations: Option<Vec<Equation>>,
    /// The n of their initial values.
    #[serde(skip_serializing_if = "Option::is_none")]
    equations_offset: Option<usize>,
    #[serde(skip)]
    states: usize,
}

/// f(n) is the sum of the terms at n - 1, and starts as `initial`.
#[derive(Serialize, JsonSchema)]
struct Equation {
    state: String,
    terms: Vec<Term>,
    initial: u32,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "EquationTerm")]
struct Term {
    state: String,
    coefficient: u32,
}

/// For each state, the first of the shortest words that lead to it.
fn names(rows: &[Vec<Arrow>], alphabet: &Alphabet) -> Vec<String> {
    let mut words = vec![Vec::new()];
    for (state, arrows) in rows.iter().enumerate() {
        for arrow in arrows {
            if arrow.to as usize == words.len() {
                words.push([&words[state][..], &[arrow.letter]].concat());
            }
        }
    }
    words.iter().map(|word| alphabet.spell(word)).collect()
}

impl Equations {
    /// A start that no word comes back to is left out, and the values then start from the words of
    /// one letter.
    pub fn of(language: &Language) -> Self {
        let (rows, states) = (&language.automaton.arrows, language.automaton.arrows.len());
        if states > MOST_NAMED {
            return Self { equations: None, equations_offset: None, states };
        }
        let (names, matrix) = (names(rows, &language.rules.alphabet), Transfer::of(rows));
        let offset = usize::from(!matrix.rows.iter().flatten().any(|entry| entry.0 == 0));
        let blank = |name: &String| Equation { state: name.clone(), terms: Vec::new(), initial: 0 };
        let mut equations: Vec<Equation> = names.iter().map(blank).collect();
        equations[0].initial = 1;
        for (from, row) in matrix.rows.iter().enumerate() {
            for &(to, coefficient) in row {
                let equation = &mut equations[to as usize];
                match from < offset {
                    true => equation.initial = coefficient,
                    false => equation.terms.push(Term { state: names[from].clone(), coefficient }),
                }
            }
        }
        equations.drain(..offset);
        Self { equations: Some(equations), equations_offset: Some(offset), states }
    }
}

fn line(equation: &Equation) -> String {
    let term = |term: &Term| match term.coefficient {
        1 => format!("f[{}](n-1)", term.state),
        times => format!("{times} f[{}](n-1)", term.state),
    };
    let sum = equation.terms.iter().map(term).join(" + ");
    format!("  f[{}](n) = {}", equation.state, if sum.is_empty() { "0" } else { &sum })
}

impl Part for Equations {
    fn words(&self) -> String {
        let Some((equations, offset)) = self.equations.as_ref().zip(self.equations_offset) else {
            return format!("The equations of its {} states are left out.", self.states);
        };
        match equations.len() {
            0 => String::new(),
            1..=MOST_SHOWN => format!(
                "a(n) is the sum of these, where f[w](n) counts the words that may go on just as w \
                 may:\n{}\nstarting at n = {offset} from {}.",
                lines(equations.iter().map(line)),
                equations.iter().map(|it| it.initial).join(", "),
            ),
            many => format!("The field `equations` has the {many} coupled equations."),
        }
    }
}

pub fn drawing(language: &Language) -> Drawing {
    let few = match language.automaton.arrows.len() {
        ..=MOST_DRAWN => Ok((language.automaton.arrows.clone(), language.rules.alphabet.clone())),
        many => Err(format!("a picture shows {MOST_DRAWN} states at most, not {many}")),
    };
    Drawing::of(few, |(rows, alphabet)| draw(rows, alphabet))
}

fn draw(rows: &[Vec<Arrow>], alphabet: &Alphabet) -> String {
    let arrows = rows.iter().enumerate().flat_map(|(from, arrows)| {
        arrows
            .iter()
            .map(move |it| ((from, it.to as usize), &*alphabet.letters[it.letter as usize]))
    });
    let letters = arrows.into_group_map();
    let label = |letters: Vec<&str>| match letters.len() {
        ..=5 => letters.join(","),
        many => counted(many, "letter"),
    };
    let arrows = letters.into_iter().map(|(ends, letters)| (ends, label(letters))).collect();
    let mut names = names(rows, alphabet);
    names[0] = "start".into();
    unriddle_draw::automaton::draw("Each walk from the start spells a word", &names, &arrows)
}
