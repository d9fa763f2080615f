//! `play`

use std::fs;

use serde_json::{Value, json};

use crate::support::Sandbox;
use crate::tmux::Window;

const HISTORY: &str = "data/history.jsonl";
const FORMAT_1: &str = include_str!("../fixtures/format-1/history.jsonl");

#[test]
fn off_a_terminal_it_names_the_commands_to_use() {
    let sandbox = Sandbox::new();
    sandbox.run("play").fails(2, &["terminal", "ruzzle generate", "ruzzle review"]);
    sandbox.run("play --level 11").fails(2, &["1 to 10", "off"]);
    sandbox.run("play --seconds 0").fails(2, &["above 0"]);
}

#[test]
fn the_history_is_drawn_without_its_damaged_lines() {
    let sandbox = Sandbox::new();
    assert!(sandbox.run("play --history").text().contains("No rounds"));
    fs::create_dir(sandbox.path("data")).unwrap();
    sandbox.write(HISTORY, format!("{FORMAT_1}{{\"format\":1,\"star"));
    let ran = sandbox.run("play --history").ends_with(0);
    assert!(ran.stderr.contains("line 4") && ran.stdout.contains("2 matches: 1 won"), "{ran:?}");
    assert!(ran.stdout.contains("102        69") && ran.stdout.contains('█'), "{ran:?}");
}

#[test]
#[ignore = "needs tmux"]
fn a_seeded_match_ends_in_the_history() {
    // With so few words, finding them all ends each round, and the test needs no clock.
    let mut sandbox = Sandbox::new();
    sandbox.write("few.txt", "serie\nriesca\n");
    sandbox.set("RUZZLE_DICT", "few.txt");
    let window = Window::open(&sandbox, "ruzzle play --seed 1 --rounds 1");
    window.shows(&["level 3.0"]);
    window.press("Enter xx Enter").shows(&["XX: not in the dictionary"]);
    window.press("ser").shows(&["START", "› SER"]);
    window.press("ie Space").shows(&["SERIE: 14 points"]);
    window.press("Tab").shows(&["Hint: RI____, for 6 points"]);
    assert!(!window.press("Escape").shows(&["The grid is hidden"]).contains("TL"));
    window.press("Enter").shows(&["Hints have cost you 6"]);
    let path = [(1, 0), (0, 1), (0, 0), (1, 1), (2, 2), (3, 2)];
    window.drag(&path.map(|(row, col)| Window::tile(row, col))).shows(&["review", "You 29"]);
    window.press("Right Down").shows(&["SERIE: common", "START"]);
    window.press("Enter").shows(&["--seed 1 gives a friend"]);
    assert!(window.press("q").ends_with(0).contains("you 29"));

    let record: Value =
        serde_json::from_str(&fs::read_to_string(sandbox.path(HISTORY)).unwrap()).unwrap();
    assert_eq!(
        [&record["seed"], &record["words"], &record["score"]],
        [&json!(1), &json!(2), &json!(29)]
    );
    assert!(sandbox.run("play --history").text().contains("  29  "));
}

#[test]
#[ignore = "needs tmux"]
fn three_rounds_end_by_the_clock_and_a_missed_word_is_drawn() {
    let sandbox = Sandbox::new();
    let window = Window::open(&sandbox, "ruzzle play --seconds 0.3 --level off");
    for round in 1..=3 {
        window.shows(&[&format!("Round {round} of 3"), "Enter start"]);
        window.press("Enter").shows(&["review", "Missed", "START"]);
        window.press("Enter");
    }
    window.shows(&["No opponent", "another match"]);
    assert_eq!(fs::read_to_string(sandbox.path(HISTORY)).unwrap().lines().count(), 3);
}

#[test]
#[ignore = "needs tmux"]
fn a_full_disk_is_told_and_play_goes_on() {
    let sandbox = Sandbox::new();
    sandbox.shell(&format!("mkdir data; ln -s /dev/full {HISTORY}")).text();
    let window = Window::open(&sandbox, "ruzzle play --seconds 0.1 --level 2");
    window.shows(&["fixed at level 2.0"]);
    window.press("Enter").shows(&["not saved"]);
    window.press("Enter").shows(&["Round 2 of 3"]);
    assert!(window.press("q").ends_with(2).contains("No space left"));
}

#[test]
#[ignore = "needs tmux"]
fn a_locked_history_is_told_and_play_goes_on() {
    let sandbox = Sandbox::new();
    let _held = sandbox.lock("history.jsonl");
    let window = Window::open(&sandbox, "ruzzle play --seconds 0.1 --level 2");
    window.shows(&["fixed at level 2.0"]);
    window.press("Enter").shows(&["not saved", "locked"]);
    window.press("Enter").shows(&["Round 2 of 3"]);
}
