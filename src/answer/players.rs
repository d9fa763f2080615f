//! The players of a request.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};

/// Each name with its words, in the order that they were written. A map would sort them.
#[derive(Debug, Default)]
pub struct Players(pub Vec<(String, Vec<String>)>);

impl<'de> Deserialize<'de> for Players {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Players {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'de>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some(player) = map.next_entry()? {
            self.0.push(player);
        }
        Ok(self)
    }
}
