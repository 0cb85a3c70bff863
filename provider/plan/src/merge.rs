//! Read, merge, write: lays the manifest over what Azure has, so that a PUT loses nothing.

use std::{collections::BTreeSet, rc::Rc, sync::LazyLock};

use azure_native_catalog::{Behaviour, Field, FieldPath, Step, Type};
use azure_native_contract::Fields;
use azure_native_json::{Text, Value, json};

use crate::{
    behaviour::{HiddenSecrets, giving_way},
    codec::new_value,
    compare::is_empty,
    schema::Schema,
    secret::{is_mask, is_valueless, is_withheld},
    tree::{Finding, Form, Node, Verdict, secret_ref_path},
};

/// Builds lifted bodies.
#[derive(Clone)]
pub(crate) struct Merger<'m> {
    /// What the manifest would have to declare, since Azure hides a value there that the body would wipe.
    pub withheld: Vec<FieldPath>,
    /// At and below these, Azure's value is not sent back.
    left_out: Rc<BTreeSet<Vec<Step>>>,
    kept_if_omitted: &'m [FieldPath],
    hidden_secrets: HiddenSecrets<'m>,
    /// The last write failed, and Azure may have none of its secrets.
    resend: bool,
}

impl<'m> Merger<'m> {
    /// For a write of what is due in the tree.
    pub fn new(behaviour: &'m Behaviour, root: &Node, resend: bool) -> Self {
        let left_out = behaviour.creation_flags.iter().cloned().chain(giving_way(behaviour, root));
        Self {
            withheld: Vec::new(),
            left_out: Rc::new(left_out.map(|path| path.0).collect()),
            kept_if_omitted: &behaviour.kept_if_omitted,
            hidden_secrets: HiddenSecrets::new(behaviour, root),
            resend,
        }
    }

    pub fn is_kept(&self, path: &FieldPath) -> bool {
        self.kept_if_omitted.iter().any(|kept| kept.stands_for(path))
    }

    /// What Azure keeps is sent only to change it. A password also goes with its login, or its certificate.
    fn is_spared(&self, part: &Node, holder: &Node) -> bool {
        let is_companion = |other: &Node| {
            other.is_due() && (self.is_kept(&other.path) || part.key().starts_with(other.key()))
        };
        self.is_kept(&part.path)
            && part.due().is_empty()
            && !(part.is_secret() && (self.resend || holder.parts.iter().any(is_companion)))
    }

    /// Below what is kept, all goes back: it is sent only to change it, and then whole.
    fn leaves_out(&self, path: &FieldPath) -> bool {
        let is_left_out = (1..=path.0.len()).any(|depth| self.left_out.contains(&path.0[..depth]));
        is_left_out || self.is_kept(path) || is_status_by_contract(path)
    }

    fn would_wipe(&self, field: &Field, schema: Schema, holder: &Fields, at: &FieldPath) -> bool {
        let is_item = !matches!(at.0.last(), None | Some(Step::Key(_)));
        let path = at.join_key(&field.name);
        let is_surely_set = !holder.is_empty()
            && holder.get(&field.name).is_none_or(is_valueless)
            && self.hidden_secrets.has(&path, holder);
        !self.leaves_out(&path) && (is_surely_set || is_withheld(field, schema, holder, is_item))
    }

    /// An ignored secret that Azure hides: sending the declared one is better than wiping it.
    fn would_be_lost(&self, part: &Node, holder: &Node) -> bool {
        let secret = part
            .field
            .filter(|field| field.secret && part.finding == Finding::Foreign && part.declared.is_some());
        secret
            .zip(holder.observed.and_then(Value::as_object))
            .is_some_and(|(field, observed)| self.would_wipe(field, holder.schema, observed, &holder.path))
    }

    /// What a PUT holds at `node`.
    pub fn merged(&mut self, node: &Node) -> Option<Value> {
        if node.verdict == Verdict::Keep || node.delegation().is_some() {
            return node.observed.map(|observed| self.carried(node.schema, observed, &node.public_path()));
        }
        match (node.form, node.declared) {
            (_, Some(declared)) if node.is_not_created() => {
                Some(new_value(node.schema, node.initial, declared))
            }
            (Form::Leaf, Some(declared)) => Some(declared.clone()),
            (Form::Leaf, None) => clearing_value(node),
            (Form::Items, _) => Some(node.parts.iter().filter_map(|item| self.merged(item)).collect()),
            (Form::Members, _) => self.members(node),
        }
    }

    fn members(&mut self, node: &Node) -> Option<Value> {
        let is_taken_out =
            |part: &Node| part.declared.is_none() && part.form == Form::Leaf && part.verdict != Verdict::Keep;
        if node.parts.iter().any(|part| is_taken_out(part) && part.field.is_some_and(|field| field.required))
        {
            return None;
        }
        let mut members = Fields::new();
        // A secret that is left to Azure is carried like an undeclared one.
        let is_own = |part: &&Node| {
            (!part.is_secret() || part.verdict != Verdict::Keep || self.would_be_lost(part, node))
                && !self.is_spared(part, node)
        };
        let own: Vec<_> = node.parts.iter().filter(is_own).collect();
        if let Some(observed) = node.observed.and_then(Value::as_object) {
            let keys: BTreeSet<_> =
                own.iter().flat_map(|part| part.observed_key.into_iter().chain([part.key()])).collect();
            let is_own = |key: &str| keys.contains(key) || describes_old_sku(node, key);
            members = self.carried_members(node.schema, observed, &node.public_path(), &is_own);
        }
        for part in own {
            let key = part.observed_key.filter(|_| part.verdict == Verdict::Keep).unwrap_or(part.key());
            let value =
                if self.would_be_lost(part, node) { part.declared.cloned() } else { self.merged(part) };
            members.extend(value.map(|value| (body_key(part, key), value)));
        }
        let stands_empty = node.path.0.is_empty()
            || node.declared.or(node.observed).is_some_and(is_empty)
            || (node.observed.is_some() && (node.field.is_none() || node.schema.object.is_none()));
        // ARM refuses an empty map of identities, whatever the identity's type.
        let stands_empty = stands_empty && node.key() != "userAssignedIdentities";
        (stands_empty || !members.is_empty()).then(|| members.into())
    }

    /// What a merge patch holds at `node`, which is due or has a part that is.
    pub fn patched(&mut self, node: &Node) -> Value {
        let whole = |merger: &mut Self| merger.merged(node).unwrap_or_default();
        // PATCH replaces all tags, and lists.
        if node.form != Form::Members || node.observed.is_none() || *node.path == FieldPath::key("tags") {
            return whole(self);
        }
        // Only `properties` is sure to be merged.
        let is_envelope = node.path.0.len() == 1 && node.field.is_some_and(|field| field.lifted == 0);
        let start = if is_envelope { whole(self) } else { Value::Object(Fields::new()) };
        let Value::Object(mut members) = start else { return start };
        for part in node.parts.iter().filter(|part| !part.due().is_empty()) {
            members.insert(body_key(part, part.key()), self.patched(part));
        }
        members.into()
    }

    /// The writable parts of what Azure has.
    fn carried(&mut self, schema: Schema, observed: &Value, path: &FieldPath) -> Value {
        match observed {
            Value::Object(members) => self.carried_members(schema, members, path, &|_| false).into(),
            Value::Array(items) => {
                let label = |index, item: &Value| match item["name"].as_str() {
                    Some(name) => Step::Item { key: "name".into(), value: name.into() },
                    None => Step::Index(index),
                };
                let carried =
                    |(index, item)| self.carried(schema.item(), item, &path.join(label(index, item)));
                items.iter().enumerate().map(carried).collect()
            }
            _ => {
                self.withheld.extend(is_mask(observed).then(|| path.clone()));
                observed.clone()
            }
        }
    }

    fn carried_members(
        &mut self,
        schema: Schema,
        observed: &Fields,
        path: &FieldPath,
        is_own: &dyn Fn(&str) -> bool,
    ) -> Fields {
        let secrets = schema
            .object
            .into_iter()
            .flat_map(|object| object.writable_fields())
            .filter(|field| field.secret);
        for field in secrets.filter(|field| !is_own(&field.name)) {
            if self.would_wipe(field, schema, observed, path) {
                self.withheld.push(secret_ref_path(path.join_key(&field.name)));
            }
        }
        let carried = |(key, value): (&Text, &Value)| {
            let path = path.join_key(key);
            let carried = match schema.field(key) {
                _ if self.leaves_out(&path) => return None,
                Some(Field { read_only: true, .. }) => return None,
                Some(Field { secret: true, .. }) => (!is_valueless(value)).then(|| value.clone())?,
                field => {
                    let carried = self.carried(schema.member(key), value, &path);
                    let was_all_status = is_empty(&carried) && !is_empty(value);
                    (!was_all_status || field.is_none_or(|field| field.required)).then_some(carried)?
                }
            };
            Some((key.clone(), carried))
        };
        observed.iter().filter(|(key, _)| !is_own(key)).filter_map(carried).collect()
    }
}

/// Azure derives these from a SKU's name, so they would contradict a new one.
fn describes_old_sku(holder: &Node, key: &str) -> bool {
    holder.key() == "sku"
        && ["family", "size", "tier"].contains(&key)
        && holder.schema.field(key).is_some_and(|field| !field.required)
        && holder.parts.iter().any(|part| part.key() == "name" && part.is_due())
}

/// ARM's contract makes these read-only, whatever a service's specs say.
fn is_status_by_contract(path: &FieldPath) -> bool {
    let is = |step: &Step, names: &[&str]| matches!(step, Step::Key(key) if names.contains(&key.as_str()));
    match path.0.as_slice() {
        [.., map, _, last] if is(map, &["userAssignedIdentities"]) => is(last, &["clientId", "principalId"]),
        [holder, last] if is(holder, &["identity"]) => is(last, &["principalId", "tenantId"]),
        [only] => is(only, &["provisioningState"]),
        _ => false,
    }
}

/// A declared secret stays a reference until the body is lowered.
pub(crate) fn body_key(node: &Node, key: &str) -> String {
    node.field
        .filter(|_| node.declared.is_some())
        .and_then(Field::secret_ref_name)
        .unwrap_or_else(|| key.to_owned())
}

/// What takes a value out of Azure, if leaving it out does not: many services read an omitted collection as unchanged.
fn clearing_value(node: &Node) -> Option<Value> {
    let field = node.field.filter(|_| node.finding != Finding::Appended)?;
    clear_of(field).cloned().or(match field.ty {
        Type::List { .. } => Some(Value::Array(Vec::new())),
        Type::Map(_) => Some(Value::Object(Fields::new())),
        _ => None,
    })
}

/// The override's clearing value, or ARM's own for a managed identity.
pub(crate) fn clear_of(field: &Field) -> Option<&Value> {
    static NO_IDENTITY: LazyLock<Value> = LazyLock::new(|| json!({"type": "None"}));
    let can_be_none = || matches!(Schema::of(&field.ty).member("type").ty, Type::Enum { values, .. } if values.iter().any(|value| value == "None"));
    field.clear.as_ref().or_else(|| (field.name == "identity" && can_be_none()).then_some(&*NO_IDENTITY))
}
