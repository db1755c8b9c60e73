//! A list of pieces, such as `2*tetrominoes, 0..1*X, ##/#.`.

use itertools::{Itertools, iproduct};
use unriddle_input::Sizes;
use unriddle_input::lines::{Line, is_filler, is_one_line, lines};
use unriddle_input::text::{is_separator, quoted};
use unriddle_runtime::{Fault, Halt, Intake};

use super::named::{Named, unknown};
use super::{board, drawings, is_comment};
use crate::pack::pieces::{Bag, Copies, MOST_CUBES, too_many_cubes};
use crate::pack::shape::Shape;

/// Splits `2*L` into its number, if it has one, and the rest.
pub fn with_copies(entry: &str) -> Result<(Option<Copies>, &str), Fault> {
    let Some((number, rest)) = entry.split_once('*') else { return Ok((None, entry)) };
    let number = number.trim();
    let bound = |text: &str, open| if text.is_empty() { Some(open) } else { text.parse().ok() };
    let bounds = match number.split_once("..") {
        Some((least, most)) => bound(least, 0).zip(bound(most, u32::MAX)),
        None if number.eq_ignore_ascii_case("any") => Some((0, u32::MAX)),
        None => number.parse().ok().map(|number| (number, number)),
    };
    let Some((least, most)) = bounds.filter(|(least, most)| least <= most) else {
        let fault = Fault::malformed(format!("{} is not a number of copies", quoted(number)));
        return Err(fault.advising("write 2*L, 0..2*L or any*L"));
    };
    Ok((Some(Copies { least, most }), rest.trim()))
}

/// The words of a line. One may end in `*`, or start with it.
fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(|it| is_separator(it) || "+[]\"".contains(it)).filter(|word| !word.is_empty())
}

fn entries(line: &str) -> impl Iterator<Item = String> {
    words(line).map(String::from).coalesce(|before, word| {
        match before.ends_with('*') || word.starts_with('*') {
            true => Ok(before + &word),
            false => Err((before, word)),
        }
    })
}

fn is_brick(name: &str) -> bool {
    Sizes::resembles(name) && name.contains(['x', 'X', '×'])
}

/// Whether the line holds nothing but entries that cannot be a row of a picture, or single letters.
pub fn is_list(line: &str) -> bool {
    entries(line).all(|entry| match with_copies(&entry) {
        Ok((Some(_), name)) if name.contains('#') => true,
        Ok((_, name)) => is_brick(name) || name.contains('/') || Named::find(name).is_some(),
        Err(_) => false,
    })
}

/// Whether the line is words about the list. One misspelt name is not.
pub fn is_title(line: &str) -> bool {
    let is_entry = |word: &str| word.contains(['*', '#']) || word.len() > 1 && is_list(word);
    let is_phrase = words(line).nth(1).is_some() && !words(line).any(is_entry) && !is_list(line);
    line.trim_end().ends_with(':') || is_phrase && unriddle_input::heading::is_title(line)
}

pub fn read(text: &str, bag: &mut Bag, intake: &mut Intake) -> Result<(), Halt> {
    let is_file = !is_one_line(text);
    let rows = lines(text).filter(|it| !(is_filler(it.text) || is_file && is_comment(it.text)));
    let rows = rows.skip_while(|row| is_file && is_title(row.text));
    if rows.clone().next().is_none() {
        Err(Fault::malformed("it names no piece"))?;
    }
    let letters = || rows.clone().flat_map(|row| words(row.text));
    if rows.clone().nth(1).is_some() && letters().all(|it| it.len() == 1) && letters().all_equal() {
        let fault = Fault::ambiguous("each letter", "a pentomino", "a cell of one piece");
        Err(fault.advising("write copies as in 3*L, and draw a piece with #"))?;
    }
    for Line { number, text } in rows.clone() {
        let is_drawn = |word: &&str| word.chars().all(|sign| "#./|".contains(sign));
        let mut pairs = words(text).tuple_windows().filter(|(a, b)| is_drawn(a) && is_drawn(b));
        let read = match pairs.any(|(first, second)| first.len() == 1 || second.len() == 1) {
            true => {
                let fault = Fault::ambiguous("a lone sign", "a piece", "a part of one");
                Err(fault
                    .advising("draw a piece without spaces, and write 1*# for one cell")
                    .into())
            }
            false => entries(text).try_for_each(|entry| add(&entry, bag, intake)),
        };
        read.map_err(|halt| halt.placed(|fault| fault.at_line(is_file.then_some(number))))?;
    }
    Ok(())
}

fn add(entry: &str, bag: &mut Bag, intake: &mut Intake) -> Result<(), Halt> {
    let (copies, name) = with_copies(entry)?;
    let pieces = if let Some(named) = Named::find(name) {
        named.pieces(bag.one_sided, intake)?
    } else if is_brick(name) {
        let [layers, rows, cols] = board::sides(name)?;
        if (layers * rows * cols) as usize > MOST_CUBES {
            Err(too_many_cubes())?;
        }
        let points = iproduct!(0..layers, 0..rows, 0..cols).map(Into::into);
        vec![(name.into(), Shape::new(points))]
    } else if name.contains(['#', '/', '|']) {
        drawings::inline(name, intake)?
    } else {
        return Err(unknown(if name.is_empty() { entry } else { name }).into());
    };
    pieces.into_iter().try_for_each(|piece| bag.add(piece, copies.unwrap_or(Copies::ONE), intake))
}
