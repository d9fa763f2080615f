use std::collections::BTreeSet;
use std::path::Path;

use proptest::prelude::*;
use ruzzle::{Algorithm, Dictionary, ErrorKind, Grid, Language, Query, Rules};

use crate::support::{
    RUSSIAN, assert_fails_with, compile, compile_in, italian, scores, seeded, solve,
};

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn the_widest_alphabet_gives_back_its_words(words in proptest::collection::btree_set("[A-ZА-Я]{1,3}|[AЯ]{1,30}", 1..400)) {
        let alphabet: String = ('A'..='Z').chain(['Ä', 'Ö']).chain('А'..='Я').collect();
        let file = format!("code = 'xx'\nalphabet = '{alphabet}'\n[values]\n'{alphabet}' = 1");
        let dictionary = compile_in(&Language::read(file.as_bytes()).unwrap(), &Vec::from_iter(words.clone()).join(" "));
        prop_assert_eq!(dictionary.words("").collect::<Vec<_>>(), Vec::from_iter(words.clone()));
        for word in &words {
            let longer = format!("{word}Я");
            prop_assert!(dictionary.contains(word));
            prop_assert_eq!(dictionary.contains(&longer), words.contains(&longer));
        }
        let mut query = Query::default();
        query.min_length = Some(1);
        let found = solve(&dictionary, "?", &query).unwrap();
        let single: BTreeSet<&str> = words.iter().map(String::as_str).filter(|word| word.chars().count() == 1).collect();
        prop_assert_eq!(found.words().map(|word| word.text()).collect::<BTreeSet<_>>(), single);
    }
}

#[test]
fn prefixes_are_folded_like_words() {
    let dictionary = compile("citta cittadino cito re");
    assert_eq!(dictionary.words("città").collect::<Vec<_>>(), ["CITTA", "CITTADINO"]);
    assert_eq!(dictionary.next_letters("Cit"), ['O', 'T']);
    assert_eq!((dictionary.words("c?").count(), dictionary.next_letters("x")), (0, vec![]));
    assert!(!dictionary.contains("cit") && !dictionary.contains(""));
}

#[test]
fn every_truncation_and_every_changed_byte_is_refused() {
    let bytes = compile("casa case re").as_bytes().to_vec();
    let refused =
        |bytes: Vec<u8>| Dictionary::from_bytes(bytes).unwrap_err().kind() == ErrorKind::Dictionary;
    for at in 0..bytes.len() {
        assert!(refused(bytes[..at].to_vec()), "cut at {at}");
        for flip in 1..=u8::MAX {
            let mut changed = bytes.clone();
            changed[at] ^= flip;
            assert!(refused(changed), "byte {at}");
        }
    }
}

#[test]
fn format_1_files_open_whole() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1");
    let cases = [
        (
            "italian",
            italian(),
            "cas/ero",
            &[("CASO", 6), ("CERO", 6), ("ERA", 4), ("ORA", 4), ("ORE", 4), ("RE", 3)][..],
        ),
        ("russian", Language::read(RUSSIAN).unwrap(), "яд/ор", &[("ЯДРО", 7), ("ЯД", 5)]),
    ];
    for (name, language, grid, expected) in cases {
        let dictionary = Dictionary::open(folder.join(format!("{name}.dict"))).unwrap();
        let list = std::fs::read_to_string(folder.join(format!("{name}.txt"))).unwrap();
        let words: BTreeSet<String> =
            list.lines().map(|word| language.fold(word).unwrap()).collect();
        assert_eq!(dictionary.words("").collect::<BTreeSet<_>>(), words);
        assert_eq!(scores(&solve(&dictionary, grid, &Query::default()).unwrap()), expected);
        assert_eq!(dictionary.format_version(), 1);
        assert!(dictionary.with_language(&language).is_ok());
    }
}

#[test]
fn a_german_dictionary_from_when_p_was_worth_4_opens_with_either_value() {
    let old =
        Dictionary::from_bytes(include_bytes!("../fixtures/format-1/german.dict").into()).unwrap();
    assert_eq!(old.words("").collect::<Vec<_>>(), ["GROESSE", "OPA", "PFAD"]);
    let opa = |dictionary: &Dictionary| {
        solve(dictionary, "opa/", &Query::default()).unwrap().total_score()
    };
    assert_eq!(opa(&old), 2 + 4 + 1);
    assert_eq!(opa(&old.with_language(&Language::builtin("de").unwrap()).unwrap()), 2 + 1 + 1);
}

#[test]
fn a_character_that_folds_away_is_stored_and_is_no_tile() {
    let file = "code = 'ca'\nalphabet = 'AL'\n[values]\nAL = 1\n[fold]\n'·\"\\' = ''";
    let language = Language::read(file.as_bytes()).unwrap();
    let dictionary = compile_in(&language, "al·la ·");
    assert_eq!((dictionary.language(), dictionary.word_count()), (&language, 1));
    assert_eq!(solve(&dictionary, "a[l·l]a/", &Query::default()).unwrap().word_count(), 1);
    assert_fails_with(Grid::parse("al·a", &language, &Rules::default()), &["no letter"]);
}

#[test]
fn built_in_languages_keep_the_alphabet_and_folding_that_old_dictionaries_hold() {
    let latin = || ('A'..='ž').chain(['ẞ']);
    let describe = |code| {
        let language = Language::builtin(code).unwrap();
        let words: Vec<String> = latin().filter_map(|c| language.fold(&c.to_string())).collect();
        let folds = latin()
            .filter(|c| !c.is_ascii() && c.is_uppercase())
            .filter_map(|c| Some(format!("{c}={}", language.fold(&c.to_string())?)));
        let alphabet = String::from_iter(compile_in(&language, &words.join(" ")).next_letters(""));
        format!("{code} {alphabet} {}", folds.collect::<Vec<_>>().join(" "))
    };
    insta::assert_snapshot!(["it", "en", "de", "es", "fr", "nl", "pt"].map(describe).join("\n"));
}

#[test]
fn another_language_may_change_only_the_values() {
    let file = include_str!("../../data/languages/it.toml");
    let with = |from, to| {
        compile("re").with_language(&Language::read(file.replace(from, to).as_bytes()).unwrap())
    };
    assert_eq!(
        solve(&with("AEIO = 1", "AEIO = 7").unwrap(), "re/", &Query::default())
            .unwrap()
            .total_score(),
        9
    );
    assert_fails_with(with("= \"C\"", "= \"S\""), &["another folding"]);
    assert_fails_with(with("\"ABC", "\"BAC"), &["another alphabet"]);
}

#[test]
fn saving_replaces_the_file_without_disturbing_a_reader() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("words.dict");
    compile("casa re").save(&path).unwrap();
    let old = Dictionary::open(&path).unwrap();
    compile("mare").save(&path).unwrap();
    assert_eq!(old.words("").collect::<Vec<_>>(), ["CASA", "RE"]);
    assert!(Algorithm::BfsTrie.solver(&old).is_ok());
    assert!(Dictionary::open(&path).unwrap().contains("mare"));
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn an_open_dictionary_keeps_its_words_when_its_file_is_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("words.dict");
    compile("casa re").save(&path).unwrap();
    let dictionary = Dictionary::open(&path).unwrap();
    std::fs::write(&path, compile("mare").as_bytes()).unwrap();
    assert_eq!(dictionary.words("").collect::<Vec<_>>(), ["CASA", "RE"]);
}

#[cfg(feature = "builtin")]
#[test]
fn the_built_in_dictionaries_are_whole_and_up_to_date() {
    for (code, word_count) in [("it", 541_752), ("en", 274_137)] {
        let builtin = Dictionary::builtin(code).unwrap();
        assert_eq!(builtin.word_count(), word_count);
        let mut list = ruzzle::WordList::new(&Language::builtin(code).unwrap());
        list.add_dictionary(&builtin).unwrap();
        assert!(
            list.compile().unwrap().as_bytes() == builtin.as_bytes(),
            "run dictionaries/rebuild.py"
        );
    }
}
