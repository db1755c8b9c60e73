//! A goal and its moves as a twisty puzzle, in which the pieces that the goal treats alike are identical.

use std::sync::Arc;

use itertools::Itertools;
use unriddle_math::group::orbits;
use unriddle_math::permutation::Permutation;
use unriddle_runtime::{Control, Halt};

use super::Question;
use super::goal::{Fits, Goal, PIECES, piece_name};
use crate::cube::Metric;
use crate::cube::facelets::piece_places;
use crate::cube::moves::Move;
use crate::cube::stickers::{Layers, Stickers};
use crate::twisty::Puzzle;
use crate::twisty::generators::Generator;
use crate::twisty::input::turns::Turn;
use crate::twisty::puzzle::{Piece, State};
use crate::twisty::session::Session;
use crate::twisty::target::Target;

/// How the model sees one piece of the cube.
#[derive(Clone, Copy, Debug)]
struct Seen {
    kind: u8,
    /// The twist that the model calls 0, and how many it tells apart.
    offset: u8,
    twists: u8,
}

#[derive(Debug)]
pub struct Model {
    pub session: Arc<Session>,
    /// The cube's move for each of the puzzle's.
    moves: Vec<Move>,
    seen: Vec<Seen>,
    /// The place on the cube of each of the model's stickers.
    places: Vec<usize>,
    /// For each sticker of the solved cube, its piece and its number on that.
    owners: [(usize, u8); 54],
}

impl Seen {
    fn piece(self, twist: u8, all: u8) -> Piece {
        Piece { kind: self.kind, twist: (all + twist - self.offset) % self.twists }
    }
}

fn twists(piece: usize) -> u8 {
    piece_places(piece).len() as u8
}

fn permutation(places: &[usize], effect: &Stickers) -> Permutation {
    let number = |place: usize| places.iter().take_while(|&&it| it != place).count() as u32;
    let sources =
        Permutation::from_images(places.iter().map(|&at| number(effect.source(at))).collect());
    sources.expect("a move keeps the kinds of sticker apart").inverse()
}

fn seen(fits: &[Fits]) -> Vec<Seen> {
    let mut kinds: [Vec<Vec<u8>>; 2] = Default::default();
    let seen = |piece: usize| {
        let (all, full) = (twists(piece), (1 << twists(piece)) - 1);
        let own = fits.iter().flatten().map(|row| row[piece]);
        let turned = |offset: u8| {
            own.clone().map(|bits| (bits >> offset | bits << (all - offset)) & full).collect_vec()
        };
        let (signature, offset) =
            (0..all).map(|offset| (turned(offset), offset)).min().unwrap_or_default();
        let twists = if signature.iter().all(|bits| [0, full].contains(bits)) { 1 } else { all };
        let kinds = &mut kinds[usize::from(piece >= 8)];
        let kind = kinds.iter().take_while(|&known| *known != signature).count();
        kinds.extend((kind == kinds.len()).then_some(signature));
        Seen { kind: kind as u8, offset, twists }
    };
    (0..PIECES).map(seen).collect()
}

impl Model {
    pub fn new(question: &Question, goal: &Goal) -> Result<Self, Halt> {
        let Question { settings, repertoire, .. } = question;
        let fits = goal.patterns.iter().map(|wanted| goal.fits(wanted)).collect_vec();
        let has_centres = !repertoire.keeps_centres
            && repertoire.tried.keys().any(|it| it.layers != Layers::Outer);
        let (seen, centres) = (seen(&fits), 0..if has_centres { 6 } else { 0 });
        let mut owners = [(0, 0); 54];
        for piece in 0..PIECES {
            (0..).zip(piece_places(piece)).for_each(|(number, &at)| owners[at] = (piece, number));
        }
        let places = (0..PIECES)
            .flat_map(piece_places)
            .copied()
            .chain(centres.clone().map(|face| 9 * face + 4))
            .collect_vec();
        let permutation = |effect: &Stickers| permutation(&places, effect);

        let (mut puzzle, solved) = (Puzzle::unnamed(), |at: usize| seen[at].piece(0, twists(at)));
        for (set, (name, pieces)) in
            [("corners", 0..8), ("edges", 8..PIECES)].into_iter().enumerate()
        {
            puzzle.add_set(name, [pieces.len() as u32, twists(pieces.start).into(), 0])?;
            let row =
                |read: &dyn Fn(usize) -> u8| pieces.clone().map(|at| read(at).into()).collect();
            puzzle.set_solved(
                set,
                &[
                    row(&|at| seen[at].kind),
                    row(&|at| solved(at).twist),
                    row(&|at| seen[at].twists),
                ],
            )?;
        }
        if has_centres {
            puzzle.add_set("centres", [6, 1, 0])?;
        }
        let target = |fits: &Fits| {
            let fitting = |place: usize| {
                let ways = (0..PIECES)
                    .cartesian_product(0..3)
                    .filter(|&(piece, twist)| fits[place][piece] >> twist & 1 == 1);
                let pieces = ways.map(|(piece, twist)| seen[piece].piece(twist, twists(place)));
                pieces.sorted_by_key(|it| (it.kind, it.twist)).dedup().collect()
            };
            let centres = centres.clone().map(|face| vec![Piece { kind: face as u8, twist: 0 }]);
            Target((0..PIECES).map(fitting).chain(centres).collect())
        };
        let mut targets = fits.iter().map(target).collect_vec();
        let adjusting = settings.auf.then(|| Stickers::turn(Layers::Outer, 0, 1));
        let rotating =
            repertoire.tried.keys().filter(|it| has_centres && it.layers != Layers::Outer);
        let rotating = rotating.map(|&it| Move { layers: Layers::All, ..it }.stickers());
        for changes in [Vec::from_iter(adjusting), rotating.collect()] {
            let changes = changes.iter().map(permutation).collect_vec();
            targets = Target::images(targets, &puzzle, &changes, usize::MAX).unwrap_or_default();
        }

        // The first of each layers' moves is a quarter turn, unless only the half turn is allowed.
        let moves =
            repertoire.tried.keys().copied().unique_by(|it| (it.layers, it.face)).collect_vec();
        let generator = |(index, &turn): (usize, &Move)| Generator {
            turn: Turn { index, amount: 1 },
            stickers: permutation(&repertoire.effect(turn)),
            costs: [0].into_iter().chain(turn.powers().map(|it| repertoire.tried[&it].0)).collect(),
        };
        let is_in_quarters = settings.metric == Metric::Qtm && settings.costs.is_none();
        let metric = if is_in_quarters { Metric::Qtm } else { Metric::Htm };
        let generators = moves.iter().enumerate().map(generator).collect();
        let session = Session::new(
            Arc::new(puzzle),
            (generators, metric),
            targets.into(),
            question.cache.clone(),
        );
        Ok(Self { session, moves, seen, places, owners })
    }

    /// `cube` has its centres at home.
    pub fn state(&self, cube: &Stickers) -> State {
        let pieces = (0..PIECES).map(|place| {
            let ((piece, number), all) =
                (self.owners[cube.source(piece_places(place)[0])], twists(place));
            self.seen[piece].piece((all - number) % all, all)
        });
        pieces.chain(self.session.puzzle.solved[PIECES..].iter().copied()).collect()
    }

    pub fn moves(&self, path: &[u32], control: &Control) -> Result<Vec<Move>, Halt> {
        let steps = &self.session.steps(control)?.list;
        let turns = path.iter().map(|&step| steps[step as usize].turn);
        let power = |Turn { index, amount }| {
            let Move { layers, face, quarters } = self.moves[index];
            Move::new(layers, face, amount * i64::from(quarters))
        };
        Ok(turns.filter_map(power).collect())
    }

    /// Whether the moves can solve every piece, whatever the goal.
    pub fn can_solve(&self, cube: &Stickers, control: &Control) -> Result<bool, Halt> {
        Ok(self.session.group(control)?.contains(&permutation(&self.places, cube)))
    }

    /// The bit of the generator that turns U.
    pub fn upper_face(&self) -> u128 {
        self.moves.first().map_or(0, |it| u128::from((it.layers, it.face) == (Layers::Outer, 0)))
    }

    /// Whether the cubes that meet the goal form a group, so that their inverses meet it too.
    pub fn is_group(&self) -> bool {
        *self.session.targets == [Target::exactly(&self.session.puzzle.solved)]
    }

    /// Why a state cannot reach the goal, given that it cannot.
    pub fn obstacle(&self, state: &State) -> String {
        let Session { puzzle, generators, targets, .. } = &*self.session;
        let generators = generators.iter().map(|it| it.stickers.clone()).collect_vec();
        let orbits = orbits(self.places.len(), &generators);
        let reaches = |from: usize, wanted: &Piece, place: usize, turned: bool| {
            let own =
                orbits.iter().find(|it| it.contains(&puzzle.sticker_of(from, state[from]).into()));
            let twists = puzzle.kind_of(from, state[from]).twists;
            own.into_iter().flatten().map(|&it| puzzle.stickers[it as usize]).any(|it| {
                usize::from(it.slot) == place
                    && state[from].kind == wanted.kind
                    && (!turned || it.twist % twists == wanted.twist)
            })
        };
        let is_stuck = |place: usize, turned: bool| {
            let wanted = targets.iter().flat_map(|target| &target.0[place]).unique();
            !wanted
                .cartesian_product(0..PIECES)
                .any(|(wanted, from)| reaches(from, wanted, place, turned))
        };
        let mut stuck = [false, true].into_iter().cartesian_product(0..PIECES);
        match stuck.find(|&(turned, place)| is_stuck(place, turned)) {
            Some((false, place)) => {
                format!("the allowed moves cannot bring the right piece to {}", piece_name(place))
            }
            Some((true, place)) => format!(
                "the allowed moves bring a piece to {} only turned the wrong way",
                piece_name(place)
            ),
            None => "the allowed moves cannot put all the pieces right at once".into(),
        }
    }
}
