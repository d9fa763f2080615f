//! Messages for wrong commands and options, and `--error-format json`.

use serde_json::json;

use crate::support::{GRID, Sandbox};

#[test]
fn each_kind_of_error_is_one_line_of_json() {
    let sandbox = Sandbox::with_list();
    sandbox.write("bad.dict", b"\x89RUZZLE\n");
    sandbox.write(
        "huge.toml",
        "name = 'x'\nmin_length = 2\nletter_values = true\n[multipliers]\n2 = 9223372036854775807",
    );
    for (command, kind, status, cause) in [
        ("solve ab9d", "input", 2, "`9`"),
        ("solve re/ --top x", "input", 2, "--top"),
        ("solve re/ --nothing", "input", 2, "--nothing"),
        ("check", "input", 2, "not a command"),
        ("dict", "input", 2, "command"),
        ("solve re/ --dict bad.dict", "dictionary", 2, "bad.dict: the dictionary is damaged"),
        ("solve re/ --dict missing", "dictionary", 2, "dict list"),
        ("solve --file missing", "io", 2, "cannot open missing"),
        ("dict fetch it-661k --from missing", "io", 2, "cannot fetch"),
        ("solve ???????????????? --timeout 0.001", "timeout", 3, "--timeout"),
        (&format!("solve {GRID}abcdefghi --algorithm bfs"), "too-large", 2, "billion"),
        ("solve re/ma --rules huge.toml", "overflow", 2, "64 bits"),
    ] {
        for line in
            [format!("--error-format=json {command}"), format!("{command} --error-format json")]
        {
            let ran = sandbox.run(&line).ends_with(status);
            let [message] = &ran.messages()[..] else { panic!("{ran:?}") };
            assert!(ran.stdout.is_empty() && ran.stderr.starts_with(r#"{"schema":1,"error":"#));
            assert_eq!(message["kind"], kind, "{line}");
            assert!(message["error"].as_str().unwrap().contains(cause), "{message}");
        }
    }
}

#[test]
fn notes_are_json_too_and_an_error_comes_last() {
    let flags = "--rules boggle --error-format json --color always";
    let note = json!({"schema": 1, "note": "the boggle rules score by length alone, so bonuses have no effect"});
    let sandbox = Sandbox::new();
    assert_eq!(
        sandbox.run(&format!("solve r2le/ma {flags}")).ends_with(0).messages(),
        std::slice::from_ref(&note)
    );
    for format in ["tsv", "jsonl"] {
        let messages = sandbox
            .feed(&format!("batch --format {format} {flags}"), "9\nr2le/")
            .ends_with(2)
            .messages();
        assert!(messages.contains(&note));
        assert_eq!(messages.last().unwrap()["kind"], "input");
    }
}

#[test]
fn the_cause_of_an_error_is_given_once() {
    let ran = Sandbox::new().run("solve --file .").ends_with(2);
    assert_eq!(ran.stderr.matches("os error").count(), 1, "{ran:?}");
}

#[test]
fn only_a_grid_is_sent_to_solve() {
    let sandbox = Sandbox::new();
    for word in ["check", "test", "benchmark", "find abcd efgh ilmn opqr", "dict abcdefghilmnopqr"]
    {
        let ran = sandbox.run(word);
        assert!(!ran.stderr.contains("ruzzle solve"), "{ran:?}");
        ran.fails(2, &["not a command", "choose from"]);
    }
    let row = if cfg!(windows) { "c?s" } else { "'c?s'" };
    sandbox.run("c?s ero mit --top 1").fails(2, &[&format!("ruzzle solve {row} ero mit --top 1")]);
    sandbox.run("case/mito").fails(2, &["ruzzle solve case/mito"]);
    sandbox.run("lookup casa").fails(2, &["ruzzle dict lookup casa"]);
}

#[test]
fn a_wrong_number_gets_plain_words() {
    let sandbox = Sandbox::new();
    for (option, expected) in [
        ("batch --threads", "1 or more"),
        ("solve --top", "0 or more"),
        ("solve --min-length", "0 or more"),
        ("solve --max-length", "1 or more"),
        ("solve --through", "ROW,COL"),
        ("solve --tw", "ROW,COL"),
        ("solve --size", "ROWSxCOLS"),
        ("compare --runs", "from 1 to"),
        ("generate --count", "0 or more"),
        ("generate --seed", "0 or more"),
        ("generate --round", "from 1 to 3"),
        ("generate --min-words", "0 or more"),
        ("generate --max-words", "0 or more"),
        ("optimize --iterations", "1 or more"),
    ] {
        for value in ["-1", "x", "1.5"].into_iter().chain(expected.contains('1').then_some("0")) {
            sandbox.run(&format!("{option} {value}")).fails(2, &["invalid value", expected]);
        }
    }
    sandbox.run("compare --size 3x3").fails(2, &["--size", "type a grid"]);
    assert!(!sandbox.run("solve re/ --words").ends_with(2).stderr.contains("as a value"));
}

#[test]
fn an_error_has_its_cause_and_place_as_data() {
    let sandbox = Sandbox::new();
    sandbox.write("bad.toml", "name = 'x'\nmin_length = 0\nletter_values = true");
    for (command, cause, place) in [
        (
            "solve cas/e9o/mit",
            json!({"code": "not-a-letter", "character": "9"}),
            json!({"row": 1, "col": 1}),
        ),
        (
            "solve cas/er/mit",
            json!({"code": "ragged-row", "width": 2, "expected": 3}),
            json!({"row": 1}),
        ),
        (
            "solve re/ma --through 4,0",
            json!({"code": "outside-grid", "cell": [4, 0]}),
            json!({"option": "through"}),
        ),
        ("solve re/ --rules bad.toml", json!({"code": "malformed"}), json!({"line": 2})),
        (
            "solve [abcdefghi]/",
            json!({"code": "over-limit", "limit": "tile-letters", "most": 8}),
            json!({"row": 0, "col": 0}),
        ),
        ("solve abcde", json!({"code": "not-square", "tiles": 5}), json!(null)),
    ] {
        let messages =
            sandbox.run(&format!("{command} --error-format json")).ends_with(2).messages();
        assert_eq!(messages[0]["cause"], cause, "{command}");
        assert_eq!(messages[0]["place"], place, "{command}");
    }
    let records = sandbox.feed("batch", "abcde").ends_with(2).json_lines();
    assert_eq!(records[0]["cause"]["code"], "not-square");
}

#[test]
fn a_second_value_is_told_to_repeat_its_flag() {
    let sandbox = Sandbox::new();
    for name in ["a.txt", "b.txt", "ugo", "grid"] {
        sandbox.write(name, "cas ero mit");
    }
    for (command, advice) in [
        ("review cas ero mit --found a.txt b.txt", "--found a.txt --found b.txt"),
        ("review abcde fghil mnopq rstuv --found a.txt b.txt", "repeat --found"),
        ("review case/mito --found a.txt ugo", "repeat --found"),
        ("review --file grid --found a.txt b.txt", "repeat --found"),
        ("generate --contains torta regalo", "--contains torta --contains regalo"),
        ("solve cas ero mit --dl 0,0 1,1", "--dl 0,0 --dl 1,1"),
    ] {
        sandbox.run(command).fails(2, &[advice]);
    }
    sandbox.run("review cas ero ugo --found a.txt").ends_with(0);
}
