//! A rectangle of values, and boxes on it.

pub(crate) struct Plane<T> {
    pub width: usize,
    pub height: usize,
    pub values: Vec<T>,
}

impl<T: Copy> Plane<T> {
    pub fn from_fn(width: usize, height: usize, value: impl Fn(usize, usize) -> T) -> Self {
        let mut values = Vec::with_capacity(width * height);
        for y in 0..height {
            values.extend((0..width).map(|x| value(x, y)));
        }
        Self { width, height, values }
    }

    pub fn map<U>(&self, change: impl Fn(T) -> U) -> Plane<U> {
        let values = self.values.iter().map(|&value| change(value)).collect();
        Plane { width: self.width, height: self.height, values }
    }

    pub fn bounds(&self) -> Bounds {
        Bounds { left: 0, top: 0, right: self.width as i32, bottom: self.height as i32 }
    }

    /// The plane's edge goes on for ever.
    pub fn at(&self, x: i32, y: i32) -> T {
        let x = x.clamp(0, self.width as i32 - 1);
        let y = y.clamp(0, self.height as i32 - 1);
        self.values[y as usize * self.width + x as usize]
    }

    pub fn part(&self, bounds: Bounds) -> Self {
        Self::from_fn(bounds.width() as usize, bounds.height() as usize, |x, y| {
            self.at(bounds.left + x as i32, bounds.top + y as i32)
        })
    }

    /// The values along the four sides of a box.
    pub fn outline(&self, Bounds { left, top, right, bottom }: Bounds) -> Vec<T> {
        let across = (left..right).flat_map(|x| [self.at(x, top), self.at(x, bottom - 1)]);
        let down = (top..bottom).flat_map(|y| [self.at(left, y), self.at(right - 1, y)]);
        across.chain(down).collect()
    }
}

/// A box of whole pixels. `right` and `bottom` are just outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Bounds {
    /// The box that reaches at least so far from a point, across and down.
    pub fn around([x, y]: [f32; 2], across: f32, down: f32) -> Self {
        let left = (x - across).floor() as i32;
        let top = (y - down).floor() as i32;
        Self { left, top, right: (x + across).ceil() as i32, bottom: (y + down).ceil() as i32 }
    }

    pub fn width(self) -> f32 {
        (self.right - self.left) as f32
    }

    pub fn height(self) -> f32 {
        (self.bottom - self.top) as f32
    }

    pub fn centre(self) -> [f32; 2] {
        [(self.left + self.right) as f32 / 2.0, (self.top + self.bottom) as f32 / 2.0]
    }

    pub fn grown(self, by: i32) -> Self {
        let Self { left, top, right, bottom } = self;
        Self { left: left - by, top: top - by, right: right + by, bottom: bottom + by }
    }

    pub fn union(self, other: Self) -> Self {
        let left = self.left.min(other.left);
        let top = self.top.min(other.top);
        Self {
            left,
            top,
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub fn contains(self, other: Self) -> bool {
        self.union(other) == self
    }

    /// Whether each side is within `slack` pixels of the other box's.
    pub fn is_near(self, other: Self, slack: i32) -> bool {
        self.grown(slack).contains(other) && other.grown(slack).contains(self)
    }

    /// The room between two boxes from left to right. It is negative if they overlap.
    pub fn gap(self, other: Self) -> f32 {
        (other.left - self.right).max(self.left - other.right) as f32
    }
}

/// The middle value, or 0 if there is none.
pub(crate) fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    let mut values = Vec::from_iter(values);
    let middle = values.len() / 2;
    if values.is_empty() { 0.0 } else { *values.select_nth_unstable_by(middle, f32::total_cmp).1 }
}
