//! How a family declares its requests, once, for every front end.

#[derive(Debug)]
pub struct FamilySpec {
    pub name: &'static str,
    pub about: &'static str,
    pub verbs: &'static [VerbSpec],
}

#[derive(Debug)]
pub struct VerbSpec {
    pub name: &'static str,
    pub about: &'static str,
    /// A whole command line.
    pub example: &'static str,
    /// The instance comes first. A verb's only argument may be repeated, and its last optional.
    /// A `[STATE]` or `[SETTINGS]` may follow a puzzle, and is then what the lines of a batch hold.
    pub arguments: &'static [Argument],
    pub options: &'static [OptionSpec],
}

#[derive(Debug)]
pub struct Argument {
    pub name: &'static str,
    pub help: &'static str,
    /// Whether its file may hold bytes that are not UTF-8. Each arrives as U+FFFD, which the
    /// reader must refuse wherever it could matter.
    pub is_lossy: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct OptionSpec {
    /// As in a request, such as `max_length`. The command line spells it `--max-length`.
    pub name: &'static str,
    pub kind: OptionKind,
    pub help: &'static str,
}

#[derive(Clone, Copy, Debug)]
pub enum OptionKind {
    Flag,
    Choice(&'static [&'static str]),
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

impl VerbSpec {
    /// Where the line of a batch goes among this many arguments that the request gives for all.
    pub fn line_place(&self, shared: usize) -> usize {
        let varies = |it: &Argument| it.name.starts_with("[STATE") || it.name == "[SETTINGS]";
        self.arguments.iter().position(varies).unwrap_or(0).min(shared)
    }

    pub fn repeats(&self) -> bool {
        self.arguments.last().is_some_and(Argument::is_repeated)
    }
}

impl Argument {
    pub const fn new(name: &'static str, help: &'static str) -> Self {
        Self { name, help, is_lossy: false }
    }

    pub const fn lossy(self) -> Self {
        Self { is_lossy: true, ..self }
    }

    /// Whether the command line may give a file's path here, as a name like `SIZE|FILE` shows.
    pub fn may_be_file(&self) -> bool {
        self.name.contains("FILE")
    }

    /// Whether it takes one or more values, as a name like `HEAP...` shows. Together they are the
    /// instance: a line of a batch parts them by tabs or `|`, and a file arrives as one value, so
    /// the family must also read several from one text.
    pub fn is_repeated(&self) -> bool {
        self.name.ends_with("...")
    }

    /// Whether it may be left out, as a name like `[SIZE]` shows. A job then sees an empty text.
    pub fn is_optional(&self) -> bool {
        self.name.starts_with('[')
    }

    pub fn bare_name(&self) -> &'static str {
        self.name.trim_matches(['[', ']', '.'])
    }
}

impl OptionSpec {
    pub const fn new(name: &'static str, kind: OptionKind, help: &'static str) -> Self {
        Self { name, kind, help }
    }

    pub fn flag_name(&self) -> String {
        self.name.replace('_', "-")
    }
}

/// Options that mean the same in every family that takes them.
pub mod shared_options {
    use super::OptionKind::{Checkpoint, Choice, Flag, List, Number, Picture, Size, Text};
    use super::OptionSpec;

    /// Every verb accepts this one without declaring it.
    pub const TABLES: OptionSpec = OptionSpec::new(
        "tables",
        Size,
        "The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are \
         built [default: start small, and grow when that should save time]",
    );
    pub const COMPARE: OptionSpec =
        OptionSpec::new("compare", Flag, "Run each method, and give one answer apiece");
    pub const TRACE: OptionSpec = OptionSpec::new("trace", Flag, "Show the steps");
    pub const MAX_LENGTH: OptionSpec =
        OptionSpec::new("max_length", Number, "Look no further than this many moves");
    pub const SVG: OptionSpec = OptionSpec::new("svg", Picture, "Draw the answer");
    pub const LIMIT: OptionSpec = OptionSpec::new("limit", Number, "List this many at most");
    pub const COUNT: OptionSpec = OptionSpec::new("count", Number, "Make this many [default: 1]");
    pub const SEED: OptionSpec =
        OptionSpec::new("seed", Number, "The same seed gives the same result on every machine");
    pub const DISTINCT: OptionSpec = OptionSpec::new(
        "distinct",
        Flag,
        "Take solutions as one if they differ by a rotation or a reflection",
    );
    pub const BFILE: OptionSpec =
        OptionSpec::new("bfile", Flag, "Print the counts as an OEIS b-file");
    /// Read by [`Options::modulus`](crate::Options::modulus). If a family ignores it, its count is
    /// reduced afterwards.
    pub const MOD: OptionSpec =
        OptionSpec::new("mod", Text("M"), "Count modulo M, such as 97 or 10^9+7");
    /// Read by [`Options::part`](crate::Options::part).
    pub const PART: OptionSpec =
        OptionSpec::new("part", Text("I/N"), "Do part I of N, for `unriddle merge`");
    pub const CHECKPOINT: OptionSpec =
        OptionSpec::new("checkpoint", Checkpoint, "Resume from this file, and save to it");
    /// What has been played in a game. The terminal's loop sets this one and [`HINT`].
    pub const PLAYED: OptionSpec =
        OptionSpec::new("moves", List("MOVES"), "Begin after these moves");
    pub const HINT: OptionSpec = OptionSpec::new("hint", Flag, "Begin with a hint");
    pub const SECOND: OptionSpec =
        OptionSpec::new("second", Flag, "Let the program move first, in a game for two players");
    /// See [`Family::has_gpu_path`](crate::Family::has_gpu_path).
    pub const DEVICE: OptionSpec = OptionSpec::new(
        "device",
        Choice(&["auto", "cpu", "gpu"]),
        "Where to run; gpu fails for a count that has no GPU path [default: auto]",
    );
}
