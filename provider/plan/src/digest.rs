//! Short fingerprints, by which the memory knows a value again without holding it.

use std::{fmt, num::ParseIntError, str::FromStr};

use azure_native_json::Value;
use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Digest(u32);

impl Digest {
    /// Stands for no value.
    pub const NONE: Self = Self(0);
    /// Stands for no value, at a path that was never declared and that Azure has in a collection that is ours.
    pub const SURPLUS: Self = Self(1);
    /// Stands for a declaration that was sent with an unknown outcome. It matches no value.
    pub const ATTEMPTED: Self = Self(2);

    pub fn is_of_a_declaration(self) -> bool {
        self != Self::NONE && self != Self::SURPLUS
    }

    pub fn of(value: Option<&Value>) -> Self {
        value.map_or(Self::NONE, |value| Self::of_parts([value.to_string().as_bytes()]))
    }

    pub fn of_parts<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> Self {
        let mut hash = Sha256::new();
        for part in parts {
            hash.update((part.len() as u64).to_be_bytes());
            hash.update(part);
        }
        let hash = hash.finalize();
        Self(u32::from_be_bytes([hash[0], hash[1], hash[2], hash[3]]).max(3))
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:x}", self.0)
    }
}

impl FromStr for Digest {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u32::from_str_radix(text, 16).map(Self)
    }
}
