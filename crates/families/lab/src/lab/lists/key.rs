//! Numbers, and the values of a list, as keys that order exactly as they do.

use std::cmp::Ordering;

/// A number to sort by: an integer of up to 64 bits, or a float.
///
/// Among floats, -0 equals 0, and every NaN comes after infinity.
pub trait SortKey: Copy {
    /// Every ordinal is below 2 to this power.
    const BITS: u32 = u64::BITS;

    /// An unsigned integer that orders and ties exactly as the number does.
    fn ordinal(self) -> u64;

    /// Roughly where the number lies on the number line. It must never fall as the ordinal rises.
    fn position(self) -> f64 {
        self.ordinal() as f64
    }
}

macro_rules! integer_keys {
    ($($integer:ty)*) => {$(
        impl SortKey for $integer {
            const BITS: u32 = <$integer>::BITS;

            #[inline]
            fn ordinal(self) -> u64 {
                self.abs_diff(Self::MIN) as u64
            }

            #[inline]
            fn position(self) -> f64 {
                self as f64
            }
        }
    )*};
}
integer_keys!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);

macro_rules! float_keys {
    ($($float:ty, $bits:ty;)*) => {$(
        impl SortKey for $float {
            const BITS: u32 = <$bits>::BITS;

            #[inline]
            fn ordinal(self) -> u64 {
                const SIGN: $bits = 1 << (<$bits>::BITS - 1);
                // Adding 0 turns -0 into 0.
                let bits = (self + 0.0).to_bits();
                let ordered = if bits & SIGN == 0 { bits | SIGN } else { !bits };
                (if self.is_nan() { <$bits>::MAX } else { ordered }).into()
            }

            #[inline]
            fn position(self) -> f64 {
                if self.is_nan() { f64::INFINITY } else { self.into() }
            }
        }
    )*};
}
float_keys!(f32, u32; f64, u64;);

/// The inverse of [`SortKey::ordinal`].
fn float_of(ordinal: u64) -> f64 {
    f64::from_bits(if ordinal >> 63 == 1 { ordinal ^ (1 << 63) } else { !ordinal })
}

/// One value of a list. Items are equal if their numbers are.
#[derive(Clone, Copy, Debug)]
pub struct Item {
    key: u64,
    /// Where it stood in the input, from 0.
    pub origin: u32,
    is_float: bool,
}

impl Item {
    pub fn integer(number: i64, origin: usize) -> Self {
        Self { key: number.ordinal(), origin: origin as u32, is_float: false }
    }

    pub fn float(number: f64, origin: usize) -> Self {
        Self { key: number.ordinal(), origin: origin as u32, is_float: true }
    }

    /// The number that the key stands for.
    pub(super) fn text(self) -> String {
        if self.is_float { self.position().to_string() } else { self.whole().to_string() }
    }

    fn whole(self) -> i64 {
        i64::MIN.wrapping_add_unsigned(self.key)
    }
}

impl SortKey for Item {
    fn ordinal(self) -> u64 {
        self.key
    }

    fn position(self) -> f64 {
        if self.is_float { float_of(self.key) } else { self.whole() as f64 }
    }
}

impl Ord for Item {
    fn cmp(&self, other: &Self) -> Ordering {
        self.key.cmp(&other.key)
    }
}

impl PartialOrd for Item {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Item {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for Item {}
