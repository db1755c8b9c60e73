//! A grid with holes, drawn in characters.

use unriddle_input::text::{counted, is_separator, quoted};
use unriddle_input::{Fault, lines};
use unriddle_runtime::{Halt, Intake};

use crate::graph::{Edge, Graph};
use crate::input::refusals::{MOST_VERTICES, check_limits, malformed};
use crate::input::{Names, Network, Size};

/// A cell's marks and place, and its edges in the full grid and in the picture.
const CELL_BYTES: usize = 16 + 4 * size_of::<Edge>();

/// The canonical form of a cell's character.
fn mark(c: char) -> Option<char> {
    match c.to_ascii_uppercase() {
        '.' | 'O' => Some('.'),
        '#' | 'X' => Some('#'),
        'S' => Some('S'),
        'T' | 'E' => Some('T'),
        _ => None,
    }
}

fn characters(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|&c| !is_separator(c))
}

fn strangers(line: &str) -> usize {
    characters(line).filter(|&c| mark(c).is_none()).count()
}

/// The rows, without comments and a title. `#` starts a comment only if words follow it.
fn rows(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_comment = |line: &str| {
        let line = line.trim_start();
        line.starts_with("//") || line.starts_with("# ") && strangers(line) > 1
    };
    let is_title = |line: &str| {
        let line = line.trim();
        line.len() <= MOST_VERTICES as usize && strangers(line) > 2.max(line.len() / 3)
    };
    lines::rows(text)
        .map(|line| (line.number, line.text))
        .filter(move |(_, line)| characters(line).next().is_some() && !is_comment(line))
        .enumerate()
        .filter(move |(index, (_, line))| *index > 0 || !is_title(line))
        .map(|(_, row)| row)
}

/// A few strange characters still make a picture, so that the message is about them.
pub fn resembles(text: &str) -> bool {
    let (mut all, mut strange, mut gaps, mut dots) = (0, 0, false, false);
    for (_, row) in rows(text).take(1000) {
        let row = &row[..row.floor_char_boundary(1000)];
        all += characters(row).count();
        strange += strangers(row);
        gaps |= row.trim().contains(is_separator) || row.contains(['-', '>']);
        dots |= row.contains('.');
        // `o x o` is no edge, and `o o` is hardly meant as a loop.
        let cells: Vec<_> =
            row.split(is_separator).filter(|cell| !cell.is_empty()).take(3).collect();
        dots |= cells.len() == 3 && cells.iter().all(|cell| cell.len() == 1) || cells == ["o"; 2];
    }
    all > 0 && if strange == 0 { dots || !gaps } else { dots && !gaps && strange * 4 <= all }
}

pub fn read(text: &str, intake: &mut Intake) -> Result<Network, Halt> {
    let (mut marks, mut cols) = (Vec::new(), 0);
    for (number, row) in rows(text) {
        let words = row.split(is_separator).filter(|word| !word.is_empty());
        if row.trim().contains(' ') && words.into_iter().any(|word| word.chars().count() > 1) {
            return Err(malformed(number, "a space is not a cell; write `.` for one").into());
        }
        let start = marks.len();
        for c in characters(row) {
            let cell = mark(c).ok_or_else(|| {
                let known = "is not a cell (. o), a hole (# x) or an end (S T E)";
                malformed(number, format!("{} {known}", quoted(&c.to_string())))
            })?;
            if matches!(cell, 'S' | 'T') && marks.contains(&cell) {
                let end = if cell == 'S' { "start" } else { "end" };
                return Err(malformed(number, format!("`{c}` marks a second {end}")).into());
            }
            intake.keep(CELL_BYTES)?;
            marks.push(cell);
            check_limits(marks.len() as u64, 0)?;
        }
        let width = marks.len() - start;
        if start > 0 && width != cols {
            let cause = format!("{}, where the first row has {cols}", counted(width, "cell"));
            return Err(malformed(number, cause).into());
        }
        cols = width;
    }
    let cells: Vec<u32> = (0..).zip(&marks).filter(|it| *it.1 != '#').map(|it| it.0).collect();
    if cells.is_empty() {
        return Err(Fault::malformed("the picture has no cells; write `.` for one").into());
    }
    let text = marks.chunks(cols).flat_map(|row| ['/'].iter().chain(row)).skip(1).collect();
    let (rows, cols) = ((marks.len() / cols) as u32, cols as u32);
    let vertex = |cell: u32| cells.binary_search(&cell).ok().map(|vertex| vertex as u32);
    let edges = Graph::grid(rows, cols).edges.into_iter();
    let edges = edges.filter_map(|edge| vertex(edge.from).zip(vertex(edge.to)));
    let graph = Graph::unweighted(cells.len(), false, edges);
    let end = |mark, corner| {
        vertex(marks.iter().position(|&cell| cell == mark).map_or(corner, |cell| cell as u32))
    };
    let (from, to) = (end('S', 0), end('T', rows * cols - 1));
    let names = Names::Cells(Size { rows: rows.into(), cols: cols.into() }, cells);
    Ok(Network { from, to, ..Network::new(graph, names, text) })
}
