//! `experiment`, and the formats that it shares with `compare`.

use serde_json::{Value, json};

use crate::support::{PROGRAM, Ran, Sandbox};

const SMALL: &str = "experiment --sizes 2x2,5x5 --grids 2 --seed 1 --dict-words 50,2000 --algorithm bfs,fast --runs 1";

fn column(cases: &Value, key: &str) -> Vec<Value> {
    cases.as_array().unwrap().iter().map(|case| case[key].clone()).collect()
}

#[test]
fn the_cases_are_the_seeds_grids_with_each_dictionary() {
    let sandbox = Sandbox::new();
    let report = sandbox.run(&format!("{SMALL} --json")).json();
    let grids = ["2x2", "5x5"]
        .map(|size| sandbox.run(&format!("generate --size {size} --count 2 --seed 1")).text())
        .concat()
        .repeat(2);
    assert_eq!(column(&report["cases"], "grid"), Vec::from_iter(grids.lines()));
    assert_eq!(column(&report["cases"], "dictionary_words"), [[50; 4], [2000; 4]].concat());
    assert_eq!(
        report["cases"][2]["results"][0],
        json!({"algorithm": "bfs", "skipped": "too-large"})
    );
    assert_eq!(
        (&report["agree"], &report["summary"][0]["paths_visited"]["median"]),
        (&json!(true), &json!(64.0))
    );
    assert_eq!(
        report["command"],
        format!(
            "ruzzle {} --json --dict it --lang it --rules ruzzle --seed 1",
            SMALL.replace(" --seed 1", "")
        )
    );
}

#[test]
fn grids_come_from_a_file() {
    let sandbox = Sandbox::with_list();
    let run = |grids: &str| {
        sandbox.feed(
            "experiment --grids-from - --dict small.txt --algorithm dfs --runs 1 --json",
            grids,
        )
    };
    assert_eq!(column(&run("re/ma # one\r\n\r\ncas/ero").json()["cases"], "cols"), [2, 3]);
    run("re/ma\nab9").fails(2, &["line 2", "`9`"]);
    run("# none").fails(2, &["no grid"]);
    sandbox
        .run("experiment --dict small.txt --sizes 2x2 --dict-words 8")
        .fails(2, &["--dict-words", "only 7"]);
}

#[test]
#[ignore = "needs tmux"]
fn ctrl_c_prints_what_is_finished() {
    let sandbox = Sandbox::with_list();
    let window = crate::tmux::Window::open(
        &sandbox,
        "ruzzle experiment --dict small.txt --sizes 2x2,4x4 --algorithm iddfs --runs 1 --timeout 0",
    );
    window.shows(&["3/6 4x4"]);
    let screen = window.press("C-c").ends_with(130);
    assert!(
        screen.contains("2x2   iddfs")
            && screen.contains("interrupted")
            && !screen.contains("4x4   iddfs"),
        "{screen}"
    );
}

/// The output in one format of both commands, with a dictionary whose name is hostile to all of them.
fn with_odd_name(sandbox: &Sandbox, format: &str) -> [String; 2] {
    let name = r"<b>&\input{x}$%#_^~|*[é Ж";
    sandbox.write(name, "re\ncasa");
    ["experiment --sizes 2x2,5x5 --grids 2 --dict-words 1,all", "compare [qu]?/re"].map(|command| {
        let options = ["--runs", "1", "--format", format, "--dict", name];
        Ran::of(sandbox.command(&PROGRAM).args(command.split(' ')).args(options), b"").text()
    })
}

#[test]
#[cfg_attr(windows, ignore = "Windows allows no such file name")]
fn a_name_stays_text_in_markdown_and_svg() {
    let sandbox = Sandbox::new();
    for markdown in with_odd_name(&sandbox, "markdown") {
        assert!(
            markdown.contains(r"\<b\>\&\\input{x}\$%#\_^\~\|\*\[é Ж")
                && markdown.contains("| --- |"),
            "{markdown}"
        );
    }
    for svg in with_odd_name(&sandbox, "svg") {
        assert!(svg.starts_with("<svg") && svg.contains("&lt;b&gt;&amp;") && !svg.contains("<b>"));
        assert!(
            ["Paths visited", "Peak frontier", "bfs-trie", "kernel"]
                .iter()
                .all(|part| svg.contains(part))
        );
        let (_, drawn) = svg.split_once("</desc>").unwrap();
        assert!(!drawn.contains("--") && !drawn.contains("Razzolo"), "{drawn}");
    }
}

#[test]
#[ignore = "needs pdflatex"]
fn the_latex_compiles_alone_and_inside_an_article() {
    let sandbox = Sandbox::new();
    let article = r"\documentclass{article}\usepackage{booktabs,pgfplots}\begin{document}\input{table}\end{document}";
    sandbox.write("article.tex", article);
    for latex in with_odd_name(&sandbox, "latex") {
        sandbox.write("table.tex", latex);
        for name in ["table", "article"] {
            let log = sandbox
                .shell(&format!("pdflatex -interaction=nonstopmode -halt-on-error {name}.tex"))
                .text();
            assert!(log.contains(&format!("Output written on {name}.pdf")), "{log}");
        }
    }
}

#[test]
fn a_character_that_xml_forbids_is_spelled_out_in_svg() {
    let sandbox = Sandbox::new();
    sandbox.write("a\u{fffe}.txt", "re");
    sandbox.write("rules.toml", "name = 'b\u{ffff}'\nmin_length = 2\nletter_values = true");
    for command in ["compare re/ma", "experiment --sizes 1x2 --grids 1"] {
        let flags = "--runs 1 --format svg --dict a\u{fffe}.txt --rules rules.toml";
        let svg = sandbox.run(&format!("{command} {flags}")).text();
        assert!(svg.contains(r"a\u{fffe}") && !svg.contains(['\u{fffe}', '\u{ffff}']), "{svg}");
    }
}
