#![cfg(target_family = "wasm")]

unriddle_wasm::module!(|_| [
    unriddle_placement::queens::QUEENS,
    unriddle_placement::cover::EXACT_COVER,
    unriddle_placement::pack::PACK,
    unriddle_placement::sudoku::SUDOKU,
    unriddle_placement::magic::MAGIC
]);
