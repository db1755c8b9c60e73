//! `unriddle merge`: from the outputs of every part to the counts.

use std::collections::{BTreeMap, HashMap, HashSet};

use schemars::JsonSchema;
use serde::Serialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use unriddle_runtime::plans::{Ledger, partial};

use crate::parts::{Count, Input, PARTIAL_CAPTION};
use crate::{Answer, Part, PartSpec, Request, Sink, always};
use unriddle_runtime::text::{counted, quoted};
use unriddle_runtime::{Control, Error, Halt, Intake};

pub const FAMILY: &str = "merge";
/// The one option: what to call each argument in messages.
const NAMES: &str = "names";
const MOST_MISSING_SHOWN: usize = 8;
/// The most that a JSON value takes, with the spare room of its list or object.
const VALUE_BYTES: usize = 512;
/// What a piece takes beside its text, if it has a group and an answer of its own.
const PIECE_BYTES: usize = 4096;

pub const ANSWERS: &[PartSpec] = &[always::<Merged>(), always::<Input>(), always::<Count>()];

#[derive(Serialize, JsonSchema)]
struct Merged {
    /// What was counted, with every option that changes the count.
    problem: String,
    /// How many parts it was split into.
    parts: u64,
    /// Tells it from the other answers, if there are any.
    #[serde(skip)]
    label: Option<String>,
    #[serde(skip)]
    count: Count,
}

impl Part for Merged {
    fn words(&self) -> String {
        let label = self.label.iter().map(|it| format!("{}: ", quoted(it).trim_matches('`')));
        let modulus = self.count.modulus.iter().map(|modulus| format!(" (mod {modulus})"));
        label.chain([self.count.count.to_string()]).chain(modulus).collect()
    }
}

/// One line of one file.
struct Piece {
    ledger: Ledger,
    place: String,
    file: usize,
    /// In a batch, the line that it answers.
    batch_line: Option<u64>,
}

/// The parts of one problem, by index. There is always one at least.
struct Group {
    pieces: BTreeMap<u64, Piece>,
    /// A batch may ask for one problem in several ways, such as `3x4` and `4x3`.
    inputs: Vec<String>,
}

impl Request {
    /// A request to merge parts. Each file is a name for messages, and the `--json` output of a
    /// run with the option `part`.
    pub fn merge(files: impl IntoIterator<Item = (impl Into<String>, impl Into<String>)>) -> Self {
        let files = files.into_iter().map(|(name, text)| (name.into(), text.into()));
        let (names, arguments): (Vec<String>, _) = files.unzip();
        Self { arguments, ..Self::new(FAMILY, "") }.option(NAMES, names)
    }
}

/// Gives no count unless every part of every problem is in order.
pub fn run(request: &Request, control: &Control, sink: &mut Sink<'_>) {
    let control = &control.started();
    let _ = match answers(request, control, &mut Intake::new(control)) {
        Ok(answers) => answers.into_iter().try_for_each(sink),
        Err(halt) => sink(halt.into()),
    };
}

fn answers(request: &Request, control: &Control, intake: &mut Intake) -> Result<Vec<Answer>, Halt> {
    check_shape(request).map_err(Error::Invalid)?;
    let mut groups: Vec<Group> = Vec::new();
    let mut by_problem = HashMap::new();
    for (file, text) in request.arguments.iter().enumerate() {
        let given = request.options.get(NAMES).and_then(|names| names[file].as_str());
        let name = given.map_or_else(|| format!("file {}", file + 1), String::from);
        let text = text.trim_start_matches('\u{feff}');
        // A formatter spreads one answer over many lines.
        let is_one = text.starts_with('{') && serde_json::from_str::<IgnoredAny>(text).is_ok();
        let lines = text.splitn(if is_one { 1 } else { usize::MAX }, '\n');
        let lines = lines.map(|line| line.trim_start_matches('\u{feff}').trim()).zip(1..);
        let mut lines = lines.filter(|(line, _)| !["", PARTIAL_CAPTION].contains(line)).peekable();
        if lines.peek().is_none() {
            return Err(Error::Invalid(format!("{name} is empty; has its run finished?")).into());
        }
        for (line, number) in lines {
            control.check()?;
            let values_bytes = VALUE_BYTES * line.matches([',', '[', '{']).count();
            intake.keep(values_bytes + PIECE_BYTES + 3 * line.len())?;
            let place = format!("{name}, line {number}");
            let (ledger, answer) =
                read_line(line).map_err(|cause| Error::Invalid(format!("{place}: {cause}")))?;
            let piece = Piece { ledger, place, file, batch_line: answer["line"].as_u64() };
            let slot = *by_problem.entry(piece.ledger.plan.problem.clone()).or_insert(groups.len());
            if slot == groups.len() {
                groups.push(Group { pieces: BTreeMap::new(), inputs: Vec::new() });
            }
            groups[slot].add(piece, answer["input"].as_str()).map_err(Error::Invalid)?;
            intake.release(values_bytes);
        }
    }
    // An input leaves out a depth, or an option such as --distinct.
    let mut inputs = HashSet::new();
    let share_inputs =
        groups.iter().flat_map(|group| &group.inputs).any(|input| !inputs.insert(input));
    let mut answers = Vec::new();
    for group in &groups {
        control.check()?;
        answers.extend(group.answers(groups.len(), share_inputs).map_err(Error::Invalid)?);
    }
    Ok(answers)
}

fn check_shape(request: &Request) -> Result<(), String> {
    let stray = request.options.iter().find(|(name, value)| *name != NAMES && !value.is_null());
    if let Some((name, _)) = stray {
        Err(format!("merge takes no option {}", quoted(name)))
    } else if !request.verb.is_empty() || request.batch.is_some() {
        Err("merge takes no verb and no batch, only the text of each part's file".into())
    } else if request.arguments.is_empty() {
        Err("PART_FILE is missing, as in: unriddle merge part-1.json part-2.json".into())
    } else {
        Ok(())
    }
}

fn read_line(line: &str) -> Result<(Ledger, Value), String> {
    let foreign = || "this is not the --json output of a --part run".to_string();
    let answer = Value::Object(serde_json::from_str(line).map_err(|_| foreign())?);
    let has_sound_input = answer["input"].is_string() || answer["input"].is_null();
    match answer["status"].as_str() {
        Some("solved") if !answer["partial"].is_null() && has_sound_input => {
            Ok((partial::read(&answer["partial"])?, answer))
        }
        Some("stopped") => Err("this part was stopped before it finished; run it again".into()),
        Some(status @ ("invalid" | "failed")) => Err(format!("this part's run ended as {status}")),
        _ => Err(foreign()),
    }
}

impl Group {
    fn add(&mut self, piece: Piece, input: Option<&str>) -> Result<(), String> {
        let (part, place) = (piece.ledger.part, &piece.place);
        if let Some(first) = self.pieces.values().next() {
            let (other, of) = (&first.place, first.ledger.part.of);
            let split = || format!("a split into {}, not {of}", counted(part.of, "part"));
            let difference = piece.ledger.plan.difference(&first.ledger.plan);
            if let Some(what) = difference.or_else(|| (part.of != of).then(split)) {
                let cause = format!("part {part} does not match {other}: it is for {what}");
                return Err(format!("{place}: {cause}"));
            }
        }
        // Another part may spell the same input otherwise.
        let is_first_part = self.pieces.keys().all(|&index| index == part.index);
        let is_new = |input: &&str| is_first_part && self.inputs.iter().all(|it| it != input);
        self.inputs.extend(input.filter(is_new).map(String::from));
        if let Some(earlier) = self.pieces.get(&part.index) {
            let asked_twice = earlier.file == piece.file
                && earlier.batch_line.is_some_and(|line| Some(line) < piece.batch_line)
                && earlier.ledger == piece.ledger;
            if !asked_twice {
                return Err(format!("{place}: part {part} is repeated from {}", earlier.place));
            }
        }
        self.pieces.insert(part.index, piece);
        Ok(())
    }

    fn answers(&self, problems: usize, share_inputs: bool) -> Result<Vec<Answer>, String> {
        let Some(first) = self.pieces.values().next() else { return Ok(Vec::new()) };
        let (plan, of) = (&first.ledger.plan, first.ledger.part.of);
        let subject = format!("{} ({})", quoted(&plan.problem), first.place);
        if let Some(missing) = self.missing(of) {
            let hint = match problems {
                1 => String::new(),
                _ => format!("; the files hold parts of {problems} different problems"),
            };
            return Err(format!("{subject} is missing {missing}{hint}"));
        }
        let values = self.pieces.values().flat_map(|piece| piece.ledger.values.iter().cloned());
        let count = plan.combine(&values.collect::<Vec<_>>());
        let count = count.map_err(|cause| format!("{subject}: {cause}"))?;
        let count = Count::new(&count, "", plan.modulus.as_ref().map(|modulus| &modulus.0));
        let answer = |input: &String| {
            let label = if share_inputs { &plan.problem } else { input };
            let label = (problems > 1 || self.inputs.len() > 1).then(|| label.clone());
            let (problem, count) = (plan.problem.clone(), count.clone());
            let merged = Merged { problem, parts: of, label, count: count.clone() };
            Answer::solved(merged).and(Input::of(input)).quietly(count)
        };
        Ok(match self.inputs.as_slice() {
            [] => vec![answer(&plan.problem)],
            inputs => inputs.iter().map(answer).collect(),
        })
    }

    fn missing(&self, of: u64) -> Option<String> {
        let absent = (1..=of).filter(|index| !self.pieces.contains_key(index));
        let shown: Vec<_> =
            absent.take(MOST_MISSING_SHOWN).map(|it| format!("{it}/{of}")).collect();
        match (shown.len(), of - (self.pieces.len() + shown.len()) as u64) {
            (0, _) => None,
            (1, _) => Some(format!("part {}", shown[0])),
            (_, 0) => Some(format!("parts {}", shown.join(", "))),
            (_, more) => Some(format!("parts {} and {more} more", shown.join(", "))),
        }
    }
}
