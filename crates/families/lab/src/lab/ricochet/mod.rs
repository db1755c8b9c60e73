//! A pellet in a square box, which enters and leaves by one slit.

mod billiard;
mod descent;
mod digits;
mod picture;
mod requests;
mod shot;
#[cfg(test)]
mod tests;
mod trigonometry;

use num_bigint::BigUint;
use unriddle_runtime::{Control, Error, Verdict};

pub(super) use requests::{VERB, answer};
use shot::Shot;

/// The way of a pellet from the slit back to the slit.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Flight {
    /// In sides of the box. It is infinite past the range of the type.
    pub distance: f64,
    /// The distance, correctly rounded to 12 significant digits or 2 decimals, whichever is more.
    pub decimal: String,
    /// How often the pellet meets a wall.
    pub bounces: BigUint,
    /// How often it comes back to the side of the slit, counting the time that it leaves.
    pub returns: BigUint,
}

/// How far a pellet travels in a unit square box, which it enters at the middle of a slit that is
/// centred on one side. The angle is in degrees to that side. Both numbers are text, such as
/// `1e-12` or `1/3`, since rounding either could change the answer altogether.
pub fn ricochet(slit: &str, angle: &str, control: &Control) -> Result<Verdict<Flight>, Error> {
    let shot = Shot::new(slit, angle)?;
    Ok(descent::solve(&shot, &control.started()).map(|(flight, _)| flight).into())
}
