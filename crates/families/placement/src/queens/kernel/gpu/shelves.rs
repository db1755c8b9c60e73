//! The quadrant table on a device, filled as the cases need it.
//!
//! A shelf holds the lists of one set of rows: first where the list of each set of columns starts
//! in it, then where the last ends, then the words. Up to about n = 25 a large card keeps them all.

use hashbrown::HashMap;
use unriddle_gpu::{Buffer, Device};
use unriddle_runtime::{Control, Halt};

use crate::queens::kernel::cases::Case;
use crate::queens::kernel::quadrant::{PADDING, Quadrant, Words};

/// About the most shelves that are made between two looks at the budget.
const LONGEST_RUN: usize = 32;

pub struct Shelves {
    device: Device,
    quadrant: Quadrant,
    by_rows: HashMap<u32, Buffer<u64>>,
    budget: u64,
    pub bytes: u64,
}

impl Shelves {
    pub fn new(device: &Device, n: u32, budget: u64, control: &Control) -> Result<Self, Halt> {
        let (device, quadrant) = (device.clone(), Quadrant::new(n, 0, control)?);
        Ok(Self { device, quadrant, by_rows: HashMap::new(), budget, bytes: 0 })
    }

    /// The rows must be those of a case that was stocked last.
    pub fn address(&self, rows: u32) -> u64 {
        self.by_rows[&rows].address(0)
    }

    /// Makes the shelves of as many of the first cases as the budget allows, and of one at least.
    pub fn stock(&mut self, cases: &[Case], control: &Control) -> Result<usize, Halt> {
        if self.bytes >= self.budget {
            self.by_rows.clear();
            self.bytes = 0;
        }
        let (run, mut missing) = (control.thread_count().min(LONGEST_RUN), Vec::new());
        for (index, Case { west, east, .. }) in cases.iter().enumerate() {
            for rows in [west.north, west.south, east.north, east.south] {
                if !self.by_rows.contains_key(&rows) && !missing.contains(&rows) {
                    missing.push(rows);
                }
            }
            if missing.len() >= run || index + 1 == cases.len() {
                let make = |made: &mut Vec<_>, rows| {
                    self.make(rows, control).map(|shelf| made.push((rows, shelf)))
                };
                let (made, ended) = control.for_each_unit(missing.drain(..), Vec::new, make);
                ended?;
                self.bytes += made.iter().flatten().map(|(_, shelf)| shelf.bytes()).sum::<u64>();
                self.by_rows.extend(made.into_iter().flatten());
                if self.bytes >= self.budget {
                    return Ok(index + 1);
                }
            }
        }
        Ok(cases.len())
    }

    fn make(&self, rows: u32, control: &Control) -> Result<Buffer<u64>, Halt> {
        let (mut shelf, mut scratch) = (Words::new(control)?, Words::new(control)?);
        let (sets, mut meter) = (1 << self.quadrant.side, control.meter());
        let mut len = sets + 1;
        for columns in 0..sets {
            shelf.lengthen(len)?[columns] = len as u64;
            if columns.count_ones() == rows.count_ones() {
                let list =
                    self.quadrant.placements(rows, columns as u32, &mut scratch, &mut meter)?;
                let list = list.as_flattened();
                let list = &list[..list.partition_point(|&word| word != PADDING)];
                shelf.lengthen(len + list.len())?[len..].copy_from_slice(list);
                len += list.len();
            }
        }
        shelf.list[sets] = len as u64;
        Ok(self.device.upload(&shelf.list)?)
    }
}
