//! Makes a grid of pasted text, which may be the name of a file that was dropped on the window.

use std::path::PathBuf;

use anyhow::{Result, bail};
use percent_encoding::percent_decode_str;
use ruzzle::GridParser;

use crate::input::grid_file::{self, Contents, Loaded};

pub fn load(parser: &GridParser, text: &str) -> Result<Contents> {
    let names = file_names(text.trim());
    if let Some(path) = names.iter().find(|path| path.is_file()) {
        return grid_file::read_path(parser, path, None);
    } else if let Some(path) = names.iter().find(|path| grid_file::is_named_as_a_picture(path)) {
        bail!(
            "there is no file {}; drop the picture on this window, or paste its whole path",
            path.display()
        );
    }
    let (grid, doubts) = parser.read(text.as_bytes())?;
    Ok(Contents::Text(Loaded { grid, doubts }))
}

/// Terminals give a name as it is, quoted for a shell or for Windows, or as an address.
fn file_names(text: &str) -> Vec<PathBuf> {
    let mut names = Vec::new();
    if let Some(path) = text.strip_prefix("file://") {
        // The address of `C:\a` is `file:///C:/a`.
        let path = if cfg!(windows) { path.trim_start_matches('/') } else { path };
        names.push(percent_decode_str(path).decode_utf8_lossy().into_owned());
    }
    // An error quotes the first name, and a shell's rules would take the `\` out of a Windows path.
    names.push(text.trim_matches(['"', '\'']).to_owned());
    if let Some([word]) = shlex::split(text).as_deref() {
        names.push(word.clone());
    }
    names.iter().map(|name| with_home_folder(name)).collect()
}

fn with_home_folder(name: &str) -> PathBuf {
    match (name.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => name.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_way_to_write_a_name_leads_to_the_file() {
        for text in ["/a b/è.png", "'/a b/è.png'", r"/a\ b/è.png"] {
            assert!(file_names(text).contains(&"/a b/è.png".into()), "{text}");
        }
        assert_eq!(file_names(r#""C:\a b\\c.png""#)[0], PathBuf::from(r"C:\a b\\c.png"));
        assert_eq!(file_names(r"D:\box\a.png")[0], PathBuf::from(r"D:\box\a.png"));
        let path = if cfg!(windows) { "C:/a b/è.png" } else { "/C:/a b/è.png" };
        assert_eq!(file_names("file:///C:/a%20b/%C3%A8.png")[0], PathBuf::from(path));
    }
}
