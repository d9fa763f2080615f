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

#[test]
fn the_rules_say_whether_shared_words_count() {
    let sandbox = Sandbox::new();
    let review = |flags: &str| {
        let players = "--player anna=caro,mito,certosa --player ugo=certosa,orme --player eva=caso,remi,mare,tiro";
        sandbox.run(&format!("review cas ero mit {players} --json {flags}"))
    };
    let scores =
        |review: serde_json::Value| [0, 1, 2].map(|at| review["players"][at]["score"].clone());
    sandbox.write(
        "house.toml",
        "name = 'house'\nmin_length = 3\nletter_values = true\ncancel_shared = true",
    );
    for rules in ["boggle", "big-boggle", "paroliere"] {
        assert_eq!(scores(review(&format!("--rules {rules}")).json()), [2, 1, 3]);
    }
    assert_eq!(scores(review("--rules boggle --keep-shared").json()), [7, 6, 3]);
    assert_eq!(scores(review("--rules ruzzle").json())[1], 26 + 7);
    assert_eq!(scores(review("--cancel-shared").json())[1], 7);
    assert_eq!(scores(review("--rules house.toml").json())[1], 7);
    review("--cancel-shared --keep-shared").fails(2, &["give one of them"]);

    for (options, score) in
        [(json!({}), 0), (json!({"cancel_shared": false}), 1), (json!({"keep_shared": true}), 1)]
    {
        let players = json!({"a": ["caro"], "b": ["caro"], "c": ["caro"]});
        let request = json!({"command": "review", "grid": "cas ero mit", "players": players, "options": options});
        assert_eq!(
            scores(sandbox.feed("batch --rules boggle", request.to_string()).json()),
            [score; 3]
        );
    }
}

#[test]
fn the_numbers_in_a_players_file_are_no_words() {
    let sandbox = Sandbox::new();
    let review = |words| sandbox.feed("review cas ero mit --found - --json", words).json();
    for words in ["1. caro\n2. mito", "1)caro\n2 - mito", "caro 6\nmito(7)", "1,caro,6\n2,mito,+7"]
    {
        assert_eq!(review(words), review("caro mito"), "{words}");
    }
    assert_eq!(review("car0")["players"][0]["words"][0]["word"], "CAR0");
}
