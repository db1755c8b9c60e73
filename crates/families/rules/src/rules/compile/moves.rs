//! Reading the state into symbols, and compiling what each move writes back.

use std::collections::BTreeMap;
use std::iter::repeat;

use itertools::izip;
use unriddle_runtime::Outcome;

use super::circuit::{Bit, Num};
use super::symbol::{Compiler, List, Made, Miss, Symbol, plainly};
use crate::rules::language::syntax::{Aim, MoveRule};
use crate::rules::language::value::{Set, Value};
use crate::rules::puzzle::layout::{Field, Kind, Slot};
use crate::rules::puzzle::plain::MOST_MOVES;

pub const OUTCOMES: [Outcome; 3] = [Outcome::Loss, Outcome::Draw, Outcome::Win];

/// A move with its parameters chosen.
pub struct Instance {
    pub guard: Bit,
    pub cost: Num,
    pub writes: Vec<(Field, Num)>,
    /// The circuit's size once all of this was made.
    pub ready_at: usize,
}

impl Compiler<'_> {
    pub fn read_state(&mut self) -> Made<()> {
        for slot in &self.puzzle.layout.slots {
            let places = slot.places.iter().map(|fields| self.read_place(slot, fields));
            let mut places = places.collect::<Made<Vec<_>>>()?;
            let variable = match &slot.indices {
                None => places.remove(0),
                Some(keys) => {
                    let keys = (!matches!(keys, Set::Span(1, _))).then(|| keys.clone());
                    let len = self.circuit.number(places.len() as i64);
                    self.of_list(List { items: places, len, keys })?
                }
            };
            self.variables.push(variable);
        }
        Ok(())
    }

    /// What a place's fields hold now.
    pub fn codes(&mut self, slot: &Slot, fields: &[Field]) -> Vec<Num> {
        let code = |(at, &field): (usize, &Field)| match slot.kind {
            Kind::Set => {
                let present = self.circuit.test(field);
                self.circuit.zero_or_one(present)
            }
            Kind::List { most } if at == 0 => self.circuit.read(field, most as i64),
            _ => self.circuit.read(field, slot.domain.size().saturating_sub(1) as i64),
        };
        fields.iter().enumerate().map(code).collect()
    }

    fn read_place(&mut self, slot: &Slot, fields: &[Field]) -> Made {
        let codes = self.codes(slot, fields);
        match slot.kind {
            Kind::One => self.decode(&slot.domain, codes[0]),
            Kind::Set => {
                let present: Vec<_> =
                    fields.iter().map(|&field| self.circuit.test(field)).collect();
                self.of_set(slot.domain.iter().zip(present))
            }
            Kind::List { .. } => {
                let items = codes[1..].iter().map(|&code| self.decode(&slot.domain, code));
                let items = items.collect::<Made<_>>()?;
                self.of_list(List { items, len: codes[0], keys: None })
            }
        }
    }

    fn decode(&mut self, domain: &Set, code: Num) -> Made {
        let value = match domain {
            Set::Span(first, _) => {
                let first = self.circuit.number(*first);
                self.sum(code, first)?
            }
            Set::Items(items) => match items.values.iter().map(Value::int).collect() {
                Ok(table) => self.circuit.lookup(table, code),
                _ => return self.mapped(&self.of_num(code), |at| Ok(domain.at(at.int()? as u64))),
            },
        };
        Ok(self.of_num(value))
    }

    fn encode(&mut self, domain: &Set, value: &Symbol) -> Made<Num> {
        let Set::Span(first, last) = *domain else {
            let code = |value: &Value| domain.place(value).map(|code| Value::Int(code as i64));
            let code = self.mapped(value, |value| code(value).ok_or_else(String::new))?;
            return self.int(&code);
        };
        let (value, [first, last]) =
            (self.int(value)?, [first, last].map(|end| self.circuit.number(end)));
        let inside = self.circuit.within(value, first, last);
        self.doubt(!inside);
        self.difference(value, first)
    }

    /// What a place's fields hold with this value.
    fn encode_place(&mut self, slot: &Slot, value: &Symbol) -> Made<Vec<Num>> {
        let zero = self.circuit.number(0);
        match slot.kind {
            Kind::One => Ok(vec![self.encode(&slot.domain, value)?]),
            Kind::Set if !value.is_set() => Err(Miss::Stuck),
            Kind::Set => {
                let mut codes = vec![zero; slot.domain.size() as usize];
                for (present, item) in self.members(value)? {
                    let Symbol::Known(item) = item else { return Err(Miss::Stuck) };
                    match slot.domain.place(&item) {
                        Some(place) => codes[place as usize] = self.circuit.zero_or_one(present),
                        None => self.doubt(present),
                    }
                }
                Ok(codes)
            }
            Kind::List { most } => {
                let (list, mut codes) = (self.list(value)?, vec![zero; most + 1]);
                let too_long = self.reaches(list.len, most);
                self.doubt(too_long);
                codes[0] = list.len;
                for (place, item) in list.items.iter().enumerate().take(most) {
                    let inside = self.reaches(list.len, place);
                    let code = self.under(inside, |this| this.encode(&slot.domain, item))?;
                    codes[place + 1] = self.circuit.select(inside, code.unwrap_or(zero), zero);
                }
                Ok(codes)
            }
        }
    }

    /// As `Slot::write_all`: one value for every place if it fits, and else an item for each. A
    /// value that is nested too deep for a place can only be the second.
    fn encode_all(&mut self, slot: &Slot, value: &Symbol) -> Made<Vec<Vec<Num>>> {
        let count = slot.places.len();
        if let Symbol::Known(value) = value {
            let mut state = self.puzzle.start.clone();
            plainly(slot.write_all(value, &mut state))?;
            let mut code = |field: &Field| self.circuit.number(field.read(&state) as i64);
            return Ok(slot.places.iter().map(|it| it.iter().map(&mut code).collect()).collect());
        }
        let domain = match &slot.domain {
            Set::Span(..) => 0,
            Set::Items(items) => items.values.iter().map(list_depth).max().unwrap_or(0),
        };
        let deepest_fit = match slot.kind {
            Kind::One => domain,
            Kind::Set => 0,
            Kind::List { .. } => domain + 1,
        };
        if slot.indices.is_none() || self.least_list_depth(value) <= deepest_fit {
            return Ok(vec![self.encode_place(slot, value)?; count]);
        }
        self.exactly(value, count)?.iter().map(|item| self.encode_place(slot, item)).collect()
    }

    fn least_list_depth(&self, symbol: &Symbol) -> usize {
        match symbol {
            Symbol::Known(value) => list_depth(value),
            Symbol::Cases(cases) => cases.iter().map(|case| list_depth(&case.1)).min().unwrap_or(0),
            Symbol::List(list) => {
                let certain = &list.items[..self.circuit.range(list.len).0 as usize];
                1 + certain.iter().map(|item| self.least_list_depth(item)).max().unwrap_or(0)
            }
            _ => 0,
        }
    }

    fn instance(&mut self, rule: &MoveRule, guard: Bit) -> Made<Instance> {
        let one = self.circuit.number(1);
        let cost = match &rule.cost {
            Some((cost, _)) => self.symbol(cost).and_then(|cost| self.int(&cost))?,
            None => one,
        };
        let free = self.circuit.less(cost, one);
        self.doubt(free);
        let (slots, mut written) = (&self.puzzle.layout.slots, BTreeMap::new());
        for assignment in &rule.assignments {
            let (slot, value) = (&slots[assignment.variable], self.symbol(&assignment.value)?);
            let targets: Vec<_> = match &assignment.index {
                None => izip!(repeat(Bit::TRUE), 0.., self.encode_all(slot, &value)?).collect(),
                Some(index) => {
                    let (index, codes) = (self.symbol(index)?, self.encode_place(slot, &value)?);
                    let places = self.places(slot.places.len(), slot.indices.as_ref(), &index)?;
                    places.into_iter().map(|(named, place)| (named, place, codes.clone())).collect()
                }
            };
            for (named, place, codes) in targets {
                self.spend(codes.len())?;
                let untouched = || (Bit::FALSE, self.codes(slot, &slot.places[place]));
                let (before, now) =
                    written.entry((assignment.variable, place)).or_insert_with(untouched);
                let twice = self.circuit.and(*before, named);
                self.doubt(twice);
                *before = self.circuit.or(*before, named);
                for (now, code) in now.iter_mut().zip(codes) {
                    *now = self.circuit.select(named, code, *now);
                }
            }
        }
        let mut writes = Vec::new();
        for ((variable, place), (_, codes)) in written {
            let (slot, fields) = (&slots[variable], &slots[variable].places[place]);
            let changes = izip!(fields, codes, self.codes(slot, fields));
            writes.extend(changes.filter(|(_, new, old)| new != old).map(|it| (*it.0, it.1)));
        }
        Ok(Instance { guard, cost, writes, ready_at: self.circuit.nodes.len() })
    }

    /// Whether a statement ends the game, and the place in [`OUTCOMES`] of what a player with no move gets.
    pub fn ending(&mut self) -> Made<(Bit, Num)> {
        let file = &self.puzzle.file;
        let stuck = if let Some(Aim::Game { stuck }) = file.aim { stuck } else { None };
        let (mut is_over, mut outcome) =
            (Bit::FALSE, self.circuit.number(stuck.map_or(-1, |it| it as i64)));
        for (own, condition) in &file.endings {
            let holds =
                self.under(!is_over, |this| this.condition(condition))?.unwrap_or(Bit::FALSE);
            let (is_first, own) =
                (self.circuit.and(holds, !is_over), self.circuit.number(*own as i64));
            (is_over, outcome) =
                (self.circuit.or(is_over, holds), self.circuit.select(is_first, own, outcome));
        }
        Ok((is_over, outcome))
    }

    pub fn instances(&mut self, is_over: Bit) -> Made<Vec<Instance>> {
        let mut instances = Vec::new();
        for rule in &self.puzzle.file.moves {
            self.under(!is_over, |this| {
                this.each(&rule.clauses, !is_over, &mut |this, guard| {
                    let instance = this.instance(rule, guard)?;
                    instances.extend((!instance.writes.is_empty()).then_some(instance));
                    if instances.len() > MOST_MOVES { Err(Miss::TooLarge) } else { Ok(()) }
                })
            })?;
        }
        Ok(instances)
    }

    /// Whether a state keeps every `always`.
    pub fn always(&mut self) -> Made<Bit> {
        self.puzzle.file.always.iter().try_fold(Bit::TRUE, |all, rule| {
            let holds = self.under(all, |compiler| compiler.condition(rule))?;
            Ok(self.circuit.and(all, holds.unwrap_or(Bit::FALSE)))
        })
    }

    pub fn goal(&mut self) -> Made<Bit> {
        let Some(Aim::Goal(goal)) = &self.puzzle.file.aim else { return Ok(Bit::FALSE) };
        self.condition(goal)
    }
}

fn list_depth(value: &Value) -> usize {
    let Value::List(items) = value else { return 0 };
    1 + items.values.iter().map(list_depth).max().unwrap_or(0)
}
