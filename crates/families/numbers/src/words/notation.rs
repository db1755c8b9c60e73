//! Alphabets, steps and factors as people type them.

use std::ops::RangeInclusive;

use foldhash::HashMap;
use unriddle_input::{Fault, range};
use unriddle_runtime::text::{grouped, is_separator, quoted};
use unriddle_runtime::{Halt, Intake};

const MOST_LETTERS: usize = 1_000_000;
/// What the alphabet and the rules take for a letter, beside its text.
pub const LETTER_BYTES: usize = 200;

/// The items of a list, which may stand in brackets and quotes as a program would print it.
fn items(text: &str) -> impl Iterator<Item = &str> + Clone {
    let text = text.trim_start_matches('\u{feff}').trim();
    let bare = [('[', ']'), ('{', '}')].iter().find_map(|&(open, close)| {
        text.strip_prefix(open)?.strip_suffix(close).filter(|inner| inner.contains(','))
    });
    let items = bare.unwrap_or(text).split(is_separator).filter(|item| !item.is_empty());
    items.map(|item| if item.len() > 2 { item.trim_matches(['"', '\'']) } else { item })
}

/// Distinct letters, numbered in the order given.
#[derive(Clone, Debug)]
pub struct Alphabet {
    pub letters: Vec<String>,
    numbers: HashMap<String, u32>,
    /// Whether each letter is one character, so that words need no gaps.
    is_compact: bool,
}

impl Alphabet {
    pub fn new(letters: Vec<String>) -> Result<Self, Fault> {
        let mut numbers = HashMap::default();
        for (letter, number) in letters.iter().zip(0..) {
            if letter.is_empty() || letter.contains(char::is_control) {
                return Err(Fault::malformed(format!("{} is not a letter", quoted(letter))));
            }
            if numbers.insert(letter.clone(), number).is_some() {
                let fault = Fault::malformed(format!("the letter {} comes twice", quoted(letter)));
                return Err(fault.advising("part longer letters by commas"));
            }
        }
        let is_compact = letters.iter().all(|letter| letter.chars().count() == 1);
        Ok(Self { letters, numbers, is_compact })
    }

    /// Reads `01234`, `red,green,blue`, `0..12` or `a-z`.
    pub fn parse(text: &str, intake: &mut Intake) -> Result<Self, Halt> {
        if let Ok(size @ 2..=9) = text.trim().parse::<char>().map(|c| c.to_digit(10).unwrap_or(0)) {
            let doubt =
                Fault::ambiguous(quoted(text.trim()), "one letter", "the number of letters");
            Err(doubt.advising(format!("write `{size},` or 1..{size}")))?;
        }
        let (is_list, mut letters) = (text.trim().contains(is_separator), Vec::new());
        let mut add = |letter: &str| {
            if letters.len() == MOST_LETTERS {
                Err(Fault::too_large(format!("there are over {} letters", grouped(MOST_LETTERS))))?;
            }
            intake.keep(LETTER_BYTES + 2 * letter.len())?;
            letters.push(letter.to_owned());
            Ok::<_, Halt>(())
        };
        for item in items(text) {
            match expanded(item) {
                Some(range) => range?.try_for_each(|letter| add(&letter))?,
                None if is_list => add(item)?,
                None if has_inner_range(item) => {
                    let fault = Fault::malformed(format!("{} may hold a range", quoted(item)));
                    Err(fault.advising("part letters and ranges by commas, as in a-z,0-9"))?;
                }
                None => item.split_inclusive(|_| true).try_for_each(&mut add)?,
            }
        }
        if letters.is_empty() {
            Err(Fault::malformed("there are no letters"))?;
        }
        Ok(Self::new(letters)?)
    }

    pub fn find(&self, letter: &str) -> Option<u32> {
        self.numbers.get(letter).copied()
    }

    /// What steps are measured in: the letters' values if all are integers, or else their places.
    pub fn heights(&self) -> Vec<i128> {
        let value = |letter: &String| letter.parse::<i64>().ok().map(i128::from);
        let values: Option<_> = self.letters.iter().map(value).collect();
        values.unwrap_or_else(|| (0..self.letters.len() as i128).collect())
    }

    /// A word as [`factors`](Self::factors) reads it.
    pub fn spell(&self, word: &[u32]) -> String {
        let mut text = String::with_capacity(word.len());
        for (place, &letter) in word.iter().enumerate() {
            if place > 0 && !self.is_compact {
                text.push('.');
            }
            text += &self.letters[letter as usize];
        }
        text
    }

    /// Reads `01,10`, or with longer letters `red.red,blue.green`.
    pub fn factors(&self, text: &str, intake: &mut Intake) -> Result<Vec<Vec<u32>>, Halt> {
        // `0 1` or `red green` may be meant as one factor.
        let is_letter = |item: &str| self.find(item).is_some();
        let spaced =
            |part: &str| part.split_whitespace().filter(|item| is_letter(item)).count() > 1;
        if let Some(part) = text.split([',', ';', '\n', '\r']).find(|part| spaced(part)) {
            let fix = "join the letters of a factor by dots, and part factors by commas";
            Err(Fault::ambiguous(quoted(part.trim()), "one factor", "several").advising(fix))?;
        }
        if items(text).next().is_none() && !text.trim().is_empty() {
            Err(Fault::malformed(format!("{} holds no factor", quoted(text))))?;
        }
        let factor = |item: &str| {
            intake.keep_block(2 * size_of::<Vec<u32>>() + 40 * item.len())?;
            let factor = self.factor(item).map_err(Fault::malformed)?;
            intake.release(32 * item.len());
            Ok(factor)
        };
        items(text).map(factor).collect()
    }

    fn factor(&self, item: &str) -> Result<Vec<u32>, String> {
        let letters: Vec<&str> = match self.is_compact {
            true if !item.contains('.') || self.find(".").is_some() => {
                item.split_inclusive(|_| true).collect()
            }
            _ if self.find(item).is_some() => vec![item],
            _ => item.split('.').collect(),
        };
        let hint = if self.is_compact { "" } else { "; join letters by dots" };
        let fault = |it| format!("{} in {} is not in the alphabet{hint}", quoted(it), quoted(item));
        letters.into_iter().map(|letter| self.find(letter).ok_or_else(|| fault(letter))).collect()
    }
}

fn has_inner_range(item: &str) -> bool {
    let is_range =
        |it: &[u8]| it[1] == b'-' && it[0].is_ascii_alphanumeric() && it[2].is_ascii_alphanumeric();
    item.contains("..") || item.as_bytes().windows(3).any(is_range)
}

/// The letters of a range of integers or of characters, if the item is one.
fn expanded(item: &str) -> Option<Result<impl Iterator<Item = String>, Fault>> {
    let (first, last) = range::ends(item)?;
    let letter = |text: &str| text.parse::<char>().ok().filter(|c| c.is_alphabetic());
    let letters: Box<dyn Iterator<Item = String>> = match (first.parse::<i64>(), last.parse()) {
        (Ok(first), Ok(last)) => Box::new((first..=last).map(|it| it.to_string())),
        _ => {
            let (first, last) = (letter(first)?, letter(last)?);
            let range = (first.is_lowercase() == last.is_lowercase()).then_some(first..=last)?;
            Box::new(range.map(String::from))
        }
    };
    let mut letters = letters.peekable();
    let fault = || Fault::malformed(format!("the range {} must run upwards", quoted(item)));
    Some(if letters.peek().is_some() { Ok(letters) } else { Err(fault()) })
}

/// The allowed rises from a letter to the next. `1` goes up or down, unless any step has a sign.
pub fn steps(text: &str) -> Result<Vec<RangeInclusive<i128>>, String> {
    let text = text.replace('−', "-").replace("+/-", "±").replace("+-", "±");
    let items = items(&text);
    let has_signs = items.clone().any(|item| item.starts_with(['+', '-']));
    let mut steps = Vec::new();
    for item in items {
        let bare = item.trim_start_matches('±');
        let (least, most) = range::ends(bare).unwrap_or((bare, bare));
        let ends = least.parse::<i64>().ok().zip(most.parse::<i64>().ok());
        let fault = || format!("{} is not a step such as 1, +2, -1 or 0..3", quoted(item));
        let (least, most) = ends.filter(|ends| ends.0 <= ends.1).ok_or_else(fault)?;
        let (least, most) = (i128::from(least), i128::from(most));
        steps.push(least..=most);
        if !has_signs || item.starts_with('±') {
            steps.push(-most..=-least);
        }
    }
    if steps.is_empty() { Err("there are no steps".into()) } else { Ok(steps) }
}
