//! The values that the operator takes from other objects: IDs, and what ConfigMaps hold.

use azure_native_catalog::{Field, FieldPath, Kind, ReferenceShape, Step, Type};
use azure_native_contract::{ConfigMapKeyRef, Reference, ValueFrom};
use azure_native_json::{Text, Value, json};
use serde::Deserialize;

use super::{
    estate::Link,
    fields::{Spot, Translator},
    outputs, place,
};
use crate::table;

const NO_ID: &str =
    "a reference cannot stand here, and the ID is not known; give the object, and --subscription";

/// A reference to an object of `kind`, with no more keys than the field needs.
pub fn reference(field: &Field, kind: &Kind, name: &str, path: Option<FieldPath>) -> Reference {
    let usual = field.reference.clone().unwrap_or_default();
    let is_implied = usual.kinds == std::slice::from_ref(&kind.name);
    let id = || FieldPath::key("id");
    Reference {
        api_version: (!is_implied).then(|| kind.name.group_version()),
        kind: (!is_implied).then(|| kind.name.kind.clone()),
        field_path: Some(path.unwrap_or_else(id)).filter(|path| *path != usual.field_path.unwrap_or_else(id)),
        ..Reference::named(name)
    }
}

fn built_in_role(name: &str) -> Option<String> {
    let role =
        table::rows(include_str!("../../data/roles.tsv")).find(|row| row[1].eq_ignore_ascii_case(name))?;
    Some(format!("/providers/Microsoft.Authorization/roleDefinitions/{}", role[0]))
}

impl Translator<'_> {
    /// One link, or a list or map of them. A literal would win over references, so all are one or the other.
    pub fn links(&mut self, field: &Field, value: &Value, spot: &Spot) -> Option<(String, Value)> {
        let given: Vec<(Spot, &Value)> = match (&field.ty, value) {
            (Type::List { .. } | Type::Map(_), Value::Array(items)) => (items.iter().enumerate())
                .map(|(at, item)| (spot.below(Step::Index(at)), item.get("reference").unwrap_or(item)))
                .collect(),
            (Type::Map(_), Value::Object(entries)) => {
                let id = |(key, value): (&Text, _)| {
                    let spot = spot.key(key);
                    Some((key.clone(), self.literal_id(&self.link(value, &spot)?, &spot)?))
                };
                return Some((field.name.clone(), entries.iter().filter_map(id).collect()));
            }
            (ty, _) if ty.is_string() || *ty == Type::Any => vec![(spot.clone(), value)],
            _ => return self.omit(spot, "the field here is of another type"),
        };
        let links: Vec<_> =
            given.iter().filter_map(|(spot, value)| Some((spot, self.link(value, spot)?))).collect();
        if let [(_, link)] = &links[..]
            && field.ty.is_string()
            && self.known_id(link, spot).is_none()
        {
            if let Some(role) = field.lookup_name().zip(link.well_known_name.clone().map(Value::from)) {
                return Some(role);
            }
            let target = self.estate.kind_of(self.source, link).zip(link.name.as_ref());
            if let Some((kind, name)) = target.filter(|_| field.reference.is_none()) {
                return self.read_from_object(kind, name, FieldPath::key("id"), spot);
            }
        }
        let named = |link: &Link| {
            let (name, _) = link.name.as_ref().zip(field.reference.as_ref())?;
            Some(json!(reference(field, self.estate.kind_of(self.source, link)?, name, None)))
        };
        let can_refer = links.iter().filter(|(_, link)| named(link).is_some()).count();
        let are_known = links.iter().all(|(_, link)| self.known_id(link, spot).is_some());
        let by_reference = can_refer > 0 && (can_refer == links.len() || !are_known);
        let mut values: Vec<Value> = (links.iter())
            .filter_map(|(spot, link)| match by_reference {
                true => named(link)
                    .or_else(|| self.omit(spot, "a list cannot mix IDs and references; give --subscription")),
                false => self.literal_id(link, spot).map(Value::from),
            })
            .collect();
        if values.len() < given.len() {
            values.first()?;
            self.shorten(spot);
        }
        let key = if by_reference { field.ref_name()? } else { field.name.clone() };
        match &field.ty {
            Type::Map(_) if !by_reference => {
                Some((key, values.iter().filter_map(|id| Some((id.as_str()?, json!({})))).collect()))
            }
            Type::Map(_) | Type::List { .. } => Some((key, values.into())),
            _ => Some((key, values.pop()?)),
        }
    }

    fn link(&self, value: &Value, spot: &Spot) -> Option<Link> {
        Link::of(value).or_else(|| self.omit(spot, "a reference has `armId`, or `group`, `kind` and `name`"))
    }

    fn known_id(&self, link: &Link, spot: &Spot) -> Option<String> {
        match (&link.arm_id, &link.well_known_name) {
            (Some(id), _) => Some(id.clone()),
            // Elsewhere, a well-known name is a word that Azure takes in place of an ID, such as `system`.
            (_, Some(name)) if !spot.source.to_string().contains("roleDefinition") => Some(name.clone()),
            (_, Some(name)) => {
                self.source.status()["roleDefinitionId"].as_str().map(String::from).or(built_in_role(name))
            }
            _ => place::id_of(self.estate.targets(self.source, link).first()?, self.estate).map(String::from),
        }
    }

    pub fn literal_id(&self, link: &Link, spot: &Spot) -> Option<String> {
        self.known_id(link, spot).or_else(|| match &link.well_known_name {
            Some(name) => self.omit(
                spot,
                format_args!("the ID of the role {name:?} is not known; `az role definition list` has it"),
            ),
            None => self.omit(spot, NO_ID),
        })
    }

    /// What another object exports is read from that object, and all else from its ConfigMap. The result is the
    /// field's reference, if it takes one.
    pub fn configured(
        &mut self,
        field: Option<&Field>,
        value: &Value,
        spot: &Spot,
    ) -> Option<(String, Value)> {
        let Ok(from) = ConfigMapKeyRef::deserialize(value) else {
            return self.omit(spot, "it must have a ConfigMap's `name` and `key`");
        };
        let exporter = self.estate.exports.exporter(self.source, &from.name, &from.key);
        let observed = exporter.and_then(|(object, read)| {
            let (group, kind) = (Some(object.group.clone()), Some(object.kind.clone()));
            let link = Link { group, kind, name: Some(object.metadata.name.clone()), ..Link::default() };
            let kind = self.estate.kind_of(self.source, &link)?;
            let output = outputs::output_of(kind, object, read?)?;
            let path = output.field_path.filter(|_| output.action.is_none() && output.template.is_none())?;
            Some((kind, &object.metadata.name, path.parse().ok()?))
        });
        match (observed, field.filter(|field| field.reference_shape() == Some(ReferenceShape::One))) {
            (Some((kind, name, path)), Some(field)) => {
                Some((field.ref_name()?, json!(reference(field, kind, name, Some(path)))))
            }
            (Some((kind, name, path)), None) => self.read_from_object(kind, name, path, spot),
            (None, _) => {
                self.read_from(spot, ValueFrom { config_map_key_ref: Some(from), ..ValueFrom::default() })
            }
        }
    }

    fn read_from_object<T>(&mut self, kind: &Kind, name: &str, path: FieldPath, spot: &Spot) -> Option<T> {
        let (api_version, kind) = (Some(kind.name.group_version()), Some(kind.name.kind.clone()));
        let resource_ref =
            Some(Reference { api_version, kind, field_path: Some(path), ..Reference::named(name) });
        self.read_from(spot, ValueFrom { resource_ref, ..ValueFrom::default() })
    }
}
