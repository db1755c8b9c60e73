//! The least automaton that reads exactly the allowed words.

use std::sync::Arc;

use foldhash::HashMap;
use unriddle_runtime::{Control, Limit, Reservation};

use super::refine::{Arrow, coarsest};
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
    pub fn new(rules: &Rules, control: &Control) -> Result<Self, Limit> {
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
