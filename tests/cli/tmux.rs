//! A real terminal for the full-screen commands.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use crate::support::{Ran, Sandbox};

/// A tmux server of its own, with one window in which a shell runs one command.
pub struct Window<'a>(&'a Sandbox, String);

/// A server that is ending may still hold its socket, so each has a new one.
fn new_socket() -> String {
    static COUNT: AtomicUsize = AtomicUsize::new(0);
    format!("socket-{}", COUNT.fetch_add(1, Ordering::Relaxed))
}

impl<'a> Window<'a> {
    /// When the command ends, the shell prints its status and whether the terminal's modes are back.
    pub fn open(sandbox: &'a Sandbox, command: &str) -> Self {
        let script = format!(
            "trap : INT; before=$(stty -g); env --default-signal sh -c 'echo $$ > pid; exec {command}'; status=$?; \
             [ $before = $(stty -g) ] && echo \"ended with $status.\"; sleep 60"
        );
        let window = Self(sandbox, new_socket());
        window.tmux(&["new-session", "-d", "-x", "80", "-y", "24", "sh", "-c", &script]);
        window
    }

    /// With a shell that has job control, whose prompt is `ready>`.
    pub fn with_shell(sandbox: &'a Sandbox) -> Self {
        let shell = "env --default-signal PS1='ready>' bash --norc --noediting";
        let window = Self(sandbox, new_socket());
        window.tmux(&["new-session", "-d", "-x", "80", "-y", "24", shell]);
        window.shows(&["ready>"]);
        window
    }

    pub fn enter(&self, line: &str) -> &Self {
        self.tmux(&["send-keys", line, "Enter"]);
        self
    }

    fn tmux(&self, arguments: &[&str]) -> String {
        let mut tmux = self.0.command("tmux");
        Ran::of(tmux.args(["-u", "-S", &self.1, "-f", "/dev/null"]).args(arguments), b"").text()
    }

    /// Keys by tmux's names, or runs of letters, with spaces between.
    pub fn press(&self, keys: &str) -> &Self {
        self.tmux(&Vec::from_iter(["send-keys"].into_iter().chain(keys.split(' '))));
        self
    }

    pub fn paste(&self, text: &str) -> &Self {
        self.tmux(&["set-buffer", text, ";", "paste-buffer", "-p"]);
        self
    }

    /// Pastes as a terminal without bracketed paste does, and as Windows does.
    pub fn paste_as_keys(&self, text: &str) -> &Self {
        self.tmux(&["set-buffer", text, ";", "paste-buffer"]);
        self
    }

    /// Drags the left button through these spots, each a column and a row from 0.
    pub fn drag(&self, spots: &[(usize, usize)]) -> &Self {
        let event = |button: u8, &(x, y): &(usize, usize), end: char| {
            format!("\x1b[<{button};{};{}{end}", x + 1, y + 1)
        };
        let moves: String = spots[1..].iter().map(|spot| event(32, spot, 'M')).collect();
        self.tmux(&[
            "send-keys",
            "-l",
            &(event(0, &spots[0], 'M') + &moves + &event(0, &spots[spots.len() - 1], 'm')),
        ]);
        self
    }

    /// The middle of a tile of a 4x4 grid, at 80x24.
    pub fn tile(row: usize, col: usize) -> (usize, usize) {
        (6 + 10 * col, 6 + 4 * row)
    }

    pub fn resize(&self, width: u16, height: u16) -> &Self {
        self.tmux(&["resize-window", "-x", &width.to_string(), "-y", &height.to_string()]);
        self
    }

    pub fn process_id(&self) -> String {
        std::fs::read_to_string(self.0.path("pid")).unwrap().trim().into()
    }

    /// Waits for all of `texts` to be on the screen, and returns the screen.
    #[track_caller]
    pub fn shows(&self, texts: &[&str]) -> String {
        let start = Instant::now();
        loop {
            let screen = self.tmux(&["capture-pane", "-p", "-J"]);
            if texts.iter().all(|text| screen.contains(text)) {
                return screen;
            }
            assert!(start.elapsed() < Duration::from_secs(30), "no {texts:?} on\n{screen}");
            std::thread::sleep(Duration::from_millis(25));
        }
    }

    /// Waits for the command to end, and checks that it left the terminal as it found it.
    #[track_caller]
    pub fn ends_with(&self, status: i32) -> String {
        let screen = self.shows(&[&format!("ended with {status}.")]);
        self.is_not_full_screen();
        screen
    }

    #[track_caller]
    pub fn is_not_full_screen(&self) {
        let modes =
            self.tmux(&["display", "-p", "#{alternate_on} #{mouse_any_flag} #{cursor_flag}"]);
        assert_eq!(modes, "0 0 1\n");
    }
}

impl Drop for Window<'_> {
    fn drop(&mut self) {
        let _ = self.0.command("tmux").args(["-S", &self.1, "kill-server"]).status();
    }
}
