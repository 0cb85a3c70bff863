//! Keeps an object within what etcd stores, so that it can always report and be deleted.

use azure_native_contract::{Fields, ManagedStatus};
use azure_native_json::Value;

/// etcd's 1.5 MiB, less room for the conditions and for the metadata that is not counted.
pub(crate) const LARGEST_OBJECT: usize = (1536 - 32) << 10;

/// ARM may answer with 8 MiB.
const LARGEST_AT_PROVIDER: usize = 512 << 10;

/// About the length of the value as JSON, and no less.
fn size(value: &Value) -> usize {
    match value {
        Value::String(text) => size_of_text(text),
        Value::Array(items) => items.iter().map(size).sum::<usize>() + 3,
        Value::Object(members) => size_of_members(members),
        Value::Number(number) => {
            number.as_i64().map_or(24, |it| it.unsigned_abs().max(1).ilog10() as usize + 3)
        }
        Value::Null | Value::Bool(_) => 6,
    }
}

pub(super) fn size_of_record(record: &serde_json::Value) -> usize {
    size(&record.into())
}

fn size_of_text(text: &str) -> usize {
    let escaped = |byte: u8| match byte {
        b'"' | b'\\' | b'\n' => 2,
        // Go writes these as `\u003c` and the like.
        b'<' | b'>' | b'&' | ..b' ' => 6,
        _ => 1,
    };
    text.bytes().map(escaped).sum::<usize>() + 3
}

fn size_of_members(members: &Fields) -> usize {
    members.iter().map(|(key, value)| size_of_text(key) + size(value)).sum::<usize>() + 3
}

fn size_of_records(status: &ManagedStatus) -> usize {
    let results = status.resolved_refs.iter().map(|result| {
        result
            .from
            .iter()
            .chain(&result.values)
            .chain([&result.path])
            .map(|text| size_of_text(text))
            .sum::<usize>()
            + 64
    });
    results.chain(status.memory.iter().chain(&status.operation).map(size_of_record)).sum()
}

/// Of the parts that grow with the resource.
pub(crate) fn size_of(status: &ManagedStatus) -> usize {
    size_of_records(status) + status.at_provider.as_ref().map_or(0, size_of_members)
}

/// Leaves out the largest fields of `atProvider`. An object that is being deleted can do without its memory too.
pub(crate) fn fit(status: &mut ManagedStatus, room: usize, deleting: bool) {
    if deleting && size_of_records(status) > room {
        (status.memory, status.resolved_refs) = (None, Vec::new());
    }
    let room = room.saturating_sub(size_of_records(status)).min(LARGEST_AT_PROVIDER);
    let Some(fields) = &mut status.at_provider else { return };
    let mut total = size_of_members(fields);
    if total <= room {
        return;
    }
    // The binding and other objects' references rest on the ID.
    let others = fields.iter().filter(|(name, _)| *name != "id");
    let mut sizes: Vec<_> =
        others.map(|(name, value)| (size_of_text(name) + size(value), name.clone())).collect();
    sizes.sort();
    while total > room
        && let Some((size, name)) = sizes.pop()
    {
        fields.remove(&name);
        total -= size;
    }
}
