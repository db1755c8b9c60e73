//! The steps of cubers' methods, as named goals.

use std::array::from_fn;

use itertools::Itertools;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use unriddle_input::Fault;
use unriddle_math::ranking::members;
use unriddle_request::Named;
use unriddle_runtime::text::quoted;

use super::goal::{ANY, Goal, PIECES, colour, piece_name};
use crate::cube::State;
use crate::cube::cubies::Cubies;
use crate::cube::facelets::piece_places;
use crate::cube::stickers::{Layers, Stickers};
use crate::cube::turn::FACE_LETTERS;

/// The labels of the stickers that tell how a piece is turned, after those of the colours.
const ORIENTED: u8 = 6;
const SLICE: u8 = 7;

/// A part of the cube to solve. The words tell where it is by default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Step {
    /// The four edges of D.
    Cross,
    /// The cross, the edge FR and the corner below it.
    Xcross,
    /// Every edge is oriented: it can be solved with no quarter turn of F or B.
    Eo,
    /// That, and the edges DF and DB.
    Eoline,
    /// The 2x2x2 block at DBL.
    #[serde(rename = "222")]
    Block222,
    /// The 2x2x3 block at DL.
    #[serde(rename = "223")]
    Block223,
    /// All but the layer of U.
    F2l,
    /// That, and the stickers of the face U.
    Oll,
    /// Domino reduction: the cube can be solved by U, D and half turns.
    Dr,
    /// Half-turn reduction: the cube can be solved by half turns.
    Htr,
    /// All the corners.
    Corners,
    /// All the edges.
    Edges,
}

impl Step {
    /// The faces that name its default side, and whether the first of them is the bottom.
    fn side(self) -> (&'static str, bool) {
        match self {
            Self::Cross | Self::F2l | Self::Oll => ("D", true),
            Self::Xcross => ("DFR", true),
            Self::Eo => ("FB", false),
            Self::Eoline => ("DFB", true),
            Self::Block222 => ("DBL", false),
            Self::Block223 => ("DL", false),
            Self::Dr => ("UD", false),
            Self::Htr | Self::Corners | Self::Edges => ("", false),
        }
    }

    /// The label of a piece's sticker, by its number on the piece.
    fn label(self, piece: usize, sticker: usize) -> u8 {
        let (faces, own) = (piece_name(piece), colour(piece_places(piece)[sticker]));
        let is_within = |some: &str| faces.chars().all(|face| some.contains(face));
        let (is_edge, is_in_cross) = (piece >= 8, piece >= 8 && faces.contains('D'));
        match self {
            Self::Cross | Self::Xcross if is_in_cross => own,
            Self::Xcross if is_within("DFR") => own,
            Self::Eoline if is_within("DFB") => own,
            Self::Eo | Self::Eoline if is_edge && sticker == 0 => ORIENTED,
            Self::Block222 if is_within("DBL") => own,
            Self::Block223 if is_within("DFBL") => own,
            Self::F2l | Self::Oll if is_within("DRFLB") => own,
            Self::Oll if sticker == 0 => own,
            Self::Dr if sticker == 0 && is_within("RFLB") => SLICE,
            Self::Dr if sticker == 0 => ORIENTED,
            Self::Htr if is_edge => ORIENTED + own % 3,
            Self::Htr | Self::Corners if !is_edge => own,
            Self::Edges if is_edge => own,
            _ => ANY,
        }
    }

    /// Those on the sides that the text names, or else the default one.
    pub(super) fn goals(self, sides: Option<&str>) -> Result<Vec<Goal>, Fault> {
        let ((default, has_bottom), mut labels) = (self.side(), [ANY; 54]);
        for piece in 0..PIECES {
            (0..)
                .zip(piece_places(piece))
                .for_each(|(sticker, &at)| labels[at] = self.label(piece, sticker));
        }
        let patterns = if self == Self::Htr { half_turned(labels) } else { vec![labels] };
        let mut all = Vec::new();
        for rotation in Stickers::rotations() {
            let faces =
                default.chars().filter_map(|it| FACE_LETTERS.iter().position(|&own| own == it));
            let mut faces = faces
                .map(|face| FACE_LETTERS[usize::from(rotation.face_after(face as u8))])
                .collect_vec();
            faces[usize::from(has_bottom)..].sort_by_key(|&face| "UDFBRL".find(face));
            all.push((String::from_iter(faces), rotation));
        }
        let all = all.into_iter().unique_by(|it| it.0.clone()).collect_vec();
        let sides = sides.unwrap_or(default).to_ascii_uppercase().replace(['/', '-'], "");
        let mut chosen = Vec::new();
        for side in sides.split(',').map(|it| it.split_whitespace().join("")) {
            let names = |name: &str| {
                side == "ALL"
                    || name == side
                    || !side.is_empty()
                        && side.chars().all(|it| name.contains(it))
                        && (!has_bottom || name[..1] == side[..1])
            };
            let before = chosen.len();
            chosen.extend(all.iter().filter(|it| names(&it.0)));
            if chosen.len() == before {
                let (step, side) = (self.name(), quoted(&side));
                return Err(Fault::malformed(match default {
                    "" => format!("the step {step} has no sides"),
                    _ => format!(
                        "the step {step} has no side {side}; name one such as {default}, or all"
                    ),
                }));
            }
        }
        let goal = |(side, rotation): &(String, Stickers)| Goal {
            labels: rotation.apply(&labels),
            patterns: patterns.iter().map(|it| rotation.apply(it)).collect(),
            name: self.name().into(),
            side: Some(side.clone()).filter(|it| !it.is_empty()),
        };
        Ok(chosen.into_iter().unique_by(|it| &it.0).map(goal).collect())
    }
}

/// All that half turns make of the labels.
fn half_turned(labels: [u8; 54]) -> Vec<[u8; 54]> {
    let (mut all, mut done) = (vec![labels], 0);
    while let Some(&labels) = all.get(done) {
        for next in (0..6).map(|face| Stickers::turn(Layers::Outer, face, 2).apply(&labels)) {
            all.extend((!all.contains(&next)).then_some(next));
        }
        done += 1;
    }
    all
}

impl Goal {
    /// A solvable cube that meets a step's goal. Its alike pieces fit the same places, so that each
    /// cube is as likely as any other.
    pub fn random(&self, random: &mut impl rand::Rng) -> State {
        let fits = self.fits(self.patterns.choose(random).expect("a goal has a pattern"));
        loop {
            let mut used = [false; PIECES];
            let placed: [(usize, usize); PIECES] = from_fn(|place| {
                let free = (0..PIECES).filter(|&piece| !used[piece]);
                let ways = free
                    .flat_map(|it| members(fits[place][it].into()).map(move |twist| (it, twist)));
                let way =
                    *ways.collect_vec().choose(random).expect("a step has a piece for each place");
                used[way.0] = true;
                way
            });
            let state = State::from_pieces(Cubies {
                corners: from_fn(|at| placed[at].0 as u8),
                twists: from_fn(|at| placed[at].1 as u8),
                edges: from_fn(|at| placed[8 + at].0 as u8 - 8),
                flips: from_fn(|at| placed[8 + at].1 as u8),
            });
            if state.towards(&State::default()).is_ok() {
                return state;
            }
        }
    }
}
