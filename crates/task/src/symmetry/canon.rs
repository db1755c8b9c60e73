//! Choosing one state to stand for all that are symmetric to it.
//!
//! Rows that may be traded are sorted. Of a few further symmetries, all are tried, and the least
//! result is taken. Of many, generators are applied while that makes the state less. Two symmetric
//! states may then end differently, which costs time, and never a right answer.

use foldhash::HashSet;
use itertools::Itertools;

use super::{Renaming, Symmetries};
use crate::layout::Field;
use crate::moves::{Compiled, Effects};

const MOST_TRIED: usize = 48;
/// So many states near the start show whether the further symmetries merge any.
const STATES_TO_JUDGE: usize = 1024;

struct Class {
    rows: Vec<Vec<usize>>,
    /// For each row, its runs of bits, and where each lies in the row's key.
    runs: Vec<Vec<(Field, u32)>>,
}

pub struct Canon<'a> {
    compiled: &'a Compiled,
    classes: Vec<Class>,
    others: Vec<Renaming>,
    effects: Effects,
    /// Whether `others` is a whole group, without its identity.
    is_whole: bool,
}

#[derive(Default)]
pub struct Scratch {
    keys: Vec<u128>,
    base: Vec<u64>,
    image: Vec<u64>,
}

/// All that these generate but the identity, if that is `most` at most.
pub fn generated(generators: &[Renaming], most: usize) -> Option<Vec<Renaming>> {
    let (mut all, mut done) = (generators.iter().unique().cloned().collect_vec(), 0);
    let mut known = HashSet::from_iter(all.clone());
    while let Some(element) = all.get(done).cloned() {
        let products = generators.iter().map(|generator| element.then(generator));
        all.extend(products.filter(|product| known.insert(product.clone())));
        (all.len() <= most).then_some(())?;
        done += 1;
    }
    all.retain(|element| element.0.iter().enumerate().any(|(fact, &image)| fact != image));
    Some(all)
}

impl Class {
    fn new(rows: &[Vec<usize>], compiled: &Compiled) -> Option<Self> {
        let runs_of = |row: &Vec<usize>| {
            let (mut runs, mut bits) = (Vec::<(Field, u32)>::new(), 0);
            for field in row.iter().map(|&variable| compiled.layout.fields[variable]) {
                match runs.last_mut() {
                    Some((last, _))
                        if (last.word, last.shift + last.width) == (field.word, field.shift)
                            && last.width + field.width < 64 =>
                    {
                        last.width += field.width;
                    }
                    _ => runs.push((field, bits)),
                }
                bits += field.width;
            }
            (bits <= 128).then_some(runs)
        };
        Some(Self { rows: rows.to_vec(), runs: rows.iter().map(runs_of).collect::<Option<_>>()? })
    }

    #[inline]
    fn sort(&self, state: &mut [u64], keys: &mut Vec<u128>) {
        keys.clear();
        keys.extend(self.runs.iter().map(|runs| key(runs, state)));
        if !keys.is_sorted() {
            keys.sort_unstable();
            for (runs, key) in self.runs.iter().zip(keys) {
                for &(field, place) in runs {
                    field.write(state, (*key >> place) as u64 & field.mask() >> field.shift);
                }
            }
        }
    }
}

#[inline]
fn key(runs: &[(Field, u32)], state: &[u64]) -> u128 {
    runs.iter().fold(0, |key, (field, place)| key | u128::from(field.read(state)) << place)
}

impl<'a> Canon<'a> {
    /// It leaves out the further symmetries if they hardly merge the states near this start.
    pub fn new(symmetries: &Symmetries, compiled: &'a Compiled, start: &[u64]) -> Self {
        let with = |others: &[Renaming]| {
            let classes = symmetries.classes.iter().filter_map(|rows| Class::new(rows, compiled));
            let (whole, variables) = (generated(others, MOST_TRIED), &compiled.task.variables);
            let (is_whole, others) = (whole.is_some(), whole.unwrap_or_else(|| others.to_vec()));
            let operators = others.iter().map(|it| it.as_operator(variables)).collect_vec();
            let effects = Effects::new(&operators, variables, &compiled.layout);
            Self { compiled, classes: classes.collect(), others, effects, is_whole }
        };
        let (sorting, all) = (with(&[]), with(&symmetries.others));
        if all.others.is_empty() {
            return sorting;
        }
        let (mut near, mut seen) = (vec![start.to_vec()], HashSet::default());
        let (scratch, mut done, mut nexts) = (&mut Scratch::default(), 0, Vec::new());
        while done < near.len() && near.len() < STATES_TO_JUDGE {
            nexts.clear();
            compiled.moves.neighbours(&near[done], &mut nexts);
            for next in nexts.chunks_mut(start.len()) {
                sorting.apply(next, scratch);
                near.extend(seen.insert(next.to_vec()).then(|| next.to_vec()));
            }
            done += 1;
        }
        near.iter_mut().for_each(|state| all.apply(state, scratch));
        if 10 * near.iter().unique().count() < 9 * near.len() { all } else { sorting }
    }

    pub fn is_idle(&self) -> bool {
        self.classes.is_empty() && self.others.is_empty()
    }

    /// About the steps that it takes.
    pub fn steps(&self) -> usize {
        let sorting = self.classes.iter().map(|class| 3 * class.rows.len()).sum::<usize>();
        sorting + self.others.len() * (sorting + 2 + self.effects.mean_terms())
    }

    #[inline]
    pub fn apply(&self, state: &mut [u64], scratch: &mut Scratch) {
        self.reduce(state, scratch, |_, _, _| ());
    }

    /// The same, and gives the renaming that it amounts to.
    pub fn trace(&self, state: &mut [u64]) -> Renaming {
        let mut renaming = self.sorting(state);
        let mut base = renaming.clone();
        self.reduce(state, &mut Scratch::default(), |other, from, is_new_base| {
            if is_new_base {
                base = renaming.clone();
            }
            let mut image = from.to_vec();
            self.effects.apply::<0>(other, from, &mut image);
            renaming = base.then(&self.others[other]).then(&self.sorting(&image));
        });
        renaming
    }

    /// The renaming that sorts the rows of this state.
    fn sorting(&self, state: &[u64]) -> Renaming {
        let (mut from, mut to) = (Vec::new(), Vec::new());
        for Class { rows, runs } in &self.classes {
            let order = (0..rows.len()).sorted_by_key(|&row| key(&runs[row], state));
            from.extend(order.flat_map(|row| &rows[row]));
            to.extend(rows.iter().flatten());
        }
        Renaming::moving(&from, &to, &self.compiled.task.variables)
    }

    /// Tells `note` of each improvement: which symmetry made it from which state, and whether that
    /// state is the result of the last one.
    #[inline(always)]
    fn reduce(
        &self,
        state: &mut [u64],
        Scratch { keys, base, image }: &mut Scratch,
        mut note: impl FnMut(usize, &[u64], bool),
    ) {
        self.classes.iter().for_each(|class| class.sort(state, keys));
        if self.others.is_empty() {
            return;
        }
        base.clear();
        base.extend_from_slice(state);
        image.resize(state.len(), 0);
        let mut unchanged = 0;
        for other in (0..self.others.len()).cycle() {
            match state.len() {
                1 => self.effects.apply::<1>(other, base, image),
                _ => self.effects.apply::<0>(other, base, image),
            }
            self.classes.iter().for_each(|class| class.sort(image, keys));
            unchanged += 1;
            if image[..] < *state {
                note(other, base, !self.is_whole);
                state.copy_from_slice(image);
                if !self.is_whole {
                    base.copy_from_slice(image);
                    unchanged = 0;
                }
            }
            if unchanged == self.others.len() {
                return;
            }
        }
    }
}
