//! Corner-to-corner paths on strips of a fixed height, by their proved linear recurrence.

use num_bigint::BigUint;
use unriddle_math::recurrence::Recurrence;
use unriddle_runtime::{Control, Fault, Halt};

use super::grid::transfer;

/// Each further row takes about twenty times as long.
pub const MOST_ROWS: u32 = 9;

/// The sequence a(n) of the numbers of paths on a strip of n columns.
pub struct Strip {
    /// The size of the transfer matrix, on which the proof rests.
    pub states: usize,
    /// Its first term is a(1).
    pub sequence: Recurrence,
}

/// The minimal recurrence for strips of this many rows of vertices.
pub fn recurrence(rows: u32, control: &Control) -> Result<Strip, Halt> {
    if !(1..=MOST_ROWS).contains(&rows) {
        let message = format!("a recurrence needs 1 to {MOST_ROWS} rows, not {rows}");
        return Err(Fault::malformed(message).into());
    }
    let (states, mut memory) = (transfer::states(rows as usize), control.reserve(0)?);
    let counts = transfer::counts(rows as usize, 2 * states, &mut memory, control)?;
    let sequence = Recurrence::minimal(&counts, states, control)?;
    Ok(Strip { states, sequence })
}

/// Whether finding the recurrence and using it beats a sweep of `cols` columns.
pub fn repays(rows: u32, cols: u64, modular: bool) -> bool {
    /// For each height: the states of a sweep, and the milliseconds to find the recurrence, beside
    /// which a term costs little until the sweep is far behind.
    const COSTS: [(f64, f64); MOST_ROWS as usize] = [
        (2.0, 0.1),
        (4.0, 0.1),
        (9.0, 0.2),
        (21.0, 0.3),
        (51.0, 1.0),
        (127.0, 8.0),
        (323.0, 80.0),
        (835.0, 1200.0),
        (2188.0, 20_000.0),
    ];
    let Some((states, milliseconds)) = rows.checked_sub(1).and_then(|at| COSTS.get(at as usize))
    else {
        return false;
    };
    let vertices = f64::from(rows) * cols as f64;
    // The count gains about 0.7 bits a vertex, and a sweep finds 31 bits.
    let sweeps = if modular { 1.0 } else { (0.7 * vertices / 31.0).ceil() };
    states * vertices * sweeps > milliseconds * 1e6
}

impl Strip {
    /// The number of paths on `cols` columns, or its residue.
    pub fn term(
        &self,
        cols: u64,
        modulus: Option<&BigUint>,
        control: &Control,
    ) -> Result<BigUint, Halt> {
        let none = || Fault::malformed("a strip needs 1 column or more");
        Ok(self
            .sequence
            .term(cols.checked_sub(1).ok_or_else(none)?, modulus, control)?
            .into_parts()
            .1)
    }
}
