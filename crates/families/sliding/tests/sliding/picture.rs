use unriddle_sliding::slide::labels::Labels;
use unriddle_sliding::slide::picture::*;

#[test]
fn only_tiles_that_slide_are_animated() {
    let board = "1 2 3/4 5 6/0 7 8".parse().unwrap();
    let animated = |moves| {
        animation(&board, moves, Labels::default()).map(|svg| svg.matches("<animate").count())
    };
    assert_eq!([animated(&[]), animated(&[7]), animated(&[8])], [Ok(0), Ok(1), Ok(2)]);
    assert!(animated(&[3]).is_err());
    assert!(animated(&[7; MOST_MOVES + 1]).unwrap_err().to_string().contains("20,000 moves"));
}

#[test]
fn columns_line_up() {
    let board = "1234/5678/9a0b".parse().unwrap();
    assert_eq!(grid_text(&board), " 1  2  3  4\n 5  6  7  8\n 9 10  . 11");
}
