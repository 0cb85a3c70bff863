//! The time of a resource's last change, which some specs let a request have though Azure sets it at each write.

use azure_native_catalog::{Compare, FieldPath, Format, Kind, Rule, Type};

use crate::discover::index::Index;

const STAMPS: [&str; 9] = [
    "changedTime",
    "lastModifiedAt",
    "lastModifiedDate",
    "lastModifiedTime",
    "lastModifiedUtc",
    "lastUpdated",
    "lastUpdatedTime",
    "modifiedTime",
    "updated",
];

/// They stay writable, since manifests and imports may have them.
pub fn leave_stamps_to_azure(kind: &mut Kind, _: &Index) {
    let stamps = kind.body.writable_fields().filter(|field| {
        STAMPS.contains(&field.name.as_str())
            && field.ty == Type::Formatted(Format::DateTime)
            && !field.required
    });
    for field in stamps {
        let path = FieldPath::key(&field.name);
        if kind.rules.iter().all(|rule| rule.path != path) {
            kind.rules.push(Rule { path, compare: Compare::Ignore, keys: Vec::new(), when: None });
        }
    }
}
