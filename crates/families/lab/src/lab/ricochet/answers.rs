//! The answer of `ricochet`.

use schemars::JsonSchema;
use serde::Serialize;
use unriddle_request::{Part, Whole};
use unriddle_runtime::text::{counted, grouped};

/// The way of a pellet from the slit back to the slit.
#[derive(Serialize, JsonSchema)]
pub struct Flight {
    /// In sides of the box. Past the range of a double, it is a string.
    pub distance: Distance,
    /// The distance, correctly rounded to 12 significant digits or 2 decimals, whichever is more.
    pub decimal: String,
    /// How often the pellet meets a wall.
    pub bounces: Whole,
    /// How often it comes back to the side of the slit, counting the time that it leaves.
    pub returns: Whole,
}

#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
pub enum Distance {
    Double(f64),
    Decimal(String),
}

impl Part for Flight {
    fn words(&self) -> String {
        let bounces = counted(grouped(&self.bounces), "bounce");
        format!("The pellet travels {} and leaves after {bounces}.", self.decimal)
    }
}

/// A return that comes closer to the middle of the slit than any before it.
#[derive(Serialize, JsonSchema)]
pub struct Approach {
    #[serde(rename = "return")]
    pub returns: String,
    /// How far from the middle it lands.
    pub miss: String,
}
