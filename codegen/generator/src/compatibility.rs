//! Lists what a new catalog would break for manifests, scripts and programs that use the old one.

use std::collections::BTreeMap;

use azure_native_catalog::{Field, FieldPath, Kind, Naming, Step, Type};

/// Each break, as `<kind>: <what>` or `<kind> <path>: <what>`.
pub fn breaks<'a>(before: &[Kind], after: impl IntoIterator<Item = &'a Kind>) -> Vec<String> {
    let after: BTreeMap<_, _> = after.into_iter().map(|kind| (&kind.name, kind)).collect();
    let mut found = Vec::new();
    for old in before {
        let mut check = Check { kind: old, found: &mut found };
        match after.get(&old.name) {
            Some(new) => check.kind(old, new),
            None => check.report(&FieldPath::default(), "the kind is gone"),
        }
    }
    found
}

struct Check<'a> {
    kind: &'a Kind,
    found: &'a mut Vec<String>,
}

fn type_name(ty: &Type) -> &'static str {
    match ty {
        Type::String | Type::Formatted(_) | Type::Enum { .. } => "a string",
        Type::Integer => "an integer",
        Type::Number => "a number",
        Type::Boolean => "a boolean",
        Type::Any => "any value",
        Type::Object(_) => "an object",
        Type::List { .. } => "a list",
        Type::Map(_) => "a map",
    }
}

/// Whether a manifest may have a `…Ref` or a `…SecretRef` somewhere within it.
fn has_derived_names(ty: &Type) -> bool {
    let has = |field: &Field| field.secret || field.reference.is_some() || has_derived_names(&field.ty);
    ty.innermost_object().is_some_and(|object| object.writable_fields().any(has))
}

impl Check<'_> {
    fn report(&mut self, path: &FieldPath, what: &str) {
        let space = if path.0.is_empty() { "" } else { " " };
        self.found.push(format!("{}{space}{path}: {what}", self.kind.name));
    }

    fn kind(&mut self, old: &Kind, new: &Kind) {
        let root = FieldPath::default();
        if old.plural != new.plural {
            self.report(&root, &format!("its plural changes from {} to {}", old.plural, new.plural));
        }
        if !old.template.to_string().eq_ignore_ascii_case(&new.template.to_string()) {
            self.report(&root, &format!("its ID changes from {} to {}", old.template, new.template));
        }
        if (old.naming == Naming::Guid) != (new.naming == Naming::Guid) {
            self.report(&root, "its default external name changes");
        }
        for detail in
            old.connection.iter().filter(|detail| new.connection.iter().all(|other| other.key != detail.key))
        {
            self.report(&root, &format!("the connection detail `{}` is gone", detail.key));
        }
        fn fields(kind: &Kind) -> Vec<&Field> {
            kind.place.iter().map(|place| &place.field).chain(&kind.body.fields).collect()
        }
        self.fields(&root, &fields(old), &fields(new), true);
    }

    fn fields(&mut self, path: &FieldPath, old: &[&Field], new: &[&Field], is_written: bool) {
        for field in old {
            match new.iter().find(|other| other.name == field.name) {
                Some(other) => {
                    self.field(&path.join_key(&field.name), field, other, is_written && !field.read_only)
                }
                None => self.report(&path.join_key(&field.name), "the field is gone"),
            }
        }
        for field in new.iter().filter(|field| is_written && field.required && !field.defaults_to_tenant()) {
            if !old.iter().any(|other| other.name == field.name && other.required) {
                self.report(&path.join_key(&field.name), "the field becomes required");
            }
        }
    }

    fn field(&mut self, path: &FieldPath, old: &Field, new: &Field, is_written: bool) {
        if is_written && new.read_only {
            return self.report(path, "the field becomes read-only");
        }
        if new.secret && !old.secret {
            return self.report(path, "the field becomes a secret, and leaves the manifest and the status");
        }
        for name in [Field::ref_name, Field::secret_ref_name] {
            if let Some(lost) = name(old).filter(|old| is_written && name(new).as_ref() != Some(old)) {
                self.report(path, &format!("`{lost}` is gone"));
            }
        }
        self.types(path, &old.ty, &new.ty, is_written);
    }

    fn types(&mut self, path: &FieldPath, old: &Type, new: &Type, is_written: bool) {
        match (old, new) {
            (Type::Object(old), Type::Object(new)) => {
                if old.open && !new.open {
                    self.report(path, "it no longer takes undeclared keys");
                }
                self.fields(path, &Vec::from_iter(&old.fields), &Vec::from_iter(&new.fields), is_written);
            }
            (Type::List { items: old, .. }, Type::List { items: new, .. })
            | (Type::Map(old), Type::Map(new)) => {
                self.types(&path.join(Step::Each), old, new, is_written);
            }
            (Type::Enum { values: old, closed: true, .. }, Type::Enum { values: new, closed: true, .. })
                if is_written =>
            {
                old.iter()
                    .filter(|value| !new.contains(value))
                    .for_each(|value| self.report(path, &format!("the value `{value}` is gone")));
            }
            (_, Type::Enum { closed: true, .. }) if is_written && old.is_string() => {
                self.report(path, "it narrows from any string to a closed enum")
            }
            (Type::Integer, Type::Number) => {}
            (_, Type::Any) if is_written && has_derived_names(old) => {
                self.report(path, "it becomes untyped, and loses its references")
            }
            (_, Type::Any) if old.innermost_object().is_none() => {}
            _ if type_name(old) == type_name(new) => {}
            _ => {
                self.report(path, &format!("its type changes from {} to {}", type_name(old), type_name(new)))
            }
        }
    }
}
