//! What the emitted code names.

pub use std::{
    primitive::{bool, f64, i64},
    string::String,
};

use schemars::{Schema, json_schema};
pub use serde_json::Value;

pub use crate::{Fields, Reference, SecretKeyRef, SecretRef, Selector};

pub fn enum_schema(values: &[&str], closed: bool) -> Schema {
    if closed { json_schema!({"type": "string", "enum": values}) } else { json_schema!({"type": "string"}) }
}
