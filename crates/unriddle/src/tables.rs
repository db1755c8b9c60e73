//! `unriddle tables`: looking after the cache of lookup tables.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Serialize;
use unriddle_request::OptionKind::{Choice, Flag, Text};
use unriddle_request::{
    Answer, Argument, Cells, ChoiceSpec, Family, FamilySpec, Group, Job, OptionSpec, Part, Shape,
    Sink, VerbSpec, always, find_named, finish,
};
use unriddle_runtime::text::{counted, size};
use unriddle_runtime::{CachedTable, Control, Error, Fault, Halt, TableCache};

use crate::cube::Metric;

const BUILD_OPTIONS: &[OptionSpec] = &[
    OptionSpec::new(
        "goal",
        Text("GOAL"),
        "For slide: the goal that the tables are for [default: last]",
    )
    .shaped(Shape::Board(Cells::Numbers("0"))),
    OptionSpec::new("optimal", Flag, "For the cube: the tables that prove solutions shortest"),
    ChoiceSpec::new(
        "metric",
        &[Metric::Htm, Metric::Qtm],
        "For the cube: the metric that the tables are for",
    )
    .spec,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verb {
    List,
    Build,
    Verify,
    Clear,
}

static SPEC: FamilySpec = FamilySpec {
    name: "tables",
    group: Group::Tools,
    about: "Look after the cached lookup tables",
    verbs: &[
        VerbSpec {
            verb: &Verb::List,
            about: "Show the cache's folder, its limit and its tables",
            example: "unriddle tables list",
            arguments: &[],
            options: &[],
            answers: &[always::<Listed>(), always::<Room>()],
        },
        VerbSpec {
            verb: &Verb::Build,
            about: "Build the tables for a size of puzzle ahead of time",
            example: "unriddle tables build slide 4x4 --tables 2G",
            arguments: &[
                Argument::new("FAMILY", "slide, cube or checkers"),
                Argument::new(
                    "SIZE",
                    "For slide, a size such as 4x4; for checkers, the most pieces",
                )
                .shaped(Shape::Size)
                .optional(),
            ],
            options: &[BUILD_OPTIONS],
            answers: &[always::<Listed>()],
        },
        VerbSpec {
            verb: &Verb::Verify,
            about: "Check every byte of every cached table",
            example: "unriddle tables verify",
            arguments: &[],
            options: &[],
            answers: &[always::<Listed>()],
        },
        VerbSpec {
            verb: &Verb::Clear,
            about: "Remove the cached tables, and no other file",
            example: "unriddle tables clear",
            arguments: &[],
            options: &[],
            answers: &[always::<Listed>()],
        },
    ],
};

#[derive(Serialize, JsonSchema)]
struct Listed {
    /// The cache's folder.
    folder: Option<String>,
    tables: Vec<CachedTable>,
    /// What was done to them, and the word before the folder.
    #[serde(skip)]
    deed: [&'static str; 2],
}

impl Part for Listed {
    fn words(&self) -> String {
        let Self { folder: Some(folder), tables, deed: [did, preposition] } = self else {
            return "There is no cache folder.".into();
        };
        let row = |it: &CachedTable| format!("\n{:>11}  {}", size(it.file_bytes), it.name);
        let (count, rows) = (counted(tables.len(), "table"), tables.iter().map(row));
        let (total, rows) = (tables.iter().map(|it| it.file_bytes), String::from_iter(rows));
        format!("{did} {count} ({}) {preposition} {folder}{rows}", size(total.sum()))
    }
}

#[derive(Serialize, JsonSchema, Part)]
#[words("The limit is {}; {} sets it.", size(*limit_bytes), TableCache::LIMIT_VARIABLE)]
struct Room {
    /// The most that the cache holds.
    limit_bytes: u64,
}

pub struct Tables {
    pub cache: Arc<TableCache>,
    pub families: Vec<Arc<dyn Family>>,
}

impl Family for Tables {
    fn spec(&self) -> &'static FamilySpec {
        &SPEC
    }

    fn answer(&self, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
        let answer = match job.verb() {
            Verb::List => {
                let room = Room { limit_bytes: self.cache.limit()? };
                Answer::solved(self.listed(["Found", "in"], self.cache.list()?)).and(room)
            }
            Verb::Build => self.build(job)?,
            Verb::Verify => self.verify(job.control)?,
            Verb::Clear => Answer::solved(self.listed(["Removed", "from"], self.cache.clear()?)),
        };
        finish(sink, answer)
    }
}

impl Tables {
    fn build(&self, job: &Job<'_>) -> Result<Answer, Halt> {
        let limit = self.cache.limit()?;
        let family =
            find_named("family", job.arguments[0].trim(), &self.families, |it| it.spec().name)?;
        refuse_foreign_options(family.spec(), job)?;
        let folder = self.cache.writable_folder()?;
        let names = family.build_tables(&Job { arguments: &job.arguments[1..], ..*job })?;
        // A solve can go on without the cache, but here keeping the tables is the whole job.
        if let Some(lost) = names.iter().find(|name| !self.cache.contains(name)) {
            let message = format!("cannot keep the table {lost} in {}", folder.display());
            return Err(Error::Failed(message).into());
        }
        let mut tables = self.cache.list()?;
        tables.retain(|table| names.contains(&table.name));
        if tables.iter().map(|table| table.file_bytes).sum::<u64>() > limit {
            job.control.notice(&format!(
                "these tables are over the cache's limit of {}, so they last only until another is \
                 stored; raise {} to keep them",
                size(limit),
                TableCache::LIMIT_VARIABLE
            ));
        }
        Ok(Answer::solved(self.listed(["Prepared", "in"], tables)))
    }

    fn verify(&self, control: &Control) -> Result<Answer, Halt> {
        let tables = self.cache.list()?;
        let mut faults = Vec::new();
        for CachedTable { name, .. } in &tables {
            if let Err(fault) = self.cache.verify(name, control)? {
                faults.push(format!("{name} is damaged ({fault})"));
            }
        }
        let listed = self.listed(["Verified", "in"], tables);
        if faults.is_empty() {
            return Ok(Answer::solved(listed));
        }
        let words = faults.join("\n") + "\nA damaged table is rebuilt when it is next needed.";
        Ok(Answer::impossible(faults.join("; ")).and(listed).as_row(words))
    }

    fn listed(&self, deed: [&'static str; 2], tables: Vec<CachedTable>) -> Listed {
        let folder = self.cache.folder().map(|folder| folder.display().to_string());
        Listed { folder, tables, deed }
    }
}

/// An option that the family's own verbs would refuse must not pass unnoticed here.
fn refuse_foreign_options(family: &FamilySpec, job: &Job<'_>) -> Result<(), Fault> {
    let is_foreign = |option: &OptionSpec| {
        let fits = |own: &OptionSpec| match (own.kind, job.options.text(option)) {
            (Choice(choices), Some(text)) => choices.names().contains(&text),
            _ => true,
        };
        let mut own = family.verbs.iter().flat_map(|verb| verb.options());
        !own.any(|own| own.name == option.name && fits(own))
    };
    let foreign = Vec::from_iter(BUILD_OPTIONS.iter().copied().filter(is_foreign));
    job.options.refuse(&foreign, &format!("it does not apply to {}", family.name))
}
