use std::ops::ControlFlow;

use rand::{RngExt, SeedableRng};
use unriddle_graphs::graph::Graph;
use unriddle_paths::paths::PATHS;
use unriddle_paths::paths::question::{Ends, Question};
use unriddle_request::{Answer, Request, run_request};
use unriddle_runtime::Control;

use crate::plain::plain_routes;

fn answers(request: &Request) -> Vec<Answer> {
    let mut answers = Vec::new();
    run_request(&[&PATHS], request, &Control::new().threads(1), &mut |answer| {
        answers.push(answer);
        ControlFlow::Continue(())
    });
    answers
}

#[test]
fn several_goals_give_the_routes_to_each() {
    let random = &mut rand_chacha::ChaCha8Rng::seed_from_u64(1);
    for round in 0..150 {
        let (vertices, directed) = (random.random_range(2..7), round % 3 == 0);
        let mut vertex = || random.random_range(0..vertices);
        let edges = Vec::from_iter((0..round % 11).map(|_| (vertex(), vertex())));
        let (from, mut goals) = (vertex(), vec![vertex(), vertex(), vertex()]);
        let (hamiltonian, max_length) = (round % 4 == 0, Some(round % 7).filter(|_| round % 5 < 2));
        let kind = if directed { 'a' } else { 'e' };
        let lines = edges.iter().map(|(a, b)| format!("/{kind} {} {}", a + 1, b + 1));
        let text = format!("p edge {vertices} {}{}", edges.len(), String::from_iter(lines));
        let names = Vec::from_iter(goals.iter().map(|goal| (goal + 1).to_string()));
        let ask = |verb: &str| {
            (Request::new("paths", verb).argument(&text).option("repeats", "keep"))
                .option("from", (from + 1).to_string())
                .option("to", names.clone())
                .option("hamiltonian", hamiltonian)
                .option("max_length", max_length)
        };

        goals.sort_unstable();
        goals.dedup();
        let graph = Graph::unweighted(vertices as usize, directed, edges);
        let question = |to| Question { ends: Ends::Between(from, to), hamiltonian, max_length };
        let routes = goals.iter().flat_map(|&to| plain_routes(&graph, &question(to)));
        let mut expected =
            Vec::from_iter(routes.map(|it| Vec::from_iter(it.edges.iter().map(|e| e + 1))));
        expected.sort();
        let mut lengths = vec![0; expected.iter().map(|it| it.len() + 1).max().unwrap_or(0)];
        expected.iter().for_each(|route| lengths[route.len()] += 1);
        let lengths = Vec::from_iter(lengths.iter().map(u32::to_string));

        for method in ["auto", "frontier", "search", "middle", "backtrack"] {
            let count =
                &answers(&ask("count").option("by_length", true).option("algorithm", method))[0];
            assert_eq!(count.field("count"), Some(expected.len().to_string().into()), "{text}");
            assert_eq!(count.field("lengths"), Some(lengths.clone().into()), "{text}");
        }
        let edges =
            |answer: &Answer| serde_json::from_value::<Vec<u32>>(answer.field("edges")?).ok();
        let best = ask("best").option("count", 9999);
        for request in [
            ask("list"),
            ask("list").option("algorithm", "frontier"),
            best.clone(),
            best.option("heaviest", true),
        ] {
            let mut found = Vec::from_iter(answers(&request).iter().filter_map(edges));
            found.sort();
            assert_eq!(found, expected, "{text}");
        }
        for sample in answers(&ask("sample").option("count", 3).option("seed", 1)) {
            assert_eq!(
                edges(&sample).is_some_and(|it| expected.contains(&it)),
                !expected.is_empty()
            );
            let verified = &answers(&ask("verify").argument(sample.to_string()))[0];
            assert_eq!(verified.field("path"), sample.field("path"), "{text}");
        }
    }
}
