//! Joining the top half of the board to the bottom half, which is the top half turned round.
//!
//! Two states fit if their plugs are in the same columns and their pieces make a single path. The
//! bottom's pieces are laid on the top's chunk one at a time, innermost first. Each is a join of two
//! neighbouring plugs and shrinks the chunk, and bottom words that start alike share that work.

use multiversion::multiversion;

use super::arithmetic::{Arithmetic, Columns, MOST_WORDS};
use super::brackets::{Brackets, partner};

/// With this few plugs left, a plain list of the words that fit is quicker.
const LISTED_PLUGS: usize = 7;

#[derive(Clone, Copy, Debug)]
enum Step {
    /// Shrinks the chunk that has `depth` pieces laid, by one with `before` plugs on its left.
    Lay { depth: u8, before: u8 },
    /// Multiplies bottom word `word` by the sum of the smallest chunk over a range of `fitting`.
    Meet { word: u32, first: u16, end: u16 },
}

/// The steps for one number of plugs.
struct Program {
    steps: Vec<Step>,
    depth: usize,
    fitting: Vec<u8>,
}

pub struct Join<'a> {
    brackets: &'a Brackets,
    programs: Vec<Program>,
}

/// The pieces of a bottom word as seen from the top, in the order in which they are laid, each as
/// the number of remaining plugs on its left.
fn pieces(word: u64, plugs: usize) -> Vec<u8> {
    let (mut waiting, mut pieces) = (0, Vec::with_capacity(plugs / 2));
    for place in (1..=plugs).rev() {
        if partner(word, place) > place {
            waiting -= 1;
            pieces.push(waiting);
        } else {
            waiting += 1;
        }
    }
    pieces
}

/// The pieces of every bottom word, with its rank, so that words that start alike are neighbours.
pub fn sorted_pieces(plugs: usize, brackets: &Brackets) -> Vec<(Vec<u8>, u32)> {
    let mut words =
        Vec::from_iter(brackets.words(plugs).iter().map(|&it| pieces(it, plugs)).zip(0..));
    words.sort_unstable();
    words
}

impl Program {
    fn new(plugs: usize, brackets: &Brackets) -> Self {
        let listed = plugs.min(LISTED_PLUGS);
        let depth = (plugs - listed) / 2;
        let words = sorted_pieces(plugs, brackets);

        let fits = |top: u32, rest: &[u8]| {
            let lay = |top: u32, (laid, &before): (usize, &u8)| {
                let links = &brackets.pairing(listed - 2 * laid - 2, before.into()).joined;
                links.iter().find(|link| link.source == top).map(|link| link.target)
            };
            rest.iter().enumerate().try_fold(top, lay).is_some()
        };
        let (mut steps, mut fitting, mut ranges) =
            (Vec::new(), Vec::new(), hashbrown::HashMap::new());
        let mut previous: &[u8] = &[];
        for (pieces, word) in &words {
            let shared = pieces[..depth].iter().zip(previous).take_while(|(a, b)| a == b).count();
            let lay = |laid| Step::Lay { depth: laid as u8, before: pieces[laid] };
            steps.extend((shared..depth).map(lay));
            let &mut (first, end) = ranges.entry(&pieces[depth..]).or_insert_with(|| {
                let first = fitting.len() as u16;
                let tops = 0..brackets.words(listed).len() as u8;
                fitting.extend(tops.filter(|&top| fits(top.into(), &pieces[depth..])));
                (first, fitting.len() as u16)
            });
            steps.push(Step::Meet { word: *word, first, end });
            previous = pieces;
        }
        Self { steps, depth, fitting }
    }
}

/// One thread's running sums, and its chunks with 1, 2, … pieces laid.
pub struct Joiner<Count> {
    pub sums: Columns,
    shrunk: Vec<Vec<Count>>,
}

impl<Count> Joiner<Count> {
    pub fn new() -> Self {
        Self { sums: Columns::default(), shrunk: Vec::new() }
    }
}

impl<'a> Join<'a> {
    pub fn new(width: usize, brackets: &'a Brackets) -> Self {
        let programs = (1..=width).step_by(2).map(|plugs| Program::new(plugs, brackets));
        Self { brackets, programs: programs.collect() }
    }

    /// Adds `times` the number of ways that two chunks of `plugs` plugs make a path.
    pub fn meet<A: Arithmetic<N>, const N: usize>(
        &self,
        joiner: &mut Joiner<[A::Word; N]>,
        plugs: usize,
        chunks: [&[[A::Word; N]]; 2],
        times: u32,
        sums: A,
    ) {
        let program = &self.programs[plugs / 2];
        joiner.shrunk.resize_with(joiner.shrunk.len().max(program.depth), Vec::new);
        let columns = meet(self.brackets, program, plugs, chunks, &mut joiner.shrunk, sums);
        for (total, column) in joiner.sums.iter_mut().zip(columns) {
            *total += column.into() * u128::from(times);
        }
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt", "x86_64+sse4.1"))]
fn meet<A: Arithmetic<N>, const N: usize>(
    brackets: &Brackets,
    program: &Program,
    plugs: usize,
    chunks: [&[[A::Word; N]]; 2],
    shrunk: &mut [Vec<[A::Word; N]>],
    sums: A,
) -> [A::Column; 2 * MOST_WORDS] {
    let ([top, bottom], zero, mut columns) = (chunks, [A::Word::default(); N], Default::default());
    for &step in &program.steps {
        match step {
            Step::Lay { depth, before } => {
                let others = plugs - 2 * usize::from(depth) - 2;
                let (done, next) = shrunk.split_at_mut(depth.into());
                next[0].clear();
                next[0].resize(brackets.words(others).len(), zero);
                let links = &brackets.pairing(others, before.into()).joined;
                sums.add_along(links, done.last().map_or(top, Vec::as_slice), &mut next[0]);
            }
            Step::Meet { word, first, end } => {
                let smallest = shrunk[..program.depth].last().map_or(top, Vec::as_slice);
                let mut sum = zero;
                for &fitting in &program.fitting[first.into()..end.into()] {
                    sum = sums.add(sum, smallest[usize::from(fitting)]);
                }
                A::add_product(&mut columns, sum, bottom[word as usize]);
            }
        }
    }
    columns
}
