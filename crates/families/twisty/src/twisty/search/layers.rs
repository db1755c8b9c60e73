//! Breadth-first search over a view, 64 states to a word.
//!
//! A step permutes the rows and the columns of the frontier's bit matrix. Rows are permuted by
//! choosing which to read. Each 64 by 64 block is then transposed, so that a column is a word, and
//! columns are permuted by choosing which word to write. No state is handled alone.
//!
//! The result is two bits a state: 0 if unreached, or else 1 plus the distance modulo 3. The low
//! and the high bits of 64 columns are a pair of words.

use multiversion::multiversion;
use unriddle_engines::tables::Filling;
use unriddle_runtime::{Control, Limit, Meter, Table};

use super::view::{Pair, View, pairs_in_row, row_bytes};
use crate::twisty::shapes::BLOCKED;

/// Blocks that are transposed side by side, which fills a 256-bit register.
const LANES: usize = 4;
type Lanes = [u64; LANES];

/// A finished search, ready for lookups.
#[derive(Clone, Copy)]
pub struct Distances<'a> {
    pub view: &'a View,
    pub pairs: &'a [Pair],
    pairs_in_row: usize,
}

impl<'a> Distances<'a> {
    pub fn new(view: &'a View, labels: &'a Table) -> Self {
        Self { view, pairs: labels.as_slice(), pairs_in_row: pairs_in_row(view.columns.size) }
    }

    #[inline(always)]
    pub fn pair_at(&self, [row, column]: [u32; 2]) -> usize {
        row as usize * self.pairs_in_row + column as usize / 64
    }

    #[inline(always)]
    pub fn label(&self, place: [u32; 2]) -> u32 {
        let [low, high] = self.pairs[self.pair_at(place)].map(|word| word >> (place[1] % 64) & 1);
        (low | high << 1) as u32
    }

    /// The steps of a shortest way to a goal, unless there is none.
    pub fn way_home(&self, mut place: [u32; 2]) -> Option<Vec<usize>> {
        let (View { rows, columns, steps, .. }, mut way) = (self.view, Vec::new());
        loop {
            let nearer = (self.label(place).checked_sub(1)? + 2) % 3 + 1;
            let next = rows.moved(place[0], *steps).iter().zip(columns.moved(place[1], *steps));
            let mut next = next.map(|(&row, &column)| [row, column]).enumerate();
            // Only a goal has no such neighbour.
            let next = next.find(|&(_, place)| place[0] != BLOCKED && self.label(place) == nearer);
            let Some((step, next)) = next else { return Some(way) };
            way.push(step);
            place = next;
        }
    }
}

/// Swaps the corner squares of this width, in every square of twice the width.
#[inline(always)]
fn swap_corners<const WIDTH: usize>(block: &mut [Lanes; 64]) {
    let mask = u64::MAX / ((1 << WIDTH) + 1);
    for square in block.chunks_exact_mut(2 * WIDTH) {
        let (upper, lower) = square.split_at_mut(WIDTH);
        for (upper, lower) in upper.iter_mut().zip(lower) {
            let (above, below) = (*upper, *lower);
            let change: Lanes = std::array::from_fn(|at| (above[at] >> WIDTH ^ below[at]) & mask);
            *upper = std::array::from_fn(|at| above[at] ^ change[at] << WIDTH);
            *lower = std::array::from_fn(|at| below[at] ^ change[at]);
        }
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn transpose(block: &mut [Lanes; 64]) {
    swap_corners::<32>(block);
    swap_corners::<16>(block);
    swap_corners::<8>(block);
    swap_corners::<4>(block);
    swap_corners::<2>(block);
    swap_corners::<1>(block);
}

/// For each column that is set in some of the 64 rows, adds those rows to the word of its target.
#[multiversion(targets("x86_64+avx2"))]
fn spread(rows: &[&[Lanes]; 64], targets: &[[[u32; 64]; LANES]], words: &mut [u64]) {
    let mut block = [[0; LANES]; 64];
    for (at, targets) in targets.iter().enumerate() {
        let mut any = [0; LANES];
        for (lanes, row) in block.iter_mut().zip(rows) {
            *lanes = row[at];
            any = std::array::from_fn(|lane| any[lane] | lanes[lane]);
        }
        if any == [0; LANES] {
            continue;
        }
        transpose(&mut block);
        for (lane, targets) in targets.iter().enumerate().filter(|&(lane, _)| any[lane] != 0) {
            for (lanes, &target) in block.iter().zip(targets) {
                words[target as usize] |= lanes[lane];
            }
        }
    }
}

/// One layer's work, which threads share by bands of 64 rows.
struct Round<'a> {
    view: &'a View,
    /// Empty for a row with nothing in the frontier.
    frontier: Vec<&'a [Lanes]>,
    empty_row: &'a [Lanes],
    /// For each step, the column that it takes to each column.
    sources: &'a [u32],
    /// All ones for each bit of the new label.
    label: Pair,
}

struct Worker<'a> {
    meter: Meter<'a>,
    /// For each column, the band's rows that have a neighbour in the frontier.
    words: Vec<u64>,
    first: [u32; 2],
}

impl Round<'_> {
    fn fill(&self, band: usize, pairs: &mut [Pair], worker: &mut Worker<'_>) -> Result<u64, Limit> {
        let View { rows, columns, steps, .. } = self.view;
        let (width, words, mut is_touched) = (pairs_in_row(columns.size), &mut worker.words, false);
        for (step, sources) in self.sources.chunks(words.len()).enumerate() {
            let (mut neighbours, mut any) = ([self.empty_row; 64], false);
            for (neighbour, row) in neighbours.iter_mut().zip(64 * band..rows.size) {
                let bits = self.frontier.get(rows.moves[row * steps + step] as usize);
                if let Some(&bits) = bits.filter(|bits| !bits.is_empty()) {
                    (*neighbour, any) = (bits, true);
                }
            }
            if any {
                worker.meter.tick(words.len() as u64)?;
                spread(&neighbours, sources.as_chunks().0.as_chunks().0, words);
                is_touched = true;
            }
        }
        let mut found = 0;
        let blocks = words.chunks_exact_mut(64 * LANES).enumerate().filter(|_| is_touched);
        for (at, words) in blocks.filter(|(_, words)| words.iter().any(|&word| word != 0)) {
            let mut block =
                std::array::from_fn(|bit| std::array::from_fn(|lane| words[64 * lane + bit]));
            words.fill(0);
            transpose(&mut block);
            for (row, (pairs, lanes)) in (64 * band..).zip(pairs.chunks_mut(width).zip(block)) {
                for (at, (pair, word)) in
                    (LANES * at..).zip(pairs[LANES * at..].iter_mut().zip(lanes))
                {
                    let new = word & !(pair[0] | pair[1]);
                    *pair = [pair[0] | new & self.label[0], pair[1] | new & self.label[1]];
                    found += u64::from(new.count_ones());
                    if row as u32 <= worker.first[0] && new != 0 {
                        let column = 64 * at as u32 + new.trailing_zeros();
                        worker.first = worker.first.min([row as u32, column]);
                    }
                }
            }
        }
        Ok(found)
    }
}

/// A search that has finished some layers.
pub struct Layers<'a> {
    view: &'a View,
    pub labels: Table,
    frontier: Table,
    sources: Table,
    pub filling: Filling,
    /// The first state of the last layer.
    pub farthest: [u32; 2],
}

fn label_of(depth: usize) -> Pair {
    [[!0, 0], [0, !0], [!0, !0]][depth % 3]
}

impl<'a> Layers<'a> {
    pub fn new(view: &'a View, control: &Control) -> Result<Self, Limit> {
        let (rows, padded) =
            (view.rows.size as u64, view.columns.size.next_multiple_of(64 * LANES));
        let mut labels = Table::zeroed(rows * row_bytes(view.columns.size), control)?;
        let (pairs, mut goals) = (labels.as_mut_slice::<Pair>(), 0);
        for [rows, columns] in &view.goals {
            for &row in rows {
                control.check()?;
                let pairs = &mut pairs[row as usize * pairs_in_row(view.columns.size)..];
                for &column in columns {
                    let word = &mut pairs[column as usize / 64][0];
                    goals += !*word >> (column % 64) & 1;
                    *word |= 1 << (column % 64);
                }
            }
        }
        let frontier = Table::zeroed(rows * padded as u64 / 8, control)?;
        let mut sources = Table::zeroed((4 * view.steps * padded) as u64, control)?;
        let entries = sources.as_mut_slice::<u32>();
        for column in 0..view.columns.size as u32 {
            for (step, &image) in view.columns.moved(column, view.steps).iter().enumerate() {
                entries[step * padded + image as usize] = column;
            }
        }
        let filling = Filling::with_goals(rows * view.columns.size as u64, goals);
        Ok(Self { view, labels, frontier, sources, filling, farthest: [0, 0] })
    }

    /// Adds the next layer, or returns false if there is none.
    pub fn advance(&mut self, control: &Control) -> Result<bool, Limit> {
        let (view, depth) = (self.view, self.filling.distance());
        if self.filling.share_known() == 1.0 {
            return Ok(false);
        }
        let width = pairs_in_row(view.columns.size);
        let (blocks, mut meter) = (width.div_ceil(LANES), control.meter());
        let _memory = control.reserve(
            (16 * view.rows.size + control.thread_count() * 8 * 64 * LANES * blocks) as u64,
        )?;
        // Older layers with the same label come along, and reach nothing new.
        let ([low, high], mut frontier) = (label_of(depth - 1), Vec::with_capacity(view.rows.size));
        let rows = self.frontier.as_mut_slice::<Lanes>().chunks_mut(blocks);
        for (bits, pairs) in rows.zip(self.labels.as_slice::<Pair>().chunks(width)) {
            meter.tick(1)?;
            let mut any = 0;
            for (word, pair) in bits.as_flattened_mut().iter_mut().zip(pairs) {
                *word = !(pair[0] ^ low | pair[1] ^ high);
                any |= *word;
            }
            frontier.push(if any == 0 { &[] } else { &*bits });
        }
        let (empty_row, sources) = (&vec![[0; LANES]; blocks], self.sources.as_slice());
        let round = Round { view, frontier, empty_row, sources, label: label_of(depth) };
        let new_worker = || {
            let words = vec![0; 64 * LANES * blocks];
            Worker { meter: control.meter(), words, first: [u32::MAX; 2] }
        };
        let bands = self.labels.as_mut_slice::<Pair>().chunks_mut(64 * width).enumerate();
        let fill = |worker: &mut Worker<'_>, (band, pairs)| round.fill(band, pairs, worker);
        let workers = self.filling.run(bands, new_worker, control, fill)?;
        let firsts = workers.iter().map(|worker| worker.first).filter(|&it| it != [u32::MAX; 2]);
        self.farthest = firsts.min().unwrap_or(self.farthest);
        Ok(self.filling.end_layer())
    }
}
