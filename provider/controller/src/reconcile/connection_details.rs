//! What a connection secret holds. There is no I/O here.

use std::collections::BTreeMap;

use azure_native_catalog::{ConnectionDetail, ConnectionSource, Field, FieldPath, Kind, Step};
use azure_native_contract::Fields;
use azure_native_manifest::Resolved;
use azure_native_plan::{Secrets, holds};
use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::Value;

pub type Details = BTreeMap<String, Vec<u8>>;

/// What the manifest gives.
pub struct Declared<'a> {
    pub resolved: &'a Resolved,
    pub secrets: Option<&'a Secrets>,
    /// What the Secret holds already.
    pub published: Option<&'a Details>,
    /// Whether Azure has the value that `forProvider` declares at this path.
    pub is_applied: &'a dyn Fn(&FieldPath) -> bool,
}

/// The kind's keys whose conditions hold of the resource.
pub fn applicable<'k>(kind: &'k Kind, observed: &Value) -> Vec<&'k ConnectionDetail> {
    let applies = |detail: &&ConnectionDetail| {
        detail.when.as_ref().is_none_or(|when| holds(when, when.path.get(observed)))
    };
    kind.connection.iter().filter(applies).collect()
}

/// `answers` are by action. A key that has no value is left out.
pub fn details(
    wanted: &[&ConnectionDetail],
    observed: &Value,
    declared: &Declared,
    answers: &BTreeMap<&str, Value>,
) -> Details {
    let value = |detail: &ConnectionDetail| match &detail.from {
        ConnectionSource::Literal(text) => Some(text.clone().into_bytes()),
        ConnectionSource::Observed(path) => as_bytes(path.get(observed)?),
        ConnectionSource::Declared(path) => declared.value(&detail.key, path),
        ConnectionSource::Action { action, path, base64 } => {
            let bytes = as_bytes(path.get(answers.get(action.as_str())?)?)?;
            if *base64 { BASE64_STANDARD.decode(bytes).ok() } else { Some(bytes) }
        }
    };
    wanted.iter().filter_map(|detail| Some((detail.key.clone(), value(detail)?))).collect()
}

impl Declared<'_> {
    fn value(&self, key: &str, path: &FieldPath) -> Option<Vec<u8>> {
        let Resolved { for_provider, init_provider, .. } = self.resolved;
        if self.published.is_some_and(|published| published.contains_key(key)) {
            // A new password that Azure does not have must not replace one that works.
            self.value_in(for_provider, path).filter(|_| (self.is_applied)(path))
        } else {
            self.value_in(for_provider, path).or_else(|| self.value_in(init_provider, path))
        }
    }

    /// A declared value, or the content of the Secret that stands for it.
    fn value_in(&self, fields: &Fields, path: &FieldPath) -> Option<Vec<u8>> {
        let (Step::Key(name), parents) = path.0.split_last()? else { return None };
        let fields = Value::Object(fields.clone());
        let parent = FieldPath(parents.to_vec()).get(&fields)?;
        match parent.get(Field::secret_ref_of(name)) {
            Some(at) => self.secrets?.get(at["name"].as_str()?)?.data.get(at["key"].as_str()?).cloned(),
            None => as_bytes(parent.get(name)?),
        }
    }
}

fn as_bytes(value: &Value) -> Option<Vec<u8>> {
    match value {
        Value::Null => None,
        Value::String(text) => Some(text.clone().into_bytes()),
        other => Some(other.to_string().into_bytes()),
    }
}

#[cfg(test)]
mod tests {
    use azure_native_plan::SecretData;
    use serde_json::json;

    use super::*;

    #[test]
    fn each_source_gives_its_key_and_a_password_changes_only_once_azure_has_it() {
        let wanted: Vec<ConnectionDetail> = serde_json::from_value(json!([
            {"key": "port", "from": {"literal": "1"}},
            {"key": "host", "from": {"observed": "host"}},
            {"key": "password", "from": {"declared": "password"}},
            {"key": "config", "from": {"action": {"action": "listKeys", "path": "key", "base64": true}}},
            {"key": "unasked", "from": {"action": {"action": "listOthers", "path": "key"}}},
        ]))
        .unwrap();
        let for_provider =
            serde_json::from_value(json!({"passwordSecretRef": {"name": "s", "key": "k"}})).unwrap();
        let resolved = Resolved { for_provider, ..Resolved::default() };
        let secrets =
            [("s".into(), SecretData { uid: String::new(), data: [("k".into(), "new".into())].into() })]
                .into();
        let (old, answers) =
            ([("password".into(), "old".into())].into(), [("listKeys", json!({"key": "YQ=="}))].into());
        for (published, is_applied, password) in
            [(None, false, " password=new"), (Some(&old), true, " password=new"), (Some(&old), false, "")]
        {
            let declared = Declared {
                resolved: &resolved,
                secrets: Some(&secrets),
                published,
                is_applied: &|_| is_applied,
            };
            let found = details(&Vec::from_iter(&wanted), &json!({"host": "h"}), &declared, &answers);
            let found: Vec<_> =
                found.iter().map(|(key, value)| format!("{key}={}", value.escape_ascii())).collect();
            assert_eq!(found.join(" "), format!("config=a host=h{password} port=1"));
        }
    }
}
