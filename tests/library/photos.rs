//! Dice, small letters, and boards that are not upright.

use std::collections::BTreeMap;

use image::imageops::{rotate90, rotate180, rotate270};
use ruzzle::{GridParser, Language, Picture, Position};

use crate::drawn::boards::{Theme, plain};
use crate::drawn::camera::Camera;
use crate::drawn::canvas::{Canvas, FONTS};
use crate::drawn::chance::Chance;
use crate::drawn::trays::{self, DiceSet};
use crate::readings::{ROUND_3, Tally, labelled, parser, picture, read};
use crate::support::rules;

const DICE: &str = "C A S E/M [QU] T O/R U W I/L Z B G";

fn shaken(grid: &str, set: &DiceSet, seed: u64) -> Canvas {
    set.shaken(&Vec::from_iter(grid.split([' ', '/'])), &mut Chance::new(seed))
}

#[test]
fn dice_are_read_any_way_up_and_at_an_angle() {
    for (seed, turn, tilt) in [(0, 0.0, 0.0), (1, 0.3, 0.3), (2, -0.6, 0.0), (3, 0.1, 0.7)] {
        let chance = &mut Chance::new(seed);
        let mut camera = Camera::random(chance);
        camera.turn = turn;
        camera.tilt = tilt;
        let photo = camera.shoot(&shaken(DICE, &DiceSet::plain(), seed), chance);
        assert_eq!(read(&photo, "en").grid().to_string(), DICE, "seed {seed}");
    }
}

#[test]
fn a_die_that_could_be_another_letter_is_unsure_unless_it_is_underlined() {
    let mut set = DiceSet::plain();
    assert_eq!(read(&shaken(DICE, &set, 0), "en").doubts(), []);

    set.underlines = false;
    let reading = read(&shaken(DICE, &set, 0), "en");
    let doubtful = [Position::new(1, 0), Position::new(2, 2), Position::new(3, 1)];
    assert_eq!(reading.unsure(), doubtful);
    for (at, twins) in doubtful.into_iter().zip([["M", "W"], ["M", "W"], ["N", "Z"]]) {
        let mut offered = reading.likely_tiles(at)[..2].to_vec();
        offered.sort();
        assert_eq!(offered, twins);
    }
}

#[test]
fn a_missing_die_is_a_hole() {
    let grid = "C A S E/P . T O/R U K I/L D B .";
    assert_eq!(read(&shaken(grid, &DiceSet::plain(), 5), "en").grid().to_string(), grid);
}

#[test]
fn a_close_up_shows_its_own_cell() {
    let mut canvas = plain(&ROUND_3, &Theme::plain(100.0));
    canvas.plate([275.0, 175.0], [44.0; 2], 0.5, [200.0, 0.0, 90.0]);
    let picture = picture(&canvas.0);
    let reading = parser("it").read_picture(&picture).unwrap();
    let rgba = reading.close_up(&picture, Position::new(1, 2), 9).unwrap();
    assert_eq!(rgba.len(), 9 * 9 * 4);
    assert_eq!(rgba[40 * 4..][..4], [200, 0, 90, 255]);
    assert_eq!(reading.close_up(&picture, Position::new(1, 4), 9), None);
}

#[test]
fn small_letters_are_read_in_fonts_that_are_new_to_the_classifier() {
    let rows = ["a b c d e", "f g h i j", "k l m n o", "p q r s t", "u v w y z"];
    for font in FONTS {
        let mut theme = Theme::plain(56.0);
        theme.pen.font = font;
        let grid = read(&plain(&rows, &theme), "en").grid().to_string();
        assert_eq!(grid, rows.join("/").to_uppercase());
    }
}

#[test]
fn a_board_that_is_not_upright_is_turned_only_if_the_parser_may() {
    let upright = plain(&ROUND_3, &Theme::plain(100.0)).0;
    for image in [rotate90(&upright), rotate180(&upright), rotate270(&upright)] {
        let picture = picture(&image);
        assert!(parser("it").read_picture(&picture).is_err());
        let reading = parser("it").turn_boards(true).read_picture(&picture).unwrap();
        assert_eq!(reading.grid().to_string(), ROUND_3.join("/"));
        assert_eq!(reading.doubts(), []);
    }
}

#[test]
#[ignore = "takes minutes unless it is optimized"]
fn drawn_trays_are_read_and_most_mistakes_are_marked() {
    let parser = parser("en").turn_boards(true);
    let mut tally = Tally::default();
    for seed in 0..300 {
        let (file, dice) = trays::random(seed);
        let expected = parser.parse(&dice.join(" ")).unwrap();
        tally.add(&Picture::decode(&file[..]).unwrap(), &expected, &parser);
    }
    println!("trays: {tally:#?}");
    assert!(20 * tally.wrong <= tally.cells);
    assert!(50 * tally.wrong_in_silence() <= tally.cells);
    assert!(8 * tally.right_but_marked <= tally.cells);
}

#[test]
#[ignore = "needs the screenshots that RUZZLE_SCREENSHOTS names"]
fn real_screenshots_and_photos_of_the_harder_kinds_are_read() {
    let mut kinds: BTreeMap<String, Tally> = BTreeMap::new();
    for (label, file) in labelled("harder") {
        let text = |key: &str| label[key].as_str().unwrap();
        let rules = rules(text("rules"));
        let parser = GridParser::new(&Language::builtin(text("lang")).unwrap(), &rules);
        let expected = parser.parse(text("grid")).unwrap();
        let tally = kinds.entry(text("kind").into()).or_default();
        tally.add(&Picture::decode(&file[..]).unwrap(), &expected, &parser.turn_boards(true));
    }
    println!("{kinds:#?}");
    for (kind, tally) in kinds {
        assert_eq!(tally.wrong, 0, "{kind}");
    }
}
