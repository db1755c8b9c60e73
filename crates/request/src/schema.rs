//! The JSON Schema of every answer, from the parts that the verbs declare.

use schemars::generate::SchemaSettings;
use schemars::transform::{RecursiveTransform, Transform};
use schemars::{JsonSchema, Schema};
use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::parts::UNDECLARED;
use crate::{FamilySpec, Part, PartSpec, Status, always, merge};

/// Stands beside the families, and its one verb has what any answer may have.
const COMMON: (&str, &str) = ("common", "answer");

#[derive(Serialize, JsonSchema, Part)]
struct Outcome {
    status: Status,
}

/// A verb is at `#/$defs/FAMILY/$defs/VERB`, beside the types that its family's fields have.
pub fn schema(families: &[&FamilySpec]) -> Value {
    let common = [&[always::<Outcome>()], UNDECLARED].concat();
    let tools = [
        (COMMON.0, vec![(COMMON.1, "What any answer may have", &common[..])]),
        (merge::FAMILY, vec![(merge::FAMILY, "A count from its parts", merge::ANSWERS)]),
    ];
    let families = families.iter().map(|family| {
        (family.name, family.verbs.iter().map(|it| (it.name(), it.about, it.answers)).collect())
    });
    let (mut definitions, mut every_verb) = (Map::new(), Vec::new());
    for (family, verbs) in tools.into_iter().chain(families) {
        // A generator for each, since families use the same names for different types.
        let mut settings = SchemaSettings::draft2020_12().for_serialize();
        settings.definitions_path = format!("/$defs/{family}/$defs").into();
        let (mut generator, mut own) = (settings.into_generator(), Map::new());
        for (name, about, parts) in verbs {
            let parts = parts.iter().map(|part| (part, (part.schema)(&mut generator)));
            let mut verb = verb(about, parts.collect(), |name| &generator.definitions()[name]);
            if family == COMMON.0 {
                verb["required"] = json!(["status"]);
            } else {
                verb["$ref"] = pointer(COMMON).into();
                every_verb.push(json!({ "$ref": pointer((family, name)) }));
            }
            own.insert(name.into(), verb);
        }
        for (name, mut definition) in generator.take_definitions(false) {
            drop_absent_nulls(&mut definition);
            own.insert(name, definition);
        }
        definitions.insert(family.into(), json!({ "$defs": own }));
    }
    json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": concat!("An answer of unriddle ", env!("CARGO_PKG_VERSION")),
        "anyOf": every_verb,
        "$defs": definitions,
    })
}

fn pointer((family, name): (&str, &str)) -> String {
    format!("#/$defs/{family}/$defs/{name}")
}

/// One object with the fields of all the parts.
fn verb<'a>(
    about: &str,
    parts: Vec<(&PartSpec, Schema)>,
    definition: impl Fn(&str) -> &'a Value,
) -> Value {
    let (mut fields, mut required) = (Map::new(), Vec::new());
    for (part, schema) in parts {
        let mut pending = vec![(schema.to_value(), part.is_always)];
        while let Some((mut object, is_always)) = pending.pop() {
            drop_absent_nulls(&mut object);
            for (name, field) in object["properties"].as_object().into_iter().flatten() {
                let known = fields.entry(name).or_insert_with(|| field.clone());
                let mut forms = known["anyOf"].as_array().cloned().unwrap_or(vec![known.clone()]);
                if known != field && !forms.contains(field) {
                    forms.push(field.clone());
                    *known = json!({ "anyOf": forms });
                }
            }
            required.extend(items(&object["required"]).filter(|_| is_always).cloned());
            // A part may be an enum, or hold other parts flat.
            let named = object["$ref"].as_str().and_then(|path| path.rsplit('/').next());
            let wholes = items(&object["allOf"]).chain(named.map(&definition));
            pending.extend(wholes.map(|whole| (whole.clone(), is_always)));
            let choices = items(&object["oneOf"]).chain(items(&object["anyOf"]));
            pending.extend(choices.map(|choice| (choice.clone(), false)));
        }
    }
    json!({
        "description": about,
        "type": "object",
        "properties": fields,
        "if": { "properties": { "status": { "const": "solved" } } },
        "then": { "required": required },
    })
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// schemars allows null for every `Option`, though a field that may be left out is never null.
fn drop_absent_nulls(schema: &mut Value) {
    let mut transform = RecursiveTransform(|object: &mut Schema| {
        let required = object.get("required").cloned().unwrap_or_default();
        let fields = object.get_mut("properties").and_then(Value::as_object_mut);
        for (name, field) in fields.into_iter().flatten() {
            for key in ["type", "enum", "anyOf"] {
                let forms = field.get_mut(key).and_then(Value::as_array_mut);
                if let Some(forms) = forms.filter(|_| items(&required).all(|it| it != name)) {
                    forms.retain(|it| !(it.is_null() || it == "null" || it["type"] == "null"));
                    if let ("type", [only]) = (key, &forms[..]) {
                        field[key] = only.clone();
                    }
                }
            }
        }
    });
    schema.try_into().into_iter().for_each(|schema| transform.transform(schema));
}
