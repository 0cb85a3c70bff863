//! Applies the overrides to a kind at one API version, and notes what each setting did.

use std::collections::BTreeMap;

use azure_native_catalog::{Field, FieldPath, Kind, PlaceField, Rule, Type, When};

use super::edits::{
    Outcome, add_behaviour, check_detail, check_rule, field_at, set_children, set_keys, set_named_after,
    set_naming, set_reference, set_scope, set_string_type, set_template,
};
use super::tidy::tidied;
use crate::{
    discover::{index::Index, version::Version},
    fields::element,
    overrides::{Entry, Fault},
};

/// From worst to best. A setting is sound if it changes the kind at one of its versions.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Effect {
    TooEarly,
    Failed(String),
    Idle,
    Changed,
}

/// One kind's entries, which apply to each of its versions.
pub struct Applier<'a> {
    entries: &'a [Entry],
    index: &'a Index,
    /// What a template may name beside the kind's own place.
    alternatives: Vec<PlaceField>,
    /// The best that each setting did, by its entry's position and its name.
    effects: BTreeMap<(usize, String), Effect>,
}

/// One entry at work on one version.
struct Application<'a> {
    entry: &'a Entry,
    kind: &'a mut Kind,
    effects: Vec<(String, Effect)>,
}

impl<'a> Applier<'a> {
    pub fn new(entries: &'a [Entry], index: &'a Index, alternatives: Vec<PlaceField>) -> Self {
        Self { entries, index, alternatives, effects: BTreeMap::new() }
    }

    /// To apply them again changes nothing more.
    pub fn apply(&mut self, kind: &mut Kind) {
        for (position, entry) in self.entries.iter().enumerate() {
            let mut application = Application { entry, kind, effects: Vec::new() };
            let version = Version::new(&application.kind.api_version);
            let is_early = entry.since.as_ref().map(|since| Version::new(since).is_after(&version));
            if let Some(is_early) = is_early {
                let effect = if is_early { Effect::TooEarly } else { Effect::Changed };
                application.effects.push(("since".into(), effect));
            }
            if is_early != Some(true) {
                application.set_header(self.index, &self.alternatives);
                application.set_flags();
                application.set_values(self.index);
                application.add_rules_and_connection();
            }
            for (setting, effect) in application.effects {
                let best = self.effects.entry((position, setting)).or_insert(Effect::TooEarly);
                if effect > *best {
                    *best = effect;
                }
            }
        }
    }

    pub fn faults(self) -> Vec<Fault> {
        let fault = |((position, setting), effect): ((usize, String), Effect)| {
            let problem = match effect {
                Effect::TooEarly => "the kind has no API version as new as its `since`".into(),
                Effect::Failed(problem) => problem,
                Effect::Idle => return Some(self.entries[position].idle(&setting)),
                Effect::Changed => return None,
            };
            Some(self.entries[position].fault(&setting, problem))
        };
        self.effects.into_iter().filter_map(fault).collect()
    }
}

fn effect(outcome: Result<bool, String>) -> Effect {
    outcome
        .map_or_else(Effect::Failed, |has_changed| if has_changed { Effect::Changed } else { Effect::Idle })
}

impl Application<'_> {
    /// A change that fails is undone.
    fn change_header(&mut self, setting: String, change: impl FnOnce(&mut Kind) -> Outcome) {
        let body = std::mem::take(&mut self.kind.body);
        let mut changed = self.kind.clone();
        let outcome = change(&mut changed).map(|()| std::mem::replace(self.kind, changed) != *self.kind);
        self.kind.body = body;
        self.effects.push((setting, effect(outcome)));
    }

    fn change_field(&mut self, setting: &str, path: &FieldPath, change: impl FnOnce(&mut Field) -> Outcome) {
        let path = below(self.entry, path);
        let outcome = field_at(&mut self.kind.body, &path).and_then(|field| {
            let mut changed = field.clone();
            change(&mut changed).map(|()| [std::mem::replace(field, changed), field.clone()])
        });
        let outcome = outcome.map(|both| {
            let [before, after] = both.map(|field| tidied(field, &path, &self.kind.body));
            before != after
        });
        self.effects.push((format!("{setting}: {path}"), effect(outcome)));
    }

    fn set<T: Clone>(&mut self, setting: &str, value: Option<&T>, set: fn(&mut Kind, T)) {
        if let Some(value) = value {
            self.change_header(setting.into(), |kind| {
                set(kind, value.clone());
                Ok(())
            });
        }
    }

    fn set_header(&mut self, index: &Index, alternatives: &[PlaceField]) {
        let entry = self.entry;
        if let Some(scope) = &entry.scope {
            self.change_header("scope".into(), |kind| set_scope(kind, scope, index));
        }
        self.set("naming", entry.naming.as_ref(), |kind, naming| set_naming(kind, &naming));
        if let Some(template) = &entry.template {
            self.change_header("template".into(), |kind| set_template(kind, template, alternatives));
        }
        self.set("deletion", entry.deletion.as_ref(), |kind, deletion| kind.deletion = deletion);
        self.set("contents", entry.contents.as_ref(), |kind, contents| kind.contents = Some(contents));
        self.set("subscription", entry.subscription.as_ref(), |kind, path| kind.subscription = Some(path));
        if let Some(named_after) = &entry.named_after {
            self.change_header("namedAfter".into(), |kind| set_named_after(kind, named_after, index));
        }
        self.set("listable", entry.listable.as_ref(), |kind, listable| kind.listable = listable);
        let reason = entry.deprecated.then_some(&entry.reason);
        self.set("deprecated", reason, |kind, reason| kind.deprecated = Some(reason.trim().to_owned()));
    }

    fn set_flags(&mut self) {
        type Change = fn(&mut Field);
        let entry = self.entry;
        let changes: [(&str, &[FieldPath], Change); 11] = [
            ("readOnly", &entry.read_only, |field| field.read_only = true),
            ("writable", &entry.writable, |field| (field.read_only, field.required) = (false, false)),
            ("createOnly", &entry.create_only, |field| field.create_only = true),
            ("updatable", &entry.updatable, |field| field.create_only = false),
            ("writeOnly", &entry.write_only, |field| field.write_only = true),
            ("returned", &entry.returned, |field| field.write_only = false),
            ("secret", &entry.secret, |field| field.secret = true),
            ("notSecret", &entry.not_secret, |field| field.secret = false),
            ("required", &entry.required, |field| field.required = true),
            ("optional", &entry.optional, |field| field.required = false),
            ("untyped", &entry.untyped, |field| (field.ty, field.reference) = (Type::Any, None)),
        ];
        for (setting, paths, change) in changes {
            for path in paths {
                self.change_field(setting, path, |field| {
                    change(field);
                    Ok(())
                });
            }
        }
        for path in &entry.open_enum {
            self.change_field("openEnum", path, |field| {
                let Type::Enum { closed, .. } = element(&mut field.ty) else {
                    return Err(format!("`{path}` is not an enum"));
                };
                *closed = false;
                Ok(())
            });
        }
    }

    fn set_values(&mut self, index: &Index) {
        type Slot = fn(&mut Field) -> &mut Option<azure_native_json::Value>;
        let entry = self.entry;
        for path in &entry.plain_text {
            self.change_field("plainText", path, |field| {
                field.reference = None;
                set_string_type(field, Type::String)
            });
        }
        for (path, format) in &entry.format {
            self.change_field("format", path, |field| set_string_type(field, Type::Formatted(*format)));
        }
        let values: [(&str, _, Slot); 3] = [
            ("default", &entry.default, |field| &mut field.default),
            ("clear", &entry.clear, |field| &mut field.clear),
            ("createWith", &entry.create_with, |field| &mut field.create_with),
        ];
        for (setting, values, slot) in values {
            for (path, value) in values {
                self.change_field(setting, path, |field| {
                    *slot(field) = Some(value.clone());
                    Ok(())
                });
            }
        }
        for (path, keys) in &entry.keys {
            self.change_field("keys", path, |field| set_keys(field, keys));
        }
        for (path, target) in &entry.references {
            self.change_field("references", path, |field| set_reference(field, target, index));
        }
        let parent = (self.kind.name.clone(), self.kind.arm_type.clone());
        for (path, children) in &entry.children {
            self.change_field("children", path, |field| {
                set_children(field, &parent, children.as_ref(), index)
            });
        }
    }

    fn add_rules_and_connection(&mut self) {
        if let Some(behaviour) = &self.entry.behaviour {
            self.effects.push(("behaviour".into(), effect(add_behaviour(self.kind, behaviour))));
        }
        for rule in &self.entry.rules {
            let when = rule.when.as_ref();
            let when =
                when.map(|when| When { path: below(self.entry, &when.path), equals: when.equals.clone() });
            let rule = Rule { path: below(self.entry, &rule.path), when, ..rule.clone() };
            let setting = format!("rules: {} {:?}", rule.path, rule.compare);
            let outcome = check_rule(&rule, &self.kind.body).map(|()| add(&mut self.kind.rules, rule));
            self.effects.push((setting, effect(outcome)));
        }
        for detail in &self.entry.connection {
            let outcome = check_detail(detail, &self.kind.body)
                .map(|()| add(&mut self.kind.connection, detail.clone()));
            self.effects.push((format!("connection: {}", detail.key), effect(outcome)));
        }
    }
}

/// Returns whether it is new.
fn add<T: PartialEq>(items: &mut Vec<T>, item: T) -> bool {
    let is_new = !items.contains(&item);
    items.extend(is_new.then_some(item));
    is_new
}

fn below(entry: &Entry, path: &FieldPath) -> FieldPath {
    FieldPath([entry.under.0.as_slice(), &path.0].concat())
}
