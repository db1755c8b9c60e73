//! Positions as text: `B:W18,K10:B12,K22`.

use std::str::FromStr;

use itertools::Itertools;
use unriddle_input::Fault;
use unriddle_input::text::{grouped, is_separator, quoted, take_while};
use unriddle_runtime::Error;

use super::position::{Piece, Position, SQUARES, Side};

const MOST_PIECES: usize = 12;
const MOST_BYTES: usize = 100_000;

impl std::fmt::Display for Position {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let name = |(at, piece): (u8, Piece)| format!("{}{at}", if piece.king { "K" } else { "" });
        let list = |side| self.pieces(side).map(name).join(",");
        let to_move = if self.to_move == Side::Black { 'B' } else { 'W' };
        write!(f, "{to_move}:W{}:B{}", list(Side::White), list(Side::Black))
    }
}

impl std::fmt::Debug for Position {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Position({self})")
    }
}

impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(read(text)?)
    }
}

pub fn read(text: &str) -> Result<Position, Fault> {
    let text = text.trim_start_matches('\u{feff}').trim();
    if text.len() > MOST_BYTES {
        return Err(Fault::too_large(format!("a FEN has {} bytes at most", grouped(MOST_BYTES))));
    }
    position(text).map_err(|cause| Fault::malformed(format!("FEN {}: {cause}", quoted(text))))
}

fn position(text: &str) -> Result<Position, String> {
    let text = without_title(text).to_ascii_uppercase();
    let is_wrapping = |c: char| c.is_whitespace() || "[]\"'“”.,;".contains(c);
    let text = text.trim_matches(is_wrapping);
    let text = text.strip_prefix("FEN").unwrap_or(text);
    let text = text.trim_start_matches(|c| is_wrapping(c) || c == ':');
    if text == "START" {
        return Ok(Position::default());
    }
    let mut fields = text.split(':').map(str::trim);
    let Some((to_move, "")) = fields.next().and_then(side_and_rest) else {
        return Err("it must begin with B: or W: for the side to move, as in B:W18,K10:B12".into());
    };
    let (mut position, mut listed) = (Position::empty(to_move), Vec::new());
    for field in fields.filter(|field| !field.is_empty() && !is_counter(field)) {
        let (side, list) = side_and_rest(field)
            .ok_or_else(|| format!("the list {} must begin with W or B", quoted(field)))?;
        if listed.contains(&side) {
            return Err(format!("{side} has two lists of squares"));
        }
        listed.push(side);
        place_list(&mut position, side, list)?;
        let count = position.pieces(side).count();
        if count > MOST_PIECES {
            return Err(format!("{side} has {count} pieces, and a side has {MOST_PIECES} at most"));
        }
    }
    match listed.is_empty() {
        true => Err("it lists no squares, as B:W18,K10:B12 does".into()),
        false => Ok(position),
    }
}

/// Drops the lines above the first that has a colon before a list.
fn without_title(text: &str) -> &str {
    let has_list = |line: &str| {
        let mut lists = line.split(':').skip(1).map(|it| it.trim().to_ascii_uppercase());
        lists.any(|list| {
            side_and_rest(&list).is_some_and(|(_, rest)| {
                !rest.trim_start_matches('K').starts_with(char::is_alphabetic)
            })
        })
    };
    let title = text.split_inclusive(['\n', '\r']).take_while(|line| !has_list(line));
    let rest = &text[title.map(str::len).sum::<usize>()..];
    if rest.is_empty() { text } else { rest }
}

fn side_and_rest(field: &str) -> Option<(Side, &str)> {
    let black = field.strip_prefix('B').map(|rest| (Side::Black, rest));
    black.or_else(|| field.strip_prefix('W').map(|rest| (Side::White, rest)))
}

/// Some servers add the counts of plies and moves, as in `:H0:F1`.
fn is_counter(field: &str) -> bool {
    field.strip_prefix(['H', 'F']).is_some_and(|count| count.parse::<u32>().is_ok())
}

fn place_list(position: &mut Position, side: Side, list: &str) -> Result<(), String> {
    let mut rest = list.trim_start_matches(is_separator);
    while !rest.is_empty() {
        let king = rest.starts_with('K');
        let first = take_square(&mut rest, king)?;
        let mut last = first;
        if let Some(after) = rest.trim_start().strip_prefix(['-', '–']) {
            rest = after.trim_start();
            last = take_square(&mut rest, king)?;
        }
        if last < first {
            return Err(format!("the range {first}-{last} must run upwards"));
        }
        // `10K,12` must not crown 12.
        if !rest.is_empty() && !rest.starts_with(is_separator) {
            return Err(format!("{} cannot follow square {last}", quoted(rest)));
        }
        for square in first..=last {
            if position.piece(square).is_some() {
                return Err(format!("square {square} is listed twice"));
            }
            if !king && side.crowns_on(square) {
                return Err(format!("a man of {side} on {square} is crowned; write K{square}"));
            }
            position.set(square, Some(Piece { side, king }));
        }
        rest = rest.trim_start_matches(is_separator);
    }
    Ok(())
}

fn take_square(rest: &mut &str, king: bool) -> Result<u8, String> {
    let mut after = rest.strip_prefix('K').filter(|_| king).unwrap_or(rest).trim_start();
    let digits = take_while(&mut after, |c| c.is_ascii_digit());
    if digits.is_empty() {
        return Err(format!("a square from 1 to 32 is missing at {}", quoted(rest)));
    }
    *rest = after;
    let square = digits.parse().ok().filter(|square| SQUARES.contains(square));
    square.ok_or_else(|| format!("there is no square {}; they run from 1 to 32", quoted(digits)))
}
