use std::sync::Arc;

use unriddle_runtime::{Control, Table, TableCache};

use unriddle_checkers::kernel::endgames::layout::Layout;
use unriddle_checkers::kernel::endgames::{Endgames, Material, survey};

#[test]
fn each_position_has_a_place_of_its_own() {
    for layout in Material::all(3).into_iter().map(Layout::new) {
        for men in layout.blocks() {
            let boards = layout.own_kings(men).flat_map(|rest| layout.other_kings(rest));
            let places: Vec<usize> = boards.map(|board| layout.place(board)).collect();
            let start = layout.block_start(men);
            assert_eq!(places, Vec::from_iter(start..start + layout.block));
            assert!(start + layout.block <= layout.len);
        }
        assert!(layout.blocks().map(|men| layout.block_start(men)).is_sorted_by(|a, b| a < b));
    }
}

#[test]
fn four_pieces_pass_the_check_and_match_the_known_totals() {
    let (endgames, control) = (Endgames::new(Arc::new(TableCache::new(None))), Control::new());
    let (mut totals, mut longest) = ([0; 3], None);
    for material in Material::all(4).into_iter().filter(|material| material.pieces() == 4) {
        let oracle = endgames.ahead_of(material, &control).unwrap();
        let summary = survey::summary(material, &oracle, &control).unwrap();
        totals = [totals[0] + summary.wins, totals[1] + summary.draws, totals[2] + summary.losses];
        longest = longest.max(summary.longest_win);
        if material.own_kings + material.own_men == 2 {
            assert_eq!(survey::first_fault(material, &oracle, &control), Ok(None));
        }
    }
    assert_eq!((totals, longest), ([2_574_304, 1_717_922, 1_917_090], Some(109)));
}

#[test]
fn the_check_finds_any_changed_entry() {
    let (endgames, control) = (Endgames::new(Arc::new(TableCache::new(None))), Control::new());
    let kings = Material { own_kings: 1, own_men: 0, other_kings: 1, other_men: 0 };
    let mut oracle = endgames.load(&Material::pairs(2), &control).unwrap();
    let entries = oracle.entries(kings).to_vec();
    for place in (0..entries.len()).step_by(37) {
        let mut changed = entries.clone();
        changed[place] += 2;
        oracle.add(kings, Arc::new(Table::from_slice(&changed, &control).unwrap()));
        assert!(survey::first_fault(kings, &oracle, &control).unwrap().is_some());
    }
}
