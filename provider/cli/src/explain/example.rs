//! A small manifest of any kind. It has literal IDs, so that it can be planned alone.

use azure_native_catalog::{
    ARM_API_VERSION, ARM_BODY, ARM_TYPE, Field, FieldPath, Format, Kind, Object, PlaceField, PlaceRole,
    TemplatePart, Type,
};
use azure_native_contract::Fields;
use azure_native_json::{Value, json};

const NAME: &str = "example";
const GUID: &str = "00000000-0000-0000-0000-000000000000";

/// The place, what is required, and the field that `trail` leads to.
pub fn manifest(kind: &Kind, trail: &[&Field]) -> Value {
    let mut fields = members(&kind.body, trail);
    let is_asked = |field: &Field| trail.first().is_some_and(|first| first.name == field.name);
    let places = kind.place.iter().filter(|place| place.field.required || is_asked(&place.field));
    fields.extend(places.map(|place| match place.field.ty {
        Type::Integer | Type::Number => entry(&place.field, &[]),
        _ => (place.field.name.clone(), place_text(place).into()),
    }));
    // Many specs call it optional where Azure insists on it.
    let is_in_group = kind.place.iter().any(|place| place.role == PlaceRole::ResourceGroup);
    if let Some(location) = kind.body.writable_fields().find(|field| is_in_group && field.name == "location")
    {
        fields.extend([entry(location, &[])]);
    }
    // Without these it would read as absent.
    for test in kind.behaviour.absent_when.iter().filter(|test| test.holds(&json!({}))) {
        let needed = kind.body.writable_fields().filter(|field| test.path == FieldPath::key(&field.name));
        fields.extend(needed.map(|field| entry(field, &[])));
    }
    if kind.is_generic() {
        fields.insert(ARM_TYPE, "Microsoft.Example/widgets".into());
        fields.insert(ARM_API_VERSION, "2026-12-01".into());
        fields.insert(ARM_BODY, json!({"location": "westeurope", "properties": {"size": 3}}));
    }
    json!({
        "apiVersion": kind.name.group_version(),
        "kind": kind.name.kind,
        "metadata": {"name": NAME},
        "spec": {"forProvider": fields},
    })
}

fn members(object: &Object, trail: &[&Field]) -> Fields {
    let member = |field: &Field| match trail.split_first() {
        Some((first, rest)) if first.name == field.name => Some(entry(field, rest)),
        _ => (field.required && !field.defaults_to_tenant()).then(|| entry(field, &[])),
    };
    object.writable_fields().filter_map(member).collect()
}

fn entry(field: &Field, trail: &[&Field]) -> (String, Value) {
    match (field.secret_ref_name(), &field.ty) {
        (Some(key), Type::Map(_)) => (key, json!({"name": NAME})),
        (Some(key), _) => (key, json!({"name": NAME, "key": field.name})),
        (None, ty) => (field.name.clone(), value(field, ty, trail)),
    }
}

fn value(field: &Field, ty: &Type, trail: &[&Field]) -> Value {
    let takes_id = field.reference.as_ref().is_some_and(|target| target.field_path.is_none());
    match ty {
        Type::Enum { values, .. } if !values.is_empty() => {
            let usual = values.iter().find(|value| field.default.as_ref().is_some_and(|it| it == *value));
            usual.unwrap_or(&values[0]).as_str().into()
        }
        Type::Formatted(Format::ArmId) => target_id(field).into(),
        Type::String if takes_id => target_id(field).into(),
        Type::String | Type::Enum { .. } => NAME.into(),
        Type::Formatted(Format::Location) => "westeurope".into(),
        Type::Formatted(Format::Uuid) => GUID.into(),
        Type::Formatted(Format::Duration) => "PT1H".into(),
        Type::Formatted(Format::DateTime) => "2030-01-01T00:00:00Z".into(),
        Type::Formatted(Format::Address) if field.name.to_lowercase().contains("prefix") => {
            "10.0.0.0/24".into()
        }
        Type::Formatted(Format::Address) => "10.0.0.4".into(),
        Type::Integer | Type::Number => {
            field.default.clone().filter(|it| it.as_i64().is_some()).unwrap_or(1.into())
        }
        Type::Boolean => field.default.clone().filter(Value::is_boolean).unwrap_or(true.into()),
        Type::Any => json!({}),
        Type::Object(object) => {
            let mut fields = members(object, trail);
            let is_key = |inner: &&Field| match inner.name.as_str() {
                "name" => field.children.is_some() || fields.is_empty() && object.field("id").is_none(),
                "id" => fields.is_empty() && field.children.is_none() && inner.reference.is_some(),
                _ => false,
            };
            let keys: Vec<_> = object.writable_fields().filter(is_key).map(|key| entry(key, &[])).collect();
            fields.extend(keys);
            fields.into()
        }
        Type::List { items, .. } => json!([value(field, items, trail)]),
        Type::Map(_) if takes_id => json!({target_id(field): {}}),
        Type::Map(values) => json!({NAME: value(field, values, trail)}),
    }
}

fn group_id() -> String {
    format!("/subscriptions/{GUID}/resourceGroups/{NAME}")
}

fn target_id(field: &Field) -> String {
    let usual = field.reference.as_ref().and_then(|target| azure_native_kinds::find(target.kinds.first()?));
    usual.map_or_else(group_id, id_of)
}

fn id_of(kind: &Kind) -> String {
    let text = |part: &TemplatePart| match part {
        TemplatePart::Literal(text) => text.clone(),
        TemplatePart::ExternalName => NAME.into(),
        TemplatePart::Parameter(name) => {
            kind.place.iter().find(|place| place.field.name == *name).map(place_text).unwrap_or_default()
        }
    };
    kind.template.0.iter().map(text).collect()
}

fn place_text(place: &PlaceField) -> String {
    match &place.role {
        PlaceRole::Subscription | PlaceRole::Name => GUID.into(),
        PlaceRole::Scope => target_id(&place.field),
        PlaceRole::Parent(arm_type) => match azure_native_kinds::of_arm_type(arm_type).next() {
            Some(parent) => id_of(parent.load()),
            None => {
                let (namespace, types) = arm_type.split_once('/').unwrap_or_default();
                let named: String = types.split('/').map(|segment| format!("/{segment}/{NAME}")).collect();
                format!("{}/providers/{namespace}{named}", group_id())
            }
        },
        PlaceRole::ResourceGroup | PlaceRole::Parameter => match &place.field.ty {
            Type::Enum { values, .. } if !values.is_empty() => values[0].clone(),
            Type::Formatted(Format::Location) => "westeurope".into(),
            _ => NAME.into(),
        },
    }
}
