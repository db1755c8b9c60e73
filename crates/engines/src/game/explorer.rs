//! What the methods share: positions with numbers, and the numbers of their successors.

use std::ops::Range;

use unriddle_runtime::{Halt, Limit, Meter};

use super::{Game, Outcome};
use crate::ledger::Ledger;
use crate::states::{Entry, Store, hash};

/// A position's number. The start is 0.
pub(super) type Id = u32;

/// The limits of one run, and what it has used.
pub(super) struct Account<'a> {
    pub meter: Meter<'a>,
    pub ledger: Ledger<'a>,
    pub nodes: u64,
}

/// The moves from each position, one list after another.
pub(super) struct Moves {
    /// One more than there are positions.
    pub starts: Vec<u32>,
    pub targets: Vec<Id>,
}

impl Moves {
    #[inline]
    pub fn from(&self, id: Id) -> &[Id] {
        &self.targets[self.starts[id as usize] as usize..self.starts[id as usize + 1] as usize]
    }

    /// The moves into each of `count` positions, given those out of each.
    pub fn reversing<'a>(
        count: usize,
        moves_from: impl Fn(Id) -> &'a [Id],
        account: &mut Account<'_>,
    ) -> Result<Self, Limit> {
        let mut starts = account.ledger.filled(0u32, count + 1)?;
        for targets in (0..count as Id).map(&moves_from) {
            targets.iter().for_each(|&target| starts[target as usize] += 1);
            account.meter.tick(1 + targets.len() as u64)?;
        }
        (1..=count).for_each(|id| starts[id] += starts[id - 1]);
        // Each list is filled from its end, which leaves its start behind.
        let mut targets = account.ledger.filled(0, starts[count] as usize)?;
        for source in 0..count as Id {
            for &target in moves_from(source) {
                starts[target as usize] -= 1;
                targets[starts[target as usize] as usize] = source;
            }
            account.meter.tick(1 + moves_from(source).len() as u64)?;
        }
        Ok(Self { starts, targets })
    }

    pub fn free(self, account: &mut Account<'_>) {
        account.ledger.free(self.starts);
        account.ledger.free(self.targets);
    }
}

/// The successor of one of the positions that are expanded together.
struct Child<P> {
    place: usize,
    position: P,
    hash: u64,
}

/// Numbers each position when it is first seen. Whole positions are compared.
pub(super) struct Explorer<'a, G: Game> {
    pub game: &'a G,
    pub store: Store<G::Position>,
    /// How the game ends at each position that the rules end, whatever moves are left.
    pub endings: Vec<Option<Outcome>>,
    children: Vec<Child<G::Position>>,
    /// For each place, where its next successor goes.
    cursors: Vec<usize>,
}

impl<'a, G: Game> Explorer<'a, G> {
    pub fn new(game: &'a G, account: &mut Account<'_>) -> Result<Self, Limit> {
        let (start, ledger) = (game.start(), &mut account.ledger);
        ledger.hold(game.heap_bytes(&start))?;
        let endings = ledger.filled(game.ending(&start), 1)?;
        let store = Store::holding(start, ledger)?;
        Ok(Self { game, store, endings, children: Vec::new(), cursors: Vec::new() })
    }

    pub fn position(&self, id: Id) -> &G::Position {
        &self.store.states[id as usize]
    }

    /// The outcome at a position that has no successors.
    pub fn last_outcome(&self, id: Id) -> Outcome {
        self.endings[id as usize].unwrap_or_else(|| self.game.without_moves(self.position(id)))
    }

    /// Appends the successors of each of these positions to `targets`, source by source, and
    /// gives the place where those of each source end.
    pub fn expand_all(
        &mut self,
        ids: Range<usize>,
        targets: &mut Vec<Id>,
        account: &mut Account<'_>,
    ) -> Result<&[usize], Halt> {
        self.generate(ids.clone(), account)?;
        let (Self { game, store, endings, children, cursors }, ledger) =
            (self, &mut account.ledger);
        cursors.clear();
        cursors.resize(ids.len(), 0);
        children.iter().for_each(|child| cursors[child.place] += 1);
        for cursor in cursors.iter_mut() {
            let count = std::mem::replace(cursor, targets.len());
            (0..count).try_for_each(|_| ledger.push(targets, 0))?;
        }
        if store.is_large() {
            children.iter().for_each(|child| _ = store.prefetch_match(child.hash));
        }
        for Child { place, position, hash } in children.drain(..) {
            let id = match store.add(position, hash, ledger, |known| game.heap_bytes(known))? {
                Entry::Known(id) => id,
                Entry::New(id) => {
                    ledger.push(endings, game.ending(&store.states[id]))?;
                    id
                }
            };
            targets[cursors[place]] = id as Id;
            cursors[place] += 1;
        }
        Ok(cursors)
    }

    /// Fills `children`, and starts to load their slots.
    fn generate(&mut self, ids: Range<usize>, account: &mut Account<'_>) -> Result<(), Halt> {
        let Self { game, store, endings, children, .. } = self;
        let (mut place, mut room) = (0, Ok(()));
        for run in endings[ids.clone()].chunk_by(|a, b| a.is_some() == b.is_some()) {
            if run[0].is_none() {
                let sources = &store.states[ids.start + place..][..run.len()];
                game.successors_of_all(sources, |offset, position| {
                    room = room.and_then(|()| {
                        account.meter.tick(1)?;
                        account.ledger.hold(game.heap_bytes(&position))?;
                        let child =
                            Child { place: place + offset, hash: hash(&position), position };
                        store.prefetch_slot(child.hash);
                        account.ledger.push(children, child)
                    });
                })?;
            }
            place += run.len();
        }
        account.nodes += children.len() as u64;
        Ok(room.and_then(|()| account.meter.tick(1))?)
    }
}
