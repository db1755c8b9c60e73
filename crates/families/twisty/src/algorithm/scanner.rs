//! The small parts of an algorithm: gaps, amounts, and notes of its length.

use unriddle_input::Fault;
use unriddle_input::text::quoted;
use unriddle_runtime::{Halt, Intake};

/// The apostrophe, and what word processors and keyboards put in its place.
pub const PRIMES: [char; 8] = ['\'', '’', '‘', '′', '`', '´', 'ʼ', '＇'];
const LABELS: [&str; 4] = ["scramble", "cube", "state", "facelets"];
const MOST_DIGITS: usize = 18;
const LONGEST_NOTE: usize = 80;

/// A dot is a pause.
fn is_blank(sign: char) -> bool {
    sign.is_whitespace() || matches!(sign, '.' | '\u{feff}' | '\u{200b}')
}

/// The text after a label such as `Scramble:` or `cube =`.
pub fn unlabelled(text: &str) -> &str {
    let is_label =
        |label: &str| LABELS.iter().any(|it| label.trim_matches(is_blank).eq_ignore_ascii_case(it));
    text.split_once([':', '=']).filter(|(label, _)| is_label(label)).map_or(text, |(_, rest)| rest)
}

#[derive(Clone, Copy)]
pub struct Scanner<'a> {
    text: &'a str,
    pub rest: &'a str,
}

impl<'a> Scanner<'a> {
    /// Starts after any label, and inside any quotes.
    pub fn new(text: &'a str) -> Self {
        let rest = unlabelled(text);
        match rest.trim().strip_prefix('"').and_then(|it| it.strip_suffix('"')) {
            Some(rest) => Self { text: &text[..text.trim_end().len() - 1], rest },
            None => Self { text, rest },
        }
    }

    pub fn advance(&mut self, bytes: usize) {
        self.rest = &self.rest[bytes..];
    }

    pub fn take(&mut self, any_of: &[char]) -> bool {
        self.rest.strip_prefix(any_of).map(|rest| self.rest = rest).is_some()
    }

    /// Puts the fault at the place that the scanner has reached.
    pub fn place(&self, fault: Fault) -> Fault {
        let before = &self.text[..self.text.len() - self.rest.len()];
        let column = before.chars().rev().take_while(|&c| c != '\n' && c != '\r').count() + 1;
        let line = 1 + before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
        fault.at_column(column).at_line(self.text.trim_end().contains(['\n', '\r']).then_some(line))
    }

    pub fn fault(&self, cause: &str) -> Fault {
        self.place(Fault::malformed(cause))
    }

    /// Names the word that the scanner is in, as well as what it cannot read there.
    pub fn unknown(&self) -> Fault {
        let is_gap = |c: char| c.is_whitespace() || "()[],".contains(c);
        let before = &self.text[..self.text.len() - self.rest.len()];
        let start = before.rsplit(is_gap).next().unwrap_or_default();
        let end = self.rest.split(is_gap).next().unwrap_or_default();
        let word = &self.text[before.len() - start.len()..before.len() + end.len()];
        let within = if start.is_empty() { String::new() } else { format!(" in {}", quoted(word)) };
        self.fault(&format!("{}{within} is not a move", quoted(end)))
    }

    /// Skips spaces, comments and pauses, and tells whether a line ended among them.
    pub fn skip_gap(&mut self, intake: &mut Intake) -> Result<bool, Halt> {
        let start = self.rest;
        loop {
            intake.tick()?;
            self.rest = self.rest.trim_start_matches(is_blank);
            if self.rest.starts_with("//") || self.rest.starts_with('#') {
                self.refuse_numbered_line()?;
                self.advance(self.rest.find(['\n', '\r']).unwrap_or(self.rest.len()));
            } else if let Some(comment) = self.rest.strip_prefix("/*") {
                let closed = comment.split_once("*/");
                self.rest = closed.ok_or_else(|| self.fault("this comment has no `*/`"))?.1;
            } else {
                return Ok(start[..start.len() - self.rest.len()].contains(['\n', '\r']));
            }
        }
    }

    /// Skips the line that `solve` prints above its moves, such as `2 moves, proved shortest:`.
    pub fn skip_heading(&mut self) {
        let line = self.rest.lines().next().unwrap_or_default();
        let Some((number, words)) = line.trim().split_once(' ') else { return };
        let is_length = number.replace(',', "").parse::<u64>().is_ok()
            && ["move", "quarter turn"].iter().any(|unit| words.starts_with(unit));
        if is_length && (words.ends_with("shortest:") || number == "0" && words.contains("already"))
        {
            self.advance(line.len());
        }
    }

    /// Skips the `1.` or `1)` before a scramble from a numbered list.
    pub fn skip_number(&mut self) {
        let after = self.rest.trim_start_matches(|c: char| c.is_ascii_digit());
        let moves = after.strip_prefix(['.', ')']).filter(|it| it.starts_with([' ', '\t']));
        self.rest = moves.filter(|_| after.len() < self.rest.len()).unwrap_or(self.rest);
    }

    /// The few words in the round brackets that begin here, and the scanner after them.
    pub fn bracketed(&self) -> Option<(&'a str, Self)> {
        let inside = self.rest.strip_prefix('(')?;
        let end = inside.bytes().take(LONGEST_NOTE).position(|byte| byte == b')')?;
        Some((&inside[..end], Self { rest: &inside[end + 1..], ..*self }))
    }

    pub fn ends_line(&self) -> bool {
        let rest = self.rest.trim_start_matches(|c| is_blank(c) && c != '\n' && c != '\r');
        rest.is_empty() || ["\n", "\r", "#", "//", "/*"].iter().any(|end| rest.starts_with(end))
    }

    /// A line such as `#1 R U` has two readings.
    fn refuse_numbered_line(&self) -> Result<(), Fault> {
        let mut words = self.rest[..self.rest.floor_char_boundary(20)].split([' ', '\t']);
        let before = self.text[..self.text.len() - self.rest.len()].trim_end_matches([' ', '\t']);
        let is_turn = |word: &str| {
            let name = word.split(['\n', '\r']).next().unwrap_or_default();
            let name = name.trim_end_matches(|c| c == 'w' || c == '2' || PRIMES.contains(&c));
            name.len() == 1 && "URFDLB".contains(name)
        };
        if !matches!(self.rest.as_bytes(), [b'#', b'0'..=b'9', ..])
            || before.ends_with(|c| c != '\n' && c != '\r')
        {
            return Ok(());
        }
        match (words.next(), words.find(|word| !word.is_empty())) {
            (Some(number), Some(word)) if !number.contains(['\n', '\r']) && is_turn(word) => {
                let fault = Fault::ambiguous(quoted(number), "a comment", "a scramble's number");
                Err(self.place(fault.advising("remove it, or begin a comment with `# `")))
            }
            _ => Ok(()),
        }
    }

    /// What follows a move or a group: `2`, `'`, `2'`, `'2`, `*3`, `^-1` or nothing.
    pub fn amount(&mut self) -> Result<i64, Fault> {
        let mut reversed = self.take(&PRIMES);
        let mut ahead = Self { rest: self.rest.trim_start_matches(' '), ..*self };
        let signed = ahead.take(&['^']);
        let has_sign = signed || ahead.take(&['*', '×']);
        if has_sign {
            self.rest = ahead.rest.trim_start_matches(' ');
            reversed ^= signed && self.take(&['-', '−']);
        }
        let digits = self.rest.bytes().take_while(u8::is_ascii_digit).count();
        let times = match self.rest[..digits].parse() {
            _ if digits > MOST_DIGITS => {
                let cause = format!("a repeat has {MOST_DIGITS} digits at most");
                return Err(self.place(Fault::too_large(cause)));
            }
            Ok(times) => times,
            Err(_) if has_sign => return Err(self.fault("the number of repeats is missing")),
            Err(_) => 1 + i64::from(self.take(&['²'])),
        };
        self.advance(digits);
        Ok(if reversed || self.take(&PRIMES) { -times } else { times })
    }

    /// After a group, `x3` may be meant as three repeats or as a rotation. Only `x2` after a space
    /// is plainly the rotation.
    pub fn refuse_times_sign(&self) -> Result<(), Fault> {
        let word = self.rest.trim_start_matches(' ');
        let Some(number) = word.strip_prefix(['x', 'X']) else { return Ok(()) };
        let number = number.trim_start_matches(' ');
        let digits = &number[..number.bytes().take_while(u8::is_ascii_digit).count()];
        if digits.is_empty() || digits == "2" && word.len() < self.rest.len() {
            return Ok(());
        }
        let fault = Fault::ambiguous("`x` and a number after a group", "a repeat", "a rotation");
        let advice = "write a repeat as (R U)3, and a rotation after a space, as x, x2 or x'";
        Err(self.place(fault.advising(advice)))
    }
}
