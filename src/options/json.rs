//! Reads options from JSON, and describes that JSON.

use serde_json::{Map, Value, json};

use super::command::Command;
use super::form::{Group, OptionInfo};
use super::list::Options;
use super::values::wrong_value;
use crate::error::{Cause, Error, Result};
use crate::names;
use crate::text::excerpt;

impl Options {
    /// Reads an object such as `{"top": 3}`, for an [`Engine`](crate::Engine) that has been made.
    /// It takes the options of `command`, but for `dict` and `lang`. A `null` counts as left out.
    pub fn from_json(command: Command, json: &Value) -> Result<Self> {
        Self::from_json_taking(json, |option| option.is_for(command))
    }

    /// The same, for a question that takes these options.
    #[doc(hidden)]
    pub fn from_json_taking(json: &Value, takes: impl Fn(&OptionInfo) -> bool) -> Result<Self> {
        for option in Self::LIST {
            if option.group == Group::Dictionary && !json[option.name].is_null() {
                let message = format!(
                    "`{}` is chosen when the solver is made; make another solver",
                    option.name
                );
                return Err(Error::input(Cause::Unsupported, message).in_option(option.name));
            }
        }
        Self::read(json, takes)
    }

    pub(crate) fn read(json: &Value, takes: impl Fn(&OptionInfo) -> bool) -> Result<Self> {
        let mut options = Self::default();
        let given = match json {
            Value::Null => return Ok(options),
            Value::Object(given) => given,
            _ => return Err(wrong_value("options", json, r#"an object, such as {"top": 3}"#)),
        };
        let known = || Self::LIST.iter().filter(|option| takes(option));
        for (name, value) in given {
            let Some(option) = known().find(|option| option.name == name) else {
                let names: Vec<&str> = known().map(|option| option.name).collect();
                let name = excerpt(name);
                let message =
                    format!("`{name}` is not an option here; choose from {}", names.join(", "));
                return Err(Error::input(names::unknown(&name, &names), message));
            };
            if !value.is_null() {
                options.set(option, value)?;
            }
        }
        Ok(options)
    }

    /// The JSON Schema of an object that has these options.
    #[doc(hidden)]
    pub fn schema(takes: impl Fn(&OptionInfo) -> bool) -> Value {
        let mut properties = Map::new();
        for option in Self::LIST.iter().filter(|option| takes(option)) {
            let schema = json!({"description": option.help, "anyOf": [option.form.schema(), {"type": "null"}]});
            properties.insert(option.name.into(), schema);
        }
        json!({"type": "object", "properties": properties, "additionalProperties": false})
    }
}
