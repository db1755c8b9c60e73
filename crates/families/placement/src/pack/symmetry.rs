//! The rotations and reflections that take a puzzle to itself.

use foldhash::HashSet;
use unriddle_runtime::{Control, Intake, Limit};

use super::board::Spot;
use super::layout::Layout;
use super::shape::{Motion, Point, corner, minus, plus};

/// What a symmetry makes of each free cell, each orientation that has placements, and each piece.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symmetry {
    pub cells: Vec<u32>,
    orientations: Vec<usize>,
    /// Only a mirror moves a piece: it swaps the two of a pair that differ in handedness.
    pub pieces: Vec<usize>,
}

impl Symmetry {
    pub fn image(&self, layout: &Layout<'_>, placement: u32) -> u32 {
        let cells = layout.cells_of(placement).iter().map(|&cell| self.cells[cell as usize]);
        layout.find(self.orientations[layout.orientation_of(placement)], cells.fold(!0, u32::min))
    }

    pub fn identity(layout: &Layout<'_>) -> Self {
        Self {
            cells: (0..layout.cells.len() as u32).collect(),
            orientations: (0..=layout.puzzle.orientations.len()).collect(),
            pieces: (0..layout.copies.len()).collect(),
        }
    }

    /// The motion, about the middle of the board, if it is a symmetry.
    fn of(motion: Motion, layout: &Layout<'_>, given: &HashSet<&[Point]>) -> Option<Self> {
        let (puzzle, board) = (layout.puzzle, &layout.puzzle.board);
        let cells = || board.iter().filter(|it| it.1 != Spot::Hole);
        let moved_corner = corner(cells().map(|it| motion.apply(it.0)));
        let shift = minus(corner(cells().map(|it| it.0)), moved_corner);
        let moved = |point| plus(motion.apply(point), shift);
        cells().all(|(point, spot)| board.get(moved(point)) == Some(spot)).then_some(())?;

        let keeps = |piece: usize, image: usize| {
            (puzzle.pieces[piece].copies == puzzle.pieces[image].copies).then_some(())
        };
        for (_, placed) in &puzzle.given {
            let mut image = Vec::from_iter(placed.cells.iter().copied().map(moved));
            image.sort_unstable();
            keeps(placed.piece, puzzle.pieces_on(given.get(&image[..])?).next()?)?;
        }
        let mut symmetry = Self::identity(layout);
        for (cell, &point) in symmetry.cells.iter_mut().zip(&layout.cells) {
            *cell = layout.numbers[moved(point)]?;
        }
        for (orientation, (shape, &piece)) in puzzle.orientations.iter().enumerate() {
            if !layout.placements_held(orientation).is_empty() {
                let (turned, _, &image) = puzzle.orientations.get_full(&shape.moved(motion))?;
                keeps(piece, image)?;
                (symmetry.orientations[orientation], symmetry.pieces[piece]) = (turned, image);
            }
        }
        Some(symmetry)
    }
}

/// Motions that do the same, as a flat board's do in pairs, are one member. The identity is first.
pub struct Group {
    pub members: Vec<Symmetry>,
    _intake: Intake,
}

impl Group {
    pub fn of(layout: &Layout<'_>, control: &Control) -> Result<Self, Limit> {
        let (mut members, mut intake) = (vec![Symmetry::identity(layout)], Intake::new(control));
        let given = layout.puzzle.given.iter().map(|given| &given.1.cells[..]).collect();
        for motion in Motion::all().skip(1) {
            control.check()?;
            if let Some(new) =
                Symmetry::of(motion, layout, &given).filter(|it| !members.contains(it))
            {
                intake
                    .keep(4 * new.cells.len() + 8 * (new.orientations.len() + new.pieces.len()))?;
                members.push(new);
            }
        }
        Ok(Self { members, _intake: intake })
    }

    /// One member of each conjugacy class but the identity's, with the size of the class. Conjugate
    /// symmetries fix equally many packings.
    pub fn classes(&self) -> Vec<(&Symmetry, u64)> {
        let mut classes: Vec<(&Symmetry, u64)> = Vec::new();
        for member in &self.members[1..] {
            let is_conjugate = |other: &Symmetry| {
                self.members.iter().any(|by| {
                    let commutes = |cell: usize| {
                        by.cells[member.cells[cell] as usize]
                            == other.cells[by.cells[cell] as usize]
                    };
                    (0..member.cells.len()).all(commutes) && member.pieces == other.pieces
                })
            };
            match classes.iter_mut().find(|class| is_conjugate(class.0)) {
                Some(class) => class.1 += 1,
                None => classes.push((member, 1)),
            }
        }
        classes
    }
}
