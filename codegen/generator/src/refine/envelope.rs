//! The fields that ARM itself owns, around a resource's `properties`.

use azure_native_catalog::{Field, Format, Kind, Object, Type};

use super::{each_nested, each_object};
use crate::discover::index::Index;

/// Azure sets these, though many specs do not say so.
const SERVER_OWNED: [&str; 3] = ["provisioningState", "resourceGuid", "systemData"];

pub fn trim_envelopes(kind: &mut Kind, _: &Index) {
    each_nested(&mut kind.body, &mut |_, object| {
        if is_sub_resource(object) {
            // Without an `etag` beside it, a `type` can say which child this is, as a Traffic Manager endpoint's does.
            trim(object, object.field("etag").is_some());
        }
    });
    let body = &mut kind.body;
    trim(body, body.field("properties").is_some());
    body.fields.retain(|field| field.name != "id" && field.name != "name");
    body.fields.extend([
        own("id", Type::Formatted(Format::ArmId), "The resource's ARM ID."),
        own("name", Type::String, "The resource's name in Azure."),
    ]);
    for field in &mut body.fields {
        match field.name.as_str() {
            "location" => field.create_only = true,
            "tags" => {
                // ARM lets any resource's tags change, whatever its specs say.
                field.create_only = false;
                if field.ty == Type::Any {
                    field.ty = Type::Map(Box::new(Type::String));
                }
            }
            _ => {}
        }
    }
    each_object(body, |_, object| {
        object
            .fields
            .iter_mut()
            .for_each(|field| field.read_only |= SERVER_OWNED.contains(&field.name.as_str()));
    });
}

fn own(name: &str, ty: Type, description: &str) -> Field {
    Field { read_only: true, description: Some(description.into()), ..Field::new(name, ty) }
}

/// An inline child, or a part such as a load balancer's probe: ARM derives its ID from its name.
fn is_sub_resource(object: &Object) -> bool {
    let has = |name| object.field(name).is_some();
    has("id")
        && has("name")
        && (object.field("properties").is_some_and(|field| matches!(field.ty, Type::Object(_)))
            || has("etag"))
}

/// In a standard envelope, a `type` that is optional, free text is ARM's own, though not marked read-only.
fn trim(envelope: &mut Object, is_standard: bool) {
    let is_arm_type = |field: &Field| {
        field.name == "type"
            && (field.read_only || is_standard && field.ty == Type::String && !field.required)
    };
    envelope.fields.retain(|field| !field.name.eq_ignore_ascii_case("etag") && !is_arm_type(field));
    let is_named = envelope.field("name").is_some_and(|name| !name.read_only);
    envelope.fields.iter_mut().filter(|field| field.name == "id").for_each(|id| id.read_only |= is_named);
}
