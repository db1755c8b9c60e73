use serde_json::{Value, json};
use unriddle_grids::maze::{Maze, Wall};
use unriddle_runtime::Control;

use crate::testing::{answers, ask, assert_says};

fn solved(maze: &str, options: Value) -> Value {
    ask("maze solve", &[maze], options)
}

#[test]
fn a_matrix_needs_its_wall() {
    for text in [
        "0 0 1 0\n1 0 0 0\n0 0 1 0\n",
        "0010/1000/0010",
        "0,0,1,0; 1,0,0,0; 0,0,1,0",
        "0 0 1 0, 1 0 0 0, 0 0 1 0",
        "A = [0 0 1 0; 1 0 0 0; 0 0 1 0];",
        "0010 1000 0010",
        "Maze 1\n3 4\n0,0,1,0\r\n1,0,0,0\r\n0,0,1,0\r\n,,,\r\n",
        "\"0\";\"0\";\"1\";\"0\"\n\"1\";\"0\";\"0\";\"0\"\n\"0\";\"0\";\"1\";\"0\"",
        ",0,1,2,3\n0,0,0,1,0\n1,1,0,0,0\n2,0,0,1,0",
        "0,1,2,3\n0,0,1,0\n1,0,0,0\n0,0,1,0",
        "grid = [[0, 0, 1, 0],\n        [1, 0, 0, 0],  # middle\n        [0, 0, 1, 0]]",
        "[[0. 0. 1. 0.]\n [1. 0. 0. 0.]\n [0. 0. 1. 0.]]",
        "array([[False, False, True, False], [True, False, False, False], [False, False, True, False]])",
        "0.0e+00 0.0e+00 1.00E+00 0.0e+00\n1 0 0 0\n0 0 1 0",
        "['0010', '1000', '0010']",
    ] {
        assert_says(&solved(text, json!({})), "error", "give --wall 0 or --wall 1");
        assert_eq!(solved(text, json!({ "wall": 1 }))["input"], "..#./#.../..#.", "{text}");
        assert_eq!(Maze::parse(text, Wall::Zero).unwrap().to_string(), "##.#/.###/##.#");
    }
    assert_eq!(solved("0 0/0 0", json!({}))["length"], 2);
    assert_eq!(solved("10\n11", json!({ "wall": 0 }))["input"], ".#/..");
    assert_eq!(solved("0 E/1 S", json!({ "wall": 1 }))["length"], 1);
    for (text, words) in [
        ("0 1/0 2", "row 2, column 2"),
        ("0 1/0 0.5", "row 2, column 3"),
        ("0,,1\n0,0", "row 1: a gap"),
        ("1,0;0,0\n0,0;0,0", "row 1: a gap"),
        ("None,0,1\n0,0,1", "row 1"),
        ("0 1 0/0 0", "row 2: it is 2 wide"),
        ("3 3\n0 1\n0 0", "nor the size of the 2x2 maze"),
    ] {
        assert_says(&solved(text, json!({ "wall": 1 })), "error", words);
    }
}

#[test]
fn a_picture_may_have_a_title_or_come_from_code() {
    for text in [
        "Level no. 2\n\nS.#.\n#...\n..#E",
        "# a small one\n3 4\nS.#.\n#...\n..#E",
        "maze = [\n  'S # ',\n  '#   ',\n  '  #E',\n]",
        "[['S', ' ', '#', ' '], ['#', ' ', ' ', ' '], [' ', ' ', '#', 'E']]",
        "maze = \"\"\"\nS.#.\n#...\n..#E\n\"\"\"",
    ] {
        assert_eq!(solved(text, json!({}))["input"], "S.#./#.../..#E", "{text}");
    }
}

#[test]
fn a_route_goes_to_any_of_several_ends() {
    let (maze, to) = ("..../.#../....", json!({ "from": "1,1", "to": ["3,4", "1,2"] }));
    for answer in
        answers("maze solve", &[maze], json!({ "to": to["to"], "compare": true }), &Control::new())
    {
        assert!(json!(answer)["length"] == 1 || json!(answer)["algorithm"] == "dfs");
    }
    assert_eq!(solved(maze, to.clone())["to"], json!([[3, 4], [1, 2]]));
    assert_eq!(ask("maze verify", &[maze, "RRRDD"], to.clone())["length"], 5);
    assert_says(&ask("maze verify", &[maze, "D"], to), "reason", "not at 3,4 or 1,2");
    let tied = json!({ "from": "1,1", "to": ["2,2", "1,3", "2,2", "3,3"] });
    assert_eq!(ask("maze count", &[".../.../..."], tied.clone())["count"], "3");
    assert_eq!(answers("maze list", &[".../.../..."], tied, &Control::new()).len(), 3);
}

#[test]
fn a_cliff_is_passed_only_on_a_ramp() {
    let map = |terrain: &str| {
        format!(
            "type octile-corner\nheight 3\nwidth 4\nmap\n2233\n2233\n2233\nGGGO\n{terrain}\nOOOO\n"
        )
    };
    let to = json!({ "to": "1,3" });
    assert_eq!(solved(&map("GGGO"), to.clone())["status"], "impossible");
    // The ramp's sides are cliffs too, so there is no diagonal on to it.
    let answer = solved(&map("GgGO"), to.clone());
    assert_eq!(answer["moves"], json!(["D", "R", "R", "U"]));
    assert_eq!(solved(answer["input"].as_str().unwrap(), to)["moves"], answer["moves"]);
    assert_eq!(map("GgGO").parse::<Maze>().unwrap().size(), (2, 3));
    assert_says(&solved(&map(""), json!({})), "error", "5 rows of heights and of terrain");
}

#[test]
fn reading_heeds_the_memory_limit() {
    let text = format!("{}\n{}", "#".repeat(9000), " #\n".repeat(9000));
    let all = answers("maze solve", &[&text], json!({}), &Control::new().memory_limit(1 << 20));
    assert_eq!(json!(all)[0]["limit"], "memory");
}

#[test]
fn a_row_of_spaces_at_an_end_is_not_lost() {
    for text in ["S#E\n # \n   \n", "   \r\n # \r\nS#E", "S#E/ # /   "] {
        assert_says(&solved(text, json!({})), "error", "a blank row could be open cells");
    }
    assert_eq!(solved("\n    S E\n    ###\n    ", json!({}))["length"], 2);
}

#[test]
fn a_first_row_with_a_word_is_no_title() {
    let costs = || json!({ "costs": true });
    for word in ["inf", "-Inf", "NaN", "wall", "tree", "#REF!", "#N/A", "#DIV/0!", "Err:502"] {
        for row in ["S,?,1", "2 ? 7", "?,?,?", "S;?;?"].map(|row| row.replace('?', word)) {
            let answer = solved(&format!("{row}\n1,9,1\n1,1,E"), costs());
            assert_says(&answer, "error", "line 1: a cell ");
        }
        assert_eq!(solved(&format!("S,{word},E\n.,.,.\n.,.,."), json!({}))["status"], "invalid");
    }
    assert_eq!(solved("S,inf/2,2/1,1/1,E", costs())["status"], "invalid");
    assert_eq!(solved("SXXX/1911/111E", costs())["input"], "S###/.9../...E");
}

#[test]
fn costs_may_have_a_title_and_a_size() {
    let costs = || json!({ "costs": true });
    for above in ["3 3", "3", "Maze 2\n3 3", "My costs\n\nn = 3", "# by hand", "col1,col2,col3"] {
        let answer = solved(&format!("{above}\n1 3 1\n1 9 1\n1 1 1"), costs());
        assert_eq!(answer["input"], ".3./.9./...", "{above}: {answer}");
    }
    assert_says(&solved("2 2/1 3/1 9", costs()), "error", "could be the size or a row");
    assert_eq!(solved("22/13/19", costs())["input"], "22/.3/.9");
    assert_eq!(solved("2 4/1 3/1 9", costs())["input"], "24/.3/.9");
}

#[test]
fn a_comparison_with_costs_leaves_out_bidirectional_search() {
    let options = json!({ "costs": true, "compare": true });
    let all = answers("maze solve", &["S99/11E"], options, &Control::new());
    assert_eq!(all.len(), 7);
    assert!(all.iter().all(|answer| json!(answer)["status"] == "solved"));
    let chosen = solved("S99/11E", json!({ "costs": true, "algorithm": "bidirectional" }));
    assert_says(&chosen, "error", "does not apply to a maze with costs");
}
