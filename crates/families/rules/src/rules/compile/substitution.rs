//! Putting other values in place of some fields of the state, and folding what follows.

use foldhash::HashMap;

use super::circuit::{Bit, Circuit, Num, Op};
use crate::rules::language::operators::Operator;
use crate::rules::puzzle::layout::Field;

/// Keeps the recursion well within any stack.
pub const DEEPEST: usize = 500;

/// Each method gives `None` if the work or the depth runs out, or a number might overflow.
pub struct Substitution<'a> {
    pub circuit: &'a mut Circuit,
    values: &'a [(Field, Num)],
    steps_left: &'a mut usize,
    depth: usize,
    bits: HashMap<usize, Bit>,
    nums: HashMap<Num, Num>,
}

impl<'a> Substitution<'a> {
    pub fn new(
        circuit: &'a mut Circuit,
        values: &'a [(Field, Num)],
        steps_left: &'a mut usize,
    ) -> Self {
        let (bits, nums) = Default::default();
        Self { circuit, values, steps_left, depth: 0, bits, nums }
    }

    fn value(&self, field: Field) -> Option<Num> {
        self.values.iter().find(|pair| pair.0 == field).map(|pair| pair.1)
    }

    fn deeper<T>(&mut self, work: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        *self.steps_left = self.steps_left.checked_sub(1).filter(|_| self.depth < DEEPEST)?;
        self.depth += 1;
        work(self).inspect(|_| self.depth -= 1)
    }

    pub fn bit(&mut self, bit: Bit) -> Option<Bit> {
        let node = bit.node();
        if !self.bits.contains_key(&node) {
            let made = self.deeper(|this| this.new_bit(this.circuit.nodes[node].op))?;
            self.bits.insert(node, made);
        }
        Some(if bit.is_negated() { !self.bits[&node] } else { self.bits[&node] })
    }

    pub fn num(&mut self, num: Num) -> Option<Num> {
        if !self.nums.contains_key(&num) {
            let made = self.deeper(|this| this.new_num(num))?;
            self.nums.insert(num, made);
        }
        Some(self.nums[&num])
    }

    fn new_bit(&mut self, op: Op) -> Option<Bit> {
        Some(match op {
            Op::Test(field) => match self.value(field) {
                Some(value) => self.circuit.is(value, 1),
                None => self.circuit.test(field),
            },
            Op::And(a, b) | Op::Xor(a, b) => {
                let join = if op == Op::And(a, b) { Circuit::and } else { Circuit::xor };
                let (a, b) = (self.bit(a)?, self.bit(b)?);
                join(self.circuit, a, b)
            }
            Op::Equal(a, b) | Op::Less(a, b) => {
                let compare = if op == Op::Less(a, b) { Circuit::less } else { Circuit::equal };
                let (a, b) = (self.num(a)?, self.num(b)?);
                compare(self.circuit, a, b)
            }
            _ => Bit::FALSE,
        })
    }

    fn new_num(&mut self, num: Num) -> Option<Num> {
        match self.circuit.op(num) {
            Op::Read(field) => Some(self.value(field).unwrap_or(num)),
            Op::Ones { word, mask } => {
                let mut counted =
                    self.values.iter().filter(|(it, _)| it.word == word && it.mask() & mask != 0);
                let rest = counted.clone().fold(mask, |rest, (field, _)| rest & !field.mask());
                let rest = self.circuit.ones(word, rest);
                counted
                    .try_fold(rest, |sum, pair| self.circuit.arithmetic(Operator::Add, sum, pair.1))
            }
            Op::Arithmetic(operator, a, b) => {
                let (a, b) = (self.num(a)?, self.num(b)?);
                self.circuit.arithmetic(operator, a, b)
            }
            Op::Select(condition, yes, no) => {
                let (condition, yes, no) = (self.bit(condition)?, self.num(yes)?, self.num(no)?);
                Some(self.circuit.select(condition, yes, no))
            }
            Op::Lookup { table, index } => {
                *self.steps_left =
                    self.steps_left.checked_sub(self.circuit.tables[table].len() / 64)?;
                let index = self.num(index)?;
                Some(self.circuit.entry(table, index))
            }
            _ => Some(num),
        }
    }
}
