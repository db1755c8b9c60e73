//! The verbs and options that deal with many starts.

use std::time::Duration;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use unriddle_engines::levels::{Dice, Wish};
use unriddle_request::shared_options::{COMPARE, SVG, TRACE};
use unriddle_request::shortest::Solution;
use unriddle_request::shortest::levels::{Drawn, none_suits, wish};
use unriddle_request::{Answer, Job, Part, Quota, Sink, Whole, finish};
use unriddle_runtime::text::{grouped, lines};
use unriddle_runtime::{Fault, Halt};

use super::answers::written;
use super::boards::Lurd;
use super::cells::Grid;
use super::options::{LEVELS, START};
use crate::rules::collection::{self, Picture};
use crate::rules::language::value::Value;
use crate::rules::lurd::LEVEL;
use crate::rules::search::Searchable;
use crate::rules::search::levels::{MOST_LISTED, Making};
use crate::rules::{Rules, replay};

#[derive(Serialize, JsonSchema)]
pub struct HardestState {
    state: String,
    /// How many states were compared: the file's `starts`, or else all that can be reached.
    reachable: Whole,
    /// How many of them are as hard, this one included.
    ties: Whole,
    /// How many of them can reach no goal.
    unsolvable: Whole,
    #[serde(skip)]
    size: String,
    #[serde(skip)]
    has_starts: bool,
}

impl Part for HardestState {
    fn words(&self) -> String {
        let Self { state, size, .. } = self;
        let (one, many) =
            if self.has_starts { ("start", "Starts") } else { ("state", "Reachable states") };
        let [all, ties, unsolvable] = [&self.reachable, &self.ties, &self.unsolvable].map(grouped);
        format!(
            "The hardest {one} takes {size}: {state}\n\
             {many}: {all}. As hard as this: {ties}. Unsolvable: {unsolvable}."
        )
    }
}

pub fn hardest(mut task: Searchable<'_>, job: &Job<'_>) -> Result<Answer, Halt> {
    let (rules, report) = (task.rules, task.hardest(job.control)?);
    let found = match rules.measure().terms().settled(report.verdict) {
        Ok(found) => found,
        Err(answer) => {
            return rules.illustrated(
                answer.with_stats(report.stats),
                Vec::new(),
                &[],
                job.options,
                job.control,
            );
        }
    };
    let replay::Solution { moves, mut states, cost, .. } = found.solution;
    let (state, size) = (states.swap_remove(0), rules.measure().size(moves.len(), cost));
    let [reachable, ties, unsolvable] =
        [found.reachable, found.ties, found.unsolvable].map(Whole::of);
    let has_starts = !rules.puzzle.file.starts.is_empty();
    let answer =
        Answer::solved(HardestState { state, reachable, ties, unsolvable, size, has_starts });
    let answer = answer.quietly(written(&moves, true)).and(rules.measure().priced(cost));
    rules.illustrated(answer.with_stats(report.stats), found.path, &moves, job.options, job.control)
}

#[derive(Serialize, JsonSchema)]
pub struct RandomState {
    /// Text that reads back as a start.
    state: String,
    /// Of its shortest solution. Where the file gives costs, it is the least cost.
    #[serde(skip_serializing_if = "Option::is_none")]
    length: Option<u64>,
    /// Its picture, with a line for each row.
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<String>,
    /// The same, as rows of cells.
    #[serde(skip_serializing_if = "Option::is_none")]
    grid: Option<Grid>,
    #[serde(skip)]
    size: String,
}

/// All but the state is comment, so that the words can be a batch.
impl Part for RandomState {
    fn words(&self) -> String {
        let rows = self
            .board
            .iter()
            .flat_map(|board| board.lines())
            .map(|row| format!("# | {row}").trim_end().into());
        lines([format!("{}  # {}", self.state, self.size)].into_iter().chain(rows))
    }
}

pub fn random(mut task: Searchable<'_>, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let (rules, wish, mut quota) =
        (task.rules, Wish::new(wish(job.options)?), Quota::counted(job.options));
    let dice = &mut Dice::new(job.options.seed());
    let making = task.make_levels(
        (&wish, dice),
        MOST_LISTED,
        job.control,
        &mut |(state, length), uniform| {
            let size = match length {
                None => "unsolvable".into(),
                Some(cost) if rules.has_costs() => format!("costs {}", grouped(cost)),
                Some(length) => rules.measure().size(length as usize, length),
            };
            let level = RandomState {
                state: rules.puzzle.state_text(&state),
                length,
                board: rules.board(&state)?,
                grid: rules.grid(&state, job.options)?,
                size,
            };
            Ok(quota.spend(|| {
                sink(Answer::solved(level).and(Drawn { uniform, solvable: length.is_some() }))
            }))
        },
    )?;
    match making {
        Making::Done => Ok(()),
        Making::NoneSuits(longest) => finish(sink, none_suits(job.options, longest)),
    }
}

#[derive(Serialize, JsonSchema, Part)]
pub struct Numbered {
    /// The place of the picture in its file, from 1.
    level: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
}

type Respond<'a> = dyn Fn(&Job<'_>, &str, &mut Sink<'_>) -> Result<(), Halt> + 'a;

/// Answers once for each picture, which has a time limit of its own. `respond` takes it as a setting.
pub fn each_level(
    text: &str,
    rules: &Rules,
    job: &Job<'_>,
    sink: &mut Sink<'_>,
    respond: &Respond<'_>,
) -> Result<(), Halt> {
    job.options.refuse_with(&LEVELS, &[START, COMPARE, TRACE, SVG])?;
    let refusal = || {
        Fault::malformed(format!("it needs a rule file with a picture called `{LEVEL}`"))
            .in_option(LEVELS.name)
    };
    let own = rules.puzzle.level().ok_or_else(refusal)?;
    let characters = crate::rules::language::grids::rows(own).map_err(|_| refusal())?;
    let characters = characters
        .iter()
        .map(|row| if let Value::Text(row) = row { row.to_string() } else { String::new() })
        .join("");
    let pictures =
        collection::read(text, &characters).map_err(|fault| fault.in_option(LEVELS.name))?;
    for (Picture { title, rows, .. }, level) in pictures.into_iter().zip(1..) {
        let text = |row: &str| Value::Text(row.into());
        let picture = match own {
            Value::Text(_) => text(&rows.join("/")).to_string(),
            _ => format!("[{}]", rows.iter().map(|row| text(row)).format(",")),
        };
        let (control, mut is_wanted) = (&job.control.restarted(Duration::MAX), true);
        respond(&Job { control, ..*job }, &format!("{LEVEL}={picture}"), &mut |answer| {
            let name = title
                .iter()
                .filter(|it| **it != level.to_string())
                .map(|it| format!(" ({it})"))
                .join("");
            let words = match (answer.part::<Solution>(), answer.part::<Lurd>()) {
                (Some(it), Some(Lurd { lurd })) => format!("{}: {lurd}", it.summary),
                (Some(it), None) => format!("{}: {}", it.summary, it.moves),
                (None, _) => answer.to_string(),
            };
            let flow = sink(
                answer
                    .and(Numbered { level, title: title.clone() })
                    .as_row(format!("Level {level}{name}: {words}")),
            );
            is_wanted = flow.is_continue();
            flow
        })?;
        if !is_wanted || control.interrupted() {
            break;
        }
    }
    Ok(())
}
