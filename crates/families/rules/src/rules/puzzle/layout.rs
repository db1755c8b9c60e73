//! How a state is packed into words.
//!
//! Each value takes the fewest bits that tell its type's values apart, and no field crosses a
//! word. A set has a bit for each possible item. A list has its length and then its items, with
//! zeros after the last, so that equal states are equal words.

use unriddle_runtime::text::{counted, quoted};
pub use unriddle_task::{Field, State};

use crate::rules::language::value::{Outcome, Set, Value};

pub const MOST_WORDS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    One,
    Set,
    List { most: usize },
}

/// Where a variable is kept.
#[derive(Clone, Debug)]
pub struct Slot {
    pub name: String,
    pub indices: Option<Set>,
    pub kind: Kind,
    /// The possible values, or items.
    pub domain: Set,
    /// The fields of each index, or of the one value.
    pub places: Vec<Vec<Field>>,
}

#[derive(Clone, Debug, Default)]
pub struct Layout {
    pub slots: Vec<Slot>,
    /// The bits that are used in each word.
    used: Vec<u32>,
    fields: usize,
}

fn too_large() -> String {
    format!("with this, a state needs more than {} bits", 64 * MOST_WORDS)
}

impl Layout {
    pub fn words(&self) -> usize {
        self.used.len().max(1)
    }

    /// A state of one word is less than 2 to the power of this.
    pub fn bits(&self) -> u32 {
        self.used.iter().sum()
    }

    fn field(&mut self, values: u128) -> Outcome<Field> {
        let width = values.next_power_of_two().ilog2();
        self.fields += 1;
        if width >= 64 {
            return Err("this type has more than 2^63 values".into());
        }
        let word = self.used.iter().position(|used| used + width <= 64).unwrap_or(self.used.len());
        if word == MOST_WORDS || self.fields > 4 * 64 * MOST_WORDS {
            return Err(too_large());
        }
        self.used.resize(self.used.len().max(word + 1), 0);
        let shift = self.used[word] % 64;
        self.used[word] += width;
        Ok(Field { word, shift, width })
    }

    pub fn add(
        &mut self,
        name: &str,
        indices: Option<Set>,
        kind: Kind,
        domain: Set,
    ) -> Outcome<&Slot> {
        let (count, size) = (indices.as_ref().map_or(1, Set::size), domain.size());
        if count > 64 * MOST_WORDS as u128 {
            return Err(too_large());
        }
        let mut place = || match kind {
            Kind::One => Ok(vec![self.field(size)?]),
            Kind::Set => (0..size).map(|_| self.field(2)).collect(),
            Kind::List { most } => (0..=most)
                .map(|at| self.field(if at == 0 { most as u128 + 1 } else { size }))
                .collect(),
        };
        let places = (0..count).map(|_| place()).collect::<Outcome<_>>()?;
        self.slots.push(Slot { name: name.into(), indices, kind, domain, places });
        Ok(&self.slots[self.slots.len() - 1])
    }

    /// The value of each variable.
    pub fn unpack(&self, state: &[u64]) -> Outcome<Vec<Value>> {
        self.slots.iter().map(|slot| slot.read_all(state)).collect()
    }
}

impl Slot {
    /// Such as `jug[2]`.
    pub fn label(&self, place: usize) -> String {
        match &self.indices {
            Some(indices) => format!("{}[{}]", self.name, indices.at(place as u64)),
            None => self.name.clone(),
        }
    }

    pub fn read(&self, place: usize, state: &[u64]) -> Outcome {
        let (fields, item) =
            (&self.places[place], |field: &Field| self.domain.at(field.read(state)));
        match self.kind {
            Kind::One => Ok(item(&fields[0])),
            Kind::Set => {
                let all = fields.iter().zip(self.domain.iter());
                let present = all.filter(|(field, _)| field.read(state) == 1);
                Value::set(present.map(|(_, item)| item).collect())
            }
            Kind::List { .. } => Value::list(
                fields[1..][..fields[0].read(state) as usize].iter().map(item).collect(),
            ),
        }
    }

    fn read_all(&self, state: &[u64]) -> Outcome {
        let Some(indices) = &self.indices else { return self.read(0, state) };
        let values = (0..self.places.len()).map(|place| self.read(place, state));
        Value::keyed(values.collect::<Outcome<_>>()?, indices)
    }

    pub fn write(&self, place: usize, value: &Value, state: &mut [u64]) -> Outcome<()> {
        let refusal = |cause: &str| {
            format!("{} cannot be {}: {cause}", quoted(&self.label(place)), value.quoted())
        };
        let code = |item: &Value| {
            self.domain.place(item).ok_or_else(|| {
                let domain = match &self.domain {
                    Set::Span(first, last) => format!("{first}..{last}"),
                    items => Value::Set(items.clone()).to_string(),
                };
                let subject = if self.kind == Kind::One { "it".into() } else { item.quoted() };
                refusal(&format!("{subject} is not in {}", quoted(&domain)))
            })
        };
        let fields = &self.places[place];
        fields.iter().for_each(|field| field.write(state, 0));
        match (self.kind, value) {
            (Kind::One, _) => fields[0].write(state, code(value)?),
            (Kind::Set, Value::Set(set)) => {
                for item in set.iter() {
                    fields[code(&item)? as usize].write(state, 1);
                }
            }
            (Kind::List { most }, Value::List(items)) if items.values.len() <= most => {
                fields[0].write(state, items.values.len() as u64);
                for (field, item) in fields[1..].iter().zip(&items.values) {
                    field.write(state, code(item)?);
                }
            }
            (Kind::Set, _) => return Err(refusal("it holds a set")),
            (Kind::List { most }, _) => {
                let most = counted(most, "item");
                return Err(refusal(&format!("it holds a list of {most} at most")));
            }
        }
        Ok(())
    }

    /// Writes the whole variable. With indices, that is one value for all, or a list of one for each.
    pub fn write_all(&self, value: &Value, state: &mut [u64]) -> Outcome<()> {
        let same = (0..self.places.len()).try_for_each(|place| self.write(place, value, state));
        let (Err(cause), Value::List(items), Some(_)) = (&same, value, &self.indices) else {
            return same;
        };
        if items.values.len() != self.places.len() {
            let (given, wanted) = (counted(items.values.len(), "item"), self.places.len());
            return Err(format!(
                "{cause}; and as a value for each index, it has {given}, not {wanted}"
            ));
        }
        items.values.iter().enumerate().try_for_each(|(place, item)| self.write(place, item, state))
    }
}
