//! What is known of a value before the search. A sort may hold too much, but never too little.

use std::collections::BTreeSet;
use std::mem::discriminant;
use std::rc::Rc;
use std::sync::Arc;

use itertools::chain;

use crate::rules::language::value::{Set, Value};
use crate::rules::puzzle::layout::{Kind, Slot};

/// Past these, detail is forgotten, so that checking stays quick.
const MOST_WEIGHT: usize = 1000;
const MOST_DEPTH: usize = 8;
const MOST_PARTS: usize = 64;
const MOST_ITEMS: usize = 2000;

#[derive(Clone, Debug)]
pub struct Sort {
    /// One of each kind at most. None stands for anything.
    cases: Option<Rc<[Case]>>,
    pub weight: usize,
    depth: usize,
    /// If it is a number, it is this at least. 0 says nothing.
    pub floor: usize,
}

#[derive(Clone, Debug)]
pub enum Case {
    Number,
    /// None for any name.
    Name(Option<Choices>),
    List(List),
    Set(Sort),
}

#[derive(Clone, Debug)]
pub struct Choices {
    pub names: Rc<BTreeSet<Arc<str>>>,
    /// They come from the type of a variable.
    pub declared: bool,
}

#[derive(Clone, Debug)]
pub struct List {
    pub each: Sort,
    /// If the length is known.
    pub parts: Option<Rc<[Sort]>>,
    /// None for 1, 2, 3 and so on.
    pub keys: Option<Sort>,
    /// It has so many items at least.
    pub fewest: usize,
    /// Whether `+` or `*` made it.
    pub is_joined: bool,
}

impl List {
    fn of(each: Sort) -> Self {
        Self { each, parts: None, keys: None, fewest: 0, is_joined: false }
    }

    pub fn with_parts(parts: Vec<Sort>) -> Self {
        let (each, fewest) = (Sort::union(parts.iter().cloned()), parts.len());
        let light = parts.iter().map(|part| part.weight).sum::<usize>() < MOST_WEIGHT / 2;
        let parts = (light && parts.len() <= MOST_PARTS).then(|| parts.into());
        Self { parts, fewest, ..Self::of(each) }
    }

    pub fn joined(&self, other: &Self) -> Self {
        let list = match (&self.parts, &other.parts) {
            (Some(ours), Some(theirs)) => Self::with_parts([&ours[..], theirs].concat()),
            _ => Self::of(Sort::union([self.each.clone(), other.each.clone()])),
        };
        Self { fewest: self.fewest.saturating_add(other.fewest), is_joined: true, ..list }
    }

    /// Repeated so many times at least. A pair that fits only when it is repeated 0 times was
    /// meant to be scaled, so it counts once at least.
    pub fn repeated(&self, times: usize) -> Self {
        let times = times.max(usize::from(self.fewest > 1));
        let fewest = self.fewest.saturating_mul(times);
        Self { fewest, is_joined: true, ..Self::of(self.each.clone()) }
    }
}

impl From<Case> for Sort {
    fn from(case: Case) -> Self {
        Self::new(vec![case])
    }
}

impl Sort {
    pub const ANY: Self = Self { cases: None, weight: 1, depth: 0, floor: 0 };

    fn new(cases: Vec<Case>) -> Self {
        let (mut weight, mut depth) = (1, 0);
        for case in &cases {
            let mut add =
                |it: &Self| (weight, depth) = (weight + it.weight, depth.max(it.depth + 1));
            match case {
                Case::Name(Some(choices)) => weight += choices.names.len() / 4,
                Case::Number | Case::Name(None) => {}
                Case::Set(item) => add(item),
                Case::List(List { each, parts, keys, .. }) => {
                    chain!(parts.as_deref().unwrap_or_default(), keys, [each]).for_each(add);
                }
            }
        }
        if weight > MOST_WEIGHT || depth > MOST_DEPTH {
            return Self::ANY;
        }
        Self { cases: Some(cases.into()), weight, depth, floor: 0 }
    }

    pub fn number() -> Self {
        Case::Number.into()
    }

    pub fn at_least(floor: impl TryInto<usize>) -> Self {
        Self { floor: floor.try_into().unwrap_or(0), ..Self::number() }
    }

    pub fn list(each: Self) -> Self {
        Case::List(List::of(each)).into()
    }

    pub fn tuple(parts: Vec<Self>, keys: Option<Self>) -> Self {
        Case::List(List { keys, ..List::with_parts(parts) }).into()
    }

    pub fn of(value: &Value, declared: bool) -> Self {
        match value {
            Value::Int(number) => Self::at_least(*number),
            Value::Text(name) => {
                let names = Rc::new(BTreeSet::from([name.clone()]));
                Case::Name(Some(Choices { names, declared })).into()
            }
            Value::List(_) if value.weight() > MOST_ITEMS => Self::list(Self::ANY),
            Value::List(items) => {
                Self::tuple(items.values.iter().map(|it| Self::of(it, declared)).collect(), None)
            }
            Value::Set(set) => Case::Set(Self::among(set, declared)).into(),
        }
    }

    /// Of any item of this set.
    pub fn among(set: &Set, declared: bool) -> Self {
        match set {
            Set::Span(first, _) => Self::at_least(*first),
            _ if Value::Set(set.clone()).weight() > MOST_ITEMS => Self::ANY,
            _ => Self::union(set.iter().map(|item| Self::of(&item, declared))),
        }
    }

    /// Of a variable's value at one index.
    pub fn content(slot: &Slot) -> Self {
        let item = Self::among(&slot.domain, true);
        match slot.kind {
            Kind::One => item,
            Kind::Set => Case::Set(item).into(),
            Kind::List { .. } => Self::list(item),
        }
    }

    pub fn whole(slot: &Slot) -> Self {
        let Some(indices) = &slot.indices else { return Self::content(slot) };
        let keys = (!matches!(indices, Set::Span(1, _))).then(|| Self::among(indices, true));
        Self::tuple(vec![Self::content(slot); slot.places.len()], keys)
    }

    pub fn cases(&self) -> Rc<[Case]> {
        self.cases.clone().unwrap_or_else(|| {
            let list = List { keys: Some(Self::ANY), ..List::of(Self::ANY) };
            Rc::new([Case::Number, Case::Name(None), Case::List(list), Case::Set(Self::ANY)])
        })
    }

    /// It has no values, like an item of `[]`.
    pub fn is_void(&self) -> bool {
        self.cases.as_ref().is_some_and(|cases| cases.is_empty())
    }

    pub fn union(sorts: impl IntoIterator<Item = Self>) -> Self {
        let (mut all, mut floor) = (Vec::<Case>::new(), None::<usize>);
        for sort in sorts {
            let Some(cases) = sort.cases else { return Self::ANY };
            floor = Some(floor.map_or(sort.floor, |floor| floor.min(sort.floor)));
            for case in cases.iter() {
                match all.iter_mut().find(|other| discriminant(*other) == discriminant(case)) {
                    Some(other) => other.widen(case),
                    None => all.push(case.clone()),
                }
            }
        }
        Self { floor: floor.unwrap_or(0), ..Self::new(all) }
    }

    /// Whether it is, or holds, a list that `+` or `*` made.
    pub fn is_joined(&self) -> bool {
        self.cases.iter().flat_map(|cases| cases.iter()).any(|case| match case {
            Case::List(list) => list.is_joined || list.each.is_joined(),
            Case::Set(item) => item.is_joined(),
            Case::Number | Case::Name(_) => false,
        })
    }

    /// Whether values of the two are alike enough to be equal. Which names they are is left aside.
    pub fn resembles(&self, other: &Self) -> bool {
        match (&self.cases, &other.cases) {
            (Some(ours), Some(theirs)) if !ours.is_empty() && !theirs.is_empty() => {
                ours.iter().any(|ours| theirs.iter().any(|theirs| ours.resembles(theirs)))
            }
            _ => true,
        }
    }

    /// For a message, such as "a set of numbers".
    pub fn described(&self) -> String {
        self.words("a ", "")
    }

    fn words(&self, article: &str, plural: &str) -> String {
        let case = |case: &Case| match case {
            Case::Number => format!("{article}number{plural}"),
            Case::Name(_) => format!("{article}name{plural}"),
            Case::Set(item) => format!("{article}set{plural} of {}", item.words("", "s")),
            Case::List(List { each, parts, fewest, .. }) => {
                let items = match parts.as_deref() {
                    Some([]) => "nothing".into(),
                    Some([only]) => only.words("1 ", ""),
                    Some(all) => format!("{} {}", all.len(), each.words("", "s")),
                    None if *fewest > 1 => format!("{fewest} or more {}", each.words("", "s")),
                    None => each.words("", "s"),
                };
                format!("{article}list{plural} of {items}")
            }
        };
        match self.cases.as_deref() {
            None | Some([]) => format!("{article}value{plural}"),
            Some(cases) => cases.iter().map(case).collect::<Vec<_>>().join(" or "),
        }
    }
}

impl Case {
    /// `other` is of the same kind.
    fn widen(&mut self, other: &Self) {
        let both = |ours: &Sort, theirs: &Sort| Sort::union([ours.clone(), theirs.clone()]);
        match (self, other) {
            (Self::Name(Some(ours)), Self::Name(Some(theirs))) => {
                if !Rc::ptr_eq(&ours.names, &theirs.names) {
                    Rc::make_mut(&mut ours.names).extend(theirs.names.iter().cloned());
                }
                ours.declared |= theirs.declared;
            }
            (Self::Name(ours), _) => *ours = None,
            (Self::Set(ours), Self::Set(theirs)) => *ours = both(ours, theirs),
            (Self::List(ours), Self::List(theirs)) => {
                ours.each = both(&ours.each, &theirs.each);
                ours.keys = (ours.keys.is_some() || theirs.keys.is_some()).then_some(Sort::ANY);
                ours.fewest = ours.fewest.min(theirs.fewest);
                ours.is_joined |= theirs.is_joined;
                let pair = ours.parts.take().zip(theirs.parts.as_ref());
                ours.parts = pair
                    .filter(|(a, b)| a.len() == b.len())
                    .map(|(a, b)| a.iter().zip(b.iter()).map(|(a, b)| both(a, b)).collect());
            }
            _ => {}
        }
    }

    fn resembles(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Set(ours), Self::Set(theirs)) => ours.resembles(theirs),
            (Self::List(ours), Self::List(theirs)) => match (&ours.parts, &theirs.parts) {
                (Some(a), Some(b)) => {
                    a.len() == b.len() && a.iter().zip(b.iter()).all(|(a, b)| a.resembles(b))
                }
                (Some(parts), _) if theirs.is_joined && parts.len() < theirs.fewest => false,
                (_, Some(parts)) if ours.is_joined && parts.len() < ours.fewest => false,
                _ => ours.each.resembles(&theirs.each),
            },
            _ => discriminant(self) == discriminant(other),
        }
    }
}
