//! Scatter and line plots of several named series.

use std::collections::BTreeSet;
use std::fmt::Write;

use crate::{Group, Path, page, path, rectangle, text};

const LEFT: usize = 84;
const TOP: usize = 48;
const WIDTH: usize = 640;
const HEIGHT: usize = 400;
const BELOW: usize = 56;
const LEGEND_ROW: usize = 20;
const MOST_TICKS: usize = 8;
const COLOURS: [&str; 8] =
    ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#52606d", "#7c3aed"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    #[default]
    Dots,
    Line,
    /// A broken line, as for a bound or a formula beside measurements.
    Dashes,
}

#[derive(Clone, Debug, Default)]
pub struct Series {
    /// Shown in the legend, unless it is empty.
    pub name: String,
    pub style: Style,
    /// Points that are not finite, or not positive on a logarithmic axis, are left out.
    pub points: Vec<(f64, f64)>,
}

#[derive(Clone, Debug, Default)]
pub struct Axis {
    pub label: String,
    pub logarithmic: bool,
}

impl Axis {
    pub fn linear(label: impl Into<String>) -> Self {
        Self { label: label.into(), logarithmic: false }
    }

    pub fn logarithmic(label: impl Into<String>) -> Self {
        Self { label: label.into(), logarithmic: true }
    }

    pub fn measure(&self, value: f64) -> f64 {
        if self.logarithmic { value.log10() } else { value }
    }
}

/// The plot as an SVG document. Points that would hide each other are drawn once, so its length is
/// bounded however long a series of dots, or a line that runs from left to right, may be.
pub fn draw(title: &str, x: &Axis, y: &Axis, series: &[Series]) -> String {
    let measured = |&(across, up): &(f64, f64)| {
        Some((x.measure(across), y.measure(up))).filter(|it| it.0.is_finite() && it.1.is_finite())
    };
    let all = || series.iter().flat_map(|one| &one.points).filter_map(measured);
    let across = Scale::new(x, &mut all().map(|point| point.0));
    let up = Scale::new(y, &mut all().map(|point| point.1));
    let column = |value| LEFT + across.pixel(value, WIDTH);
    let row = |value| TOP + HEIGHT - up.pixel(value, HEIGHT);

    let centred = |words: &str, x, y| text(words, x, y).set("text-anchor", "middle");
    let (mut plot, mut grid) = (Group::new(), String::new());
    for (value, label) in across.ticks() {
        let _ = write!(grid, "M{} {TOP}v{}", column(value), HEIGHT + 5);
        plot = plot.add(centred(&label, column(value), TOP + HEIGHT + 20));
    }
    for (value, label) in up.ticks() {
        let _ = write!(grid, "M{} {}h{}", LEFT - 5, row(value), WIDTH + 5);
        plot = plot.add(text(&label, LEFT - 9, row(value) + 4).set("text-anchor", "end"));
    }
    let sideways = format!("translate(18 {}) rotate(-90)", TOP + HEIGHT / 2);
    plot = plot
        .add(path(grid).set("stroke", "#e4e7eb"))
        .add(rectangle(LEFT, TOP, WIDTH, HEIGHT).set("fill", "none").set("stroke", "#9aa5b1"))
        .add(centred(title, LEFT + WIDTH / 2, TOP - 18).set("font-size", 16))
        .add(centred(&x.label, LEFT + WIDTH / 2, TOP + HEIGHT + 42))
        .add(centred(&y.label, 0, 0).set("transform", sideways));

    let (legend, mut named, mut longest) = (LEFT + WIDTH + 20, 0, 0);
    for (one, colour) in series.iter().zip(COLOURS.iter().cycle()) {
        let points = one.points.iter().filter_map(measured);
        let mut pixels = points.map(|(across, up)| (column(across), row(up)));
        let (outline, width) = match one.style {
            Style::Dots => dots(&mut pixels),
            Style::Line | Style::Dashes => (line(&mut pixels), 2),
        };
        plot = plot.add(stroke(outline, one.style, colour, width));
        if !one.name.is_empty() {
            let level = TOP + 10 + named * LEGEND_ROW;
            let sample = match one.style {
                Style::Dots => stroke(format!("M{} {level}h0", legend + 10), one.style, colour, 7),
                _ => stroke(format!("M{legend} {level}h20"), one.style, colour, 2),
            };
            plot = plot.add(sample).add(text(&one.name, legend + 28, level + 4));
            (named, longest) = (named + 1, longest.max(one.name.chars().count() + 4));
        }
    }
    let height = TOP + BELOW + HEIGHT.max(named * LEGEND_ROW);
    page(legend + 16 + longest * 8, height).add(plot).to_string() + "\n"
}

fn stroke(outline: String, style: Style, colour: &str, width: usize) -> Path {
    let path = path(outline).set("fill", "none").set("stroke", colour);
    let path = path.set("stroke-width", width).set("stroke-linejoin", "round");
    match style {
        Style::Dashes => path.set("stroke-dasharray", "6 4"),
        Style::Dots | Style::Line => path.set("stroke-linecap", "round"),
    }
}

/// Each dot is a stroke of no length with round ends. Also gives their size: few are drawn larger.
fn dots(pixels: &mut dyn Iterator<Item = (usize, usize)>) -> (String, usize) {
    let mut distinct = BTreeSet::new();
    distinct.extend(pixels);
    if distinct.len() > 5000 {
        distinct = distinct.into_iter().map(|(x, y)| (x & !1, y & !1)).collect();
    }
    let size = match distinct.len() {
        0..=200 => 6,
        201..=2000 => 4,
        _ => 2,
    };
    (distinct.iter().map(|(x, y)| format!("M{x} {y}h0")).collect(), size)
}

/// Of a run of points in one column, only the first, the extremes and the last can be seen.
fn line(pixels: &mut dyn Iterator<Item = (usize, usize)>) -> String {
    let (mut pixels, mut outline) = (pixels.peekable(), String::new());
    while let Some((x, first)) = pixels.next() {
        let (mut least, mut most, mut last) = (first, first, first);
        while let Some((_, y)) = pixels.next_if(|next| next.0 == x) {
            (least, most, last) = (least.min(y), most.max(y), y);
        }
        let _ = match outline.is_empty() {
            true => write!(outline, "M{x} {first}h0"),
            false => write!(outline, "L{x} {first}"),
        };
        if least < most {
            let _ = write!(outline, "V{least}V{most}V{last}");
        }
    }
    outline
}

/// An axis from `first` to `last` steps, in the measure of that axis.
pub struct Scale {
    step: f64,
    first: f64,
    last: f64,
    logarithmic: bool,
}

impl Scale {
    pub fn new(axis: &Axis, values: &mut dyn Iterator<Item = f64>) -> Self {
        let (mut least, mut most, mut whole) = (f64::INFINITY, f64::NEG_INFINITY, true);
        for value in values {
            (least, most) = (least.min(value), most.max(value));
            whole &= value.fract() == 0.0;
        }
        if least > most {
            (least, most) = (0.0, 1.0);
        }
        let finest = if whole || axis.logarithmic || least == most { 1.0 } else { 1e-300 };
        // Steps far below the values themselves would be lost in rounding.
        let finest = f64::max(finest, least.abs().max(most.abs()) * 1e-12);
        let rough = (most / MOST_TICKS as f64 - least / MOST_TICKS as f64).max(finest);
        let power = 10f64.powi(rough.log10().floor() as i32);
        let mut steps = [1.0, 2.0, 5.0].into_iter().map(|digit| digit * power);
        let step = steps.find(|&step| step >= rough).unwrap_or(10.0 * power);
        let first = (least / step).floor();
        let last = (most / step).ceil().max(first + 1.0);
        Self { step, first, last, logarithmic: axis.logarithmic }
    }

    fn pixel(&self, value: f64, length: usize) -> usize {
        let share = (value / self.step - self.first) / (self.last - self.first);
        (share.clamp(0.0, 1.0) * length as f64).round() as usize
    }

    pub fn ticks(&self) -> impl Iterator<Item = (f64, String)> {
        let values = (self.first as i64..=self.last as i64).map(|steps| steps as f64 * self.step);
        values.map(|value| (value, label(if self.logarithmic { 10f64.powf(value) } else { value })))
    }
}

/// A round number in few characters, such as `0.25`, `300k` or `1e15`.
fn label(value: f64) -> String {
    let rounded = |value: f64| format!("{value:.12e}").parse().unwrap_or(value);
    match value.abs() {
        0.0 => "0".into(),
        1e-4..1e4 => rounded(value).to_string(),
        1e4..1e6 => format!("{}k", rounded(value / 1e3)),
        1e6..1e9 => format!("{}M", rounded(value / 1e6)),
        _ => format!("{:e}", rounded(value)),
    }
}
