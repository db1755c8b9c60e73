//! Putting a count's outcome into fields and words.

use num_bigint::BigUint;
use unriddle_request::Answer;
use unriddle_runtime::text::size;
use unriddle_runtime::{Control, Limit};

use super::counting::{Counting, Outcome};

pub fn describe(outcome: &Outcome, input: &str, counting: &Counting, control: &Control) -> Answer {
    let (subject, modulus) = (&outcome.subject, counting.modulus.as_ref());
    let mut answer = match (&outcome.tally, outcome.memory_needed) {
        (Ok(tally), _) => Answer::old_tally(tally, subject.noun, &subject.qualifiers, modulus),
        (Err(Limit::Memory), Some(needed)) if needed > control.memory_available() => {
            let (least, available) = (size(needed), size(control.memory_available()));
            let text = format!(
                "Stopped by the memory limit: {input} needs at least {least}, and {available} is allowed."
            );
            Answer::stopped(Limit::Memory).with_text(text).with("memory_needed", needed)
        }
        (Err(limit), _) => Answer::stopped(*limit),
    };
    if let Some(lengths) = outcome.lengths.as_ref().filter(|_| outcome.tally.is_ok()) {
        let lengths: Vec<String> = lengths.iter().map(BigUint::to_string).collect();
        answer = answer.with_line(length_table(&lengths)).with("lengths", lengths);
    }
    answer = answer.with_modulus(modulus);
    if let Some(traffic) = &outcome.traffic {
        answer = answer.with("traffic", traffic);
    }
    answer.with("input", input).with("algorithm", outcome.algorithm).with("stats", &outcome.stats)
}

fn length_table(lengths: &[String]) -> String {
    let rows = lengths.iter().enumerate().filter(|(_, count)| *count != "0");
    let rows: String = rows.map(|(length, count)| format!("\n{length:>6}  {count}")).collect();
    if rows.is_empty() { rows } else { format!("length  count{rows}") }
}
