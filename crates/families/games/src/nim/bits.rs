//! A set of heap sizes, within the memory limit.

use unriddle_runtime::{Control, Limit, Reservation};

/// Its bytes are a [`BitSlice`](unriddle_math::bits::BitSlice).
#[derive(Debug)]
pub struct Bits {
    pub bytes: Vec<u8>,
    _reservation: Reservation,
}

impl Bits {
    /// An empty set with room for the numbers below `length`.
    pub fn new(length: usize, control: &Control) -> Result<Self, Limit> {
        let bytes = length.div_ceil(64) * 8;
        Ok(Self { _reservation: control.reserve(bytes as u64)?, bytes: vec![0; bytes] })
    }
}
