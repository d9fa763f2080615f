//! Corrections and their file. `agreement.rs` checks the words that they give.

use std::fs;

use ruzzle::Correction::{Accept, Reject};
use ruzzle::{Corrections, Language, WordList};

use crate::support::{assert_fails_with, compile, italian};

const FORMAT_1: &str = include_str!("../fixtures/format-1/corrections-it.txt");

fn read(text: &str) -> ruzzle::Result<Corrections> {
    Corrections::read(text.as_bytes(), &italian())
}

#[test]
fn format_1_opens_whole() {
    let expected = [("AFELIO", Reject), ("CITTA", Accept), ("PETALOSO", Accept)];
    assert!(
        read(FORMAT_1)
            .unwrap()
            .words()
            .eq(expected.map(|(word, correction)| (word.into(), correction)))
    );
}

#[test]
fn a_change_keeps_every_other_line() {
    let mut corrections = read("# mine\nreject re\naccept Però # why\nreject RE").unwrap();
    assert_eq!(corrections.set("rè", Some(Accept)), Ok(Some(Reject)));
    assert_eq!(corrections.set("pero", Some(Accept)), Ok(Some(Accept)));
    assert_eq!(corrections.set("mai", None), Ok(None));
    assert_eq!(corrections.to_string(), "# mine\naccept Però # why\naccept RE\n");
}

#[test]
fn a_bad_line_is_named() {
    for (line, cause) in [
        ("casa", "accept WORD"),
        ("acept casa", "accept WORD"),
        ("accept ad hoc", "one word"),
        ("reject l'acqua", "cannot be played"),
        ("accept re", "opposite"),
        ("format 2", "upgrade"),
    ] {
        assert_fails_with(read(&format!("reject re\n\n{line}\n")), &["line 3", line, cause]);
    }
}

#[test]
fn a_file_never_grows_past_what_can_be_read() {
    let mut corrections = read(&"#\n".repeat((1 << 19) - 5)).unwrap();
    corrections.set("re", Some(Accept)).unwrap();
    assert_fails_with(corrections.set("ma", Some(Accept)), &["1 MiB"]);
    assert_eq!(read(&corrections.to_string()).unwrap(), corrections);
}

#[test]
fn a_failed_edit_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("corrections.txt");
    fs::write(&path, FORMAT_1).unwrap();
    let edit = Corrections::edit(&path, &italian(), None, |corrections| {
        corrections.set("afelio", None)?;
        corrections.set("mp3", Some(Accept)).map(drop)
    });
    assert_fails_with(edit, &["mp3"]);
    assert_eq!(fs::read_to_string(&path).unwrap(), FORMAT_1);
}

#[test]
fn a_corrected_dictionary_is_looked_up_and_compiled_as_corrected() {
    let corrected = compile("afelio casa").with_corrections(read(FORMAT_1).unwrap()).unwrap();
    assert_eq!(
        ["afelio", "casa", "citta"].map(|word| corrected.contains(word)),
        [false, true, true]
    );
    let mut list = WordList::new(&italian());
    list.add_dictionary(&corrected).unwrap();
    assert_eq!(list.compile().unwrap().as_bytes(), compile("casa citta petaloso").as_bytes());

    let undone = corrected.with_corrections(Corrections::new(&italian())).unwrap();
    assert!(undone.contains("afelio") && undone.corrections().is_none());
    let spanish = Corrections::new(&Language::builtin("es").unwrap());
    assert_fails_with(undone.with_corrections(spanish), &["alphabet"]);
}

#[test]
fn a_words_comment_outlasts_its_correction() {
    let mut corrections = read("reject CARO # mine\naccept re").unwrap();
    corrections.set("caro", Some(Accept)).unwrap();
    assert_eq!(corrections.to_string(), "accept re\naccept CARO # mine\n");
    corrections.set("caro", None).unwrap();
    assert_eq!(corrections.to_string(), "accept re\n# mine\n");
}

#[test]
fn a_merge_adds_only_the_words_that_had_no_correction() {
    let mut own = read("accept caro # mine\n").unwrap();
    own.merge(&read("reject caro\nreject orme\n").unwrap()).unwrap();
    assert_eq!(own.to_string(), "accept caro # mine\nreject ORME\n");
}
