//! The result of a run: a count, or the `partial` object of one part.

use num_bigint::BigUint;
use serde::Deserialize;
use serde_json::{Value, json};

use super::ledger::Ledger;
use super::plan::sha256;
use crate::{Error, Halt, Verdict};

const FORMAT: u64 = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tally {
    Count(BigUint),
    Partial(Value),
}

impl Tally {
    /// The end of a whole count, for a typed call.
    pub fn verdict(ended: Result<Self, Halt>) -> Result<Verdict<BigUint>, Error> {
        match ended {
            Ok(Self::Count(count)) => Ok(Verdict::Solved(count)),
            Ok(Self::Partial(_)) => Err(Error::Failed("the count is incomplete".into())),
            Err(halt) => halt.verdict(),
        }
    }
}

/// Taken over the fields in their own order, so a tool may reorder keys or change spacing.
fn checksum(ledger: &Ledger) -> String {
    sha256(json!(ledger).to_string().as_bytes())
}

pub fn write(ledger: &Ledger) -> Value {
    json!({ "format": FORMAT, "ledger": ledger, "sha256": checksum(ledger) })
}

pub fn read(partial: &Value) -> Result<Ledger, String> {
    let damaged = || "its `partial` is damaged or was edited".to_string();
    match partial["format"].as_u64() {
        Some(FORMAT) => {}
        Some(newer) if newer > FORMAT => {
            return Err(format!("its `partial` has format {newer}, which needs a newer unriddle"));
        }
        _ => return Err(damaged()),
    }
    let ledger = Ledger::deserialize(&partial["ledger"]).map_err(|_| damaged())?;
    if partial["sha256"] != checksum(&ledger) || !ledger.is_sound() || !ledger.is_complete() {
        return Err(format!("part {}: {}", ledger.part, damaged()));
    }
    Ok(ledger)
}
