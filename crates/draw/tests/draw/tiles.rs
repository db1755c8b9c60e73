use unriddle_draw::tiles::*;

#[test]
fn a_tile_rests_moves_and_rests() {
    let shifts = vec![Shift { beat: 3, to: (0, 1) }];
    let picture = draw(1, 2, &[Tile { shifts, ..Tile::new("1".into(), (0, 0)) }]);
    assert!(picture.contains(r#"keyTimes="0;0.6000000;0.6800000;1""#));
    assert!(picture.contains(r#"values="8 8;8 8;72 8;72 8""#));
}
