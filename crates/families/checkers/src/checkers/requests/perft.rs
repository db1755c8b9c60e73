//! `perft`: one count for each depth.

use unriddle_input::{Fault, range, whole};
use unriddle_request::game::plies;
use unriddle_request::parts::{Count, Input};
use unriddle_request::shared_options::{BFILE, CHECKPOINT, PART};
use unriddle_request::{Answer, Job, Sink, Status, Whole};
use unriddle_runtime::Halt;
use unriddle_runtime::text::{modulo, quoted};

use super::answers::Depth;
use super::instance::{fen_option, settings};
use crate::checkers::Settings;
use crate::checkers::typed::check_depth;
use crate::kernel::{Sharing, perft};

pub fn answer_each(job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let (text, options, modulus) = (job.arguments[0], job.options, job.modulus);
    let form = "is not a depth such as 12, or a rising range such as 1..12";
    let fault = || Fault::malformed(format!("{} {form}", quoted(text.trim())));
    let depths = range::read(text, |end| check_depth(whole::small(end).ok_or_else(fault)?))?;
    let (position, part, Settings { tables, no_hash }) =
        (fen_option(job)?, options.part()?, settings(job));
    let (bfile, is_range) = (options.flag(&BFILE), range::ends(text).is_some());
    if is_range {
        options.refuse(&[CHECKPOINT], "it cannot be combined with a range")?;
    }
    options.refuse_with(&BFILE, &[PART])?;
    for depth in depths.clone() {
        // A plan's bookkeeping would show in a short count, so it is kept only where it is needed.
        let sharing = (part.is_some() || options.flag(&CHECKPOINT)).then(|| Sharing {
            position: position.to_string(),
            modulus: modulus.cloned(),
            part,
        });
        let answer = match perft(position.board(), depth, !no_hash, tables, sharing, job.control) {
            Ok((tally, stats)) => Answer::tally(tally, |count| {
                Count::new(count, "sequence", modulus).qualified(format!(" of {}", plies(depth)))
            })
            .with_stats(stats),
            Err(Halt::Limit(limit)) => {
                let mark = if bfile { "# " } else { "" };
                Answer::stopped(limit)
                    .as_row(format!("{mark}Stopped by {limit}, at depth {depth}."))
            }
            Err(halt) => return Err(halt),
        };
        let count = answer.part::<Count>().map(|it| &it.count);
        let row = count.filter(|_| bfile || is_range).map(|count| match depth == *depths.start() {
            _ if bfile => format!("{depth} {count}"),
            true => format!("depth  count{}\n{depth:>5}  {count}", modulo(modulus)),
            false => format!("{depth:>5}  {count}"),
        });
        // A count states its modulus itself.
        let echo = Depth { depth, modulus: modulus.filter(|_| count.is_none()).map(Whole::of) };
        let is_last = answer.status() != Status::Solved;
        let answer = row.into_iter().fold(answer, Answer::as_row);
        if sink(answer.and(Input::of(position)).and(echo)).is_break() || is_last {
            break;
        }
    }
    Ok(())
}
