//! The shared options, in every verb that the families declare.

use serde_json::{Value, json};
use unriddle::cli::command::program;
use unriddle::cli::dashes;
use unriddle::cli::invocation::Invocation;
use unriddle::{BigUint, Solver};
use unriddle_request::{OptionKind, OptionSpec};

use crate::support::{Run, User, Verb, expect, field};

fn choices(option: &OptionSpec) -> Vec<&'static str> {
    match option.kind {
        OptionKind::Choice(choices) => choices.names(),
        _ => Vec::new(),
    }
}

#[test]
fn each_verb_declares_the_options_that_apply_to_it() {
    let verbs = Verb::all();
    for verb in &verbs {
        let name = verb.spec.name();
        let is_count = ["count", "perft"].contains(&name);
        let takes_range = verb.spec.arguments.iter().any(|it| it.may_be_range);
        let is_move_puzzle = verbs.iter().any(|other| {
            (other.family, other.spec.name()) == (verb.family, "solve") && other.takes("max_length")
        });
        let rules: [(bool, &[&str]); 9] = [
            (is_count, &["mod", "device"]),
            (is_count && takes_range, &["bfile"]),
            (verb.takes("part") || is_count && verb.takes("checkpoint"), &["part", "checkpoint"]),
            (name == "list" && verb.family != "tables", &["limit"]),
            (["random", "sample"].contains(&name), &["count", "seed"]),
            (name == "play", &["moves", "hint", "second"]),
            (is_move_puzzle && ["count", "list", "census"].contains(&name), &["max_length"]),
            (["solve", "count"].contains(&name) && verb.takes("algorithm"), &["compare"]),
            (verb.takes("compare"), &["algorithm"]),
        ];
        for option in rules.iter().filter(|rule| rule.0).flat_map(|rule| rule.1) {
            assert!(verb.takes(option), "{verb} lacks {option}");
        }
        for option in verb.spec.options().filter(|it| it.name == "algorithm") {
            assert_eq!(choices(option).first(), Some(&"auto"), "{verb}");
        }
        let has_list = |other: &Verb| (other.family, other.spec.name()) == (verb.family, "list");
        assert!(name != "count" || verbs.iter().any(has_list), "{} has no list", verb.family);
    }
}

#[test]
fn every_example_runs_with_the_options_of_every_command() {
    let user = User::new();
    for verb in Verb::all() {
        let answers = verb.answers(&user, "--threads 2 --quiet --time-limit 0.2 --memory-limit 1G");
        assert!(!answers.is_empty(), "{verb}");
        assert!(answers.iter().all(|answer| answer["error"].is_null()), "{verb}: {answers:?}");
    }
}

#[test]
fn a_file_and_a_batch_stand_for_the_instance_of_every_count() {
    let user = User::new();
    for verb in Verb::taking("mod") {
        let words = shlex::split(verb.spec.example).unwrap();
        let options = Vec::from_iter(words[4..].iter().map(String::as_str));
        user.write("instance", &words[3]);
        let count = field(&verb.answers(&user, ""), "count");
        // There, the lines of a batch hold what follows the puzzle.
        let follows = verb.spec.line_place(1) > 0;
        for source in ["--file", "--batch"].iter().take(if follows { 1 } else { 2 }) {
            let answers = user.all(&format!("{verb} {source} instance"), &options);
            assert_eq!(field(&answers, "count"), count, "{verb} {source}");
        }
    }
}

#[test]
fn every_count_takes_a_modulus_and_a_device() {
    let user = User::new();
    for verb in Verb::taking("mod") {
        let whole = verb.answers(&user, "--device auto").remove(0);
        let residue = whole["count"].as_str().unwrap().parse::<BigUint>().unwrap() % 3u8;
        let reduced = verb.answers(&user, "--device cpu --mod 3").remove(0);
        expect(&reduced, json!({ "count": residue.to_string(), "modulus": "3" }));
        let text = Run::of(&mut verb.example(&user, "--mod 3")).stdout;
        assert!(text.starts_with(&format!("{residue} ")) && text.contains("modulo 3"), "{text}");

        let mut without_gpu = verb.example(&user, "--device gpu --json");
        let failed = Run::of(without_gpu.env("CUDA_VISIBLE_DEVICES", "")).answers().remove(0);
        assert_eq!(failed["status"], "failed", "{verb}");
    }
}

#[test]
fn every_range_makes_a_b_file() {
    let user = User::new();
    for verb in Verb::taking("bfile").iter().filter(|verb| verb.takes("mod")) {
        let line =
            format!("{verb} 1..3 {}", if verb.takes("alphabet") { "--alphabet ab" } else { "" });
        let counts = user.all(&line, &[]).into_iter().zip(1..);
        let rows = counts.map(|(it, n)| format!("{n} {}\n", it["count"].as_str().unwrap()));
        let rows = String::from_iter(rows);
        assert_eq!((user.run(&line, &["--bfile"]).stdout, rows.lines().count()), (rows.clone(), 3));
    }
}

#[test]
fn every_long_count_is_split_and_saved() {
    for verb in Verb::taking("part") {
        let user = User::new();
        let count = field(&verb.answers(&user, "--mod 1000"), "count");
        for part in ["1", "2"] {
            let options = format!("--mod 1000 --part {part}/2 --checkpoint {part}.saved");
            let [first, again] = [(); 2].map(|()| verb.answers(&user, &options).remove(0));
            expect(&again, json!({ "partial": first["partial"], "count": null }));
            assert!(user.path(&format!("{part}.saved")).exists(), "{verb}");
            user.write(part, &first.to_string());
        }
        assert_eq!(field(&user.all("merge 1 2", &[]), "count"), count, "{verb}");
    }
}

#[test]
fn every_list_keeps_its_limit_and_has_as_many_as_are_counted() {
    let user = User::new();
    for verb in Verb::taking("limit").iter().filter(|verb| verb.spec.name() == "list") {
        assert_eq!(field(&verb.answers(&user, "--limit 1"), "status"), json!(["solved"]), "{verb}");
        assert_eq!(verb.answers(&user, "--limit 0"), [Value::Null; 0], "{verb}");
    }
    for (family, question) in [
        ("maze", "S.../.#../...E"),
        ("maze", "S.../..../...E --directions 8"),
        ("blocks", "..B./AAB./..../.CC. --lengthwise --metric step"),
    ] {
        let user = User::of(family);
        let mut listed = user.all(&format!("list {question}"), &[]);
        listed.dedup_by_key(|answer| answer["moves"].clone());
        user.expect(
            &format!("count {question}"),
            &[],
            json!({ "count": listed.len().to_string() }),
        );
        for answer in listed {
            let moves = answer["moves"].to_string();
            user.expect(&format!("verify {question}"), &[&moves], json!({ "status": "solved" }));
        }
    }
}

#[test]
fn a_seed_repeats_every_draw() {
    let user = User::new();
    for verb in Verb::taking("seed").iter().filter(|verb| verb.takes("count")) {
        let [first, again, other] = ["1", "1", "2"].map(|seed| {
            let options = format!("--count 2 --seed {seed}");
            Run::of(&mut verb.example(&user, &options)).stdout
        });
        assert!(first == again && first != other, "{verb}");
        assert_eq!(verb.answers(&user, "--count 2").len(), 2, "{verb}");
    }
}

#[test]
fn a_length_limit_stops_every_search() {
    let user = User::new();
    // For `paths` and `graph`, it is a part of the question.
    for verb in
        Verb::taking("max_length").iter().filter(|verb| !["paths", "graph"].contains(&verb.family))
    {
        let answers = verb.answers(&user, "--max-length 1");
        assert_eq!(field(&answers, "limit"), json!(["length"]), "{verb}");
    }
}

#[test]
fn every_verb_with_a_picture_draws_unless_it_is_too_large() {
    let user = User::new();
    let mut too_large = Vec::new();
    for verb in Verb::taking("svg") {
        let thinks = verb.family == "checkers" && verb.takes("moves");
        let options = if thinks { "--svg drawn.svg --time-limit 0.2" } else { "--svg drawn.svg" };
        let run = Run::of(&mut verb.example(&user, options));
        if user.path("drawn.svg").exists() {
            assert!(user.read("drawn.svg").trim_end().ends_with("</svg>"), "{verb}");
            std::fs::remove_file(user.path("drawn.svg")).unwrap();
        } else {
            assert_ne!(run.stderr, "", "{verb}");
            too_large.push(verb.to_string());
        }
    }
    assert_eq!(too_large, ["rules census", "rules hardest"]);
}

#[test]
fn limits_stop_a_big_job_in_every_family() {
    const BOARD: &str = "0,24,23,22,21/20,19,18,17,16/15,14,13,12,11/10,9,8,7,6/5,4,3,2,1";
    let jobs = [
        &*format!("slide solve {BOARD} --algorithm bfs"),
        "cube census --depth 12",
        "twisty census 2x2x2",
        "rules solve hanoi --set discs=30",
        "blocks census ABCD../EFGH../....../....../....../......",
        "maze random 10000x10000",
        "paths count 16x16 --cycles",
        "words count 10^9 --alphabet 01234 --steps 1",
        "perm golden 10^8",
        "knight count 8x8",
        "queens count 30 --algorithm astar",
        "magic count 5",
        "sudoku count 9x9",
        "nim solve 10^9 --take squares",
        "wythoff table --upto 10^8",
        "partition solve --sqrt 200",
        "mnk census 5x6 --k 4",
        "checkers endgames 6",
        "lab sort --size 10^8",
    ];
    let user = User::new();
    for job in jobs {
        let ending = |limits| user.all(&format!("{job} {limits}"), &[]).pop().unwrap();
        // A machine with little memory may stop it for that.
        assert_eq!(ending("--time-limit 20ms")["status"], "stopped", "{job}");
        assert_eq!(ending("--memory-limit 16K --time-limit 60s")["limit"], "memory", "{job}");
    }
    let listed = user.all("knight list 40x40 --time-limit 30ms", &[]);
    assert_eq!(listed.last().unwrap()["limit"], "time");
}

#[test]
fn asking_for_none_gives_no_solution_and_the_usual_status() {
    let user = User::new();
    for verb in Verb::taking("count") {
        assert_eq!(verb.answers(&user, "--count 0"), [Value::Null; 0], "{verb}");
    }
    for verb in Verb::taking("limit").iter().filter(|verb| verb.spec.name() == "list") {
        let bad = if verb.family == "cube" { "?" } else { "" };
        user.expect(&format!("{verb} --limit 0"), &[bad], json!({ "status": "invalid" }));
    }
    for question in [
        "slide list 2,1/3,0",
        "maze list S#E",
        "paths list 3x3 --cycles --hamiltonian",
        "knight list 3x3",
        "queens list 3",
        "magic list 2",
        "sudoku list 11../..../..../....",
        "words list 2 --alphabet 0 --forbid 00",
    ] {
        for limit in ["0", "1"] {
            user.expect(question, &["--limit", limit], json!({ "status": "impossible" }));
        }
    }
}

#[test]
fn the_values_of_a_repeated_option_add_up_or_must_agree() {
    let user = User::new();
    let is_refused = |answers: Vec<Value>, name: &str| {
        let fault = &answers[0]["fault"];
        fault["kind"] == "ambiguous" && fault["place"]["option"] == name
    };
    // These are several hundred, so they start no process.
    let solver = Solver::with_cache(None);
    let specs = solver.specs();
    let mut program = program(&specs);
    for verb in Verb::all() {
        for option in verb.spec.options() {
            let [first, second] = match option.kind {
                OptionKind::Flag | OptionKind::List(_) | OptionKind::Several(_) => continue,
                _ => choices(option).first_chunk().copied().unwrap_or(["1", "2"]),
            };
            let twice = format!("--{0} {first} --{0} {second}", option.flag_name());
            let command = verb.example(&user, &twice);
            let words = [command.get_program()].into_iter().chain(command.get_args());
            let words = words.map(|word| dashes::protect(word.into()));
            let matches = program.try_get_matches_from_mut(words).unwrap();
            let answer = match Invocation::read(&specs, &matches) {
                Ok(it) => solver.answers(&it.request, &it.control).remove(0),
                Err(halt) => halt.into(),
            };
            assert!(is_refused(vec![json!(answer)], option.name), "{verb} {twice}");
        }
    }
    user.write("1", "4");
    for name in ["threads", "time_limit", "memory_limit", "tables", "file", "batch"] {
        let flag = format!("--{}", name.replace('_', "-"));
        let board = if ["file", "batch"].contains(&name) { "" } else { "4" };
        for line in ["A B queens count", "A queens B count", "queens A count B", "queens count A B"]
        {
            let giving = |second| {
                let line = line
                    .replace('A', &format!("{flag} 1"))
                    .replace('B', &format!("{flag} {second}"));
                user.all(&format!("{line} {board}"), &[])
            };
            assert!(
                is_refused(giving(2), name) && giving(1)[0]["error"].is_null(),
                "{line} {flag}"
            );
        }
    }
    assert!(is_refused(user.all("--threads 1 serve --threads 2", &[]), "threads"));
    assert!(is_refused(user.all("serve --port 0 --port 1", &[]), "port"));
}

#[test]
fn a_line_of_a_batch_names_a_file_only_where_a_file_may_stand() {
    let user = User::new();
    user.write("wolf.txt", "S.E");
    user.write("lines", "wolf.txt\n# S ./# # E\n");
    assert_eq!(field(&user.all("maze solve --batch lines", &[]), "length"), json!([2, 2]));
    assert_eq!(user.all("rules solve wolf --batch lines", &[])[0]["file"], Value::Null);
}
