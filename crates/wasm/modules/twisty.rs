#![cfg(target_family = "wasm")]

unriddle_wasm::module!(|cache| [
    unriddle::cube::Cube::new(cache.clone()),
    unriddle::twisty::Twisty::new(cache)
]);
