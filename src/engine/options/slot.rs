//! Typed access to an option's field, for code that goes through the whole list of options.

use std::time::Duration;

use crate::generate::{Dice, Objective};
use crate::model::grid::{Position, Size};
use crate::model::rules::Rules;
use crate::model::solution::Order;
use crate::search::{Algorithm, Goal};

macro_rules! slots {
    ($($variant:ident($type:ty),)*) => {
        /// One field of [`Options`](super::Options), with a variant for each type of field.
        #[derive(Debug)]
        pub enum Slot<'a> {
            $(
                #[doc = concat!("A field of type `", stringify!($type), "`.")]
                $variant(&'a mut Option<$type>),
            )*
        }

        $(impl<'a> From<&'a mut Option<$type>> for Slot<'a> {
            fn from(field: &'a mut Option<$type>) -> Self {
                Self::$variant(field)
            }
        })*
    };
}

slots! {
    Bool(bool),
    U8(u8),
    U64(u64),
    Usize(usize),
    Duration(Duration),
    Text(String),
    Words(Vec<String>),
    Size(Size),
    Cell(Position),
    Cells(Vec<Position>),
    Order(Order),
    Algorithm(Algorithm),
    Goal(Goal),
    Objective(Objective),
    Rules(Rules),
    Dice(Dice),
}
