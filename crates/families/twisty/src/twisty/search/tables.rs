//! The pruning tables for a number of bytes.

use std::sync::Arc;

use sha2::{Digest, Sha256};
use unriddle_engines::tables;
use unriddle_runtime::{Control, Limit, Table, TableCache};

use super::layers::{Distances, Layers};
use super::view::{Planner, Room, View};

pub const MOST_TABLES: usize = 4;
/// The sizes that tables grow through when the user names none.
const BUDGETS: [u64; 6] = [0, 1 << 18, 1 << 21, 1 << 24, 1 << 27, 1 << 30];
/// A build takes a byte of table through one step in about this time.
const SECONDS_PER_BYTE_STEP: f64 = 1.25e-9;
/// Smaller tables are built about as quickly as they are read.
const SMALLEST_CACHED: u64 = 4 << 20;

pub struct Tables {
    tables: Vec<(View, Table)>,
    /// Whether one table sees the whole state, so that no other can be better.
    pub is_exact: bool,
}

/// What fits in a budget. Its views are not known until it is loaded, and may be far smaller.
#[derive(Clone)]
pub struct Tier {
    planner: Arc<Planner>,
    budget: u64,
    is_asked_for: bool,
}

impl Tier {
    pub fn all(planner: &Arc<Planner>, asked: Option<u64>) -> Vec<Self> {
        let budgets = BUDGETS.into_iter().filter(|&it| asked.is_none_or(|most| it < most));
        let tier =
            |budget| Self { planner: planner.clone(), budget, is_asked_for: asked.is_some() };
        budgets.chain(asked).map(tier).collect()
    }

    /// The views, and whether there is one that sees all.
    fn views(&self, control: &Control) -> Result<(Vec<View>, bool), Limit> {
        let room = |bytes: u64| Room { bytes, columns: 4 * bytes.isqrt() };
        if let Some(whole) = self.planner.whole_view(room(self.budget), control)? {
            return Ok((vec![whole], true));
        }
        let (mut planner, mut views, mut left) =
            (Planner::clone(&self.planner), vec![], self.budget);
        while views.len() < MOST_TABLES && !planner.sees_all() {
            let share = left / (MOST_TABLES - views.len()) as u64;
            let Some(view) = planner.next(room(share), control)? else { break };
            left = left.saturating_sub(view.bytes());
            views.push(view);
        }
        // The largest prunes most, so it is asked first.
        views.sort_by_key(|view| std::cmp::Reverse(view.rows.size * view.columns.size));
        Ok((views, false))
    }
}

/// A table's contents follow from the moves of its coordinates alone.
fn name(view: &View) -> String {
    let mut hash = Sha256::new();
    for coordinate in [&view.rows, &view.columns] {
        hash.update(bytemuck::cast_slice(&coordinate.moves));
    }
    let digits: String = hash.finalize()[..16].iter().map(|byte| format!("{byte:02x}")).collect();
    format!("twisty-v1-{}x{}-{digits}", view.rows.size, view.columns.size)
}

pub fn build(view: &View, control: &Control) -> Result<Table, Limit> {
    let mut layers = Layers::new(view, control)?;
    while layers.advance(control)? {}
    Ok(layers.labels)
}

impl tables::Tier for Tier {
    type Tables = Tables;

    fn seconds_per_node(&self) -> f64 {
        1.2e-8
    }

    fn bytes(&self) -> u64 {
        self.budget
    }

    fn memory(&self) -> (u64, u64) {
        if self.is_asked_for { (0, 0) } else { (self.budget, 2 * self.budget) }
    }

    fn gain(&self) -> f64 {
        (self.budget + 1) as f64
    }

    /// Every search is given the smallest.
    fn files(&self) -> Vec<(String, f64)> {
        let seconds = self.budget as f64 * self.planner.steps() as f64 * SECONDS_PER_BYTE_STEP;
        Vec::from_iter((self.budget > BUDGETS[1]).then(|| ("twisty".into(), seconds)))
    }

    fn load(&self, cache: &TableCache, control: &Control) -> Result<(Tables, u64), Limit> {
        let (views, is_exact) = self.views(control)?;
        let bytes = views.iter().map(View::bytes).sum();
        let load = |view: View| {
            let labels = match view.bytes() < SMALLEST_CACHED {
                true => build(&view, control)?,
                false => cache.load_or_build(&name(&view), control, || build(&view, control))?,
            };
            Ok((view, labels))
        };
        let tables = views.into_iter().map(load).collect::<Result<_, Limit>>()?;
        Ok((Tables { tables, is_exact }, bytes))
    }
}

impl Tables {
    pub fn distances(&self) -> Vec<Distances<'_>> {
        self.tables.iter().map(|(view, labels)| Distances::new(view, labels)).collect()
    }
}
