//! How many words a set of vertices takes.

/// The most vertices that the widest set holds.
pub const MOST_VERTICES: usize = 1024;

/// Evaluates `$body` with `$width` set to a number of words that holds `$vertices`.
macro_rules! with_width {
    ($vertices:expr, $width:ident => $body:expr) => {
        match $vertices {
            0..=64 => with_width!(@ $width = 1, $body),
            65..=128 => with_width!(@ $width = 2, $body),
            129..=256 => with_width!(@ $width = 4, $body),
            257..=512 => with_width!(@ $width = 8, $body),
            _ => with_width!(@ $width = 16, $body),
        }
    };
    (@ $width:ident = $words:literal, $body:expr) => {{
        const $width: usize = $words;
        $body
    }};
}

pub(super) use with_width;
