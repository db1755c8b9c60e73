//! The kernels' source, and the shapes in which they are launched.

use unriddle_gpu::{Device, Kernel, Source};
use unriddle_runtime::Error;

use super::gather::{NO_SOURCE, SEE_LIST};
use super::padding::QUAD;
use super::tile::{ADDRESS_BYTES, PIECE_WORDS};
use super::tuning::{BLOCK_SIZES, Tuning};

const SOURCE: &str =
    concat!(include_str!("common.cuh"), include_str!("sweep.cu"), include_str!("join.cu"));
/// The words that a thread advances at once.
const PER_THREAD: u32 = QUAD as u32;
const _: () = assert!(PIECE_WORDS[1] <= 32 * PER_THREAD);

pub fn source() -> Source {
    Source::new(SOURCE)
        .define("NO_SOURCE", NO_SOURCE)
        .define("SEE_LIST", SEE_LIST)
        .define("MOST_CHUNKS", ADDRESS_BYTES / 8)
        .define("MOVED_PER_THREAD", PIECE_WORDS[0] / 32 / QUAD as u32)
        .define("PER_THREAD", PER_THREAD)
}

pub struct Kernels {
    /// For each size of block.
    pub tiles: Vec<Kernel>,
    pub joins: Vec<Kernel>,
    pub join_in_scratch: Kernel,
    pub cells: Kernel,
    /// The words that one of its blocks advances.
    pub segment_words: u32,
    pub copy: Kernel,
}

impl Kernels {
    pub fn load(device: &Device, tuning: &Tuning) -> Result<Self, Error> {
        let (source, mut tiles, mut joins) = (source(), Vec::new(), Vec::new());
        for size in 0..BLOCK_SIZES {
            // A module has each kernel in one shape.
            let (module, (threads, bytes)) = (device.load(&source)?, tuning.block(size));
            tiles.push(module.kernel("advance_tiles", threads, bytes)?);
            joins.push(module.kernel("join_halves", threads, bytes)?);
        }
        let (module, threads) = (device.load(&source)?, tuning.threads.min(256));
        Ok(Self {
            tiles,
            joins,
            join_in_scratch: module.kernel("join_halves", tuning.threads, 0)?,
            cells: module.kernel("advance_cells", threads, 0)?,
            segment_words: threads * PER_THREAD,
            copy: module.kernel("copy_array", threads, 0)?,
        })
    }
}
