//! Ways to put a family's tokens into tables of a given size, and to share the costs among them.

use itertools::Itertools;

use super::family::Family;
use super::pieces::{Pieces, Token};

/// A helper that so many of a piece's moves depend on is a close one.
const CLOSE_SHARE: f32 = 0.45;
const MOST_LONE_TABLES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Split {
    /// Each table counts every move, and the greatest distance is taken.
    Whole,
    /// The tables are added. The number chooses among the family's spots.
    Added(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Helpers {
    None,
    Close,
    All,
}

/// The tokens of one table. No other table of a sum owns the same.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pattern {
    pub owned: Vec<Token>,
    pub helpers: Vec<Token>,
}

impl Pattern {
    pub fn tokens(&self) -> impl Iterator<Item = Token> {
        self.owned.iter().chain(&self.helpers).copied()
    }

    pub fn entries(&self, pieces: &Pieces) -> u64 {
        self.tokens().map(|it| pieces.all[it.piece].facts.len() as u64).fold(1, u64::saturating_mul)
    }
}

#[derive(Clone, Copy)]
pub struct Strategy<'a> {
    pub family: &'a Family,
    pub pieces: &'a Pieces,
    pub split: Split,
    pub helpers: Helpers,
}

impl Strategy<'_> {
    /// `covers` gives the tokens that a table serves through symmetries, as well as its own.
    pub fn patterns(
        &self,
        most_entries: u64,
        covers: &dyn Fn(Token, Token) -> bool,
    ) -> Vec<Pattern> {
        let Family { wanted, kinship, .. } = self.family;
        let (mut left, mut patterns) = ((0..wanted.len()).collect_vec(), Vec::new());
        let kin =
            |token: usize, among: &[usize]| among.iter().map(|&it| kinship[token][it]).sum::<f32>();
        // Beginning at an edge of what is left keeps the rest together.
        while let Some(&seed) =
            left.iter().min_by(|&&a, &&b| kin(a, &left).total_cmp(&kin(b, &left)))
        {
            let is_whole = self.split == Split::Whole;
            let mut open = if is_whole { (0..wanted.len()).collect() } else { left.clone() };
            let (mut pattern, mut taken, mut next) = (Pattern::default(), Vec::new(), Some(seed));
            while let Some(token) = next {
                open.retain(|&it| it != token);
                let mut larger = pattern.clone();
                larger.owned.push(wanted[token]);
                let fits = larger.entries(self.pieces) <= most_entries;
                if !fits
                    || !self.help(&mut larger, wanted[token].piece, most_entries)
                        && !taken.is_empty()
                {
                    break;
                }
                pattern = larger;
                taken.push(token);
                next = open
                    .iter()
                    .copied()
                    .rev()
                    .max_by(|&a, &b| kin(a, &taken).total_cmp(&kin(b, &taken)));
            }
            let is_served = |it: usize| {
                taken.iter().any(|&own| own == it || is_whole && covers(wanted[own], wanted[it]))
            };
            left.retain(|&it| it != seed && !is_served(it));
            self.fill(&mut pattern, most_entries);
            patterns.extend((!taken.is_empty()).then_some(pattern));
            if is_whole && patterns.len() == MOST_LONE_TABLES {
                break;
            }
        }
        patterns
    }

    /// Adds those of a piece's helpers that fit, and says whether all did.
    fn help(&self, pattern: &mut Pattern, piece: usize, most_entries: u64) -> bool {
        let least = match self.helpers {
            Helpers::None => return true,
            Helpers::Close => CLOSE_SHARE,
            Helpers::All => 0.0,
        };
        self.family.helpers[piece].iter().take_while(|it| it.1 >= least).all(|&(piece, _)| {
            let (token, size) = (Token { piece, ordinal: 0 }, self.pieces.all[piece].facts.len());
            let is_there = pattern.helpers.contains(&token);
            let fits = pattern.entries(self.pieces) * size as u64 <= most_entries;
            pattern.helpers.extend((!is_there && fits).then_some(token));
            is_there || fits
        })
    }

    /// Gives the room that is left to the helpers of helpers.
    fn fill(&self, pattern: &mut Pattern, most_entries: u64) {
        let mut done = 0;
        while let Some(&Token { piece, .. }) = pattern.helpers.get(done) {
            self.help(pattern, piece, most_entries);
            done += 1;
        }
    }

    /// For each pattern, what each operator costs there.
    ///
    /// Where tables are added, an operator with a spot is charged to the table that owns the token on
    /// that spot. Any other is charged to one table. So a move is never counted twice.
    pub fn charges(&self, patterns: &[Pattern]) -> impl Fn(usize, usize) -> Charge {
        let (count, pieces) = (patterns.len(), self.pieces.all.len());
        let mut firsts = vec![usize::MAX; pieces];
        for (number, pattern) in patterns.iter().enumerate().rev() {
            pattern.owned.iter().for_each(|token| firsts[token.piece] = number);
            pattern.helpers.iter().for_each(|token| firsts[token.piece] = count + number);
        }
        let payer = |moved: &Vec<usize>| {
            moved.iter().map(|&it| firsts[it]).min().map(|it| it % count.max(1))
        };
        let payers = self.family.moved.iter().map(payer).collect_vec();
        move |pattern, operator| match self.split {
            Split::Whole => Charge::Always,
            Split::Added(spots) => match self.family.spots[spots][operator] {
                Some(spot) => Charge::From(spot),
                None if payers[operator] == Some(pattern) => Charge::Always,
                None => Charge::Never,
            },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Charge {
    Never,
    Always,
    /// If an owned token is on a place of this piece.
    From(usize),
}
