//! `solve` and `explain`, and the help around them.

use serde_json::json;

use crate::support::{GRID, PROGRAM, Ran, Sandbox};

#[test]
fn its_own_json_and_a_pipe_are_read_back() {
    let sandbox = Sandbox::new();
    let first = sandbox.run("solve c2las/[qu]?./ero --json").text();
    assert_eq!(sandbox.feed("solve --json", &first).text(), first);
    assert!(
        sandbox.feed("solve", "Gara\ncas\nero\nmit").ends_with(0).stderr.contains("title: `Gara`")
    );
}

#[test]
fn top_keeps_the_best_words_and_then_sorts_them() {
    let sandbox = Sandbox::with_list();
    let words = |flags: &str| {
        sandbox
            .run(&format!("solve cas/ero/z.. --dict small.txt --format words {flags}"))
            .text()
            .replace('\n', " ")
    };
    assert_eq!(words("--all"), "ZERO CASO CERO ERA ORA RE ");
    assert_eq!(words("--top 2 --sort word"), "CASO ZERO ");
    assert_eq!(words("--sort path"), "CASO CERO ERA RE ORA ZERO ");
    assert_eq!(words("--no-scores"), "CASO CERO ERA ORA RE ZERO ");
    assert_eq!(words("--min-length 3 --max-length 3"), "ERA ORA ");
    assert_eq!(words("--through 0,2"), "CASO ");
    let top = sandbox.run("solve cas/ero/z.. --dict small.txt --top 1 --json").json();
    assert_eq!((&top["word_count"], &top["total_score"]), (&json!(6), &json!(35)));
}

#[test]
fn csv_has_a_row_for_each_path() {
    let csv =
        Sandbox::with_list().run("solve ere2l/ --dict small.txt --all-paths --format csv").text();
    assert_eq!(csv, "word,score,length,path\nRE,4,2,\"(0,1) (0,2)\"\nRE,3,2,\"(0,1) (0,0)\"\n");
}

#[test]
fn bonuses_under_length_rules_get_a_note() {
    let sandbox = Sandbox::new();
    assert!(
        sandbox.run("solve c2las/ero --rules boggle").ends_with(0).stderr.contains("no effect")
    );
    assert_eq!(sandbox.run("solve c2las/ero/mit").ends_with(0).stderr, "");
}

#[test]
fn colour_is_on_request_and_changes_no_text() {
    let mut sandbox = Sandbox::new();
    let command = "solve c2la3ls2w/e3wro --draw";
    let coloured = sandbox.run(&format!("{command} --color always")).text();
    for green_blue_yellow_red in ["\x1b[42m", "\x1b[44m", "\x1b[43m", "\x1b[41m"] {
        assert!(coloured.contains(green_blue_yellow_red));
    }
    sandbox.set("CLICOLOR_FORCE", "1");
    sandbox.set("NO_COLOR", "1");
    assert_eq!(anstream::adapter::strip_str(&coloured).to_string(), sandbox.run(command).text());
}

#[test]
fn explain_gives_the_first_reason_that_holds() {
    let sandbox = Sandbox::with_list();
    for (word, reason) in [
        ("z", "too-short"),
        ("zz", "not-in-dictionary"),
        ("l'era", "not-in-dictionary"),
        ("casa", "not-on-grid"),
        ("zero", "not-on-grid"),
    ] {
        let ran =
            sandbox.run(&format!("explain {word} cas/ero --dict small.txt --json")).ends_with(1);
        assert_eq!(ran.json_lines()[0]["reason"], reason, "{word}");
    }
    let casa = sandbox.run("explain casa cas/ero --dict small.txt --json").ends_with(1);
    assert_eq!(casa.json_lines()[0]["reached"], json!([[0, 0], [0, 1], [0, 2]]));
    assert!(
        sandbox
            .run("explain casa cas/ero --dict small.txt")
            .ends_with(1)
            .stdout
            .contains("as far as CAS,")
    );
}

#[test]
#[cfg_attr(windows, ignore = "Windows allows no such file name")]
fn users_text_stays_text() {
    let sandbox = Sandbox::new();
    let name = "=1+1 <!--<script>\x1b[31m";
    sandbox.write(&format!("{name}.txt"), "re\nl'\x1b[2J");
    sandbox.write("rules.toml", "name = '</script><b>'\nmin_length = 2\nletter_values = true");
    let run = |arguments: &[&str]| {
        let dictionary = ["--color", "never", "--dict", &format!("{name}.txt")];
        let ran = Ran::of(sandbox.command(&PROGRAM).args(arguments).args(dictionary), b"");
        assert!(!ran.stdout.contains('\x1b') && !ran.stderr.contains('\x1b'), "{ran:?}");
        ran.stdout
    };
    assert!(run(&["solve", "re/"]).contains(r"\u{1b}[31m"));
    assert!(!run(&["solve", "re/", "--format", "csv"]).contains('='));
    let page = run(&["solve", "re/", "--format", "html", "--rules", "rules.toml"]);
    assert_eq!(
        (page.matches("<script").count(), page.matches("</script").count(), page.contains("<!--")),
        (2, 2, false)
    );
    for arguments in [
        &["dict", "info"][..],
        &["dict", "lookup", name],
        &["explain", name, "re/"],
        &["solve", "--file", name],
        &["solve", "--sort", name],
    ] {
        run(arguments);
    }
}

#[test]
fn mistakes_get_one_clear_message() {
    let mut sandbox = Sandbox::with_list();
    sandbox.run(&format!("solve {GRID} --dict nowhere")).fails(2, &["nowhere", "dict list"]);
    sandbox.run(&format!("solve {GRID} --rules nowhere")).fails(2, &["nowhere", "word-hunt"]);
    sandbox.write("la.toml", crate::support::LATIN);
    sandbox.run(&format!("solve {GRID} --lang la.toml")).fails(2, &["--install la"]);
    sandbox.run(&format!("solve {GRID} --dict it --lang es")).fails(2, &["another alphabet"]);
    sandbox
        .run(&format!("solve {GRID} --min-length 5 --max-length 4"))
        .fails(2, &["--min-length 5"]);
    sandbox.run(&format!("solve {GRID} --timeout -1")).fails(2, &["seconds"]);
    sandbox
        .run(&format!("solve {GRID}abcdefghi --algorithm bfs"))
        .fails(2, &["billion", "--max-length"]);
    sandbox.run("solve small.txt").fails(2, &["--file small.txt"]);
    sandbox.run("abcd efgh ilmn opqr").fails(2, &["ruzzle solve abcd efgh ilmn opqr"]);
    sandbox.run("slove abcd").fails(2, &["similar", "solve"]);
    sandbox.set("RUZZLE_KERNEL", "neon");
    sandbox.run(&format!("solve {GRID}")).fails(2, &["RUZZLE_KERNEL", "portable"]);
}

#[test]
fn the_version_names_the_kernel() {
    let mut sandbox = Sandbox::new();
    sandbox.set("RUZZLE_KERNEL", "portable");
    assert!(sandbox.run("--version").text().contains("portable kernel"));
}

#[test]
fn each_command_has_help_with_an_example_and_is_in_the_manual() {
    let sandbox = Sandbox::new();
    let (manual, completions) = (sandbox.run("man").text(), sandbox.run("completions bash").text());
    let commands = "solve,live,play,explain,review,trace,experiment,compare,batch,generate,optimize,schema,completions,man,\
                    dict compile,dict fetch,dict list,dict info,dict words,dict lookup,dict remove,\
                    dict accept,dict reject,dict forget,dict corrections";
    for command in commands.split(',') {
        let help = sandbox.run(&format!("{command} --help")).text();
        assert!(help.starts_with(char::is_uppercase) && !help.starts_with("Usage"), "{help}");
        assert!(help.lines().last().unwrap().contains(&format!("ruzzle {command}")), "{help}");
        assert!(manual.contains(&format!(".SS \"ruzzle {command}\"")), "{command}");
    }
    assert!(completions.contains("--all-paths") && completions.contains("--drop-capitalized"));
}

#[test]
fn black_letters_are_never_bold() {
    let sandbox = Sandbox::new();
    for command in ["solve r2le2w/ma --draw", "explain re r2le2w/ma"] {
        let text = sandbox.run(&format!("{command} --color always")).text();
        let with_black: Vec<&str> =
            text.split("\x1b[0m").filter(|run| run.contains("\x1b[30m")).collect();
        assert!(with_black.len() >= 2, "{text}");
        assert!(with_black.iter().all(|run| !run.contains("\x1b[1m")), "{text:?}");
    }
}

#[test]
fn scores_that_may_not_be_the_games_own_get_a_note() {
    let sandbox = Sandbox::new();
    let notes = |flags| sandbox.run(&format!("solve {GRID} {flags}")).ends_with(0).stderr;
    assert!(notes("--rules wordament").contains("no letter values for Italian"));
    assert!(notes("--rules squaredle").contains("one point for each letter"));
    assert_eq!(notes("--rules wordament --lang en") + &notes("--rules word-blitz"), "");
    let request = r#"{"grid": "cas ero mit", "options": {"rules": "wordament"}}"#;
    assert!(
        sandbox.feed("batch", request).ends_with(0).stderr.contains("no letter values for Italian")
    );
}

#[test]
fn every_command_can_do_without_diagonals() {
    let sandbox = Sandbox::with_list();
    sandbox.write(
        "four.toml",
        "name = 'four'\nmin_length = 2\nletter_values = true\ndiagonals = false",
    );
    for how in ["--no-diagonals", "--rules four.toml"] {
        let run = |command: &str| sandbox.run(&format!("{command} --dict small.txt {how} --json"));
        assert_eq!(run("solve cas/ero").json()["word_count"], 5);
        assert_eq!(run("explain cero ce/ro").ends_with(1).json_lines()[0]["reason"], "not-on-grid");
        let made = run("generate --size 3x3 --contains certosina --seed 1").json();
        let grid = made["grids"][0].as_str().unwrap().replace(' ', "");
        assert_eq!(sandbox.run(&format!("explain certosina {grid} {how}")).status, Some(0));
    }
}
