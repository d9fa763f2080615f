use serde_json::json;

use crate::support::{LATIN, Sandbox};

#[test]
fn a_file_a_flag_and_a_request_give_the_same_puzzles() {
    let sandbox = Sandbox::new();
    sandbox.write("theme.txt", b"1. Polo Nord\r\n2. citt\xe0\r\n");
    sandbox.write("avoid.txt", "re\nma");
    let answer = sandbox
        .run("puzzle --theme-file theme.txt --avoid avoid.txt --seed 1 --count 2 --json")
        .json();
    let words = &answer["puzzles"][1]["words"];
    assert_eq!(json!([words[0]["word"], words[1]["spelling"]]), json!(["POLONORD", "città"]));

    let flags = [
        "puzzle",
        "--theme",
        "Polo Nord, città",
        "--avoid=avoid.txt",
        "--seed=1",
        "--count=2",
        "--json",
    ];
    assert_eq!(sandbox.run_with(&flags).json(), answer);
    let options =
        json!({"theme": ["Polo Nord", "città"], "avoid": ["re", "ma"], "seed": 1, "count": 2});
    let request = json!({"command": "puzzle", "options": options});
    assert_eq!(sandbox.feed("batch", request.to_string()).json()["puzzles"], answer["puzzles"]);
}

#[test]
fn the_title_stays_text_and_the_sheet_has_the_puzzles_language() {
    let sheet = |language| {
        Sandbox::new()
            .run(&format!(
                "puzzle --theme lupo --title </title><b>&\x1b --format html --lang {language}"
            ))
            .text()
    };
    let italian = sheet("it");
    assert!(italian.contains(r"&lt;/title&gt;&lt;b&gt;&amp;\u{1b}") && !italian.contains("<b>"));
    assert!(italian.contains("Soluzione") && sheet("en").contains("Key No. 1"));
}

#[test]
fn a_language_with_no_known_offensive_words_is_told_of_avoid() {
    let sandbox = Sandbox::with_list();
    sandbox.write("latin.toml", LATIN);
    let ran = sandbox.run("puzzle --theme lupus --lang latin.toml --dict small.txt").ends_with(0);
    assert!(
        ran.stderr.contains("no offensive words are known for Latin")
            && ran.stderr.contains("--avoid")
    );
}

#[test]
fn a_timeout_names_a_size_that_would_do() {
    let command = "puzzle --theme cane,gatto,topo,leone,lupo,tigre,zebra,cavallo,orso --seed 1";
    let ran = Sandbox::new().run(&format!("{command} --size 1x24 --timeout 0.3")).ends_with(3);
    assert!(ran.stderr.contains("of the 9 words fitted a 1x24"), "{ran:?}");
    let size = ran.stderr.split("a size of ").nth(1).unwrap().split(' ').next().unwrap();
    Sandbox::new().run(&format!("{command} --size {size} --timeout 0")).ends_with(0);
}

#[test]
fn an_option_that_needs_another_says_so() {
    let sandbox = Sandbox::new();
    sandbox.run("puzzle --cover").fails(2, &["--cover needs --theme"]);
    sandbox.run("puzzle --theme re --spanning lupo").fails(2, &["--spanning needs --cover"]);
    sandbox.run("puzzle --theme re --per-puzzle 2").fails(2, &["a theme that has 1"]);
    sandbox.run("puzzle --theme r2d2").fails(2, &["`r2d2`", "alphabet"]);
    sandbox.run("puzzle --theme ,").fails(2, &["--theme", "no word"]);
}
