//! The JSON Schema of a request.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Value, json};

use super::request::{Request, inputs_of};
use crate::engine::options::{Command, Options};

impl JsonSchema for Request {
    fn schema_name() -> Cow<'static, str> {
        "Request".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let mut forms = vec![request_for(Command::Record)];
        forms.extend(Command::NAMED.iter().copied().map(request_for));
        // No request can ask for these, but the Python module's types are made from this schema.
        let others = json!({
            "experiment": Options::schema(Command::Experiment),
            "optimize": Options::schema(Command::Optimize),
            "words": Options::schema(Command::Words),
        });
        json_schema!({"description": "A line of input for `batch`.", "type": "object", "oneOf": forms, "x-other-options": others})
    }
}

fn request_for(command: Command) -> Value {
    let mut required = inputs_of(command).to_vec();
    let mut name = Value::Null;
    if command != Command::Record {
        required.push("command");
        name = json!(command.to_string());
    }
    let options = Options::schema(command);
    let mut properties = json!({
        "id": {"description": "Any value. The answer repeats it."},
        "command": {"const": name},
        "options": {"anyOf": [options, {"type": "null"}]},
    });
    for &key in inputs_of(command) {
        properties[key] = input(key);
    }
    json!({"title": command.to_string(), "properties": properties, "required": required, "additionalProperties": false})
}

fn input(key: &str) -> Value {
    let texts = json!({"type": "array", "items": {"type": "string"}});
    match key {
        "grid" => {
            json!({"type": ["string", "array"], "items": {"anyOf": [{"type": "string"}, texts]}})
        }
        "players" => json!({"type": "object", "additionalProperties": texts}),
        "words" => texts,
        _ => json!({"type": "string"}),
    }
}
