//! Brings an answer up to the size that Azure's would have.

use azure_native_catalog::{Field, Object, Type};
use serde_json::Value;

use crate::json;

/// The read-only strings that a body lacks, each with the objects that lead to it.
fn lacking<'a>(object: &'a Object, body: Option<&Value>, is_read_only: bool) -> Vec<Vec<&'a Field>> {
    let mut found = Vec::new();
    for field in object.fields.iter().filter(|field| !field.secret && field.absent_in.is_empty()) {
        let (value, is_read_only) =
            (body.and_then(|it| json::get(it, field)), is_read_only || field.read_only);
        match &field.ty {
            Type::String if is_read_only && value.is_none() => found.push(vec![field]),
            Type::Object(inner) if is_read_only || value.is_some() => {
                let below = lacking(inner, value, is_read_only).into_iter();
                found.extend(below.map(|path| [vec![field], path].concat()));
            }
            _ => {}
        }
    }
    // The store sets these afterwards.
    found.retain(|path| !matches!(&*path[0].name.to_ascii_lowercase(), "etag" | "provisioningstate"));
    found
}

/// Fills read-only fields, so that the bytes reach `atProvider` and no manifest differs. A kind that has none
/// to spare gets a field that the catalog lacks.
pub fn pad(shape: &Object, body: &mut Value, bytes: usize) {
    /// About that of an ID.
    const LENGTH: usize = 120;

    let mut missing = bytes.saturating_sub(body.to_string().len());
    let mut paths = lacking(shape, Some(body), false);
    paths.truncate(missing.div_ceil(LENGTH));
    for (done, path) in paths.iter().enumerate() {
        let share = missing / (paths.len() - done);
        let key = path.last().map_or(0, |field| field.name.len() + r#""":"","#.len());
        *path.iter().fold(&mut *body, |at, field| json::slot(at, field)) =
            "x".repeat(share.saturating_sub(key).max(1)).into();
        missing -= share;
    }
    if missing > 0 {
        *json::entry(body, "padding") = "x".repeat(missing).into();
    }
}
