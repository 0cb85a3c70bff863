//! The plain values in a piece of `forProvider`, and where they stand in `atProvider` and in ARM's body.

use azure_native_catalog::{FieldPath, Kind, Step, Type};
use serde_json::Value;

/// Every scalar and `null` that Azure gives back: no references, secrets or write-only fields.
pub fn leaves<'a>(kind: &Kind, fields: &'a Value) -> Vec<(FieldPath, &'a Value)> {
    let mut found = Vec::new();
    collect(kind, FieldPath::default(), fields, &mut found);
    found
}

fn collect<'a>(kind: &Kind, path: FieldPath, value: &'a Value, found: &mut Vec<(FieldPath, &'a Value)>) {
    let field = match path.resolve(&kind.body) {
        Ok((field, _)) => field,
        Err(_) if path.is_in_arm_body() => None,
        Err(_) => return,
    };
    match value {
        _ if field.is_some_and(|field| field.write_only || field.secret) => {}
        Value::Object(fields) => {
            fields.iter().for_each(|(name, value)| collect(kind, path.join_key(name), value, found));
        }
        Value::Array(items) => {
            items
                .iter()
                .enumerate()
                .for_each(|(at, item)| collect(kind, path.join(Step::Index(at)), item, found));
        }
        _ => found.push((path, value)),
    }
}

/// The values at the path. Azure may reorder a list, so an index stands for every item.
pub fn values_at<'a>(path: &FieldPath, root: &'a Value) -> Vec<&'a Value> {
    path.0.iter().fold(vec![root], |values, step| {
        let below = |value: &'a Value| match step {
            Step::Key(name) => value.get(name.as_str()).into_iter().collect(),
            _ => value.as_array().into_iter().flatten().collect::<Vec<_>>(),
        };
        values.into_iter().flat_map(below).collect()
    })
}

/// Equal but for Azure's respelling: letter case, spaces, `1.0` for `1`, a whole ID for a relative one.
pub fn is_same(declared: &Value, observed: &Value) -> bool {
    match (declared, observed) {
        (Value::String(declared), Value::String(observed)) => {
            let [declared, observed] = [declared, observed].map(|text| text.to_lowercase().replace(' ', ""));
            let relative = declared.rsplit_once("./").filter(|_| declared.starts_with('.'));
            declared == observed || relative.is_some_and(|(_, rest)| observed.ends_with(&format!("/{rest}")))
        }
        (Value::Number(declared), Value::Number(observed)) => declared.as_f64() == observed.as_f64(),
        _ => declared == observed,
    }
}

/// The same place in ARM's body, where `properties` is not lifted.
pub fn on_the_wire(kind: &Kind, path: &FieldPath) -> FieldPath {
    if path.is_in_arm_body() {
        return FieldPath(path.0[1..].to_vec());
    }
    let mut wire = Vec::new();
    let mut object = Some(&kind.body);
    for (at, step) in path.0.iter().enumerate() {
        match (object, step) {
            (Some(object), Step::Key(name)) if let Some(field) = object.field(name) => {
                wire.extend(field.wire_path().map(|key| Step::Key(key.into())));
            }
            _ => wire.push(step.clone()),
        }
        object = match FieldPath(path.0[..=at].to_vec()).resolve(&kind.body) {
            Ok((_, Type::Object(inner))) => Some(inner),
            _ => None,
        };
    }
    FieldPath(wire)
}

pub fn get_mut<'a>(path: &FieldPath, root: &'a mut Value) -> Option<&'a mut Value> {
    path.0.iter().try_fold(root, |value, step| match step {
        Step::Key(name) => value.get_mut(name.as_str()),
        Step::Index(at) => value.get_mut(at),
        _ => None,
    })
}
