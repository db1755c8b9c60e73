#![cfg(target_family = "wasm")]

unriddle_wasm::module!(|cache| [unriddle_rules::rules::RuleFiles::new(cache)]);
