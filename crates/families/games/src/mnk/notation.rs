//! Reading boards and moves as people type and save them.

use unriddle_input::grid::{is_square, picture, size_line, without_brackets};
use unriddle_input::heading::is_placeholder;
use unriddle_input::whole;
use unriddle_runtime::text::{counted, quoted};
use unriddle_runtime::{Error, Fault, Sizes};

use super::position::{Cell, MOST_CELLS, Player, Position};

/// As in gomoku.
const LONGEST_DEFAULT_LINE: usize = 5;
const MOST_BYTES: usize = 256 << 10;
const EMPTY_SIGNS: [char; 5] = ['.', '_', '-', '·', '–'];
const SEPARATORS: [char; 4] = [',', ';', '|', '\t'];

/// A cell as it was written, or `None` for an empty field between separators.
type Field = Option<Option<Player>>;

impl Position {
    /// Reads a size such as `3x3`, or a board such as `X.O/.X./...`. Without `k`, a line is as long
    /// as the shorter side, or 5 if that is less. A board that cannot arise in play is an error.
    pub fn parse(text: &str, k: Option<usize>) -> Result<Self, Error> {
        Ok(Self::read(text, k)?)
    }

    pub(super) fn read(text: &str, k: Option<usize>) -> Result<Self, Fault> {
        if text.len() > MOST_BYTES {
            return Err(Fault::too_large("the text of a board is 256 KiB at most"));
        }
        // Without its quotes, a row such as "..." is no longer code.
        let code = if text.contains(['"', '\'']) { text } else { "" };
        let pasted = picture::pasted::<Fault>(code, |_| Ok(()))?;
        let has_blank_cells =
            pasted.as_ref().map_or(text.contains("  \n"), |rows| rows.contains(" \n"));
        let dotted = picture::with_dots(pasted.as_deref().unwrap_or(text), &EMPTY_SIGNS);
        let text = (dotted.or(pasted))
            .map_or_else(|| content(text), |rows| rows.replace(",\n", "\n").trim_end().into());
        let empty = |rows: usize, cols: usize| {
            let side = if rows.min(cols) == 1 { rows.max(cols) } else { rows.min(cols) };
            Self::blank(rows, cols, k.unwrap_or(side.min(LONGEST_DEFAULT_LINE)))
        };
        if text.trim_start().starts_with(|c| matches!(c, '1'..='9')) && Sizes::resembles(&text) {
            let Sizes::One(size) = text.parse()? else {
                return Err(Fault::malformed("give one size, and not a range"));
            };
            let side = |length| usize::try_from(length).unwrap_or(usize::MAX);
            return empty(side(size.rows), side(size.cols));
        }
        let (first, rest) = text.split_once('\n').unwrap_or_default();
        let size = size_line(first);
        let body = if size.is_some() { rest } else { &text };
        let rows = grid(&without_brackets(body.into(), false)?)?;
        let (height, width) = (rows.len(), rows[0].len());
        if size.is_some_and(|size| size != (height, width)) {
            let cause = format!("is not the size of the {height}x{width} board below it");
            return Err(Fault::malformed(format!("{} {cause}", quoted(first))));
        }
        let cells = Vec::from_iter(rows.concat().into_iter().map(Option::flatten));
        if has_blank_cells && !cells.contains(&None) {
            let fault = Fault::ambiguous("a space", "an empty cell", "only spacing");
            return Err(fault.advising("write . for each empty cell"));
        }
        let position = Self { cells, ..empty(height, width)? };
        match position.flaw() {
            Some(flaw) => Err(Fault::malformed(format!("this position cannot arise: {flaw}"))),
            None => Ok(position),
        }
    }
}

/// The text without comments, titles, quotes and the rules of a drawn grid.
fn content(text: &str) -> String {
    let text = text.replace(['\u{feff}', '"', '\'', '“', '”', '‘', '’'], "").replace('\r', "\n");
    let text = text.replace(['│', '┃', '║'], "|").replace('\u{a0}', " ");
    let has_bars = text.contains('|');
    let is_rule = |line: &str| {
        let is_drawn = |c| matches!(c, '+' | '=' | '\u{2500}'..='\u{257f}');
        line.chars().all(|c| is_drawn(c) || "-:| ".contains(c))
            && (line.contains(is_drawn) || has_bars && line.contains("--"))
    };
    let is_comment = |line: &str| ["# ", "```"].iter().any(|mark| line.starts_with(mark));
    let mut lines: Vec<&str> = (text.lines())
        .filter(|line| !line.trim_matches(' ').is_empty() && !is_rule(line) && !is_comment(line))
        .collect();
    // A row with a slip or two in it is no title.
    let is_title = |line: &str| {
        let words = line.split(|c: char| !c.is_alphabetic()).filter(|word| field(word).is_none());
        let words = words.filter(|word| !is_placeholder(word));
        let has_mark =
            line.split(SEPARATORS).any(|cell| matches!(field(cell.trim()), Some(Some(_))));
        words.flat_map(str::chars).filter(|&c| mark(c).is_none()).count() > 2
            && !has_mark
            && !line.contains(['[', '/'])
    };
    let titles =
        lines.iter().take(lines.len().max(1) - 1).take_while(|line| is_title(line)).count();
    lines.drain(..titles);
    lines.join("\n")
}

fn mark(character: char) -> Option<Option<Player>> {
    match character {
        'X' | 'x' | '×' => Some(Some(Player::X)),
        'O' | 'o' | '0' => Some(Some(Player::O)),
        _ => EMPTY_SIGNS.contains(&character).then_some(None),
    }
}

fn field(word: &str) -> Option<Field> {
    let mut characters = word.chars();
    match (characters.next(), characters.next()) {
        (None, _) => Some(None),
        (Some(only), None) => mark(only).map(Some),
        _ => ["null", "none", "nan"].contains(&&*word.to_lowercase()).then_some(Some(None)),
    }
}

fn split_rows(text: &str) -> Result<Vec<&str>, Fault> {
    if text.contains(['/', '\n']) {
        let rows = text.split(['/', '\n']).filter(|row| !row.trim_matches(' ').is_empty());
        return Ok(rows.collect());
    }
    let length = |row: &str| row.chars().filter(|&c| mark(c).is_some()).count();
    for separator in [';', '|', ',', ' '] {
        let rows: Vec<&str> = text.split(separator).filter(|row| !row.trim().is_empty()).collect();
        if rows.len() > 1 && rows.iter().all(|row| length(row) > 1) {
            return Ok(rows);
        }
    }
    if length(text) > 1 && is_square(length(text)) {
        let fault = Fault::ambiguous("this", "a square board", "one row");
        return Err(fault.advising("end each row with /"));
    }
    Ok(vec![text])
}

fn grid(text: &str) -> Result<Vec<Vec<Field>>, Fault> {
    let lines = split_rows(text)?;
    let is_framed =
        lines.iter().all(|line| line.starts_with('|') && line.trim_end().ends_with('|'));
    let mut rows = Vec::new();
    for (line, row) in lines.into_iter().zip(1..) {
        let line =
            if is_framed { line[1..].trim_end().strip_suffix('|').unwrap_or("") } else { line };
        let mut words = Vec::new();
        for word in line.split(SEPARATORS).map(str::trim) {
            let signs = word.split_inclusive(|_| true).filter(|sign| !sign.trim().is_empty());
            if field(word).is_some() { words.push(word) } else { words.extend(signs) }
        }
        let fields = words.into_iter().zip(1..).map(|(word, col)| {
            let hint = "write X, O or . for each cell, or a size such as 3x3";
            let fault = || Fault::malformed(format!("{} is no cell", quoted(word))).advising(hint);
            field(word).ok_or_else(|| fault().at_cell(row, col))
        });
        rows.push(fields.collect::<Result<Vec<_>, _>>()?);
    }
    // Where empty cells have a sign of their own, empty fields around the board are its margins.
    if rows.iter().flatten().any(|field| *field == Some(None)) {
        rows.retain(|row| row.iter().any(Option::is_some));
        let left = rows.iter().filter_map(|row| row.iter().position(Option::is_some)).min();
        let right = rows.iter().filter_map(|row| row.iter().rposition(Option::is_some)).max();
        for row in &mut rows {
            row.truncate(right.unwrap_or(0) + 1);
            row.drain(..left.unwrap_or(0));
        }
    }
    if rows.is_empty() || rows.concat() == [None] {
        return Err(Fault::malformed("the board is missing")
            .advising("give a size such as 3x3, or rows such as X.O/.X./..."));
    }
    let width = rows[0].len();
    let Some(odd) = rows.iter().position(|row| row.len() != width) else { return Ok(rows) };
    let cells = counted(rows[odd].len(), "cell");
    Err(Fault::malformed(format!("row {} has {cells}, but row 1 has {width}", odd + 1)))
}

/// Pairs of numbers, however they are parted. The error says why the text is not moves.
pub fn read_moves(text: &str) -> Result<Vec<Cell>, String> {
    let fault =
        |word: &str| format!("{} is not a move: write row,column, such as 2,3", quoted(word));
    let words = text.split(|c: char| c.is_whitespace() || ",;()[]\"".contains(c));
    // One move more than there are cells is illegal already.
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).take(2 * MOST_CELLS + 2).collect();
    let number = |word: &str| whole::small(word).ok_or_else(|| fault(word));
    let cell = |pair: &[&str]| match *pair {
        [row, col] => Ok(Cell { row: number(row)?, col: number(col)? }),
        _ => Err(fault(pair[0])),
    };
    words.chunks(2).map(cell).collect()
}
