//! Heaps of weights, each as a bar of pieces.

use crate::{ACCENT, CHARACTER, Group, INK, page, rectangle, segment, text};

const MARGIN: usize = 16;
const LENGTH: usize = 720;
const HEIGHT: usize = 32;
const ROW: usize = 44;
const MOST_LETTERS: usize = 120;
const COLOURS: [&str; 2] = ["#f7e8c6", "#c9e0f2"];

pub struct Heap {
    /// The length of each, and its label, which is shown if it fits.
    pub pieces: Vec<(f64, String)>,
    /// Written after the bar.
    pub note: String,
}

/// A dashed line crosses the bars at `mark`. No length may be negative.
pub fn draw(heaps: &[Heap], mark: f64, caption: &str) -> String {
    let totals = heaps.iter().map(|heap| heap.pieces.iter().map(|piece| piece.0).sum::<f64>());
    let longest = totals.fold(mark.max(f64::MIN_POSITIVE), f64::max);
    let place = |length: f64| MARGIN + (length / longest * LENGTH as f64).round() as usize;
    let short = |words: &str| match words.char_indices().nth(MOST_LETTERS) {
        Some((end, _)) => format!("{}…", &words[..end]),
        None => words.to_string(),
    };
    let letters = |words: &str| CHARACTER * short(words).chars().count();
    let (top, bottom) = (MARGIN + HEIGHT, MARGIN + HEIGHT + ROW * heaps.len());
    let mut bars = Group::new().set("stroke", INK).set("stroke-width", 0.5);
    let mut words = Group::new().add(text(&short(caption), MARGIN, MARGIN + 12));
    for (heap, y) in heaps.iter().zip((top..).step_by(ROW)) {
        let mut sum = 0.0;
        for ((length, label), colour) in heap.pieces.iter().zip(COLOURS.into_iter().cycle()) {
            let (left, right) = (place(sum), place(sum + length));
            sum += length;
            if left < right {
                bars = bars.add(rectangle(left, y, right - left, HEIGHT).set("fill", colour));
            }
            if letters(label) + 2 <= right - left {
                words =
                    words.add(text(label, (left + right) / 2, y + 21).set("text-anchor", "middle"));
            }
        }
        words = words.add(text(&short(&heap.note), 2 * MARGIN + LENGTH, y + 21));
    }
    let line = segment((place(mark), top - 8), (place(mark), bottom - 4));
    let notes = heaps.iter().map(|heap| letters(&heap.note)).max().unwrap_or(0);
    let width = 2 * MARGIN + letters(caption).max(LENGTH + MARGIN + notes);
    let line = line.set("stroke-dasharray", "4 3").set("stroke", ACCENT);
    page(width, bottom + MARGIN).add(bars).add(line).add(words).to_string() + "\n"
}
