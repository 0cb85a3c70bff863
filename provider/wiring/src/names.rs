//! IDs that a manifest gives by a name that Azure looks up, as in `roleDefinitionName`.

use azure_native_catalog::{ArmId, Kind};
use azure_native_contract::{Fields, ResolvedRef};
use azure_native_json::Value;
use azure_native_manifest::Resolved;
use azure_native_plan::Concealed;
use sha2::{Digest, Sha256};

/// Starts the digest of each of these results in `status.resolvedRefs`.
const PREFIX: &str = "name-";

pub fn is_found_by_name(result: &ResolvedRef) -> bool {
    result.digest.starts_with(PREFIX)
}

/// Asks for the one item of `collection` whose `property` is `name`.
#[derive(Clone, Debug)]
pub struct NameQuery {
    pub collection: ArmId,
    pub api_version: &'static str,
    pub property: &'static str,
    pub name: String,
    /// It is in `initProvider`, so only a creation needs it.
    pub is_init: bool,
    /// The field that it fills.
    pub field: &'static str,
    key: String,
}

/// Takes the names out of the fields of the resource `id`. The error is a condition's message.
pub fn take_names(
    kind: &'static Kind,
    id: &ArmId,
    resolved: &mut Resolved,
) -> Result<Vec<NameQuery>, String> {
    let mut queries = Vec::new();
    for field in &kind.body.fields {
        let (Some(key), Some(property)) = (field.lookup_name(), &field.named_by) else { continue };
        let target =
            field.reference.iter().flat_map(|target| &target.kinds).find_map(azure_native_kinds::find);
        for (fields, is_init) in [(&mut resolved.for_provider, false), (&mut resolved.init_provider, true)] {
            if let Some(text) = fields.get(&field.name).and_then(Value::as_str).filter(|it| is_a_name(it)) {
                return Err(format!("{} takes an ID, and {text:?} is none; give it as {key}", field.name));
            }
            let (Some(Value::String(name)), Some(target)) = (fields.remove(&key), target) else { continue };
            if fields.get(&field.name).is_some_and(|id| !id.is_null()) {
                return Err(format!("give either {key} or {}, not both", field.name));
            }
            let scope = id.parent().map(String::from).unwrap_or_default();
            let collection =
                format!("{scope}/providers/{}", target.arm_type).parse().map_err(|it| format!("{it}"))?;
            let (api_version, field, key) = (target.api_version.as_str(), field.name.as_str(), key.clone());
            queries.push(NameQuery {
                collection,
                api_version,
                property,
                name: name.into(),
                is_init,
                field,
                key,
            });
        }
    }
    Ok(queries)
}

/// Neither a path, nor a bare GUID, nor a Secret's value.
fn is_a_name(text: &str) -> bool {
    !Concealed::is_stand_in(text)
        && !text.contains('/')
        && !text.chars().all(|letter| letter.is_ascii_hexdigit() || letter == '-')
}

impl NameQuery {
    /// What an earlier look-up found.
    pub fn kept<'r>(&self, results: &'r [ResolvedRef]) -> Option<&'r ResolvedRef> {
        let digest = self.digest();
        results.iter().find(|result| result.digest == digest && !result.values.is_empty())
    }

    /// Chooses among what Azure listed. The error is a condition's message.
    pub fn choose(&self, listed: &[Value]) -> Result<ResolvedRef, String> {
        let is_it = |item: &&Value| {
            item["properties"][self.property]
                .as_str()
                .is_some_and(|own| own.to_lowercase() == self.name.to_lowercase())
        };
        let mut ids: Vec<_> =
            listed.iter().filter(is_it).filter_map(|item| item["id"].as_str()).map(String::from).collect();
        ids.dedup();
        let problem = match ids.len() {
            1 => {
                return Ok(ResolvedRef {
                    path: self.path(),
                    digest: self.digest(),
                    from: Vec::new(),
                    values: ids,
                });
            }
            0 => format!("{} has nothing named {:?}", self.collection, self.name),
            _ => format!("{:?} is the name of {}; give {}", self.name, ids.join(" and "), self.field),
        };
        Err(self.cannot_resolve(problem))
    }

    pub fn cannot_resolve(&self, cause: impl std::fmt::Display) -> String {
        let half = if self.is_init { "initProvider" } else { "forProvider" };
        format!("cannot resolve spec.{half}.{}: {cause}", self.key)
    }

    pub fn fill(&self, resolved: &mut Resolved, id: &str) {
        let fields: &mut Fields =
            if self.is_init { &mut resolved.init_provider } else { &mut resolved.for_provider };
        fields.insert(self.field, id.into());
    }

    fn path(&self) -> String {
        format!("{}{}", if self.is_init { "initProvider." } else { "" }, self.field)
    }

    fn digest(&self) -> String {
        let asked = format!("{}\n{}\n{}", self.path(), self.collection, self.name).to_lowercase();
        format!("{PREFIX}{}", hex::encode(&Sha256::digest(asked)[..8]))
    }
}
