//! The verb `count`: its options, and its answers.

use std::collections::HashMap;

use unriddle_request::shared_options::{BFILE, COMPARE, DEVICE, DISTINCT, SVG, TABLES, TRACE};
use unriddle_request::{Answer, Job, RangeTable, Sink, compare, refuse_pairs};
use unriddle_runtime::{Control, Error, Halt, Stats, Tally};

use super::board::Board;
use super::choices::{Counting, Method};
use super::kernel::MOST_BACKTRACKED;
use super::notation::Input;
use super::options::{drawn, marked};
use super::picture;
use super::trace::{self, Extent};

pub fn answer(input: Input, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let counting = &read_counting(job, matches!(&input, Input::Sizes(sizes) if sizes.is_range()))?;
    let (bfile, control) = (job.options.flag(&BFILE), job.control);
    let count = |board: &Board| {
        let mut answer = count(board, counting, None, control)?;
        if job.options.flag(&TRACE) {
            let extent = Extent::Whole { distinct: counting.distinct };
            answer = trace::add(answer, board, extent, control);
        }
        Ok(drawn(answer, job, || picture::tree(board, counting.distinct, true, control)))
    };
    let races_devices = counting.on_gpu && job.options.flag(&COMPARE);
    match input {
        Input::Sizes(sizes) if races_devices && sizes.is_range() => {
            let board = |size| marked(Board::new(size)?, job);
            Method::Kernel.check(&board(*sizes.indices().end())?)?;
            let boards = sizes.indices().map(board).collect::<Result<Vec<_>, _>>()?;
            compare_devices(&boards, counting, control, sink)
        }
        Input::Sizes(sizes) if bfile || sizes.is_range() => {
            let board = |size| marked(Board::new(size)?, job);
            let largest = board(*sizes.indices().end())?;
            counting.method.for_count(&largest).check(&largest)?;
            let table = RangeTable { sizes: &sizes, bfile };
            table.answer_each(control, sink, |size| count(&board(size.rows)?))
        }
        Input::Board(_) if bfile => {
            Err(Error::Invalid("--bfile is for sizes, such as 1..12".into()).into())
        }
        input => {
            let board = &marked(input.board()?, job)?;
            if races_devices {
                return compare_devices(std::slice::from_ref(board), counting, control, sink);
            } else if job.options.flag(&COMPARE) {
                return compare_methods(board, counting, control, sink);
            }
            let _ = sink(count(board)?);
            Ok(())
        }
    }
}

fn read_counting(job: &Job<'_>, is_range: bool) -> Result<Counting, Error> {
    let options = job.options;
    let counting = Counting {
        method: trace::chosen_method(options)?,
        distinct: options.flag(&DISTINCT),
        modulus: options.modulus()?,
        part: options.part()?,
        tables: options.number(&TABLES),
        on_gpu: options.text(&DEVICE.spec) == Some("gpu"),
    };
    let (part, range) = (("--part", counting.part.is_some()), ("a range", is_range));
    let checkpoint = ("--checkpoint", job.control.checkpoint_path().is_some());
    let (bfile, compare) =
        (("--bfile", options.flag(&BFILE)), ("--compare", options.flag(&COMPARE)));
    let astar = ("--algorithm astar", counting.method == Method::Astar);
    let (method, svg) =
        (("--algorithm", counting.method != Method::Auto), ("--svg", options.flag(&SVG)));
    let cpu_range = (range.0, is_range && !counting.on_gpu);
    refuse_pairs(&[method, svg, part, checkpoint, bfile, cpu_range].map(|other| (compare, other)))?;
    let (trace, gpu) = (("--trace", options.flag(&TRACE)), ("--device gpu", counting.on_gpu));
    refuse_pairs(&[range, bfile, part, checkpoint, gpu].map(|other| (trace, other)))?;
    let rival = counting.on_gpu && counting.method == Method::Backtrack;
    let rival = ("--algorithm backtrack on a GPU", rival);
    refuse_pairs(&[(rival, part), (rival, checkpoint)])?;
    refuse_pairs(&[(checkpoint, range), (bfile, part), (astar, part), (astar, checkpoint)])?;
    Ok(counting)
}

fn compare_methods(
    board: &Board,
    counting: &Counting,
    control: &Control,
    sink: &mut Sink<'_>,
) -> Result<(), Halt> {
    use Method::{Astar, Backtrack, Constrained, Exhaustive, Kernel};
    Method::Auto.for_count(board).check(board)?;
    let methods = [Exhaustive, Backtrack, Astar, Constrained, Kernel];
    let methods = methods.into_iter().filter(|method| method.check(board).is_ok());
    compare::run(compare::heading("count"), methods, control, sink, |method, control| {
        count(board, &Counting { method, ..counting.clone() }, Some(method.name()), control)
            .map(Some)
    })
}

/// Counts each board by both methods of the GPU and on the processor. Counts that differ fail it.
fn compare_devices(
    boards: &[Board],
    counting: &Counting,
    control: &Control,
    sink: &mut Sink<'_>,
) -> Result<(), Halt> {
    let rivals = [("gpu", Method::Kernel), ("gpu", Method::Backtrack), ("cpu", Method::Kernel)];
    let rows = boards.iter().flat_map(|board| rivals.map(|rival| (board, rival)));
    let rows = rows
        .filter(|(board, (_, method))| *method == Method::Kernel || board.size <= MOST_BACKTRACKED);
    let mut agreed = HashMap::new();
    compare::run(compare::heading("count"), rows, control, sink, |(board, rival), control| {
        let (device, method) = rival;
        let label = format!("{} {device} {}", board.size, method.name());
        let counting = Counting { method, on_gpu: device == "gpu", ..counting.clone() };
        let answer = count(board, &counting, Some(&label), control)?;
        if let Some(count) = answer.field("count") {
            let (first, known) = agreed.entry(board.size).or_insert((label.clone(), count.clone()));
            if *known != count {
                let cause =
                    format!("the counts differ: {first} gave {known}, {label} gave {count}");
                return Err(Error::Failed(cause).into());
            }
        }
        Ok(Some(answer))
    })
}

fn count(
    board: &Board,
    counting: &Counting,
    row_label: Option<&str>,
    control: &Control,
) -> Result<Answer, Halt> {
    let (mut stats, method) = (Stats::default(), counting.method.for_count(board).name());
    let noun = if counting.distinct { "distinct solution" } else { "solution" };
    let modulus = counting.modulus.as_ref();
    let (mut answer, result) = match counting.run(board, control, &mut stats) {
        Ok(ref tally @ Tally::Count(ref count)) => {
            (Answer::old_tally(tally, noun, "", modulus), count.to_string())
        }
        Ok(partial) => (Answer::old_tally(&partial, noun, "", modulus), String::new()),
        Err(Halt::Limit(limit)) => (Answer::stopped(limit), format!("stopped by {limit}")),
        Err(error) => return Err(error),
    };
    if let Some(label) = row_label {
        answer = answer.with_text(compare::row(label, &stats, &result));
    }
    let answer = answer
        .with_modulus(modulus)
        .with("input", board.to_string())
        .with("distinct", counting.distinct);
    Ok(answer.with("algorithm", method).with("stats", stats))
}
