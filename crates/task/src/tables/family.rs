//! Pieces that share no fact, and what suggests how to put them into tables.
//!
//! Nothing here bears on whether a table is right, but for one thing: at most one fact of a *spot*
//! holds, so at most one token of a family is on it.

use foldhash::HashMap;
use itertools::Itertools;

use super::pieces::{Piece, Pieces, Token, moving};
use crate::invariants::{BLOCKED, Invariants};
use crate::{Values, Variables, Work};

const MOST_WANTED: usize = 256;
/// A piece that so many of the operators must move, as the gap or the player, is shared by all tables.
const DRIVER_SHARE: f32 = 0.9;

pub struct Family {
    /// The tokens that the goal cares about.
    pub wanted: Vec<Token>,
    /// For each two of those, how far the same operators act on their goal places.
    pub kinship: Vec<Vec<f32>>,
    /// For each piece, the unwanted ones that its moves depend on, each with the share of those moves,
    /// greatest first.
    pub helpers: Vec<Vec<(usize, f32)>>,
    /// For each operator, the pieces that it may move.
    pub moved: Vec<Vec<usize>>,
    /// For each operator that may move one of several tokens, a piece whose places are a spot that it
    /// moves a token from: first the spot that most operators share, and then the one that fewest do.
    pub spots: [Vec<Option<usize>>; 2],
}

/// The pieces of a family. Variables come first, or else groups.
pub fn members(pieces: &Pieces, variables: &Variables, prefers_groups: bool) -> Vec<usize> {
    let (own, groups) = (0..variables.count(), variables.count()..pieces.all.len());
    let order = if prefers_groups { groups.chain(own) } else { own.chain(groups) };
    let mut is_taken = vec![false; variables.fact_count()];
    let take = |&number: &usize| {
        let Piece { facts, is_usable, .. } = &pieces.all[number];
        let is_free = *is_usable && facts.iter().all(|&fact| !is_taken[fact]);
        facts.iter().for_each(|&fact| is_taken[fact] |= is_free);
        is_free
    };
    order.filter(take).sorted().collect()
}

impl Family {
    pub fn new(
        members: &[usize],
        pieces: &Pieces,
        (variables, invariants): (&Variables, &Invariants),
        work: &mut Work<'_>,
    ) -> Option<Self> {
        let count = pieces.costs.len();
        let (mut moved, mut needed) = (vec![Vec::new(); count], vec![Vec::new(); count]);
        let mut is_driver = vec![false; pieces.all.len()];
        for &number in members {
            let piece = &pieces.all[number];
            work.spend(piece.operators.len() + piece.passages.len() * piece.facts.len())?;
            let open = |passage: &[u16]| passage.iter().filter(|&&it| it != BLOCKED).count();
            let counts =
                piece.passages.iter().map(|it| (moving(it).count(), open(it))).collect_vec();
            let mut driven = 0;
            for &(operator, passage) in &piece.operators {
                let (moves, open) = counts[passage as usize];
                moved[operator as usize].extend((moves > 0).then_some(number));
                needed[operator as usize].extend((2 * open <= piece.facts.len()).then_some(number));
                driven += usize::from(moves == open && 2 * open <= piece.facts.len());
            }
            is_driver[number] = driven as f32 >= DRIVER_SHARE * count as f32;
        }
        let with_goals =
            members.iter().copied().filter(|&it| pieces.all[it].has_goal()).collect_vec();
        let are_all_drivers = with_goals.iter().all(|&it| is_driver[it]);
        let owned =
            with_goals.into_iter().filter(|&it| are_all_drivers || !is_driver[it]).collect_vec();
        let tokens = |&piece: &usize| {
            (0..pieces.all[piece].count).map(move |ordinal| Token { piece, ordinal })
        };
        let wanted = owned.iter().flat_map(tokens).take(MOST_WANTED).collect_vec();
        let mut helpers = vec![Vec::new(); pieces.all.len()];
        for &number in members {
            let own = pieces.all[number].operators.iter().map(|it| it.0 as usize);
            let own = own.filter(|&operator| moved[operator].contains(&number)).collect_vec();
            work.spend(own.iter().map(|&operator| needed[operator].len()).sum())?;
            let is_helper =
                |it: &usize| pieces.all[*it].count == 1 && owned.binary_search(it).is_err();
            let counts = own.iter().flat_map(|&it| &needed[it]).copied().filter(is_helper).counts();
            let counts = counts.into_iter().sorted_by_key(|&(helper, count)| (!count, helper));
            helpers[number] =
                counts.map(|(it, count)| (it, count as f32 / own.len() as f32)).collect();
        }
        let kinship = kinship(&wanted, pieces, work)?;
        let spots = spots(&owned, pieces, (variables, invariants), work)?;
        Some(Self { wanted, kinship, helpers, moved, spots })
    }
}

fn kinship(wanted: &[Token], pieces: &Pieces, work: &mut Work<'_>) -> Option<Vec<Vec<f32>>> {
    let acting = |token: &Token| {
        let piece = &pieces.all[token.piece];
        let home = piece.goals.iter().find_map(|places| places.iter().next()).unwrap_or(0);
        let acts = |it: &Vec<u16>| {
            usize::from(it[home]) != home || moving(it).any(|from| usize::from(it[from]) == home)
        };
        let acts = piece.passages.iter().map(acts).collect_vec();
        let operators = piece.operators.iter().filter(|it| acts[it.1 as usize]);
        Values::of(pieces.costs.len(), operators.map(|it| it.0 as usize))
    };
    work.spend(wanted.len().pow(2) * (pieces.costs.len() / 64 + 4))?;
    let sets = wanted.iter().map(acting).collect_vec();
    let share = |a: &Values, b| a.and(b).len() as f32 / a.or(b).len().max(1) as f32;
    Some(sets.iter().map(|a| sets.iter().map(|b| share(a, b)).collect()).collect())
}

fn spots(
    owned: &[usize],
    pieces: &Pieces,
    (variables, invariants): (&Variables, &Invariants),
    work: &mut Work<'_>,
) -> Option<[Vec<Option<usize>>; 2]> {
    // For each operator, a spot for each token that it may move from there.
    let mut left = vec![Vec::new(); pieces.costs.len()];
    for piece in owned.iter().map(|&number| &pieces.all[number]) {
        let of_fact = |fact: usize| {
            let groups =
                invariants.groups_of(fact).iter().filter(|&&it| invariants.groups[it].count == 1);
            groups.map(|group| variables.count() + group).chain([variables.parts(fact).0])
        };
        let of_passage = |passage: &Vec<u16>| {
            moving(passage)
                .flat_map(|place| of_fact(piece.facts[place]))
                .sorted()
                .dedup()
                .collect_vec()
        };
        let spots = piece.passages.iter().map(of_passage).collect_vec();
        for &(operator, passage) in &piece.operators {
            work.spend(spots[passage as usize].len())?;
            (0..piece.count.min(2))
                .for_each(|_| left[operator as usize].extend(&spots[passage as usize]));
        }
    }
    let shared =
        left.into_iter().map(|it| it.into_iter().duplicates().sorted().collect_vec()).collect_vec();
    let mut uses = HashMap::<usize, usize>::default();
    shared.iter().flatten().for_each(|&spot| *uses.entry(spot).or_default() += 1);
    let chosen = |flip: usize| {
        shared.iter().map(|it| it.iter().copied().min_by_key(|spot| uses[spot] ^ flip)).collect()
    };
    Some([chosen(!0), chosen(0)])
}
