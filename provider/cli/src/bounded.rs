//! Limits on how many values a file may hold. A small object takes a hundred times its text in memory, so the
//! file's size alone is no bound.

use std::{cell::Cell, fmt};

use anyhow::{Result, ensure};
use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

// 32 MiB of what `kubectl` or `az` prints stays below both.
const MAX_VALUES: usize = 1_500_000;
const MAX_OBJECTS: usize = 300_000;
/// Planning copies a resource several times over.
const MAX_VALUES_OF_A_RESOURCE: usize = 200_000;
const MAX_OBJECTS_OF_A_RESOURCE: usize = 50_000;

// The YAML reader takes no seed through which to pass these.
thread_local! {
    static VALUES: Cell<usize> = const { Cell::new(0) };
    /// Those that are not empty.
    static OBJECTS: Cell<usize> = const { Cell::new(0) };
}

/// A value that is counted as it is read.
pub struct Bounded(pub Value);

/// Runs `read`, which reads the file `name` as [`Bounded`] values.
pub fn within_limits<T>(name: &str, read: impl FnOnce() -> Result<T>) -> Result<T> {
    VALUES.set(0);
    OBJECTS.set(0);
    let result = read();
    ensure!(VALUES.get() <= MAX_VALUES, "{name} holds more than 1,500,000 values; split it");
    ensure!(OBJECTS.get() <= MAX_OBJECTS, "{name} holds more than 300,000 objects; split it");
    result
}

/// For one manifest, or one ARM body.
pub fn check_resource(resource: &Value) -> Result<()> {
    fn count(value: &Value, counts: fn(&Value) -> bool) -> usize {
        usize::from(counts(value))
            + match value {
                Value::Array(items) => items.iter().map(|item| count(item, counts)).sum(),
                Value::Object(members) => members.values().map(|member| count(member, counts)).sum(),
                _ => 0,
            }
    }
    ensure!(
        count(resource, |_| true) <= MAX_VALUES_OF_A_RESOURCE,
        "it holds more than 200,000 values, which is the limit for one resource"
    );
    ensure!(
        count(resource, |value| value.as_object().is_some_and(|it| !it.is_empty()))
            <= MAX_OBJECTS_OF_A_RESOURCE,
        "it holds more than 50,000 objects, which is the limit for one resource"
    );
    Ok(())
}

impl<'de> Deserialize<'de> for Bounded {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        VALUES.set(VALUES.get() + 1);
        if VALUES.get() > MAX_VALUES || OBJECTS.get() > MAX_OBJECTS {
            return Err(de::Error::custom("too many values"));
        }
        deserializer.deserialize_any(Reader).map(Self)
    }
}

struct Reader;

macro_rules! scalars {
    ($($method:ident($ty:ty)),*) => {
        $(fn $method<E>(self, scalar: $ty) -> Result<Value, E> {
            Ok(scalar.into())
        })*
    };
}

impl<'de> Visitor<'de> for Reader {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any JSON value")
    }

    scalars!(visit_bool(bool), visit_i64(i64), visit_u64(u64), visit_f64(f64), visit_str(&str));

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_none<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut given: A) -> Result<Value, A::Error> {
        let mut items = Vec::new();
        while let Some(Bounded(item)) = given.next_element()? {
            items.push(item);
        }
        items.shrink_to_fit();
        Ok(items.into())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut given: A) -> Result<Value, A::Error> {
        let mut members = Map::new();
        while let Some((key, Bounded(value))) = given.next_entry()? {
            members.insert(key, value);
        }
        OBJECTS.set(OBJECTS.get() + usize::from(!members.is_empty()));
        Ok(members.into())
    }
}
