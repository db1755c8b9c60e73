//! The sizes that the work is cut to. None of them changes a count, so tests shrink them.

use super::gather::{MOST_TILE_WORDS, RECORD_SOURCES};
use super::tile::{ADDRESS_BYTES, PIECE_WORDS};

/// What the driver keeps of a multiprocessor's shared memory, for each block.
const RESERVED_BYTES: u32 = 1024;
/// Blocks come in this many sizes, each half the one before, so small tiles share a multiprocessor.
pub const BLOCK_SIZES: usize = 4;

#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// Of the largest block.
    pub shared_bytes: u32,
    pub threads: u32,
    /// A run can stop after each window. Wide ones leave more ways to cut tiles, and these still
    /// have enough groups for the processor's threads, if it resumes the checkpoint.
    pub window_columns: usize,
    pub piece_words: [u32; 2],
    pub record_sources: usize,
    /// The join can stop after about this many counts.
    pub join_slice: u64,
}

impl Tuning {
    /// For devices with all the shared memory that tiles can use.
    pub const USUAL: Self = Self {
        shared_bytes: 4 * MOST_TILE_WORDS as u32,
        threads: 1024,
        window_columns: 13,
        piece_words: PIECE_WORDS,
        record_sources: RECORD_SOURCES,
        join_slice: 1 << 30,
    };

    /// The threads and the bytes of shared memory of a block of this size. Size 0 is the largest.
    pub fn block(&self, size: usize) -> (u32, u32) {
        let share = ((self.shared_bytes + RESERVED_BYTES) >> size).saturating_sub(RESERVED_BYTES);
        ((self.threads >> size).max(32), share)
    }

    /// The most counts that a block of this size holds.
    pub fn block_words(&self, size: usize) -> u64 {
        u64::from(self.block(size).1).saturating_sub(ADDRESS_BYTES) / 4
    }

    /// The smallest block that holds this many counts.
    pub fn size_for(&self, words: u64) -> Option<usize> {
        (0..BLOCK_SIZES).rev().find(|&size| words <= self.block_words(size))
    }
}
