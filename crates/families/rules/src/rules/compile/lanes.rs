//! Running a tape on many states at once. A truth is a bit for each state, and a number an array.

use std::array::from_fn;

use multiversion::multiversion;
use unriddle_math::ranking::members;
use unriddle_task::search::Successors;

use super::circuit::{Bit, Num, Op};
use super::tape::{Emission, Instruction, Tape};
use crate::rules::language::operators::Operator;
use crate::rules::puzzle::layout::MOST_WORDS;

/// The machine is fastest on this many states at once.
pub const LANES: usize = 64;

#[derive(Default)]
pub struct Registers {
    /// The states, word by word.
    inputs: Vec<u64>,
    truths: Vec<u64>,
    pub numbers: Vec<i64>,
}

/// Sets of the states of one run.
pub struct Ran {
    pub doubtful: u64,
    pub truth: u64,
}

#[inline(always)]
fn lanes_of(truths: &[u64], bit: Bit) -> u64 {
    truths[bit.node()] ^ u64::from(bit.is_negated()).wrapping_neg()
}

#[inline(always)]
fn lanes_where<const L: usize>(holds: impl Fn(usize) -> bool) -> u64 {
    let mut lanes = 0;
    for lane in 0..L {
        lanes |= u64::from(holds(lane)) << lane;
    }
    lanes
}

#[inline(always)]
fn each<const L: usize>(value: impl Fn(usize) -> i64) -> [i64; L] {
    let mut values = [0; L];
    for (lane, slot) in values.iter_mut().enumerate() {
        *slot = value(lane);
    }
    values
}

/// Transposes each square of `L` by `L` bits. `L` is a power of 2.
#[inline(always)]
fn transposed<const L: usize>(mut rows: [u64; L]) -> [u64; L] {
    for width in (0..L.ilog2()).map(|round| 1 << round) {
        let low = u64::MAX / ((1 << width) + 1);
        for (upper, lower) in rows.chunks_exact_mut(2 * width).map(|both| both.split_at_mut(width))
        {
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let differing = (*upper >> width ^ *lower) & low;
                (*upper, *lower) = (*upper ^ differing << width, *lower ^ differing);
            }
        }
    }
    rows
}

/// Runs on 1 to `L` states. The successors, also those of doubtful states, go to `out`, and their
/// parents count from `first`.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub fn run<const L: usize>(
    tape: &Tape,
    registers: &mut Registers,
    (states, words, first): (&[u64], usize, u32),
    out: &mut Successors,
) -> Ran {
    let (Registers { inputs, truths, numbers }, count) = (registers, states.len() / words);
    inputs.resize(inputs.len().max(words * L), 0);
    truths.resize(truths.len().max(tape.nodes), 0);
    numbers.resize(numbers.len().max(tape.registers * L), 0);
    let (inputs, numbers) = (inputs.as_chunks_mut::<L>().0, numbers.as_chunks_mut::<L>().0);
    for (word, lanes) in inputs[..words].iter_mut().enumerate() {
        *lanes = from_fn(|lane| states[lane.min(count - 1) * words + word]);
    }
    let truths = &mut truths[..];
    let live = u64::MAX >> (64 - count);
    for instruction in &tape.code {
        let (op, to) = match instruction {
            Instruction::Compute { op, to } => (*op, *to),
            Instruction::Tests { word, bits } => {
                let rows = transposed(inputs[*word]);
                for &(place, to) in bits {
                    truths[to as usize] = rows[place as usize % L] >> (place as usize / L * L);
                }
                continue;
            }
            Instruction::Ands(row) => {
                for &(a, b, to) in row {
                    truths[to as usize] = lanes_of(truths, a) & lanes_of(truths, b);
                }
                continue;
            }
            Instruction::Emit(emission) => {
                let passed = lanes_of(truths, emission.guard) & live;
                match words {
                    _ if passed == 0 => {}
                    1 => emit_words(emission, passed, truths, numbers, (&inputs[0], first), out),
                    _ => emit(emission, passed, truths, numbers, (states, words, first), out),
                }
                continue;
            }
        };
        let at = |num: Num| &numbers[num.0 as usize];
        match op {
            Op::False => truths[to] = 0,
            Op::Test(_) | Op::And(..) => unreachable!("they come in rows"),
            Op::Xor(a, b) => truths[to] = lanes_of(truths, a) ^ lanes_of(truths, b),
            Op::Equal(a, b) => {
                let (a, b) = (at(a), at(b));
                truths[to] = lanes_where::<L>(|lane| a[lane] == b[lane]);
            }
            Op::Less(a, b) => {
                let (a, b) = (at(a), at(b));
                truths[to] = lanes_where::<L>(|lane| a[lane] < b[lane]);
            }
            Op::Number(number) => numbers[to] = [number; L],
            Op::Read(field) => {
                let (input, mask) = (&inputs[field.word], field.mask());
                numbers[to] = each(|lane| ((input[lane] & mask) >> field.shift) as i64);
            }
            Op::Ones { word, mask } => {
                let input = &inputs[word];
                numbers[to] = each(|lane| (input[lane] & mask).count_ones().into());
            }
            Op::Arithmetic(operator, a, b) => {
                let (a, b) = (at(a), at(b));
                numbers[to] = match operator {
                    Operator::Add => each(|lane| a[lane].wrapping_add(b[lane])),
                    Operator::Subtract => each(|lane| a[lane].wrapping_sub(b[lane])),
                    Operator::Multiply => each(|lane| a[lane].wrapping_mul(b[lane])),
                    _ => each(|lane| operator.on_numbers(a[lane], b[lane]).unwrap_or(0)),
                };
            }
            Op::Select(condition, yes, no) => {
                let (condition, yes, no) = (lanes_of(truths, condition), at(yes), at(no));
                numbers[to] = each(|lane| {
                    let mask = ((condition >> lane & 1) as i64).wrapping_neg();
                    yes[lane] & mask | no[lane] & !mask
                });
            }
            Op::Lookup { table, index } => {
                let (table, index) = (&tape.tables[table], at(index));
                numbers[to] = each(|lane| *table.get(index[lane] as usize).unwrap_or(&table[0]));
            }
        }
    }
    Ran {
        doubtful: lanes_of(truths, tape.doubtful) & live,
        truth: lanes_of(truths, tape.truth) & live,
    }
}

#[inline(always)]
fn emit<const L: usize>(
    emission: &Emission,
    passed: u64,
    truths: &[u64],
    numbers: &[[i64; L]],
    (states, words, first): (&[u64], usize, u32),
    out: &mut Successors,
) {
    let mut next = [0; MOST_WORDS];
    for lane in members(passed) {
        let state = &states[lane * words..][..words];
        for ((next, word), [keep, flip]) in next.iter_mut().zip(state).zip(&emission.masks[..words])
        {
            *next = word & keep ^ flip;
        }
        for &(field, bit) in &emission.bits {
            next[field.word] |= (lanes_of(truths, bit) >> lane & 1) << field.shift & field.mask();
        }
        for &(field, num) in &emission.numbers {
            next[field.word] |=
                (numbers[num.0 as usize][lane] as u64) << field.shift & field.mask();
        }
        if next.iter().zip(state).any(|(next, word)| next != word) {
            out.states.extend_from_slice(&next[..words]);
            out.parents.push(first + lane as u32);
            out.costs
                .push(emission.cost.unwrap_or_else(|cost| numbers[cost.0 as usize][lane] as u64));
        }
    }
}

/// As [`emit`], for states of one word, without a branch for each successor.
#[inline(always)]
fn emit_words<const L: usize>(
    emission: &Emission,
    passed: u64,
    truths: &[u64],
    numbers: &[[i64; L]],
    (states, first): (&[u64; L], u32),
    out: &mut Successors,
) {
    let (bits, fields) = (&emission.bits[..], &emission.numbers[..]);
    let ([keep, flip], is_plain) =
        (emission.masks[0], bits.is_empty() && fields.is_empty() && emission.copies.is_empty());
    let (mut nexts, mut parents, mut len) = ([0; L], [0; L], 0);
    for lane in members(passed).map(|lane| lane % L) {
        let mut next = states[lane] & keep ^ flip;
        if !is_plain {
            for &(mask, turn) in &emission.copies {
                next |= (states[lane] & mask).rotate_left(turn);
            }
            for &(field, bit) in bits {
                next |= (lanes_of(truths, bit) >> lane & 1) << field.shift & field.mask();
            }
            for &(field, num) in fields {
                next |= (numbers[num.0 as usize][lane] as u64) << field.shift & field.mask();
            }
        }
        (nexts[len % L], parents[len % L]) = (next, first + lane as u32);
        len += usize::from(next != states[lane]);
    }
    out.states.extend_from_slice(&nexts[..len]);
    out.parents.extend_from_slice(&parents[..len]);
    match emission.cost {
        Ok(cost) => out.costs.resize(out.parents.len(), cost),
        Err(cost) => {
            let costs = &numbers[cost.0 as usize];
            out.costs.extend(
                parents[..len].iter().map(|parent| costs[(parent - first) as usize] as u64),
            );
        }
    }
}
