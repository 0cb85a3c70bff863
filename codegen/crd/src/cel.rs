//! Naming fields in the API server's expression language.

use azure_native_catalog::{Field, Type};

pub const RULES: &str = "x-kubernetes-validations";

const RESERVED: &str = "as break const continue else false for function if import in let loop namespace null package \
     return true var void while";

/// Whether a rule can mention the field. The API server hides odd names and untyped values from rules.
pub fn can_name(field: &Field) -> bool {
    let name = &field.name;
    !name.starts_with(|first: char| first.is_ascii_digit())
        && name.chars().all(|letter| letter.is_ascii_alphanumeric() || "_.-/".contains(letter))
        && (field.secret || is_typed(&field.ty))
}

fn is_typed(ty: &Type) -> bool {
    match ty {
        Type::Any => false,
        Type::List { items: inner, .. } | Type::Map(inner) => is_typed(inner),
        _ => true,
    }
}

pub fn escape(name: &str) -> String {
    if RESERVED.split(' ').any(|word| word == name) {
        return format!("__{name}__");
    }
    name.replace("__", "__underscores__")
        .replace('.', "__dot__")
        .replace('-', "__dash__")
        .replace('/', "__slash__")
}

/// True where every step of the path below `self` is there.
pub fn is_set<'a>(path: impl IntoIterator<Item = &'a str>) -> String {
    let steps: String = path.into_iter().map(|name| format!(".?{}", escape(name))).collect();
    format!("self{steps}.hasValue()")
}
