//! Lists what a new catalog would break for the manifests, scripts and programs that use the released one.
//!
//! `Kind` and `Field` are taken apart whole, so that a new key does not compile until it is classed here.

use std::{collections::BTreeMap, fmt};

use azure_native_catalog::{Field, FieldPath, Kind, KindName, Naming, Object, ReferenceTarget, Step, Type};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Change {
    KindGone,
    VersionGone,
    Plural,
    Id,
    ExternalName,
    Deletion,
    ConnectionDetail,
    FieldGone,
    BecomesRequired,
    BecomesReadOnly,
    BecomesSecret,
    BecomesCreateOnly,
    ReferenceGone,
    ReferenceTargets,
    ListKeys,
    ChildMode,
    Narrows,
    Type,
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Break {
    kind: KindName,
    /// Empty for the kind itself.
    path: FieldPath,
    change: Change,
    detail: String,
}

/// An entry of `specs/accepted-breaks.yaml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AcceptedBreak {
    pub kind: KindName,
    #[serde(default)]
    path: FieldPath,
    change: Change,
    reason: String,
}

impl AcceptedBreak {
    pub fn covers(&self, found: &Break) -> bool {
        (&self.kind, &self.path, self.change) == (&found.kind, &found.path, found.change)
            && !self.reason.trim().is_empty()
    }
}

fn place(kind: &KindName, path: &FieldPath) -> String {
    if path.0.is_empty() { kind.to_string() } else { format!("{kind} {path}") }
}

impl fmt::Display for Break {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {} ({})", place(&self.kind, &self.path), self.detail, self.change)
    }
}

impl fmt::Display for AcceptedBreak {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {}", self.change, place(&self.kind, &self.path))
    }
}

/// Compares each kind as its CRD has it, and at each released API version.
pub fn breaks(released: &[Kind], new: &[&Kind]) -> Vec<Break> {
    let new: BTreeMap<_, _> = new.iter().map(|kind| (&kind.name, *kind)).collect();
    let of_kind = |old: &Kind| {
        let mut check =
            Check { kind: &old.name, path: FieldPath::default(), is_shape: false, found: Vec::new() };
        match new.get(&old.name) {
            Some(new) => check.all_versions(old, new),
            None => check.report(Change::KindGone, "the kind is gone"),
        }
        check.found.sort();
        check.found.dedup();
        check.found
    };
    released.par_iter().flat_map_iter(of_kind).collect()
}

struct Check<'a> {
    kind: &'a KindName,
    path: FieldPath,
    /// Whether it compares one version, and not what the CRD and the Rust type take.
    is_shape: bool,
    found: Vec<Break>,
}

fn type_name(ty: &Type) -> &'static str {
    match ty {
        Type::String | Type::Formatted(_) => "a string",
        Type::Enum { .. } => "an enum",
        Type::Integer => "an integer",
        Type::Number => "a number",
        Type::Boolean => "a boolean",
        Type::Any => "any value",
        Type::Object(_) => "an object",
        Type::List { .. } => "a list",
        Type::Map(_) => "a map",
    }
}

/// A reference that had to name its kind may gain default ones.
pub fn keeps_targets(old: &ReferenceTarget, new: &ReferenceTarget) -> bool {
    old.field_path == new.field_path && (old.kinds.is_empty() || old.kinds == new.kinds)
}

fn top_fields(kind: &Kind) -> Vec<&Field> {
    kind.place.iter().map(|place| &place.field).chain(&kind.body.fields).collect()
}

impl Check<'_> {
    fn report(&mut self, change: Change, detail: impl Into<String>) {
        self.found.push(Break {
            kind: self.kind.clone(),
            path: self.path.clone(),
            change,
            detail: detail.into(),
        });
    }

    fn within(&mut self, step: Step, check: impl FnOnce(&mut Self)) {
        self.path.0.push(step);
        check(self);
        self.path.0.pop();
    }

    fn all_versions(&mut self, old: &Kind, new: &Kind) {
        self.kind(old, new);
        if old.older.is_empty() && new.older.is_empty() && old.api_version == new.api_version {
            return;
        }
        self.is_shape = true;
        for version in old.api_versions() {
            let shape = (!old.older.is_empty()).then(|| old.at(version)).flatten();
            match new.at(version) {
                Some(new) => self.kind(shape.as_ref().unwrap_or(old), &new),
                None => self.report(Change::VersionGone, format!("the API version {version} is gone")),
            }
        }
    }

    fn kind(&mut self, old: &Kind, new: &Kind) {
        let Kind {
            plural,
            template,
            naming,
            deletion,
            connection,
            body,
            place: _, // among the fields
            name: _,
            arm_type: _,    // in the template
            api_version: _, // in `all_versions`
            older: _,
            // These change how the provider works, and not what a manifest means.
            retires: _,
            deprecated: _,
            behaviour: _,
            contents: _,
            actions: _,
            subscription: _,
            patchable: _,
            listable: _,
            rules: _,
            description: _,
        } = old;
        if *plural != new.plural {
            self.report(Change::Plural, format!("its plural changes from {plural} to {}", new.plural));
        }
        if !template.to_string().eq_ignore_ascii_case(&new.template.to_string()) {
            self.report(Change::Id, format!("its ID changes from {template} to {}", new.template));
        }
        if (*naming == Naming::Guid) != (new.naming == Naming::Guid) {
            self.report(Change::ExternalName, "its default external name changes");
        }
        if *deletion != new.deletion {
            self.report(Change::Deletion, "deleting it does something else in Azure");
        }
        for detail in connection.iter().filter(|detail| !new.connection.contains(detail)) {
            let detail = format!("the connection detail `{}` is gone, or has another source", detail.key);
            self.report(Change::ConnectionDetail, detail);
        }
        self.openness(body, &new.body);
        self.fields(&top_fields(old), &top_fields(new), true);
    }

    fn openness(&mut self, old: &Object, new: &Object) {
        if old.open && !new.open {
            self.report(Change::Narrows, "it no longer takes undeclared keys");
        }
    }

    fn fields(&mut self, old: &[&Field], new: &[&Field], is_written: bool) {
        for field in old {
            self.within(Step::Key(field.name.as_str().into()), |check| {
                match new.iter().find(|other| other.name == field.name) {
                    Some(other) => check.field(field, other, is_written && !field.read_only),
                    None => check.report(Change::FieldGone, "the field is gone"),
                }
            });
        }
        let is_needed = |field: &Field| field.required && !field.read_only && !field.defaults_to_tenant();
        for field in new.iter().filter(|field| is_written && is_needed(field)) {
            if !old.iter().any(|other| other.name == field.name && other.required) {
                self.within(Step::Key(field.name.as_str().into()), |check| {
                    check.report(Change::BecomesRequired, "the field becomes required")
                });
            }
        }
    }

    fn field(&mut self, old: &Field, new: &Field, is_written: bool) {
        let Field {
            ty,
            secret,
            create_only,
            reference,
            children,
            named_by: _, // with the reference
            name: _,     // in `fields`
            required: _,
            read_only: _, // in `is_written`
            absent_in: _, // in `all_versions`
            differs_in: _,
            // These change how the provider works, and not what a manifest means.
            lifted: _,
            wire_name: _,
            write_only: _,
            default: _,
            clear: _,
            create_with: _,
            deprecated: _,
            description: _,
        } = old;
        if is_written && new.read_only {
            return self.report(Change::BecomesReadOnly, "the field becomes read-only");
        }
        if new.secret && !secret {
            return self.report(
                Change::BecomesSecret,
                "the field becomes a secret, and leaves the manifest and the status",
            );
        }
        self.types(ty, &new.ty, is_written);
        if !is_written {
            return;
        }
        for name in [Field::ref_name, Field::secret_ref_name, Field::lookup_name] {
            if let Some(lost) = name(old).filter(|old| name(new).as_ref() != Some(old)) {
                self.report(Change::ReferenceGone, format!("`{lost}` is gone"));
            }
        }
        if reference.iter().zip(&new.reference).any(|(old, new)| !keeps_targets(old, new)) {
            self.report(Change::ReferenceTargets, "its reference looks for something else");
        }
        if new.create_only && !create_only {
            self.report(Change::BecomesCreateOnly, "the field becomes create-only");
        }
        let [old, new] =
            [children, &new.children].map(|children| children.as_ref().map(|it| (&it.kind, it.mode)));
        if old != new {
            self.report(Change::ChildMode, "its items are managed in another way");
        }
    }

    fn types(&mut self, old: &Type, new: &Type, is_written: bool) {
        match (old, new) {
            (Type::Object(old), Type::Object(new)) => {
                self.openness(old, new);
                self.fields(&Vec::from_iter(&old.fields), &Vec::from_iter(&new.fields), is_written);
            }
            (Type::List { items: old, keys }, Type::List { items: new, keys: new_keys }) => {
                if is_written && keys != new_keys {
                    self.report(Change::ListKeys, "its items are told apart by other keys");
                }
                self.within(Step::Each, |check| check.types(old, new, is_written));
            }
            (Type::Map(old), Type::Map(new)) => {
                self.within(Step::Each, |check| check.types(old, new, is_written))
            }
            (Type::Enum { values: old, closed: was_closed, .. }, Type::Enum { values: new, closed, .. }) => {
                if is_written && *closed && !was_closed {
                    self.report(Change::Narrows, "it narrows from any string to a closed enum");
                }
                for value in old.iter().filter(|value| !new.contains(value)) {
                    self.report(Change::Narrows, format!("the value `{value}` is gone"));
                }
            }
            (_, Type::Enum { closed: true, .. }) if is_written && old.is_string() => {
                self.report(Change::Narrows, "it narrows from any string to a closed enum")
            }
            _ if type_name(old) == type_name(new) || self.is_shape && old.is_string() && new.is_string() => {}
            _ => self.report(
                Change::Type,
                format!("its type changes from {} to {}", type_name(old), type_name(new)),
            ),
        }
    }
}
