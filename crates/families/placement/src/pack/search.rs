//! Counting and listing, by `cover`. Each packing is checked before it goes out.

use std::ops::ControlFlow;

use foldhash::HashMap;
use itertools::Itertools;
use unriddle_runtime::{Control, Error, Halt, Intake, Stats, Tally, Verdict};

use super::check::check;
use super::layout::Layout;
use super::obstacles::obstacle;
use super::orbits::Orbits;
use super::packing::Packing;
use super::pivot::Pivot;
use super::posing::{Posed, impossible, pose};
use super::puzzle::Puzzle;
use super::symmetry::{Group, Symmetry};
use crate::counting::Counting;
use crate::cover::{Problem, search as cover};

const MOST_PIVOTS: u32 = 3;
const MOST_ORBIT_BYTES: usize = 16 << 20;
const NONE_FOUND: &str = "the search was complete, and there is no packing";

pub struct Search<'a> {
    layout: Layout<'a>,
    /// Why there is no packing, if that is plain.
    pub obstacle: Option<String>,
    settings: Counting,
    control: &'a Control,
}

/// Problems whose counts, times their weights, add up to the answer.
struct Terms {
    list: Vec<(u64, Problem)>,
    intake: Intake,
}

impl<'a> Search<'a> {
    pub fn new(puzzle: &'a Puzzle, settings: Counting, control: &'a Control) -> Result<Self, Halt> {
        let layout = Layout::new(puzzle, control)?;
        Ok(Self { obstacle: obstacle(&layout, control)?, layout, settings, control })
    }

    fn cover(&self) -> cover::Search {
        let settings = Counting { distinct: false, ..self.settings.clone() };
        cover::Search { settings, ..cover::Search::default() }
    }

    fn every_placement(&self) -> Vec<bool> {
        vec![true; self.layout.placements().len()]
    }

    /// The problem whose covers are the packings, one for one.
    pub fn problem(&self) -> Result<Problem, Halt> {
        let (identity, mut intake) = (Symmetry::identity(&self.layout), Intake::new(self.control));
        let posed = pose(&self.layout, &identity, &self.every_placement(), &mut intake)?;
        posed.map_or_else(impossible, |posed| Ok(posed.problem))
    }

    /// By Burnside's lemma, the distinct packings number the mean, over the symmetries, of those
    /// that each leaves as they are.
    pub fn count(&self, stats: &mut Stats) -> Result<Tally, Halt> {
        let (layout, all) = (&self.layout, self.every_placement());
        let mut terms = Terms { list: Vec::new(), intake: Intake::new(self.control) };
        let mut divisor = 1;
        if self.obstacle.is_none() {
            let group = Group::of(layout, self.control)?;
            self.add_all(&mut terms, &Vec::from_iter(&group.members), &all, 1, MOST_PIVOTS)?;
            if self.settings.distinct {
                divisor = group.members.len() as u64;
                for (symmetry, weight) in group.classes() {
                    self.add_fixed(&mut terms, symmetry, &all, weight)?;
                }
            }
        }
        if terms.list.is_empty() {
            terms.list.push((1, impossible()?));
        }
        let distinct = if self.settings.distinct { "distinct " } else { "" };
        let plan = ("pack", format!("{distinct}{}", layout.puzzle.identity()));
        self.cover().count_weighted(&terms.list, divisor, plan, self.control, stats)
    }

    fn add_fixed(
        &self,
        terms: &mut Terms,
        symmetry: &Symmetry,
        is_allowed: &[bool],
        weight: u64,
    ) -> Result<(), Halt> {
        let posed = pose(&self.layout, symmetry, is_allowed, &mut terms.intake)?;
        terms.list.extend(posed.map(|posed| (weight, posed.problem)));
        Ok(())
    }

    /// Adds all packings of the allowed placements, with up to `pivots` pivots, one within another.
    fn add_all(
        &self,
        terms: &mut Terms,
        group: &[&Symmetry],
        is_allowed: &[bool],
        weight: u64,
        pivots: u32,
    ) -> Result<(), Halt> {
        let may_pivot = pivots > 0 && group.len() > 1;
        let pivot = may_pivot.then(|| Pivot::best(&self.layout, group, is_allowed, self.control));
        let Some(pivot) = pivot.transpose()?.flatten() else {
            return self.add_fixed(terms, group[0], is_allowed, weight);
        };
        let pivots = if pivots < MOST_PIVOTS || pivot.invites_more() { pivots } else { 1 };
        let mut orbits = Vec::from_iter(&pivot.orbits);
        while let Some(&first) = orbits.first() {
            let alike = orbits.extract_if(.., |other| match pivots {
                // With no pivot to come, only the weight matters.
                1 => other.ways.len() == first.ways.len(),
                _ => other.stabiliser == first.stabiliser,
            });
            let is_allowed = pivot.restrict(is_allowed, alike.map(|orbit| orbit.kept));
            let weight = weight * first.ways.len() as u64;
            self.add_all(terms, &first.stabiliser, &is_allowed, weight, pivots - 1)?;
        }
        Ok(())
    }

    /// Sends packings to `each` until it breaks, and gives how many were sent.
    pub fn list(
        &self,
        stats: &mut Stats,
        each: &mut dyn FnMut(Packing) -> ControlFlow<()>,
    ) -> Result<Verdict<u64>, Halt> {
        let (layout, control) = (&self.layout, self.control);
        if let Some(reason) = self.obstacle.clone() {
            return Ok(Verdict::Impossible { reason });
        }
        let (group, mut is_allowed) = (Group::of(layout, control)?, self.every_placement());
        let members = Vec::from_iter(&group.members);
        let pivot = Pivot::best(layout, &members, &is_allowed, control)?;
        if let Some(pivot) = &pivot {
            is_allowed = pivot.restrict(&is_allowed, pivot.orbits.iter().map(|orbit| orbit.kept));
        }
        let orbits = pivot.iter().flat_map(|pivot| &pivot.orbits);
        let ways: HashMap<_, _> = orbits.map(|orbit| (orbit.kept, &orbit.ways[..])).collect();
        let mut intake = Intake::new(control);
        let Some(Posed { problem, placements }) =
            pose(layout, members[0], &is_allowed, &mut intake)?
        else {
            return Ok(Verdict::Impossible { reason: NONE_FOUND.into() });
        };

        let (mut orbits, mut sent) = (Orbits::new(MOST_ORBIT_BYTES, intake.fresh()), 0);
        let mut visit = |options: &[usize]| -> Result<ControlFlow<()>, Halt> {
            let found =
                Vec::from_iter(options.iter().filter_map(|&it| placements.get(it)).copied());
            let image = |symmetry: &&Symmetry| -> Vec<u32> {
                found.iter().map(|&it| symmetry.image(layout, it)).sorted_unstable().collect()
            };
            let is_sought = |packing: &Vec<u32>| packing.iter().all(|&it| is_allowed[it as usize]);
            let ways = match self.settings.distinct {
                false => found.iter().find_map(|it| ways.get(it).copied()).unwrap_or(&members[..1]),
                true if orbits.picks(&found, members.iter().map(image).filter(is_sought))? => {
                    &members[..1]
                }
                true => &[],
            };
            for placed in ways.iter().map(|way| layout.placed(&image(way))) {
                let failed = |fault| Error::Failed(format!("a packing failed its check: {fault}"));
                check(layout.puzzle, &placed).map_err(failed)?;
                sent += 1;
                if each(Packing::new(layout.puzzle, placed)).is_break() {
                    return Ok(ControlFlow::Break(()));
                }
            }
            Ok(ControlFlow::Continue(()))
        };
        let mut ended = Ok(());
        let verdict = self.cover().list(&problem, control, stats, &mut |cover| {
            visit(&cover.options).unwrap_or_else(|halt| {
                ended = Err(halt);
                ControlFlow::Break(())
            })
        })?;
        ended.map(|()| match verdict {
            Verdict::Impossible { .. } => Verdict::Impossible { reason: NONE_FOUND.into() },
            verdict => verdict.map(|_| sent),
        })
    }

    pub fn first(&self, stats: &mut Stats) -> Result<Verdict<Packing>, Halt> {
        let mut first = None;
        let verdict = self.list(stats, &mut |packing| {
            first = Some(packing);
            ControlFlow::Break(())
        })?;
        Ok(verdict.map(|_| first.expect("a list that is solved has sent a packing")))
    }
}
