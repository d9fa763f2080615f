//! Each game's own scores, a tile's own value, and fractions.

use ruzzle::game::Editor;
use ruzzle::{Grid, Language, Position, Query, Rules, Size};

use crate::support::{assert_fails_with, compile, compile_in, grid, italian, rules, scores, solve};

const FORMAT_2: &str = include_str!("../fixtures/format-2/rules.toml");

fn own_rules(tables: &str) -> ruzzle::Result<Rules> {
    Rules::read(format!("name = 'own'\nmin_length = 2\nletter_values = true\n{tables}").as_bytes())
}

#[test]
fn the_games_give_the_scores_that_their_own_screens_show() {
    let english = Language::builtin("en").unwrap();
    let dictionary = compile_in(&english, "jatos amatols at lugs gun plugs");
    for (name, board, expected) in [
        (
            "word-blitz",
            "J N T L:DL/M:DW A S O:TW/A E S:DW I/S:DL I E A",
            [("JATOS", 81), ("AMATOLS", 74), ("AT", 5)],
        ),
        (
            "wordament",
            "T R A S/N O G G/O [U/M] L A/W R O P",
            [("PLUGS", 49), ("LUGS", 29), ("GUN", 26)],
        ),
    ] {
        let solution = solve(&dictionary, board, &Query::new(rules(name))).unwrap();
        assert_eq!(scores(&solution), expected);
    }
}

#[test]
fn word_blitz_adds_a_power_of_the_length() {
    let points = Vec::from_iter((2..=16).map(|length| rules("word-blitz").length_points(length)));
    assert_eq!(points, [3, 4, 6, 9, 11, 14, 17, 19, 22, 25, 29, 32, 35, 39, 42]);
}

#[test]
fn a_score_follows_the_querys_rules_whatever_the_grid_was_read_by() {
    let rules = Rules::read(FORMAT_2.as_bytes()).unwrap();
    let mut solver = ruzzle::Algorithm::Fast.solver(&compile("caro")).unwrap();
    let solution = solver.solve(&grid("ca/[r/t]o"), &Query::new(rules)).unwrap();
    // (7 + 7 + 20 + 1) × 1.25 + 4 to the power of 1.5
    assert_eq!(scores(&solution), [("CARO", 43 + 8)]);
}

#[test]
fn a_fraction_is_exact_in_the_score_and_in_json_and_rounded_down_elsewhere() {
    let rules = own_rules("[multipliers]\n2 = 1.1\n3 = 2.0").unwrap();
    let terms = |text, cells| {
        let path = Vec::from_iter((0..cells).map(|col| Position::new(0, col)));
        grid(text).score_path(&path, &rules).unwrap()
    };
    let fraction = terms("a=9e=1/", 2);
    assert_eq!((fraction.score(), fraction.length_multiplier.to_string()), (Ok(11), "1.1".into()));
    assert_eq!(rules.length_multiplier(2), fraction.length_multiplier);
    assert_eq!(terms("a=8e=1/", 2).score(), Ok(9));
    assert!(serde_json::to_string(&fraction).unwrap().contains(r#""length_multiplier":1.1,"#));
    assert!(
        serde_json::to_string(&terms("aei/", 3)).unwrap().contains(r#""length_multiplier":2,"#)
    );
}

#[test]
fn a_bad_rules_file_names_its_line() {
    for (tables, fault) in [
        ("[points]\n5 = 1.5", "whole number"),
        ("[multipliers]\n5 = 1.2345", "three decimals"),
        ("[multipliers]\n5 = -1.5", "0 or more"),
        ("[multipliers]\n5 = nan", "three decimals"),
        ("[values.it]\nAEA = 1", "two values"),
        ("[values.it]\nae = 1", "capital"),
        ("[tiles]\nblank = 1", "unknown field"),
        ("\nlength_exponent = 99.0", "from 0 to 8"),
    ] {
        assert_fails_with(own_rules(tables), &["line 5", fault]);
    }
}

#[test]
fn a_tile_keeps_its_own_value_in_canonical_text() {
    for typed in ["[ve]=12 a=5:dl / ?=0 b", "[ve]=12a=5:2l?=0b"] {
        assert_eq!(grid(typed).to_string(), "[VE]=12 A=5:DL/?=0 B");
    }
    assert_eq!(grid("a=5:dl/").cells().map(|cell| cell.points()).sum::<u64>(), 10);
    let parse = |text| Grid::parse(text, &italian(), &Rules::default());
    for (typed, fix) in [
        ("a=5dl b/c d", "colon"),
        ("a=52l b/c d", "colon"),
        ("a= b/c d", "whole number"),
        ("a=10000 b/c d", "9999"),
        (".=1 b/c d", "write a tile"),
        ("a:dl=5 b/c d", "before any bonus"),
    ] {
        assert_fails_with(parse(typed), &[fix]);
    }
}

#[test]
fn a_value_can_be_typed_in_the_editor() {
    let text = "[ve]=23a=5:dl b=2 c3w";
    let typed = |text: &str| {
        let mut editor = Editor::new(Size::new(2, 2).ok(), &italian(), &Rules::default());
        editor.type_text(text).map(|()| editor)
    };
    assert!((0..text.len()).all(|end| typed(&text[..end]).is_ok()));
    assert_eq!(typed(text).unwrap().finish().unwrap().to_string(), "[VE]=23 A=5:DL/B=2 C:TW");
}
