//! Values and errors between Rust and JavaScript. Both cross as JSON.

use js_sys::{Array, JSON, Object, Reflect, Symbol};
use ruzzle::{Cause, ErrorKind, answer};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

pub type Result<T> = std::result::Result<T, Failure>;

/// It is thrown as an `Error` that also has the keys of `--error-format json`.
pub struct Failure {
    kind: ErrorKind,
    message: String,
    origin: Option<ruzzle::Error>,
    /// For an error that is not the library's.
    cause: Option<Cause>,
}

impl Failure {
    pub fn input(message: impl ToString) -> Self {
        Self { kind: ErrorKind::Input, message: message.to_string(), origin: None, cause: None }
    }

    pub fn because(self, cause: Cause) -> Self {
        Self { cause: Some(cause), ..self }
    }
}

impl From<ruzzle::Error> for Failure {
    fn from(error: ruzzle::Error) -> Self {
        Self { kind: error.kind(), message: error.to_string(), origin: Some(error), cause: None }
    }
}

impl From<Failure> for JsValue {
    fn from(Failure { kind, message, origin, cause }: Failure) -> Self {
        let keys = to_js(&answer::Message::error(kind, &message, origin.as_ref()));
        if let Some(cause) = cause {
            Reflect::set(&keys, &"cause".into(), &to_js(&cause)).unwrap_throw();
        }
        Object::assign(&js_sys::Error::new(&message), keys.unchecked_ref()).into()
    }
}

pub fn to_js(value: &impl Serialize) -> JsValue {
    JSON::parse(&serde_json::to_string(value).expect_throw("answers are plain data")).unwrap_throw()
}

/// A missing value is `null`.
pub fn json_text(value: &JsValue) -> Result<String> {
    let json =
        JSON::stringify(value).map_err(|_| Failure::input("arguments must be plain data"))?;
    Ok(json.as_string().unwrap_or_else(|| "null".into()))
}

pub fn from_js<T: DeserializeOwned>(value: &JsValue) -> Result<T> {
    let value = serde_json::from_str(&json_text(value)?);
    // By way of a value, the message gives no line and column of a text that the caller never saw.
    value.and_then(serde_json::from_value).map_err(Failure::input)
}

/// The items of an array, or of any other iterable but text. `what` names it in an error.
pub fn list_from_js(value: &JsValue, what: &str) -> Result<Vec<serde_json::Value>> {
    let is_iterable = value.is_object() && Reflect::has(value, &Symbol::iterator()) == Ok(true);
    if !is_iterable {
        return Err(Failure::input(format!("{what} must be an array, or another iterable")));
    }
    serde_json::from_str(&json_text(&Array::from(value))?).map_err(Failure::input)
}
