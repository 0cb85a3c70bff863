//! The masks that a read has in fields that are not marked secret.

use azure_native_catalog::{FieldPath, Kind, Step};
use azure_native_contract::Fields;
use azure_native_json::Value;

use crate::secret::{STARS, is_mask};

/// Whether only the kind's behaviour tells this mask from a value.
pub(super) fn is_mask_word(kind: &Kind, path: &FieldPath, value: &Value) -> bool {
    kind.behaviour.masked_as.iter().any(|(masked, word)| value == word && masked.stands_for(path))
}

/// Takes the masks out of imported fields, which would send them as values, and gives their paths.
pub fn leave_out_masks(kind: &Kind, fields: &mut Fields) -> Vec<FieldPath> {
    fn members(kind: &Kind, fields: &mut Fields, at: &FieldPath, found: &mut Vec<FieldPath>) {
        // Azure masks no tag.
        fields.retain(|key, value| key == "tags" || stays(kind, value, at.join_key(key), found));
    }
    fn stays(kind: &Kind, value: &mut Value, path: FieldPath, found: &mut Vec<FieldPath>) -> bool {
        match value {
            Value::Object(fields) => members(kind, fields, &path, found),
            Value::Array(items) => {
                for (index, item) in items.iter_mut().enumerate().filter(|(_, item)| !item.is_string()) {
                    stays(kind, item, path.join(Step::Index(index)), found);
                }
            }
            _ if is_mask(value) || is_mask_word(kind, &path, value) => {
                found.push(path);
                return false;
            }
            _ => {}
        }
        true
    }
    let mut found = Vec::new();
    members(kind, fields, &FieldPath::default(), &mut found);
    found
}

/// Makes stars of the words. `observed` is lifted.
pub(crate) fn unify_masks(observed: &mut Value, kind: &Kind) {
    for (path, word) in &kind.behaviour.masked_as {
        replace(observed, &path.0, word);
    }
}

fn replace(value: &mut Value, steps: &[Step], word: &str) {
    match (steps.split_first(), value) {
        (None, value) if *value == word => *value = STARS.into(),
        (Some((Step::Each, rest)), Value::Array(items)) => {
            items.iter_mut().for_each(|item| replace(item, rest, word))
        }
        (Some((Step::Key(key), rest)), Value::Object(members)) => {
            members.get_mut(key).into_iter().for_each(|member| replace(member, rest, word))
        }
        _ => {}
    }
}
