//! Planning tasks: the reader, the plans, and the solver against blind search.

use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::json;
use unriddle_request::{Answer, Request, Status};
use unriddle_rules::rules::planning::read;
use unriddle_runtime::{Control, Intake, TableCache};
use unriddle_task::{Method, Settings, Workshop};

use crate::requests::{field, one};

/// Walking is free, and the switch toggles the lamp of the room that one is in.
const LAMPS: &str = "begin_version\n3\nend_version\nbegin_metric\n1\nend_metric\n2
begin_variable\nvar0\n-1\n2\nAtom in(hall)\nAtom in(attic)\nend_variable
begin_variable\nvar1\n-1\n2\nAtom lit(attic)\nNegatedAtom lit(attic)\nend_variable
0\nbegin_state\n0\n1\nend_state\nbegin_goal\n2\n0 0\n1 0\nend_goal\n3
begin_operator\nwalk hall attic\n0\n1\n0 0 0 1\n0\nend_operator
begin_operator\nwalk attic hall\n0\n1\n0 0 1 0\n0\nend_operator
begin_operator\nswitch \n0\n2\n2 0 1 1 1 1 -1 0\n2 0 1 1 0 1 -1 1\n7\nend_operator\n0\n";

const PLAN: &str = "; 3 moves at a cost of 7, proved cheapest
(walk hall attic)\n(switch)\n(walk attic hall)\n; cost = 7 (general cost)";

fn ask(verb: &str, task: &str) -> Answer {
    one(Request::new("rules", verb).argument(task))
}

fn verify(task: &str, plan: &str) -> Answer {
    one(Request::new("rules", "verify").argument(task).argument(plan))
}

#[test]
fn a_plan_is_written_as_planners_write_one_however_the_file_was_saved() {
    let spaced = format!(
        "\u{feff}\n{}\n",
        LAMPS.replace(' ', " \t").replace('\n', " \r\n\r\n").replace("Atom \t", "Atom ")
    );
    for task in [LAMPS, &spaced, &LAMPS.replace("begin_", "BEGIN_")] {
        let answer = ask("solve", task);
        assert_eq!(answer.to_string(), PLAN);
        assert_eq!(
            field(&answer, "moves"),
            json!(["(walk hall attic)", "(switch)", "(walk attic hall)"])
        );
        assert_eq!([field(&answer, "cost"), field(&answer, "optimal")], [json!(7), json!(true)]);
    }
    let unit = ask("solve", &LAMPS.replace("metric\n1", "metric\n0"));
    assert!(unit.to_string().ends_with("; cost = 3 (unit cost)"), "{unit}");
}

#[test]
fn a_plan_is_checked_action_by_action() {
    let numbered = "0: (WALK hall  attic) [1]\r\n1: (switch ) [1]\r\n2: (walk attic hall) [1]";
    for plan in [PLAN, numbered, r#"["(walk hall attic)", "(switch)", "(walk attic hall)"]"#] {
        assert_eq!(field(&verify(LAMPS, plan), "cost"), 7, "{plan}");
    }
    // Of two actions with one name, the cheaper would not do.
    let twins = LAMPS.replace("\nswitch ", "\nwalk attic hall");
    assert_eq!(field(&verify(&twins, &ask("solve", &twins).to_string()), "cost"), 7);
    for (plan, reason) in [
        ("(walk attic hall)", "move 1, `(walk attic hall)`, needs `in(attic)`"),
        ("(switch)\n(fly)", "move 2: the task has no action `(fly)`"),
        ("(switch)", "the goal needs `lit(attic)`, which does not hold at the end"),
    ] {
        let answer = verify(LAMPS, plan);
        assert_eq!(
            (answer.status(), field(&answer, "reason")),
            (Status::Impossible, json!(reason))
        );
    }
}

#[test]
fn a_malformed_task_is_refused_with_its_line() {
    for (good, bad, line, cause) in [
        ("version\n3", "version\n2", 2, "version 2"),
        ("var1\n-1", "var1\n0", 17, "axioms"),
        ("end_operator\n0\n", "end_operator\n1\nbegin_rule", 55, "axioms"),
        ("0 0\n1 0", "0 0\n2 0", 30, "no variable 2"),
        ("0 0 0 1", "0 0 0 2", 37, "no value 2"),
        ("0 0 1 0", "1 0 1 0", 44, "expected an effect"),
        ("\n7\n", "\n-7\n", 53, "the operator's cost"),
        ("end_goal\n3", "end_goal\n4", 55, "expected `begin_operator`"),
        ("end_operator\n0\n", "end_operator\n", 54, "the file ends"),
        ("end_operator\n0\n", "end_operator\n0\n0", 56, "the end of the file"),
    ] {
        let answer = ask("solve", &LAMPS.replace(good, bad));
        assert_eq!(answer.status(), Status::Invalid, "{bad}");
        assert!(answer.to_string().contains(cause), "{answer}");
        assert_eq!(field(&answer, "place")["line"], line, "{answer}");
    }
    assert!(ask("solve", "; lamps\n(define (domain lamps))").to_string().contains("translated"));
    assert!(ask("census", LAMPS).to_string().contains("is for rule files"));
}

/// Balls that are carried round a ring of cells, with flags for the cells that are clear and for where
/// the hand is, and some random actions with conditional effects.
fn random_task(random: &mut ChaCha8Rng) -> String {
    let (cells, balls, flags) = (random.random_range(3..6), 2, 3);
    let (clear, hand, flag) = (balls, balls + cells, balls + 2 * cells);
    let sizes = (0..flag + flags).map(|it| if it < balls { cells } else { 2 }).collect_vec();
    let own = |it: usize| (0..sizes[it]).map(|value| format!("Atom v{it}({value})\n")).join("");
    let variables = (0..sizes.len())
        .map(|it| format!("begin_variable\nv{it}\n-1\n{}\n{}end_variable\n", sizes[it], own(it)));
    let is_set = |it: usize| (clear + balls..=hand).contains(&it);
    let start = (0..sizes.len()).map(|it| if it < balls { it } else { usize::from(!is_set(it)) });
    let mut actions = Vec::new();
    for (from, step) in (0..cells).cartesian_product([1, cells - 1]) {
        let to = (from + step) % cells;
        let moved = vec![format!("0 {} 0 1", hand + from), format!("0 {} -1 0", hand + to)];
        for ball in 0..balls {
            let carried = [
                format!("0 {ball} {from} {to}"),
                format!("0 {} -1 0", clear + from),
                format!("0 {} 0 1", clear + to),
            ];
            actions.push(([&moved[..], &carried].concat(), 1));
        }
        actions.push((moved, 0));
    }
    for _ in 0..random.random_range(1..5) {
        let effect = |_| {
            let conditions = (0..random.random_range(0..3))
                .map(|_| random.random_range(0..sizes.len()))
                .collect_vec();
            let facts = conditions
                .iter()
                .map(|&it| format!("{it} {} ", random.random_range(0..sizes[it])))
                .join("");
            format!(
                "{} {facts}{} -1 {}",
                conditions.len(),
                flag + random.random_range(0..flags),
                random.random_range(0..3) / 2
            )
        };
        actions.push(((0..3).map(effect).collect(), random.random_range(0..90)));
    }
    let count = actions.len();
    let actions = actions.iter().zip(0..).map(|((effects, cost), it)| {
        format!(
            "begin_operator\nact {it}\n0\n{}\n{}\n{cost}\nend_operator\n",
            effects.len(),
            effects.join("\n")
        )
    });
    let goal = [0, 1, random.random_range(clear..flag), flag]
        .map(|it| format!("{it} {}\n", random.random_range(0..sizes[it])));
    format!(
        "begin_version\n3\nend_version\nbegin_metric\n1\nend_metric\n{}\n{}0\nbegin_state\n{}\nend_state\nbegin_goal\n4\n{}end_goal\n{}\n{}0",
        sizes.len(),
        variables.format(""),
        start.format("\n"),
        goal.concat(),
        count,
        actions.format("")
    )
}

#[test]
fn random_tasks_cost_what_blind_search_finds() {
    let (control, mut solved, mut smaller, mut deepened) = (&Control::new(), 0, 0, 0);
    let workshop = &Workshop::new(TableCache::new(None).into());
    for seed in 0..100 {
        let text = random_task(&mut ChaCha8Rng::seed_from_u64(seed));
        let task = read(&text, &mut Intake::new(control)).unwrap();
        let expected =
            task.solve_blindly(None, control).unwrap().solved().map(|plan| json!(plan.cost));
        let answer = ask("solve", &text);
        assert_eq!(answer.field("cost"), expected, "{answer}\n{text}");
        // Dearer plans leave IDA* too many ways to waste the cost.
        if let Some(cost) = expected.as_ref().filter(|it| it.as_u64() <= Some(8)) {
            let settings = Settings { method: Some(Method::Idastar), ..Settings::default() };
            let mut solver = task.solver(workshop, settings, control).unwrap().unwrap();
            let plan = solver.solve(control).unwrap().solved().unwrap();
            let costs = plan.states.windows(2).map(|it| task.between(&it[0], &it[1]).unwrap().cost);
            assert_eq!([json!(plan.cost), json!(costs.sum::<u64>())], [cost.clone(), cost.clone()]);
            deepened += 1;
        }
        if expected.is_some() {
            assert_eq!(verify(&text, &answer.to_string()).field("cost"), expected, "{text}");
            solved += 1;
            smaller += usize::from(ask("explain", &text).to_string().contains("spare"));
        }
    }
    assert!(
        (25..90).contains(&solved) && smaller > 20 && deepened > 15,
        "{solved} {smaller} {deepened}"
    );
}
