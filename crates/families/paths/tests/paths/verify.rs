use unriddle_graphs::graph::Graph;
use unriddle_paths::paths::question::{Ends, Question, Route};
use unriddle_paths::paths::requests::verify::*;

#[test]
fn replay_refuses_what_is_no_route() {
    let graph = Graph::unweighted(3, false, [(0, 1), (1, 2), (0, 2)]);
    let holds = |ends, hamiltonian, vertices: &[u32], edges: &[u32]| {
        let route = Route { vertices: vertices.into(), edges: edges.into() };
        replay(&graph, &Question { ends, hamiltonian, max_length: None }, &route).is_ok()
    };
    assert!(holds(Ends::Cycles, true, &[0, 1, 2, 0], &[0, 1, 2]));
    assert!(!holds(Ends::Cycles, false, &[0, 1, 0], &[0, 0]));
    assert!(!holds(Ends::AllPairs, false, &[0, 1, 2, 0], &[0, 1, 2]));
    assert!(!holds(Ends::AllPairs, false, &[0, 1], &[1]));
    assert!(!holds(Ends::Between(0, 2), false, &[0, 1], &[0]));
    assert!(!holds(Ends::Between(0, 2), true, &[0, 2], &[2]));
}
