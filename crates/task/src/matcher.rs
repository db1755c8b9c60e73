//! Finding which of many cubes hold a state.
//!
//! A leaf has up to 64 cubes, and for each chunk of the state, a table of the cubes that allow its
//! code. Where there are many cubes, switches on single variables lead to few of the leaves.

use foldhash::HashMap;
use itertools::Itertools;
use unriddle_math::bits::BitSlice;

use crate::layout::{Field, Layout, Probe};
use crate::{Cube, Variables};

/// So many cubes are tested all at once, in their own order.
pub const MOST_FLAT: usize = 256;
/// With more cubes, tables of whole bytes would outgrow the processor's cache.
pub const MOST_BY_BYTES: usize = 2048;
const FEWEST_TO_SWITCH: usize = 8;
const DEEPEST: usize = 32;
const END: u32 = u32::MAX;

/// A chunk, and for each of its codes, a bit for each cube that allows it.
type Test<const N: usize> = (Field, Vec<[u64; N]>);

enum Node {
    /// Its table is in `links`. The last node of each branch leads on to what follows the switch.
    Switch(Probe),
    Leaf {
        tests: [u32; 2],
        first_cube: u32,
        all: u64,
        stride: u8,
        next: u32,
    },
}

/// One wide leaf.
pub struct Flat {
    all: [u64; MOST_FLAT / 64],
    tests: Vec<Probe>,
    masks: Vec<[u64; MOST_FLAT / 64]>,
}

impl Flat {
    /// A bit for each cube that holds the state.
    #[inline(always)]
    pub fn held<const W: usize>(&self, state: &[u64]) -> [u64; MOST_FLAT / 64] {
        self.tests
            .iter()
            .fold(self.all, |held, test| both(held, self.masks[test.entry::<W>(state)]))
    }
}

#[inline(always)]
fn both<const N: usize>(a: [u64; N], b: [u64; N]) -> [u64; N] {
    std::array::from_fn(|word| a[word] & b[word])
}

pub struct Matcher {
    flat: Option<Flat>,
    nodes: Vec<Node>,
    root: u32,
    links: Vec<u32>,
    tests: Vec<Probe>,
    /// A leaf's entries take as many bytes as its cubes need.
    masks: Vec<u8>,
    cubes: Vec<u32>,
}

struct Maker<'a> {
    made: Matcher,
    cubes: &'a [&'a Cube],
    variables: &'a Variables,
    layout: &'a Layout,
    known_tables: HashMap<Vec<u8>, usize>,
    switched: Vec<usize>,
}

impl Matcher {
    pub fn new(cubes: &[&Cube], variables: &Variables, layout: &Layout) -> Self {
        let (nodes, links, tests, masks, order) = Default::default();
        let made = Self { flat: None, nodes, root: END, links, tests, masks, cubes: order };
        let (known_tables, switched) = Default::default();
        let mut maker = Maker { made, cubes, variables, layout, known_tables, switched };
        let all = (0..cubes.len() as u32).collect_vec();
        if cubes.len() <= MOST_FLAT {
            maker.made.flat = Some(maker.flat(&all));
            maker.made.cubes = all;
        } else {
            maker.made.root = maker.branch(all, END);
        }
        // Entries are read eight bytes at a time.
        maker.made.masks.extend([0; 8]);
        maker.made
    }

    pub(crate) fn flat(&self) -> Option<&Flat> {
        self.flat.as_ref()
    }

    /// Gives `visit` each leaf's cubes, and a bit for each of them that holds the state.
    #[inline(always)]
    pub fn each_leaf<const W: usize>(&self, state: &[u64], mut visit: impl FnMut(&[u32], u64)) {
        if let Some(flat) = &self.flat {
            let leaves = self.cubes.chunks(64).zip(flat.held::<W>(state));
            return leaves.for_each(
                #[inline(always)]
                |(cubes, held)| visit(cubes, held),
            );
        }
        let mut at = self.root;
        while let Some(node) = self.nodes.get(at as usize) {
            at = match *node {
                Node::Switch(probe) => self.links[probe.entry::<W>(state)],
                Node::Leaf { tests: [first, end], first_cube, mut all, stride, next } => {
                    for test in &self.tests[first as usize..end as usize] {
                        let at = test.first as usize + test.code::<W>(state) * usize::from(stride);
                        let bytes = self.masks[at..].first_chunk().copied();
                        all &= u64::from_le_bytes(bytes.unwrap_or_default());
                    }
                    visit(&self.cubes[first_cube as usize..], all);
                    next
                }
            };
        }
    }

    #[inline(always)]
    pub fn each<const W: usize>(&self, state: &[u64], mut visit: impl FnMut(usize)) {
        self.each_leaf::<W>(
            state,
            #[inline(always)]
            |cubes, mut held| {
                while held != 0 {
                    visit(cubes[held.trailing_zeros() as usize] as usize);
                    held &= held - 1;
                }
            },
        );
    }

    #[inline(always)]
    pub fn any<const W: usize>(&self, state: &[u64]) -> bool {
        let mut any = 0;
        self.each_leaf::<W>(state, |_, held| any |= held);
        any != 0
    }
}

impl Maker<'_> {
    /// Each gives the first of some nodes that test these cubes, and then lead to `next`.
    fn branch(&mut self, mut cubes: Vec<u32>, mut next: u32) -> u32 {
        while cubes.len() > FEWEST_TO_SWITCH && self.switched.len() < DEEPEST {
            let mut pins = HashMap::<usize, usize>::default();
            for (variable, values) in cubes.iter().flat_map(|&it| self.cube(it).conditions()) {
                if values.only().is_some() && !self.switched.contains(variable) {
                    *pins.entry(*variable).or_default() += 1;
                }
            }
            // A switch on two values rules out only half of its cubes.
            let worth = |(variable, count): (usize, usize)| {
                (count - count / self.variables.size(variable), variable)
            };
            let Some((saved, variable)) = pins.into_iter().map(worth).max() else { break };
            let is_wide = self.variables.size(variable) > 64;
            if saved < FEWEST_TO_SWITCH.max(cubes.len() / 1024) || cubes.len() <= 64 && !is_wide {
                break;
            }
            let field = self.layout.fields[variable];
            let mut branches = vec![Vec::new(); 1 << field.width];
            cubes.retain(|&cube| {
                self.cube(cube).pinned(variable).map(|it| branches[it].push(cube)).is_none()
            });
            self.switched.push(variable);
            let links = branches.into_iter().map(|cubes| self.branch(cubes, next)).collect_vec();
            self.switched.pop();
            next = self.add(Node::Switch(Probe::new(field, self.made.links.len())));
            self.made.links.extend(links);
        }
        cubes.chunks(64).rev().fold(next, |next, cubes| self.leaf(cubes, next))
    }

    /// A bit for each of these cubes, and for each chunk that they test, those that allow each code.
    fn tables<const N: usize>(&self, cubes: &[u32]) -> ([u64; N], Vec<Test<N>>) {
        let mut all = [0; N];
        (0..cubes.len()).for_each(|bit| all.set(bit));
        let tested = cubes.iter().flat_map(|&cube| self.cube(cube).conditions()).map(|it| it.0);
        let tested = tested.filter(|variable| !self.switched.contains(variable));
        let allowing = |variable: usize| {
            let mut masks = vec![all; self.variables.size(variable)];
            for (bit, &cube) in cubes.iter().enumerate() {
                let Some(allowed) = self.cube(cube).get(variable) else { continue };
                let refused = self.variables.all(variable).without(allowed);
                refused.iter().for_each(|value| masks[value].unset(bit));
            }
            masks
        };
        let chunks =
            self.layout.chunks(tested, if self.cubes.len() <= MOST_BY_BYTES { 8 } else { 4 });
        (
            all,
            chunks
                .iter()
                .map(|it| (it.field, self.layout.table(it, all, allowing, both)))
                .collect(),
        )
    }

    fn flat(&self, cubes: &[u32]) -> Flat {
        let (all, tables) = self.tables(cubes);
        let mut flat = Flat { all, tests: Vec::new(), masks: Vec::new() };
        for (field, table) in tables {
            flat.tests.push(Probe::new(field, flat.masks.len()));
            flat.masks.extend(table);
        }
        flat
    }

    fn leaf(&mut self, cubes: &[u32], next: u32) -> u32 {
        let (([all], tables), stride) = (self.tables(cubes), cubes.len().div_ceil(8));
        let first = self.made.tests.len() as u32;
        for (field, table) in tables {
            let bytes = table.iter().flat_map(|[mask]| mask.to_le_bytes().into_iter().take(stride));
            let masks = &mut self.made.masks;
            let at = *self.known_tables.entry(bytes.collect()).or_insert_with_key(|bytes| {
                masks.extend(bytes);
                masks.len() - bytes.len()
            });
            self.made.tests.push(Probe::new(field, at));
        }
        let (tests, first_cube) = ([first, self.made.tests.len() as u32], self.made.cubes.len());
        self.made.cubes.extend(cubes);
        self.add(Node::Leaf {
            tests,
            first_cube: first_cube as u32,
            all,
            stride: stride as u8,
            next,
        })
    }

    fn add(&mut self, node: Node) -> u32 {
        self.made.nodes.push(node);
        self.made.nodes.len() as u32 - 1
    }
}

impl<'a> Maker<'a> {
    fn cube(&self, number: u32) -> &'a Cube {
        self.cubes[number as usize]
    }
}
