//! The checks that both formats share, on the way from numbers to a puzzle.

use std::borrow::Cow;

use unriddle_input::text::quoted;
use unriddle_input::{Fault, FaultKind};
use unriddle_math::permutation::Permutation;
use unriddle_runtime::{Halt, Intake};

use super::{notation, turns};
use crate::twisty::puzzle::{Kind, Move, Piece, Puzzle, Set, Slot, Sticker, is_rotation};

const MOST_STICKERS: usize = 16_384;
const MOST_MOVES: usize = 1024;
const LONGEST_NAME: usize = 1000;

pub fn refuse<T, E: From<Fault>>(cause: impl Into<String>) -> Result<T, E> {
    Err(Fault::malformed(cause).into())
}

/// For each slot of a set: its piece, its twist, and how many twists can be told apart, or 0 for
/// what is usual.
pub type Rows = [Vec<u32>; 3];

/// A move that is defined by other moves.
pub struct Derived<'a> {
    pub name: &'a str,
    pub algorithm: Cow<'a, str>,
    pub is_alias: bool,
}

/// The same fault, in a part of a definition that is known by its name and not by its line.
pub fn within(part: &str, fault: &Fault) -> Fault {
    let cause = format!("in {part}: {}{}", fault.place, fault.cause);
    let told = match fault.readings.clone() {
        Some([first, second]) => Fault::ambiguous(cause, first, second),
        None if fault.kind == FaultKind::TooLarge => Fault::too_large(cause),
        None => Fault::malformed(cause),
    };
    fault.advice.iter().fold(told, Fault::advising)
}

fn check_name(what: &str, name: &str) -> Result<(), Fault> {
    if name.contains(char::REPLACEMENT_CHARACTER) {
        return refuse(format!("the name {} is not UTF-8 text", quoted(name)));
    }
    let is_bad = |c: char| c.is_whitespace() || c.is_control() || "()[]{}:;,|".contains(c);
    if name.is_empty() || name.len() > 100 || name.contains(is_bad) {
        let rule = "a name is one short word, without brackets or : ; , |";
        return refuse(format!("{} cannot name a {what}: {rule}", quoted(name)));
    }
    Ok(())
}

impl Set {
    pub fn check_count(&self, what: &str, count: usize) -> Result<(), Fault> {
        let (name, size) = (quoted(&self.name), self.slots.len());
        if count == size {
            return Ok(());
        }
        refuse(format!("the set {name} needs {size} {what}, and has {count}"))
    }

    pub fn zeros(&self) -> Vec<u32> {
        vec![0; self.slots.len()]
    }

    fn check_rows(&self, rows: &Rows) -> Result<(), Fault> {
        let names = ["pieces", "twists", "entries in orientationMod"];
        names.into_iter().zip(rows).try_for_each(|(what, row)| self.check_count(what, row.len()))
    }

    /// Rearranges the set's pieces in `state`.
    pub fn fill(&self, state: &mut [Piece], rows: &Rows) -> Result<(), Fault> {
        self.check_rows(rows)?;
        let [labels, twists, visible] = rows;
        let (name, pieces) = (quoted(&self.name), &mut state[self.slots.clone()]);
        let mut unused: Vec<u8> = pieces.iter().map(|piece| piece.kind).collect();
        for (at, &label) in labels.iter().enumerate() {
            let fits = |&kind: &u8| self.kinds[usize::from(kind)].label == label;
            let Some(found) = unused.iter().position(fits) else {
                let known = self.kinds.iter().any(|kind| kind.label == label);
                let other = if known { "further " } else { "" };
                return refuse(format!("the set {name} has no {other}piece {label}"));
            };
            let kind = unused.swap_remove(found);
            let own = self.kinds[usize::from(kind)].twists;
            if ![0, own.into()].contains(&visible[at]) {
                return refuse(format!(
                    "in {name}, the piece {label} ignores other twists than in the definition"
                ));
            }
            pieces[at] = Piece { kind, twist: self.checked_twist(twists[at])? % own };
        }
        Ok(())
    }

    fn checked_twist(&self, twist: u32) -> Result<u8, Fault> {
        u8::try_from(twist).ok().filter(|&twist| twist < self.twists).ok_or_else(|| {
            let (name, most) = (quoted(&self.name), self.twists - 1);
            Fault::malformed(format!("the set {name} has twists from 0 to {most}, so not {twist}"))
        })
    }
}

impl Puzzle {
    pub(super) fn rename(&mut self, name: &str) -> Result<(), Fault> {
        if name.len() > LONGEST_NAME {
            return Err(Fault::too_large(format!("a name has {LONGEST_NAME} bytes at most")));
        }
        self.name = name.into();
        Ok(())
    }

    /// The memory that one move takes.
    pub(crate) fn move_bytes(&self) -> usize {
        size_of::<u32>() * self.stickers.len()
    }

    pub(super) fn find_set(&self, name: &str) -> Result<usize, Fault> {
        let exact = self.sets.iter().position(|set| set.name == name);
        let found =
            exact.or_else(|| self.sets.iter().position(|set| set.name.eq_ignore_ascii_case(name)));
        found.ok_or_else(|| Fault::malformed(format!("there is no set {}", quoted(name))))
    }

    /// Adds a set whose pieces are distinct and in order, numbered from `first`.
    pub(crate) fn add_set(
        &mut self,
        name: &str,
        [size, twists, first]: [u32; 3],
    ) -> Result<(), Fault> {
        check_name("set", name)?;
        if self.sets.iter().any(|set| set.name == name) {
            return refuse(format!("the set {} is defined twice", quoted(name)));
        }
        let (Ok(size @ 1..), Ok(twists @ 1..)) = (u8::try_from(size), u8::try_from(twists)) else {
            let cause = format!("the set {} must have 1 to 255 pieces and twists", quoted(name));
            return Err(Fault::too_large(cause));
        };
        if self.stickers.len() + usize::from(size) * usize::from(twists) > MOST_STICKERS {
            let cause =
                format!("pieces times twists, over all sets, must not pass {MOST_STICKERS}");
            return Err(Fault::too_large(cause));
        }
        let slots = self.slots.len()..self.slots.len() + usize::from(size);
        for slot in slots.clone() {
            let (set, first_sticker) = (self.sets.len() as u16, self.stickers.len() as u16);
            self.slots.push(Slot { set, first_sticker });
            self.stickers.extend((0..twists).map(|twist| Sticker { slot: slot as u16, twist }));
        }
        let pieces = (0..size).map(|kind| Piece { kind, twist: 0 });
        self.solved = std::mem::take(&mut self.solved).into_iter().chain(pieces).collect();
        let kinds = (first..first + u32::from(size)).map(|label| Kind { label, twists }).collect();
        self.sets.push(Set { name: name.into(), slots, twists, kinds });
        Ok(())
    }

    /// Sets what one set holds when solved.
    pub(crate) fn set_solved(&mut self, set: usize, rows: &Rows) -> Result<(), Fault> {
        let (set, [labels, twists, visible]) = (&mut self.sets[set], rows);
        set.check_rows(rows)?;
        let name = quoted(&set.name);
        set.kinds.clear();
        for (at, slot) in set.slots.clone().enumerate() {
            let (label, all) = (labels[at], u32::from(set.twists));
            let visible = if visible[at] == 0 { all } else { visible[at] };
            if !all.is_multiple_of(visible) {
                return refuse(format!(
                    "in {name}, orientationMod {visible} does not divide {all}"
                ));
            }
            let own = Kind { label, twists: visible as u8 };
            let kind = set.kinds.iter().position(|kind| kind.label == label).unwrap_or_else(|| {
                set.kinds.push(own);
                set.kinds.len() - 1
            });
            if set.kinds[kind] != own {
                return refuse(format!("in {name}, only some of the pieces {label} ignore twists"));
            }
            let twist = set.checked_twist(twists[at])? % own.twists;
            self.solved[slot] = Piece { kind: kind as u8, twist };
        }
        Ok(())
    }

    /// Puts what a move does to one set into its `images`: slot `i` takes the piece from
    /// `sources[i]`, and adds `twists[i]`. The old format counts from 1, and lists twists by source.
    pub(super) fn shift(
        &self,
        images: &mut [u32],
        set: usize,
        [sources, twists]: [&[u32]; 2],
        is_old: bool,
    ) -> Result<(), Fault> {
        let (set, first) = (&self.sets[set], u32::from(is_old));
        set.check_count("slots", sources.len())?;
        let last = first + sources.len() as u32 - 1;
        if let Some(lost) = (first..=last).find(|slot| !sources.contains(slot)) {
            let needs = format!("needs each of {first} to {last} once");
            return refuse(format!("the set {} {needs}, and lacks {lost}", quoted(&set.name)));
        }
        set.check_count("twists", twists.len())?;
        for (to, from) in sources.iter().map(|slot| (slot - first) as usize).enumerate() {
            let added = set.checked_twist(twists[if is_old { from } else { to }])?.into();
            self.carry(images, (set.slots.start + from, 0), (set.slots.start + to, added));
        }
        Ok(())
    }

    pub(super) fn add_move(&mut self, name: &str, images: Vec<u32>) -> Result<(), Fault> {
        check_name("move", name)?;
        if self.moves.iter().any(|known| known.name == name) {
            return refuse(format!("the move {} is defined twice", quoted(name)));
        }
        if self.moves.len() == MOST_MOVES {
            return Err(Fault::too_large(format!("a puzzle may have {MOST_MOVES} moves at most")));
        }
        let stickers = Permutation::from_images(images).expect("the readers give each set once");
        self.moves.push(Move { name: name.into(), stickers, by_default: !is_rotation(name) });
        Ok(())
    }

    /// Adds a move of the notation, unless its name already has a reading or there is no room.
    pub(super) fn add_implied(
        &mut self,
        name: &str,
        stickers: Permutation,
        intake: &mut Intake,
    ) -> Result<(), Halt> {
        if self.moves.len() < MOST_MOVES && !turns::is_readable(self, name, intake) {
            intake.keep(self.move_bytes())?;
            self.moves.push(Move { name: name.into(), stickers, by_default: false });
        }
        Ok(())
    }

    /// Adds moves that may be defined by each other, in any order, and then the notation's.
    pub(super) fn finish(
        mut self,
        derived: &[Derived<'_>],
        intake: &mut Intake,
    ) -> Result<Self, Halt> {
        let first = self.moves.len();
        for Derived { name, is_alias, .. } in derived {
            intake.keep(self.move_bytes())?;
            self.add_move(name, self.unmoved())?;
            let last = self.moves.len() - 1;
            self.moves[last].by_default &= !is_alias;
        }
        if self.sets.is_empty() || self.moves.is_empty() {
            return refuse("a definition needs at least one set and one move");
        }
        let (mut waiting, mut products) = (Vec::new(), 0);
        for (index, Derived { name, algorithm, .. }) in (first..).zip(derived) {
            let part = format!("the move {}", quoted(name));
            let turns = turns::read(&self, algorithm, intake);
            let turns = turns.map_err(|halt| halt.placed(|it| within(&part, &it)))?;
            products += turns.products();
            turns::refuse_long(&self, products)?;
            waiting.push((index, turns));
        }
        let mut is_known: Vec<bool> = (0..self.moves.len()).map(|index| index < first).collect();
        while let Some(&(stuck, _)) = waiting.first() {
            let before = waiting.len();
            for (index, turns) in &waiting {
                intake.tick()?;
                if turns::written(turns).all(|turn| is_known[turn.index]) {
                    self.moves[*index].stickers = turns::product(&self, turns, intake)?;
                    is_known[*index] = true;
                }
            }
            waiting.retain(|(index, _)| !is_known[*index]);
            if waiting.len() == before {
                let name = quoted(&self.moves[stuck].name);
                return refuse(format!("the move {name} rests on a circle of definitions"));
            }
        }
        notation::complete(&mut self, intake)?;
        Ok(self)
    }
}
