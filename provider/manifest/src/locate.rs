//! From an ARM ID back to a kind, its place fields and its external name.

use std::cmp::Reverse;

use azure_native_catalog::{ArmId, Kind, Naming, PlaceRole, TemplatePart};
use azure_native_contract::Fields;

use crate::identity::id_of;

/// What a manifest must say to stand for an ID.
#[derive(Clone, Debug, PartialEq)]
pub struct Located<'a> {
    pub kind: &'a Kind,
    /// Every place field, `subscriptionId` included.
    pub place: Fields,
    pub external_name: String,
}

/// Finds the ID's kind in the catalog. Where several fit, the one whose template spells out the most wins.
pub fn locate(id: &ArmId) -> Option<Located<'static>> {
    let spelt_out = |kind: &Kind| -> usize {
        let length =
            |part: &TemplatePart| if let TemplatePart::Literal(text) = part { text.len() } else { 0 };
        kind.template.0.iter().map(length).sum()
    };
    azure_native_kinds::of_arm_type(&id.arm_type())
        .filter_map(|entry| locate_as(entry.load(), id))
        .min_by_key(|located| Reverse(spelt_out(located.kind)))
}

/// Reads the ID as one of `kind`; `None` if no manifest of that kind would give it.
pub fn locate_as<'a>(kind: &'a Kind, id: &ArmId) -> Option<Located<'a>> {
    let mut located = Located { kind, place: Fields::new(), external_name: id.name().to_owned() };
    if let Naming::Fixed(name) = &kind.naming {
        located.external_name.clone_from(name);
    }
    // From the end, since only a template's first placeholder can span segments.
    let mut rest = id.as_str();
    for (position, part) in kind.template.0.iter().enumerate().rev() {
        let start = match part {
            TemplatePart::Literal(text) => rest.len().checked_sub(text.len())?,
            _ if position == 0 => 0,
            _ => start_of_value(rest, &kind.template.0[position - 1])?,
        };
        let value;
        (rest, value) = rest.split_at_checked(start)?;
        match part {
            TemplatePart::Literal(_) => {}
            TemplatePart::ExternalName => value.clone_into(&mut located.external_name),
            TemplatePart::Parameter(name) => {
                let is_scope = kind
                    .place
                    .iter()
                    .any(|place| place.field.name == *name && place.role == PlaceRole::Scope);
                located
                    .place
                    .insert(name.clone(), if is_scope && value.is_empty() { "/" } else { value }.into());
            }
        }
    }
    (id_of(kind, &located.place, "", &located.external_name).ok()? == *id).then_some(located)
}

/// Where the placeholder at the end of `text` begins, given what the template has before it.
fn start_of_value(text: &str, before: &TemplatePart) -> Option<usize> {
    let TemplatePart::Literal(before) = before else { return None };
    match before.rsplit_once('/') {
        Some((_, prefix)) => Some(text.rfind('/')? + 1 + prefix.len()),
        None => Some(text.rfind(before.as_str())? + before.len()),
    }
}
