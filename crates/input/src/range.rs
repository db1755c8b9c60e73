//! Ranges such as `1..5`, which include both ends.

use std::ops::RangeInclusive;

use crate::Fault;
use crate::text::quoted;

/// The ends of `1..5`, `1..=5`, `1 to 5` or `1-5`, or `None` if the text is no range.
pub fn ends(text: &str) -> Option<(&str, &str)> {
    let marked =
        ["..=", "...", "..", "…", " to ", "–"].iter().find_map(|mark| text.split_once(mark));
    // In `-3` and `2^10-1` the dash is a minus.
    let is_end = |left: &str| !left.trim().is_empty() && !left.contains(['^', '*']);
    let is_power = |left: &str| left.contains(['e', 'E']) && left.contains(char::is_numeric);
    let dashed = || text.split_once('-').filter(|(left, _)| is_end(left) && !is_power(left));
    marked.or_else(dashed).map(|(first, last)| (first.trim(), last.trim()))
}

/// Reads a range that runs upwards, or one value as a range of itself.
pub fn read<T: PartialOrd + Clone>(
    text: &str,
    end: impl Fn(&str) -> Result<T, Fault>,
) -> Result<RangeInclusive<T>, Fault> {
    let Some((first, last)) = ends(text) else {
        return end(text.trim()).map(|only| only.clone()..=only);
    };
    let range = end(first)?..=end(last)?;
    let fault = || Fault::malformed(format!("the range {} must run upwards", quoted(text.trim())));
    if range.is_empty() { Err(fault()) } else { Ok(range) }
}
