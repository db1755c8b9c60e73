//! The `.map` and `.scen` files of the MovingAI benchmarks.

use unriddle_runtime::Error;
use unriddle_runtime::text::{is_separator, quoted};

use super::grid::Grid;
use super::notation::{Form, Marks, Maze};
use crate::rows::{Row, invalid};

fn is_passable(byte: u8) -> bool {
    (byte == b'.') | (byte | 32 == b'g') | (byte | 32 == b's')
}

/// Water cannot be entered from land, so it is a wall.
fn is_terrain(byte: u8) -> bool {
    let small = byte | 32;
    is_passable(byte) | (byte == b'@') | (small == b'o') | (small == b't') | (small == b'w')
}

pub fn read_map(rows: &[Row<'_>]) -> Result<Maze, Error> {
    let mut rows =
        rows.iter().map(|&(line, row)| (line, row.trim())).filter(|row| !row.1.is_empty());
    let (mut height, mut width) = (None, None);
    for (line, row) in rows.by_ref() {
        let side = |word: &str| word.parse::<usize>().ok().filter(|&side| side > 0);
        match row.to_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
            ["type", "octile"] => {}
            ["height", number] if side(number).is_some() => height = side(number),
            ["width", number] if side(number).is_some() => width = side(number),
            ["map"] => break,
            _ => {
                return invalid(format!(
                    "line {line}: {} is not `type octile`, `height N`, `width N` or `map`",
                    quoted(row)
                ));
            }
        }
    }
    let (Some(height), Some(width)) = (height, width) else {
        return invalid("the map's heading needs a height and a width");
    };
    let found = rows.clone().count();
    if found != height {
        return invalid(format!("the map's height is {height}, but it has {found} rows"));
    }
    let mut grid = Grid::new(height, width)?;
    for (row, (line, text)) in rows.enumerate() {
        if !text.bytes().fold(true, |known, byte| known & is_terrain(byte)) {
            let odd = text.chars().find(|&sign| !sign.is_ascii() || !is_terrain(sign as u8));
            let odd = quoted(&String::from_iter(odd));
            return invalid(format!("line {line}: {odd} is none of the terrains . G S @ O T W"));
        }
        if text.len() != width {
            return invalid(format!("line {line} is {} wide, and not {width}", text.len()));
        }
        grid.open_row(row, text.as_bytes(), is_passable);
    }
    Ok(Maze { grid, form: Form::Map, marks: Marks::default() })
}

/// Its ends are rows and columns from 1.
pub struct Scenario {
    pub line: usize,
    pub ends: [(usize, usize); 2],
    /// The cost that the file gives.
    pub expected: f64,
}

pub fn read_scenarios(text: &str, maze: &Maze) -> Result<Vec<Scenario>, Error> {
    let (mut scenarios, mut first_map) = (Vec::new(), None);
    let lines = text.trim_start_matches('\u{feff}').lines();
    for (text, line) in lines.flat_map(|line| line.trim_end().split('\r')).zip(1..) {
        let fault = |cause: &str| Error::Invalid(format!("--scenarios, line {line}: {cause}"));
        // Where tabs or semicolons separate, a comma may be a decimal one.
        let splits_at_commas = !text.contains(['\t', ';']);
        let fields = text.split(|c| is_separator(c) && (c != ',' || splits_at_commas));
        let fields = fields.map(|field| field.trim_matches('"'));
        let fields: Vec<&str> = fields.filter(|field| !field.is_empty()).collect();
        if fields.first().is_none_or(|word| word.eq_ignore_ascii_case("version")) {
            continue;
        }
        // The map's name may hold spaces, so the numbers are counted from the end.
        let Some(([_, map @ ..], [width, height, x, y, to_x, to_y, cost])) =
            fields.split_last_chunk().filter(|(before, _)| before.len() >= 2)
        else {
            return Err(fault(
                "expected 9 fields: bucket, map, width, height, x and y of the start, x and y of \
                 the goal, and length",
            ));
        };
        let not_a_number = |word: &str| fault(&format!("{} is not a number", quoted(word)));
        let whole =
            |word: &str| word.parse::<u32>().map(|n| n as usize).or(Err(not_a_number(word)));
        let (rows, cols) = maze.size();
        if (whole(height)?, whole(width)?) != (rows, cols) {
            return Err(fault(&format!(
                "it is for a map {width} wide and {height} high, but this one is {cols} wide and \
                 {rows} high"
            )));
        }
        if first_map.get_or_insert_with(|| map.to_vec()) != map {
            return Err(fault("it names another map than the lines before it"));
        }
        let ends = [(whole(y)? + 1, whole(x)? + 1), (whole(to_y)? + 1, whole(to_x)? + 1)];
        let expected = cost.replace(',', ".").parse().ok().filter(|cost: &f64| cost.is_finite());
        scenarios.push(Scenario { line, ends, expected: expected.ok_or(not_a_number(cost))? });
    }
    if scenarios.is_empty() {
        return invalid("--scenarios: the file holds no scenario");
    }
    Ok(scenarios)
}
