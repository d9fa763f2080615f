//! `review`

use serde_json::json;

use crate::support::{GRID, Sandbox};

#[test]
fn each_file_is_a_player_with_its_name() {
    let sandbox = Sandbox::with_list();
    std::fs::create_dir(sandbox.path("old")).unwrap();
    for (file, words) in
        [("anna.txt", "caso, era"), ("ugo.txt", "era\ncero re"), ("old/ugo.txt", "")]
    {
        sandbox.write(file, words);
    }
    let command = "review cas/ero/z.. --dict small.txt --found anna.txt --found ugo.txt --found old/ugo.txt --found -";
    let scores = |flags: &str| {
        let review = sandbox.feed(&format!("{command} {flags}"), "zero").json();
        json!(Vec::from_iter(
            review["players"]
                .as_array()
                .unwrap()
                .iter()
                .map(|player| [&player["name"], &player["score"]])
        ))
    };
    assert_eq!(
        scores("--json"),
        json!([["anna", 10], ["ugo.txt", 13], ["old/ugo.txt", 0], ["stdin", 12]])
    );
    assert_eq!(scores("--json --cancel-shared")[0], json!(["anna", 6]));
}

#[test]
fn text_has_the_reasons_and_the_everyday_misses_first() {
    let text = Sandbox::new().feed(&format!("review {GRID} --found -"), "fil casa c\x1bls").text();
    let at = |part: &str| text.find(part).unwrap_or_else(|| panic!("no {part} in {text}"));
    assert!(at("CASA (not on the grid)") < at("Everyday") && at("Everyday") < at("GLEBA"));
    assert!(at(r"C\u{1b}LS") < at("58 words, 506 points") && !text.contains('\x1b'));
}

#[test]
fn with_common_a_rare_word_does_not_count() {
    let sandbox = Sandbox::new();
    let review = sandbox.feed(&format!("review {GRID} --found - --common --json"), "afelio").json();
    assert_eq!(review["players"][0]["words"][0]["reason"], "not-in-dictionary");
    assert_eq!(
        review["total_score"],
        sandbox.run(&format!("solve {GRID} --common --json")).json()["total_score"]
    );
    assert!(
        sandbox
            .feed(&format!("review {GRID} --found - --common"), "afelio")
            .text()
            .contains("not a common word")
    );
}

#[test]
fn mistakes_name_their_fix() {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("review {GRID}")).fails(2, &["--found"]);
    sandbox.run(&format!("review {GRID} --found casa")).fails(2, &["a file of words", "casa"]);
    sandbox.feed("review --found -", GRID).fails(2, &["standard input", "type the grid"]);
    sandbox.feed(&format!("review {GRID} --found -"), "PK\x03\x04\0\0\0\0").fails(2, &["binary"]);
}

#[test]
fn words_count_as_they_come_from_a_chat() {
    let written = [
        "“caro”",
        "‘mito’",
        "ore?",
        "orme!",
        "cero\u{200b}",
        "–",
        "(era)❤\u{fe0f}",
        "l'ora",
        "#tiro",
    ];
    let expected = json!([
        ["CARO", true],
        ["MITO", true],
        ["ORE", true],
        ["ORME", true],
        ["CERO", true],
        ["ERA", true],
        ["L'ORA", false]
    ]);
    let request = json!({"command": "review", "grid": "cas ero mit", "players": {"anna": written}});
    let sandbox = Sandbox::new();
    for review in [
        sandbox.feed("review cas/ero/mit --found - --json", written.join(" ")).json(),
        sandbox.feed("batch", request.to_string()).json(),
    ] {
        let words = review["players"][0]["words"].as_array().unwrap();
        let verdicts: Vec<_> = words.iter().map(|word| [&word["word"], &word["valid"]]).collect();
        assert_eq!(json!(verdicts), expected);
    }
    assert_eq!(sandbox.run("explain “caro” cas/ero/mit --json").json()["word"], "CARO");
}

#[test]
fn a_player_needs_no_file() {
    let sandbox = Sandbox::new();
    sandbox.write("anna.txt", "caro mito");
    let review = |players| sandbox.run(&format!("review cas ero mit {players} --json"));
    assert_eq!(review("--player anna=caro,mito").json(), review("--found anna.txt").json());
    review("--player caro,mito").fails(2, &["anna=caro,mito"]);
    review("--found anna.txt --player anna=ore").fails(2, &["two players"]);
}
