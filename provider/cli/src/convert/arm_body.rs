//! The fields that the operator's API version has and the catalog lacks. They go in `armBody`, at that version.

use azure_native_catalog::{ARM_API_VERSION, ARM_BODY, FieldPath, Kind, Object, Step};
use azure_native_contract::{Fields, ManagedSpec};
use azure_native_json::{Value, json};
use azure_native_plan::{Choice, Memory};

use super::{
    fields::{Spot, Translator},
    kinds,
};
use crate::{output, peer};

/// ARM has these beside `properties`.
const OUTSIDE_PROPERTIES: [&str; 12] = [
    "etag",
    "extendedLocation",
    "id",
    "identity",
    "kind",
    "location",
    "managedBy",
    "name",
    "plan",
    "sku",
    "tags",
    "zones",
];

pub struct ArmBody {
    /// The source's, if the catalog lacks it. At a version that it has, an unknown field is a mistake.
    uncharted: Option<String>,
    body: Value,
    pub values: usize,
}

/// The operator's `spec` mostly leaves that level out, as ours does.
pub fn is_in_properties(object: &Object, key: &str) -> bool {
    object.fields.iter().any(|field| field.lifted > 0)
        && !OUTSIDE_PROPERTIES.iter().any(|outside| outside.eq_ignore_ascii_case(key))
}

impl ArmBody {
    pub fn of(source: &peer::Object, kind: &Kind) -> Self {
        let uncharted =
            kinds::api_version(source).filter(|its| kind.api_versions().all(|known| known != its));
        Self { uncharted, body: Value::Null, values: 0 }
    }

    /// The items before the one on the way stay empty, so that it pairs with the typed one by position.
    fn object_at(&mut self, path: &FieldPath) -> Option<&mut Fields> {
        let mut slot = &mut self.body;
        for step in &path.0 {
            slot = match step {
                Step::Key(key) => &mut members_of(slot)?[key],
                Step::Index(index) => {
                    if !slot.is_array() {
                        *slot = json!([]);
                    }
                    let items = slot.as_array_mut()?;
                    items.resize(items.len().max(index + 1), json!({}));
                    &mut items[*index]
                }
                _ => return None,
            };
        }
        members_of(slot)
    }
}

fn members_of(slot: &mut Value) -> Option<&mut Fields> {
    if slot.is_null() {
        *slot = json!({});
    }
    slot.as_object_mut()
}

impl Translator<'_> {
    /// `spot` is the key's in the source, and its object's in the body, where it stands `depth` `properties` deep.
    pub fn unknown(&mut self, key: &str, value: &Value, depth: u8, spot: &Spot) -> Option<()> {
        let Some(version) = self.arm_body.uncharted.clone() else {
            return self.omit(spot, "the kind has no such field");
        };
        let above = (0..depth).fold(spot.wire.clone(), |path, _| path.join_key("properties"));
        let wire = above.join_key(key);
        let ours = FieldPath([FieldPath::key(ARM_BODY).0, wire.0.clone()].concat());
        let (spot, entries) = (Spot { source: spot.source.clone(), ours, wire }, self.values_from.len());
        let member = self.free_member(key, value, &spot);
        if member.is_none() && self.values_from.len() == entries {
            return None;
        }
        self.arm_body.object_at(&above)?.extend(member);
        self.arm_body.values += 1;
        output::note(format_args!(
            "{}: the catalog lacks {}, so it is {} at {version}; check that against Azure's reference",
            self.source.title_at(&spot.source.0),
            spot.source,
            spot.ours,
        ));
        Some(())
    }

    /// Names the source's version where `armBody` needs it, or where the manifest fits none of ours.
    pub fn settle_version(&mut self, kind: &'static Kind, spec: &mut ManagedSpec) {
        let Some(version) = self.arm_body.uncharted.take() else { return };
        let (shapes, memory) = (azure_native_kinds::find_at, &Memory::default());
        let fits = Choice { shapes, kind, typed: Some(kind), spec, memory, refused: &[] }.shape().is_ok();
        let body = self.arm_body.body.take();
        if !body.is_null() || !fits {
            spec.for_provider.insert(ARM_API_VERSION, version.into());
            spec.for_provider.extend((!body.is_null()).then_some((ARM_BODY, body)));
        }
    }
}
