//! What the cells of a grid are written in, and telling that from the cells.

use std::borrow::Cow;

use itertools::Itertools;
use unriddle_input::grid::number;
use unriddle_runtime::Fault;
use unriddle_runtime::text::quoted;

use super::grid::BLANK;

const FROM_ZERO: &str = "0123456789ABCDEFGHIJKLMNOP";
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXY";
/// `0` and `X` are blanks only where they are no symbols.
const BLANKS: &[u8] = b"._-*?X0";
const UNKNOWN: u8 = u8::MAX;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Symbols {
    /// A digit or a capital for each value, in order.
    Signs(Cow<'static, str>),
    /// From 1, for more than nine values.
    Numbers,
}

/// A cell as it is written: a capital or another ASCII sign, or a number of two digits.
#[derive(Clone, Copy, PartialEq)]
enum Token {
    Sign(u8),
    Number(u8),
    Other,
}

#[inline]
fn token(cell: &str) -> Token {
    match cell.as_bytes() {
        &[sign] => Token::Sign(sign.to_ascii_uppercase()),
        _ => long_token(cell),
    }
}

fn long_token(cell: &str) -> Token {
    match cell.as_bytes() {
        // As NumPy saves a number.
        [b'0'..=b'9', .., b'e' | b'E', b'+', b'0', _] => match cell.parse::<f64>() {
            Ok(value) if value < 100.0 && value.fract() == 0.0 => token(&value.to_string()),
            _ => Token::Other,
        },
        _ if matches!(cell, "·" | "•" | "□" | "<NA>" | "NA" | "..") => Token::Sign(b'.'),
        bytes => match number(cell) {
            Some(0) if !bytes.starts_with(b"0") => Token::Sign(b'.'),
            _ if bytes.iter().take_while(|it| it.is_ascii_digit()).count() > 2 => Token::Other,
            Some(digit @ 0..=9) => Token::Sign(b'0' + digit as u8),
            Some(number) => Token::Number(number as u8),
            None => Token::Other,
        },
    }
}

/// Whether the word could be one cell, and not several that are written together.
pub fn is_cell(word: &str) -> bool {
    token(word) != Token::Other
}

impl Symbols {
    /// The digits from 1, and then the letters.
    pub fn usual(size: usize) -> Self {
        Self::Signs(FROM_ZERO[1..=size].into())
    }

    /// As the option `symbols` lists them.
    pub fn listed(text: &str) -> Result<Self, Fault> {
        let signs = text.replace([' ', ','], "").to_ascii_uppercase();
        if !signs.bytes().all(|sign| sign.is_ascii_alphanumeric()) || !signs.bytes().all_unique() {
            let rule = "list digits and letters from A to Z, each once, such as 0123456789ABCDEF";
            return Err(
                Fault::malformed(format!("{} is no list of symbols", quoted(text))).advising(rule)
            );
        }
        Ok(Self::Signs(signs.into()))
    }

    pub fn check_size(&self, size: usize) -> Result<(), Fault> {
        match self {
            Self::Signs(signs) if signs.len() != size => {
                let cause = format!("it lists {}, but the grid has {size} rows", signs.len());
                Err(Fault::malformed(cause).in_option("symbols"))
            }
            _ => Ok(()),
        }
    }

    /// The symbols that a square of cells is written in. It is packed if nothing parts the cells.
    pub fn of(cells: &[&str], size: usize, is_packed: bool) -> Result<Self, Fault> {
        let (mut seen, mut highest) = ([false; 256], 0);
        for cell in cells {
            match token(cell) {
                Token::Sign(sign) => seen[usize::from(sign)] = true,
                Token::Number(number) => highest = highest.max(usize::from(number)),
                Token::Other => {}
            }
        }
        let has = |signs: &str| signs.bytes().any(|sign| seen[usize::from(sign)]);
        let (has_letters, has_digits) = (has(&LETTERS[..23]), has(&FROM_ZERO[1..10]));
        let zeros = |row: &[&str]| row.iter().filter(|it| token(it) == Token::Sign(b'0')).count();
        let repeats_zero = || cells.chunks(size).any(|row| zeros(row) > 1);
        // Beside another sign for a blank, 0 may stand in for the last symbol.
        let lacks_last = has("0") && !has(&FROM_ZERO[size..=size]) && highest < size;
        let is_mixed = lacks_last && has("._-*?X");
        let doubt = || Fault::ambiguous("`0`", "a blank", "the first symbol");
        Ok(match size {
            _ if has_letters && !has_digits && highest == 0 && !is_mixed => {
                Self::Signs(LETTERS[..size].into())
            }
            ..=9 if is_mixed && !repeats_zero() => {
                let readings = [&FROM_ZERO[1..=size], &FROM_ZERO[..size]];
                return Err(doubt().settled_by("symbols", &readings));
            }
            ..=9 => Self::usual(size),
            _ if highest > 0 && is_mixed && !repeats_zero() => {
                return Err(doubt().advising("write the numbers from 1, and every blank alike"));
            }
            _ if highest > 0 || !is_packed && !has_letters && !is_mixed => Self::Numbers,
            _ if is_mixed || lacks_last && !repeats_zero() => Self::Signs(FROM_ZERO[..size].into()),
            _ => Self::usual(size),
        })
    }

    pub fn values(&self, cells: &[&str], size: usize) -> Result<Vec<u8>, Fault> {
        let signs = if let Self::Signs(signs) = self { signs } else { &FROM_ZERO[1..10] };
        let mut table = [UNKNOWN; 256];
        BLANKS.iter().for_each(|&sign| table[usize::from(sign)] = BLANK);
        signs.bytes().zip(1..).for_each(|(sign, value)| table[usize::from(sign)] = value);
        let values = Vec::from_iter(cells.iter().map(|cell| match token(cell) {
            Token::Sign(sign) => table[usize::from(sign)],
            Token::Number(number) if *self == Self::Numbers => number,
            _ => UNKNOWN,
        }));
        let Some(at) = values.iter().position(|&it| usize::from(it) > size) else {
            return Ok(values);
        };
        let known = match self {
            Self::Signs(signs) => format!("one of {signs}"),
            Self::Numbers => format!("from 1 to {size}"),
        };
        let cause = format!("{} is neither {known} nor a blank", quoted(cells[at]));
        Err(Fault::malformed(cause).at_cell(at / size + 1, at % size + 1))
    }

    fn sign(&self, value: u8) -> Option<u8> {
        let Self::Signs(signs) = self else { return None };
        Some(value.checked_sub(1).map_or(b'.', |at| signs.as_bytes()[usize::from(at)]))
    }

    pub fn name(&self, value: u8) -> String {
        match self.sign(value) {
            Some(sign) => char::from(sign).into(),
            None if value == BLANK => ".".into(),
            None => value.to_string(),
        }
    }

    /// A character for each value, unless these are numbers.
    pub fn spelled(&self, values: &[u8]) -> Option<String> {
        let Self::Signs(signs) = self else { return None };
        let mut table = [b'.'; 256];
        table[1..=signs.len()].copy_from_slice(signs.as_bytes());
        String::from_utf8(values.iter().map(|&value| table[usize::from(value)]).collect()).ok()
    }

    /// A puzzle that lacks a symbol may be taken for one with other symbols than its solution.
    pub fn means_same(&self, value: u8, other: &Self, other_value: u8) -> bool {
        match (self.sign(value), other.sign(other_value)) {
            (Some(sign), Some(other_sign)) => sign == other_sign,
            _ => value == other_value,
        }
    }
}
