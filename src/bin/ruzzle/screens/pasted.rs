//! Makes a grid of pasted text, which may be the name of a file that was dropped on the window.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use percent_encoding::percent_decode_str;
use ruzzle::GridParser;

use crate::input::grid_file::{self, Loaded};

pub fn load(parser: &GridParser, text: &str) -> Result<Loaded> {
    let names = file_names(text.trim());
    if let Some(path) = names.iter().find(|path| path.is_file()) {
        return grid_file::read_path(parser, path, None);
    } else if let Some(path) = names.iter().find(|path| grid_file::is_named_as_a_picture(path)) {
        bail!(
            "there is no file {}; drop the picture on this window, or paste its whole path",
            path.display()
        );
    }
    let (grid, doubts) = parser.read_with_doubts(text.as_bytes())?;
    Ok(Loaded { grid, doubts })
}

/// Terminals give a name as it is, quoted for a shell or for Windows, or as an address.
fn file_names(text: &str) -> Vec<PathBuf> {
    let for_a_shell =
        shlex::split(text).filter(|words| words.len() == 1).map(|words| words.concat());
    let address = text
        .strip_prefix("file://")
        .map(|path| percent_decode_str(path).decode_utf8_lossy().into());
    let at_home = |name: String| match (name.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => Path::new(&name).into(),
    };
    [address, for_a_shell, Some(text.trim_matches('"').into())]
        .into_iter()
        .flatten()
        .map(at_home)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_way_to_write_a_name_leads_to_the_file() {
        for text in ["/a b/è.png", "'/a b/è.png'", r"/a\ b/è.png", "file:///a%20b/%C3%A8.png"] {
            assert!(file_names(text).contains(&"/a b/è.png".into()), "{text}");
        }
        assert!(file_names(r#""C:\a b\\c.png""#).contains(&r"C:\a b\\c.png".into()));
    }
}
