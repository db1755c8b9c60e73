use unriddle_draw::*;

#[test]
fn text_stays_text() {
    let label = String::from("<b>&\u{1}");
    let node =
        tree::Node { parent: None, label: label.clone(), note: label.clone(), highlighted: true };
    let tile = tiles::Tile::new(label, (0, 0));
    for picture in [tree::draw(&[node]), tiles::draw(1, 1, &[tile])] {
        assert!(picture.contains("&lt;b&gt;&amp;\u{fffd}"));
        assert!(!picture.contains("<b>") && !picture.contains('\u{1}'));
    }
}
