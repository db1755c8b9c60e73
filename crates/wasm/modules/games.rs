#![cfg(target_family = "wasm")]

unriddle_wasm::module!(|cache| [
    unriddle_games::nim::NIM,
    unriddle_games::wythoff::WYTHOFF,
    unriddle_games::mnk::MNK,
    unriddle::checkers::Checkers::new(cache)
]);
