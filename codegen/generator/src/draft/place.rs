//! A kind's place fields and external-name template, from its path.

use azure_native_catalog::{
    Field, FieldPath, Format, KindName, PlaceField, PlaceRole, ReferenceTarget, Template, TemplatePart, Type,
};

use crate::{
    discover::{
        Resource,
        index::Index,
        route::{self, RESOURCE_GROUPS, Segment},
    },
    words,
};

const SCOPE_FIELD: &str = "scopeId";

fn place_field(
    role: PlaceRole,
    name: &str,
    ty: Type,
    target: ReferenceTarget,
    description: String,
) -> PlaceField {
    let required = role != PlaceRole::Subscription;
    let field =
        Field { required, reference: Some(target), description: Some(description), ..Field::new(name, ty) };
    PlaceField { role, field }
}

fn id_field(role: PlaceRole, name: &str, kinds: Vec<KindName>, description: String) -> PlaceField {
    place_field(
        role,
        name,
        Type::Formatted(Format::ArmId),
        ReferenceTarget { kinds, field_path: None },
        description,
    )
}

/// The ancestors that users name, nearest first, each with the number of segments that its ID covers.
fn ancestors<'a>(resource: &'a Resource, index: &'a Index) -> impl Iterator<Item = (usize, PlaceField)> {
    let segments = &resource.route.segments;
    let shortest = if resource.has_several_scopes { resource.route.scope_length + 2 } else { 2 };
    (shortest..segments.len() - 1).rev().step_by(2).filter_map(|length| {
        let (arm_type, at) = route::type_of(&segments[..length])?;
        let is_named =
            arm_type != RESOURCE_GROUPS && (length - at) % 2 == 0 && segments[length - 1].literal().is_none();
        let parent = index.of_type(&arm_type).find(|known| is_named && !known.has_fixed_name)?;
        let name = format!("{}Id", words::lower_camel(&parent.name.kind));
        let description = format!("The ARM ID of the {} that this belongs to.", parent.name.kind);
        Some((
            length,
            id_field(
                PlaceRole::Parent(parent.arm_type.clone()),
                &name,
                vec![parent.name.clone()],
                description,
            ),
        ))
    })
}

fn scope(index: &Index) -> PlaceField {
    let description = "The ARM ID of the subscription, resource group or resource that this applies to.";
    id_field(PlaceRole::Scope, SCOPE_FIELD, index.kinds_of_type(RESOURCE_GROUPS), description.into())
}

/// The field for the parameter at `at`, if one stands there.
fn parameter(
    segments: &[Segment],
    at: usize,
    index: &Index,
    is_taken: impl Fn(&str) -> bool,
) -> Option<PlaceField> {
    let Segment::Parameter(parameter) = &segments[at] else { return None };
    let target = |kinds, path| ReferenceTarget { kinds, field_path: Some(FieldPath::key(path)) };
    let collection = at.checked_sub(1).and_then(|before| segments[before].literal()).unwrap_or("parent");
    Some(match (at, collection.to_lowercase().as_str()) {
        (1, "subscriptions") => {
            let target = target(index.kinds_of_type("Microsoft.Subscription/aliases"), "subscriptionId");
            let description =
                "The subscription; by default the referenced resource group's, else the provider config's.";
            place_field(PlaceRole::Subscription, "subscriptionId", Type::String, target, description.into())
        }
        (3, "resourcegroups") => {
            let target = target(index.kinds_of_type(RESOURCE_GROUPS), "name");
            place_field(
                PlaceRole::ResourceGroup,
                "resourceGroupName",
                Type::String,
                target,
                "The name of the resource group.".into(),
            )
        }
        _ => {
            let noun = words::lower_camel(&words::singular(collection));
            let names = [words::lower_camel(&parameter.name), format!("{noun}Name")].into_iter();
            let is_free = |name: &String| {
                !["", "id", "name", "subscriptionId", "resourceGroupName"].contains(&name.as_str())
                    && !is_taken(name)
            };
            let name = names.into_iter().find(is_free).unwrap_or_else(|| format!("{noun}Name{at}"));
            let description = parameter
                .description
                .clone()
                .unwrap_or_else(|| format!("The name under `{collection}` in the ARM ID."));
            place_field(PlaceRole::Parameter, &name, Type::String, target(Vec::new(), "name"), description)
        }
    })
}

pub fn push_literal(parts: &mut Vec<TemplatePart>, text: &str) {
    match parts.last_mut() {
        Some(TemplatePart::Literal(before)) => before.push_str(text),
        _ => parts.push(TemplatePart::Literal(text.to_owned())),
    }
}

/// `envelope` has the names at the top of the body, which a path parameter gives way to.
pub fn derive(resource: &Resource, index: &Index, envelope: &[&str]) -> (Vec<PlaceField>, Template) {
    let segments = &resource.route.segments;
    let any_scope = resource.has_several_scopes.then(|| (resource.route.scope_length, scope(index)));
    let (covered, mut place) = ancestors(resource, index)
        .next()
        .or(any_scope)
        .map_or((0, Vec::new()), |(length, field)| (length, vec![field]));
    let mut parts: Vec<_> =
        place.iter().map(|place| TemplatePart::Parameter(place.field.name.clone())).collect();
    for (at, segment) in segments.iter().enumerate().skip(covered) {
        push_literal(&mut parts, "/");
        let is_taken =
            |name: &str| envelope.contains(&name) || place.iter().any(|place| place.field.name == name);
        match (segment.literal(), parameter(segments, at, index, is_taken)) {
            (Some(_), _) if at == 2 && segment.is("resourceGroups") => {
                push_literal(&mut parts, "resourceGroups")
            }
            (Some(text), _) => push_literal(&mut parts, text),
            (None, Some(field)) if at + 1 < segments.len() => {
                parts.push(TemplatePart::Parameter(field.field.name.clone()));
                place.push(field);
            }
            (None, _) => parts.push(TemplatePart::ExternalName),
        }
    }
    (place, Template(parts))
}

/// What an override's template may name beside the derived place: any ancestor, and any path parameter.
pub fn alternatives(resource: &Resource, index: &Index) -> Vec<PlaceField> {
    let segments = &resource.route.segments;
    let parameters = (0..segments.len() - 1).filter_map(|at| parameter(segments, at, index, |_| false));
    ancestors(resource, index).map(|(_, field)| field).chain(parameters).collect()
}
