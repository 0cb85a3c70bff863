//! Secrets stay references through the whole comparison. Their values enter only a request's body.

use std::{collections::BTreeMap, fmt};

use azure_native_catalog::{Field, Type};
use azure_native_contract::Fields;
use azure_native_json::{Text, Value};

use crate::{PlanError, digest::Digest, schema::Schema};

/// Stands for a secret's value in anything that is printed.
pub(crate) const PLACEHOLDER: &str = "(secret)";

/// What stands for a value that Azure hides in some other way than by stars.
pub(crate) const STARS: &str = "*****";

/// The key under which a declared `<field>SecretRef` holds the fingerprint of its value.
pub(crate) const FINGERPRINT: &str = "fingerprint";

#[derive(Clone, Default, PartialEq, Eq)]
pub struct SecretData {
    /// Keys the fingerprints. It is never stored, so the memory gives no way to test a guess.
    pub uid: String,
    pub data: BTreeMap<String, Vec<u8>>,
}

impl fmt::Debug for SecretData {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.data.keys()).finish()
    }
}

/// By the Secret's name.
pub type Secrets = BTreeMap<String, SecretData>;

fn find<'a>(reference: &'a Value, secrets: &'a Secrets) -> Result<(&'a str, &'a SecretData), PlanError> {
    let name = reference["name"].as_str().unwrap_or_default();
    secrets.get(name).map(|secret| (name, secret)).ok_or_else(|| PlanError::NoSecret(name.to_owned()))
}

/// The value that `reference` gives the secret `field`.
pub(crate) fn reveal(field: &Field, reference: &Value, secrets: &Secrets) -> Result<Value, PlanError> {
    let (name, secret) = find(reference, secrets)?;
    let read = |key: &str, ty: &Type| {
        let error = |problem| PlanError::SecretKey { name: name.to_owned(), key: key.to_owned(), problem };
        let bytes = secret.data.get(key).ok_or_else(|| error("does not exist"))?;
        let text = str::from_utf8(bytes).map_err(|_| error("is not UTF-8 text"))?;
        let is_text = ty.is_string() || (*ty == Type::Any && Schema::of(&field.ty).is_map());
        // The parser's own message could quote the secret.
        if is_text {
            Ok(text.into())
        } else {
            serde_json::from_str(text).map_err(|_| error("must hold JSON"))
        }
    };
    match &field.ty {
        Type::Map(values) => secret.data.keys().map(|key| Ok((key.clone(), read(key, values)?))).collect(),
        ty => read(reference["key"].as_str().unwrap_or_default(), ty),
    }
}

pub(crate) fn fingerprint(field: &Field, reference: &Value, secrets: &Secrets) -> Result<Digest, PlanError> {
    let value = reveal(field, reference, secrets)?.to_string();
    let (_, secret) = find(reference, secrets)?;
    Ok(Digest::of_parts([secret.uid.as_bytes(), value.as_bytes()]))
}

/// Whether a declared value refers to a Secret anywhere.
pub(crate) fn is_referred_to(schema: Schema, declared: &Value) -> bool {
    match declared {
        Value::Object(members) => members.iter().any(|(key, value)| {
            schema.secret_field(key).is_some() || is_referred_to(schema.member(key), value)
        }),
        Value::Array(items) => items.iter().any(|item| is_referred_to(schema.item(), item)),
        _ => false,
    }
}

const MASKS: [&str; 4] = ["hidden", "masked", "redacted", "sanitized"];

/// Whether Azure answered with stars in place of a value, or with a mask for one of a connection string's.
pub(crate) fn is_mask(value: &Value) -> bool {
    let is_stars = |text: &str| text.len() >= 3 && text.bytes().all(|byte| byte == b'*');
    let is_remark = |text: &str| {
        let words =
            text.strip_prefix(['[', '<', '{', '(']).and_then(|it| it.strip_suffix([']', '>', '}', ')']));
        words.is_some_and(|words| {
            words.split(' ').any(|word| MASKS.iter().any(|it| word.eq_ignore_ascii_case(it)))
        })
    };
    value.as_str().is_some_and(|text| {
        let mut settings = text.split([';', '&']).filter_map(|setting| setting.split_once('='));
        is_stars(text) || settings.any(|(_, value)| is_stars(value) || is_remark(value))
    })
}

/// The same for a secret field, where less is enough.
pub(crate) fn is_masked(value: &Value) -> bool {
    match value {
        Value::String(text) => {
            let word = text.trim_matches(|c: char| !c.is_alphanumeric());
            text.contains("***") || is_mask(value) || MASKS.iter().any(|mask| word.eq_ignore_ascii_case(mask))
        }
        Value::Object(members) => members.values().any(|value| is_masked(value) || is_valueless(value)),
        Value::Array(items) => items.iter().any(is_masked),
        _ => false,
    }
}

pub(crate) fn is_valueless(value: &Value) -> bool {
    value.is_null() || value.as_str() == Some("")
}

/// Whether `holder`, an object that Azure returned, has a value for the secret `field` that it does not show.
///
/// Most absent secrets are simply not set. One is withheld if it is masked or required, or if its holder is
/// a list's item that shows nothing but its name.
pub(crate) fn is_withheld(field: &Field, schema: Schema, holder: &Fields, is_item: bool) -> bool {
    match holder.get(&field.name) {
        Some(value) if !is_valueless(value) => is_masked(value),
        _ => {
            let says_more = |(key, value): (&Text, &Value)| {
                key != "name"
                    && !is_valueless(value)
                    && schema.field(key).is_some_and(|field| !field.read_only)
            };
            (field.required && !holder.contains_key(&field.name))
                || (is_item && !holder.iter().any(says_more))
        }
    }
}
