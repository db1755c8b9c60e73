//! All that is proved of a position and its moves, however early the work ends.

use std::time::Duration;
use unriddle_runtime::platform::Instant;

use unriddle_engines::game::Outcome::{Draw, Loss, Win};
use unriddle_engines::game::Value;
use unriddle_runtime::{Control, Limit, Stats};

use super::judge::{Case, Judge, Judged, ranked_moves, rounds};
use super::position::{Cell, Position};

/// The work allowed to each extra: the distance to the end, those of the moves, and a line of play.
const EXTRA_WORK: u64 = 20_000_000;
/// Without a time limit, the work allowed to valuing the moves, some of which may be out of reach:
/// this much, or this many times that of the outcome if that is more.
const VALUING_WORK: u64 = 8_000_000_000;
const VALUING_FACTOR: u64 = 30;
/// How many undecided moves are studied in a round when time is short.
const LIKELY_MOVES: usize = 6;
const PATIENCE: Duration = Duration::from_secs(10);

pub struct Study {
    pub root: Case,
    /// The position after each move, the likeliest first, without mirror images.
    replies: Vec<Case>,
    /// The moves that lead to each of those or to a mirror image of it.
    moves: Vec<Vec<usize>>,
    pub line: Option<Vec<usize>>,
    pub limit: Option<Limit>,
    pub stats: Stats,
}

impl Study {
    pub fn new(position: &Position) -> Self {
        let (symmetries, mut moves) = (position.symmetries(), Vec::<Vec<usize>>::new());
        for cell in ranked_moves(position) {
            match moves.iter_mut().find(|alike| symmetries.iter().any(|map| map[cell] == alike[0]))
            {
                Some(alike) => alike.push(cell),
                None => moves.push(vec![cell]),
            }
        }
        let replies = moves.iter().map(|alike| Case::new(position.after(alike[0]))).collect();
        let root = Case::new(position.clone());
        Self { root, replies, moves, line: None, limit: None, stats: Stats::default() }
    }

    /// Proves the outcome, and unless `outcome_only` that of every move within reach.
    pub fn thorough(position: &Position, outcome_only: bool, control: &Control) -> Self {
        let advice = "the outcome is proved, and the moves are being valued: Ctrl-C shows what is \
                      known, and asking for the outcome only skips this";
        let study = Self::new(position).run(control, |study, judge| {
            judge.within(u64::MAX, |judge| judge.settle(&mut study.root))?;
            judge
                .within(EXTRA_WORK, |judge| judge.measure(std::slice::from_mut(&mut study.root)))?;
            if let Some(value) = study.root.value() {
                let work = EXTRA_WORK + judge.prover.work();
                study.line = judge.within(work, |judge| judge.line(position, value))?;
            }
            study.share_bounds();
            if outcome_only {
                return judge.within(u64::MAX, |judge| study.find_winning_move(judge)).map(drop);
            }
            let (began, mut advised) = (Instant::now(), false);
            let usual = VALUING_WORK.max(judge.prover.work().saturating_mul(VALUING_FACTOR));
            judge.within(control.time_left().map_or(usual, |_| u64::MAX), |judge| {
                for work in rounds() {
                    if study.is_complete() {
                        break;
                    }
                    if began.elapsed() > PATIENCE && !std::mem::replace(&mut advised, true) {
                        control.notice(advice);
                    }
                    study.refine_moves(judge, work, usize::MAX)?;
                }
                Ok(())
            })?;
            judge.within(u64::MAX, |judge| study.find_winning_move(judge))?;
            judge.within(EXTRA_WORK, |judge| judge.measure(&mut study.replies)).map(drop)
        });
        // A limit that only cut short an extra leaves the question answered.
        let is_answered = study.root.value().is_some() && (outcome_only || study.is_complete());
        Self { limit: study.limit.filter(|_| !is_answered), ..study }
    }

    /// Proves what it can with so much work.
    pub fn brief(position: &Position, work: u64, control: &Control) -> Self {
        Self::new(position).run(control, |study, judge| {
            judge.within(work / 3, |judge| judge.settle(&mut study.root))?;
            study.share_bounds();
            judge.within(work / 2, |judge| {
                for (round, work) in rounds().enumerate() {
                    if study.is_complete() {
                        break;
                    }
                    // A win that is proved must be found, however unlikely its move looks.
                    let all = round == 0 || study.root.least == Win;
                    study.refine_moves(judge, work, if all { usize::MAX } else { LIKELY_MOVES })?;
                }
                Ok(())
            })?;
            judge.within(work / 6, |judge| judge.measure(&mut study.replies)).map(drop)
        })
    }

    fn run(
        mut self,
        control: &Control,
        task: impl FnOnce(&mut Self, &mut Judge<'_>) -> Result<(), Limit>,
    ) -> Self {
        let began = Instant::now();
        let ended = Judge::new(&self.root.position, control).and_then(|mut judge| {
            let ended = task(&mut self, &mut judge);
            self.stats = judge.prover.stats();
            ended
        });
        self.share_bounds();
        (self.limit, self.stats.seconds) = (ended.err(), began.elapsed().as_secs_f64());
        self
    }

    /// One round, which ends once `most` moves have stayed undecided.
    fn refine_moves(&mut self, judge: &mut Judge<'_>, work: u64, mut most: usize) -> Judged<()> {
        let mut replies = self.replies.iter_mut();
        while let Some(reply) = replies.next().filter(|_| most > 0) {
            judge.refine(reply, work)?;
            most -= usize::from(reply.value().is_none());
        }
        Ok(())
    }

    fn find_winning_move(&mut self, judge: &mut Judge<'_>) -> Judged<()> {
        for (round, work) in rounds().enumerate() {
            if self.root.least != Win || self.replies.iter().any(|reply| reply.most == Loss) {
                break;
            }
            self.refine_moves(judge, work, round / 4 + 1)?;
        }
        Ok(())
    }

    /// Passes on what the position proves of its moves, and they of it.
    fn share_bounds(&mut self) {
        let root = &mut self.root;
        let Some(best) = self.replies.iter().map(|reply| reply.least.opposite()).max() else {
            return;
        };
        root.most = root.most.min(best);
        // To move after the other player's mark is no better than to start on an empty board.
        let is_level = root.position.is_blank() && root.most == Draw;
        let first = self.line.as_ref().and_then(|line| line.first());
        for (reply, moves) in self.replies.iter_mut().zip(&self.moves) {
            root.least = root.least.max(reply.most.opposite());
            reply.least = reply.least.max(root.most.opposite());
            if is_level {
                reply.most = Draw;
            }
            if first.is_some_and(|first| moves.contains(first)) {
                reply.most = root.least.opposite();
                reply.plies = root.plies.map(|plies| plies - 1);
            }
        }
    }

    pub fn is_complete(&self) -> bool {
        self.replies.iter().all(|reply| reply.value().is_some())
    }

    /// Takes the values from another method, which knows them all.
    pub fn fill(&mut self, value_of: impl Fn(&Position) -> Option<Value>) {
        for case in self.replies.iter_mut().chain([&mut self.root]) {
            if let Some(value) = value_of(&case.position) {
                (case.least, case.most, case.plies) = (value.outcome, value.outcome, value.plies);
            }
        }
    }

    /// Every move row by row, with its value for the player who makes it if that is proved.
    pub fn move_values(&self) -> Vec<(Cell, Option<Value>)> {
        let mut all = Vec::new();
        for (reply, moves) in self.replies.iter().zip(&self.moves) {
            let value = reply.value().map(Value::before_move);
            all.extend(moves.iter().map(|&cell| (self.root.position.cell(cell), value)));
        }
        all.sort_by_key(|&(cell, _)| cell);
        all
    }

    /// The move to play in a game that is not over, and whether it is proved that none is better.
    pub fn choice(&self) -> (Cell, bool) {
        let worth = |&(reply, _): &(&Case, &Vec<usize>)| {
            let value = reply.value().map(Value::before_move);
            (reply.most.opposite(), reply.least.opposite(), value)
        };
        // Of equals the last is taken, and so the likeliest.
        let best = self.replies.iter().zip(&self.moves).rev().max_by_key(worth);
        let (reply, moves) = best.expect("a move is left");
        let is_proved = self.root.most == Loss || reply.most.opposite() == self.root.most;
        (self.root.position.cell(moves[0]), is_proved)
    }
}
