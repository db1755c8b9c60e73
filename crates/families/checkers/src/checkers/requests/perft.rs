//! `perft`: one count for each depth.

use std::ops::RangeInclusive;

use unriddle_runtime::shared_options::BFILE;
use unriddle_runtime::text::{counted, grouped, quoted};
use unriddle_runtime::{Answer, Error, Halt, Job, Sink};

use super::{fen_option, plies, settings, solved};
use crate::checkers::Checkers;
use crate::checkers::typed::check_depth;

pub fn answer_each(checkers: &Checkers, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let (depths, position) = (depths(job.arguments[0])?, fen_option(job)?);
    let (bfile, is_range) = (job.options.flag(&BFILE), job.arguments[0].contains(".."));
    for depth in depths.clone() {
        let report = checkers.perft(&position, depth, &settings(job), job.control)?;
        let count = match solved(report.verdict) {
            Err(Halt::Limit(limit)) => {
                let mark = if bfile { "# " } else { "" };
                let text = format!("{mark}Stopped by {limit}, at depth {depth}.");
                let answer = Answer::stopped(limit).with_text(text);
                let _ = sink(answer.with("input", position.to_string()).with("depth", depth));
                break;
            }
            count => count?,
        };
        let heading = if depth == *depths.start() { "depth  count\n" } else { "" };
        let answer = Answer::solved(match (bfile, is_range) {
            (true, _) => format!("{depth} {count}"),
            (false, true) => format!("{heading}{depth:>5}  {count}"),
            (false, false) => {
                format!("{} of {}.", counted(grouped(count), "sequence"), plies(depth))
            }
        });
        let answer = answer.with("input", position.to_string()).with("depth", depth);
        if sink(answer.with("count", count.to_string()).with("stats", report.stats)).is_break() {
            break;
        }
    }
    Ok(())
}

fn depths(text: &str) -> Result<RangeInclusive<u32>, Error> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    match (first.trim().parse(), last.trim().parse()) {
        (Ok(first), Ok(last)) if first <= last => check_depth(last).map(|()| first..=last),
        _ => Err(Error::Invalid(format!(
            "{} is not a depth such as 12, or a rising range such as 1..12",
            quoted(text.trim())
        ))),
    }
}
