//! What a schema's keywords mean for the catalog.

use azure_native_catalog::{Field, FieldPath, Format, Step, Type};
use openapiv3::AdditionalProperties;
use serde_json::Value;

use crate::reader::{Definition, SchemaRef, Shape};

#[derive(Clone, Copy, PartialEq)]
pub enum Class {
    String,
    Integer,
    Number,
    Boolean,
    List,
    Object,
    Any,
}

pub fn class(shape: &Shape) -> Class {
    match shape.type_name {
        _ if !shape.properties.is_empty() && shape.type_name != Some("array") => Class::Object,
        Some("string") => Class::String,
        Some("integer") => Class::Integer,
        Some("number") => Class::Number,
        Some("boolean") => Class::Boolean,
        Some("array") => Class::List,
        None if shape.items.is_some() => Class::List,
        _ if shape.type_name == Some("file") || shape.format == Some("file") => Class::String,
        _ if shape.additional.is_some() => Class::Object,
        _ if !shape.values.is_empty() => Class::String,
        _ => Class::Any,
    }
}

/// `x-ms-mutability` has the operations that may see a field.
pub fn allows(shape: &Shape, operation: &str) -> bool {
    let listed =
        shape.extension("x-ms-mutability").and_then(Value::as_array).filter(|listed| !listed.is_empty());
    listed.is_none_or(|listed| listed.iter().any(|name| name == operation))
}

pub fn is_read_only(shape: &Shape) -> bool {
    shape.annotation(|data| data.read_only.then_some(())).is_some()
        || !allows(shape, "create") && !allows(shape, "update")
}

pub fn is_secret(shape: &Shape) -> bool {
    shape.extension("x-ms-secret").is_some_and(|flag| flag == true) || shape.format == Some("password")
}

fn format(shape: &Shape) -> Option<Format> {
    Some(match shape.format {
        Some("arm-id") => Format::ArmId,
        Some("uuid") => Format::Uuid,
        Some("duration") => Format::Duration,
        Some("date-time") => Format::DateTime,
        Some("ipv4" | "ipv6" | "cidr") => Format::Address,
        _ => return shape.extension("x-ms-arm-id-details").map(|_| Format::ArmId),
    })
}

pub fn string_type(shapes: &[Shape]) -> Type {
    if shapes.iter().any(|shape| shape.values.is_empty()) {
        let common =
            format(&shapes[0]).filter(|first| shapes.iter().all(|shape| format(shape) == Some(*first)));
        return common.map_or(Type::String, Type::Formatted);
    }
    let details = |shape: &Shape| shape.extension("x-ms-enum").cloned();
    let name = details(&shapes[0]).and_then(|details| details["name"].as_str().map(str::to_owned));
    let mut values = Vec::new();
    add_new(&mut values, shapes.iter().flat_map(|shape| shape.values.iter().copied()));
    Type::Enum {
        name: name.unwrap_or_else(|| definition_name(shapes)),
        values,
        closed: shapes
            .iter()
            .all(|shape| details(shape).is_none_or(|details| details["modelAsString"] == false)),
    }
}

fn add_new<'v>(values: &mut Vec<String>, more: impl IntoIterator<Item = &'v str>) {
    for value in more {
        if !values.iter().any(|known| known == value) {
            values.push(value.to_owned());
        }
    }
}

pub fn definition_name(shapes: &[Shape]) -> String {
    shapes
        .first()
        .and_then(|shape| shape.definition)
        .map(|definition| definition.name().to_owned())
        .unwrap_or_default()
}

pub fn list_keys(shape: &Shape) -> Vec<FieldPath> {
    let listed = shape.extension("x-ms-identifiers").and_then(Value::as_array).into_iter().flatten();
    let steps = |text: &str| {
        text.split(['/', '.']).filter(|step| !step.is_empty()).map(|step| Step::Key(step.into())).collect()
    };
    listed.filter_map(Value::as_str).map(|text| FieldPath(steps(text))).collect()
}

pub fn map_values<'a>(shape: &Shape<'a>) -> Option<SchemaRef<'a>> {
    match shape.additional? {
        AdditionalProperties::Schema(values) => Some(values.as_ref().into()),
        AdditionalProperties::Any(_) => None,
    }
}

/// Makes the field an open enum of the variants' values.
pub fn make_discriminator(field: &mut Field, shapes: &[Shape]) {
    let (name, mut values) = match std::mem::take(&mut field.ty) {
        Type::Enum { name, values, .. } => (name, values),
        _ => Default::default(),
    };
    let is_listed = !values.is_empty();
    for (position, shape) in shapes.iter().enumerate() {
        let Some(tag) = shape.discriminator.filter(|tag| tag.property_name == field.name) else { continue };
        let by_name = shape
            .definition
            .map(Definition::name)
            .filter(|_| position > 0 && !is_listed && tag.mapping.is_empty());
        add_new(&mut values, shape.extension("x-ms-discriminator-value").and_then(Value::as_str).or(by_name));
        add_new(&mut values, tag.mapping.keys().map(String::as_str));
    }
    if !values.is_empty() {
        field.ty = Type::Enum { name, values, closed: false };
    }
    // A request cannot choose its variant without it, whatever the specs say.
    field.read_only = false;
}

/// A bare `oneOf` is what its alternatives are.
pub fn is_typed(shape: &Shape) -> bool {
    shape.alternatives.is_empty() || class(shape) != Class::Any
}

/// What all of a union's variants are; `Any` where they disagree.
pub fn common_class(shapes: &[Shape]) -> Class {
    // A base's empty `properties` is there for its variants to fill.
    let is_placeholder = |shape: &Shape| {
        class(shape) == Class::Any && shape.type_name == Some("object") && shape.definition.is_some()
    };
    let has_fields = shapes.iter().any(|shape| !shape.properties.is_empty());
    let classes =
        shapes.iter().filter(|shape| is_typed(shape) && !(has_fields && is_placeholder(shape))).map(class);
    let common = classes.reduce(|one, other| match (one, other) {
        _ if one == other => one,
        (Class::Integer | Class::Number, Class::Integer | Class::Number) => Class::Number,
        _ => Class::Any,
    });
    common.unwrap_or(Class::Any)
}
