//! The map from a board's columns and rows to the picture's pixels.

/// A column and a row. They count from any one cell, and may be negative.
pub(super) type Site = [i32; 2];
/// Columns and rows from the middle of a cell's letter.
pub(super) type Place = [f32; 2];

/// An affine map, so a board may be stretched or a little turned.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    origin: [f32; 2],
    /// The step to the next column.
    across: [f32; 2],
    /// The step to the next row.
    down: [f32; 2],
}

impl Frame {
    /// The least-squares fit. The sites must not all be in one line.
    pub fn fit(points: &[(Site, [f32; 2])]) -> Self {
        let mean = |value: &dyn Fn([f32; 2], [f32; 2]) -> f32| {
            let values = points.iter().map(|&(site, point)| value(site.map(|n| n as f32), point));
            values.sum::<f32>() / points.len() as f32
        };
        let [col, row] = [0, 1].map(|axis| mean(&|site, _| site[axis]));
        let col_variance = mean(&|site, _| (site[0] - col).powi(2));
        let row_variance = mean(&|site, _| (site[1] - row).powi(2));
        let covariance = mean(&|site, _| (site[0] - col) * (site[1] - row));
        let determinant = col_variance * row_variance - covariance * covariance;
        let [x, y] = [0, 1].map(|axis| {
            let middle = mean(&|_, point| point[axis]);
            let with_col = mean(&|site, point| (site[0] - col) * (point[axis] - middle));
            let with_row = mean(&|site, point| (site[1] - row) * (point[axis] - middle));
            let across = (with_col * row_variance - with_row * covariance) / determinant;
            let down = (with_row * col_variance - with_col * covariance) / determinant;
            [middle - across * col - down * row, across, down]
        });
        Self { origin: [x[0], y[0]], across: [x[1], y[1]], down: [x[2], y[2]] }
    }

    /// Where the middle of a cell's letter is.
    pub fn centre(&self, site: Site) -> [f32; 2] {
        self.beside(site, [0.0, 0.0])
    }

    /// The point that is so many columns and rows from a cell's centre.
    pub fn beside(&self, [col, row]: Site, [right, down]: Place) -> [f32; 2] {
        let col = col as f32 + right;
        let row = row as f32 + down;
        [0, 1].map(|axis| self.origin[axis] + col * self.across[axis] + row * self.down[axis])
    }

    /// The pixels from one column to the next, and from one row to the next.
    pub fn pitches(&self) -> [f32; 2] {
        [self.across, self.down].map(|[x, y]| x.hypot(y))
    }

    pub fn pitch(&self) -> f32 {
        let [across, down] = self.pitches();
        across.min(down)
    }

    /// Unit vectors along a row and down a column.
    pub fn directions(&self) -> [[f32; 2]; 2] {
        let [across, down] = self.pitches();
        [self.across.map(|part| part / across), self.down.map(|part| part / down)]
    }

    /// Whether the cells are about square. A keyboard's and a text's are much taller than wide.
    pub fn is_even(&self) -> bool {
        let [across, down] = self.pitches();
        let [[x1, y1], [x2, y2]] = self.directions();
        across.max(down) < 1.33 * across.min(down) && (x1 * x2 + y1 * y2).abs() < 0.1
    }
}
