//! The ID of a generic object, from its type, its parent and its name.

use azure_native_catalog::{ARM_TYPE, ArmId, Kind, Naming, PARENT_ID, is_arm_type};
use azure_native_contract::Fields;
use azure_native_json::Value;

use crate::{
    Identity, IdentityError, Located, Subject,
    identity::{checked_name, derived_guid, is_of_type, is_scope},
    locate,
};

/// Its IDs have no `providers` segment.
const GROUPS: &str = "Microsoft.Resources/resourceGroups";

/// The ARM type that the object stands for. A generic one's is not checked.
pub fn arm_type_of<'a>(kind: &'a Kind, for_provider: &'a Fields) -> &'a str {
    match kind.is_generic() {
        true => for_provider.get(ARM_TYPE).and_then(Value::as_str).unwrap_or_default(),
        false => &kind.arm_type,
    }
}

/// The kind whose facts apply to the object's resource: its own, or for a generic object that of the ID.
pub fn typed_kind(kind: &'static Kind, id: &ArmId) -> Option<&'static Kind> {
    if !kind.is_generic() {
        return Some(kind);
    }
    // A kind at another scope still knows the type's secrets, and whether it can be deleted.
    let of_type = || azure_native_kinds::of_arm_type(&id.arm_type()).next().map(|entry| entry.load());
    locate(id).map(|located| located.kind).or_else(of_type)
}

/// What a generic manifest must say to stand for an ID; `None` if none can.
pub fn locate_generic(id: &ArmId) -> Option<Located<'static>> {
    let (arm_type, parent) = (id.arm_type(), id.parent().map_or_else(|| "/".to_owned(), String::from));
    let place = Fields::from_iter([(ARM_TYPE, arm_type.into()), (PARENT_ID, parent.into())]);
    let collection = collection(&place).ok()?;
    (format!("{collection}/{}", id.name()).parse::<ArmId>().ok()? == *id).then(|| Located {
        kind: azure_native_kinds::generic().load(),
        place,
        external_name: id.name().to_owned(),
    })
}

pub(crate) fn identify(subject: &Subject, place: &Fields) -> Result<Identity, IdentityError> {
    let (collection, arm_type) = (collection(place)?, arm_type_of(subject.kind, place));
    let mut namings = azure_native_kinds::of_arm_type(arm_type).map(|entry| &entry.load().naming);
    let naming = namings.next().filter(|first| namings.all(|other| other == *first));
    let external_name = match (subject.external_name.filter(|name| !name.is_empty()), naming) {
        (Some(given), _) => checked_name(subject.kind, given)?,
        (None, Some(Naming::Fixed(fixed))) => fixed.clone(),
        (None, Some(Naming::Guid)) => derived_guid(subject, &format!("{collection}/")),
        (None, _) => checked_name(subject.kind, subject.name)?,
    };
    let id: ArmId = format!("{collection}/{external_name}").parse().map_err(IdentityError::Id)?;
    if !is_scope(&id) || !is_of_type(&id, arm_type) {
        return Err(IdentityError::WrongType { id, expected: arm_type.to_owned() });
    }
    Ok(Identity { id, external_name })
}

/// The ID up to the name.
fn collection(place: &Fields) -> Result<String, IdentityError> {
    let text = |field: &str| {
        let given = place.get(field).and_then(Value::as_str).filter(|text| !text.is_empty());
        given.ok_or_else(|| IdentityError::Missing { field: field.into(), has_reference: field == PARENT_ID })
    };
    let (arm_type, given) = (text(ARM_TYPE)?, text(PARENT_ID)?);
    let (above, own) = (arm_type.rsplit_once('/').filter(|_| is_arm_type(arm_type)))
        .ok_or_else(|| IdentityError::NotAType(arm_type.chars().take(200).collect()))?;
    let parent = match (given != "/").then(|| given.parse()).transpose() {
        Err(cause) => return Err(IdentityError::Place { field: PARENT_ID.into(), cause }),
        Ok(Some(id)) if !is_scope(&id) => {
            return Err(IdentityError::NotAScope { field: PARENT_ID.into(), id: given.into() });
        }
        Ok(parent) => parent,
    };
    let expected = match arm_type.eq_ignore_ascii_case(GROUPS) {
        true => "Microsoft.Resources/subscriptions",
        false if above.contains('/') => above,
        false => return Ok(format!("{}/providers/{arm_type}", parent.as_ref().map_or("", ArmId::as_str))),
    };
    match parent.filter(|parent| is_of_type(parent, expected)) {
        Some(parent) => Ok(format!("{parent}/{own}")),
        None => Err(IdentityError::WrongParent {
            field: PARENT_ID.into(),
            expected: expected.into(),
            id: given.into(),
        }),
    }
}
