//! Limits on how many values files may hold. The cost of planning follows their number, and an alias multiplies
//! them, so a file's size alone is no bound.

use std::cell::Cell;

use anyhow::{Result, anyhow, ensure};
use azure_native_json::Value;
use serde::de::{self, Deserialize, Deserializer};

// 32 MiB of what `kubectl` or `az` prints stays below both.
const MAX_VALUES: usize = 1_500_000;
const MAX_OBJECTS: usize = 300_000;
/// A command holds all its files at once, and should fit in 2 GB.
const MAX_VALUES_IN_ALL: usize = 2_000_000;
const MAX_OBJECTS_IN_ALL: usize = 400_000;
const MAX_BYTES_IN_ALL: usize = 96 << 20;
/// A plan keeps a record of each declared value.
const MAX_VALUES_OF_A_RESOURCE: usize = 200_000;
const MAX_OBJECTS_OF_A_RESOURCE: usize = 50_000;

#[derive(Clone, Copy, Default)]
struct Size {
    bytes: usize,
    values: usize,
    /// Those that are not empty.
    objects: usize,
}

// The YAML reader takes no seed through which to pass these.
thread_local! {
    static FILE: Cell<Size> = Cell::default();
    static ALL: Cell<Size> = Cell::default();
}

fn note(add: impl Fn(&mut Size)) {
    for counter in [&FILE, &ALL] {
        let mut size = counter.get();
        add(&mut size);
        counter.set(size);
    }
}

/// What the file that is being read has too much of.
fn excess() -> Option<&'static str> {
    let (file, all) = (FILE.get(), ALL.get());
    let limits = [
        (file.values > MAX_VALUES, "holds more than 1,500,000 values; split it"),
        (file.objects > MAX_OBJECTS, "holds more than 300,000 objects; split it"),
        (
            all.values > MAX_VALUES_IN_ALL,
            "brings the files to more than 2,000,000 values; give fewer at a time",
        ),
        (
            all.objects > MAX_OBJECTS_IN_ALL,
            "brings the files to more than 400,000 objects; give fewer at a time",
        ),
        (all.bytes > MAX_BYTES_IN_ALL, "brings the files to more than 96 MiB; give fewer at a time"),
    ];
    limits.into_iter().find_map(|(is_past, message)| is_past.then_some(message))
}

/// A value that is counted as it is read.
pub struct Bounded(pub Value);

/// Runs `read`, which reads the `text` of the file `name` as [`Bounded`] values.
pub fn within_limits<T>(name: &str, text: &str, read: impl FnOnce() -> Result<T>) -> Result<T> {
    FILE.take();
    note(|size| size.bytes += text.len());
    let result = read();
    excess().map_or(result, |excess| Err(anyhow!("{name} {excess}")))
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
        count(resource, is_filled_object) <= MAX_OBJECTS_OF_A_RESOURCE,
        "it holds more than 50,000 objects, which is the limit for one resource"
    );
    Ok(())
}

impl<'de> Deserialize<'de> for Bounded {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        note(|size| size.values += 1);
        if let Some(excess) = excess() {
            return Err(de::Error::custom(excess));
        }
        let value = Value::deserialize_parts::<Self, D>(deserializer)?;
        note(|size| size.objects += usize::from(is_filled_object(&value)));
        Ok(Self(value))
    }
}

impl From<Bounded> for Value {
    fn from(Bounded(value): Bounded) -> Self {
        value
    }
}

fn is_filled_object(value: &Value) -> bool {
    value.as_object().is_some_and(|members| !members.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bytes_of_all_files_add_up() {
        let text = " ".repeat(MAX_BYTES_IN_ALL / 3);
        let read = |text| within_limits("a.json", text, || Ok(serde_json::from_str::<Bounded>("0")?.0));
        assert!((0..3).all(|_| read(&text).is_ok()));
        assert!(
            read("0").unwrap_err().to_string().starts_with("a.json brings the files to more than 96 MiB")
        );
    }
}
