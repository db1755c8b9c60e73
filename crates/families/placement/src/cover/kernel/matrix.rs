//! A problem as numbers, arranged for one rule of branching.

use std::ops::Range;

use foldhash::HashMap;
use unriddle_runtime::{Control, Limit, Reservation};

use crate::cover::Problem;
use crate::cover::problem::Times;

/// Which item to branch on. Each rule first takes an item with no option or only one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// The item with the fewest options, which makes a small tree.
    Fewest,
    /// The first uncovered item, which makes subproblems repeat.
    Given,
    /// Likewise, with the items in breadth-first order from one end of the problem.
    Sweep,
}

/// One item in one option.
#[derive(Clone, Copy, Debug)]
pub struct Cell {
    pub item: u32,
    /// The item itself if it has no colour here, and otherwise a number past all the items that
    /// stands for this item in this colour.
    pub claim: u32,
    pub option: u32,
}

/// The primary items come first, and only usable options are kept.
#[derive(Debug)]
pub struct Matrix {
    pub order: Order,
    pub primaries: usize,
    /// Of each primary item.
    pub times: Vec<Times>,
    /// The items with a multiplicity.
    pub repeated: Vec<u32>,
    pub items: usize,
    pub claims: usize,
    pub cells: Vec<Cell>,
    /// Where each option starts in `cells`, and then their end.
    starts: Vec<u32>,
    /// Each option's number in the problem.
    pub numbers: Vec<u32>,
    /// The cells of each item in turn, from `column_starts`.
    pub columns: Vec<u32>,
    pub column_starts: Vec<u32>,
    _memory: Reservation,
}

impl Matrix {
    pub fn new(problem: &Problem, order: Order, control: &Control) -> Result<Self, Limit> {
        let mut items: Vec<u32> = problem.items(true).collect();
        if order == Order::Sweep {
            let given = Self::new(problem, Order::Fewest, control)?;
            items = given.sweep().into_iter().map(|item| items[item as usize]).collect();
        }
        let primaries = items.len();
        let times = Vec::from_iter(items.iter().map(|&item| problem.times(item)));
        let repeated =
            (0..primaries as u32).filter(|&it| times[it as usize].is_repeated()).collect();
        items.extend(problem.items(false));
        let size = 2 * problem.entry_count() + problem.item_count() + problem.option_count();
        // The problem's own share is counted here too.
        let memory = control.reserve(16 * size as u64)?;

        let mut ranks = vec![0; items.len()];
        (0..).zip(&items).for_each(|(rank, &item)| ranks[item as usize] = rank);
        let usable = (0..problem.option_count()).filter(|&option| problem.is_usable(option));
        let mut numbers: Vec<u32> = usable.map(|option| option as u32).collect();
        if order != Order::Fewest {
            // The options that are in doubt at any time then lie together, and keys are short.
            numbers.sort_by_cached_key(|&number| {
                problem.entries(number as usize).iter().map(|it| ranks[it.item as usize]).min()
            });
        }

        let (mut cells, mut starts) = (Vec::with_capacity(problem.entry_count()), vec![0]);
        let (mut coloured, mut meter) = (HashMap::default(), control.meter());
        for (option, &number) in (0..).zip(&numbers) {
            meter.tick(1)?;
            for entry in problem.entries(number as usize) {
                let (item, fresh) = (ranks[entry.item as usize], items.len() + coloured.len());
                let claim = match entry.colour {
                    0 => item,
                    colour => *coloured.entry((item, colour)).or_insert(fresh as u32),
                };
                cells.push(Cell { item, claim, option });
            }
            starts.push(cells.len() as u32);
        }
        let (columns, column_starts) = columns(&cells, items.len());
        let (items, claims) = (items.len(), items.len() + coloured.len());
        Ok(Self {
            order,
            primaries,
            times,
            repeated,
            items,
            claims,
            cells,
            starts,
            numbers,
            columns,
            column_starts,
            _memory: memory,
        })
    }

    pub fn options(&self) -> usize {
        self.numbers.len()
    }

    #[inline]
    pub fn span(&self, option: u32) -> Range<usize> {
        self.starts[option as usize] as usize..self.starts[option as usize + 1] as usize
    }

    #[inline]
    pub fn row(&self, option: u32) -> &[Cell] {
        &self.cells[self.span(option)]
    }

    pub fn column(&self, item: u32) -> &[u32] {
        let item = item as usize;
        &self.columns[self.column_starts[item] as usize..self.column_starts[item + 1] as usize]
    }

    /// The primary items, each connected group in breadth-first order from an item at its rim.
    fn sweep(&self) -> Vec<u32> {
        let unseen = || (vec![false; self.items], vec![false; self.options()]);
        let (mut scouted, mut seen, mut order) = (unseen(), unseen(), Vec::new());
        for start in 0..self.primaries as u32 {
            if let Some(&rim) = self.spread(start, &mut scouted).last() {
                order.extend(self.spread(rim, &mut seen));
            }
        }
        order.retain(|&item| (item as usize) < self.primaries);
        order
    }

    fn spread(&self, start: u32, (items, options): &mut (Vec<bool>, Vec<bool>)) -> Vec<u32> {
        let is_new = |seen: &mut [bool], at: u32| !std::mem::replace(&mut seen[at as usize], true);
        let (mut queue, mut next) = (Vec::from_iter(is_new(items, start).then_some(start)), 0);
        while let Some(&item) = queue.get(next) {
            next += 1;
            for &cell in self.column(item) {
                let option = self.cells[cell as usize].option;
                if is_new(options, option) {
                    let row = self.row(option).iter().map(|cell| cell.item);
                    queue.extend(row.filter(|&item| is_new(items, item)));
                }
            }
        }
        queue
    }
}

/// Sorts the cells by item, by counting.
fn columns(cells: &[Cell], items: usize) -> (Vec<u32>, Vec<u32>) {
    let mut starts = vec![0; items + 1];
    cells.iter().for_each(|cell| starts[cell.item as usize] += 1);
    (1..=items).for_each(|item| starts[item] += starts[item - 1]);
    let mut columns = vec![0; cells.len()];
    for (number, cell) in cells.iter().enumerate().rev() {
        let start = &mut starts[cell.item as usize];
        *start -= 1;
        columns[*start as usize] = number as u32;
    }
    (columns, starts)
}
