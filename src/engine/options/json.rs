//! Reads options from JSON, and describes that JSON.

use serde_json::Value;

use super::command::Command;
use super::form::Group;
use super::list::{OPTIONS, Options, options_of};
use super::values::{self, wrong_value};
use crate::error::{Cause, Error, Result};
use crate::names;
use crate::text::excerpt;

impl Options {
    /// Reads an object such as `{"top": 3}`, for an [`Engine`](crate::Engine) that has been made.
    /// It takes the options of `command`, but for `dict` and `lang`. A `null` counts as left out.
    pub fn from_json(command: Command, json: &Value) -> Result<Self> {
        for option in OPTIONS {
            if option.group == Group::Dictionary && !json[option.name].is_null() {
                let message = format!(
                    "`{}` is chosen when the solver is made; make another solver",
                    option.name
                );
                return Err(Error::input(Cause::Unsupported, message).in_option(option.name));
            }
        }
        Self::read(command, json)
    }

    pub(crate) fn read(command: Command, json: &Value) -> Result<Self> {
        let mut options = Self::default();
        let given = match json {
            Value::Null => return Ok(options),
            Value::Object(given) => given,
            _ => return Err(wrong_value("options", json, r#"an object, such as {"top": 3}"#)),
        };
        let known = || options_of(command);
        for (name, value) in given {
            let Some(option) = known().find(|option| option.name == name) else {
                let names: Vec<&str> = known().map(|option| option.name).collect();
                let name = excerpt(name);
                let message =
                    format!("`{name}` is not an option here; choose from {}", names.join(", "));
                return Err(Error::input(names::unknown(&name, &names), message));
            };
            if !value.is_null() {
                values::set(&mut options, option, value)?;
            }
        }
        Ok(options)
    }

    /// The JSON Schema of an object that has the options of `command`.
    #[cfg(feature = "schema")]
    pub(crate) fn schema(command: Command) -> Value {
        let mut properties = serde_json::Map::new();
        for option in options_of(command) {
            let schema = serde_json::json!({"description": option.help, "anyOf": [option.form.schema(), {"type": "null"}]});
            properties.insert(option.name.into(), schema);
        }
        serde_json::json!({"type": "object", "properties": properties, "additionalProperties": false})
    }
}
