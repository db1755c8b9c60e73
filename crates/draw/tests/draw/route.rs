use unriddle_draw::route::*;

#[test]
fn a_route_follows_the_grid() {
    let layout = Layout::Grid { rows: 2, cols: 2, cells: vec![(0, 0), (0, 1), (1, 1)] };
    assert!(draw(&layout, &[], &[0, 1, 2]).contains("M24 24L56 24M56 24L56 56"));
}

#[test]
fn names_stay_text() {
    let picture = draw(&Layout::Ring { labels: vec!["<b>".into()] }, &[(0, 0)], &[0, 0]);
    assert!(picture.contains("&lt;b&gt;") && !picture.contains("<b>"));
}
