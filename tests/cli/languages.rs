//! The seven built-in languages, and how a command comes to use one.

use std::fs;

use serde_json::Value;

use crate::support::Sandbox;
use crate::tmux::Window;

const SPANISH: &str = "solve niño casa gato rles --lang es --format words";
const SPANISH_LIST: &str = "niño\ncasa\ngato\nmujer\nventana\n";

fn has_line(text: &str, line: &str) -> bool {
    text.lines().any(|other| other == line)
}

fn language_of(sandbox: &Sandbox, arguments: &str) -> Value {
    sandbox.run(&format!("dict info {arguments} --json")).json()["language"].clone()
}

#[test]
fn a_built_in_language_is_compiled_once_and_again_if_that_is_damaged() {
    let sandbox = Sandbox::new();
    let words = std::thread::scope(|scope| {
        let runs = [(); 3].map(|()| scope.spawn(|| sandbox.run(SPANISH).text()));
        runs.map(|run| run.join().unwrap())
    });
    assert!(has_line(&words[0], "NIÑO") && has_line(&words[0], "CASA"));
    assert!(words.iter().all(|other| *other == words[0]));

    let kept = Vec::from_iter(fs::read_dir(sandbox.path("data/cache")).unwrap().flatten());
    let [kept] = &kept[..] else { panic!("{kept:?}") };
    let whole = fs::read(kept.path()).unwrap();
    let written = kept.metadata().unwrap().modified().unwrap();
    sandbox.run(SPANISH).text();
    assert_eq!(fs::metadata(kept.path()).unwrap().modified().unwrap(), written);

    fs::write(kept.path(), &whole[..1000]).unwrap();
    assert_eq!(sandbox.run(SPANISH).text(), words[0]);
    assert!(fs::read(kept.path()).unwrap() == whole);
}

#[test]
fn a_built_in_language_works_where_nothing_can_be_written() {
    let mut sandbox = Sandbox::with_list();
    sandbox.set("RUZZLE_DATA_DIR", "small.txt/data");
    let ran = sandbox.run("solve chat eaux rsio ntel --lang fr --format words");
    assert_eq!(ran.stderr, "");
    assert!(has_line(&ran.text(), "CHAT"));
}

#[test]
fn an_installed_dictionary_wins_over_the_built_in_one() {
    let sandbox = Sandbox::new();
    sandbox.feed("dict compile - --lang pt --install pt", "gato\n").text();
    assert_eq!(sandbox.run("solve ga to --lang pt --format words").text(), "GATO\n");
    sandbox.run("dict remove pt").text();
    assert!(has_line(&sandbox.run("solve ga to --lang pt --format words").text(), "GOTA"));
    sandbox.run("dict remove pt").fails(2, &["built in"]);
}

#[test]
fn a_list_tells_its_language_unless_one_is_given() {
    let mut sandbox = Sandbox::with_list();
    sandbox.write("mis.txt", SPANISH_LIST);
    sandbox.write("none.txt", "qqq\nzzzz\n");
    assert_eq!(language_of(&sandbox, "mis.txt"), "es");
    assert_eq!(language_of(&sandbox, "none.txt"), "it");
    assert!(sandbox.feed("dict compile - -o mis.dict", SPANISH_LIST).text().contains("Spanish"));
    assert!(sandbox.run("solve ni ño --dict mis.dict").text().contains("Spanish, ruzzle rules"));

    let given = sandbox.run("dict info mis.txt --lang it --json");
    assert!(given.stderr.contains("seems to be Spanish"), "{given:?}");
    assert_eq!(given.json()["language"], "it");
    sandbox.set("RUZZLE_LANG", "en");
    assert_eq!(language_of(&sandbox, "none.txt"), "en");
}

#[test]
fn a_variable_sets_the_default_rules() {
    let mut sandbox = Sandbox::new();
    sandbox.set("RUZZLE_RULES", "boggle");
    assert_eq!(sandbox.run("solve cas ero mit --json").json()["rules"], "boggle");
    assert_eq!(sandbox.run("solve cas ero mit --rules ruzzle --json").json()["rules"], "ruzzle");
    sandbox.set("RUZZLE_RULES", "bogle");
    sandbox.run("solve cas ero mit").fails(2, &["RUZZLE_RULES", "boggle"]);
}

#[test]
fn big_boggle_has_its_dice() {
    let made = Sandbox::new().run("generate --dice big-boggle --lang en --seed 1").text();
    assert_eq!(made.split('/').count(), 5);
}

#[test]
#[ignore = "needs RUZZLE_REFERENCE"]
fn enable2k_is_english_and_becomes_its_default() {
    let sandbox = Sandbox::new();
    let list = crate::reference::path("enable2k.txt.gz").display().to_string();
    let info = sandbox.run_with(&["dict", "info", &list, "--json"]).json();
    assert_eq!(info["language"], "en");
    sandbox
        .run_with(&["dict", "compile", &list, "--install", "enable2k"])
        .fails(2, &["dict fetch"]);
    sandbox.run_with(&["dict", "fetch", "enable2k", "--from", &list]).text();
    assert_eq!(sandbox.run("dict info --lang en --json").json()["word_count"], 173_528);
}

#[test]
#[ignore = "needs tmux"]
fn f2_changes_the_language_and_the_rules_and_they_are_remembered() {
    let mut sandbox = Sandbox::new();
    let window = Window::open(&sandbox, "ruzzle live");
    window.shows(&["Italian, ruzzle rules"]);
    window.press("dogs F2").shows(&["▶ Italian", "• ruzzle"]);
    window.press("Down Enter").shows(&["English, ruzzle rules", "DOGS"]);
    window.press("catxyzqjkvwf Enter").shows(&["Taken: 0 words"]);
    window.press("F2").shows(&["▶ English"]);
    window.press("Right Down Enter").shows(&["English, boggle rules", "Taken: 0 words"]);
    window.press("q").ends_with(0);
    drop(window);

    let window = Window::open(&sandbox, "ruzzle play");
    window.shows(&["English, boggle rules", "Dictionary en"]);
    window.press("Enter").shows(&["type a word", "English, boggle rules"]);
    window.press("F2").shows(&["starts a new match"]);
    window.press("Escape").shows(&["The grid is hidden"]);
    window.press("F2").shows(&["▶ English"]);
    window.press("Down Down Enter").shows(&["Spanish, boggle rules", "Dictionary es"]);
    window.press("q").ends_with(0);
    drop(window);

    assert_eq!(sandbox.run("solve cas ero mit --json").json()["rules"], "ruzzle");
    sandbox.set("RUZZLE_LANG", "it");
    Window::open(&sandbox, "ruzzle live").shows(&["Italian, boggle rules"]);
}
