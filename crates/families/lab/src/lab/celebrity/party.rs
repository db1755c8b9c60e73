//! Who knows whom, read from a matrix or drawn from a seed.

use std::collections::HashMap;

use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use unriddle_input::heading::counts_up;
use unriddle_runtime::text::{counted, quoted};
use unriddle_runtime::{Control, Fault, Halt, Intake};

use super::rows::{self, MOST_PEOPLE, Row, too_many};

#[derive(Debug, PartialEq, Eq)]
pub struct Party {
    pub people: usize,
    /// Empty if the matrix has none.
    pub names: Vec<String>,
    /// By rows, with the diagonal false.
    knows: Vec<bool>,
}

impl Party {
    pub fn knows(&self, one: usize, other: usize) -> bool {
        self.knows[one * self.people + other]
    }

    pub fn name(&self, person: usize) -> String {
        self.names.get(person).cloned().unwrap_or_else(|| (person + 1).to_string())
    }

    /// The rows as runs of 0 and 1, parted by `/`.
    pub fn matrix(&self) -> String {
        let row = |row: &[bool]| row.iter().map(|&knows| u8::from(knows)).join("");
        self.knows.chunks(self.people).map(row).join("/")
    }

    /// Each knows each other by the toss of a coin. Then, for three seeds in four, one is made a
    /// celebrity.
    pub fn random(people: usize, seed: u64, control: &Control) -> Result<Self, Halt> {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let chosen = random.random_range(0..people as u64) as usize;
        let chosen = Some(chosen).filter(|_| random.random_range(0..4u8) > 0);
        let mut knows = Vec::with_capacity(people * people);
        for one in 0..people {
            control.check()?;
            knows.extend((0..people).map(|other| {
                one != other && chosen != Some(one) && (chosen == Some(other) || random.random())
            }));
        }
        Ok(Self { people, names: Vec::new(), knows })
    }

    pub fn read(text: &str, intake: &mut Intake) -> Result<Self, Halt> {
        let rows = rows::split(text, intake)?;
        let (header, body) = header_and_body(&rows)?;
        let people = body.len();
        if people == 0 || people > MOST_PEOPLE {
            return Err(too_many().into());
        }
        let firsts: Vec<&str> = body.iter().map(|row| row.cells[0].trim_end_matches(':')).collect();
        let (heading, header) = (header, column_names(header, people));
        if let Some(row) = heading
            && header.as_ref().is_none_or(|(_, names)| names[0].is_empty())
            && row.cells.iter().any(|it| mark(it).is_none() && firsts.contains(&it))
        {
            let rows = counted(people, "row");
            Err(row.fault(format!("it does not name one column for each of the {rows}")))?;
        }
        let are_named = 2 * firsts.iter().filter(|cell| mark(cell).is_none()).count() > people
            || header.as_ref().is_some_and(|(_, names)| *names == firsts)
            || people > 1
                && counts_up(firsts.iter().copied().map(Some))
                && body.iter().all(|row| row.cells.len() > people);
        let columns = match &header {
            Some((row, names)) if are_named => match_columns(row, names, &firsts)?,
            _ => Vec::from_iter(0..people),
        };
        let knows = marks(body, usize::from(are_named), &columns, intake)?;
        // Over rows without names, a spare word shows a title, or leaves the names in doubt.
        let header = header.filter(|(row, _)| row.cells.len() == people);
        let names = if are_named { firsts } else { header.map_or(Vec::new(), |(_, names)| names) };
        let printable = |name: &str| name.replace(char::is_control, "\u{fffd}");
        Ok(Self { people, names: names.into_iter().map(printable).collect(), knows })
    }
}

/// What a cell says. An empty one, a dash or a dot says no.
fn mark(cell: &str) -> Option<bool> {
    let is_among = |words: &[&str]| words.iter().any(|word| cell.eq_ignore_ascii_case(word));
    // As programs save numbers: `1.0`, `1,0` or `1.000e+00`.
    let is_number = |value: f64| {
        cell.contains(['.', ',', 'e', 'E']) && cell.replace(',', ".").parse() == Ok(value)
    };
    match cell {
        "1" => Some(true),
        "0" | "" | "-" | "." => Some(false),
        _ if is_number(1.0) => Some(true),
        _ if is_number(0.0) => Some(false),
        _ if is_among(&["yes", "true", "y", "t", "x", "✓"]) => Some(true),
        _ => is_among(&["no", "false", "n", "f"]).then_some(false),
    }
}

/// Whether a row such as `,0,1,2` is a header, though much of it reads as marks.
fn numbers_columns(row: &Row, below: &[Row]) -> bool {
    let Some((_, names)) = column_names(Some(row), below.len()) else { return false };
    let heads_rows = || below.iter().map(|row| &row.cells[0]).eq(names.iter().copied());
    let has_corner = row.cells.len() > names.len();
    let is_corner_free = row.cells[0].is_empty() || mark(&row.cells[0]).is_none();
    names.len() > 1
        && counts_up(names.iter().copied().map(Some))
        && (!has_corner || is_corner_free && (names.len() > 2 || heads_rows()))
}

/// Passes over titles. The header is the last row with several cells above the matrix.
fn header_and_body(rows: &[Row]) -> Result<(Option<&Row>, &[Row]), Fault> {
    let start = |with_letters: bool| {
        (0..rows.len()).find(|&at| {
            let cells: Vec<&str> = rows[at].cells.iter().filter(|cell| !cell.is_empty()).collect();
            // A lone letter may as well be a name.
            let is_letter = |cell: &str| cell.len() == 1 && cell.starts_with(char::is_alphabetic);
            let marks =
                cells.iter().filter(|it| mark(it).is_some() && (with_letters || !is_letter(it)));
            2 * marks.count() >= cells.len() && !numbers_columns(&rows[at], &rows[at + 1..])
        })
    };
    let start = start(false)
        .or_else(|| start(true))
        .ok_or_else(|| Fault::malformed("there is no matrix of 0 and 1, such as 011/001/000"))?;
    let is_wide = |row: &Row| row.cells.iter().filter(|cell| !cell.is_empty()).count() > 1;
    Ok(match rows[..start].iter().rposition(is_wide) {
        // A row under the header may hold only a name, if that person knows nobody.
        Some(at) if rows[at].cells.iter().any(|name| name == &rows[at + 1].cells[0]) => {
            (Some(&rows[at]), &rows[at + 1..])
        }
        at => (at.map(|at| &rows[at]), &rows[start..]),
    })
}

/// The header's names without its corner, unless their number shows it to be a title.
fn column_names(header: Option<&Row>, people: usize) -> Option<(&Row, Vec<&str>)> {
    let corner = header?.cells.len().checked_sub(people).filter(|&spare| spare <= 1)?;
    Some((header?, header?.cells.iter().skip(corner).collect()))
}

/// The person in each column. Columns go by name, or by place if no name is that of a row.
fn match_columns(header: &Row, columns: &[&str], rows: &[&str]) -> Result<Vec<usize>, Fault> {
    let mut unmatched: HashMap<String, usize> =
        rows.iter().map(|name| name.to_lowercase()).zip(0..).collect();
    if columns == rows || !columns.iter().any(|name| unmatched.contains_key(&name.to_lowercase())) {
        return Ok(Vec::from_iter(0..rows.len()));
    }
    let person = |name: &&str| {
        let fault = || header.fault(format!("the column {} has no row of its own", quoted(name)));
        unmatched.remove(&name.to_lowercase()).ok_or_else(fault)
    };
    columns.iter().map(person).collect()
}

/// An empty cell is a no only in a table with names that never writes a no. Elsewhere it is more
/// likely an entry that is missing.
fn marks(
    body: &[Row],
    skipped: usize,
    columns: &[usize],
    intake: &mut Intake,
) -> Result<Vec<bool>, Halt> {
    let people = body.len();
    let ragged = |row: &Row| {
        let (cells, rows) = (counted(row.cells.len() - skipped, "cell"), counted(people, "row"));
        row.fault(format!("it has {cells}, but the matrix must be square and has {rows}"))
    };
    intake.keep(people * people)?;
    let (mut knows, mut first_gap, mut writes_no) = (vec![false; people * people], None, false);
    for (one, row) in body.iter().enumerate() {
        intake.check()?;
        if row.cells.len() > people + skipped {
            return Err(ragged(row).into());
        }
        for (column, &other) in columns.iter().enumerate() {
            let cell = row.cells.get(column + skipped);
            let at = |cause: &str| row.fault(cause.into()).at_column(column + skipped + 1);
            match cell.map(|cell| (cell, mark(cell))) {
                Some((cell, None)) => Err(at(&format!("{} is not 0 or 1", quoted(cell))))?,
                _ if one == other => {}
                None | Some(("", _)) if first_gap.is_some() => {}
                None => first_gap = Some(ragged(row)),
                Some(("", _)) => first_gap = Some(at("it is empty; write 0 or 1")),
                Some((_, Some(says))) => {
                    knows[one * people + other] = says;
                    writes_no |= !says;
                }
            }
        }
    }
    first_gap.filter(|_| writes_no || skipped == 0).map_or(Ok(knows), |gap| Err(gap.into()))
}
