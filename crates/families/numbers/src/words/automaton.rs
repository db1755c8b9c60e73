//! The least automaton that reads exactly the allowed words.

use std::mem::take;
use std::sync::Arc;

use foldhash::HashMap;
use unriddle_runtime::{Control, Limit, Meter, Reservation};

use super::rules::Rules;

/// What building and merging take at most, for each state and for each arrow.
const STATE_BYTES: u64 = 256;
const ARROW_BYTES: u64 = 48;
const DEAD: u32 = u32::MAX;

/// Every start of an allowed word is allowed, so every state accepts. State 0 is the start.
#[derive(Debug)]
pub struct Automaton {
    /// Each state's arrows, by rising letter. States are in the order of their first words.
    pub arrows: Arc<[Vec<Arrow>]>,
    _memory: Reservation,
}

impl Automaton {
    pub(super) fn new(rules: &Rules, control: &Control) -> Result<Self, Limit> {
        let mut memory = control.reserve(0)?;
        let full = aho_corasick(rules, &mut memory, control)?;
        let arrows = coarsest(&full, true, &mut control.meter())?.into();
        Ok(Self { arrows, _memory: memory })
    }
}

/// The starts of the forbidden factors, as a tree.
#[derive(Default)]
struct Trie {
    children: HashMap<(u32, u32), u32>,
    is_forbidden: Vec<bool>,
}

impl Trie {
    fn add(&mut self, word: &[u32], is_forbidden: bool) {
        let end = word.iter().fold(0, |node, &letter| {
            let fresh = self.children.len() as u32 + 1;
            *self.children.entry((node, letter)).or_insert(fresh)
        });
        self.is_forbidden.resize(self.children.len() + 1, false);
        self.is_forbidden[end as usize] |= is_forbidden;
    }
}

/// A state is the longest end of the word so far that is in the trie. Where neighbours matter, each
/// letter is in the trie, so that a state knows the last letter.
fn aho_corasick(
    rules: &Rules,
    memory: &mut Reservation,
    control: &Control,
) -> Result<Vec<Vec<Arrow>>, Limit> {
    let all: Vec<u32> = (0..rules.alphabet.letters.len() as u32).collect();
    let nodes = all.len() + rules.forbidden.iter().map(Vec::len).sum::<usize>();
    memory.grow(nodes as u64 * STATE_BYTES)?;
    let (mut trie, mut meter) = (Trie::default(), control.meter());
    rules.forbidden.iter().for_each(|factor| trie.add(factor, true));
    if rules.followers.is_some() {
        all.iter().for_each(|&letter| trie.add(&[letter], false));
    }
    // Breadth first: each state's node, the state of its next longest end, and its next letters.
    let mut states = vec![(0, 0, &all)];
    let mut rows: Vec<Vec<Arrow>> = Vec::new();
    while let Some(&(node, shorter, letters)) = states.get(rows.len()) {
        meter.tick(1 + letters.len() as u64)?;
        memory.grow(letters.len() as u64 * ARROW_BYTES)?;
        let mut row = Vec::with_capacity(letters.len());
        for (place, &letter) in letters.iter().enumerate() {
            // The start has an arrow for every letter; any other shorter end, for the same ones.
            let place = if shorter == 0 { letter as usize } else { place };
            let fallback = rows.get(shorter as usize).map_or(0, |row| row[place].to);
            let to = match trie.children.get(&(node, letter)) {
                None => fallback,
                Some(&child) if fallback == DEAD || trie.is_forbidden[child as usize] => DEAD,
                Some(&child) => {
                    let next = rules.followers.as_ref().map_or(&all, |it| &it[letter as usize]);
                    states.push((child, fallback, next));
                    states.len() as u32 - 1
                }
            };
            row.push(Arrow { letter, to });
        }
        rows.push(row);
    }
    rows.iter_mut().for_each(|row| row.retain(|arrow| arrow.to != DEAD));
    Ok(rows)
}

/// A move of an automaton.
#[derive(Clone, Copy, Debug)]
pub struct Arrow {
    pub letter: u32,
    pub to: u32,
}

/// The quotient by the coarsest partition in which the states of a class have the same arrows into
/// each class: with the same letters, or else just as many. Its states are numbered breadth first.
pub fn coarsest(
    rows: &[Vec<Arrow>],
    by_letter: bool,
    meter: &mut Meter,
) -> Result<Vec<Vec<Arrow>>, Limit> {
    let class = classes(rows, by_letter, meter)?;
    let (mut numbers, mut chosen) = (vec![None; rows.len()], vec![0]);
    numbers[class[0] as usize] = Some(0);
    let mut quotient = Vec::new();
    while let Some(&state) = chosen.get(quotient.len()) {
        let renumbered = |arrow: &Arrow| {
            let to = *numbers[class[arrow.to as usize] as usize].get_or_insert_with(|| {
                chosen.push(arrow.to as usize);
                chosen.len() as u32 - 1
            });
            Arrow { to, ..*arrow }
        };
        quotient.push(rows[state].iter().map(renumbered).collect());
    }
    Ok(quotient)
}

/// The states of a class agree so far, so only their arrows into new classes can part them. As in
/// Hopcroft's method, the largest part of a class is not new, so an arrow is seen log n times at most.
fn classes(rows: &[Vec<Arrow>], by_letter: bool, meter: &mut Meter) -> Result<Vec<u32>, Limit> {
    let mut sources = vec![Vec::new(); rows.len()];
    for (row, state) in rows.iter().zip(0u32..) {
        for arrow in row {
            sources[arrow.to as usize].push((state, if by_letter { arrow.letter } else { 0 }));
        }
    }
    let all: Vec<u32> = (0..rows.len() as u32).collect();
    let mut partition =
        Partition { class: vec![0; rows.len()], place: all.clone(), members: vec![all] };
    let mut signatures = vec![Vec::new(); rows.len()];
    let mut first_new = 0;
    while first_new < partition.members.len() {
        let mut touched = Vec::new();
        for &moved in partition.members[first_new..].iter().flatten() {
            meter.tick(1 + sources[moved as usize].len() as u64)?;
            for &(state, letter) in &sources[moved as usize] {
                let signature = &mut signatures[state as usize];
                touched.extend(signature.is_empty().then_some(state));
                signature.push((letter, partition.class[moved as usize]));
            }
        }
        let mut signed = Vec::with_capacity(touched.len());
        for state in touched {
            let mut signature = take(&mut signatures[state as usize]);
            meter.tick(signature.len() as u64)?;
            signature.sort_unstable();
            signed.push((partition.class[state as usize], signature, state));
        }
        signed.sort_unstable();
        first_new = partition.members.len();
        for of_class in signed.chunk_by(|a, b| a.0 == b.0) {
            let parts = of_class.chunk_by(|a, b| a.1 == b.1);
            let parts = parts.map(|part| part.iter().map(|it| it.2).collect());
            partition.split(of_class[0].0, parts.collect());
        }
    }
    Ok(partition.class)
}

struct Partition {
    class: Vec<u32>,
    /// Where each state is among the members of its class.
    place: Vec<u32>,
    members: Vec<Vec<u32>>,
}

impl Partition {
    /// The members that are in none of the parts make one more.
    fn split(&mut self, class: u32, mut parts: Vec<Vec<u32>>) {
        let mut rest = take(&mut self.members[class as usize]);
        for &state in parts.iter().flatten() {
            let place = self.place[state as usize];
            rest.swap_remove(place as usize);
            if let Some(&other) = rest.get(place as usize) {
                self.place[other as usize] = place;
            }
        }
        if let Some(largest) = parts.iter_mut().max_by_key(|part| part.len())
            && largest.len() > rest.len()
        {
            std::mem::swap(largest, &mut rest);
            self.label(&rest, class);
        }
        self.members[class as usize] = rest;
        for part in parts.into_iter().filter(|part| !part.is_empty()) {
            self.label(&part, self.members.len() as u32);
            self.members.push(part);
        }
    }

    fn label(&mut self, members: &[u32], class: u32) {
        for (&state, place) in members.iter().zip(0..) {
            (self.class[state as usize], self.place[state as usize]) = (class, place);
        }
    }
}
