//! How a game looks in a picture: the `[picture]` table of its rules file.

use serde::Deserialize;

/// Every sign that is given must be in the picture.
#[derive(Clone, Debug, Deserialize, PartialEq, Eq)]
#[serde(deny_unknown_fields)]
pub(crate) struct Look {
    pub badges: Option<BadgeStyle>,
    /// Where a tile shows its value. With none, it shows no number.
    pub numbers: Option<Corner>,
    /// Whether the letters lie any way up.
    #[serde(default)]
    pub dice: bool,
    /// The fewest and the most cells in a row.
    pub sides: Option<[usize; 2]>,
    /// As red, green and blue.
    pub tile_colour: Option<[u8; 3]>,
    pub gap_colour: Option<[u8; 3]>,
    /// The signs mean this game only in the language with this code, and there they mean no other.
    pub only_in: Option<String>,
}

/// How a badge says "double" and "triple".
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum BadgeStyle {
    /// As in DL and TW.
    Letters,
    /// As in 2L and 3W.
    Digits,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Corner {
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
}
