//! Adding lists of states on all threads, with the ids that one thread would give them.
//!
//! First each candidate claims a slot of the index, under a provisional id that follows from its
//! place in the lists. Of equal candidates the best keeps the slot, whichever came to it first. Then
//! the winners are counted, which gives their real ids, and are copied to the store.

use std::hash::Hash;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use sharded_vec_writer::VecWriter;
use unriddle_runtime::Limit;

use super::{Entry, Ledger, Store, hash};
use crate::jobs::{Job, run_all};
use crate::ledger::growth;

/// The slots of so many later candidates are on their way to the cache.
const AHEAD: usize = 16;
const WON: u32 = 0;
const LOST: u32 = u32::MAX;

pub trait Candidate<S>: Sync {
    fn state(&self) -> &S;
    fn hash(&self) -> u64;
    /// Of equal candidates, the first of the cheapest is stored.
    fn cost(&self) -> u64;
}

#[derive(Default)]
struct Claim {
    /// `WON`, `LOST`, or one more than the id of a state that was stored before.
    fate: AtomicU32,
    slot: AtomicU32,
}

/// What became of each candidate, in order. It is `None` where an equal one was better.
pub struct Entries<'a> {
    claims: std::slice::Iter<'a, Claim>,
    next_id: usize,
}

impl Iterator for Entries<'_> {
    type Item = Option<Entry>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        Some(match self.claims.next()?.fate.load(Relaxed) {
            WON => {
                self.next_id += 1;
                Some(Entry::New(self.next_id - 1))
            }
            LOST => None,
            known => Some(Entry::Known(known as usize - 1)),
        })
    }
}

/// Is told of the entries on one thread, while the others copy the states.
pub type Meanwhile<'a> =
    &'a mut (dyn FnMut(Entries<'_>, &mut Ledger<'_>) -> Result<(), Limit> + Send);

impl<S: Clone + Eq + Hash + Send + Sync> Store<S> {
    /// The heap bytes of the copies are the caller's to put on the ledger.
    pub fn add_all<C: Candidate<S>>(
        &mut self,
        lists: &[&[C]],
        ledger: &mut Ledger<'_>,
        meanwhile: Meanwhile<'_>,
    ) -> Result<(), Limit> {
        let (Self { states, index }, control) = (self, ledger.control);
        let (len, mut starts) = (states.len(), vec![0]);
        lists.iter().for_each(|list| starts.push(starts[starts.len() - 1] + list.len()));
        let hashes = |ids, out: &mut Vec<_>| out.extend(<[S]>::iter(&states[ids]).map(hash));
        index.make_room(len, starts[lists.len()], &hashes, ledger)?;
        let mut claims = Vec::new();
        ledger.make_room(&mut claims, starts[lists.len()])?;
        claims.resize_with(starts[lists.len()], Claim::default);

        let (slots, stored, starts) = (&index.shared(), &**states, &starts);
        let candidate = |place: usize| {
            let list = starts.partition_point(|&start| start <= place) - 1;
            &lists[list][place - starts[list]]
        };
        let all = &claims;
        let claim = |own: &C, place: usize| {
            let mut slot = slots.home(own.hash());
            while let Some(id) = slots.claim(&mut slot, own.hash(), len + place) {
                let rival = id.checked_sub(len).map(|place| (candidate(place), place));
                if rival.map_or_else(|| &stored[id], |it| it.0.state()) != own.state() {
                    slot += 1;
                    continue;
                }
                match rival {
                    None => return all[place].fate.store(id as u32 + 1, Relaxed),
                    Some((rival, other)) if (rival.cost(), other) < (own.cost(), place) => {
                        return all[place].fate.store(LOST, Relaxed);
                    }
                    Some((_, other)) if slots.replace(slot, own.hash(), id, len + place) => {
                        all[other].fate.store(LOST, Relaxed);
                        break;
                    }
                    // A third took the slot, and is looked at next.
                    Some(_) => {}
                }
            }
            all[place].slot.store(slot as u32, Relaxed);
        };
        let jobs = lists.iter().zip(starts).map(|(list, &start)| -> Job<'_, Limit> {
            let claim = &claim;
            Box::new(move || {
                list.iter().take(AHEAD).for_each(|own| slots.prefetch(own.hash()));
                for (at, own) in list.iter().enumerate() {
                    list.get(at + AHEAD).inspect(|later| slots.prefetch(later.hash()));
                    claim(own, start + at);
                }
                Ok(())
            })
        });
        run_all(control, jobs.collect())?;

        let has_won = |claim: &&Claim| claim.fate.load(Relaxed) == WON;
        let claims_of = |list: usize| &all[starts[list]..starts[list + 1]];
        let winners =
            Vec::from_iter((0..lists.len()).map(|it| claims_of(it).iter().filter(has_won).count()));
        let lacking = (len + winners.iter().sum::<usize>()).saturating_sub(states.capacity());
        if lacking > 0 {
            ledger.make_room(states, lacking.max(growth(len)))?;
        }
        let mut writer = VecWriter::new(states);
        let mut shards =
            Vec::from_iter(winners.iter().map(|&count| Some(writer.take_shard(count))));
        let entries = Entries { claims: all.iter(), next_id: len };
        let mut jobs: Vec<Job<'_, Limit>> = vec![Box::new(|| meanwhile(entries, ledger))];
        for (list, kept) in shards.iter_mut().enumerate() {
            jobs.push(Box::new(move || {
                // The shards lie side by side, and threads must not write to one cache line.
                *kept = kept.take().map(|mut shard| {
                    for (own, claim) in lists[list].iter().zip(claims_of(list)) {
                        if has_won(&claim) {
                            slots.set(
                                claim.slot.load(Relaxed) as usize,
                                own.hash(),
                                shard.output_offset(),
                            );
                            shard.push(own.state().clone());
                        }
                    }
                    shard
                });
                Ok(())
            }));
        }
        run_all(control, jobs)?;
        shards.into_iter().flatten().for_each(|shard| writer.return_shard(shard));
        ledger.free(claims);
        Ok(())
    }
}
