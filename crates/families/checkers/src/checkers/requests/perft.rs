//! `perft`: one count for each depth.

use unriddle_input::{Fault, range, whole};
use unriddle_request::game::plies;
use unriddle_request::parts::Input;
use unriddle_request::shared_options::{BFILE, CHECKPOINT, PART};
use unriddle_request::solutions::{NO_RANGE, tally};
use unriddle_request::{Column, Job, Sink, Status};
use unriddle_runtime::Halt;
use unriddle_runtime::text::quoted;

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
        options.refuse(&[CHECKPOINT], NO_RANGE)?;
    }
    options.refuse_with(&BFILE, &[PART])?;
    let column = Column { name: "depth", width: 0, is_range, bfile };
    for depth in depths.clone() {
        // A plan's bookkeeping would show in a short count, so it is kept only where it is needed.
        let is_shared = part.is_some() || options.flag(&CHECKPOINT);
        let sharing = Sharing { position: position.to_string(), modulus: modulus.cloned(), part };
        let sharing = is_shared.then_some(sharing);
        let counted = perft(position.board(), depth, !no_hash, tables, sharing, job.control);
        let stats = counted.as_ref().map(|(_, stats)| stats.clone()).unwrap_or_default();
        let of_plies = format!(" of {}", plies(depth));
        let answer = tally((counted.map(|it| it.0), stats), ("sequence", &of_plies), modulus)?;
        let is_last = answer.status() != Status::Solved;
        let answer = column.row(depth, depth, depth == *depths.start(), answer);
        if sink(answer.and(Input::of(position)).and(Depth { depth })).is_break() || is_last {
            break;
        }
    }
    Ok(())
}
