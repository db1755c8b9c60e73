//! How a family declares its requests, once, for every front end.

use std::any::Any;

use unriddle_input::Setting;

use crate::{Choices, Named, PartSpec, Shape};

/// A heading in the program's help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Shortest,
    Counting,
    Games,
    Numbers,
    Tools,
}

impl Group {
    pub const HEADINGS: [(Self, &str); 5] = [
        (Self::Shortest, "Shortest solutions"),
        (Self::Counting, "Counting and placing"),
        (Self::Games, "Games"),
        (Self::Numbers, "Numbers and algorithms"),
        (Self::Tools, "Tools"),
    ];
}

#[derive(Debug)]
pub struct FamilySpec {
    pub name: &'static str,
    pub group: Group,
    pub about: &'static str,
    pub verbs: &'static [VerbSpec],
}

#[derive(Debug)]
pub struct VerbSpec {
    /// A variant of the family's own enum.
    pub verb: &'static dyn Named,
    pub about: &'static str,
    /// A whole command line.
    pub example: &'static str,
    /// The instance comes first. A verb's only argument may be repeated, and its last optional.
    pub arguments: &'static [Argument],
    /// In groups, which verbs may share.
    pub options: &'static [&'static [OptionSpec]],
    /// The parts of its answers, beside [`UNDECLARED`](crate::parts::UNDECLARED).
    pub answers: &'static [PartSpec],
}

#[derive(Debug)]
pub struct Argument {
    /// What the help calls it, such as `SIZE|BOARD`.
    pub name: &'static str,
    pub help: &'static str,
    /// Whether the command line may give a file's path here.
    pub may_be_file: bool,
    /// Whether it takes one or more values. Together they are the instance: a line of a batch
    /// parts them by tabs or `|`, and a file arrives as one value, so the family must also read
    /// several from one text.
    pub is_repeated: bool,
    /// Whether it may be left out. A job then sees an empty text.
    pub is_optional: bool,
    /// Whether the lines of a batch hold this, though it is not the first.
    pub is_per_line: bool,
    /// Whether its file may hold bytes that are not UTF-8. Each arrives as U+FFFD, which the
    /// reader must refuse wherever it could matter.
    pub is_lossy: bool,
    /// Whether it may be a range such as `1..8`, with an answer for each size.
    pub may_be_range: bool,
    pub shape: Shape,
    /// The field that is meant where an earlier answer is given here, if that has it.
    pub field: &'static str,
    /// Picks more lines of a batch that hold no instance, where its usual files have such.
    pub is_remark: Option<IsRemark>,
}

/// It is given a line. Above the first instance, it is also told how many lines follow.
type IsRemark = fn(&str, Option<usize>) -> bool;

#[derive(Clone, Copy, Debug)]
pub struct OptionSpec {
    /// As in a request, such as `max_length`. The command line spells it `--max-length`.
    pub name: &'static str,
    pub kind: OptionKind,
    pub help: &'static str,
    pub shape: Shape,
    /// Whether it asks for several answers, though there may turn out to be only one.
    pub is_plural: bool,
    /// Whether the command line may give a file's path in place of its text.
    pub may_be_file: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum OptionKind {
    Flag,
    /// Declared by a [`ChoiceSpec`].
    Choice(&'static dyn Choices),
    /// A whole number that fits 64 bits.
    Number,
    /// Bytes, as a number or as text such as `2G`.
    Size,
    /// Free text, with what to call it in the help.
    Text(&'static str),
    /// Text that lists things. The values of a repeated option are joined with spaces.
    List(&'static str),
    /// Text that may be given several times, and whose values stay apart.
    Several(&'static str),
    /// The text of a file. The command line takes its path, and reads it.
    File,
    /// A flag that asks for a picture. The command line takes a path to write it to.
    Picture,
    /// The command line takes a path and gives it to the control. A job sees a flag.
    Checkpoint,
}

/// An option whose value is one of an enum's.
#[derive(Debug)]
pub struct ChoiceSpec<T: 'static> {
    pub spec: OptionSpec,
    pub values: &'static [T],
}

impl<T: Named> ChoiceSpec<T> {
    pub const fn new<const N: usize>(
        name: &'static str,
        values: &'static [T; N],
        help: &'static str,
    ) -> Self {
        Self { spec: OptionSpec::new(name, OptionKind::Choice(values), help), values }
    }
}

impl VerbSpec {
    pub fn name(&self) -> &'static str {
        self.verb.name()
    }

    pub fn get<V: Copy + 'static>(&self) -> V {
        *(self.verb as &dyn Any).downcast_ref().expect("a family is given only its own verbs")
    }

    pub fn options(&self) -> impl Iterator<Item = &'static OptionSpec> + use<> {
        self.options.iter().copied().flatten()
    }

    /// Its options, and the one that every verb takes.
    pub fn accepted(&self) -> impl Iterator<Item = &'static OptionSpec> + use<> {
        self.options().chain([&shared_options::TABLES])
    }

    /// Whether each answer is one of many solutions.
    pub fn lists(&self) -> bool {
        self.name() == "list"
    }

    /// Where the line of a batch goes among this many arguments that the request gives for all.
    pub fn line_place(&self, shared: usize) -> usize {
        self.arguments.iter().position(|it| it.is_per_line).unwrap_or(0).min(shared)
    }

    pub fn repeats(&self) -> bool {
        self.arguments.last().is_some_and(|last| last.is_repeated)
    }
}

impl Argument {
    pub const fn new(name: &'static str, help: &'static str) -> Self {
        Self {
            name,
            help,
            may_be_file: false,
            is_repeated: false,
            is_optional: false,
            is_per_line: false,
            is_lossy: false,
            may_be_range: false,
            shape: Shape::Joined(" "),
            field: "moves",
            is_remark: None,
        }
    }

    pub const fn shaped(self, shape: Shape) -> Self {
        Self { shape, ..self }
    }

    pub const fn or_field(self, field: &'static str) -> Self {
        Self { field, ..self }
    }

    pub const fn or_range(self) -> Self {
        Self { may_be_range: true, ..self }
    }

    pub const fn or_file(self) -> Self {
        Self { may_be_file: true, ..self }
    }

    pub const fn repeated(self) -> Self {
        Self { is_repeated: true, ..self }
    }

    pub const fn optional(self) -> Self {
        Self { is_optional: true, ..self }
    }

    pub const fn per_line(self) -> Self {
        Self { is_per_line: true, ..self }
    }

    pub const fn lossy(self) -> Self {
        Self { is_lossy: true, ..self }
    }

    pub const fn skipping(self, is_remark: IsRemark) -> Self {
        Self { is_remark: Some(is_remark), ..self }
    }

    /// As a line of usage shows it, such as `[WEIGHT|FILE]...`.
    pub fn usage(&self) -> String {
        let (open, close) = if self.is_optional { ("[", "]") } else { ("", "") };
        format!("{open}{}{close}{}", self.name, if self.is_repeated { "..." } else { "" })
    }
}

impl From<&OptionSpec> for Setting {
    fn from(option: &OptionSpec) -> Self {
        Self::new(option.name, &[])
    }
}

impl OptionSpec {
    pub const fn new(name: &'static str, kind: OptionKind, help: &'static str) -> Self {
        Self { name, kind, help, shape: Shape::Joined(" "), is_plural: false, may_be_file: false }
    }

    pub const fn shaped(self, shape: Shape) -> Self {
        Self { shape, ..self }
    }

    pub const fn or_file(self) -> Self {
        Self { may_be_file: true, ..self }
    }

    pub const fn plural(self) -> Self {
        Self { is_plural: true, ..self }
    }

    /// This option with one value, for a fault to name.
    pub fn set_to(&self, value: &str) -> Setting {
        Setting::new(self.name, &[value])
    }

    pub fn flag_name(&self) -> String {
        self.name.replace('_', "-")
    }
}

/// Options that mean the same in every family that takes them.
pub mod shared_options {
    use super::OptionKind::{Checkpoint, Flag, List, Number, Picture, Size, Text};
    use super::{ChoiceSpec, OptionSpec};
    use crate::{Device, Shape};

    /// Every verb accepts this one without declaring it.
    pub const TABLES: OptionSpec = OptionSpec::new(
        "tables",
        Size,
        "The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are \
         built [default: start small, and grow when that should save time]",
    );
    pub const COMPARE: OptionSpec =
        OptionSpec::new("compare", Flag, "Run each method, and give one answer apiece").plural();
    pub const TRACE: OptionSpec = OptionSpec::new("trace", Flag, "Show the steps");
    pub const MAX_LENGTH: OptionSpec =
        OptionSpec::new("max_length", Number, "Look no further than this many moves");
    pub const SLACK: OptionSpec = OptionSpec::new(
        "slack",
        Number,
        "Also take solutions of up to this many more moves; none passes a goal, or a state twice",
    );
    /// In place of [`DISTINCT`], for solutions that are moves.
    pub const DISTINCT_MOVES: OptionSpec = OptionSpec::new(
        "distinct",
        Flag,
        "Take solutions as one if they differ only in the order of moves that commute",
    );
    pub const SVG: OptionSpec = OptionSpec::new("svg", Picture, "Draw the answer");
    pub const LIMIT: OptionSpec = OptionSpec::new("limit", Number, "List this many at most");
    pub const COUNT: OptionSpec =
        OptionSpec::new("count", Number, "Make this many [default: 1]").plural();
    pub const SEED: OptionSpec =
        OptionSpec::new("seed", Number, "The same seed gives the same result on every machine");
    pub const DISTINCT: OptionSpec = OptionSpec::new(
        "distinct",
        Flag,
        "Take solutions as one if they differ by a rotation or a reflection",
    );
    pub const BFILE: OptionSpec =
        OptionSpec::new("bfile", Flag, "Print the counts as an OEIS b-file");
    /// Read as [`Job::modulus`](crate::Job::modulus).
    pub const MOD: OptionSpec =
        OptionSpec::new("mod", Text("M"), "Count modulo M, such as 97 or 10^9+7");
    /// Read by [`Options::part`](crate::Options::part).
    pub const PART: OptionSpec =
        OptionSpec::new("part", Text("I/N"), "Do part I of N, for `unriddle merge`")
            .shaped(Shape::Joined("/"));
    pub const CHECKPOINT: OptionSpec =
        OptionSpec::new("checkpoint", Checkpoint, "Resume from this file, and save to it");
    /// What has been played in a game. The terminal's loop sets this one and [`HINT`].
    pub const PLAYED: OptionSpec =
        OptionSpec::new("moves", List("MOVES"), "Begin after these moves").shaped(Shape::Sequence);
    pub const HINT: OptionSpec = OptionSpec::new("hint", Flag, "Begin with a hint");
    pub const SECOND: OptionSpec =
        OptionSpec::new("second", Flag, "Let the program move first, in a game for two players");
    /// See [`Family::has_gpu_path`](crate::Family::has_gpu_path).
    pub const DEVICE: ChoiceSpec<Device> = ChoiceSpec::new(
        "device",
        &[Device::Auto, Device::Cpu, Device::Gpu],
        "Where to run; gpu fails for a count that has no GPU path [default: auto]",
    );

    /// Of every count.
    pub const COUNTING: &[OptionSpec] = &[MOD, DEVICE.spec];
    /// Of a count that has a plan, by which it is split and saved.
    pub const LONG_COUNTING: &[OptionSpec] = &[MOD, PART, CHECKPOINT, DEVICE.spec];
}
