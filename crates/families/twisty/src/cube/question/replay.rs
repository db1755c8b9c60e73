//! Checking moves on the stickers, and telling which solutions are alike.

use std::collections::HashSet;

use itertools::Itertools;
use unriddle_runtime::text::{counted, quoted};
use unriddle_runtime::{Error, Fault, Halt, Intake};

use super::Question;
use super::goal::image;
use crate::algorithm::Element;
use crate::cube::facelets::place_name;
use crate::cube::moves::Move;
use crate::cube::stickers::{Layers, Stickers};
use crate::cube::symmetry::Symmetry;
use crate::cube::{Moves, Solution, State};

/// The moves on the cube, and those on its inverse.
pub type Way = [Vec<Move>; 2];

/// How some moves reach a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub goal: usize,
    /// The quarter turns of U before and after them.
    pub before: u8,
    after: u8,
}

pub fn effect(moves: &[Move]) -> Stickers {
    moves.iter().fold(Stickers::unmoved(), |effect, turn| effect.then(&turn.stickers()))
}

pub fn adjusted(cube: &Stickers, quarters: u8) -> Stickers {
    cube.then(&Stickers::turn(Layers::Outer, 0, quarters.into()))
}

/// The text outside round brackets, and that within.
fn apart(text: &str) -> Result<[String; 2], Fault> {
    let (mut parts, mut side) = ([String::new(), String::new()], 0);
    for line in text.lines().map(|line| {
        line.split("//").next().unwrap_or_default().split('#').next().unwrap_or_default()
    }) {
        for (sign, next) in line.chars().chain(['\n', '\n']).tuple_windows() {
            let is_bracket = sign == ['(', ')'][side]
                && (side == 0 || next.is_whitespace() || next.is_alphabetic() || next == '(');
            if "()".contains(sign) && !is_bracket {
                return Err(Fault::malformed(
                    "round brackets hold moves on the inverse, so they neither nest nor repeat",
                ));
            }
            parts[side].push(if is_bracket { ' ' } else { sign });
            side ^= usize::from(is_bracket);
        }
    }
    if side == 0 { Ok(parts) } else { Err(Fault::malformed("a bracket has no `)`")) }
}

impl Question {
    pub(super) fn adjustments(&self) -> std::ops::Range<u8> {
        0..if self.settings.auf { 4 } else { 1 }
    }

    /// The first, in the order in which they are searched.
    fn ending_after(
        &self,
        cube: &Stickers,
        [effect, on_inverse]: &[Stickers; 2],
    ) -> Option<Ending> {
        let cube = on_inverse.inverse().then(cube);
        let ends = self
            .adjustments()
            .map(|before| adjusted(&cube, before).then(effect).upright())
            .collect_vec();
        let ways = (0..self.goals.len())
            .cartesian_product(self.adjustments())
            .cartesian_product(self.adjustments());
        ways.map(|((goal, before), after)| Ending { goal, before, after }).find(|it| {
            self.goals[it.goal].is_met(&adjusted(&ends[usize::from(it.before)], it.after))
        })
    }

    pub(super) fn ending(&self, cube: &Stickers, way: &Way) -> Option<Ending> {
        self.ending_after(cube, &way.each_ref().map(|moves| effect(moves)))
    }

    pub(super) fn cost(&self, way: &Way) -> Option<u64> {
        way.iter().flatten().map(|&turn| self.repertoire.cost(turn)).sum()
    }

    /// The solution, once it has been replayed.
    pub(super) fn solution(
        &self,
        cube: &Stickers,
        way: &Way,
        lower_bound: u64,
    ) -> Result<Solution, Error> {
        let failed = || Error::Failed("a solution failed its replay".into());
        let (ending, cost) = self.ending(cube, way).zip(self.cost(way)).ok_or_else(failed)?;
        let [mut moves, mut on_inverse] =
            way.each_ref().map(|it| it.iter().map(|&it| self.repertoire.name(it)).collect_vec());
        on_inverse.first_mut().into_iter().for_each(|first| first.insert(0, '('));
        on_inverse.last_mut().into_iter().for_each(|last| last.push(')'));
        moves.extend(on_inverse);
        let length = self.repertoire.length(&way.concat());
        Ok(self.described(
            Solution::new(moves, length, cost, lower_bound),
            ending,
            &effect(&way[0]),
            cost,
        ))
    }

    fn described(
        &self,
        solution: Solution,
        ending: Ending,
        effect: &Stickers,
        cost: u64,
    ) -> Solution {
        let name = |face, quarters: u8| {
            Move::new(Layers::Outer, face, quarters.into())
                .map_or_else(String::new, |it| it.to_string())
        };
        Solution {
            cost: self.settings.costs.is_some().then_some(cost),
            side: self.goals[ending.goal].side.clone(),
            // The moves may have turned the whole cube.
            auf: self
                .settings
                .auf
                .then(|| [name(0, ending.before), name(effect.face_after(0), ending.after)]),
            ..solution
        }
    }

    /// A solution as it is printed has its free turns in brackets at its ends. If those are right, this is
    /// the rest.
    fn without_free_turns<'t>(&self, start: &State, text: &'t str, intake: &mut Intake) -> &'t str {
        if !self.settings.auf {
            return text;
        }
        let line = text
            .trim()
            .lines()
            .last()
            .unwrap_or_default()
            .split("//")
            .next()
            .unwrap_or_default()
            .trim();
        let is_turn = |it: &str| it.len() <= 2 && it.parse::<Moves>().is_ok();
        let first = line.strip_prefix('(').and_then(|it| it.split_once(')'));
        let rest =
            first.filter(|it| it.0.starts_with('U') && is_turn(it.0)).map_or(line, |it| it.1);
        let last = rest.strip_suffix(')').and_then(|it| it.rsplit_once('('));
        let rest = last.filter(|it| is_turn(it.1)).map_or(rest, |it| it.0);
        let mut ending = |text| {
            Moves::read(text, intake).ok().and_then(|it| {
                self.ending_after(&start.stickers(), &[it.effect, Stickers::unmoved()])
            })
        };
        let is_exact = ending(text).is_some_and(|it| (it.before, it.after) == (0, 0));
        let is_whole =
            text.lines().filter(|it| !it.trim().is_empty() && !it.ends_with(':')).count() == 1;
        if rest != line && is_whole && is_exact && ending(rest).is_some() { rest } else { text }
    }

    /// What the moves of a text come to, or why they are no solution. The moves are not written out.
    pub fn verify(
        &self,
        start: &State,
        text: &str,
        intake: &mut Intake,
    ) -> Result<Result<Solution, String>, Halt> {
        let text = self.without_free_turns(start, text, intake);
        let texts = if self.settings.niss { apart(text)? } else { [text.into(), String::new()] };
        let parts = [Moves::read(&texts[0], intake)?, Moves::read(&texts[1], intake)?];
        let is_limited = self.settings.moves.is_some() || self.settings.costs.is_some();
        let mut written = (1..).zip(parts.iter().flat_map(Moves::written));
        if let Some((number, turn)) =
            written.find(|it| is_limited && self.repertoire.cost(it.1).is_none())
        {
            return Ok(Err(format!(
                "move {number}, {}, is not among the allowed moves",
                quoted(&turn.to_string())
            )));
        }
        let (cube, effects) = (start.stickers(), parts.each_ref().map(|it| it.effect));
        let Some(ending) = self.ending_after(&cube, &effects) else {
            let end = effects[1].inverse().then(&cube).then(&effects[0]).upright();
            let wrong = self
                .goals
                .iter()
                .map(|goal| goal.wrong_places(&end))
                .min_by_key(Vec::len)
                .unwrap_or_default();
            let whole = start
                .fault_after(&effects[0], &self.settings.goal)
                .filter(|_| self.is_whole() && !self.settings.niss);
            let (count, first) = (counted(wrong.len(), "sticker"), place_name(wrong[0]));
            return Ok(Err(whole.unwrap_or_else(|| {
                format!("the moves leave {count} wrong; the first is {first}")
            })));
        };
        let total = |cost: &dyn Fn(Move) -> u64| {
            let sum = parts.iter().try_fold(0u64, |sum, part| sum.checked_add(part.total(cost)?));
            sum.ok_or_else(|| Fault::too_large("a solution has under 2^64 moves"))
        };
        let (length, cost) = (
            total(&|it| it.length(self.settings.metric))?,
            total(&|it| self.repertoire.cost(it).unwrap_or(0))?,
        );
        Ok(Ok(self.described(
            Solution::new(Vec::new(), length, cost, 0),
            ending,
            &effects[0],
            cost,
        )))
    }

    /// A filter that passes the first of the solutions that a symmetry of the case makes alike.
    pub(super) fn distinct<'a>(&'a self, cube: &'a Stickers) -> impl FnMut(&Way) -> bool + 'a {
        let goals = self.goals.iter().filter(|_| !self.is_whole() && self.settings.distinct);
        let fits: HashSet<_> =
            goals.flat_map(|goal| goal.patterns.iter().map(|it| goal.fits(it))).collect();
        let suits = |symmetry: &&Symmetry| {
            (symmetry.faces[0] == 0 || !self.settings.auf)
                && fits.iter().all(|it| fits.contains(&image(it, symmetry)))
        };
        let symmetries =
            Symmetry::all().iter().filter(|_| self.settings.distinct).filter(suits).collect_vec();
        let mut known = HashSet::new();
        move |way| {
            let images = symmetries.iter().map(|symmetry| {
                way.each_ref().map(|moves| {
                    let mut image = moves.iter().map(|it| it.mirrored(symmetry)).collect_vec();
                    image.chunk_by_mut(|a, b| a.face % 3 == b.face % 3).for_each(<[Move]>::sort);
                    image
                })
            });
            let least = images.filter(|image| self.ending(cube, image).is_some()).min();
            least.is_none_or(|least| known.insert((least, self.cost(way))))
        }
    }
}
