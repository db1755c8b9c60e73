//! The moves that a solution may have, and what each costs.

use std::collections::{BTreeMap, VecDeque};

use itertools::Itertools;
use unriddle_input::{Fault, whole};
use unriddle_runtime::text::quoted;
use unriddle_runtime::{Halt, Intake};

use crate::algorithm::Element;
use crate::cube::moves::Move;
use crate::cube::spec::{COSTS, MOVES};
use crate::cube::stickers::{Layers, Stickers};
use crate::cube::turn::{Prices, Turn};
use crate::cube::{Metric, Moves, Settings};

const MOST_COST: u64 = 10_000;

#[derive(Debug)]
pub struct Repertoire {
    metric: Metric,
    /// What the user allows, at the user's costs.
    allowed: BTreeMap<Move, u64>,
    /// What a search tries, each with its least cost, and the turns of the same layers that make it
    /// for that. Free rotations are left out: the moves that they bring to hand are there instead.
    pub tried: BTreeMap<Move, (u64, Vec<u8>)>,
    /// Whether a search may keep the centres still, since every way to hold the cube offers the same
    /// moves. A slice then turns the two faces beside it.
    pub keeps_centres: bool,
    /// Each way to turn the whole cube at no cost, by its fewest moves. The first is none.
    rotations: Vec<(Stickers, Vec<Move>)>,
    /// Those of the face turns, if five faces or more turn freely. They can then solve any cube.
    pub prices: Option<Prices>,
    writes_wide_small: bool,
}

/// The single moves of a list, such as `<R,U2>`.
fn listed(text: &str, intake: &mut Intake) -> Result<Vec<Move>, Halt> {
    if text.contains(['(', '[']) {
        return Err(Fault::malformed("list single moves, without brackets").into());
    }
    let text = text.replace(['<', '>', '⟨', '⟩', ',', ';'], " ");
    let moves = Moves::read(&text, intake)?.written().collect_vec();
    if moves.is_empty() {
        Err(Fault::malformed("name some moves, such as R,U").into())
    } else {
        Ok(moves)
    }
}

fn read_costs(text: &str, intake: &mut Intake) -> Result<BTreeMap<Move, u64>, Halt> {
    let mut costs = BTreeMap::new();
    let text = text.split('=').map(str::trim).join("=");
    for item in text.split([',', ';', ' ', '\t', '\r', '\n']).filter(|it| !it.is_empty()) {
        let refusal = || {
            Fault::malformed(format!(
                "{} is not a turn and a whole cost from 1 to {MOST_COST}, such as F2=3",
                quoted(item)
            ))
        };
        let (name, cost) = item.split_once(['=', ':']).ok_or_else(refusal)?;
        let cost = whole::read(cost, 64).and_then(|it| whole::at_most(&it, MOST_COST));
        let cost = cost.ok().filter(|&cost| cost > 0).ok_or_else(refusal)?;
        let [named] = listed(name.trim_end_matches('*'), intake)?[..] else {
            return Err(refusal().into());
        };
        for turn in named.powers().filter(|&it| it == named || name.ends_with('*')) {
            // A turn that is named outright wins over a `*`.
            let new = (!name.ends_with('*'), cost);
            let known = costs.entry(turn).or_insert(new);
            if known.0 == new.0 && known.1 != cost {
                return Err(Fault::malformed(format!(
                    "{} has two costs",
                    quoted(&turn.to_string())
                ))
                .into());
            }
            *known = new.max(*known);
        }
    }
    Ok(costs.into_iter().map(|(turn, (_, cost))| (turn, cost)).collect())
}

fn free_rotations(allowed: &BTreeMap<Move, u64>) -> Vec<(Stickers, Vec<Move>)> {
    let (mut all, mut waiting) =
        (Vec::<(Stickers, Vec<Move>)>::new(), VecDeque::from([(Stickers::unmoved(), Vec::new())]));
    while let Some((rotation, moves)) = waiting.pop_front() {
        if all.iter().all(|it| it.0 != rotation) {
            let free = allowed.iter().filter(|it| *it.1 == 0).map(|it| *it.0);
            waiting.extend(
                free.map(|next| (rotation.then(&next.stickers()), [&moves[..], &[next]].concat())),
            );
            all.push((rotation, moves));
        }
    }
    all
}

impl Repertoire {
    pub fn new(settings: &Settings, intake: &mut Intake) -> Result<Self, Halt> {
        let (metric, names) = (settings.metric, settings.moves.as_deref());
        let usual = if metric == Metric::Stm { "U R F D L B M E S" } else { "U R F D L B" };
        let named = listed(names.unwrap_or(usual), intake);
        let named = named.map_err(|halt| halt.placed(|it| it.in_option(MOVES.name)))?;
        let costs = settings.costs.as_deref().map(|text| read_costs(text, intake)).transpose();
        let costs = costs.map_err(|halt| halt.placed(|it| it.in_option(COSTS.name)))?;
        let cost = |turn: Move| {
            costs.as_ref().map_or(turn.length(metric), |all| all.get(&turn).map_or(1, |&it| it))
        };
        let allowed: BTreeMap<_, _> =
            named.iter().flat_map(|it| it.powers()).map(|it| (it, cost(it))).collect();
        // One table of costs may serve several sets of faces.
        let is_stray = |it: &&Move| it.layers != Layers::Outer && !allowed.contains_key(it);
        if let Some(turn) = costs.iter().flat_map(BTreeMap::keys).find(is_stray) {
            let cause = format!("{} is not among the allowed moves", quoted(&turn.to_string()));
            return Err(Fault::malformed(cause)
                .in_option(COSTS.name)
                .settled_by(MOVES.name, &[])
                .into());
        }
        let mut repertoire = Self {
            metric,
            rotations: free_rotations(&allowed),
            allowed,
            tried: BTreeMap::new(),
            keeps_centres: false,
            prices: None,
            writes_wide_small: names.is_some_and(|it| it.contains(['u', 'r', 'f', 'd', 'l', 'b'])),
        };
        let (tried, all) = (repertoire.cheapest(), listed("U R F D L B M E S", intake)?);
        repertoire.keeps_centres = costs.is_none()
            && tried.len() == 3 * all.len()
            && all.iter().all(|it| tried.contains_key(it));
        let prices = Prices(Turn::table(|turn| tried.get(&turn.into()).map(|it| it.0 as u32)));
        let faces = prices.0.chunks(3).filter(|face| face[0].is_some()).count();
        Ok(Self { tried, prices: (faces >= 5).then_some(prices), ..repertoire })
    }

    fn cheapest(&self) -> BTreeMap<Move, (u64, Vec<u8>)> {
        let mut tried = BTreeMap::new();
        for (rotation, _) in &self.rotations {
            for &turn in self.allowed.iter().filter(|it| *it.1 > 0).map(|it| it.0) {
                let parts =
                    (1..=3).flat_map(|count| (1..=3u8).combinations_with_replacement(count));
                let priced = parts
                    .filter(|it| it.iter().sum::<u8>() % 4 == turn.quarters)
                    .filter_map(|parts| {
                        let costs = parts
                            .iter()
                            .map(|&quarters| self.allowed.get(&Move { quarters, ..turn }));
                        Some((costs.sum::<Option<u64>>()?, parts))
                    });
                tried.extend(priced.min_by_key(|it| it.0).map(|it| (turn.carried(rotation), it)));
            }
        }
        tried
    }

    pub fn has_only_faces(&self) -> bool {
        self.allowed.keys().all(|it| it.layers == Layers::Outer)
    }

    pub fn cost(&self, turn: Move) -> Option<u64> {
        self.allowed.get(&turn).copied()
    }

    /// What a search does to the stickers for a move.
    pub fn effect(&self, turn: Move) -> Stickers {
        if self.keeps_centres { turn.stickers().upright() } else { turn.stickers() }
    }

    /// The moves to make by hand for those of a search.
    pub fn performed(&self, path: &[Move]) -> Vec<Move> {
        let (mut held, mut moves, rotations) =
            (Stickers::unmoved(), Vec::<Move>::new(), &self.rotations);
        // A search in quarter turns makes a half turn as two.
        let joined = path.iter().copied().coalesce(|a, b| {
            if a == b && a.quarters % 2 == 1 { Ok(Move { quarters: 2, ..a }) } else { Err((a, b)) }
        });
        for turn in joined {
            let ways = rotations.iter().map(|(rotation, moves)| (held.then(rotation), moves));
            let (way, rotating) = { ways }
                .find(|(way, _)| self.allowed.contains_key(&turn.carried(way)))
                .expect("a search tries what is allowed");
            held = way;
            moves.extend(rotating);
            match &self.tried[&turn].1[..] {
                [_] => moves.push(turn.carried(&held)),
                parts => moves.extend(parts.iter().map(|&quarters| Move { quarters, ..turn })),
            }
            if self.keeps_centres && turn.layers == Layers::Slice {
                held = Move { layers: Layers::All, ..turn }.stickers().then(&held);
            }
        }
        moves
    }

    pub fn length(&self, moves: &[Move]) -> u64 {
        moves.iter().map(|it| it.length(self.metric)).sum()
    }

    /// Wide turns are written as the user wrote them.
    pub fn name(&self, turn: Move) -> String {
        match turn.layers {
            Layers::Wide if self.writes_wide_small => {
                turn.to_string().replace('w', "").to_lowercase()
            }
            _ => turn.to_string(),
        }
    }
}
