//! Turning requests into calls, and their results into answers.

use std::sync::Arc;

use unriddle_input::Setting;
use unriddle_request::shared_options::{
    BFILE, CHECKPOINT, COMPARE, DEVICE, DISTINCT, PART, SVG, TRACE,
};
use unriddle_request::solutions::{self, NO_RANGE, Verb};
use unriddle_request::{
    Answer, Device, Job, Named, Options, RangeTable, Sink, Stateless, compare, finish, parts,
};
use unriddle_runtime::{Control, Fault, Halt, Intake};

use super::answers::{QueenRows, tree};
use super::board::Board;
use super::choices::Method::{self, Astar, Auto, Backtrack, Constrained, Exhaustive, Kernel};
use super::kernel::MOST_BACKTRACKED;
use super::notation::{self, Input};
use super::spec::{BLOCKED, COUNTER, GIVEN, SPEC, TREE};
use super::trace::{Extent, QueenTrace};
use super::{claim, methods, verify};
use crate::counting::Counting;
use crate::least::Distinct;

/// A solution's rows, and two copies of their text.
const PRINTED_BYTES_PER_ROW: u64 = 24;

pub const QUEENS: Stateless =
    Stateless { has_gpu_path: cfg!(feature = "gpu"), ..Stateless::new(&SPEC, answer) };

fn answer(job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let intake = &mut Intake::new(job.control);
    let input = notation::read(job.arguments[0], intake)?;
    let answer = match job.verb() {
        Verb::Count => return count(input, job, sink),
        Verb::Solve => solve,
        Verb::List => list,
        Verb::Verify => check,
    };
    let board = &marked(input.board()?, job)?;
    let _memory = job.control.reserve(PRINTED_BYTES_PER_ROW * u64::from(board.size))?;
    let input = parts::Input::of(board);
    answer(board, job, &mut |answer| sink(answer.and(input.clone())))
}

/// The board with the squares that the options give and block.
fn marked(mut board: Board, job: &Job<'_>) -> Result<Arc<Board>, Halt> {
    let intake = &mut Intake::new(job.control);
    for (option, is_given) in [(GIVEN, true), (BLOCKED, false)] {
        let squares = job.options.text(&option).unwrap_or_default();
        notation::mark(&mut board, squares, is_given, intake)
            .map_err(|halt| halt.placed(|fault| fault.in_option(option.name)))?;
    }
    Ok(board.into())
}

/// A trace is of `backtrack`, so it allows no other method.
fn chosen_method(options: &Options) -> Result<Method, Fault> {
    options.refuse_with(&TRACE, &[COMPARE, BFILE, PART, CHECKPOINT])?;
    match options.choice(&COUNTER).unwrap_or_default() {
        method if !options.flag(&TRACE) => Ok(method),
        Auto | Backtrack => Ok(Backtrack),
        other => Err(Fault::conflict(&TRACE, Setting::new(COUNTER.spec.name, &[other.name()]))),
    }
}

/// The methods to compare: the four that every verb has, and then the quickest.
fn rivals(board: &Board, last: Method) -> impl Iterator<Item = (&str, Method)> {
    let all = [Exhaustive, Backtrack, Astar, Constrained, last].into_iter();
    all.filter(|method| method.check(board).is_ok()).map(|method| (method.name(), method))
}

fn solve(board: &Arc<Board>, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let (options, extent, method) =
        (job.options, Extent::FirstSolution, chosen_method(job.options)?);
    let compares = solutions::compares(options, &COUNTER.spec)?;
    if options.flag(&TREE) && !options.flag(&SVG) {
        return Err(Fault::needs(&TREE, &SVG).into());
    }
    let run = |method, control: &Control| {
        let answer = solutions::solve(
            |stats| methods::solve(board, method, control, stats),
            |rows| QueenRows { rows, board: board.clone(), verb: Verb::Solve },
        );
        answer.map(|answer| answer.and(parts::Method::of(method)))
    };
    if compares {
        let row = |method, control: &Control| run(method, control).map(Some);
        return compare::table("result", rivals(board, Auto), job.control, sink, row);
    }
    let answer = run(method, job.control)?;
    let trace = options.flag(&TRACE).then(|| QueenTrace::of(board, extent, job.control));
    let tree = options.flag(&TREE).then(|| tree(board.clone(), extent));
    finish(sink, answer.and_some(trace).and_some(tree))
}

fn list(board: &Arc<Board>, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    solutions::list(job, sink, |sink| {
        methods::list(board, job.options.flag(&DISTINCT), job.control, &mut |rows| {
            let (rows, board) = (rows.to_vec(), board.clone());
            sink(Answer::solved(QueenRows { rows, board, verb: Verb::List }))
        })
    })
}

fn check(board: &Arc<Board>, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let intake = &mut Intake::new(job.control);
    let queens = claim::read_solution(job.arguments[1], board.size, intake)?;
    let answer = match verify::fault(board, queens.iter().copied()) {
        Some(fault) => Answer::rejected("Wrong", fault),
        None => {
            let mut rows = vec![0; queens.len()];
            queens.iter().for_each(|&(row, col)| rows[col as usize - 1] = row);
            Answer::solved(QueenRows { rows, board: board.clone(), verb: Verb::Verify })
        }
    };
    finish(sink, answer)
}

fn count(input: Input, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let (options, control) = (job.options, job.control);
    let method = chosen_method(options)?;
    check_options(&input, method, options)?;
    let counting = &Counting::read(job)?;
    let compares = solutions::compares(options, &COUNTER.spec)?;
    let count = |board: &Arc<Board>| {
        let extent = Extent::Whole { distinct: counting.distinct };
        let answer = counted(board, method, counting, control)?.and(tree(board.clone(), extent));
        Ok(answer.and_some(options.flag(&TRACE).then(|| QueenTrace::of(board, extent, control))))
    };
    let boards = match input {
        Input::Board(board) => vec![marked(board, job)?],
        Input::Sizes(sizes) => {
            let board = |size| marked(Board::empty(size)?, job);
            let largest = board(*sizes.indices().end())?;
            method.for_count(&largest).check(&largest)?;
            if !compares {
                let table = RangeTable { sizes: &sizes, bfile: options.flag(&BFILE) };
                return table.answer_each(control, sink, |size| count(&board(size.rows)?));
            }
            sizes.indices().map(board).collect::<Result<_, _>>()?
        }
    };
    if !compares {
        return finish(sink, count(&boards[0])?);
    }
    let mut rows = Vec::new();
    for board in &boards {
        Auto.for_count(board).check(board)?;
        if counting.device != Device::Gpu {
            let row = |(name, method): (&str, _)| (name.into(), (board, method, Device::Cpu));
            rows.extend(rivals(board, Kernel).map(row));
            continue;
        }
        for (device, method) in
            [(Device::Gpu, Kernel), (Device::Gpu, Backtrack), (Device::Cpu, Kernel)]
        {
            if method == Kernel || board.size <= MOST_BACKTRACKED {
                let label = format!("{} {} {}", board.size, device.name(), method.name());
                rows.push((label, (board, method, device)));
            }
        }
    }
    compare::table("count", rows, control, sink, |(board, method, device), control| {
        counted(board, method, &Counting { device, ..counting.clone() }, control).map(Some)
    })
}

fn check_options(input: &Input, method: Method, options: &Options) -> Result<(), Fault> {
    let on_gpu = solutions::device(options) == Device::Gpu;
    let sizes = if let Input::Sizes(sizes) = input { Some(sizes) } else { None };
    solutions::check_count(options, sizes)?;
    if sizes.is_some_and(|sizes| sizes.is_range()) {
        options.refuse(&[TRACE], NO_RANGE)?;
    }
    if on_gpu && options.flag(&TRACE) {
        return Err(Fault::conflict(&TRACE, Setting::new(DEVICE.spec.name, &["gpu"])));
    } else if on_gpu && method == Backtrack {
        options.refuse(&[PART, CHECKPOINT], "it cannot be combined with backtrack on a GPU")?;
    } else if method == Astar {
        options.refuse(&[PART, CHECKPOINT], "it cannot be combined with the method astar")?;
    }
    Ok(())
}

fn counted(
    board: &Board,
    method: Method,
    how: &Counting,
    control: &Control,
) -> Result<Answer, Halt> {
    let (distinct, method) = (how.distinct, method.for_count(board));
    let noun = if distinct { "distinct solution" } else { "solution" };
    let ended = solutions::timed(|stats| methods::count(board, method, how, control, stats));
    let answer = solutions::tally(ended, (noun, ""), how.modulus.as_ref())?;
    Ok(answer
        .and(parts::Input::of(board))
        .and(Distinct { distinct })
        .and(parts::Method::of(method)))
}
