//! Breaking symmetry before a search.
//!
//! A *pivot* is a cell or a piece that every packing uses exactly once. The symmetries that fix it
//! shuffle its placements, and take the packings with one of those to the packings with another. So
//! one placement of each orbit is enough.

use std::collections::BTreeMap;

use foldhash::HashSet;
use unriddle_runtime::{Control, Intake, Limit};

use super::layout::Layout;
use super::pieces::Copies;
use super::symmetry::Symmetry;

/// A pivot that keeps more of its placements is not worth having.
const LARGEST_SHARE: f64 = 0.75;
const SMALL_SHARE: f64 = 0.1;

pub struct Orbit<'g> {
    /// The placement that is kept.
    pub kept: u32,
    /// A symmetry that takes it to each placement of the orbit, with the identity first.
    pub ways: Vec<&'g Symmetry>,
    /// Those that leave it where it is.
    pub stabiliser: Vec<&'g Symmetry>,
}

pub struct Pivot<'g> {
    item: Item,
    placements: Vec<u32>,
    pub orbits: Vec<Orbit<'g>>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Item {
    Piece(usize),
    Cell(usize),
}

impl Item {
    fn is_fixed_by(self, symmetry: &Symmetry) -> bool {
        match self {
            Self::Piece(piece) => symmetry.pieces[piece] == piece,
            Self::Cell(cell) => symmetry.cells[cell] as usize == cell,
        }
    }
}

impl<'g> Pivot<'g> {
    /// The pivot that should save most, if any saves enough. `group` starts with the identity, and
    /// takes the allowed placements to each other.
    pub fn best(
        layout: &Layout<'_>,
        group: &[&'g Symmetry],
        is_allowed: &[bool],
        control: &Control,
    ) -> Result<Option<Self>, Limit> {
        let (mut intake, mut meter) = (Intake::new(control), control.meter());
        let is_fixed = |item: Item| group[1..].iter().any(|symmetry| item.is_fixed_by(symmetry));
        let is_candidate = Vec::from_iter(
            (0..layout.cells.len())
                .map(|cell| layout.is_always_covered(cell as u32) && is_fixed(Item::Cell(cell))),
        );
        let mut candidates = BTreeMap::<Item, Vec<u32>>::new();
        for placement in layout.placements().filter(|&it| is_allowed[it as usize]) {
            let piece = layout.piece_of(placement);
            let piece = (layout.copies[piece] == Copies::ONE).then_some(Item::Piece(piece));
            let cells = layout.cells_of(placement).iter().map(|&cell| cell as usize);
            for item in cells.filter(|&cell| is_candidate[cell]).map(Item::Cell).chain(piece) {
                intake.push(candidates.entry(item).or_default(), placement)?;
            }
        }
        let mut best: Option<Self> = None;
        for (item, mut placements) in candidates {
            let fixing = Vec::from_iter(group.iter().copied().filter(|it| item.is_fixed_by(it)));
            // A search that goes along the board meets the earliest placements first.
            placements.sort_by_key(|&placement| layout.cells_of(placement));
            let (mut seen, mut orbits) = (HashSet::default(), Vec::new());
            for &kept in &placements {
                if seen.contains(&kept) {
                    continue;
                }
                meter.tick((fixing.len() * layout.cells_of(kept).len()) as u64)?;
                let mut orbit = Orbit { kept, ways: Vec::new(), stabiliser: Vec::new() };
                for &symmetry in &fixing {
                    let image = symmetry.image(layout, kept);
                    orbit.ways.extend(seen.insert(image).then_some(symmetry));
                    orbit.stabiliser.extend((image == kept).then_some(symmetry));
                }
                orbits.push(orbit);
            }
            let pivot = Self { item, placements, orbits };
            if pivot.share() <= LARGEST_SHARE
                && best.as_ref().is_none_or(|best| pivot.cost() < best.cost())
            {
                best = Some(pivot);
            }
        }
        Ok(best)
    }

    /// Of its placements, that are kept.
    fn share(&self) -> f64 {
        self.orbits.len() as f64 / self.placements.len() as f64
    }

    /// A search branches early on a pivot with few placements, and only then does it save anything.
    fn cost(&self) -> f64 {
        self.share() * (self.orbits.len() as f64).sqrt()
    }

    /// Whether to look for further pivots within this one. They make more problems, which share no
    /// memo. That is a loss where the memo does the work, as it tends to with many alike pieces.
    pub fn invites_more(&self) -> bool {
        matches!(self.item, Item::Piece(_)) || self.share() <= SMALL_SHARE
    }

    /// Rules out all its placements but these.
    pub fn restrict(&self, is_allowed: &[bool], kept: impl Iterator<Item = u32>) -> Vec<bool> {
        let mut is_allowed = is_allowed.to_vec();
        self.placements.iter().for_each(|&placement| is_allowed[placement as usize] = false);
        kept.for_each(|placement| is_allowed[placement as usize] = true);
        is_allowed
    }
}
