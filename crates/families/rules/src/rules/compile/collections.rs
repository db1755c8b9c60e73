//! Lists and sets that depend on the state.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::circuit::{Bit, Circuit, Num};
use super::symbol::{Compiler, Guarded, List, Made, Miss, Symbol, plainly};
use crate::rules::language::builtins::Builtin;
use crate::rules::language::operators::{Operator, place};
use crate::rules::language::syntax::Shape;
use crate::rules::language::value::{Set, Value};

impl Compiler<'_> {
    pub fn sum(&mut self, a: Num, b: Num) -> Made<Num> {
        self.circuit.arithmetic(Operator::Add, a, b).ok_or(Miss::Stuck)
    }

    pub fn difference(&mut self, a: Num, b: Num) -> Made<Num> {
        self.circuit.arithmetic(Operator::Subtract, a, b).ok_or(Miss::Stuck)
    }

    /// Whether a list of this length has an item at this place, from 0.
    pub fn reaches(&mut self, len: Num, place: usize) -> Bit {
        let place = self.circuit.number(place as i64);
        self.circuit.less(place, len)
    }

    /// The items of a list that must have so many.
    pub fn exactly(&mut self, list: &Symbol, count: usize) -> Made<Vec<Symbol>> {
        let list = self.list(list)?;
        let fits = self.circuit.is(list.len, count as i64);
        self.doubt(!fits);
        Ok(list.items.get(..count).ok_or(Miss::Stuck)?.to_vec())
    }

    pub fn list(&mut self, symbol: &Symbol) -> Made<Rc<List>> {
        match symbol {
            Symbol::List(list) => Ok(Rc::clone(list)),
            Symbol::Known(Value::List(list)) => {
                self.spend(list.values.len())?;
                let items = list.values.iter().cloned().map(Symbol::Known).collect();
                let len = self.circuit.number(list.values.len() as i64);
                Ok(Rc::new(List { items, len, keys: None }))
            }
            Symbol::Cases(_) if symbol.has_lists() => {
                let cases = self.split(symbol)?;
                let merged = self.pick(cases)?;
                self.list(&merged)
            }
            _ => Err(Miss::Stuck),
        }
    }

    /// What a `for` goes through.
    pub fn members(&mut self, symbol: &Symbol) -> Made<Guarded> {
        let mut members = Vec::new();
        match symbol {
            Symbol::Int(_) => return Err(Miss::Stuck),
            Symbol::Known(_) | Symbol::Cases(_) => {
                for (condition, value) in self.cases(symbol)? {
                    let items = plainly(value.members())?;
                    self.spend(items.len())?;
                    members.extend(items.into_iter().map(|item| (condition, Symbol::Known(item))));
                }
            }
            Symbol::List(list) => {
                for (place, item) in list.items.iter().enumerate() {
                    members.push((self.reaches(list.len, place), item.clone()));
                }
            }
            Symbol::Set(items) => {
                members.extend(items.iter().map(|(item, bit)| (*bit, Symbol::Known(item.clone()))))
            }
            Symbol::Range(first, last) => {
                for number in self.circuit.range(*first).0..=self.circuit.range(*last).1 {
                    self.spend(1)?;
                    let num = self.circuit.number(number);
                    let inside = self.circuit.within(num, *first, *last);
                    members.push((inside, Symbol::Known(Value::Int(number))));
                }
            }
        }
        self.spend(members.len())?;
        Ok(members)
    }

    pub fn gathered(&mut self, items: Guarded) -> Made<BTreeMap<Value, Bit>> {
        let mut set = BTreeMap::new();
        for (present, item) in items {
            for (case, value) in self.under(present, |this| this.cases(&item))?.unwrap_or_default()
            {
                self.spend(value.weight())?;
                let (here, any) =
                    (self.circuit.and(present, case), set.entry(value).or_insert(Bit::FALSE));
                *any = self.circuit.or(*any, here);
            }
        }
        Ok(set)
    }

    /// The items of either set, each with what `join` makes of whether the two have it.
    pub fn combined(
        &mut self,
        left: &Symbol,
        right: &Symbol,
        join: impl Fn(&mut Circuit, Bit, Bit) -> Bit,
    ) -> Made<Vec<(Value, Bit)>> {
        let mut both = BTreeMap::new();
        for (side, set) in [left, right].into_iter().enumerate() {
            for (present, item) in self.members(set)? {
                let Symbol::Known(item) = item else { return Err(Miss::Stuck) };
                both.entry(item).or_insert([Bit::FALSE; 2])[side] = present;
            }
        }
        Ok(both.into_iter().map(|(item, [a, b])| (item, join(&mut self.circuit, a, b))).collect())
    }

    pub fn collect(&mut self, shape: Shape, members: Guarded) -> Made {
        if shape == Shape::Set {
            let set = self.gathered(members)?;
            return self.of_set(set);
        }
        let (mut items, mut len) = (Vec::new(), self.circuit.number(0));
        for (present, item) in members.into_iter().filter(|member| member.0 != Bit::FALSE) {
            let settled = self.circuit.range(len).0 as usize;
            for (place, slot) in items.iter_mut().enumerate().skip(settled) {
                let taken = self.reaches(len, place);
                *slot = self.select(taken, slot, &item)?;
            }
            items.push(item);
            let more = self.circuit.zero_or_one(present);
            len = self.sum(len, more)?;
        }
        self.of_list(List { items, len, keys: None })
    }

    pub fn concatenate(&mut self, front: &List, back: &List) -> Made {
        let (least, most) = self.circuit.range(front.len);
        let mut items = Vec::new();
        for place in 0..most as usize + back.items.len() {
            let lens = (least as usize).max((place + 1).saturating_sub(back.items.len()))
                ..=place.min(most as usize);
            let from_back = |len: usize| {
                (self.circuit.is(front.len, len as i64), back.items[place - len].clone())
            };
            let mut options: Guarded = lens.map(from_back).collect();
            if let Some(item) = front.items.get(place) {
                options.push((self.reaches(front.len, place), item.clone()));
            }
            items.push(self.pick_or_any(options)?);
        }
        let len = self.sum(front.len, back.len)?;
        self.of_list(List { items, len, keys: None })
    }

    /// For a place of a list, which means nothing if no condition can hold.
    pub fn pick_or_any(&mut self, options: Guarded) -> Made {
        let is_void = options.iter().all(|option| option.0 == Bit::FALSE);
        if is_void { Ok(Symbol::Known(Value::Int(0))) } else { self.pick(options) }
    }

    /// `take`, or else `drop`.
    pub fn cut(&mut self, list: &List, count: Num, takes: bool) -> Made {
        let zero = self.circuit.number(0);
        let negative = self.circuit.less(count, zero);
        self.doubt(negative);
        let count = self.circuit.max(count, zero);
        let count = self.circuit.min(count, list.len);
        if takes {
            return self.of_list(List { items: list.items.clone(), len: count, keys: None });
        }
        let (least, most) = self.circuit.range(count);
        let mut items = Vec::new();
        for first in least as usize..list.items.len() {
            let sources = (least as usize..=most as usize).zip(&list.items[first..]);
            let options =
                sources.map(|(at, item)| (self.circuit.is(count, at as i64), item.clone()));
            let options = options.collect();
            items.push(self.pick_or_any(options)?);
        }
        let len = self.difference(list.len, count)?;
        self.of_list(List { items, len, keys: None })
    }

    /// The places that an index can name, and when. Any other index is doubted.
    pub fn places(
        &mut self,
        count: usize,
        keys: Option<&Set>,
        index: &Symbol,
    ) -> Made<Vec<(Bit, usize)>> {
        if let Symbol::Known(index) = index {
            return Ok(vec![(Bit::TRUE, plainly(place(count, keys, index))?)]);
        }
        let (mut places, mut any) = (Vec::new(), Bit::FALSE);
        for place in 0..count {
            let key = keys.map_or(Value::Int(place as i64 + 1), |keys| keys.at(place as u64));
            let named = self.equal(index, &Symbol::Known(key))?;
            any = self.circuit.or(any, named);
            places.push((named, place));
        }
        self.doubt(!any);
        Ok(places)
    }

    pub fn index(&mut self, whole: &Symbol, index: &Symbol) -> Made {
        if let (Symbol::Known(Value::List(list)), Symbol::Int(index)) = (whole, index)
            && let Ok(table @ [_, ..]) =
                list.values.iter().map(Value::int).collect::<Result<Vec<_>, _>>().as_deref()
        {
            self.spend(table.len())?;
            let [first, last, back] =
                [1, table.len() as i64, -1].map(|number| self.circuit.number(number));
            let (inside, place) =
                (self.circuit.within(*index, first, last), self.sum(*index, back)?);
            self.doubt(!inside);
            let entry = self.circuit.lookup(table.to_vec(), place);
            return Ok(self.of_num(entry));
        }
        let list = match whole {
            Symbol::List(list) => list,
            Symbol::Known(whole) => {
                return self.mapped(index, |it| Operator::Index.apply(whole, it));
            }
            _ => return self.applied(Operator::Index, whole, index),
        };
        let places = self.places(list.items.len(), list.keys.as_ref(), index)?;
        for &(named, place) in &places {
            let inside = self.reaches(list.len, place);
            let past_the_end = self.circuit.and(named, !inside);
            self.doubt(past_the_end);
        }
        self.pick(places.into_iter().map(|(named, place)| (named, list.items[place].clone())))
    }

    pub fn subsets(&mut self, whole: &Symbol, least: Num, most: Num) -> Made {
        let members = self.members(whole)?;
        let present = self.gathered(members)?;
        let universe = plainly(Value::set(present.keys().cloned().collect()))?;
        let sizes = [self.circuit.range(least).0, self.circuit.range(most).1].map(Value::Int);
        let all = plainly(Builtin::Subsets.apply(&[&[universe], &sizes[..]].concat()))?;
        self.spend(all.weight())?;
        let mut subsets = Vec::new();
        for subset in plainly(all.members())? {
            let items = plainly(subset.members())?;
            let size = self.circuit.number(items.len() as i64);
            let fits = self.circuit.within(size, least, most);
            let there = items.iter().fold(fits, |all, item| self.circuit.and(all, present[item]));
            subsets.push((subset, there));
        }
        self.of_set(subsets)
    }
}
