//! An exact-cover problem with its names, and how to build one.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use foldhash::fast::RandomState;
use indexmap::IndexSet;
use unriddle_runtime::Error;
use unriddle_runtime::text::{grouped, quoted};

/// The most items, the most options, and the most items in all options together.
const MOST: usize = 100_000_000;

/// One item in one option.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Entry {
    pub item: u32,
    /// From 1, and 0 for none.
    pub colour: u32,
}

/// The least and the most options of a cover that hold a primary item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Times {
    pub least: u32,
    pub most: u32,
}

impl Times {
    pub const ONCE: Self = Self { least: 1, most: 1 };
    /// Stands for a secondary item.
    pub const SECONDARY: Self = Self { least: 0, most: 0 };

    pub fn new(least: u32, most: u32) -> Result<Self, String> {
        match (least > most, most) {
            (true, _) => Err(format!("the least multiplicity, {least}, is above the most, {most}")),
            (_, 0) => Err("the most that an item is covered must be 1 or more".into()),
            _ => Ok(Self { least, most }),
        }
    }

    pub fn is_repeated(self) -> bool {
        self != Self::ONCE && self != Self::SECONDARY
    }
}

/// Items and options. A cover is a set of options that has each primary item exactly once, or as
/// often as its multiplicity says, and each secondary item at most once, or else always in one colour.
///
/// It parses from Knuth's DLX format, and displays in it. [`Problem::read`] takes other forms.
#[derive(Clone, Debug, Default)]
pub struct Problem {
    items: Names,
    colours: Names,
    times: Vec<Times>,
    entries: Vec<Entry>,
    /// Where each option ends in `entries`.
    ends: Vec<u32>,
}

type Names = IndexSet<Box<str>, RandomState>;

impl Problem {
    /// A problem with no items or options yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds an item that must be covered exactly once. A name has no space, `:` or `|`.
    pub fn add_primary(&mut self, name: impl AsRef<str>) -> Result<(), Error> {
        self.add_item(name.as_ref(), Times::ONCE).map_err(Error::Invalid)
    }

    /// Adds a primary item with a multiplicity: the number of options that hold it must be in `times`.
    pub fn add_repeated(
        &mut self,
        name: impl AsRef<str>,
        times: RangeInclusive<u32>,
    ) -> Result<(), Error> {
        let times = Times::new(*times.start(), *times.end());
        times.and_then(|times| self.add_item(name.as_ref(), times)).map_err(Error::Invalid)
    }

    /// Adds an item that may be covered once, or by any number of options that agree on its colour.
    pub fn add_secondary(&mut self, name: impl AsRef<str>) -> Result<(), Error> {
        self.add_item(name.as_ref(), Times::SECONDARY).map_err(Error::Invalid)
    }

    /// Adds an option, each of whose items is written `item` or `item:colour`, and gives its
    /// number, from 0. An option with no primary item is in no cover.
    pub fn add_option(
        &mut self,
        items: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<usize, Error> {
        self.push_option(items).map_err(Error::Invalid)
    }

    /// How many options there are.
    pub fn option_count(&self) -> usize {
        self.ends.len()
    }

    /// The items of an option as they were given, if there is one of that number.
    pub fn option(&self, number: usize) -> Option<Vec<String>> {
        (number < self.ends.len()).then(|| self.words(number))
    }

    pub(crate) fn add_item(&mut self, name: &str, times: Times) -> Result<(), String> {
        if !is_name(name) {
            let rule = "a name has no space, `:` or `|`, and is not a lone `/`";
            return Err(format!("{} cannot name an item: {rule}", quoted(name)));
        }
        if self.items.contains(name) {
            return Err(format!("the item {} is named twice", quoted(name)));
        }
        within_limit(self.item_count(), "items")?;
        self.items.insert(name.into());
        self.times.push(times);
        Ok(())
    }

    /// A refused option leaves no trace.
    pub(crate) fn push_option(
        &mut self,
        words: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<usize, String> {
        let entries = words.into_iter().map(|word| self.read_entry(word.as_ref()));
        let entries = entries.collect::<Result<Vec<_>, _>>()?;
        let mut sorted = entries.clone();
        sorted.sort_unstable();
        if let Some(pair) = sorted.windows(2).find(|pair| pair[0].item == pair[1].item) {
            let name = quoted(self.item_name(pair[0].item));
            return Err(format!("the item {name} is repeated in one option"));
        }
        within_limit(self.ends.len(), "options")?;
        within_limit(self.entries.len() + entries.len(), "items in the options")?;
        self.entries.extend(entries);
        self.ends.push(self.entries.len() as u32);
        Ok(self.ends.len() - 1)
    }

    fn read_entry(&mut self, word: &str) -> Result<Entry, String> {
        let (name, colour) = word.split_once(':').map_or((word, None), |it| (it.0, Some(it.1)));
        let item = self.find_item(name).ok_or_else(|| format!("unknown item {}", quoted(name)))?;
        let colour = match colour {
            None => 0,
            Some(_) if self.is_primary(item) => {
                return Err(format!("{} is a primary item, so it takes no colour", quoted(name)));
            }
            Some(colour) if colour.is_empty() || colour.contains(char::is_whitespace) => {
                return Err(format!("{} needs one word for its colour", quoted(word)));
            }
            Some(colour) if let Some(known) = self.find_colour(colour) => known,
            Some(colour) => 1 + self.colours.insert_full(colour.into()).0 as u32,
        };
        Ok(Entry { item, colour })
    }

    pub(crate) fn find_item(&self, name: &str) -> Option<u32> {
        self.items.get_index_of(name).map(|item| item as u32)
    }

    pub(crate) fn find_colour(&self, name: &str) -> Option<u32> {
        self.colours.get_index_of(name).map(|colour| 1 + colour as u32)
    }

    /// Whether some option has the item.
    pub(crate) fn holds(&self, item: u32) -> bool {
        self.entries.iter().any(|entry| entry.item == item)
    }

    /// The same for every item.
    pub(crate) fn held_items(&self) -> Vec<bool> {
        let mut held = vec![false; self.item_count()];
        self.entries.iter().for_each(|entry| held[entry.item as usize] = true);
        held
    }

    /// The entry that a word stands for, if its item and colour are known.
    pub(crate) fn find_entry(&self, word: &str) -> Option<Entry> {
        let (name, colour) =
            word.split_once(':').map_or((word, Some(0)), |it| (it.0, self.find_colour(it.1)));
        Some(Entry { item: self.find_item(name)?, colour: colour? })
    }

    pub(crate) fn item_count(&self) -> usize {
        self.times.len()
    }

    pub(crate) fn entry_count(&self) -> usize {
        self.entries.len()
    }

    pub(crate) fn item_name(&self, item: u32) -> &str {
        &self.items[item as usize]
    }

    pub(crate) fn is_primary(&self, item: u32) -> bool {
        self.times(item) != Times::SECONDARY
    }

    pub(crate) fn times(&self, item: u32) -> Times {
        self.times[item as usize]
    }

    pub(crate) fn has_multiplicities(&self) -> bool {
        self.times.iter().any(|times| times.is_repeated())
    }

    /// The primary items, or the secondary ones.
    pub(crate) fn items(&self, primary: bool) -> impl Iterator<Item = u32> {
        (0..self.item_count() as u32).filter(move |&item| self.is_primary(item) == primary)
    }

    pub(crate) fn entries(&self, option: usize) -> &[Entry] {
        let start = option.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.entries[start as usize..self.ends[option] as usize]
    }

    /// Whether the option has a primary item, without which nothing would choose it.
    pub(crate) fn is_usable(&self, option: usize) -> bool {
        self.entries(option).iter().any(|entry| self.is_primary(entry.item))
    }

    pub(crate) fn words(&self, option: usize) -> Vec<String> {
        self.entries(option).iter().map(|&entry| self.word(entry).into()).collect()
    }

    #[inline]
    pub(crate) fn word(&self, entry: Entry) -> Cow<'_, str> {
        let name = self.item_name(entry.item);
        match entry.colour.checked_sub(1) {
            Some(colour) => [name, ":", &self.colours[colour as usize]].concat().into(),
            None => name.into(),
        }
    }
}

pub(crate) fn is_name(name: &str) -> bool {
    // A byte-order mark cannot be seen, and is dropped from the start of a text.
    !["", "/"].contains(&name)
        && !name.contains(|c: char| c.is_whitespace() || matches!(c, ':' | '|' | '\u{feff}'))
}

fn within_limit(count: usize, what: &str) -> Result<(), String> {
    if count < MOST { Ok(()) } else { Err(format!("the limit is {} {what}", grouped(MOST))) }
}
