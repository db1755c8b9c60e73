//! A question as plain data, and its options once they are checked.

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use unriddle_input::{Fault, whole};
use unriddle_runtime::platform::fresh_seed;

use crate::{ChoiceSpec, Named, OptionKind, OptionSpec, VerbSpec, shared_options};
use unriddle_runtime::text::{parse_size, quoted};
use unriddle_runtime::{Control, Part};

/// A question for a solver, in the words of the command line. It holds text, never a file's path.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Request {
    pub(crate) family: String,
    #[serde(default)]
    pub(crate) verb: String,
    #[serde(default)]
    pub(crate) arguments: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) batch: Option<String>,
    #[serde(default)]
    pub(crate) options: Map<String, Value>,
}

impl Request {
    /// A request such as `Request::new("slide", "solve")`.
    pub fn new(family: impl Into<String>, verb: impl Into<String>) -> Self {
        let (family, verb) = (family.into(), verb.into());
        Self { family, verb, arguments: Vec::new(), batch: None, options: Map::new() }
    }

    /// Adds the next argument. The instance comes first.
    #[must_use]
    pub fn argument(mut self, text: impl Into<String>) -> Self {
        self.arguments.push(text.into());
        self
    }

    /// Gives the instances, one per line, in place of the first argument.
    #[must_use]
    pub fn batch(mut self, lines: impl Into<String>) -> Self {
        self.batch = Some(lines.into());
        self
    }

    /// Sets an option, named as on the command line but with underscores: `max_length`. An array
    /// stands for an option that is given several times.
    #[must_use]
    pub fn option(mut self, name: impl Into<String>, value: impl Into<Value>) -> Self {
        self.options.insert(name.into(), value.into());
        self
    }
}

/// A request's options, each known to its verb and of the declared kind.
#[derive(Clone, Debug, Default)]
pub struct Options(Map<String, Value>);

impl Options {
    pub fn checked(
        given: &Map<String, Value>,
        verb: &VerbSpec,
        control: &Control,
    ) -> Result<Self, Fault> {
        let mut options = Map::new();
        for (name, value) in given.iter().filter(|(_, value)| !value.is_null()) {
            let mut known = verb.accepted();
            let spec = known.find(|spec| spec.name == name).ok_or_else(|| {
                Fault::malformed(format!("{} takes no option {}", verb.name(), quoted(name)))
            })?;
            let values = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
            let value = combined(spec, values).map_err(|fault| fault.in_option(spec.name))?;
            options.extend(value.map(|value| (name.clone(), value)));
        }
        let checkpoint = shared_options::CHECKPOINT.name;
        if control.checkpoint_path().is_some() && verb.options().any(|spec| spec.name == checkpoint)
        {
            options.insert(checkpoint.into(), true.into());
        }
        Ok(Self(options))
    }

    /// Whether this number is 0. If so, it becomes 1.
    pub(crate) fn raise_zero(&mut self, option: &OptionSpec) -> bool {
        self.number(option) == Some(0) && self.0.insert(option.name.into(), 1.into()).is_some()
    }

    pub fn flag(&self, option: &OptionSpec) -> bool {
        self.0.get(option.name).and_then(Value::as_bool).unwrap_or(false)
    }

    /// A number, or a size in bytes.
    pub fn number(&self, option: &OptionSpec) -> Option<u64> {
        self.0.get(option.name).and_then(Value::as_u64)
    }

    pub fn text(&self, option: &OptionSpec) -> Option<&str> {
        self.0.get(option.name).and_then(Value::as_str)
    }

    /// The values of an option of the kind [`OptionKind::Several`], in the order given.
    pub fn texts(&self, option: &OptionSpec) -> Vec<&str> {
        let values = self.0.get(option.name).and_then(Value::as_array);
        values.into_iter().flatten().filter_map(Value::as_str).collect()
    }

    /// The value of `--seed`, or else a fresh one.
    pub fn seed(&self) -> u64 {
        self.number(&shared_options::SEED).unwrap_or_else(fresh_seed)
    }

    /// The value of `--mod`, which is positive.
    pub fn modulus(&self) -> Result<Option<BigUint>, Fault> {
        self.parsed(&shared_options::MOD, parse_modulus)
    }

    pub fn part(&self) -> Result<Option<Part>, Fault> {
        self.parsed(&shared_options::PART, str::parse)
    }

    /// What `parse` makes of an option's text. Its refusal is placed in that option.
    pub fn parsed<'a, T, E: Into<Fault>>(
        &'a self,
        option: &OptionSpec,
        parse: impl FnOnce(&'a str) -> Result<T, E>,
    ) -> Result<Option<T>, Fault> {
        let value = self.text(option).map(parse).transpose();
        value.map_err(|fault| fault.into().in_option(option.name))
    }

    pub fn choice<T: Named + Copy>(&self, option: &ChoiceSpec<T>) -> Option<T> {
        let name = self.text(&option.spec)?;
        let value = option.values.iter().find(|&value| T::name(value) == name);
        Some(*value.expect("the verb declares this choice, and its value was checked"))
    }

    /// Whether the option is given, other than as `false` or as the choice `auto`.
    pub fn has(&self, option: &OptionSpec) -> bool {
        let is_choice = matches!(option.kind, OptionKind::Choice(_));
        self.0
            .get(option.name)
            .is_some_and(|value| value != false && !(is_choice && value == "auto"))
    }

    /// Refuses `option` if it is given with any of the others.
    pub fn refuse_with(&self, option: &OptionSpec, others: &[OptionSpec]) -> Result<(), Fault> {
        let other = others.iter().find(|other| self.has(option) && self.has(other));
        other.map_or(Ok(()), |other| Err(Fault::conflict(option, other)))
    }

    /// Refuses the first of these options that is given, for one cause, such as `it needs a grid`.
    pub fn refuse(&self, options: &[OptionSpec], cause: &str) -> Result<(), Fault> {
        let given = options.iter().find(|option| self.has(option));
        given.map_or(Ok(()), |option| Err(Fault::malformed(cause).in_option(option.name)))
    }
}

fn parse_modulus(text: &str) -> Result<BigUint, String> {
    whole::parse(text, whole::MOST_POWER_BITS).filter(|value| value.bits() > 0).ok_or_else(|| {
        let text = quoted(text);
        format!("{text} is not a positive whole number such as 97 or 10^9+7, of 2^20 bits at most")
    })
}

/// The values of a repeated option add up where that has a meaning, and must otherwise agree.
fn combined(spec: &OptionSpec, given: &[Value]) -> Result<Option<Value>, Fault> {
    let values = given.iter().map(|value| normalise(spec, value).map_err(Fault::malformed));
    let values = values.collect::<Result<Vec<_>, _>>()?;
    let differing = values.iter().position(|value| *value != values[0]);
    Ok(match (spec.kind, differing) {
        _ if values.is_empty() => None,
        (OptionKind::Several(_), _) => Some(values.into()),
        (OptionKind::List(_), _) => {
            Some(Vec::from_iter(values.iter().filter_map(Value::as_str)).join(" ").into())
        }
        (_, None) => values.into_iter().next(),
        (_, Some(other)) => {
            let fault = Fault::ambiguous("its value", shown(&given[0]), shown(&given[other]));
            return Err(fault.advising("give it only once"));
        }
    })
}

fn shown(value: &Value) -> String {
    value.as_str().map_or_else(|| quoted(&value.to_string()), quoted)
}

fn normalise(spec: &OptionSpec, value: &Value) -> Result<Value, String> {
    let expected = |what: &str| format!("{} is not {what}", shown(value));
    match (spec.kind, value) {
        (OptionKind::Flag | OptionKind::Picture, Value::Bool(_))
        | (
            OptionKind::Text(_) | OptionKind::List(_) | OptionKind::Several(_) | OptionKind::File,
            Value::String(_),
        ) => Ok(value.clone()),
        (OptionKind::Number | OptionKind::Size, _) if value.is_u64() => Ok(value.clone()),
        (OptionKind::Size, Value::String(text)) => parse_size(text).map(Value::from),
        (OptionKind::Number | OptionKind::Size, _) => {
            let number = value.as_str().and_then(whole::small::<u64>);
            number.map(Value::from).ok_or_else(|| expected("a whole number from 0 to 2^64 - 1"))
        }
        (OptionKind::Choice(choices), _) => {
            let (given, choices) = (value.as_str().unwrap_or_default(), choices.names());
            let choice = choices.iter().find(|choice| choice.eq_ignore_ascii_case(given));
            let none = || expected(&format!("one of {}", choices.join(", ")));
            choice.map(|&choice| choice.into()).ok_or_else(none)
        }
        (OptionKind::Flag | OptionKind::Picture, _) => Err(expected("true or false")),
        (OptionKind::Checkpoint, _) => {
            Err("a request holds no path; give it to the control".into())
        }
        (OptionKind::Text(_), _) if value.is_u64() && spec.name == shared_options::MOD.name => {
            Ok(value.to_string().into())
        }
        (
            OptionKind::Text(_) | OptionKind::List(_) | OptionKind::Several(_) | OptionKind::File,
            _,
        ) => Err(expected("text")),
    }
}
