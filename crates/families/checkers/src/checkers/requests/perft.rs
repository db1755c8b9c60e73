//! `perft`: one count for each depth.

use std::ops::RangeInclusive;

use num_bigint::BigUint;
use unriddle_input::{Fault, range, whole};
use unriddle_request::shared_options::{BFILE, CHECKPOINT};
use unriddle_request::{Answer, Job, Sink, refuse_pairs};
use unriddle_runtime::text::{counted, grouped, modulo, quoted};
use unriddle_runtime::{Halt, Stats, Tally};

use super::{fen_option, plies, settings, solved};
use crate::checkers::kernel::{Sharing, perft_by_plan};
use crate::checkers::typed::check_depth;
use crate::checkers::{Checkers, Position};

pub fn answer_each(checkers: &Checkers, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let (depths, position) = (depths(job.arguments[0])?, fen_option(job)?);
    let (bfile, is_range) = (job.options.flag(&BFILE), range::ends(job.arguments[0]).is_some());
    refuse_pairs(&[
        (("--checkpoint", job.options.flag(&CHECKPOINT)), ("a range", is_range)),
        (("--bfile", bfile), ("--part", job.options.part()?.is_some())),
    ])?;
    let modulus = job.options.modulus()?;
    let residue = modulo(modulus.as_ref());
    for depth in depths.clone() {
        let echo = |answer: Answer| {
            answer
                .with("input", position.to_string())
                .with("depth", depth)
                .with_modulus(modulus.as_ref())
        };
        let (tally, stats) = match count(checkers, &position, depth, job) {
            Err(Halt::Limit(limit)) => {
                let mark = if bfile { "# " } else { "" };
                let text = format!("{mark}Stopped by {limit}, at depth {depth}.");
                let _ = sink(echo(Answer::stopped(limit).with_text(text)));
                break;
            }
            counted => counted?,
        };
        let mut answer = Answer::old_tally(&tally, "sequence", "", None);
        if let Tally::Count(count) = &tally {
            answer = answer.with_text(match (bfile, is_range) {
                (true, _) => format!("{depth} {count}"),
                (false, true) if depth == *depths.start() => {
                    format!("depth  count{residue}\n{depth:>5}  {count}")
                }
                (false, true) => format!("{depth:>5}  {count}"),
                (false, false) => {
                    format!("{} of {}{residue}.", counted(grouped(count), "sequence"), plies(depth))
                }
            });
        }
        if sink(echo(answer).with("stats", stats)).is_break() {
            break;
        }
    }
    Ok(())
}

/// A plan's bookkeeping would show in a short count, so it is kept only where it is needed.
fn count(
    checkers: &Checkers,
    position: &Position,
    depth: u32,
    job: &Job<'_>,
) -> Result<(Tally, Stats), Halt> {
    let (settings, modulus, part) = (settings(job), job.options.modulus()?, job.options.part()?);
    if part.is_some() || job.options.flag(&CHECKPOINT) {
        let sharing = Sharing { position: position.to_string(), modulus, part };
        let (start, hashed) = (position.placement(), !settings.no_hash);
        return perft_by_plan(start, depth, hashed, settings.tables, sharing, job.control);
    }
    let report = checkers.perft(position, depth, &settings, job.control)?;
    let count = BigUint::from(solved(report.verdict)?);
    Ok((Tally::Count(modulus.iter().fold(count, |count, modulus| count % modulus)), report.stats))
}

fn depths(text: &str) -> Result<RangeInclusive<u32>, Halt> {
    let form = "is not a depth such as 12, or a rising range such as 1..12";
    let fault = || Fault::malformed(format!("{} {form}", quoted(text.trim())));
    let depths = range::read(text, |end| whole::small(end).ok_or_else(fault))?;
    check_depth(*depths.end())?;
    Ok(depths)
}
