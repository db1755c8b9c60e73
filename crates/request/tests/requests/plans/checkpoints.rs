use std::fs;
use std::path::{Path, PathBuf};

use num_bigint::BigUint;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tempfile::TempDir;
use unriddle_runtime::{Control, Error, Event, Journal, Part, Plan, Rule, Tally};

use super::counter::{expected, remainder_plan, run, sum_plan, work};

/// The remainder plan after seven calls of `goes_on`: one unit done, and two steps of another.
const VERSION_1: &[u8] = include_bytes!("fixtures/version-1.checkpoint");

fn place() -> (TempDir, PathBuf, Control) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("saved");
    (folder, path.clone(), Control::new().checkpoint(path))
}

/// Why the file is refused, by the time that all of it has been read. It must stay as it was.
fn refusal(path: &Path, plan: Plan, part: Option<Part>) -> String {
    let before = fs::read(path).ok();
    let opened = Journal::open(plan, part, &Control::new().checkpoint(path));
    let read = opened.and_then(|mut journal| {
        let mut snapshot = journal.snapshot().unwrap();
        let lengths = snapshot.blob_lengths().to_vec();
        lengths.into_iter().try_for_each(|length| snapshot.read_blob(&mut vec![0; length as usize]))
    });
    assert_eq!(fs::read(path).ok(), before);
    match read {
        Err(Error::Invalid(message)) => message,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_count_survives_kills_and_stops_at_random_points() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for plan in [sum_plan(), remainder_plan()].iter().cycle().take(8) {
        let (folder, path, control) = place();
        let tally = loop {
            let mut journal = Journal::open(plan.clone(), None, &control).unwrap();
            if work(plan, &mut journal, || rng.random_bool(0.7)) {
                break journal.finish().unwrap();
            }
            if rng.random_bool(0.5) {
                // A kill leaves the last save, and perhaps the start of the next.
                let saved = fs::read(&path).unwrap();
                drop(journal);
                fs::write(&path, &saved).unwrap();
                let draft = &saved[..rng.random_range(0..saved.len())];
                fs::write(folder.path().join("saved.unriddle-draft"), draft).unwrap();
            }
        };
        assert_eq!(tally, Tally::Count(expected(plan)));
        let again = Journal::open(plan.clone(), None, &control).unwrap();
        assert!(again.pending().is_empty());
        assert_eq!(again.finish(), Ok(tally));
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}

#[test]
fn a_version_1_checkpoint_keeps_opening_and_a_stop_keeps_its_snapshot() {
    let ((_folder, path, control), plan) = (place(), remainder_plan());
    fs::write(&path, VERSION_1).unwrap();
    for _ in 0..2 {
        let mut journal = Journal::open(plan.clone(), None, &control).unwrap();
        assert_eq!(journal.pending(), [1, 2, 3]);
        assert_eq!(journal.snapshot().unwrap().meta["steps"], 2);
        assert!(journal.keeps_checkpoint() && !journal.snapshot_due(u64::MAX));
        journal.save().unwrap();
    }
    assert_eq!(run(&plan, None, &control), Tally::Count(expected(&plan)));
}

#[test]
fn the_checkpoint_of_another_job_is_refused() {
    let (_folder, path, _) = place();
    fs::write(&path, VERSION_1).unwrap();
    let rule = Rule::Sum { modulus: Some(7u8.into()) };
    for (plan, part, cause) in [
        (Plan { problem: "squares".into(), ..remainder_plan() }, None, "another problem, `powers`"),
        (Plan { version: 2, ..remainder_plan() }, None, "version 1, not `mock` version 2"),
        (Plan { name: "other", ..remainder_plan() }, None, "not `other`"),
        (Plan { rule, ..remainder_plan() }, None, "an exact count, not a count modulo `7`"),
        (sum_plan(), None, "another division"),
        (remainder_plan(), Some(Part { index: 1, of: 2 }), "part 1/1, not 1/2"),
    ] {
        let message = refusal(&path, plan, part);
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_long_problem_is_stored_short_and_told_apart_by_its_end() {
    let (_folder, path, control) = place();
    let plan = |end| Plan { problem: "é".repeat(9999) + end, ..sum_plan() };
    run(&plan("a"), None, &control);
    assert!(fs::metadata(&path).unwrap().len() < 999);
    assert!(refusal(&path, plan("b"), None).contains("another problem"));
}

#[test]
fn every_damaged_or_foreign_file_is_refused() {
    let (folder, path, _) = place();
    let refused = |bytes: &[u8]| {
        fs::write(&path, bytes).unwrap();
        refusal(&path, remainder_plan(), None)
    };
    for place in 0..VERSION_1.len() {
        refused(&VERSION_1[..place]);
        let mut flipped = VERSION_1.to_vec();
        flipped[place] ^= 1 << (place % 8);
        refused(&flipped);
    }
    assert!(refused(&[VERSION_1, b"\n"].concat()).contains("wrong size"));
    assert!(refused(b"unriddle checkpoint\n\x02\0\0\0").contains("needs a newer unriddle"));
    assert!(refused(b"my notes").contains("is not a checkpoint"));
    assert!(refusal(folder.path(), sum_plan(), None).contains("is not a checkpoint"));

    let neighbour = folder.path().join("saved.unriddle-draft");
    fs::write(&neighbour, "my notes").unwrap();
    assert!(refused(VERSION_1).contains("in the way"));
    assert_eq!(fs::read(neighbour).unwrap(), b"my notes");
}

#[test]
#[cfg(unix)]
fn a_second_run_is_locked_out_across_saves_and_links() {
    let (folder, path, control) = place();
    let mut first = Journal::open(sum_plan(), None, &control).unwrap();
    work(&sum_plan(), &mut first, || refusal(&path, sum_plan(), None).contains("in use"));
    assert!(first.pending().is_empty());

    let (link, target) = (folder.path().join("link"), folder.path().join("target"));
    fs::write(&target, VERSION_1).unwrap();
    std::os::unix::fs::symlink(&target, &link).unwrap();
    run(&remainder_plan(), None, &Control::new().checkpoint(&link));
    assert!(link.is_symlink() && fs::read(target).unwrap() != VERSION_1);
}

#[test]
fn an_unwritable_path_fails_at_once() {
    let (_folder, path, _) = place();
    let opened = Journal::open(sum_plan(), None, &Control::new().checkpoint(path.join("below")));
    assert!(matches!(opened, Err(Error::Failed(message)) if message.contains("cannot write")));
}

#[test]
fn a_faulty_counter_gives_no_count() {
    let open = |plan| Journal::open(plan, None, &Control::new()).unwrap();
    let mut journal = open(sum_plan());
    journal.record(3, BigUint::ZERO).unwrap();
    assert!(journal.record(3, BigUint::ZERO).is_err() && journal.record(7, BigUint::ZERO).is_err());
    assert!(!journal.snapshot_due(0) && journal.finish().is_err());

    let mut journal = open(remainder_plan());
    journal.record_all((0..).zip([5u8, 5, 5, 6].map(BigUint::from))).unwrap();
    assert!(matches!(journal.finish(), Err(Error::Failed(message)) if message.contains("spare")));
}

#[test]
fn a_long_first_unit_does_not_hold_back_progress() {
    let (sender, heard) = std::sync::mpsc::channel();
    let control = Control::new().threads(1);
    let interrupter = control.interrupter();
    let control = control.observe(move |event| {
        if let Event::Progress { done, total, .. } = event {
            sender.send((done, total)).unwrap();
            interrupter.interrupt();
        }
    });
    let endless = |(): &mut (), _| loop {
        control.check()?;
        std::thread::yield_now();
    };
    let journal = Journal::open(sum_plan(), None, &control).unwrap();
    assert!(journal.sum_units(&control, "counting", || (), endless).is_err());
    assert_eq!(heard.try_recv(), Ok((0, Some(7))));
}
