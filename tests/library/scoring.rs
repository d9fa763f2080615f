use ruzzle::{ErrorKind, Language, Position, Query, Rules};

use crate::support::{assert_fails_with, compile, grid, rules, scores, solve};

fn own_rules(tables: &str) -> ruzzle::Result<Rules> {
    Rules::read(
        format!("name = \"own\"\nmin_length = 2\nletter_values = true\n{tables}").as_bytes(),
    )
}

#[test]
fn a_players_reported_score_comes_out() {
    let solution =
        solve(&compile("zitta"), "z:tl i:tl t:dw t:dw a:tw/", &Query::default()).unwrap();
    assert_eq!(solution.total_score(), (24 + 3 + 2 + 2 + 1) * 12 + 5);
}

#[test]
fn length_counts_letters_and_a_blank_is_worth_nothing() {
    let dictionary = compile("qu quale");
    let solution = solve(&dictionary, "[qu]:dl ? [le]/", &Query::default()).unwrap();
    assert_eq!(scores(&solution), [("QUALE", 26 + 4 + 5), ("QU", 26)]);
    let solution = solve(&dictionary, "q:tw a [le]/", &Query::new(rules("boggle"))).unwrap();
    assert_eq!(scores(&solution), [("QUALE", 2)]);
}

#[test]
fn a_length_that_is_not_listed_follows_the_one_before() {
    let rules = Rules::read(&include_bytes!("../fixtures/format-1/rules.toml")[..]).unwrap();
    assert_eq!([3, 4, 5, 6, 7].map(|length| rules.length_points(length)), [0, 10, 20, 23, 26]);
    assert_eq!(
        [3, 4, 5, 6, 7].map(|length| rules.length_multiplier(length).times(1)),
        [1, 1, 2, 3, 4]
    );
    let solution = solve(&compile("ac acqua"), "acqa/", &Query::new(rules)).unwrap();
    assert_eq!(scores(&solution), [("ACQUA", 17 * 2 + 20)]);
}

#[test]
fn scores_past_the_kernels_range_are_exact() {
    let query = Query::new(own_rules("[multipliers]\n2 = 1_000_000_000_000").unwrap());
    assert_eq!(solve(&compile("re"), "r:tw e/", &query).unwrap().total_score(), 9_000_000_000_000);
}

#[test]
fn a_score_or_a_total_over_64_bits_is_an_error() {
    let row = "a:tw ".repeat(41) + "/";
    let overflow = solve(&compile(&"a".repeat(41)), &row, &Query::default()).unwrap_err();
    assert_eq!(overflow.kind(), ErrorKind::Overflow);
    let query = Query::new(own_rules("[points]\n2 = 9223372036854775807").unwrap());
    assert!(solve(&compile("re"), "re/", &query).is_ok());
    assert_fails_with(solve(&compile("re er"), "re/", &query), &["64 bits"]);
}

#[test]
fn a_wrong_key_or_value_in_rules_names_its_line() {
    for (tables, parts) in [
        ("min_lenght = 3", ["line 4", "min_lenght"]),
        ("q_is_qu = \"yes\"", ["line 4", "boolean"]),
        ("[points]\n3 = -1", ["line 5", "whole number"]),
        ("[points]\n3 = 1.5", ["line 5", "1.5"]),
        ("[points]\n3 = 1\nthree = 1", ["line 6", "each_further_letter"]),
        ("[points]\n65 = 1", ["line 5", "1 to 64"]),
        ("[points]\n3 = 1\n03 = 1", ["line", "twice"]),
        ("[points]\neach_further_letter = 9223372036854775807", ["line 5", "64 bits"]),
    ] {
        assert_fails_with(own_rules(tables), &parts);
    }
    let no_scores = "name = \"none\"\nmin_length = 2\nletter_values = false";
    assert_fails_with(Rules::read(no_scores.as_bytes()), &["line 3", "[points]"]);
    assert_fails_with(Rules::read(&b""[..]), &["missing", "name"]);
}

#[test]
fn a_wrong_language_file_names_its_line() {
    for (alphabet, tables, parts) in [
        ("ABA", "AB = 1", ["line 2", "twice"]),
        ("A?", "A = 1", ["line 2", "not a letter"]),
        ("AB", "A = 1", ["`B`", "no value"]),
        ("AB", "AB = 1\nB = 2", ["line 5", "two values"]),
        ("AB", "ABC = 1", ["line 4", "`C`"]),
        ("AB", "AB = 1\n[fold]\nC = \"D\"", ["line 6", "`D`"]),
        ("AB", "AB = 1\n[fold]\nA = \"B\"", ["line 6", "in the alphabet"]),
    ] {
        let file = format!("code = \"xx\"\nalphabet = \"{alphabet}\"\n[values]\n{tables}");
        assert_fails_with(Language::read(file.as_bytes()), &parts);
    }
}

#[test]
fn folding_follows_the_language() {
    for (code, word, folded) in [
        ("it", "perche\u{301}", Some("PERCHE")),
        ("it", "niño", Some("NINO")),
        ("es", "niño", Some("NIÑO")),
        ("de", "Größe", Some("GROESSE")),
        ("fr", "cœur", Some("COEUR")),
        ("nl", "ĳs", Some("IJS")),
        ("pt", "ação", Some("AÇAO")),
        ("en", "дом", None),
    ] {
        assert_eq!(Language::builtin(code).unwrap().fold(word).as_deref(), folded);
    }
    let turkish = "code = \"tr\"\nalphabet = \"Iİ\"\n[values]\n\"Iİ\" = 1\n[fold]\ni = \"İ\"";
    assert_eq!(Language::read(turkish.as_bytes()).unwrap().fold("ıiIİ").unwrap(), "IİIİ");
}

fn path(cells: &[(u16, u16)]) -> Vec<Position> {
    cells.iter().map(|&(row, col)| Position::new(row, col)).collect()
}

#[test]
fn a_path_is_scored_term_by_term() {
    let (grid, zitta) = (grid("z3lit2w/atp"), path(&[(0, 0), (0, 1), (0, 2), (1, 1), (1, 0)]));
    let terms = |rules: Rules| {
        let terms = grid.score_path(&zitta, &rules).unwrap();
        (
            terms.tiles,
            terms.word_bonus,
            terms.length_multiplier.times(1),
            terms.length_points,
            terms.score().unwrap(),
        )
    };
    assert_eq!(terms(rules("ruzzle")), (30, 2, 1, 5, 65));
    assert_eq!(terms(rules("boggle")), (0, 1, 1, 2, 2));
    assert_eq!(terms(own_rules("[multipliers]\n5 = 3").unwrap()), (30, 2, 3, 0, 180));
}

#[test]
fn a_path_that_cannot_be_swiped_has_no_score() {
    for (cells, cause) in [
        (&[][..], "at least one"),
        (&[(0, 0), (0, 2)], "(0,2) does not touch"),
        (&[(0, 0), (0, 1), (0, 0)], "(0,0) is on the path twice"),
        (&[(0, 0), (1, 0)], "(1,0) is a hole"),
        (&[(2, 0)], "outside"),
    ] {
        assert_fails_with(grid("abc/.de").score_path(&path(cells), &rules("ruzzle")), &[cause]);
    }
}
