//! The pairs and slashes of a Square-1.

use crate::algorithm::PAIR_STEPS;
use crate::twisty::input::turns::Turn;
use crate::twisty::puzzle::Puzzle;

/// The moves that are `(1,0)`, `(0,1)` and `/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SquareOne {
    pub layers: [usize; 2],
    pub slash: usize,
}

impl SquareOne {
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        let find = |names: &[&str]| names.iter().find_map(|name| puzzle.find_move(name));
        let layers = [find(&["U_SQ_", "U"])?, find(&["D_SQ_", "D"])?];
        let found = Self { layers, slash: find(&["/", "_SLASH_", "S"])? };
        (found.swaps_halves(puzzle) && found.turns_clockwise(puzzle)).then_some(found)
    }

    /// Whether the layers are two rings of twelve, and the slash swaps half of each, in order.
    fn swaps_halves(self, puzzle: &Puzzle) -> bool {
        let [top, bottom] = self.layers.map(|index| &puzzle.moves[index].stickers);
        let slash = &puzzle.moves[self.slash].stickers;
        let crosses = |sticker: u32| bottom.image(slash.image(sticker)) != slash.image(sticker);
        let follows = |it: u32| slash.image(top.image(it)) == bottom.image(slash.image(it));
        let count = |test: &dyn Fn(u32) -> bool| 12 * top.moved().filter(|&it| test(it)).count();
        let size = top.moved().count();
        [top, bottom].iter().all(|layer| layer.order() == 12u8.into())
            && top.moved().all(|sticker| bottom.image(sticker) == sticker)
            && slash.then(slash).is_identity()
            && count(&crosses) == 6 * size
            && count(&|it| crosses(it) && follows(it)) == 5 * size
    }

    /// The names of cubing.js tell the direction. Elsewhere the bandages do: from solved, `(1,0)`
    /// and `(0,-1)` can be turned, and their inverses cannot.
    fn turns_clockwise(self, puzzle: &Puzzle) -> bool {
        let is_legal = |index, amount| {
            puzzle.is_legal(&puzzle.moved(&puzzle.solved, &Turn { index, amount }.stickers(puzzle)))
        };
        self.layers.into_iter().zip([1, -1]).all(|(index, amount)| {
            puzzle.moves[index].name.ends_with("_SQ_")
                || is_legal(index, amount) && !is_legal(index, -amount)
        })
    }

    pub fn spelled(self, puzzle: &Puzzle, turns: &[Turn]) -> Vec<String> {
        let is_layer = |turn: &Turn| self.layers.contains(&turn.index);
        let word = |run: &[Turn]| match run[0] {
            turn if is_layer(&turn) => {
                let [top, bottom] = self.layers.map(|layer| {
                    let own = run.iter().filter(|turn| turn.index == layer);
                    let sum: i64 = own.map(|turn| turn.amount % PAIR_STEPS).sum();
                    // The WCA writes from -5 to 6.
                    (sum + 5).rem_euclid(PAIR_STEPS) - 5
                });
                format!("({top},{bottom})")
            }
            Turn { index, amount } if index == self.slash && amount % 2 != 0 => "/".into(),
            turn => turn.name(puzzle),
        };
        turns.chunk_by(|a, b| is_layer(a) && is_layer(b)).map(word).collect()
    }
}
