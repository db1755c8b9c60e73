//! Decimal numbers without rounding, and the marks that people write in them.

use std::borrow::Cow;
use std::cmp::Ordering;

use crate::Fault;
use crate::text::{is_digits, quoted};

const SIGNS: [char; 3] = ['+', '-', '−'];

/// ±0.`digits` × 10^`exponent`. The digits neither start nor end with 0, so each number has one form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decimal {
    /// -1, 0 or 1.
    sign: i8,
    /// `i64::MAX` for an infinity.
    exponent: i64,
    digits: String,
}

impl Decimal {
    /// Reads `12`, `-.5` or `1e-400`. The error ends a sentence about the text.
    pub fn parse(text: &str) -> Result<Self, &'static str> {
        const NOT_A_NUMBER: &str = "is not a number";
        let (sign, text) = signed(text);
        let (mantissa, power) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let mut digits = [whole, fraction].concat();
        let (power_sign, power) = signed(power);
        if !is_digits(&digits) || !is_digits(power) {
            return Err(NOT_A_NUMBER);
        }
        let power: i32 = power.parse().map_err(|_| "has an exponent beyond two billion")?;
        digits.drain(..digits.len() - digits.trim_start_matches('0').len());
        let exponent =
            i64::from(power) * i64::from(power_sign) + digits.len() as i64 - fraction.len() as i64;
        digits.truncate(digits.trim_end_matches('0').len());
        let (sign, exponent) = if digits.is_empty() { (0, 0) } else { (sign, exponent) };
        Ok(Self { sign, exponent, digits })
    }

    /// Also reads `inf` and `-Infinity`.
    pub fn parse_or_infinite(text: &str) -> Result<Self, &'static str> {
        let (sign, word) = signed(text);
        match ["inf", "infinity"].iter().any(|name| word.eq_ignore_ascii_case(name)) {
            true => Ok(Self { sign, exponent: i64::MAX, digits: String::new() }),
            false => Self::parse(text),
        }
    }

    /// The digits from the first to the last that is not 0.
    pub fn significant(&self) -> &str {
        &self.digits
    }

    /// How many digits stand before the point; 0 or less for a number under 1.
    pub fn whole_digits(&self) -> i64 {
        self.exponent
    }

    /// How many digits it needs after the point, or if negative, the zeros that end it.
    pub fn places(&self) -> i64 {
        self.digits.len() as i64 - self.exponent
    }

    /// The number times 10^`places`, if that is an integer which fits.
    pub fn scaled(&self, places: u32) -> Option<i128> {
        if self.sign == 0 {
            return Some(0);
        }
        let zeros = i64::from(places).checked_sub(self.places())?;
        let scale = 10i128.checked_pow(zeros.try_into().ok()?)?;
        (self.digits.parse::<i128>().ok()? * i128::from(self.sign)).checked_mul(scale)
    }

    /// Whether no other such number rounds to the same double.
    pub fn is_short(&self) -> bool {
        self.digits.len() <= f64::DIGITS as usize && self.exponent.abs() <= 300
    }
}

/// The integer `units` over 10^`places`, without needless zeros.
pub fn decimal_text(units: impl ToString, places: u32) -> String {
    let (units, places) = (units.to_string(), places as usize);
    if places == 0 {
        return units;
    }
    let (sign, digits) = units.split_at(usize::from(units.starts_with('-')));
    let padded = "0".repeat((places + 1).saturating_sub(digits.len())) + digits;
    let (whole, fraction) = padded.split_at(padded.len() - places);
    format!("{sign}{whole}.{fraction}").trim_end_matches('0').trim_end_matches('.').into()
}

fn signed(text: &str) -> (i8, &str) {
    let sign = if text.starts_with(['-', '−']) { -1 } else { 1 };
    (sign, text.strip_prefix(SIGNS).unwrap_or(text))
}

impl Ord for Decimal {
    fn cmp(&self, other: &Self) -> Ordering {
        let size = (self.exponent, &self.digits).cmp(&(other.exponent, &other.digits));
        self.sign.cmp(&other.sign).then(if self.sign < 0 { size.reverse() } else { size })
    }
}

impl PartialOrd for Decimal {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Whether the word is meant as a number, though it may be a bad one such as `12kg` or `$5`.
pub fn resembles(word: &str) -> bool {
    let bare =
        word.trim_start_matches(['+', '-', '−', '.', '(', '√', '$', '€', '£', '~', '<', '>']);
    let bare = bare.strip_prefix("sqrt").map_or(bare, |rest| rest.trim_start_matches('('));
    bare.starts_with(|c: char| c.is_ascii_digit()) || word.parse::<f64>().is_ok()
}

/// Whether `mark` parts the digits in threes, as in `1,000,000`.
pub fn is_grouped(text: &str, mark: char) -> bool {
    text.split_once(mark).is_some_and(|(head, rest)| {
        head.len() <= 3
            && is_digits(head)
            && !head.starts_with('0')
            && rest.split(mark).all(|group| group.len() == 3 && is_digits(group))
    })
}

/// Whether the text is such as `1.250`, with one mark that may part thousands or decimals.
pub fn may_be_thousands(text: &str, mark: char) -> bool {
    let text = signed(text).1;
    text.len() <= 7 && is_grouped(text, mark)
}

/// What stands before the decimals. The other of the two may part thousands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    Point,
    Comma,
}

impl Mark {
    /// The number with a decimal point and no other mark, if it is written in this way.
    pub fn plain(self, text: &str) -> Option<String> {
        let (decimal, thousands) = if self == Self::Point { ('.', ',') } else { (',', '.') };
        let unsigned = signed(text).1;
        let (whole, rest) = unsigned.split_once(decimal).unwrap_or((unsigned, "0"));
        let fraction = rest.split(['e', 'E']).next().unwrap_or_default();
        let is_number = (is_digits(whole) || is_grouped(whole, thousands)) && is_digits(fraction);
        is_number.then(|| text.replace(thousands, "").replace(decimal, "."))
    }
}

/// Reads the marks in the numbers of one list or column, each in the light of the others.
#[derive(Debug, Default)]
pub struct Marks {
    given: Option<Mark>,
    /// Whether the table is saved as spreadsheets do where the comma is the decimal mark.
    pub has_semicolons: bool,
    /// Whether the numbers were typed on one line, where a point is rarely meant for thousands.
    pub is_typed: bool,
    /// The first number such as `1.250`, as a refusal.
    doubt: Option<Fault>,
    doubt_ends_in_zero: bool,
    shows_point: bool,
    shows_comma: bool,
    /// The most digits of a number with no mark.
    widest_whole: usize,
}

impl Marks {
    pub fn new(given: Option<Mark>) -> Self {
        Self { given, ..Self::default() }
    }

    /// The text with a decimal point and no other mark. What is no number comes back as it is.
    /// `placed` gives a fault its place.
    pub fn plain<'a>(
        &mut self,
        text: Cow<'a, str>,
        placed: impl FnOnce(Fault) -> Fault,
    ) -> Result<Cow<'a, str>, Fault> {
        if !text.contains(['.', ',']) {
            self.widest_whole = self.widest_whole.max(signed(&text).1.len());
            return Ok(text);
        }
        let as_comma = || Mark::Comma.plain(&text);
        let plain = match self.given {
            Some(Mark::Comma) if as_comma().is_none() && Decimal::parse(&text).is_ok() => {
                let cause = format!("{} has a decimal point, and not a comma", quoted(&text));
                return Err(placed(Fault::malformed(cause)));
            }
            Some(mark) => mark.plain(&text),
            None if may_be_thousands(&text, ',') => return Err(placed(doubt(&text))),
            None if may_be_thousands(&text, '.') => {
                self.doubt_ends_in_zero |= text.ends_with('0');
                self.doubt.get_or_insert_with(|| placed(doubt(&text)));
                None
            }
            None => {
                let plain = as_comma();
                self.shows_comma |= plain.is_some();
                self.shows_point |= plain.is_none();
                plain.or_else(|| text.contains(',').then(|| Mark::Point.plain(&text)).flatten())
            }
        };
        Ok(plain.map_or(text, Cow::Owned))
    }

    /// Refuses a number such as `1.200`, if the others suggest that its point parts thousands. No
    /// program writes both `1.200` and `950` as decimals, and few people mean both 1.234 and 950.
    pub fn finish(self) -> Result<(), Fault> {
        let (padded, beside_hundreds) = (self.doubt_ends_in_zero, self.widest_whole == 3);
        let is_suspect = match self.widest_whole {
            4.. => false,
            _ if self.is_typed => padded && beside_hundreds,
            0 => self.has_semicolons,
            _ => self.has_semicolons || padded || self.widest_whole > 1,
        };
        let is_doubtful = self.shows_comma || is_suspect && !self.shows_point;
        self.doubt.filter(|_| is_doubtful).map_or(Ok(()), Err)
    }
}

fn doubt(text: &str) -> Fault {
    let [as_point, as_comma] = [Mark::Point, Mark::Comma].map(|mark| {
        let plain = mark.plain(text).unwrap_or_default();
        match plain.contains('.') {
            true => format!("the decimal {}", plain.trim_end_matches('0').trim_end_matches('.')),
            false => plain,
        }
    });
    Fault::ambiguous(quoted(text), as_point, as_comma).settled_by("decimal", &["point", "comma"])
}
