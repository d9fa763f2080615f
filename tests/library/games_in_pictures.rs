//! What a picture tells of its game and its language.

use image::imageops::{FilterType, resize};
use ruzzle::internal::{Preferences, Scan, Wishes};
use ruzzle::{Cause, Language, Picture, Position};
use serde_json::Value;

use crate::drawn::boards::{Theme, plain};
use crate::drawn::canvas::Canvas;
use crate::readings::{ROUND_3, picture, real_pictures};
use crate::support::rules;

const TOP_RIGHT: [f32; 2] = [0.3, -0.3];
/// Under Ruzzle's rules its values are those of German, Spanish and French.
const CHEAP: &str = "S:DL R N T/R E E A:TL/I I R G/N E N T";

fn language(code: &str) -> Language {
    Language::builtin(code).unwrap()
}

/// Each tile with its value in that language and game, unless it has its own.
fn with_values(grid: &str, code: &str, game: &str) -> Vec<String> {
    let grid = ruzzle::Grid::parse(grid, &language(code), &rules(game)).unwrap();
    let tiles = Vec::from_iter(grid.cells().map(|cell| {
        let bonus = cell.bonus().map(|bonus| format!(":{bonus}")).unwrap_or_default();
        format!("[{}]={}{bonus}", cell.text(), cell.value())
    }));
    tiles.chunks(grid.size().cols()).map(|row| row.join(" ")).collect()
}

fn scan_of(rows: &[String], theme: &Theme) -> Scan {
    let canvas = plain(&Vec::from_iter(rows.iter().map(String::as_str)), theme);
    Scan::new(&picture(&canvas.0), false).unwrap()
}

fn numbered(corner: [f32; 2]) -> Theme {
    let mut theme = Theme::plain(110.0);
    theme.value = Some(corner);
    theme
}

/// The rules and the language, or else the cause of the question.
fn settled(scan: &Scan, preferences: &Preferences) -> Result<String, Cause> {
    let settled = scan.settle(preferences).map_err(|error| error.exact_cause().clone())?;
    Ok(format!("{} {}", settled.rules.name(), settled.language.code()))
}

fn wish(code: &str) -> Wishes {
    Wishes { language: Some(language(code)), rules: None }
}

#[test]
fn badges_and_numbers_tell_the_game_and_the_language() {
    let grid = "H:DL U L M/D O W G:TL/C B A P/K Y E R";
    let five = "H:DL U L M E/D O W G A/C B A P T/K Y E:DW R S/N I T O F";
    let mut blitz = numbered(TOP_RIGHT);
    for (badge, text) in blitz.badges.iter_mut().zip(["2L", "3L", "2W", "3W"]) {
        badge.0 = text;
    }
    for (grid, game, code, theme) in [
        (grid, "ruzzle", "it", &numbered(TOP_RIGHT)),
        (grid, "ruzzle", "nl", &numbered(TOP_RIGHT)),
        (grid, "word-blitz", "de", &blitz),
        (five, "spellcast", "en", &numbered([0.3, 0.3])),
        ("H U L M/D O W G/C B A P/K Y E R", "wordament", "en", &numbered([-0.3, -0.3])),
    ] {
        let scan = scan_of(&with_values(grid, code, game), theme);
        assert_eq!(settled(&scan, &Preferences::default()), Ok(format!("{game} {code}")));
    }
}

#[test]
fn numbers_in_another_corner_or_of_no_language_tell_no_game() {
    let grid = "H:DL U L M/D O W G:TL/C B A P/K Y E R";
    for (values, corner) in [("ruzzle", [0.3, 0.3]), ("spellcast", TOP_RIGHT)] {
        let scan = scan_of(&with_values(grid, "en", values), &numbered(corner));
        let outcome = settled(&scan, &Preferences::default());
        assert!(matches!(outcome, Err(Cause::UnknownGame { .. })), "{outcome:?}");
    }
}

#[test]
fn several_languages_are_settled_only_by_one_of_them() {
    let scan = scan_of(&with_values(CHEAP, "de", "ruzzle"), &numbered(TOP_RIGHT));
    let mut preferences = Preferences { usual: wish("fr"), ..Preferences::default() };
    let choices = ["fr", "de", "es"].map(String::from).to_vec();
    let question = Err(Cause::UnknownLanguage { game: "ruzzle".into(), choices });
    assert_eq!(settled(&scan, &preferences), question);
    preferences.variables = wish("it");
    assert_eq!(settled(&scan, &preferences), question);
    preferences.answers.languages.insert("ruzzle".into(), "es".into());
    assert_eq!(settled(&scan, &preferences), Ok("ruzzle es".into()));
    preferences.variables = wish("de");
    assert_eq!(settled(&scan, &preferences), Ok("ruzzle de".into()));
}

#[test]
fn a_number_that_does_not_fit_marks_its_cell_unless_a_flag_overrules_the_picture() {
    let rows = with_values("H:DL U L M/D O=7 W G:TL/C B A P/K Y E R", "en", "ruzzle");
    let scan = scan_of(&rows, &numbered(TOP_RIGHT));
    let read = |preferences| {
        let settled = scan.settle(&preferences).unwrap();
        (scan.read(&settled.parser()).unwrap(), settled.notes)
    };
    let (reading, notes) = read(Preferences { variables: wish("it"), ..Preferences::default() });
    assert_eq!(reading.unsure(), [Position::new(1, 1)]);
    assert_eq!(reading.number(Position::new(1, 1)), Some(7));
    assert!(notes.is_empty());

    let (reading, notes) = read(Preferences { flags: wish("it"), ..Preferences::default() });
    assert_eq!(reading.unsure(), []);
    assert_eq!(notes, ["the picture shows English, but is read as Italian, as asked"]);
}

#[test]
fn a_diagram_keeps_the_defaults_of_a_typed_grid() {
    let scan = scan_of(&ROUND_3.map(String::from), &Theme::plain(100.0));
    assert_eq!(settled(&scan, &Preferences::default()), Ok("ruzzle it".into()));
    let preferences = Preferences { usual: wish("nl"), ..Preferences::default() };
    assert_eq!(settled(&scan, &preferences), Ok("ruzzle nl".into()));
}

#[test]
#[ignore = "needs the screenshots that RUZZLE_SCREENSHOTS names"]
fn real_screenshots_tell_their_true_game_and_language_or_none() {
    let games = std::fs::read_to_string(real_pictures().join("games.jsonl")).unwrap();
    let mut screenshots = 0;
    let mut solved = 0;
    for line in games.lines() {
        let truth: Value = serde_json::from_str(line).unwrap();
        let name = truth["file"].as_str().unwrap();
        let expected = format!("{} {}", truth["rules"], truth["lang"]).replace('"', "");
        let file = std::fs::read(real_pictures().join(name)).unwrap();
        let image = image::load_from_memory(&file).unwrap().into_rgb8();
        let height = image.height() * 720 / image.width();
        let smaller = Canvas(resize(&image, 720, height, FilterType::Triangle)).jpeg(70);
        for file in [file, smaller] {
            let scan = Scan::new(&Picture::decode(&file[..]).unwrap(), true).unwrap();
            let outcome = settled(&scan, &Preferences::default());
            assert!(outcome.as_ref().is_ok_and(|it| *it == expected) || outcome.is_err(), "{line}");
            if ["ruzzle", "word", "newer/spell"].iter().any(|start| name.starts_with(start)) {
                assert!(!matches!(outcome, Err(Cause::UnknownGame { .. })), "{line}");
                screenshots += 1;
                solved += usize::from(outcome.is_ok());
            }
        }
    }
    assert!(10 * solved >= 8 * screenshots, "{solved} of {screenshots}");
}
