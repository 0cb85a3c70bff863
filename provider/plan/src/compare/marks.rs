//! Hashes by which a long list is searched. Two values that are alike share a mark, so marks find the few
//! items that are worth comparing. They decide nothing themselves.

use std::{
    collections::BTreeSet,
    hash::{DefaultHasher, Hash, Hasher},
};

use azure_native_catalog::{FieldPath, Step};
use azure_native_json::Value;

use super::{meaning, pairing};
use crate::{digest::Digest, schema::Schema};

pub(crate) type Mark = u64;

/// The path of an item itself.
const ROOT: Mark = 0;

pub(super) fn mix(mark: Mark, more: impl Hash) -> Mark {
    let mut hasher = DefaultHasher::new();
    (mark, more).hash(&mut hasher);
    hasher.finish()
}

/// Without letter case and punctuation, but for what parts two digits.
fn letters(text: &str) -> String {
    let (mut letters, mut is_parted) = (String::with_capacity(text.len()), false);
    for letter in text.chars().flat_map(char::to_uppercase).filter(|letter| *letter != ' ') {
        if letter.is_alphanumeric() {
            let follows_digit = letters.ends_with(|last: char| last.is_ascii_digit());
            letters.extend((is_parted && follows_digit && letter.is_ascii_digit()).then_some('.'));
            letters.push(letter);
        }
        is_parted = !letter.is_alphanumeric();
    }
    letters
}

/// Of a number, a size, an address, a period or a time, however it is spelt.
fn quantity(text: &str) -> Option<Mark> {
    let number = |number: f64| mix(1, (number + 0.0).to_bits());
    let starts_as_period = || text.starts_with(['P', 'p']) || text.contains(':');
    text.contains(|letter: char| letter.is_ascii_digit()).then_some(())?;
    // A float would not tell long serial numbers apart.
    let digits = text.trim_start_matches('0');
    (digits.len() > f64::DIGITS as usize && digits.bytes().all(|it| it.is_ascii_digit()))
        .then(|| mix(4, digits))
        .or_else(|| text.parse().ok().map(number))
        .or_else(|| meaning::size(text).map(number))
        .or_else(|| meaning::address(text).map(|address| mix(2, address)))
        .or_else(|| meaning::instant(text).map(|second| mix(3, second)))
        .or_else(|| starts_as_period().then(|| meaning::seconds(text)).flatten().map(number))
}

/// Of a path's last segment, of its last two, and so on.
fn endings(text: &str) -> impl Iterator<Item = Mark> {
    text.rsplit('/').map(letters).filter(|segment| !segment.is_empty()).scan(ROOT, |mark, segment| {
        *mark = mix(*mark, segment);
        Some(*mark)
    })
}

fn of_declared_text(text: &str) -> Mark {
    let unscoped = match text.splitn(4, '/').collect::<Vec<_>>()[..] {
        ["", first, _, rest] if first.eq_ignore_ascii_case("subscriptions") => Some(rest),
        _ => None,
    };
    let is_built_in = |rest: &&str| rest.get(..10).is_some_and(|it| it.eq_ignore_ascii_case("providers/"));
    quantity(text).or_else(|| endings(unscoped.filter(is_built_in).unwrap_or(text)).last()).unwrap_or(ROOT)
}

fn of_observed_text(text: &str) -> Vec<Mark> {
    let last = text.rsplit_once('/').and_then(|(_, last)| quantity(last));
    let mut marks: Vec<_> = endings(text).chain(quantity(text)).chain(last).collect();
    marks.extend(marks.is_empty().then_some(ROOT));
    marks
}

fn with_text<T>(scalar: &Value, read: impl FnOnce(&str) -> T) -> T {
    match scalar {
        Value::String(text) => read(text),
        other => read(&other.to_string()),
    }
}

/// The marks that one of Azure's items has if it lacks nothing of this one.
pub(crate) fn declared(schema: Schema, item: &Value) -> Vec<Mark> {
    fn walk(schema: Schema, value: &Value, path: Mark, marks: &mut Vec<Mark>) {
        match value {
            Value::Null => {}
            Value::Object(members) => {
                for (key, value) in members {
                    if schema.secret_field(key).is_none() && !pairing::may_go_unsaid(schema, key, value) {
                        walk(schema.member(key), value, mix(path, key), marks);
                    }
                }
            }
            Value::Array(items) => {
                items.iter().enumerate().for_each(|(at, it)| walk(schema.item(), it, mix(path, at), marks));
            }
            scalar => marks.push(mix(path, with_text(scalar, of_declared_text))),
        }
    }
    let mut marks = Vec::new();
    walk(schema, item, ROOT, &mut marks);
    marks
}

pub(crate) fn observed(item: &Value) -> Vec<Mark> {
    fn walk(value: &Value, path: Mark, marks: &mut Vec<Mark>) {
        match value {
            Value::Null => {}
            Value::Object(members) => members.iter().for_each(|(key, it)| walk(it, mix(path, key), marks)),
            Value::Array(items) => {
                items.iter().enumerate().for_each(|(at, it)| walk(it, mix(path, at), marks));
            }
            scalar => marks.extend(with_text(scalar, of_observed_text).into_iter().map(|it| mix(path, it))),
        }
    }
    let mut marks = Vec::new();
    walk(item, ROOT, &mut marks);
    marks
}

/// `None` for a path through a list.
fn of_path(steps: &[Step]) -> Option<Mark> {
    steps
        .iter()
        .try_fold(ROOT, |path, step| if let Step::Key(key) = step { Some(mix(path, key)) } else { None })
}

/// That of a declared item's key, which [`observed`] has if the two agree.
pub(super) fn key(path: &FieldPath, value: &Value) -> Option<Mark> {
    Some(mix(of_path(&path.0)?, with_text(value, of_declared_text)))
}

/// That of a label, which [`answering`] has for an item that answers to it.
pub(crate) fn label(key: &str, value: &str) -> Mark {
    mix(of_declared_text(value), key)
}

/// `keys` are those of the labels in question.
pub(crate) fn answering(item: &Value, keys: &BTreeSet<String>) -> Vec<Mark> {
    let of_key = |key| {
        let marks = pairing::value_in_label(item, key).map(|own| of_observed_text(&own));
        marks.into_iter().flatten().map(move |mark| mix(mark, key))
    };
    keys.iter().map(String::as_str).flat_map(of_key).collect()
}

/// That of an entry of the memory, which [`digests`] has for an item with that very value.
pub(super) fn entry(steps: &[Step], digest: Digest) -> Option<Mark> {
    Some(mix(of_path(steps)?, digest))
}

pub(super) fn digests(item: &Value) -> Vec<Mark> {
    fn walk(value: &Value, path: Mark, marks: &mut Vec<Mark>) {
        match value {
            Value::Object(members) => members.iter().for_each(|(key, it)| walk(it, mix(path, key), marks)),
            _ => marks.push(mix(path, Digest::of(Some(value)))),
        }
    }
    let mut marks = Vec::new();
    walk(item, ROOT, &mut marks);
    marks
}

#[cfg(test)]
mod tests {
    use azure_native_catalog::{Format, Type};
    use azure_native_json::json;

    use super::*;

    #[test]
    fn scalars_that_mean_the_same_share_a_mark() {
        let id = "/subscriptions/s/resourceGroups/g/providers/A.B/things/7";
        let role = "/providers/A.B/roles/r";
        let values = json!([
            "",
            "/",
            "*",
            true,
            "True",
            7,
            "7",
            "07",
            7.0,
            "7e0",
            "on-read",
            "OnRead",
            "West Europe",
            "westeurope",
            "East US 2",
            "eastus2",
            "10.0.0.1",
            "10.0.0.1/32",
            "2001:DB8:0::1",
            "2001:db8::1",
            "PT60M",
            "PT1H",
            "01:00:00",
            "P1D",
            "1.00:00:00",
            "2026-01-01T01:00:00+01:00",
            "2026-01-01T00:00:00.0000000Z",
            "https://A.example",
            "https://a.example/",
            id,
            id.to_uppercase(),
            format!("{id}/"),
            "/things/7",
            role,
            format!("/subscriptions/s{role}"),
            "r",
            "büro",
            "BÜRO"
        ]);
        let word = Type::Enum { name: String::new(), values: Vec::new(), closed: false };
        let formats = [Format::ArmId, Format::Location, Format::Duration, Format::DateTime];
        let (values, mut alike) = (values.as_array().unwrap(), 0);
        for ty in formats.map(Type::Formatted).iter().chain([&Type::Any, &word]) {
            for (ours, theirs) in values.iter().flat_map(|ours| values.iter().map(move |it| (ours, it))) {
                if ours != theirs && pairing::is_alike(ty, ours, theirs) {
                    alike += 1;
                    assert!(
                        observed(theirs).contains(&declared(Schema::ANY, ours)[0]),
                        "{ours} and {theirs}"
                    );
                }
            }
        }
        assert!(alike > 100, "{alike}");
    }
}
