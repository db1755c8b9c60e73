//! Lists of numbers as rows of bars, one under another.

use std::fmt::Write;

use crate::{ACCENT, Group, page, path, text};

const MARGIN: usize = 16;
const TOP: usize = 44;
const CAPTION: usize = 22;
const GAP: usize = 10;

#[derive(Clone, Debug, Default)]
pub struct Row {
    pub caption: String,
    /// Finite, with a finite difference between any two.
    pub heights: Vec<f64>,
    /// Which bars are drawn in colour.
    pub marked: Vec<bool>,
}

/// The rows as an SVG document, all to one scale. Negative bars hang down.
pub fn draw(title: &str, rows: &[Row]) -> String {
    let heights = || rows.iter().flat_map(|row| row.heights.iter().copied());
    let (low, high) = (heights().fold(0.0, f64::min), heights().fold(0.0, f64::max));
    let tall = if rows.len() <= 3 { 160 } else { 60 };
    let depth = |height: f64| ((high - height) / (high - low) * tall as f64).round() as usize;
    let longest = rows.iter().map(|row| row.heights.len()).max().unwrap_or(0);
    let pitch = (800 / longest.max(1)).clamp(1, 32);
    let thickness = pitch - pitch.div_ceil(8) * usize::from(pitch > 2);

    let mut group = Group::new().add(text(title, MARGIN, TOP - 16).set("font-size", 16));
    let mut outlines = [String::new(), String::new()];
    for (index, row) in rows.iter().enumerate() {
        let top = TOP + CAPTION + index * (CAPTION + tall + GAP);
        group = group.add(text(&row.caption, MARGIN, top - 6));
        for (place, &height) in row.heights.iter().enumerate() {
            let (from, to) = (depth(height.max(0.0)), depth(height.min(0.0)));
            let (x, y, length) = (MARGIN + place * pitch, top + from, to - from + 1);
            let outline = &mut outlines[usize::from(row.marked.get(place) == Some(&true))];
            let _ = write!(outline, "M{x} {y}h{thickness}v{length}h-{thickness}z");
        }
    }
    for (outline, colour) in outlines.into_iter().zip(["#7b8794", ACCENT]) {
        group = group.add(path(outline).set("fill", colour));
    }
    let captions = rows.iter().map(|row| row.caption.chars().count() * 8);
    let width = captions.fold((longest * pitch).max(title.chars().count() * 9), usize::max);
    let height = TOP + rows.len() * (CAPTION + tall + GAP) + GAP;
    page(width + 2 * MARGIN, height).add(group).to_string() + "\n"
}
