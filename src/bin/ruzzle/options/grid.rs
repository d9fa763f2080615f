//! A grid's shape and bonuses.

use anyhow::{Context, Result};
use clap::Args;
use ruzzle::{Bonus, Grid, GridParser, Language, Position, Rules, Size};

#[derive(Args, Clone)]
#[command(next_help_heading = "Grid")]
pub struct GridOptions {
    /// The shape of a grid typed as one run [default: a square]
    #[arg(long, value_name = "ROWSxCOLS", allow_hyphen_values = true)]
    pub size: Option<Size>,

    /// Put a double letter bonus on a cell, counted from 0,0; repeatable
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true)]
    dl: Vec<Position>,

    /// Likewise a triple letter
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true)]
    tl: Vec<Position>,

    /// Likewise a double word
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true)]
    dw: Vec<Position>,

    /// Likewise a triple word
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true)]
    tw: Vec<Position>,
}

impl GridOptions {
    pub fn parser(&self, language: &Language, rules: &Rules) -> GridParser {
        self.size.into_iter().fold(GridParser::new(language, rules), GridParser::size)
    }

    #[inline]
    pub fn add_bonuses(&self, grid: &mut Grid) -> Result<()> {
        let flags = [
            (&self.dl, Bonus::DoubleLetter),
            (&self.tl, Bonus::TripleLetter),
            (&self.dw, Bonus::DoubleWord),
            (&self.tw, Bonus::TripleWord),
        ];
        for (positions, bonus) in flags {
            for &position in positions {
                grid.add_bonus(position, bonus)
                    .with_context(|| format!("--{}", bonus.code().to_lowercase()))?;
            }
        }
        Ok(())
    }
}
