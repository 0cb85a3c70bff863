//! Keeps out of messages what may be a credential though the catalog does not mark it as a secret.

use std::{borrow::Cow, sync::LazyLock};

use azure_native_catalog::{FieldPath, Step};
use azure_native_json::Value;
use regex::{Captures, Regex};

const HIDDEN: &str = "***";

/// The endings of the names of maps and lists in which users keep an application's settings.
const SETTINGS: [&str; 7] =
    ["settings", "env", "environment", "variables", "connectionstrings", "secrets", "parameters"];

/// The members of a list's item that hold a setting's value.
const VALUES: [&str; 3] = ["value", "values", "connectionstring"];

const CREDENTIALS: [&str; 9] = [
    "password",
    "pwd",
    "passphrase",
    "secret",
    "token",
    "connectionstring",
    "apikey",
    "accesskey",
    "accountkey",
];

fn ends_with_any(name: &str, endings: &[&str]) -> bool {
    let backwards =
        name.bytes().rev().filter(|byte| !b"_-.".contains(byte)).map(|it| it.to_ascii_lowercase());
    endings.iter().any(|ending| backwards.clone().take(ending.len()).eq(ending.bytes().rev()))
}

fn is_value_of_item(name: &str) -> bool {
    VALUES.iter().any(|value| value.eq_ignore_ascii_case(name))
}

/// Whether the text at `path` is confidential. `is_field` is false for a map's entry and in a free-form value.
pub(crate) fn is_at(path: &FieldPath, is_field: bool) -> bool {
    let is_item = |step: &Step| matches!(step, Step::Index(_) | Step::Item { .. });
    let is_named = |step: &Step, endings| matches!(step, Step::Key(name) if ends_with_any(name, endings));
    let is_setting =
        |pair: &[Step]| is_item(&pair[0]) && matches!(&pair[1], Step::Key(name) if is_value_of_item(name));
    let Some(last) = path.0.last() else { return false };
    let holds_settings =
        is_named(last, &SETTINGS) || (!is_field && path.0.iter().any(|step| is_named(step, &SETTINGS)));
    path.0.windows(2).any(is_setting) || is_named(last, &CREDENTIALS) || holds_settings
}

/// The value as a message may show it. Names stay, since they say what changed.
pub(crate) fn printable(value: &Value, confidential: bool) -> Value {
    fn walk(value: &Value, hide: bool, is_item: bool) -> Value {
        match value {
            Value::String(text) if text.is_empty() => value.clone(),
            // A key of 128 bits or more. In prose it could as well be an ID.
            Value::String(text)
                if hide || (text.len() >= 32 && text.bytes().all(|it| it.is_ascii_hexdigit())) =>
            {
                HIDDEN.into()
            }
            Value::String(text) => without_credentials(text).as_ref().into(),
            Value::Array(items) => items.iter().map(|item| walk(item, hide, true)).collect(),
            Value::Object(members) => (members.iter())
                .map(|(name, member)| {
                    let is_confidential = (is_item && is_value_of_item(name))
                        || ends_with_any(name, &CREDENTIALS)
                        || ends_with_any(name, &SETTINGS);
                    let is_label = is_item && name == "name";
                    (name.clone(), walk(member, is_confidential || (hide && !is_label), false))
                })
                .collect(),
            _ => value.clone(),
        }
    }
    // A lone object with a name may be a list's item.
    walk(value, confidential, value.get("name").is_some())
}

/// The values in a manifest's lists of settings.
pub fn setting_values(value: &Value) -> Vec<&str> {
    match value {
        Value::Array(items) => {
            let members =
                items.iter().filter(|item| item.get("name").is_some()).filter_map(Value::as_object).flatten();
            let own =
                members.filter(|(name, _)| is_value_of_item(name)).filter_map(|(_, value)| value.as_str());
            own.chain(items.iter().flat_map(setting_values)).collect()
        }
        Value::Object(members) => members.values().flat_map(setting_values).collect(),
        _ => Vec::new(),
    }
}

static CREDENTIAL: LazyLock<Regex> = LazyLock::new(|| {
    let forms = [
        r"-----BEGIN [A-Z ]*PRIVATE KEY-----[A-Za-z0-9+/=\s\\]*",
        // In a connection string or a query.
        r#"(?<label>(?i-u:password|pwd|secret|token|(?:account|access|api|subscription|instrumentation)[-_]?key|signature|[?&]sig|[?&]code)=)[^;&\s"']+"#,
        r"(?<user>://[^/\s:@]*:)[^/\s@]+(?<at>@)",
        r"(?<scheme>Bearer )[A-Za-z0-9._~+/-]{16,}",
        r"eyJ[A-Za-z0-9_-]{8,}\.[A-Za-z0-9_.-]{8,}",
        r"(?<word>[A-Za-z0-9+/_~-]{32,}=*)",
    ];
    Regex::new(&forms.join("|")).expect("the pattern is valid")
});

/// The text less connection strings' keys, passwords in URLs, tokens, private keys and long random words.
pub fn without_credentials(text: &str) -> Cow<'_, str> {
    CREDENTIAL.replace_all(text, |found: &Captures| {
        let kept = |name| found.name(name).map_or("", |it| it.as_str());
        match kept("word") {
            word if !word.is_empty() && !is_random(word) => word.to_owned(),
            _ => [kept("label"), kept("user"), kept("scheme"), HIDDEN, kept("at")].concat(),
        }
    })
}

/// In a key about 41% of the characters are capitals, and 63% differ in class from the one before. In names,
/// IDs and error codes far fewer do.
fn is_random(word: &str) -> bool {
    let class = |byte: &u8| (byte.is_ascii_uppercase(), byte.is_ascii_lowercase());
    let letters: Vec<_> =
        word.as_bytes().iter().filter(|byte| byte.is_ascii_alphanumeric()).map(class).collect();
    let share = |count: usize| count as f64 / letters.len() as f64;
    let changes = letters.windows(2).filter(|pair| pair[0] != pair[1]).count();
    let [upper, lower] =
        [(true, false), (false, true)].map(|of| letters.iter().filter(|it| **it == of).count());
    share(changes) >= 0.38
        && share(upper) >= 0.15
        && share(lower) >= 0.15
        && !word.contains("/subscriptions/")
}
