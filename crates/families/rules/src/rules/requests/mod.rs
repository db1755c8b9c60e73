//! Turning requests into searches, and their results into answers.

mod game;
mod game_answers;
mod opponent;
mod play;
mod solving;
mod spec;
mod wording;

use std::ops::ControlFlow;

use unriddle_request::shared_options::{LIMIT, MAX_LENGTH, SVG};
use unriddle_request::{Answer, Family, FamilySpec, Job, Sink};
use unriddle_runtime::text::grouped;
use unriddle_runtime::{Halt, Limit, Verdict};

use self::spec::{SET, SPEC, START};
use super::puzzle::layout::State;
use super::replay::Namer;
use super::search::Task;
use super::{Rules, diagnostic, examples, instance, picture, referee};

/// The `rules` family.
pub struct RuleFiles;

impl Family for RuleFiles {
    fn spec(&self) -> &'static FamilySpec {
        &SPEC
    }

    fn answer(&self, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
        match Self::respond(job, sink) {
            Err(Halt::Error(error)) => _ = sink(diagnostic::answer(error)),
            other => other?,
        }
        Ok(())
    }
}

impl RuleFiles {
    fn respond(job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
        if job.old_verb == "examples" {
            return examples(job.arguments[0].trim(), sink);
        }
        let (own, moves) = match (job.old_verb, &job.arguments[1..]) {
            ("verify", [settings, moves]) if is_settings(settings) => {
                (*settings, moves.to_string())
            }
            ("verify", moves) => ("", moves.join(" ")),
            (_, rest) => (rest.first().copied().unwrap_or_default(), String::new()),
        };
        let given = |option| job.options.text(option).unwrap_or_default();
        let settings = [given(&SET).trim(), own.trim()].join("\n");
        let rules = &Rules::new(job.arguments[0], settings.trim(), given(&START))?;
        let start = rules.puzzle.state_text(&rules.puzzle.start);
        let sink = &mut |answer: Answer| {
            let answer = answer.with("input", rules.name.unwrap_or(&rules.text));
            sink(answer.with("settings", &rules.settings).with("start", &start))
        };
        let (control, max_length) = (job.control, job.options.number(&MAX_LENGTH));
        let task = || Task::new(rules, control);
        let answer = match job.old_verb {
            "solve" if rules.is_game() => return game::solve(&task()?, job, sink),
            "solve" => return solving::solve(&task()?, job, sink),
            "list" => return list(&task()?, job, sink),
            "count" => wording::count(rules, &task()?.count(max_length, control)?),
            "census" => {
                let task = task()?;
                drawn(wording::census(rules, &task.census(max_length, control)?), &task, &[], job)?
            }
            "hardest" => {
                let task = task()?;
                let report = task.hardest(control)?;
                let answer = wording::hardest(rules, &report);
                let path = report.verdict.solved().map(|hardest| hardest.path);
                drawn(answer, &task, &path.unwrap_or_default(), job)?
            }
            "verify" if rules.is_game() => game::verify(rules, &moves, control)?,
            "verify" => wording::verified(rules, &referee::verify(rules, &moves, control)?),
            _ => play::turn(rules, job)?,
        };
        let _ = sink(answer);
        Ok(())
    }
}

/// Moves that are typed as separate words put their first where the settings would be.
fn is_settings(text: &str) -> bool {
    text.split('(').next().is_some_and(|head| head.contains('='))
}

fn examples(name: &str, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let chosen = if name.is_empty() {
        examples::ALL
    } else {
        std::slice::from_ref(instance::example(name)?)
    };
    let width = chosen.iter().map(|example| example.name.len()).max().unwrap_or(0);
    let _ = chosen.iter().try_for_each(|example| {
        let answer = Answer::old_solved(match name {
            "" => format!("{:width$}  {}", example.name, example.about),
            _ => example.text.trim_end().into(),
        });
        sink(
            answer
                .with("name", example.name)
                .with("about", example.about)
                .with("text", example.text),
        )
    });
    Ok(())
}

fn list(task: &Task<'_>, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let mut namer = Namer::new(task.rules, job.control);
    let mut left = job.options.number(&LIMIT).unwrap_or(u64::MAX);
    let report =
        task.all_shortest(job.options.number(&MAX_LENGTH), job.control, &mut |states, cost| {
            let Some(fewer) = left.checked_sub(1) else { return Ok(ControlFlow::Break(())) };
            left = fewer;
            Ok(sink(wording::listed(task.rules, &namer.moves(states, cost)?, cost)))
        })?;
    if !matches!(report.verdict, Verdict::Solved(_)) {
        let _ = sink(wording::unsolved(task.rules, &report.verdict));
    }
    Ok(())
}

/// A puzzle too large to draw still has its answer.
fn drawn(answer: Answer, task: &Task<'_>, path: &[State], job: &Job<'_>) -> Result<Answer, Halt> {
    match job.options.flag(&SVG).then(|| picture::draw(task, path, job.control)) {
        None => {}
        Some(Ok(svg)) => return Ok(answer.with_svg(svg)),
        Some(Err(Halt::Limit(Limit::Length))) => job.control.notice(&format!(
            "only a puzzle of up to {} states is drawn",
            grouped(picture::MOST_STATES)
        )),
        Some(Err(Halt::Limit(limit))) => {
            job.control.notice(&format!("{limit} stopped the drawing"))
        }
        Some(Err(halt)) => return Err(halt),
    }
    Ok(answer)
}
