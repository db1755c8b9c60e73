//! A counter whose answer is known: it adds up one large number per step.

use num_bigint::BigUint;
use serde_json::json;
use unriddle_runtime::{Control, Journal, Part, Plan, Rule, Tally};

const STEPS: u64 = 4;
pub const MODULI: [u64; 4] = [u64::MAX, (1 << 61) - 1, 1 << 63, 1_000_003];

pub fn sum_plan() -> Plan {
    let rule = Rule::Sum { modulus: None };
    Plan { name: "mock", version: 1, problem: "powers".into(), units: 7, rule }
}

pub fn remainder_plan() -> Plan {
    Plan { units: 4, rule: Rule::Remainders { moduli: MODULI.into(), modulus: None }, ..sum_plan() }
}

fn term(plan: &Plan, unit: u64, step: u64) -> BigUint {
    let unit = if matches!(plan.rule, Rule::Sum { .. }) { unit } else { 0 };
    BigUint::from(3 + unit * STEPS + step).pow(50)
}

pub fn expected(plan: &Plan) -> BigUint {
    let (units, modulus) = match &plan.rule {
        Rule::Sum { modulus } | Rule::Quotient { modulus, .. } => (plan.units, modulus),
        Rule::Remainders { modulus, .. } => (1, modulus),
    };
    let count: BigUint = (3..3 + units * STEPS).map(|base| BigUint::from(base).pow(50)).sum();
    modulus.iter().fold(count, |count, modulus| count % modulus)
}

/// Works out of order, with a snapshot after each step, while `goes_on` allows.
pub fn work(plan: &Plan, journal: &mut Journal, mut goes_on: impl FnMut() -> bool) -> bool {
    let mut units = journal.pending();
    units.sort_by_key(|unit| unit * 3 % 7);
    for unit in units {
        let (mut first, mut total) = (0, BigUint::ZERO);
        if let Some(mut snapshot) = journal.snapshot() {
            assert_eq!(snapshot.meta["unit"], unit);
            let mut bytes = vec![0; snapshot.blob_lengths()[1] as usize];
            snapshot.read_blob(&mut []).unwrap();
            snapshot.read_blob(&mut bytes).unwrap();
            (first, total) =
                (snapshot.meta["steps"].as_u64().unwrap(), BigUint::from_bytes_le(&bytes));
        }
        for step in first..STEPS {
            total += term(plan, unit, step);
            let meta = json!({ "unit": unit, "steps": step + 1 });
            journal.save_snapshot(meta, &[&[], &total.to_bytes_le()]).unwrap();
            if !goes_on() {
                return false;
            }
        }
        journal.record(unit, total).unwrap();
        if !goes_on() {
            return false;
        }
    }
    true
}

pub fn run(plan: &Plan, part: Option<Part>, control: &Control) -> Tally {
    let mut journal = Journal::open(plan.clone(), part, control).unwrap();
    work(plan, &mut journal, || true);
    journal.finish().unwrap()
}
