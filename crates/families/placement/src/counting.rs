//! What a request asks of a count, whatever the family and the method.

use num_bigint::BigUint;
use unriddle_request::shared_options::{DISTINCT, TABLES};
use unriddle_request::{Device, Job, solutions};
use unriddle_runtime::{Fault, Part};

#[derive(Clone, Debug, Default)]
pub struct Counting {
    pub distinct: bool,
    pub modulus: Option<BigUint>,
    pub part: Option<Part>,
    /// The most bytes for a table or a memo.
    pub tables: Option<u64>,
    pub device: Device,
}

impl Counting {
    pub fn read(job: &Job<'_>) -> Result<Self, Fault> {
        let (options, modulus) = (job.options, job.modulus.cloned());
        let (distinct, tables) = (options.flag(&DISTINCT), options.number(&TABLES));
        let (part, device) = (options.part()?, solutions::device(options));
        Ok(Self { distinct, modulus, part, tables, device })
    }
}
