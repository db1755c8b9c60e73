//! Distance tables that the solver chooses, and that grow as the search justifies.
//!
//! Several strategies each build tables, as large as their share of the effort allows. Samples show
//! which sums are worth reading, and which strategies are worth going on with.

mod abstraction;
mod choice;
mod family;
mod guide;
mod lookup;
mod pieces;
mod strategy;
mod tallies;

use std::sync::{Arc, Weak};

use foldhash::HashMap;
use itertools::{Itertools, iproduct};
use unriddle_math::group::Groups;
use unriddle_runtime::text::grouped;
use unriddle_runtime::{Control, Limit, Table, TableCache};

use self::abstraction::Abstraction;
use self::choice::Trial;
use self::family::Family;
pub use self::guide::{Guide, Readings};
use self::lookup::{Images, Lookup, Sum, Term, with_images};
use self::pieces::{Pieces, Token};
use self::strategy::{Helpers, Pattern, Split, Strategy};
use crate::invariants::Invariants;
use crate::moves::Compiled;
use crate::symmetry::Renaming;
use crate::task::cut_short;
use crate::{State, Work};

const MOST_STEPS_FOR_TALLIES: u64 = 1 << 24;
const MOST_PLACES_SAMPLED: u64 = 1 << 18;
const MOST_ENTRIES: u64 = 1 << 30;
/// A smaller table is built as quickly as it is read.
const FEWEST_ENTRIES_TO_STORE: u64 = 1 << 20;
/// The images of one strategy's sums have at most so many lookups.
const MOST_IMAGE_LOOKUPS: usize = 96;
/// From each of these efforts on, so many strategies go on.
const SURVIVORS: [(u64, usize); 3] = [(1 << 19, 4), (1 << 22, 2), (1 << 25, 1)];

/// One strategy, and how far it has come.
struct Line {
    family: usize,
    split: Split,
    helpers: Helpers,
    most_entries: u64,
    patterns: Vec<Pattern>,
    /// With their images.
    sums: Vec<Sum>,
    effort_per_entry: f64,
    is_stuck: bool,
}

pub struct Tables {
    pieces: Pieces,
    families: Vec<Family>,
    symmetries: Vec<Images>,
    /// For each piece, the first that is symmetric to it.
    leaders: Vec<u32>,
    lines: Vec<Line>,
    built: HashMap<String, Weak<Table>>,
    pub guide: Arc<Guide>,
    /// The effort so far.
    pub spent: u64,
    /// How many times in a row larger tables have given hardly any higher bounds.
    pub failures: u32,
}

impl Tables {
    pub fn new(
        (compiled, invariants): (&Compiled, &Invariants),
        symmetries: &[Renaming],
        work: &mut Work<'_>,
        control: &Control,
    ) -> Result<Option<Self>, Limit> {
        let (task, variables) = (&compiled.task, &compiled.task.variables);
        let Some(pieces) = Pieces::new(task, invariants, work) else { return Ok(None) };
        let members = [true, false].map(|groups| family::members(&pieces, variables, groups));
        let family =
            |members: &Vec<usize>| Family::new(members, &pieces, (variables, invariants), work);
        let families = members.iter().dedup().filter_map(family).collect_vec();
        let splits = [Split::Added(0), Split::Added(1), Split::Whole];
        let all =
            iproduct!(0..families.len(), splits, [Helpers::None, Helpers::Close, Helpers::All]);
        let line = |(family, split, helpers)| {
            let (patterns, sums, is_stuck) = Default::default();
            Line {
                family,
                split,
                helpers,
                most_entries: 2,
                patterns,
                sums,
                effort_per_entry: 2.0,
                is_stuck,
            }
        };
        let differs = |&(family, split, _): &(usize, Split, Helpers)| {
            split != Split::Added(1) || families[family].spots[0] != families[family].spots[1]
        };
        let lines = all.filter(differs).map(line).collect();
        let symmetries = symmetries.iter().filter_map(|it| pieces.images(it)).collect_vec();
        let mut orbits = Groups::new(pieces.all.len());
        for (image, piece) in symmetries.iter().flat_map(|images| images.iter().zip(0..)) {
            orbits.join(piece, image.0 as u32);
        }
        let leaders = (0..pieces.all.len() as u32).map(|piece| orbits.leader(piece)).collect();
        let guide = Guide::new(
            work.limited(MOST_STEPS_FOR_TALLIES, |work| {
                tallies::sums(task, &pieces, work, control)
            })?,
            &pieces,
            compiled,
        )
        .into();
        let built = HashMap::default();
        Ok(Some(Self {
            pieces,
            families,
            symmetries,
            leaders,
            lines,
            built,
            guide,
            spent: 0,
            failures: 0,
        }))
    }

    fn strategy(&self, line: &Line) -> Strategy<'_> {
        let Line { family, split, helpers, .. } = *line;
        Strategy { family: &self.families[family], pieces: &self.pieces, split, helpers }
    }

    /// The largest patterns of a line that this much effort and memory can build.
    fn largest(&self, line: &Line, effort: u64, bytes: u64) -> Option<(u64, Vec<Pattern>)> {
        let covers = |a: Token, b: Token| self.leaders[a.piece] == self.leaders[b.piece];
        let sizes = std::iter::successors(Some(line.most_entries * 2), |it| Some(it * 2));
        let plans = sizes
            .take_while(|&it| it <= MOST_ENTRIES)
            .map(|it| (it, self.strategy(line).patterns(it, &covers)));
        let is_affordable = |(_, patterns): &(u64, Vec<Pattern>)| {
            let kinds =
                patterns.iter().unique_by(|it| it.tokens().map(|it| it.piece).collect_vec());
            let entries = kinds.map(|pattern| pattern.entries(&self.pieces)).sum::<u64>();
            entries as f64 * line.effort_per_entry <= effort as f64 && entries <= bytes
        };
        plans.take_while(is_affordable).last()
    }

    /// Builds larger tables if that takes no more than about `effort`. `met` are some states that the
    /// last search met.
    pub fn grow(
        &mut self,
        effort: u64,
        (compiled, start, met): (&Compiled, &[u64], &[State]),
        cache: &TableCache,
        control: &Control,
    ) -> Result<(), Limit> {
        let (mut has_grown, mut plans) = (false, Vec::new());
        let share = effort / self.lines.len().max(1) as u64;
        for at in 0..self.lines.len() {
            let line = &self.lines[at];
            let plan = self
                .largest(line, share, control.memory_available() / 2)
                .filter(|_| !line.is_stuck);
            let Some((most_entries, patterns)) = plan else { continue };
            // Strategies that differ only in their helpers may come to the same.
            let key = (line.family, line.split, patterns.clone());
            if patterns != line.patterns && !plans.contains(&key) {
                plans.push(key);
                match self.build(at, patterns, compiled, cache, control) {
                    Err(Limit::Memory) => self.lines[at].is_stuck = true,
                    built => has_grown = built.map(|()| true)?,
                }
            }
            self.lines[at].most_entries = most_entries;
        }
        if has_grown || self.spent == 0 {
            self.choose(effort, compiled, start, met);
        }
        Ok(())
    }

    fn build(
        &mut self,
        at: usize,
        patterns: Vec<Pattern>,
        compiled: &Compiled,
        cache: &TableCache,
        control: &Control,
    ) -> Result<(), Limit> {
        let abstractions = {
            let charges = self.strategy(&self.lines[at]);
            let charges = charges.charges(&patterns);
            let abstraction = |(pattern, number)| {
                Abstraction::new(pattern, &self.pieces, &|it| charges(number, it))
            };
            patterns
                .iter()
                .zip(0..)
                .map(abstraction)
                .collect::<Option<Vec<_>>>()
                .ok_or(Limit::Memory)?
        };
        let (mut lookups, mut entries, mut effort) = (Vec::new(), 0, 0);
        for (pattern, abstraction) in patterns.iter().zip(abstractions) {
            let (name, size) = (abstraction.name(), pattern.entries(&self.pieces));
            self.spent += abstraction.effort();
            let table = match self.built.get(&name).and_then(Weak::upgrade) {
                Some(table) => table,
                None => {
                    // A table from the cache counts for what it would have taken to build.
                    let mut own = (size as f64 * self.lines[at].effort_per_entry) as u64;
                    let mut build =
                        || abstraction.build(control).inspect(|it| own = it.1).map(|it| it.0);
                    let is_stored = size >= FEWEST_ENTRIES_TO_STORE;
                    let table = if is_stored {
                        cache.load_or_build(&name, control, build)
                    } else {
                        build()
                    };
                    (entries, effort) = (entries + size, effort + own);
                    let table = Arc::new(table?);
                    self.built.insert(name, Arc::downgrade(&table));
                    table
                }
            };
            let term = |(token, stride): (Token, u32)| {
                let places = 0..self.pieces.all[token.piece].facts.len() as u32;
                Term { token, weights: places.map(|place| place * stride).collect() }
            };
            lookups.push(Lookup {
                table,
                terms: pattern.tokens().zip(abstraction.strides()).map(term).collect(),
            });
        }
        let about = |patterns: &[Pattern]| self.describe(patterns, compiled).into();
        let sums = match self.lines[at].split {
            Split::Whole => {
                let sum = |(lookup, pattern)| Sum { lookups: vec![lookup], about: about(pattern) };
                lookups.into_iter().zip(patterns.chunks(1)).map(sum).collect()
            }
            Split::Added(_) if patterns.is_empty() => Vec::new(),
            Split::Added(_) => vec![Sum { lookups, about: about(&patterns) }],
        };
        let most = MOST_IMAGE_LOOKUPS / sums.first().map_or(1, |sum| sum.lookups.len());
        let line = &mut self.lines[at];
        (line.sums, line.patterns) =
            (with_images(&sums, &self.symmetries, &self.pieces, most), patterns);
        if entries > 0 {
            line.effort_per_entry = effort as f64 / entries as f64;
        }
        self.spent += effort;
        Ok(())
    }

    /// Makes a new guide from the best sums, and drops the strategies that lag.
    fn choose(&mut self, effort: u64, compiled: &Compiled, start: &[u64], met: &[State]) {
        let (mut sums, mut ranges) = (Vec::new(), Vec::new());
        for own in self.lines.iter().map(|line| &line.sums).chain([&self.guide.sums]) {
            ranges.push(sums.len()..sums.len() + own.len());
            sums.extend(own.iter().cloned());
        }
        let terms =
            sums.iter().flat_map(|it| &it.lookups).map(|it| 2 + it.terms.len()).sum::<usize>();
        let per_sample = (terms / 8 + compiled.task.variables.fact_count() / 8 + 64) as u64;
        let count = (effort / 4 / per_sample)
            .min(MOST_PLACES_SAMPLED / (1 + self.pieces.all.len() as u64))
            .clamp(64, 2048);
        self.spent += count * per_sample;
        let trial = Trial::new(
            &sums,
            &choice::samples(count as usize, (start, met), &self.guide, &self.pieces, compiled),
        );
        let chosen = trial.choose();
        let (before, now) =
            (trial.mean(ranges[self.lines.len()].clone()), trial.mean(chosen.iter().copied()));
        self.failures = if now > 1.01 * before { 0 } else { self.failures + 1 };
        if let Some(&(_, most)) = SURVIVORS.iter().rfind(|it| effort >= it.0) {
            let means = ranges.iter().map(|range| trial.live_mean(range.clone())).collect_vec();
            let order = (0..self.lines.len())
                .sorted_by(|&a, &b| means[b].total_cmp(&means[a]))
                .collect_vec();
            // So does the one whose loss would hurt most, as by the dead ends that only it knows.
            let loss = |line: usize| {
                now - trial.mean(chosen.iter().copied().filter(|sum| !ranges[line].contains(sum)))
            };
            let (near, rest) = order.split_at(most.min(order.len()));
            let needed = rest.iter().copied().max_by(|&a, &b| loss(a).total_cmp(&loss(b)));
            let goes_on = |line: usize| {
                let is_needed =
                    (near.contains(&line) || needed == Some(line)) && loss(line) > 0.02 * now;
                is_needed || near.contains(&line) && means[line] >= 0.85 * means[order[0]]
            };
            let mut goes_on = (0..self.lines.len()).map(goes_on).collect_vec().into_iter();
            self.lines.retain(|_| goes_on.next() == Some(true));
        }
        let sums = chosen.into_iter().map(|sum| sums[sum].clone()).collect();
        self.guide = Guide::new(sums, &self.pieces, compiled).into();
    }

    fn describe(&self, patterns: &[Pattern], compiled: &Compiled) -> String {
        let variables = &compiled.task.variables;
        let piece = |(count, piece): (usize, usize)| {
            let own = &self.pieces.all[piece];
            let home = own.goals.iter().find_map(|places| places.iter().next()).unwrap_or(0);
            let fact = variables.fact_name(own.facts[home]);
            match own.count {
                _ if piece < variables.count() => format!("`{}`", variables.name(piece)),
                1 => format!("the token of `{fact}`"),
                all => format!("{count} of the {all} tokens of `{fact}`"),
            }
        };
        let first = patterns[0].tokens().map(|token| token.piece).dedup_with_count();
        let first = cut_short(first.map(piece).collect());
        let entries = grouped(patterns.iter().map(|it| it.entries(&self.pieces)).sum::<u64>());
        match patterns.len() {
            1 => format!("a table of {entries} entries, for {first}"),
            count => format!(
                "the sum of {count} tables of {entries} entries in all, the first for {first}"
            ),
        }
    }
}
