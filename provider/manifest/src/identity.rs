//! From a manifest's place and name to its ARM ID.

use azure_native_catalog::{ArmId, InvalidId, Kind, Naming, PlaceField, PlaceRole, TemplatePart};
use azure_native_contract::{Fields, annotation::EXTERNAL_NAME};
use azure_native_json::Value;
use uuid::{Uuid, uuid};

use crate::{Resolved, Subject, generic};

/// Never change this, or [`derived_guid`]: a restored object would make a second resource.
const GUID_NAMESPACE: Uuid = uuid!("7b0c1f0e-5d3a-4c58-9a41-2e6f8d93b7c4");

#[derive(Clone, Debug, PartialEq)]
pub struct Identity {
    pub id: ArmId,
    pub external_name: String,
}

#[derive(Debug, thiserror::Error)]
pub enum IdentityError {
    /// The message of a place reference that has no value yet.
    #[error("{0}")]
    Waiting(String),
    #[error("spec.forProvider.{field} is not set{}", if *.has_reference { format!("; give it, `{field}Ref` or `{field}Selector`") } else { String::new() })]
    Missing { field: String, has_reference: bool },
    #[error("spec.forProvider.{field}: {cause}")]
    Place { field: String, cause: InvalidId },
    #[error("spec.forProvider.{field} must be the ID of a resource of type {expected}, and {id:?} is not")]
    WrongParent { field: String, expected: String, id: String },
    #[error(
        "spec.forProvider.{field} must be the whole ID of a subscription, resource group, management group or \
         resource, and {id:?} is not"
    )]
    NotAScope { field: String, id: String },
    #[error(
        "spec.forProvider.armType must be a namespace and a type, such as \"Microsoft.Network/virtualNetworks\", \
         with no names and no API version, and {0:?} is not"
    )]
    NotAType(String),
    #[error("the external name is not valid: {0}")]
    Name(InvalidId),
    #[error(
        "the annotation {EXTERNAL_NAME} holds a whole ARM ID, and this provider takes only the name: set it to \
         {name:?}, and say where the resource is with {place}"
    )]
    WholeId { name: String, place: String },
    #[error(
        "Azure always names this resource {fixed:?}, not {given:?}; remove the annotation {EXTERNAL_NAME}"
    )]
    FixedName { fixed: String, given: String },
    #[error(
        "spec.forProvider.{field} gives the name {name:?}, and the annotation {EXTERNAL_NAME} {annotated:?}"
    )]
    TwoNames { field: String, name: String, annotated: String },
    #[error("the place and name do not make an ARM ID: {0}")]
    Id(InvalidId),
    #[error("the place and name give {id}, which is not of type {expected}")]
    WrongType { id: ArmId, expected: String },
}

/// The resource that the subject stands for. Whatever the user wrote, it is one of the subject's kind.
pub fn identify(
    subject: &Subject,
    resolved: &Resolved,
    default_subscription: &str,
) -> Result<Identity, IdentityError> {
    if let Some(waiting) = resolved.waiting.iter().find(|waiting| waiting.is_place) {
        return Err(IdentityError::Waiting(waiting.to_string()));
    }
    let (kind, place) = (subject.kind, &resolved.for_provider);
    if kind.is_generic() {
        return generic::identify(subject, place);
    }
    let external_name = match (given_name(subject, place)?, &kind.naming) {
        (Some(given), _) => checked_name(kind, given)?,
        (None, Naming::Chosen) => checked_name(kind, subject.name)?,
        (None, Naming::Fixed(fixed)) => fixed.clone(),
        (None, Naming::Guid) => derived_guid(subject, &render(kind, place, default_subscription, "")?),
    };
    let id = id_of(kind, place, default_subscription, &external_name)?;
    Ok(Identity { id, external_name })
}

/// The name that a place field or the annotation gives.
fn given_name<'a>(subject: &Subject<'a>, place: &'a Fields) -> Result<Option<&'a str>, IdentityError> {
    let annotated = subject.external_name.filter(|name| !name.is_empty());
    let field =
        subject.kind.place.iter().find(|place| place.role == PlaceRole::Name).map(|it| &it.field.name);
    let placed =
        field.and_then(|field| Some((field, place.get(field)?.as_str().filter(|it| !it.is_empty())?)));
    match (placed, annotated) {
        (Some((field, name)), Some(other)) if !name.eq_ignore_ascii_case(other) => {
            Err(IdentityError::TwoNames { field: field.clone(), name: name.into(), annotated: other.into() })
        }
        _ => Ok(annotated.or(placed.map(|(_, name)| name))),
    }
}

/// The ID of the child or extension of `parent` that has this name; `None` if the kind needs more to place it.
pub fn id_below(kind: &Kind, parent: &ArmId, name: &str) -> Option<ArmId> {
    let above =
        kind.place.iter().find(|place| matches!(place.role, PlaceRole::Parent(_) | PlaceRole::Scope))?;
    ArmId::check_segment(name).ok()?;
    id_of(kind, &Fields::from_iter([(above.field.name.clone(), parent.as_str().into())]), "", name).ok()
}

pub(crate) fn id_of(
    kind: &Kind,
    place: &Fields,
    subscription: &str,
    name: &str,
) -> Result<ArmId, IdentityError> {
    let id: ArmId = render(kind, place, subscription, name)?.parse().map_err(IdentityError::Id)?;
    if !is_of_type(&id, &kind.arm_type) {
        return Err(IdentityError::WrongType { id, expected: kind.arm_type.clone() });
    }
    Ok(id)
}

/// `scope` is the ID up to the name.
pub(crate) fn derived_guid(subject: &Subject, scope: &str) -> String {
    let seed = format!("{}\n{}\n{}", subject.namespace, subject.name, scope.to_ascii_lowercase());
    Uuid::new_v5(&GUID_NAMESPACE, seed.as_bytes()).to_string()
}

pub(crate) fn checked_name(kind: &Kind, given: &str) -> Result<String, IdentityError> {
    if let Ok(id) = given.parse::<ArmId>()
        && is_scope(&id)
    {
        let fields: Vec<_> = kind.place.iter().map(|place| format!("`{}`", place.field.name)).collect();
        let place = if fields.is_empty() { "nothing more".to_owned() } else { fields.join(" and ") };
        return Err(IdentityError::WholeId { name: id.name().to_owned(), place });
    }
    match &kind.naming {
        Naming::Fixed(fixed) if !fixed.eq_ignore_ascii_case(given) => {
            Err(IdentityError::FixedName { fixed: fixed.clone(), given: given.to_owned() })
        }
        _ => ArmId::check_segment(given).map(|()| given.to_owned()).map_err(IdentityError::Name),
    }
}

fn render(kind: &Kind, fields: &Fields, subscription: &str, name: &str) -> Result<String, IdentityError> {
    let text_of = |part: &TemplatePart| match part {
        TemplatePart::Literal(text) => Ok(text.clone()),
        TemplatePart::ExternalName => Ok(name.to_owned()),
        TemplatePart::Parameter(parameter) => {
            match kind.place.iter().find(|place| place.field.name == *parameter) {
                Some(place) => place_text(place, fields, subscription),
                None => Err(IdentityError::Missing { field: parameter.clone(), has_reference: false }),
            }
        }
    };
    kind.template.0.iter().map(text_of).collect()
}

fn place_text(
    place: &PlaceField,
    fields: &Fields,
    default_subscription: &str,
) -> Result<String, IdentityError> {
    let field = place.field.name.clone();
    let text = match fields.get(&field) {
        Some(Value::String(text)) if !text.is_empty() => text.into(),
        Some(Value::Number(number)) => number.to_string(),
        _ if place.role == PlaceRole::Subscription && !default_subscription.is_empty() => {
            default_subscription.to_owned()
        }
        _ => return Err(IdentityError::Missing { field, has_reference: place.field.reference.is_some() }),
    };
    let invalid = |cause| IdentityError::Place { field: place.field.name.clone(), cause };
    match &place.role {
        PlaceRole::Parent(expected) => match text.parse().map_err(invalid)? {
            id if is_scope(&id) && is_of_type(&id, expected) => Ok(id.into()),
            _ => Err(IdentityError::WrongParent { field, expected: expected.clone(), id: text }),
        },
        // Only the general scope can be the tenant; one with a name of its own, such as `clusterId`, is a resource.
        PlaceRole::Scope if text == "/" && field == "scopeId" => Ok(String::new()),
        PlaceRole::Scope => match text.parse().map_err(invalid)? {
            id if is_scope(&id) => Ok(id.into()),
            _ => Err(IdentityError::NotAScope { field, id: text }),
        },
        PlaceRole::Subscription | PlaceRole::ResourceGroup | PlaceRole::Parameter | PlaceRole::Name => {
            ArmId::check_segment(&text).map_err(invalid)?;
            Ok(text)
        }
    }
}

pub(crate) fn is_of_type(id: &ArmId, arm_type: &str) -> bool {
    id.arm_type().eq_ignore_ascii_case(arm_type)
}

/// A subscription, a group, or a resource with a name for each of its types.
pub(crate) fn is_scope(id: &ArmId) -> bool {
    let segments: Vec<_> = id.segments().collect();
    let above_providers =
        usize::from(id.subscription().is_some()) + usize::from(id.resource_group().is_some());
    let is_provider: Vec<_> = segments
        .iter()
        .step_by(2)
        .skip(above_providers)
        .map(|key| key.eq_ignore_ascii_case("providers"))
        .collect();
    segments.len() % 2 == 0
        && is_provider.first() != Some(&false)
        && is_provider.last() != Some(&true)
        && !is_provider.windows(2).any(|pair| pair == [true, true])
}
