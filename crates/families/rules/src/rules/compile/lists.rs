//! Reversing, sorting and searching lists that depend on the state.

use super::circuit::Bit;
use super::symbol::{Compiler, List, Made, Miss, Symbol};
use crate::rules::language::builtins::Builtin;
use crate::rules::language::syntax::Shape;
use crate::rules::language::value::Value;

impl Compiler<'_> {
    pub fn reversed(&mut self, whole: &Symbol) -> Made {
        let Symbol::List(list) = whole else {
            let members = self.members(whole)?;
            return self.collect(Shape::List, members.into_iter().rev().collect());
        };
        let (least, most) = self.circuit.range(list.len);
        let mut items = Vec::new();
        for place in 0..list.items.len() {
            let lens = (least as usize).max(place + 1)..=(most as usize).min(list.items.len());
            let item = |len: usize| {
                (self.circuit.is(list.len, len as i64), list.items[len - 1 - place].clone())
            };
            let options = lens.map(item).collect();
            items.push(self.pick_or_any(options)?);
        }
        self.of_list(List { items, len: list.len, keys: None })
    }

    /// Numbers go through a network that swaps neighbours, as insertion does.
    pub fn sorted(&mut self, whole: &Symbol) -> Made {
        let list = match whole {
            Symbol::List(list) if list.items.iter().all(Symbol::is_int) => list,
            _ if whole.is_set() => {
                return self.members(whole).and_then(|it| self.collect(Shape::List, it));
            }
            _ => return self.mapped(whole, |it| Builtin::Sort.apply(std::slice::from_ref(it))),
        };
        let mut numbers = list.items.iter().map(|item| self.int(item)).collect::<Made<Vec<_>>>()?;
        for last in 1..numbers.len() {
            self.spend(last)?;
            let is_there = self.reaches(list.len, last);
            for at in (1..=last).rev() {
                let (low, high) = (numbers[at - 1], numbers[at]);
                let is_less = self.circuit.less(high, low);
                let swaps = self.circuit.and(is_there, is_less);
                numbers[at - 1] = self.circuit.select(swaps, high, low);
                numbers[at] = self.circuit.select(swaps, low, high);
            }
        }
        let items = numbers.into_iter().map(|num| self.of_num(num)).collect();
        self.of_list(List { items, len: list.len, keys: None })
    }

    pub fn index_of(&mut self, whole: &Symbol, item: &Symbol) -> Made {
        let (list, mut cases, mut found) = (self.list(whole)?, Vec::new(), Bit::FALSE);
        for (place, own) in list.items.iter().enumerate() {
            let (is_there, is_same) = (self.reaches(list.len, place), self.equal(own, item)?);
            let here = self.circuit.and(is_there, is_same);
            let key =
                list.keys.as_ref().map_or(Value::Int(place as i64 + 1), |it| it.at(place as u64));
            cases.push((self.circuit.and(here, !found), key));
            found = self.circuit.or(found, here);
        }
        self.doubt(!found);
        self.of_cases(cases)
    }

    pub fn only(&mut self, whole: &Symbol) -> Made {
        let (mut members, mut found) = (self.members(whole)?, Bit::FALSE);
        for (present, _) in &mut members {
            let is_second = self.circuit.and(found, *present);
            self.doubt(is_second);
            (*present, found) =
                (self.circuit.and(*present, !found), self.circuit.or(found, *present));
        }
        self.doubt(!found);
        let known = |(present, item): &(Bit, Symbol)| match item {
            Symbol::Known(value) => Ok((*present, value.clone())),
            _ => Err(Miss::Stuck),
        };
        match members.iter().map(known).collect() {
            Ok(cases) => self.of_cases(cases),
            Err(_) => self.pick(members),
        }
    }
}
