//! The pruning tables for a number of bytes.

use std::sync::Arc;

use itertools::Itertools;
use sha2::{Digest, Sha256};
use unriddle_engines::tables;
use unriddle_runtime::{Control, Limit, Table, TableCache};

use super::layers::{Distances, Layers};
use super::view::{Planner, Room, View};
use crate::twisty::symmetry::{self, Symmetry};
use crate::twisty::target::Target;

pub const MOST_LOOKUPS: usize = 4;
/// With symmetries, these few tables are each larger, and are looked up more than once.
const MOST_MIRRORED_TABLES: usize = 2;
/// The sizes that tables grow through when the user names none.
const BUDGETS: [u64; 6] = [0, 1 << 18, 1 << 21, 1 << 24, 1 << 27, 1 << 30];
/// A build takes a byte of table through one step in about this time.
const SECONDS_PER_BYTE_STEP: f64 = 1.25e-9;
/// Smaller tables are built about as quickly as they are read.
const SMALLEST_CACHED: u64 = 1 << 18;

pub struct Tables {
    tables: Vec<(View, Table)>,
    /// Tables that are also asked about the image of a state.
    mirrored: Vec<(usize, Symmetry)>,
    steps: Vec<u16>,
    /// Whether one table sees the whole state, so that no other can be better.
    pub is_exact: bool,
}

pub struct Lookup<'a> {
    pub table: Distances<'a>,
    pub symmetry: Option<&'a Symmetry>,
    /// The step that the table sees for each.
    pub steps: &'a [u16],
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

    /// A symmetry keeps distances only where a state is a permutation, and one state is the goal.
    fn symmetries(&self) -> Vec<Symmetry> {
        let Planner { puzzle, steps, targets, shapes, .. } = &*self.planner;
        let is_plain = puzzle.is_distinct() && **targets == [Target::exactly(&puzzle.solved)];
        let suits = is_plain && shapes.is_none() && self.budget > BUDGETS[1];
        if suits { symmetry::all(steps) } else { Vec::new() }
    }

    /// Further lookups, each of which follows the pieces that have been followed least.
    fn mirrored(&self, views: &[View], symmetries: &[Symmetry]) -> Vec<(usize, Symmetry)> {
        let (puzzle, mut chosen) = (&*self.planner.puzzle, Vec::new());
        let mut followed =
            views.iter().map(|it| it.slots.iter().copied().sorted().collect_vec()).collect_vec();
        while followed.len() < MOST_LOOKUPS {
            let all = (0..views.len()).cartesian_product(symmetries).map(|(view, symmetry)| {
                let source = |&slot: &usize| {
                    let sticker = symmetry.inverse.image(puzzle.slots[slot].first_sticker.into());
                    usize::from(puzzle.stickers[sticker as usize].slot)
                };
                (view, symmetry, views[view].slots.iter().map(source).sorted().collect_vec())
            });
            let novelty = |slots: &[usize]| {
                let times = |slot| followed.iter().filter(|it| it.contains(slot)).count();
                slots.iter().map(|slot| 16 >> (2 * times(slot))).sum::<usize>() * 100
                    / slots.len().max(1)
            };
            let new = all.filter(|(.., slots)| !followed.contains(slots));
            let best = new.min_by_key(|(.., slots)| std::cmp::Reverse(novelty(slots)));
            let Some((view, symmetry, slots)) = best else { break };
            chosen.push((view, symmetry.clone()));
            followed.push(slots);
        }
        chosen
    }

    fn views(&self, most: usize, control: &Control) -> Result<Vec<View>, Limit> {
        let (mut planner, mut views, mut left) =
            (Planner::clone(&self.planner), vec![], self.budget);
        while views.len() < most && !planner.sees_all() {
            let share = left / (most - views.len()) as u64;
            let Some(view) = planner.next(room(share), control)? else { break };
            left = left.saturating_sub(view.bytes());
            views.push(view);
        }
        // The largest prunes most, so it is asked first.
        views.sort_by_key(|view| std::cmp::Reverse(view.rows.size * view.columns.size));
        if views.is_empty() && planner.shapes.is_some() {
            views.push(planner.least_view(control)?);
        }
        Ok(views)
    }
}

fn room(bytes: u64) -> Room {
    Room { bytes, columns: 4 * bytes.isqrt() }
}

/// A table's contents follow from its goals and the moves of its coordinates alone.
fn name(view: &View) -> String {
    let mut hash = Sha256::new();
    for coordinate in [&view.rows, &view.columns] {
        hash.update(bytemuck::cast_slice(&coordinate.moves));
    }
    for values in view.goals.as_flattened() {
        hash.update((values.len() as u32).to_le_bytes());
        hash.update(bytemuck::cast_slice(values));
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
        2.8e-8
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
        let seconds =
            self.budget as f64 * self.planner.steps.list.len() as f64 * SECONDS_PER_BYTE_STEP;
        Vec::from_iter((self.budget > BUDGETS[1]).then(|| ("twisty".into(), seconds)))
    }

    fn load(&self, cache: &TableCache, control: &Control) -> Result<(Tables, u64), Limit> {
        let whole = self.planner.whole_view(room(self.budget), control)?;
        let is_exact = whole.is_some();
        let symmetries = if is_exact { Vec::new() } else { self.symmetries() };
        let most = if symmetries.len() > 2 { MOST_MIRRORED_TABLES } else { MOST_LOOKUPS };
        let views = whole.map_or_else(|| self.views(most, control), |whole| Ok(vec![whole]))?;
        let mirrored = self.mirrored(&views, &symmetries);
        let steps = (0..self.planner.steps.list.len() as u16).collect();
        let bytes = views.iter().map(View::bytes).sum();
        let load = |view: View| {
            let labels = match view.bytes() < SMALLEST_CACHED {
                true => build(&view, control)?,
                false => cache.load_or_build(&name(&view), control, || build(&view, control))?,
            };
            Ok((view, labels))
        };
        let tables = views.into_iter().map(load).collect::<Result<_, Limit>>()?;
        Ok((Tables { tables, mirrored, steps, is_exact }, bytes))
    }
}

impl Tables {
    pub fn lookups(&self) -> Vec<Lookup<'_>> {
        let mirrored = self.mirrored.iter().map(|(table, symmetry)| (*table, Some(symmetry)));
        let all = (0..self.tables.len()).map(|table| (table, None)).chain(mirrored);
        let lookups = all.sorted_by_key(|it| it.0).map(|(table, symmetry)| {
            let ((view, labels), steps) =
                (&self.tables[table], symmetry.map_or(&self.steps, |it| &it.steps));
            Lookup { table: Distances::new(view, labels), symmetry, steps }
        });
        lookups.collect()
    }
}
