//! Reading grids as people type, paste and save them.

mod collection;
mod record;
mod rows;
mod sheet;
mod table;

use std::str::FromStr;

use indexmap::IndexSet;
use serde_json::{Map, Value};
use unriddle_input::lines::lines;
use unriddle_request::read_printed;
use unriddle_runtime::text::{counted, quoted, size};
use unriddle_runtime::{Error, Fault};

pub use self::collection::one_per_line;
pub use self::record::is_remark;
use self::sheet::Sheet;
use super::grid::{BLANK, Grid};
use super::symbols::Symbols;

/// Ample for the largest grid in a frame, and so small that reading needs no other limit.
const MOST_BYTES: usize = 64 << 10;

/// A grid, and the filled one that a line of a collection may have beside it.
pub struct Record {
    pub grid: Grid,
    pub key: Option<Grid>,
}

impl Record {
    /// A key is not needed. But a grid that is none may be a part of the puzzle, as regions are.
    pub fn puzzle(self) -> Result<Grid, Fault> {
        let Some(cell) = self.key.and_then(|key| self.grid.lost_clue(&key)) else {
            return Ok(self.grid);
        };
        let place = self.grid.place(cell);
        let cause = format!("the line has a second grid, which does not keep the clue at {place}");
        Err(Fault::malformed(cause).advising("remove it").settled_by("regions", &[]))
    }
}

/// Of an answer that `--json` printed, it reads `field`, or else `grid`.
pub fn read(text: &str, symbols: Option<&Symbols>, field: &str) -> Result<Record, Fault> {
    let printed: Option<Map<String, Value>> = match text.len() <= MOST_BYTES {
        true => read_printed(text).map_err(|error| error.to_string())?,
        false => None,
    };
    let text = match printed.as_ref().map(|it| it.get(field).or(it.get("grid"))) {
        None => text,
        Some(Some(Value::String(text))) => text,
        Some(Some(rows)) => &rows.to_string(),
        Some(None) => return Err(Fault::malformed("this JSON has no field `puzzle` or `grid`")),
    };
    let grid = |Sheet { cells, size, is_packed, drawn_boxes }: Sheet<'_>| {
        let symbols = match symbols {
            Some(symbols) => symbols.check_size(size).map(|()| symbols.clone())?,
            None => Symbols::of(&cells, size, is_packed)?,
        };
        Ok(Grid { size, cells: symbols.values(&cells, size)?, symbols, drawn_boxes })
    };
    match sheets(text, &grid)? {
        (grid, None) => Ok(Record { grid, key: None }),
        (grid, Some(key)) if !key.cells.contains(&BLANK) => Ok(Record { grid, key: Some(key) }),
        (key, Some(grid)) if !key.cells.contains(&BLANK) => Ok(Record { grid, key: Some(key) }),
        _ => Err(record::several()),
    }
}

/// Why [`read`] refused the text, unless the cause is that it is a collection.
pub fn or_several(text: &str, fault: Fault) -> Fault {
    let batch = one_per_line(&text[..text.floor_char_boundary(16 * MOST_BYTES)]);
    let batch = batch.unwrap_or_default();
    let mut grids = batch.lines().filter(|line| read(line, None, "puzzle").is_ok());
    if grids.nth(1).is_some() { record::several() } else { fault }
}

/// What `convert` makes of the text's square of cells, and of any second one on the same line.
fn sheets<T>(
    text: &str,
    convert: &dyn Fn(Sheet<'_>) -> Result<T, Fault>,
) -> Result<(T, Option<T>), Fault> {
    if text.len() > MOST_BYTES {
        record::among(lines(text).take(100).map(|line| line.text))?;
        let cause = format!("the text of a grid is {} at most", size(MOST_BYTES as u64));
        return Err(Fault::too_large(cause));
    }
    match record::on_line(text) {
        Some(record) => record.convert(convert),
        None => rows::read(text, convert),
    }
}

/// The region of each cell, numbered from 0.
pub fn read_regions(text: &str) -> Result<Vec<u8>, Fault> {
    let number = |Sheet { cells, size, .. }: Sheet<'_>| {
        let mut labels = IndexSet::<_, foldhash::fast::RandomState>::default();
        let regions = Vec::from_iter(cells.iter().map(|&label| labels.insert_full(label).0));
        for (region, label) in labels.iter().enumerate() {
            let cells = regions.iter().filter(|&&it| it == region).count();
            if cells != size {
                let (label, cells) = (quoted(label), counted(cells, "cell"));
                return Err(format!("the region {label} has {cells}, and not {size}").into());
            }
        }
        Ok(Vec::from_iter(regions.into_iter().map(|region| region as u8)))
    };
    let regions = match sheets(text, &number) {
        Ok((regions, None)) => Ok(regions),
        Ok(_) => Err(Fault::malformed("it holds two grids")),
        Err(fault) => Err(fault),
    };
    regions.map_err(|fault| fault.in_option("regions"))
}

/// Whether the text is a sudoku of nine digits, or starts as a collection of them. A matrix of 0
/// and 1 is none.
pub fn is_classic(text: &str) -> bool {
    let digits = Symbols::usual(9);
    let reads = |text: &str| {
        let record = read(text, Some(&digits), "puzzle");
        record.is_ok_and(|it| it.grid.cells.iter().any(|&value| value > 1))
    };
    let start = &text[..text.floor_char_boundary(MOST_BYTES)];
    let mut first = lines(start).map(|line| line.text).take(5);
    reads(text) || first.any(|line| record::on_line(line).is_some() && reads(line))
}

impl Grid {
    /// Reads a grid that is written in these symbols, as with `--symbols`.
    pub fn with_symbols(text: &str, symbols: &str) -> Result<Self, Error> {
        Ok(read(text, Some(&Symbols::listed(symbols)?), "puzzle")?.puzzle()?)
    }
}

impl FromStr for Grid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(read(text, None, "puzzle")?.puzzle()?)
    }
}
