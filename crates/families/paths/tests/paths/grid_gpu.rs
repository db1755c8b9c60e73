//! The kernels' own source runs on the emulator, under the whole of the driver.

use std::path::Path;

use num_bigint::BigUint;
use serde_json::{Value, json};
use unriddle_gpu::devices;
use unriddle_gpu_emulator::{Machine, assert_nvrtc_compiles};
use unriddle_paths::paths::grid::arithmetic::Moduli;
use unriddle_paths::paths::grid::brackets::Brackets;
use unriddle_paths::paths::grid::chunks::Offsets;
use unriddle_paths::paths::grid::gpu::card::Card;
use unriddle_paths::paths::grid::gpu::layout::Layout;
use unriddle_paths::paths::grid::gpu::pass::Pass;
use unriddle_paths::paths::grid::gpu::schedule::Kind;
use unriddle_paths::paths::grid::gpu::tables::Tables;
use unriddle_paths::paths::grid::gpu::tuning::Tuning;
use unriddle_paths::paths::grid::gpu::*;
use unriddle_paths::paths::grid::stage::{Board, Stage};
use unriddle_paths::paths::grid::window::{Sweep, Window};
use unriddle_paths::paths::grid::{self, Traffic, plan};
use unriddle_paths::paths::requests::PATHS;
use unriddle_request::testing;
use unriddle_runtime::text::size;
use unriddle_runtime::{Control, Error, Halt, Journal, Limit, Stats, Tally};

/// So small that a board of 9 columns has all that a board of 24 has with the usual sizes.
const SHRUNK: Tuning = Tuning {
    shared_bytes: 1000,
    threads: 64,
    window_columns: 5,
    piece_words: [4, 2],
    record_sources: 2,
    join_slice: 100,
};
const FEW_THREADS: Tuning = Tuning { threads: 64, ..Tuning::USUAL };

fn journal(rows: u32, cols: u32, control: &Control) -> Journal {
    Journal::open(plan(rows, cols, None).unwrap(), None, control).unwrap()
}

fn total(journal: Journal) -> BigUint {
    let Ok(Tally::Count(count)) = journal.finish() else { panic!("the count is not whole") };
    count
}

fn on_cpu(rows: u32, cols: u32, control: &Control) -> BigUint {
    let mut journal = journal(rows, cols, control);
    grid::run(rows, cols, &mut journal, control, &mut Stats::default()).unwrap();
    total(journal)
}

fn on_gpu(rows: u32, cols: u32, tuning: Tuning, control: &Control) -> Result<BigUint, Halt> {
    let mut journal = journal(rows, cols, control);
    let (stats, traffic) = (&mut Stats::default(), &mut Traffic::default());
    let run = Run { journal: &mut journal, control, stats, traffic };
    run.count_tuned(Board::new(rows, cols), &devices()?, tuning)?;
    Ok(total(journal))
}

fn assert_agrees(rows: u32, cols: u32, tuning: Tuning) {
    let control = &Control::new();
    let (found, expected) = (on_gpu(rows, cols, tuning, control), on_cpu(rows, cols, control));
    assert_eq!(found, Ok(expected), "{rows}x{cols} with {tuning:?}");
}

fn ask(size: &str, options: Value) -> Value {
    answers(size, options).pop().unwrap()
}

fn answers(size: &str, options: Value) -> Vec<Value> {
    let control = Control::new().time_limit(std::time::Duration::from_secs(3600));
    testing::json_answers(
        &[&PATHS],
        &testing::request("paths", "count", &[size], options),
        &control,
    )
}

#[test]
fn nvrtc_compiles_the_kernels() {
    assert_nvrtc_compiles(&kernels::source());
}

#[test]
fn agrees_with_the_processor() {
    Machine::default().install();
    let small = (1..=6).flat_map(|rows| (rows..=7).map(move |cols| (rows, cols)));
    for (rows, cols) in small.chain([(8, 8), (9, 8), (9, 9), (30, 4)]) {
        assert_agrees(rows, cols, SHRUNK);
        assert_agrees(rows, cols, FEW_THREADS);
    }
    assert_agrees(10, 10, Tuning { shared_bytes: 8000, window_columns: 9, ..SHRUNK });
    assert_agrees(11, 11, Tuning { shared_bytes: 8000, threads: 128, ..Tuning::USUAL });
}

#[test]
#[ignore = "takes minutes on the emulator"]
fn agrees_on_larger_boards() {
    Machine::default().install();
    for (rows, cols) in [(12, 12), (12, 13), (13, 13)] {
        assert_agrees(rows, cols, Tuning { shared_bytes: 3000, ..SHRUNK });
        assert_agrees(rows, cols, Tuning::USUAL);
    }
    // Here a single cell takes several blocks.
    assert_agrees(15, 15, Tuning { shared_bytes: 8000, ..FEW_THREADS });
}

#[test]
#[ignore = "takes minutes on the emulator"]
fn gives_the_published_count_where_tiles_fill_an_h100s_shared_memory() {
    Machine::default().install();
    let answer = ask("17x17", json!({"device": "gpu", "mod": "1000000007"}));
    assert_eq!(answer["count"], "223082344");
}

#[test]
fn the_shrunk_sizes_reach_every_kernel() {
    let layout = Layout::new(Board::new(9, 9), true, SHRUNK);
    let tables = Tables::new(&layout, &Control::new()).unwrap();
    let launches = tables.schedule.steps.iter().flat_map(|step| &step.launches);
    let kinds: Vec<Kind> = launches.map(|launch| launch.kind).collect();
    let wanted = [Kind::Tiles { size: 0 }, Kind::Cells { outside: 6 }, Kind::Cells { outside: 7 }];
    assert!(wanted.iter().all(|kind| kinds.contains(kind)), "{kinds:?}");
    assert!(layout.scratch_words() > 0);
    assert!(tables.gather.records.iter().any(|pair| pair >> 16 == u32::from(gather::SEE_LIST)));
}

/// The emulator runs blocks one at a time, so it would not show a race between them.
#[test]
fn the_tiles_of_a_launch_share_no_chunk() {
    for (width, tuning) in [(9, SHRUNK), (14, Tuning { shared_bytes: 4000, ..Tuning::USUAL })] {
        let layout = Layout::new(Board::new(width, width), true, tuning);
        let schedule = Tables::new(&layout, &Control::new()).unwrap().schedule;
        for launch in schedule.steps.iter().flat_map(|step| &step.launches) {
            let mut taken = hashbrown::HashSet::new();
            for tile in &schedule.tiles[launch.tiles.clone()] {
                let (set, first, columns) = (*tile as u32, tile >> 32 & 31, tile >> 37 & 7);
                let left = set & ((1 << first) - 1);
                for (array, set) in [set, left | (set ^ left) >> 1].into_iter().enumerate() {
                    let sets = (0..1 << (columns - array as u64)).map(|it| set | it << first);
                    let mut chunks = sets.filter(|set| set.count_ones() % 2 == 1);
                    assert!(chunks.all(|set| taken.insert((array, set))), "{launch:?}");
                }
            }
        }
    }
}

#[test]
fn devices_share_the_moduli() {
    for count in [2, 3, 5] {
        let machine = Machine { devices: count, ..Machine::default() }.install();
        assert_agrees(5, 61, FEW_THREADS);
        let usage = machine.usage();
        assert_eq!((usage.devices_launched_on, usage.allocated_bytes), (count, 0));
    }
}

#[test]
fn less_memory_means_fewer_moduli_then_no_copy_then_a_failure() {
    let needed = |halves, lanes| {
        let layout = Layout::new(Board::new(9, 9), halves, FEW_THREADS);
        layout.table_bytes() + layout.working_bytes(lanes)
    };
    // A sixteenth is left to the driver.
    let install =
        |free: u64| Machine { memory_bytes: free + free / 15, ..Machine::default() }.install();
    for (halves, lanes) in [(true, 2), (true, 1), (false, 1)] {
        install(needed(halves, lanes));
        let crew =
            Layout::new(Board::new(9, 9), halves, FEW_THREADS).crew(&devices().unwrap(), 1, 4);
        assert_eq!(crew.unwrap().lanes, lanes);
        assert_agrees(9, 9, FEW_THREADS);
    }
    install(needed(false, 1) - 100);
    let Err(Halt::Error(Error::Failed(cause))) = on_gpu(9, 9, FEW_THREADS, &Control::new()) else {
        panic!("it should not fit");
    };
    assert!(cause.contains(&format!("{} needed", size(needed(false, 1)))), "{cause}");
}

#[test]
fn a_fault_at_any_call_fails_the_count() {
    let sound = Machine::default().install();
    assert_agrees(3, 3, SHRUNK);
    let expected = on_cpu(3, 3, &Control::new());
    let mut failures = 0;
    for failing_call in 1..=sound.usage().calls {
        let machine = Machine { failing_call, ..Machine::default() }.install();
        match on_gpu(3, 3, SHRUNK, &Control::new()) {
            // Only what is freed after the last result was read may fail unheard.
            Ok(count) => assert_eq!(count, expected),
            Err(halt) => {
                assert!(matches!(halt, Halt::Error(Error::Failed(_))));
                failures += 1;
                assert_eq!(failures, failing_call);
            }
        }
        assert_eq!(machine.usage().allocated_bytes, 0);
    }
    assert!(failures > 30);
}

/// Resumes the checkpoint under an interrupt, which lets one step through. Gives whether it stopped.
fn one_step(rows: u32, cols: u32, halves: bool, path: &Path) -> bool {
    let (board, control) = (Board::new(rows, cols), &Control::new().checkpoint(path));
    let journal = &mut journal(rows, cols, control);
    let pending = journal.pending();
    let (stage, snapshot) = match Stage::resume(journal, &pending).unwrap() {
        Some((stage, snapshot)) => (stage, Some(snapshot)),
        None => (Stage::new(&pending, halves, SHRUNK.window_columns), None),
    };
    let layout = &Layout::resuming(board, &stage, SHRUNK);
    let (tables, lanes) = (&Tables::new(layout, control).unwrap(), stage.units.len());
    let card = |device| Card::new(device, lanes, layout, tables).unwrap();
    let devices = devices().unwrap();
    let cards = &mut devices.iter().map(card).collect::<Vec<_>>();
    let (stats, traffic) = (&mut Stats::default(), &mut Traffic::default());
    control.interrupter().interrupt();
    let mut pass = Pass { layout, tables, cards, progress: (0, lanes), control, stats, traffic };
    pass.run(stage, snapshot, journal) == Err(Limit::Interrupt.into())
}

#[test]
fn a_stop_after_any_step_resumes_on_either_device() {
    for (rows, cols, halves, count) in [(8, 8, true, 1), (7, 7, true, 2), (3, 61, false, 5)] {
        Machine { devices: count, ..Machine::default() }.install();
        let (folder, mut stops) = (tempfile::tempdir().unwrap(), 0);
        let [saved, copy] = ["saved", "copy"].map(|name| folder.path().join(name));
        let expected = on_cpu(rows, cols, &Control::new());
        while stops < 12 && one_step(rows, cols, halves, &saved) {
            stops += 1;
            std::fs::copy(&saved, &copy).unwrap();
            assert_eq!(on_cpu(rows, cols, &Control::new().checkpoint(&copy)), expected);
        }
        assert!(stops > 8, "{stops}");
        assert_eq!(on_gpu(rows, cols, SHRUNK, &Control::new().checkpoint(&saved)), Ok(expected));
    }
}

#[test]
fn resumes_where_the_processor_stopped_inside_a_window() {
    Machine::default().install();
    let (board, expected) = (Board::new(7, 7), on_cpu(7, 7, &Control::new()));
    let (brackets, offsets) = (Brackets::new(7, &Control::new()).unwrap(), Offsets::new(7));
    let windows = Window::cover(7, 4);
    // The copy is made before window 6.
    for (whole_windows, groups) in [(2, 3), (5, 5), (6, 1), (7, 7)] {
        let folder = tempfile::tempdir().unwrap();
        let control = &Control::new().checkpoint(folder.path().join("count"));
        let mut journal = journal(7, 7, control);
        let moduli = [0, 1].map(|unit| u32::try_from(journal.modulus(unit).unwrap()).unwrap());
        let mut arrays = board.array_states(true).map(|states| vec![[0; 2]; states as usize]);
        let [plain, opened, copy] = &mut arrays;
        plain[0] = [1; 2];
        for index in 0..=whole_windows {
            if index == 6 {
                copy.clone_from(plain);
            }
            let arrays = [&mut plain[..], &mut opened[..]];
            let mut sweep =
                Sweep::new(arrays, &offsets, &brackets, Moduli(moduli), windows[index % 2]);
            let done = if index < whole_windows { u64::MAX } else { groups };
            sweep.runs(0..done).for_each(|run| run.advance());
        }
        let mut stage = Stage::new(&[0, 1], true, 4);
        (stage.windows, stage.groups) = (whole_windows as u64, groups);
        let blobs = arrays.each_ref().map(|array| bytemuck::cast_slice(array));
        journal.save_snapshot(json!(stage), &blobs).unwrap();
        drop(journal);
        assert_eq!(on_gpu(7, 7, SHRUNK, control), Ok(expected.clone()));
    }
}

#[test]
fn requests_give_what_the_processor_gives_and_name_the_device() {
    let machine = Machine::default().install();
    let moduli = ["1", "1000", "2147483648", "2147483649"].map(|modulus| json!({"mod": modulus}));
    for mut options in [json!({}), json!({"part": "2/2"})].into_iter().chain(moduli) {
        let launches = machine.usage().launches;
        let mut expected = ask("7x6", options.clone());
        assert_eq!(expected["stats"]["device"], "cpu");
        assert_eq!(machine.usage().launches, launches);
        options["device"] = json!("gpu");
        let mut found = ask("7x6", options);
        assert_eq!(found["stats"]["device"], "gpu");
        assert!(found["traffic"]["bytes"].as_u64() > Some(0));
        for answer in [&mut found, &mut expected] {
            let varies = |name: &str| ["stats", "traffic", "algorithm"].contains(&name);
            answer.as_object_mut().unwrap().retain(|name, _| !varies(name));
        }
        assert_eq!(found, expected);
    }
    assert_eq!(ask("3x1..5", json!({"device": "gpu"}))["stats"]["device"], "gpu");
}

#[test]
fn auto_takes_the_gpu_for_a_long_count_of_a_wide_board() {
    Machine { multiprocessors: 132, memory_bytes: 80 << 30, ..Machine::default() }.install();
    let control = Control::new().threads(2).memory_limit(2 << 30);
    let control = &control.time_limit(std::time::Duration::ZERO);
    for (size, device) in [("20x20", "gpu"), ("15x15", "cpu"), ("12x900", "cpu"), ("26x26", "cpu")]
    {
        let request = testing::request("paths", "count", &[size], json!({}));
        let answer = &testing::json_answers(&[&PATHS], &request, control)[0];
        assert_eq!([&answer["status"], &answer["stats"]["device"]], ["stopped", device]);
        assert_eq!(answer["traffic"].is_null(), device == "cpu");
    }
}

#[test]
fn compare_counts_each_size_on_both_devices() {
    Machine::default().install();
    let options = json!({"device": "gpu", "compare": true});
    let rows = |size| {
        let row =
            |it: &Value| format!("{} {}", it["stats"]["device"], it["count"]).replace('"', "");
        answers(size, options.clone()).iter().map(row).collect::<Vec<_>>()
    };
    assert_eq!(rows("3..4"), ["gpu 12", "cpu 12", "gpu 184", "cpu 184"]);
    assert_eq!(rows(".../.../..."), ["gpu 12", "cpu 12"]);
}

#[test]
fn a_missing_device_is_the_cause_at_any_size() {
    Machine { devices: 0, ..Machine::default() }.install();
    for size in ["1x1", "28x28", "37x37", "5000x5000"] {
        let answer = ask(size, json!({"device": "gpu"}));
        assert_eq!(answer["status"], "failed");
        assert!(answer["error"].as_str().unwrap().contains("no usable GPU"), "{answer}");
    }
}

#[test]
fn what_the_gpu_cannot_count_fails_with_the_cause() {
    Machine::default().install();
    for (size, mut options, cause) in [
        ("4x4", json!({"cycles": true}), "no GPU path"),
        ("4x4", json!({"by_length": true}), "no GPU path"),
        ("4x4", json!({"compare": true, "hamiltonian": true}), "no GPU path"),
        ("4x4", json!({"algorithm": "recurrence"}), "no GPU path"),
        ("a-b/b-c", json!({}), "no GPU path"),
        ("28x28", json!({}), "too little memory"),
        ("36x36", json!({}), "too little memory"),
        ("37x40", json!({}), "too little memory"),
    ] {
        options["device"] = json!("gpu");
        let answer = ask(size, options);
        assert_eq!(answer["status"], "failed");
        assert!(answer["error"].as_str().unwrap().contains(cause), "{answer}");
    }
}
