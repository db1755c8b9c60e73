//! The kernels' tables on the engines: their oracles, and their rivals in `bench`.

use unriddle_engines::search::{Problem, Search};
use unriddle_engines::states::{Ledger, Store, hash};
use unriddle_engines::tables::{Builder, Code};
use unriddle_math::ranking::members;
use unriddle_runtime::{Control, Table};
use unriddle_twisty::cube::Metric;
use unriddle_twisty::cube::coordinates::{SYMMETRIES, images};
use unriddle_twisty::cube::cubies::Cubies;
use unriddle_twisty::cube::optimal::corners::{CLASSES, CORNERS, Classed};
use unriddle_twisty::cube::optimal::edges::{Detail, EdgeEntry, Edges, SLICES};
use unriddle_twisty::cube::optimal::packed::{Instructions, Packed};
use unriddle_twisty::cube::symmetry::Symmetry;
use unriddle_twisty::cube::turn::{Turn, Turns, each_turn};
use unriddle_twisty::cube::two_phase::ball::Space;
use unriddle_twisty::twisty::search::view::View;

/// The distances of a view modulo 3, row by row.
pub fn view_table(view: &View, control: &Control) -> Table {
    let (View { rows, columns, steps, .. }, width) = (view, view.columns.size as u32);
    let moves = |entry: u64, out: &mut Vec<u64>| {
        let (row, column) = (entry as u32 / width, entry as u32 % width);
        let next = rows.moved(row, *steps).iter().zip(columns.moved(column, *steps));
        out.extend(next.map(|(row, column)| u64::from(row * width + column)));
    };
    let entries = (rows.size * columns.size) as u64;
    Builder::reversible(entries, &[0], &moves).build(Code::Modulo3, control).unwrap()
}

/// For each class of corners, the symmetries that keep it, but for the identity.
fn stabilisers() -> Vec<Vec<usize>> {
    let classify = |cube: &Cubies| CORNERS.classify(&cube.into());
    let (mut found, mut open) = (vec![None; CLASSES], vec![Cubies::SOLVED]);
    while let Some(cube) = open.pop() {
        let Classed { class, symmetry } = classify(&cube);
        found[class].get_or_insert_with(|| {
            let example = Symmetry::all()[symmetry].cube(&cube);
            open.extend(example.turned(|next| *next));
            let keeps = images(&example, |image| classify(&image).symmetry == 0);
            (1..SYMMETRIES).filter(|&symmetry| keeps[symmetry]).collect()
        });
    }
    found.into_iter().flatten().collect()
}

/// The distances of the corners' class and the slice, with `F` ways to flip its edges: 1 or 16.
pub fn coset_table<const F: usize>(
    cpu: impl Instructions,
    metric: Metric,
    radius: usize,
    control: &Control,
) -> Table {
    let (edges, stabilisers, row) = (Edges::new(Detail::NONE), stabilisers(), SLICES * F);
    let cell = |cube: &Packed, symmetry| {
        let entry = edges.entry(cpu, cube.0[0], symmetry);
        (entry.slice * F + entry.flips % F) as u16
    };
    // By cell: its images after each turn, and lastly after none.
    let after = |number: usize| -> Vec<[u16; SYMMETRIES]> {
        let cube =
            edges.example(EdgeEntry { slice: number / F, arrangement: 0, flips: number % F });
        let cubes = cube.turned(|it| Packed::from(it)).into_iter().chain([(&cube).into()]);
        cubes.map(|cube| cpu.run(|| std::array::from_fn(|at| cell(&cube, at)))).collect()
    };
    let after: Vec<_> = (0..row).map(after).collect();
    let with_images = |class: usize, cell: u16, out: &mut Vec<u64>| {
        let entry = |cell: u16| (class * row + usize::from(cell)) as u64;
        out.push(entry(cell));
        for &symmetry in &stabilisers[class] {
            out.push(entry(after[usize::from(cell)][Turn::COUNT][symmetry]));
        }
    };
    let (turns, turned): (Vec<_>, _) =
        (Turn::steps(metric).map(Turn::index).collect(), &CORNERS.turned);
    let moves = |entry: u64, out: &mut Vec<u64>| {
        let (classes, cells) =
            (&turned[entry as usize / (SLICES * F)], &after[entry as usize % (SLICES * F)]);
        for &turn in &turns {
            with_images(classes[turn].class, cells[turn][classes[turn].symmetry], out);
        }
    };
    let (solved, mut goals) = (Packed::from(&Cubies::SOLVED), Vec::new());
    let Classed { class, symmetry } = CORNERS.classify(&solved);
    with_images(class, cell(&solved, symmetry), &mut goals);
    let builder = Builder { radius, ..Builder::reversible((CLASSES * row) as u64, &goals, &moves) };
    builder.build(Code::Nibble, control).unwrap()
}

struct Keys<'a, S>(&'a S);

impl<S: Space> Keys<'_, S> {
    /// The key of each image of each neighbour, with the turn and the symmetry that make it.
    fn neighbours(&self, key: u32, mut visit: impl FnMut(u32, Turn, usize)) {
        let state = self.0.state(key);
        for turn in each_turn(S::TURNS) {
            let next = self.0.step(state, turn);
            let class = self.0.class(next);
            for symmetry in members(class.symmetries.into()) {
                visit(self.0.key(next, class, symmetry), turn, symmetry);
            }
        }
    }
}

impl<S: Space> Problem for Keys<'_, S> {
    type State = u32;

    fn start(&self) -> u32 {
        self.0.key(self.0.goal(), self.0.class(self.0.goal()), 0)
    }

    fn successors(&self, &key: &u32, mut visit: impl FnMut(u32, u64)) {
        self.neighbours(key, |next, _, _| visit(next, 1));
    }

    fn is_goal(&self, _: &u32) -> bool {
        false
    }
}

/// The keys of a ball at each distance from 1, each with the turns that lead nearer.
pub fn ball_layers(space: &impl Space, radius: u8, control: &Control) -> Vec<Vec<(u32, Turns)>> {
    let keys = Keys(space);
    let back = Symmetry::all().each_ref().map(|it| Turn::table(|turn| it.turn(turn.inverse())));
    let (mut layers, mut last) = (Vec::new(), vec![keys.start()]);
    let mut guide = |layer: &[u32]| {
        let (mut store, ledger) = (Store::default(), &mut Ledger::new(control));
        layer.iter().try_for_each(|&key| store.add(key, hash(&key), ledger, |_| 0).map(drop))?;
        let mut guided: Vec<_> = layer.iter().map(|&key| (key, 0)).collect();
        for key in std::mem::replace(&mut last, layer.to_vec()) {
            keys.neighbours(key, |next, turn, symmetry| {
                if let Some(id) = store.find(&next, hash(&next)) {
                    guided[id].1 |= 1 << back[symmetry][turn.index()].0;
                }
            });
        }
        layers.push(guided);
        Ok(())
    };
    let search = Search::new(&keys, control).max_length(Some(radius.into()));
    search.take_census(&mut guide).unwrap();
    layers
}
