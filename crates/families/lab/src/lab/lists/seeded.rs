//! Lists that are made from a size, a kind and a seed.

use rand::{Rng, RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::Serialize;
use unriddle_request::OptionKind::Number;
use unriddle_request::parts::Input;
use unriddle_request::shared_options::SEED;
use unriddle_request::{ChoiceSpec, Job, Named, OptionSpec, values};
use unriddle_runtime::text::grouped;
use unriddle_runtime::{Control, Fault, Limit};

use self::Data::{Equal, Few, Floats, NearlySorted, OrganPipe, Random, Reversed, Shuffled, Sorted};
use super::Item;

pub const SIZE: OptionSpec =
    OptionSpec::new("size", Number, "Make a list of this many values, in place of your own");
pub const DATA: ChoiceSpec<Data> = ChoiceSpec::new(
    "data",
    &[Random, Floats, Shuffled, Sorted, Reversed, NearlySorted, OrganPipe, Few, Equal],
    "The kind of list that --size makes",
);
pub const SEEDING: &[OptionSpec] = &[SIZE, DATA.spec, SEED];

const MOST_SIZE: u64 = 1_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Data {
    Random,
    Floats,
    Shuffled,
    Sorted,
    Reversed,
    NearlySorted,
    OrganPipe,
    Few,
    Equal,
}

#[derive(Clone, Copy, Debug)]
pub struct Seeded {
    pub size: usize,
    pub data: Data,
    pub seed: u64,
}

impl Seeded {
    /// What the job asks for, or none if it brings values of its own.
    pub fn of(job: &Job<'_>, usual: Data, usual_size: Option<u64>) -> Result<Option<Self>, Fault> {
        let options = job.options;
        if job.arguments.iter().any(|text| !text.is_empty()) {
            let cause = "it cannot be combined with a list of values";
            return options.refuse(&[SIZE, DATA.spec, SEED], cause).map(|()| None);
        }
        options.refuse_with(&SIZE, values::READING)?;
        let Some(size) = options.number(&SIZE).or(usual_size) else { return Ok(None) };
        if !(1..=MOST_SIZE).contains(&size) {
            Err(Fault::from(format!("give 1 to {}", grouped(MOST_SIZE))).in_option(SIZE.name))?;
        }
        let (data, seed) = (options.choice(&DATA), options.number(&SEED));
        Ok(Some(Self { size: size as usize, data: data.unwrap_or(usual), seed: seed.unwrap_or(0) }))
    }

    pub fn items(self, control: &Control) -> Result<Vec<Item>, Limit> {
        let _memory = control.reserve(self.size as u64 * size_of::<u32>() as u64)?;
        let item = |(origin, number): (usize, u32)| match self.data {
            Floats => Item::float(f64::from(number) / f64::from(1u32 << 31) - 1.0, origin),
            _ => Item::integer(number.into(), origin),
        };
        Ok(self.numbers(control)?.into_iter().enumerate().map(item).collect())
    }

    /// The values, or for floats, the integers that they are scaled from.
    pub fn numbers(self, control: &Control) -> Result<Vec<u32>, Limit> {
        let (size, mut random) = (self.size as u32, ChaCha8Rng::seed_from_u64(self.seed));
        let (mut numbers, mut meter) = (Vec::with_capacity(self.size), control.meter());
        for index in 0..size {
            meter.tick(1)?;
            numbers.push(match self.data {
                Random | Floats => random.next_u32(),
                Shuffled | Sorted | NearlySorted => index + 1,
                Reversed => size - index,
                OrganPipe => (2 * index + 1).min(2 * (size - index)),
                Few => random.random_range(1..=5),
                Equal => 1,
            });
            if self.data == Shuffled {
                numbers.swap(index as usize, random.random_range(0..=index) as usize);
            } else if self.data == NearlySorted && random.random_ratio(1, 10) {
                let back = random.random_range(1..=10);
                numbers.swap(index as usize, index.saturating_sub(back) as usize);
            }
        }
        Ok(numbers)
    }

    pub fn input(self) -> Input {
        Input::of(format!("--size {} --data {} --seed {}", self.size, self.data.name(), self.seed))
    }
}
