//! Names the dictionary, language and rules of a search so that another machine finds the same.

use std::path::{Path, PathBuf};

use super::environment::variable;
use super::word_source::short_name;
use crate::dictionary::Dictionary;
use crate::model::language::Language;
use crate::model::rules::Rules;
use crate::report::shell::file_name;

/// `given` is the name or the path that the user gave, here and below.
pub fn dictionary(dictionary: &Dictionary, given: Option<&Path>) -> String {
    let is_its_file = |path: &PathBuf| path.is_file() && short_name(path) == dictionary.name();
    match given_or(given, "RUZZLE_DICT").filter(is_its_file) {
        Some(path) => as_a_file(&path),
        None => dictionary.name().to_owned(),
    }
}

/// Returns `None` for a language of the user's own that came inside a compiled dictionary.
pub fn language(language: &Language, given: Option<&Path>) -> Option<String> {
    if Language::builtin(language.code()).is_ok_and(|builtin| builtin == *language) {
        return Some(language.code().to_owned());
    }
    given_or(given, "RUZZLE_LANG").filter(|path| path.is_file()).map(|path| as_a_file(&path))
}

pub fn rules(rules: &Rules, given: Option<&Path>) -> String {
    let is_builtin = Rules::builtin(rules.name()).is_ok_and(|builtin| builtin == *rules);
    match given_or(given, "RUZZLE_RULES") {
        Some(path) if !is_builtin => as_a_file(&path),
        _ => rules.name().to_owned(),
    }
}

fn given_or(given: Option<&Path>, variable_name: &str) -> Option<PathBuf> {
    given.map(Path::to_owned).or_else(|| variable(variable_name))
}

/// A file in the current folder, written so that it cannot pass for a name or a flag.
fn as_a_file(path: &Path) -> String {
    let name = file_name(path);
    let has_folder = Path::new(&name) != path;
    if has_folder && (path.extension().is_none() || name.starts_with('-')) {
        format!("./{name}")
    } else {
        name
    }
}
