//! The `.map` and `.scen` files of the MovingAI benchmarks.

use unriddle_input::Fault;
use unriddle_input::lines::{Line, lines};
use unriddle_input::text::{is_separator, quoted};
use unriddle_runtime::{Halt, Intake};

use super::grid::Grid;
use super::notation::{Form, Marks, Maze, Rows, count};
use super::relief::Relief;

/// The most fields on a scenario's line, where the map's name may be several.
const MOST_FIELDS: usize = 100;

fn is_passable(byte: u8) -> bool {
    (byte == b'.') | (byte | 32 == b'g') | (byte | 32 == b's')
}

/// Water cannot be entered from land, so it is a wall.
fn is_terrain(byte: u8) -> bool {
    let small = byte | 32;
    is_passable(byte) | (byte == b'@') | (small == b'o') | (small == b't') | (small == b'w')
}

/// A map of the type `octile-corner` gives its size in corners, and their heights before the terrain.
pub fn read_map<'a>(rows: impl Rows<'a>, intake: &mut Intake) -> Result<Maze, Halt> {
    let rows = rows.map(|row| Line { text: row.text.trim(), ..row });
    let mut rows = rows.filter(|row| !row.text.is_empty());
    let (height, width, has_corners) = heading(&mut rows)?;
    let spare = usize::from(has_corners);
    let found = count(rows.clone(), intake)?;
    if found != height.saturating_mul(1 + spare) {
        let kinds =
            if has_corners { " of heights and of terrain, which need that many each" } else { "" };
        let cause = format!("the map's height is {height}, but it has {found} rows{kinds}");
        return Err(Fault::malformed(cause).into());
    }
    let mut grid = Grid::within(height - spare, width - spare, intake)?;
    let mut relief = Relief { width, heights: Vec::new(), ramps: Vec::new() };
    if has_corners {
        intake.keep(2 * height * width)?;
        relief.heights.reserve_exact(height * width);
        relief.ramps.reserve_exact(height * width);
        for line in rows.by_ref().take(height) {
            intake.tick()?;
            let digits = checked(line, width, |byte| byte.is_ascii_digit(), "the heights 0 to 9")?;
            relief.heights.extend(digits);
        }
    }
    for (row, line) in rows.enumerate() {
        intake.tick()?;
        let bytes = checked(line, width, is_terrain, "the terrains . G S @ O T W")?;
        if row < grid.rows {
            grid.open_row(row, &bytes[..grid.cols], is_passable);
        }
        if has_corners {
            relief.ramps.extend(bytes.iter().map(u8::is_ascii_lowercase));
        }
    }
    let relief = has_corners.then_some(relief);
    Ok(Maze { grid, form: Form::Map, marks: Marks::default(), relief, tolls: Vec::new() })
}

fn heading<'a>(rows: &mut impl Rows<'a>) -> Result<(usize, usize, bool), Fault> {
    let (mut height, mut width, mut has_corners) = (None, None, None);
    for Line { number, text } in rows {
        let side = |word: &str| word.parse::<usize>().ok().filter(|&side| side > 0);
        let start = text[..text.floor_char_boundary(200)].to_lowercase();
        match Vec::from_iter(start.split_whitespace())[..] {
            ["type", kind @ ("octile" | "octile-corner")] if has_corners.is_none() => {
                has_corners = Some(kind != "octile");
            }
            ["height", word] if height.is_none() && side(word).is_some() => height = side(word),
            ["width", word] if width.is_none() && side(word).is_some() => width = side(word),
            ["map"] => break,
            _ => {
                let known =
                    "`type octile` or `type octile-corner`, `height N`, `width N` and `map`";
                let cause = format!("{} is not one of {known}, once each", quoted(text));
                return Err(Fault::malformed(cause).at_line(number));
            }
        }
    }
    let missing = || Fault::malformed("the map's heading needs a height and a width");
    let (height, width) = height.zip(width).ok_or_else(missing)?;
    Ok((height, width, has_corners == Some(true)))
}

fn checked<'a>(
    line: Line<'a>,
    width: usize,
    is_known: impl Fn(u8) -> bool,
    known: &str,
) -> Result<&'a [u8], Fault> {
    let fault = |cause: String| Fault::malformed(cause).at_line(line.number);
    if !line.text.bytes().fold(true, |all, byte| all & is_known(byte)) {
        let odd = line.text.chars().find(|&sign| !sign.is_ascii() || !is_known(sign as u8));
        return Err(fault(format!("{} is none of {known}", quoted(&String::from_iter(odd)))));
    }
    if line.text.len() != width {
        return Err(fault(format!("it is {} wide, and not {width}", line.text.len())));
    }
    Ok(line.text.as_bytes())
}

/// Its ends are rows and columns from 1.
pub struct Scenario {
    pub line: usize,
    pub ends: [(usize, usize); 2],
    /// The cost that the file gives.
    pub expected: f64,
}

pub fn read_scenarios(text: &str, maze: &Maze, intake: &mut Intake) -> Result<Vec<Scenario>, Halt> {
    let (mut scenarios, mut first_map) = (Vec::new(), None);
    for Line { number: line, text } in lines(text) {
        intake.tick()?;
        let fault =
            |cause: &str| Halt::from(Fault::malformed(cause).in_option("scenarios").at_line(line));
        // Where tabs or semicolons separate, a comma may be a decimal one.
        let splits_at_commas = !text.contains(['\t', ';']);
        let fields = text.split(|c| is_separator(c) && (c != ',' || splits_at_commas));
        let fields = fields.map(|field| field.trim_matches('"'));
        let fields: Vec<&str> =
            fields.filter(|field| !field.is_empty()).take(MOST_FIELDS).collect();
        if fields.first().is_none_or(|word| word.eq_ignore_ascii_case("version")) {
            continue;
        }
        // The map's name may hold spaces, so the numbers are counted from the end.
        let Some(([_, map @ ..], [width, height, x, y, to_x, to_y, cost])) = fields
            .split_last_chunk()
            .filter(|(before, _)| before.len() >= 2 && fields.len() < MOST_FIELDS)
        else {
            return Err(fault(
                "expected 9 fields: bucket, map, width, height, x and y of the start, x and y of \
                 the goal, and length",
            ));
        };
        let not_a_number = |word: &str| fault(&format!("{} is not a number", quoted(word)));
        let whole =
            |word: &str| word.parse::<u32>().map(|n| n as usize).map_err(|_| not_a_number(word));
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
        let expected = expected.ok_or_else(|| not_a_number(cost))?;
        intake.push(&mut scenarios, Scenario { line, ends, expected })?;
    }
    if scenarios.is_empty() {
        return Err(Fault::malformed("the file holds no scenario").in_option("scenarios").into());
    }
    Ok(scenarios)
}
