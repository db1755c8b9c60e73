//! Where the search begins for each side, each turn of U, and each set of moves on the inverse.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;

use num_bigint::BigUint;
use unriddle_runtime::{Control, Fault, Halt, Report, Stats, Verdict};

use super::Question;
use super::model::Model;
use super::replay::{Way, adjusted};
use crate::algorithm::Element;
use crate::cube::attempt::Attempt;
use crate::cube::moves::Move;
use crate::cube::spec::{GOAL, NISS};
use crate::cube::stickers::Stickers;
use crate::cube::turn::Turn;
use crate::cube::{Cube, Solution, State};
use crate::twisty::hunt::{Flow, Hunt, Root, Scope};
use crate::twisty::session::{Session, kept};

/// One cube, put to a question.
#[derive(Clone, Copy)]
pub struct Case<'a> {
    pub solvers: &'a Cube,
    pub question: &'a Question,
    pub start: &'a State,
    pub jobs_to_come: u64,
    pub control: &'a Control,
}

struct Front<'a> {
    goal: usize,
    model: &'a Model,
    session: Arc<Session>,
    /// The turn of U that comes first.
    before: u8,
    /// Whether the search is on the inverse, after moves on the cube itself.
    is_inverted: bool,
    cube: Stickers,
}

/// Is given each solution, and the least cost. It gives nothing for one that is not to count.
type Taker<'a> = dyn FnMut(&Way, u64) -> Result<Option<ControlFlow<()>>, Halt> + 'a;

impl<'a> Case<'a> {
    pub(super) fn plain(&self) -> Attempt<'a> {
        let mut attempt =
            Attempt::new(self.solvers, self.start, &self.question.settings, self.control);
        attempt.jobs_to_come = self.jobs_to_come;
        attempt
    }

    /// Whether it takes a search, or even a group, to see that the goal can be reached.
    fn is_in_doubt(&self) -> bool {
        let Question { settings, repertoire, .. } = self.question;
        let is_known = repertoire.prices.is_some() && settings.partial_goal.is_none();
        !(is_known
            && [self.start, &settings.goal].iter().all(|it| it.towards(&State::default()).is_ok()))
    }

    fn fronts(&self) -> Result<Result<Vec<Front<'a>>, String>, Halt> {
        let Self { question, start, control, .. } = *self;
        if question.is_whole()
            && question.repertoire.has_only_faces()
            && let Err(reason) = start.towards(&question.settings.goal)
        {
            return Ok(Err(reason));
        }
        let (mut fronts, mut reason, is_in_doubt) = (Vec::new(), None, self.is_in_doubt());
        for (goal, (own, model)) in question.goals.iter().zip(&question.models).enumerate() {
            let model = kept(model, || Model::new(question, own))?;
            if question.switches() && is_in_doubt && !model.can_solve(&start.stickers(), control)? {
                let cause = "the allowed moves must be able to solve the whole cube";
                return Err(Fault::malformed(cause).in_option(NISS.name).into());
            }
            for before in question.adjustments() {
                let cube = adjusted(&start.stickers(), before);
                let session = if is_in_doubt {
                    model.session.around(&model.state(&cube), control)?
                } else {
                    Some(model.session.clone())
                };
                let Some(session) = session else {
                    reason.get_or_insert_with(|| model.obstacle(&model.state(&cube)));
                    continue;
                };
                let front = |is_inverted, cube| Front {
                    goal,
                    model,
                    session: session.clone(),
                    before,
                    is_inverted,
                    cube,
                };
                fronts.push(front(false, cube));
                fronts.extend(self.has_two_ends(model).then(|| front(true, cube.inverse())));
            }
        }
        if !fronts.is_empty() {
            return Ok(Ok(fronts));
        }
        // Moves that can solve any cube are not to blame.
        match start.towards(&State::default()) {
            _ if question.repertoire.prices.is_none() || question.is_whole() => {
                Ok(Err(reason.unwrap_or_default()))
            }
            Err(reason) => Ok(Err(reason)),
            Ok(_) => {
                let cause = "no cube can meet this goal: it has a piece that is turned, or two that are swapped";
                Err(Fault::malformed(cause).in_option(GOAL.name).into())
            }
        }
    }

    /// Whether the longer part of a solution can be searched for, on whichever side it is.
    fn has_two_ends(&self, model: &Model) -> bool {
        self.question.switches() && (self.question.settings.step.is_some() || model.is_group())
    }

    /// Shows the root after the moves of `tag` on the other side, and after all that may follow them.
    fn roots(
        &self,
        front: &Front<'_>,
        (cube, tag, spent): (Stickers, Vec<u8>, u64),
        most: u64,
        visit: &mut dyn FnMut(&Root) -> Flow,
    ) -> Flow {
        let banned = if self.question.settings.auf { front.model.upper_face() } else { 0 };
        let root = Root { state: front.model.state(&cube), spent, banned, tag };
        if visit(&root)?.is_break() {
            return Ok(Break(()));
        }
        let turns = Turn::all().filter(|turn| {
            spent < most && root.tag.last().is_none_or(|&last| turn.may_follow(Turn(last)))
        });
        for turn in turns {
            let Some(spent) =
                self.question.repertoire.tried.get(&turn.into()).map(|it| spent + it.0)
            else {
                continue;
            };
            let next = (
                Move::from(turn.inverse()).stickers().then(&cube),
                [&root.tag[..], &[turn.0]].concat(),
                spent,
            );
            if spent <= most && self.roots(front, next, most, visit)?.is_break() {
                return Ok(Break(()));
            }
        }
        Ok(Continue(()))
    }

    /// Whether the last move of either side could be left out. Opposite faces may come in any order.
    fn has_needless_move(&self, cube: &Stickers, way: &Way) -> bool {
        way.iter().enumerate().any(|(side, moves)| {
            let mut last = (0..moves.len())
                .rev()
                .take_while(|&at| moves[at].face % 3 == moves[moves.len() - 1].face % 3);
            last.any(|at| {
                let mut shorter = way.clone();
                shorter[side].remove(at);
                self.question.ending(cube, &shorter).is_some()
            })
        })
    }

    pub(super) fn hunt(
        &self,
        scope: Scope,
        take: &mut Taker<'_>,
    ) -> Result<Report<(u64, u64)>, Halt> {
        let Self { question, control, jobs_to_come, .. } = *self;
        let fronts = match self.fronts() {
            Ok(Ok(fronts)) => fronts,
            Ok(Err(reason)) => {
                return Ok(Report::new(Verdict::Impossible { reason }, Stats::default()));
            }
            Err(halt) => return Ok(halt.report()?),
        };
        let roots = |number: usize, cost: u64, visit: &mut dyn FnMut(&Root) -> Flow| {
            let front = &fronts[number];
            let most = match self.has_two_ends(front.model) {
                true => cost.checked_sub(front.is_inverted.into()).map(|it| it / 2),
                false => Some(if question.switches() { cost } else { 0 }),
            };
            most.map_or(Ok(Continue(())), |most| {
                self.roots(front, (front.cube, Vec::new(), 0), most, visit)
            })
        };
        let hunt = Hunt {
            sessions: &Vec::from_iter(fronts.iter().map(|front| front.session.clone())),
            roots: &roots,
            has_more_roots: question.switches(),
            scope: Scope { tables: question.settings.tables, jobs_to_come, ..scope },
            control,
        };
        let cube = &self.start.stickers();
        hunt.run(&mut |found| {
            let front = &fronts[found.front];
            let other = Vec::from_iter(found.root.tag.iter().map(|&turn| Move::from(Turn(turn))));
            let mut way = [front.model.moves(found.path, control)?, other]
                .map(|it| question.repertoire.performed(&it));
            way.rotate_left(front.is_inverted.into());
            // The same moves may serve on several sides, and after several turns of U.
            let is_repeat = scope.slack.is_some()
                && question
                    .ending(cube, &way)
                    .is_some_and(|it| (it.goal, it.before) != (front.goal, front.before));
            if is_repeat
                || question.switches()
                    && found.cost > found.least
                    && self.has_needless_move(cube, &way)
            {
                return Ok(None);
            }
            take(&way, found.least)
        })
    }

    /// Gives how many solutions `each` was sent, and the least cost.
    pub fn list(
        &self,
        each: &mut dyn FnMut(Solution) -> ControlFlow<()>,
    ) -> Result<Report<(u64, u64)>, Halt> {
        let (question, cube) = (self.question, &self.start.stickers());
        let (settings, mut is_new) = (&question.settings, question.distinct(cube));
        if !question.is_plain() {
            let scope = Scope {
                max_cost: settings.max_length,
                slack: Some(settings.slack),
                ..Scope::default()
            };
            return self.hunt(scope, &mut |way, least| {
                Ok(is_new(way)
                    .then(|| question.solution(cube, way, least).map(&mut *each))
                    .transpose()?)
            });
        }
        let mut sent = 0;
        let report = self.plain().list(&mut |turns, solution| {
            if !is_new(&[turns.iter().map(|&turn| turn.into()).collect(), Vec::new()]) {
                return Continue(());
            }
            sent += 1;
            each(solution)
        })?;
        Ok(report.map(|(_, least)| (sent, least)))
    }

    pub fn count(&self) -> Result<Report<(BigUint, u64)>, Halt> {
        Ok(self.list(&mut |_| Continue(()))?.map(|(count, least)| (count.into(), least)))
    }
}
