//! Operators as masks and small tables, on packed states.
//!
//! A successor is its parent with some bits flipped: fixed ones, and for each chunk that the operator
//! reads, those that a table gives for its code.

use std::sync::OnceLock;

use foldhash::HashMap;
use itertools::Itertools;
use unriddle_engines::states::hash;

use crate::layout::{Layout, Probe, State, with_known_words};
use crate::matcher::{Flat, MOST_BY_BYTES, MOST_FLAT, Matcher};
use crate::search::Successors;
use crate::{Cube, Operator, Task, Variables, Work};

/// What operators do, whatever their guards.
pub struct Effects {
    words: usize,
    /// For each operator, a word for each word of the state.
    flips: Vec<u64>,
    /// Where each operator's terms begin, and where the last ones end.
    starts: Vec<u32>,
    /// Each with the word that it changes.
    terms: Vec<(Probe, u32)>,
    tables: Vec<u64>,
}

impl Effects {
    pub fn new(operators: &[Operator], variables: &Variables, layout: &Layout) -> Self {
        let (words, widest) = (layout.words, if operators.len() <= MOST_BY_BYTES { 8 } else { 0 });
        let (mut flips, mut starts) = (vec![0; operators.len() * words], vec![0]);
        let (mut terms, mut tables, mut known) = (Vec::new(), Vec::new(), HashMap::default());
        for (operator, flips) in operators.iter().zip(flips.chunks_mut(words)) {
            // By the word that changes and the variable that is read: the flips for each value.
            let mut parts = std::collections::BTreeMap::<(usize, usize), Vec<u64>>::new();
            for (target, source) in &operator.writes {
                let field = layout.fields[*target];
                let mut flip = |read: Option<usize>, code: &dyn Fn(usize) -> usize| {
                    let only = read.map_or(Some(0), |read| operator.guard.pinned(read));
                    let (None, Some(read)) = (only, read) else {
                        return flips[field.word] ^=
                            (code(only.unwrap_or(0)) as u64) << field.shift;
                    };
                    let part = parts.entry((field.word, read));
                    let part = part.or_insert_with(|| vec![0; variables.size(read)]);
                    (0..part.len()).for_each(|it| part[it] ^= (code(it) as u64) << field.shift);
                };
                flip(Some(*target), &|old| old);
                flip(source.read(), &|read| source.given(read));
            }
            parts.retain(|&(word, read), part| {
                let allowed = operator.guard.values(read, variables).iter();
                allowed.map(|it| part[it]).all_equal_value().map(|it| flips[word] ^= it).is_err()
            });
            for (word, reads) in &parts.keys().chunk_by(|key| key.0) {
                for chunk in layout.chunks(reads.map(|key| key.1), widest) {
                    let entries = |read| parts[&(word, read)].clone();
                    let table = layout.table(&chunk, 0, entries, |a, b| a ^ b);
                    let first = *known.entry(table).or_insert_with_key(|table| {
                        tables.extend(table);
                        tables.len() - table.len()
                    });
                    terms.push((Probe::new(chunk.field, first), word as u32));
                }
            }
            starts.push(terms.len() as u32);
        }
        Self { words, flips, starts, terms, tables }
    }

    /// The steps that one operator takes, on average.
    pub fn mean_terms(&self) -> usize {
        self.terms.len() / self.starts.len()
    }

    /// Writes the result to `next`. `W` is as for [`Probe::code`].
    #[inline(always)]
    pub fn apply<const W: usize>(&self, operator: usize, state: &[u64], next: &mut [u64]) {
        let words = if W == 0 { self.words } else { W };
        let (state, next) = (&state[..words], &mut next[..words]);
        let flips = &self.flips[operator * words..][..words];
        (0..words).for_each(|word| next[word] = state[word] ^ flips[word]);
        if self.terms.is_empty() {
            return;
        }
        let terms = &self.terms[self.starts[operator] as usize..self.starts[operator + 1] as usize];
        if W == 0 {
            for &(probe, word) in terms {
                next[word as usize] ^= self.tables[probe.entry::<W>(state)];
            }
            return;
        }
        // These stay in registers.
        let mut sums = [0; W];
        for &(probe, word) in terms {
            let flips = self.tables[probe.entry::<W>(state)];
            (0..W).for_each(|it| sums[it] ^= if W == 1 || it as u32 == word { flips } else { 0 });
        }
        (0..W).for_each(|word| next[word] ^= sums[word]);
    }
}

pub struct Moves {
    pub matcher: Matcher,
    pub effects: Effects,
    pub costs: Vec<u64>,
    pub has_free_moves: bool,
    pub words: usize,
}

impl Moves {
    pub fn new(operators: &[Operator], variables: &Variables, layout: &Layout) -> Self {
        let guards = operators.iter().map(|operator| &operator.guard).collect_vec();
        Self {
            matcher: Matcher::new(&guards, variables, layout),
            effects: Effects::new(operators, variables, layout),
            costs: operators.iter().map(|operator| operator.cost).collect(),
            has_free_moves: operators.iter().any(|operator| operator.cost == 0),
            words: layout.words,
        }
    }

    /// Appends the successors of a state to `out`, and tells `note` the operator of each.
    #[inline(always)]
    pub fn expand<const W: usize>(
        &self,
        state: &[u64],
        out: &mut Vec<u64>,
        mut note: impl FnMut(usize),
    ) {
        self.matcher.each::<W>(
            state,
            #[inline(always)]
            |operator| {
                self.push::<W>(operator, state, out);
                note(operator);
            },
        );
    }

    #[inline(always)]
    pub fn push<const W: usize>(&self, operator: usize, state: &[u64], out: &mut Vec<u64>) {
        if W == 0 {
            let end = out.len();
            out.resize(end + self.words, 0);
            self.effects.apply::<W>(operator, state, &mut out[end..]);
        } else {
            let mut next = [0; W];
            self.effects.apply::<W>(operator, state, &mut next);
            out.extend_from_slice(&next);
        }
    }

    /// Replaces `out` with the successors of all these states.
    pub fn step(&self, states: &[u64], out: &mut Successors) {
        out.clear();
        let Successors { states: nexts, parents, costs } = out;
        with_known_words!(self.words, W => {
            for (state, parent) in states.chunks_exact(self.words).zip(0..) {
                self.expand::<W>(state, nexts, |operator| {
                    parents.push(parent);
                    costs.push(self.costs[operator]);
                });
            }
        });
    }

    /// Appends the bare successors of all these states.
    pub fn neighbours(&self, states: &[u64], out: &mut Vec<u64>) {
        if let (Some(flat), 1) = (self.matcher.flat(), self.words) {
            return self.neighbours_of_words(flat, states, out);
        }
        with_known_words!(self.words, W => {
            let words = if W == 0 { self.words } else { W };
            states.chunks_exact(words).for_each(|state| self.expand::<W>(state, out, |_| ()));
        });
    }

    /// The inner loop of the largest censuses. It keeps the end of the list in a register.
    fn neighbours_of_words(&self, flat: &Flat, states: &[u64], out: &mut Vec<u64>) {
        const ROOM: usize = 2 * MOST_FLAT;
        let (mut nexts, mut len) = ([0; ROOM], 0);
        for state in states.chunks_exact(1) {
            for (mut held, first) in flat.held::<1>(state).into_iter().zip((0..).step_by(64)) {
                while held != 0 {
                    let operator = first + held.trailing_zeros() as usize;
                    self.effects.apply::<1>(operator, state, &mut nexts[len % ROOM..]);
                    (held, len) = (held & (held - 1), len + 1);
                }
            }
            if len > ROOM - MOST_FLAT {
                out.extend_from_slice(&nexts[..std::mem::take(&mut len)]);
            }
        }
        out.extend_from_slice(&nexts[..len]);
    }

    /// The states from this one along these operators.
    pub fn along(&self, start: &[u64], operators: impl Iterator<Item = usize>) -> Vec<State> {
        let mut states = vec![start.to_vec()];
        for (done, operator) in operators.enumerate() {
            let mut next = Vec::new();
            self.push::<0>(operator, &states[done], &mut next);
            states.push(next);
        }
        states
    }

    pub fn applicable(&self, state: &[u64]) -> Vec<usize> {
        let mut operators = Vec::new();
        self.matcher.each::<0>(state, |operator| operators.push(operator));
        operators
    }
}

/// A task that can be run.
pub struct Compiled {
    pub task: Task,
    pub layout: Layout,
    pub moves: Moves,
    /// One for each clause.
    goal: Vec<Matcher>,
    /// For each word, the bits that all goals agree in, and those bits. Few other states have them.
    pinned: Vec<(u64, u64)>,
    /// An operator for each hash.
    by_hash: OnceLock<HashMap<u64, usize>>,
}

impl Compiled {
    pub fn new(task: Task) -> Self {
        let layout = Layout::new(&task.variables);
        let matcher = |clause: &Vec<Cube>| {
            Matcher::new(&clause.iter().collect_vec(), &task.variables, &layout)
        };
        let (goal, mut pinned) =
            (task.goal.iter().map(matcher).collect(), vec![(0, 0); layout.words]);
        let hull = Cube::hull(&task.goal_cubes(), &task.variables).unwrap_or_default();
        for (field, value) in
            layout.fields.iter().zip(0..).filter_map(|(field, it)| Some((field, hull.pinned(it)?)))
        {
            pinned[field.word].0 |= field.mask();
            pinned[field.word].1 |= (value as u64) << field.shift;
        }
        Self {
            moves: Moves::new(&task.operators, &task.variables, &layout),
            goal,
            pinned,
            by_hash: OnceLock::new(),
            layout,
            task,
        }
    }

    #[inline(always)]
    pub fn is_goal<const W: usize>(&self, state: &[u64]) -> bool {
        self.pinned.iter().zip(state).all(|((mask, bits), word)| word & mask == *bits)
            && self.goal.iter().all(|clause| clause.any::<W>(state))
    }

    /// Whether, wherever this operator applies, one of the task's does the same at the same cost.
    pub fn covers(&self, operator: &Operator, work: &mut Work<'_>) -> Option<bool> {
        let Task { variables, operators, .. } = &self.task;
        let by_hash = self.by_hash.get_or_init(|| operators.iter().map(hash).zip(0..).collect());
        if by_hash.get(&hash(operator)).is_some_and(|&it| operators[it] == *operator) {
            return Some(true);
        }
        let (mut parts, mut witness) = (vec![operator.guard.clone()], vec![0; self.layout.words]);
        while let Some(part) = parts.pop() {
            witness.fill(0);
            for (variable, values) in part.conditions() {
                self.layout.fields[*variable].write(&mut witness, values.first() as u64);
            }
            let candidates = self.moves.applicable(&witness);
            work.spend(operator.size() + 4 * candidates.len())?;
            let mut candidates = candidates.into_iter().map(|number| &operators[number]);
            let agrees = |other: &&Operator| {
                let may_agree = operator.writes.iter().any(|it| other.source(it.0).is_some());
                let both = (may_agree && other.cost == operator.cost)
                    .then(|| part.and(&other.guard, variables));
                both.flatten().is_some_and(|both| {
                    operator.on(both.clone(), variables).writes == other.on(both, variables).writes
                })
            };
            match candidates.find(agrees) {
                Some(other) => part.subtract(&other.guard, variables, &mut parts),
                None => return Some(false),
            }
        }
        Some(true)
    }
}
