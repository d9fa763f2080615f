//! Ctrl-Z and `fg` in the full-screen commands.

use crate::support::{GRID, Sandbox};
use crate::tmux::Window;

/// The script stays, as the parent of the command, and must be suspended with it.
fn start_from_a_script<'a>(sandbox: &'a Sandbox, command: &str) -> Window<'a> {
    sandbox.write("start.sh", format!("{command}\necho ended with $?."));
    let window = Window::with_shell(sandbox);
    window.enter("sh start.sh");
    window
}

#[test]
#[ignore = "needs tmux and bash"]
fn live_gives_the_terminal_back_until_fg() {
    let sandbox = Sandbox::new();
    let window = Window::with_shell(&sandbox);
    window.enter(&format!("sh -c 'echo $$ > pid; exec ruzzle live {GRID}'")).shows(&["▶ GLEBA"]);
    for (taken, signal) in [(1, Some("TSTP")), (2, None), (3, Some("TSTP"))] {
        match signal {
            Some(signal) => _ = sandbox.shell(&format!("kill -{signal} $(cat pid)")).text(),
            None => _ = window.press("C-z"),
        }
        window.shows(&["Stopped"]);
        window.is_not_full_screen();
        window.enter(r"printf '\033[H\033[2J'; fg").shows(&["▶", "r reset clock"]);
        window.press("Space").shows(&[&format!("Taken: {taken} word")]);
    }
    window.press("C-z").shows(&["Stopped"]);
    window.enter("kill %1; while kill -0 $(cat pid); do sleep 0.1; done; echo gone $?.");
    window.shows(&["gone 0."]);
    window.is_not_full_screen();
}

#[test]
#[ignore = "needs tmux and bash"]
fn a_round_of_play_comes_back_paused() {
    let sandbox = Sandbox::new();
    let window = start_from_a_script(&sandbox, "ruzzle play --seed 1");
    window.shows(&["Enter start"]);
    window.press("Enter").shows(&["buy a hint"]);
    window.press("C-z").shows(&["Stopped"]);
    window.enter("fg").shows(&["The grid is hidden"]);
    window.press("Enter").shows(&["buy a hint"]);
    window.press("Escape").shows(&["The grid is hidden"]);
    window.press("q").ends_with(0);
}

#[test]
#[ignore = "needs tmux and bash"]
fn a_long_search_can_be_suspended_and_waits_in_the_background() {
    let sandbox = Sandbox::new();
    let command = format!("ruzzle live '{}' --timeout 0", "?".repeat(25));
    let window = start_from_a_script(&sandbox, &command);
    window.shows(&["Searching"]);
    window.press("C-z").shows(&["Stopped"]);
    window.enter(r"printf '\033[H\033[2J'; set -b; bg").shows(&["start.sh &"]);
    window.shows(&["&\nready>\n[1]+  Stopped"]);
    window.enter("fg").shows(&["Searching"]);
}

#[test]
#[ignore = "needs tmux"]
fn with_no_shell_to_resume_it_the_program_goes_on() {
    let sandbox = Sandbox::new();
    let window = Window::open(&sandbox, &format!("ruzzle live {GRID}"));
    window.shows(&["▶ GLEBA"]);
    window.press("C-z Space").shows(&["Taken: 1 word"]);
}
