//! The verb `count`.

use unriddle_runtime::platform::Instant;

use unriddle_request::shared_options::{BFILE, CHECKPOINT};
use unriddle_request::{Answer, Job, RangeTable, Sink, refuse_pairs};
use unriddle_runtime::{Halt, Sizes, Stats};

use super::read;
use crate::knight::count::{check_size, count};

pub fn answer(sizes: &Sizes, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let (options, modulus) = (job.options, job.options.modulus()?);
    let (part, bfile) = (options.part()?, options.flag(&BFILE));
    refuse_pairs(&[
        (("--checkpoint", options.flag(&CHECKPOINT)), ("a range", sizes.is_range())),
        (("--bfile", bfile), ("--part", part.is_some())),
    ])?;
    check_size(&read(sizes.at(*sizes.indices().end()), options)?.0)?;
    let modulus = modulus.as_ref();
    let table = RangeTable { sizes, bfile };
    table.answer_each(job.control, sink, |size| {
        let (question, _) = &read(size, options)?;
        let (began, mut stats) = (Instant::now(), Stats::default());
        let directed = question.from.is_some() && !question.closed;
        let how = match directed {
            true => question.origin(),
            false => ", counting a tour and its reverse once".into(),
        };
        let answer = match count(question, modulus, part, job.control, &mut stats) {
            Ok(tally) => Answer::old_tally(&tally, question.noun(), &how, modulus),
            Err(Halt::Limit(limit)) => Answer::stopped(limit),
            Err(error) => return Err(error),
        };
        stats.seconds = began.elapsed().as_secs_f64();
        let answer =
            answer.with_modulus(modulus).with("closed", question.closed).with("directed", directed);
        Ok(answer.with("input", size.to_string()).with("stats", stats))
    })
}
