//! `pack` against a brute force that shares nothing with it, on small random puzzles.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;

use itertools::{Itertools, iproduct};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use unriddle_placement::cover;
use unriddle_placement::pack::orbits::Orbits;
use unriddle_placement::pack::{self, Packing, Puzzle, Settings};
use unriddle_request::changed;
use unriddle_runtime::{Control, Intake, Verdict};

/// Row, column and layer.
type Cell = [i32; 3];
type Cells = BTreeSet<Cell>;
type Tiling = BTreeSet<Cells>;

const FLAT: [&str; 9] =
    ["#", "##", "###", "#./##", "##/##", "###/.#.", "#./#./##", ".#/.#/##", ".##/##."];
const SOLID: [&str; 7] = ["#", "##", "#./##", "##/##", "#.|../##|.#", "#.|#./##|..", "#.|../##|#."];
const MOST_PACKINGS: usize = 3000;

fn cells_of(picture: &str, is_wanted: impl Fn(char) -> bool) -> Cells {
    let mut cells = Cells::new();
    for (text, row) in picture.split('/').zip(0..) {
        for (part, layer) in text.split('|').zip(0..) {
            let signs = part.chars().zip(0..).filter(|it| is_wanted(it.0));
            cells.extend(signs.map(|(_, col)| [row, col, layer]));
        }
    }
    cells
}

/// The image of `cells` when `whole` is moved, and then pushed against the axes.
fn moved(cells: &Cells, whole: &Cells, motion: &dyn Fn(Cell) -> Cell) -> Cells {
    let least = [0, 1, 2].map(|axis| whole.iter().map(|&it| motion(it)[axis]).min().unwrap());
    cells.iter().map(|&cell| [0, 1, 2].map(|axis| motion(cell)[axis] - least[axis])).collect()
}

/// Made by quarter turns alone.
fn orientations(shape: &Cells, one_sided: bool) -> BTreeSet<Cells> {
    let turns: [fn(Cell) -> Cell; 2] = [|[r, c, l]| [c, -r, l], |[r, c, l]| [r, l, -c]];
    let (mut all, mut open) = (BTreeSet::new(), vec![moved(shape, shape, &|it| it)]);
    while let Some(shape) = open.pop() {
        if all.insert(shape.clone()) {
            open.extend(
                turns[..if one_sided { 1 } else { 2 }].iter().map(|it| moved(&shape, &shape, it)),
            );
        }
    }
    all
}

struct Case {
    board: String,
    /// Each as its picture, its orientations and its numbers of copies.
    pieces: Vec<(&'static str, BTreeSet<Cells>, usize, usize)>,
    one_sided: bool,
}

impl Case {
    fn random(random: &mut ChaCha8Rng) -> Self {
        let flat = [[2, 4, 1], [3, 3, 1], [3, 4, 1], [4, 4, 1], [2, 6, 1], [1, 6, 1], [3, 5, 1]];
        let solid = [[2, 2, 2], [2, 2, 3], [2, 3, 2], [1, 3, 3], [2, 2, 4]];
        let is_solid = random.random_bool(0.4);
        let sides: Cell = *if is_solid { &solid[..] } else { &flat }.choose(random).unwrap();
        let one_sided = !is_solid && random.random_bool(0.4);
        let mut signs = BTreeMap::new();
        for _ in 0..*[0, 0, 0, 1, 1, 2].choose(random).unwrap() {
            let (cell, sign) =
                (sides.map(|it| random.random_range(0..it)), *b"#??".choose(random).unwrap());
            let flips = [0, 1, 2].map(|_| random.random_bool(0.6));
            let twin =
                [0, 1, 2].map(|it| if flips[it] { sides[it] - 1 - cell[it] } else { cell[it] });
            signs.extend([(cell, sign as char), (twin, sign as char)]);
        }
        let usual = if random.random_bool(0.1) { '?' } else { '.' };
        let line = |row, layer| {
            (0..sides[1])
                .map(|col| *signs.get(&[row, col, layer]).unwrap_or(&usual))
                .collect::<String>()
        };
        let board = (0..sides[0])
            .map(|row| (0..sides[2]).map(|layer| line(row, layer)).join("|"))
            .join("/");

        let ranges =
            [(1, 1), (1, 1), (2, 2), (3, 3), (0, 1), (0, 2), (1, 4), (0, 99), (0, 99), (2, 99)];
        let (mut pieces, mut range) = (Vec::<(_, BTreeSet<_>, _, _)>::new(), (0, 99));
        let count = random.random_range(1..=4);
        for &picture in if is_solid { &SOLID[..] } else { &FLAT }.sample(random, count) {
            // Equal ranges let a mirror swap two pieces.
            if random.random_bool(0.6) {
                range = *ranges.choose(random).unwrap();
            }
            let held = orientations(&cells_of(picture, |it| it == '#'), one_sided);
            if pieces.iter().all(|other| other.1 != held) {
                pieces.push((picture, held, range.0, range.1));
            }
        }
        Self { board, pieces, one_sided }
    }

    fn list(&self) -> String {
        self.pieces
            .iter()
            .map(|(picture, _, least, most)| format!("{least}..{most}*{picture}"))
            .join(", ")
    }

    fn puzzle(&self) -> Puzzle {
        let read = if self.one_sided { Puzzle::one_sided } else { Puzzle::new };
        read(&self.board, &self.list()).unwrap()
    }

    fn piece_of(&self, cells: &Cells) -> Option<usize> {
        self.pieces.iter().position(|piece| piece.1.contains(&moved(cells, cells, &|it| it)))
    }

    fn given(&self) -> Tiling {
        let pieces = ['A', 'B'].map(|letter| cells_of(&self.board, |it| it == letter));
        pieces.into_iter().filter(|it| !it.is_empty()).collect()
    }

    fn placements(&self) -> Vec<Cells> {
        let free = cells_of(&self.board, |it| ".?".contains(it));
        let shapes = self.pieces.iter().flat_map(|piece| &piece.1);
        let shifted = iproduct!(shapes, 0..6, 0..6, 0..6).map(|(shape, row, col, layer)| {
            shape.iter().map(|it| [it[0] + row, it[1] + col, it[2] + layer]).collect::<Cells>()
        });
        shifted.filter(|it| it.is_subset(&free)).collect()
    }

    /// Nothing if there are too many.
    fn packings(&self) -> Option<BTreeSet<Tiling>> {
        let optional = cells_of(&self.board, |it| it == '?');
        let placements = self.placements().into_iter().map(|it| (self.piece_of(&it).unwrap(), it));
        let placements = placements.into_group_map_by(|it| *it.1.first().unwrap());
        let mut used = vec![0; self.pieces.len()];
        self.given().iter().for_each(|it| used[self.piece_of(it).unwrap()] += 1);
        let free = cells_of(&self.board, |it| ".?".contains(it));
        let (mut found, mut open) = (BTreeSet::new(), vec![(free, self.given(), used)]);
        for _ in 0..10 * MOST_PACKINGS {
            let Some((mut free, tiling, used)) = open.pop() else {
                return (found.len() <= MOST_PACKINGS).then_some(found);
            };
            let Some(&first) = free.first() else {
                let is_right = self.pieces.iter().zip(used).all(|(piece, used)| used >= piece.2);
                found.extend(is_right.then_some(tiling));
                continue;
            };
            for (piece, cells) in placements.get(&first).into_iter().flatten() {
                if cells.is_subset(&free) && used[*piece] < self.pieces[*piece].3 {
                    let (mut tiling, mut used) = (tiling.clone(), used.clone());
                    used[*piece] += usize::from(tiling.insert(cells.clone()));
                    open.push((&free - cells, tiling, used));
                }
            }
            free.remove(&first);
            open.extend(optional.contains(&first).then_some((free, tiling, used)));
        }
        None
    }

    /// Each as the image of every cell.
    fn symmetries(&self) -> Vec<BTreeMap<Cell, Cell>> {
        let (all, given) = (cells_of(&self.board, |it| it != '#'), self.given());
        let optional = cells_of(&self.board, |it| it == '?');
        let pushed = |cells: &Cells| moved(cells, &all, &|it| it);
        let back: BTreeMap<Cell, Cell> =
            pushed(&all).into_iter().zip(all.iter().copied()).collect();
        let range =
            |cells: &Cells| self.piece_of(cells).map(|it| (self.pieces[it].2, self.pieces[it].3));
        let placements = Vec::from_iter(self.placements().into_iter().chain(given.clone()));
        let symmetry = |(axes, flips): (Vec<usize>, i32)| {
            let motion =
                |cell: Cell| [0, 1, 2].map(|it| cell[axes[it]] * (1 - 2 * (flips >> it & 1)));
            let to = |&cell: &Cell| {
                Some((cell, *back.get(moved(&[cell].into(), &all, &motion).first()?)?))
            };
            let map: BTreeMap<_, _> = all.iter().map(to).collect::<Option<_>>()?;
            let image = |cells: &Cells| cells.iter().map(|it| map[it]).collect::<Cells>();
            let is_kept = image(&optional) == optional
                && given.iter().all(|it| given.contains(&image(it)))
                && placements.iter().all(|it| range(it) == range(&image(it)));
            is_kept.then_some(map)
        };
        iproduct!((0..3).permutations(3), 0..8).filter_map(symmetry).unique().collect()
    }

    /// Draws up to two pieces of a packing on the board.
    fn give(&mut self, packing: &Tiling, random: &mut ChaCha8Rng) {
        let pieces = Vec::from_iter(
            packing.iter().filter(|it| it.iter().all(|cell| self.sign(*cell).1 == '.')),
        );
        for (cells, letter) in
            pieces.sample(random, 2).zip(["A", "B"]).take(random.random_range(1..=2))
        {
            for &cell in *cells {
                let at = self.sign(cell).0;
                self.board.replace_range(at..=at, letter);
            }
        }
    }

    fn sign(&self, [row, col, layer]: Cell) -> (usize, char) {
        let until = |marks: &[char]| self.board.find(marks).unwrap_or(self.board.len()) + 1;
        let at = row as usize * until(&['/']) + layer as usize * until(&['/', '|']) + col as usize;
        (at, self.board.as_bytes()[at] as char)
    }
}

fn tiling(packing: &Packing) -> Tiling {
    let cell =
        |cell: &Vec<u32>| [0, 1, 2].map(|axis| cell.get(axis).map_or(0, |&it| it as i32 - 1));
    packing.pieces.iter().map(|piece| piece.cells.iter().map(cell).collect()).collect()
}

fn compare(case: &Case, expected: &BTreeSet<Tiling>) {
    let (puzzle, control) = (case.puzzle(), Control::new().threads(1));
    let shown = format!("{} with {}, one-sided: {}", case.board, case.list(), case.one_sided);
    let symmetries = case.symmetries();
    let least = |tiling: &Tiling| {
        let image = |map: &BTreeMap<_, _>| {
            tiling.iter().map(|it| it.iter().map(|cell| map[cell]).collect()).collect()
        };
        symmetries.iter().map(image).fold(tiling.clone(), Tiling::min)
    };
    for distinct in [false, true] {
        let key = |tiling: &Tiling| if distinct { least(tiling) } else { tiling.clone() };
        let expected = Vec::from_iter(expected.iter().map(key).sorted().dedup());
        let (settings, mut listed) = (changed!(Settings::default(), distinct), Vec::new());
        let count = pack::count(&puzzle, &settings, &control);
        assert_eq!(
            count,
            Ok(Verdict::Solved(expected.len().into())),
            "{shown}, distinct: {distinct}"
        );
        let sent = pack::list(&puzzle, &settings, &control, |packing| {
            listed.push(packing);
            ControlFlow::Continue(())
        });
        assert_eq!(sent.unwrap().solved().unwrap_or(0), expected.len() as u64, "{shown}");
        assert!(listed.iter().map(|it| key(&tiling(it))).sorted().eq(expected), "{shown}");
        if let Some(last) = listed.pop() {
            let read_back = pack::verify(&puzzle, &last.to_string(), &control);
            assert_eq!(read_back, Ok(Verdict::Solved(last)), "{shown}");
        }
    }
    let problem = pack::problem(&puzzle, &control).unwrap().solved().unwrap();
    let covers = cover::count(&problem, &Default::default(), &control);
    assert_eq!(covers, Ok(Verdict::Solved(expected.len().into())), "{shown}");
}

#[test]
fn counts_and_lists_agree_with_brute_force() {
    let seeds = std::env::var("UNRIDDLE_SEEDS").map_or(150, |seeds| seeds.parse().unwrap());
    let mut solvable = 0;
    for seed in 0..seeds {
        let random = &mut ChaCha8Rng::seed_from_u64(seed);
        let mut case = Case::random(random);
        let Some(expected) = case.packings() else { continue };
        compare(&case, &expected);
        if let Some(packing) = Vec::from_iter(&expected).choose(random) {
            solvable += 1;
            case.give(packing, random);
            compare(&case, &case.packings().unwrap());
        }
    }
    assert!(solvable > seeds / 4, "only {solvable} puzzles have a packing");
}

#[test]
fn a_mirror_may_swap_two_pieces_of_any_number() {
    let (left, right) = ((SOLID[4], SOLID[5]), (FLAT[6], FLAT[7]));
    for (board, (first, second), filler) in
        [("..|..|..|../..|..|..|..", left, "##/##"), ("..../..../..../....", right, "##")]
    {
        for (least, most) in [(1, 1), (2, 2), (0, 3), (1, 99)] {
            let one_sided = !board.contains('|');
            let piece = |(picture, least, most)| {
                (picture, orientations(&cells_of(picture, |it| it == '#'), one_sided), least, most)
            };
            let pieces =
                [(first, least, most), (second, least, most), (filler, 0, 4)].map(piece).into();
            let case = Case { board: board.into(), pieces, one_sided };
            compare(&case, &case.packings().unwrap());
        }
    }
}

#[test]
fn one_member_of_each_orbit_is_picked_in_any_memory() {
    let random = &mut ChaCha8Rng::seed_from_u64(1);
    for bytes in [0, 100, 1000, usize::MAX] {
        let mut stream = Vec::from_iter(0..100);
        stream.shuffle(random);
        let mut orbits = Orbits::new(bytes, Intake::new(&Control::new()));
        // The last orbit has one member.
        let others =
            |member: u32| (0..100).filter(move |it| it / 3 == member / 3).map(|it| vec![it]);
        let first = stream[0];
        stream.retain(|&member| orbits.picks(&[member], others(member)).unwrap());
        assert!(stream.iter().map(|member| member / 3).sorted().eq(0..34));
        assert!(bytes == 0 || stream[0] == first);
    }
}
