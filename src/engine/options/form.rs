//! What a front end needs to know of an option, to take it and to describe it.

use serde_json::{Value, json};

use crate::generate::{Dice, Objective};
use crate::model::language::Language;
use crate::model::rules::Rules;
use crate::model::solution::Order;
use crate::search::{Algorithm, Goal};

/// What an option's value looks like.
#[derive(Clone, Copy, Debug)]
pub enum Form {
    /// On or off.
    Switch,
    /// A whole number, no less than this.
    AtLeast(u64),
    /// A whole number from the one to the other.
    Between(u64, u64),
    /// A time.
    Seconds,
    /// Rows and columns, such as `4x4`.
    Size,
    /// A row and a column.
    Cell,
    /// Any number of cells.
    Cells,
    /// A pattern of letters.
    Pattern,
    /// One word or name.
    Word,
    /// Any number of words.
    Words,
    /// Any number of words, which a flag takes from a file.
    WordFile,
    /// The name of an order.
    Order,
    /// The name of an algorithm.
    Algorithm,
    /// The name of a search's goal.
    Goal,
    /// The name of what makes a grid good.
    Objective,
    /// The name of a dictionary. A flag may give a path instead, as for the next three.
    Dictionary,
    /// The code of a language.
    Language,
    /// The name of rules.
    Rules,
    /// The name of dice.
    Dice,
}

/// What an option is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    /// What the command is to make or do.
    Task,
    /// The shape and bonuses of a grid that is given.
    Grid,
    /// Which words there are.
    Dictionary,
    /// Which of them count, and how they are searched for.
    Search,
    /// What the answer shows.
    Output,
}

impl Form {
    /// The names that it takes, if it takes one of a few.
    pub fn choices(self) -> Vec<&'static str> {
        match self {
            Self::Order => Order::ALL.iter().map(|order| order.name()).collect(),
            Self::Algorithm => Algorithm::ALL.iter().map(|algorithm| algorithm.name()).collect(),
            Self::Goal => Goal::ALL.iter().map(|goal| goal.name()).collect(),
            Self::Objective => Objective::ALL.iter().map(|objective| objective.name()).collect(),
            Self::Language => Language::builtin_codes(),
            Self::Rules => Rules::builtin_names(),
            Self::Dice => Dice::builtin_names(),
            _ => Vec::new(),
        }
    }

    /// Whether a value has the type that it takes, be it a good value or not.
    pub fn has_type_of(self, value: &Value) -> bool {
        match self {
            Self::Switch => value.is_boolean(),
            Self::AtLeast(_) | Self::Between(..) => value.is_number() && !value.is_f64(),
            Self::Seconds => value.is_number(),
            Self::Cell | Self::Cells | Self::Words | Self::WordFile => value.is_array(),
            _ => value.is_string(),
        }
    }

    /// Whether a value of the right type is also in range.
    pub(super) fn has_room_for(self, value: &Value) -> bool {
        match self {
            Self::AtLeast(least) => value.as_u64() >= Some(least),
            Self::Between(least, most) => {
                value.as_u64().is_some_and(|number| (least..=most).contains(&number))
            }
            Self::Seconds => value.as_f64() >= Some(0.0),
            _ => true,
        }
    }

    /// How to write it in JSON.
    pub(super) fn in_words(self) -> String {
        match self {
            Self::Switch => "true or false".into(),
            Self::AtLeast(least) => format!("a whole number, {least} or more"),
            Self::Between(least, most) => format!("a whole number from {least} to {most}"),
            Self::Seconds => "a number of seconds, or 0 for no limit".into(),
            Self::Size => r#"rows and columns in quotes, such as "4x4""#.into(),
            Self::Cell => "a row and a column from 0, such as [1, 2]".into(),
            Self::Cells => "an array of cells, such as [[0, 0], [1, 2]]".into(),
            Self::Pattern => r#"a pattern in quotes, such as "c?s*""#.into(),
            Self::Word => "a word in quotes".into(),
            Self::Words | Self::WordFile => r#"an array of words, such as ["torta"]"#.into(),
            _ => "a name in quotes".into(),
        }
    }

    /// The JSON Schema of such a value.
    pub fn schema(self) -> Value {
        let cell = json!({"type": "array", "items": {"type": "integer", "minimum": 0}, "minItems": 2, "maxItems": 2});
        let choices = self.choices();
        match self {
            Self::Switch => json!({"type": "boolean"}),
            Self::AtLeast(least) => json!({"type": "integer", "minimum": least}),
            Self::Between(least, most) => {
                json!({"type": "integer", "minimum": least, "maximum": most})
            }
            Self::Seconds => json!({"type": "number", "minimum": 0}),
            Self::Cell => cell,
            Self::Cells => json!({"type": "array", "items": cell}),
            Self::Words | Self::WordFile => json!({"type": "array", "items": {"type": "string"}}),
            _ if choices.is_empty() => json!({"type": "string"}),
            _ => json!({"type": "string", "enum": choices}),
        }
    }
}
