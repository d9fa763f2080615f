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
    for (flags, fix) in [
        ("--seconds 100000", "0 for no clock"),
        ("--seconds 0 --level 3", "no opponent"),
        ("--seconds 0 --rounds 2", "one round"),
        ("re/ma --rounds 2", "one round"),
        ("re/ma --dice boggle", "new grids"),
        ("--dl 0,0", "needs a grid"),
        ("--json", "--history"),
        ("--history --match 1", "no match 1"),
    ] {
        sandbox.run(&format!("play {flags}")).fails(2, &[fix]);
    }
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
    window.shows(&["Tab buy a hint for 6 points"]);
    // The second is a slip.
    window.press("Tab Tab").shows(&["Hint: RI____, for 6 points"]);
    assert!(!window.press("Escape").shows(&["The grid is hidden"]).contains("TL"));
    window.press("Enter").shows(&["Hints have cost you 6"]);
    let path = [(1, 0), (0, 1), (0, 0), (1, 1), (2, 2), (3, 2)];
    window.drag(&path.map(|(row, col)| Window::tile(row, col))).shows(&[
        ": review",
        "You 29",
        "Words 35, less hints 6",
    ]);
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
        window.press("Enter").shows(&[": review", "Missed", "START"]);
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

#[test]
fn a_match_is_shown_with_its_grids_and_can_be_removed() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("data")).unwrap();
    sandbox.write(HISTORY, FORMAT_1);
    let shown = sandbox.run("play --history --match 1").text();
    assert!(shown.contains("won: you 102, opponent 69"), "{shown}");
    assert!(
        shown.contains("C A S/E R O/M I T")
            && shown.contains("--lang it --rules ruzzle --seconds 120")
    );

    let before = sandbox.run("play --history --json").json();
    let first_line: Value = serde_json::from_str(FORMAT_1.lines().next().unwrap()).unwrap();
    assert_eq!(before["matches"][0]["rounds"][0]["grid"], first_line["grid"]);
    assert_eq!(
        [&before["matches"][0]["result"], &before["matches"][1]["number"]],
        [&json!("won"), &json!(2)]
    );
    sandbox.run("play --history --match 1 --remove").ends_with(0);
    let after = sandbox.run("play --history --json");
    assert_eq!(after.stderr, "");
    let after = after.json();
    assert_eq!(after["matches"].as_array().unwrap().len(), 1);
    assert_eq!(after["matches"][0]["rounds"], before["matches"][1]["rounds"]);
}

#[test]
fn the_chart_leaves_out_part_of_a_match_and_says_what_it_shows() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("data")).unwrap();
    let chart = |history: String| {
        sandbox.write(HISTORY, history);
        let text = sandbox.run("play --history").text();
        text[..text.find("No.").unwrap()].to_owned()
    };
    let mut left: Value = serde_json::from_str(FORMAT_1.lines().next().unwrap()).unwrap();
    left["seed"] = json!(99);
    left["score"] = json!(1400);
    assert_eq!(chart(format!("{FORMAT_1}{left}\n")), chart(FORMAT_1.into()));
    assert!(chart(FORMAT_1.into()).contains("share of all those on the grids"));
}

#[test]
#[ignore = "needs tmux"]
fn a_given_grid_with_no_clock_is_left_taken_up_and_finished() {
    let mut sandbox = Sandbox::new();
    sandbox.write("few.txt", "re\ncaro\ncero\ncerto\n");
    sandbox.set("RUZZLE_DICT", "few.txt");
    let window = Window::open(&sandbox, "ruzzle play cas ero mit --seconds 0 --min-length 3");
    window.shows(&["Find 3 words", "3 letters or more"]);
    window.press("Enter").shows(&["3 left", "Letters   4   5", "Left      2   1"]);
    window.press("re Space").shows(&["RE: too short"]);
    window.press("caro Enter").shows(&["2 left"]);
    window.press("Escape").shows(&["leave it for another day"]);
    assert!(window.press("g n q").ends_with(0).contains("The game is saved"));
    drop(window);
    assert!(!sandbox.path(HISTORY).exists());

    let window = Window::open(&sandbox, "ruzzle play --seconds 0 --min-length 3");
    window.shows(&["You have found 1 so far, with 2 words to go"]);
    window.press("Enter").shows(&["CARO"]);
    window.press("cero Space certo Space").shows(&[": review", "3 of 3 words"]);
    assert!(window.press("q q").ends_with(0).contains("--seconds 0 --min-length 3"));
    let record = &sandbox.run("play --history --json").json()["matches"][0]["rounds"][0];
    assert_eq!(
        [&record["words"], &record["seconds"], &record["own_grid"]],
        [&json!(3), &json!(0.0), &json!(true)]
    );
    assert_eq!(fs::read_dir(sandbox.path("data/unfinished")).unwrap().count(), 0);
}

#[test]
#[ignore = "needs tmux"]
fn a_stored_game_of_format_1_is_taken_up_and_given_up() {
    let sandbox = Sandbox::new();
    fs::create_dir_all(sandbox.path("data/unfinished")).unwrap();
    sandbox.write("data/unfinished/1.jsonl", include_str!("../fixtures/format-1/unfinished.jsonl"));
    let window = Window::open(&sandbox, "ruzzle play --seconds 0 --common");
    window.shows(&["You have found 2 so far"]);
    window.press("Enter").shows(&["Hints have cost you"]);
    window.press("Escape").shows(&["give up"]);
    window.press("g y").shows(&[": review", "Common words"]);
    assert_eq!(sandbox.run("play --history --json").json()["matches"][0]["result"], "given-up");
}

#[test]
#[ignore = "needs tmux"]
fn typing_past_the_bell_neither_skips_the_review_nor_quits() {
    let sandbox = Sandbox::new();
    let window = Window::open(&sandbox, "ruzzle play --seed 7 --seconds 0.2");
    window.shows(&["Enter start"]);
    window.press("Enter").shows(&["The round is over"]);
    for keys in ["i m", "p o", "s t", "o Enter", "q u", "i Space", "Enter"] {
        window.press(keys);
        std::thread::sleep(std::time::Duration::from_millis(250));
    }
    window.shows(&["Round 1 of 3: review"]);
    // After a pause for thought.
    window.press("q u i Enter").shows(&["Round 1 of 3: review", "does not count"]);
    window.press("Down Enter").shows(&["Round 2 of 3"]);
}

#[test]
#[ignore = "needs tmux"]
fn a_debt_is_shown_and_the_review_explains_and_accepts_words() {
    let sandbox = Sandbox::new();
    sandbox.write("board.png", crate::support::BOARD);
    let window = Window::open(&sandbox, "ruzzle play --file board.png --seconds 0");
    window.shows(&["Enter start"]);
    window.press("Enter Tab").shows(&["You owe"]);
    window.press("ztee Enter").shows(&["ZTEE: not in the dictionary"]);
    window.press("Escape").shows(&["give up"]);
    window.press("g y").shows(&[": review", "Common words"]);
    window.press("?").shows(&["https://it.wiktionary.org/w/index.php?search="]);
    window.press(&["PageDown"; 7].join(" ")).shows(&["Less common (* is rare)"]);
    window.press("Right").shows(&["+ accepts it"]);
    window.press("+").shows(&["ZTEE counts from the next match"]);
    assert_eq!(sandbox.run("dict corrections").text(), "accept ZTEE\n");
}

#[test]
#[ignore = "needs tmux"]
fn the_grid_that_live_has_solved_can_be_played() {
    let sandbox = Sandbox::new();
    let window = Window::open(&sandbox, "ruzzle live cas ero mit");
    window.shows(&["g play it"]);
    window.press("Space g").shows(&["Enter start"]);
    window.press("Enter").shows(&["type a word"]);
    window.press("caro Enter").shows(&["CARO: 6 points"]);
    window.press("Escape").shows(&["The grid is hidden"]);
    window.press("q").shows(&["Taken: 1 word"]);
}

/// Makes each write to a file fail, as a full disk does, until [`make_room`].
fn on_a_full_disk<'a>(sandbox: &'a Sandbox, command: &str) -> Window<'a> {
    sandbox.write("full.sh", format!("trap '' XFSZ; ulimit -S -f 0; exec {command}"));
    Window::open(sandbox, "sh full.sh")
}

fn make_room(sandbox: &Sandbox, window: &Window) {
    sandbox.shell(&format!("prlimit --pid {} --fsize=unlimited", window.process_id())).text();
}

const NO_CLOCK: &str = "ruzzle play cas ero mit --seconds 0";

#[track_caller]
fn assert_words_are_saved(sandbox: &Sandbox, count: usize) {
    Window::open(sandbox, NO_CLOCK).shows(&[&format!("You have found {count} so far")]);
}

#[test]
#[ignore = "needs tmux"]
fn a_game_that_cannot_be_saved_ends_in_an_error_that_names_its_words() {
    let sandbox = Sandbox::new();
    let window = on_a_full_disk(&sandbox, NO_CLOCK);
    window.shows(&["Enter start"]);
    window.press("Enter").shows(&["type a word"]);
    window.press("caro Enter mito Enter").shows(&["2 words", "not saved"]);
    window.press("Escape").shows(&["Your latest words are not saved"]);
    let screen = window.press("q").ends_with(2);
    assert!(screen.contains("CARO, MITO") && !screen.contains("is saved"), "{screen}");
}

#[test]
#[ignore = "needs tmux"]
fn what_a_full_disk_refused_is_written_once_there_is_room() {
    let sandbox = Sandbox::new();
    let window = on_a_full_disk(&sandbox, NO_CLOCK);
    window.shows(&["Enter start"]);
    window.press("Enter").shows(&["type a word"]);
    window.press("caro Enter").shows(&["not saved"]);
    make_room(&sandbox, &window);
    window.press("mito Enter").shows(&["MITO: 7 points"]);
    assert_words_are_saved(&sandbox, 2);

    let window = on_a_full_disk(&sandbox, "ruzzle play --seconds 0.1 --rounds 1");
    window.shows(&["Enter start"]);
    window.press("Enter").shows(&[": review", "not saved"]);
    make_room(&sandbox, &window);
    window.press("q q").ends_with(0);
    assert_eq!(fs::read_to_string(sandbox.path(HISTORY)).unwrap().lines().count(), 1);
}

#[test]
#[ignore = "needs tmux"]
fn a_correction_that_was_not_saved_is_tried_again_at_the_end() {
    for (has_room, status, saved) in [(false, 2, ""), (true, 0, "reject CERTOSA\n")] {
        let sandbox = Sandbox::new();
        let window = on_a_full_disk(&sandbox, "ruzzle live cas ero mit");
        window.shows(&["▶ CERTOSA"]);
        window.press("x").shows(&["not saved"]);
        if has_room {
            make_room(&sandbox, &window);
        }
        window.press("q").ends_with(status);
        assert_eq!(sandbox.run("dict corrections").text(), saved);
    }
}

#[test]
#[ignore = "needs tmux"]
fn a_round_is_in_the_history_as_soon_as_it_is_over() {
    for (signal, status) in [("INT", 130), ("HUP", 129), ("TERM", 143)] {
        let sandbox = Sandbox::new();
        let window = Window::open(&sandbox, "ruzzle play --seconds 0.1");
        window.shows(&["Enter start"]);
        window.press("Enter").shows(&["The round is over"]);
        sandbox.shell(&format!("kill -{signal} {}", window.process_id())).text();
        window.ends_with(status);
        assert_eq!(fs::read_to_string(sandbox.path(HISTORY)).unwrap().lines().count(), 1);
    }
}

#[test]
#[ignore = "needs tmux"]
fn two_games_that_start_at_once_on_one_grid_are_one_game() {
    let sandbox = Sandbox::new();
    let windows = ["caro", "mito"].map(|word| (word, Window::open(&sandbox, NO_CLOCK)));
    for (_, window) in &windows {
        window.shows(&["Enter start"]);
    }
    for (word, window) in &windows {
        window.press("Enter").shows(&["type a word"]);
        window.press(&format!("{word} Enter")).shows(&[&format!("{}:", word.to_uppercase())]);
    }
    assert_eq!(fs::read_dir(sandbox.path("data/unfinished")).unwrap().count(), 1);
    assert_words_are_saved(&sandbox, 2);
}

#[test]
#[ignore = "needs tmux"]
fn several_stored_files_of_one_game_are_all_taken_up() {
    let sandbox = Sandbox::new();
    let stored = include_str!("../fixtures/format-1/unfinished.jsonl");
    fs::create_dir_all(sandbox.path("data/unfinished")).unwrap();
    sandbox.write("data/unfinished/1.jsonl", stored);
    sandbox.write("data/unfinished/2.jsonl", stored.replace("CARO", "CERTO"));
    let window = Window::open(&sandbox, "ruzzle play --seconds 0 --common");
    window.shows(&["You have found 3 so far"]);
    window.press("Enter Escape").shows(&["give up"]);
    window.press("g y").shows(&[": review"]);
    assert_eq!(fs::read_dir(sandbox.path("data/unfinished")).unwrap().count(), 0);
}
