//! Finding and reading the board in a picture.

use image::RgbImage;
use image::imageops::{FilterType, crop_imm, resize, rotate180};
use ruzzle::game::Editor;
use ruzzle::internal::Doubt;
use ruzzle::{GridParser, Language, Picture, Position, Rules, Size};

use crate::drawn::boards::{self, Theme, plain};
use crate::drawn::canvas::{Canvas, FONTS};
use crate::drawn::others;
use crate::readings::{ROUND_3, Tally, labelled, parser, picture, read, real_pictures};
use crate::support::RUSSIAN;

#[track_caller]
fn assert_sure_of(rows: &[&str], theme: &Theme) {
    let reading = read(&plain(rows, theme), "en");
    assert_eq!((reading.grid().to_string(), reading.doubts()), (rows.join("/"), vec![]));
}

#[test]
fn every_letter_is_read_in_fonts_that_are_new_to_the_classifier() {
    for font in FONTS {
        let mut theme = Theme::plain(56.0);
        theme.pen.font = font;
        let rows = [
            ". A B C D .",
            "E F G H I J",
            "K L . M N O",
            "P Q R S T U",
            "V W X Y Z E",
            ". A B . C .",
        ];
        assert_eq!(read(&plain(&rows, &theme), "en").grid().to_string(), rows.join("/"));
    }
}

#[test]
fn tiles_of_several_letters_and_blanks_are_read() {
    let rows = ["[QU] A T [U/M]", "E [DE-] R ?", "S N O L", "[-ER] P I [TH]"];
    assert_sure_of(&rows, &Theme::plain(90.0));
}

#[test]
fn a_badges_text_counts_for_more_than_its_colour() {
    let mut theme = Theme::plain(110.0);
    for texts in [["DL", "TL", "DW", "TW"], ["2L", "3L", "2M", "3M"], ["DL", "TL", "DP", "TP"]] {
        theme.badges.rotate_left(1);
        theme.badges.iter_mut().zip(texts).for_each(|(badge, text)| badge.0 = text);
        assert_sure_of(&ROUND_3, &theme);
    }
}

#[test]
fn a_badge_with_no_text_is_guessed_from_its_colour_and_is_unsure() {
    let mut theme = Theme::plain(110.0);
    theme.badges[1].0 = "";
    let reading = read(&plain(&ROUND_3, &theme), "it");
    assert_eq!(reading.grid().to_string(), ROUND_3.join("/"));
    assert_eq!(reading.unsure(), [Position::new(0, 0), Position::new(3, 1)]);
}

#[test]
fn accents_are_kept_or_folded_as_the_language_has_it() {
    let canvas = plain(&["Ñ Ç Ä", "É N C", "Ö Ü A"], &Theme::plain(80.0));
    for (language, grid) in [
        ("es", "Ñ C A/E N C/O U A"),
        ("pt", "N Ç A/E N C/O U A"),
        ("de", "N C [AE]/E N C/[OE] [UE] A"),
    ] {
        assert_eq!(read(&canvas, language).grid().to_string(), grid);
    }
    let russian = GridParser::new(&Language::read(RUSSIAN).unwrap(), &Rules::default());
    assert!(russian.read_picture(&picture(&canvas.0)).unwrap_err().to_string().contains("Latin"));
}

#[test]
fn letters_as_bright_as_their_tiles_are_read() {
    let mut theme = Theme::plain(70.0);
    (theme.tile, theme.pen.colour) = ([0.0, 140.0, 0.0], [255.0, 0.0, 50.0]);
    assert_sure_of(&["C A S E", "M I T O", "R U P N", "L D B G"], &theme);
}

#[test]
fn a_hidden_letter_is_unsure_until_it_is_mended() {
    let (mut canvas, at) = (plain(&ROUND_3, &Theme::plain(100.0)), Position::new(1, 2));
    canvas.plate([275.0, 175.0], [44.0; 2], 0.5, [40.0; 3]);
    let reading = read(&canvas, "it");
    assert_eq!(reading.unsure(), [at]);
    assert!(
        reading.confidence(at) < Some(0.6) && reading.confidence(Position::new(1, 1)) > Some(0.9)
    );
    assert_eq!(reading.confidence(Position::new(4, 0)), None);

    let mut editor = Editor::new(None, &Language::builtin("it").unwrap(), &Rules::default());
    editor.load_with_doubts(reading.grid().clone(), &reading.doubts());
    assert_eq!((editor.cursor(), editor.unsure()), (Some(at), vec![at]));
    editor.type_character('r').unwrap();
    assert_eq!(
        (editor.finish().unwrap().to_string(), editor.unsure()),
        (ROUND_3.join("/"), vec![])
    );
}

#[test]
fn a_board_that_lost_a_row_is_doubted_or_refused() {
    let whole = plain(&ROUND_3, &Theme::plain(80.0)).0;
    let cut = picture(&crop_imm(&whole, 0, 0, whole.width(), 290).to_image());
    let doubts = parser("it").read_picture(&cut).unwrap().doubts();
    assert_eq!(doubts, [Doubt::Shape(Size::new(3, 4).unwrap())]);
    let error = parser("it").size(Size::default()).read_picture(&cut).unwrap_err();
    assert!(error.to_string().contains("3x4"), "{error}");
}

#[test]
fn a_board_may_have_twelve_rows() {
    let letters = "ETAONRISHDLFCMUGYPWBVKQZ".chars().cycle().step_by(7).map(String::from);
    let letters = Vec::from_iter(letters.take(144));
    let rows = Vec::from_iter(letters.chunks(12).map(|row| row.join(" ")));
    assert_sure_of(&Vec::from_iter(rows.iter().map(String::as_str)), &Theme::plain(48.0));
}

#[test]
fn other_pictures_have_no_grid() {
    let upside_down =
        rotate180(&plain(&["C A T E", "F G R B", "K L P Y", "V D A E"], &Theme::plain(60.0)).0);
    let slivers = [(1, 1), (1, 3_000_000), (3_000_000, 1)]
        .map(|(width, height)| RgbImage::new(width, height));
    for image in slivers.iter().chain([&upside_down]) {
        let error = parser("it").read_picture(&picture(image)).unwrap_err();
        assert!(error.to_string().contains("no grid"), "{error}");
    }
}

#[test]
#[ignore = "takes minutes unless it is optimized"]
fn drawn_screens_are_read_and_most_mistakes_are_marked() {
    let parser = parser("en");
    let mut tally = Tally::default();
    for seed in 0..500 {
        let (file, drawn) = boards::random(seed);
        let expected = parser.parse(&drawn.join(" ")).unwrap();
        tally.add(&Picture::decode(&file[..]).unwrap(), &expected, &parser);
    }
    println!("screens: {tally:#?}");
    assert!(100 * tally.wrong_letters <= tally.cells);
    assert!(2 * tally.wrong_and_marked > tally.wrong);
    assert!(20 * tally.right_but_marked < tally.cells);
}

#[test]
#[ignore = "takes minutes unless it is optimized"]
fn drawn_text_keyboards_and_noise_have_no_grid() {
    for seed in 0..120 {
        let found = parser("en").turn_boards(true).read_picture(&picture(&others::random(seed).0));
        assert!(found.is_err(), "seed {seed}: {found:?}");
    }
}

#[test]
#[ignore = "needs the screenshots that RUZZLE_SCREENSHOTS names"]
fn real_screenshots_are_read() {
    let parser = parser("en").turn_boards(true);
    let mut marked = Vec::new();
    for (label, file) in labelled("") {
        let read = |file: &[u8]| parser.read_picture(&Picture::decode(file).unwrap()).unwrap();
        let reading = read(&file);
        assert_eq!(label["grid"], reading.grid().to_string(), "{label}");
        if !reading.unsure().is_empty() {
            marked.push((label["file"].clone(), reading.unsure()));
        }
        let image = image::load_from_memory(&file).unwrap().into_rgb8();
        let smaller =
            resize(&image, 720, image.height() * 720 / image.width(), FilterType::Triangle);
        assert_eq!(label["grid"], read(&Canvas(smaller).jpeg(70)).grid().to_string(), "{label}");
    }
    assert_eq!(marked, []);
}

#[test]
#[cfg(feature = "builtin")]
#[ignore = "needs the screenshots that RUZZLE_SCREENSHOTS names"]
fn real_screenshots_get_the_scores_of_their_own_games() {
    use ruzzle::game::{Verdict, explain};

    let english = ruzzle::Dictionary::builtin("en").unwrap();
    let read = |name: &str, rules: &Rules| {
        let file = std::fs::File::open(real_pictures().join(name)).unwrap();
        GridParser::new(english.language(), rules)
            .read_picture(&Picture::decode(file).unwrap())
            .unwrap()
    };
    let [blitz, wordament] = ["word-blitz", "wordament"].map(crate::support::rules);
    for (name, rules, words) in [
        ("wordblitz-05.png", &blitz, [("jatos", 81), ("amatols", 74), ("at", 5)]),
        ("wordament-04.jpg", &wordament, [("lugs", 29), ("gun", 26), ("plugs", 49)]),
    ] {
        let reading = read(name, rules);
        for (word, expected) in words {
            let explained =
                explain(word, reading.grid(), &english, &ruzzle::Query::new(rules.clone()))
                    .unwrap();
            assert!(
                matches!(explained.verdict, Verdict::Valid { score, .. } if score == expected),
                "{explained:?}"
            );
        }
    }
    assert!(read("wordament-01.jpg", &wordament).grid().to_string().contains("[VE]=12 "));
    assert!(read("wordament-01.jpg", &blitz).grid().to_string().contains("[VE] "));
}
