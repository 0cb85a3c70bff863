//! The rules that fix a resource's place once its ARM ID is pinned.
//!
//! They compare only the two specs, so a write to the status or the finalizers always passes.

use azure_native_catalog::{Field, Kind};
use serde_json::{Value, json};

use crate::{cel, schema::keys};

pub fn rules(kind: &Kind) -> Vec<Value> {
    kind.place.iter().map(|place| &place.field).filter(|field| cel::can_name(field)).map(rule).collect()
}

fn rule(field: &Field) -> Value {
    let unchanged: Vec<_> = keys(field).iter().map(|key| unchanged(key)).collect();
    json!({
        "rule": format!("!oldSelf.?status.?pinnedId.hasValue() || {}", unchanged.join(" && ")),
        "fieldPath": ".spec.forProvider",
        "reason": "FieldValueForbidden",
        "message": format!(
            "{} cannot be changed: this object stands for the resource in status.pinnedId, and a resource \
             cannot move. To have it in another place, delete the object and create it anew, which deletes \
             the resource with its data unless managementPolicies lacks Delete",
            keys(field).join(" or "),
        ),
    })
}

fn unchanged(key: &str) -> String {
    let [new, old] = ["self", "oldSelf"].map(|root| format!("{root}.spec.forProvider.{}", cel::escape(key)));
    format!("(has({new}) ? has({old}) && {new} == {old} : !has({old}))")
}
