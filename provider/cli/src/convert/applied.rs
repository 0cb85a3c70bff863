//! What was applied at one of the operator's versions, and is missing from the object as read at another.
//!
//! Unless it is told a version, `kubectl get` takes the first by name, which for most of its kinds is the oldest.

use azure_native_catalog::Step;
use azure_native_json::Value;

use super::fields::{Spot, Translator};

const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";

impl Translator<'_> {
    pub fn name_hidden_fields(&self) {
        let object = self.source;
        let text = object.metadata.annotations.get(LAST_APPLIED);
        let applied: Value = text.and_then(|text| serde_json::from_str(text).ok()).unwrap_or_default();
        let version = applied["apiVersion"].as_str().and_then(|it| Some(it.split_once('/')?.1));
        let Some(version) = version.filter(|version| *version != object.version) else { return };
        let reason = format!(
            "it was applied at {version}, and is missing at {}; save the object with `kubectl get {}.{version}.{}`",
            object.version,
            object.kind.to_lowercase(),
            object.group,
        );
        self.name_missing(&applied["spec"], object.spec(), &Spot::of(&[]), &reason);
    }

    fn name_missing(&self, applied: &Value, read: &Value, spot: &Spot, reason: &str) {
        match (applied, read) {
            (Value::Null, _) => {}
            (Value::Array(items), _) if items.is_empty() => {}
            (Value::Object(members), _) if members.is_empty() => {}
            (_, Value::Null) => _ = self.omit::<()>(spot, reason),
            (Value::Object(members), _) => {
                for (key, member) in members {
                    self.name_missing(member, &read[key], &spot.key(key), reason);
                }
            }
            (Value::Array(items), _) => {
                for (at, item) in items.iter().enumerate() {
                    self.name_missing(item, &read[at], &spot.below(Step::Index(at)), reason);
                }
            }
            _ => {}
        }
    }
}
