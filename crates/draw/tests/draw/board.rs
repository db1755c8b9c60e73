use unriddle_draw::board::*;

#[test]
fn a_huge_board_is_a_short_file_and_its_text_is_inert() {
    let cell = Cell { row: 1, col: 2, text: "<b>".into(), marked: true, blocked: false };
    let picture = draw(100_000, 100_000, &[cell], &[]);
    assert!(picture.len() < 2000 && picture.contains("&lt;b&gt;"));
    assert!(picture.contains(r#"width="1200""#) && picture.contains(r#"x="96" y="48""#));
}
