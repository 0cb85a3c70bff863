//! A provider config's `defaultTags`.

use std::collections::{BTreeMap, BTreeSet};

use azure_native_catalog::{Kind, Type};
use azure_native_contract::Fields;
use azure_native_json::{Value, json};

const TAGS: &str = "tags";

/// Declares each default that the object has no tag for, in any letter case. The fields are lifted.
pub fn add_default_tags(
    kind: &Kind,
    for_provider: &mut Fields,
    init_provider: &Fields,
    defaults: &BTreeMap<String, String>,
) {
    // Tags inside `properties` are another resource's, or mean something else.
    let has_tags = kind.body.field(TAGS).is_some_and(|field| {
        let is_updatable = !(field.read_only || field.create_only || field.write_only || field.secret);
        field.lifted == 0 && is_updatable && matches!(field.ty, Type::Map(_) | Type::Any)
    });
    // Of a type that the catalog lacks, only one with a location is known to have tags.
    let is_known =
        !kind.is_generic() || for_provider.contains_key("location") || for_provider.contains_key(TAGS);
    if defaults.is_empty() || !has_tags || !is_known {
        return;
    }
    let own =
        [for_provider.get(TAGS), init_provider.get(TAGS)].into_iter().flatten().filter_map(Value::as_object);
    let own: BTreeSet<_> = own.flat_map(Fields::keys).map(|name| name.to_lowercase()).collect();
    for (name, value) in defaults.iter().filter(|(name, _)| !own.contains(name.to_lowercase().as_str())) {
        if let Value::Object(tags) = for_provider.get_or_insert_with(TAGS, || json!({})) {
            tags.insert(name.clone(), value.as_str().into());
        }
    }
}
