use std::sync::mpsc::channel;

use serde_json::json;
use unriddle_placement::pack::PACK;
use unriddle_request::testing::{answers, request};
use unriddle_runtime::{Control, Event};

use crate::pack::{ask, count};

/// The board as it was read, or the refusal.
fn board(text: &str) -> String {
    let read =
        |text: &str| ask("count", &[text], json!({ "pieces": "0..1*X, any*domino, 0..1*O4" }));
    let answer = read(text);
    let Some(input) = answer["input"].as_str() else {
        return answer["error"].as_str().unwrap().into();
    };
    assert_eq!(read(input)["input"], input, "{text}");
    input.into()
}

/// The number of cells that the pieces cover, as a board of one cell reports it.
fn area(pieces: &str, one_sided: bool) -> String {
    let (side, options) = (
        if one_sided { "9x9" } else { "5x5x5" },
        json!({ "pieces": pieces, "one_sided": one_sided }),
    );
    let reason = ask("count", &[side], options)["reason"].take();
    reason.as_str().unwrap().split(' ').nth(3).unwrap().into()
}

#[test]
fn every_form_of_a_board_is_the_same() {
    for text in [
        "..#/.?.",
        "..#\r\n.?.\r\n",
        "\u{feff}\n\nooX\no?O\n\n",
        "My board\n# by hand\n\n. . x\n. ? .\n",
        "Tray\n.,.,#\n.,?,.\n,,\n",
        "Board 2:\n\".\";\".\";\"#\"\n\".\";\"?\";\".\"",
        "['..#', '.?.']",
        "```\n  ..#\n  .?.\n```",
    ] {
        assert_eq!(board(text), "..#/.?.", "{text}");
    }
    for text in ["..|#./..|..", ".. | #.\n.. | ..", "..\n..\n\n\n#.\n..\n", "../..//#./.."] {
        assert_eq!(board(text), "..|#./..|..", "{text}");
    }
    for text in ["2x3", " 2 X 3\n", "2×3×1", "# a size\n2x3", ".../..."] {
        assert_eq!(board(text), "2x3", "{text}");
    }
    assert_eq!(board("...|.../...|..."), "2x3x2");
}

#[test]
fn x_and_o_are_pieces_only_in_their_shapes() {
    assert_eq!(board(".X./XXX/.X."), ".X./XXX/.X.");
    assert_eq!(board(".XX/.XX"), ".##/.##");
    assert_eq!(board(".OO/.OO"), ".OO/.OO");
    assert_eq!(board("OO/OO"), "2x2");
    assert!(board(".x./xxx/.x.").starts_with("`x` could be holes or the piece X"));
}

#[test]
fn a_bad_board_is_refused_with_its_cause() {
    for (text, cause) in [
        (".../..", "row 2: it is 2 wide, but row 1 is 3 wide"),
        ("..\n..\n\n..", "row 4: a blank line starts a layer of 1 row, but the first has 2"),
        ("..|../..", "row 2: it has 1 layer, but the row above has 2"),
        ("..!/...", "row 1, column 3: `!` is not a cell"),
        (".. ./....", "a gap could be an empty cell"),
        ("##/##", "only holes"),
        ("110/011", "`1` could be a cell or a hole"),
        ("S../..T", "no piece fits the 1 cell of `S` at 1,1"),
        ("AABB/AABB", "`B` at 1,3 is one too many of the piece `O4`"),
        ("6,8", "could be a size or pieces"),
        ("0x3", "not a size"),
        ("2x1..4", "not a size"),
        ("", "empty"),
    ] {
        assert!(board(text).contains(cause), "{text}: {}", board(text));
    }
}

#[test]
fn every_form_of_the_pieces_is_the_same() {
    let expected = count("3x4", "2*L3, T4, domino");
    assert_ne!(expected.parse::<u32>().unwrap(), 0);
    for text in [
        "l3 V3 t4 DOMINO",
        "2 * L-tromino + T-tetromino + 1x2",
        "2*#./##; ###/.#.; ##",
        "My pieces\r\n# for the tray\r\n2*L3\r\n\r\nT4\r\ndominoes\r\n",
        "2*L3\n###/.#.\n1*##",
        "#.\n##\n\n##\n.#\n\n###\n.#.\n\n##\n",
        "Wooden set\r\n\r\n2*ell\r\n#\r\n##\r\ntee:\r\n###\r\n #\r\n\r\nPiece 3\r\n\r\n#\r\n#\r\n",
        "2*\n# .\n# #\n\n# # #\n  #\n\n# #",
        "2*,,\n#,,\n#,#,\n,,\n#,#,#\n,#,\n,,\n#,#,\n",
        "X.\nXX\n\nXX\nX.\n\nTee\nXXX\n.X.\n\nXX",
        "2*L\nx\nxx\n\ntee:\nxxx\n x\n\nbar\nxx",
        "10\n11\n\n11\n10\n\n111\n010\n\n11",
        "AABBBCC\nADDB.C.",
        "AABBBCC/ADDB.C.",
        "2*\n#|.\n#|#\n\n#|#|#\n.|#|.\n\n#|#",
    ] {
        assert_eq!(count("3x4", text), expected, "{text}");
    }
    let repeated = ask("count", &["3x4"], json!({ "pieces": ["L3", "##\n#.", "T4 domino"] }));
    assert_eq!(repeated["count"], expected);
}

#[test]
fn bad_pieces_are_refused_with_their_cause() {
    for (text, cause) in [
        ("pentominos, Q", "--pieces: there is no piece `Q`"),
        ("L\nhexaminoes", "line 2: there is no piece `hexaminoes`"),
        ("25 Y", "write copies as in 25*Y"),
        ("3..2*L", "`3..2` is not a number of copies"),
        ("##/#", "in `##/#`: it is 1 wide, but row 1 is 2 wide"),
        ("##\n\n.##\n##\n", "line 4: it is 2 wide"),
        ("# #/# #", "a lone sign could be a piece or a part of one"),
        ("##  ##\n#    #", "not all joined"),
        ("X\nX\nX", "could be a pentomino or a cell of one piece"),
        ("L x2\n#.\n##", "could be a name or a number of copies"),
        ("tetrominoes\n\n#.\n##", "could be a name or more pieces"),
        ("#.\n##\n\n2*L", "line 4: `2*L` is not a row of a picture"),
        ("#?\n##", "`#?` is not a name, or a row"),
        ("box\nxxx\nxxx", "could be a name or a row"),
        (" ", "it names no piece"),
    ] {
        assert!(count("3x4", text).contains(cause), "{text}: {}", count("3x4", text));
    }
}

#[test]
fn the_sets_have_the_known_numbers_of_pieces() {
    assert_eq!(area("tetrominoes", false), (4 * 5).to_string());
    assert_eq!(area("pentominoes", false), (5 * 12).to_string());
    assert_eq!(area("tetracubes", false), (4 * 8).to_string());
    assert_eq!(area("pentacubes", false), (5 * 29).to_string());
    for (pieces, cells) in [
        ("triominoes", 3 * 2),
        ("tetrominoes", 4 * 7),
        ("5-ominoes", 5 * 18),
        ("hexominoes", 6 * 60),
        ("heptominoes", 7 * 196),
    ] {
        assert_eq!(area(pieces, true), cells.to_string());
    }
    let large = |pieces| ask("count", &["8x8x8"], json!({ "pieces": pieces }))["reason"].take();
    assert_eq!(large("hexacubes"), "the pieces cover 996 cells, but the board has 512");
}

#[test]
fn a_one_sided_piece_is_not_its_mirror_image() {
    let count = |pieces| {
        ask("count", &["#../..#"], json!({ "pieces": pieces, "one_sided": true }))["count"].take()
    };
    assert_eq!(["S4", "Z4", "Z4'"].map(count), ["1", "0", "1"]);
    let solid = ask("count", &["2x2x2"], json!({ "pieces": "S4", "one_sided": true }));
    assert_eq!(solid["error"], "--one-sided: it is for a board of one layer");
}

#[test]
fn a_title_as_wide_as_the_board_is_no_row() {
    let pieces = "any*domino, any*monomino";
    for title in ["Board", "BOARD", "board", "Tray1", "Wheel", "A B C D E", "12345"] {
        for text in [format!("{title}\n.....\n....."), format!(".....\n.....\n{title}")] {
            assert!(count(&text, pieces).contains("could be a title or placed pieces"), "{text}");
        }
    }
    assert!(count("Box/.../...", pieces).contains("could be a title"));
    for text in ["Board:\n.....\n.....", "AABBC/...../.....", "23456/...../....."] {
        assert_eq!(count(text, pieces), "228", "{text}");
    }
}

#[test]
fn a_board_may_have_its_size_and_headings_of_layers() {
    for above in ["2x4", "2 4", "4 x 2", "My tray\n2,4\n"] {
        assert_eq!(board(&format!("{above}\n....\n..##")), "..../..##", "{above}");
    }
    assert_eq!(board("2x3\n...\n..."), "2x3");
    assert!(board("3x3\n...\n...").contains("nor the size of the 2x3 board"));
    assert!(board("2 2\n. .\n. .").contains("could be the size or a row"));
    for text in [
        "Layer 1\n..\n..\nLayer 2\n#.\n..",
        "My box\n2x2x2\nlayer 0:\n..\n..\n\nlayer 1:\n\n#.\n..",
        "# Layer 1\n..\n..\n# Layer 2\n#.\n..",
        "Layer 1 | Layer 2\n.. | #.\n.. | ..",
    ] {
        assert_eq!(board(text), "..|#./..|..", "{text}");
    }
    assert!(board("Layer 1\n..\nLayer 3\n..").contains("layer 3 follows layer 1"));
    assert!(board("000\n000").starts_with("`0` could be a cell or a hole"));
}

#[test]
fn o_in_a_piece_may_be_a_blank() {
    for text in
        ["Xo\nXX\n\nXXX\n\nXXX\n\nXX\nXo", "XO\nXX", "xo\nxx", "Lo\nLL", "XXo\n\nXX", "Xo/XX"]
    {
        assert!(count("3x4", text).contains("could be a blank or another piece"), "{text}");
    }
    assert_eq!(count("3x4", "X.\nXX\n\nXXX\n\nXXX\n\nXX\nX."), "16");
    assert_eq!(count("2x4", "oo\noo\n\nOO\nOO"), "1");
}

#[test]
fn a_board_drawn_as_a_piece_gets_a_note() {
    let is_noted = |board: &str, pieces: &str| {
        let (sender, notes) = channel();
        let control = Control::new().observe(move |event| {
            if let Event::Notice(text) = event {
                sender.send(text.to_string()).unwrap();
            }
        });
        answers(
            &[&PACK],
            &request("pack", "count", &[board], json!({ "pieces": pieces })),
            &control,
        );
        notes.try_iter().any(|note| note.contains("`#` is a hole"))
    };
    assert!(is_noted(".##./####/####/.##.", "4*L3"));
    assert!(is_noted(".##./####/####/.##.", "any*domino"));
    assert!(!is_noted("#..#/..../..../#..#", "5*domino"));
}
