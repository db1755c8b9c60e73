//! The kernels and their drivers, on the emulator.

use serde_json::{Value, json};
use unriddle_gpu_emulator::{Machine, assert_nvrtc_compiles};
use unriddle_placement::queens::QUEENS;
use unriddle_placement::queens::kernel::gpu::{backtracking, joining};
use unriddle_request::testing;
use unriddle_runtime::Control;

use crate::queens_kernel::{DISTINCT, TOTALS};

fn answers(size: &str, mut options: Value, control: &Control) -> Vec<Value> {
    options.as_object_mut().unwrap().entry("device").or_insert("gpu".into());
    testing::json_answers(
        &[&QUEENS],
        &testing::request("queens", "count", &[size], options),
        control,
    )
}

fn ask(size: &str, options: Value) -> Value {
    answers(size, options, &Control::new()).remove(0)
}

fn assert_fails(answer: &Value, cause: &str) {
    assert_eq!((&answer["status"], &answer["count"]), (&json!("failed"), &Value::Null));
    assert!(answer["error"].as_str().unwrap().contains(cause), "{answer}");
}

#[test]
fn both_methods_give_the_published_counts() {
    let machine = Machine { devices: 2, ..Machine::default() }.install();
    for (algorithm, sizes) in [("kernel", 1..=10), ("backtrack", 1..=12)] {
        for n in sizes {
            let answer = ask(&n.to_string(), json!({ "algorithm": algorithm }));
            assert_eq!(answer["count"], TOTALS[n - 1].to_string(), "{answer}");
            assert_eq!(answer["stats"]["device"], "gpu");
        }
        let answer = ask("8", json!({ "algorithm": algorithm, "distinct": true }));
        assert_eq!(answer["count"], DISTINCT[7].to_string());
    }
    assert_eq!((machine.usage().devices_launched_on, machine.usage().allocated_bytes), (2, 0));
}

#[test]
fn a_part_is_the_same_on_either_device() {
    // The second has room for the shelves and the words of only a few cases at a time.
    for (size, part, memory_bytes) in [
        ("13", "2/200", 1 << 30),
        ("15", "7/1000", 180_000),
        ("19", "9/65536", 1 << 30),
        ("20", "3/20000", 1 << 30),
    ] {
        Machine { memory_bytes, ..Machine::default() }.install();
        let on = |device| ask(size, json!({ "part": part, "device": device, "tables": "0" }));
        let [gpu, cpu] = ["gpu", "cpu"].map(on);
        assert!(!gpu["partial"].is_null() && gpu["stats"]["nodes"] != 0, "{gpu}");
        assert_eq!(gpu["partial"], cpu["partial"]);
    }
}

#[test]
fn a_failing_call_gives_no_count() {
    for algorithm in ["kernel", "backtrack"] {
        let machine = Machine::default().install();
        ask("4", json!({ "algorithm": algorithm }));
        let mut has_answered = false;
        for failing_call in 1..=machine.usage().calls {
            Machine { failing_call, ..Machine::default() }.install();
            let answer = ask("4", json!({ "algorithm": algorithm }));
            // The last calls only free memory.
            has_answered |= failing_call > 10 && answer["count"] == "2";
            match has_answered {
                true => assert_eq!(answer["count"], "2"),
                false => assert_fails(&answer, "GPU 0 (emulated) failed to"),
            }
        }
    }
}

#[test]
fn the_processor_resumes_what_a_failed_device_saved() {
    let folder = tempfile::tempdir().unwrap();
    let control = &Control::new().checkpoint(folder.path().join("queens"));
    Machine { failing_call: 90, ..Machine::default() }.install();
    assert_fails(&answers("10", json!({}), control)[0], "failed to");
    let resumed = &answers("10", json!({ "device": "cpu" }), control)[0];
    let whole = ask("10", json!({ "device": "cpu" }));
    assert_eq!(resumed["count"], "724");
    assert!(resumed["stats"]["nodes"].as_u64() < whole["stats"]["nodes"].as_u64());
}

#[test]
fn a_limit_stops_every_device() {
    Machine { devices: 3, ..Machine::default() }.install();
    for algorithm in ["kernel", "backtrack"] {
        let control = Control::new().time_limit(std::time::Duration::from_millis(30));
        let answer = &answers("16", json!({ "algorithm": algorithm }), &control)[0];
        assert_eq!((&answer["limit"], &answer["count"]), (&json!("time"), &Value::Null));
    }
}

#[test]
fn what_cannot_run_says_why() {
    Machine { memory_bytes: 4000, ..Machine::default() }.install();
    assert_fails(&ask("8", json!({})), "too little memory");
    assert_fails(&ask("8", json!({ "blocked": "1,1" })), "blocked squares has no GPU path");
    assert_fails(&ask("8", json!({ "algorithm": "astar" })), "astar has no GPU path");
    assert_eq!(ask("8", json!({ "algorithm": "backtrack", "part": "1/2" }))["status"], "invalid");
}

#[test]
fn auto_takes_the_gpu_for_a_long_count_of_an_empty_board() {
    Machine { multiprocessors: 132, ..Machine::default() }.install();
    let control = &Control::new().threads(2).memory_limit(2 << 30);
    let control = &control.clone().time_limit(std::time::Duration::ZERO);
    for (size, mut options, device) in [
        ("21", json!({}), "gpu"),
        ("16", json!({}), "cpu"),
        ("21", json!({ "part": "1/60000" }), "cpu"),
        ("21", json!({ "blocked": "1,1" }), "cpu"),
        ("21", json!({ "algorithm": "backtrack" }), "cpu"),
    ] {
        options["device"] = "auto".into();
        assert_eq!(answers(size, options, control)[0]["stats"]["device"], device);
    }
}

#[test]
fn the_devices_are_compared_over_a_range() {
    Machine::default().install();
    let control = &Control::new().time_limit(std::time::Duration::from_secs(600));
    let rows = answers("5..6", json!({ "compare": true }), control);
    let row =
        |row: &Value| format!("{} {} {}", row["stats"]["device"], row["algorithm"], row["count"]);
    assert_eq!(
        rows.iter().map(row).collect::<Vec<_>>().join(", ").replace('"', ""),
        "gpu kernel 10, gpu backtrack 10, cpu kernel 10, \
         gpu kernel 4, gpu backtrack 4, cpu kernel 4"
    );
}

#[test]
fn nvrtc_compiles_the_kernels() {
    let (chunks, bits, _) = joining::chunking(21, u32::MAX);
    assert_nvrtc_compiles(&joining::source(chunks, bits));
    assert_nvrtc_compiles(&backtracking::source());
}
