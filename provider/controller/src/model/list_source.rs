//! The list that can confirm a resource in bulk.

use std::borrow::Cow;

use azure_native_catalog::{ArmId, ChildMode, Field, InlineChildren, Kind, PlaceRole};
use azure_native_json::Value;
use azure_native_manifest::typed_kind;

use super::KindId;

/// The list in which a resource appears, itself or inside its parent.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ListSource {
    pub collection: ArmId,
    pub kind: KindId,
    /// That of the resource's direct reads, so that both spell it alike.
    pub api_version: Cow<'static, str>,
}

fn carried(kind: &Kind) -> impl Iterator<Item = (&Field, &InlineChildren)> {
    let inline = kind.body.fields.iter().filter_map(|field| Some((field, field.children.as_ref()?)));
    // Delegated children have another shape inline than they have by themselves.
    inline.filter(|(_, children)| children.mode == ChildMode::Carried)
}

impl ListSource {
    pub fn of(kind: KindId, id: &ArmId, api_version: &str) -> Option<Self> {
        let own = typed_kind(kind.load(), id)?;
        let charted = azure_native_kinds::find_at(&own.name, api_version);
        let carrier = (own.place.iter().filter(|place| matches!(place.role, PlaceRole::Parent(_))))
            .flat_map(|place| place.field.reference.iter().flat_map(|target| &target.kinds))
            .filter_map(KindId::named)
            .find(|parent| {
                parent.entry().at(api_version).is_some_and(|parent| {
                    parent.listable && carried(parent).any(|(_, it)| it.kind == own.name)
                })
            });
        let (collection, kind) = match carrier {
            Some(parent) => (id.parent()?.collection()?, parent),
            None => (id.collection().filter(|_| charted.unwrap_or(own).listable)?, KindId::named(&own.name)?),
        };
        let api_version =
            charted.map_or_else(|| api_version.to_owned().into(), |it| it.api_version.as_str().into());
        Some(Self { collection, kind, api_version })
    }

    /// The kind of the list's items.
    pub fn shape(&self) -> &'static Kind {
        self.kind.entry().at(&self.api_version).unwrap_or(self.kind.load())
    }
}

/// The children in a list's item that are listed with it.
pub fn inline_children<'a>(kind: &'a Kind, item: &'a Value) -> impl Iterator<Item = &'a Value> {
    carried(kind)
        .filter_map(move |(field, _)| field.wire_path().try_fold(item, Value::get)?.as_array())
        .flatten()
}
