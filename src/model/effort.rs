//! The work that a search did: its paths, its frontier and its memory.

/// The work that a search did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    paths_by_depth: Vec<u64>,
    peak_frontier: usize,
    pub(crate) peak_bytes: usize,
}

impl Effort {
    /// The paths visited. One that is visited twice counts twice.
    pub fn paths_visited(&self) -> u64 {
        self.paths_by_depth.iter().sum()
    }

    /// The paths visited that have one cell, two cells, and so on.
    pub fn paths_by_depth(&self) -> &[u64] {
        &self.paths_by_depth
    }

    /// The paths visited that have `depth` cells.
    pub fn paths_at_depth(&self, depth: usize) -> u64 {
        self.paths_by_depth.get(depth.wrapping_sub(1)).copied().unwrap_or(0)
    }

    /// The most paths that the search held at once.
    pub fn peak_frontier(&self) -> usize {
        self.peak_frontier
    }

    /// The most memory that the search held: its frontier, its tables and the words that it had
    /// found. The dictionary and the finished solution are not counted.
    pub fn peak_bytes(&self) -> usize {
        self.peak_bytes
    }

    /// The effective branching factor: the `b` for which a tree as deep as the longest path, with
    /// `b` children to each node, has as many paths as were visited.
    pub fn branching_factor(&self) -> f64 {
        let visited = self.paths_visited() as f64;
        let paths = |b: f64| self.paths_by_depth.iter().fold(0.0, |below, _| b * (1.0 + below));
        let mut low = 0.0_f64;
        let mut high = visited;
        for _ in 0..u64::BITS {
            let middle = low.midpoint(high);
            if paths(middle) < visited {
                low = middle;
            } else {
                high = middle;
            }
        }
        high
    }

    #[inline]
    pub(crate) fn count(&mut self, depth: usize, frontier: usize) {
        if self.paths_by_depth.len() < depth {
            self.paths_by_depth.resize(depth, 0);
        }
        self.paths_by_depth[depth - 1] += 1;
        self.peak_frontier = self.peak_frontier.max(frontier);
    }
}
