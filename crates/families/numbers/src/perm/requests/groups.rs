//! The verbs about given permutations, and the groups that they generate.

use num_bigint::BigInt;
use unriddle_request::parts::Drawing;
use unriddle_request::shared_options::COUNT;
use unriddle_request::{Answer, Job, OptionSpec, Sink, Whole};
use unriddle_runtime::text::{grouped, quoted};
use unriddle_runtime::{Fault, Halt, Intake};

use super::arguments::drawable;
use crate::asking::stream;
use crate::perm::answers::{Described, Element, Membership, Numbered, Orbits, Order, Stabiliser};
use crate::perm::notation::Numbering;
use crate::perm::permutation::from_one;
use crate::perm::spec::{CHOOSE, ELEMENT, POINTS};
use crate::perm::{Group, Permutation, reader};

const MOST_EXPONENT_DIGITS: usize = 100_000;
/// An answer holds each point in several lists and texts.
const ANSWER_BYTES_PER_POINT: usize = 160;

/// A job whose permutations have been read.
pub struct Given<'a> {
    job: &'a Job<'a>,
    all: Vec<Permutation>,
    points: usize,
    numbering: Numbering,
    input: Numbered,
    intake: Intake,
}

impl<'a> Given<'a> {
    pub fn read(job: &'a Job<'a>) -> Result<Self, Halt> {
        job.options.refuse(&[CHOOSE], "it needs a number of points, not generators")?;
        let texts = if job.spec.repeats() { job.arguments } else { &job.arguments[..1] };
        let others = job.options.texts(&ELEMENT).into_iter().chain(job.options.text(&POINTS));
        let numbering = reader::numbering(&Vec::from_iter(texts.iter().copied().chain(others)));
        let mut intake = Intake::new(job.control);
        let all = match job.spec.repeats() {
            true => reader::read_list(texts, numbering, &mut intake)?,
            false => vec![reader::read_one(texts[0], numbering, &mut intake)?],
        };
        let points = all.iter().map(|permutation| permutation.0.degree()).max().unwrap_or(0);
        intake.keep(ANSWER_BYTES_PER_POINT * points)?;
        job.control.check()?;
        let input = Numbered { input: numbering.listed(&all), first_point: numbering.first };
        Ok(Self { job, all, points, numbering, input, intake })
    }

    pub fn cycles(self) -> Answer {
        let only = &self.all[0];
        let described = Described {
            fixed: fixed_points(only, self.numbering),
            order: Whole::of(only.order()),
            parity: if only.is_odd() { "odd" } else { "even" },
            inversions: only.inversions(),
        };
        self.drawn(only).and(described)
    }

    pub fn inverse(self) -> Answer {
        self.drawn(&self.all[0].inverse())
    }

    pub fn power(self) -> Result<Answer, Fault> {
        let text = self.job.arguments[1].trim().replace('−', "-");
        let is_short = text.trim_start_matches(['-', '+']).len() <= MOST_EXPONENT_DIGITS;
        let exponent = is_short.then(|| text.parse::<BigInt>().ok()).flatten().ok_or_else(|| {
            let (text, most) = (quoted(&text), grouped(MOST_EXPONENT_DIGITS));
            format!("the exponent {text} is not a whole number written in full, of up to {most} digits")
        })?;
        Ok(self.drawn(&self.all[0].power(exponent)))
    }

    pub fn compose(self) -> Result<Answer, Halt> {
        let then = |so_far: Permutation, next| self.job.control.check().map(|()| so_far.then(next));
        Ok(self.drawn(&self.all[1..].iter().try_fold(self.all[0].clone(), then)?))
    }

    pub fn order(self) -> Result<Answer, Halt> {
        Ok(Answer::solved(Order { order: Whole::of(self.group()?.order()) }).and(self.input))
    }

    pub fn orbits(self) -> Answer {
        let generators = Vec::from_iter(self.all.into_iter().map(|generator| generator.0));
        let orbits = unriddle_math::group::orbits(self.points, &generators);
        let orbits = orbits.iter().map(|orbit| self.numbering.shown(from_one(orbit))).collect();
        Answer::solved(Orbits { orbits }).and(self.input)
    }

    pub fn stabiliser(self) -> Result<Answer, Halt> {
        let (numbering, text) = (self.numbering, self.job.options.text(&POINTS).unwrap_or(""));
        require(&[text], &POINTS)?;
        let points = numbering.points(text).map_err(|fault| fault.in_option(POINTS.name))?;
        let subgroup = self.group()?.fixing(&points, self.job.control)?;
        let generators = subgroup.generators().iter().map(|it| numbering.in_cycles(it)).collect();
        let answer = Answer::solved(Order { order: Whole::of(subgroup.order()) });
        Ok(answer.and(Stabiliser { generators, points: numbering.shown(points) }).and(self.input))
    }

    pub fn contains(mut self, sink: &mut Sink<'_>) -> Result<(), Halt> {
        let texts = self.job.options.texts(&ELEMENT);
        require(&texts, &ELEMENT)?;
        let elements = reader::read_list(&texts, self.numbering, &mut self.intake);
        let elements = elements.map_err(|halt| halt.placed(|it| it.in_option(ELEMENT.name)))?;
        let group = self.group()?;
        let mut answers = elements.iter().map(|it| {
            let (element, member) = (self.numbering.in_cycles(it), group.contains(it));
            Answer::solved(Membership { element, member }).and(self.input.clone())
        });
        stream(None, self.job, sink, &mut || Ok(answers.next()))
    }

    pub fn random(self, sink: &mut Sink<'_>) -> Result<(), Halt> {
        let (group, most) = (self.group()?, self.job.options.number(&COUNT).or(Some(1)));
        let mut drawn = group.random(self.job.options.seed()).map(|it| self.element(&it, false));
        stream(most, self.job, sink, &mut || Ok(drawn.next()))
    }

    fn group(&self) -> Result<Group, Halt> {
        Group::generated(&self.all, self.job.control)
    }

    fn element(&self, element: &Permutation, in_both_notations: bool) -> Answer {
        let (permutation, cycles) =
            (self.numbering.shown(element.images()), self.numbering.cycles(element));
        Answer::solved(Element { permutation, cycles, in_both_notations }).and(self.input.clone())
    }

    fn drawn(&self, result: &Permutation) -> Answer {
        let (numbering, few) = (self.numbering, drawable(result.0.degree(), result));
        self.element(result, true).and(Drawing::of(few, move |result| {
            let fixed = fixed_points(result, numbering).into_iter().map(|point| vec![point]);
            unriddle_draw::cycles::draw(&[numbering.cycles(result), fixed.collect()].concat())
        }))
    }
}

fn fixed_points(permutation: &Permutation, numbering: Numbering) -> Vec<u32> {
    let pairs = (1..).zip(permutation.images());
    numbering.shown(pairs.filter(|(point, image)| point == image).map(|it| it.0).collect())
}

fn require(texts: &[&str], option: &OptionSpec) -> Result<(), Fault> {
    let missing = || Fault::malformed("it is missing").in_option(option.name);
    texts.iter().any(|text| !text.trim().is_empty()).then_some(()).ok_or_else(missing)
}
