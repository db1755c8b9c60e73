#![cfg(target_family = "wasm")]

unriddle_wasm::module!(|cache| [unriddle::slide::Slide::new(cache)]);
