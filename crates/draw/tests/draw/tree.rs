use unriddle_draw::tree::*;

#[test]
fn parents_stand_over_their_children() {
    let parents = [None, Some(0), Some(0), None, Some(1), Some(1)];
    assert_eq!(layout(&parents, 100), [(125, 0), (50, 1), (200, 1), (300, 0), (0, 2), (100, 2)]);
}

#[test]
fn any_depth_and_any_parent_is_drawn() {
    let chain: Vec<_> = (0..300_000usize).map(|index| index.checked_sub(1)).collect();
    assert_eq!(layout(&chain, 10).last(), Some(&(0, 299_999)));
    assert!(draw(&[Node { parent: Some(7), ..Node::default() }]).contains("#1"));
    assert!(draw(&[]).starts_with("<svg"));
}
