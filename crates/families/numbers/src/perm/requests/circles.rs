//! The verbs `josephus` and `golden`.

use unriddle_draw::dial::{self, Mark};
use unriddle_request::parts::{Drawing, Input};
use unriddle_request::shared_options::SVG;
use unriddle_request::{Answer, Job, Whole};
use unriddle_runtime::{Fault, Halt};

use super::arguments::{drawable, numbers, positive_size, reserve_for_line, size};
use crate::asking::whole;
use crate::perm::answers::{Gaps, OneLine, Person, Survivor};
use crate::perm::circles::{going_out, nth_out, rotated};
use crate::perm::permutation::MOST_MADE;
use crate::perm::spec::{MULTIPLIER, NTH};

pub fn josephus(job: &Job<'_>) -> Result<Answer, Halt> {
    let [n, step] = numbers(job, ["N", "STEP"])?;
    let input = Input::of(format!("{n} {step}"));
    job.options.refuse_with(&NTH, &[SVG])?;
    let turn =
        |it: &str| if it.eq_ignore_ascii_case("last") { Ok(n.clone()) } else { whole("S", it) };
    if let Some(turn) = job.options.parsed(&NTH, turn)? {
        let person = Whole::of(nth_out(&n, &step, &turn, job.control)?);
        return Ok(
            Answer::solved(Person { person, is_last: turn == n, nth: Whole::of(turn) }).and(input)
        );
    }
    let n = size("N", &n, MOST_MADE).map_err(|fault: Fault| fault.settled_by(NTH.name, &[]))?;
    let _memory = reserve_for_line(n, job.control)?;
    let permutation = going_out(n, &step, job.control)?;
    let drawing = Drawing::of(drawable(n as usize, &permutation), move |order: &Vec<u32>| {
        let turns =
            unriddle_math::permutation::inverse(&Vec::from_iter(order.iter().map(|it| it - 1)));
        let mark = |(person, turn): (u32, u32)| Mark {
            turn: f64::from(person) / f64::from(n),
            outside: (person + 1).to_string(),
            inside: (turn + 1).to_string(),
            arc: None,
        };
        let caption = "The people, and inside the circle, their turns to go out";
        dial::draw(caption, &[], &Vec::from_iter((0..).zip(turns).map(mark)))
    });
    let survivor = Survivor { survivor: permutation[n as usize - 1] };
    Ok(Answer::solved(OneLine { permutation }).and(survivor).and(input).and(drawing))
}

pub fn golden(job: &Job<'_>) -> Result<Answer, Halt> {
    let [n] = numbers(job, ["N"])?;
    let (n, multiplier) =
        (positive_size(&n, MOST_MADE)?, job.options.text(&MULTIPLIER).unwrap_or("phi"));
    let (rotation, steps, fraction) = rotated(n, multiplier, job.control)?;
    let _memory = reserve_for_line(n, job.control)?;
    let (mut permutation, mut meter) = (Vec::with_capacity(n as usize), job.control.meter());
    rotation.order().try_for_each(|point| meter.tick(1).map(|()| permutation.push(point)))?;
    let mut sizes = Vec::from_iter(steps.iter().map(|gap| gap.step.unsigned_abs()));
    sizes.dedup();
    let gaps = Gaps { gaps: sizes, steps, multiplier: multiplier.into() };
    let few = drawable(n as usize, &permutation);
    let answer = Answer::solved(OneLine { permutation }).and(gaps.clone());
    Ok(answer.and(Input::of(n)).and(Drawing::of(few, move |order: &Vec<u32>| {
        let mark = |(place, &number): (usize, &u32)| {
            let step = order.get(place + 1).map(|&next| i64::from(next) - i64::from(number));
            let arc = gaps.steps.iter().position(|gap| Some(gap.step) == step);
            let turn = (f64::from(number) * fraction + 1e-9).fract();
            Mark { turn, outside: number.to_string(), inside: String::new(), arc }
        };
        let caption = format!("The multiples of {}, as turns", gaps.multiplier);
        let marks = Vec::from_iter(order.iter().enumerate().map(mark));
        dial::draw(&caption, &Vec::from_iter(gaps.key()), &marks)
    })))
}
