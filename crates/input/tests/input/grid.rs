use unriddle_input::Fault;
use unriddle_input::grid::*;

fn numbers(text: &str) -> String {
    let rows = |body: String| {
        let rows = body.split(['/', '\n']).filter(|row| has_cells(row));
        let cells = |row: &str| Vec::from_iter(picture::groups(row)).join(" ");
        Vec::from_iter(rows.map(cells)).join("/")
    };
    without_brackets(content(text).1, false).map_or_else(|fault| fault.to_string(), rows)
}

#[test]
fn code_gives_the_rows_of_numbers() {
    for text in [
        "board = [[1, 2],\n         [3, 0]]",
        "import numpy as np\nstart = np.array([\n  [1, 2],  # top\n  [3, 0],\n], dtype='int8')",
        "int tiles[2][2] = {{1, 2}, // top\n {3, 0}};",
        "vec![vec![1, 2], vec![3, 0]]",
        "[[np.int64(1), np.int64(2)], [np.int64(3), np.int64(0)]]",
        "[array([1, 2]), array([3, 0])]",
        "[\"1,2\", \"3,0\"]",
        "[[[1, 2], [3, 0]]]",
        "A = [1 2; 3 0];",
        "[1, 2]/[3, 0]",
        "[1][2]\n[3][0]",
        "3-Puzzle\n1 2\n3 0",
        "Level (easy)\n1 2 #top\n3 0",
    ] {
        assert_eq!(numbers(text), "1 2/3 0", "{text}");
    }
    assert!(numbers("np.array([[1, 2], [3, 0]]).T").contains("`.T` follows the data"));
    assert!(numbers("a = [[1, 2], [3, 0]]\nb = [[1]]").contains("follows the data"));
    assert!(numbers("{1: [2]}").contains("not a list of rows"));
}

#[test]
fn code_gives_the_rows_of_a_picture() {
    let read = |text| picture::pasted::<Fault>(text, |_| Ok(())).unwrap();
    assert_eq!(read("maze = [\n '# S',\n \"#  \",\n]").unwrap(), "# S\n#  \n");
    assert_eq!(read("[['#', ' '], [None, 1]]").unwrap(), "#,.,\n.,1,\n");
    assert_eq!(read("['A', 'A', '']").unwrap(), "A,A,.,\n");
    assert_eq!(read("[[0. 1.]\n [1.0 0.]]").unwrap(), "0,1,\n1,0,\n");
    assert_eq!(read("#.#\n..."), None);
}

#[test]
fn fences_and_blank_ends_are_no_rows() {
    for text in [
        "\n#.\n.#\n\n,,\n",
        "```text\n#.\n.#\n```",
        "m = \"\"\"\\\n#.\n.#\"\"\"\n",
        "#./.#/",
        "\"#./.#\"",
        "m = '#./.#'",
    ] {
        assert_eq!(Vec::from_iter(picture::rows(text).map(|row| row.text)), ["#.", ".#"], "{text}");
    }
}

#[test]
fn a_size_has_one_or_two_sides() {
    assert_eq!(["3", "3,,", "3 x 3", " 3\t3", "N = 3"].map(size_line), [Some((3, 3)); 5]);
    assert_eq!(["", "0 3", "1 2 3", "3 _"].map(size_line), [None; 4]);
}

#[test]
fn blanks_are_the_empty_cells_of_a_square() {
    let read = |text| picture::with_dots(text, &['.']);
    for text in ["Q \n  \n", "Q,\r\n,\r\n", "Q\t\n\t", "+---+---+\n| Q |   |\n|   |   |"] {
        assert_eq!(read(text).unwrap(), "Q.\n..\n", "{text}");
    }
    assert_eq!(["Q.\n  ", "Q,,\n,,", "X O\nO X\nX O"].map(read), [None, None, None]);
}
