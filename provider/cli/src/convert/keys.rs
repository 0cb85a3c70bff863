//! Which of an object's fields a key of the operator's stands for.

use azure_native_catalog::{Field, Kind, Object, Type};
use azure_native_contract::Fields;
use azure_native_json::{Text, Value};

use super::estate::Link;
use crate::peer;

/// The keys of `spec` that are not of the resource's body.
pub const ENVELOPE: [&str; 5] =
    ["azureName", "azureNameFromConfig", "operatorSpec", "originalVersion", "owner"];

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Plain,
    /// `subnetReference`, for `subnetId`.
    Reference,
    /// `principalIdFromConfig`, for `principalId`.
    FromConfig,
}

pub enum Meaning<'a> {
    Field(&'a Field, Form),
    /// Its members are the object's own, this many `properties` deep: it is `properties`, or a union's variant.
    Members(u8),
    Unknown,
}

fn letters(name: &str) -> String {
    name.chars().filter(char::is_ascii_alphanumeric).map(|letter| letter.to_ascii_lowercase()).collect()
}

/// What a name's singular and plural share, wherever its words part: `policy` and `Policies`.
pub fn skeleton(name: &str) -> String {
    letters(name).replace(['e', 's'], "").replace('y', "i")
}

/// `depth` counts the `properties` that the source has spelt out above the key.
pub fn meaning<'a>(
    object: &'a Object,
    depth: u8,
    key: &str,
    value: &Value,
    source_kind: &str,
) -> Meaning<'a> {
    let goes_deeper = object.fields.iter().any(|field| field.lifted > depth);
    if key == "properties" && value.is_object() && goes_deeper {
        return Meaning::Members(depth + 1);
    }
    let plain = |name: &str| best(object, depth, name, value, |field| is_spelt(field, name));
    let direct = plain(key);
    if Link::of(value).is_none()
        && value.as_object().is_some_and(|members| is_variant(object, key, members, direct))
    {
        return Meaning::Members(depth);
    }
    let referred = || {
        let stem = ["References", "Reference"].iter().find_map(|ending| key.strip_suffix(ending));
        let stem = stem.or((key == "reference").then_some("id"))?;
        // The operator takes `Id` off the name, and at times the plural with it.
        let takes_ids = |field: &&Field| !field.read_only && field.ty.innermost_object().is_none();
        plain(stem).filter(takes_ids).or_else(|| {
            ["id", "", "resourceid", "armid"].iter().find_map(|ending| {
                let name = skeleton(&format!("{stem}{ending}"));
                best(object, depth, key, value, |field| {
                    takes_ids(&field) && skeleton(wire_name(field)) == name
                })
            })
        })
    };
    // Where a name would clash with one of its own, it puts the kind in front.
    let prefixed =
        || plain(letters(key).strip_prefix(&letters(source_kind))?).filter(|field| fits(field, value));
    (direct.map(|field| (field, Form::Plain)))
        .or_else(|| Some((referred()?, Form::Reference)))
        .or_else(|| Some((plain(key.strip_suffix("FromConfig")?)?, Form::FromConfig)))
        .or_else(|| Some((plain(key.strip_suffix("FromSecret")?)?, Form::Plain)))
        .or_else(|| Some((prefixed()?, Form::Plain)))
        .map_or(Meaning::Unknown, |(field, form)| Meaning::Field(field, form))
}

fn wire_name(field: &Field) -> &str {
    field.wire_name.as_deref().unwrap_or(&field.name)
}

fn is_spelt(field: &Field, name: &str) -> bool {
    let name = letters(name);
    letters(&field.name) == name || letters(wire_name(field)) == name
}

/// Two fields can have one name on the wire: at two depths, or with two types.
fn best<'a>(
    object: &'a Object,
    depth: u8,
    key: &str,
    value: &Value,
    is_meant: impl Fn(&Field) -> bool,
) -> Option<&'a Field> {
    object.fields.iter().filter(|field| is_meant(field)).min_by_key(|field| {
        (field.read_only, field.lifted < depth, !fits(field, value), wire_name(field) != key, field.lifted)
    })
}

fn fits(field: &Field, value: &Value) -> bool {
    match (&field.ty, value) {
        (Type::Any, _)
        | (Type::Object(_) | Type::Map(_), Value::Object(_))
        | (Type::List { .. }, Value::Array(_))
        | (Type::Integer | Type::Number, Value::Number(_))
        | (Type::Boolean, Value::Bool(_)) => true,
        (ty, value) => ty.is_string() && value.is_string(),
    }
}

/// The operator wraps a union's fields in a key that is named after the variant, as its discriminator is.
fn is_variant(union: &Object, key: &str, members: &Fields, namesake: Option<&Field>) -> bool {
    let selects = |(name, value): (&Text, &Value)| {
        let field = union.writable_fields().find(|field| wire_name(field) == name);
        let (Some(Field { ty: Type::Enum { values, .. }, required, .. }), Some(variant)) =
            (field, value.as_str())
        else {
            return false;
        };
        let is_own =
            namesake.and_then(|it| it.ty.innermost_object()).is_some_and(|it| it.field(name).is_some());
        let (key, chosen) = (skeleton(key), skeleton(variant));
        let is_alike = !chosen.is_empty() && (key.contains(&chosen) || chosen.contains(&key));
        !is_own && (is_alike || (*required && namesake.is_none() && values.iter().any(|it| it == variant)))
    };
    members.iter().any(selects)
}

/// How many of the body's top-level keys the kind lacks, and how many there are.
pub fn count_unknown(kind: &Kind, source: &peer::Object) -> (usize, usize) {
    let body =
        source.spec().as_object().into_iter().flatten().filter(|(key, _)| !ENVELOPE.contains(&key.as_str()));
    let mut open: Vec<_> = body.map(|member| (0, member)).collect();
    let (mut unknown, mut all) = (0, 0);
    while let Some((depth, (key, value))) = open.pop() {
        match meaning(&kind.body, depth, key, value, &source.kind) {
            Meaning::Members(depth) => {
                open.extend(value.as_object().into_iter().flatten().map(|it| (depth, it)))
            }
            Meaning::Field(..) => all += 1,
            Meaning::Unknown => (unknown, all) = (unknown + 1, all + 1),
        }
    }
    (unknown, all)
}
