//! The changes that an override can make, each checked against the kind.

use azure_native_catalog::{
    ArmId, Behaviour, ConnectionDetail, ConnectionSource, Field, FieldPath, Format, InlineChildren, Kind,
    KindName, Naming, Object, PlaceField, PlaceRole, ReferenceTarget, Rule, Step, Template, TemplatePart,
    Type, did_you_mean,
};

use crate::{
    discover::index::Index,
    draft::place,
    fields::element,
    overrides::{Children, NamedAfter, Scope},
};

/// An error is the problem alone, without the file and the entry.
pub type Outcome = Result<(), String>;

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

pub fn field_at<'a>(body: &'a mut Object, path: &FieldPath) -> Result<&'a mut Field, String> {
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

pub fn set_scope(kind: &mut Kind, scope: &Scope, index: &Index) -> Outcome {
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

pub fn set_named_after(
    kind: &mut Kind,
    NamedAfter { field, reference }: &NamedAfter,
    index: &Index,
) -> Outcome {
    check_kinds(&reference.kinds, index)?;
    let description = Some("It gives the last segment of the ARM ID, in place of the external name.".into());
    let field = Field { reference: Some(reference.clone()), description, ..Field::new(field, Type::String) };
    kind.place.retain(|place| place.role != PlaceRole::Name);
    kind.place.push(PlaceField { role: PlaceRole::Name, field });
    Ok(())
}

pub fn set_naming(kind: &mut Kind, naming: &Naming) {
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
pub fn set_template(kind: &mut Kind, template: &Template, alternatives: &[PlaceField]) -> Outcome {
    if matches!(kind.naming, Naming::Fixed(_)) == template.0.contains(&TemplatePart::ExternalName) {
        return Err(
            "the template must have `{{ .external_name }}`, unless `naming` is fixed, and then must not"
                .into(),
        );
    }
    let available = [&std::mem::take(&mut kind.place), alternatives].concat();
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

pub fn set_string_type(field: &mut Field, ty: Type) -> Outcome {
    if !element(&mut field.ty).is_string() {
        return Err(format!("`{}` is neither a string nor a list of strings", field.name));
    }
    *element(&mut field.ty) = ty;
    Ok(())
}

pub fn set_reference(field: &mut Field, target: &ReferenceTarget, index: &Index) -> Outcome {
    check_kinds(&target.kinds, index)?;
    field.reference = Some(target.clone());
    let ty = match &target.field_path {
        _ if matches!(field.ty, Type::Map(_)) => return Ok(()),
        None => Type::Formatted(Format::ArmId),
        Some(_) => element(&mut field.ty).clone(),
    };
    set_string_type(field, ty)
}

pub fn set_keys(field: &mut Field, wanted: &[FieldPath]) -> Outcome {
    let not_a_list = format!("`{}` is not a list of objects", field.name);
    let Type::List { items, keys } = &mut field.ty else { return Err(not_a_list) };
    let Type::Object(item) = items.as_ref() else { return Err(not_a_list) };
    wanted.iter().try_for_each(|key| check_path(key, item))?;
    *keys = wanted.to_vec();
    Ok(())
}

pub fn set_children(
    field: &mut Field,
    (name, arm_type): &(KindName, String),
    children: Option<&Children>,
    index: &Index,
) -> Outcome {
    field.children = None;
    let Some(Children { kind: child, mode, keep_one }) = children else { return Ok(()) };
    check_kinds(std::slice::from_ref(child), index)?;
    let is_child = |(parent, _): &(&str, &str)| parent.eq_ignore_ascii_case(arm_type);
    let (_, segment) = index
        .type_of(child)
        .and_then(|arm_type| arm_type.rsplit_once('/'))
        .filter(is_child)
        .ok_or_else(|| format!("{child} is not a child of {name}"))?;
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

fn check_within<'p>(holder: &[Step], mut paths: impl Iterator<Item = &'p FieldPath>) -> Outcome {
    match paths.find(|path| !path.0.starts_with(holder)) {
        Some(outside) => Err(format!("`{outside}` must be within `{}`", FieldPath(holder.to_vec()))),
        None => Ok(()),
    }
}

/// Returns whether it says anything new.
pub fn add_behaviour(kind: &mut Kind, behaviour: &Behaviour) -> Result<bool, String> {
    behaviour.paths().iter().try_for_each(|path| check_path(path, &kind.body))?;
    for rule in &behaviour.give_way {
        let tests = rule.when.iter().chain(&rule.unless).map(|test| &test.path);
        let item = rule.paths.first().map(FieldPath::innermost_item).unwrap_or_default();
        check_within(&item.0, rule.paths.iter().chain(&rule.to).chain(tests))?;
    }
    for secret in &behaviour.lost_if_omitted {
        let tests = secret.when.iter().chain(&secret.unless).map(|test| &test.path);
        let in_item = secret.path.0.split_last().filter(|_| secret.path.0.contains(&Step::Each));
        check_within(in_item.map_or(&[], |(_, holder)| holder), tests)?;
    }
    let mut segments = behaviour.parts.iter().flat_map(|part| part.at.split('/'));
    segments.try_for_each(ArmId::check_segment).map_err(|cause| cause.to_string())?;
    let before = kind.behaviour.clone();
    kind.behaviour.add(behaviour);
    Ok(kind.behaviour != before)
}

pub fn check_rule(rule: &Rule, body: &Object) -> Outcome {
    let keys =
        rule.keys.iter().map(|key| FieldPath([rule.path.0.as_slice(), &[Step::Each], &key.0].concat()));
    let mut paths =
        [rule.path.clone()].into_iter().chain(rule.when.iter().map(|when| when.path.clone())).chain(keys);
    paths.try_for_each(|path| check_path(&path, body))
}

pub fn check_detail(detail: &ConnectionDetail, body: &Object) -> Outcome {
    if let ConnectionSource::Observed(path) | ConnectionSource::Declared(path) = &detail.from {
        check_path(path, body)?;
    }
    detail.when.iter().try_for_each(|when| check_path(&when.path, body))
}
