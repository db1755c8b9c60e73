//! Values that depend on the state, as parts of a circuit.
//!
//! The compiler need not handle everything. Where it meets an error, or something it has no code
//! for, it notes the condition under which that is reached. The plain model then takes over for
//! those states, and either does the work or words the error.

use std::collections::BTreeMap;
use std::rc::Rc;

use itertools::iproduct;
use unriddle_runtime::Meter;

use super::circuit::{Bit, Circuit, Num};
use crate::rules::language::value::{Outcome, Set, Value};
use crate::rules::puzzle::Puzzle;

/// About half a second.
const MOST_STEPS: usize = 4_000_000;
/// The most values that a symbol is split into, to be handled one at a time.
const MOST_CASES: usize = 4096;

#[derive(Clone, Debug)]
pub enum Symbol {
    Known(Value),
    Int(Num),
    /// Just one of the conditions holds.
    Cases(Rc<[(Bit, Value)]>),
    List(Rc<List>),
    /// Each possible item, in ascending order, and whether it is there.
    Set(Rc<[(Value, Bit)]>),
    Range(Num, Num),
}

#[derive(Clone, Debug)]
pub struct List {
    /// As many as there can be. Those past the length mean nothing.
    pub items: Vec<Symbol>,
    pub len: Num,
    pub keys: Option<Set>,
}

/// Items in order, each with whether it is there.
pub type Guarded = Vec<(Bit, Symbol)>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    /// The states that come here are left to the plain model.
    Stuck,
    /// The whole circuit is given up.
    TooLarge,
}

pub type Made<T = Symbol> = Result<T, Miss>;

pub fn plainly<T>(outcome: Outcome<T>) -> Made<T> {
    outcome.map_err(|_| Miss::Stuck)
}

pub struct Compiler<'a> {
    pub puzzle: &'a Puzzle,
    pub circuit: Circuit,
    pub variables: Vec<Symbol>,
    pub stack: Vec<Symbol>,
    pub frame: usize,
    /// The states that reach the code being compiled.
    pub reached: Bit,
    /// The states that are left to the plain model.
    pub doubtful: Bit,
    steps: usize,
    meter: Meter<'a>,
}

impl<'a> Compiler<'a> {
    pub fn new(puzzle: &'a Puzzle, meter: Meter<'a>) -> Self {
        let (circuit, reached, doubtful) = (Circuit::new(), Bit::TRUE, Bit::FALSE);
        let (variables, stack, frame, steps) = Default::default();
        Self { puzzle, circuit, variables, stack, frame, reached, doubtful, steps, meter }
    }

    pub fn spend(&mut self, steps: usize) -> Made<()> {
        self.steps += steps;
        let affordable = self.steps + 2 * self.circuit.nodes.len() <= MOST_STEPS;
        if affordable && self.meter.tick(1).is_ok() { Ok(()) } else { Err(Miss::TooLarge) }
    }

    pub fn doubt(&mut self, condition: Bit) {
        let here = self.circuit.and(self.reached, condition);
        self.doubtful = self.circuit.or(self.doubtful, here);
    }

    /// Compiles code that runs only under a condition. None if no state gets a result from it.
    pub fn under<T>(
        &mut self,
        condition: Bit,
        work: impl FnOnce(&mut Self) -> Made<T>,
    ) -> Made<Option<T>> {
        let outer = (self.reached, self.frame, self.stack.len());
        self.reached = self.circuit.and(self.reached, condition);
        let made = if self.reached == Bit::FALSE { Err(Miss::Stuck) } else { work(self) };
        if made.is_err() {
            self.doubt(Bit::TRUE);
        }
        (self.reached, self.frame) = (outer.0, outer.1);
        self.stack.truncate(outer.2);
        match made {
            Err(Miss::Stuck) => Ok(None),
            other => other.map(Some),
        }
    }

    pub fn of_num(&self, num: Num) -> Symbol {
        self.circuit.constant(num).map(Value::Int).map_or(Symbol::Int(num), Symbol::Known)
    }

    pub fn of_bit(&mut self, bit: Bit) -> Symbol {
        let num = self.circuit.zero_or_one(bit);
        self.of_num(num)
    }

    pub fn of_set(&mut self, items: impl IntoIterator<Item = (Value, Bit)>) -> Made {
        let items: Vec<_> = items.into_iter().filter(|item| item.1 != Bit::FALSE).collect();
        self.spend(items.len())?;
        if items.iter().all(|item| item.1 == Bit::TRUE) {
            return plainly(Value::set(items.into_iter().map(|item| item.0).collect()))
                .map(Symbol::Known);
        }
        Ok(Symbol::Set(items.into()))
    }

    pub fn of_list(&mut self, mut list: List) -> Made {
        self.spend(list.items.len())?;
        list.len = self.circuit.narrow(list.len, 0, list.items.len() as i64);
        list.items.truncate(self.circuit.range(list.len).1 as usize);
        let fixed = self.circuit.constant(list.len).is_some() && list.keys.is_none();
        match known_values(&list.items).filter(|_| fixed) {
            Some(values) => plainly(Value::list(values)).map(Symbol::Known),
            None => Ok(Symbol::List(Rc::new(list))),
        }
    }

    /// Just one of the conditions holds.
    pub fn of_cases(&mut self, cases: Vec<(Bit, Value)>) -> Made {
        let mut merged = BTreeMap::new();
        for (condition, value) in cases.into_iter().filter(|case| case.0 != Bit::FALSE) {
            self.spend(value.weight())?;
            let any = merged.entry(value).or_insert(Bit::FALSE);
            *any = self.circuit.or(*any, condition);
        }
        let all = |wanted: fn(&Value) -> bool| merged.keys().all(wanted);
        if merged.len() < 2
            || all(|value| matches!(value, Value::Int(_)))
            || all(|value| matches!(value, Value::Set(_)))
        {
            return self.pick(merged.into_iter().map(|(value, bit)| (bit, Symbol::Known(value))));
        }
        Ok(Symbol::Cases(merged.into_iter().map(|(value, condition)| (condition, value)).collect()))
    }

    /// The last value whose condition holds, or else the first.
    pub fn pick(&mut self, options: impl IntoIterator<Item = (Bit, Symbol)>) -> Made {
        let mut options = options.into_iter().filter(|option| option.0 != Bit::FALSE);
        let (_, first) = options.next().ok_or(Miss::Stuck)?;
        options.try_fold(first, |rest, (condition, value)| self.select(condition, &value, &rest))
    }

    pub fn select(&mut self, condition: Bit, yes: &Symbol, no: &Symbol) -> Made {
        self.spend(1)?;
        if condition == Bit::TRUE || condition == Bit::FALSE {
            return Ok(if condition == Bit::TRUE { yes } else { no }.clone());
        }
        if yes.is_int() && no.is_int() {
            let (yes, no) = (self.int(yes)?, self.int(no)?);
            let num = self.circuit.select(condition, yes, no);
            return Ok(self.of_num(num));
        }
        if yes.is_set() && no.is_set() {
            let items =
                self.combined(yes, no, |circuit, a, b| circuit.select_bit(condition, a, b))?;
            return self.of_set(items);
        }
        if yes.is_list() && no.is_list() {
            let (yes, no) = (self.list(yes)?, self.list(no)?);
            if yes.keys != no.keys {
                return Err(Miss::Stuck);
            }
            let mut items = if yes.items.len() < no.items.len() { &no } else { &yes }.items.clone();
            for (item, (yes, no)) in items.iter_mut().zip(yes.items.iter().zip(&no.items)) {
                *item = self.select(condition, yes, no)?;
            }
            let len = self.circuit.select(condition, yes.len, no.len);
            return self.of_list(List { items, len, keys: yes.keys.clone() });
        }
        let mut cases = Vec::new();
        for (side, symbol) in [(condition, yes), (!condition, no)] {
            for (own, value) in self.cases(symbol)? {
                cases.push((self.circuit.and(side, own), value));
            }
        }
        self.of_cases(cases)
    }

    pub fn int(&mut self, symbol: &Symbol) -> Made<Num> {
        match symbol {
            Symbol::Known(Value::Int(number)) => Ok(self.circuit.number(*number)),
            Symbol::Int(num) => Ok(*num),
            Symbol::Cases(_) => {
                let numbers = self.mapped(symbol, |value| value.int().map(Value::Int))?;
                self.int(&numbers)
            }
            _ => Err(Miss::Stuck),
        }
    }

    /// Each value that a symbol can have.
    pub fn cases(&mut self, symbol: &Symbol) -> Made<Vec<(Bit, Value)>> {
        type Build<'b> = &'b dyn Fn(&[Value]) -> Outcome;
        let (parts, build): (Vec<Symbol>, Build<'_>) = match symbol {
            Symbol::Known(value) => return Ok(vec![(Bit::TRUE, value.clone())]),
            Symbol::Cases(cases) => return Ok(cases.to_vec()),
            Symbol::Int(num) => {
                let (least, most) = self.circuit.range(*num);
                if most.abs_diff(least) >= MOST_CASES as u64 {
                    return Err(Miss::Stuck);
                }
                let case = |number| (self.circuit.is(*num, number), Value::Int(number));
                return Ok((least..=most).map(case).filter(|case| case.0 != Bit::FALSE).collect());
            }
            Symbol::List(list) if list.keys.is_some() => return Err(Miss::Stuck),
            Symbol::List(list) => {
                ([&[self.of_num(list.len)], &list.items[..]].concat(), &|values| {
                    let len = values[0].int()? as usize;
                    Value::list(values[1..].iter().take(len).cloned().collect())
                })
            }
            Symbol::Set(items) => {
                (items.iter().map(|item| self.of_bit(item.1)).collect(), &|present| {
                    let kept = items.iter().zip(present).filter(|pair| pair.1.is_true());
                    Value::set(kept.map(|(item, _)| item.0.clone()).collect())
                })
            }
            Symbol::Range(first, last) => {
                (vec![self.of_num(*first), self.of_num(*last)], &|ends| {
                    Ok(Value::Set(Set::range(ends[0].int()?, ends[1].int()?)))
                })
            }
        };
        let cases = self.combinations(&parts)?.into_iter();
        cases.map(|(condition, values)| Ok((condition, plainly(build(&values))?))).collect()
    }

    pub fn combinations(&mut self, symbols: &[Symbol]) -> Made<Vec<(Bit, Vec<Value>)>> {
        let mut all = vec![(Bit::TRUE, Vec::new())];
        for symbol in symbols {
            let cases = self.cases(symbol)?;
            if all.len() * cases.len() > MOST_CASES {
                return Err(Miss::Stuck);
            }
            self.spend(all.len() * cases.len() * symbols.len())?;
            let longer = iproduct!(&all, &cases).map(|((before, values), (own, value))| {
                (self.circuit.and(*before, *own), [values, std::slice::from_ref(value)].concat())
            });
            all = longer.filter(|case| case.0 != Bit::FALSE).collect();
        }
        Ok(all)
    }

    pub fn mapped(&mut self, symbol: &Symbol, operation: impl Fn(&Value) -> Outcome) -> Made {
        self.by_cases(std::slice::from_ref(symbol), |values| operation(&values[0]))
    }

    /// Applies a plain operation to each combination of values.
    pub fn by_cases(
        &mut self,
        symbols: &[Symbol],
        operation: impl Fn(&[Value]) -> Outcome,
    ) -> Made {
        let work = |values: &[Value]| values.iter().map(Value::weight).sum::<usize>() / 16;
        if let Some(values) = known_values(symbols) {
            self.spend(work(&values))?;
            return plainly(operation(&values)).map(Symbol::Known);
        }
        let mut cases = Vec::new();
        for (condition, values) in self.combinations(symbols)? {
            self.spend(work(&values))?;
            match operation(&values) {
                Ok(value) => cases.push((condition, value)),
                Err(_) => self.doubt(condition),
            }
        }
        self.of_cases(cases)
    }
}

fn known_values(symbols: &[Symbol]) -> Option<Vec<Value>> {
    let known =
        |it: &Symbol| if let Symbol::Known(value) = it { Some(value.clone()) } else { None };
    symbols.iter().map(known).collect()
}

impl Symbol {
    pub fn is_known(&self) -> bool {
        matches!(self, Self::Known(_))
    }

    pub fn is_int(&self) -> bool {
        matches!(self, Self::Known(Value::Int(_)) | Self::Int(_))
    }

    pub fn is_list(&self) -> bool {
        matches!(self, Self::Known(Value::List(_)) | Self::List(_))
    }

    /// Whether it is a list, or one of several.
    pub fn has_lists(&self) -> bool {
        let Self::Cases(cases) = self else { return self.is_list() };
        cases.iter().all(|case| matches!(case.1, Value::List(_)))
    }

    pub fn is_set(&self) -> bool {
        matches!(self, Self::Known(Value::Set(_)) | Self::Set(_) | Self::Range(..))
    }
}
