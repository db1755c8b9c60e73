//! The automaton as coupled difference equations, and as a picture.

use std::collections::BTreeMap;

use serde::Serialize;
use unriddle_request::Answer;
use unriddle_runtime::Control;
use unriddle_runtime::text::counted;

use super::Language;
use super::transfer::Transfer;

/// More than this would bury the recurrence, so only the fields have them.
const MOST_SHOWN: usize = 64;
const MOST_DRAWN: usize = 40;
/// Names can be as long as the states are many.
const MOST_NAMED: usize = 10_000;

/// f(n) is the sum of the terms at n - 1, and starts as `initial`.
#[derive(Serialize)]
struct Equation {
    state: String,
    terms: Vec<Term>,
    initial: u32,
}

#[derive(Serialize)]
struct Term {
    state: String,
    coefficient: u32,
}

fn names(language: &Language) -> Vec<String> {
    let words = language.automaton.first_words();
    words.iter().map(|word| language.rules.alphabet.spell(word)).collect()
}

/// The equations, and the length of their initial values. A start that no word comes back to is
/// left out, and the values then start from the words of one letter.
fn equations(language: &Language) -> (Vec<Equation>, usize) {
    let (names, matrix) = (names(language), Transfer::of(&language.automaton.arrows));
    let returns = matrix.rows().iter().flatten().any(|entry| entry.0 == 0);
    let offset = usize::from(!returns);
    let blank = |name: &String| Equation { state: name.clone(), terms: Vec::new(), initial: 0 };
    let mut equations: Vec<Equation> = names.iter().map(blank).collect();
    equations[0].initial = 1;
    for (from, row) in matrix.rows().iter().enumerate() {
        for &(to, coefficient) in row {
            let equation = &mut equations[to as usize];
            match from < offset {
                true => equation.initial = coefficient,
                false => equation.terms.push(Term { state: names[from].clone(), coefficient }),
            }
        }
    }
    (equations.split_off(offset), offset)
}

fn line(equation: &Equation) -> String {
    let term = |term: &Term| match term.coefficient {
        1 => format!("f[{}](n-1)", term.state),
        times => format!("{times} f[{}](n-1)", term.state),
    };
    let terms: Vec<String> = equation.terms.iter().map(term).collect();
    let sum = if terms.is_empty() { "0".into() } else { terms.join(" + ") };
    format!("  f[{}](n) = {sum}", equation.state)
}

pub fn with_equations(answer: Answer, language: &Language) -> Answer {
    let states = language.automaton.arrows.len();
    if states > MOST_NAMED {
        return answer.with_line(format!("The equations of its {states} states are left out."));
    }
    let (equations, offset) = equations(language);
    let text = match equations.len() {
        0 => String::new(),
        1..=MOST_SHOWN => format!(
            "a(n) is the sum of these, where f[w](n) counts the words that may go on just as w may:\n\
             {}\nstarting at n = {offset} from {}.",
            Vec::from_iter(equations.iter().map(line)).join("\n"),
            Vec::from_iter(equations.iter().map(|it| it.initial.to_string())).join(", "),
        ),
        many => format!("--json gives the {}.", counted(many, "coupled equation")),
    };
    answer.with_line(text).with("equations", equations).with("equations_offset", offset)
}

/// An automaton too large to draw still gives its answer.
pub fn picture(language: &Language, control: &Control) -> Option<String> {
    let rows = &language.automaton.arrows;
    if rows.len() > MOST_DRAWN {
        control.notice(&format!("a picture shows {MOST_DRAWN} states at most, not {}", rows.len()));
        return None;
    }
    let mut letters: BTreeMap<_, Vec<&str>> = BTreeMap::new();
    for (from, arrows) in rows.iter().enumerate() {
        for arrow in arrows {
            let letter = &language.rules.alphabet.letters[arrow.letter as usize];
            letters.entry((from, arrow.to as usize)).or_default().push(letter);
        }
    }
    let label = |letters: Vec<&str>| match letters.len() {
        ..=5 => letters.join(","),
        many => counted(many, "letter"),
    };
    let arrows = letters.into_iter().map(|(ends, letters)| (ends, label(letters))).collect();
    let mut names = names(language);
    names[0] = "start".into();
    Some(unriddle_draw::automaton::draw("Each walk from the start spells a word", &names, &arrows))
}
