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
fn encoding_overrules_the_guess_for_the_main_input_alone() {
    let sandbox = Sandbox::new();
    sandbox.write("russian.toml", include_str!("../fixtures/format-1/russian.toml"));
    sandbox.write("list", "яд\nдом");
    sandbox.write("grid", encode("яд/ом\n", "koi8-r"));
    for command in ["solve --file grid", "batch grid"] {
        let options = "--dict list --lang russian.toml --encoding koi8-r --json";
        assert_eq!(sandbox.run(&format!("{command} {options}")).json()["word_count"], 2);
    }
    sandbox.feed("solve --encoding windows-1252", "èa/bc").fails(2, &["`¨`"]);
    sandbox.run("solve re/ --encoding ebcdic").fails(2, &["WHATWG", "windows-1251"]);
}

#[test]
fn utf_16_with_no_mark_needs_its_encoding_named() {
    let sandbox = Sandbox::new();
    let file = encode("casa\n", "utf-16-le");
    for command in ["solve", "batch", "dict compile - -o new.dict"] {
        sandbox.feed(command, file.clone()).fails(2, &["--encoding utf-16le"]);
        sandbox.feed(&format!("{command} --encoding utf-16le"), file.clone()).ends_with(0);
    }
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

#[test]
fn batch_takes_lines_as_scripts_and_spreadsheets_write_them() {
    let sandbox = Sandbox::new();
    let request =
        r#"{"grid": "cas ero mit", "options": {"words": true, "top": 1.0, "dl": [[0.0, 0]]}}"#;
    assert_eq!(sandbox.feed("batch", request).json()["words"].as_array().unwrap().len(), 1);
    sandbox.feed("batch", request.replace("1.0", "1.5")).ends_with(2);
    assert_eq!(sandbox.feed("batch", r#"["cas","ero","mit"]"#).json()["word_count"], 173);

    let long_comment = format!("#{}\n", "-".repeat(200));
    for start in ["grid\n", "\"Grid\"\r\n", &format!("{long_comment}\ngrid\n")] {
        let ran = sandbox.feed("batch", format!("{start}cas ero mit"));
        assert!(ran.stderr.contains("as a header"), "{ran:?}");
        assert_eq!(ran.json()["word_count"], 173);
    }
    assert_eq!(sandbox.feed("batch", "re/ma\ngrid").json_lines()[1]["grid"], "G R/I D");
    let experiment =
        sandbox.feed("experiment --grids-from - --runs 1 --algorithm fast --json", "grid\nre/ma");
    assert_eq!(experiment.json()["cases"].as_array().unwrap().len(), 1);
}

#[test]
fn a_grid_with_a_row_on_each_line_points_from_batch_to_solve() {
    let sandbox = Sandbox::new();
    let notes = |lines| sandbox.feed("batch", lines).stderr.matches("solve --file").count();
    for rows in ["abcd\nefgh\nilmn\nopqr", "a,b,c,d\ne,f,g,h\ni,l,m,n\no,p,q,r", "cas\nero\nmit"] {
        assert_eq!(notes(rows), 1, "{rows}");
    }
    assert_eq!(notes("ab/cd\nef gh\ncaseromit"), 0);
}

#[test]
fn words_to_hide_may_have_commas_between_them() {
    let generate =
        |words| Sandbox::new().run(&format!("generate --seed 1 --contains {words}")).text();
    assert_eq!(generate("cane,gatto"), generate("cane --contains gatto"));
}

#[test]
fn a_name_that_is_nearly_right_gets_the_nearest_one() {
    let sandbox = Sandbox::with_list();
    sandbox.run("dict compile small.txt --install animali").text();
    for (flag, nearest) in [
        ("--rules wordblitz", Some("word-blitz")),
        ("--rules bigboggle", Some("big-boggle")),
        ("--lang english", Some("en")),
        ("--lang enlgish", Some("en")),
        ("--lang German", Some("de")),
        ("--lang italiano", Some("it")),
        ("--lang deutsch", Some("de")),
        ("--lang en_US", Some("en")),
        ("--lang polish", None),
        ("--dice bogle", Some("boggle")),
        ("--dict animal", Some("animali")),
    ] {
        let message = sandbox.run(&format!("generate {flag}")).ends_with(2).stderr;
        assert_eq!(
            message.split("did you mean `").nth(1).and_then(|rest| rest.split('`').next()),
            nearest,
            "{message}"
        );
        assert!(!message.contains("os error"), "{message}");
    }
}
