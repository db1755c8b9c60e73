//! A circuit as register code, without the nodes that nothing needs.

use itertools::Itertools;

use super::circuit::{Bit, Circuit, Num, Op};
use super::moves::Instance;
use crate::rules::puzzle::layout::Field;

/// A truth stays at its node's number. A [`Num`] here is a register, and those are used again.
pub enum Instruction {
    Compute {
        op: Op,
        to: usize,
    },
    /// The bits of a word that are tested: for each, its place and its node.
    Tests {
        word: usize,
        bits: Vec<(u32, u32)>,
    },
    /// Conjunctions, each with its node. They are most of a tape, and in a row need no decoding.
    Ands(Vec<(Bit, Bit, u32)>),
    Emit(Box<Emission>),
}

/// How to make a successor from each state that passes the guard.
pub struct Emission {
    pub guard: Bit,
    pub cost: Result<u64, Num>,
    /// For each word, the bits to keep, and then those to flip.
    pub masks: Vec<[u64; 2]>,
    /// In a state of one word, bits that are copied: which they are, and how far they turn to the left.
    pub copies: Vec<(u64, u32)>,
    pub bits: Vec<(Field, Bit)>,
    pub numbers: Vec<(Field, Num)>,
}

pub struct Tape {
    pub code: Vec<Instruction>,
    /// Its operations.
    pub length: usize,
    pub tables: Vec<Vec<i64>>,
    pub nodes: usize,
    pub registers: usize,
    pub doubtful: Bit,
    /// The answer of a tape that asks a question. A number is left in the first register.
    pub truth: Bit,
}

impl Emission {
    fn new(instance: &Instance, circuit: &Circuit, words: usize) -> Self {
        let cost = circuit.constant(instance.cost).map(|cost| cost as u64).ok_or(instance.cost);
        let (guard, masks) = (instance.guard, vec![[!0, 0]; words]);
        let mut emission =
            Self { guard, cost, masks, copies: vec![], bits: vec![], numbers: vec![] };
        for &(field, code) in &instance.writes {
            let [keep, flip] = &mut emission.masks[field.word];
            *keep &= !field.mask();
            match (circuit.constant(code), circuit.op(code)) {
                (Some(code), _) => *flip |= (code as u64) << field.shift & field.mask(),
                (_, Op::Select(bit, yes, no))
                    if [yes, no].map(|arm| circuit.constant(arm)) == [Some(1), Some(0)] =>
                {
                    match circuit.nodes[bit.node()].op {
                        Op::Test(from) if from == field && bit.is_negated() => {
                            (*keep, *flip) = (*keep | field.mask(), *flip | field.mask());
                        }
                        Op::Test(from) if !bit.is_negated() && field.width == 1 && words == 1 => {
                            emission.copy(from, field)
                        }
                        _ => emission.bits.push((field, bit)),
                    }
                }
                (_, Op::Read(from)) if from.width == field.width && words == 1 => {
                    emission.copy(from, field)
                }
                _ => emission.numbers.push((field, code)),
            }
        }
        emission
    }

    fn copy(&mut self, from: Field, to: Field) {
        let turn = to.shift.wrapping_sub(from.shift) % 64;
        match self.copies.iter_mut().find(|copy| copy.1 == turn) {
            Some(copy) => copy.0 |= from.mask(),
            None => self.copies.push((from.mask(), turn)),
        }
    }
}

impl Instruction {
    fn operands(&mut self) -> (Vec<Bit>, Vec<&mut Num>) {
        match self {
            Self::Emit(emission) => {
                let Emission { guard, cost, bits, numbers, .. } = &mut **emission;
                let numbers = numbers.iter_mut().map(|pair| &mut pair.1).chain(cost.as_mut().err());
                (bits.iter().map(|pair| pair.1).chain([*guard]).collect(), numbers.collect())
            }
            Self::Tests { .. } | Self::Ands(_) => unreachable!("they are made last"),
            Self::Compute { op, .. } => match op {
                Op::False | Op::Test(_) | Op::Number(_) | Op::Read(_) | Op::Ones { .. } => {
                    (vec![], vec![])
                }
                Op::And(a, b) | Op::Xor(a, b) => (vec![*a, *b], vec![]),
                Op::Equal(a, b) | Op::Less(a, b) | Op::Arithmetic(_, a, b) => (vec![], vec![a, b]),
                Op::Select(condition, yes, no) => (vec![*condition], vec![yes, no]),
                Op::Lookup { index, .. } => (vec![], vec![index]),
            },
        }
    }
}

impl Tape {
    pub fn new(
        circuit: Circuit,
        mut instances: Vec<Instance>,
        words: usize,
        [doubtful, truth]: [Bit; 2],
        number: Num,
    ) -> Self {
        // Going backwards, a node takes a register at its last use, and frees it where it is made.
        let nodes = circuit.nodes.len();
        let (mut needed, mut held) = (vec![false; nodes], vec![None; nodes]);
        let (mut code, mut free, mut registers) = (Vec::new(), Vec::new(), 1);
        [doubtful.node(), truth.node(), number.0 as usize]
            .into_iter()
            .for_each(|node| needed[node] = true);
        held[number.0 as usize] = Some(0);
        let mut left = nodes;
        while left > 0 {
            let mut instruction = match instances.pop_if(|instance| instance.ready_at >= left) {
                Some(instance) => {
                    Instruction::Emit(Box::new(Emission::new(&instance, &circuit, words)))
                }
                None => {
                    left -= 1;
                    if !needed[left] {
                        continue;
                    }
                    free.extend(held[left]);
                    let to = held[left].map_or(left, |to| to as usize);
                    Instruction::Compute { op: circuit.nodes[left].op, to }
                }
            };
            let (bits, numbers) = instruction.operands();
            bits.into_iter().for_each(|bit| needed[bit.node()] = true);
            for number in numbers {
                needed[number.0 as usize] = true;
                number.0 = *held[number.0 as usize].get_or_insert_with(|| {
                    free.pop().unwrap_or_else(|| {
                        registers += 1;
                        registers - 1
                    })
                });
            }
            code.push(instruction);
        }
        code.reverse();
        let (length, code) = (code.len(), gathered(code, nodes, words));
        Self {
            code,
            length,
            tables: circuit.tables,
            nodes,
            registers: registers as usize,
            doubtful,
            truth,
        }
    }
}

/// Puts the tests first, and each conjunction in the first row at which its operands are ready.
fn gathered(code: Vec<Instruction>, nodes: usize, words: usize) -> Vec<Instruction> {
    let (mut tests, mut rows, mut others) = (vec![Vec::new(); words], vec![Vec::new()], Vec::new());
    let (mut ready, mut depths) = (vec![0; nodes], vec![0; nodes]);
    for instruction in code {
        match instruction {
            Instruction::Compute { op: Op::Test(field), to } => {
                tests[field.word].push((field.shift, to as u32))
            }
            Instruction::Compute { op: Op::And(a, b), to } => {
                ready[to] = ready[a.node()].max(ready[b.node()]);
                depths[to] = 1 + depths[a.node()].max(depths[b.node()]);
                rows[ready[to]].push((a, b, to as u32));
            }
            other => {
                if let Instruction::Compute {
                    op: Op::False | Op::Xor(..) | Op::Equal(..) | Op::Less(..),
                    to,
                } = other
                {
                    ready[to] = rows.len();
                }
                rows.push(Vec::new());
                others.push(other);
            }
        }
    }
    // Neighbours then seldom wait for each other.
    rows.iter_mut().for_each(|row| row.sort_by_key(|and| depths[and.2 as usize]));
    let tests = tests.into_iter().enumerate().filter(|it| !it.1.is_empty());
    let rest = rows
        .into_iter()
        .map(|row| (!row.is_empty()).then_some(Instruction::Ands(row)))
        .interleave(others.into_iter().map(Some));
    tests.map(|(word, bits)| Instruction::Tests { word, bits }).chain(rest.flatten()).collect()
}
