//! `live`, and the editor that `solve` shares with it.

use std::fs;

use crate::support::{BOARD, GRID, ROUND_3, Sandbox};
use crate::tmux::Window;

#[test]
fn off_a_terminal_it_names_the_command_to_use() {
    Sandbox::new().run(&format!("live {GRID}")).fails(2, &["terminal", "ruzzle solve"]);
}

#[test]
#[ignore = "needs tmux"]
fn a_round_3_grid_takes_23_keys_to_its_first_word() {
    let sandbox = Sandbox::new();
    let window = Window::open(&sandbox, "ruzzle live");
    let keys = "z2te3e1inrii4a3muac2az";
    assert_eq!(keys.len() + 1, 23);
    window.shows(&["Type the 4x4 grid"]);
    window.press(&keys[..11]).shows(&["Best words so far", "TRENI"]);
    window.press(&keys[11..]).shows(&["312 words, 16,503 points"]);
    window.press("Enter").shows(&["START", "▶ MACINEREI"]);
    window.press("Space s Space").shows(&["Taken: 2 words, 501 points"]);
    window.press("b").shows(&["Taken: 1 word, 265 points", "▶ MACINARE"]);
    window.press("c").shows(&["75 common words"]);
    window.press("c t").shows(&["through (2,0)"]);
    window.press("Up").shows(&["through (1,0)"]);
    window.drag(&[Window::tile(3, 3)]).shows(&["through (3,3)"]);
    window.press("n").shows(&["Type the 4x4 grid", "2:00"]);
    window.press("Escape").ends_with(0);
}

#[test]
#[ignore = "needs tmux"]
fn typos_are_mended_and_solve_then_prints_into_a_file() {
    let sandbox = Sandbox::new();
    let window = Window::open(&sandbox, "ruzzle solve --json > out.json");
    window.shows(&["Type the 4x4 grid"]);
    window.press("z2tx BSpace e3e1ixrii4a3mxac2a9").shows(&["`9` is not a letter"]);
    window.press("Enter").shows(&["1 cell is still empty"]);
    window.press("z Up u").drag(&[Window::tile(1, 1)]).press("n Enter").ends_with(0);
    let written = fs::read_to_string(sandbox.path("out.json")).unwrap();
    assert_eq!(written, sandbox.feed("solve --json", ROUND_3).text());
}

#[test]
#[ignore = "needs tmux"]
fn a_word_that_was_taken_is_scored_afresh_after_a_change_of_bonus() {
    let sandbox = Sandbox::new();
    let window = Window::open(&sandbox, "ruzzle live z3lte2we2l inri i3wa2wmu ac3laz");
    window.shows(&["Taken: 0 words"]);
    window.press("Space").shows(&["Taken: 1 word, 265 points"]);
    window.press("e").shows(&["Press Enter to solve"]);
    window.drag(&[Window::tile(2, 0)]).press("1 Enter");
    window.shows(&["Taken: 1 word, 109 points"]);
}

#[test]
#[ignore = "needs tmux"]
fn a_rejected_word_is_gone_from_solve() {
    let sandbox = Sandbox::new();
    let window = Window::open(&sandbox, "ruzzle live");
    let words = || sandbox.feed("solve --format words", ROUND_3).text();
    window.shows(&["Type the 4x4 grid"]);
    window.paste(&ROUND_3.replace('/', "\n")).press("Enter Space x").shows(&["MACINE is rejected"]);
    assert!(!words().contains("\nMACINE\n"));
    window.press("u").shows(&["MACINE counts again"]);
    assert!(words().contains("\nMACINE\n"));
    // The second `x` is a slip.
    window.press("s x x q").ends_with(0);
    assert_eq!(sandbox.run("dict corrections").text(), "reject MACINARE\n");
}

#[test]
#[ignore = "needs tmux"]
fn a_6x6_grid_fits_and_survives_a_resize() {
    let sandbox = Sandbox::new();
    let window = Window::open(&sandbox, "ruzzle live intest araole mentir icalos troves aseina");
    window.shows(&["▶", "r reset clock"]);
    window.resize(50, 12).shows(&["too small", "It is 50x12"]);
    window.resize(1, 1).press("Space");
    window.resize(120, 40).shows(&["START", "█", "Taken: 1 word"]);
    window.press("e").paste("cas ero mit").press("Enter b").shows(&["173 words", "Taken: 0 words"]);
}

#[test]
#[ignore = "needs tmux"]
fn ctrl_c_and_signals_restore_the_terminal() {
    let blanks = &format!("ruzzle live \"{}\" --timeout 0", "?".repeat(25));
    for (command, on_screen, signal, status) in [
        ("ruzzle live", "Type the", None, 130),
        (blanks, "Searching", None, 130),
        ("ruzzle solve", "Type the", Some("TERM"), 143),
        ("ruzzle play", "Enter start", Some("INT"), 130),
        (blanks, "Searching", Some("HUP"), 129),
    ] {
        let sandbox = Sandbox::new();
        let window = Window::open(&sandbox, command);
        window.shows(&[on_screen]);
        match signal {
            Some(signal) => {
                drop(sandbox.shell(&format!("kill -{signal} {}", window.process_id())).text())
            }
            None => _ = window.press("C-c"),
        }
        window.ends_with(status);
    }
}

#[test]
#[ignore = "needs tmux"]
fn nothing_wakes_an_idle_screen() {
    let sandbox = Sandbox::new();
    let window = Window::open(&sandbox, "ruzzle live");
    window.shows(&["Type the", "+ - size"]);
    let wakings = || {
        sandbox
            .shell(&format!(
                "sleep 1; grep -h '^voluntary' /proc/{}/task/*/status",
                window.process_id()
            ))
            .text()
    };
    assert_eq!(wakings(), wakings());
}

#[test]
#[ignore = "needs tmux"]
fn a_lock_that_another_program_holds_does_not_freeze_the_screen() {
    let sandbox = Sandbox::new();
    let _held = sandbox.lock("corrections-it.lock");
    let window = Window::open(&sandbox, &format!("ruzzle live {GRID}"));
    window.shows(&["▶ GLEBA"]);
    window.press("x").shows(&["the change to GLEBA was not saved", "locked"]);
    window.press("C-c").ends_with(130);
    assert!(!sandbox.path("data/corrections-it.txt").exists());
}

#[test]
#[ignore = "needs tmux"]
fn a_paste_that_comes_as_keys_is_still_a_paste() {
    let sandbox = Sandbox::new();
    sandbox.write("board.png", BOARD);
    let window = Window::open(&sandbox, "ruzzle live");
    window.shows(&["Type the 4x4 grid"]);
    for text in [ROUND_3, &ROUND_3.replace('/', "\n")] {
        window.press("DC").shows(&["Type the 4x4 grid"]);
        window.paste_as_keys(text).shows(&["312 words, 16,503 points"]);
    }
    window.press("DC").shows(&["Type the 4x4 grid"]);
    window.paste_as_keys("board.png").shows(&["▶ MACINEREI"]);
    window.paste_as_keys(r"D:\box\a.png").shows(&[r"there is no file D:\box\a.png", "▶ MACINEREI"]);
    assert!(!sandbox.path("data/corrections-it.txt").exists());
    window.press(&["Space"; 12].join(" ")).shows(&["Taken: 12 words"]);
}

#[test]
#[ignore = "needs tmux"]
fn another_order_can_be_chosen() {
    let sandbox = Sandbox::new();
    Window::open(&sandbox, &format!("ruzzle live {GRID} --sort family")).shows(&["▶ AFELIO"]);
}

#[test]
#[ignore = "needs tmux"]
fn a_slip_does_not_lose_the_round() {
    let sandbox = Sandbox::new();
    let window = Window::open(&sandbox, &format!("ruzzle live {GRID} --seconds 2"));
    window.shows(&["0:00"]);
    window.press("Space Space").shows(&["Taken: 2 words"]);
    window.press("n").shows(&["Type the 4x4 grid", "0:02"]);
    window.press("Enter").shows(&["Taken: 2 words", "0:00"]);
    window.press("e Up z 4 Enter").shows(&["TW", "Taken: 2 words", "0:00"]);
    window.paste(ROUND_3).shows(&["▶ MACINEREI", "Taken: 0 words"]);
    window.press("p").shows(&["Taken: 2 words", "0:00"]);
    let restored = window.press("r r u").shows(&["The clock is as it was"]);
    assert!(restored.contains("0:00"));
}

#[test]
#[ignore = "needs tmux"]
fn a_letter_too_many_is_told_of_and_can_be_taken_out() {
    let sandbox = Sandbox::new();
    let window = Window::open(&sandbox, "ruzzle live");
    window.shows(&["Type the 4x4 grid"]);
    window.press("axbcdefghilmnopq").shows(&["Press Enter"]);
    window.press("r").shows(&["That letter makes the grid 5x5"]);
    window.press("Up Up Up Left <").shows(&["Press Enter to solve", "58 words"]);
}

#[test]
#[ignore = "needs tmux"]
fn corrections_hold_in_a_dictionary_that_is_named() {
    let sandbox = Sandbox::new();
    let window = Window::open(&sandbox, "ruzzle live cas ero mit --dict it");
    window.shows(&["▶ CERTOSA"]);
    window.press("x").shows(&["rejected from now on"]);
    Window::open(&sandbox, "ruzzle live cas ero mit --dict it").shows(&["172 words"]);
    let window = Window::open(&sandbox, "ruzzle play cas ero mit --dict it");
    window.shows(&["Enter start"]);
    window.press("Enter").shows(&["type a word"]);
    window.press("certosa Enter").shows(&["CERTOSA: not in the dictionary"]);
}

#[test]
#[ignore = "needs tmux"]
fn the_window_that_is_asked_for_is_large_enough_for_each_page() {
    let sandbox = Sandbox::new();
    let window = Window::open(&sandbox, &format!("ruzzle live {GRID}"));
    window.shows(&["▶ GLEBA"]);
    window.resize(200, 2).shows(&["needs 62x17"]);
    window.resize(62, 16).shows(&["It is 62x16", "needs 62x17"]);
    window.resize(62, 17).shows(&["▶ GLEBA", "q quit"]);
    window.press("g").shows(&["Enter start"]);
    window.press("Enter").shows(&["type a word", "Ctrl-C quit"]);
}
