//! Names a board's badges together, by their texts and their colours.
//!
//! A camera shifts every colour of a screen in much the same way. So each game's colours are tried
//! under many casts, and the casts that fit all the badges count most.

use crate::model::rules::look::BadgeStyle;
use crate::model::tile::Bonus;
use crate::picture::guess::Guess;
use crate::picture::raster::colour::Colour;

/// Ruzzle's badges, then Word Blitz's.
pub(crate) const USUAL_COLOURS: [(&str, [f32; 3]); 8] = [
    ("DL", [0.0, 160.0, 0.0]),
    ("TL", [0.0, 96.0, 192.0]),
    ("DW", [255.0, 192.0, 0.0]),
    ("TW", [192.0, 0.0, 0.0]),
    ("2L", [96.0, 192.0, 208.0]),
    ("3L", [192.0, 128.0, 255.0]),
    ("2W", [255.0, 64.0, 128.0]),
    ("3W", [255.0, 192.0, 96.0]),
];

/// What a cast may add to red, to green and to blue, and how much it usually does.
const CASTS: [f32; 4] = [-45.0, 0.0, 50.0, 100.0];
const USUAL_CAST: f32 = 60.0;
/// Glare, and the blur of a white text and ring, mix up to this much white into a disc.
const WHITENING: f32 = 0.6;
/// A disc that is this far from the expected colour fits an eighth as well.
const SPREAD: f32 = 28.0;
/// How much likelier the expected colour is than it would be by chance.
const BEST_FIT: f32 = 30.0;

/// The odds of a game with colours of its own.
const OTHER_GAME: f32 = 0.1;
/// The odds of a game that writes some badges in each style, as SpellCast does with DL and 2X.
const MIXED_STYLES: f32 = 0.02;
/// The style tells the game, and a wrong game is far worse than a question.
const PLAIN_STYLE_ODDS: f64 = 200.0;

/// What was seen of one badge.
pub(crate) struct BadgeEvidence {
    /// How well its text fits each label of [`USUAL_COLOURS`].
    pub text: [f32; 8],
    /// The badge's colour, corrected to what it would be beside a white tile. `None` if it tells
    /// nothing.
    pub colour: Option<Colour>,
}

/// The likeliest bonus of each badge, and the style of them all if that is plain.
pub(crate) fn name(badges: &[BadgeEvidence]) -> (Vec<Guess<Bonus>>, Option<BadgeStyle>) {
    if badges.is_empty() {
        return (Vec::new(), None);
    }
    let casts = casts();
    let total: f32 = casts.iter().map(|(_, odds)| odds).sum();
    let mut chances = vec![[0.0; 4]; badges.len()];
    let mut weights = [0.0; 2];
    for (game, weight) in [0, 4].into_iter().zip(&mut weights) {
        let text_fits = |badge: &BadgeEvidence| [0, 1, 2, 3].map(|bonus| badge.text[game + bonus]);
        *weight += add(&mut chances, OTHER_GAME, &Vec::from_iter(badges.iter().map(text_fits)));
        for &(cast, odds) in &casts {
            let mut fits = Vec::from_iter(badges.iter().map(text_fits));
            for (fits, badge) in fits.iter_mut().zip(badges) {
                let Some(colour) = badge.colour else { continue };
                for (fit, (_, rgb)) in fits.iter_mut().zip(&USUAL_COLOURS[game..]) {
                    *fit *= colour_fit(colour, *rgb, cast);
                }
            }
            *weight += add(&mut chances, odds / total, &fits);
        }
    }
    let either_style =
        |badge: &BadgeEvidence| [0, 1, 2, 3].map(|at| badge.text[at] + badge.text[4 + at]);
    add(&mut chances, MIXED_STYLES, &Vec::from_iter(badges.iter().map(either_style)));
    let style = match weights {
        [letters, digits] if letters > PLAIN_STYLE_ODDS * digits => Some(BadgeStyle::Letters),
        [letters, digits] if digits > PLAIN_STYLE_ODDS * letters => Some(BadgeStyle::Digits),
        _ => None,
    };
    (chances.iter().map(likeliest).collect(), style)
}

/// Each cast, with its odds.
fn casts() -> Vec<([f32; 3], f32)> {
    let mut casts = Vec::new();
    for red in CASTS {
        for green in CASTS {
            for blue in CASTS {
                let strength = (red * red + green * green + blue * blue).sqrt();
                casts.push(([red, green, blue], (-(strength / USUAL_CAST).powi(2) / 2.0).exp()));
            }
        }
    }
    casts
}

fn colour_fit(seen: Colour, usual: [f32; 3], cast: [f32; 3]) -> f32 {
    let rgb = [0, 1, 2].map(|part| (usual[part] + cast[part]).clamp(0.0, 255.0));
    let whitened = rgb.map(|part| part + WHITENING * (255.0 - part));
    let misfit = seen.distance_from_blends(Colour::from_rgb(rgb), Colour::from_rgb(whitened));
    // Unlike a bell, this leaves room for a colour that is far out.
    BEST_FIT / (1.0 + (misfit / SPREAD).powi(2)).powi(3)
}

/// Adds one account of the board, weighted by how well it explains all the badges. Returns that weight.
fn add(chances: &mut [[f64; 4]], odds: f32, fits: &[[f32; 4]]) -> f64 {
    let sum = |fits: &[f32; 4]| f64::from(fits.iter().sum::<f32>());
    let weight = f64::from(odds) * fits.iter().map(sum).product::<f64>();
    for (chances, fits) in chances.iter_mut().zip(fits) {
        for (chance, &fit) in chances.iter_mut().zip(fits) {
            *chance += weight * f64::from(fit) / sum(fits);
        }
    }
    weight
}

fn likeliest(chances: &[f64; 4]) -> Guess<Bonus> {
    let total = chances.iter().sum::<f64>().max(f64::MIN_POSITIVE);
    let guesses = Bonus::ALL
        .into_iter()
        .zip(chances)
        .map(|(value, chance)| Guess { value, confidence: (chance / total) as f32 });
    Guess::likeliest(guesses).expect("there are four")
}
