//! A multiplier that may be a fraction, and is still exact.

use std::fmt;

use serde::de::{self, Deserialize, Deserializer, Visitor};
use serde::{Serialize, Serializer};

/// Beyond this, a number in a file no longer holds three decimals exactly.
const LARGEST_FRACTION: f64 = 1e9;

/// An exact number with up to three decimals. It is displayed as `2` or `1.5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Multiplier {
    pub(crate) whole: u64,
    pub(crate) thousandths: u32,
}

impl Multiplier {
    /// The multiplier that changes nothing.
    pub const ONE: Self = Self { whole: 1, thousandths: 0 };

    /// The product with `number`, rounded down. It saturates.
    #[inline]
    pub fn times(self, number: u128) -> u128 {
        let product = number.saturating_mul(self.whole.into());
        if self.thousandths == 0 {
            return product;
        }
        product.saturating_add(number.saturating_mul(self.thousandths.into()) / 1000)
    }

    pub(crate) fn rounded_up(self) -> u64 {
        self.whole.saturating_add((self.thousandths > 0).into())
    }

    pub(crate) fn checked_add(self, other: Self) -> Option<Self> {
        let thousandths = self.thousandths + other.thousandths;
        let whole =
            self.whole.checked_add(other.whole)?.checked_add((thousandths / 1000).into())?;
        Some(Self { whole, thousandths: thousandths % 1000 })
    }
}

impl From<u64> for Multiplier {
    fn from(whole: u64) -> Self {
        Self { whole, thousandths: 0 }
    }
}

impl fmt::Display for Multiplier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = format!("{}.{:03}", self.whole, self.thousandths);
        f.pad(text.trim_end_matches('0').trim_end_matches('.'))
    }
}

impl Serialize for Multiplier {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.thousandths == 0 {
            return serializer.serialize_u64(self.whole);
        }
        serializer
            .serialize_f64((self.whole as f64 * 1000.0 + f64::from(self.thousandths)) / 1000.0)
    }
}

impl<'de> Deserialize<'de> for Multiplier {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Number)
    }
}

struct Number;

impl Visitor<'_> for Number {
    type Value = Multiplier;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a whole number, 0 or more, or one with up to three decimals such as 1.5")
    }

    fn visit_u64<E: de::Error>(self, whole: u64) -> Result<Multiplier, E> {
        Ok(whole.into())
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Multiplier, E> {
        match u64::try_from(number) {
            Ok(whole) => self.visit_u64(whole),
            Err(_) => Err(E::invalid_value(de::Unexpected::Signed(number), &self)),
        }
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Multiplier, E> {
        let thousandths = (number * 1000.0).round();
        if !(0.0..=LARGEST_FRACTION).contains(&number) || thousandths / 1000.0 != number {
            return Err(E::invalid_value(de::Unexpected::Float(number), &self));
        }
        let thousandths = thousandths as u64;
        Ok(Multiplier { whole: thousandths / 1000, thousandths: (thousandths % 1000) as u32 })
    }
}
