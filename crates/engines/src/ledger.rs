//! One search's account against the memory limit.

use unriddle_runtime::{Control, Limit, Reservation, Table};

pub struct Ledger<'a> {
    pub control: &'a Control,
    /// Follows `held` up but is slow to follow it down, so that most changes touch no atomic.
    reservation: Option<Reservation>,
    reserved: u64,
    held: u64,
    /// Tables make their own reservations, and are counted here only for the peak.
    tables: u64,
    peak: u64,
}

impl<'a> Ledger<'a> {
    pub fn new(control: &'a Control) -> Self {
        Self { control, reservation: None, reserved: 0, held: 0, tables: 0, peak: 0 }
    }

    pub fn peak(&self) -> u64 {
        self.peak
    }

    #[inline]
    pub fn hold(&mut self, bytes: usize) -> Result<(), Limit> {
        if bytes > 0 {
            let held = self.held.saturating_add(bytes as u64);
            if held > self.reserved {
                self.reserve(held)?;
            }
            self.held = held;
        }
        Ok(())
    }

    #[inline]
    pub fn release(&mut self, bytes: usize) {
        self.held = self.held.saturating_sub(bytes as u64);
    }

    /// Gives what is still held to a result that outlives the search.
    pub fn hand_over(&mut self) -> Result<Reservation, Limit> {
        self.reserve(self.held)?;
        (self.held, self.reserved) = (0, 0);
        self.reservation.take().ok_or(Limit::Memory)
    }

    /// Takes over the peak of a side search that has ended.
    pub fn include(&mut self, side: &Ledger<'_>) {
        self.peak = self.peak.max(self.reserved + self.tables + side.peak);
    }

    fn reserve(&mut self, bytes: u64) -> Result<(), Limit> {
        match &mut self.reservation {
            Some(reservation) => reservation.resize(bytes)?,
            None => self.reservation = Some(self.control.reserve(bytes)?),
        }
        self.reserved = bytes;
        self.peak = self.peak.max(bytes + self.tables);
        Ok(())
    }

    #[inline]
    pub fn push<T>(&mut self, items: &mut Vec<T>, item: T) -> Result<(), Limit> {
        if items.len() == items.capacity() {
            self.make_room(items, growth(items.len()))?;
        }
        items.push(item);
        Ok(())
    }

    /// Adds `more` to the capacity.
    #[cold]
    pub fn make_room<T>(&mut self, items: &mut Vec<T>, more: usize) -> Result<(), Limit> {
        self.hold(more.saturating_mul(size_of::<T>()))?;
        let spare = items.capacity() - items.len();
        items.try_reserve_exact(spare.saturating_add(more)).map_err(|_| Limit::Memory)
    }

    pub fn filled<T: Clone>(&mut self, item: T, len: usize) -> Result<Vec<T>, Limit> {
        let mut items = Vec::new();
        self.make_room(&mut items, len)?;
        items.resize(len, item);
        Ok(items)
    }

    pub fn free<T>(&mut self, items: Vec<T>) {
        self.release(items.capacity() * size_of::<T>());
    }

    pub fn table(&mut self, bytes: u64) -> Result<Table, Limit> {
        self.reserve(self.held)?;
        let table = Table::zeroed(bytes, self.control)?;
        self.tables += bytes;
        self.peak = self.peak.max(self.reserved + self.tables);
        Ok(table)
    }

    pub fn free_table(&mut self, table: Table) {
        self.tables -= table.bytes();
    }
}

/// Big vectors grow by an eighth: spare room counts against the limit, and allocators move big
/// blocks by remapping them.
pub(crate) fn growth(len: usize) -> usize {
    len.clamp(4, 1 << 14).max(len / 8)
}
