//! What vertices are called.

use std::hash::BuildHasher;
use std::ops::Range;

use foldhash::HashMap;
use foldhash::fast::RandomState;
use hashbrown::HashTable;
use strsim::generic_levenshtein;
use unriddle_input::Fault;
use unriddle_input::text::{grouped, quoted};
use unriddle_runtime::{Halt, Intake, Limit};

use super::Size;
use super::refusals::check_limits;

const MOST_NAME_BYTES: usize = 10_000;
/// A name's span, its slot in a growing table, and its numbers while vertices are renumbered.
const BYTES_PER_NAME: usize = 48;

#[derive(Clone, Debug)]
pub enum Names {
    /// `ROW,COL` in a grid, with each vertex's place in row order, rising.
    Cells(Size, Vec<u32>),
    /// From 1 to this many.
    Numbers(u32),
    Listed(Box<Listed>),
}

/// Distinct names in one string, numbered from 0.
#[derive(Clone, Debug, Default)]
pub struct NameTable {
    text: String,
    spans: Vec<Range<usize>>,
    numbers: HashTable<u32>,
    hasher: RandomState,
}

impl NameTable {
    pub fn len(&self) -> usize {
        self.spans.len()
    }

    pub fn name(&self, number: u32) -> &str {
        &self.text[self.spans[number as usize].clone()]
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.spans.iter().map(|span| &self.text[span.clone()])
    }

    pub fn find(&self, name: &str) -> Option<u32> {
        self.numbers.find(self.hasher.hash_one(name), |&it| self.name(it) == name).copied()
    }

    /// The name's number, which is new if the name is.
    pub fn add(&mut self, line: usize, name: &str, intake: &mut Intake) -> Result<u32, Halt> {
        if let Some(number) = self.find(name) {
            intake.tick()?;
            return Ok(number);
        }
        if name.len() > MOST_NAME_BYTES {
            let cause = format!("a name has {} bytes at most", grouped(MOST_NAME_BYTES));
            return Err(Fault::too_large(cause).at_line(line).into());
        }
        if name.trim().is_empty() || name.contains(char::is_control) {
            Err(Fault::expected(line, name, "a name for a vertex"))?;
        }
        check_limits(self.len() as u64 + 1, 0)?;
        intake.keep(BYTES_PER_NAME + 2 * name.len())?;
        self.text += name;
        self.spans.push(self.text.len() - name.len()..self.text.len());
        self.enter(self.len() as u32 - 1);
        Ok(self.len() as u32 - 1)
    }

    fn enter(&mut self, number: u32) {
        let hash = |&it: &u32| self.hasher.hash_one(&self.text[self.spans[it as usize].clone()]);
        self.numbers.insert_unique(hash(&number), number, hash);
    }

    /// Keeps these names, in this order.
    pub fn reorder(&mut self, order: &[u32]) {
        if !order.iter().copied().eq(0..self.len() as u32) {
            self.spans = order.iter().map(|&old| self.spans[old as usize].clone()).collect();
            self.numbers.clear();
            (0..self.len() as u32).for_each(|number| self.enter(number));
        }
    }
}

#[derive(Clone, Debug)]
pub struct Listed {
    pub(super) table: NameTable,
    /// Makes a name one word, and keeps it distinct.
    spell: fn(&str) -> String,
    /// The words that are not their own names.
    by_word: HashMap<String, u32>,
}

impl Listed {
    fn find_word(&self, word: &str) -> Option<u32> {
        let plain = || self.table.find(word).filter(|_| (self.spell)(word) == word);
        self.by_word.get(word).copied().or_else(plain)
    }
}

impl Names {
    pub(super) fn listed(table: NameTable, intake: &mut Intake) -> Result<Self, Limit> {
        let mut listed = Listed { table, spell: underscored, by_word: HashMap::default() };
        for spell in [underscored, percent_encoded] {
            (listed.spell, listed.by_word) = (spell, HashMap::default());
            let mut are_distinct = true;
            for (name, vertex) in listed.table.iter().zip(0..) {
                if name.contains(|c: char| c.is_whitespace() || c == '%') && spell(name) != name {
                    let word = spell(name);
                    intake.keep_block(word.len() + 3 * size_of::<(String, u32)>())?;
                    are_distinct &= listed.find_word(&word).is_none();
                    listed.by_word.insert(word, vertex);
                }
            }
            if are_distinct {
                break;
            }
        }
        Ok(Self::Listed(Box::new(listed)))
    }

    /// A grid's size, and its vertices' places.
    pub fn grid(&self) -> Option<(Size, &[u32])> {
        if let Self::Cells(size, cells) = self { Some((*size, cells)) } else { None }
    }

    pub fn name(&self, vertex: u32) -> String {
        match self {
            Self::Cells(Size { cols, .. }, cells) => {
                let cell = u64::from(cells[vertex as usize]);
                format!("{},{}", cell / cols + 1, cell % cols + 1)
            }
            Self::Numbers(_) => (vertex + 1).to_string(),
            Self::Listed(listed) => listed.table.name(vertex).into(),
        }
    }

    /// The name as one word.
    pub fn word(&self, vertex: u32) -> String {
        match self {
            Self::Listed(listed) => (listed.spell)(listed.table.name(vertex)),
            _ => self.name(vertex),
        }
    }

    /// Whether a listed name is written so.
    pub fn has_word(&self, word: &str) -> bool {
        matches!(self, Self::Listed(listed) if listed.find_word(word).is_some())
    }

    /// The vertex of this word, or else of this name.
    pub fn find_word(&self, word: &str) -> Result<u32, String> {
        match self {
            Self::Listed(listed) if let Some(vertex) = listed.find_word(word) => Ok(vertex),
            _ => self.find(word),
        }
    }

    /// The vertex of this name, or else of this word.
    pub fn find(&self, name: &str) -> Result<u32, String> {
        let (exact, name) = (name, name.trim());
        let unknown = || format!("there is no vertex {}", quoted(name));
        match self {
            Self::Cells(size, cells) => {
                let (row, col) = parse_cell(name, *size)?;
                let vertex = cells.binary_search(&((row * size.cols + col) as u32));
                vertex.map(|vertex| vertex as u32).map_err(|_| unknown() + ": that is a hole")
            }
            Self::Numbers(count) => match name.parse::<u32>() {
                Ok(number) if (1..=*count).contains(&number) => Ok(number - 1),
                _ => Err(format!("{}; they are numbered from 1 to {count}", unknown())),
            },
            Self::Listed(listed) => {
                let named = listed.table.find(exact).or_else(|| listed.table.find(name));
                named.or_else(|| listed.by_word.get(name).copied()).ok_or_else(|| {
                    let near = nearest(name, &listed.table);
                    unknown() + &near.map_or(String::new(), |it| format!("; try {}", quoted(it)))
                })
            }
        }
    }
}

/// Reads `ROW,COL`, and returns them counting from 0.
pub fn parse_cell(name: &str, size: Size) -> Result<(u64, u64), String> {
    let index =
        |text: &str, side| text.trim().parse::<u64>().ok()?.checked_sub(1).filter(|&i| i < side);
    let pair = name.trim().trim_start_matches('(').trim_end_matches(')').split_once(',');
    pair.and_then(|(row, col)| index(row, size.rows).zip(index(col, size.cols))).ok_or_else(|| {
        let (name, Size { rows, cols }) = (quoted(name), size);
        format!("there is no vertex {name}; they are ROW,COL from 1,1 to {rows},{cols}")
    })
}

fn underscored(name: &str) -> String {
    name.replace(char::is_whitespace, "_")
}

fn percent_encoded(name: &str) -> String {
    let encode = |c: char| match c.is_whitespace() || c == '%' {
        true => c.to_string().bytes().map(|byte| format!("%{byte:02X}")).collect(),
        false => c.to_string(),
    };
    name.chars().map(encode).collect()
}

/// The name that differs least, case apart, if that is by a slip or two.
fn nearest<'a>(wanted: &str, names: &'a NameTable) -> Option<&'a str> {
    let letters =
        |name: &str| name.chars().take(40).flat_map(char::to_lowercase).collect::<Vec<_>>();
    let wanted = letters(wanted);
    let slips = (wanted.len() / 3).min(2);
    let scored = names.iter().filter_map(|name| {
        let letters = letters(name);
        (letters.len().abs_diff(wanted.len()) <= slips)
            .then(|| (generic_levenshtein(&wanted, &letters), name))
    });
    scored.min_by_key(|it| it.0).filter(|it| it.0 <= slips).map(|it| it.1)
}
