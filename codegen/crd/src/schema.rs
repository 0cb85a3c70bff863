//! The schemas of `forProvider`, `initProvider` and `atProvider`.

use azure_native_catalog::{
    API_VERSION_PATTERN, ARM_API_VERSION, ARM_BODY, ARM_TYPE, ARM_TYPE_PATTERN, Field, Kind, Object,
    PARENT_ID, ReferenceShape, ReferenceTarget, Type,
};
use serde_json::{Map, Value, json};

use crate::envelope::{FREE_FORM, PASSWORD, REFERENCE, SECRET, SECRET_KEY, SELECTOR};

/// Where fields have descriptions.
#[derive(Clone, Copy, PartialEq)]
pub enum Prose {
    Everywhere,
    /// A writable field is described in `forProvider` alone.
    Once,
    Nowhere,
}

pub fn for_provider(kind: &Kind, prose: Prose) -> Value {
    let mut schema = Side::Declared.fields(kind.for_provider_fields(), kind.body.open, prose);
    let fields = &mut schema["properties"];
    let (version, body) = if kind.is_generic() {
        fields[ARM_TYPE]["pattern"] = ARM_TYPE_PATTERN.into();
        fields[ARM_TYPE]["description"] =
            "The ARM type, such as Microsoft.Network/virtualNetworks/subnets.".into();
        fields[PARENT_ID]["description"] =
            "The ID of the group, subscription, parent or scope that it is in, or / for the tenant.".into();
        ("ARM's API version.", "The request's body, in ARM's own shape.")
    } else {
        (
            "ARM's API version. By default, the newest that this release knows and the manifest fits.",
            "Values in ARM's own shape, laid over the typed fields.",
        )
    };
    fields[ARM_API_VERSION] =
        json!({"type": "string", "pattern": API_VERSION_PATTERN, "description": version});
    fields[ARM_BODY] = json!({"type": "object", FREE_FORM: true, "description": body});
    schema
}

pub fn init_provider(kind: &Kind) -> Value {
    Side::Declared.object(&kind.body, Prose::Nowhere)
}

pub fn at_provider(kind: &Kind, prose: Prose) -> Value {
    let mut schema = Side::Observed.object(&kind.body, prose);
    let text = "What Azure returned and no typed field shows, in ARM's own shape, less secrets.";
    schema["properties"][ARM_BODY] = json!({"type": "object", FREE_FORM: true, "description": text});
    schema
}

/// The keys by which a manifest can give the field.
pub fn keys(field: &Field) -> Vec<String> {
    field.keys().collect()
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Declared,
    Observed,
}

impl Side {
    fn object(self, object: &Object, prose: Prose) -> Value {
        self.fields(object.fields.iter(), object.open, prose)
    }

    fn fields<'a>(self, fields: impl Iterator<Item = &'a Field>, open: bool, prose: Prose) -> Value {
        let properties: Map<_, _> = match self {
            Self::Declared => {
                fields.filter(|field| !field.read_only).flat_map(|field| declared(field, prose)).collect()
            }
            Self::Observed => {
                fields.filter(|field| !field.secret).map(|field| observed(field, prose)).collect()
            }
        };
        let mut schema = json!({"type": "object"});
        if !properties.is_empty() {
            schema["properties"] = Value::Object(properties);
        }
        if open {
            schema[FREE_FORM] = true.into();
        }
        schema
    }

    fn ty(self, ty: &Type, prose: Prose) -> Value {
        match ty {
            Type::Enum { values, closed: true, .. } if self == Self::Declared && !values.is_empty() => {
                json!({"type": "string", "enum": values})
            }
            Type::String | Type::Formatted(_) | Type::Enum { .. } => json!({"type": "string"}),
            Type::Integer => json!({"type": "integer", "format": "int64"}),
            Type::Number => json!({"type": "number"}),
            Type::Boolean => json!({"type": "boolean"}),
            Type::Any => json!({FREE_FORM: true}),
            Type::Object(object) => self.object(object, prose),
            Type::List { items, .. } => list_of(self.ty(items, prose)),
            Type::Map(values) => container("object", "additionalProperties", self.ty(values, prose)),
        }
    }
}

fn list_of(items: Value) -> Value {
    container("array", "items", items)
}

fn container(ty: &str, keyword: &str, inner: Value) -> Value {
    let mut schema = json!({"type": ty});
    schema[keyword] = inner;
    schema
}

fn observed(field: &Field, prose: Prose) -> (String, Value) {
    let prose = if prose == Prose::Once && field.read_only { Prose::Everywhere } else { prose };
    let text = field.description.clone().filter(|_| prose == Prose::Everywhere);
    (field.name.clone(), described(Side::Observed.ty(&field.ty, prose), text.unwrap_or_default()))
}

/// One schema for each of the field's [`keys`].
fn declared(field: &Field, prose: Prose) -> impl Iterator<Item = (String, Value)> {
    let own = match field.ty {
        Type::Map(_) if field.secret => SECRET.clone(),
        _ if field.can_be_generated() => PASSWORD.clone(),
        _ if field.secret => SECRET_KEY.clone(),
        _ => Side::Declared.ty(&field.ty, prose),
    };
    let mut schemas = vec![(own, description(field))];
    if let Some(target) = &field.reference {
        let reference = match field.reference_shape() {
            Some(ReferenceShape::One) => REFERENCE.clone(),
            _ => list_of(REFERENCE.clone()),
        };
        let source = source(field, target);
        schemas.push((reference, format!("{source}, chosen by name.")));
        schemas.push((SELECTOR.clone(), format!("{source}, chosen by labels.")));
    }
    if field.named_by.is_some() {
        let text = format!("Fills {} from a name, which is looked up in Azure at this scope.", field.name);
        schemas.push((json!({"type": "string"}), text));
    }
    keys(field).into_iter().zip(schemas).map(move |(key, (schema, text))| {
        (key, if prose == Prose::Nowhere { schema } else { described(schema, text) })
    })
}

fn described(mut schema: Value, text: String) -> Value {
    if !text.is_empty() {
        schema["description"] = text.into();
    }
    schema
}

/// Azure's words, then what the catalog knows and the schema does not show.
fn description(field: &Field) -> String {
    let notes = [
        field.deprecated.then(|| {
            "Deprecated: the current API version lacks it, so a manifest that has it uses an older one."
                .into()
        }),
        field.description.clone(),
        known_values(&field.ty).filter(|_| !field.secret).map(|values| format!("Known values: {values}.")),
        field.secret.then(|| secret_note(&field.ty).into()),
        match (field.required, field.defaults_to_tenant()) {
            (_, true) => Some("By default, the provider config's tenant.".into()),
            (required, _) => required.then(|| "Required.".into()),
        },
        field.create_only.then(|| "Cannot be changed after creation.".into()),
    ];
    notes.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

fn known_values(ty: &Type) -> Option<String> {
    match ty {
        Type::Enum { values, closed: false, .. } if !values.is_empty() => Some(values.join(", ")),
        Type::List { items, .. } => known_values(items),
        _ => None,
    }
}

fn secret_note(ty: &Type) -> &'static str {
    match ty {
        Type::Map(_) => "Every key of a Secret in this namespace.",
        _ if ty.is_string() => {
            "One key of a Secret in this namespace. With `generate`, the provider makes a password."
        }
        _ => "One key of a Secret in this namespace, which holds the value as JSON.",
    }
}

fn source(field: &Field, target: &ReferenceTarget) -> String {
    let kinds: Vec<_> = target.kinds.iter().map(|name| name.kind.as_str()).collect();
    match kinds.as_slice() {
        [] => format!("Fills {} from an object of the given apiVersion and kind", field.name),
        _ => format!("Fills {} from an object, by default of kind {}", field.name, kinds.join(" or ")),
    }
}
