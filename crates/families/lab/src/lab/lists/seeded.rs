//! Lists that are made from a size, a kind and a seed.

use rand::{Rng, RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};
use serde_json::json;
use unriddle_request::OptionKind::{Number, OldChoice};
use unriddle_request::shared_options::SEED;
use unriddle_request::values;
use unriddle_request::{Job, OptionSpec, refuse_pairs};
use unriddle_runtime::text::grouped;
use unriddle_runtime::{Control, Error, Limit};

use super::Item;

pub const SIZE: OptionSpec =
    OptionSpec::new("size", Number, "Make a list of this many values, in place of your own");
pub const DATA: OptionSpec = OptionSpec::new(
    "data",
    OldChoice(&[
        "random",
        "floats",
        "shuffled",
        "sorted",
        "reversed",
        "nearly-sorted",
        "organ-pipe",
        "few",
        "equal",
    ]),
    "The kind of list that --size makes",
);

const MOST_SIZE: u64 = 1_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    pub fn of(job: &Job<'_>, usual: Data, usual_size: Option<u64>) -> Result<Option<Self>, Error> {
        let options = job.options;
        let (size, data, seed) =
            (options.number(&SIZE), options.old_choice(&DATA), options.number(&SEED));
        let own = ("a list of values", job.arguments.iter().any(|text| !text.is_empty()));
        refuse_pairs(&[
            (("--size", size.is_some()), own),
            (("--data", data.is_some()), own),
            (("--seed", seed.is_some()), own),
            (("--size", size.is_some()), values::given(options)),
        ])?;
        let Some(size) = size.or(usual_size).filter(|_| !own.1) else { return Ok(None) };
        if !(1..=MOST_SIZE).contains(&size) {
            return Err(Error::Invalid(format!("--size: give 1 to {}", grouped(MOST_SIZE))));
        }
        Ok(Some(Self { size: size as usize, data: data.unwrap_or(usual), seed: seed.unwrap_or(0) }))
    }

    pub fn items(self, control: &Control) -> Result<Vec<Item>, Limit> {
        let _memory = control.reserve(self.size as u64 * size_of::<u32>() as u64)?;
        let item = |(origin, number): (usize, u32)| match self.data {
            Data::Floats => Item::float(f64::from(number) / f64::from(1u32 << 31) - 1.0, origin),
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
                Data::Random | Data::Floats => random.next_u32(),
                Data::Shuffled | Data::Sorted | Data::NearlySorted => index + 1,
                Data::Reversed => size - index,
                Data::OrganPipe => (2 * index + 1).min(2 * (size - index)),
                Data::Few => random.random_range(1..=5),
                Data::Equal => 1,
            });
            if self.data == Data::Shuffled {
                numbers.swap(index as usize, random.random_range(0..=index) as usize);
            } else if self.data == Data::NearlySorted && random.random_ratio(1, 10) {
                let back = random.random_range(1..=10);
                numbers.swap(index as usize, index.saturating_sub(back) as usize);
            }
        }
        Ok(numbers)
    }
}

impl std::fmt::Display for Seeded {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let data = json!(self.data);
        let data = data.as_str().unwrap_or_default();
        write!(f, "--size {} --data {data} --seed {}", self.size, self.seed)
    }
}
