//! Proving without search that the attacker, who is to move, completes no line.
//!
//! The defender sets aside disjoint pairs of cells, and answers one cell of a pair with the other,
//! which stops each line that holds a whole pair (Hales and Jewett). The remaining lines are
//! fought for on the remaining cells. If the sum of 2^-cells over them is under a half, the
//! defender stops them all by always lowering that sum most (Erdős and Selfridge).

use unriddle_math::bits::Bits;
use unriddle_math::ranking::members;

use super::lines::Line;

/// Sets of lines are single words.
const MOST_LINES: usize = 64;
const ONE: u64 = 1 << 40;
/// Above this sum a defence is found too seldom to repay looking.
const HOPELESS: u64 = ONE * 5 / 2;

/// Rounds up, which keeps the proof sound.
fn potential(cells: u32) -> u64 {
    ONE >> cells.min(40)
}

/// The cells that such a defence uses, if a greedy choice of pairs finds one.
pub fn defence<const W: usize>(lines: &[Line<W>], empty: Bits<W>) -> Option<Bits<W>> {
    let mut sum: u64 = lines.iter().map(|line| potential(line.need)).sum();
    if lines.len() > MOST_LINES {
        let all = || lines.iter().fold(Bits::EMPTY, |all, line| all | line.cells) & empty;
        return (sum < ONE / 2).then(all);
    }
    if sum > HOPELESS {
        return None;
    }
    let mut through = [[0u64; 64]; W];
    let through = through.as_flattened_mut();
    let mut free_cells = [0; MOST_LINES];
    for (index, line) in lines.iter().enumerate() {
        free_cells[index] = line.need;
        (line.cells & empty).members().for_each(|cell| through[cell] |= 1 << index);
    }
    let mut open = u64::MAX.checked_shr((MOST_LINES - lines.len()) as u32).unwrap_or(0);
    let mut free = empty;
    // The last point at which the potential was low enough. A whole pairing uses fewer cells.
    let mut zone = None;
    while let Some(tightest) = members(open).min_by_key(|&line| free_cells[line]) {
        if sum < ONE / 2 {
            let rest = members(open).fold(Bits::EMPTY, |all, line| all | lines[line].cells);
            zone = Some((empty - free) | (rest & empty));
        }
        let weight = |set| members(set).map(|line| potential(free_cells[line])).sum::<u64>() as i64;
        let mut best = None;
        let mut choices = lines[tightest].cells & free;
        while let Some(first) = choices.first() {
            choices -= Bits::only(first);
            for second in choices.members() {
                let (one, other) = (through[first] & open, through[second] & open);
                let change = weight(one ^ other) - weight(one & other);
                if best.is_none_or(|(least, _, _)| change < least) {
                    best = Some((change, first, second));
                }
            }
        }
        let Some((_, first, second)) = best else { return zone };
        open &= !(through[first] & through[second]);
        members((through[first] | through[second]) & open).for_each(|line| free_cells[line] -= 1);
        free = free - Bits::only(first) - Bits::only(second);
        sum = members(open).map(|line| potential(free_cells[line])).sum();
    }
    Some(empty - free)
}

/// The same choice of pairs, far more slowly, where the lines are too many for [`defence`].
pub fn wide_defence<const W: usize>(
    lines: &[Line<W>],
    empty: Bits<W>,
    work: &mut u64,
) -> Option<Bits<W>> {
    let zone = lines.iter().fold(Bits::EMPTY, |all, line| all | line.cells) & empty;
    // A pair lies on fewer lines than a line has cells.
    let most_stopped = zone.members().count() / 2 * (lines.first()?.cells.members().count() - 1);
    if !(MOST_LINES + 1..=most_stopped).contains(&lines.len()) {
        return None;
    }
    // Of each open line, only the cells that are in no pair.
    let unpaired = |line: &Line<W>| Line { cells: line.cells & empty, need: line.need };
    let mut open: Vec<Line<W>> = lines.iter().map(unpaired).collect();
    while open.iter().map(|line| potential(line.need)).sum::<u64>() >= ONE / 2 {
        let choices = open.iter().min_by_key(|line| line.need)?.cells;
        let crossing: Vec<_> = open.iter().filter(|line| (line.cells & choices).any()).collect();
        let pairs = choices.members().flat_map(|second| {
            choices.members().take_while(move |&first| first < second).map(move |it| [it, second])
        });
        let hits = |line: &Line<W>, pair: [usize; 2]| {
            u32::from(line.cells.has(pair[0])) + u32::from(line.cells.has(pair[1]))
        };
        *work += open.len() as u64;
        let pair = pairs.min_by_key(|&pair| {
            *work += crossing.len() as u64;
            let change = |line: &Line<W>| {
                [0, 1, -1][hits(line, pair) as usize] * potential(line.need) as i64
            };
            crossing.iter().copied().map(change).sum::<i64>()
        })?;
        open.retain_mut(|line| {
            let paired = hits(line, pair);
            line.cells = line.cells - Bits::only(pair[0]) - Bits::only(pair[1]);
            line.need -= paired;
            paired < 2
        });
    }
    Some(zone)
}
