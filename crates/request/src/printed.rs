//! Reading back an answer that `--json` printed.

use serde::de::DeserializeOwned;

use unriddle_runtime::Error;
use unriddle_runtime::text::relayed;

/// The fields of `T` from a JSON object, or `None` if the text does not start like one.
pub fn read_printed<T: DeserializeOwned>(text: &str) -> Result<Option<T>, Error> {
    let text = text.trim_start_matches('\u{feff}').trim_start();
    let is_object = text.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'));
    let fault = |cause| Error::Invalid(format!("cannot read this as one JSON answer: {cause}"));
    is_object.then(|| serde_json::from_str(text).map_err(relayed)).transpose().map_err(fault)
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    #[test]
    fn a_long_field_gives_a_short_error() {
        let text = format!(r#"{{"rows": "{}"}}"#, "x".repeat(9999));
        let error = super::read_printed::<HashMap<String, u8>>(&text).unwrap_err().to_string();
        assert!(error.len() < 400 && error.contains("expected u8 at line 1"), "{error}");
    }
}
