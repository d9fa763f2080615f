//! The formats of `batch`, and what each has room for.

use anyhow::{Result, bail};
use clap::ValueEnum;
use ruzzle::Options;
use ruzzle::answer::Request;
use ruzzle::internal::Command;

use crate::options::Formats;

pub(super) const CSV_HEADER: &str = "line,grid,word_count,total_score,best_word,best_score,error\n";

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum Format {
    #[value(alias = "json")]
    Jsonl,
    Tsv,
    Csv,
}

impl Formats for Format {
    const JSON: Self = Self::Jsonl;
}

impl Format {
    /// Fails unless this format can hold anything. `what` is what was asked of it.
    pub fn check_has_room_for(self, what: &str) -> Result<()> {
        let name = match self {
            Self::Jsonl => return Ok(()),
            Self::Tsv => "tsv",
            Self::Csv => "csv",
        };
        bail!("{name} has no column for {what}; use --format jsonl")
    }

    pub fn check_can_answer(self, request: &Request, options: &Options) -> Result<()> {
        if request.command()? != Command::Record {
            self.check_has_room_for("the answer to a `command`")?;
        }
        if request.has_id() || options.words == Some(true) {
            self.check_has_room_for("a request's `id` or `words`")?;
        }
        Ok(())
    }

    /// CSV shows the best word, so the search must list that one.
    pub fn ask_for_its_columns(self, options: &mut Options) {
        if self == Self::Csv {
            options.words = Some(true);
            options.top = Some(1);
            options.all = None;
        }
    }
}
