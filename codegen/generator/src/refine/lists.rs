//! What tells a list's items apart, and which lists hold child resources.

use azure_native_catalog::{ChildMode, FieldPath, InlineChildren, Kind, Object, Step, Type};

use super::each_object;
use crate::discover::index::Index;

pub fn choose_list_keys(kind: &mut Kind, _: &Index) {
    each_object(&mut kind.body, |_, object| object.fields.iter_mut().for_each(|field| choose(&mut field.ty)));
}

fn choose(ty: &mut Type) {
    match ty {
        Type::List { items, keys } => {
            *keys = match items.as_ref() {
                Type::Object(item) => usable(keys, item).unwrap_or_else(|| inferred(item)),
                _ => Vec::new(),
            };
            choose(items);
        }
        Type::Map(values) => choose(values),
        _ => {}
    }
}

/// The specs' keys without their `properties`, if a manifest can give each of them.
fn usable(keys: &[FieldPath], item: &Object) -> Option<Vec<FieldPath>> {
    let lifted = keys.iter().map(|key| {
        let path = FieldPath(
            key.0.iter().filter(|step| **step != Step::Key("properties".into())).cloned().collect(),
        );
        let (field, ty) = path.resolve(item).ok()?;
        let is_scalar = ty.is_string() || matches!(ty, Type::Integer | Type::Number | Type::Boolean);
        field.is_some_and(|field| is_scalar && !field.read_only && !field.secret).then_some(path)
    });
    lifted.collect::<Option<Vec<_>>>().filter(|keys| !keys.is_empty())
}

/// A sub-resource goes by its name, and a reference by its ID. Any other list may well be in order.
fn inferred(item: &Object) -> Vec<FieldPath> {
    let writable = |name| item.field(name).filter(|field| !field.read_only && field.ty.is_string());
    let is_sub_resource =
        item.fields.iter().any(|field| field.lifted > 0) || item.field("id").is_some_and(|id| id.read_only);
    let key =
        writable("name").filter(|_| is_sub_resource).or(writable("id").filter(|id| id.reference.is_some()));
    key.map(|field| FieldPath::key(&field.name)).into_iter().collect()
}

/// A list that is named as a child type, and whose items are sub-resources.
pub fn find_inline_children(kind: &mut Kind, index: &Index) {
    for field in kind.body.fields.iter_mut().filter(|field| !field.read_only) {
        let Type::List { items, keys } = &mut field.ty else { continue };
        let Type::Object(item) = items.as_ref() else { continue };
        if item.field("name").is_none_or(|name| name.read_only)
            || item.fields.iter().all(|field| field.lifted == 0)
        {
            continue;
        }
        let segments = [field.name.clone(), format!("{}s", item.name)];
        let children =
            segments.iter().flat_map(|segment| index.of_type(&format!("{}/{segment}", kind.arm_type)));
        if let Some(child) = children.into_iter().find(|child| !child.has_fixed_name) {
            let segment = child.arm_type.rsplit('/').next().unwrap_or_default().to_owned();
            field.children = Some(InlineChildren {
                segment,
                kind: child.name.clone(),
                mode: ChildMode::Carried,
                keep_one: None,
            });
            *keys = vec![FieldPath::key("name")];
        }
    }
}
