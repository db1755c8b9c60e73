use rand::SeedableRng;
use unriddle_runtime::{Error, Intake};
use unriddle_sliding::slide::board::{Board, Shape};
use unriddle_sliding::slide::notation::*;
use unriddle_sliding::slide::{check::random_board, goal::Goal, picture::grid_text};

fn parse_board(text: &str, size: Option<Shape>) -> Result<Board, Error> {
    Intake::by_default(|intake| read_board(text, size, Tiles::Distinct, intake))
}

fn read(text: &str, size: Option<&str>) -> String {
    let board = parse_board(text, size.map(|size| parse_shape(size).unwrap()));
    board.map_or_else(|fault| format!("bad: {fault}"), |board| board.to_string())
}

#[test]
fn every_form_gives_the_same_board() {
    for text in [
        "8 6 7/2 5 4/3 0 1",
        "8 6 7 2 5 4 3 0 1",
        "\u{feff}8 6 7\r\n\r\n2\u{a0}5 4 # middle\r\n3 _ 1\r\n",
        "# hard\nPuzzle 1\n8 6 7\n2 5 4\n3 . 1",
        "8-puzzle:\n8 6 7\n2 5 4\n3 x 1",
        "| 8 | 6 | 7 |\n|---|:-:|---|\n| 2 | 5 | 4 |\n| 3 |   | 1 |",
        "+-+-+-+\n|8|6|7|\n+-+-+-+\n|2|5|4|\n|3|-|1|\n+-+-+-+",
        "┌─┬─┬─┐\n│8│6│7│\n│2│5│4│\n│3│ │1│\n└─┴─┴─┘",
        "8\t6\t7\n2\t5\t4\n3\t\t1\n",
        ",,,,\n,8,6,7,\n,2,5,4,\n,3,,1,\n,,,,",
        "8;6;7;\n2;5;4;\n3;X;1",
        "\"8\",\"6\",\"7\"\n\"2\",\"5\",\"4\"\n\"3\",\"\",\"1\"",
        "8,6,7;2,5,4;3,0,1;",
        "8 6 7 | 2 5 4 | 3 9 1",
        "8;6;7|2;5;4|3;0;1",
        "8; 6; 7; 2; 5; 4; 3; 0; 1",
        "8,6,7,2,5,4,3,9,1,",
        "[8 6 7; 2 5 4; 3 0 1]",
        "[[8,6,7],[2,5,4],[3,null,1]]",
        "((8, 6, 7), (2, 5, 4), (3, None, 1),)",
        "{{8,6,7},\n{2,5,4},\n{3,0,1}};",
        "[[8. 6. 7.]\n [2. 5. 4.]\n [3. nan 1.]]",
        "[['8' '6' '7']\n ['2' '5' '4']\n ['3' ' ' '1']]",
        "array([[8, 6, 7],\n  [2, 5, 4],\n  [3, 0, 1]], dtype=int8)",
        "np.array([8.0, 6.0, 7.0, 2.0, 5.0, 4.0, 3.0, 0.0, 1.0])",
        "[8][6][7]\n[2][5][4]\n[3][ ][1]",
        "08 06 07 02 05 04 03 00 01",
        "8 6 7, 2 5 4, 3 0 1",
        "8,6,7 2,5,4 3,0,1",
        "867254301",
        "3\n8 6 7\n2 5 4\n3 0 1",
        "# This puzzle is solvable\n3 #size\n8 6 7 #top row\n2 5 4\n3 0 1\n",
        "3,,\n8,6,7\n2,5,4\n3,,1",
        "Puzzle 7\n3x3\n\n8 6 7 2 5 4 3 0 1",
        "3 3\n[[8, 6, 7], [2, 5, 4], [3, 0, 1]]",
        "8\n867\n254\n301",
        "start = [[8, 6, 7],\n  [2, 5, 4],\n  [3, 0, 1]]",
        "867/254/3_1",
        "867 254 301",
        "[\"867\", \"254\", \"3.1\"]",
    ] {
        assert_eq!(read(text, None), "8 6 7/2 5 4/3 0 1", "{text}");
    }
}

#[test]
fn hex_and_empty_ends() {
    let fifteen = "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0";
    for text in ["1234/5678/9ABC/DEF0", "123456789abcdefx", "1 2 3 4 5 6 7 8 9 a B c D e F 0"] {
        assert_eq!(read(text, None), fifteen);
    }
    for text in ["1,2\n3,", "1\t2\n3\t\n", "1,2,3,", "[1,2,3,]", "|1|2|\n|3| |", "1,2,;3,,", "1230"]
    {
        assert_eq!(read(text, None), "1 2/3 0", "{text}");
    }
    for text in [",1,2,3", "\t1\n2\t3", "01/23", "0,1,2,3,"] {
        assert_eq!(read(text, None), "0 1/2 3", "{text}");
    }
}

#[test]
fn shapes_come_from_rows_or_the_size() {
    assert_eq!(read("2 3 1 0", Some("1x4")), "2 3 1 0/");
    assert_eq!(read("2 3 1 0/", None), "2 3 1 0/");
    assert_eq!(read("[[2, 3, 1, 0]]", None), "2 3 1 0/");
    assert_eq!(read("1 2 3, 4 5 0", None), "1 2 3/4 5 0");
    assert_eq!(read("2 3\n4 1 2\n5 0 3", None), "4 1 2/5 0 3");
    assert_eq!(read("3 2\n4 1 2\n5 0 3", None), "4 1 2/5 0 3");
    assert_eq!(read("3 2\n4 1\n2 5\n0 3", None), "4 1/2 5/0 3");
    assert_eq!(read("2 3\n4 1\n5 0", None), "2 3/4 1/5 0");
    assert_eq!(read("2 1 0", None), "2 1 0/");
    assert_eq!(read("123450", Some("3 × 2")), "1 2/3 4/5 0");
    assert_eq!(read("1\n2\n3\n0", Some("2*2")), "1 2/3 0");
    assert!(read("1 2 3/4 5 0", Some("3X2")).contains("a 2x3 board, but the size is 3x2"));
    let numbers: Vec<_> = (0..36).map(|tile| format!("{tile:2}")).collect();
    let wrapped = format!("[{}\n {}]", numbers[..24].join(" "), numbers[24..].join(" "));
    assert_eq!(parse_board(&wrapped, None).unwrap().rows(), 6);
    for text in ["", "4", "0x4", "3x", "2x2x2", "-1x3", "99999x99999"] {
        assert!(parse_shape(text).is_err(), "{text}");
    }
}

#[test]
fn faults_are_named() {
    for (text, part) in [
        (" \n", "empty"),
        ("[]", "empty"),
        ("1 2/3 4 5/6 7 0", "row 1 has 2 cells, but row 2 has 3"),
        ("867/254/30", "row 3 has 2 cells"),
        ("1 2/q 0", "row 2, column 1: `q`"),
        ("1 2/3.5 0", "`3.5`"),
        ("1 2/-3 0", "`-3`"),
        ("1 2/2 0", "tile 2 is repeated"),
        ("1 2/3 3", "the blank is missing"),
        ("1 _/3 0", "the blank is repeated"),
        ("1 2 3 4 5 0", "--size"),
        ("1 2 3 4 5 6 7 8", "the blank is left out"),
        ("[[1,2],[3,0]", "no partner"),
        ("[[1,2],4,[3,0]]", "`4` is outside"),
        ("six 7 8\n1 2 3\n4 5 0", "mistyped row"),
        ("about 8,6,7\n2,5,4\n3,,1", "mistyped row"),
        ("#REF!,6,7\n2,5,4\n3,,1", "row 1, column 1: `#REF!`"),
        ("1,2,3\n4,5,0\n#DIV/0!,7,8", "row 3, column 1: `#DIV`"),
        ("1,2,3\n4,5,0\n###,7,8", "row 3, column 1: `###`"),
        ("4\n1 2 3\n4 5 6\n7 8 0", "nor the size of the 3x3 board"),
        ("3\n1 2 3\n4 5 6\n7 7 0", "tile 7 is repeated"),
        ("1\n\n2\n3", "single column"),
    ] {
        let fault = read(text, None);
        assert!(fault.starts_with("bad: ") && fault.contains(part), "{text}: {fault}");
    }
}

#[test]
fn printed_boards_read_back() {
    let rng = &mut rand_chacha::ChaCha8Rng::seed_from_u64(4);
    let small = (1..18).flat_map(|rows| (1..18).map(move |cols| (rows, cols)));
    for (rows, cols) in small.chain([(300, 300)]) {
        let board = random_board(&Goal::Spiral.board(Shape { rows, cols }).unwrap(), rng);
        assert_eq!(board.to_string().parse().as_ref(), Ok(&board));
        assert_eq!(parse_board(&grid_text(&board), Some(board.shape)), Ok(board));
    }
}

#[test]
fn no_text_panics() {
    use rand::Rng;
    let rng = &mut rand_chacha::ChaCha8Rng::seed_from_u64(5);
    let pieces: Vec<_> =
        "0~1~2~3~ ~,~;~|~/~\n~\t~[~]~(~)~\"~.~-~é~# ~array(~Title".split('~').collect();
    for _ in 0..50_000 {
        let length = rng.next_u32() % 12;
        let text: String =
            (0..length).map(|_| pieces[rng.next_u32() as usize % pieces.len()]).collect();
        let _ = parse_board(&text, None);
    }
}
