#![cfg(target_family = "wasm")]

unriddle_wasm::module!(|_| [
    unriddle_paths::paths::PATHS,
    unriddle_paths::graph::GRAPH,
    unriddle_paths::knight::KNIGHT
]);
