//! What vertices are called.

use foldhash::{HashMap, HashSet};
use unriddle_runtime::text::quoted;

use super::Size;

#[derive(Clone, Debug)]
pub enum Names {
    /// `ROW,COL`. `cells` holds each vertex's place in row order, rising.
    Cells {
        rows: u32,
        cols: u32,
        cells: Vec<u32>,
    },
    /// From 1 to this many.
    Numbers(u32),
    Listed(Box<Listed>),
}

#[derive(Clone, Debug)]
pub struct Listed {
    names: Vec<String>,
    /// The names without spaces, still distinct.
    words: Vec<String>,
    by_word: HashMap<String, u32>,
}

impl Names {
    /// The names must be distinct.
    pub fn listed(names: Vec<String>) -> Self {
        let mut words: Vec<_> =
            names.iter().map(|it| it.replace(char::is_whitespace, "_")).collect();
        if words.iter().collect::<HashSet<_>>().len() < names.len() {
            words = names.iter().map(|name| percent_encoded(name)).collect();
        }
        let by_word = words.iter().cloned().zip(0..).collect();
        Self::Listed(Box::new(Listed { names, words, by_word }))
    }

    /// A grid's size, and its vertices' places.
    pub fn grid(&self) -> Option<(Size, &[u32])> {
        let Self::Cells { rows, cols, cells } = self else { return None };
        Some((Size { rows: (*rows).into(), cols: (*cols).into() }, cells))
    }

    pub fn name(&self, vertex: u32) -> String {
        match self {
            Self::Cells { cols, cells, .. } => {
                let cell = cells[vertex as usize];
                format!("{},{}", cell / cols + 1, cell % cols + 1)
            }
            Self::Numbers(_) => (vertex + 1).to_string(),
            Self::Listed(listed) => listed.names[vertex as usize].clone(),
        }
    }

    /// The name as one word.
    pub fn word(&self, vertex: u32) -> String {
        match self {
            Self::Listed(listed) => listed.words[vertex as usize].clone(),
            _ => self.name(vertex),
        }
    }

    /// Whether a listed name is written so.
    pub fn has_word(&self, word: &str) -> bool {
        matches!(self, Self::Listed(listed) if listed.by_word.contains_key(word))
    }

    /// The vertex of this word, or else of this name.
    pub fn find_word(&self, word: &str) -> Result<u32, String> {
        match self {
            Self::Listed(listed) if let Some(&vertex) = listed.by_word.get(word) => Ok(vertex),
            _ => self.find(word),
        }
    }

    /// The vertex of this name, or else of this word.
    pub fn find(&self, name: &str) -> Result<u32, String> {
        let name = name.trim();
        let unknown = || format!("there is no vertex {}", quoted(name));
        match self {
            Self::Cells { rows, cols, cells } => {
                let size = Size { rows: (*rows).into(), cols: (*cols).into() };
                let (row, col) = parse_cell(name, size)?;
                let vertex = cells.binary_search(&((row * size.cols + col) as u32));
                vertex.map(|vertex| vertex as u32).map_err(|_| unknown() + ": that is a hole")
            }
            Self::Numbers(count) => match name.parse::<u32>() {
                Ok(number) if (1..=*count).contains(&number) => Ok(number - 1),
                _ => Err(format!("{}; they are numbered from 1 to {count}", unknown())),
            },
            Self::Listed(listed) => {
                let named = listed.names.iter().position(|it| it == name).map(|it| it as u32);
                named.or_else(|| listed.by_word.get(name).copied()).ok_or_else(|| {
                    let near = nearest(name, &listed.names);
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

fn percent_encoded(name: &str) -> String {
    let encode = |c: char| match c.is_whitespace() || c == '%' {
        true => c.to_string().bytes().map(|byte| format!("%{byte:02X}")).collect(),
        false => c.to_string(),
    };
    name.chars().map(encode).collect()
}

/// The name that differs least, case apart, if that is by a slip or two.
fn nearest<'a>(wanted: &str, names: &'a [String]) -> Option<&'a str> {
    let letters = |name: &str| name.to_lowercase().chars().take(40).collect::<Vec<_>>();
    let wanted = letters(wanted);
    let slips = (wanted.len() / 3).min(2);
    let scored = names.iter().filter_map(|name| {
        let letters = letters(name);
        (letters.len().abs_diff(wanted.len()) <= slips).then(|| (distance(&wanted, &letters), name))
    });
    scored.min_by_key(|it| it.0).filter(|it| it.0 <= slips).map(|it| it.1.as_str())
}

/// Levenshtein's.
fn distance(first: &[char], second: &[char]) -> usize {
    let mut row: Vec<usize> = (0..=second.len()).collect();
    for (i, a) in first.iter().enumerate() {
        let mut diagonal = std::mem::replace(&mut row[0], i + 1);
        for (j, b) in second.iter().enumerate() {
            let least = (diagonal + usize::from(a != b)).min(row[j] + 1).min(row[j + 1] + 1);
            diagonal = std::mem::replace(&mut row[j + 1], least);
        }
    }
    row[second.len()]
}
