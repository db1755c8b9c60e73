//! Operators, comparisons and built-in functions on values that depend on the state.

use super::circuit::{Bit, Circuit, Num};
use super::symbol::{Compiler, Guarded, Made, Miss, Symbol};
use crate::rules::language::builtins::Builtin;
use crate::rules::language::operators::{Comparison, Operator};
use crate::rules::language::value::{Set, Value};

impl Compiler<'_> {
    pub fn truth(&mut self, symbol: &Symbol) -> Made<Bit> {
        Ok(match symbol {
            Symbol::Known(value) => Bit::known(value.is_true()),
            Symbol::Int(num) => !self.circuit.is(*num, 0),
            Symbol::Cases(cases) => {
                self.any(cases.iter().filter(|case| case.1.is_true()).map(|case| case.0))
            }
            Symbol::List(list) => self.reaches(list.len, 0),
            Symbol::Set(items) => self.any(items.iter().map(|item| item.1)),
            Symbol::Range(first, last) => !self.circuit.less(*last, *first),
        })
    }

    pub fn any(&mut self, bits: impl IntoIterator<Item = Bit>) -> Bit {
        bits.into_iter().fold(Bit::FALSE, |any, bit| self.circuit.or(any, bit))
    }

    /// Whether any item that is there passes a test.
    fn any_of(
        &mut self,
        items: Guarded,
        mut test: impl FnMut(&mut Self, &Symbol) -> Made<Bit>,
    ) -> Made<Bit> {
        items.into_iter().try_fold(Bit::FALSE, |any, (present, item)| {
            let passes = self.under(present, |this| test(this, &item))?.unwrap_or(Bit::FALSE);
            let here = self.circuit.and(present, passes);
            Ok(self.circuit.or(any, here))
        })
    }

    pub fn split(&mut self, symbol: &Symbol) -> Made<Guarded> {
        let cases = self.cases(symbol)?.into_iter();
        Ok(cases.map(|(condition, value)| (condition, Symbol::Known(value))).collect())
    }

    pub fn binary(&mut self, operator: Operator, left: &Symbol, right: &Symbol) -> Made {
        let varies = !(left.is_known() && right.is_known());
        let are_sets = left.is_set() && right.is_set();
        match operator {
            Operator::Index => self.index(left, right),
            Operator::Range if varies => Ok(Symbol::Range(self.int(left)?, self.int(right)?)),
            _ if varies && left.is_int() && right.is_int() => {
                let (left, divisor) = (self.int(left)?, self.int(right)?);
                if matches!(operator, Operator::Divide | Operator::Remainder) {
                    let nonzero = self.truth(right)?;
                    self.doubt(!nonzero);
                }
                let result = self.circuit.arithmetic(operator, left, divisor).ok_or(Miss::Stuck)?;
                Ok(self.of_num(result))
            }
            Operator::Add if varies && left.has_lists() && right.has_lists() => {
                let (front, back) = (self.list(left)?, self.list(right)?);
                self.concatenate(&front, &back)
            }
            _ if varies && are_sets && operator.keeps(true, true).is_some() => {
                let items = self.combined(left, right, |circuit, left, right| match operator {
                    Operator::Union => circuit.or(left, right),
                    Operator::Intersection => circuit.and(left, right),
                    Operator::Toggle => circuit.xor(left, right),
                    _ => circuit.and(left, !right),
                })?;
                self.of_set(items)
            }
            _ => self.applied(operator, left, right),
        }
    }

    /// An operator, case by case.
    pub fn applied(&mut self, operator: Operator, left: &Symbol, right: &Symbol) -> Made {
        self.by_cases(&[left.clone(), right.clone()], |both| operator.apply(&both[0], &both[1]))
    }

    pub fn equal(&mut self, left: &Symbol, right: &Symbol) -> Made<Bit> {
        self.spend(1)?;
        match (left, right) {
            (Symbol::Known(left), Symbol::Known(right)) => Ok(Bit::known(left == right)),
            (Symbol::Cases(cases), Symbol::Known(value))
            | (Symbol::Known(value), Symbol::Cases(cases)) => Ok(cases
                .binary_search_by(|case| case.1.cmp(value))
                .map_or(Bit::FALSE, |found| cases[found].0)),
            (cases @ Symbol::Cases(_), other) | (other, cases @ Symbol::Cases(_)) => {
                let cases = self.split(cases)?;
                self.any_of(cases, |this, value| this.equal(value, other))
            }
            _ if left.is_int() && right.is_int() => {
                let (left, right) = (self.int(left)?, self.int(right)?);
                Ok(self.circuit.equal(left, right))
            }
            _ if left.is_set() && right.is_set() => {
                let differing = self.combined(left, right, Circuit::xor)?;
                Ok(!self.any(differing.into_iter().map(|item| item.1)))
            }
            _ if left.is_list() && right.is_list() => {
                let (left, right) = (self.list(left)?, self.list(right)?);
                let mut all = self.circuit.equal(left.len, right.len);
                for (place, (first, second)) in left.items.iter().zip(&right.items).enumerate() {
                    let (inside, same) =
                        (self.reaches(left.len, place), self.equal(first, second)?);
                    let agrees = self.circuit.or(!inside, same);
                    all = self.circuit.and(all, agrees);
                }
                Ok(all)
            }
            _ => Ok(Bit::FALSE),
        }
    }

    fn contains(&mut self, whole: &Symbol, item: &Symbol) -> Made<Bit> {
        let ends = match *whole {
            Symbol::Range(first, last) => Some([first, last]),
            Symbol::Known(Value::Set(Set::Span(first, last))) => {
                Some([first, last].map(|end| self.circuit.number(end)))
            }
            _ => None,
        };
        match (whole, item, ends) {
            (Symbol::Known(Value::Set(set)), Symbol::Known(item), _) => {
                Ok(Bit::known(set.place(item).is_some()))
            }
            (_, _, Some([first, last])) if item.is_int() => {
                self.int(item).map(|item| self.circuit.within(item, first, last))
            }
            (Symbol::Set(items), Symbol::Known(item), _) => Ok(items
                .binary_search_by(|other| other.0.cmp(item))
                .map_or(Bit::FALSE, |found| items[found].1)),
            _ if whole.is_set() || whole.is_list() => {
                let members = self.members(whole)?;
                self.any_of(members, |this, member| this.equal(member, item))
            }
            _ => self.compared(Comparison::In, item, whole),
        }
    }

    pub fn compare(&mut self, comparison: Comparison, left: &Symbol, right: &Symbol) -> Made<Bit> {
        use Comparison::*;
        match comparison {
            Equal => self.equal(left, right),
            In => self.contains(right, left),
            Unequal => Ok(!self.equal(left, right)?),
            NotIn => Ok(!self.contains(right, left)?),
            Greater => self.compare(Less, right, left),
            AtLeast => self.compare(AtMost, right, left),
            _ if left.is_known() && right.is_known() => self.compared(comparison, left, right),
            _ if left.is_int() && right.is_int() => {
                let (left, right) = (self.int(left)?, self.int(right)?);
                Ok(match comparison {
                    Less => self.circuit.less(left, right),
                    _ => !self.circuit.less(right, left),
                })
            }
            _ if left.is_set() && right.is_set() => {
                let strays = self.combined(left, right, |circuit, a, b| circuit.and(a, !b))?;
                let too_equal =
                    if comparison == Less { self.equal(left, right)? } else { Bit::FALSE };
                Ok(!self.any(strays.into_iter().map(|item| item.1).chain([too_equal])))
            }
            _ => self.compared(comparison, left, right),
        }
    }

    /// A comparison, case by case.
    fn compared(&mut self, comparison: Comparison, left: &Symbol, right: &Symbol) -> Made<Bit> {
        let holds = |both: &[Value]| comparison.holds(&both[0], &both[1]).map(Value::from);
        let result = self.by_cases(&[left.clone(), right.clone()], holds)?;
        self.truth(&result)
    }

    /// A function of one collection, or `min` or `max` of several values, on its items.
    pub fn fold(&mut self, builtin: Builtin, items: Guarded) -> Made {
        let zero = self.circuit.number(0);
        let result = match builtin {
            Builtin::Len => {
                self.circuit.count(items.iter().map(|item| item.0)).ok_or(Miss::Stuck)?
            }
            Builtin::Any | Builtin::All => {
                let flipped = |bit: Bit| if builtin == Builtin::All { !bit } else { bit };
                let found = self.any_of(items, |this, item| this.truth(item).map(flipped))?;
                self.circuit.zero_or_one(flipped(found))
            }
            Builtin::Sum => {
                self.numbers(items)?.into_iter().try_fold(zero, |sum, (present, number)| {
                    let term = self.circuit.select(present, number, zero);
                    self.sum(sum, term)
                })?
            }
            _ => {
                let mut numbers = self.numbers(items)?;
                // Of constants, the best comes last, so that it alone decides where it is present.
                let constant = |number: &(Bit, Num)| self.circuit.constant(number.1);
                let are_constant = numbers.iter().all(|number| constant(number).is_some());
                if are_constant {
                    numbers.sort_by_key(|it| {
                        constant(it).map(|it| if builtin == Builtin::Min { !it } else { it })
                    });
                }
                let mut numbers = numbers.into_iter();
                let (mut seen, mut best) = numbers.next().ok_or(Miss::Stuck)?;
                let choose = if builtin == Builtin::Min { Circuit::min } else { Circuit::max };
                for (present, number) in numbers {
                    let better =
                        if are_constant { number } else { choose(&mut self.circuit, best, number) };
                    let with = self.circuit.select(seen, better, number);
                    (seen, best) =
                        (self.circuit.or(seen, present), self.circuit.select(present, with, best));
                }
                self.doubt(!seen);
                best
            }
        };
        Ok(self.of_num(result))
    }

    fn numbers(&mut self, items: Guarded) -> Made<Vec<(Bit, Num)>> {
        let mut numbers = Vec::new();
        for (present, item) in items {
            let number = self.under(present, |this| this.int(&item))?;
            numbers.extend(number.map(|number| (present, number)));
        }
        Ok(numbers)
    }

    pub fn builtin(&mut self, builtin: Builtin, arguments: &[Symbol]) -> Made {
        let is_listed = |it: &Symbol| matches!(it, Symbol::Known(_) | Symbol::Cases(_));
        let plain = |values: &[Value]| builtin.apply(values);
        match (builtin, arguments) {
            _ if arguments.iter().all(is_listed) => self.by_cases(arguments, plain),
            (Builtin::Len, [Symbol::List(list)]) => Ok(self.of_num(list.len)),
            (Builtin::Abs, [only]) => {
                let (number, zero) = (self.int(only)?, self.circuit.number(0));
                let negated = self.difference(zero, number)?;
                let larger = self.circuit.max(number, negated);
                let size = self.circuit.narrow(larger, 0, i64::MAX);
                Ok(self.of_num(size))
            }
            (Builtin::Subsets, [whole, least, most]) => {
                let (least, most) = (self.int(least)?, self.int(most)?);
                self.subsets(whole, least, most)
            }
            (Builtin::Take | Builtin::Drop, [list, count]) if list.is_list() => {
                let (list, count) = (self.list(list)?, self.int(count)?);
                self.cut(&list, count, builtin == Builtin::Take)
            }
            (Builtin::Reverse, [whole]) if whole.is_list() || whole.is_set() => {
                self.reversed(whole)
            }
            (Builtin::Sort, [whole]) => self.sorted(whole),
            (Builtin::Index, [whole, item]) if whole.is_list() => self.index_of(whole, item),
            (Builtin::Only, [whole]) => self.only(whole),
            (Builtin::Step, [from @ Symbol::Set(_), rest @ ..]) => self.shifted(from, rest),
            (Builtin::Slide, [from, way, Symbol::Set(open)]) => self.slid(from, way, open),
            (Builtin::Flood, [from, open, Symbol::Known(ways)]) => self.flooded(from, open, ways),
            (
                Builtin::Len
                | Builtin::Sum
                | Builtin::All
                | Builtin::Any
                | Builtin::Min
                | Builtin::Max,
                [only],
            ) => self.members(only).and_then(|items| self.fold(builtin, items)),
            (Builtin::Min | Builtin::Max, _) => {
                self.fold(builtin, arguments.iter().map(|it| (Bit::TRUE, it.clone())).collect())
            }
            _ => self.by_cases(arguments, plain),
        }
    }
}
