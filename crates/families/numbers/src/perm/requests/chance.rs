//! The verbs `cycle-count` and `boxes`.

use unriddle_draw::plot::{self, Axis, Series, Style};
use unriddle_request::shared_options::SVG;
use unriddle_request::{Answer, Job};
use unriddle_runtime::Halt;
use unriddle_runtime::text::{counted, grouped};

use super::arguments::{numbers, size};
use crate::perm::chance::{self, Expectation, MOST_SIMULATED, Simulation};
use crate::perm::spec::TRIALS;

/// A longer fraction is only in the fields.
const MOST_SHOWN: usize = 90;

/// Thirteen significant digits, without trailing zeros.
pub fn rounded(value: f64) -> String {
    let value: f64 = format!("{value:.12e}").parse().unwrap_or(value);
    if value != 0.0 && value < 1e-6 { format!("{value:e}") } else { value.to_string() }
}

fn simulation(job: &Job<'_>) -> Simulation {
    Simulation { trials: job.options.number(&TRIALS), seed: job.options.seed() }
}

fn beside(subject: &str, found: &Expectation, simulation: Simulation) -> Answer {
    let exact = found.exact.as_ref().map(|(above, below)| match below.bits() {
        1 => above.to_string(),
        _ => format!("{above}/{below}"),
    });
    let value = match (&exact, rounded(found.mean)) {
        (Some(exact), mean) if *exact != mean && exact.len() <= MOST_SHOWN => {
            format!("{exact} = {mean}")
        }
        (_, mean) => mean,
    };
    let mut answer = Answer::old_solved(format!("{subject} is {value}."));
    answer = exact.into_iter().fold(answer, |answer, exact| answer.with("exact", exact));
    answer = answer
        .with("mean", found.mean)
        .with("variance", found.variance)
        .with("trials", found.trials());
    let Some(simulated) = found.simulated() else { return answer };
    let (error, trials) = (
        (found.variance / found.trials() as f64).sqrt(),
        counted(grouped(found.trials()), "trial"),
    );
    (answer.with_line(format!(
        "Simulated: {simulated:.6} in {trials}, with a standard error of {error:.6}."
    )))
    .with("simulated", simulated)
    .with("standard_error", error)
    .with("seed", simulation.seed.to_string())
}

pub fn boxes(job: &Job<'_>) -> Result<Answer, Halt> {
    let ([n, k], simulation) = (numbers(job, ["N", "K"])?, simulation(job));
    let (n, k) = (size("N", &n, MOST_SIMULATED)?, size("K", &k, MOST_SIMULATED)?);
    let found = chance::boxes(n, k, simulation, job.control)?;
    let subject = format!("The chance that breaking {k} of the {n} opens every box");
    Ok(beside(&subject, &found, simulation).with("input", format!("{n} {k}")))
}

pub fn cycles(job: &Job<'_>) -> Result<Answer, Halt> {
    let ([n], simulation) = (numbers(job, ["N"])?, simulation(job));
    let n = size("N", &n, MOST_SIMULATED)?;
    let (found, exact) =
        (chance::cycles(n, simulation, job.control)?, chance::distribution(n, job.control)?);
    let subject = format!("The mean number of cycles of {}", counted(grouped(n), "point"));
    let mut answer = beside(&subject, &found, simulation);

    let share = |cycles| {
        found.observed.get(cycles).map_or(0.0, |&it| it as f64) / found.trials().max(1) as f64
    };
    // The rows that either column would show as more than 0.
    let likely = exact.iter().rposition(|it| it.1 >= 5e-7).unwrap_or(0);
    let rows = 1..=likely.max(found.observed.len() - 1);
    if !exact.is_empty() {
        answer = answer.with_line("cycles    chance  simulated");
        for cycles in rows.clone() {
            answer = answer.with_line(format!(
                "{cycles:>6}  {:.6}  {:>9.6}",
                exact[cycles].1,
                share(cycles)
            ));
        }
        answer = answer.with("counts", Vec::from_iter(exact.iter().map(|it| it.0.to_string())));
    }
    if job.options.flag(&SVG) {
        let chances = rows.clone().filter_map(|cycles| Some((cycles as f64, exact.get(cycles)?.1)));
        let shares = rows.map(|cycles| (cycles as f64, share(cycles)));
        let series = [
            Series { name: "exact".into(), style: Style::Line, points: chances.collect() },
            Series { name: "simulated".into(), style: Style::Dots, points: shares.collect() },
        ];
        let title = format!("The cycles of a random permutation of {}", grouped(n));
        answer = answer.with_svg(plot::draw(
            &title,
            &Axis::linear("cycles"),
            &Axis::linear("chance"),
            &series,
        ));
    }
    Ok(answer.with("observed", &found.observed).with("input", n.to_string()))
}
