//! How many boards lie at each distance from a goal.

use multiversion::multiversion;
use unriddle_engines::search::{Ranked, Search, ranked_census};
use unriddle_math::ranking::factorial;
use unriddle_runtime::{Census, Control, Halt};

use super::bounds::Bound;
use super::cells::{Cells, with_cells};
use super::model::Model;
use super::{Board, Heuristic, Metric, Report, Settings, Shape};

type Counted = Result<Report<Census<Board>>, Halt>;

pub fn census(shape: Shape, settings: &Settings, control: &Control) -> Counted {
    let (goal, max_length) = (&settings.goal_of(shape)?, settings.max_length);
    let cells = shape.cells();
    let rankable = !shape.is_line() && cells <= 16 && !settings.shown().leave_a_choice(shape);
    // Ranks cost memory and a scan for every board, near or far, so a shallow census hashes.
    let whole = max_length.is_none_or(|length| length > 2 * cells as u64 && cells <= 12);
    if rankable && whole && factorial(cells) / 8 < control.memory_available() {
        let (blank_home, orders) = (goal.blank(), factorial(cells - 1) / 2);
        let ranks = Ranks { goal, metric: settings.metric, blank_home, orders };
        let outcome = ranked_census(&ranks, max_length, control)?;
        let verdict = outcome.verdict.map(|census| census.map(|rank| ranks.board(rank)));
        return Ok(Report::new(verdict, outcome.stats));
    }
    hashed_census(shape, settings, control)
}

pub fn hashed_census(shape: Shape, settings: &Settings, control: &Control) -> Counted {
    let (goal, max_length) = (&settings.goal_of(shape)?, settings.max_length);
    let bound = Bound::plain(goal, settings.metric, Heuristic::Misplaced, settings.shown());
    with_cells!(goal, C => {
        let model = Model::<C>::new(goal, goal, bound);
        let outcome = Search::new(&model, control).max_length(max_length).parallel().census()?;
        let verdict = outcome.verdict.map(|census| census.map(|state| model.board(&state)));
        Ok(Report::new(verdict, outcome.stats))
    })
}

/// Numbers the solvable boards of up to 16 cells: the blank's cell, then half the dictionary rank
/// of the other tiles' order. The half that is dropped is the order of the last two, which parity
/// decides. Sliding along a row leaves the order, and so most of the number, as it was.
struct Ranks<'a> {
    goal: &'a Board,
    metric: Metric,
    blank_home: usize,
    /// The orders for one cell of the blank.
    orders: u64,
}

impl Ranks<'_> {
    /// The blank's cell, and the other tiles in order, four bits each, numbered as in the goal.
    #[inline(always)]
    fn unrank<const TILES: usize>(&self, rank: u64) -> (usize, u64) {
        let orders = const { factorial(TILES) / 2 };
        let (blank, mut rest) = ((rank / orders) as usize, rank % orders);
        let mut digits = [0; TILES];
        for place in (0..TILES - 2).rev() {
            (digits[place], rest) = (rest % (TILES - place) as u64, rest / (TILES - place) as u64);
        }
        // A step along a column carries one tile past the rest of a row.
        let cols = self.goal.cols() as u8;
        let rows_away = (blank as u8 / cols).abs_diff(self.blank_home as u8 / cols);
        digits[TILES - 2] = (digits.iter().sum::<u64>() + u64::from(rows_away * (cols - 1))) % 2;
        let (mut unused, mut order) = (0xfedc_ba98_7654_3210u64, 0);
        for (place, digit) in digits.into_iter().enumerate() {
            order |= (unused >> (4 * digit) & 15) << (4 * place);
            unused = without(unused, digit as usize);
        }
        (blank, order)
    }

    #[inline(always)]
    fn neighbours_sized<const TILES: usize>(&self, rank: u64, out: &mut Vec<u64>) {
        let (blank, order) = self.unrank::<TILES>(rank);
        let Shape { rows, cols } = self.goal.shape;
        let (row, col) =
            (usize::from(blank as u8 / cols as u8), usize::from(blank as u8 % cols as u8));
        let most = if self.metric == Metric::Mtm { usize::MAX } else { 1 };
        out.extend((1..col.min(most) as u64 + 1).map(|steps| rank - steps * self.orders));
        out.extend(
            (1..(cols - 1 - col).min(most) as u64 + 1).map(|steps| rank + steps * self.orders),
        );
        for (upward, room) in [(true, row), (false, rows - 1 - row)] {
            let (mut blank, mut order) = (blank, order);
            for _ in 0..room.min(most) {
                let (from, to) =
                    if upward { (blank - cols, blank - 1) } else { (blank + cols - 1, blank) };
                order = with(without(order, from), to, order >> (4 * from) & 15);
                blank = if upward { blank - cols } else { blank + cols };
                out.push(blank as u64 * self.orders + half_rank::<TILES>(order));
            }
        }
    }

    fn board(&self, rank: u64) -> Board {
        let (blank, order) = sized!(self.unrank(rank));
        let homes: Vec<u32> = self.goal.tiles.iter().copied().filter(|&tile| tile != 0).collect();
        let mut tiles: Vec<u32> = (0..homes.len()).map(|place| homes[order.home(place)]).collect();
        tiles.insert(blank, 0);
        Board { shape: self.goal.shape, tiles }
    }
}

/// With the number of tiles a constant, each division becomes a multiplication.
macro_rules! sized {
    ($ranks:ident . $method:ident ( $($argument:expr),* )) => {
        match $ranks.goal.shape.cells() {
            4 => $ranks.$method::<3>($($argument),*),
            6 => $ranks.$method::<5>($($argument),*),
            8 => $ranks.$method::<7>($($argument),*),
            9 => $ranks.$method::<8>($($argument),*),
            10 => $ranks.$method::<9>($($argument),*),
            12 => $ranks.$method::<11>($($argument),*),
            14 => $ranks.$method::<13>($($argument),*),
            15 => $ranks.$method::<14>($($argument),*),
            _ => $ranks.$method::<15>($($argument),*),
        }
    };
}
use sized;

#[inline(always)]
fn without(nibbles: u64, place: usize) -> u64 {
    let below = (1 << (4 * place)) - 1;
    nibbles & below | nibbles >> 4 & !below
}

#[inline(always)]
fn with(nibbles: u64, place: usize, nibble: u64) -> u64 {
    let below = (1 << (4 * place)) - 1;
    nibbles & below | nibble << (4 * place) | (nibbles & !below) << 4
}

#[inline(always)]
fn half_rank<const TILES: usize>(order: u64) -> u64 {
    // For each tile, how many smaller ones are still unused.
    let (mut smaller, mut rank) = (0xfedc_ba98_7654_3210u64, 0);
    for place in 0..TILES - 2 {
        let shift = (order >> (4 * place) & 15) * 4;
        rank = rank * (TILES - place) as u64 + (smaller >> shift & 15);
        smaller -= 0x1111_1111_1111_1110 << shift;
    }
    rank
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn neighbours(ranks: &Ranks<'_>, rank: u64, out: &mut Vec<u64>) {
    sized!(ranks.neighbours_sized(rank, out));
}

impl Ranked for Ranks<'_> {
    fn ranks(&self) -> u64 {
        self.orders * self.goal.shape.cells() as u64
    }

    fn start_rank(&self) -> u64 {
        self.orders * self.blank_home as u64
    }

    fn neighbours(&self, rank: u64, out: &mut Vec<u64>) {
        neighbours(self, rank, out);
    }
}
