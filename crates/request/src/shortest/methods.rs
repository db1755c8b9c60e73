//! Choosing a search method, or comparing them all.

use unriddle_runtime::{Control, Fault, Halt};

use crate::parts::Method;
use crate::shared_options::COMPARE;
use crate::{Answer, ChoiceSpec, Job, Named, Sink, compare, finish};

const ALGORITHM: &str = "algorithm";

/// The option `algorithm`, whose values are [`choices`].
pub const fn algorithm<M: Named>(values: &'static [M; 8]) -> ChoiceSpec<M> {
    ChoiceSpec::new(ALGORITHM, values, "The search method [default: auto]")
}

/// `auto`, and then the search engine's methods.
pub const fn choices<M: Copy>([a, b, c, d, e, f, g]: [M; 7]) -> [Option<M>; 8] {
    [None, Some(a), Some(b), Some(c), Some(d), Some(e), Some(f), Some(g)]
}

/// What a comparison runs: each method, and then the family's own choice.
pub fn then_auto<M>(methods: impl IntoIterator<Item = M>) -> Vec<Option<M>> {
    methods.into_iter().map(Some).chain([None]).collect()
}

type Solve<'a, M> = dyn FnMut(Option<M>, &Control) -> Result<Answer, Halt> + 'a;

/// Sends the answer of the chosen method, or in a comparison, that of each of the `methods`.
/// `solve` gives an answer with its [`Method`].
pub fn solve_or_compare<M: Copy>(
    job: &Job<'_>,
    sink: &mut Sink<'_>,
    (chosen, methods): (Option<M>, Vec<Option<M>>),
    solve: &mut Solve<'_, M>,
) -> Result<(), Halt> {
    if !job.options.flag(&COMPARE) {
        return finish(sink, solve(chosen, job.control)?);
    }
    if chosen.is_some() {
        return Err(Fault::conflict(&COMPARE, ALGORITHM).into());
    }
    compare::run(compare::heading("result"), methods, job.control, sink, |method, control| {
        let answer = solve(method, control)?;
        let name = answer.part::<Method>().map_or("", |it| it.algorithm);
        Ok(Some(compare::as_row(name, answer)))
    })
}
