//! From an owner and `azureName` to the place fields and the external name.

use anyhow::{Context, Result, bail, ensure};
use azure_native_catalog::{ArmId, Kind, Naming, PlaceField, PlaceRole, TemplatePart};
use azure_native_contract::{Fields, Reference};
use azure_native_json::json;
use azure_native_manifest::{id_below, locate_as};
use uuid::{Uuid, uuid};

use super::{
    estate::{Estate, Link, Member, namespace_of, recorded_id},
    kinds::{GROUP_TYPE, owner_type},
    references::reference,
};
use crate::{output, peer::Object};

/// The operator derives its GUIDs under this one.
const GUID_NAMESPACE: Uuid = uuid!("9a329043-7ad7-4b1c-812f-9c7a93d6392a");
/// No ARM ID is deeper, so owners that go on are a circle.
const MAX_OWNERS: usize = 16;

pub fn given_name(object: &Object) -> Option<&str> {
    object.spec()["azureName"].as_str().filter(|name| !name.is_empty())
}

/// The resource's name in Azure, or why it cannot be known.
pub fn azure_name(object: &Object, kind: &Kind, estate: &Estate) -> Result<String> {
    if let Naming::Fixed(name) = &kind.naming {
        return Ok(name.clone());
    }
    let recorded = recorded_id(object);

    if let Some(name) = recorded.as_ref().map(ArmId::name).or(given_name(object)) {
        return Ok(name.into());
    }
    let configured = &object.spec()["azureNameFromConfig"];
    if let (Some(name), Some(key)) = (configured["name"].as_str(), configured["key"].as_str()) {
        let text = estate.exports.text(object, name, key);
        return Ok(text
            .with_context(|| format!("spec.azureNameFromConfig needs the ConfigMap {name}"))?
            .into());
    }
    match kind.naming {
        Naming::Guid if Uuid::try_parse(&object.metadata.name).is_err() => derived_guid(object, kind, estate),
        _ => Ok(object.metadata.name.clone()),
    }
}

/// The same GUID as the operator's, or the new object would ask for a second assignment.
fn derived_guid(object: &Object, kind: &Kind, estate: &Estate) -> Result<String> {
    let convention = object.spec()["operatorSpec"]["namingConvention"].as_str().unwrap_or("stable");
    ensure!(convention.eq_ignore_ascii_case("stable"), "the operator chose its name at random");
    let (owner, namespace) = (Link::owner_of(object)?.unwrap_or_default(), namespace_of(object));
    let has_scope = kind.place.iter().any(|place| place.role == PlaceRole::Scope);
    let given =
        owner_in(object, kind, &owner, estate).map(|member| (&member.object.group, &member.object.kind));
    let seed = match (&owner.arm_id, &owner.name, given.or(owner.group.as_ref().zip(owner.kind.as_ref()))) {
        (Some(id), ..) if has_scope => id.clone(),
        (None, Some(name), Some((group, kind))) => format!("{group}/{kind}:{namespace}/{name}"),
        _ => bail!("its name is derived from its owner, which is not among the objects"),
    };
    if object.metadata.namespace.is_none() {
        output::warning(format_args!(
            "{object}: its GUID is that of the namespace {namespace}; for another, give -n"
        ));
    }
    let seed = format!("{seed}:{}/{}:{namespace}/{}", object.kind, object.group, object.metadata.name);
    Ok(Uuid::new_v5(&GUID_NAMESPACE, seed.as_bytes()).to_string())
}

fn owner_in<'e>(object: &Object, kind: &Kind, owner: &Link, estate: &'e Estate) -> Option<&'e Member<'e>> {
    let has_scope = kind.place.iter().any(|place| place.role == PlaceRole::Scope);
    estate.targets(object, owner).into_iter().find(|member| {
        member.kind.as_ref().is_ok_and(|its| has_scope || its.arm_type.eq_ignore_ascii_case(owner_type(kind)))
    })
}

fn group_id(owner: &Link, estate: &Estate) -> Option<ArmId> {
    format!("/subscriptions/{}", estate.subscription?)
        .parse::<ArmId>()
        .ok()?
        .child("resourceGroups", owner.name.as_ref()?)
        .ok()
}

/// The resource's ID, where it can be known offline.
pub fn id_of(member: &Member, estate: &Estate) -> Option<ArmId> {
    id_within(member.object, member.kind.clone().ok()?, estate, MAX_OWNERS)
}

fn id_within(object: &Object, kind: &Kind, estate: &Estate, depth: usize) -> Option<ArmId> {
    if let Some(id) = recorded_id(object) {
        return Some(id);
    }
    let name = azure_name(object, kind, estate).ok()?;
    let Some(owner) = Link::owner_of(object).ok()? else {
        let text = |part: &TemplatePart| match part {
            TemplatePart::Literal(text) => Some(text.clone()),
            TemplatePart::ExternalName => Some(name.clone()),
            TemplatePart::Parameter(_) => estate.subscription.map(String::from),
        };
        return kind.template.0.iter().map(text).collect::<Option<String>>()?.parse().ok();
    };
    let above = match (&owner.arm_id, owner_in(object, kind, &owner, estate)) {
        (Some(id), _) => id.parse().ok()?,
        (None, Some(member)) => {
            id_within(member.object, member.kind.clone().ok()?, estate, depth.checked_sub(1)?)?
        }
        (None, None) if is_group(object, kind, &owner, estate) => group_id(&owner, estate)?,
        (None, None) => return None,
    };
    id_under(kind, &above, &name)
}

fn id_under(kind: &Kind, owner: &ArmId, name: &str) -> Option<ArmId> {
    let segment = match kind.arm_type.rsplit_once('/')? {
        (parent, segment) if parent.contains('/') => segment.to_owned(),
        _ => format!("providers/{}", kind.arm_type),
    };
    id_below(kind, owner, name).or_else(|| owner.child(&segment, name).ok())
}

fn is_group(object: &Object, kind: &Kind, owner: &Link, estate: &Estate) -> bool {
    let is_a_group = |its: &Kind| its.arm_type.eq_ignore_ascii_case(GROUP_TYPE);
    kind.place.iter().any(|place| place.role == PlaceRole::ResourceGroup)
        || estate.kind_of(object, owner).filter(|_| owner.kind.is_some()).is_some_and(is_a_group)
}

pub fn fields(object: &Object, kind: &Kind, estate: &Estate) -> Result<Fields> {
    let recorded = recorded_id(object).and_then(|id| locate_as(kind, &id)).map(|located| located.place);
    let Some(place) = kind.place.iter().find(|place| place.role != PlaceRole::Subscription) else {
        let chosen =
            kind.place.first().zip(estate.subscription).map(|(it, id)| (it.field.name.clone(), id.into()));
        return Ok(recorded.unwrap_or_else(|| chosen.into_iter().collect()));
    };
    let referred = |reference: Reference| {
        let key = place.field.ref_name().context("its owner cannot be referred to")?;
        Ok(Fields::from_iter([(key, json!(reference))]))
    };
    let has_parameters = kind.place.iter().any(|place| place.role == PlaceRole::Parameter);
    let (holder, holder_kind, owner) = match nearest_named(object, kind, place, estate) {
        Ok(found) => found,
        Err(error) => return recorded.ok_or(error),
    };
    let name = owner.name.as_deref().unwrap_or_default();
    if let Some(member) = owner_in(holder, holder_kind, &owner, estate).filter(|_| !has_parameters) {
        let usual = place.field.reference.as_ref().and_then(|target| target.field_path.clone());
        return referred(reference(
            &place.field,
            member.kind.clone().map_err(anyhow::Error::msg)?,
            name,
            usual,
        ));
    }
    if let Some(place) = recorded {
        return Ok(place);
    }
    if let Some(id) = &owner.arm_id {
        let id: ArmId = id.parse().context("spec.owner.armId")?;
        // Any name will do, since only the place is wanted.
        let own = if let Naming::Fixed(name) = &kind.naming { name } else { "any" };
        let located = id_under(kind, &id, own).and_then(|own| locate_as(kind, &own));
        return Ok(located.with_context(|| format!("{id} cannot be the owner of a {}", kind.name))?.place);
    }
    let literal = id_within(object, kind, estate, MAX_OWNERS).and_then(|id| locate_as(kind, &id));
    let absent = format!("{object}: its owner {name} is not among the objects");
    match literal {
        None if has_parameters => {
            bail!("its place takes more than an owner; give its owners, and --subscription")
        }
        Some(located) if has_parameters => Ok(located.place),
        _ if literal.is_some() || place.role == PlaceRole::ResourceGroup => {
            output::note(format_args!("{absent}, and is taken to have that name in Azure"));
            Ok(literal
                .map_or_else(|| Fields::from_iter([(place.field.name.clone(), name.into())]), |it| it.place))
        }
        _ => {
            output::note(format_args!("{absent}; convert it too, or this one waits for it"));
            match estate.kind_of(holder, &owner).filter(|_| place.role == PlaceRole::Scope) {
                Some(its) => referred(reference(&place.field, its, name, None)),
                None if place.role == PlaceRole::Scope => {
                    bail!("no kind is known to stand for its owner {name}")
                }
                None => referred(Reference::named(name)),
            }
        }
    }
}

/// The owner that our place names, with the object that has it. A container's is the account above its blob service.
fn nearest_named<'e>(
    mut object: &'e Object,
    mut kind: &'e Kind,
    place: &PlaceField,
    estate: &'e Estate,
) -> Result<(&'e Object, &'e Kind, Link)> {
    loop {
        let owner = Link::owner_of(object)?.filter(|it| it.name.is_some() || it.arm_id.is_some());
        let owner = owner.with_context(|| format!("{} has no spec.owner", object.metadata.name))?;
        let PlaceRole::Parent(wanted) = &place.role else { return Ok((object, kind, owner)) };
        if owner.arm_id.is_some() || owner_type(kind).len() <= wanted.len() || owner_type(kind) == GROUP_TYPE
        {
            return Ok((object, kind, owner));
        }
        let between = owner_in(object, kind, &owner, estate).with_context(|| {
            format!(
                "its owner {} is not among the objects, and only that says where it is",
                owner.name.unwrap_or_default()
            )
        })?;
        (object, kind) = (between.object, between.kind.clone().map_err(anyhow::Error::msg)?);
    }
}
