//! Large letters, drawn with half blocks.

use ratatui::text::Text;

pub const HEIGHT: u16 = 3;
const WIDTH: usize = 5;

/// Five rows of five dots, from the top.
const LETTERS: [(char, &str); 30] = [
    ('A', ".###. #...# ##### #...# #...#"),
    ('B', "####. #...# ####. #...# ####."),
    ('C', ".#### #.... #.... #.... .####"),
    ('D', "####. #...# #...# #...# ####."),
    ('E', "##### #.... ####. #.... #####"),
    ('F', "##### #.... ####. #.... #...."),
    ('G', ".#### #.... #..## #...# .###."),
    ('H', "#...# #...# ##### #...# #...#"),
    ('I', ".###. ..#.. ..#.. ..#.. .###."),
    ('J', "..### ...#. ...#. #..#. .##.."),
    ('K', "#...# #..#. ###.. #..#. #...#"),
    ('L', "#.... #.... #.... #.... #####"),
    ('M', "#...# ##.## #.#.# #...# #...#"),
    ('N', "#...# ##..# #.#.# #..## #...#"),
    ('O', ".###. #...# #...# #...# .###."),
    ('P', "####. #...# ####. #.... #...."),
    ('Q', ".###. #...# #...# #..#. .##.#"),
    ('R', "####. #...# ####. #..#. #...#"),
    ('S', ".#### #.... .###. ....# ####."),
    ('T', "##### ..#.. ..#.. ..#.. ..#.."),
    ('U', "#...# #...# #...# #...# .###."),
    ('V', "#...# #...# #...# .#.#. ..#.."),
    ('W', "#...# #...# #.#.# ##.## #...#"),
    ('X', "#...# .#.#. ..#.. .#.#. #...#"),
    ('Y', "#...# .#.#. ..#.. ..#.. ..#.."),
    ('Z', "##### ...#. ..#.. .#... #####"),
    ('?', ".###. #...# ..##. ..... ..#.."),
    ('-', "..... ..... .###. ..... ....."),
    (' ', ""),
    ('_', "..... ..... ..... ..... #####"),
];

/// Returns `None` if the font lacks a letter, or the text would be wider than `room`.
pub fn large(text: &str, room: u16) -> Option<Text<'static>> {
    let dots_of = |wanted| Some(LETTERS.iter().find(|(letter, _)| *letter == wanted)?.1.as_bytes());
    let letters: Vec<&[u8]> = text.chars().map(dots_of).collect::<Option<_>>()?;
    let line = |number: usize| {
        let letter = |dots: &&[u8]| -> String {
            // The top half of the first line stays empty.
            let is_set = |half: usize, col| {
                half > 0 && dots.get((half - 1) * (WIDTH + 1) + col) == Some(&b'#')
            };
            let block = |col| match (is_set(2 * number, col), is_set(2 * number + 1, col)) {
                (true, true) => '█',
                (true, false) => '▀',
                (false, true) => '▄',
                (false, false) => ' ',
            };
            (0..WIDTH).map(block).collect()
        };
        Vec::from_iter(letters.iter().map(letter)).join(" ")
    };
    Some(Text::from_iter((0..HEIGHT.into()).map(line))).filter(|text| text.width() <= room.into())
}
