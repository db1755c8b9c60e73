//! Sokoban's notation: a letter for each step of the man, in upper case if he pushes.

use itertools::Itertools;

use super::language::grids::{DIRECTIONS, step};
use super::language::value::Value;
use super::puzzle::Puzzle;
use super::puzzle::layout::{Kind, State};

pub const LEVEL: &str = "level";

impl Puzzle {
    /// The constant that `--levels` replaces.
    pub fn level(&self) -> Option<&Value> {
        Some(&self.constants[self.file.constants.iter().position(|it| it.0.text == LEVEL)?])
    }

    pub fn has_man(&self) -> bool {
        self.level().is_some_and(|level| level.to_string().contains(['@', '+']))
    }

    /// `None` unless just one variable that holds a cell makes one step.
    pub fn lurd_letter(&self, from: &[u64], to: &[u64]) -> Option<char> {
        let [old, new] = [from, to].map(|state| self.layout.unpack(state).unwrap_or_default());
        let changed = (0..old.len()).filter(|&at| old[at] != new[at]).collect_vec();
        let way = |&at: &usize| {
            let ways = DIRECTIONS.iter().filter(|_| self.layout.slots[at].kind == Kind::One);
            ways.into_iter()
                .find(|way| step(&old[at], &way.1, 1).as_ref() == Ok(&new[at]))?
                .0
                .chars()
                .next()
        };
        let letter = changed.iter().filter_map(way).exactly_one().ok()?;
        let pushes = changed.iter().any(|&at| {
            self.layout.slots[at].kind != Kind::One || self.layout.slots[at].indices.is_some()
        });
        Some(if pushes { letter.to_ascii_uppercase() } else { letter })
    }

    pub fn lurd(&self, path: &[State]) -> Option<String> {
        (self.has_man() && !path.is_empty()).then_some(())?;
        path.windows(2).map(|pair| self.lurd_letter(&pair[0], &pair[1])).collect()
    }

    /// Whether a word is such letters, and not the name of a move.
    pub fn is_lurd(&self, word: &str) -> bool {
        let is_named = self.file.moves.iter().any(|rule| rule.name.text.eq_ignore_ascii_case(word));
        word.chars().all(|it| "lurdLURD".contains(it)) && !is_named && self.has_man()
    }
}
