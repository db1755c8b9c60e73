//! Building a pattern table by breadth-first search on whole blocks of bits.
//!
//! A sideways move keeps the tiles' order, so it is an OR of two blocks. A move up or down sends
//! each word to one other word, with its bits shuffled. Even and odd blocks take turns, so each
//! round reads one half of the table and writes the other.

use multiversion::multiversion;
use unriddle_engines::tables::Filling;
use unriddle_math::ranking::subsets;
use unriddle_runtime::platform::prefetch;
use unriddle_runtime::{Control, Limit, Table};

use super::layout::{Layout, slide};
use super::orders::{MOST_TILES, Orders};

/// An edge is `block << 6 | passing`.
pub const PASSING_BITS: usize = 6;
const WORDS_PER_UNIT: usize = 1 << 16;

/// The moves out of each block.
pub struct Edges {
    /// For each block, the range of its edges.
    ranges: Table,
    edges: Table,
}

impl Edges {
    /// At least what [`Edges::new`] takes.
    pub fn bytes(sets: u64, blocks: u64, tiles: usize) -> u64 {
        blocks * 8 + sets * tiles as u64 * 16
    }

    pub fn new(layout: &Layout, control: &Control) -> Result<Self, Limit> {
        let sets = || subsets(layout.shape.cells(), layout.tiles);
        let mut ranges = Table::zeroed(layout.blocks as u64 * 8, control)?;
        let mut edges = Table::zeroed((sets().count() * layout.tiles * 16) as u64, control)?;
        let (all_ranges, all_edges) = (ranges.as_mut_slice::<[u32; 2]>(), edges.as_mut_slice());
        let (mut count, mut meter) = (0, control.meter());
        for set in sets() {
            meter.tick(1)?;
            for region in layout.grid.regions(set) {
                let first = count;
                for (from, to) in layout.moves(set, region) {
                    let (after, passing) = slide(set, from, to);
                    all_edges[count] = (layout.block(after, from) << PASSING_BITS | passing) as u32;
                    count += 1;
                }
                let block = layout.block(set, region.trailing_zeros() as usize);
                all_ranges[block] = [first as u32, count as u32];
            }
        }
        Ok(Self { ranges, edges })
    }

    pub fn out_of(&self, block: usize) -> &[u32] {
        let [first, end] = self.ranges.as_slice::<[u32; 2]>()[block];
        &self.edges.as_slice()[first as usize..end as usize]
    }
}

/// For each shuffle, what the low and the high byte of a word become.
type Shuffles = [[[u16; 256]; 2]; 16];

fn shuffles(orders: &Orders) -> Box<Shuffles> {
    let lanes = orders.lanes();
    let shuffle = |by: usize, word: usize| {
        let source = |lane: usize| word >> orders.products[lane << 4 | by] & 1;
        (0..lanes).map(|lane| source(lane) << lane).sum::<usize>() as u16
    };
    let halves = |by| [0, 8].map(|shift| std::array::from_fn(|byte| shuffle(by, byte << shift)));
    Box::new(std::array::from_fn(halves))
}

#[derive(Clone, Copy, PartialEq)]
enum News {
    Unchanged,
    /// It gained positions in its last round.
    Grew,
    /// The same, and it now has them all.
    Filled,
    Full,
}

/// What one round reads.
struct Round<'a> {
    orders: &'a Orders,
    edges: &'a Edges,
    shuffles: &'a Shuffles,
    /// The other half: its first block's number, its positions reached, and its news.
    first_source: usize,
    reached: &'a [u16],
    news: &'a [News],
    /// All ones if this round's distance has bit 1 set.
    mark: u16,
}

/// Some blocks that one round writes.
struct Unit<'a> {
    first: usize,
    reached: &'a mut [u16],
    table: &'a mut [u16],
    news: &'a mut [News],
}

/// The table for the tiles that belong in the cells of `group`: for each position, bit 1 of the
/// least number of their moves that bring them home, with the blank able to reach `blank`.
pub fn build(
    layout: &Layout,
    edges: &Edges,
    group: u64,
    blank: usize,
    control: &Control,
) -> Result<Table, Limit> {
    let words = layout.orders.words;
    let bytes = (layout.blocks * words * 2) as u64;
    let (mut table, mut reached) = (Table::zeroed(bytes, control)?, Table::zeroed(bytes, control)?);
    let _news_memory = control.reserve(layout.blocks as u64)?;
    let mut news = vec![News::Unchanged; layout.blocks];
    let home = layout.block(group, blank);
    reached.as_mut_slice::<u16>()[home * words] = 1;
    news[home] = News::Grew;

    let shuffles = shuffles(&layout.orders);
    let (split, per_unit) = (layout.even_blocks, WORDS_PER_UNIT.div_ceil(words));
    let mut filling = Filling::new(layout.blocks as u64 * layout.orders.count());
    loop {
        let distance = filling.distance();
        let (even_reached, odd_reached) = reached.as_mut_slice().split_at_mut(split * words);
        let (even_table, odd_table) = table.as_mut_slice().split_at_mut(split * words);
        let (even_news, odd_news) = news.split_at_mut(split);
        let even = Unit { first: 0, reached: even_reached, table: even_table, news: even_news };
        let odd = Unit { first: split, reached: odd_reached, table: odd_table, news: odd_news };
        let writes_odd = (home >= split) != (distance % 2 == 1);
        let (target, source) = if writes_odd { (odd, even) } else { (even, odd) };
        let round = Round {
            orders: &layout.orders,
            edges,
            shuffles: &shuffles,
            first_source: source.first,
            reached: source.reached,
            news: source.news,
            mark: if distance & 2 == 0 { 0 } else { u16::MAX },
        };
        let units = (target.reached.chunks_mut(per_unit * words))
            .zip(target.table.chunks_mut(per_unit * words))
            .zip(target.news.chunks_mut(per_unit))
            .zip((target.first..).step_by(per_unit))
            .map(|(((reached, table), news), first)| Unit { first, reached, table, news });
        filling.run(units, || (), control, |(), unit| Ok(advance(&round, unit)))?;
        if !filling.end_layer() {
            return Ok(table);
        }
    }
}

/// Adds to each block what its neighbours have reached. Returns how many positions were new.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn advance(round: &Round<'_>, unit: Unit<'_>) -> u64 {
    let words = round.orders.words;
    let mut gathered = vec![0u16; words];
    let mut fresh = [0u32; 4 * MOST_TILES + 1];
    let (mut gained, full) = (0, u16::MAX >> (16 - round.orders.lanes()));
    let blocks = unit.reached.chunks_exact_mut(words).zip(unit.table.chunks_exact_mut(words));
    for (((reached, table), news), block) in blocks.zip(unit.news).zip(unit.first..) {
        if matches!(news, News::Filled | News::Full) {
            *news = News::Full;
            continue;
        }
        let source_of = |edge: u32| (edge >> PASSING_BITS) as usize - round.first_source;
        let mut count = 0;
        for &edge in round.edges.out_of(block) {
            fresh[count] = edge;
            count += usize::from(matches!(round.news[source_of(edge)], News::Grew | News::Filled));
        }
        *news = News::Unchanged;
        if count == 0 {
            continue;
        }
        for &edge in &fresh[..count] {
            prefetch(round.reached, source_of(edge) * words);
            prefetch(round.reached, source_of(edge) * words + 32);
        }
        gathered.copy_from_slice(reached);
        for &edge in &fresh[..count] {
            let source = &round.reached[source_of(edge) * words..][..words];
            let passing = edge as usize & ((1 << PASSING_BITS) - 1);
            if passing / MOST_TILES == passing % MOST_TILES {
                gathered.iter_mut().zip(source).for_each(|(word, source)| *word |= source);
                continue;
            }
            // The words are about to be read out of order, which the processor cannot foresee.
            (64..words).step_by(32).for_each(|word| prefetch(source, word));
            for (word, &moved) in gathered.iter_mut().zip(&round.orders.moved[passing * words..]) {
                let [low, high] = source[usize::from(moved >> 4)].to_le_bytes();
                let shuffle = &round.shuffles[usize::from(moved & 15)];
                *word |= shuffle[0][usize::from(low)] | shuffle[1][usize::from(high)];
            }
        }
        let (mut new, mut missing) = (0u16, 0u16);
        for ((&word, reached), table) in gathered.iter().zip(reached).zip(table) {
            new = new.wrapping_add((word ^ *reached).count_ones() as u16);
            missing |= word ^ full;
            *table |= (word ^ *reached) & round.mark;
            *reached = word;
        }
        gained += u64::from(new);
        if new > 0 {
            *news = if missing == 0 { News::Filled } else { News::Grew };
        }
    }
    gained
}
