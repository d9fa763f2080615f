//! What any report needs to reach a terminal or a file.

use std::io::{self, BufWriter, Write};

use anstream::StripStream;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

/// Spells out the characters that would steer a terminal, or that XML forbids.
pub fn safe(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let is_not_xml = |c| matches!(c, '\u{fffe}' | '\u{ffff}');
    let mut shown = String::new();
    for character in text.chars() {
        match character {
            '\t' => shown.push(' '),
            _ if character.is_control() || reorders(character) || is_not_xml(character) => {
                shown.extend(character.escape_default())
            }
            _ => shown.push(character),
        }
    }
    shown
}

pub fn write_json(stream: &mut dyn Write, answer: &impl Serialize) -> io::Result<()> {
    // The serializer makes many tiny writes, which a concrete buffer takes inline.
    let mut out = BufWriter::with_capacity(1 << 16, stream);
    serde_json::to_writer(&mut out, answer)?;
    writeln!(out)?;
    out.flush()
}

#[derive(Clone, Copy, Debug)]
pub struct Screen {
    pub width: usize,
    pub height: usize,
}

impl Screen {
    pub const DEFAULT: Self = Self { width: 80, height: 24 };

    /// Whether all that `write` writes is still in sight when the shell's prompt comes back.
    pub fn has_room_for(self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> bool {
        /// The prompt above and the prompt below.
        const PROMPT_ROWS: usize = 2;
        let mut plain = StripStream::new(Vec::new());
        if write(&mut plain).is_err() {
            return false;
        }
        let mut rows = PROMPT_ROWS;
        for line in String::from_utf8_lossy(&plain.into_inner()).lines() {
            rows += line.width().div_ceil(self.width.max(1)).max(1);
        }
        rows <= self.height
    }
}
