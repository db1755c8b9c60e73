//! The verbs `josephus` and `golden`.

use unriddle_draw::dial::{self, Mark};
use unriddle_request::shared_options::SVG;
use unriddle_request::{Answer, Job, refuse_pairs};
use unriddle_runtime::text::counted;
use unriddle_runtime::{Halt, invalid};

use super::arguments::{numbers, size};
use super::chance::rounded;
use super::lines::{in_one_line, reserve_for_line};
use crate::asking::whole;
use crate::perm::circles::{going_out, nth_out, rotated};
use crate::perm::orders::MOST_MADE;
use crate::perm::spec::{MULTIPLIER, NTH};

const MOST_DRAWN: u32 = 1000;

/// A circle too large to draw is still an answer.
fn is_drawn(n: u32, job: &Job<'_>) -> bool {
    let is_asked = job.options.flag(&SVG);
    if is_asked && n > MOST_DRAWN {
        job.control.notice("a picture shows 1,000 points at most");
    }
    is_asked && n <= MOST_DRAWN
}

pub fn josephus(job: &Job<'_>) -> Result<Answer, Halt> {
    let [n, step] = numbers(job, ["N", "STEP"])?;
    let input = format!("{n} {step}");
    if let Some(turn) = job.options.text(&NTH) {
        refuse_pairs(&[(("--nth", true), ("--svg", job.options.flag(&SVG)))])?;
        let turn =
            if turn.eq_ignore_ascii_case("last") { n.clone() } else { whole("--nth", turn)? };
        let person = nth_out(&n, &step, &turn, job.control)?.to_string();
        let text = match turn == n {
            true => format!("Person {person} is the last."),
            false => format!("Person {person} goes out at turn {turn}."),
        };
        let answer = Answer::old_solved(text).with("person", person).with("nth", turn.to_string());
        return Ok(answer.with("input", input));
    }
    let hint = |cause| invalid(format!("{cause}; for one person, give --nth"));
    let n = size("N", &n, MOST_MADE).map_err(hint)?;
    let _memory = reserve_for_line(n, job.control)?;
    let order = going_out(n, &step, job.control)?;
    let picture = is_drawn(n, job).then(|| {
        let mut turns: Vec<(u32, u32)> = order.iter().copied().zip(1..).collect();
        turns.sort_unstable();
        let mark = |&(person, turn): &(u32, u32)| Mark {
            turn: f64::from(person - 1) / f64::from(n),
            outside: person.to_string(),
            inside: turn.to_string(),
            arc: None,
        };
        let caption = "The people, and inside the circle, their turns to go out";
        dial::draw(caption, &[], &Vec::from_iter(turns.iter().map(mark)))
    });
    let survivor = order.last().copied();
    let answer = in_one_line(order).with("survivor", survivor).with("input", input);
    Ok(picture.into_iter().fold(answer, Answer::with_svg))
}

pub fn golden(job: &Job<'_>) -> Result<Answer, Halt> {
    let [n] = numbers(job, ["N"])?;
    let (n, multiplier) =
        (size("N", &n, MOST_MADE)?, job.options.text(&MULTIPLIER).unwrap_or("phi"));
    let _memory = reserve_for_line(n, job.control)?;
    let golden = rotated(n, multiplier, job.control)?;
    let gaps = &golden.gaps;
    let lines = Vec::from_iter(gaps.iter().map(|gap| {
        let (times, length) = (counted(gap.times, "time"), rounded(gap.length));
        format!("{:+}: {times}, an arc of {length}", gap.step)
    }));
    let picture = is_drawn(n, job).then(|| {
        let mark = |(place, &number): (usize, &u32)| {
            let step = golden.order.get(place + 1).map(|&next| i64::from(next) - i64::from(number));
            let arc = gaps.iter().position(|gap| Some(gap.step) == step);
            let turn = (f64::from(number) * golden.fraction + 1e-9).fract();
            Mark { turn, outside: number.to_string(), inside: String::new(), arc }
        };
        let marks = Vec::from_iter(golden.order.iter().enumerate().map(mark));
        dial::draw(&format!("The multiples of {multiplier}, as turns"), &lines, &marks)
    });
    let mut sizes = Vec::from_iter(gaps.iter().map(|gap| gap.step.unsigned_abs()));
    sizes.dedup();
    let listed = Vec::from_iter(sizes.iter().map(u64::to_string)).join(", ");
    let heading =
        if sizes.is_empty() { listed } else { format!("Gaps between neighbours: {listed}.") };
    let steps = Vec::from_iter(gaps.iter().map(
        |gap| serde_json::json!({ "step": gap.step, "times": gap.times, "length": gap.length }),
    ));
    let answer = lines.iter().fold(in_one_line(golden.order).with_line(heading), Answer::with_line);
    let answer = answer.with("gaps", sizes).with("steps", steps).with("multiplier", multiplier);
    Ok(picture.into_iter().fold(answer.with("input", n.to_string()), Answer::with_svg))
}
