//! Grids and lists as people type and save them. Each line of a fixture is one call.

use serde_json::Value;

use crate::support::{PROGRAM, Ran, Sandbox};

/// `encoding` has Python's name for it.
fn encode(text: &str, encoding: &str) -> Vec<u8> {
    match encoding {
        "utf-8-sig" => format!("\u{feff}{text}").into(),
        "utf-16" => encode(&format!("\u{feff}{text}"), "utf-16-le"),
        "utf-16-le" => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        label => encoding_rs::Encoding::for_label(label.as_bytes()).unwrap().encode(text).0.into(),
    }
}

fn strings(list: &Value) -> Vec<&str> {
    list.as_array().into_iter().flatten().filter_map(Value::as_str).collect()
}

/// Runs each case with its file after `before_file`, checks its messages, and hands it to `check`.
fn run_cases(
    cases: &str,
    command: &[&str],
    before_file: &str,
    check: impl Fn(&Sandbox, &Value, Ran),
) {
    for line in cases.lines() {
        println!("{line}");
        let (sandbox, case) = (Sandbox::new(), serde_json::from_str::<Value>(line).unwrap());
        let mut program = sandbox.command(&PROGRAM);
        program.args(command).args(strings(&case["args"]));
        if let Some(language) = case["language"].as_str() {
            sandbox.write("language.toml", language);
            program.args(["--lang", "language.toml"]);
        }
        if let Some(file) = case["file"].as_str() {
            sandbox.write("saved", encode(file, case["encoding"].as_str().unwrap_or("utf-8")));
            program.args([before_file, "saved"]);
        }
        let ran = Ran::of(&mut program, b"");
        assert!(strings(&case["says"]).iter().all(|part| ran.stderr.contains(part)), "{ran:?}");
        match case["status"].as_i64().or(case.get("error").and(Some(2))) {
            Some(status) => ran.fails(status as i32, &strings(&case["error"])),
            None => check(&sandbox, &case, ran),
        }
    }
}

#[test]
fn grids() {
    let cases = concat!(
        include_str!("../fixtures/grids.jsonl"),
        include_str!("../fixtures/doubtful-grids.jsonl")
    );
    run_cases(cases, &["solve", "--json"], "--file", |_, case, ran| match case.get("grid") {
        Some(grid) => assert_eq!(&ran.json()["grid"], grid),
        None => assert!(case["says"].is_array()),
    });
}

#[test]
fn lists() {
    let compile = ["dict", "compile", "--install", "new"];
    run_cases(include_str!("../fixtures/lists.jsonl"), &compile, "--", |sandbox, case, ran| {
        if case.get("words").is_some() {
            ran.ends_with(0);
            let words = sandbox.run("dict words new").text();
            assert_eq!(words.lines().collect::<Vec<_>>(), strings(&case["words"]));
        }
    });
}

#[test]
fn a_shape_gets_a_note_unless_something_states_it() {
    let sandbox = Sandbox::new();
    let stray_word = sandbox.run("explain cane tane ztee inri iamu acaz").stderr;
    assert!(stray_word.contains("5x4") && stray_word.contains("stray word"), "{stray_word}");
    let own_json = sandbox.run("solve case/mito --json").text();
    for (command, input) in [
        ("solve case/mito --size 2x4", ""),
        ("solve", "2 4\ncase\nmito"),
        ("solve", &own_json),
        ("batch", "case/mito"),
    ] {
        assert_eq!(sandbox.feed(command, input).ends_with(0).stderr, "", "{command} {input}");
    }
}

#[test]
fn several_grids_in_a_file_point_to_batch_however_they_are_laid_out() {
    let sandbox = Sandbox::new();
    for file in [
        "caseromit\nabcdefghi",
        "cas ero mit\nabc def ghi",
        "cas\nero\nmit\n\nabcd\nefgh\nilmn\nopqr",
    ] {
        assert!(sandbox.feed("solve", file).stderr.contains("one grid to a line"), "{file}");
    }
    assert_eq!(sandbox.feed("solve", "# day\ncas\nero\nmit").ends_with(0).stderr, "");
}

#[test]
fn an_empty_cell_is_an_error_on_a_line_as_in_a_file() {
    let sandbox = Sandbox::new();
    for line in ["a,b,,c,d", "a;;c/d;e;/;h;i", "a\tb\t\tc\td", r#""a","","b","c","d""#] {
        assert!(sandbox.feed("batch", line).ends_with(2).stdout.contains("is empty"), "{line}");
        sandbox.feed("solve", line).fails(2, &["is empty"]);
    }
    for line in [",a,b,c,d,,", r#""a,b,c,d""#, r#""a","b","c","d""#, "a | b | / | c | d"] {
        assert_eq!(sandbox.feed("batch", line).json()["grid"], "A B/C D", "{line}");
    }
}

#[test]
fn encoding_overrules_the_guess_and_spares_other_files_in_utf_8() {
    let sandbox = Sandbox::new();
    let language = include_str!("../fixtures/format-1/russian.toml");
    sandbox.write("utf8.toml", language);
    sandbox.write("koi.toml", encode(&language.replace(['Ѣ', 'ѣ'], "Q"), "koi8-r"));
    sandbox.write("list", encode("яд\nдом", "koi8-r"));
    sandbox.write("grid", encode("яд/ом\n", "koi8-r"));
    sandbox.write("dice", encode("яя дд оо мм", "koi8-r"));
    for language in ["utf8.toml", "koi.toml"] {
        let run = |command: &str| {
            sandbox
                .run(&format!("{command} --dict list --lang {language} --encoding koi8-r --json"))
                .json()
        };
        assert_eq!(run("solve --file grid")["word_count"], 2);
        assert_eq!(run("batch grid")["word_count"], 2);
        assert!(run("generate --dice dice")["grids"][0].as_str().unwrap().contains('Я'));
    }
    sandbox.feed("solve --encoding windows-1252", "èa/bc").fails(2, &["`¨`"]);
    sandbox.run("solve re/ --encoding ebcdic").fails(2, &["WHATWG", "windows-1251"]);
}

#[test]
fn one_line_in_another_encoding_does_not_spoil_a_batch() {
    let lines = [&b"cos\xec\n"[..], "città/sresa\n".as_bytes(), b"pi\xf9a\n"].concat();
    let records = Sandbox::new().feed("batch", lines).ends_with(0).json_lines();
    let grids: Vec<_> = records.iter().map(|record| record["grid"].as_str().unwrap()).collect();
    assert_eq!(grids, ["C O/S I", "C I T T A/S R E S A", "P I/U A"]);
}

#[test]
fn passing_through_a_hole_gets_one_note() {
    let sandbox = Sandbox::new();
    for ran in [
        sandbox.run("solve r./ea --through 0,1"),
        sandbox.feed("batch --through 0,1", "r./ea\n".repeat(99)),
    ] {
        assert_eq!(ran.ends_with(0).stderr.matches("(0,1) is a hole").count(), 1);
    }
}

#[test]
fn a_combining_mark_can_be_a_letter_and_a_tile() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "thai.toml",
        "code = 'th'\nalphabet = 'ม ไ \u{e48} \u{e49}'\n[values]\n'ม ไ \u{e48} \u{e49}' = 1",
    );
    sandbox.write("list", "ไม\u{e48}\n\u{e48}\u{e49}");
    let run = |grid: &str| {
        sandbox.run(&format!("solve {grid} --dict list --lang thai.toml --draw")).text()
    };
    assert!(run("ไม/\u{e48}.").contains("ไม\u{e48} 3"));
    assert!(run("\u{e48}\u{e49}/").contains("◌\u{e49}"));
}
