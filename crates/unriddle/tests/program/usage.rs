//! The help, usage errors, and what else the program does alike for every family.

use serde_json::{Value, json};
use unriddle::Solver;
use unriddle::cli::command::program;

use crate::support::{Run, User, Verb, field};

fn run(line: &str) -> Run {
    let user = User::new();
    std::fs::write(user.path("latin1.txt"), b"caf\xe9").unwrap();
    user.run(line, &[])
}

#[test]
fn help_version_and_completions_go_to_stdout() {
    for (line, expected) in [
        ("--help", "Exit codes"),
        ("tables build --help", "Example:\n  unriddle tables build"),
        ("--version", env!("CARGO_PKG_VERSION")),
        ("completions bash", "--time-limit"),
        ("completions zsh", "--goal"),
        ("schema", "#/$defs/slide/$defs/solve"),
    ] {
        let run = run(line);
        assert_eq!((run.code, &*run.stderr), (0, ""), "{line}");
        assert!(run.stdout.contains(expected), "{line}");
    }
}

#[test]
fn every_command_is_in_one_group_with_an_example() {
    let help = run("--help").stdout;
    for command in program(&Solver::with_cache(None).specs()).get_subcommands() {
        let (name, lines) = (command.get_name(), Vec::from_iter(help.lines()));
        let entries = lines.windows(2).filter(|it| it[0].starts_with(&format!("  {name} ")));
        let examples = Vec::from_iter(entries.map(|it| it[1]));
        let is_shown = examples.len() == 1 && examples[0].contains(&format!("unriddle {name}"));
        assert!(is_shown, "{name}");
    }
}

#[test]
fn json_is_one_line_per_answer() {
    let run = run("tables list --json --threads 1 --quiet --time-limit 9 --memory-limit 1G");
    assert_eq!(
        run.stdout,
        "{\"status\":\"solved\",\"folder\":\"cache\",\"tables\":[],\"limit_bytes\":17179869184}\n"
    );
    assert_eq!((run.code, &*run.stderr), (0, ""));
}

#[test]
fn bad_usage_is_invalid_in_text_and_in_json() {
    for (line, expected) in [
        ("", "tables"),
        ("tables", "verify"),
        ("tabels list", "did you mean `tables`?"),
        ("solve slide", "the family comes before the verb, as in: unriddle slide solve"),
        ("words random 5", "words has no verb `random`; choose from count, list, sample"),
        ("slide solve 1230 --mod 7", "takes no option `--mod`; in slide, it is for count"),
        ("slide solve 1230 --gaol last", "did you mean `--goal`?"),
        ("slide solve 1230 --optimal", "`unriddle slide solve --help` lists its options"),
        ("slide count 1230 --bfile", "`unriddle slide count --help` lists its options"),
        ("slide solve 4x4", "`4x4` is a size"),
        ("maze solve 9x9", "`9x9` is a size"),
        ("blocks solve klotski", "`klotski` is not a picture"),
        ("checkers solve", "FEN is missing"),
        ("perm contains 21", "--element: it is missing"),
        ("tables list --jason", "--jason"),
        ("tables list -5", "takes no input such as `-5`"),
        ("tables list --threads 0", "1 or more"),
        ("tables list --time-limit -1", "'-1'"),
        ("tables list --memory-limit lots", "`lots` is not a size"),
        ("tables list --tables -1G", "--tables: `-1G` is not a size"),
        ("tables list --file latin1.txt", "takes no input"),
        ("merge", "PART_FILE is missing"),
        ("merge absent.json", "cannot read absent.json"),
        ("merge --batch latin1.txt", "no --batch"),
        ("tables build slide", "SIZE is missing"),
        ("tables build --file absent.txt", "cannot read absent.txt"),
        ("tables build --batch latin1.txt", "latin1.txt: line 1 is not UTF-8"),
    ] {
        let text = run(line);
        assert_eq!((text.code, &*text.stdout), (2, ""), "{line}");
        assert!(text.stderr.contains(expected) && !text.stderr.contains('\0'), "{}", text.stderr);

        let json = run(&format!("{line} --json"));
        assert_eq!((json.code, &*json.stderr), (2, ""), "{line}");
        let answer: Value = serde_json::from_str(&json.stdout).unwrap();
        assert_eq!(answer["status"], "invalid");
        assert!(answer["error"].as_str().unwrap().contains(expected), "{answer}");
    }
}

#[test]
fn every_help_fits_100_columns_and_shows_examples() {
    let overview = run("--help").stdout;
    let mut family = "";
    for verb in Verb::all() {
        let mut helps = vec![run(&format!("{verb} --help")).stdout];
        if std::mem::replace(&mut family, verb.family) != family {
            helps.extend([overview.clone(), run(&format!("{family} --help")).stdout]);
        }
        for help in helps {
            assert!(help.lines().any(|line| line.trim() == verb.spec.example), "{help}");
            assert!(help.lines().all(|line| line.chars().count() <= 100), "{help}");
        }
    }
}

#[test]
fn a_file_is_told_from_an_instance() {
    let user = User::new();
    user.expect("maze solve S.XE", &[], json!({ "status": "impossible" }));
    user.write("board.txt", "1 2\n0 3");
    assert!(user.run("slide solve board.txt", &[]).stderr.contains("put --file before it"));
}

#[test]
fn a_player_cannot_move_for_the_program() {
    for (game, two_moves) in [
        ("nim play 3 4 5", "1:1 2:1"),
        ("wythoff play 9 12", "8,12 7,12"),
        ("mnk play 3x3", "1,1 1,2"),
        ("checkers play --time-limit 0.05", "11-15 23-19"),
    ] {
        let (first, _) = two_moves.split_once(' ').unwrap();
        let run = User::new().typing(&format!("{game} --json"), &format!("{two_moves}\n{first}\n"));
        let turns: Vec<Value> = run.stdout.lines().map(|line| line.parse().unwrap()).collect();
        assert_eq!(field(&turns, "status"), json!(["solved", "impossible", "solved"]), "{game}");
        assert_eq!(turns[2]["moves"], json!([first, turns[2]["reply"]]), "{game}");
    }
}
