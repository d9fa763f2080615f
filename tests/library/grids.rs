//! Forms of grid beyond those in `fixtures/grids.jsonl`, which the program's tests read.

use proptest::prelude::*;
use proptest::sample::select;
use ruzzle::{Bonus, Grid, GridParser, Position, Size};

use crate::agreement::{RULES, puzzle};
use crate::support::{assert_fails_with, grid, italian, rules, seeded};

fn read(file: &str) -> ruzzle::Result<(String, Option<String>)> {
    let (grid, doubts) = GridParser::new(&italian(), &rules("ruzzle")).read(file.as_bytes())?;
    let title =
        |doubt| if let ruzzle::internal::Doubt::Title(line) = doubt { Some(line) } else { None };
    Ok((grid.to_string(), doubts.into_iter().find_map(title)))
}

proptest! {
    #![proptest_config(seeded(512))]

    /// A space at the end takes text off the parser's short cuts.
    #[test]
    fn the_short_cuts_read_as_the_long_way_does(text in "([aq](:dl|:3W|:x)?[ /]){0,8}[aq](:tw)?", name in select(RULES)) {
        let parser = GridParser::new(&italian(), &rules(name));
        prop_assert_eq!(parser.parse(&text).ok(), parser.parse(&format!("{text} ")).ok());
    }

    #[test]
    fn canonical_text_reads_back_the_same(puzzle in puzzle(1..=6, 1..=6, 8), name in select(RULES)) {
        let parser = GridParser::new(&italian(), &rules(name));
        let grid = parser.parse(&puzzle.text()).unwrap();
        prop_assert_eq!(grid.size(), Size::new(puzzle.rows.len(), puzzle.rows[0].len()).unwrap());
        prop_assert_eq!(&parser.parse(&grid.to_string()).unwrap(), &grid);
        prop_assert_eq!(parser.read(grid.to_string().as_bytes()).unwrap().0, grid);
    }
}

#[test]
fn rows_that_look_like_tiles_with_bonuses_are_rows() {
    assert_eq!(grid("adl etl ctw").to_string(), "A D L/E T L/C T W");
    assert_eq!(grid("adl etl ctw odw").to_string(), "A:DL E:TL/C:TW O:DW");
}

#[test]
fn the_slash_of_an_either_or_tile_ends_no_row() {
    for text in
        ["[u/m]a[de-][-er]", "[u/m]a [de-][-er]", "[u/m] a/[de-] [-er]", "[u/m] a [de-] [-er]"]
    {
        assert_eq!(grid(text).to_string(), "[U/M] A/[DE-] [-ER]", "{text}");
    }
    assert_eq!(read(r#"[["[u/m]", "a"], ["b", "[c/d]"]]"#).unwrap().0, "[U/M] A/B [C/D]");
    assert_eq!(grid("[u/m]abc/").to_string(), "[U/M] A B C/");
}

#[test]
fn no_path_enters_a_prefix_tile_or_leaves_a_suffix_tile() {
    let (grid, rules) = (grid("[de-][u/z][-er]/"), rules("ruzzle"));
    let score = |cols: &[u16]| {
        grid.score_path(&Vec::from_iter(cols.iter().map(|&col| Position::new(0, col))), &rules)
    };
    assert_eq!(score(&[0, 1, 2]).unwrap().tiles, (5 + 1) + 8 + (1 + 2));
    assert_fails_with(score(&[1, 0]), &["(0,0)", "[DE-] comes first"]);
    assert_fails_with(score(&[2, 1]), &["(0,1)", "[-ER] last"]);
}

#[test]
fn a_reused_grid_keeps_nothing_of_its_past() {
    let parser = GridParser::new(&italian(), &rules("boggle"));
    assert_eq!(parser.parse_reusing("qabc", grid("z:tw.?/abc")).unwrap().to_string(), "[QU] A/B C");
}

#[test]
fn typing_mistakes_are_named() {
    for (text, parts) in [
        ("abc defg hilm nopq", &["row 1", "`abc`"][..]),
        ("a[bc/de", &["`[bc`"]),
        ("[abcdefghi]", &["limit of 8"]),
        ("[a/b/c/d/e/f/g/h/i]", &["limit of 8"]),
        ("[qu/m]", &["[qu/m]", "single, different letters"]),
        ("[a/]", &["[U/M]"]),
        ("[a/à]", &["different letters"]),
        ("[-er-]", &["[DE-]", "[-ER]"]),
        ("[-]", &["[DE-]", "[-ER]"]),
        ("de- a / b c", &["hyphen", "[DE-]"]),
        (".:dl/a", &["hole"]),
        ("a2l3w/b", &["`3`"]),
        ("a\u{1b}/bc", &["U+001B"]),
        (&"a".repeat(129 * 129), &["16,384"]),
    ] {
        assert_fails_with(Grid::parse(text, &italian(), &rules("ruzzle")), parts);
    }
    let two_by_four = GridParser::new(&italian(), &rules("ruzzle")).size("2x4".parse().unwrap());
    assert_fails_with(two_by_four.parse("ab/cd/ef/gh"), &["4x2", "2x4"]);
}

#[test]
fn a_cell_takes_one_bonus() {
    let mut grid = grid("a:dl ./");
    assert_fails_with(grid.add_bonus(Position::new(0, 0), Bonus::TripleWord), &["DL already"]);
    assert_fails_with(grid.add_bonus(Position::new(0, 1), Bonus::TripleWord), &["hole"]);
}

#[test]
fn saved_forms_read_alike() {
    for (file, title) in [
        ("cas # first\nero\nmit", None),
        ("sep=;\n3;3;\nC;A;S\nE;R;O\nM;I;T", None),
        ("|C|A|S|\n|E|R|O|\n|M|I|T|", None),
        ("cas,\nero,\nmit", None),
        ("# saved\n[\"cas\",\u{a0}\"ero\", \"mit\"]", None),
        (r#"{"schema": 1, "grid": "C A S/E R O/M I T"}"#, None),
        (r#"{"seed": 1, "grids": ["C A S/E R O/M I T"]}"#, None),
        ("Gara,,\nC,A,S\nE,R,O\nM,I,T", Some("Gara")),
        ("Lunedì\ncas ero mit", Some("Lunedì")),
        ("Partita 12/03\n3 3\ncaseromit", Some("Partita 12/03")),
    ] {
        assert_eq!(
            read(file).unwrap(),
            ("C A S/E R O/M I T".into(), title.map(String::from)),
            "{file}"
        );
    }
}

#[test]
fn a_first_row_is_not_taken_for_a_title() {
    assert_eq!(read("ab\ncd\nef").unwrap(), ("A B/C D/E F".into(), None));
    assert_eq!(read("abcd\nefgh").unwrap(), ("A B C D/E F G H".into(), None));
    assert_fails_with(read("abc\nefgh"), &["width"]);
}

#[test]
fn gaps_and_wrong_sizes_in_files_are_errors() {
    for (file, part) in [
        ("A\t\tC\nD\tE\t\n\tG\tH", "empty"),
        (r#"[["A", ""], ["C", null]]"#, "empty"),
        (r#"[["AB", "C"], ["D", "E"]]"#, "[AB]"),
        ("[[1, 2]]", "quotes"),
        ("4 4\ncas\nero\nmit", "4x4"),
        (r#"{"grids": ["ab/cd", "ef/gh"]}"#, "exactly one"),
        ("PK\u{3}\u{4}\0\0", "binary"),
    ] {
        assert_fails_with(read(file), &[part]);
    }
}

#[test]
fn a_grid_built_cell_by_cell_equals_the_typed_one() {
    let boggle = rules("boggle");
    let mut built = Grid::empty(Size::new(2, 3).unwrap(), &italian(), &boggle);
    for (row, col, tile) in
        [(0, 0, "q"), (0, 1, "e\u{300}2l"), (0, 2, "?"), (1, 1, "[er]"), (1, 2, "[q]")]
    {
        built.set_tile(Position::new(row, col), tile).unwrap();
    }
    assert_eq!(built, Grid::parse("qe2l?/.[er][q]", &italian(), &boggle).unwrap());
}

#[test]
fn mending_a_letter_keeps_its_bonus_and_a_hole_drops_it() {
    let (mut grid, first) = (grid("a2lb/"), Position::new(0, 0));
    for (tile, expected) in
        [("c", "C:DL B/"), ("d3w", "D:TW B/"), (".", ". B/"), ("e2w", "E:DW B/")]
    {
        grid.set_tile(first, tile).unwrap();
        assert_eq!(grid.to_string(), expected);
    }
    grid.set_bonus(first, None).unwrap();
    for (tile, cause) in [("9", "not a letter"), ("ab", "more than one tile"), ("", "missing")] {
        assert_fails_with(grid.set_tile(first, tile), &[cause]);
    }
    assert_fails_with(grid.set_tile(Position::new(1, 0), "a"), &["outside"]);
    assert_eq!(grid.to_string(), "E B/");
}

#[test]
fn neighbours_go_clockwise_from_the_north_and_skip_holes() {
    let grid = grid("abc/de./ghi");
    let around = |row, col| -> String {
        grid.cell(Position::new(row, col)).unwrap().neighbours().map(|cell| cell.text()).collect()
    };
    assert_eq!([around(1, 1), around(0, 0), around(2, 2)], ["BCIHGDA", "BED", "HE"]);
}
