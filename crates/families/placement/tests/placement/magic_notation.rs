use rand::{RngExt, SeedableRng};
use unriddle_placement::magic::notation::*;
use unriddle_runtime::Intake;

fn read(text: &str) -> String {
    match Intake::by_default(|intake| Input::read(text, intake)) {
        Ok(Input::Square(square)) => square.to_string(),
        Ok(Input::Orders(sizes)) => format!("{:?}", sizes.indices()),
        Err(fault) => format!("bad: {fault}"),
    }
}

#[test]
fn every_form_gives_the_same_square() {
    for text in [
        "8 . 6/. . ./4 . .",
        "8 0 6 0 0 0 4 0 0",
        "\u{feff}Lo Shu\r\n\r\n8 _ 6\r\n? ? ?\r\n4 x X # last\r\n",
        "3x3 magic square\n8 - 6\n- - -\n4 - -",
        "A,B,C\n8,,6\n,,\n4,,\n",
        "8\t\t6\n\t\t\n4\t\t",
        "8;.;6;\n.;.;.;\n4;.;.;",
        ",,,,\n,8,0,6,\n,0,0,0,\n,4,0,0,\n,,,,",
        "| 8 |   | 6 |\n|---|---|---|\n|   |   |   |\n| 4 |   |   |",
        "[[8, null, 6], [null, null, null], [4, null, null]]",
        "array([[8., 0., 6.],\n [0., 0., 0.],\n [4., 0., 0.]])",
        "[8 0 6; 0 0 0; 4 0 0]",
        "8,,6,,,,4,,",
        "8.6/.../4..",
        "8.6...4..",
        "806000400",
        "3\n8 0 6\n0 0 0\n4 0 0",
        "Lo Shu\n3x3\n8 0 6 0 0 0 4 0 0",
        ",0,1,2\n0,8,,6\n1,,,\n2,4,,",
        "   1  2  3\n1  8  0  6\n2  0  0  0\n3  4  0  0",
        "square = np.array([[8, 0, 6],\n [0, 0, 0],\n [4, 0, 0]])",
    ] {
        assert_eq!(read(text), "8 . 6/. . ./4 . .", "{text}");
    }
}

#[test]
fn empty_edges_are_blanks_where_they_can_be() {
    assert_eq!(read("1,,,\n,,,\n,,2,\n,,,"), "1 . . ./. . . ./. . 2 ./. . . .");
    assert_eq!(read("4\t\t\n\t\t\n\t\t"), "4 . ./. . ./. . .");
    assert_eq!(read(",,,,5,,,,"), ". . ./. 5 ./. . .");
    assert_eq!(read(",,\n,5,\n,,"), ". . ./. 5 ./. . .");
    assert_eq!(read("16,3,2,\n5,10,11,\n9,6,7,\n,,,"), "16 3 2 ./5 10 11 ./9 6 7 ./. . . .");
}

#[test]
fn orders_are_told_from_squares() {
    let texts = ["4", " 4x4\n", "1..5", "1/"];
    assert_eq!(texts.map(read), ["4..=4", "4..=4", "1..=5", "1"]);
}

#[test]
fn faults_are_named() {
    for (text, part) in [
        (" \n", "empty"),
        ("0", "not an order"),
        ("3x4", "not square"),
        ("100000000", "from 1 to 2,000"),
        ("2001", "from 1 to 2,000"),
        ("8 1 6/3 5/4 9 2", "row 2 has 2 cells"),
        ("8 1 6/3 q 7/4 9 2", "row 2, column 2: `q`"),
        ("8 1 6/3 -5 7/4 9 2", "`-5`"),
        ("8 1 6 3 5 7 4 9", "8 cells make no square"),
        ("eight 1 6\n3 5 7\n4 9 2", "read as a title"),
        ("4\n8 1 6\n3 5 7\n4 9 2", "row 1 has 1 cell"),
        ("8,,6,\n,5,,\n4,,,", "row 1 has 4 cells"),
    ] {
        assert!(read(text).starts_with("bad: ") && read(text).contains(part), "{}", read(text));
    }
}

#[test]
fn no_text_panics() {
    let rng = &mut rand_chacha::ChaCha8Rng::seed_from_u64(5);
    let pieces: Vec<_> = "0~1~816~ ~,~;~|~/~\n~\t~[~]~\"~.~-~é~# ~x~Title".split('~').collect();
    for _ in 0..50_000 {
        let length = rng.random_range(0..14);
        read(&String::from_iter((0..length).map(|_| pieces[rng.random_range(0..pieces.len())])));
    }
}
