//! Names that may be slips. One would split a vertex in two, and change every count.

use std::hash::BuildHasher;

use foldhash::quality::FixedState;
use unicode_normalization::UnicodeNormalization;
use unriddle_input::Fault;
use unriddle_input::text::{is_digits, quoted};
use unriddle_runtime::{Intake, Limit};

use super::names::NameTable;

/// How far the names of a text can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling {
    /// The format compares them exactly.
    Exact,
    /// Typed as `a-A`, where short names are told apart by case on purpose.
    Linked,
    Cells,
}

/// What is left of a name without its case, spacing, final stop and choice of Unicode form, or of
/// a whole number without its padding.
fn outline(name: &str) -> String {
    let (whole, fraction) = name.split_once('.').unwrap_or((name, ""));
    if is_digits(whole) && fraction.bytes().all(|digit| digit == b'0') {
        return format!(" {}", whole.trim_start_matches('0'));
    }
    let name = Some(name.trim_end_matches('.')).filter(|it| !it.is_empty()).unwrap_or(name);
    name.nfkc().flat_map(char::to_lowercase).filter(|c| !c.is_whitespace()).collect()
}

/// For each vertex, the first whose name looks like its own.
pub fn leaders(names: &NameTable, intake: &mut Intake) -> Result<Vec<u32>, Limit> {
    let (outline, bytes) = (|vertex| outline(names.name(vertex)), 16 * names.len());
    intake.keep(bytes)?;
    let mut hashes = Vec::with_capacity(names.len());
    for vertex in 0..names.len() as u32 {
        intake.tick()?;
        hashes.push((FixedState::default().hash_one(outline(vertex)), vertex));
    }
    hashes.sort_unstable();
    let mut leaders: Vec<u32> = (0..names.len() as u32).collect();
    for group in hashes.chunk_by(|a, b| a.0 == b.0) {
        for &(_, vertex) in group[1..].iter().filter(|it| outline(it.1) == outline(group[0].1)) {
            leaders[vertex as usize] = group[0].1;
        }
    }
    intake.release(bytes);
    Ok(leaders)
}

pub fn doubt(
    names: &NameTable,
    spelling: Spelling,
    intake: &mut Intake,
) -> Result<Option<Fault>, Limit> {
    if spelling == Spelling::Exact {
        return Ok(None);
    }
    let leaders = leaders(names, intake)?;
    let pairs = (0..).zip(&leaders).filter(|(vertex, leader)| vertex != *leader);
    let mut pairs = pairs.map(|(vertex, &leader)| [names.name(leader), names.name(vertex)]);
    // Several pairs such as `a` and `A` are a way of naming, and one is a slip.
    let is_alone = spelling == Spelling::Cells && pairs.clone().count() == 1;
    let is_short = |name: &&str| name.len() <= 2 && name.starts_with(char::is_alphabetic);
    if let Some(pair) = pairs.find(|pair| is_alone || !pair.iter().all(is_short)) {
        let subject = format!("{} and {}", quoted(pair[0]), quoted(pair[1]));
        let doubt = Fault::ambiguous(subject, "one vertex", "two");
        return Ok(Some(doubt.settled_by("look_alikes", &["merge", "keep"])));
    }
    let lists_others = |name: &&str| {
        let mut words = name.split([' ', ',', ';']).filter(|word| !word.is_empty());
        words.clone().count() > 1 && words.all(|word| names.find(word).is_some())
    };
    Ok(names.iter().find(lists_others).map(|name| {
        Fault::ambiguous(quoted(name), "a list of vertices", "one name")
            .advising("write a row for each edge")
            .settled_by("look_alikes", &["keep"])
    }))
}
