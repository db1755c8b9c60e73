//! The plain model on the backtrack engine: Knuth's Algorithm X, with no clever bookkeeping.
//!
//! An item with a multiplicity takes its options in order, so a choice forgoes its earlier ones. Once no
//! item needs an option, the same goes for all that are left.

use unriddle_engines::backtrack::Model;

use super::Problem;
use super::problem::Entry;

/// Marks the choice that forgoes an option and those before it.
pub const NONE_OF_THESE: u32 = 1 << 31;
/// A search holds the choices of every level, and with multiplicities those are not all different.
pub const MOST_CHOICES: usize = 64;

/// Appends the choices at an item with a multiplicity, of whose `live` options one of the first `degree`
/// must be taken. With no `degree`, none need be.
pub fn choose_among(live: impl Iterator<Item = u32>, degree: Option<usize>, out: &mut Vec<u32>) {
    let first = out.len();
    out.extend(live.take(degree.unwrap_or(MOST_CHOICES).min(MOST_CHOICES)));
    match (out[first..].last(), degree) {
        // The smallest covers come first.
        (Some(last), None) => out.insert(first, last | NONE_OF_THESE),
        (Some(last), Some(degree)) if degree > MOST_CHOICES => out.push(last | NONE_OF_THESE),
        _ => {}
    }
}

/// The options among some choices.
pub fn taken(choices: &[u32]) -> Vec<usize> {
    choices.iter().filter(|&it| it & NONE_OF_THESE == 0).map(|&it| it as usize).collect()
}

#[derive(Clone, Debug)]
pub struct Plain<'a> {
    problem: &'a Problem,
    /// For each item, how many chosen options hold it, and in which colour.
    held: Vec<(u32, u32)>,
    /// With multiplicities: the item of each choice, and the last of its options that is forgone.
    forgone: Option<Vec<(Option<u32>, u32)>>,
}

impl<'a> Plain<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        let forgone = problem.has_multiplicities().then(Vec::new);
        Self { problem, held: vec![(0, 0); problem.item_count()], forgone }
    }

    fn entries(&self, choice: u32) -> &'a [Entry] {
        if choice & NONE_OF_THESE == 0 { self.problem.entries(choice as usize) } else { &[] }
    }

    fn live(&self) -> impl Iterator<Item = u32> {
        let fits = |&Entry { item, colour }: &Entry| {
            let (holders, held) = self.held[item as usize];
            holders < self.problem.times(item).most.max(1) || colour != 0 && colour == held
        };
        (0..self.problem.option_count() as u32).filter(move |&option| {
            let holds = |item| self.entries(option).iter().any(|entry| entry.item == item);
            let forgoes =
                |&(item, last): &(Option<u32>, u32)| option <= last && item.is_none_or(holds);
            self.entries(option).iter().all(fits)
                && self.problem.is_usable(option as usize)
                && !self.forgone.iter().flatten().any(forgoes)
        })
    }

    /// Each item that needs more options, with how many.
    fn needs(&self) -> impl Iterator<Item = (u32, u32)> {
        let need = |item| self.problem.times(item).least.saturating_sub(self.held[item as usize].0);
        self.problem.items(true).map(move |item| (item, need(item))).filter(|it| it.1 > 0)
    }

    /// The item with the fewest ways to take its next option, that number, and its live options.
    fn scarcest(&self) -> Option<(u32, usize, Vec<u32>)> {
        let mut options = vec![Vec::new(); self.held.len()];
        for option in self.live() {
            self.entries(option).iter().for_each(|entry| options[entry.item as usize].push(option));
        }
        let degree = |(item, need): (u32, u32)| {
            (item, (options[item as usize].len() + 1).saturating_sub(need as usize))
        };
        let (item, degree) = self.needs().map(degree).min_by_key(|it| it.1)?;
        Some((item, degree, options.swap_remove(item as usize)))
    }
}

impl Model for Plain<'_> {
    type Choice = u32;

    fn choices(&mut self, out: &mut Vec<u32>) {
        match self.scarcest() {
            Some((item, _, options)) if !self.problem.times(item).is_repeated() => {
                out.extend(options)
            }
            Some((_, degree, options)) => choose_among(options.into_iter(), Some(degree), out),
            None => choose_among(self.live(), None, out),
        }
    }

    fn make(&mut self, &choice: &u32) {
        let item = self.forgone.as_ref().and_then(|_| self.scarcest()).map(|it| it.0);
        self.forgone.iter_mut().for_each(|all| all.push((item, choice & !NONE_OF_THESE)));
        for entry in self.entries(choice) {
            let held = &mut self.held[entry.item as usize];
            *held = (held.0 + 1, entry.colour);
        }
    }

    fn undo(&mut self, &choice: &u32) {
        self.forgone.as_mut().and_then(Vec::pop);
        for entry in self.entries(choice) {
            self.held[entry.item as usize].0 -= 1;
        }
    }

    fn is_solved(&self) -> bool {
        self.needs().next().is_none() && self.live().next().is_none()
    }
}
