//! Screens of word games.

use image::ImageFormat;

use super::canvas::{Canvas, FONTS, Pen, Rgb};
use super::chance::Chance;

const BONUSES: [&str; 4] = ["DL", "TL", "DW", "TW"];
const RARE_TILES: [&str; 10] =
    ["[QU]", "[QU]", "[TH]", "[ER]", "[AN]", "[U/M]", "[S/T]", "[DE-]", "[RE-]", "[-ING]"];

/// How a game looks. Lengths but the first are shares of it.
pub struct Theme {
    /// From one tile to the next.
    pub pitch: f32,
    tile_side: f32,
    roundness: f32,
    pub tile: Rgb,
    pub border: Option<Rgb>,
    pub pen: Pen,
    /// Where a tile's value is.
    pub value: Option<[f32; 2]>,
    /// The text and colour of each of [`BONUSES`].
    pub badges: [(&'static str, Rgb); 4],
    has_small_u: bool,
    /// Whether a tile with a bonus has a border of its badge's colour.
    pub has_rims: bool,
}

impl Theme {
    pub fn plain(pitch: f32) -> Self {
        let colours =
            [[40.0, 150.0, 60.0], [30.0, 100.0, 200.0], [235.0, 160.0, 0.0], [200.0, 40.0, 40.0]];
        Self {
            pitch,
            tile_side: 0.86,
            roundness: 0.25,
            tile: [245.0; 3],
            border: None,
            pen: Pen { font: FONTS[7], cap: 0.38 * pitch, colour: [40.0; 3] },
            value: None,
            badges: [0, 1, 2, 3].map(|bonus| (BONUSES[bonus], colours[bonus])),
            has_small_u: false,
            has_rims: false,
        }
    }

    fn random(pitch: f32, ground: Rgb, has_bonuses: bool, chance: &mut Chance) -> Self {
        let tile = if chance.one_in(6) { ground } else { chance.colour() };
        let is_round = chance.one_in(6);
        let cap = chance.between(0.28, if has_bonuses || is_round { 0.44 } else { 0.6 });
        let corners = [[0.3, -0.3], [0.3, 0.3], [-0.3, 0.3]];
        let texts = chance.pick(&[BONUSES, ["2L", "3L", "2W", "3W"], ["DL", "TL", "DP", "TP"]]);
        let mut badges = Self::plain(pitch).badges;
        let has_own_colours = chance.one_in(2);
        for (badge, text) in badges.iter_mut().zip(texts) {
            *badge = (text, if has_own_colours { chance.colour_on([255.0; 3]) } else { badge.1 });
        }
        Self {
            pitch,
            tile_side: chance.between(0.82, 0.98),
            roundness: if is_round { 1.0 } else { chance.between(0.0, 0.4) },
            tile,
            border: chance.one_in(2).then(|| chance.colour()),
            pen: chance.pen(cap * pitch, tile),
            value: (!is_round && chance.one_in(2)).then(|| chance.pick(&corners)),
            badges,
            has_small_u: chance.one_in(2),
            has_rims: false,
        }
    }

    /// Draws rows of tiles as canonical text has them, around the board's centre.
    pub fn draw(&self, canvas: &mut Canvas, rows: &[Vec<String>], [x, y]: [f32; 2]) {
        let offset = |at: usize, count: usize| (at as f32 - (count - 1) as f32 / 2.0) * self.pitch;
        for (row, tiles) in rows.iter().enumerate() {
            for (col, tile) in tiles.iter().enumerate().filter(|(_, tile)| *tile != ".") {
                self.draw_tile(
                    canvas,
                    tile,
                    [x + offset(col, tiles.len()), y + offset(row, rows.len())],
                );
            }
        }
    }

    fn draw_tile(&self, canvas: &mut Canvas, tile: &str, centre: [f32; 2]) {
        let (letters, bonus) = tile.split_once(':').unwrap_or((tile, ""));
        let (letters, own_value) = letters.split_once('=').unwrap_or((letters, ""));
        let at = |offset: [f32; 2]| [0, 1].map(|axis| centre[axis] + offset[axis] * self.pitch);
        let square = |side: f32| [side * self.pitch; 2];
        let badge = BONUSES.iter().position(|&code| code == bonus).map(|at| self.badges[at]);
        let border = match badge {
            Some((_, colour)) if self.has_rims => colour,
            _ => self.border.unwrap_or(self.tile),
        };
        canvas.plate(centre, square(self.tile_side), self.roundness, border);
        canvas.plate(centre, square(self.tile_side - 0.05), self.roundness, self.tile);

        let text = if self.has_small_u && letters == "[QU]" {
            "Qu"
        } else {
            letters.trim_matches(['[', ']'])
        };
        let fit = (self.tile_side - 0.14) * self.pitch / self.pen.width(text);
        canvas.write(text, centre, self.pen.sized(self.pen.cap * fit.min(1.0)));
        if let Some(corner) = self.value {
            let any_value = letters.bytes().map(u32::from).sum::<u32>() * 7 % 24 + 1;
            let value = own_value.parse().unwrap_or(any_value);
            canvas.write(&value.to_string(), at(corner), self.pen.sized(0.1 * self.pitch));
        }
        if let Some((text, colour)) = badge {
            let centre = at([-0.34; 2]);
            canvas.plate(centre, square(0.33), 1.0, colour);
            canvas.write(
                text,
                centre,
                Pen { cap: 0.11 * self.pitch, colour: [255.0; 3], ..self.pen },
            );
        }
    }
}

/// A board in the plain theme and nothing else. Its rows have spaces between tiles.
pub fn plain(rows: &[&str], theme: &Theme) -> Canvas {
    let rows =
        Vec::from_iter(rows.iter().map(|row| row.split(' ').map(String::from).collect::<Vec<_>>()));
    let size = [rows[0].len(), rows.len()].map(|count| (count as f32 + 0.5) * theme.pitch);
    let mut canvas = Canvas::new(size, [50.0, 70.0, 100.0], [50.0, 70.0, 100.0]);
    theme.draw(&mut canvas, &rows, size.map(|side| side / 2.0));
    canvas
}

/// A whole screen as a file, and its board's tiles row by row.
pub fn random(seed: u64) -> (Vec<u8>, Vec<String>) {
    let chance = &mut Chance::new(seed);
    let (short, ratio) =
        (chance.pick(&[360.0, 480.0, 720.0, 750.0, 1080.0]), chance.between(1.3, 2.2));
    let size = if chance.one_in(5) { [short * ratio, short] } else { [short, short * ratio] };
    let side = chance.pick(&[4, 4, 5, 6]);
    let breadth = short * chance.between(0.6, 0.98);
    let pitch = breadth / side as f32;
    let centre = size.map(|length| chance.between(breadth / 2.0, length - breadth / 2.0));
    // A smaller badge is too small for people too.
    let (has_bonuses, has_holes) = (chance.one_in(2) && pitch > 70.0, chance.one_in(5));

    let ground = chance.colour();
    let mut canvas =
        Canvas::new(size, ground, ground.map(|part| part + chance.between(-30.0, 30.0)));
    clutter(&mut canvas, ground, centre, breadth, chance);
    let mut tile = || match chance.one_in(40) {
        _ if has_holes && chance.one_in(7) => ".".to_owned(),
        true => chance.pick(&RARE_TILES).to_owned(),
        false if has_bonuses && chance.one_in(4) => {
            format!("{}:{}", chance.letter(), chance.pick(&BONUSES))
        }
        false => chance.letter().to_string(),
    };
    let rows = Vec::from_iter((0..side).map(|_| Vec::from_iter((0..side).map(|_| tile()))));
    Theme::random(pitch, ground, has_bonuses, chance).draw(&mut canvas, &rows, centre);
    let file = match chance.one_in(2) {
        true => canvas.jpeg(chance.between(50.0, 95.0) as u8),
        false => canvas.file(ImageFormat::Png),
    };
    (file, rows.concat())
}

/// Bars, buttons and text, anywhere but on the board.
fn clutter(canvas: &mut Canvas, ground: Rgb, board: [f32; 2], breadth: f32, chance: &mut Chance) {
    for _ in 0..40 {
        let centre = canvas.size().map(|length| chance.between(0.0, length));
        let colour = if chance.one_in(2) { ground } else { chance.colour() };
        let count = chance.pick(&[1, 1, 2, 4]);
        let cap = breadth * chance.between(0.02, 0.11);
        let (pen, text) = (chance.pen(cap, colour), chance.words(count));
        let size = [pen.width(&text) + cap, 2.0 * cap];
        if (0..2).any(|axis| (centre[axis] - board[axis]).abs() > (size[axis] + breadth) / 2.0) {
            canvas.plate(centre, size, chance.between(0.0, 1.0), colour);
            canvas.write(&text, centre, pen);
        }
    }
}
