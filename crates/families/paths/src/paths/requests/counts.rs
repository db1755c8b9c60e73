//! The verb `count`: its options, and its answers.

use itertools::Itertools;
use unriddle_request::parts::{self, Stopped};
use unriddle_request::shared_options::{BFILE, CHECKPOINT, COMPARE, PART};
use unriddle_request::{
    Answer, Device, Job, Named, RangeTable, Sink, Status, Whole, compare, finish, solutions,
};
use unriddle_runtime::platform::Instant;
use unriddle_runtime::{Control, Fault, Halt, Intake, Limit, Tally};

use super::answers::{GpuTraffic, Lengths, MemoryNeeded};
use super::counting::{Counting, Outcome, clamped, no_gpu_path};
use super::settings::{Settings, Subject};
use super::spec::{ALGORITHM, BY_LENGTH, TRANSPOSITIONS};
use crate::paths::input::{Input, Sizes};
use crate::paths::methods::Method;
use crate::paths::strip;
use crate::paths::sweep::{Division, PLAN, Parting};

/// What a comparison runs, to show what each idea saves.
const METHODS: [(&str, Method); 7] = [
    ("backtrack-plain", Method::Backtrack { prune: false, table: false }),
    ("backtrack", Method::BACKTRACK),
    ("backtrack-table", Method::Backtrack { prune: true, table: true }),
    ("search", Method::Search),
    ("middle", Method::Middle),
    ("frontier", Method::Frontier),
    ("grid", Method::Grid),
];

pub fn answer(
    input: &Input,
    settings: Settings,
    job: &Job<'_>,
    sink: &mut Sink<'_>,
) -> Result<(), Halt> {
    let sizes = if let Input::Sizes(sizes) = input { Some(sizes) } else { None };
    let (counting, control) = (&read_counting(settings, job, sizes)?, job.control);
    let count = |input: &Input, counting: &Counting, control: &Control| {
        counting.describe(counting.run(input, control)?, input, control)
    };
    match (job.options.flag(&COMPARE), sizes) {
        (true, _) if counting.device == Device::Gpu => {
            let indices = sizes.map_or(0..=0, Sizes::indices);
            let rows = indices.cartesian_product([Device::Gpu, Device::Cpu]);
            let rows = rows.map(|(index, device)| {
                let (size, name) = (sizes.map(|it| it.at(index)), device.name());
                (size.map_or(name.into(), |size| format!("{size} {name}")), (size, device))
            });
            compare::table("count", rows, control, sink, |(size, device), control| {
                let grid = size.map(|size| Input::Sizes(Sizes::One(size)));
                let counting = &Counting { device, ..counting.clone() };
                count(grid.as_ref().unwrap_or(input), counting, control).map(Some)
            })
        }
        (true, _) => {
            counting.settings.question(&*input.network(&mut Intake::new(control))?)?;
            let rows = METHODS.map(|row| (row.0, row));
            compare::table("count", rows, control, sink, |(algorithm, method), control| {
                let counting = &Counting { method, device: Device::Cpu, ..counting.clone() };
                match counting.run(input, control) {
                    // The question is sound, so it is this method that does not apply.
                    Err(Halt::Fault(_)) => Ok(None),
                    outcome => counting
                        .describe(Outcome { algorithm, ..outcome? }, input, control)
                        .map(Some),
                }
            })
        }
        (false, Some(sizes)) if job.options.flag(&BFILE) || sizes.is_range() => {
            let table = RangeTable { sizes, bfile: job.options.flag(&BFILE) };
            match counting.strip_height(sizes, control) {
                Some(height) => counting.along_strip(height, table, control, sink),
                None => table.answer_each(control, sink, |size| {
                    count(&Input::Sizes(Sizes::One(size)), counting, control)
                }),
            }
        }
        (false, _) => finish(sink, count(input, counting, control)?),
    }
}

fn read_counting(
    settings: Settings,
    job: &Job<'_>,
    sizes: Option<&Sizes>,
) -> Result<Counting, Halt> {
    let (options, device) = (job.options, solutions::device(job.options));
    let on_gpu = device == Device::Gpu;
    solutions::compares(options, &ALGORITHM.spec)?;
    solutions::check_count(options, sizes)?;
    options.refuse_with(&BY_LENGTH, &[PART, BFILE])?;
    let method =
        match (options.choice(&ALGORITHM).unwrap_or_default(), options.flag(&TRANSPOSITIONS)) {
            (Method::Backtrack { prune, .. }, table) => Method::Backtrack { prune, table },
            (_, true) => Err(Fault::needs(&TRANSPOSITIONS, ALGORITHM.spec.set_to("backtrack")))?,
            (Method::Auto, _) if on_gpu => Method::Grid,
            (method, _) => method,
        };
    if method == Method::Recurrence {
        options.refuse(&[PART, CHECKPOINT], "a recurrence has no units of work to keep")?;
    }
    if on_gpu && method != Method::Grid {
        return Err(no_gpu_path().into());
    }
    let (by_length, modulus) = (options.flag(&BY_LENGTH), job.modulus.cloned());
    let parting = Parting::read(options)?;
    if parting.division == Some(Division::Split)
        && !matches!(method, Method::Auto | Method::Frontier)
    {
        options.refuse(&[PLAN.spec], "only the frontier method has a sweep to split")?;
    }
    Ok(Counting { settings, method, by_length, modulus, parting, device })
}

impl Counting {
    fn describe(&self, outcome: Outcome, input: &Input, control: &Control) -> Result<Answer, Halt> {
        let Outcome { tally, lengths, subject, algorithm, stats, memory_needed, traffic } = outcome;
        let input = match input {
            Input::Sizes(sizes) => sizes.at(0).to_string(),
            Input::Network(network) => network.text.clone(),
        };
        let (limit, allowed) = (Limit::Memory, control.memory_available());
        let lacked = memory_needed.filter(|&needed| needed > allowed && tally == Err(limit));
        let words = (subject.noun, &*subject.qualifiers);
        let mut answer =
            solutions::tally((tally.map_err(Halt::from), stats), words, self.modulus.as_ref())?;
        if let Some(memory_needed) = lacked {
            let needed = MemoryNeeded { memory_needed, allowed, input: input.clone() };
            answer = answer.without::<Stopped>().quietly(Stopped { limit }).and(needed);
        }
        let lengths = lengths.filter(|_| answer.status() == Status::Solved);
        Ok(answer
            .and_some(lengths.map(|all| Lengths { lengths: all.iter().map(Whole::of).collect() }))
            .and_some(traffic.map(|traffic| GpuTraffic { traffic }))
            .and(parts::Input { input })
            .and(parts::Method { algorithm }))
    }

    /// The fixed side, if one recurrence should serve the whole range.
    fn strip_height(&self, sizes: &Sizes, control: &Control) -> Option<u64> {
        let Sizes::Range { rows, cols, indices } = sizes else { return None };
        let height = rows.or(*cols).filter(|&height| height <= strip::MOST_ROWS.into())?;
        let all_columns =
            (indices.end() - indices.start() + 1).saturating_mul(indices.end().div_ceil(2));
        let plain = self.settings == Settings::default() && !self.by_length;
        // Many short sweeps are cheaper than one of their total length, whose count is longer.
        let sweeps = Self { modulus: self.modulus.clone().or(Some(2u8.into())), ..self.clone() };
        let repays = self.uses_recurrence(height, *indices.end(), control)
            || sweeps.uses_recurrence(height, all_columns, control);
        (plain && repays).then_some(height)
    }

    fn along_strip(
        &self,
        height: u64,
        table: RangeTable<'_>,
        control: &Control,
        sink: &mut Sink<'_>,
    ) -> Result<(), Halt> {
        let ((first, last), mut since) = (table.sizes.indices().into_inner(), Instant::now());
        let mut send = |index, tally| {
            let size = table.sizes.at(index);
            let subject = Subject::between_corners([(0, 0), (size.rows - 1, size.cols - 1)]);
            let mut outcome = Outcome { tally, ..Outcome::new(subject, Method::Recurrence) };
            outcome.stats.seconds =
                std::mem::replace(&mut since, Instant::now()).elapsed().as_secs_f64();
            let answer = self.describe(outcome, &Input::Sizes(Sizes::One(size)), control);
            table.send(index, answer.unwrap_or_else(Answer::from), sink)
        };
        let (mut next, start, modulus) = (first, &(first - 1).into(), self.modulus.as_ref());
        let ended = strip::recurrence(clamped(height), control).and_then(|strip| {
            strip.sequence.terms_from(start, last - first, modulus, control, &mut |later, count| {
                next = (first + later).saturating_add(1);
                send(first + later, Ok(Tally::Count(count.into_parts().1)))
            })
        });
        let Err(Halt::Limit(limit)) = ended else { return ended };
        let _ = send(next, Err(limit));
        Ok(())
    }
}
