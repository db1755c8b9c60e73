//! Work that release 0.1.0 stored, which every later release must finish. Never write these anew.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::support::User;

fn user_with_stored_files() -> User {
    let user = User::new();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/program/stored");
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        fs::copy(entry.path(), user.path(entry.file_name().to_str().unwrap())).unwrap();
    }
    user
}

#[test]
fn a_stored_first_half_merges_with_a_new_second_half() {
    let user = user_with_stored_files();
    for (name, command, count) in [
        ("grid", "paths count 9x9", "3266598486981642"),
        ("parallel", "paths count a-b/b-a/b-c --repeats keep", "5"),
        ("alike", "paths count Lyon-Nice/Nice-lyon --look-alikes keep --format edges", "3"),
        ("queens", "queens count 12", "14200"),
        ("distinct", "queens count 11 --distinct", "341"),
        ("given", "queens count 10 --given 1,2", "48"),
        ("magic", "magic count 4", "7040"),
        ("cover", "cover count langford.dlx", "35584"),
        ("pack", "pack count 6x10 --pieces pentominoes --distinct", "2339"),
        ("pack-alike", "pack count 5x8 --pieces 2*tetrominoes --distinct", "783"),
        ("perft", "checkers perft 9", "3963680"),
        ("perft-tree", "checkers perft 8 --no-hash", "845931"),
    ] {
        user.write("new.part", &user.one(command, &["--part", "2/2"]).to_string());
        user.expect(&format!("merge {name}.part new.part"), &[], json!({ "count": count }));
    }
}

#[test]
fn a_stored_checkpoint_resumes_to_the_right_count() {
    let user = user_with_stored_files();
    for (name, command, count) in [
        ("grid", "paths count 10x10", "41044208702632496804"),
        ("cycles", "paths count 7x7 --cycles", "487150371"),
        ("knight", "knight count 3x30 --closed", "126169362176"),
        ("queens", "queens count 13", "73712"),
    ] {
        let file = format!("{name}.checkpoint");
        assert!(user.path(&file).exists());
        user.expect(command, &["--checkpoint", &file], json!({ "count": count }));
    }
}
