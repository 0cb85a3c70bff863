//! The Secrets that an object has used lately. Azure may quote a value after its Secret has changed.

use std::sync::Arc;

use super::CachedSecret;
use crate::model::stable_hash;

const KEPT: usize = 4;

/// The latest last, each set with the name of its versions.
#[derive(Clone, Default)]
pub struct SecretHistory(Vec<(String, Vec<Arc<CachedSecret>>)>);

impl SecretHistory {
    /// Gives a name for these versions, which says nothing of their values. It is empty for no Secrets.
    pub fn add(&mut self, secrets: Vec<Arc<CachedSecret>>) -> String {
        if secrets.is_empty() {
            return String::new();
        }
        let versions: Vec<_> = secrets.iter().map(|it| (&it.content.uid, &it.resource_version)).collect();
        let name = format!("{:016x}", stable_hash(versions));
        self.0.retain(|(known, _)| *known != name);
        self.0.drain(..self.0.len().saturating_sub(KEPT - 1));
        self.0.push((name.clone(), secrets));
        name
    }

    /// Whether it has the values of the versions of this name.
    pub fn covers(&self, name: &str) -> bool {
        name.is_empty() || self.0.iter().any(|(known, _)| known == name)
    }

    pub fn values(&self) -> impl Iterator<Item = &str> {
        let secrets = self.0.iter().flat_map(|(_, secrets)| secrets);
        secrets.flat_map(|secret| secret.content.data.values()).filter_map(|bytes| str::from_utf8(bytes).ok())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn version(number: usize) -> Vec<Arc<CachedSecret>> {
        let mut secret = CachedSecret { resource_version: number.to_string(), ..CachedSecret::default() };
        secret.content.data.insert("key".into(), format!("value-{number}").into());
        vec![Arc::new(secret)]
    }

    #[test]
    fn a_version_is_covered_exactly_while_its_values_are_kept() {
        let mut history = SecretHistory::default();
        let first = history.add(version(0));
        assert!(
            !SecretHistory::default().covers(&first)
                && SecretHistory::default().covers(&history.add(Vec::new()))
        );
        for number in [1, 1, 1, 2, 3, 4] {
            history.add(version(number));
            let is_kept = history.values().any(|value| value == "value-0");
            assert_eq!((history.covers(&first), is_kept), (number < KEPT, number < KEPT));
        }
    }
}
