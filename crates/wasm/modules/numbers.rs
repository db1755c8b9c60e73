#![cfg(target_family = "wasm")]

unriddle_wasm::module!(|_| [
    unriddle_numbers::words::WORDS,
    unriddle_numbers::partition::PARTITION,
    unriddle_numbers::perm::PERM,
    unriddle_lab::lab::LAB
]);
