//! What the program adds to the `rules` family: files, repeated settings, and the loop of `play`.

use crate::support::{Run, User};

#[test]
fn a_printed_example_is_a_file_that_takes_settings() {
    let user = User::of("rules");
    let text = user.run("examples missionaries", &[]).stdout;
    user.write("river", &format!("\u{feff}{}", text.replace('\n', "\r\n")));
    for (line, stdin) in [
        ("count river --set n=5 --set k=3", ""),
        ("count river --set k=3 --batch -", "n=5\n"),
        ("count --file - n=5 k=3", &text),
    ] {
        let run = user.typing(line, stdin);
        assert_eq!((run.code, &*run.stdout), (0, "25 shortest solutions, of 11 moves.\n"));
    }
}

#[test]
fn a_quoted_picture_on_a_batch_line_is_no_path() {
    let user = User::of("rules");
    let rules = "let level = 'o'\nvar n: 0..9 = 0\nmove up\n  if n < 9\n  n := n + 1
goal n == len(cells(level, 'o'))";
    user.write("dots.rules", rules);
    let lines = "level=\"ooo/o.o\"\nlevel=\"#o#/#@./###\"\nlevel='o.oo'\n";
    let run = user.typing("solve dots.rules --batch -", lines);
    assert_eq!((run.code, run.stdout.matches("proved shortest").count()), (0, 3));
}

#[test]
fn a_game_is_played_from_a_pipe() {
    let user = User::of("rules");
    let play = |stdin| user.typing("play jugs --set target=2", stdin);
    let Run { code, stdout: shown, .. } =
        play("pour(1,1)\n2\nundo\nHint\nfill(1)\r\npour(1, 2)\nfill(1)\n");
    let mut rest = shown.as_str();
    for expected in
        ["not allowed", "jug=[0,3]", "jug=[0,0]", "Hint: fill(1).", "Solved in 2 moves.\n"]
    {
        rest = rest.split_once(expected).unwrap_or_else(|| panic!("{expected}: {shown}")).1;
    }
    assert_eq!((code, rest), (0, ""));
    assert_eq!(play("quit\nfill(1)\n").stdout, play("").stdout);
    assert_eq!(user.run("play jugz", &[]).code, 2);
}
