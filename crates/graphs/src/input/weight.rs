//! Exact decimal weights.

use unriddle_runtime::Error;
use unriddle_runtime::text::quoted;

use super::{at_line, is_digits};
use crate::graph::Graph;

const MOST_DECIMALS: u32 = 18;

/// `units / 10^decimals`, with no more decimals than it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decimal {
    units: i64,
    decimals: u32,
}

impl Decimal {
    pub const ONE: Self = Self { units: 1, decimals: 0 };
}

/// Whether the text is meant as a number, though it may be a bad one.
pub fn resembles(text: &str) -> bool {
    text.trim_start_matches(['+', '-', '−', '.']).starts_with(|c: char| c.is_ascii_digit())
}

pub fn parse(text: &str) -> Result<Decimal, String> {
    let fault = |cause: &str| format!("the weight {} {cause}", quoted(text));
    let malformed = || fault("is not a number such as 3 or 2.5");
    let negative = text.strip_prefix(['-', '−']);
    let unsigned = negative.or(text.strip_prefix('+')).unwrap_or(text);
    let (mantissa, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
    let exponent: i16 = exponent.parse().map_err(|_| malformed())?;
    let (whole, fraction) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    let digits = format!("{whole}{fraction}");
    if !is_digits(&digits) {
        return Err(malformed());
    }
    if mantissa.contains(',') && may_be_thousands(whole, fraction) {
        return Err(fault(&format!("is ambiguous; write {digits} or {whole}.{fraction}")));
    }
    let significant = digits.trim_end_matches('0');
    if significant.is_empty() {
        return Ok(Decimal { units: 0, decimals: 0 });
    }
    let power = i64::from(exponent) + whole.len() as i64 - significant.len() as i64;
    let scale = 10i64.checked_pow(power.clamp(0, 99) as u32);
    let units = significant.parse::<i64>().ok().and_then(|units| units.checked_mul(scale?));
    let units = units.filter(|_| -power <= MOST_DECIMALS.into());
    let units = units.ok_or_else(|| fault("has over 18 digits"))?;
    let units = if negative.is_some() { -units } else { units };
    Ok(Decimal { units, decimals: (-power).max(0) as u32 })
}

/// Beside a weight with a decimal comma, the point in `1.250` may part thousands.
pub fn check_marks<'a>(cells: impl Iterator<Item = (usize, &'a str)> + Clone) -> Result<(), Error> {
    let Some((comma, _)) = cells.clone().find(|it| it.1.contains(',')) else { return Ok(()) };
    for (line, cell) in cells {
        if let Some((whole, fraction)) = cell.split_once('.')
            && may_be_thousands(whole.trim_start_matches(['+', '-', '−']), fraction)
        {
            let choice = format!("write {whole}{fraction} or {whole},{fraction}0");
            let cause = format!("is ambiguous beside the decimal comma on line {comma}; {choice}");
            return Err(at_line(line, format!("the weight {} {cause}", quoted(cell))));
        }
    }
    Ok(())
}

fn may_be_thousands(whole: &str, fraction: &str) -> bool {
    fraction.len() == 3 && is_digits(fraction) && (1..=3).contains(&whole.len()) && whole != "0"
}

/// Gives each edge its weight, which comes with its line. Returns whether any is not 1.
pub fn assign(graph: &mut Graph, weights: &[(usize, Decimal)]) -> Result<bool, Error> {
    let decimals = weights.iter().map(|(_, weight)| weight.decimals).max().unwrap_or(0);
    graph.weight_decimals = decimals;
    for (edge, (line, weight)) in graph.edges.iter_mut().zip(weights) {
        let units = weight.units.checked_mul(10i64.pow(decimals - weight.decimals));
        edge.weight = units.ok_or_else(|| {
            let cause = format!("with the {decimals} decimals of another, this weight");
            at_line(*line, format!("{cause} has over 18 digits; round the weights"))
        })?;
    }
    Ok(weights.iter().any(|(_, weight)| *weight != Decimal::ONE))
}

/// `units / 10^decimals`, without trailing zeros.
pub fn decimal_text(units: i128, decimals: u32) -> String {
    let digits = format!("{:01$}", units.unsigned_abs(), decimals as usize + 1);
    let (whole, fraction) = digits.split_at(digits.len() - decimals as usize);
    let fraction = fraction.trim_end_matches('0');
    let sign = if units < 0 { "-" } else { "" };
    format!("{sign}{whole}{}{fraction}", if fraction.is_empty() { "" } else { "." })
}
