//! From the words of a command line to a request.

use std::io;
use std::path::Path;
use std::time::Duration;

use unriddle::cli::command::program;
use unriddle::cli::dashes;
use unriddle::cli::input::{is_path, read_text};
use unriddle::cli::invocation::Invocation;
use unriddle::duration::duration;
use unriddle::{Answer, Control, Request, Solver};

use crate::mock;
use serde_json::{Value, json};

fn invocation(words: &[&str]) -> Result<Invocation, String> {
    let specs = mock::solver(None).specs();
    let args = ["unriddle", "mock"].iter().chain(words).map(|word| dashes::protect(word.into()));
    let matches = program(&specs).try_get_matches_from(args);
    let invocation = Invocation::read(&specs, &matches.map_err(|error| error.to_string())?);
    invocation.map_err(|halt| Answer::from(halt).to_string())
}

fn request(words: &[&str]) -> Result<Value, String> {
    Ok(json!(invocation(words)?.request))
}

fn arguments(words: &[&str]) -> Value {
    request(words).unwrap()["arguments"].take()
}

#[test]
fn spare_words_join_the_last_argument() {
    assert_eq!(arguments(&["solve", "1", "2", "--json", "3", "0"]), json!(["1 2 3 0"]));
    assert_eq!(arguments(&["verify", "1 2 3 0", "3", "1"]), json!(["1 2 3 0", "3 1"]));
    assert_eq!(arguments(&["verify", "1230", ""]), json!(["1230", ""]));
    assert_eq!(arguments(&["solve"]), json!([]));
}

#[test]
fn a_dash_may_start_a_value() {
    for board in ["- 1 2/3 4 5", "-12345678", "-,1,2,3", "--1", "-inf", "-x^2"] {
        let request = request(&["solve", board, "--goal", board]).unwrap();
        assert_eq!(request["arguments"][0], board);
        assert_eq!(request["options"]["goal"], board);
    }
    assert_eq!(arguments(&["solve", "-", "1", "2", "3"]), json!(["- 1 2 3"]));
    for flag in ["--gaol", "-x"] {
        assert!(request(&["solve", "1", flag]).unwrap_err().contains("unexpected argument"));
    }
}

#[test]
fn a_file_stands_for_the_instance() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "1 2\n3 0").unwrap();
    let path = file.path().to_str().unwrap();
    assert_eq!(arguments(&["verify", "--file", path, "3", "1"]), json!(["1 2\n3 0", "3 1"]));
    assert_eq!(arguments(&["verify", "--batch", path, "3", "1"]), json!(["3 1"]));
    assert_eq!(request(&["--batch", path, "solve"]).unwrap()["batch"], "1 2\n3 0");
    assert!(request(&["solve", "--file", path, "1"]).unwrap_err().contains("not both"));
    assert!(request(&["--file", path, "solve", "--batch", path]).is_err());
    assert!(request(&["verify", "--file", "-", "-"]).unwrap_err().contains("only once"));
}

#[test]
fn a_positional_or_a_batch_line_may_name_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let [graph, absent, batch] =
        ["graph", "absent.csv", "batch"].map(|name| folder.path().join(name).display().to_string());
    std::fs::write(&graph, "a b\nb c").unwrap();
    assert_eq!(arguments(&["count", &graph]), json!(["a b\nb c"]));
    assert_eq!(arguments(&["count", "2x2..4x4"]), json!(["2x2..4x4"]));
    assert_eq!(arguments(&["solve", &graph]), json!([graph]));
    assert!(request(&["count", &absent]).unwrap_err().contains(&absent));

    std::fs::write(&batch, format!("{absent}\r\n{graph}\r\n3x3\r\n")).unwrap();
    let Invocation { request, control, .. } = invocation(&["count", "--batch", &batch]).unwrap();
    let answers = mock::solver(None).answers(&request, &control);
    assert!(answers[0].to_string().starts_with(&format!("line 1: cannot read {absent}")));
    assert_eq!([1, 2].map(|at| answers[at].field("input").unwrap()), ["a b\nb c", "3x3"]);
    assert_eq!(answers[1].field("file"), Some(json!(graph)));
}

#[test]
fn a_checkpoint_goes_to_the_control() {
    let line = ["count", "3x3", "--checkpoint", "saved"];
    assert_eq!(invocation(&line).unwrap().control.checkpoint_path(), Some(Path::new("saved")));
    assert!(!request(&line).unwrap().to_string().contains("saved"));

    let (solver, control) = (mock::solver(None), Control::new().checkpoint("saved"));
    let count = || Request::new("mock", "count");
    for (request, expected) in [
        (count().batch("1\n2"), "cannot serve a batch"),
        (count().argument("1").option("checkpoint", "saved"), "holds no path"),
    ] {
        let [answer] = solver.answers(&request, &control).try_into().unwrap();
        assert!(answer.to_string().contains(expected), "{answer}");
    }
}

#[test]
fn options_reach_the_request_without_paths() {
    let line = "--tables 2G solve 1 --metric MTM --max-length 9 --svg a.svg --trace";
    let options = json!({ "goal": null, "metric": "MTM", "max_length": "9", "svg": true,
                          "trace": true, "tables": "2G" });
    assert_eq!(request(&line.split(' ').collect::<Vec<_>>()).unwrap()["options"], options);
}

#[test]
fn every_family_makes_a_sound_grammar() {
    for solver in [Solver::with_cache(None), mock::solver(None)] {
        program(&solver.specs()).debug_assert();
        let verbs = solver.specs().into_iter().flat_map(|family| family.verbs);
        assert!(verbs.filter(|verb| verb.repeats()).all(|verb| verb.arguments.len() == 1));
    }
}

#[test]
fn times_are_read_as_people_write_them() {
    let times = [("0.5", 500), ("1.5s", 1500), ("20ms", 20), ("2", 2000), ("1m 1s", 61_000)];
    for (word, milliseconds) in times {
        assert_eq!(duration(word), Ok(Duration::from_millis(milliseconds)));
    }
    for word in ["", "s", "-1", "nan", "inf", "1e99", "soon"] {
        assert!(duration(word).is_err(), "{word}");
    }
}

#[test]
fn paths_are_told_from_instances() {
    for word in [
        "roads.csv",
        "a.g6",
        "1.COL",
        "x.txt",
        "test.tex",
        "data/roads",
        "../graph",
        "/no/such",
        "data/maze",
        "data/a.g6",
        "ROADS.CSV",
        "my.pieces",
    ] {
        assert!(is_path(word), "{word}");
    }
    for word in [
        "8x8",
        "2x2..9x9",
        "3x1..9",
        "../..",
        "S../.../..T",
        "S.T",
        "S.XE",
        "s../x.xe",
        "8x6/xxx/4xx",
        "s./.t",
        "a b 1.5",
        "D?{",
        "1..G..4.....7.AB",
        "rome-pisa/pisa-bari",
        "ooboo/aaboo/ooooo/oo.cc",
        "level=\"wwww/wpbg\"",
        "'wall/spot'",
        "DBBC/DDBC/D.BC",
        "Q.BBB",
        "AABB|C.BB",
        "aab/abb",
        "A.../..../B.AB",
        "a.b./..../b.ab",
        "1.2.3.4.A.B.C.AB",
    ] {
        assert!(!is_path(word), "{word}");
    }
}

#[test]
fn input_is_bounded_text() {
    let fault = |source: &mut dyn io::Read| read_text(source, 0, 4, false).unwrap_err().to_string();
    assert_eq!(read_text(&b"1234"[..], 4, 4, false).unwrap(), "1234");
    assert_eq!(read_text(&b"#\xe9"[..], 0, 4, true).unwrap(), "#\u{fffd}");
    assert_eq!(fault(&mut io::repeat(b'1')), "it is over the limit of 4 B");
    assert_eq!(fault(&mut &b"1\n\xff"[..]), "line 2 is not UTF-8 text");
}

#[test]
fn gzipped_input_is_bounded_after_it_is_unpacked() {
    let (text, mut packed) = ("1".repeat(1000), Vec::new());
    let mut encoder = flate2::read::GzEncoder::new(text.as_bytes(), Default::default());
    io::copy(&mut encoder, &mut packed).unwrap();
    assert_eq!(read_text(&packed[..], 0, 1000, false).unwrap(), text);
    let fault = read_text(&packed[..], 0, 999, false).unwrap_err();
    assert_eq!(fault.to_string(), "it is over the limit of 999 B");
    assert!(read_text(&packed[..packed.len() - 5], 0, 1000, false).is_err());
}

#[test]
fn a_word_that_may_belong_to_the_option_before_it_is_refused() {
    let specs = Solver::with_cache(None).specs();
    for (line, is_read) in [
        ("nim solve 100 --take 1 3 8", false),
        ("nim solve 100 --take 1, 3, 8", false),
        ("nim solve --take 1 3 8 100", false),
        ("twisty solve 2x2x2 --moves R U", false),
        ("cube solve R --goal U F", false),
        ("nim solve 100 3 8 --take 1", true),
        ("nim solve --take 3 100", true),
        ("nim solve --take 1,3 8 100", true),
        ("nim solve --take 1..3 8 100", true),
        ("twisty solve 2x2x2 --moves R,U F", true),
        ("twisty solve --moves R 2x2x2 R2", true),
    ] {
        let words = ["unriddle"].into_iter().chain(line.split(' '));
        let matches = program(&specs).try_get_matches_from(words).unwrap();
        assert_eq!(Invocation::read(&specs, &matches).is_ok(), is_read, "{line}");
    }
}
