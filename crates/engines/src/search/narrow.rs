//! Costs, stored in the narrowest width that fits them all.

use unriddle_runtime::Limit;
use unriddle_runtime::platform::prefetch;

use crate::ledger::Ledger;

pub(super) enum Narrow {
    U8(Vec<u8>),
    U16(Vec<u16>),
    U32(Vec<u32>),
    U64(Vec<u64>),
}

macro_rules! any_width {
    ($narrow:expr, $items:ident => $body:expr) => {
        match $narrow {
            Narrow::U8($items) => $body,
            Narrow::U16($items) => $body,
            Narrow::U32($items) => $body,
            Narrow::U64($items) => $body,
        }
    };
}

#[allow(clippy::useless_conversion, clippy::unnecessary_cast, reason = "one arm is 64 bits wide")]
impl Narrow {
    #[inline]
    pub fn get(&self, id: usize) -> u64 {
        any_width!(self, items => items[id].into())
    }

    #[inline]
    pub fn prefetch(&self, id: usize) {
        any_width!(self, items => prefetch(items, id));
    }

    /// Lowers a value, which therefore fits.
    #[inline]
    pub fn lower(&mut self, id: usize, value: u64) {
        debug_assert!(value <= self.get(id));
        any_width!(self, items => items[id] = value as _);
    }

    #[inline]
    pub fn push(&mut self, value: u64, ledger: &mut Ledger<'_>) -> Result<(), Limit> {
        while value > self.most() {
            self.widen(ledger)?;
        }
        any_width!(self, items => ledger.push(items, value as _))
    }

    #[inline]
    fn most(&self) -> u64 {
        match self {
            Self::U8(_) => u8::MAX.into(),
            Self::U16(_) => u16::MAX.into(),
            Self::U32(_) => u32::MAX.into(),
            Self::U64(_) => u64::MAX,
        }
    }

    #[cold]
    fn widen(&mut self, ledger: &mut Ledger<'_>) -> Result<(), Limit> {
        *self = match self {
            Self::U8(items) => Self::U16(widened(items, ledger)?),
            Self::U16(items) => Self::U32(widened(items, ledger)?),
            Self::U32(items) => Self::U64(widened(items, ledger)?),
            Self::U64(_) => return Ok(()),
        };
        Ok(())
    }
}

fn widened<A: Copy, B: From<A>>(
    old: &mut Vec<A>,
    ledger: &mut Ledger<'_>,
) -> Result<Vec<B>, Limit> {
    let mut new = Vec::new();
    ledger.make_room(&mut new, old.capacity())?;
    new.extend(old.iter().map(|&value| B::from(value)));
    ledger.free(std::mem::take(old));
    Ok(new)
}
