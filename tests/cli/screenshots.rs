//! Pictures, wherever a grid file goes.

use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage};
use serde_json::json;

use crate::support::{BOARD, ROUND_3, Sandbox};

const SMUDGED: &str = "smudged board.png";

fn png(image: &RgbImage) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

/// With `board.png`, `short.png`, `empty.png`, `tray.jpg`, `plain.png` of no known game, and `smudged board.png`, where
/// a blot hides the R at (1,2).
fn with_pictures() -> Sandbox {
    let (sandbox, mut board) =
        (Sandbox::new(), image::load_from_memory(BOARD).unwrap().into_rgb8());
    let three_rows = image::imageops::crop_imm(&board, 0, 0, 450, 320).to_image();
    let blot = RgbImage::from_pixel(44, 44, Rgb([40; 3]));
    image::imageops::replace(&mut board, &blot, 253, 153);
    sandbox.write("board.png", BOARD);
    sandbox.write("short.png", png(&three_rows));
    sandbox.write(SMUDGED, png(&board));
    sandbox.write("empty.png", png(&blot));
    sandbox.write("tray.jpg", include_bytes!("../../docs/tray.jpg"));
    sandbox.write("plain.png", include_bytes!("../fixtures/plain-board.png"));
    sandbox
}

#[test]
fn a_picture_gives_what_its_grid_does() {
    let sandbox = with_pictures();
    sandbox.write("board.txt", ROUND_3);
    for command in ["solve --json --file", "explain treni --encoding koi8-r --file", "batch"] {
        let expected = sandbox.run(&format!("{command} board.txt")).text();
        let from_a_file = sandbox.run(&format!("{command} board.png"));
        assert_eq!((&*from_a_file.stderr, &from_a_file.stdout), ("", &expected));
        assert_eq!(sandbox.feed(&format!("{command} -"), BOARD).text(), expected);
    }
    let experiment =
        sandbox.run("experiment --grids-from board.png --algorithm fast --runs 1 --json");
    assert_eq!(experiment.json()["cases"][0]["grid"], ROUND_3);
    assert_eq!(sandbox.feed("solve --json", BOARD).json()["grid"], ROUND_3);
    assert_eq!(sandbox.feed("read", BOARD).text(), format!("{ROUND_3}\n"));
}

#[test]
fn unsure_cells_are_named_by_every_command() {
    let sandbox = with_pictures();
    for command in ["read", "solve --file", "batch"] {
        let ran = sandbox.shell(&format!("ruzzle {command} \"{SMUDGED}\"")).ends_with(0);
        assert!(ran.stderr.contains("unsure of") && ran.stderr.contains("at (1,2)"), "{ran:?}");
    }
    assert_eq!(sandbox.run_with(&["read", "--json", SMUDGED]).json()["unsure"], json!([[1, 2]]));
}

#[test]
fn a_picture_needs_no_flag() {
    let sandbox = with_pictures();
    sandbox.write("no-ending", BOARD);
    for name in ["board.png", "no-ending"] {
        assert_eq!(sandbox.run(&format!("solve {name} --json")).json()["grid"], ROUND_3);
    }
    // Nine characters would fill a square.
    sandbox.run("solve shots.PNG").fails(2, &["cannot open shots.PNG"]);
    sandbox.run("board.png").fails(2, &["ruzzle solve --file board.png"]);
}

#[test]
fn a_script_must_name_what_a_picture_does_not_tell() {
    let mut sandbox = with_pictures();
    for command in ["solve", "batch", "review --player anna=casa"] {
        let ran = sandbox.run(&format!("{command} tray.jpg --error-format json")).ends_with(2);
        assert_eq!(ran.messages()[0]["cause"]["code"], "unknown-language");
        assert!(ran.stderr.contains("--lang"), "{ran:?}");
    }
    sandbox.run("solve plain.png").fails(2, &["which game", "--rules", "squaredle"]);
    assert_eq!(sandbox.run("solve tray.jpg --lang it --json").json()["rules"], "paroliere");
    assert_eq!(
        sandbox.run("solve plain.png --rules squaredle --json").json()["dictionary"]["name"],
        "en"
    );
    sandbox.set("RUZZLE_LANG", "en");
    assert_eq!(sandbox.run("solve tray.jpg --json").json()["rules"], "boggle");
}

#[test]
fn centres_are_in_the_pixels_of_the_file_however_large() {
    let sandbox = with_pictures();
    let board = image::load_from_memory(BOARD).unwrap().into_rgb8();
    let mut large = RgbImage::new(4100, 4100);
    let twice = image::imageops::resize(&board, 900, 900, image::imageops::FilterType::Nearest);
    image::imageops::replace(&mut large, &twice, 1000, 2000);
    sandbox.write("large.png", png(&large));
    for (name, expected) in [("board.png", [175, 75]), ("large.png", [1350, 2150])] {
        let centre = &sandbox.run(&format!("read {name} --json")).json()["centres"][0][1];
        let is_near = |axis: usize| centre[axis].as_i64().unwrap().abs_diff(expected[axis]) < 5;
        assert!(is_near(0) && is_near(1), "{centre}");
    }
}

#[test]
fn a_bad_picture_gets_its_cause() {
    let sandbox = with_pictures();
    sandbox.write("cut.png", &BOARD[..BOARD.len() / 2]);
    sandbox.write("photo.heic", b"\0\0\0\x18ftypheic\0\0\0\0mif1heic");
    for command in ["read", "solve --file"] {
        for (file, cause) in
            [("empty.png", "no grid"), ("cut.png", "damaged"), ("photo.heic", "HEIC format")]
        {
            sandbox.run(&format!("{command} {file}")).fails(2, &[file, cause]);
        }
    }
    sandbox.feed("read -", "abcd").fails(2, &["not a PNG, JPEG or WebP"]);
    sandbox.run("solve --file board.png --size 5x5").fails(2, &["4x4", "5x5"]);
}

#[test]
fn a_picture_that_went_through_powershell_gets_a_line_that_works() {
    let sandbox = Sandbox::new();
    let text = String::from_utf8_lossy(BOARD).replace("\r\n", "\n").replace('\n', "\r\n");
    let as_ascii = text.replace(char::REPLACEMENT_CHARACTER, "?").into_bytes();
    let marked = format!("\u{feff}{text}");
    let as_utf16 = Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes));
    for damaged in [as_ascii, as_utf16, text.into_bytes(), marked.into_bytes()] {
        for command in ["solve", "read", "batch"] {
            sandbox.feed(command, &damaged).fails(2, &["PowerShell", "cmd /c \"adb exec-out"]);
        }
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs ulimit -v")]
fn a_small_file_that_claims_a_huge_size_is_refused_in_little_memory() {
    let (sandbox, mut png) = (Sandbox::new(), BOARD.to_vec());
    png[16..24].copy_from_slice(&[0, 1, 0, 0, 0, 1, 0, 0]);
    let checksum = crc32fast::hash(&png[12..29]);
    png[29..33].copy_from_slice(&checksum.to_be_bytes());
    let frame = b"\xff\xd8\xff\xc2\0\x0b\x08\xff\xff\xff\xff\x01\x01\x11\0";
    let jpeg = [&frame[..], b"\xff\xda\0\x08\x01\x01\0\0\0\0\xff\xd9"].concat();
    let webp = b"RIFF\x16\0\0\0WEBPVP8L\x0a\0\0\0\x2f\xfe\xbf\xff\x0f\0\0\0\0\0".to_vec();
    for file in [png, jpeg, webp] {
        sandbox.write("huge", file);
        sandbox.shell("ulimit -v 1000000; ruzzle read huge").fails(2, &["50 megapixels"]);
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs ulimit -v")]
fn a_large_picture_in_too_little_memory_is_an_error() {
    let sandbox = Sandbox::new();
    let mut large = BOARD.to_vec();
    large[16..24].copy_from_slice(&[7071_u32.to_be_bytes(); 2].concat());
    // Interlaced, so that it cannot be halved a row at a time.
    large[28] = 1;
    let checksum = crc32fast::hash(&large[12..29]);
    large[29..33].copy_from_slice(&checksum.to_be_bytes());
    sandbox.write("large.png", large);
    sandbox
        .shell("ulimit -v 131072; ruzzle read large.png")
        .fails(2, &["not enough memory", "crop it"]);
}

#[test]
fn a_board_that_is_upside_down_is_turned() {
    let sandbox = Sandbox::new();
    let board = image::load_from_memory(BOARD).unwrap().rotate180();
    sandbox.write("turned.png", png(&board.into_rgb8()));
    assert_eq!(sandbox.run("read turned.png --json").json()["grid"], ROUND_3);
}

mod live {
    use std::fs;

    use super::*;
    use crate::tmux::Window;

    #[test]
    #[ignore = "needs tmux"]
    fn a_dropped_picture_is_loaded_with_its_unsure_cells_marked() {
        let sandbox = with_pictures();
        let window = Window::open(&sandbox, "ruzzle live");
        window.shows(&["Type the 4x4 grid"]);
        window.paste("lost.png").shows(&["there is no file lost.png"]);
        window.paste("empty.png").shows(&["no grid", "Type the 4x4 grid"]);
        let dropped = format!("'{}' ", sandbox.path("smudged board.png").display());
        window.paste(&dropped).shows(&["Check 1 unsure cell", "CHECK", "Tab next unsure"]);
        let mended = window.press("Up Tab r").shows(&["Press Enter to solve", "312 words"]);
        assert!(!mended.contains("CHECK"));
        window.press("Enter").shows(&["▶ MACINEREI"]);
        window.press("q").ends_with(0);
    }

    #[test]
    #[ignore = "needs tmux"]
    fn each_new_screenshot_in_a_watched_folder_starts_a_round() {
        let sandbox = with_pictures();
        fs::create_dir(sandbox.path("shots")).unwrap();
        let arrives = |from: &str, name: &str| {
            fs::copy(sandbox.path(from), sandbox.path("shots").join(name)).unwrap();
        };
        arrives("board.png", "old.png");
        let window = Window::open(&sandbox, "ruzzle live --watch shots");
        window.shows(&["Waiting for a screenshot in shots"]);
        arrives("smudged board.png", "1.png");
        window.shows(&["Check 1 unsure cell"]);
        window.press("z Enter").shows(&["▶"]);
        window.press("Space").shows(&["Taken: 1 word"]);
        // Neither the same board, though it was mended, nor a picture of something else ends the round.
        arrives("smudged board.png", "2.png");
        window.shows(&["this board again", "Taken: 1 word"]);
        arrives("empty.png", "3.png");
        window.shows(&["3.png: found no grid", "Taken: 1 word"]);
        arrives("short.png", "4.png");
        window.shows(&["3x4, which is not square"]);
        arrives("smudged board.png", "5.png");
        window.shows(&["Check 1 unsure cell"]);
        window.press("r Enter").shows(&["Taken: 1 word", "▶ MACINE"]);
        window.press("q").ends_with(0);
    }

    #[test]
    #[ignore = "needs tmux"]
    fn an_unsure_picture_on_the_command_line_opens_in_the_editor() {
        let sandbox = with_pictures();
        Window::open(&sandbox, "ruzzle live --file smudged*").shows(&["Check 1 unsure cell"]);
        Window::open(&sandbox, "ruzzle live short.png").shows(&["not square", "Press Enter"]);
    }

    #[test]
    #[ignore = "needs tmux"]
    fn a_better_screenshot_mends_what_the_user_has_not() {
        let sandbox = with_pictures();
        let window = Window::open(&sandbox, "ruzzle live smudged*");
        window.shows(&["Check 1 unsure cell"]);
        window.press("Up s").paste("board.png").shows(&["mended 1 tile", "Press Enter to solve"]);
        let mended = sandbox.feed("solve --json", ROUND_3.replace("E:DW", "S:DW")).json();
        window.press("Enter").shows(&[&format!("{} words", mended["word_count"])]);
    }

    #[test]
    #[ignore = "needs tmux"]
    fn a_terminal_asks_what_a_picture_does_not_tell_and_can_remember() {
        let sandbox = with_pictures();
        let window = Window::open(&sandbox, "ruzzle live");
        window.shows(&["Type the 4x4 grid"]);
        window.paste("tray.jpg").shows(&["Which language", "▶ Italian"]);
        window.press("Escape").shows(&["does not tell", "Type the 4x4 grid"]);
        window.paste("tray.jpg").shows(&["Which language"]);
        window.press("Down Enter").shows(&["English, boggle rules"]);

        let window = Window::open(&sandbox, "ruzzle solve --top 1 < tray.jpg");
        window.shows(&["Which language", "Type a number"]);
        window.enter("9").enter("3").shows(&["Remember that for boggle"]);
        window.enter("y").shows(&["German, boggle rules"]);
        assert_eq!(sandbox.run("solve tray.jpg --json").json()["dictionary"]["name"], "de");
    }
}
