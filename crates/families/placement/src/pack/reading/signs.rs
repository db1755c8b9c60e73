//! The picture of a board or a packing, flat or in layers.

use std::borrow::Cow;

use unriddle_input::grid::picture::{self, Gaps, Width, is_blank};
use unriddle_input::heading::{self, is_title};
use unriddle_input::lines::{self, Line};
use unriddle_input::text::{counted, is_among, quoted};
use unriddle_runtime::{Fault, Halt, Intake};

use super::is_comment;
use crate::pack::board::{Grid, check_volume};

/// The rows, with the blank ones between them, and without comments, rules and titles.
pub fn rows(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let is_rule = |row: &str| lines::is_filler(row) && !is_blank(row);
    let rows = picture::rows(text).map(|row| match layer_numbers(row.text) {
        Some(_) => Line { text: "", ..row },
        None => row,
    });
    let rows = rows.filter(move |it| !is_comment(it.text) && !is_rule(it.text));
    let width = rows.clone().last().map_or(0, |last| picture::width(last.text));
    let is_above = |row: &Line<'_>| is_blank(row.text) || is_heading(row.text, width);
    let above = rows.clone().take(heading::MOST_ROWS).take_while(is_above).count();
    rows.skip(above)
}

/// The numbers in a heading such as `Layer 1`, `# z = 0` or `Layer 1 | Layer 2`.
fn layer_numbers(line: &str) -> Option<Vec<u32>> {
    let number = |part: &str| {
        let part = part.trim_matches(|it| picture::is_gap(it) || "#:-=[]".contains(it));
        let (name, number) = part.split_at(part.find(|it: char| it.is_ascii_digit())?);
        let name = name.replace(' ', "").to_lowercase();
        is_among("layer layer: layer# slice z=", &name).then(|| number.parse().ok())?
    };
    line.split('|').map(number).collect()
}

fn check_layer_order(text: &str) -> Result<(), Fault> {
    let mut last = None;
    for row in picture::rows(text) {
        for number in layer_numbers(row.text).into_iter().flatten() {
            if let Some(last) = last.replace(number).filter(|&it| number.checked_sub(1) != Some(it))
            {
                let fault = Fault::malformed(format!("layer {number} follows layer {last}"));
                return Err(fault.at_row(row.number).advising("give every layer, in order"));
            }
        }
    }
    Ok(())
}

/// Letters are pieces, so only what cannot be a row of this width is a title.
fn is_heading(line: &str, width: usize) -> bool {
    let line = line.trim_matches(picture::is_gap);
    let is_word = |word: &&str| word.chars().filter(|it| it.is_lowercase()).nth(1).is_some();
    let is_phrase = line.contains(' ') && line.split(' ').any(|word| is_word(&word));
    let is_name = line.starts_with(char::is_uppercase)
        && line.chars().skip(1).all(char::is_lowercase)
        && is_word(&line)
        && picture::width(line) != width;
    line.ends_with(':') || is_title(line) && !line.contains(['|', '#']) && (is_phrase || is_name)
}

pub fn signs(text: &str, intake: &mut Intake) -> Result<Grid<char>, Halt> {
    of_rows(rows(&plain(text, intake)?), intake)
}

/// The picture with a line for each row, if it was pasted from code.
pub fn plain<'a>(text: &'a str, intake: &mut Intake) -> Result<Cow<'a, str>, Halt> {
    let pasted = picture::pasted(text, |bytes| intake.keep(bytes).map_err(Halt::from))?;
    let text = pasted.map_or(Cow::Borrowed(text), Cow::Owned);
    check_layer_order(&text)?;
    Ok(text)
}

/// Layers stand side by side with `|` between them, or below each other with a blank line between.
pub fn of_rows<'a>(
    rows: impl Iterator<Item = Line<'a>>,
    intake: &mut Intake,
) -> Result<Grid<char>, Halt> {
    // The signs of each layer, and the number of its first row.
    let mut layers: Vec<(Vec<char>, usize)> = Vec::new();
    let (mut gaps, mut width, mut cols, mut all) = (Gaps::default(), Width::default(), 0, 0);
    // The first of the layers that are being read.
    let mut open = 0;
    for row in rows {
        intake.tick()?;
        if is_blank(row.text) {
            open = layers.len();
            continue;
        }
        let framed = row.text.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
        let parts = framed.unwrap_or(row.text).split('|');
        let (count, known) = (parts.clone().count(), layers.len() - open);
        if known > 0 && count != known {
            let cause =
                format!("it has {}, but the row above has {known}", counted(count, "layer"));
            Err(Fault::malformed(cause).at_row(row.number))?;
        }
        for (layer, text) in (open..).zip(parts) {
            gaps.check(Line { text, ..row }, |_| false)?;
            cols = picture::width(text);
            width.check(row.number, cols)?;
            all += cols.max(1) as u64;
            check_volume([all, 1, 1])?;
            intake.keep(16 * cols + 32)?;
            layers.extend((layer == layers.len()).then(|| (Vec::new(), row.number)));
            for (sign, col) in picture::signs(text).zip(1..) {
                if !sign.is_alphanumeric() && !".#?".contains(sign) {
                    let known =
                        "is not a cell (. o), a hole (# x), an optional cell (?) or a letter";
                    let cause = format!("{} {known}", quoted(&sign.to_string()));
                    Err(Fault::malformed(cause).at_cell(row.number, col))?;
                }
                layers[layer].0.push(sign);
            }
        }
    }
    let Some(area) = layers.first().map(|first| first.0.len()).filter(|&area| area > 0) else {
        return Err(Fault::malformed("the picture is empty").into());
    };
    if let Some((signs, row)) = layers.iter().find(|layer| layer.0.len() != area) {
        let (rows, usual) = (counted(signs.len() / cols, "row"), area / cols);
        let cause = format!("a blank line starts a layer of {rows}, but the first has {usual}");
        Err(Fault::malformed(cause).at_row(*row))?;
    }
    let sides = [layers.len(), area / cols, cols].map(|side| side as i32);
    Ok(Grid { sides, values: layers.into_iter().flat_map(|layer| layer.0).collect() })
}
