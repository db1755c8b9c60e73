//! What every search starts from, and when a blind one gives way to one that analyses the rules.

use std::sync::{Arc, OnceLock};

use unriddle_runtime::{Control, Halt, Limit, Report, Reservation, TableCache, Verdict};
use unriddle_task::search::{Budget, UNREACHABLE};
use unriddle_task::{Draft, Settings, Solver, State, Tangle, Workshop};

use crate::rules::Rules;
use crate::rules::compile::Program;
use crate::rules::ground::{Coding, Grounding};

/// Some milliseconds. A puzzle that is solved within this is never analysed.
pub const FIRST_BLIND_EFFORT: u64 = 1 << 18;
/// Making the task may take about twice as long as the blind search has.
const STEPS_PER_EFFORT: u64 = 16;
/// After so much blind effort, the task is given up.
const MOST_BLIND_EFFORT: u64 = 1 << 26;

/// Among many starts, tables are grown as if so many were still to come.
const STARTS_TO_COME: u64 = 16;

pub fn unreachable<T>() -> Verdict<T> {
    Verdict::Impossible { reason: UNREACHABLE.into() }
}

/// A compiled puzzle.
pub struct Searchable<'a> {
    pub rules: &'a Rules,
    pub program: Program,
    pub workshop: Arc<Workshop>,
    pub settings: Settings,
    pub first_blind_effort: u64,
    pub start: State,
    /// Where many starts are to be searched, the task is made once.
    pub kept: Option<OnceLock<(Coding, Draft, Reservation)>>,
}

/// The solver of a puzzle's task.
pub struct Analysed {
    pub solver: Solver,
    pub coding: Coding,
}

type Informed<'a, T> = dyn FnMut(&mut Analysed) -> Result<Option<Report<T>>, Halt> + 'a;

impl<'a> Searchable<'a> {
    pub fn new(rules: &'a Rules, control: &Control) -> Result<Self, Halt> {
        let program = Program::new(rules.puzzle.clone(), control)?;
        if !program.is_compiled() {
            control.notice("these rules are too large to compile, so the search will be slow");
        }
        let settings = Settings::default();
        Ok(Self {
            rules,
            program,
            workshop: Workshop::new(TableCache::new(None).into()).into(),
            settings,
            first_blind_effort: FIRST_BLIND_EFFORT,
            start: rules.puzzle.start.clone(),
            kept: None,
        })
    }

    /// Takes one of many starts, which share what is derived.
    pub fn move_to(&mut self, start: &[u64]) {
        self.start = start.to_vec();
        self.kept.get_or_insert_default();
        self.settings.jobs_to_come = self.settings.jobs_to_come.max(STARTS_TO_COME);
    }

    /// Makes the task, in steps that grow as `before` is called with each greater effort. That may
    /// end it all, by giving false.
    fn analysing(
        &self,
        max_length: Option<u64>,
        control: &Control,
        before: &mut dyn FnMut(u64) -> Result<bool, Halt>,
    ) -> Result<Result<Analysed, Tangle>, Halt> {
        let (mut effort, mut begun) = (self.first_blind_effort, None);
        let (coding, draft, _memory) = loop {
            if !before(effort)? || begun.is_some() && effort > MOST_BLIND_EFFORT {
                return Ok(Err("working out all their cases takes too long"));
            }
            if let Some((coding, draft, _)) = self.kept.as_ref().and_then(OnceLock::get) {
                break (coding.clone(), draft.clone(), None);
            }
            let mut grounding = match begun
                .map_or_else(|| Grounding::new(&self.rules.puzzle, control), |it| Ok(Ok(it)))?
            {
                Ok(grounding) => grounding,
                Err(tangle) => return Ok(Err(tangle)),
            };
            effort = effort.clamp(FIRST_BLIND_EFFORT, MOST_BLIND_EFFORT);
            match grounding.advance(effort * STEPS_PER_EFFORT, control)? {
                Ok(true) => {
                    let Grounding { coding, draft, memory, .. } = grounding;
                    let Some(kept) = &self.kept else { break (coding, draft, Some(memory)) };
                    kept.get_or_init(|| (coding.clone(), draft.clone(), memory));
                    break (coding, draft, None);
                }
                Ok(false) => (effort, begun) = (4 * effort, Some(grounding)),
                Err(tangle) => return Ok(Err(tangle)),
            }
        };
        let (start, settings) =
            (coding.values(&self.start), Settings { max_length, ..self.settings });
        let solver = self.workshop.solver(draft, &start, settings, control)?;
        Ok(solver.map(|solver| Analysed { solver, coding }))
    }

    pub fn analysed(
        &self,
        max_length: Option<u64>,
        control: &Control,
    ) -> Result<Result<Analysed, Tangle>, Halt> {
        match self.analysing(max_length, control, &mut |_| Ok(true)) {
            Err(Halt::Limit(Limit::Memory)) => Ok(Err("their cases do not fit in memory")),
            other => other,
        }
    }

    /// Answers blindly while that is cheap, and then from the task. If there is none, or `informed`
    /// gives nothing, the blind search goes on to the end.
    pub(super) fn escalate<T>(
        &self,
        max_length: Option<u64>,
        control: &Control,
        blind: &mut dyn FnMut(&Budget) -> Result<Report<T>, Halt>,
        informed: &mut Informed<'_, T>,
    ) -> Result<Report<T>, Halt> {
        let (mut first, mut is_final) = (Halt::Limit(Limit::Time).report()?, false);
        let is_full = |report: &Report<T>| {
            matches!(report.verdict, Verdict::Stopped { limit: Limit::Memory, .. })
        };
        let analysed = self.analysing(max_length, control, &mut |effort| {
            if effort > 0 && !is_full(&first) {
                let budget = Budget::of(effort);
                first = following(
                    blind(&budget)?,
                    std::mem::replace(&mut first, Halt::Limit(Limit::Time).report()?),
                );
                let is_cut = budget.is_spent()
                    && matches!(first.verdict, Verdict::Stopped { limit: Limit::Time, .. });
                is_final = !is_cut && !is_full(&first);
            }
            Ok(!is_final)
        });
        let second = match analysed {
            _ if is_final => return Ok(first),
            Ok(Ok(mut analysed)) => informed(&mut analysed),
            Ok(Err(_)) | Err(Halt::Limit(Limit::Memory)) => Ok(None),
            Err(halt) => Err(halt),
        };
        let second = match second {
            Ok(Some(report)) => report,
            Ok(None) if is_full(&first) => return Ok(first),
            Ok(None) => blind(&Budget::endless())?,
            Err(Halt::Limit(limit)) => Halt::Limit(limit).report()?,
            Err(halt) => return Err(halt),
        };
        Ok(following(second, first))
    }
}

/// A report, with the effort of an earlier search, and what that proved if it came farther.
fn following<T>(mut later: Report<T>, mut earlier: Report<T>) -> Report<T> {
    if let (
        Verdict::Stopped { lower_bound, best, .. },
        Verdict::Stopped { lower_bound: proved, best: found, .. },
    ) = (&mut later.verdict, earlier.verdict)
        && proved >= *lower_bound
    {
        (*lower_bound, *best) = (proved, found.or(best.take()));
    }
    earlier.stats.add(&later.stats);
    Report::new(later.verdict, earlier.stats)
}
