//! What differs between the shells of Unix and Windows, for advice on what to type.

use std::path::Path;

/// The keys that end what is typed on standard input.
pub const END_OF_INPUT: &str = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };

/// An argument as it must be typed.
pub fn quoted(argument: &str) -> String {
    if cfg!(windows) { quoted_for_windows(argument) } else { quoted_for_unix(argument) }
}

/// A path without its folder, which would tell of the user and mean nothing on another machine.
pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).display().to_string()
}

fn quoted_for_unix(argument: &str) -> String {
    // The usual quoting would wrap every list, though a comma means nothing to a shell.
    let without_commas = argument.replace(',', "_");
    if shlex::try_quote(&without_commas).is_ok_and(|quoted| quoted == without_commas) {
        return argument.into();
    }
    // Only a NUL cannot be quoted, and no argument can hold one.
    shlex::try_quote(argument).unwrap_or(argument.into()).into_owned()
}

/// Double quotes are the only kind that both cmd and PowerShell take.
fn quoted_for_windows(argument: &str) -> String {
    let is_plain = |character: char| character.is_alphanumeric() || r"\/:._-?,".contains(character);
    if !argument.is_empty() && argument.chars().all(is_plain) {
        return argument.into();
    }
    format!("\"{}\"", argument.replace('"', "\"\""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_argument_is_quoted_only_where_its_shell_needs_it() {
        assert_eq!(["bfs,dfs", "a b.png"].map(quoted_for_unix), ["bfs,dfs", "'a b.png'"]);
        assert_eq!(quoted_for_windows(r"D:\box\a.png"), r"D:\box\a.png");
        assert_eq!(quoted_for_windows(r"D:\my box\a.png"), r#""D:\my box\a.png""#);
    }
}
