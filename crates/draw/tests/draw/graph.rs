use std::collections::BTreeSet;
use unriddle_draw::graph::*;

#[test]
fn only_one_way_edges_have_arrows_and_labels_stay_text() {
    let node = |row| Node { label: "<b>".into(), cell: (row, 0), is_goal: row == 2 };
    let edges = BTreeSet::from([(0, 1), (1, 0), (1, 2)]);
    let picture = draw("<b>", Layout::Layers, &[0, 1, 2].map(node), &edges, &[0, 1, 2]);
    let arrows = ["url(#edge)", "url(#step)"].map(|id| picture.matches(id).count());
    assert_eq!(arrows, [1, 2]);
    assert!(!picture.contains("<b>") && !picture.contains("NaN"));
}
