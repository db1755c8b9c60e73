//! A pattern table on the engine's builder: the oracle of the kernel, and its rival in `bench`.

use unriddle_engines::tables::{Builder, Code};
use unriddle_runtime::{Control, Table};
use unriddle_sliding::slide::patterns::build::{Edges, PASSING_BITS};
use unriddle_sliding::slide::patterns::layout::Layout;

/// A byte for each bit of the kernel's table.
pub fn pattern_table(
    layout: &Layout,
    edges: &Edges,
    group: u64,
    blank: usize,
    control: &Control,
) -> Table {
    let (width, orders) = (16 * layout.orders.words as u32, layout.orders.moves());
    let moves = |entry: u64, out: &mut Vec<u64>| {
        let (block, order) = (entry as u32 / width, entry as u32 % width);
        out.extend(edges.out_of(block as usize).iter().map(|&edge| {
            let order = orders.after(order as u16, edge as usize % (1 << PASSING_BITS));
            u64::from((edge >> PASSING_BITS) * width + u32::from(order))
        }));
    };
    let [entries, goal] =
        [layout.blocks, layout.block(group, blank)].map(|it| it as u64 * u64::from(width));
    // Small groups leave some lanes of each word unused.
    let successors = (layout.orders.lanes() == 16).then_some(&moves as _);
    let goals = [goal];
    let builder = Builder { successors, ..Builder::reversible(entries, &goals, &moves) };
    builder.build(Code::Byte, control).unwrap()
}
