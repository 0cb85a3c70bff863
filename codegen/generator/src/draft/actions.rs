//! Finds a resource's actions that only read, and the keys that they return.

use azure_native_catalog::{ConnectionDetail, ConnectionSource, FieldPath};
use openapiv3::Schema;

use crate::{
    discover::{Resource, route},
    reader::{Operation, SchemaRef, Specs},
    words,
};

/// An action whose name has one of these is about the resource's keys.
const KEY_NOUNS: [&str; 4] = ["key", "secret", "credential", "connectionstring"];

/// These change something, whatever verb the name starts with.
const CHANGES: [&str; 7] = ["create", "generate", "refresh", "renew", "reset", "rotate", "update"];

/// A string whose name ends so is a key, and not a fact about one.
const KEY_ENDINGS: [&str; 5] = ["key", "password", "secret", "token", "connectionstring"];

/// Where a resource has these, its other actions return the keys of something else, such as its storage.
const OWN_KEYS: [&str; 2] = ["listKeys", "listConnectionStrings"];

/// What ARM has around any answer.
const ENVELOPE: [&str; 7] = ["etag", "id", "kind", "location", "name", "nextLink", "type"];

pub struct Action {
    pub name: String,
    /// The names of the strings at the top of its answer.
    strings: Vec<String>,
}

fn is_about_keys(action: &str) -> bool {
    let action = action.to_ascii_lowercase().replace("keyvault", "");
    KEY_NOUNS.iter().any(|noun| action.contains(noun))
}

/// ARM's contract keeps `list` for actions that only read. Some services say `get`, or name only the keys.
fn only_reads(action: &str) -> bool {
    let action = action.to_ascii_lowercase();
    let reads_keys = ["get", "retrieve"].iter().any(|verb| action.starts_with(verb))
        && is_about_keys(&action)
        || ["keys", "sharedkeys", "readonlykeys"].contains(&action.as_str());
    action.chars().all(|letter| letter.is_ascii_alphabetic())
        && (action.starts_with("list") || reads_keys)
        && !CHANGES.iter().any(|verb| action.contains(verb))
}

impl Action {
    fn new(specs: &Specs, name: &str, answer: &Schema) -> Self {
        let is_string = |schema| specs.shape(schema).is_ok_and(|shape| shape.type_name == Some("string"));
        let properties = specs.shape(SchemaRef::Inline(answer)).map(|shape| shape.properties);
        let strings = properties.into_iter().flatten().filter(|(_, schema)| is_string(*schema));
        Self { name: name.to_owned(), strings: strings.map(|(name, _)| name.to_owned()).collect() }
    }

    fn returns_keys(&self) -> bool {
        let is_key = |name: &String| {
            let name = words::lower(name.trim_end_matches(|letter: char| letter.is_ascii_digit())).concat();
            KEY_ENDINGS.iter().any(|ending| name.ends_with(ending)) && !name.ends_with("skiptoken")
        };
        // Under this name, even a string called `primary` is a key. A union's tag is none.
        let is_plainly_keys = self.name.eq_ignore_ascii_case(OWN_KEYS[0])
            && self.strings.iter().any(|name| !ENVELOPE.contains(&name.as_str()) && !name.ends_with("Type"));
        is_plainly_keys || is_about_keys(&self.name) && self.strings.iter().any(is_key)
    }
}

/// Sorted by name. One that cannot be read is left out.
pub fn find(specs: &Specs, resource: &Resource) -> Vec<Action> {
    let endpoint = resource.main();
    let Ok(document) = specs.document(&endpoint.document) else { return Vec::new() };
    let published =
        document.types().map(|types| types.actions(&resource.route.arm_type, &resource.api_version));
    let published = published.into_iter().flatten().filter(|(name, _)| only_reads(name));
    let mut actions: Vec<_> = published.map(|(name, answer)| Action::new(specs, name, &answer)).collect();

    let pattern = |path: &str| route::pattern(&route::segments(path, &[]));
    actions.extend(document.paths.iter().filter_map(|(path, item)| {
        let (post, (of, name)) = (item.post.as_deref()?, path.rsplit_once('/')?);
        (only_reads(name) && pattern(of) == pattern(&endpoint.path)).then_some(())?;
        let post = Operation::read(specs, document, item, post).ok()?;
        let answer = post.response.filter(|_| !post.needs_request && post.required_query.is_empty())?;
        Some(Action::new(specs, name, &answer))
    }));
    actions.sort_by_key(|action| action.name.to_ascii_lowercase());
    actions.dedup_by(|one, other| one.name.eq_ignore_ascii_case(&other.name));
    actions
}

/// The strings of each action that returns the resource's own keys, under their own names.
pub fn keys(actions: &[Action]) -> Vec<ConnectionDetail> {
    let mut chosen: Vec<_> = actions.iter().filter(|action| action.returns_keys()).collect();
    if chosen.iter().any(|action| action.name.eq_ignore_ascii_case(OWN_KEYS[0])) {
        chosen.retain(|action| OWN_KEYS.iter().any(|own| own.eq_ignore_ascii_case(&action.name)));
    }
    let mut keys: Vec<ConnectionDetail> = Vec::new();
    for Action { name: action, strings } in chosen {
        for key in strings {
            let fits_a_secret =
                key.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_.".contains(letter));
            if fits_a_secret && keys.iter().all(|other| other.key != *key) {
                let from = ConnectionSource::Action {
                    action: action.clone(),
                    path: FieldPath::key(key),
                    base64: false,
                };
                keys.push(ConnectionDetail { key: key.clone(), from, when: None });
            }
        }
    }
    keys
}

#[cfg(test)]
mod tests {
    use super::only_reads;

    #[test]
    fn an_action_that_may_change_something_is_never_taken() {
        for name in ["listKeys", "listkeys", "sharedKeys", "readonlykeys", "getAuthKeys", "listSkus"] {
            assert!(only_reads(name), "{name}");
        }
        for name in ["regenerateSharedKey", "rotateKeys", "start", "getSsoToken", "getOrCreateKey", "{name}"]
        {
            assert!(!only_reads(name), "{name}");
        }
    }
}
