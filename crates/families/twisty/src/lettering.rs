//! Telling the letters of stickers from turns, which are written with the same letters.

use itertools::Itertools;
use unriddle_input::Fault;
use unriddle_runtime::{Intake, Limit};

use crate::algorithm::{PRIMES, unlabelled};

/// A text with more signs than this is no picture of a puzzle.
const MOST_SIGNS: usize = 20_000;
/// The faces, and the stickers on each, of the Pyraminx, the octahedron and the Megaminx.
const OTHER_SHAPES: [(usize, usize); 3] = [(4, 9), (8, 9), (12, 11)];
pub const AS_TURNS: &str = "if these are turns, write them as (…)1";

/// The lines that hold more than comments, without those.
pub struct Lettering(pub Vec<String>);

/// The modifier letter apostrophe is a prime, though Unicode calls it a letter.
pub fn is_symbol(sign: char) -> bool {
    sign.is_alphanumeric() && !PRIMES.contains(&sign)
}

impl Lettering {
    /// Nothing if the text can only be turns: it is very long, or repeats a group.
    pub fn of(text: &str, intake: &mut Intake) -> Result<Option<Self>, Limit> {
        let (mut lines, mut line, mut rest, mut signs) =
            (Vec::new(), String::new(), unlabelled(text), 0);
        while let Some(sign) = rest.chars().next() {
            intake.tick()?;
            let is_comment = rest.starts_with("//") || sign == '#' && !is_stray(&rest[1..], &line);
            if is_comment {
                rest = &rest[rest.find(['\n', '\r']).unwrap_or(rest.len())..];
                continue;
            }
            if let Some(comment) = rest.strip_prefix("/*") {
                rest = comment.split_once("*/").unwrap_or_default().1;
                continue;
            }
            rest = &rest[sign.len_utf8()..];
            signs += usize::from(!sign.is_whitespace());
            match sign {
                _ if signs > MOST_SIGNS => return Ok(None),
                ')' | ']' if rest.starts_with(|c: char| c.is_ascii_digit()) => return Ok(None),
                '\n' | '\r' if !line.is_empty() => lines.push(std::mem::take(&mut line)),
                _ if !sign.is_whitespace() => line.push(sign),
                _ if line.ends_with(|c| c != ' ') => line.push(' '),
                _ => {}
            }
        }
        lines.push(line);
        lines.retain(|line| line.contains(is_symbol));
        Ok(Some(Self(lines)))
    }

    pub fn signs(&self) -> impl Iterator<Item = char> + Clone {
        self.0.iter().flat_map(|line| line.chars())
    }

    /// How many letters there are, if they have the looks of a puzzle's stickers: hardly an amount
    /// among them, and as many of each, about as many in all as a cube has, or many runs.
    pub fn stickers(&self) -> Option<usize> {
        let is_amount = |sign: &char| sign.is_numeric() || PRIMES.contains(sign);
        let letters = self.signs().filter(|&sign| is_symbol(sign) && !is_amount(&sign));
        let total = letters.clone().count();
        if self.signs().filter(is_amount).count() > 1 + total / 50 {
            return None;
        }
        let counts = letters.map(|it| it.to_ascii_uppercase()).counts().into_values();
        let counts: Vec<usize> = counts.sorted().rev().collect();
        let most = *counts.first()?;
        let is_even = most * counts.len() == total
            && (counts.len() == 6 && most >= 4 || OTHER_SHAPES.contains(&(counts.len(), most)));
        let side = (2..).find(|side| 6 * side * side + side >= total)?;
        let is_near = total + side >= 6 * side * side && (5..=7).contains(&counts.len());
        let face = side * side;
        let slips: usize = counts.iter().take(6).map(|count| count.abs_diff(face)).sum();
        let mut words = self.0.iter().flat_map(|line| line.split(|sign| !is_symbol(sign)));
        let is_run_together = words.any(|word| word.len() > 2);
        let is_cube = is_near && (slips <= 2 + face / 2 || is_run_together && most <= 3 * face);
        // Stickers with many missing still come in runs, as turns hardly do.
        let pairs = self.signs().zip(self.signs().skip(1));
        let doubles = pairs.filter(|&(sign, next)| sign == next && is_symbol(sign)).count();
        let has_runs = total >= 24 && 8 * doubles >= total && (5..=6).contains(&counts.len());
        let is_in_brackets = self.signs().next() == Some('(');
        (is_even || (is_cube || has_runs) && !is_in_brackets).then_some(total)
    }
}

/// Whether a `#` stands among the letters of faces, and so begins no comment.
fn is_stray(after: &str, before: &str) -> bool {
    let next = after.bytes().take(8).filter(|&sign| sign != b' ').take(4);
    next.filter(|sign| b"URFDLB".contains(sign)).count() == 4 && !before.is_empty()
}

pub fn doubt(letters: usize) -> Fault {
    Fault::ambiguous(format!("these {letters} letters"), "stickers", "turns")
}
