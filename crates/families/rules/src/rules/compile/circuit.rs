//! Straight-line code over numbers and truths, folded and shared as it is made.

use foldhash::HashMap;
use itertools::iproduct;

use crate::rules::language::operators::Operator;
use crate::rules::puzzle::layout::Field;

/// A truth: twice its node, plus one if it is negated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bit(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Num(pub u32);

impl Bit {
    pub const FALSE: Self = Self(0);
    pub const TRUE: Self = Self(1);

    pub fn known(truth: bool) -> Self {
        Self(truth.into())
    }

    #[inline(always)]
    pub fn node(self) -> usize {
        self.0 as usize / 2
    }

    #[inline(always)]
    pub fn is_negated(self) -> bool {
        self.0 % 2 == 1
    }
}

impl std::ops::Not for Bit {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// Every operation is total, so it may run for states that have no use for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    False,
    Test(Field),
    And(Bit, Bit),
    Xor(Bit, Bit),
    Equal(Num, Num),
    Less(Num, Num),
    Number(i64),
    Read(Field),
    Ones {
        word: usize,
        mask: u64,
    },
    /// Division by 0 gives 0.
    Arithmetic(Operator, Num, Num),
    Select(Bit, Num, Num),
    /// An index past the end gives the first entry.
    Lookup {
        table: usize,
        index: Num,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub op: Op,
    /// For a number, bounds that hold in every state.
    range: Bounds,
}

pub struct Circuit {
    pub nodes: Vec<Node>,
    pub tables: Vec<Vec<i64>>,
    numbers: HashMap<Op, u32>,
}

type Bounds = (i64, i64);

/// Of no number.
const NOTHING: Bounds = (i64::MAX, i64::MIN);

fn hull(a: Bounds, b: Bounds) -> Bounds {
    (a.0.min(b.0), a.1.max(b.1))
}

impl Circuit {
    pub(super) fn new() -> Self {
        let nodes = vec![Node { op: Op::False, range: (0, 0) }];
        Self { nodes, tables: Vec::new(), numbers: HashMap::default() }
    }

    fn node(&mut self, op: Op, range: Bounds) -> u32 {
        *self.numbers.entry(op).or_insert_with(|| {
            self.nodes.push(Node { op, range });
            self.nodes.len() as u32 - 1
        })
    }

    fn bit(&mut self, op: Op) -> Bit {
        Bit(2 * self.node(op, (0, 1)))
    }

    fn num(&mut self, op: Op, range: Bounds) -> Num {
        Num(self.node(if range.0 == range.1 { Op::Number(range.0) } else { op }, range))
    }

    /// The node must exist.
    pub fn node_of(&self, op: Op) -> usize {
        self.numbers[&op] as usize
    }

    pub fn op(&self, num: Num) -> Op {
        self.nodes[num.0 as usize].op
    }

    pub fn range(&self, num: Num) -> Bounds {
        self.nodes[num.0 as usize].range
    }

    pub fn constant(&self, num: Num) -> Option<i64> {
        let (least, most) = self.range(num);
        (least == most).then_some(least)
    }

    /// Records bounds that hold in every state, whatever guards it passes.
    pub fn narrow(&mut self, num: Num, least: i64, most: i64) -> Num {
        let range = &mut self.nodes[num.0 as usize].range;
        *range = (range.0.max(least), range.1.min(most));
        num
    }

    pub fn number(&mut self, number: i64) -> Num {
        self.num(Op::Number(number), (number, number))
    }

    pub fn test(&mut self, field: Field) -> Bit {
        self.bit(Op::Test(field))
    }

    pub fn read(&mut self, field: Field, most: i64) -> Num {
        self.num(Op::Read(field), (0, most))
    }

    pub fn and(&mut self, a: Bit, b: Bit) -> Bit {
        match (a.min(b), a.max(b)) {
            (Bit::TRUE, other) => other,
            (a, b) if a == Bit::FALSE || a == !b => Bit::FALSE,
            (a, b) if a == b => a,
            (a, b) => self.bit(Op::And(a, b)),
        }
    }

    pub fn or(&mut self, a: Bit, b: Bit) -> Bit {
        !self.and(!a, !b)
    }

    pub fn xor(&mut self, a: Bit, b: Bit) -> Bit {
        let plain = match (Bit(a.min(b).0 & !1), Bit(a.max(b).0 & !1)) {
            (Bit::FALSE, other) => other,
            (a, b) if a == b => Bit::FALSE,
            (a, b) => self.bit(Op::Xor(a, b)),
        };
        if a.is_negated() == b.is_negated() { plain } else { !plain }
    }

    pub fn select_bit(&mut self, condition: Bit, yes: Bit, no: Bit) -> Bit {
        if yes == no {
            return yes;
        }
        let (yes, no) = (self.and(condition, yes), self.and(!condition, no));
        self.or(yes, no)
    }

    pub fn equal(&mut self, a: Num, b: Num) -> Bit {
        let (a, b) = if self.constant(a).is_some() { (b, a) } else { (a, b) };
        let (first, second) = (self.range(a), self.range(b));
        if first.1 < second.0 || second.1 < first.0 {
            return Bit::FALSE;
        }
        match (self.op(a), self.constant(b)) {
            _ if a == b || first.0 == first.1 => Bit::TRUE,
            (Op::Select(condition, yes, no), Some(number)) => {
                match (self.constant(yes), self.constant(no)) {
                    (Some(yes), Some(no)) => {
                        let [yes, no] = [yes, no].map(|arm| Bit::known(arm == number));
                        self.select_bit(condition, yes, no)
                    }
                    _ => self.bit(Op::Equal(a, b)),
                }
            }
            _ => self.bit(Op::Equal(a.min(b), a.max(b))),
        }
    }

    pub fn is(&mut self, num: Num, number: i64) -> Bit {
        let number = self.number(number);
        self.equal(num, number)
    }

    pub fn less(&mut self, a: Num, b: Num) -> Bit {
        match (self.range(a), self.range(b)) {
            (first, second) if first.1 < second.0 => Bit::TRUE,
            (first, second) if a == b || second.1 <= first.0 => Bit::FALSE,
            _ => self.bit(Op::Less(a, b)),
        }
    }

    pub fn within(&mut self, num: Num, least: Num, most: Num) -> Bit {
        let (below, above) = (self.less(num, least), self.less(most, num));
        self.and(!below, !above)
    }

    pub fn select(&mut self, condition: Bit, yes: Num, no: Num) -> Num {
        match condition {
            Bit::TRUE => yes,
            _ if condition == Bit::FALSE || yes == no => no,
            _ => self.num(Op::Select(condition, yes, no), hull(self.range(yes), self.range(no))),
        }
    }

    pub fn zero_or_one(&mut self, bit: Bit) -> Num {
        let (one, zero) = (self.number(1), self.number(0));
        self.select(bit, one, zero)
    }

    pub fn min(&mut self, a: Num, b: Num) -> Num {
        let (less, most) = (self.less(a, b), self.range(a).1.min(self.range(b).1));
        let least = self.select(less, a, b);
        self.narrow(least, i64::MIN, most)
    }

    pub fn max(&mut self, a: Num, b: Num) -> Num {
        let (less, least) = (self.less(a, b), self.range(a).0.max(self.range(b).0));
        let most = self.select(less, b, a);
        self.narrow(most, least, i64::MAX)
    }

    pub fn lookup(&mut self, table: Vec<i64>, index: Num) -> Num {
        let known = self.tables.iter().rev().take(8).position(|other| *other == table);
        let back = known.unwrap_or_else(|| {
            self.tables.push(table);
            0
        });
        self.entry(self.tables.len() - 1 - back, index)
    }

    pub fn entry(&mut self, table: usize, index: Num) -> Num {
        let all = &self.tables[table][..];
        let chosen =
            self.constant(index).map(|at| all.get(at as usize..=at as usize).unwrap_or(&all[..1]));
        let range = chosen.unwrap_or(all).iter().fold(NOTHING, |range, &it| hull(range, (it, it)));
        self.num(Op::Lookup { table, index }, range)
    }

    pub fn ones(&mut self, word: usize, mask: u64) -> Num {
        self.num(Op::Ones { word, mask }, (0, mask.count_ones().into()))
    }

    /// How many of these hold. Those that are bits of the state are counted a word at a time.
    pub fn count(&mut self, bits: impl IntoIterator<Item = Bit>) -> Option<Num> {
        let (mut masks, mut terms) = (Vec::new(), Vec::new());
        for bit in bits {
            if let (Op::Test(field), false) = (self.nodes[bit.node()].op, bit.is_negated()) {
                masks.resize(masks.len().max(field.word + 1), 0);
                if masks[field.word] & field.mask() == 0 {
                    masks[field.word] |= field.mask();
                    continue;
                }
            }
            terms.push(self.zero_or_one(bit));
        }
        for (word, mask) in masks.into_iter().enumerate() {
            terms.push(self.ones(word, mask));
        }
        let zero = self.number(0);
        terms.into_iter().try_fold(zero, |sum, term| self.arithmetic(Operator::Add, sum, term))
    }

    /// None if it might overflow, or if the operator gives no number.
    pub fn arithmetic(&mut self, operator: Operator, a: Num, b: Num) -> Option<Num> {
        use Operator::*;
        match (operator, self.constant(a), self.constant(b)) {
            (_, Some(a), Some(b)) => {
                return operator.on_numbers(a, b).map(|number| self.number(number));
            }
            (Add | Subtract, _, Some(0)) | (Multiply | Divide, _, Some(1)) => return Some(a),
            (Add | Multiply, Some(_), None) => return self.arithmetic(operator, b, a),
            (Subtract, _, Some(number)) => {
                let negated = self.number(number.checked_neg()?);
                return self.arithmetic(Add, a, negated);
            }
            (Add, _, Some(number)) => {
                if let Op::Arithmetic(Add, inner, other) = self.op(a)
                    && let Some(sum) =
                        self.constant(other).and_then(|other| other.checked_add(number))
                {
                    let sum = self.number(sum);
                    return self.arithmetic(Add, inner, sum);
                }
            }
            _ => {}
        }
        let (first, second) = (self.range(a), self.range(b));
        let size = |range: (i64, i64)| Some(range.0.checked_abs()?.max(range.1.checked_abs()?));
        let range = match operator {
            Divide if second.0 <= 0 && 0 <= second.1 => (-size(first)?, size(first)?),
            Add | Subtract | Multiply | Divide => {
                let mut corners = iproduct!([first.0, first.1], [second.0, second.1]);
                corners.try_fold(NOTHING, |range, (a, b)| {
                    operator.on_numbers(a, b).map(|corner| hull(range, (corner, corner)))
                })?
            }
            Remainder => (second.0.saturating_add(1).min(0), second.1.saturating_sub(1).max(0)),
            Union | Intersection | Toggle if first.0 >= 0 && second.0 >= 0 => {
                (0, ((first.1.max(second.1) as u64 + 1).next_power_of_two() - 1) as i64)
            }
            Union | Intersection | Toggle => (i64::MIN, i64::MAX),
            Range | Index => return None,
        };
        Some(self.num(Op::Arithmetic(operator, a, b), range))
    }
}
