//! Reasons, found without a search, why there is no packing.

use std::collections::BTreeMap;

use num_integer::Integer;
use unriddle_runtime::text::counted;
use unriddle_runtime::{Control, Limit};

use super::board::Spot;
use super::layout::Layout;
use super::pieces::Copies;

/// What is known of one piece. Numbers of cells fit easily, even times a number of copies.
#[derive(Clone, Copy)]
struct Stock {
    size: i64,
    least: i64,
    most: i64,
    /// Its black cells less its white ones, over its placements, if it has any.
    surplus: Option<Progression>,
}

/// Some of the numbers `low`, `low + step`, … up to `high`.
#[derive(Clone, Copy, Default)]
struct Progression {
    low: i64,
    high: i64,
    step: i64,
}

impl Progression {
    fn with(self, value: i64) -> Self {
        let step = self.step.gcd(&(value - self.low));
        Self { low: self.low.min(value), high: self.high.max(value), step }
    }

    /// Holds every sum of `least` to `most` of its numbers.
    fn repeated(self, least: i64, most: i64) -> Self {
        let step = if least < most { self.step.gcd(&self.low) } else { self.step };
        let (low, high) = (self.low, self.high);
        Self { low: (least * low).min(most * low), high: (least * high).max(most * high), step }
    }

    fn plus(self, other: Self) -> Self {
        let step = self.step.gcd(&other.step);
        Self { low: self.low + other.low, high: self.high + other.high, step }
    }

    fn meets(self, low: i64, high: i64) -> bool {
        let from = low.max(self.low);
        from + (self.low - from).rem_euclid(self.step.max(1)) <= high.min(self.high)
    }
}

pub fn obstacle(layout: &Layout<'_>, control: &Control) -> Result<Option<String>, Limit> {
    let (puzzle, mut meter) = (layout.puzzle, control.meter());
    let stock = |(piece, copies): (usize, &Copies)| {
        let (least, most) = (copies.least.into(), copies.most.into());
        Stock { size: layout.size_of(piece) as i64, least, most, surplus: None }
    };
    let mut stocks = Vec::from_iter(layout.copies.iter().enumerate().map(stock));
    let mut is_reached = vec![false; layout.cells.len()];
    for placement in layout.placements() {
        let cells = layout.cells_of(placement);
        meter.tick(cells.len() as u64)?;
        cells.iter().for_each(|&cell| is_reached[cell as usize] = true);
        let value = cells.iter().map(|&cell| colour(layout, cell)).sum();
        let surplus = &mut stocks[layout.piece_of(placement)].surplus;
        *surplus =
            Some(surplus.unwrap_or(Progression { low: value, high: value, step: 0 }).with(value));
    }
    stocks.truncate(puzzle.pieces.len());
    if let Some(piece) = stocks.iter().position(|it| it.least > 0 && it.surplus.is_none()) {
        return Ok(Some(format!("{} fits nowhere", puzzle.pieces[piece])));
    }
    let unused =
        (0..stocks.len()).filter(|&it| stocks[it].most > 0 && stocks[it].surplus.is_none());
    let unused = Vec::from_iter(unused.map(|piece| &puzzle.pieces[piece]));
    match unused[..] {
        [] => {}
        [piece] => control.notice(&format!("{piece} fits nowhere")),
        [piece, ..] => {
            let others = counted(unused.len() - 1, "other");
            control.notice(&format!("{piece} and {others} fit nowhere"));
        }
    }
    stocks.retain(|stock| stock.surplus.is_some());

    let cells = 0..layout.cells.len() as u32;
    let optional = cells.clone().filter(|&cell| layout.is_optional(cell)).count() as i64;
    let room = cells.len() as i64;
    let needed = room - optional.min(puzzle.most_gaps.map_or(optional, i64::from));
    let stranded = cells.clone().find(|&it| !is_reached[it as usize] && !layout.is_optional(it));
    let stranded = stranded.map(|cell| {
        format!("no piece can cover the cell {}", puzzle.board.place(layout.cells[cell as usize]))
    });
    let area = area(layout, &stocks, needed, room, control)?;
    Ok(area.or(stranded).or_else(|| colouring(layout, &stocks, needed, room)))
}

/// 1 for black, as the top left corner is, and -1 for white.
fn colour(layout: &Layout<'_>, cell: u32) -> i64 {
    1 - 2 * i64::from(layout.cells[cell as usize].iter().sum::<i32>() % 2)
}

/// The least and the most cells that the pieces cover.
fn extent(stocks: &[Stock]) -> (i64, i64) {
    stocks.iter().fold((0, 0), |sum, it| (sum.0 + it.least * it.size, sum.1 + it.most * it.size))
}

fn area(
    layout: &Layout<'_>,
    stocks: &[Stock],
    needed: i64,
    room: i64,
    control: &Control,
) -> Result<Option<String>, Limit> {
    let (puzzle, (least, most)) = (layout.puzzle, extent(stocks));
    let (pieces, left) = match puzzle.given.is_empty() {
        true => ("the pieces", ""),
        false => ("the other pieces", " left"),
    };
    let holes = puzzle.board.values.iter().filter(|&&spot| spot == Spot::Hole).count() as i64;
    let hint = if holes > 0 && holes == least { " (in a board, `#` is a hole)" } else { "" };
    let bound = |words| if least == most { "" } else { words };
    if least > room {
        let cover = format!("{}{}", bound("at least "), counted(least, "cell"));
        return Ok(Some(format!("{pieces} cover {cover}, but the board has {room}{left}{hint}")));
    }
    if most < needed {
        let cover = format!("{}{}", bound("at most "), counted(most, "cell"));
        return Ok(Some(format!("{pieces} cover {cover}, but {needed} must be covered{hint}")));
    }
    let mut spare = BTreeMap::<usize, i64>::new();
    stocks.iter().for_each(|it| *spare.entry(it.size as usize).or_default() += it.most - it.least);
    // For each further area that can be made, the fewest pieces of the latest size in it.
    let mut fewest = vec![None; (room - least) as usize + 1];
    fewest[0] = Some(0);
    for (size, most) in spare {
        control.check()?;
        for area in 0..fewest.len() {
            let grown =
                area.checked_sub(size).and_then(|less| fewest[less]).filter(|&it| it < most);
            fewest[area] = fewest[area].map(|_| 0).or(grown.map(|count| count + 1));
        }
    }
    let is_made = fewest[(needed - least).max(0) as usize..].iter().any(Option::is_some);
    let span = if needed == room { room.to_string() } else { format!("{needed} to {room}") };
    Ok((!is_made).then(|| format!("no choice of {pieces} has the board's area of {span}{left}")))
}

/// The area is known to allow a packing.
fn colouring(layout: &Layout<'_>, stocks: &[Stock], needed: i64, room: i64) -> Option<String> {
    let (least, most) = extent(stocks);
    let mut made = Progression::default();
    for stock in stocks {
        // The area that the others leave may fix the number of this piece, and so a parity.
        let fewest = (stock.most - (most - needed) / stock.size).max(stock.least);
        let greatest = (stock.least + (room - least) / stock.size).min(stock.most);
        made = made.plus(stock.surplus?.repeated(fewest, greatest));
    }
    let count = |shade, is_optional| {
        let cells = (0..layout.cells.len() as u32).filter(|&cell| colour(layout, cell) == shade);
        cells.filter(|&cell| layout.is_optional(cell) == is_optional).count() as i64
    };
    let (black, white) = (count(1, false), count(-1, false));
    (!made.meets(black - white - count(-1, true), black - white + count(1, true))).then(|| {
        let board = format!("{black} black cells and {white} white ones to cover");
        let pieces = match made {
            Progression { low: 0, high: 0, .. } => "always cover equal numbers",
            _ if black == white => "never cover equal numbers",
            _ => "never cover numbers that differ so",
        };
        format!("coloured as a chessboard, the board has {board}, but the pieces {pieces}")
    })
}
