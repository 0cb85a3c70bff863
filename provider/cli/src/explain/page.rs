//! A kind, or one of its fields, as text.

use azure_native_catalog::{Deletion, Field, Format, Kind, Naming, PlaceRole, Type};
use azure_native_contract::annotation::EXTERNAL_NAME;

use crate::{output::BOLD, table};

/// In a list of fields. The field's own page has them all.
const MAX_LISTED: usize = 6;
const FIXED: &str = "fixed after creation";

/// `trail` leads to the field to show; an empty one stands for the kind.
pub fn of(kind: &Kind, trail: &[&Field], recursive: bool) -> String {
    let page = Page { kind, recursive };
    let or_any = |text: &str| if kind.is_generic() { "any" } else { text }.to_owned();
    let mut head = vec![
        ["kind:", &kind.name.kind].map(String::from),
        ["apiVersion:".into(), kind.name.group_version()],
        ["ARM type:".into(), or_any(&kind.arm_type)],
        ["ARM API versions:".into(), or_any(&api_versions(kind))],
    ];
    head.extend(kind.deprecated.clone().map(|reason| ["Deprecated:".into(), reason]));
    let is_observed = trail.iter().any(|field| field.read_only);
    let below: String = trail.iter().map(|field| format!(".{}{}", field.name, each(&field.ty))).collect();
    let fields: Vec<_> = match trail.last() {
        None => {
            head.extend(page.about_kind());
            kind.place.iter().map(|place| &place.field).chain(&kind.body.fields).collect()
        }
        Some(field) => {
            let side = if is_observed { "status.atProvider" } else { "spec.forProvider" };
            let above = below.strip_suffix(&format!("{}{}", field.name, each(&field.ty))).unwrap_or(".");
            head.push(["Field:".into(), format!("{side}{above}{}", key(field))]);
            head.push(["Type:".into(), type_of(field)]);
            let facts = page.facts(field, is_observed, usize::MAX).into_iter().enumerate();
            head.extend(facts.map(|(at, fact)| [if at == 0 { "Notes:" } else { "" }.into(), fact]));
            field.ty.innermost_object().into_iter().flat_map(|object| &object.fields).collect()
        }
    };
    let (observed, declared): (Vec<_>, _) =
        fields.into_iter().partition(|field| is_observed || field.read_only);
    let sections = [
        (format!("spec.forProvider{below}"), declared, false),
        (format!("Only in status.atProvider{below}"), observed, true),
    ];
    let mut text = table::aligned(&head);
    for (title, fields, is_observed) in sections {
        let mut rows = Vec::new();
        fields.iter().for_each(|field| page.add_rows(&mut rows, field, is_observed, 1));
        if !rows.is_empty() {
            text += &format!("\n{BOLD}{title}{BOLD:#}\n{}", table::aligned(&rows));
        }
    }
    text
}

/// Newest first, which is the order in which they are tried.
fn api_versions(kind: &Kind) -> String {
    let ends = std::iter::once(&kind.retires).chain(kind.older.iter().map(|older| &older.retires));
    let each = kind.api_versions().zip(ends).map(|(version, end)| match end {
        Some(day) => format!("{version} (refused from {day})"),
        None => version.to_owned(),
    });
    each.collect::<Vec<_>>().join(", ")
}

struct Page<'a> {
    kind: &'a Kind,
    recursive: bool,
}

impl Page<'_> {
    fn about_kind(&self) -> Vec<[String; 2]> {
        let name = match &self.kind.naming {
            Naming::Chosen => format!("metadata.name, or the annotation {EXTERNAL_NAME}"),
            Naming::Fixed(name) => format!("always {name}"),
            Naming::Guid => format!("a derived GUID, or the annotation {EXTERNAL_NAME}"),
        };
        let deletion = match self.kind.deletion {
            Deletion::Delete => "deletes the resource",
            Deletion::Keep => "leaves the resource, since Azure cannot delete it",
            Deletion::Reset(_) => "resets the resource, since Azure cannot delete it",
            Deletion::Patch(_) => "takes out what the object has set, and leaves the rest",
        };
        let mut keys: Vec<_> = self.kind.connection.iter().map(|detail| detail.key.as_str()).collect();
        keys.dedup();
        let is_packaged =
            azure_native_kinds::entry(&self.kind.name).is_some_and(|it| it.is_in_default_package());
        let package = if is_packaged { "in" } else { "not in" };
        let actions = &self.kind.actions;
        vec![
            ["To activate:".into(), format!("{} ({package} the default package)", self.kind.crd_name())],
            ["Name in Azure:".into(), name],
            ["Deletion:".into(), deletion.into()],
            ["Connection keys:".into(), if keys.is_empty() { "none".into() } else { keys.join(", ") }],
            [
                "Actions for outputs:".into(),
                if actions.is_empty() { "none".into() } else { actions.join(", ") },
            ],
        ]
    }

    fn add_rows(&self, rows: &mut Vec<[String; 3]>, field: &Field, is_observed: bool, depth: usize) {
        if field.secret && (is_observed || field.read_only) {
            return;
        }
        let mut facts = self.facts(field, is_observed || field.read_only, MAX_LISTED);
        if field.read_only && !is_observed {
            facts.insert(0, "only in status.atProvider".into());
        }
        rows.push([format!("{}{}", "  ".repeat(depth), key(field)), type_of(field), facts.join("; ")]);
        let inner = field.ty.innermost_object().filter(|_| self.recursive && !field.secret);
        for below in inner.into_iter().flat_map(|object| &object.fields) {
            self.add_rows(rows, below, is_observed || field.read_only, depth + 1);
        }
    }

    fn facts(&self, field: &Field, is_observed: bool, limit: usize) -> Vec<String> {
        let values = values_of(&field.ty).map(|(values, closed)| {
            format!("{} {}", if closed { "one of" } else { "known values:" }, listed(values, limit))
        });
        if is_observed {
            return Vec::from_iter(values);
        }
        let place = self.kind.place.iter().find(|place| std::ptr::eq(&place.field, field));
        let need = match place.map(|place| &place.role) {
            Some(PlaceRole::Subscription) => Some("by default the group's or the provider config's"),
            Some(PlaceRole::Name) => Some("it gives the external name"),
            _ if field.defaults_to_tenant() => Some("by default the provider config's"),
            _ => field.required.then_some("required"),
        };
        let at = |version: &str| field.differs_in.get(version).unwrap_or(field);
        let versions: Vec<_> = self.kind.api_versions().filter(|it| field.is_writable_at(it)).collect();
        let at_some = |fact: &str, holds: fn(&Field) -> bool| {
            let some: Vec<_> = versions.iter().copied().filter(|version| holds(at(version))).collect();
            match some.len() {
                0 => None,
                count if count == versions.len() => Some(fact.to_owned()),
                _ => Some(format!("{fact} at {}", some.join(", "))),
            }
        };
        let reference = field.reference.as_ref().zip(field.ref_name()).map(|(target, key)| {
            let kinds =
                if target.kinds.is_empty() { "any kind".into() } else { listed(&target.kinds, limit) };
            let path = target.field_path.as_ref().map(|path| format!("the {path} of ")).unwrap_or_default();
            format!("or {key} or {}Selector, for {path}{kinds}", field.name)
        });
        let is_everywhere = versions.len() == self.kind.api_versions().count();
        let facts = [
            field.deprecated.then(|| "deprecated".into()),
            (!is_everywhere).then(|| format!("only at {}", versions.join(", "))),
            need.map(String::from).or_else(|| at_some("required", |it| it.required)),
            (place.map(|_| FIXED.to_owned())).or_else(|| at_some(FIXED, |it| it.create_only)),
            field.secret.then(|| format!("secret, of type {}", type_name(&field.ty))),
            (field.write_only && !field.secret)
                .then(|| "not in Azure's answer to a GET of the resource".into()),
            field.lookup_name().map(|key| format!("or {key}")),
            values,
            field.default.as_ref().map(|value| format!("Azure's default is {value}")),
            versions
                .iter()
                .find_map(|it| at(it).create_with.as_ref())
                .map(|it| format!("created as {it} if left out")),
            reference,
            field.children.as_ref().map(|children| format!("each item is also a {}", children.kind)),
        ];
        facts.into_iter().flatten().collect()
    }
}

fn key(field: &Field) -> String {
    field.secret_ref_name().unwrap_or_else(|| field.name.clone())
}

fn each(ty: &Type) -> &'static str {
    if matches!(ty, Type::List { .. } | Type::Map(_)) { "[*]" } else { "" }
}

fn type_of(field: &Field) -> String {
    match &field.ty {
        Type::Map(_) if field.secret => "{name}".into(),
        _ if field.secret => "{name, key}".into(),
        ty => type_name(ty),
    }
}

fn type_name(ty: &Type) -> String {
    let name = match ty {
        Type::List { items, .. } => return format!("list of {}", type_name(items)),
        Type::Map(values) => return format!("map of {}", type_name(values)),
        Type::String | Type::Enum { .. } => "string",
        Type::Formatted(Format::Location) => "region",
        Type::Formatted(Format::ArmId) => "ARM ID",
        Type::Formatted(Format::Uuid) => "GUID",
        Type::Formatted(Format::Duration) => "duration",
        Type::Formatted(Format::DateTime) => "date and time",
        Type::Formatted(Format::Address) => "IP or CIDR",
        Type::Integer => "integer",
        Type::Number => "number",
        Type::Boolean => "boolean",
        Type::Any => "any JSON",
        Type::Object(_) => "object",
    };
    name.into()
}

/// An enum's values, and whether it takes no others.
fn values_of(ty: &Type) -> Option<(&[String], bool)> {
    match ty {
        Type::Enum { values, closed, .. } if !values.is_empty() => Some((values, *closed)),
        Type::List { items: inner, .. } | Type::Map(inner) => values_of(inner),
        _ => None,
    }
}

fn listed(items: &[impl ToString], limit: usize) -> String {
    let shown = items.iter().take(limit).map(ToString::to_string).collect::<Vec<_>>().join(", ");
    match items.len().saturating_sub(limit) {
        0 => shown,
        hidden => format!("{shown} and {hidden} more"),
    }
}
