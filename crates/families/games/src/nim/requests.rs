//! Turning requests into calls, and their ends into answers.

use std::fmt::Write;

use unriddle_draw::plot::{self, Axis, Series, Style};
use unriddle_request::shared_options::SVG;
use unriddle_request::{Answer, Family, FamilySpec, Job, Sink, refuse_pairs};
use unriddle_runtime::text::{counted, grouped, joined};
use unriddle_runtime::{Error, Halt, Intake, Limit, Verdict};

use super::play::Heaps;
use super::rules::{Kind, octal_code};
use super::spec::{BFILE, GRUNDY, LOOK_UPTO, MISERE, OCTAL, SPEC, TAKE};
use super::values::{Need, endless};
use super::{Period, Rules, Table, typed, winning};
use crate::amounts::{self, UPTO, paragraph};
use crate::turns;

/// The `nim` family.
#[derive(Debug)]
pub struct Nim;

impl Family for Nim {
    fn spec(&self) -> &'static FamilySpec {
        &SPEC
    }

    fn answer(&self, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
        let rules = &rules(job)?;
        let answer = match job.old_verb {
            "table" => table(rules, job)?,
            "period" => period(rules, job)?,
            _ => position(rules, job)?,
        };
        let answer = match &rules.kind {
            Kind::Plain => answer,
            Kind::Subtraction(takes) => answer.with("take", takes.to_string()),
            Kind::Octal(digits) => answer.with("octal", octal_code(digits)),
        };
        let _ = sink(answer.with("misere", rules.misere));
        Ok(())
    }
}

fn rules(job: &Job<'_>) -> Result<Rules, Error> {
    let (take, octal) = (job.options.text(&TAKE), job.options.text(&OCTAL));
    let misere = ("--misere", job.options.flag(&MISERE));
    refuse_pairs(&[
        (("--take", take.is_some()), ("--octal", octal.is_some())),
        (misere, ("--grundy", job.options.flag(&GRUNDY))),
        (misere, ("--bfile", job.options.flag(&BFILE))),
    ])?;
    let rules = take.map(Rules::take).or(octal.map(Rules::octal)).transpose()?.unwrap_or_default();
    Ok(if misere.1 { rules.misere() } else { rules })
}

fn position(rules: &Rules, job: &Job<'_>) -> Result<Answer, Halt> {
    let mut intake = Intake::new(job.control);
    let sizes = amounts::read(job, &mut intake)?;
    if sizes.is_empty() {
        return Err(Error::Invalid("no heap is given".into()).into());
    }
    let input = joined(&sizes);
    if job.old_verb == "play" {
        return Ok(turns::turn(Heaps { sizes, rules }, job)?.with("input", input));
    }
    let need = if job.options.flag(&GRUNDY) { Need::Grundy } else { Need::GrundyIfCheap };
    let answer = match winning::solve(&sizes, rules, need, job.control) {
        Ok(solution) => turns::solution_answer(&solution),
        Err(Halt::Limit(Limit::Length)) => Answer::stopped(Limit::Length).with_line(
            match rules.misere && (sizes.len() > 1 || rules.splits()) {
                true => "Misère sums must be searched, and a heap is too large for that.",
                false => "A heap is too large for a table, and no period is proved.",
            },
        ),
        Err(Halt::Limit(limit)) => Answer::stopped(limit),
        Err(error) => return Err(error),
    };
    Ok(answer.with("input", input))
}

fn table(rules: &Rules, job: &Job<'_>) -> Result<Answer, Halt> {
    let (upto, bfile) = (job.options.number(&UPTO).unwrap_or(100), job.options.flag(&BFILE));
    let table = match typed::table(rules, upto, bfile || job.options.flag(&GRUNDY), job.control)? {
        Verdict::Solved(table) => table,
        Verdict::Stopped { limit, .. } => return Err(limit.into()),
        Verdict::Impossible { reason } => return Ok(Answer::impossible(&reason)),
    };
    let listed = |numbers: &[u32]| paragraph(&mut numbers.iter().map(u32::to_string));
    let losing = counted(grouped(table.losing.len()), "losing heap");
    let mut answer = Answer::old_solved(format!("{losing} up to {}:", grouped(upto)))
        .with_line(listed(&table.losing))
        .with("upto", upto)
        .with("count", table.losing.len().to_string());
    if job.options.flag(&SVG) {
        answer = answer.with_svg(picture(rules, &table, job)?);
    }
    answer = answer.with_numbers("losing", table.losing);
    Ok(match table.grundy {
        Some(values) if bfile => {
            let _reservation = job.control.reserve(32 * values.len() as u64)?;
            let mut lines = String::new();
            for (heap, value) in values.iter().enumerate() {
                let _ = write!(lines, "{}{heap} {value}", if heap > 0 { "\n" } else { "" });
            }
            answer.with_text(lines).with_numbers("grundy", values)
        }
        Some(values) => (answer.with_line("Grundy values, from heap 0:"))
            .with_line(listed(&values))
            .with_numbers("grundy", values),
        None if rules.misere => answer,
        None => (answer.with_line("Grundy values are costly here; --grundy asks for them."))
            .with("grundy_omitted", true),
    })
}

/// The Grundy values, or without them, how many heaps lose up to each size.
fn picture(rules: &Rules, table: &Table, job: &Job<'_>) -> Result<String, Limit> {
    let grundy = table.grundy.as_deref().unwrap_or_default();
    let _reservation = job.control.reserve(16 * (grundy.len() + table.losing.len()) as u64)?;
    let dots = |name: &str, points| Series { name: name.into(), style: Style::Dots, points };
    let losing = table.losing.iter().map(|&heap| f64::from(heap));
    let (measure, series) = if grundy.is_empty() {
        let counts = losing.zip(1u32..).map(|(heap, count)| (heap, count.into()));
        ("losing heaps up to this size", vec![dots("", counts.collect())])
    } else {
        let winning = grundy.iter().enumerate().filter(|(_, value)| **value > 0);
        let winning = winning.map(|(heap, &value)| (heap as f64, value.into())).collect();
        let losing = losing.map(|heap| (heap, 0.0)).collect();
        ("Grundy value", vec![dots("wins", winning), dots("loses", losing)])
    };
    let game = match &rules.kind {
        Kind::Plain => "Nim".into(),
        Kind::Subtraction(takes) => format!("Taking {takes}"),
        Kind::Octal(digits) => format!("The octal game {}", octal_code(digits)),
    };
    let title = if rules.misere { game + ", misère" } else { game };
    Ok(plot::draw(&title, &Axis::linear("heap"), &Axis::linear(measure), &series))
}

fn period(rules: &Rules, job: &Job<'_>) -> Result<Answer, Error> {
    Ok(match typed::period(rules, job.options.number(&LOOK_UPTO), job.control)? {
        Verdict::Solved(Period { period, preperiod }) => {
            let values = if rules.misere { "outcomes of single heaps" } else { "Grundy values" };
            let (every, from) = (grouped(&period), grouped(preperiod));
            Answer::old_solved(format!(
                "Proved: the {values} have period {every} from heap {from} on."
            ))
            .with("period", amounts::json(&period))
            .with("preperiod", preperiod)
        }
        Verdict::Impossible { reason } => Answer::impossible(&reason),
        Verdict::Stopped { limit, lower_bound, .. } => {
            let last = lower_bound.saturating_sub(1);
            let outlook = match limit {
                _ if endless(rules).is_some() => " With these takes, no table could prove one.",
                Limit::Length => " A larger --upto looks further.",
                _ => "",
            };
            let line = format!("The heaps up to {} prove no period.{outlook}", grouped(last));
            Answer::stopped(limit).with_line(line).with("upto", last)
        }
    })
}
