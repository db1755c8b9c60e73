//! Reading boards as people type and paste them.

mod layout;

use std::str::FromStr;

use itertools::Itertools;
use unriddle_input::Fault;
use unriddle_input::grid::{self, has_cells, size_line};
use unriddle_runtime::text::{grouped, quoted};
use unriddle_runtime::{Error, Halt, Intake};

use super::board::{Board, MOST_CELLS, Shape};
use layout::{unknown, value};

/// What a board may hold, besides its one blank.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tiles {
    /// 1, 2, … once each.
    Distinct,
    /// Labels, of which one at least is repeated.
    Repeated,
    Any,
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Intake::by_default(|intake| read_board(text, None, Tiles::Distinct, intake))
    }
}

/// Reads `ROWSxCOLS`.
pub fn parse_shape(text: &str) -> Result<Shape, Fault> {
    let sides = text.split_once(['x', 'X', '×', '*']);
    let sides = sides.or_else(|| text.trim().split_once(char::is_whitespace));
    match sides.map(|(rows, cols)| (rows.trim().parse(), cols.trim().parse())) {
        Some((Ok(rows), Ok(cols))) => Shape::new(rows, cols),
        _ => Err(format!("{} is not a size such as 3x4 (ROWSxCOLS)", quoted(text)).into()),
    }
}

/// Reads a board in linear time. `size` shapes a flat list, and must match any other form.
pub fn read_board(
    text: &str,
    size: Option<Shape>,
    tiles: Tiles,
    intake: &mut Intake,
) -> Result<Board, Halt> {
    let bytes = reading_bytes(text, intake)?;
    intake.keep(bytes)?;
    let (title, body) = grid::content(text);
    let board = sized(body, size, tiles);
    intake.release(bytes);
    let board = board?;
    if let Some(title) = title.filter(|title| could_be_a_row(title, board.shape, tiles)) {
        let subject = format!("the first line, {},", quoted(&title));
        let fault = Fault::ambiguous(subject, "a title", "a mistyped row");
        return Err(fault.advising("start a title with `# `").into());
    }
    Ok(board)
}

/// What the copies of the text and the lists of its words take at most.
fn reading_bytes(text: &str, intake: &mut Intake) -> Result<usize, Halt> {
    const MOST_FIELDS: usize = 3 * MOST_CELLS;
    let (mut fields, mut rows, mut in_word) = (0, 0, false);
    for byte in text.bytes() {
        intake.tick()?;
        let is_mark = matches!(byte, b',' | b';' | b'|' | b'\t' | b'"' | b'\'' | b'`' | 0xe2);
        let ends_row = matches!(byte, b'\n' | b'\r' | b'/' | b']' | b')' | b'}' | b';' | b'|');
        let is_word = byte.is_ascii_graphic() && !is_mark && !ends_row;
        fields += usize::from(is_mark || is_word && !in_word);
        (rows, in_word) = (rows + usize::from(ends_row), is_word);
        if fields.max(rows) > MOST_FIELDS {
            let cause = format!("a board has {} cells at most", grouped(MOST_CELLS));
            return Err(Fault::too_large(cause).into());
        }
    }
    Ok(4 * text.len() + 48 * fields + 160 * rows)
}

/// Reads the rows, above which a line may give their size.
fn sized(body: String, size: Option<Shape>, tiles: Tiles) -> Result<Board, Fault> {
    let stated = body.trim_start_matches(grid::is_filler).split_once('\n');
    let stated = stated.filter(|(line, rest)| line.len() < 100 && has_cells(rest));
    let stated = stated.and_then(|(line, rest)| Some((line, rest, size_line(line)?)));
    let Some((line, rest, (first, second))) = stated else { return arranged(body, size, tiles) };
    let stated = Shape::new(first, second).ok();
    let below = arranged(rest.into(), size.or(stated), tiles)
        .or_else(|_| arranged(rest.into(), size, tiles));
    // Rows tell their own shape, whichever side the line gives first, and `15` names a puzzle.
    let fits = |board: &Board| {
        let Shape { rows, cols } = board.shape;
        [(rows, cols), (cols, rows)].contains(&(first, second))
            || rows == cols && line.trim().parse() == Ok(rows * cols - 1)
    };
    let shown = quoted(line.trim());
    match (arranged(body.clone(), size, tiles), below) {
        (Ok(_), Ok(below)) if fits(&below) => {
            let fault = Fault::ambiguous(format!("the first line, {shown},"), "a size", "a row");
            Err(fault.settled_by("size", &[]))
        }
        (Ok(whole), _) => Ok(whole),
        (_, Ok(below)) if fits(&below) => Ok(below),
        (_, Ok(Board { shape, .. })) if shape.cols > 2 => Err(Fault::malformed(format!(
            "the first line, {shown}, is no row, nor the size of the {shape} board below it"
        ))),
        (_, Err(fault)) if first == second && rest.trim().lines().count() == first => Err(fault),
        (Err(fault), _) => Err(fault),
    }
}

fn arranged(body: String, size: Option<Shape>, kind: Tiles) -> Result<Board, Fault> {
    let body = grid::without_brackets(body, size.is_some())?;
    let (shape, cells) = layout::arrange(&body, size)?;
    let read = |(cell, word): (usize, &&str)| {
        let (row, col) = shape.place(cell);
        value(word).ok_or_else(|| unknown(word).at_cell(row + 1, col + 1))
    };
    let mut tiles = cells.iter().enumerate().map(read).collect::<Result<Vec<_>, _>>()?;
    if kind != Tiles::Distinct {
        let sorted = tiles.iter().copied().sorted_unstable().collect_vec();
        let has_repeats = sorted.windows(2).any(|pair| pair[0] == pair[1]);
        return match sorted[..] {
            [0, (1..), ..] if has_repeats || kind == Tiles::Any => Ok(Board { shape, tiles }),
            [0, (1..), ..] => Err(Fault::malformed("no two tiles are identical")),
            _ => Err(Fault::malformed("a board has one blank").advising("write it as 0")),
        };
    }
    if !tiles.contains(&0)
        && let Some(highest) = tiles.iter_mut().find(|tile| **tile as usize == cells.len())
    {
        *highest = 0;
    }
    Board { shape, tiles }.checked()
}

/// Dropping a row leaves a valid board only if that row held the highest tiles, or tiles repeat.
fn could_be_a_row(title: &str, shape: Shape, kind: Tiles) -> bool {
    let words = grid::split_cells(title);
    let next_tiles = shape.cells()..=shape.cells() + shape.cols;
    let is_high = |&tile: &u32| kind != Tiles::Distinct || next_tiles.contains(&(tile as usize));
    let high = words.iter().copied().filter_map(value).filter(is_high).count();
    // One bad cell may hold several words.
    high > 0 && (words.len() == shape.cols || high + 1 >= shape.cols)
}
