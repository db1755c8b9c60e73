//! What a long count consists of, and how files name it.

use std::ops::Range;
use std::str::FromStr;

use num_bigint::BigUint;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use sha2::{Digest, Sha256};

use crate::text::{Display, quoted};

const LONGEST_PROBLEM: usize = 200;
const HEAD_CHARACTERS: usize = 60;

/// A count as a list of independent units. It must not depend on the machine or its limits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub name: &'static str,
    /// Raised whenever a unit or a snapshot changes its meaning.
    pub version: u32,
    /// Canonical text, with everything that changes the count.
    pub problem: String,
    pub units: u64,
    pub rule: Rule,
}

impl Plan {
    /// The first version of a plan whose units add up.
    pub fn sum(name: &'static str, problem: String, units: u64, modulus: Option<BigUint>) -> Self {
        Self { name, version: 1, problem, units, rule: Rule::Sum { modulus } }
    }
}

/// How the values of the units make the count, which is then reduced by `modulus`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rule {
    Sum {
        modulus: Option<BigUint>,
    },
    /// The sum is `divisor` times the count, as in Burnside's lemma.
    Quotient {
        divisor: u64,
        modulus: Option<BigUint>,
    },
    /// Each unit gives the count modulo one of these coprime numbers. The last is a spare that
    /// checks the others, whose product must exceed the count.
    Remainders {
        moduli: Vec<u64>,
        modulus: Option<BigUint>,
    },
}

/// Part `index` of `of`, counting from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display)]
#[serde(deny_unknown_fields)]
#[words("{index}/{of}")]
pub struct Part {
    pub index: u64,
    pub of: u64,
}

impl Part {
    pub(super) const WHOLE: Self = Self { index: 1, of: 1 };

    pub(super) fn exists(self) -> bool {
        (1..=self.of).contains(&self.index)
    }

    /// This part's share of the units. It may be empty.
    pub(super) fn share(self, units: u64) -> Range<u64> {
        let edge = |index| (u128::from(units) * u128::from(index) / u128::from(self.of)) as u64;
        edge(self.index - 1)..edge(self.index)
    }
}

impl FromStr for Part {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let read = || {
            let (index, of) = text.split_once('/')?;
            Some(Self { index: index.trim().parse().ok()?, of: of.trim().parse().ok()? })
        };
        let part = read().filter(|part| part.exists());
        part.ok_or_else(|| format!("{} is not I/N with I from 1 to N, such as 2/8", quoted(text)))
    }
}

/// A plan as files hold it. That is enough to combine its units without the family's code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Identity {
    pub name: String,
    pub version: u32,
    pub problem: String,
    pub units: u64,
    pub rule: StoredRule,
    pub modulus: Option<Decimal>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum StoredRule {
    Sum,
    Quotient(u64),
    Remainders(Vec<Decimal>),
}

impl StoredRule {
    pub fn adds_units(&self) -> bool {
        !matches!(self, Self::Remainders(_))
    }
}

impl From<Plan> for Identity {
    fn from(plan: Plan) -> Self {
        let (rule, modulus) = match plan.rule {
            Rule::Sum { modulus } => (StoredRule::Sum, modulus),
            Rule::Quotient { divisor, modulus } => (StoredRule::Quotient(divisor), modulus),
            Rule::Remainders { moduli, modulus } => {
                let moduli = moduli.into_iter().map(|modulus| Decimal(modulus.into()));
                (StoredRule::Remainders(moduli.collect()), modulus)
            }
        };
        let mut problem = plan.problem;
        if problem.len() > LONGEST_PROBLEM {
            let head: String = problem.chars().take(HEAD_CHARACTERS).collect();
            problem = format!("{head}... sha256:{}", sha256(problem.as_bytes()));
        }
        let (name, modulus) = (plan.name.into(), modulus.map(Decimal));
        Self { name, version: plan.version, problem, units: plan.units, rule, modulus }
    }
}

impl Identity {
    pub fn is_sound(&self) -> bool {
        let positive = |number: &Decimal| number.0.bits() > 0;
        self.modulus.iter().all(positive)
            && match &self.rule {
                StoredRule::Sum => true,
                StoredRule::Quotient(divisor) => *divisor > 0,
                StoredRule::Remainders(moduli) => {
                    self.units > 0
                        && moduli.len() as u64 == self.units
                        && moduli.iter().all(positive)
                }
            }
    }

    /// How this differs from `wanted`, in words that follow "it is for".
    pub fn difference(&self, wanted: &Self) -> Option<String> {
        let plan = |plan: &Self| format!("{} version {}", quoted(&plan.name), plan.version);
        let modulus = |plan: &Self| match &plan.modulus {
            Some(modulus) => format!("a count modulo {}", quoted(&modulus.0.to_string())),
            None => "an exact count".into(),
        };
        Some(if self.modulus != wanted.modulus {
            format!("{}, not {}", modulus(self), modulus(wanted))
        } else if self.problem != wanted.problem {
            let other = format!("another problem, {}", quoted(&self.problem));
            // Two methods may word one problem differently.
            match self.name == wanted.name {
                true => other,
                false => format!("{other}, or method ({}, not {})", plan(self), plan(wanted)),
            }
        } else if (&self.name, self.version) != (&wanted.name, wanted.version) {
            format!("the plan {}, not {}", plan(self), plan(wanted))
        } else if self != wanted {
            "another division into units".into()
        } else {
            return None;
        })
    }

    pub fn reduced(&self, value: BigUint) -> BigUint {
        match &self.modulus {
            Some(modulus) => value % &modulus.0,
            None => value,
        }
    }

    /// The count, from partial sums or from every remainder in order.
    pub fn combine(&self, values: &[Decimal]) -> Result<BigUint, &'static str> {
        let sum = || values.iter().map(|value| &value.0).sum::<BigUint>();
        let moduli = match &self.rule {
            StoredRule::Sum => return Ok(self.reduced(sum())),
            StoredRule::Quotient(divisor) if sum() % divisor == BigUint::ZERO => {
                return Ok(self.reduced(sum() / divisor));
            }
            StoredRule::Quotient(_) => return Err("the sum is not a whole number of orbits"),
            StoredRule::Remainders(moduli) => moduli,
        };
        let pairs: Vec<_> = moduli.iter().zip(values).map(|(m, r)| (&m.0, &r.0)).collect();
        let whole = pairs.split_last().filter(|_| values.len() == moduli.len());
        let (&(spare, check), pairs) = whole.ok_or("a remainder is missing")?;
        let (mut count, mut product) = (BigUint::ZERO, BigUint::from(1u8));
        for &(modulus, remainder) in pairs {
            let inverse =
                (&product % modulus).modinv(modulus).ok_or("the moduli share a factor")?;
            let gap = remainder + modulus - &count % modulus;
            count += &product * (gap * inverse % modulus);
            product *= modulus;
        }
        if &count % spare != *check {
            return Err("the remainders disagree with the spare one, so one of them is wrong");
        }
        Ok(self.reduced(count))
    }
}

pub fn sha256(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))
}

/// A number that JSON holds as a string, since many readers round numbers above 2^53.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Decimal(pub BigUint);

impl Serialize for Decimal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de> Deserialize<'de> for Decimal {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let number = text.parse().ok().filter(|_| text.bytes().all(|byte| byte.is_ascii_digit()));
        number.map(Self).ok_or_else(|| serde::de::Error::custom("a number is not decimal"))
    }
}
