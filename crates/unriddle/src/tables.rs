//! `unriddle tables`: looking after the cache of lookup tables.

use std::sync::Arc;

use serde::Serialize;
use serde_json::json;
use unriddle_request::{
    Answer, Argument, Family, FamilySpec, Group, Job, OptionKind, OptionSpec, Sink, VerbSpec,
};
use unriddle_runtime::text::{counted, quoted, size};
use unriddle_runtime::{CachedTable, Control, Error, Halt, TableCache};

const BUILD_OPTIONS: &[OptionSpec] = &[
    OptionSpec::new(
        "goal",
        OptionKind::Text("GOAL"),
        "For slide: the goal that the tables are for [default: last]",
    ),
    OptionSpec::new(
        "optimal",
        OptionKind::Flag,
        "For the cube: the tables that prove solutions shortest",
    ),
    OptionSpec::new(
        "metric",
        OptionKind::OldChoice(&["htm", "qtm"]),
        "For the cube: the metric that the tables are for",
    ),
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
            answers: &[],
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
                .optional(),
            ],
            options: BUILD_OPTIONS,
            answers: &[],
        },
        VerbSpec {
            verb: &Verb::Verify,
            about: "Check every byte of every cached table",
            example: "unriddle tables verify",
            arguments: &[],
            options: &[],
            answers: &[],
        },
        VerbSpec {
            verb: &Verb::Clear,
            about: "Remove the cached tables, and no other file",
            example: "unriddle tables clear",
            arguments: &[],
            options: &[],
            answers: &[],
        },
    ],
};

pub struct Tables {
    cache: Arc<TableCache>,
    families: Vec<Arc<dyn Family>>,
}

impl Family for Tables {
    fn spec(&self) -> &'static FamilySpec {
        &SPEC
    }

    fn answer(&self, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
        let _ = sink(match job.old_verb {
            "build" => self.build(job)?,
            "verify" => self.verify(job.control)?,
            "clear" => self.report("Removed", "from", &self.cache.clear()?),
            _ => self.list()?,
        });
        Ok(())
    }
}

impl Tables {
    pub fn new(cache: Arc<TableCache>, families: Vec<Arc<dyn Family>>) -> Self {
        Self { cache, families }
    }

    fn list(&self) -> Result<Answer, Error> {
        let (limit, variable) = (self.cache.limit()?, TableCache::LIMIT_VARIABLE);
        let answer = self.report("Found", "in", &self.cache.list()?).with("limit_bytes", limit);
        Ok(answer.with_line(format!("The limit is {}; {variable} sets it.", size(limit))))
    }

    fn build(&self, job: &Job<'_>) -> Result<Answer, Halt> {
        let limit = self.cache.limit()?;
        let family = self.family(job.arguments[0].trim())?;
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
        Ok(self.report("Prepared", "in", &tables))
    }

    fn family(&self, name: &str) -> Result<&Arc<dyn Family>, Error> {
        self.families.iter().find(|family| family.spec().name == name).ok_or_else(|| {
            let names: Vec<_> = self.families.iter().map(|family| family.spec().name).collect();
            let (name, names) = (quoted(name), names.join(", "));
            Error::Invalid(format!("there is no family {name}; choose from {names}"))
        })
    }

    fn verify(&self, control: &Control) -> Result<Answer, Halt> {
        let tables = self.cache.list()?;
        let mut faults = Vec::new();
        for CachedTable { name, .. } in &tables {
            if let Err(fault) = self.cache.verify(name, control)? {
                faults.push(format!("{name} is damaged ({fault})"));
            }
        }
        if faults.is_empty() {
            return Ok(self.report("Verified", "in", &tables));
        }
        let answer = Answer::impossible(&faults.join("; "))
            .with_text(faults.join("\n"))
            .with_line("A damaged table is rebuilt when it is next needed.");
        Ok(self.with_fields(answer, &tables))
    }

    fn report(&self, did: &str, preposition: &str, tables: &[CachedTable]) -> Answer {
        let count = counted(tables.len(), "table");
        let total = size(tables.iter().map(|table| table.file_bytes).sum());
        let mut answer = Answer::old_solved(match self.cache.folder() {
            Some(folder) => format!("{did} {count} ({total}) {preposition} {}", folder.display()),
            None => "There is no cache folder.".into(),
        });
        for table in tables {
            answer = answer.with_line(format!("{:>11}  {}", size(table.file_bytes), table.name));
        }
        self.with_fields(answer, tables)
    }

    fn with_fields(&self, answer: Answer, tables: &[CachedTable]) -> Answer {
        let entry = |table: &CachedTable| json!({ "name": table.name, "bytes": table.file_bytes });
        answer
            .with("folder", self.cache.folder().map(|folder| folder.to_string_lossy()))
            .with("tables", tables.iter().map(entry).collect::<Vec<_>>())
    }
}

/// An option that the family's own verbs would refuse must not pass unnoticed here.
fn refuse_foreign_options(family: &FamilySpec, job: &Job<'_>) -> Result<(), Error> {
    let is_foreign = |option: &&OptionSpec| {
        let text = job.options.text(option);
        let fits = |own: &OptionSpec| match (own.kind, text) {
            (OptionKind::OldChoice(choices), Some(text)) => choices.contains(&text),
            _ => true,
        };
        let mut own = family.verbs.iter().flat_map(|verb| verb.options);
        (text.is_some() || job.options.flag(option))
            && !own.any(|own| own.name == option.name && fits(own))
    };
    BUILD_OPTIONS.iter().find(is_foreign).map_or(Ok(()), |option| {
        Err(Error::Invalid(format!("this --{} does not apply to {}", option.name, family.name)))
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use crate::{Answer, Control, Request, Solver, Status, mock};

    fn ask(solver: &Solver, request: Request) -> Answer {
        let [answer] = solver.answers(&request, &Control::new()).try_into().unwrap();
        answer
    }

    fn build(family: &str) -> Request {
        Request::new("tables", "build").argument(family).argument("3x3")
    }

    #[test]
    fn a_table_is_built_listed_verified_and_cleared() {
        let folder = tempfile::tempdir().unwrap();
        let solver = mock::solver(Some(folder.path().into()));
        let tables = |verb| ask(&solver, Request::new("tables", verb));
        let built = ask(&solver, build("mock").option("goal", "first").option("tables", "1K"));
        let file = folder.path().join("3x3-first-1024.unriddle-table");
        let listed = json!([{ "name": "3x3-first-1024", "bytes": file.metadata().unwrap().len() }]);
        for answer in [built, tables("list"), tables("verify")] {
            assert_eq!(answer.status(), Status::Solved);
            assert_eq!(answer.field("tables").unwrap(), listed);
            assert_eq!(answer.field("folder").unwrap(), json!(folder.path()));
        }

        std::fs::write(&file, "unriddle").unwrap();
        let damaged = tables("verify");
        assert_eq!(damaged.status(), Status::Impossible);
        assert_eq!(damaged.field("reason").unwrap(), "3x3-first-1024 is damaged (it is cut short)");

        assert!(tables("clear").to_string().starts_with("Removed 1 table"));
        assert_eq!(tables("list").field("tables").unwrap(), json!([]));
    }

    #[test]
    fn a_build_that_cannot_be_kept_fails() {
        let file = tempfile::NamedTempFile::new().unwrap();
        for folder in [None, Some(file.path().join("below"))] {
            assert_eq!(ask(&mock::solver(folder), build("mock")).status(), Status::Failed);
        }
    }

    #[test]
    fn the_cube_needs_no_size_and_has_options_of_its_own() {
        let folder = tempfile::tempdir().unwrap();
        let solver = Solver::with_cache(Some(folder.path().into()));
        let cube = Request::new("tables", "build").argument("cube").option("tables", "20M");
        let built = ask(&solver, cube).field("tables").unwrap();
        assert!(built[0]["name"].as_str().unwrap().starts_with("cube-"));
        for (option, value) in [("optimal", json!(true)), ("metric", json!("qtm"))] {
            assert_eq!(
                ask(&solver, build("slide").option(option, value)).status(),
                Status::Invalid
            );
        }
    }

    #[test]
    fn an_unknown_family_is_named() {
        let answer = ask(&mock::solver(None), build("muck"));
        assert!(answer.to_string().starts_with("there is no family `muck`; choose from mock, "));
    }
}
