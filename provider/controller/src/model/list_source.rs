//! The list that can confirm a resource in bulk.

use azure_native_catalog::{ArmId, ChildMode, Field, InlineChildren, Kind, PlaceRole};
use serde_json::Value;

use super::KindId;

/// The list in which a resource appears, itself or inside its parent.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ListSource {
    pub collection: ArmId,
    pub kind: KindId,
}

fn carried(kind: &Kind) -> impl Iterator<Item = (&Field, &InlineChildren)> {
    let inline = kind.body.fields.iter().filter_map(|field| Some((field, field.children.as_ref()?)));
    // Delegated children have another shape inline than they have by themselves.
    inline.filter(|(_, children)| children.mode == ChildMode::Carried)
}

impl ListSource {
    pub fn of(kind: KindId, id: &ArmId) -> Option<Self> {
        let own = kind.load();
        let carrier = (own.place.iter().filter(|place| matches!(place.role, PlaceRole::Parent(_))))
            .flat_map(|place| place.field.reference.iter().flat_map(|target| &target.kinds))
            .filter_map(KindId::named)
            .find(|parent| {
                parent.load().listable && carried(parent.load()).any(|(_, it)| it.kind == own.name)
            });
        match carrier {
            Some(parent) => Some(Self { collection: id.parent()?.collection()?, kind: parent }),
            None => Some(Self { collection: id.collection().filter(|_| own.listable)?, kind }),
        }
    }
}

/// The children in a list's item that are listed with it.
pub fn inline_children<'a>(kind: &'a Kind, item: &'a Value) -> impl Iterator<Item = &'a Value> {
    carried(kind)
        .filter_map(move |(field, _)| field.wire_path().try_fold(item, Value::get)?.as_array())
        .flatten()
}
