//! Turning requests into searches, and their results into answers.

mod spec;

use unriddle_draw::tree::draw_backtracking;
use unriddle_engines::backtrack::Backtrack;
use unriddle_request::shared_options::{COMPARE, TABLES};
use unriddle_request::{
    Answer, Family, FamilySpec, Job, Quota, Sink, Status, compare, refuse_pairs, values,
};
use unriddle_runtime::text::counted;
use unriddle_runtime::{Control, Halt, Verdict};

use self::spec::{ALGORITHM, FORMAT, SPEC, TREE};
use super::check::{check, find_options, read_claim};
use super::model::Plain;
use super::reading::{self, Draft, Reading};
use super::search::{Algorithm, Search};
use super::{Problem, kernel};

const MOST_DRAWN_NODES: usize = 300;
const LONGEST_LABEL: usize = 32;

/// The family, for a solver to register.
#[derive(Clone, Copy, Debug, Default)]
pub struct ExactCover;

impl Family for ExactCover {
    fn spec(&self) -> &'static FamilySpec {
        &SPEC
    }

    fn answer(&self, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
        let (options, control) = (job.options, job.control);
        let (modulus, part) = (options.modulus()?, options.part()?);
        let settings = kernel::Settings { modulus, part, memo_bytes: options.number(&TABLES) };
        let algorithm = options.old_choice(&ALGORITHM).unwrap_or_default();
        let mut search = Search { algorithm, settings, ..Search::default() };
        let reading =
            Reading { format: options.old_choice(&FORMAT), header: values::header(options) };
        let Draft { problem, intake } = &mut reading::read(job.arguments[0], reading, control)?;
        let problem = &*problem;
        let answer = match job.old_verb {
            "list" => return list(problem, search, job, sink),
            "verify" => verify(problem, &read_claim(problem, job.arguments[1], intake)?),
            _ if options.flag(&COMPARE) => return compare(problem, &search, job, sink),
            "count" => count(problem, &mut search, control)?,
            _ => solve(problem, &mut search, control)?,
        };
        let wants_tree = options.flag(&TREE) && answer.status() != Status::Stopped;
        let answer = if wants_tree { with_tree(answer, problem, control) } else { answer };
        let _ = sink(answer.with("input", reading::input(problem)));
        Ok(())
    }
}

fn solve(problem: &Problem, search: &mut Search, control: &Control) -> Result<Answer, Halt> {
    let answer = match search.first(problem, control)? {
        Verdict::Solved(cover) => {
            let answer = describe(problem, &cover.options, "\n");
            let text = format!("A cover of {}:\n{answer}", counted(cover.options.len(), "option"));
            answer.with_text(text)
        }
        Verdict::Impossible { reason } => Answer::impossible(&reason),
        Verdict::Stopped { limit, .. } => Answer::stopped(limit),
    };
    Ok(answer.with("stats", &search.stats))
}

fn list(
    problem: &Problem,
    mut search: Search,
    job: &Job<'_>,
    sink: &mut Sink<'_>,
) -> Result<(), Halt> {
    let mut quota = Quota::of(job.options);
    let verdict = search.list(problem, job.control, |cover| {
        quota.spend(|| sink(describe(problem, &cover.options, " / ")))
    })?;
    match verdict {
        Verdict::Solved(_) => {}
        Verdict::Impossible { reason } => _ = sink(Answer::impossible(&reason)),
        Verdict::Stopped { limit, .. } => return Err(limit.into()),
    }
    Ok(())
}

fn verify(problem: &Problem, claim: &[Vec<String>]) -> Answer {
    match find_options(problem, claim)
        .and_then(|options| check(problem, &options).map(|()| options))
    {
        Ok(options) => describe(problem, &options, "")
            .with_text(format!("Valid: a cover of {}.", counted(options.len(), "option"))),
        Err(fault) => Answer::impossible(&fault).with_text(format!("Not valid: {fault}.")),
    }
}

fn describe(problem: &Problem, cover: &[usize], separator: &str) -> Answer {
    let options: Vec<_> = cover.iter().map(|&option| problem.words(option)).collect();
    let lines: Vec<_> = options.iter().map(|words| words.join(" ")).collect();
    let numbers: Vec<_> = cover.iter().map(|option| option + 1).collect();
    Answer::old_solved(lines.join(separator)).with("options", options).with("numbers", numbers)
}

fn count(problem: &Problem, search: &mut Search, control: &Control) -> Result<Answer, Halt> {
    let (tally, modulus) = (search.count(problem, control), search.settings.modulus.as_ref());
    let answer = match tally {
        Ok(tally) => Answer::old_tally(&tally, "cover", "", modulus),
        Err(Halt::Limit(limit)) => Answer::stopped(limit),
        Err(error) => return Err(error),
    };
    Ok(answer.with_modulus(modulus).with("stats", &search.stats))
}

fn compare(
    problem: &Problem,
    search: &Search,
    job: &Job<'_>,
    sink: &mut Sink<'_>,
) -> Result<(), Halt> {
    let others = [
        ("--algorithm", search.algorithm != Algorithm::Auto),
        ("--part", search.settings.part.is_some()),
        ("--checkpoint", job.control.checkpoint_path().is_some()),
        ("--svg", job.options.flag(&TREE)),
    ];
    refuse_pairs(&others.map(|other| (("--compare", true), other)))?;
    let methods = [("backtrack", Algorithm::Backtrack), ("auto", Algorithm::Auto)];
    let heading = compare::heading("result");
    compare::run(heading, methods, job.control, sink, |(name, algorithm), control| {
        let mut search = Search { algorithm, ..search.clone() };
        let ask = if job.old_verb == "count" { count } else { solve };
        let answer = ask(problem, &mut search, control)?;
        let text = answer.to_string();
        let result = text.lines().next().unwrap_or_default().trim_end_matches(':');
        let row = compare::row(name, &search.stats, result);
        Ok(Some(
            answer.with_text(row).with("algorithm", name).with("input", reading::input(problem)),
        ))
    })
}

fn with_tree(answer: Answer, problem: &Problem, control: &Control) -> Answer {
    let label = |_: &Plain<'_>, options: &[usize]| {
        let text = options.last().map_or("start".into(), |&last| problem.words(last).join(" "));
        match text.char_indices().nth(LONGEST_LABEL) {
            Some((end, _)) => format!("{}…", &text[..end]),
            None => text,
        }
    };
    let tree = Backtrack::new(Plain::new(problem), control).tree(MOST_DRAWN_NODES + 1, label);
    let Some(nodes) = tree.verdict.solved() else { return answer };
    if nodes.len() > MOST_DRAWN_NODES {
        control.notice(&format!("the tree shows the first {MOST_DRAWN_NODES} nodes"));
    }
    let nodes = nodes.into_iter().take(MOST_DRAWN_NODES);
    answer.with_svg(draw_backtracking(
        nodes.map(|node| (node.parent, node.label, node.is_solution, node.is_dead_end)),
    ))
}
