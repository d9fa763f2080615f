//! The library, for JavaScript. It only passes values across: every answer is the library's own.
//!
//! `solver`, `files` and `pictures` are for any script. The other modules hold what the app's pages need.

mod builtin;
mod editor;
mod files;
mod follower;
mod js;
mod list_language;
mod pictures;
mod practice;
mod solver;
mod views;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type * as T from "./types.js";"#;
