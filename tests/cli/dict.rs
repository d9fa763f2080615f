use serde_json::json;

use crate::support::Sandbox;

#[test]
fn lists_and_dictionaries_merge_and_exclude() {
    let sandbox = Sandbox::with_list();
    sandbox.write("banned.txt", "Zero\nora\nmai");
    sandbox.run("dict compile small.txt --install base").text();
    let ran = sandbox
        .feed("dict compile base - --exclude banned.txt --install mine", "mare\nRE\nl'ora")
        .ends_with(0);
    assert!(
        ran.stdout.ends_with(": 6 words kept, 1 skipped, 1 merged, 2 excluded, in Italian\n")
            && ran.stderr.contains("`l'ora`"),
        "{ran:?}"
    );
    assert_eq!(sandbox.run("dict words --dict mine").text(), "CASA\nCASO\nCERO\nERA\nMARE\nRE\n");
    assert_eq!(sandbox.run("dict words mine --prefix cas").text(), "CASA\nCASO\n");
}

#[test]
fn installed_dictionaries_are_listed_and_removed() {
    let sandbox = Sandbox::with_list();
    let names = || {
        let list = sandbox.run("dict list --json").json();
        list["dictionaries"]
            .as_array()
            .unwrap()
            .iter()
            .map(|info| info["name"].as_str().unwrap())
            .collect::<Vec<_>>()
            .join(" ")
    };
    sandbox.run("dict compile small.txt --install mine").text();
    sandbox.write("data/broken.dict", b"\x89RUZ");
    assert_eq!(names(), "it en de es fr nl pt mine");
    sandbox.run("dict remove mine").text();
    assert_eq!(names(), "it en de es fr nl pt");
    sandbox.run("dict remove mine").fails(2, &["mine", "dict list"]);
    sandbox.run("dict remove it").fails(2, &["built in"]);
}

#[test]
fn installing_replaces_another_dictionary_only_on_request() {
    let sandbox = Sandbox::with_list();
    sandbox.write("more.txt", "mare");
    let word_count = || sandbox.run("dict info mine --json").json()["word_count"].clone();
    for _ in 0..2 {
        sandbox.run("dict compile small.txt --install mine").text();
    }
    for inputs in ["more.txt", "more.txt --exclude mine", "small.txt --lang en"] {
        sandbox
            .run(&format!("dict compile {inputs} --install mine"))
            .fails(2, &["7 words", "--force"]);
        assert_eq!(word_count(), 7);
    }
    sandbox.run("dict compile mine more.txt --install mine").text();
    assert_eq!(word_count(), 8);
    sandbox.run("dict compile more.txt --install mine --force").text();
    assert_eq!(word_count(), 1);

    sandbox.write("data/mine.dict", b"\x89RUZ");
    sandbox.run("dict compile small.txt --install mine").text();
    for name in ["it-661k", "IT-661K --force"] {
        sandbox.run(&format!("dict compile small.txt --install {name}")).fails(2, &["dict fetch"]);
    }
}

#[test]
#[cfg_attr(windows, ignore = "Windows cannot lock a folder")]
fn of_several_installs_at_once_under_one_name_only_one_succeeds() {
    let script = "for word in re ora era casa caso cero; do \
                  (echo $word | ruzzle dict compile - --install mine && echo installed) & done; wait";
    assert_eq!(Sandbox::new().shell(script).text().matches("installed").count(), 1);
}

#[test]
fn a_name_cannot_leave_the_data_folder() {
    let sandbox = Sandbox::with_list();
    sandbox.run("dict compile small.txt -o outside.dict").text();
    sandbox.run("dict compile small.txt --install inside").text();
    for name in [
        "../outside",
        "..",
        "a/../../outside",
        "a\\b",
        ".hidden",
        &sandbox.path("outside").to_string_lossy(),
    ] {
        sandbox.run(&format!("dict compile small.txt --install {name}")).fails(2, &["name"]);
        sandbox.run(&format!("dict remove {name}")).fails(2, &["name"]);
    }
    sandbox.run("dict info ../outside").fails(2, &["no dictionary"]);
    assert!(sandbox.path("outside.dict").exists());
}

#[test]
fn the_default_follows_the_flag_then_the_environment_then_what_is_installed() {
    let mut sandbox = Sandbox::with_list();
    let chosen = |sandbox: &Sandbox, flags: &str| {
        let info = sandbox.run(format!("dict info --json {flags}").trim()).json();
        json!([info["name"], info["language"]])
    };
    assert_eq!(chosen(&sandbox, ""), json!(["it", "it"]));
    sandbox.run("dict compile small.txt --lang de --install de").text();
    sandbox.run("dict compile small.txt -o data/it-661k.dict").text();
    assert_eq!(chosen(&sandbox, ""), json!(["it-661k", "it"]));
    assert_eq!(chosen(&sandbox, "--lang de"), json!(["de", "de"]));
    sandbox.set("RUZZLE_LANG", "en");
    assert_eq!(chosen(&sandbox, ""), json!(["en", "en"]));
    assert_eq!(chosen(&sandbox, "--dict it"), json!(["it", "it"]));
    sandbox.set("RUZZLE_DICT", "small.txt");
    assert_eq!(chosen(&sandbox, ""), json!(["small", "it"]));
    assert_eq!(chosen(&sandbox, "--lang fr"), json!(["small", "fr"]));
}

#[test]
fn lookup_answers_no_if_any_word_is_missing() {
    let sandbox = Sandbox::with_list();
    assert_eq!(sandbox.run("dict lookup Casa --dict small.txt").text(), "CASA: found\n");
    assert_eq!(
        sandbox.run("dict lookup casa mp3 --dict small.txt").ends_with(1).stdout,
        "CASA: found\nMP3: not found\n"
    );
}

#[test]
fn a_list_with_no_words_names_the_likely_cause_and_replaces_nothing() {
    let sandbox = Sandbox::with_list();
    sandbox.run("dict compile small.txt -o old.dict").text();
    for (list, flags, cause) in [
        ("", "", "empty"),
        ("дом\nяд", "", "--lang"),
        ("casa is a home\nre is a king", "", "--column 1"),
        ("casa\nre", " --column 2", "nothing in the column"),
        ("CASA", " --drop-capitalized", "capital"),
        ("PK\u{3}\u{4}\0\0", "", "binary"),
        ("casa", " --exclude small.txt", "--exclude"),
    ] {
        sandbox.feed(&format!("dict compile - -o old.dict{flags}"), list).fails(2, &[cause]);
    }
    sandbox.run("dict compile small.txt -o ./small.txt").fails(2, &["replace the word list"]);
    assert_eq!(
        sandbox.run("dict words old.dict").text(),
        sandbox.run("dict words small.txt").text()
    );
}

#[test]
fn a_list_that_may_have_been_misread_gets_a_note() {
    let sandbox = Sandbox::new();
    for (list, note) in [
        (
            &b"word,count\ncasa,2\nre,1\nTotal,3"[..],
            "`Total,3`, as the total of the others; --header",
        ),
        (b"casa\nperch\xe9", "read as windows-1252"),
        ("casa\nдом\nмир".as_bytes(), "another alphabet, so check --lang"),
        (b"casa\nre a king", "--column 1 takes the first word"),
    ] {
        let ran = sandbox.feed("dict compile - -o new.dict", list).ends_with(0);
        assert!(ran.stderr.contains(note), "{ran:?}");
    }
    assert_eq!(
        sandbox.feed("dict compile - -o new.dict", "città 12\ntotale 3").ends_with(0).stderr,
        ""
    );
}

#[test]
fn only_a_dictionary_or_an_empty_file_is_replaced_without_force() {
    let sandbox = Sandbox::with_list();
    for precious in [&b"my notes"[..], b"\x89PNG\r\n\x1a\n"] {
        sandbox.write("out", precious);
        sandbox.run("dict compile small.txt -o out").fails(2, &["not a dictionary", "--force"]);
        assert_eq!(std::fs::read(sandbox.path("out")).unwrap(), precious);
    }
    sandbox.write("empty", "");
    for target in ["out --force", "out", "empty"] {
        sandbox.run(&format!("dict compile small.txt -o {target}")).text();
    }
    assert_eq!(sandbox.run("dict info out --json").json()["word_count"], 7);
}

#[test]
fn a_dictionary_can_go_to_a_pipe_or_nowhere() {
    let sandbox = Sandbox::with_list();
    let piped =
        sandbox.shell("ruzzle dict compile small.txt -o - | ruzzle dict lookup re --dict -");
    assert!(piped.stderr.contains("7 words kept") && !sandbox.path("-").exists());
    assert_eq!(piped.text(), "RE: found\n");
    let as_json = sandbox.shell("ruzzle dict compile small.txt -o - --json > out").ends_with(0);
    assert_eq!(as_json.messages()[0]["word_count"], 7);
    let nowhere = if cfg!(windows) { "NUL" } else { "/dev/null" };
    sandbox.run(&format!("dict compile small.txt -o {nowhere}")).text();
}

#[test]
fn a_name_that_is_also_a_file_gets_a_note() {
    let sandbox = Sandbox::with_list();
    let compile = || sandbox.run("dict compile small.txt --install small.txt").ends_with(0).stderr;
    assert_eq!(compile(), "");
    assert!(compile().contains(
        "took the dictionary called `small.txt`; for the file of that name, write ./small.txt"
    ));
    sandbox.write("it", "re");
    assert_eq!(sandbox.run("solve re/ma").ends_with(0).stderr, "");
}

#[test]
fn a_damaged_dictionary_is_never_taken_for_a_list() {
    let sandbox = Sandbox::with_list();
    sandbox.run("dict compile small.txt -o good.dict").text();
    let good = std::fs::read(sandbox.path("good.dict")).unwrap();
    let cut = [1, 7, 40, good.len() - 1].map(|length| good[..length].to_vec());
    let changed = [0, 1, 8, 12, 100, good.len() - 1]
        .map(|at| [&good[..at], &[!good[at]], &good[at + 1..]].concat());
    for bytes in cut.into_iter().chain(changed) {
        sandbox.write("bad.dict", bytes);
        sandbox.run("solve re/ --dict bad.dict").fails(2, &["bad.dict", "damaged"]);
    }
    assert_eq!(sandbox.feed("solve re/ --dict - --format words", good).text(), "RE\n");
}
