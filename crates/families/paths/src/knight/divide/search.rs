//! A path through every point of a small block, by backtracking with restarts.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use unriddle_math::ranking;
use unriddle_runtime::{Limit, Meter};

use crate::knight::board::{Point, is_jump};

/// A set of points, by their places in the list.
type Set = u128;
pub const MOST_POINTS: usize = Set::BITS as usize;

fn members(set: Set) -> impl Iterator<Item = usize> {
    ranking::members(set as u64).chain(ranking::members((set >> 64) as u64).map(|bit| bit + 64))
}

pub struct Search<'a, 'b> {
    pub rng: &'a mut ChaCha8Rng,
    pub meter: &'a mut Meter<'b>,
}

struct Attempt {
    moves: Vec<Set>,
    ends: Set,
    path: Vec<usize>,
    nodes_left: u64,
}

impl Search<'_, '_> {
    /// A path from `start` through all the points, by the moves that are allowed, to one where it
    /// may end. `None` is a proof that there is none, since the restarts grow without bound.
    pub fn path(
        &mut self,
        points: &[Point],
        start: Point,
        allows: impl Fn(Point, Point) -> bool,
        may_end: impl Fn(Point) -> bool,
    ) -> Result<Option<Vec<Point>>, Limit> {
        let set = |holds: &dyn Fn(Point) -> bool| -> Set {
            (0..).zip(points).map(|(place, &point)| Set::from(holds(point)) << place).sum()
        };
        let joined = |from, to| is_jump(from, to) && allows(from, to) && allows(to, from);
        let moves = points.iter().map(|&from| set(&|to| joined(from, to))).collect();
        // Colours alternate, which fixes that of the end.
        let colour = |(row, col): Point| (row + col + start.0 + start.1).rem_euclid(2) as usize;
        let ends = set(&|point| may_end(point) && colour(point) != points.len() % 2);
        let (first, rest) = (set(&|point| point == start), set(&|point| point != start));
        let mut attempt = Attempt { moves, ends, path: vec![], nodes_left: 0 };
        let mut budget = 2 * points.len() as u64;
        while attempt.nodes_left == 0 {
            budget += budget / 8 + 1;
            attempt.nodes_left = budget;
            if self.extend(&mut attempt, first.trailing_zeros() as usize, rest)? {
                return Ok(Some(attempt.path.iter().rev().map(|&place| points[place]).collect()));
            }
        }
        Ok(None)
    }

    /// On success the path is recorded backwards. The depth is `MOST_POINTS` at most.
    fn extend(&mut self, attempt: &mut Attempt, head: usize, free: Set) -> Result<bool, Limit> {
        self.meter.tick(1)?;
        attempt.nodes_left = attempt.nodes_left.saturating_sub(1);
        let mut found = free == 0 && attempt.ends >> head & 1 == 1;
        if let Some(ends) = attempt.possible_ends(head, free) {
            let exits = |next: usize| {
                (attempt.moves[next] & free).count_ones() + 8 * u32::from(ends == 1 << next)
            };
            let mut choices: Vec<_> = members(attempt.moves[head] & free)
                .map(|next| (exits(next), self.rng.random::<u32>(), next))
                .collect();
            choices.sort_unstable();
            for (_, _, next) in choices {
                if !found && attempt.nodes_left > 0 {
                    found = self.extend(attempt, next, free ^ 1 << next)?;
                }
            }
        }
        if found {
            attempt.path.push(head);
        }
        Ok(found)
    }
}

impl Attempt {
    /// Every free point but the last needs a way in and a way out.
    fn possible_ends(&self, head: usize, free: Set) -> Option<Set> {
        let mut ends = self.ends & free;
        for point in members(free) {
            match (self.moves[point] & (free | 1 << head)).count_ones() {
                0 => return None,
                1 => ends &= 1 << point,
                _ => {}
            }
        }
        (ends != 0).then_some(ends)
    }
}
