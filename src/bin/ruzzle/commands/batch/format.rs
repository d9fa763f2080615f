//! The formats of `batch`, and what each has room for.

use anyhow::{Result, bail};
use clap::ValueEnum;
use ruzzle::Options;
use ruzzle::answer::Request;
use ruzzle::internal::Command;

use crate::options::Formats;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum Format {
    #[value(alias = "json")]
    Jsonl,
    Tsv,
    Csv,
    /// What `--words` makes of CSV.
    #[value(skip)]
    CsvOfWords,
}

impl Formats for Format {
    const JSON: Self = Self::Jsonl;
}

impl Format {
    /// The format that holds what these options ask for, if this one or its variant does.
    pub fn for_options(self, options: &Options) -> Result<Self> {
        if options.words.is_none() {
            options.check_needs_no_words()?;
            return Ok(self);
        }
        let format = if self == Self::Csv { Self::CsvOfWords } else { self };
        format.check_can_list_words(options)?;
        Ok(format)
    }

    pub fn header(self) -> &'static str {
        match self {
            Self::Jsonl | Self::Tsv => "",
            Self::Csv => "line,grid,word_count,total_score,best_word,best_score,error\n",
            Self::CsvOfWords => "line,word,score,length,path\n",
        }
    }

    /// Whether a failed line's record says why. If not, standard error does.
    pub fn holds_errors(self) -> bool {
        matches!(self, Self::Jsonl | Self::Csv)
    }

    fn check_can_list_words(self, options: &Options) -> Result<()> {
        match self {
            Self::CsvOfWords if options.details == Some(true) => {
                self.check_has_room_for("--details")
            }
            Self::CsvOfWords => Ok(()),
            _ => self.check_has_room_for("--words"),
        }
    }

    /// Fails unless this format can hold anything. `what` is what was asked of it.
    fn check_has_room_for(self, what: &str) -> Result<()> {
        let name = match self {
            Self::Jsonl => return Ok(()),
            Self::Tsv => "tsv",
            Self::Csv | Self::CsvOfWords => "csv",
        };
        bail!("{name} has no column for {what}; use --format jsonl")
    }

    pub fn check_can_answer(self, request: &Request, options: &Options) -> Result<()> {
        if request.command()? != Command::Record {
            self.check_has_room_for("the answer to a `command`")?;
        }
        if self == Self::CsvOfWords && !request.has_id() {
            return self.check_can_list_words(options);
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
        } else if self == Self::CsvOfWords {
            options.words = Some(true);
        }
    }
}
