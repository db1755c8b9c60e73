//! A slit and an angle, read exactly and checked.

use num_bigint::BigInt;
use num_traits::{Signed, Zero};
use unriddle_runtime::Fault;
use unriddle_runtime::text::quoted;

use crate::lab::{digits, surd::Surd};

#[derive(Clone, Debug)]
pub struct Fraction {
    pub numerator: BigInt,
    pub denominator: BigInt,
}

pub struct Shot {
    /// Above 0, and 1 at most.
    pub slit: Fraction,
    /// In degrees, strictly between 0 and 180.
    pub angle: Fraction,
}

impl Shot {
    pub fn new(slit: &str, angle: &str) -> Result<Self, Fault> {
        let units = ["°", "º", "degrees", "deg"];
        let degrees = units.iter().find_map(|unit| angle.trim_end().strip_suffix(unit));
        let shot = Self {
            slit: Fraction::read("slit", slit)?,
            angle: Fraction::read("angle", degrees.unwrap_or(angle))?,
        };
        let (turned, straight) = (&shot.angle.numerator, &shot.angle.denominator * 180);
        let (slit, angle) = (quoted(slit.trim()), quoted(angle.trim()));
        let (option, cause) = if !shot.slit.numerator.is_positive() {
            ("slit", format!("{slit} lets no pellet in; give a width above 0, and 1 at most"))
        } else if shot.slit.numerator > shot.slit.denominator {
            ("slit", format!("{slit} is wider than the side of the box, which is 1"))
        } else if turned.is_negative() || *turned > straight {
            ("angle", format!("{angle} is outside 0° to 180°"))
        } else if turned.is_zero() || *turned == straight {
            let cause = format!("at {angle} the pellet runs along the side and never enters");
            ("angle", cause + "; give an angle strictly between 0° and 180°")
        } else {
            return Ok(shot);
        };
        Err(Fault::malformed(cause).in_option(option))
    }

    /// The angle, or its mirror image, whose flight is as long: 90 degrees at most.
    pub fn acute_angle(&self) -> Fraction {
        let Fraction { numerator, denominator } = self.angle.clone();
        Fraction { numerator: (&denominator * 180u8 - &numerator).min(numerator), denominator }
    }
}

impl Fraction {
    fn read(option: &'static str, text: &str) -> Result<Self, Fault> {
        let fault = |cause| Fault::malformed(cause).in_option(option);
        // Neither number reaches a thousand, so a comma can only be a decimal one.
        let number: Surd = text.replacen(',', ".", 1).parse().map_err(fault)?;
        let (numerator, denominator) = (number.fraction())
            .ok_or_else(|| fault(format!("{} is not a decimal or a fraction", quoted(text))))?;
        Ok(Self { numerator: numerator.clone(), denominator: denominator.clone() })
    }

    pub fn roughly(&self) -> f64 {
        digits::rounded(&self.numerator, &self.denominator, 17).parse().unwrap_or(f64::NAN)
    }
}

impl std::fmt::Display for Fraction {
    /// A decimal where one is exact.
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { numerator, denominator } = self;
        // No factor of the denominator occurs more often than it has bits.
        let places = denominator.bits() as u32;
        if (BigInt::from(10).pow(places) % denominator).is_zero() {
            f.write_str(&digits::rounded(numerator, denominator, places as usize + 3))
        } else {
            write!(f, "{numerator}/{denominator}")
        }
    }
}
