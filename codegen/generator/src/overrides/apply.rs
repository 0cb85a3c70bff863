//! Applies one entry to its kind. An error is the problem alone; the caller adds the file and the entry.

use azure_native_catalog::{
    ConnectionSource, Field, FieldPath, InlineChildren, Kind, KindName, Naming, Object, PlaceRole,
    ReferenceTarget, Rule, Step, Template, TemplatePart, Type, When, did_you_mean,
};

use super::entry::{Children, Entry, Scope};
use crate::{discover::Resource, index::Index, passes::element, place};

type Outcome = Result<(), String>;

pub fn apply(entry: &Entry, kind: &mut Kind, resource: &Resource, index: &Index) -> Outcome {
    if let Some(scope) = &entry.scope {
        set_scope(kind, scope, index)?;
    }
    if let Some(naming) = &entry.naming {
        set_naming(kind, naming);
    }
    if let Some(template) = &entry.template {
        set_template(kind, template, resource, index)?;
    }
    if matches!(kind.naming, Naming::Fixed(_)) == kind.template.0.contains(&TemplatePart::ExternalName) {
        return Err(
            "the template must have `{{ .external_name }}`, unless `naming` is fixed, and then must not"
                .into(),
        );
    }
    kind.deletion = entry.deletion.clone().unwrap_or(kind.deletion.clone());
    kind.contents = entry.contents.clone().or(kind.contents.take());
    kind.listable = entry.listable.unwrap_or(kind.listable);
    set_flags(entry, &mut kind.body)?;
    set_values(entry, &mut kind.body, index)?;
    for (path, children) in &entry.children {
        set_children(kind, &below(entry, path), children.as_ref(), index)?;
    }
    add_rules(entry, kind)?;
    add_connection(entry, kind)
}

fn below(entry: &Entry, path: &FieldPath) -> FieldPath {
    FieldPath([entry.under.0.as_slice(), &path.0].concat())
}

fn check_path(path: &FieldPath, root: &Object) -> Outcome {
    path.resolve(root).map(drop).map_err(|unknown| unknown.to_string())
}

fn check_kinds(kinds: &[KindName], index: &Index) -> Outcome {
    match kinds.iter().find(|wanted| index.type_of(wanted).is_none()) {
        Some(unknown) => Err(format!(
            "there is no kind `{unknown}`{}",
            did_you_mean(&unknown.to_string(), index.names().map(KindName::to_string))
        )),
        None => Ok(()),
    }
}

fn field_at<'a>(body: &'a mut Object, path: &FieldPath) -> Result<&'a mut Field, String> {
    fn descend<'a>(object: &'a mut Object, steps: &[Step]) -> Option<&'a mut Field> {
        let (Step::Key(name), rest) = steps.split_first()? else { return None };
        let field = object.fields.iter_mut().find(|field| field.name == *name)?;
        match rest.iter().position(|step| *step != Step::Each) {
            Some(next) => descend(field.ty.innermost_object_mut()?, &rest[next..]),
            None => rest.is_empty().then_some(field),
        }
    }
    check_path(path, body)?;
    descend(body, &path.0).ok_or_else(|| {
        format!("`{path}` is not a declared field; write `[*]` for the items of a list or a map")
    })
}

fn set_scope(kind: &mut Kind, scope: &Scope, index: &Index) -> Outcome {
    check_kinds(&scope.kinds, index)?;
    let place = kind
        .place
        .iter_mut()
        .find(|place| place.role == PlaceRole::Scope)
        .ok_or("`scope` is set, but the kind has no `scopeId`")?;
    place.field.reference = Some(ReferenceTarget { kinds: scope.kinds.clone(), field_path: None });
    if let Some(name) = &scope.field {
        let before = TemplatePart::Parameter(std::mem::replace(&mut place.field.name, name.clone()));
        place.field.description = Some("The ARM ID of the resource that this applies to.".into());
        kind.template
            .0
            .iter_mut()
            .filter(|part| **part == before)
            .for_each(|part| *part = TemplatePart::Parameter(name.clone()));
    }
    Ok(())
}

fn set_naming(kind: &mut Kind, naming: &Naming) {
    let parts = &mut kind.template.0;
    match (&kind.naming, parts.last_mut()) {
        (Naming::Fixed(name), Some(TemplatePart::Literal(text))) => {
            text.truncate(text.len().saturating_sub(name.len()))
        }
        _ => drop(parts.pop()),
    }
    match naming {
        Naming::Fixed(name) => place::push_literal(parts, name),
        Naming::Chosen | Naming::Guid => parts.push(TemplatePart::ExternalName),
    }
    kind.naming = naming.clone();
}

/// The place becomes the fields that the template names.
fn set_template(kind: &mut Kind, template: &Template, resource: &Resource, index: &Index) -> Outcome {
    let available = [std::mem::take(&mut kind.place), place::alternatives(resource, index)].concat();
    for name in template.parameters() {
        let Some(found) = available.iter().find(|place| place.field.name == name) else {
            let hint = did_you_mean(name, available.iter().map(|place| &place.field.name));
            return Err(format!("the template names the parameter `{name}`, which does not exist{hint}"));
        };
        if !kind.place.contains(found) {
            kind.place.push(found.clone());
        }
    }
    kind.template = template.clone();
    Ok(())
}

fn set_flags(entry: &Entry, body: &mut Object) -> Outcome {
    type Change = fn(&mut Field);
    let changes: [(&[FieldPath], Change); 11] = [
        (&entry.read_only, |field| field.read_only = true),
        (&entry.writable, |field| (field.read_only, field.required) = (false, false)),
        (&entry.create_only, |field| field.create_only = true),
        (&entry.updatable, |field| field.create_only = false),
        (&entry.write_only, |field| field.write_only = true),
        (&entry.returned, |field| field.write_only = false),
        (&entry.secret, |field| field.secret = true),
        (&entry.not_secret, |field| field.secret = false),
        (&entry.required, |field| field.required = true),
        (&entry.optional, |field| field.required = false),
        (&entry.untyped, |field| (field.ty, field.reference) = (Type::Any, None)),
    ];
    for (paths, change) in changes {
        for path in paths {
            change(field_at(body, &below(entry, path))?);
        }
    }
    for path in &entry.open_enum {
        let Type::Enum { closed, .. } = element(&mut field_at(body, &below(entry, path))?.ty) else {
            return Err(format!("`{path}` is not an enum"));
        };
        *closed = false;
    }
    Ok(())
}

fn set_string_type(field: &mut Field, ty: Type) -> Outcome {
    if !element(&mut field.ty).is_string() {
        return Err(format!("`{}` is neither a string nor a list of strings", field.name));
    }
    *element(&mut field.ty) = ty;
    Ok(())
}

fn set_values(entry: &Entry, body: &mut Object, index: &Index) -> Outcome {
    for path in &entry.plain_text {
        let field = field_at(body, &below(entry, path))?;
        field.reference = None;
        set_string_type(field, Type::String)?;
    }
    for (path, format) in &entry.format {
        set_string_type(field_at(body, &below(entry, path))?, Type::Formatted(*format))?;
    }
    for (path, value) in &entry.default {
        field_at(body, &below(entry, path))?.default = Some(value.clone());
    }
    for (path, value) in &entry.clear {
        field_at(body, &below(entry, path))?.clear = Some(value.clone());
    }
    for (path, keys) in &entry.keys {
        set_keys(field_at(body, &below(entry, path))?, keys)?;
    }
    for (path, target) in &entry.references {
        check_kinds(&target.kinds, index)?;
        let field = field_at(body, &below(entry, path))?;
        if !matches!(field.ty, Type::Map(_)) {
            let ty = if target.field_path.is_none() {
                Type::Formatted(azure_native_catalog::Format::ArmId)
            } else {
                element(&mut field.ty).clone()
            };
            set_string_type(field, ty)?;
        }
        field.reference = Some(target.clone());
    }
    Ok(())
}

fn set_keys(field: &mut Field, wanted: &[FieldPath]) -> Outcome {
    let not_a_list = format!("`{}` is not a list of objects", field.name);
    let Type::List { items, keys } = &mut field.ty else { return Err(not_a_list) };
    let Type::Object(item) = items.as_ref() else { return Err(not_a_list) };
    wanted.iter().try_for_each(|key| check_path(key, item))?;
    *keys = wanted.to_vec();
    Ok(())
}

fn set_children(kind: &mut Kind, path: &FieldPath, children: Option<&Children>, index: &Index) -> Outcome {
    let field = field_at(&mut kind.body, path)?;
    field.children = None;
    let Some(Children { kind: child, mode, keep_one }) = children else { return Ok(()) };
    check_kinds(std::slice::from_ref(child), index)?;
    let is_child = |(parent, _): &(&str, &str)| parent.eq_ignore_ascii_case(&kind.arm_type);
    let (_, segment) = index
        .type_of(child)
        .and_then(|arm_type| arm_type.rsplit_once('/'))
        .filter(is_child)
        .ok_or_else(|| format!("{child} is not a child of {}", kind.name))?;
    keep_one
        .iter()
        .zip(field.ty.innermost_object())
        .try_for_each(|(when, item)| check_path(&when.path, item))?;
    field.children = Some(InlineChildren {
        segment: segment.to_owned(),
        kind: child.clone(),
        mode: *mode,
        keep_one: keep_one.clone(),
    });
    set_keys(field, &[FieldPath::key("name")])
}

fn add_rules(entry: &Entry, kind: &mut Kind) -> Outcome {
    for rule in &entry.rules {
        let when = rule
            .when
            .as_ref()
            .map(|when| When { path: below(entry, &when.path), equals: when.equals.clone() });
        let rule = Rule { path: below(entry, &rule.path), when, ..rule.clone() };
        let keys =
            rule.keys.iter().map(|key| FieldPath([rule.path.0.as_slice(), &[Step::Each], &key.0].concat()));
        let mut paths =
            [rule.path.clone()].into_iter().chain(rule.when.iter().map(|when| when.path.clone())).chain(keys);
        paths.try_for_each(|path| check_path(&path, &kind.body))?;
        kind.rules.push(rule);
    }
    Ok(())
}

fn add_connection(entry: &Entry, kind: &mut Kind) -> Outcome {
    for detail in &entry.connection {
        if let ConnectionSource::Observed(path) | ConnectionSource::Declared(path) = &detail.from {
            check_path(path, &kind.body)?;
        }
        detail.when.iter().try_for_each(|when| check_path(&when.path, &kind.body))?;
        kind.connection.push(detail.clone());
    }
    Ok(())
}
