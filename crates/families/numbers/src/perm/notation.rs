//! One-line and cycle notation, as people type it and as GAP prints it.

use std::collections::HashSet;
use std::mem::take;

use unriddle_math::permutation::Permutation as FromZero;
use unriddle_runtime::text::{grouped, quoted};

use super::Permutation;

pub const MOST_POINTS: u32 = 1_000_000;
/// Over all the permutations of one question, each counted up to its largest point.
const MOST_POINTS_IN_ALL: usize = 25_000_000;

pub fn parse_one(text: &str) -> Result<Permutation, String> {
    let mut reader = Reader::default();
    reader.read(text)?;
    match <[_; 1]>::try_from(reader.done) {
        Ok([permutation]) => Ok(permutation),
        Err(several) => Err(format!("this is {} permutations, and one is wanted", several.len())),
    }
}

/// Each text holds one permutation or more, on lines of their own or parted by commas.
pub fn parse_list(texts: &[&str]) -> Result<Vec<Permutation>, String> {
    let mut reader = Reader { one_per_line: true, ..Reader::default() };
    for (text, number) in texts.iter().zip(1..) {
        reader.read(text).map_err(|cause| match texts.len() {
            1 => cause,
            _ => format!("argument {number}: {cause}"),
        })?;
    }
    Ok(reader.done)
}

pub fn parse_points(text: &str) -> Result<Vec<u32>, String> {
    let words = text.split(|c: char| c.is_whitespace() || ",;[]".contains(c));
    words.filter(|word| !word.is_empty()).map(point).collect()
}

fn point(word: &str) -> Result<u32, String> {
    match word.parse() {
        Ok(0) => Err("points count from 1, not 0".into()),
        Ok(point @ ..=MOST_POINTS) => Ok(point),
        _ => Err(format!("{} is not a point from 1 to {}", quoted(word), grouped(MOST_POINTS))),
    }
}

/// The digits of a word such as `132`, if they can be points that are written without gaps.
fn run_together(word: &str) -> Option<Vec<u32>> {
    let digits: Vec<u32> = word.chars().map(|c| c.to_digit(10)).collect::<Option<_>>()?;
    (!digits.contains(&0) && repeated(&digits).is_none()).then_some(digits)
}

fn repeated(points: &[u32]) -> Option<u32> {
    let mut seen = HashSet::with_hasher(foldhash::fast::RandomState::default());
    points.iter().copied().find(|&point| !seen.insert(point))
}

pub fn one_line(images: &[u32]) -> Result<Permutation, String> {
    let count = images.len();
    let from_zero = images.iter().map(|image| image.wrapping_sub(1)).collect();
    FromZero::from_images(from_zero).map(Permutation).ok_or_else(|| {
        let fault = match images.iter().find(|&&image| image == 0 || image as usize > count) {
            Some(image) => format!("{image} is not among them"),
            None => format!("{} comes twice", repeated(images).unwrap_or_default()),
        };
        format!(
            "one-line notation of length {count} holds the points 1 to {count}, but {fault}; \
             a cycle needs brackets, as in (1 3)"
        )
    })
}

/// The points of each cycle. `(12)(345)` is read digit by digit, as textbooks write it.
fn cycle_points(cycles: &[Vec<&str>]) -> Result<Vec<Vec<u32>>, String> {
    let digits = |cycle: &Vec<&str>| match cycle[..] {
        [] => Some(Vec::new()),
        [word] => run_together(word),
        _ => None,
    };
    if let Some(points) = cycles.iter().map(digits).collect() {
        return Ok(points);
    }
    let spaced = |cycle: &Vec<&str>| cycle.iter().copied().map(point).collect();
    let points: Vec<Vec<u32>> = cycles.iter().map(spaced).collect::<Result<_, String>>()?;
    let all = points.concat();
    let lists_every_point = all.iter().max() == Some(&(all.len() as u32));
    match cycles.iter().find(|cycle| digits(cycle).is_some_and(|digits| digits.len() > 1)) {
        Some(cycle) if !lists_every_point => Err(format!(
            "({}) could be a fixed point or a cycle; leave it out, or put spaces between its points",
            cycle[0]
        )),
        _ => Ok(points),
    }
}

fn product(cycles: &[Vec<u32>]) -> Result<Permutation, String> {
    let degree = cycles.iter().flatten().max().copied().unwrap_or(0);
    let mut images: Vec<u32> = (1..=degree).collect();
    // From the right, since putting a cycle in front changes only the images of its own points.
    for cycle in cycles.iter().rev() {
        if let Some(point) = repeated(cycle) {
            return Err(format!("{point} comes twice in one cycle"));
        }
        cycle.windows(2).for_each(|pair| images.swap(pair[0] as usize - 1, pair[1] as usize - 1));
    }
    one_line(&images)
}

#[derive(Default)]
struct Reader<'a> {
    one_per_line: bool,
    done: Vec<Permutation>,
    points_in_all: usize,
    words_in_all: usize,
    /// The words of the permutation in hand: in one of these two.
    images: Vec<&'a str>,
    cycles: Vec<Vec<&'a str>>,
    in_cycle: bool,
    /// Whether a line has ended between two of its cycles, or after the last.
    wrapped: bool,
    line_ended: bool,
    /// How many lists are open.
    depth: usize,
}

impl<'a> Reader<'a> {
    fn read(&mut self, text: &'a str) -> Result<(), String> {
        let before = self.done.len();
        let lines = text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
        for (line, number) in lines.zip(1..) {
            // A spreadsheet's `#N/A` is no comment.
            let comment =
                line.split_once('#').filter(|it| !it.1.starts_with(char::is_alphanumeric));
            let code = comment.map_or(line, |(code, _)| code);
            self.read_line(code).map_err(|cause| match text.trim_end().contains(['\n', '\r']) {
                true => format!("line {number}: {cause}"),
                false => cause,
            })?;
        }
        if self.in_cycle || self.depth > 0 {
            return Err("a bracket is not closed".into());
        }
        self.finish()?;
        if self.done.len() == before {
            return Err("there is no permutation; the identity is ()".into());
        }
        Ok(())
    }

    fn read_line(&mut self, mut rest: &'a str) -> Result<(), String> {
        while let Some(next) = rest.chars().next() {
            let word = rest.split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
            let (token, after) = rest.split_at(word.len().max(next.len_utf8()));
            rest = after;
            self.words_in_all += usize::from(next.is_ascii_digit() || next == '(');
            match (token, self.in_cycle) {
                _ if self.words_in_all > MOST_POINTS_IN_ALL => return Err(too_many()),
                _ if next.is_whitespace() || matches!(next, '\u{feff}' | '"') => {}
                ("," | ";", true) => {}
                (")", true) => self.in_cycle = false,
                (_, true) if next.is_ascii_digit() => {
                    self.cycles.last_mut().into_iter().for_each(|cycle| cycle.push(token));
                }
                (_, false) if next.is_ascii_digit() && self.cycles.is_empty() => {
                    self.images.push(token);
                }
                ("(" | "e" | "id", false) if self.images.is_empty() => {
                    self.wrapped |= self.line_ended && !self.cycles.is_empty();
                    (self.in_cycle, self.line_ended) = (token == "(", false);
                    self.cycles.push(Vec::new());
                }
                ("*", false) if !self.cycles.is_empty() => {}
                ("," | ";", false) if self.cycles.is_empty() => {}
                ("," | ";", false) => self.finish()?,
                ("Group" | "PermList", false) if rest.trim_start().starts_with('(') => {
                    rest = &rest.trim_start()[1..];
                    self.nest(self.depth + 1)?;
                }
                ("[" | "{" | "<" | "⟨", false) => self.nest(self.depth + 1)?,
                ("]" | "}" | ">" | "⟩" | ")", false) if self.depth > 0 => {
                    self.nest(self.depth - 1)?
                }
                _ => {
                    let token = quoted(token);
                    return Err(format!("{token} has no place here; write 2 3 1 or (1 2 3)"));
                }
            }
        }
        self.line_ended = !self.in_cycle;
        if self.one_per_line && self.depth == 0 && !self.in_cycle { self.finish() } else { Ok(()) }
    }

    fn nest(&mut self, depth: usize) -> Result<(), String> {
        self.depth = depth;
        self.finish()
    }

    fn finish(&mut self) -> Result<(), String> {
        let permutation = match (&take(&mut self.images)[..], &take(&mut self.cycles)[..]) {
            ([], []) => return Ok(()),
            ([], cycles) => {
                let cycles = cycle_points(cycles)?;
                if take(&mut self.wrapped) && repeated(&cycles.concat()).is_some() {
                    return Err("cycles on different lines share a point, so this may be several \
                                permutations; write a product on one line"
                        .into());
                }
                product(&cycles)?
            }
            (words, _) => match run_together(words[0]).filter(|_| words.len() == 1) {
                Some(digits) => one_line(&digits)?,
                None => {
                    one_line(&words.iter().copied().map(point).collect::<Result<Vec<_>, _>>()?)?
                }
            },
        };
        self.points_in_all += permutation.0.degree();
        self.done.push(permutation);
        if self.points_in_all > MOST_POINTS_IN_ALL { Err(too_many()) } else { Ok(()) }
    }
}

fn too_many() -> String {
    format!("the permutations have over {} points in all", grouped(MOST_POINTS_IN_ALL))
}
