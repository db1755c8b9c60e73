//! One permutation, in one-line notation or in cycles.

use foldhash::HashSet;
use unriddle_math::arrange::listing::spaced;
use unriddle_math::permutation::Permutation as FromZero;
use unriddle_runtime::text::{grouped, quoted};
use unriddle_runtime::{Error, Fault};

use super::permutation::{MOST_POINTS, Permutation};

/// What a question calls its points. Inside, they count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Numbering {
    /// 0 or 1.
    pub first: u32,
}

impl Numbering {
    pub const FROM_ONE: Self = Self { first: 1 };

    /// The points as the user calls them.
    pub fn shown(self, mut points: Vec<u32>) -> Vec<u32> {
        points.iter_mut().for_each(|point| *point -= 1 - self.first);
        points
    }

    pub fn cycles(self, permutation: &Permutation) -> Vec<Vec<u32>> {
        permutation.cycles().into_iter().map(|cycle| self.shown(cycle)).collect()
    }

    pub fn in_cycles(self, permutation: &Permutation) -> String {
        in_brackets(&self.cycles(permutation))
    }

    /// A text that reads back with the same numbering, and from 0, with the same last point.
    pub fn listed(self, permutations: &[Permutation]) -> String {
        let mut text = String::new();
        for permutation in permutations {
            text.extend([if text.is_empty() { "" } else { ", " }, &self.in_cycles(permutation)]);
        }
        if self.first == 1 {
            return text;
        }
        let last = permutations.iter().map(|it| it.0.degree()).max().unwrap_or(0).saturating_sub(1);
        let moves =
            |it: &Permutation| it.0.images().get(last).is_some_and(|&to| to as usize != last);
        let is_lost = last > 0 && !permutations.iter().any(moves);
        let size = if is_lost { format!("({last})") } else { String::new() };
        let zero = if text.contains("(0 ") { "" } else { "(0)" };
        format!("{size}{zero}{text}")
    }

    pub fn points(self, text: &str) -> Result<Vec<u32>, Fault> {
        let words = text.split(|c: char| c.is_whitespace() || ",;[]".contains(c));
        words.filter(|word| !word.is_empty()).map(|word| self.point(word)).collect()
    }

    fn point(self, word: &str) -> Result<u32, Fault> {
        let last = MOST_POINTS - 1 + self.first;
        let point = word.parse().ok().filter(|point| (self.first..=last).contains(point));
        point.map(|point| point + 1 - self.first).ok_or_else(|| {
            let (word, first, last) = (quoted(word), self.first, grouped(last));
            Fault::malformed(format!("{word} is not a point from {first} to {last}"))
        })
    }

    /// The points of a word such as `132`, if they can be written without gaps.
    fn run_together(self, word: &str) -> Option<Vec<u32>> {
        let digits = word.chars().take(11).map(|c| c.to_digit(10)).collect::<Option<Vec<_>>>()?;
        let are_points = (word == "0" || !digits.contains(&0)) && repeated(&digits).is_none();
        are_points.then(|| digits.iter().map(|digit| digit + 1 - self.first).collect())
    }

    fn name(self, point: u32) -> u32 {
        point.saturating_sub(1 - self.first)
    }

    pub fn one_line(self, images: &[u32]) -> Result<Permutation, Fault> {
        let count = images.len();
        let from_zero = images.iter().map(|image| image.wrapping_sub(1)).collect();
        FromZero::from_images(from_zero).map(Permutation).ok_or_else(|| {
            let fault = match images.iter().find(|&&image| image == 0 || image as usize > count) {
                Some(&image) => format!("{} is not among them", self.name(image)),
                None => format!("{} comes twice", self.name(repeated(images).unwrap_or_default())),
            };
            let (first, last) = (self.first, self.name(count as u32));
            let holds = format!("of length {count} holds the points {first} to {last}");
            Fault::malformed(format!("one-line notation {holds}, but {fault}"))
                .advising("a cycle needs brackets, as in (1 3)")
        })
    }
}

pub fn in_brackets(cycles: &[Vec<u32>]) -> String {
    match cycles {
        [] => "()".into(),
        _ => cycles.iter().map(|cycle| format!("({})", spaced(cycle))).collect(),
    }
}

fn repeated(points: &[u32]) -> Option<u32> {
    let mut seen = HashSet::default();
    points.iter().copied().find(|&point| !seen.insert(point))
}

/// The words of one permutation.
#[derive(Default)]
pub struct Written<'a> {
    pub words: Vec<&'a str>,
    /// Where each cycle starts among the words. One-line notation has none.
    pub cycle_starts: Vec<usize>,
    /// Whether a line has ended between two of its cycles.
    pub is_wrapped: bool,
    /// Whether it is from code, where digits never run together.
    pub is_spaced: bool,
    /// The least number of points.
    pub size: u32,
}

impl Written<'_> {
    pub fn is_empty(&self) -> bool {
        self.words.is_empty() && !self.has_cycles()
    }

    pub fn has_cycles(&self) -> bool {
        !self.cycle_starts.is_empty()
    }

    pub fn takes_cycles(&self) -> bool {
        self.has_cycles() || self.words.is_empty()
    }

    /// The permutation, if any is written. The words are then cleared.
    pub fn take(&mut self, numbering: Numbering) -> Result<Option<Permutation>, Fault> {
        let mut images = match self.words[..] {
            _ if self.size > MOST_POINTS => {
                return Err(Fault::too_large(format!("the size is over {}", grouped(MOST_POINTS))));
            }
            _ if self.has_cycles() => self.product(numbering)?,
            [] if !self.is_spaced => return Ok(None),
            [word] if let Some(digits) = numbering.run_together(word) => digits,
            _ => self.words.iter().map(|word| numbering.point(word)).collect::<Result<_, _>>()?,
        };
        images.extend(images.len() as u32 + 1..=self.size);
        self.words.clear();
        self.cycle_starts.clear();
        (self.is_wrapped, self.is_spaced, self.size) = (false, false, 0);
        numbering.one_line(&images).map(Some)
    }

    fn cycles(&self) -> impl Iterator<Item = &[&str]> {
        let ends = self.cycle_starts.iter().skip(1).copied().chain([self.words.len()]);
        self.cycle_starts.iter().zip(ends).map(|(&start, end)| &self.words[start..end])
    }

    /// The points of each cycle. `(12)(345)` is read digit by digit, as textbooks write it.
    fn cycle_points(&self, numbering: Numbering) -> Result<Vec<Vec<u32>>, Fault> {
        let digits = |cycle: &[&str]| match cycle {
            [] => Some(Vec::new()),
            [word] if !self.is_spaced => numbering.run_together(word),
            _ => None,
        };
        // From 0, `(12)` may be how SymPy prints the identity.
        if let Some(points) =
            self.cycles().map(digits).collect::<Option<_>>().filter(|_| numbering.first == 1)
        {
            return Ok(points);
        }
        let spaced = |cycle: &[&str]| cycle.iter().map(|word| numbering.point(word)).collect();
        let points: Vec<Vec<u32>> = self.cycles().map(spaced).collect::<Result<_, Fault>>()?;
        let last = points.iter().flatten().max().copied().unwrap_or(0);
        let lists_every_point = last as usize == self.words.len();
        // SymPy starts with its last point, if that is fixed.
        let sympy = usize::from(numbering.first == 0 && points.len() > 1 && points[0] == [last]);
        let mut cycles = self.cycles().skip(sympy);
        match cycles.find(|cycle| digits(cycle).is_some_and(|digits| digits.len() > 1)) {
            Some(cycle) if !lists_every_point => {
                let fault = Fault::ambiguous(format!("({})", cycle[0]), "a fixed point", "a cycle");
                Err(fault.advising("leave it out, or put spaces between its points"))
            }
            _ => Ok(points),
        }
    }

    fn product(&self, numbering: Numbering) -> Result<Vec<u32>, Fault> {
        let cycles = self.cycle_points(numbering)?;
        if self.is_wrapped && repeated(&cycles.concat()).is_some() {
            let subject = "cycles on different lines share a point, so this";
            let fault = Fault::ambiguous(subject, "a product", "several permutations");
            return Err(fault.advising("write a product on one line"));
        }
        let degree = cycles.iter().flatten().max().copied().unwrap_or(0);
        let mut images: Vec<u32> = (1..=degree).collect();
        // From the right, since putting a cycle in front changes only the images of its own points.
        for cycle in cycles.iter().rev() {
            if let Some(point) = repeated(cycle) {
                let cause = format!("{} comes twice in one cycle", numbering.name(point));
                return Err(Fault::malformed(cause));
            }
            cycle
                .windows(2)
                .for_each(|pair| images.swap(pair[0] as usize - 1, pair[1] as usize - 1));
        }
        Ok(images)
    }
}

impl Permutation {
    /// From one-line notation: point 1 goes to `images[0]`, and so on.
    pub fn from_images(images: &[u32]) -> Result<Self, Error> {
        Ok(Numbering::FROM_ONE.one_line(images)?)
    }
}

impl std::fmt::Display for Permutation {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&Numbering::FROM_ONE.in_cycles(self))
    }
}
