//! Bonuses that are hard to see in a picture. Each must be right, or marked.

use image::imageops::{crop_imm, fast_blur};
use image::{DynamicImage, RgbImage};
use ruzzle::{Position, Reading};

use crate::drawn::boards::{Theme, plain};
use crate::drawn::camera::Camera;
use crate::drawn::canvas::{Canvas, FONTS};
use crate::drawn::chance::Chance;
use crate::readings::{ROUND_3, Tally, labelled, parser, picture, read};

fn with_rims() -> Theme {
    let mut theme = Theme::plain(100.0);
    theme.has_rims = true;
    theme
}

fn cropped(image: &RgbImage, left: u32, top: u32) -> RgbImage {
    crop_imm(image, left, top, image.width() - left, image.height() - top).to_image()
}

fn in_grey(image: &RgbImage) -> RgbImage {
    DynamicImage::from(image.clone()).grayscale().into_rgb8()
}

#[track_caller]
fn assert_round_3(reading: &Reading, unsure: &[Position]) {
    assert_eq!(reading.grid().to_string(), ROUND_3.join("/"));
    assert_eq!(reading.unsure(), unsure);
}

#[test]
fn a_bonus_whose_badge_is_cut_off_is_read_from_the_rim_and_marked() {
    let image = cropped(&plain(&ROUND_3, &with_rims()).0, 0, 43);
    assert_round_3(&read(&Canvas(image), "it"), &[0, 2, 3].map(|col| Position::new(0, col)));
}

#[test]
fn without_rims_every_cell_whose_badge_would_be_cut_off_is_marked() {
    let image = cropped(&plain(&ROUND_3, &Theme::plain(100.0)).0, 0, 50);
    assert_eq!(read(&Canvas(image), "it").unsure(), [0, 1, 2, 3].map(|col| Position::new(0, col)));
}

#[test]
fn a_board_with_no_bonus_may_be_cropped_closely() {
    let board = plain(&["Z T E E", "I N R I", "I A M U", "A C A Z"], &with_rims());
    assert_eq!(read(&Canvas(cropped(&board.0, 45, 45)), "it").doubts(), []);
}

#[test]
fn a_hidden_badge_leaves_a_rim_and_a_mark() {
    let mut canvas = plain(&ROUND_3, &with_rims());
    canvas.plate([141.0, 241.0], [36.0; 2], 0.0, [245.0; 3]);
    let reading = read(&canvas, "it");
    assert_round_3(&reading, &[Position::new(2, 1)]);
    assert_eq!(reading.likely_tiles(Position::new(2, 1)), ["A:DW", "A:DL", "A:TL", "A:TW", "A"]);
    assert_eq!(reading.likely_tiles(Position::new(2, 0)), ["I:TW"]);
    assert!(reading.likely_tiles(Position::new(4, 0)).is_empty());
}

#[test]
fn a_rim_or_a_badge_of_no_known_kind_is_marked() {
    let rows = ["Z:TL T E E:DL", "I N R I", "I A M U", "A C A Z"];
    let mut canvas = plain(&rows, &Theme::plain(100.0));
    canvas.plate([135.0, 235.0], [33.0; 2], 1.0, [245.0; 3]);
    let mut framed = Theme::plain(100.0);
    framed.border = Some([0.0; 3]);
    framed.draw(&mut canvas, &[vec!["A".into()]], [275.0, 375.0]);
    let unsure = read(&Canvas(in_grey(&canvas.0)), "it").unsure();
    // A disc between two tiles may belong to either.
    assert_eq!(unsure, [Position::new(2, 0), Position::new(2, 1), Position::new(3, 2)]);
}

#[test]
fn badges_are_read_in_grey() {
    let image = in_grey(&plain(&ROUND_3, &with_rims()).0);
    assert_round_3(&read(&Canvas(image), "it"), &[]);
}

#[test]
fn a_badge_that_a_swipe_has_painted_is_read_by_its_text() {
    let mut lit = with_rims();
    lit.tile = [255.0, 170.0, 0.0];
    for (_, colour) in &mut lit.badges {
        *colour = [225.0, 130.0, 0.0];
    }
    let short = [". . . .", ". N . .", "I:TW A:DW . .", ". C:TL . ."];
    let long = [". . E:DW E:DL", ". N R I", "I:TW A:DW M .", ". C:TL A ."];
    for swiped in [short, long] {
        let rows = swiped.map(|row| row.split(' ').map(String::from).collect());
        let mut canvas = plain(&ROUND_3, &with_rims());
        lit.draw(&mut canvas, &rows, [225.0; 2]);
        assert_round_3(&read(&canvas, "it"), &[]);
    }
}

#[test]
fn blurred_badges_are_named_by_their_colours_under_a_cast() {
    let mut image = fast_blur(&plain(&ROUND_3, &with_rims()).0, 3.0);
    for pixel in image.pixels_mut() {
        pixel.0[2] = pixel.0[2].saturating_add(80);
    }
    assert_eq!(read(&Canvas(image), "it").grid().to_string(), ROUND_3.join("/"));
}

#[test]
#[ignore = "takes minutes unless it is optimized"]
fn drawn_photos_of_a_screen_lose_few_bonuses() {
    let parser = parser("it");
    let expected = parser.parse(&ROUND_3.join("/")).unwrap();
    let mut tally = Tally::default();
    for seed in 0..100 {
        let chance = &mut Chance::new(seed);
        let mut theme = Theme::plain(chance.between(60.0, 130.0));
        theme.has_rims = true;
        theme.pen.font = chance.pick(&FONTS);
        let mut camera = Camera::random(chance);
        camera.moire = chance.between(0.0, 0.08);
        let photo = camera.shoot(&plain(&ROUND_3, &theme), chance);
        tally.add(&picture(&photo.0), &expected, &parser);
    }
    println!("photos of a screen: {tally:#?}");
    assert!(100 * tally.wrong_bonuses <= 15 * tally.bonuses);
    assert!(100 * tally.wrong_in_silence() <= tally.cells);
}

/// The top left corner of the white tiles, and about their pitch.
fn corner_and_pitch(image: &RgbImage) -> ([u32; 2], u32) {
    let (width, height) = image.dimensions();
    let is_white = |x, y| image.get_pixel(x, y).0.iter().all(|&part| part > 215);
    let crosses_tiles =
        |&x: &u32| (0..height).filter(|&y| is_white(x, y)).count() as u32 > height / 6;
    let left = (0..width).find(crosses_tiles).unwrap();
    let right = (0..width).rfind(crosses_tiles).unwrap();
    let top =
        (0..height).find(|&y| (0..width).filter(|&x| is_white(x, y)).count() as u32 > width / 2);
    ([left, top.unwrap()], (right - left) / 4)
}

#[test]
#[ignore = "needs the screenshots that RUZZLE_SCREENSHOTS names"]
fn real_screenshots_lose_no_bonus_in_silence_when_cropped_or_grey() {
    let parser = parser("en");
    for (label, file) in ["harder", "newer"].into_iter().flat_map(labelled) {
        let expected = parser.parse(label["grid"].as_str().unwrap()).unwrap();
        let grey = in_grey(&image::load_from_memory(&file).unwrap().into_rgb8());
        if expected.cells().any(|cell| cell.bonus().is_some()) {
            assert_eq!(
                Tally::of(&picture(&grey), &expected, &parser).wrong_in_silence(),
                0,
                "{label}"
            );
        }
    }
    for (label, file) in labelled("") {
        let expected = parser.parse(label["grid"].as_str().unwrap()).unwrap();
        let image = image::load_from_memory(&file).unwrap().into_rgb8();
        let mut changed = vec![in_grey(&image)];
        if expected.cells().any(|cell| cell.bonus().is_some()) {
            let ([left, top], pitch) = corner_and_pitch(&image);
            for inset in [pitch / 20, pitch / 6] {
                changed.push(cropped(&image, left + inset, top + inset));
            }
        }
        for (way, image) in changed.iter().enumerate() {
            let tally = Tally::of(&picture(image), &expected, &parser);
            assert_eq!(tally.wrong_in_silence(), 0, "{label}, way {way}: {tally:?}");
        }
    }
}
