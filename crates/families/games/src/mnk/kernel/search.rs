//! Depth-first proof that the attacker can force a line, or cannot.
//!
//! Every pruning rests on one fact: an extra mark never hurts its owner.

use unriddle_math::bits::Bits;
use unriddle_runtime::{Control, Limit, Meter, Stats};

use super::lines::{Survey, dominating, widened};
use super::memo::{Key, Memo};
use super::node::{Node, Stack};
use super::pairing;
use super::proof::Proof::{self, Held, Won};
use super::proof::Rings;
use super::question::{Prover, Reach};
use crate::mnk::position::{Player, Position};

/// How many quiet moves a narrow search tries in a position.
const NARROW_WIDTH: usize = 4;
/// Further from the root, pairing the cells of a large board costs more than it saves.
const WIDE_PAIRING_PLIES: usize = 2;
/// The work of a node, beside that of its lines.
const NODE_WORK: u64 = 16;

/// A limit, or none if the question has only used up its share of work.
type Searched<const W: usize> = Result<Proof<W>, Option<Limit>>;

pub struct Search<'a, const W: usize> {
    stack: Stack<W>,
    memo: Memo<W>,
    /// Without the identity.
    symmetries: Vec<Vec<usize>>,
    control: &'a Control,
    meter: Meter<'a>,
    work: u64,
    most_work: u64,
}

impl<'a, const W: usize> Search<'a, W> {
    /// Further from the root, mirror images meet too seldom to repay looking for them.
    const SYMMETRIC_PLIES: usize = if W == 1 { 8 } else { 3 };

    pub fn new(board: &Position, control: &'a Control) -> Result<Self, Limit> {
        let (stack, memo) = (Stack::new(board, control)?, Memo::new(control)?);
        let (symmetries, mut meter) = (board.board_symmetries().split_off(1), control.meter());
        meter.set_stage("searching positions");
        Ok(Self { stack, memo, symmetries, control, meter, work: 0, most_work: 0 })
    }

    /// The attacker's prospects and the defender's.
    fn enter(&mut self, node: &Node<W>) -> Result<[Survey<W>; 2], Option<Limit>> {
        self.meter.tick(1)?;
        self.work += NODE_WORK + self.stack.both(node).len() as u64;
        if self.work > self.most_work {
            return Err(None);
        }
        let sides = [self.stack.attacker(node), self.stack.defender(node)];
        Ok(sides.map(|lines| Survey::new(lines, node.empty)))
    }

    fn attacker_moves(&mut self, mut node: Node<W>) -> Searched<W> {
        let dropped = self.stack.drop_slow_lines(&mut node);
        let (node, [own, other]) = (&node, self.enter(&node)?);
        let proof = if own.wins.any() {
            Won(Rings::guarding(own.wins, self.stack.defender(node)))
        } else if !own.live.any() {
            Held(Bits::EMPTY)
        } else if let Some(block) = other.wins.first() {
            let zone = match other.wins.has_several() {
                true => Bits::EMPTY,
                false => match self.attack(node, block, false)? {
                    Held(zone) => zone,
                    won => return Ok(won),
                },
            };
            // The block is forced only while the attacker has no win at once.
            Held(widened(zone | other.wins, self.stack.attacker(node), node.empty, 2))
        } else if let Some(fork) = { own.forks(self.stack.attacker(node)).next() } {
            Won(Rings::guarding(fork, self.stack.defender(node)))
        } else {
            self.recall_or_search(node, &own, &other)?
        };
        Ok(if let Held(zone) = proof { Held(zone | dropped) } else { proof })
    }

    fn recall_or_search(
        &mut self,
        node: &Node<W>,
        own: &Survey<W>,
        other: &Survey<W>,
    ) -> Searched<W> {
        if node.reach.quiet_moves == 0 && !own.threats.any() {
            return Ok(Held(node.empty));
        }
        let moves = (own.live | other.live) & node.empty;
        let sets = [own.live, other.live, moves];
        let reach = u32::from(node.reach.moves) << 16 | u32::from(node.reach.quiet_moves);
        let (mut key, mut turned, mut mirrors) = (Key { sets, reach }, None, 0);
        if node.ply < Self::SYMMETRIC_PLIES {
            for (index, map) in self.symmetries.iter().enumerate() {
                let image = sets.map(|set| set.mapped(map));
                mirrors |= u64::from(image == sets) << index;
                if image < key.sets {
                    (key.sets, turned) = (image, Some(index));
                }
            }
        }
        if let Some(proof) = self.memo.get(&key) {
            let Some(map) = turned.map(|index| &self.symmetries[index]) else { return Ok(proof) };
            return Ok(
                proof.map(|zone| moves.members().filter(|&cell| zone.has(map[cell])).collect())
            );
        }
        let before = self.meter.steps();
        let lines = self.stack.attacker(node);
        let is_near_root = node.ply <= WIDE_PAIRING_PLIES && node.reach == Reach::FULL;
        let defence = pairing::defence(lines, node.empty).or_else(|| {
            is_near_root.then(|| pairing::wide_defence(lines, node.empty, &mut self.work))?
        });
        let proof = match defence {
            Some(zone) => Held(zone),
            None => self.try_attacks(node, moves, own.threats, Bits([mirrors]))?,
        };
        let stored =
            proof.map(|zone| turned.map_or(zone, |index| zone.mapped(&self.symmetries[index])));
        self.memo.insert(&key, stored, self.meter.steps() - before, self.control);
        Ok(proof)
    }

    /// A defence against one move also meets every move outside its zone, so only the cells that
    /// lie in all zones so far are left to try.
    fn try_attacks(
        &mut self,
        node: &Node<W>,
        moves: Bits<W>,
        threats: Bits<W>,
        mirrors: Bits<1>,
    ) -> Searched<W> {
        let mut quiet_tries = match node.reach.quiet_moves {
            Reach::UNLIMITED => usize::MAX,
            0 => 0,
            _ => NARROW_WIDTH,
        };
        let mut open = if quiet_tries == 0 { threats } else { moves };
        self.stack.score(node, open, true);
        let mut whole_zone = Bits::EMPTY;
        while let Some(cell) = self.stack.best(node, open) {
            let better = dominating(self.stack.both(node), cell, moves - open).first();
            open -= Bits::only(cell);
            if let Some(better) = better.filter(|_| !node.reach.is_narrow()) {
                whole_zone |= Bits::only(better);
                continue;
            }
            let quiet = !threats.has(cell);
            let zone = match self.attack(node, cell, quiet)? {
                Held(zone) => zone,
                won => return Ok(won),
            };
            let images = mirrors.members().map(|index| zone.mapped(&self.symmetries[index]));
            for zone in images.chain([zone]) {
                open &= zone;
                whole_zone |= zone;
            }
            quiet_tries -= usize::from(quiet);
            if quiet_tries == 0 {
                open &= threats;
            }
        }
        Ok(Held(if node.reach.is_narrow() { node.empty } else { whole_zone }))
    }

    fn attack(&mut self, node: &Node<W>, cell: usize, quiet: bool) -> Searched<W> {
        let mut child = self.stack.child(node, cell, true)?;
        child.reach = node.reach.after_move(quiet);
        Ok(match self.defender_moves(&child)? {
            Won(rings) => Won(rings.with(Bits::only(cell))),
            held => held,
        })
    }

    fn defender_moves(&mut self, node: &Node<W>) -> Searched<W> {
        let [other, own] = self.enter(node)?;
        let lines = self.stack.attacker(node);
        if own.wins.any() || !other.live.any() {
            return Ok(Held(widened(own.wins, lines, node.empty, 1)));
        }
        let guard = |cells| Rings::guarding(cells, self.stack.defender(node));
        if other.wins.has_several() && node.reach.moves > 0 {
            return Ok(Won(guard(other.wins)));
        }
        let (mut open, mut whole) = ((own.live | other.live) & node.empty, Rings([other.wins; 3]));
        if other.wins.any() {
            open = other.wins;
        } else if node.reach.moves > 1 {
            // A fork must be spoilt, or put off by a threat.
            let mut rings = None;
            for fork in other.forks(lines) {
                let rings = rings.get_or_insert_with(|| guard(Bits::EMPTY)).with(fork);
                if (open - rings.0[0]).any() {
                    whole = whole.joined(rings.refute(&mut open, node.empty));
                }
            }
        }
        if open.has_several() {
            self.stack.score(node, open, false);
        }
        let mut tried = Bits::EMPTY;
        while let Some(cell) = self.stack.best(node, open) {
            open -= Bits::only(cell);
            if tried.any()
                && let Some(better) = dominating(self.stack.both(node), cell, tried).first()
            {
                whole = whole.with(Bits::only(better));
                continue;
            }
            tried |= Bits::only(cell);
            let child = self.stack.child(node, cell, false)?;
            match self.attacker_moves(child)? {
                Held(zone) => return Ok(Held(zone | Bits::only(cell))),
                Won(rings) => whole = whole.joined(rings.refute(&mut open, node.empty)),
            }
        }
        Ok(Won(whole.joined(Rings::guarding(Bits::EMPTY, self.stack.defender(node)))))
    }
}

impl<const W: usize> Prover for Search<'_, W> {
    fn wins(
        &mut self,
        position: &Position,
        attacker: Player,
        reach: Reach,
        work: u64,
    ) -> Result<Option<bool>, Limit> {
        let root = self.stack.root(position, attacker, reach)?;
        if self.stack.both(&root).iter().any(|line| line.need == 0) {
            return Ok(Some(position.to_move() != attacker));
        }
        self.most_work = self.work.saturating_add(work);
        let searched = match position.to_move() == attacker {
            true => self.attacker_moves(root),
            false => self.defender_moves(&root),
        };
        match searched {
            Ok(proof) => Ok(Some(matches!(proof, Won(_)))),
            Err(limit) => limit.map_or(Ok(None), Err),
        }
    }

    fn work(&self) -> u64 {
        self.work
    }

    fn stats(&self) -> Stats {
        let mut stats = Stats::default();
        stats.nodes = self.meter.steps();
        stats.memory_bytes = self.memo.bytes() + self.stack.reservation.bytes();
        stats
    }
}
