//! What the program does only on a terminal.

use crate::support::{GRID, Sandbox, on_a_terminal};

#[test]
#[ignore = "needs script"]
fn the_best_words_fit_the_screen() {
    let sandbox = Sandbox::new();
    for flags in ["", "--draw", "--all-paths"] {
        let screen = on_a_terminal(&sandbox, &format!("ruzzle solve {GRID} {flags}"), "");
        assert!(screen.contains("GLEBA") && screen.contains("--all shows"), "{screen}");
        assert!(screen.lines().count() < 24, "{screen}");
    }
    let all = on_a_terminal(&sandbox, &format!("ruzzle solve {GRID} --all"), "");
    assert!(all.lines().count() > 58 && !all.contains("--all shows"));
}

#[test]
#[ignore = "needs script"]
fn the_full_list_is_mentioned_once_and_then_only_for_a_missing_word() {
    let sandbox = Sandbox::with_list();
    let mentions =
        || on_a_terminal(&sandbox, "ruzzle solve re/", "").contains("dict fetch it-661k");
    assert_eq!([mentions(), mentions()], [true, false]);
    let explains = || {
        on_a_terminal(&sandbox, "ruzzle explain er re/; true", "").contains("dict fetch it-661k")
    };
    assert!(explains());
    sandbox.run("dict compile small.txt -o data/it-661k.dict").text();
    assert!(!explains());
}

#[test]
#[ignore = "needs script"]
fn the_list_has_accents_arrows_and_a_mark_on_rare_words() {
    let sandbox = Sandbox::new();
    sandbox.write("two.txt", "citta\nattic");
    let screen = on_a_terminal(&sandbox, "ruzzle solve citta/ --dict two.txt --color never", "");
    assert!(screen.contains("CITTÀ   13  (0,0) →→→→  (0,0) (0,1)"), "{screen}");
    assert!(screen.contains("ATTIC*  13  (0,4) ←←←←  (0,4) (0,3)"), "{screen}");
}

#[test]
#[ignore = "needs script"]
fn all_the_words_are_sorted_before_they_are_cut_to_the_screen() {
    let sandbox = Sandbox::new();
    for flags in ["--sort length", "--no-scores"] {
        let command = format!("solve z3lte2we2l/inri/i3wa2wmu/ac3laz {flags}");
        let all = sandbox.run(&format!("{command} --format words")).text();
        let screen = on_a_terminal(&sandbox, &format!("ruzzle {command} --color never"), "");
        let shown = screen.lines().skip(6).filter_map(|line| line.split([' ', '*']).next());
        let language = ruzzle::Language::builtin("it").unwrap();
        let shown = Vec::from_iter(shown.take(14).map(|word| language.fold(word).unwrap()));
        assert_eq!(shown, Vec::from_iter(all.lines().take(14)));
    }
}

#[test]
#[ignore = "needs script"]
fn pictures_fit_the_screen_with_a_wide_tile() {
    for grid in [
        "z3lte2we2l/[in]nri/i3wa2wmu/ac3laz",
        "[in]tes/arao/ment/ical",
        "[in]testa/araole/mentir/icalos/troves/aseina",
    ] {
        let screen = on_a_terminal(
            &Sandbox::new(),
            &format!("ruzzle solve '{grid}' --draw --color never"),
            "",
        );
        assert!(
            screen.lines().count() <= 22 && screen.lines().all(|line| line.chars().count() <= 80),
            "{screen}"
        );
    }
}

#[test]
#[ignore = "needs script"]
fn a_list_has_coordinates_in_every_row_or_in_none() {
    let sandbox = Sandbox::new();
    for (flags, expected) in [("", 0), ("--max-length 5", 15)] {
        let command =
            format!("ruzzle solve z3lte2we2l/inri/i3wa2wmu/ac3laz --top 15 --color never {flags}");
        let screen = on_a_terminal(&sandbox, &command, "");
        assert_eq!(
            screen.lines().filter(|line| line.contains(") (")).count(),
            expected,
            "{screen}"
        );
    }
}

#[test]
#[ignore = "needs script"]
fn review_and_compare_keep_their_top_on_the_screen() {
    let sandbox = Sandbox::new();
    let grid = "z3lte2we2l/inri/i3wa2wmu/ac3laz";
    sandbox.write("few.txt", "mare casa");
    sandbox.write(
        "many.txt",
        sandbox.run(&format!("solve {grid} --top 90 --format words")).text() + "zzz",
    );
    for (command, last) in [
        (format!("review {grid} --found few.txt"), "The grid has"),
        (format!("review {grid} --found few.txt --found many.txt"), "The grid has"),
        (
            format!("review {grid} --found few.txt --found many.txt --found many.txt"),
            "The grid has",
        ),
        ("compare cas ero mit --runs 1".into(), "To repeat it"),
        (format!("compare {GRID}abcdefghi --runs 1"), "To repeat it"),
    ] {
        let screen =
            on_a_terminal(&sandbox, &format!("ruzzle {command} --color never 2>/dev/null"), "");
        let rows: usize = screen.lines().map(|line| line.chars().count().div_ceil(80).max(1)).sum();
        assert!(rows <= 22 && screen.contains(last), "{screen}");
    }
}

#[test]
#[ignore = "needs script"]
fn the_first_words_of_a_list_are_shown_in_case_one_is_a_header() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.txt", "Animali\ncasa\n");
    let compile = |flags| {
        on_a_terminal(&sandbox, &format!("ruzzle dict compile mine.txt -o mine.dict {flags}"), "")
    };
    assert!(compile("").contains("starts with `Animali`, `casa`"));
    assert!(!compile("--header").contains("starts with"));
}
