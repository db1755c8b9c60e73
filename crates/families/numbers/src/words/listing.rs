//! The words of one length in dictionary order, without entering a dead end.

use super::automaton::Automaton;

/// What a word takes for each letter while it is listed or drawn, beside its text.
pub const LETTER_BYTES: u64 = 24;

#[derive(Debug)]
pub struct Listing<'a> {
    automaton: &'a Automaton,
    /// The most letters that can follow each state.
    longest: Vec<usize>,
    length: usize,
    /// For each letter of the word, the state before it, and the place of its arrow there.
    path: Vec<(u32, u32)>,
    word: Vec<u32>,
    is_started: bool,
}

impl<'a> Listing<'a> {
    pub fn new(automaton: &'a Automaton, length: usize) -> Self {
        let (longest, path, word) = (longest(automaton), Vec::new(), Vec::new());
        Self { automaton, longest, length, path, word, is_started: false }
    }

    pub fn is_empty(&self) -> bool {
        self.longest[0] < self.length
    }

    pub fn advance(&mut self) -> Option<&[u32]> {
        let is_first = !std::mem::replace(&mut self.is_started, true) && !self.is_empty();
        let (mut state, mut skipped) = if is_first { (0, 0) } else { self.retreat()? };
        while self.word.len() < self.length {
            let (arrows, left) =
                (&self.automaton.arrows[state as usize], self.length - self.word.len());
            let goes_on = |&place: &usize| self.longest[arrows[place].to as usize] >= left - 1;
            (state, skipped) = match (skipped as usize..arrows.len()).find(goes_on) {
                Some(place) => {
                    self.path.push((state, place as u32));
                    self.word.push(arrows[place].letter);
                    (arrows[place].to, 0)
                }
                None => self.retreat()?,
            };
        }
        Some(&self.word)
    }

    fn retreat(&mut self) -> Option<(u32, u32)> {
        self.word.pop();
        self.path.pop().map(|(state, place)| (state, place + 1))
    }
}

/// Peels off the states that reach no cycle, nearest to their end first.
fn longest(automaton: &Automaton) -> Vec<usize> {
    let mut open: Vec<usize> = automaton.arrows.iter().map(Vec::len).collect();
    let mut sources = vec![Vec::new(); open.len()];
    for (state, arrows) in automaton.arrows.iter().enumerate() {
        arrows.iter().for_each(|arrow| sources[arrow.to as usize].push(state));
    }
    let mut longest = vec![usize::MAX; open.len()];
    let (mut ended, mut letters) = (Vec::from_iter((0..open.len()).filter(|&it| open[it] == 0)), 0);
    while !ended.is_empty() {
        for state in std::mem::take(&mut ended) {
            longest[state] = letters;
            for &source in &sources[state] {
                open[source] -= 1;
                ended.extend((open[source] == 0).then_some(source));
            }
        }
        letters += 1;
    }
    longest
}
