//! `dict accept`, `reject`, `forget` and `corrections`.

use std::fs;
use std::process::Stdio;

use serde_json::json;

use crate::support::{GRID, PROGRAM, Sandbox};

const FILE: &str = "data/corrections-it.txt";

#[test]
fn they_hold_wherever_words_are_found_unless_a_dictionary_is_named() {
    let sandbox = Sandbox::new();
    let before = sandbox.run(&format!("solve {GRID} --json")).text();
    sandbox.run("dict reject gleba").text();
    sandbox.run("dict accept abcd abfe").text();

    let after = sandbox.run(&format!("solve {GRID} --json")).json();
    assert_eq!(after["dictionary"], json!({"name": "it", "word_count": 541_753, "corrections": 3}));
    assert_eq!(
        (&after["word_count"], &after["total_score"]),
        (&json!(59), &json!(506 - 23 + 13 + 12))
    );
    assert_eq!(sandbox.feed("batch", GRID).json()["total_score"], after["total_score"]);
    assert_eq!(
        sandbox.feed(&format!("review {GRID} --found - --json"), "gleba abcd").json()["players"][0]
            ["score"],
        13
    );
    assert!(
        sandbox
            .run(&format!("explain gleba {GRID}"))
            .ends_with(1)
            .stdout
            .contains("dict forget GLEBA")
    );
    assert_eq!(
        sandbox.run("dict lookup abcd gleba").ends_with(1).stdout,
        "ABCD: found\nGLEBA: not found\n"
    );
    assert_eq!(sandbox.run("dict words --prefix abcd").text(), "ABCD\n");
    assert_eq!(sandbox.run(&format!("solve {GRID} --json --dict it")).text(), before);
    sandbox.run("dict lookup abcd --lang en").ends_with(1);

    sandbox.run("dict forget gleba abcd abfe").text();
    assert_eq!(sandbox.run(&format!("solve {GRID} --json")).text(), before);
}

#[test]
fn a_seed_gives_the_same_grids_and_the_totals_follow() {
    let mut sandbox = Sandbox::with_list();
    sandbox.set("RUZZLE_DICT", "small.txt");
    let generate = || sandbox.run("generate --seed 1 --count 5 --size 2x2").text();
    let optimize = || sandbox.run("optimize --seed 1 --iterations 2000 --size 2x2 --json").json();
    let (grids, best) = (generate(), optimize());
    sandbox.run("dict reject re era ora cero zero caso casa").text();
    assert_eq!((generate(), &optimize()["grid"]), (grids, &best["grid"]));
    assert!(optimize()["word_count"] == 0 && best["word_count"] != 0);
}

#[test]
fn they_survive_a_new_default_dictionary() {
    let sandbox = Sandbox::with_list();
    let default = || {
        let list = sandbox.run("dict list").text();
        Vec::from_iter(
            list.lines()
                .filter(|line| line.ends_with("default"))
                .map(|line| line.split(' ').next().unwrap().to_owned()),
        )
    };
    assert_eq!(default(), ["it"]);
    assert!(sandbox.run("dict accept dimmi").text().contains("has it already"));
    sandbox.run("dict compile small.txt -o data/it-661k.dict").text();
    assert_eq!(default(), ["it-661k"]);
    assert_eq!(
        sandbox.run("dict lookup dimmi mare").ends_with(1).stdout,
        "DIMMI: found\nMARE: not found\n"
    );
}

#[test]
fn a_bad_line_is_named_and_never_overwritten() {
    let sandbox = Sandbox::new();
    sandbox.run("dict reject gleba").text();
    let edited = fs::read_to_string(sandbox.path(FILE)).unwrap() + "rejct file\n";
    sandbox.write(FILE, &edited);
    for command in ["solve re/", "dict accept re", "dict forget gleba", "dict corrections"] {
        sandbox.run(command).fails(2, &["corrections-it.txt", "line 4", "rejct file"]);
    }
    assert_eq!(fs::read_to_string(sandbox.path(FILE)).unwrap(), edited);
    sandbox.run("solve re/ --dict it").text();
}

#[test]
fn one_bad_word_changes_nothing() {
    let sandbox = Sandbox::new();
    sandbox.run("dict accept petaloso l'acqua").fails(2, &["l'acqua", "cannot be played"]);
    assert_eq!(sandbox.run("dict corrections --json").json()["accepted"], json!([]));
}

#[test]
fn processes_that_correct_at_once_lose_nothing() {
    let sandbox = Sandbox::new();
    let words = Vec::from_iter(('A'..='Z').map(|letter| format!("ZZ{letter}")));
    let start = |word: &String| {
        sandbox.command(&PROGRAM).args(["dict", "accept", word]).stdout(Stdio::null()).spawn()
    };
    for process in Vec::from_iter(words.iter().map(start)) {
        assert!(process.unwrap().wait().unwrap().success());
    }
    assert_eq!(sandbox.run("dict corrections --json").json()["accepted"], json!(words));
}

#[test]
fn a_languages_code_cannot_lead_out_of_the_data_folder() {
    let sandbox = Sandbox::new();
    sandbox.write("odd.toml", "code = '/../../x'\nalphabet = 'AB'\n[values]\nAB = 1");
    sandbox.run("dict accept abba --lang odd.toml").text();
    assert!(sandbox.path("data/corrections-%2F%2E%2E%2F%2E%2E%2Fx.txt").is_file());
}
