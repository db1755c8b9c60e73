//! Who wins a position, and by which moves.

use num_bigint::BigUint;
use num_traits::{One, ToPrimitive, Zero};
use unriddle_engines::game::Outcome;
use unriddle_math::bits::BitSlice;
use unriddle_runtime::{Control, Error, Halt, Limit, Meter};

use super::bits::Bits;
use super::misere::Search;
use super::rules::{Kind, NOTHING, ONE_HEAP, Range, TWO_HEAPS};
use super::sequence::Cycle;
use super::takes::Takes;
use super::values::{Need, Tabulated, Values};
use super::{Move, Rules, Solution};

const MOST_MOVES: usize = 10_000;
/// A list of moves also ends once its numbers have this many bits, if it is not very short.
const MOST_BITS: u64 = 1 << 24;
/// Below this, each remainder that has many primes has more of them than a list holds.
const MANY_PRIMES: usize = 1 << 24;

/// Why a list ends early: a limit, or none if it is full.
type End = Option<Limit>;

/// Collects winning moves, in the order of heap, take and smaller part.
struct List<'a> {
    heaps: &'a [BigUint],
    moves: Vec<Move>,
    bits: u64,
    grundy: Option<BigUint>,
    control: &'a Control,
    meter: Meter<'a>,
}

pub fn solve(
    heaps: &[BigUint],
    rules: &Rules,
    need: Need,
    control: &Control,
) -> Result<Solution<Move>, Halt> {
    let meter = control.meter();
    let mut list = List { heaps, moves: Vec::new(), bits: 0, grundy: None, control, meter };
    let truncated = match list.fill(rules, need) {
        Ok(()) => false,
        Err(None) => true,
        Err(Some(limit)) => return Err(limit.into()),
    };
    for one in &list.moves {
        list.meter.tick(1)?;
        let fault = |cause| Error::Failed(format!("the move {one} was found, but {cause}"));
        rules.check(heaps, one).map_err(fault)?;
    }
    let wins = !list.moves.is_empty() || rules.misere && rules.moves(heaps).next().is_none();
    let outcome = if wins { Outcome::Win } else { Outcome::Loss };
    Ok(Solution { outcome, winning_moves: list.moves, truncated, grundy: list.grundy })
}

impl List<'_> {
    /// Adds the move that takes from the heap at `place`, and splits off `part` unless that is 0.
    fn push(&mut self, place: usize, take: BigUint, part: u64) -> Result<(), End> {
        self.meter.tick(1)?;
        if self.moves.len() == MOST_MOVES || self.bits > MOST_BITS && self.moves.len() > 1000 {
            return Err(None);
        }
        let split = (part > 0).then(|| (part.into(), &self.heaps[place] - &take - part));
        self.bits += split.as_ref().map_or(&take, |(_, large)| large).bits();
        self.moves.push(Move { heap: place + 1, take, split });
        Ok(())
    }

    fn fill(&mut self, rules: &Rules, need: Need) -> Result<(), End> {
        let heaps = self.heaps;
        let has_move = |&place: &usize| rules.moves(&heaps[place..=place]).next().is_some();
        let live: Vec<usize> = (0..heaps.len()).filter(has_move).collect();
        if rules.misere && rules.kind == Kind::Plain {
            return self.misere_nim();
        }
        if rules.misere && (live.len() > 1 || rules.splits()) {
            let mut search = Search::new(rules, heaps, self.control)?;
            for place in live {
                for (take, part) in search.winning_moves(place)? {
                    self.push(place, take.into(), part.into())?;
                }
            }
            return Ok(());
        }
        if let Some(range) = rules.range() {
            let sum = heaps.iter().fold(BigUint::ZERO, |sum, heap| sum ^ range.grundy(heap));
            self.grundy = Some(sum.clone()).filter(|_| !rules.misere);
            // Alone, the losing heaps of misère play are those of normal play plus the least take.
            let change = sum ^ BigUint::from(u8::from(rules.misere));
            return live.into_iter().try_for_each(|place| self.in_range(place, &range, &change));
        }
        let largest = heaps.iter().max().unwrap_or(&BigUint::ZERO).clone();
        let need = if live.len() > 1 { Need::Grundy } else { need };
        let values = Values::new(rules, &largest, need, self.control)?;
        match (&values, &rules.kind) {
            (Values::Table(table), _) => self.in_table(rules, table, &live, &largest),
            (Values::Losing(losing), Kind::Subtraction(takes)) => {
                live.into_iter().try_for_each(|place| self.onto_losing(place, takes, losing))
            }
            (Values::Losing(_), _) => Ok(()),
        }
    }

    /// Bouton's rule: play as in normal Nim, until no other heap exceeds 1. Then leave an odd
    /// number of ones.
    fn misere_nim(&mut self) -> Result<(), End> {
        let is_large = |heap: &BigUint| heap.bits() > 1;
        let large = self.heaps.iter().filter(|heap| is_large(heap)).count();
        let sum = self.heaps.iter().fold(BigUint::ZERO, |sum, heap| sum ^ heap);
        for (place, heap) in self.heaps.iter().enumerate() {
            let others_are_small = large == usize::from(is_large(heap));
            let rest = &sum ^ heap ^ BigUint::from(u8::from(others_are_small));
            if rest < *heap {
                self.push(place, heap - rest, 0)?;
            }
        }
        Ok(())
    }

    /// The moves that change the heap's Grundy value by the bits of `change`.
    fn in_range(&mut self, place: usize, range: &Range, change: &BigUint) -> Result<(), End> {
        let heap = &self.heaps[place];
        let wanted = range.grundy(heap) ^ change;
        let Some((period, most)) = range.period().zip(range.most.as_ref()) else {
            return if wanted < *heap { self.push(place, heap - wanted, 0) } else { Ok(()) };
        };
        // The rests of the wanted value are one run in each period, and a take spans two periods.
        let (low, high) = (heap - most.min(heap), heap - &range.least + 1u8);
        let last = heap / &period * &period;
        for base in
            [Some(last.clone()), (!last.is_zero()).then(|| &last - &period)].iter().flatten()
        {
            let first = base + &wanted * &range.least;
            let mut above = (&first + &range.least).min(base + &period).min(high.clone());
            while above > first && above > low {
                above -= BigUint::one();
                self.push(place, heap - &above, 0)?;
            }
        }
        Ok(())
    }

    fn onto_losing(&mut self, place: usize, takes: &Takes, losing: &Bits) -> Result<(), End> {
        let heap = self.heaps[place].to_usize().ok_or(Limit::Length)?;
        let takes = takes.bits(heap, self.control)?;
        let mut winning = takes.bytes.ones().filter(|take| losing.bytes.has(heap - take));
        winning.try_for_each(|take| self.push(place, take.into(), 0))
    }

    fn in_table(
        &mut self,
        rules: &Rules,
        table: &Tabulated,
        live: &[usize],
        largest: &BigUint,
    ) -> Result<(), End> {
        let value = |heap: &BigUint| table.at(table.stand_in(heap));
        let sum = live.iter().fold(0, |sum, &place| sum ^ value(&self.heaps[place]));
        self.grundy = Some(sum.into()).filter(|_| !rules.misere);
        if sum == 0 {
            return Ok(());
        }
        let (mut small_takes, mut large_takes) = (None, Vec::new());
        if let Kind::Subtraction(takes) = &rules.kind {
            let mut bound = table.sequence.known();
            if takes.cycle().is_some() {
                bound = MANY_PRIMES;
                large_takes = takes.scarce(&bound.into(), largest);
            }
            let upto = largest.to_usize().map_or(bound, |largest| largest.min(bound));
            small_takes = Some(takes.bits(upto, self.control)?);
        }
        for &place in live {
            let heap = &self.heaps[place];
            let (size, wanted) = (table.stand_in(heap), value(heap) ^ sum);
            if let Kind::Octal(digits) = &rules.kind {
                for (take, &digit) in (0..=size).zip(digits) {
                    let rest = size - take;
                    let whole = digit & if rest == 0 { NOTHING } else { ONE_HEAP } != 0;
                    if whole && table.at(rest) == wanted {
                        self.push(place, take.into(), 0)?;
                    }
                    if digit & TWO_HEAPS != 0 {
                        self.splits(place, take, rest, wanted, table)?;
                    }
                }
            }
            let takes = small_takes.iter().flat_map(|it| it.bytes.ones()).map(|take| take as u64);
            for take in takes.take_while(|&take| take <= size) {
                self.meter.tick(1)?;
                if table.at(size - take) == wanted {
                    self.push(place, take.into(), 0)?;
                }
            }
            for take in large_takes.iter().take_while(|&take| take <= heap) {
                if value(&(heap - take)) == wanted {
                    self.push(place, take.clone(), 0)?;
                }
            }
        }
        Ok(())
    }

    /// Once both parts lie in the cycle, the winning splits repeat with it.
    fn splits(
        &mut self,
        place: usize,
        take: u64,
        rest: u64,
        wanted: u32,
        table: &Tabulated,
    ) -> Result<(), End> {
        let (start, length) = match table.cycle {
            Some(Cycle { start, length }) => (start.max(1) as u64, length as u64),
            None => (rest, 1),
        };
        let mut repeating = Vec::new();
        for part in 1..=(rest / 2).min(start + length - 1) {
            self.meter.tick(1)?;
            if table.at(part) ^ table.at(rest - part) == wanted {
                self.push(place, take.into(), part)?;
                repeating.extend((part >= start).then_some(part));
            }
        }
        let laps = (1..).take_while(|_| !repeating.is_empty());
        let parts = laps.flat_map(|lap| repeating.iter().map(move |part| part + lap * length));
        let mut parts = parts.take_while(|&part| part <= rest / 2);
        parts.try_for_each(|part| self.push(place, take.into(), part))
    }
}
