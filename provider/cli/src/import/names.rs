//! Object names for imported resources.

use std::collections::BTreeMap;

use azure_native_catalog::{ArmId, KindName, PlaceRole};
use uuid::Uuid;

use super::{Resource, Resources};

/// A label's value may be no longer, and names end up in labels.
const LONGEST: usize = 63;
const HASH_LENGTH: usize = 8;

/// Valid, unique within a kind, and the same whatever order Azure lists things in.
pub fn choose(resources: &Resources) -> BTreeMap<&ArmId, String> {
    let mut claims: BTreeMap<(&KindName, String), Vec<&ArmId>> = BTreeMap::new();
    let mut names = BTreeMap::new();
    for (id, resource) in resources {
        match &resource.name {
            Some(name) => _ = names.insert(id, name.clone()),
            None => claims.entry((&resource.located.kind.name, natural(resource))).or_default().push(id),
        }
    }
    for ((_, name), ids) in claims {
        let fits = ids.len() == 1 && name.len() <= LONGEST;
        names.extend(ids.into_iter().map(|id| (id, if fits { name.clone() } else { hashed(&name, id) })));
    }
    names
}

/// A child goes by its parent's name too: every network has a subnet `default`.
fn natural(Resource { located, .. }: &Resource) -> String {
    let parent = located.kind.place.iter().find(|place| matches!(place.role, PlaceRole::Parent(_)));
    let parent = parent.and_then(|place| located.place[&place.field.name].as_str()?.rsplit('/').next());
    let text = format!("{}-{}", parent.unwrap_or_default(), located.external_name).to_ascii_lowercase();
    let words: Vec<_> =
        text.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { located.kind.name.kind.to_lowercase() } else { words.join("-") }
}

pub fn hashed(name: &str, id: &ArmId) -> String {
    let hash = Uuid::new_v5(&Uuid::NAMESPACE_URL, id.as_str().to_ascii_lowercase().as_bytes()).to_string();
    let stem = name[..name.floor_char_boundary(LONGEST - HASH_LENGTH - 1)].trim_end_matches(['-', '.']);
    format!("{stem}-{}", &hash[..HASH_LENGTH])
}
