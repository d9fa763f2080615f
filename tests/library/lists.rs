use std::io::Write;
use std::num::NonZero;

use flate2::write::GzEncoder;
use ruzzle::internal::Column;
use ruzzle::{ListOptions, ListReport, WordList};

use crate::support::{assert_fails_with, compile, italian};

fn read(bytes: &[u8], options: &ListOptions) -> ruzzle::Result<(Vec<String>, ListReport)> {
    let mut list = WordList::new(&italian());
    let report = list.read(bytes, options)?;
    Ok((list.compile()?.words("").collect(), report))
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn every_form_of_list_gives_the_same_bytes() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let texts = [
        "\u{feff}casa\r\ncittà\r\nre\r\n",
        "casa\rcitta\u{300}\rre",
        "RE\nCittà\nCASA\nre\ncitta\n",
        "# words\n\n  casa \t\n\tcittà\u{a0}\nre # a king\n\u{1a}",
        "casa\t12\tnoun\ncittà\t7\tnoun\nre\t3\tnoun",
        "casa 12\ncittà 7,5\nre 3 0.25",
        "casa,a home\ncittà;a city\nre,",
        "word,count\ncasa,12\ncittà,7\nre,3\n,\n",
        "word,count\ncasa,n/a\ncittà,７\nre,3",
        "word count\ncasa 12\ncittà 7\nre 3",
        "sep=;\n\"word\";\"share\"\n\"casa\";\"1,5\"\n\"città\";\"2,5\"\n\"re\";\"3\"",
        "My words, 2012\nword,count\ncasa,12\ncittà,7\nre,3",
        "My own words,\nword,count\ncasa,12\ncittà,7\nre,3",
    ];
    let encoded = [
        b"casa\ncitt\xe0\nre".to_vec(),
        utf16("\u{feff}casa\r\ncittà\r\nre", u16::to_le_bytes),
        utf16("\u{feff}casa\ncittà\nre", u16::to_be_bytes),
        [gzip(b"casa\n"), gzip("città\nre".as_bytes())].concat(),
    ];
    for bytes in texts.map(Vec::from).into_iter().chain(encoded) {
        let mut list = WordList::new(&italian());
        list.read(&bytes[..], &ListOptions::default()).unwrap();
        let same = list.compile().unwrap().as_bytes() == compile("casa citta re").as_bytes();
        assert!(same, "{:?}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn an_entry_that_cannot_be_played_is_skipped_whole() {
    let list = format!(
        "re\nl'acqua\nbaby-sitter\nad hoc\nmp3\nad hoc 3\n\"sì, ma\",2\nc#\n{}\n",
        "a".repeat(65)
    );
    let (words, report) = read(list.as_bytes(), &ListOptions::default()).unwrap();
    assert_eq!((words, report.skipped), (vec!["RE".into()], 8));
    assert_eq!(report.skipped_examples, ["l'acqua", "baby-sitter", "ad hoc", "mp3", "ad hoc"]);
}

#[test]
fn a_first_word_that_names_no_column_is_a_header_only_on_request() {
    let mut options = ListOptions::default();
    assert_eq!(read(b"casa\n12\nre", &options).unwrap().0, ["CASA", "RE"]);
    assert_eq!(read(b"casa,noun\nre,noun", &options).unwrap().0, ["CASA", "RE"]);
    options.header = true;
    let (words, report) = read(b"# list\nword\nre", &options).unwrap();
    assert_eq!((words, report.header), (vec!["RE".into()], Some("word".into())));
}

#[test]
fn capitalised_words_can_be_dropped() {
    let mut options = ListOptions::default();
    options.drop_capitalized = true;
    let (words, report) = read("Roma\nÈbro\nre".as_bytes(), &options).unwrap();
    assert_eq!((words, report.capitalized), (vec!["RE".into()], 2));
}

#[test]
fn binary_and_cut_off_files_are_errors() {
    assert_fails_with(read(b"casa\n\0\0\0\x01", &ListOptions::default()), &["binary"]);
    let packed = gzip(b"casa\nre\n");
    assert_fails_with(read(&packed[..packed.len() - 5], &ListOptions::default()), &["gzip"]);
}

#[test]
fn long_and_short_words_merge_and_are_removed_in_order() {
    let (long, longer) = ("b".repeat(22), "b".repeat(64));
    let mut list = WordList::new(&italian());
    list.add_dictionary(&compile(&format!("c {longer} bb a {long} {}", &long[1..]))).unwrap();
    let mut banned = WordList::new(&italian());
    banned.add_dictionary(&compile(&format!("bb {long} z"))).unwrap();
    list.remove_all(&banned).unwrap();
    let words: Vec<String> =
        list.compile().unwrap().words("").map(|word| word.to_lowercase()).collect();
    assert_eq!(words, ["a", &long[1..], &longer, "c"]);
}

#[test]
fn words_from_memory_are_entries_and_not_lines() {
    let mut list = WordList::new(&italian());
    let report = list.add_words(["re", " Città ", "re", "casa,12", "# mare", ""]).unwrap();
    assert_eq!((report.accepted, report.skipped, list.word_count()), (3, 3, 2));
    assert!(list.compile().unwrap().as_bytes() == compile("citta re").as_bytes());
}

#[test]
fn columns_are_found_or_given() {
    let number = |column| NonZero::new(column).map(Column::Number);
    for (list, column) in [
        ("2\ncasa\nre", None),
        ("1. casa\n2) re", None),
        ("1,2,casa\n3,4,re", None),
        ("0,5;casa\n0,25;re", None),
        (",word\n0,casa\n1,re", None),
        (",casa,\n,re,", None),
        ("rank\tword\tcount\n1\tcasa\t9\n2\tre\t3", None),
        ("\"\t99\ncasa\t9\nre\t3\n\"\t1", None),
        ("casa\t\"a stray quote\nre\t\"and another", None),
        ("casa\n24 ore\nre", None),
        ("\u{feff}[[\"casa\", 9], [3, \"re\"]]", None),
        (r#"{"schema": 1, "words": [{"word": "CASA", "score": 6}, "RE"]}"#, None),
        (r#"{"parole": ["casa", "re", null, true]}"#, None),
        ("[words]\ncasa\nre", None),
        ("casa,a home; a house\nre,a king; a monarch", number(1)),
        ("\"a, b\";casa\nc, d;re\ne;re", number(2)),
        ("\tcasa\tx\nit\tre\ty", number(2)),
        ("\"no. #1\",casa\n\"no. #2\",re # a king", number(2)),
        ("word, \"count\"\ncasa, \"9\"\nre, \"3\"", None),
        ("it  casa 9\nit re", number(2)),
        (r#"[["it", "casa"], ["it", "re"]]"#, number(2)),
        ("\"casa\";re, 12\n# mare", Some(Column::All)),
    ] {
        let mut options = ListOptions::default();
        options.column = column;
        assert_eq!(read(list.as_bytes(), &options).unwrap().0, ["CASA", "RE"], "{list}");
    }
}

#[test]
fn the_word_e_is_no_part_of_a_number() {
    for list in ["1,e\n2,re", "\"e\", \"78\"\n\"re\", \"3e-4\""] {
        assert_eq!(
            read(list.as_bytes(), &ListOptions::default()).unwrap().0,
            ["E", "RE"],
            "{list}"
        );
    }
}

#[test]
fn a_long_line_and_a_late_accent_lose_no_word() {
    let options = ListOptions::default();
    let list = [&b"re, ".repeat(100_000)[..], b"perch\xe9"].concat();
    let (words, report) = read(&gzip(&list), &options).unwrap();
    assert_eq!(words, ["PERCHE", "RE"]);
    assert_eq!(report.guessed_encoding, "latin1".parse().ok());
}

#[test]
fn hunspell_is_known_even_if_its_first_stem_comes_late() {
    let list = |stems| format!("999\n{}{}", "re\n".repeat(200), "gatto/Q\n".repeat(stems));
    assert_fails_with(read(list(100).as_bytes(), &ListOptions::default()), &["unmunch"]);
    assert_eq!(read(list(1).as_bytes(), &ListOptions::default()).unwrap().0, ["RE"]);
}

#[test]
fn the_first_words_show_a_header_that_was_taken_for_one() {
    let (_, report) = read(b"Animali\nr2d2\ncasa\n", &ListOptions::default()).unwrap();
    assert_eq!(report.first_words, ["Animali", "casa"]);
}
