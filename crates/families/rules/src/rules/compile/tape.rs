//! A circuit as register code, without the nodes that nothing needs.

use super::circuit::{Bit, Circuit, Num, Op};
use super::moves::Instance;
use crate::rules::puzzle::layout::Field;

/// A truth stays at its node's number. A [`Num`] here is a register, and those are used again.
pub enum Instruction {
    Compute { op: Op, to: usize },
    Emit(Box<Emission>),
}

/// How to make a successor from each state that passes the guard.
pub struct Emission {
    pub guard: Bit,
    pub cost: Result<u64, Num>,
    /// For each word, the bits to keep, and then those to flip.
    pub masks: Vec<[u64; 2]>,
    pub bits: Vec<(Field, Bit)>,
    pub numbers: Vec<(Field, Num)>,
}

pub struct Tape {
    pub code: Vec<Instruction>,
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
        let mut emission = Self { guard, cost, masks, bits: vec![], numbers: vec![] };
        for &(field, code) in &instance.writes {
            let [keep, flip] = &mut emission.masks[field.word];
            *keep &= !field.mask();
            match (circuit.constant(code), circuit.op(code)) {
                (Some(code), _) => *flip |= (code as u64) << field.shift & field.mask(),
                (_, Op::Select(bit, yes, no))
                    if [yes, no].map(|arm| circuit.constant(arm)) == [Some(1), Some(0)] =>
                {
                    if bit.is_negated() && circuit.nodes[bit.node()].op == Op::Test(field) {
                        (*keep, *flip) = (*keep | field.mask(), *flip | field.mask());
                    } else {
                        emission.bits.push((field, bit));
                    }
                }
                _ => emission.numbers.push((field, code)),
            }
        }
        emission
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
        Self { code, tables: circuit.tables, nodes, registers: registers as usize, doubtful, truth }
    }
}
