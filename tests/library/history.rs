//! The file of past rounds.

use std::fs;

use ruzzle::internal::game::{History, Standing};

const FORMAT_1: &str = include_str!("../fixtures/format-1/history.jsonl");

fn fixture() -> History {
    History::read(FORMAT_1.as_bytes()).unwrap()
}

#[test]
fn format_1_opens_whole_and_is_what_is_written() {
    let history = fixture();
    assert_eq!(String::from_iter(history.records.iter().map(|record| record.to_line())), FORMAT_1);
    let scores = history.matches().into_iter().map(|rounds| Standing::of(&rounds));
    assert_eq!(
        Vec::from_iter(scores.map(|sum| (sum.score, sum.opponent_score))),
        [(102, Some(69)), (3, None)]
    );
    assert_eq!(history.level().to_string(), "3.5");
}

#[test]
fn a_file_cut_anywhere_keeps_its_earlier_lines_and_takes_more() {
    let (folder, records) = (tempfile::tempdir().unwrap(), fixture().records);
    let path = folder.path().join("history.jsonl");
    for end in (0..FORMAT_1.len()).step_by(53) {
        fs::write(&path, &FORMAT_1[..end]).unwrap();
        records[1].append_to(&path, None).unwrap();
        let whole = FORMAT_1[..=end].matches('\n').count();
        assert_eq!(
            History::open(&path).unwrap().records,
            [&records[..whole], &records[1..2]].concat()
        );
        assert!(fs::read_to_string(&path).unwrap().starts_with(&FORMAT_1[..end]));
    }
}

#[test]
fn damaged_and_newer_lines_are_skipped_and_counted() {
    let first = FORMAT_1.lines().next().unwrap();
    let odd =
        [first.replace("\"format\":1", "\"format\":2"), first.replace("3.0", "30")].join("\r\n");
    let history =
        History::read(&[b"\xff\0\n\n", odd.as_bytes(), b"\n", FORMAT_1.as_bytes()].concat()[..])
            .unwrap();
    assert_eq!((history.records, history.skipped_lines), (fixture().records, vec![1, 3, 4]));
}

#[test]
fn two_histories_merge_with_each_line_once_in_order() {
    let lines = Vec::from_iter(FORMAT_1.lines());
    let merged = History::merge(&format!("{}\n{{cut", lines[1]), FORMAT_1);
    assert_eq!(merged, format!("{{cut\n{}\n{}\n{}\n", lines[0], lines[2], lines[1]));
    assert_eq!(History::merge(&merged, FORMAT_1), merged);
}

#[test]
fn a_round_that_is_on_record_twice_counts_once() {
    let worse = FORMAT_1.replace("\"score\":74", "\"score\":1");
    assert_ne!(worse, FORMAT_1);
    let twice = History::read((worse + FORMAT_1).as_bytes()).unwrap();
    assert_eq!(twice.matches(), fixture().matches());
}

#[test]
fn a_match_is_removed_and_no_other_line_changes() {
    let (folder, whole) = (tempfile::tempdir().unwrap(), fixture());
    let path = folder.path().join("history.jsonl");
    let text = format!("damaged\n{FORMAT_1}");
    fs::write(&path, &text).unwrap();
    let first = &whole.records[0];
    History::remove_match(&path, first.started, first.seed).unwrap();
    let without = History::without_match(&text, first.started, first.seed);
    for history in [History::open(&path).unwrap(), History::read(without.as_bytes()).unwrap()] {
        assert_eq!(
            (history.matches(), history.skipped_lines),
            (whole.matches()[1..].to_vec(), vec![1])
        );
    }
}
