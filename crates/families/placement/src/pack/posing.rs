//! The packings that a symmetry leaves as they are, as an exact-cover problem. With the identity,
//! those are all packings.
//!
//! An option is an orbit of placements that do not overlap, and an item is an orbit of cells or of
//! pieces. Each orbit goes by its least member.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::iter::successors;

use foldhash::HashSet;
use itertools::Itertools;
use unriddle_runtime::{Halt, Intake};

use super::layout::Layout;
use super::pieces::Copies;
use super::symmetry::Symmetry;
use crate::cover::Problem;

/// Knuth's programs take no longer name.
const LONGEST_NAME: usize = 8;
const ITEM_BYTES: usize = 100;

pub struct Posed {
    pub problem: Problem,
    /// The placement that each option stands for. Any later options only keep count.
    pub placements: Vec<u32>,
}

/// An orbit of placements.
struct Row<'a> {
    placement: u32,
    cells: Cow<'a, [u32]>,
    piece: usize,
    /// How many copies of that piece it takes.
    uses: u32,
}

/// Nothing, if it is plain that there is no such packing.
pub fn pose(
    layout: &Layout<'_>,
    symmetry: &Symmetry,
    is_allowed: &[bool],
    intake: &mut Intake,
) -> Result<Option<Posed>, Halt> {
    let cell_count = layout.cells.len() as u32;
    let leaders = Vec::from_iter(
        (0..cell_count)
            .map(|cell| orbit(cell, |cell| symmetry.cells[cell as usize]).fold(cell, u32::min)),
    );
    let is_identity = *symmetry == Symmetry::identity(layout);
    let rows = || {
        let allowed = layout.placements().filter(|&it| is_allowed[it as usize]);
        allowed.filter_map(|placement| match is_identity {
            true => lone_row(layout, placement),
            false => row(layout, symmetry, &leaders, placement),
        })
    };
    let mut ledgers = vec![Ledger::default(); layout.copies.len()];
    for Row { cells, piece, uses, .. } in rows() {
        intake.keep(8 * cells.len() + 16)?;
        *ledgers[piece].rows.entry(uses).or_default() += 1;
        ledgers[piece].is_loose |= !cells.iter().any(|&cell| layout.is_always_covered(cell));
    }

    intake.keep(ITEM_BYTES * layout.cells.len())?;
    let names = Vec::from_iter((0..cell_count).map(|cell| cell_name(layout, cell)));
    let mut problem = Problem::new();
    for cell in (0..cell_count).filter(|&cell| leaders[cell as usize] == cell) {
        match layout.is_always_covered(cell) {
            true => problem.add_primary(&names[cell as usize])?,
            false => problem.add_secondary(&names[cell as usize])?,
        }
    }
    let is_lone = is_fixed_by_area(layout);
    let (mut counters, mut taken) = (Vec::new(), HashSet::default());
    for (piece, ledger) in ledgers.iter_mut().enumerate().filter(|it| symmetry.pieces[it.0] >= it.0)
    {
        let copies = if is_lone { Copies::ANY } else { layout.copies[piece] };
        let room = cell_count / layout.size_of(piece) as u32;
        let name = piece_name(layout, piece, &mut taken);
        if !ledger.open(&name, copies, room, &mut problem, &mut counters, intake)? {
            return Ok(None);
        }
    }
    let mut placements = Vec::new();
    for Row { placement, cells, piece, uses } in rows() {
        intake.tick()?;
        let cells = cells.iter().map(|&cell| &names[cell as usize]);
        problem.add_option(ledgers[piece].items.get(&uses).into_iter().chain(cells))?;
        placements.push(placement);
    }
    for option in counters {
        problem.add_option(option)?;
    }
    if !(0..cell_count).any(|cell| layout.is_always_covered(cell)) && placements.is_empty() {
        // Adding nothing is a packing, but the format has no way to write a problem of no items.
        problem.add_primary("#done")?;
        problem.add_option(["#done"])?;
    }
    Ok(Some(Posed { problem, placements }))
}

/// A problem with no cover.
pub fn impossible() -> Result<Problem, Halt> {
    let mut problem = Problem::new();
    problem.add_primary("#none")?;
    Ok(problem)
}

fn orbit(start: u32, next: impl Fn(u32) -> u32) -> impl Iterator<Item = u32> {
    successors(Some(start), move |&member| Some(next(member)).filter(|&it| it != start))
}

fn lone_row<'a>(layout: &'a Layout<'_>, placement: u32) -> Option<Row<'a>> {
    let (piece, cells) = (layout.piece_of(placement), layout.cells_of(placement).into());
    (layout.copies[piece].most > 0).then_some(Row { placement, cells, piece, uses: 1 })
}

/// The placement's orbit, if it is the least of that and the orbit can be part of a packing.
fn row(
    layout: &Layout<'_>,
    symmetry: &Symmetry,
    leaders: &[u32],
    placement: u32,
) -> Option<Row<'static>> {
    let members = Vec::from_iter(orbit(placement, |it| symmetry.image(layout, it)));
    let own = layout.piece_of(placement);
    let piece = own.min(symmetry.pieces[own]);
    let uses = members.iter().filter(|&&it| layout.piece_of(it) == piece).count() as u32;
    if members.iter().any(|&it| it < placement) || uses > layout.copies[piece].most {
        return None;
    }
    let mut cells = Vec::from_iter(members.iter().flat_map(|&it| layout.cells_of(it)).copied());
    cells.sort_unstable();
    let is_apart = cells.windows(2).all(|pair| pair[0] != pair[1]);
    cells.retain(|&cell| leaders[cell as usize] == cell);
    is_apart.then_some(Row { placement, cells: cells.into(), piece, uses })
}

/// Whether there is one kind of piece, and any way to cover the board takes a right number of it.
fn is_fixed_by_area(layout: &Layout<'_>) -> bool {
    let left = layout.copies.iter().enumerate().filter(|it| it.1.most > 0);
    left.exactly_one().is_ok_and(|(piece, copies)| {
        let number = (layout.cells.len() / layout.size_of(piece)) as u32;
        (copies.least..=copies.most).contains(&number)
            && (0..layout.cells.len() as u32).all(|cell| layout.is_always_covered(cell))
    })
}

/// How the copies of one piece are counted.
#[derive(Clone, Default)]
struct Ledger {
    /// How many options take each number of copies.
    rows: BTreeMap<u32, u32>,
    /// Whether some option has only secondary cells, so that it needs an item to be chosen by.
    is_loose: bool,
    /// The item of the options that take each number of copies.
    items: BTreeMap<u32, String>,
}

impl Ledger {
    /// Adds the items, and to `counters` any options that they need. False if the number of copies
    /// cannot be right. There is `room` for so many on the board.
    fn open(
        &mut self,
        name: &str,
        copies: Copies,
        room: u32,
        problem: &mut Problem,
        counters: &mut Vec<Vec<String>>,
        intake: &mut Intake,
    ) -> Result<bool, Halt> {
        let Some(unit) = self.rows.keys().copied().reduce(num_integer::gcd) else {
            return Ok(copies.least == 0);
        };
        // An item that cannot bind would only keep equal subproblems apart in the memo.
        if copies.least == 0 && copies.most >= room && !self.is_loose {
            return Ok(true);
        }
        let (least, most) = (copies.least.div_ceil(unit), copies.most.min(room) / unit);
        if least > most {
            return Ok(false);
        }
        problem.add_repeated(name, least..=most)?;
        self.items.insert(unit, name.into());
        // An option holds an item only once. So one that takes `weight` units has an item of its
        // own, which a row of slots tops up to a fixed number. A slot that is not needed for that
        // pays `weight` units to the piece's item. Those come first, so that there is just one way.
        for (&uses, &rows) in self.rows.iter().filter(|it| *it.0 != unit) {
            let (weight, item) = (uses / unit, format!("{name}*{uses}"));
            let slots = (most / weight).min(rows);
            intake.keep(4 * ITEM_BYTES * (slots * weight) as usize)?;
            problem.add_repeated(&item, slots..=slots)?;
            let order = |slot: u32| format!("{item}<{slot}");
            for slot in 0..slots {
                let shares = Vec::from_iter((0..weight).map(|it| format!("{item}#{slot}.{it}")));
                problem.add_secondary(order(slot))?;
                for (at, share) in shares.iter().enumerate() {
                    problem.add_primary(share)?;
                    let before = slot.checked_sub(1).filter(|_| at == 0).map(order);
                    counters.push([share.clone(), name.into()].into_iter().chain(before).collect());
                }
                counters.push(shares.into_iter().chain([item.clone(), order(slot)]).collect());
            }
            self.items.insert(uses, item);
        }
        Ok(true)
    }
}

fn cell_name(layout: &Layout<'_>, cell: u32) -> String {
    let [layer, row, col] = layout.cells[cell as usize].map(|it| it + 1);
    match layout.puzzle.board.sides[0] {
        1 => format!("{row},{col}"),
        _ => format!("{row},{col},{layer}"),
    }
}

/// Its own, if that can name an item.
fn piece_name<'a>(layout: &Layout<'a>, piece: usize, taken: &mut HashSet<&'a str>) -> String {
    let Some(name) = layout.puzzle.pieces.get(piece).map(|it| it.name.as_str()) else {
        return "_gap".into();
    };
    let is_plain = name.chars().all(|it| it.is_ascii_alphanumeric() || "'.".contains(it));
    match is_plain && name.len() <= LONGEST_NAME && taken.insert(name) {
        true => name.into(),
        false => format!("_{}", piece + 1),
    }
}
