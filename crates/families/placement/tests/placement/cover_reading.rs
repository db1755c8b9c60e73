use unriddle_placement::cover::Problem;
use unriddle_placement::cover::reading::*;
use unriddle_request::changed;

const MATRIX: &str = "1 2 3 4\n1 2\n3 4\n1\n";
const NAMED: &str = "a b c d\na b\nc d\na\n";

/// The `input` of the answer, which must read back, or the refusal.
fn shown(text: &str, format: Option<Format>) -> String {
    let read = |text, format| Problem::read(text, &changed!(Reading::default(), format));
    match read(text, format).map(|problem| input(&problem)) {
        Ok(echo) => {
            assert_eq!(read(&echo.clone(), None).map(|it| input(&it)), Ok(echo.clone()), "{text}");
            echo
        }
        Err(error) => error.to_string(),
    }
}

#[test]
fn every_form_of_a_matrix_is_the_same_problem() {
    for text in [
        "1 1 0 0\n0 0 1 1\n1 0 0 0\n",
        "1100/0011/1000",
        "xx..\r\n..xx\r\nx...",
        "4\n1 1 0 0\n0 0 1 1\n1 0 0 0",
        "3 4\n1100\n0011\n1000",
        "4 0\n1100\n0011\n1000",
        "My matrix\n# by hand\n3x4\n1,1,0,0\n0,0,1,1\n1,0,0,0\n,,,",
        ",1,1,0,0,\n,0,0,1,1,\n,1,0,0,0,",
        "1 2 3 4\n1 1 0 0\n0 0 1 1\n1 0 0 0",
        "A: 1 1 0 0\nB: 0 0 1 1\nC: 1 0 0 0",
        "A 1100\nB 0011\nC 1000",
        "1 1 1 0 0\n2 0 0 1 1\n3 1 0 0 0",
        "1.0e+00 1.0e+00 0.0e+00 0.0e+00\n0. 0. 1. 1.\n1.0 0.0 0.0 0.0",
        "A = np.array([[1, 1, 0, 0],\n [0, 0, 1, 1],\n [1, 0, 0, 0]], dtype=bool)",
        "[[ True  True False False]\n [False False  True  True]\n [ True False False False]]",
        "[1 1 0 0; 0 0 1 1; 1 0 0 0]",
        "['1100', '0011', '1000']",
        "{'A': [1, 1, 0, 0], 'B': [0, 0, 1, 1], 'C': [1, 0, 0, 0]}",
        "[{1, 2}, {3, 4}, {1}]",
        "[1, 1, 0, 0]\n[0, 0, 1, 1]\n[1, 0, 0, 0]",
        "Y = {\n 'A': [1, 2],\n 'B': [3, 4],\n 'C': [1]}",
    ] {
        assert_eq!(shown(text, None), MATRIX, "{text}");
    }
    assert_eq!(shown("A: 1 2\nB = {3, 4}\n1", Some(Format::Sets)), MATRIX);
    assert_eq!(shown("A = {1, 2}\nB = {3, 4}\nC = {1}", Some(Format::Sets)), MATRIX);
    assert_eq!(shown("[[0, 1, 2], [0, 1], [2]]", None), "0 1 2\n0 1 2\n0 1\n2\n");
    assert_eq!(shown("[1, 0]\n[1, 0]", Some(Format::Matrix)), "1 2\n1\n1\n|\n");
    assert_eq!(shown(",0,1\n0,1,0\n1,0,1", None), "0 1\n0\n1\n|\n");
}

#[test]
fn names_come_from_a_header_or_from_the_sets() {
    for text in [
        "a b c d\n1 1 0 0\n0 0 1 1\n1 0 0 0",
        "   a  b  c  d\n0  1  1  0  0\n1  0  0  1  1\n2  1  0  0  0",
        "\"a\",\"b\",\"c\",\"d\"\n\"1\",\"1\",0,0\n0,0,1,1\n1,0,0,0",
        ",a,b,c,d\n0,1,1,0,0\n1,0,0,1,1\n2,1,0,0,0",
        "option;a;b;c;d\nfirst one;x;x;;\nsecond;;;x;x\nthird;x;;;",
        "Tiles\n| a | b | c | d |\n|---|---|---|---|\n|1|1|0|0|\n|0|0|1|1|\n|1|0|0|0|",
        "[['a', 'b'], ['c', 'd'], ['a']]",
        "a b c d\n1 1 0 0 # first\n0 0 1 1\n1 0 0 0 # last",
        "# a b c d\na b c d\na b\nc d\na",
        "#items\n# and options\na b c d # items\na b // first\n% second\nc d\na",
        "a b c d # items\na b\nc d\na",
        "; a b c d\na b c d\na b\n-- two\nc d\na",
    ] {
        assert_eq!(shown(text, None), NAMED, "{text}");
    }
    assert_eq!(shown("a | b\n1 1\n1 0\n0 1", None), "a | b\na b\na\nb\n");
    assert_eq!(shown("[['a b', (0, 1)], [(0,1)]]", None), "a%20b (0,1)\na%20b (0,1)\n(0,1)\n");
}

#[test]
fn dlx_keeps_its_odd_names() {
    for text in [
        "(0,0) (0,1)\n(0,0)\n(0,1)\n",
        "00 01 10\n00 01\n10\n",
        "a # b\n# a\nb\n",
        "#1 #2\n#1\n#2\n",
    ] {
        assert_eq!(shown(text, None), text);
    }
    for text in ["0 1\n0\n1\n", "# a b\n# a\nb\n"] {
        assert_eq!(shown(text, None), format!("{text}|\n"));
    }
}

#[test]
fn a_doubt_is_refused_until_the_format_settles_it() {
    for text in ["0 1\n0 1\n1 0\n", "a b c\n", "Cover a b\na b\na\nb\n", "# a b\na\nb\n"] {
        assert!(shown(text, None).contains("--format dlx"), "{}", shown(text, None));
        assert_eq!(shown(text, Some(Format::Dlx)), format!("{text}|\n"));
    }
    assert!(shown("[[0, 1], [1, 0]]", None).ends_with("give --format matrix or --format sets"));
    assert_eq!(shown("[[0, 1], [1, 0]]", Some(Format::Matrix)), "1 2\n2\n1\n");
    assert_eq!(shown("[{0, 1}, {1, 0}]", None), "0 1\n0 1\n1 0\n|\n");
}

#[test]
fn no_row_or_cell_is_lost() {
    let line = "86.51493239..87.14..493.6..2.....84.7.6845.2.48.1293.....2..75............375..91";
    let rows = Vec::from_iter((0..9).map(|row| &line[9 * row..][..9]));
    let digits =
        |row: &&str| format!("{:?}", Vec::from_iter(row.bytes().map(|it| it.max(48) - 48)));
    for (text, cause) in [
        (line, "this is a sudoku"),
        (&format!("Grid 01\n{}", rows.join("\n")), "this is a sudoku"),
        (&format!("[{}]", Vec::from_iter(rows.iter().map(digits)).join(", ")), "this is a sudoku"),
        ("1 O 0\n0 1 1\n1 0 0", "line 1: `1 O 0` could be the names of the items or a row"),
        ("1 1 0\n2 1 1\n1 0 0", "line 2, column 1: `2` is not 0 or 1"),
        ("1 1 0\n0 1 1\n1 0", "line 3: the row has 2 cells, but the matrix has 3 columns"),
        ("1 1 0\n0 1 1 0\n1 0 0 0", "line 1: `1 1 0`"),
        ("a,b,c\n1,,0\n0,1,1", "line 2, column 2: the cell is empty"),
        ("5\n1 1 0\n0 0 1", "line 1: `5` is not the size of this matrix"),
        ("3 1\n1 1 0\n0 0 1", "is not the size"),
        ("a b c d e\n1 1 0\n0 0 1", "is no title, header or row"),
        ("{'items': [1, 2], 'options': [[1], [2]]}", "could be one option or a group"),
        ("[('A', [1, 2]), ('B', [3])]", "could be one option or a group"),
        (&"5,3,,,7,,,,\n".repeat(9), "this is a sudoku"),
        (&format!("{line} # easy"), "this is a sudoku"),
        ("set,a,b\nA,1,0\nB,0,1\nTotal,1,1", "line 4: `Total 1 1` could be an option or the sums"),
        ("a b\n# nothing", "items with no options"),
        ("[1, 0]\n[1, 0]", "--format matrix"),
        ("A = {1, 2}\nB = {3}", "--format sets"),
        ("A: 1 2\nB: 3", "--format sets"),
        ("[1, 2, 3]", "the option `1` is not a set"),
        ("[[1, 2, 2]]", "is repeated"),
    ] {
        assert!(shown(text, None).contains(cause), "{text}: {}", shown(text, None));
    }
}

#[test]
fn a_row_of_zeros_leaves_an_input_that_reads_back() {
    assert_eq!(shown("1 1 0 0\n0 0 0 0\n0 0 1 1\n1 0 0 0", None), MATRIX);
    assert_eq!(shown("a,b,c\n0,0,0", None), "a b c\n|\n");
}
