//! Queens in one quadrant, as words of the diagonals that they send into the others.
//!
//! A quadrant's squares are (x, y), counted outward from the centre. Each diagonal that leaves a
//! quadrant crosses the middle lines at one distance k from the centre, and four diagonals do so
//! for each k. They make nibble k of a word:
//!
//! | Bit | North-west | South-west | North-east | South-east |
//! |---|---|---|---|---|
//! | 0 | x - y = k | across | | y - x = k |
//! | 1 | across | x - y = k | y - x = k | |
//! | 2 | | y - x = k | x - y = k | across |
//! | 3 | y - x = k | | across | x - y = k |
//!
//! So one table serves all four quadrants: a mirror only swaps bits within the nibbles. In nibble
//! 0, bits 2 and 3 are the long diagonals through the south-west and the north-west, and bits 0
//! and 1 mark padding. The busiest diagonals come first.

use std::sync::{Arc, Mutex};

use unriddle_runtime::{Control, Limit, Meter, Reservation};

/// Fills a list up to a whole number of vectors.
pub const PADDING: u64 = 0b11;
pub const LONG_DIAGONALS: u64 = 0b1100;
/// Above this side, making a list costs little beside matching it, and the table is large.
const LARGEST_TABLED_SIDE: u32 = 10;

pub type Four = [u64; 4];

/// Turns a northern word into a southern one, and back.
#[inline(always)]
pub fn mirror_south(word: u64) -> u64 {
    const EVEN: u64 = 0x5555_5555_5555_5555;
    (word & EVEN) << 1 | (word >> 1) & EVEN
}

/// Turns the word of a western half into that of an eastern one.
#[inline(always)]
pub fn mirror_east(word: u64) -> u64 {
    const LOW: u64 = 0x3333_3333_3333_3330;
    (word & LOW) << 2 | (word >> 2) & LOW | mirror_south(word & LONG_DIAGONALS)
}

/// A list that grows within the memory limit.
pub struct Words {
    pub list: Vec<u64>,
    reservation: Reservation,
}

impl Words {
    pub fn new(control: &Control) -> Result<Self, Limit> {
        Ok(Self { list: Vec::new(), reservation: control.reserve(0)? })
    }

    /// Makes the list at least this long.
    #[inline(always)]
    pub fn lengthen(&mut self, len: usize) -> Result<&mut [u64], Limit> {
        if len > self.list.len() {
            self.make_room(len)?;
            self.list.resize(len, 0);
        }
        Ok(&mut self.list)
    }

    fn make_room(&mut self, len: usize) -> Result<(), Limit> {
        if len > self.list.capacity() {
            let capacity = len + len / 4 + 64;
            self.reservation.resize(8 * capacity as u64)?;
            self.list.reserve_exact(capacity - self.list.len());
        }
        Ok(())
    }

    fn push(&mut self, word: u64) -> Result<(), Limit> {
        self.make_room(self.list.len() + 1)?;
        self.list.push(word);
        Ok(())
    }
}

/// Every list of one size of board, and where each starts, by rows and then columns.
struct Lists {
    n: u32,
    words: Vec<u64>,
    starts: Vec<u32>,
    bytes: u64,
}

/// The parts of a long count come one after another, and would each make the same table. The lock
/// is only ever tried, so that a process that was forked while it was held can go on.
static LATEST: Mutex<Option<Arc<Lists>>> = Mutex::new(None);

pub struct Quadrant {
    pub side: u32,
    /// The word of a queen on each square, by y and then x.
    squares: Vec<[u64; 16]>,
    table: Option<(Arc<Lists>, Reservation)>,
}

impl Quadrant {
    pub fn new(n: u32, table_bytes: u64, control: &Control) -> Result<Self, Limit> {
        let side = n / 2;
        let square = |x: u32, y: u32| {
            let outward = 1 << (4 * x.abs_diff(y) + if x > y { 0 } else { 3 });
            // On an odd board, one more diagonal is needed: it meets only the middle lines.
            let across = x + y + 1 + n % 2;
            outward | if across < side + n % 2 { 2 << (4 * across) } else { 0 }
        };
        let squares = (0..side).map(|y| std::array::from_fn(|x| square(x as u32, y))).collect();
        let mut quadrant = Self { side, squares, table: None };
        if side <= LARGEST_TABLED_SIDE {
            match quadrant.table(n, table_bytes.min(control.memory_available() / 2), control) {
                Ok(table) => quadrant.table = Some(table),
                Err(Limit::Memory) => {}
                Err(limit) => return Err(limit),
            }
        }
        Ok(quadrant)
    }

    fn table(
        &self,
        n: u32,
        most_bytes: u64,
        control: &Control,
    ) -> Result<(Arc<Lists>, Reservation), Limit> {
        let latest = LATEST.try_lock().ok().and_then(|latest| latest.clone());
        let lists = match latest.filter(|lists| lists.n == n && lists.bytes <= most_bytes) {
            Some(lists) => lists,
            None => Arc::new(self.tabulate(n, most_bytes, control)?),
        };
        if let Ok(mut latest) = LATEST.try_lock() {
            *latest = Some(lists.clone());
        }
        let reservation = control.reserve(lists.bytes)?;
        Ok((lists, reservation))
    }

    fn tabulate(&self, n: u32, most_bytes: u64, control: &Control) -> Result<Lists, Limit> {
        let reservation = control.reserve(4 << (2 * self.side))?;
        let (mut words, mut starts, mut meter) = (Words::new(control)?, vec![0], control.meter());
        for rows in 0..1u32 << self.side {
            for columns in 0..1u32 << self.side {
                if rows.count_ones() == columns.count_ones() {
                    self.append(rows, columns, &mut words, &mut meter)?;
                }
                starts.push((words.list.len() / 4) as u32);
            }
            if words.reservation.bytes() + reservation.bytes() > most_bytes {
                return Err(Limit::Memory);
            }
        }
        let bytes = words.reservation.bytes() + reservation.bytes();
        Ok(Lists { n, words: words.list, starts, bytes })
    }

    pub fn table_bytes(&self) -> u64 {
        self.table.as_ref().map_or(0, |(lists, _)| lists.bytes)
    }

    /// Every way to put queens on just these rows and columns, as northern words.
    #[inline(always)]
    pub fn placements<'a>(
        &'a self,
        rows: u32,
        columns: u32,
        scratch: &'a mut Words,
        meter: &mut Meter<'_>,
    ) -> Result<&'a [Four], Limit> {
        let Some((lists, _)) = &self.table else {
            scratch.list.clear();
            self.append(rows, columns, scratch, meter)?;
            return Ok(scratch.list.as_chunks().0);
        };
        let (Lists { words, starts, .. }, cell) =
            (&**lists, (rows << self.side | columns) as usize);
        Ok(&words.as_chunks().0[starts[cell] as usize..starts[cell + 1] as usize])
    }

    fn append(
        &self,
        rows: u32,
        columns: u32,
        words: &mut Words,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        self.place([rows, columns, 0, 0], 0, words, meter)?;
        while !words.list.len().is_multiple_of(4) {
            words.push(PADDING)?;
        }
        Ok(())
    }

    fn place(
        &self,
        [rows, columns, differences, sums]: [u32; 4],
        word: u64,
        words: &mut Words,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        if rows == 0 {
            meter.tick(1)?;
            return words.push(word);
        }
        let y = rows.trailing_zeros();
        let mut free = columns & !(differences >> (15 - y) | sums >> y);
        while free != 0 {
            let x = free.trailing_zeros();
            free &= free - 1;
            let (differences, sums) = (differences | 1 << (x + 15 - y), sums | 1 << (x + y));
            let rest = [rows & (rows - 1), columns ^ 1 << x, differences, sums];
            self.place(rest, word | self.squares[y as usize][x as usize], words, meter)?;
        }
        Ok(())
    }
}
