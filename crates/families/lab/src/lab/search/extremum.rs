//! `search --minimum` and `--maximum`: golden-section search along a polynomial.
//!
//! Doubles would place a smooth extremum to only 8 digits, so the values are exact.

use num_traits::Signed;
use schemars::JsonSchema;
use serde::Serialize;
use unriddle_draw::plot::{self, Axis, Series, Style};
use unriddle_input::decimal::Decimal;
use unriddle_input::range;
use unriddle_request::parts::{Drawing, Input};
use unriddle_request::{Answer, Exact, Part};

use super::answers::{DIGITS, trace};
use super::binary::golden_least;
use super::polynomial::{PLACES, Polynomial, UNIT};
use crate::lab::digits::significant;
use crate::lab::lists::Step;

const FARTHEST: i128 = 1_000_000_000_000 * UNIT;
const CURVE_POINTS: i128 = 200;

#[derive(Serialize, JsonSchema, Part)]
#[words("{}\n{algorithm}: {evaluations} evaluations", self.summary())]
pub struct Extremum {
    x: Exact,
    /// Of the polynomial at `x`.
    value: Exact,
    evaluations: usize,
    algorithm: &'static str,
    #[serde(skip)]
    kind: &'static str,
}

impl Extremum {
    fn summary(&self) -> String {
        format!("A local {} is {}, at x = {}.", self.kind, self.value, self.x)
    }
}

pub fn answer(
    text: &str,
    is_least: bool,
    (low, high): (i128, i128),
    is_traced: bool,
) -> Result<Answer, String> {
    let (polynomial, mut probes) = (Polynomial::parse(text)?, Vec::new());
    let value_at = |x| polynomial.scaled_value(x);
    let step = golden_least((high - low) as u128 + 1, |step| {
        probes.push(low + step as i128);
        value_at(low + step as i128) * if is_least { 1 } else { -1 }
    });
    let best = low + step as i128;
    // A value that is smaller than its own uncertainty is shown as 0. At an end there is none.
    let value = value_at(best);
    let is_noise = low < best && best < high && value.abs() <= (value_at(best + 2) - &value).abs();
    let ([x, value], evaluations) = (point(&polynomial, best), probes.len());
    let value = Exact::of(if is_noise { "0" } else { &value });
    let kind = if is_least { "minimum" } else { "maximum" };
    let found = Extremum { x: x.into(), value, evaluations, algorithm: "golden", kind };

    let step = |&x: &i128| {
        let [x, value] = point(&polynomial, x);
        let line = format!("x = {x:<24}{value}");
        (Step::Evaluate { x, value }, line)
    };
    let traced = is_traced.then(|| trace(probes.iter().map(step)));
    let (title, up) = (found.summary(), Axis::linear(text));
    let drawing = Drawing::of(Ok(polynomial), move |polynomial| {
        let series = |name: &str, style, places: &[i128]| {
            let floats = |&x| point(polynomial, x).map(|it| it.parse().unwrap_or(f64::NAN)).into();
            Series { name: name.into(), style, points: places.iter().map(floats).collect() }
        };
        let curve =
            Vec::from_iter((0..=CURVE_POINTS).map(|at| low + (high - low) / CURVE_POINTS * at));
        let series = [series("", Style::Line, &curve), series("probes", Style::Dots, &probes)];
        plot::draw(&title, &Axis::linear("x"), &up, &series)
    });
    Ok(Answer::solved(found).and(Input::of(text.trim())).and_some(traced).and(drawing))
}

fn point(polynomial: &Polynomial, x: i128) -> [String; 2] {
    let value = significant(&polynomial.scaled_value(x), &polynomial.scale(), DIGITS);
    [significant(&x.into(), &UNIT.into(), DIGITS), value]
}

pub fn ends(between: &str) -> Result<(i128, i128), String> {
    let ends = range::ends(between).filter(|_| !between.contains(','));
    let ends = ends.or_else(|| between.trim().split_once([',', ' ']));
    let is_near = |end: &i128| (-FARTHEST..=FARTHEST).contains(end);
    let end = |text: &str| Decimal::parse(text.trim()).ok()?.scaled(PLACES).filter(is_near);
    let ends = ends.and_then(|(low, high)| end(low).zip(end(high)));
    ends.filter(|(low, high)| low < high && !between.contains("...")).ok_or_else(|| {
        format!("give A..B, rising, within 10^12 of 0, and with {PLACES} decimals at most")
    })
}
