//! `serde` and `schemars` for the structs below `Spec` and `status`, driven by a table of their fields.
//!
//! There are some 20,000 such structs. Derived, these traits are most of what the compiler has to do.

use std::fmt::{self, Debug};

use azure_native_contract::PasswordRef;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{
    Serialize,
    de::{DeserializeOwned, Error},
};
use serde_json::Value;

use crate::Fields;

pub trait Object {
    fn layout(&self) -> &'static Layout;
    /// In the order of [`Layout::keys`].
    fn slots(&self) -> Vec<&dyn Slot>;
    fn slots_mut(&mut self) -> Vec<&mut dyn Slot>;

    /// The other keys, of an object that takes any.
    fn extra(&self) -> Option<&Fields> {
        None
    }

    fn extra_mut(&mut self) -> Option<&mut Fields> {
        None
    }
}

pub struct Layout {
    pub name: &'static str,
    pub side: Side,
    /// The fields' names in a manifest.
    pub keys: &'static [&'static str],
}

#[derive(PartialEq)]
pub enum Side {
    Declared,
    /// A field that does not fit its type is left out: one object that fails to decode would fail a whole
    /// list or watch.
    Observed,
}

/// An optional field.
pub trait Slot {
    fn shown(&self) -> Option<&dyn Debug>;
    fn encode(&self) -> Option<serde_json::Result<Value>>;
    fn decode(&mut self, value: Value) -> serde_json::Result<()>;
    fn schema(&self, generator: &mut SchemaGenerator) -> Schema;
}

impl<T: Debug + Serialize + DeserializeOwned + JsonSchema> Slot for Option<T> {
    fn shown(&self) -> Option<&dyn Debug> {
        Some(self.as_ref()?)
    }

    fn encode(&self) -> Option<serde_json::Result<Value>> {
        Some(serde_json::to_value(self.as_ref()?))
    }

    fn decode(&mut self, value: Value) -> serde_json::Result<()> {
        *self = Some(T::deserialize(value)?);
        Ok(())
    }

    fn schema(&self, generator: &mut SchemaGenerator) -> Schema {
        generator.subschema_for::<T>()
    }
}

pub fn deserialize<'de, T: Object + Default + 'static, D: serde::Deserializer<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    let mut object = T::default();
    <dyn Object>::fill(&mut object, deserializer)?;
    Ok(object)
}

/// `generate` is a field beside its `SecretKeyRef`, since programs write that type as a whole literal. In a
/// manifest it stands inside. Gives the key of each such field, and that of its reference.
fn generate_flags(layout: &Layout) -> impl Iterator<Item = (&'static str, &'static str)> {
    layout.keys.iter().filter_map(|key| Some((*key, key.strip_suffix("/generate")?)))
}

impl dyn Object {
    fn fields(&self) -> impl Iterator<Item = (&'static str, &dyn Slot)> {
        self.layout().keys.iter().copied().zip(self.slots())
    }

    fn encode(&self) -> serde_json::Result<Fields> {
        let mut fields = self.extra().cloned().unwrap_or_default();
        for (key, slot) in self.fields() {
            fields.extend(slot.encode().transpose()?.map(|value| (key.to_owned(), value)));
        }
        for (flag, reference) in generate_flags(self.layout()) {
            if let Some(generate) = fields.remove(flag) {
                fields.entry(reference).or_insert(Value::Null)["generate"] = generate;
            }
        }
        Ok(fields)
    }

    fn decode(&mut self, mut fields: Fields) -> Result<(), String> {
        let layout = self.layout();
        for (flag, reference) in generate_flags(layout) {
            let generate = fields.get(reference).and_then(|reference| reference.get("generate")).cloned();
            fields.extend(generate.map(|generate| (flag.to_owned(), generate)));
        }
        for (key, slot) in layout.keys.iter().zip(self.slots_mut()) {
            let value = fields.remove(*key).filter(|value| !value.is_null());
            if let Some(Err(cause)) = value.map(|value| slot.decode(value))
                && layout.side == Side::Declared
            {
                return Err(format!("{key}: {cause}"));
            }
        }
        if let Some(extra) = self.extra_mut() {
            *extra = fields;
        }
        Ok(())
    }

    pub fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.encode().map_err(serde::ser::Error::custom)?.serialize(serializer)
    }

    fn fill<'de, D: serde::Deserializer<'de>>(&mut self, deserializer: D) -> Result<(), D::Error> {
        self.decode(serde::Deserialize::deserialize(deserializer)?).map_err(D::Error::custom)
    }

    pub fn schema(&self, generator: &mut SchemaGenerator) -> Schema {
        let mut properties: Fields =
            self.fields().map(|(key, slot)| (key.into(), slot.schema(generator).into())).collect();
        for (flag, reference) in generate_flags(self.layout()) {
            properties.remove(flag);
            properties.insert(reference.into(), generator.subschema_for::<PasswordRef>().into());
        }
        let mut schema = json_schema!({"type": "object"});
        schema.insert("properties".into(), properties.into());
        if self.extra().is_some() {
            schema.insert("additionalProperties".into(), true.into());
        }
        schema
    }

    /// Shows only the fields that are set.
    pub fn show(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut shown = f.debug_struct(self.layout().name);
        for (key, value) in self.fields().filter_map(|(key, slot)| Some((key, slot.shown()?))) {
            shown.field(key, value);
        }
        for (key, value) in self.extra().into_iter().flatten() {
            shown.field(key, value);
        }
        shown.finish()
    }
}
