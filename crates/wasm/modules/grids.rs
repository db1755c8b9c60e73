#![cfg(target_family = "wasm")]

unriddle_wasm::module!(|_| [unriddle_grids::blocks::BLOCKS, unriddle_grids::maze::MAZES]);
