//! What is known of a circuit's nodes while each cell is only known to lie in some set.

use std::rc::Rc;

use foldhash::HashMap;
use itertools::Itertools;
use unriddle_task::{Field, Values, Work};

use super::coding::{Cell, Role};
use crate::rules::compile::circuit::{Bit, Circuit, Num, Op};
use crate::rules::language::operators::Operator;

/// As what a node depends on: no cell, or several.
const NONE: u32 = u32::MAX;
const MANY: u32 = u32::MAX - 1;

const FEWEST_CODES_OF_WIDE: usize = 32;

#[derive(Clone)]
pub enum Known {
    Fixed(i64),
    /// It is 1 where the cell has one of these codes, and else 0.
    Truth(usize, Values),
    /// Its value for each code of the cell.
    Table(usize, Rc<[i64]>),
    /// It depends on several cells, and lies within these bounds.
    Open(Split, (i64, i64)),
    /// It is this other node, or its negation. This spares going down long chains again, and is never
    /// given out.
    Same(usize, bool),
}

/// A way on: to part the codes of a cell by the value of a node that depends on it alone.
#[derive(Clone, Copy)]
pub struct Split {
    pub cell: usize,
    pub node: usize,
}

pub struct Partial {
    pub circuit: Circuit,
    cells: Vec<Cell>,
    by_field: HashMap<Field, usize>,
    /// For each node, the cell that it depends on.
    supports: Vec<u32>,
    pub allowed: Vec<Values>,
    /// How much each cell decides. The highest is split first.
    priorities: Vec<usize>,
    highest: usize,
    weightiest: Option<usize>,
    /// What is open is known only in its own epoch, and the rest until it is undone.
    known: Vec<Option<(Known, u64)>>,
    epoch: u64,
    learnt: Vec<u32>,
    /// Each cell that was narrowed, with its codes before.
    pub narrowed: Vec<(usize, Values)>,
    waiting: Vec<usize>,
}

fn operands(op: Op) -> impl Iterator<Item = usize> {
    let node = |num: Num| Some(num.0 as usize);
    let all = match op {
        Op::And(a, b) | Op::Xor(a, b) => [Some(a.node()), Some(b.node()), None],
        Op::Equal(a, b) | Op::Less(a, b) | Op::Arithmetic(_, a, b) => [node(a), node(b), None],
        Op::Select(condition, yes, no) => [Some(condition.node()), node(yes), node(no)],
        Op::Lookup { index, .. } => [node(index), None, None],
        Op::False | Op::Test(_) | Op::Number(_) | Op::Read(_) | Op::Ones { .. } => [None; 3],
    };
    all.into_iter().flatten()
}

impl Known {
    /// Its value where its cell has this code.
    pub fn at(&self, code: usize) -> i64 {
        match self {
            Self::Fixed(number) => *number,
            Self::Truth(_, codes) => codes.has(code).into(),
            Self::Table(_, table) => table[code],
            Self::Open(..) | Self::Same(..) => unreachable!("it has no one cell"),
        }
    }

    pub fn cell(&self) -> Option<usize> {
        if let Self::Truth(cell, _) | Self::Table(cell, _) = self { Some(*cell) } else { None }
    }

    pub fn split(&self, node: usize) -> Option<Split> {
        if let Self::Open(split, _) = self {
            Some(*split)
        } else {
            self.cell().map(|cell| Split { cell, node })
        }
    }
}

impl Partial {
    pub fn new(circuit: Circuit, cells: &[Cell]) -> Self {
        let by_field: HashMap<_, _> = cells
            .iter()
            .zip(0..)
            .filter(|it| it.0.field.width > 0)
            .map(|it| (it.0.field, it.1))
            .collect();
        let mut supports = Vec::<u32>::new();
        for node in &circuit.nodes {
            let join = |a: u32, b: u32| {
                if a == NONE || a == b {
                    b
                } else if b == NONE {
                    a
                } else {
                    MANY
                }
            };
            supports.push(match node.op {
                Op::Test(field) | Op::Read(field) => by_field[&field] as u32,
                Op::Ones { .. } => MANY,
                op => operands(op).map(|it| supports[it]).fold(NONE, join),
            });
        }
        let (known, allowed) =
            (vec![None; supports.len()], cells.iter().map(|it| Values::all(it.size)).collect());
        let (priorities, highest, epoch, learnt, narrowed, waiting) = Default::default();
        let cells = cells.to_vec();
        Self {
            circuit,
            cells,
            by_field,
            supports,
            allowed,
            priorities,
            highest,
            weightiest: None,
            known,
            epoch,
            learnt,
            narrowed,
            waiting,
        }
    }

    /// Ranks the cells by how often they meet others below these nodes. Lengths come first.
    pub fn weigh(&mut self, roots: impl Iterator<Item = usize>, work: &mut Work<'_>) -> Option<()> {
        self.priorities =
            self.cells.iter().map(|it| if it.role == Role::Length { 1 << 30 } else { 0 }).collect();
        let (mut open, mut seen) = (roots.collect_vec(), foldhash::HashSet::default());
        while let Some(node) = open.pop() {
            work.spend(2)?;
            match self.supports[node] {
                MANY if seen.insert(node) => open.extend(operands(self.circuit.nodes[node].op)),
                MANY | NONE => {}
                cell => self.priorities[cell as usize] += 1,
            }
        }
        self.highest = self.priorities.iter().copied().max().unwrap_or(0);
        let decides = |&it: &usize| {
            self.highest >= 4 * self.cells[it].size
                && self.cells[it].size >= FEWEST_CODES_OF_WIDE
                && self.cells[it].role == Role::Plain
        };
        self.weightiest = self.priorities.iter().position_max().filter(decides);
        work.spend(self.cells.len() / 8)
    }

    pub fn better(&self, a: Option<Split>, b: Option<Split>) -> Option<Split> {
        b.into_iter().chain(a).max_by_key(|split| self.priorities[split.cell])
    }

    pub fn mark(&self) -> (usize, usize) {
        (self.narrowed.len(), self.learnt.len())
    }

    pub fn undo(&mut self, (narrowed, learnt): (usize, usize)) {
        self.narrowed.drain(narrowed..).rev().for_each(|(cell, codes)| self.allowed[cell] = codes);
        self.learnt.drain(learnt..).for_each(|node| self.known[node as usize] = None);
        self.epoch += 1;
    }

    /// `None` if no state is left. The places past the end of a list hold 0.
    pub fn narrow(&mut self, cell: usize, codes: &Values) -> Option<()> {
        let codes = Some(self.allowed[cell].and(codes)).filter(|it| !it.is_empty())?;
        let length = codes.only().filter(|_| self.cells[cell].role == Role::Length);
        self.narrowed.push((cell, std::mem::replace(&mut self.allowed[cell], codes)));
        self.epoch += 1;
        let mut past_the_end =
            length.map_or(0..0, |length| cell + 1 + length..cell + self.cells[cell].size);
        past_the_end.try_for_each(|item| self.narrow(item, &Values::of(self.cells[item].size, [0])))
    }

    pub fn value(&mut self, root: usize, work: &mut Work<'_>) -> Option<Known> {
        // A circuit may be deeper than any stack.
        loop {
            let Some(&node) = self.waiting.last() else {
                match self.get(root) {
                    Ok(known) => return Some(known),
                    Err(root) => self.waiting.push(root),
                }
                continue;
            };
            match self.compute(node) {
                Err(operand) => self.waiting.push(operand),
                Ok(known) => {
                    self.waiting.pop();
                    let size = if let Known::Table(_, table) = &known { table.len() } else { 0 };
                    if !matches!(known, Known::Open(..)) && !self.narrowed.is_empty() {
                        self.learnt.push(node as u32);
                    }
                    self.known[node] = Some((known, self.epoch));
                    if work.spend(8 + size).is_none() {
                        self.waiting.clear();
                        return None;
                    }
                }
            }
        }
    }

    pub fn truth(&mut self, bit: Bit, work: &mut Work<'_>) -> Option<Known> {
        self.value(bit.node(), work).map(|known| self.signed(known, bit.is_negated()))
    }

    fn signed(&self, known: Known, is_negated: bool) -> Known {
        match known {
            Known::Fixed(truth) if is_negated => Known::Fixed(1 - truth),
            Known::Truth(cell, codes) if is_negated => {
                Known::Truth(cell, self.allowed[cell].without(&codes))
            }
            other => other,
        }
    }

    /// Or else the node, which must be computed first.
    fn get(&self, node: usize) -> Result<Known, usize> {
        let (known, epoch) = self.known[node].as_ref().ok_or(node)?;
        Ok(match known {
            Known::Open(..) if *epoch != self.epoch => return Err(node),
            Known::Same(other, is_negated) => self.signed(self.get(*other)?, *is_negated),
            Known::Truth(cell, codes) if !self.allowed[*cell].meets(codes) => Known::Fixed(0),
            Known::Truth(cell, codes) if self.allowed[*cell].is_within(codes) => Known::Fixed(1),
            Known::Table(cell, table) => {
                let only = self.allowed[*cell].iter().map(|code| table[code]).all_equal_value();
                only.map_or_else(|_| known.clone(), Known::Fixed)
            }
            other => other.clone(),
        })
    }

    fn bounds(&self, known: &Known) -> (i64, i64) {
        match (known, known.cell()) {
            (Known::Open(_, bounds), _) => *bounds,
            (_, None) => (known.at(0), known.at(0)),
            (_, Some(cell)) => self.allowed[cell]
                .iter()
                .map(|it| known.at(it))
                .minmax()
                .into_option()
                .unwrap_or_default(),
        }
    }

    /// Applies an operation to operands of one cell at most. For others it gives a split.
    fn combined<const N: usize>(
        &self,
        operands: [(usize, &Known); N],
        is_truth: bool,
        operation: impl Fn([i64; N]) -> i64,
    ) -> Result<Known, Split> {
        let cells = operands.iter().filter_map(|it| it.1.cell());
        if operands.iter().any(|it| matches!(it.1, Known::Open(..))) || !cells.clone().all_equal() {
            let best = operands.iter().fold(None, |best, it| self.better(best, it.1.split(it.0)));
            return Err(best.expect("some operand is not fixed"));
        }
        let at = |code| operation(operands.map(|it| it.1.at(code)));
        Ok(match cells.clone().next() {
            None => Known::Fixed(at(0)),
            Some(cell) if is_truth => Known::Truth(
                cell,
                self.allowed[cell].filtered(self.cells[cell].size, |it| at(it) != 0),
            ),
            Some(cell) => Known::Table(cell, (0..self.cells[cell].size).map(at).collect()),
        })
    }

    /// The weightiest cell, if it has many codes and decides much. It is best quartered again and again,
    /// with everything worked out each time, since most terms concern few of its codes.
    pub fn wide(&self) -> Option<usize> {
        self.weightiest.filter(|&it| self.allowed[it].only().is_none())
    }

    /// What stands for a node that has come down to this one.
    fn same(&self, node: usize, is_negated: bool) -> Result<Known, usize> {
        Ok(match (self.get(node)?, &self.known[node]) {
            (Known::Open(..), &Some((Known::Same(other, flips), _))) => {
                Known::Same(other, flips != is_negated)
            }
            (Known::Open(..), _) => Known::Same(node, is_negated),
            (known, _) => self.signed(known, is_negated),
        })
    }

    /// A split on the weightiest cell is taken without a look at what depends on many.
    fn urgent(&self, known: &Known, node: usize, rest: &[usize]) -> Option<Split> {
        let is_urgent = |split: &Split| {
            self.priorities[split.cell] == self.highest && self.highest > 8 && self.wide().is_none()
        };
        known
            .split(node)
            .filter(|it| is_urgent(it) && rest.iter().any(|&it| self.supports[it] == MANY))
    }

    fn compute(&self, node: usize) -> Result<Known, usize> {
        let (op, range) = (self.circuit.nodes[node].op, self.circuit.range(Num(node as u32)));
        let bit = |bit: Bit| Ok::<_, usize>(self.signed(self.get(bit.node())?, bit.is_negated()));
        let open = |split| Known::Open(split, range);
        Ok(match op {
            Op::False => Known::Fixed(0),
            Op::Number(number) => Known::Fixed(number),
            Op::Test(field) => Known::Truth(self.by_field[&field], Values::of(2, [1])),
            Op::Read(field) => {
                let cell = self.by_field[&field];
                Known::Table(cell, (0..self.cells[cell].size as i64).collect())
            }
            Op::Ones { word, mask } => return self.ones(word, mask),
            Op::And(a, b) => match bit(a)? {
                Known::Fixed(0) => Known::Fixed(0),
                Known::Fixed(_) => self.same(b.node(), b.is_negated())?,
                first => match self
                    .urgent(&first, a.node(), &[b.node()])
                    .map(Ok)
                    .unwrap_or_else(|| Err(bit(b)))
                {
                    Ok(split) => open(split),
                    Err(second) => match (first, second?) {
                        (_, Known::Fixed(0)) => Known::Fixed(0),
                        (_, Known::Fixed(_)) => self.same(a.node(), a.is_negated())?,
                        (Known::Truth(x, one), Known::Truth(y, other)) if x == y => {
                            Known::Truth(x, one.and(&other))
                        }
                        (first, second) => self
                            .combined([(a.node(), &first), (b.node(), &second)], true, |[a, b]| {
                                a & b
                            })
                            .unwrap_or_else(open),
                    },
                },
            },
            Op::Xor(a, b) => self
                .combined([(a.node(), &bit(a)?), (b.node(), &bit(b)?)], true, |[a, b]| a ^ b)
                .unwrap_or_else(open),
            Op::Equal(a, b) | Op::Less(a, b) => {
                let (a, b, is_less) = (a.0 as usize, b.0 as usize, op == Op::Less(a, b));
                let (first, second) = (self.get(a)?, self.get(b)?);
                let holds = |[a, b]: [i64; 2]| i64::from(if is_less { a < b } else { a == b });
                self.combined([(a, &first), (b, &second)], true, holds).unwrap_or_else(|split| {
                    match (self.bounds(&first), self.bounds(&second)) {
                        (a, b) if a.1 < b.0 => Known::Fixed(is_less.into()),
                        (a, b) if b.1 < a.0 || is_less && b.1 == a.0 => Known::Fixed(0),
                        _ => open(split),
                    }
                })
            }
            Op::Arithmetic(operator, a, b) => {
                let (a, b) = (a.0 as usize, b.0 as usize);
                let (first, second) = (self.get(a)?, self.get(b)?);
                let apply = |[a, b]: [i64; 2]| operator.on_numbers(a, b).unwrap_or(0);
                self.combined([(a, &first), (b, &second)], false, apply).unwrap_or_else(|split| {
                    let (a, b) = (self.bounds(&first), self.bounds(&second));
                    match operator {
                        Operator::Add => {
                            Known::Open(split, (a.0.saturating_add(b.0), a.1.saturating_add(b.1)))
                        }
                        _ => open(split),
                    }
                })
            }
            Op::Select(condition, yes, no) => {
                let (holds, at, yes, no) =
                    (bit(condition)?, condition.node(), yes.0 as usize, no.0 as usize);
                match (&holds, self.urgent(&holds, at, &[yes, no])) {
                    (Known::Fixed(truth), _) => {
                        self.same(if *truth == 1 { yes } else { no }, false)?
                    }
                    (&Known::Open(split, _), _) if self.wide().is_some() => {
                        self.get(yes).and(self.get(no)).map(|_| open(split))?
                    }
                    (&Known::Open(split, _), _) | (_, Some(split)) => open(split),
                    (_, None) => {
                        let cell = holds.cell().expect("a truth that is not fixed or open has one");
                        let operands = [(at, &holds), (yes, &self.get(yes)?), (no, &self.get(no)?)];
                        let select = |[holds, yes, no]: [i64; 3]| if holds == 1 { yes } else { no };
                        self.combined(operands, false, select)
                            .unwrap_or(open(Split { cell, node: at }))
                    }
                }
            }
            Op::Lookup { table, index } => {
                let (table, index) = (&self.circuit.tables[table], index.0 as usize);
                let entry = |[index]: [i64; 1]| *table.get(index as usize).unwrap_or(&table[0]);
                self.combined([(index, &self.get(index)?)], false, entry).unwrap_or_else(open)
            }
        })
    }

    fn ones(&self, word: usize, mask: u64) -> Result<Known, usize> {
        let fields = unriddle_math::ranking::members(mask).map(|shift| Field {
            word,
            shift: shift as u32,
            width: 1,
        });
        let (mut count, mut open) = (0, Vec::new());
        for field in fields {
            match self.allowed[self.by_field[&field]].only() {
                Some(code) => count += code as i64,
                None => open.push(field),
            }
        }
        let Some(&field) = open.first() else { return Ok(Known::Fixed(count)) };
        let (cell, node) = (self.by_field[&field], self.circuit.node_of(Op::Test(field)));
        Ok(Known::Open(Split { cell, node }, (count, count + open.len() as i64)))
    }
}
