//! The places in a picture where a letter may be.

/// A blob with about the shape of a letter, in the picture's own pixels.
#[derive(Clone, Copy)]
pub(crate) struct Spot {
    pub centre: [f32; 2],
    pub width: f32,
    pub height: f32,
    /// Whether it shows at more than one level. Texture and JPEG's ripples seldom do.
    pub is_steady: bool,
    /// Whether it is darker than what is around it.
    pub is_dark: bool,
}

impl Spot {
    /// The tails of Q and J are allowed for.
    pub fn is_as_tall_as(&self, height: f32) -> bool {
        (0.75 * height..1.35 * height).contains(&self.height)
    }

    /// The spot's longer side, which is the same whichever way up it lies.
    pub fn size(&self) -> f32 {
        self.width.max(self.height)
    }

    /// Such a bar is more often a tile's edge than an I.
    pub fn is_thin(&self) -> bool {
        self.width < 0.3 * self.height
    }
}

/// Spots from the top down.
pub(crate) struct Spots(pub Vec<Spot>);

impl Spots {
    /// The dark or the light spots, with one for all that differ only by a blurred edge.  That one is steady if
    /// there are several, unless it is a bar.
    pub fn distinct(&self, is_dark: bool) -> Self {
        let mut is_merged = vec![false; self.0.len()];
        let mut distinct = Vec::new();
        for (index, spot) in self.0.iter().enumerate() {
            if is_merged[index] || spot.is_dark != is_dark {
                continue;
            }
            let slack = 0.15 * spot.size();
            let mut same = Vec::new();
            for (index, other) in self.near(spot.centre, slack, slack) {
                if other.is_dark == is_dark && (other.size() - spot.size()).abs() <= 1.5 * slack {
                    is_merged[index] = true;
                    same.push(*other);
                }
            }
            same.sort_by(|a, b| a.size().total_cmp(&b.size()));
            // A bar is more often an edge or a line under a letter than an I.
            let is_a_bar = spot.size() > 3.0 * spot.width.min(spot.height);
            let is_steady = (spot.is_steady || same.len() > 1) && !is_a_bar;
            distinct.push(Spot { is_steady, ..same[same.len() / 2] });
        }
        Self::in_order(distinct)
    }

    pub fn in_order(mut spots: Vec<Spot>) -> Self {
        spots.sort_by(|a, b| a.centre[1].total_cmp(&b.centre[1]));
        Self(spots)
    }

    /// Whether a spot has another close beside it, as a letter of a word does.
    pub fn is_in_a_word(&self, spot: &Spot) -> bool {
        self.near(spot.centre, 1.5 * spot.height, 0.25 * spot.height).any(|(_, other)| {
            let gap = (other.centre[0] - spot.centre[0]).abs() - (other.width + spot.width) / 2.0;
            other.is_steady
                && !other.is_thin()
                && (0.65..1.2).contains(&(other.height / spot.height))
                && (0.0..0.25 * spot.height).contains(&gap)
        })
    }

    /// The spots, with their indices, whose centres are at most so far from a point.
    pub fn near(
        &self,
        [x, y]: [f32; 2],
        across: f32,
        down: f32,
    ) -> impl Iterator<Item = (usize, &Spot)> {
        let first = self.0.partition_point(|spot| spot.centre[1] < y - down);
        (first..)
            .zip(&self.0[first..])
            .take_while(move |(_, spot)| spot.centre[1] <= y + down)
            .filter(move |(_, spot)| (spot.centre[0] - x).abs() <= across)
    }
}
