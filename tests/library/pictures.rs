//! Picture files: their formats, their limits, and what is said of bad ones.

use image::codecs::jpeg::JpegEncoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageEncoder, ImageFormat};
use ruzzle::{ErrorKind, GridParser, Language, Picture, Rules};

use crate::drawn::boards::{Theme, plain};
use crate::drawn::canvas::Canvas;

const ROWS: [&str; 4] = ["Z T E E", "I N R I", "I A M U", "A C A Z"];

fn board() -> Canvas {
    plain(&ROWS, &Theme::plain(48.0))
}

#[track_caller]
fn assert_shows_the_board(picture: ruzzle::Result<Picture>) {
    let parser = GridParser::new(&Language::builtin("it").unwrap(), &Rules::default());
    assert_eq!(parser.read_picture(&picture.unwrap()).unwrap().grid().to_string(), ROWS.join("/"));
}

#[track_caller]
fn assert_refused(picture: ruzzle::Result<Picture>, parts: &[&str]) {
    let error = picture.unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Input);
    assert!(parts.iter().all(|part| error.to_string().contains(part)), "{error}");
}

#[test]
fn each_format_is_read_whole_and_refused_if_cut_short() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        let file = board().file(format);
        assert!(Picture::is_picture(&file[..Picture::SIGNATURE_BYTES]));
        assert_shows_the_board(Picture::decode(&file[..]));
        for length in [20, file.len() / 2, file.len() * 9 / 10] {
            assert_refused(Picture::decode(&file[..length]), &["damaged", "again"]);
        }
    }
}

#[test]
fn grey_and_deep_colours_are_read() {
    let image = DynamicImage::from(board().0);
    for image in [DynamicImage::from(image.to_luma8()), image.to_rgba16().into()] {
        let mut file = std::io::Cursor::new(Vec::new());
        image.write_to(&mut file, ImageFormat::Png).unwrap();
        assert_shows_the_board(Picture::decode(&file.into_inner()[..]));
    }
}

#[test]
fn black_or_white_letters_on_nothing_are_read() {
    let image = board().0;
    for ink in [0, 255] {
        let is_ink = |pixel: &image::Rgb<u8>| pixel.0 == [pixel.0[0]; 3] && pixel.0[0] < 140;
        let rgba = image.pixels().flat_map(|pixel| [ink, ink, ink, 255 * u8::from(is_ink(pixel))]);
        assert_shows_the_board(Picture::from_rgba(image.width(), image.height(), rgba.collect()));
    }
}

#[test]
fn a_jpeg_is_turned_as_its_exif_says() {
    // Each orientation undoes itself, but for the two quarter turns.
    for (tag, stored) in (1..=8).zip([1, 2, 3, 4, 5, 8, 7, 6]) {
        let (mut image, mut file) = (DynamicImage::from(board().0), Vec::new());
        image.apply_orientation(Orientation::from_exif(stored).unwrap());
        let exif = [b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0", &[tag][..], &[0; 7]].concat();
        let mut encoder = JpegEncoder::new(&mut file);
        encoder.set_exif_metadata(exif).unwrap();
        image.write_with_encoder(encoder).unwrap();
        assert_shows_the_board(Picture::decode(&file[..]));
    }
}

#[test]
fn a_thumbnail_does_not_pass_for_a_jpegs_end_and_a_trailer_does_not_hide_it() {
    let jpeg = board().jpeg(80);
    let with_thumbnail = [&jpeg[..2], b"\xff\xe5\0\x06\xff\xda\xff\xd9", &jpeg[2..]].concat();
    assert_refused(Picture::decode(&with_thumbnail[..jpeg.len() - 200]), &["cut short"]);
    assert_shows_the_board(Picture::decode(&[&jpeg[..], b"\xff\xdaSEFT"].concat()[..]));
}

#[test]
fn other_formats_are_named_with_a_way_out() {
    for (start, name) in [
        (&b"\0\0\0\x18ftypheic\0\0\0\0"[..], "HEIC"),
        (b"\0\0\0\x1cftypmif1\0\0\0\0", "HEIC"),
        (b"\0\0\0\x20ftypavif\0\0\0\0", "AVIF"),
        (b"GIF89a\x01\0", "GIF"),
    ] {
        assert!(Picture::is_picture(start));
        assert_refused(Picture::decode(start), &[name, "PNG or JPEG"]);
    }
}

#[test]
fn the_advice_for_heic_names_the_settings_that_end_it() {
    let heic = Picture::decode(&b"\0\0\0\x18ftypheic\0\0\0\0"[..]);
    assert!(!heic.clone().unwrap_err().to_string().contains("take a screenshot"));
    assert_refused(heic, &["Most Compatible", "SDR"]);
}

#[test]
fn a_very_large_picture_is_halved_and_still_read() {
    let mut image = image::GrayImage::from_pixel(4099, 4101, [70].into());
    let board = DynamicImage::from(plain(&ROWS, &Theme::plain(200.0)).0).into_luma8();
    image::imageops::replace(&mut image, &board, 3199, 3201);
    let mut file = std::io::Cursor::new(Vec::new());
    image.write_to(&mut file, ImageFormat::Png).unwrap();
    let picture = Picture::decode(&file.into_inner()[..]);
    assert_eq!(format!("{picture:?}"), "Ok(Picture(2049x2050))");
    assert_shows_the_board(picture);
}

#[test]
fn a_grid_that_starts_like_a_signature_is_text() {
    for grid in ["BMAEIOUSTRLNCDPG", "RIFFAEIOWEBPSTAR", "ABCDftypheicABCD", "MM*ASTERI"] {
        assert!(!Picture::is_picture(grid.as_bytes()), "{grid}");
    }
}

#[test]
fn the_limits_are_kept_before_any_pixel_is_decoded() {
    let mut png = board().file(ImageFormat::Png);
    png[16..24].copy_from_slice(&[7072_u32.to_be_bytes(), 7072_u32.to_be_bytes()].concat());
    let checksum = crc32fast::hash(&png[12..29]);
    png[29..33].copy_from_slice(&checksum.to_be_bytes());
    assert_refused(Picture::decode(&png[..]), &["7072x7072", "50 megapixels"]);
    assert_refused(Picture::decode(std::io::repeat(0)), &["64 MiB"]);
    assert_refused(Picture::from_rgba(u32::MAX, u32::MAX, Vec::new()), &["50 megapixels"]);
    assert_refused(Picture::from_rgba(0, 5, Vec::new()), &["no pixels"]);
    assert_refused(Picture::from_rgba(2, 2, vec![0; 12]), &["16 bytes", "12"]);
}
