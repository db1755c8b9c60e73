//! Checking an answer against what its verb declares, so that the schema cannot drift from it.

use std::any::Any;
use std::collections::HashMap;

use serde::de::IgnoredAny;

use crate::parts::UNDECLARED;
use crate::{Answer, Status, VerbSpec};

pub(crate) fn check(answer: &Answer, verb: &VerbSpec) {
    let (name, mut fields) = (verb.name(), HashMap::new());
    let ids = Vec::from_iter(answer.parts.iter().map(|held| (&*held.part as &dyn Any).type_id()));
    for (held, id) in answer.parts.iter().zip(&ids) {
        let (part, mut json) = (held.part.type_name(), b"{\"status\":0".to_vec());
        held.part.write_fields(&mut json);
        json.push(b'}');
        let own: HashMap<&str, IgnoredAny> = serde_json::from_slice(&json).expect(part);
        let is_declared = verb.answers.iter().chain(UNDECLARED).any(|spec| spec.id == *id);
        assert!(is_declared || own.len() == 1, "{name} does not declare {part}");
        for field in own.into_keys().filter(|&field| field != "status") {
            let other = fields.insert(field.to_owned(), part);
            assert!(other.is_none(), "{name} has {field} from {part} and from {other:?}");
        }
    }
    let lacked = verb.answers.iter().position(|spec| spec.is_always && !ids.contains(&spec.id));
    assert!(answer.status() != Status::Solved || lacked.is_none(), "{name} lacks part {lacked:?}");
}
