//! The search on bitsets of one width.
//!
//! A node takes so few instructions that a mispredicted branch would double its cost. So nodes
//! go in batches, and a dead end is written like any other node, but then not kept.

use unriddle_runtime::{Limit, Meter};

use super::super::advisor::{CLASSES, Mean, class, node_cost, packing_cost, tier};
use super::counted::{MOST_COUNTED_BYTES, Notes, Trail};
use super::table::{Glance, MOST_COLUMNS, PLACE_BITS, Residue, Row, Table};

/// A batch holds this many words of nodes.
const BATCH_WORDS: usize = 64;
/// A glance that shows more options than this is checked by counting.
pub const MOST_TRUSTED: u32 = 4;
/// One position in so many is repacked against the odds, to keep the means fresh.
const SAMPLING: u32 = 512;
const LEAST_REPACKED_NODES: f32 = 8.0;

/// What a count has found, and when it gives up. Covers come one at a time, so they cannot wrap.
#[derive(Default)]
pub struct Effort {
    pub nodes: u64,
    pub covers: u64,
    pub most_nodes: u64,
    /// Present if the covers themselves are wanted.
    pub trail: Option<Trail>,
}

impl Effort {
    #[inline]
    pub(super) fn is_spent(&self) -> bool {
        self.nodes > self.most_nodes
    }
}

/// What all the frames of one count share.
pub struct Shared<'a, 'm> {
    pub residue: &'a Residue,
    pub sizes: &'a mut [Mean; CLASSES],
    pub effort: &'a mut Effort,
    pub meter: &'a mut Meter<'m>,
    #[cfg_attr(not(any(target_arch = "x86_64", target_feature = "simd128")), expect(dead_code))]
    pub may_use_vectors: bool,
}

impl Shared<'_, '_> {
    /// How many [notes](super::counted) each node has.
    #[inline]
    pub fn notes(&self) -> usize {
        self.residue.slacks.len() + usize::from(self.effort.trail.is_some())
    }
}

/// A frame of any width.
pub trait Tier: Send {
    /// The options to count on, and the notes of the root. The caller fills them in.
    fn root(&mut self) -> (&mut Vec<Row>, &mut Vec<i16>);

    /// Adds the covers to the effort, unless that is spent first.
    fn count(
        &mut self,
        smaller: &mut [Box<dyn Tier>],
        shared: &mut Shared<'_, '_>,
    ) -> Result<(), Limit>;
}

#[derive(Clone, Copy, Debug)]
pub struct Node<const W: usize> {
    pub live: [u64; W],
    pub uncovered: u32,
    /// As in a [`Glance`].
    pub scarcest: u32,
}

#[derive(Debug, Default)]
pub struct Frame<const W: usize> {
    pub table: Table<W>,
    /// Positions that are neither solved nor dead, up to a height that the search keeps.
    pub stack: Vec<Node<W>>,
    pub batch: Vec<Node<W>>,
    pub notes: Notes,
    /// Each is a place in the batch above an option.
    pub moves: Vec<u32>,
    visits: u32,
}

impl<const W: usize> Frame<W> {
    #[inline(always)]
    pub fn search(
        &mut self,
        smaller: &mut [Box<dyn Tier>],
        shared: &mut Shared<'_, '_>,
        glance: impl Fn(&Table<W>, &[u64; W]) -> Glance,
        fewest: impl Fn(&Table<W>, &[u64; W]) -> u32,
    ) -> Result<(), Limit> {
        self.table.pack(shared.residue);
        let options = self.table.rows.len();
        let word = |word: usize| !u64::MAX.unbounded_shl(options.saturating_sub(64 * word) as u32);
        let root = Node {
            live: std::array::from_fn(word),
            uncovered: self.table.items.len() as u32,
            scarcest: u32::MAX,
        };
        // Room for every option of a whole batch, and for what `list_moves` writes in vain.
        self.moves.resize(64 * BATCH_WORDS + 4, 0);
        self.batch.clear();
        self.batch.push(root);
        let (mut height, notes) = (0, shared.notes());
        self.notes.needy.clear();
        self.notes.needy.extend(
            (0..shared.residue.slacks.len() as u16).filter(|&it| self.notes.batch[it as usize] > 0),
        );
        loop {
            let count = match notes {
                0 => self.list_moves(&fewest),
                _ => self.list_counted_moves(shared, &fewest),
            };
            let trail = shared.effort.trail.as_ref().map_or(0, |trail| trail.moves.len() + count);
            let bytes = 7 * (height + count) * (size_of::<Node<W>>() + 2 * notes);
            if notes > 0 && (bytes > MOST_COUNTED_BYTES || trail > i16::MAX as usize) {
                // The sparse sets will split it further.
                shared.effort.most_nodes = 0;
                shared.effort.nodes += 1;
                return Ok(());
            }
            if self.stack.len() < height + count {
                self.stack.resize(height + count, root);
            }
            height += match notes {
                0 => self.make_moves(count, height, shared, &glance),
                _ => self.make_counted_moves(count, height, shared, &glance),
            };
            shared.effort.nodes += count as u64;
            shared.meter.tick((count * W) as u64)?;
            self.batch.clear();
            self.notes.batch.clear();
            while self.batch.is_empty() {
                if height == 0 || shared.effort.is_spent() {
                    return Ok(());
                }
                let taken = height.saturating_sub(BATCH_WORDS / W)..height;
                height = taken.start;
                if W == 1 {
                    self.notes.batch.extend_from_slice(
                        &self.notes.stack[taken.start * notes..taken.end * notes],
                    );
                    self.batch.extend_from_slice(&self.stack[taken]);
                    break;
                }
                for place in taken {
                    if !self.repack(place, smaller, shared)? {
                        self.batch.push(self.stack[place]);
                        if notes > 0 {
                            self.notes
                                .batch
                                .extend_from_slice(&self.notes.stack[place * notes..][..notes]);
                        }
                    }
                }
            }
        }
    }

    /// Lists the options of each node's scarcest item, and gives how many there are.
    #[inline(always)]
    fn list_moves(&mut self, fewest: &impl Fn(&Table<W>, &[u64; W]) -> u32) -> usize {
        let (table, moves) = (&self.table, self.moves.as_mut_slice());
        let mut count = 0;
        for (place, node) in self.batch.iter().enumerate() {
            let is_trusted = node.scarcest >> PLACE_BITS < MOST_TRUSTED;
            let key = if is_trusted { node.scarcest } else { fewest(table, &node.live) };
            let column = &table.columns[table.items[key as usize % MOST_COLUMNS] as usize];
            for (word, (column, live)) in column.iter().zip(&node.live).enumerate() {
                let (mut rest, base) = (column & live, (place << 16 | word << 6) as u32);
                if W > 4 && rest == 0 {
                    continue;
                }
                let mut next = count;
                count += rest.count_ones() as usize;
                loop {
                    for slot in &mut moves[next..next + 3] {
                        *slot = base + rest.trailing_zeros();
                        rest &= rest.wrapping_sub(1);
                    }
                    if rest == 0 {
                        break;
                    }
                    next += 3;
                }
            }
        }
        count
    }

    /// Counts the moves that finish a cover, stacks those that leave hope, and gives their number.
    #[inline(always)]
    fn make_moves(
        &mut self,
        count: usize,
        height: usize,
        shared: &mut Shared<'_, '_>,
        glance: &impl Fn(&Table<W>, &[u64; W]) -> Glance,
    ) -> usize {
        let (table, residue, batch) = (&self.table, shared.residue, self.batch.as_slice());
        let children = &mut self.stack[height..height + count];
        for (child, &made) in children.iter_mut().zip(&self.moves) {
            let (mut node, row) = (batch[(made >> 16) as usize], table.rows[made as u16 as usize]);
            for &column in residue.columns_of(row) {
                let column = &table.columns[column as usize];
                (0..W).for_each(|word| node.live[word] &= !column[word]);
            }
            node.uncovered -= u32::from(row.primaries);
            *child = node;
        }
        let (mut kept, mut covers) = (0, 0);
        for place in 0..count {
            let child = &children[place];
            let Glance { supported, scarcest } = glance(table, &child.live);
            // A covered item has no live option, so the others all have one if they are as many.
            let (has_hope, is_cover) = (supported == child.uncovered, child.uncovered == 0);
            children[kept] = Node { scarcest, ..*child };
            kept += usize::from(has_hope & !is_cover);
            covers += u64::from(is_cover);
        }
        shared.effort.covers += covers;
        kept
    }

    /// Counts a stacked node in a narrower frame, if that is likely to pay.
    #[inline(always)]
    fn repack(
        &mut self,
        place: usize,
        smaller: &mut [Box<dyn Tier>],
        shared: &mut Shared<'_, '_>,
    ) -> Result<bool, Limit> {
        let (node, rows) = (&self.stack[place], &self.table.rows);
        let live = node.live.iter().map(|word| word.count_ones() as usize).sum();
        let nodes = shared.sizes[class(live)].value;
        self.visits = self.visits.wrapping_add(1);
        let is_sample = self.visits.is_multiple_of(SAMPLING);
        // One test, which nearly all nodes fail, so that it is well predicted.
        if !((live <= 32 * W) & (is_sample | (nodes >= LEAST_REPACKED_NODES))) {
            return Ok(false);
        }
        let Some([smaller @ .., frame]) = smaller.get_mut(..=tier(live)) else { return Ok(false) };
        let saving =
            node_cost(64 * W, self.table.items.len()) - node_cost(live, node.uncovered as usize);
        let cells = live * shared.residue.columns_of(rows[0]).len();
        if !is_sample && nodes * saving < packing_cost(cells as f32) {
            return Ok(false);
        }
        let ((kept, root_notes), notes) = (frame.root(), shared.notes());
        root_notes.clear();
        root_notes.extend_from_slice(&self.notes.stack[place * notes..][..notes]);
        kept.clear();
        for (&word, rows) in node.live.iter().zip(rows.chunks(64)) {
            let mut rest = word;
            kept.extend((0..word.count_ones()).map(|_| {
                let bit = rest.trailing_zeros();
                rest &= rest - 1;
                rows[bit as usize]
            }));
        }
        let before = shared.effort.nodes;
        frame.count(smaller, shared)?;
        shared.sizes[class(live)].add((shared.effort.nodes - before) as f32);
        Ok(true)
    }
}
