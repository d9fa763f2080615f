//! Lays measurements out as plots on log axes. `svg` and `latex` draw them.

mod quantity;
mod style;
pub mod svg;

use std::collections::BTreeSet;
use std::ops::Range;

use crate::compare::summary::{Quartiles, Summary};
use crate::compare::{Comparison, Experiment};
use crate::model::grid::Size;
use crate::report::number::grouped;
use crate::report::origin::Origin;
use quantity::{PATHS, QUANTITIES, Quantity};
pub use style::Style;
use style::styles;

/// The share of the axis across that one character of a label takes.
const CHARACTER_SHARE: f64 = 0.04;
/// The share of that axis by which each line is moved from the one before, so that none hides another.
const DODGE_SHARE: f64 = 0.024;
/// All the lines together are spread over at most this share of the room that one label has.
const WIDEST_DODGE_SHARE: f64 = 0.4;

pub struct Figure<'a> {
    pub title: String,
    /// One line on what the marks mean.
    pub method: String,
    /// One for each search.
    pub styles: Vec<Style<'a>>,
    /// The plots of a panel belong together, and a page may break between two panels.
    pub panels: Vec<Vec<Plot<'a>>>,
}

pub struct Plot<'a> {
    pub quantity: &'static Quantity,
    pub layout: Layout<'a>,
}

pub enum Layout<'a> {
    /// A row for each search, with its value across.
    Dots(Vec<(Style<'a>, f64)>),
    /// A line for each search, with its values upward.
    Lines(Across, Vec<Line<'a>>),
}

/// The horizontal axis of some lines. Its places are linear, and may be logarithms.
#[derive(Clone)]
pub struct Across {
    pub name: String,
    pub range: Range<f64>,
    pub ticks: Vec<(f64, String)>,
}

pub struct Line<'a> {
    pub style: Style<'a>,
    /// Each place across with its value, from the left.
    pub points: Vec<(f64, Quartiles)>,
}

impl<'a> Figure<'a> {
    pub fn of_comparison(comparison: &'a Comparison, origin: &Origin, by_depth: bool) -> Self {
        let styles = styles(comparison.finished().map(|(search, _)| search));
        let measured = |style: &Style| {
            comparison.finished().find(|(search, _)| *search == style.search).map(|(_, it)| it)
        };
        let finished =
            Vec::from_iter(styles.iter().filter_map(|style| Some((*style, measured(style)?))));
        let dots = |quantity: &'static Quantity| {
            let value = |measured| (quantity.on_one)(measured).max(quantity.least);
            let dots = finished.iter().map(|&(style, measured)| (style, value(measured)));
            Plot { quantity, layout: Layout::Dots(dots.collect()) }
        };
        let mut panels = Vec::new();
        if !finished.is_empty() {
            panels.push(QUANTITIES.iter().map(dots).collect());
        }
        if by_depth && comparison.deepest() > 0 {
            let ticks = (1..=comparison.deepest()).map(|depth| (depth as f64, depth.to_string()));
            let across = Across::new("Depth".into(), ticks.collect());
            let lines = finished.iter().map(|&(style, measured)| {
                let counts = measured.effort.paths_by_depth().iter().map(|&count| count as f64);
                let points = (1..).zip(counts).filter(|&(_, count)| count > 0.0);
                let exact = |count| Quartiles { q1: count, median: count, q3: count };
                Line {
                    style,
                    points: points.map(|(depth, count)| (f64::from(depth), exact(count))).collect(),
                }
            });
            panels.push(vec![Plot::of_lines(&PATHS, across, lines.collect())]);
        }
        Self {
            title: format!("The searches on the grid {}. {}.", comparison.grid(), origin.setting),
            method: format!(
                "Log scale. Each time is a median, on {}.{}",
                origin.cpu,
                verdict(&[comparison])
            ),
            styles,
            panels,
        }
    }

    /// A panel against the grids' size, with the largest dictionary, and one against the
    /// dictionary's size if there were several.
    pub fn of_experiment(experiment: &'a Experiment, origin: &Origin) -> Self {
        let outcomes = experiment.cases().iter().flat_map(|case| case.comparison.finished());
        let styles = styles(outcomes.map(|(search, _)| search));
        let mut summaries = Summary::of(experiment.cases());
        summaries.retain(|summary| summary.figures.is_some());

        let largest = summaries.iter().map(|summary| summary.dictionary_words).max().unwrap_or(0);
        let by_size = summaries.iter().filter(|summary| summary.dictionary_words == largest);
        let by_size =
            by_size.map(|summary| (summary.size.cells(), summary.size.to_string(), summary));
        let mut panels = vec![panel("Grid size".into(), by_size.collect(), &styles)];
        if summaries.iter().any(|summary| summary.dictionary_words != largest)
            && let Some(size) = size_with_most_results(&summaries)
        {
            let by_words = summaries.iter().filter(|summary| summary.size == size).map(|summary| {
                (summary.dictionary_words, grouped(summary.dictionary_words as u64), summary)
            });
            panels.push(panel(
                format!("Words in the dictionary, on {size} grids"),
                by_words.collect(),
                &styles,
            ));
        }
        Self {
            title: format!("The searches compared. {}.", origin.setting),
            method: format!(
                "Medians and quartiles over the grids, on log scales, set slightly apart. {}.{}",
                origin.cpu,
                verdict(&experiment.comparisons())
            ),
            styles,
            panels,
        }
    }
}

/// A plot must not pass off a search that missed words as one that needed fewer paths.
fn verdict(comparisons: &[&Comparison]) -> String {
    let mistakes = comparisons.iter().flat_map(|comparison| comparison.mistakes());
    let names = BTreeSet::from_iter(mistakes.map(|mistake| mistake.search().name()));
    names.into_iter().map(|name| format!(" {name} is wrong.")).collect()
}

/// The largest of the sizes on which the most searches finished.
fn size_with_most_results(summaries: &[Summary]) -> Option<Size> {
    let results = |size| summaries.iter().filter(|summary| summary.size == size).count();
    summaries.iter().map(|summary| summary.size).max_by_key(|&size| (results(size), size.cells()))
}

/// A plot of each quantity. Each summary comes with the number that it is plotted against, and its label.
fn panel<'a>(
    name: String,
    mut summaries: Vec<(usize, String, &Summary)>,
    styles: &[Style<'a>],
) -> Vec<Plot<'a>> {
    if summaries.is_empty() {
        return Vec::new();
    }
    summaries.sort_by_key(|&(number, ..)| number);
    let place = |number: usize| (number.max(1) as f64).log10();
    let ticks = summaries.iter().map(|(number, label, _)| (place(*number), label.clone()));
    let across = Across::new(name, ticks.collect());
    let plot = |quantity: &'static Quantity| {
        let line = |&style: &Style<'a>| {
            let own = summaries.iter().filter(|(.., summary)| summary.search == *style.search);
            let points = own.filter_map(|(number, _, summary)| {
                let Quartiles { q1, median, q3 } = (quantity.over_grids)(&summary.figures?);
                let [q1, median, q3] = [q1, median, q3].map(|value| value.max(quantity.least));
                Some((place(*number), Quartiles { q1, median, q3 }))
            });
            Line { style, points: points.collect() }
        };
        Plot::of_lines(quantity, across.clone(), styles.iter().map(line).collect())
    };
    QUANTITIES.iter().map(plot).collect()
}

impl Across {
    /// `ticks` are in order, and there is at least one.
    fn new(name: String, mut ticks: Vec<(f64, String)>) -> Self {
        let first = ticks[0].0;
        let last = ticks[ticks.len() - 1].0;
        let margin = (0.1 * (last - first)).max(0.01);
        // A label that would run into the one before is left out.
        ticks.dedup_by(|(place, label), (place_before, label_before)| {
            let characters = (label.len() + label_before.len()) as f64 / 2.0 + 0.5;
            *place - *place_before <= characters * CHARACTER_SHARE * (last - first)
        });
        Self { name, range: first - margin..last + margin, ticks }
    }
}

impl<'a> Plot<'a> {
    fn of_lines(quantity: &'static Quantity, across: Across, mut lines: Vec<Line<'a>>) -> Self {
        let gaps = lines.len().saturating_sub(1) as f64;
        let width = across.range.end - across.range.start;
        let step = (DODGE_SHARE * width)
            .min(WIDEST_DODGE_SHARE * width / across.ticks.len() as f64 / gaps);
        for (index, line) in lines.iter_mut().enumerate() {
            for (place, _) in &mut line.points {
                *place += (index as f64 - gaps / 2.0) * step;
            }
        }
        Self { quantity, layout: Layout::Lines(across, lines) }
    }

    /// The whole powers of ten around its values.
    pub fn range(&self) -> Range<f64> {
        let powers = self.powers();
        10_f64.powi(powers.start)..10_f64.powi(powers.end)
    }

    fn powers(&self) -> Range<i32> {
        let values: Vec<f64> = match &self.layout {
            Layout::Dots(dots) => dots.iter().map(|&(_, value)| value).collect(),
            Layout::Lines(_, lines) => {
                let points = lines.iter().flat_map(|line| &line.points);
                points.flat_map(|(_, value)| [value.q1, value.q3]).collect()
            }
        };
        let powers = values.iter().map(|value| value.log10().floor() as i32);
        powers.clone().min().unwrap_or(0)..powers.max().unwrap_or(0) + 1
    }

    /// The labelled values of the quantity's axis.
    pub fn ticks(&self) -> Vec<(f64, String)> {
        let most_gaps = if matches!(self.layout, Layout::Dots(_)) { 2 } else { 6 };
        let powers = self.powers();
        let tick = |power| {
            let value = 10_f64.powi(power);
            (value, (self.quantity.label)(value).replace(".00 ", " ").replace(".0 ", " "))
        };
        (powers.start..=powers.end).step_by(powers.len().div_ceil(most_gaps)).map(tick).collect()
    }
}
