//! The kernels that build tables, beside their twins on the engines, on one thread.

#[path = "../../crates/families/sliding/tests/sliding/table_twin.rs"]
mod sliding_twin;
#[path = "../../crates/families/twisty/tests/twisty/table_twins.rs"]
mod twisty_twins;

use std::hint::black_box;
use std::sync::Arc;
use std::time::Instant;

use unriddle_bench::Options;
use unriddle_runtime::{Control, TableCache};
use unriddle_sliding::slide::Shape;
use unriddle_sliding::slide::patterns::layout::Layout;
use unriddle_sliding::slide::patterns::{Frame, build as slide, partition};
use unriddle_twisty::cube::Metric;
use unriddle_twisty::cube::optimal::build as cube;
use unriddle_twisty::cube::optimal::edges::Detail;
use unriddle_twisty::cube::two_phase::ball::{self, BallSize};
use unriddle_twisty::cube::two_phase::coset::COSETS;
use unriddle_twisty::twisty::search::tables::build as twisty;
use unriddle_twisty::twisty::search::view::Room;
use unriddle_twisty::twisty::{Puzzle, Settings, Twisty};
use unriddle_twisty::with_best;

const JOBS: [&str; 5] = ["slide", "near", "far", "ball", "twisty"];

fn race<A, B>(options: &Options, job: &str, kernel: impl Fn() -> A, engine: impl Fn() -> B) {
    let best = |run: &dyn Fn()| {
        let time = |_| {
            let start = Instant::now();
            run();
            start.elapsed().as_secs_f64()
        };
        (0..options.runs).map(time).fold(f64::MAX, f64::min)
    };
    if options.wants(job) {
        let [kernel, engine] =
            [best(&|| drop(black_box(kernel()))), best(&|| drop(black_box(engine())))];
        println!("{job:8} kernel {kernel:.3} s, engine {engine:.3} s, {:.1}x", engine / kernel);
    }
}

fn main() {
    let options = &Options::parse(clap::Command::new("tables"), &JOBS);
    let control = &Control::new().threads(1);

    let frame = Frame { shape: Shape::new(4, 4).unwrap(), blank: 0 };
    let (layout, group) =
        (&Layout::new(frame.shape, 6, control).unwrap(), partition(frame, 6, false)[0]);
    let edges = &slide::Edges::new(layout, control).unwrap();
    let kernel = || slide::build(layout, edges, group, 0, control).unwrap();
    race(options, "slide", kernel, || {
        sliding_twin::pattern_table(layout, edges, group, 0, control)
    });

    with_best!(|cpu| {
        let near = || cube::near(cpu, Metric::Htm, control).unwrap();
        let radius = near().as_slice::<u8>().iter().max().map_or(0, |&cap| usize::from(cap) - 1);
        let twin = || twisty_twins::coset_table::<1>(cpu, Metric::Htm, radius, control);
        race(options, "near", near, twin);
        let far = || cube::far(cpu, Metric::Htm, Detail::NONE, control).unwrap();
        let radius = far().as_slice::<u32>().last().map_or(0, |&base| base as usize + 2);
        let twin = || twisty_twins::coset_table::<16>(cpu, Metric::Htm, radius, control);
        race(options, "far", far, twin);
    });

    let kernel =
        || ball::build(&*COSETS, BallSize { radius: 7, buckets: 112_000 }, control).unwrap();
    race(options, "ball", kernel, || twisty_twins::ball_layers(&*COSETS, 7, control));

    let (solver, puzzle) =
        (Twisty::new(Arc::new(TableCache::new(None))), "2x2x2".parse::<Puzzle>().unwrap());
    let planner = solver.session(&puzzle, &Settings::default()).unwrap().planner(control).unwrap();
    let view =
        &planner.whole_view(Room { bytes: 1 << 27, columns: 1 << 15 }, control).unwrap().unwrap();
    let kernel = || twisty(view, control).unwrap();
    race(options, "twisty", kernel, || twisty_twins::view_table(view, control));
}
