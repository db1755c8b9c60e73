//! Turning requests into searches, and their results into answers.

mod answers;
mod boards;
mod cells;
mod explain;
mod game;
mod levels;
mod opponent;
mod options;
mod planning;
mod play;
mod solving;
mod spec;

use std::sync::Arc;

use itertools::Itertools;
use unriddle_request::shared_options::MAX_LENGTH;
use unriddle_request::shortest::Layout;
use unriddle_request::{Answer, Family, FamilySpec, Job, Quota, Sink, finish};
use unriddle_runtime::{Control, Halt, TableCache, Verdict};
use unriddle_task::Workshop;
use unriddle_task::search::Budget;

use self::answers::{Mistake, RuleFile, written};
use self::options::{LEVELS, SET, START};
use self::spec::{SPEC, Verb};
use super::picture::drawing;
use super::planning::{is_task, refuse_pddl};
use super::replay::Namer;
use super::search::{Searchable, Settings};
use super::{Rules, examples, instance, referee};

/// The `rules` family.
pub struct RuleFiles {
    workshop: Arc<Workshop>,
}

impl RuleFiles {
    pub fn new(cache: Arc<TableCache>) -> Self {
        Self { workshop: Workshop::new(cache).into() }
    }
}

impl Family for RuleFiles {
    fn spec(&self) -> &'static FamilySpec {
        &SPEC
    }

    fn answer(&self, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
        let ended = self.respond(job, "", sink);
        if job.jobs_to_come == 0 {
            self.workshop.clear();
        }
        ended
    }
}

impl RuleFiles {
    /// `level` is a setting from a file of levels, or is empty. One level's end is not that of the rest.
    fn respond(&self, job: &Job<'_>, level: &str, sink: &mut Sink<'_>) -> Result<(), Halt> {
        match self.attempt(job, level, sink) {
            Err(Halt::Fault(fault)) => {
                let mistake =
                    Mistake::of(&fault).filter(|_| fault.place.option != Some(LEVELS.name));
                finish(sink, Answer::from(fault).and_some(mistake))
            }
            Err(Halt::Limit(limit)) if !level.is_empty() => finish(sink, Answer::stopped(limit)),
            ended => ended,
        }
    }

    fn attempt(&self, job: &Job<'_>, level: &str, sink: &mut Sink<'_>) -> Result<(), Halt> {
        let (own, moves) = match (job.verb(), &job.arguments[1..]) {
            (Verb::Examples, _) => return examples(job.arguments[0].trim(), sink),
            (Verb::Verify, [settings, moves]) if is_settings(settings) => {
                (*settings, moves.to_string())
            }
            (Verb::Verify, moves) => ("", moves.join(" ")),
            (_, rest) => (rest.first().copied().unwrap_or_default(), String::new()),
        };
        if is_task(job.arguments[0]) {
            return finish(sink, planning::answer(job, (own, &moves), &self.workshop)?);
        }
        refuse_pddl(job.arguments[0])?;
        let given = |option| job.options.text(option).unwrap_or_default();
        let settings = [given(&SET).trim(), own.trim(), level]
            .into_iter()
            .filter(|it| !it.is_empty())
            .join("\n");
        let rules = &Rules::read(job.arguments[0], &settings, given(&START))?;
        if let Some(text) = job.options.text(&LEVELS).filter(|_| level.is_empty()) {
            return levels::each_level(text, rules, job, sink, &|job, level, sink| {
                self.respond(job, level, sink)
            });
        }
        let file = RuleFile {
            input: rules.name.unwrap_or(&rules.text).into(),
            settings: rules.settings.clone(),
            start: rules.puzzle.state_text(&rules.puzzle.start),
        };
        let sink = &mut |answer: Answer| sink(answer.and(file.clone()));
        let (control, terms) = (job.control, rules.measure().terms().asked(job.options));
        let max_length = job.options.number(&MAX_LENGTH);
        let settings =
            &Settings { max_length, slack: terms.slack, distinct: terms.distinct, algorithm: None };
        let task = || {
            let mut task =
                Searchable { workshop: self.workshop.clone(), ..Searchable::new(rules, control)? };
            task.settings.jobs_to_come = job.jobs_to_come;
            Ok::<_, Halt>(task)
        };
        let answer = match job.verb() {
            Verb::Solve if rules.is_game() => return game::solve(&task()?, job, sink),
            Verb::Solve => return solving::solve(&task()?, job, sink),
            Verb::List => return list(&task()?, settings, job, sink),
            Verb::Random => return levels::random(task()?, job, sink),
            Verb::Count => {
                let report = task()?.count(settings, control)?;
                let cost = report.verdict.found().map(|(_, cost)| rules.measure().priced(*cost));
                terms.count(report, job.modulus).and_some(cost)
            }
            Verb::Census => {
                let report = task()?.census(max_length, control)?;
                terms.census(report, "state", Layout::FromStart).and(drawing(rules, Vec::new()))
            }
            Verb::Hardest => levels::hardest(task()?, job)?,
            Verb::Verify if rules.is_game() => game::verify(rules, &moves, control)?,
            Verb::Verify => rules
                .measure()
                .verified(referee::verify(rules, &moves, control)?, |it| it.join(" ")),
            Verb::Explain => explained(&task()?, control)?,
            Verb::Play => play::turn(rules, job)?,
            Verb::Examples => unreachable!("it has no rule file"),
        };
        finish(sink, answer)
    }
}

/// Moves that are typed as separate words put their first where the settings would be.
fn is_settings(text: &str) -> bool {
    text.split('(').next().is_some_and(|head| head.contains('='))
}

fn examples(name: &str, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let width = examples::ALL.iter().map(|example| example.name.len()).max().unwrap_or(0);
    let _ = match name {
        "" => examples::ALL.iter().try_for_each(|example| {
            let row = format!("{:width$}  {}", example.name, example.about);
            sink(Answer::solved(*example).as_row(row))
        }),
        _ => sink(Answer::solved(*instance::example(name)?)),
    };
    Ok(())
}

fn list(
    task: &Searchable<'_>,
    settings: &Settings,
    job: &Job<'_>,
    sink: &mut Sink<'_>,
) -> Result<(), Halt> {
    let (mut namer, mut quota) = (Namer::new(task.rules, job.control), Quota::of(job.options));
    let mut least = None;
    let report = task.solutions(settings, false, job.control, &mut |states, cost| {
        let answer = Answer::solved(written(
            &namer.moves(states, cost)?,
            cost == *least.get_or_insert(cost),
        ));
        Ok(quota.spend(|| sink(answer.and(task.rules.measure().priced(cost)))))
    })?;
    let _ = task.rules.measure().terms().settled(report.verdict).map_err(sink);
    Ok(())
}

fn explained(task: &Searchable<'_>, control: &Control) -> Result<Answer, Halt> {
    task.rules.refuse_game()?;
    let (blind, _) = task.solve_blindly(None, 0, &Budget::of(task.first_blind_effort), control)?;
    let has_ended = !matches!(blind.verdict, Verdict::Stopped { .. });
    let blind = has_ended.then(|| (blind.verdict.map(|path| path.cost), blind.stats));
    let solver = task.analysed(None, control)?.map(|analysed| analysed.solver);
    explain::answer(solver, blind, task.rules.measure(), control)
}
