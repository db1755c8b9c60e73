//! The exact search: always fill the blank that its lines hold most tightly.

use unriddle_engines::backtrack::Model;
use unriddle_math::bits::{BitSlice, ones};

use super::model::Filling;
use super::puzzle::Puzzle;
use super::square::Square;

/// How much a line with this many blanks draws the search to them.
const PULL: [u64; 9] = [0, 0, 729, 243, 81, 27, 9, 3, 1];

/// The given numbers must show no plain fault.
#[derive(Clone, Debug)]
pub struct Tightest<'a> {
    puzzle: &'a Puzzle<'a>,
    /// A completion whose numbers are tried first.
    guide: Option<&'a Square>,
    rank_in: Vec<Option<usize>>,
    left: usize,
    /// A bit for each rank.
    unused: Vec<u64>,
    lacks: Vec<i64>,
    blanks: Vec<usize>,
    /// Rebuilt at each node: the unused ranks, and for each line the bits of those it can take.
    pool: Vec<usize>,
    allowed: Vec<u64>,
}

impl<'a> Tightest<'a> {
    pub fn new(puzzle: &'a Puzzle<'a>, guide: Option<&'a Square>) -> Self {
        let left = puzzle.cells.len();
        let mut unused = vec![0u64; left.div_ceil(64)];
        (0..left).for_each(|rank| unused.set(rank));
        Self {
            puzzle,
            guide,
            rank_in: vec![None; left],
            left,
            lacks: puzzle.lacks.clone(),
            blanks: puzzle.blanks_on.iter().map(Vec::len).collect(),
            pool: Vec::new(),
            allowed: vec![0; unused.len() * puzzle.lacks.len()],
            unused,
        }
    }

    fn unused_rank(&self, number: i64) -> Option<usize> {
        self.puzzle.rank_of(number).filter(|&rank| self.unused.has(rank))
    }

    /// The one choice for the last blank of a line, if it suits the other lines too.
    fn forced(&self, line: usize) -> Option<(usize, usize)> {
        let (lack, mut on_line) = (self.lacks[line], self.puzzle.blanks_on[line].iter());
        let rank = self.unused_rank(lack)?;
        let blank = *on_line.find(|&&blank| self.rank_in[blank].is_none())?;
        let suits = |&other: &usize| self.blanks[other] > 1 || self.lacks[other] == lack;
        self.puzzle.crossings[blank].lines().iter().all(suits).then_some((blank, rank))
    }

    /// Marks the numbers that a line of two blanks or more can take, and says if there is any.
    fn allow(&mut self, line: usize) -> bool {
        let (numbers, words) = (&self.puzzle.numbers, self.unused.len());
        let (lack, others, at) = (self.lacks[line], self.blanks[line] - 1, line * words);
        if others == 1 {
            self.allowed[at..at + words].fill(0);
            for &rank in self.pool.iter().take_while(|&&rank| 2 * numbers[rank] < lack) {
                if let Some(partner) = self.unused_rank(lack - numbers[rank]) {
                    self.allowed.set(64 * at + rank);
                    self.allowed.set(64 * at + partner);
                }
            }
        } else {
            let sum = |ranks: &[usize]| ranks.iter().map(|&rank| numbers[rank]).sum::<i64>();
            let from = self.puzzle.rank_from(lack - sum(&self.pool[self.left - others..]));
            let to = self.puzzle.rank_from(lack - sum(&self.pool[..others]) + 1);
            for (word, unused) in self.unused.iter().enumerate() {
                let below = |rank: usize| (1u128 << rank.saturating_sub(64 * word).min(64)) - 1;
                self.allowed[at + word] = unused & (below(to) & !below(from)) as u64;
            }
        }
        self.allowed[at..at + words].iter().any(|&word| word != 0)
    }

    /// The ranks that every line through the blank can take.
    fn candidates(&self, blank: usize) -> impl Iterator<Item = u64> {
        let (lines, words) = (self.puzzle.crossings[blank].lines(), self.unused.len());
        (0..words).map(move |word| {
            lines.iter().fold(u64::MAX, |ranks, line| ranks & self.allowed[line * words + word])
        })
    }

    /// The blank with the fewest candidates for the pull of its lines.
    fn tightest(&self) -> Option<usize> {
        let (mut best, mut fewest, mut strongest) = (None, 1, 0);
        for blank in (0..self.rank_in.len()).filter(|&blank| self.rank_in[blank].is_none()) {
            let count = self.candidates(blank).map(|word| u64::from(word.count_ones())).sum();
            if count <= 1 {
                return Some(blank);
            }
            let lines = self.puzzle.crossings[blank].lines().iter();
            let pull: u64 = lines.map(|&line| PULL[self.blanks[line].min(PULL.len() - 1)]).sum();
            if count * strongest < fewest * pull {
                (best, fewest, strongest) = (Some(blank), count, pull);
            }
        }
        best
    }

    /// With a sign of 1, takes the number out of the blank again.
    fn shift(&mut self, (blank, rank): (usize, usize), sign: isize) {
        self.unused.flip(rank);
        self.left = self.left.wrapping_add_signed(sign);
        for &line in self.puzzle.crossings[blank].lines() {
            self.lacks[line] += sign as i64 * self.puzzle.numbers[rank];
            self.blanks[line] = self.blanks[line].wrapping_add_signed(sign);
        }
    }
}

impl Filling for Tightest<'_> {
    fn square(&self) -> Square {
        self.puzzle.filled(self.rank_in.iter().copied())
    }
}

impl Model for Tightest<'_> {
    /// A blank, and the rank of its number.
    type Choice = (usize, usize);

    fn choices(&mut self, out: &mut Vec<Self::Choice>) {
        if let Some(line) = self.blanks.iter().position(|&blanks| blanks == 1) {
            return out.extend(self.forced(line));
        }
        self.pool.clear();
        self.pool.extend(self.unused.ones());
        if !(0..self.blanks.len()).all(|line| self.blanks[line] == 0 || self.allow(line)) {
            return;
        }
        let Some(blank) = self.tightest() else { return };
        let start = out.len();
        out.extend(ones(self.candidates(blank)).map(|rank| (blank, rank)));
        if let Some(guide) = self.guide {
            let number = i64::from(guide.cells[self.puzzle.cells[blank]]);
            out[start..].sort_by_key(|&(_, rank)| self.puzzle.numbers[rank].abs_diff(number));
        }
    }

    fn make(&mut self, &(blank, rank): &Self::Choice) {
        self.rank_in[blank] = Some(rank);
        self.shift((blank, rank), -1);
    }

    fn undo(&mut self, &(blank, rank): &Self::Choice) {
        self.rank_in[blank] = None;
        self.shift((blank, rank), 1);
    }

    fn is_solved(&self) -> bool {
        self.left == 0
    }
}
