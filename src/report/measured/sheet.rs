//! Tables of figures and the sentences that go with them, in no format yet.

pub struct Sheet {
    pub table: Table,
    /// The paths visited at each depth, if they were asked for.
    pub depths: Option<Table>,
    /// What the columns mean, and what holds for the measurements.
    pub notes: Vec<String>,
}

#[derive(Clone)]
pub struct Table {
    pub title: String,
    /// The first `labels` of them name a row, and the rest are figures.
    pub headings: Vec<String>,
    pub labels: usize,
    /// Each group is set apart from the next. A row may be shorter than the headings.
    pub groups: Vec<Vec<Vec<String>>>,
}

impl Table {
    /// A row's cells, with an empty one for each heading that it does not reach.
    pub fn cells<'a>(&self, row: &'a [String]) -> impl Iterator<Item = &'a str> + use<'a> {
        (0..self.headings.len()).map(|column| row.get(column).map_or("", String::as_str))
    }
}
