//! The lines on which a YAML document's keys and items stand.

use std::fmt;

use azure_native_catalog::Step;
use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_saphyr::Spanned;

/// A value's children, each with its line, in the order of their steps. A scalar has none.
#[derive(Default)]
pub struct Outline(Vec<(Step, u64, Outline)>);

impl Outline {
    /// The line of the last of `steps` that the document has.
    pub fn line_of(&self, steps: &[Step]) -> Option<u64> {
        let (first, rest) = steps.split_first()?;
        let (_, line, child) = &self.0[self.0.binary_search_by(|(step, ..)| step.cmp(first)).ok()?];
        Some(child.line_of(rest).unwrap_or(*line))
    }
}

impl<'de> Deserialize<'de> for Outline {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self::default())
    }
}

macro_rules! scalars {
    ($($method:ident($($ty:ty)?)),*) => {
        $(fn $method<E>(self $(, _: $ty)?) -> Result<Self, E> {
            Ok(self)
        })*
    };
}

impl<'de> Visitor<'de> for Outline {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    scalars!(
        visit_unit(),
        visit_none(),
        visit_bool(bool),
        visit_i64(i64),
        visit_u64(u64),
        visit_f64(f64),
        visit_str(&str)
    );

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Self, A::Error> {
        while let Some(item) = items.next_element::<Spanned<Self>>()? {
            self.0.push((Step::Index(self.0.len()), item.referenced.line(), item.value));
        }
        self.0.shrink_to_fit();
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut entries: A) -> Result<Self, A::Error> {
        while let Some((key, value)) = entries.next_entry::<Spanned<String>, Self>()? {
            self.0.push((Step::Key(key.value.into()), key.referenced.line(), value));
        }
        self.0.sort_by(|one, other| one.0.cmp(&other.0));
        self.0.shrink_to_fit();
        Ok(self)
    }
}
