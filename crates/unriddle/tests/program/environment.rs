//! A full disk, a read-only cache, rivals for one table, and a closed pipe.

use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::{Run, User, Verb, expect};

/// A job for each family that caches tables, and a field of its answer.
fn jobs_with_tables() -> [(&'static str, Value); 4] {
    [
        ("slide count 087654321 --goal first --tables 1M", json!({ "count": "10" })),
        ("cube solve R U2 F' D L2 B U' R2 F D' L R --tables 20M", json!({ "status": "solved" })),
        ("twisty solve pyraminx R U L B R U --tables 32M", json!({ "length": 6 })),
        ("checkers solve B:WK13:BK1", json!({ "plies": 11 })),
    ]
}

fn files(user: &User, folder: &str) -> Vec<String> {
    let entries = std::fs::read_dir(user.path(folder)).unwrap();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

#[test]
fn two_processes_that_want_one_table_leave_one_sound_copy() {
    for (job, fields) in jobs_with_tables() {
        let user = User::new();
        let mut command = user.command(job, &["--json"]);
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        for child in [command.spawn().unwrap(), command.spawn().unwrap()] {
            let run = Run::from(child.wait_with_output().unwrap());
            expect(&run.answers()[0], fields.clone());
            assert_eq!(run.stderr, "", "{job}");
        }
        let verified = user.expect("tables verify", &[], json!({ "status": "solved" }));
        assert_ne!(verified["tables"], json!([]), "{job}");
        assert!(files(&user, "cache").iter().all(|name| !name.ends_with("partial")), "{job}");
    }
}

#[test]
fn tables_past_the_limit_of_the_cache_last_until_the_next() {
    let user = User::new();
    let with_limit = |limit, line| {
        Run::of(user.command(line, &["--json"]).env("UNRIDDLE_CACHE_LIMIT", limit))
            .answers()
            .remove(0)
    };
    for line in ["tables build checkers 2", "tables build slide 3x3"] {
        let built = with_limit("1", line);
        assert!(built["notes"][0].as_str().unwrap().contains("over the cache's limit"));
        expect(
            &with_limit("1", "tables list"),
            json!({ "tables": built["tables"], "limit_bytes": 1 }),
        );
    }
    assert_eq!(with_limit("lots", "tables list")["status"], "invalid");
}

#[test]
fn a_closed_pipe_ends_every_stream_quietly() {
    let user = User::new();
    let lists = Verb::taking("limit").into_iter().map(|verb| verb.example(&user, "--limit 1e18"));
    let draws = Verb::taking("seed").into_iter().filter(|verb| verb.takes("count"));
    let draws = draws.map(|verb| verb.example(&user, "--count 1e18"));
    let others =
        ["tables list", "--help", "completions fish", "nim play 3 4", "queens count 1..30"];
    for mut command in lists.chain(draws).chain(others.map(|line| user.command(line, &[]))) {
        let (_, writer) = std::io::pipe().unwrap();
        let run = Run::of(command.stdout(writer));
        let is_quiet = run.stderr.lines().all(|line| line.ends_with("they now come again"));
        assert!(run.code == 0 && is_quiet, "{command:?}: {}", run.stderr);
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs::{self, File, Permissions};
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    use super::*;
    use crate::support::PROGRAM;

    const NOBODY: u32 = 65534;

    /// No file may grow past this many blocks of 512 bytes, even for root.
    fn with_room(blocks: u32, user: &User, line: &str) -> Run {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("ulimit -f {blocks}; exec \"$0\" \"$@\""), PROGRAM]);
        Run::of(&mut user.through(shell, line, &["--json"]))
    }

    fn set_mode(user: &User, name: &str, mode: u32) {
        fs::set_permissions(user.path(name), Permissions::from_mode(mode)).unwrap();
    }

    /// Root ignores permissions, so it hands over to a user, who may not be able to reach the
    /// program by its path.
    fn unprivileged(user: &User, line: &str) -> Run {
        let mut command = Command::new("/proc/self/fd/0");
        command.stdin(File::open(PROGRAM).unwrap());
        if user.path("").metadata().unwrap().uid() == 0 {
            set_mode(user, "", 0o755);
            command.uid(NOBODY).gid(NOBODY);
        }
        Run::of(&mut user.through(command, line, &["--json"]))
    }

    #[test]
    fn a_full_stdout_is_a_failure() {
        let lines = ["tables list", "tables list --json", "--help", "completions fish"];
        for line in lines.into_iter().chain(["paths list 12x12", "nim play 3 4"]) {
            let full = File::options().write(true).open("/dev/full").unwrap();
            let run = Run::of(User::new().command(line, &[]).stdout(full));
            assert_eq!(run.code, 4, "{line}");
            assert!(run.stderr.starts_with("error: cannot write to stdout"), "{line}");
        }
    }

    #[test]
    fn a_full_cache_costs_a_notice_and_keeps_no_half_table() {
        let user = User::new();
        for (job, fields) in jobs_with_tables() {
            let run = with_room(1, &user, job);
            expect(&run.answers()[0], fields);
            assert_eq!(run.stderr.matches("note: cannot keep tables").count(), 1, "{job}");
        }
        assert!(files(&user, "cache").iter().all(|name| name.ends_with("lock")));
        assert_eq!(with_room(1, &user, "tables build slide 3x3").code, 4);
    }

    #[test]
    fn a_damaged_table_that_cannot_be_replaced_is_not_called_built() {
        let user = User::new();
        let built = user.one("tables build checkers 2", &[]);
        let name = built["tables"][0]["name"].as_str().unwrap();
        user.write(&format!("cache/{name}.unriddle-table"), "unriddle");
        assert_eq!(with_room(0, &user, "tables build checkers 2").code, 4);
    }

    #[test]
    fn a_read_only_cache_is_read_and_is_not_needed() {
        for (job, fields) in jobs_with_tables() {
            let user = User::new();
            fs::create_dir(user.path("cache")).unwrap();
            for is_filled in [false, true] {
                if is_filled {
                    user.expect(job, &[], fields.clone());
                    let tables = files(&user, "cache").into_iter();
                    tables.for_each(|name| set_mode(&user, &format!("cache/{name}"), 0o444));
                }
                set_mode(&user, "cache", 0o555);
                let run = unprivileged(&user, job);
                let codes = ["tables build slide 5x5", "tables clear"]
                    .map(|line| unprivileged(&user, line).code);
                set_mode(&user, "cache", 0o755);
                expect(&run.answers()[0], fields.clone());
                assert_eq!(run.stderr.contains("cannot keep tables"), !is_filled, "{job}");
                assert_eq!(codes, [4, if is_filled { 4 } else { 0 }], "{job}");
            }
        }
    }

    #[test]
    fn a_checkpoint_without_room_fails_and_spoils_nothing() {
        for count in ["paths count 8x8", "queens count 9", "knight count 5x6", "checkers perft 6"] {
            let user = User::new();
            let run = with_room(0, &user, &format!("{count} --checkpoint saved"));
            assert!(run.code == 4 && run.stdout.contains("cannot write the checkpoint"), "{count}");
            assert_eq!(files(&user, ""), [""; 0], "{count}");
        }
        let (user, count) = (User::new(), "queens count 9 --checkpoint saved");
        user.expect(count, &["--time-limit", "0"], json!({ "status": "stopped" }));
        let saved = fs::read(user.path("saved")).unwrap();
        assert_eq!(with_room(0, &user, count).code, 4);
        assert_eq!(files(&user, ""), ["saved"]);
        assert_eq!(fs::read(user.path("saved")).unwrap(), saved);
        user.expect(count, &[], json!({ "count": "352" }));
    }

    #[test]
    fn a_picture_without_room_fails_once_and_leaves_no_half() {
        let user = User::new();
        let answers = with_room(1, &user, "queens list 8 --svg a.svg").answers();
        assert_eq!(crate::support::field(&answers, "status"), json!(["solved", "failed"]));
        assert_eq!(files(&user, ""), [""; 0]);

        user.one("queens solve 4 --svg a.svg", &[]);
        let old = user.read("a.svg");
        assert_eq!(with_room(1, &user, "queens solve 8 --svg a.svg").code, 4);
        assert_eq!((files(&user, ""), user.read("a.svg")), (vec!["a.svg".into()], old));
    }

    #[test]
    fn a_job_stops_under_a_cap_on_the_address_space_whatever_its_limits() {
        for limits in ["", "--memory-limit 100G --threads 500"] {
            let mut shell = Command::new("sh");
            shell.args(["-c", "ulimit -v 400000; exec \"$0\" \"$@\"", PROGRAM]);
            let line = format!("lab sort --size 10^8 --json {limits}");
            let run = Run::of(&mut User::new().through(shell, &line, &[]));
            assert_eq!(run.answers()[0]["limit"], "memory");
        }
    }

    #[test]
    fn a_read_only_folder_fails_a_checkpoint_and_a_picture() {
        let user = User::new();
        fs::create_dir(user.path("shut")).unwrap();
        set_mode(&user, "shut", 0o555);
        for line in ["queens count 30 --checkpoint shut/saved", "queens solve 8 --svg shut/a.svg"] {
            let run = unprivileged(&user, line);
            assert!(run.code == 4 && run.stdout.contains("Permission denied"), "{line}");
        }
    }
}
