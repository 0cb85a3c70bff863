//! Makes stars of the masks that only a kind's behaviour tells from values.

use azure_native_catalog::{Kind, Step};
use serde_json::Value;

use crate::secret::STARS;

/// `observed` is lifted.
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
