//! Words that grow by replacing every letter at once.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use num_bigint::BigUint;
use num_traits::{One, ToPrimitive, Zero};
use unriddle_runtime::text::{grouped, quoted};
use unriddle_runtime::{Control, Error, Fault, Halt, Verdict, verdict};

const NAMED: [(&str, &str); 4] = [
    ("fibonacci", "a=ab b=a"),
    ("tribonacci", "a=ab b=ac c=a"),
    ("thue-morse", "0=01 1=10"),
    ("period-doubling", "0=01 1=00"),
];
const ARROWS: [&str; 6] = ["->", "=>", "→", "↦", ":", "="];
const MOST_BYTES: usize = 100_000;
const MOST_STEPS: u64 = 1_000_000;

/// A word for each letter. It is read from rules such as `a->ab, b->a`, or from one of the names
/// `fibonacci`, `tribonacci`, `thue-morse` and `period-doubling`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Substitution {
    pub(super) letters: Vec<char>,
    /// As places in `letters`. None is empty.
    images: Vec<Vec<usize>>,
}

impl Substitution {
    /// `count` letters, after the first `skip`, of the endless word that the rules leave as it is.
    /// It grows from the first letter whose image starts with that letter and is longer.
    pub fn letters(
        &self,
        skip: &BigUint,
        count: usize,
        control: &Control,
    ) -> Result<Verdict<String>, Error> {
        verdict(self.excerpt(self.root(None)?, None, skip, count, &control.started()))
    }

    pub(super) fn resembles(text: &str) -> bool {
        named(text).is_some() || ARROWS.iter().any(|arrow| text.contains(arrow))
    }

    /// The letter that the word grows from: the first, if the steps are counted.
    pub(super) fn root(&self, steps: Option<u64>) -> Result<usize, Fault> {
        let grows =
            |&letter: &usize| matches!(self.images[letter][..], [first, _, ..] if first == letter);
        steps.map(|_| 0).or_else(|| (0..self.letters.len()).find(grows)).ok_or_else(|| {
            let cause = "no letter's image starts with that letter and is longer, so the rules \
                         settle on no endless word";
            Fault::malformed(cause).settled_by("steps", &[])
        })
    }

    /// Part of the word that `root` becomes after so many steps, or in the end. What is skipped is
    /// never written out: the length of each letter's descendants tells which to pass over.
    #[doc(hidden)]
    pub fn excerpt(
        &self,
        root: usize,
        steps: Option<u64>,
        skip: &BigUint,
        count: usize,
        control: &Control,
    ) -> Result<String, Halt> {
        let (end, mut meter) = (skip + count, control.meter());
        let mut memory = control.reserve(0)?;
        // By steps and then by letter, and cut off at `end`.
        let mut lengths = vec![vec![BigUint::one(); self.letters.len()]];
        loop {
            let (done, latest) = (lengths.len() as u64 - 1, &lengths[lengths.len() - 1]);
            if steps.map_or(latest[root] >= end, |steps| done == steps) {
                break;
            } else if done == MOST_STEPS {
                let most = grouped(MOST_STEPS);
                return Err(Fault::too_large(format!("that word takes over {most} steps")).into());
            }
            meter.tick(1)?;
            memory.grow(self.letters.len() as u64 * (end.bits() / 8 + 96))?;
            let length = |image: &Vec<usize>| {
                image.iter().map(|&letter| &latest[letter]).sum::<BigUint>().min(end.clone())
            };
            lengths.push(self.images.iter().map(length).collect());
        }
        // The word is held up to three times over, and a letter takes up to four bytes.
        let length = lengths[lengths.len() - 1][root].to_usize().unwrap_or(count).min(count);
        memory.grow((length as u64).saturating_mul(12))?;
        let (mut word, mut written, mut skip) = (String::new(), 0, skip.clone());
        let start = [root];
        let mut stack = vec![start.iter()];
        while written < count
            && let Some(siblings) = stack.last_mut()
        {
            meter.tick(1)?;
            let Some(&letter) = siblings.next() else {
                stack.pop();
                continue;
            };
            let steps_left = lengths.len() - stack.len();
            if !skip.is_zero() && lengths[steps_left][letter] <= skip {
                skip -= &lengths[steps_left][letter];
            } else if steps_left == 0 || self.images[letter] == [letter] {
                word.push(self.letters[letter]);
                written += 1;
            } else {
                stack.push(self.images[letter].iter());
            }
        }
        Ok(word)
    }
}

fn named(text: &str) -> Option<&'static str> {
    let name = text.trim().replace([' ', '_', '–'], "-");
    NAMED.iter().find(|(known, _)| name.eq_ignore_ascii_case(known)).map(|(_, rules)| *rules)
}

impl FromStr for Substitution {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if text.len() > MOST_BYTES {
            Err(Fault::too_large(format!("the rules are over {} bytes", grouped(MOST_BYTES))))?;
        }
        let lines = named(text).unwrap_or(text).split(['\n', '\r']);
        let text = lines.filter(|line| !line.trim().starts_with("# ")).join("\n");
        let text = ARROWS.iter().fold(text, |text, arrow| text.replace(arrow, "="));
        let text = text.split('=').map(|side| side.trim_matches([' ', '\t'])).join("=");
        let fault =
            |place: usize, cause: String| Error::Invalid(format!("rule {}: {cause}", place + 1));
        let (mut letters, mut images) = (Vec::new(), Vec::new());
        let rules = text.split(|c: char| c.is_whitespace() || ",;/".contains(c));
        for (place, rule) in rules.filter(|rule| !rule.is_empty()).enumerate() {
            let mut characters = rule.chars();
            let (letter, image) = (characters.next(), characters.as_str().strip_prefix('='));
            let image = image.filter(|image| !image.is_empty() && !image.contains('='));
            let Some((letter, image)) = letter.zip(image) else {
                let cause = "is not one letter, an arrow and a word, such as a->ab";
                return Err(fault(place, format!("{} {cause}", quoted(rule))));
            };
            if letters.contains(&letter) {
                let letter = quoted(&letter.to_string());
                return Err(fault(place, format!("{letter} has a rule already")));
            }
            letters.push(letter);
            images.push(image);
        }
        if letters.is_empty() {
            return Err(Error::Invalid("there are no rules; write them as a->ab, b->a".into()));
        }
        let image = |(place, image): (usize, &str)| {
            let unknown =
                |it: char| fault(place, format!("{} has no rule", quoted(&it.to_string())));
            let known = |letter| letters.iter().position(|&it| it == letter).ok_or(letter);
            image.chars().map(known).try_collect().map_err(unknown)
        };
        let images = images.into_iter().enumerate().map(image).collect::<Result<_, Error>>()?;
        Ok(Self { letters, images })
    }
}

impl fmt::Display for Substitution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spelled = |image: &[usize]| String::from_iter(image.iter().map(|&it| self.letters[it]));
        let rules = self.letters.iter().zip(&self.images);
        f.write_str(
            &rules.map(|(letter, image)| format!("{letter}->{}", spelled(image))).join(", "),
        )
    }
}
