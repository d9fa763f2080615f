//! The map from a board's columns and rows to the picture's pixels.

use super::least_squares::LeastSquares;

/// A column and a row. They count from any one cell, and may be negative.
pub(crate) type Site = [i32; 2];
/// Columns and rows from the middle of a cell's letter.
pub(crate) type Place = [f32; 2];
/// Pixels from the picture's top left corner.
pub(crate) type Point = [f32; 2];

/// How strongly a fit leans to no perspective, so that three or four letters cannot bend it.
const STIFFNESS: f64 = 1.5;

/// A projective map, so a board may be stretched, turned, or seen at an angle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Frame {
    origin: Point,
    /// The step to the next column, but for perspective.
    across: [f32; 2],
    /// The step to the next row.
    down: [f32; 2],
    /// How much farther from the camera each column and each row is, as a share of the origin's distance.
    depth: [f32; 2],
}

impl Frame {
    /// The least-squares fit without perspective. The sites must not all be in one line.
    pub fn fit_flat(points: &[(Site, Point)]) -> Self {
        let [x, y] = [0, 1].map(|axis| {
            let mut fit = LeastSquares::<3>::new();
            for &([col, row], point) in points {
                fit.add([1.0, col.into(), row.into()], point[axis].into());
            }
            fit.solve()
        });
        Self { origin: [x[0], y[0]], across: [x[1], y[1]], down: [x[2], y[2]], depth: [0.0; 2] }
    }

    /// Fits a mapping from sites to points, with perspective.
    pub fn fit(points: &[(Site, Point)]) -> Self {
        let flat = Self::fit_flat(points);
        let pitch = f64::from(flat.pitch());
        let mut fit = LeastSquares::<8>::new();
        for &(site, point) in points {
            let [col, row] = site.map(f64::from);
            let [x, y] = point.map(f64::from);
            fit.add([1.0, col, row, 0.0, 0.0, 0.0, -x * col, -x * row], x);
            fit.add([0.0, 0.0, 0.0, 1.0, col, row, -y * col, -y * row], y);
        }
        for unknown in [6, 7] {
            let mut row = [0.0; 8];
            row[unknown] = STIFFNESS * pitch;
            fit.add(row, 0.0);
        }
        let [x, x_across, x_down, y, y_across, y_down, per_col, per_row] = fit.solve();
        Self {
            origin: [x, y],
            across: [x_across, y_across],
            down: [x_down, y_down],
            depth: [per_col, per_row],
        }
    }

    /// Where the middle of a cell's letter is.
    pub fn centre(&self, site: Site) -> Point {
        self.beside(site, [0.0, 0.0])
    }

    /// The point that is so many columns and rows from a cell's centre.
    pub fn beside(&self, [col, row]: Site, [right, down]: Place) -> Point {
        let col = col as f32 + right;
        let row = row as f32 + down;
        // Nothing lies beyond the horizon.
        let distance = (1.0 + col * self.depth[0] + row * self.depth[1]).max(0.1);
        [0, 1].map(|axis| {
            (self.origin[axis] + col * self.across[axis] + row * self.down[axis]) / distance
        })
    }

    /// The map without perspective that matches this one near a place. Its origin is that place.
    pub fn near(&self, site: Site, [right, down]: Place) -> Self {
        let step = |[x, y]: [f32; 2]| {
            let from = self.beside(site, [right - x, down - y]);
            let to = self.beside(site, [right + x, down + y]);
            [to[0] - from[0], to[1] - from[1]]
        };
        Self {
            origin: self.beside(site, [right, down]),
            across: step([0.5, 0.0]),
            down: step([0.0, 0.5]),
            depth: [0.0; 2],
        }
    }

    /// How many columns and rows a point is from a cell's centre, if it is near that cell.
    pub fn place_of(&self, point: Point, site: Site) -> Place {
        let Self { origin, across, down, .. } = self.near(site, [0.0; 2]);
        let x = point[0] - origin[0];
        let y = point[1] - origin[1];
        let area = across[0] * down[1] - across[1] * down[0];
        [(x * down[1] - y * down[0]) / area, (y * across[0] - x * across[1]) / area]
    }

    /// The steps to the next column and to the next row, at the origin.
    pub fn steps(&self) -> [[f32; 2]; 2] {
        let Self { across, down, .. } = self.near([0, 0], [0.0; 2]);
        [across, down]
    }

    /// The lengths of those steps.
    pub fn pitches(&self) -> [f32; 2] {
        self.steps().map(|[x, y]| x.hypot(y))
    }

    pub fn pitch(&self) -> f32 {
        let [across, down] = self.pitches();
        across.min(down)
    }

    /// Whether the cells are about square: neither side is so many times the other, and the cosine
    /// of their angle is below `lean`.
    pub fn is_even(&self, stretch: f32, lean: f32) -> bool {
        let [across, down] = self.pitches();
        let [[x1, y1], [x2, y2]] = self.steps();
        across.max(down) < stretch * across.min(down)
            && (x1 * x2 + y1 * y2).abs() < lean * across * down
    }
}

pub(crate) fn distance([x1, y1]: Point, [x2, y2]: Point) -> f32 {
    (x1 - x2).hypot(y1 - y2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_seen_at_an_angle_is_fitted_beyond_its_edge() {
        let seen = Frame {
            origin: [900.0, 400.0],
            across: [110.0, 20.0],
            down: [-60.0, 70.0],
            depth: [0.02, -0.05],
        };
        let sites = (0..16).map(|cell| [cell % 4, cell / 4]);
        let fitted = Frame::fit(&Vec::from_iter(sites.map(|site| (site, seen.centre(site)))));
        let [right, down] = fitted.place_of(seen.beside([4, 3], [0.2, 0.0]), [4, 3]);
        assert!((right - 0.2).abs() < 0.05 && down.abs() < 0.05, "{right} {down}");
    }
}
