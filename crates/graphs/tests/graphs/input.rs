use unriddle_graphs::input::*;
use unriddle_request::changed;
use unriddle_runtime::{Control, Halt, Intake, Limit};

/// Options are written as `name=value`, and weights matter unless `count` is among them.
fn reading(options: &str) -> Reading {
    let mut reading = changed!(Reading::default(), needs_weights: true, may_be_path: true);
    for option in options.split_whitespace() {
        let (name, value) = option.split_once('=').unwrap_or((option, ""));
        let rule = Some(if value == "merge" { Repeats::Merge } else { Repeats::Keep });
        match (name, value) {
            ("count", _) => reading.needs_weights = false,
            ("words", _) => reading.hides_parallels = true,
            ("directed", _) => reading.directed = true,
            ("header", _) => reading.header = Some(value == "yes"),
            ("repeats", _) => reading.repeats = rule,
            ("alikes", _) => reading.look_alikes = rule,
            ("columns", _) => reading.columns = Some(value.into()),
            ("weight", _) => reading.weight = Some(value.into()),
            ("default", _) => reading.default_weight = Some(value.into()),
            ("comma", _) => reading.decimal_comma = Some(true),
            (_, "edges") => reading.format = Some(Format::Edges),
            (_, "matrix") => reading.format = Some(Format::Matrix),
            (_, "adjacency") => reading.format = Some(Format::Adjacency),
            _ => panic!("{option}"),
        }
    }
    reading
}

pub fn network(text: &str, options: &str) -> Result<Network, String> {
    let intake = &mut Intake::new(&Control::new().memory_limit(1 << 30));
    match read(text, &reading(options), intake) {
        Ok(Input::Network(network)) => Ok(network),
        Ok(Input::Sizes(sizes)) => Err(format!("{sizes:?}")),
        Err(halt) => Err(halt.into_limit().unwrap_err().to_string()),
    }
}

/// The canonical text, which must read back, or the refusal.
fn outcome(text: &str, options: &str) -> Result<String, String> {
    let first = network(text, options)?;
    let again =
        network(&first.text, "").unwrap_or_else(|it| panic!("{text:?} {:?}: {it}", first.text));
    // The text may turn an undirected edge round.
    let parts = |Network { text, graph, .. }: &Network| {
        let edges = Vec::from_iter(graph.edges.iter().map(|it| (graph.pair(it), it.weight)));
        (text.clone(), graph.vertices, graph.directed, graph.weight_decimals, edges)
    };
    assert_eq!(parts(&again), parts(&first), "{text:?}");
    Ok(first.text)
}

/// Each case is a text, options, and the canonical text or `!` and a part of the refusal.
pub fn check(cases: &[(&str, &str, &str)]) {
    let wrong = cases.iter().filter_map(|&(text, options, expected)| {
        let found = outcome(text, options);
        let holds = match (&found, expected.strip_prefix('!')) {
            (Err(fault), Some(part)) => fault.contains(part),
            (found, _) => found.as_deref() == Ok(expected),
        };
        (!holds).then(|| format!("{text:?} {options}: {found:?}, not {expected}\n"))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "{wrong}");
}

pub fn check_all(expected: &str, texts: &[&str]) {
    check(&Vec::from_iter(texts.iter().map(|&text| (text, "", expected))));
}

#[test]
fn sizes_and_ranges() {
    let sizes = |text| match Intake::by_default(|intake| read(text, &Reading::default(), intake)) {
        Ok(Input::Sizes(sizes)) => sizes,
        other => panic!("{other:?}"),
    };
    for text in ["8", "8x8", "8 × 8", "8X8\r\n"] {
        assert_eq!(sizes(text), Sizes::One(Size { rows: 8, cols: 8 }));
    }
    assert_eq!(sizes("1..18"), Sizes::Range { rows: None, cols: None, indices: 1..=18 });
    assert_eq!(sizes("3x2..9"), Sizes::Range { rows: Some(3), cols: None, indices: 2..=9 });
    check(&[("0x3", "", "!1 at least"), ("5..2", "", "!upwards")]);
}

#[test]
fn a_missing_file_is_no_edge() {
    check_all(
        "!file",
        &[
            "my-graph",
            "my-graph.txt",
            "roads.graphml",
            "my_graph-2",
            "data/my-graph",
            "my-data/my-graph",
            "./my-graph",
            "my-big-graph",
            "roads",
        ],
    );
    check(&[
        ("a-b", "", "a-b"),
        ("rome-pisa/pisa-bari", "", "rome-pisa/pisa-bari"),
        ("my-graph", "format=edges", r#""my"-"graph""#),
    ]);
}

#[test]
fn names_are_found_and_their_words_differ() {
    let names = network("a b,a_b\na_b,Boston\n5%,Boston", "").unwrap().names;
    for vertex in 0..4 {
        assert_eq!(names.find_word(&names.word(vertex)), Ok(vertex));
        assert_eq!(names.find(&names.name(vertex)), Ok(vertex));
    }
    assert!(names.find("bostn").unwrap_err().ends_with("try `Boston`"));
}

#[test]
fn reading_counts_against_the_memory_limit() {
    let ring: String = (0..30_000).map(|at| format!("{at} {}\n", at + 1)).collect();
    for text in [&ring, "1000x1000", &"..\n".repeat(30_000)] {
        let intake = &mut Intake::new(&Control::new().memory_limit(100_000));
        let built =
            read(text, &Reading::default(), intake).and_then(|it| it.network(intake).map(drop));
        assert_eq!(built, Err(Halt::Limit(Limit::Memory)));
    }
}

#[test]
fn any_text_is_refused_or_reads_back() {
    use rand::SeedableRng;
    use rand::seq::IndexedRandom;
    let pieces = "a!b!é!A!0!1!2! ! !\n!\n!,!;!\t!-!->!–!\"!/!.!#!x!S!to!from!~!:!(!)![!]!<-!{!}!=!graph!&!p!1 0!'";
    let pieces: Vec<_> = pieces.split('!').collect();
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    for round in 0..10_000 {
        let mut text =
            |length| String::from_iter((0..length).map(|_| *pieces.choose(&mut random).unwrap()));
        let _ = outcome(&text(round % 14), "");
        let [a, b, c] =
            [1, 2, round % 4].map(|length| text(length).replace(['"', '\n', '\t'], "_"));
        let joined = if round % 5 == 0 { "" } else { "--" };
        let _ = outcome(&format!("graph {{ \"{c}\" {joined} \"{a}\"; \"{b}\" }}"), "");
    }
}
