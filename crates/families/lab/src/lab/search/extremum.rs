//! `search --minimum` and `--maximum`: golden-section search along a polynomial.
//!
//! Doubles would place a smooth extremum to only 8 digits, so the values are exact.

use num_bigint::BigInt;
use num_traits::Signed;
use serde_json::json;
use unriddle_draw::plot::{self, Axis, Series, Style};
use unriddle_input::decimal::Decimal;
use unriddle_input::range;
use unriddle_request::shared_options::{SVG, TRACE};
use unriddle_request::{Answer, Options};
use unriddle_runtime::Error;

use super::golden;
use super::polynomial::Polynomial;
use crate::lab::digits::significant;

/// The search steps through the multiples of 10^-`PLACES`.
const PLACES: u32 = 24;
const UNIT: i128 = 10i128.pow(PLACES);
const FARTHEST: i128 = 1_000_000_000_000 * UNIT;
const DIGITS: usize = 15;
const CURVE_POINTS: i128 = 200;

/// `kind` is `minimum` or `maximum`.
pub fn answer(
    kind: &str,
    text: &str,
    between: Option<&str>,
    options: &Options,
) -> Result<Answer, Error> {
    let polynomial =
        Polynomial::parse(text).map_err(|cause| Error::Invalid(format!("--{kind}: {cause}")))?;
    let (low, high) = between.and_then(ends).ok_or_else(|| {
        Error::Invalid(format!(
            "--{kind} needs --between A..B, where A is below B, and each is within 10^12 of 0 \
             and has {PLACES} decimals at most"
        ))
    })?;
    let (scale, value_at) = (polynomial.scale(UNIT), |x| polynomial.scaled_value(x, UNIT));
    let mut probes = Vec::new();
    let step = golden::least((high - low) as u128 + 1, |step| {
        probes.push(low + step as i128);
        let value = value_at(low + step as i128);
        if kind == "minimum" { value } else { -value }
    });
    let best = low + step as i128;
    // A value that is smaller than its own uncertainty is shown as 0. At an end there is none.
    let value = value_at(best);
    let is_noise = low < best && best < high && value.abs() <= (value_at(best + 2) - &value).abs();
    let value = if is_noise { "0".into() } else { rounded(&value, &scale) };

    let x_text = |x: i128| rounded(&x.into(), &UNIT.into());
    let point = |&x: &i128| [x_text(x), rounded(&value_at(x), &scale)];
    let summary = format!("A local {kind} is {value}, at x = {}.", x_text(best));
    let mut answer = Answer::old_solved(&summary)
        .with_line(format!("golden: {} evaluations", probes.len()))
        .with("input", text.trim())
        .with("x", x_text(best))
        .with("value", value)
        .with("evaluations", probes.len())
        .with("algorithm", "golden");
    if options.flag(&TRACE) {
        let mut steps = Vec::new();
        for [x, value] in probes.iter().map(point) {
            answer = answer.with_line(format!("x = {x:<24}{value}"));
            steps.push(json!({ "op": "evaluate", "x": x, "value": value }));
        }
        answer = answer.with("trace", json!({ "steps": steps, "truncated": false }));
    }
    if options.flag(&SVG) {
        let series = |name: &str, style, places: &[i128]| {
            let floats = |x| point(x).map(|text| text.parse().unwrap_or(f64::NAN)).into();
            Series { name: name.into(), style, points: places.iter().map(floats).collect() }
        };
        let curve =
            Vec::from_iter((0..=CURVE_POINTS).map(|at| low + (high - low) / CURVE_POINTS * at));
        let series = [series("", Style::Line, &curve), series("probes", Style::Dots, &probes)];
        answer =
            answer.with_svg(plot::draw(&summary, &Axis::linear("x"), &Axis::linear(text), &series));
    }
    Ok(answer)
}

fn ends(between: &str) -> Option<(i128, i128)> {
    let (low, high) = range::ends(between)
        .filter(|_| !between.contains(','))
        .or_else(|| between.trim().split_once([',', ' ']))?;
    let end = |text: &str| {
        Decimal::parse(text.trim())
            .ok()?
            .scaled(PLACES)
            .filter(|end| (-FARTHEST..=FARTHEST).contains(end))
    };
    Some((end(low)?, end(high)?)).filter(|(low, high)| low < high && !between.contains("..."))
}

pub fn rounded(numerator: &BigInt, denominator: &BigInt) -> String {
    significant(numerator, denominator, DIGITS)
}
