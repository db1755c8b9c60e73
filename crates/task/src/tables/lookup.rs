//! Reading tables, in the plain way, and the further readings that symmetries give.

use std::sync::Arc;

use foldhash::HashSet;
use itertools::Itertools;
use unriddle_engines::tables::weighted::distance;
use unriddle_runtime::Table;

use super::pieces::{Pieces, Token};

/// Stands for a state from which no goal can be reached. A few thousand of them add up without harm.
pub const DEAD: u32 = 1 << 20;

/// A token's share of an index, for each of its places.
#[derive(Clone)]
pub struct Term {
    pub token: Token,
    pub weights: Vec<u32>,
}

#[derive(Clone)]
pub struct Lookup {
    pub table: Arc<Table>,
    pub terms: Vec<Term>,
}

/// Lookups whose distances add up to a lower bound.
#[derive(Clone)]
pub struct Sum {
    pub lookups: Vec<Lookup>,
    /// In words. The images of a sum share this.
    pub about: Arc<str>,
}

/// A state, as the places of the tokens of each piece.
pub type Placed = Vec<smallvec::SmallVec<[u16; 4]>>;

#[inline(always)]
pub fn read(byte: u8) -> u32 {
    if byte == 0 { DEAD } else { distance(byte).into() }
}

impl Sum {
    /// The plain twin of the guide.
    pub fn of(&self, state: &Placed) -> u32 {
        let share = |it: &Term| it.weights[usize::from(state[it.token.piece][it.token.ordinal])];
        let entry =
            |it: &Lookup| it.table.as_slice()[it.terms.iter().map(share).sum::<u32>() as usize];
        self.lookups.iter().map(|lookup| read(entry(lookup))).sum::<u32>().min(DEAD)
    }

    /// Sums with one key read the same tables for the same tokens.
    fn key(&self) -> Vec<(usize, Vec<Token>)> {
        let tokens = |it: &Lookup| it.terms.iter().map(|term| term.token).sorted().collect();
        self.lookups
            .iter()
            .map(|it| (Arc::as_ptr(&it.table) as usize, tokens(it)))
            .sorted()
            .collect()
    }

    fn changed(&self, change: impl Fn(&Term) -> Term) -> Self {
        let lookup = |it: &Lookup| Lookup {
            table: it.table.clone(),
            terms: it.terms.iter().map(&change).collect(),
        };
        Self { lookups: self.lookups.iter().map(lookup).collect(), about: self.about.clone() }
    }
}

/// What [`Pieces::images`] gives for one symmetry.
pub type Images = Vec<(usize, Vec<usize>)>;

/// These sums, and up to `most` in all with their images under symmetries, and under other numberings
/// of like tokens.
pub fn with_images(sums: &[Sum], symmetries: &[Images], pieces: &Pieces, most: usize) -> Vec<Sum> {
    let (mut all, mut done) = (sums.to_vec(), 0);
    let mut known: HashSet<_> = all.iter().map(Sum::key).collect();
    while let Some(sum) = all.get(done).cloned().filter(|_| all.len() < most) {
        let renamed = symmetries.iter().map(|images| {
            sum.changed(|Term { token, weights }| {
                let ((piece, places), mut moved) = (&images[token.piece], weights.clone());
                places.iter().zip(weights).for_each(|(&place, &weight)| moved[place] = weight);
                Term { token: Token { piece: *piece, ..*token }, weights: moved }
            })
        });
        let crowds =
            sum.lookups.iter().flat_map(|it| &it.terms).map(|term| term.token.piece).unique();
        let shuffles =
            crowds.filter(|&it| pieces.all[it].count > 1).cartesian_product([true, false]);
        let renumbered = shuffles.map(|(crowd, rotates)| {
            sum.changed(|term| {
                let ordinal = match term.token.ordinal {
                    ordinal if term.token.piece != crowd => ordinal,
                    ordinal if rotates => (ordinal + 1) % pieces.all[crowd].count,
                    ordinal => {
                        if ordinal < 2 {
                            1 - ordinal
                        } else {
                            ordinal
                        }
                    }
                };
                Term { token: Token { ordinal, ..term.token }, weights: term.weights.clone() }
            })
        });
        let images = renamed.chain(renumbered).filter(|image| known.insert(image.key()));
        let room = most - all.len();
        all.extend(images.take(room));
        done += 1;
    }
    all
}
