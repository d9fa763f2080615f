//! What to say when input may not mean what it was taken to, and which flag settles it.

use crate::dictionary::{Dictionary, ListOptions, ListReport};
use crate::engine::options::Options;
use crate::model::grid::{Grid, Position};
use crate::model::language::Language;
use crate::model::rules::Rules;
use crate::report::number::counted;

/// With one entry in this many skipped, something is more likely wrong than not.
const LARGE_SHARE: u64 = 10;

/// The parts of a grid or a query that have no effect, or leave no word.
#[inline]
pub fn about_a_search(grid: &Grid, rules: &Rules, through: Option<Position>) -> Vec<String> {
    let mut notes = Vec::new();
    if !rules.uses_letter_values() && grid.cells().any(|cell| cell.bonus().is_some()) {
        notes.extend(idle_bonuses(rules));
    }
    if let Some(at) = through
        && grid.cell(at).is_some_and(|cell| cell.is_hole())
    {
        notes.push(format!(
            "{at} is a hole, so no word goes through it; give --through another cell"
        ));
    }
    notes
}

/// Puzzles are clean only of the words that are known to be offensive.
pub fn about_puzzles(dictionary: &Dictionary, options: &Options) -> Option<String> {
    let knows_none = dictionary.lexicon().check_has_frequencies().is_err();
    (knows_none && options.avoid.is_none()).then(|| {
        format!(
            "no offensive words are known for {}, so a puzzle may have some; list those to keep out with {}",
            dictionary.language().name(),
            options.spell("avoid")
        )
    })
}

/// Where the scores may not be the game's own.
pub fn about_rules(rules: &Rules, language: &Language) -> Vec<String> {
    let mut notes = Vec::from_iter(rules.note().map(String::from));
    if rules.lacks_values_for(language) {
        notes.push(format!(
            "the {} rules have no letter values for {}, so the language's own are used",
            rules.name(),
            language.name()
        ));
    }
    notes
}

pub fn idle_bonuses(rules: &Rules) -> Option<String> {
    if rules.uses_letter_values() {
        return None;
    }
    Some(format!("the {} rules score by length alone, so bonuses have no effect", rules.name()))
}

/// What a list is read for. Only the first has `--column` and `--header`.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Compiled,
    Excluded,
    Dictionary,
}

pub(super) fn about_a_list(report: &ListReport, options: &ListOptions, role: Role) -> Vec<String> {
    let mut notes = Vec::new();
    if let Some(header) = &report.header {
        let advice = if options.header { "" } else { ", as --header does; --no-header keeps it" };
        let place = if options.header { "" } else { where_to_give_them(role) };
        notes.push(format!("took `{header}` for a header{advice}{place}"));
    }
    if report.accepted == 0 {
        return notes;
    }
    if let Some(encoding) = report.guessed_encoding {
        notes.push(format!(
            "read as {encoding}; if that is wrong, name the right one with --encoding{}",
            where_to_give_them(role)
        ));
    }
    if let Some(row) = &report.total_row {
        notes.push(format!(
            "skipped the last row, `{row}`, as the total of the others; --header skips only a first \
             row, and --no-header none{}",
            where_to_give_them(role)
        ));
    }
    let knows_its_layout = options.column.is_some() && options.header;
    if let Some(text) = &report.other_text
        && !knows_its_layout
    {
        notes.push(format!(
            "dropped the text in other columns, such as `{text}`; --column N takes another column, \
             --column all takes every word, and --header skips a first line of headings{}",
            where_to_give_them(role)
        ));
    }
    if report.skipped * LARGE_SHARE >= report.accepted + report.skipped {
        notes.push(format!(
            "skipped {}; {}",
            skipped(report),
            cause_of_skips(report, options, role)
        ));
    } else if report.skipped > 0 {
        notes.push(format!("skipped {}", skipped(report)));
    }
    notes
}

/// A header with no numbers under it looks like any word, so the user is shown the first ones.
pub fn about_a_possible_header(report: &ListReport, role: Role) -> Option<String> {
    if report.header.is_some() || report.first_words.is_empty() || !matches!(role, Role::Compiled) {
        return None;
    }
    let words = report.first_words.join("`, `");
    Some(format!("it starts with `{words}`; if the first is a header, add --header"))
}

pub(super) fn why_no_words(
    report: &ListReport,
    options: &ListOptions,
    role: Role,
) -> Option<String> {
    if report.accepted > 0 {
        None
    } else if report.capitalized > 0 {
        Some("every word starts with a capital; leave out --drop-capitalized".into())
    } else if report.skipped > 0 {
        Some(format!("it has only {}; {}", skipped(report), cause_of_skips(report, options, role)))
    } else if role == Role::Excluded {
        // A list of banned words may still be empty.
        None
    } else {
        Some("it is empty, or has only comments or a header".into())
    }
}

fn skipped(report: &ListReport) -> String {
    let entries = counted(report.skipped, "entry", "entries");
    match report.skipped_examples.join("`, `").as_str() {
        "" => format!("{entries} with nothing in the column of the words"),
        examples => format!("{entries} that cannot be played, such as `{examples}`"),
    }
}

fn cause_of_skips(report: &ListReport, options: &ListOptions, role: Role) -> String {
    let is_usual = |count: u64| 2 * count >= report.skipped;
    if is_usual(report.skipped_for_letters) {
        return format!(
            "they have letters of another alphabet, so check --lang, \
             or name the file's encoding with --encoding{}",
            where_to_give_them(role)
        );
    }
    let columns = match (is_usual(report.skipped_for_spaces), options.column) {
        (true, None) => {
            "they have spaces: --column 1 takes the first word of each line, \
             --column 2 the second, and --column all every word"
        }
        (true, _) => {
            "they have spaces, and --column split the lines at the tab, comma or semicolon that \
             most have; to take the first word of each line, pipe the list through `cut -d' ' -f1`"
        }
        _ => {
            "a word has no digits or punctuation, \
             and if the words are in another column, --column N takes it"
        }
    };
    format!("{columns}{}", where_to_give_them(role))
}

fn where_to_give_them(role: Role) -> &'static str {
    if role == Role::Compiled {
        ""
    } else {
        " (for such options, run `ruzzle dict compile` on this list first)"
    }
}
