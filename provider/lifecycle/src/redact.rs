//! Keeps Secrets' values, and what looks like a credential, out of messages: Azure quotes what it refuses.

use std::{cmp::Reverse, fmt};

use azure_native_json::Value;
use azure_native_plan::without_credentials;

/// Shorter values would match ordinary words and numbers all over a message.
const SHORTEST_MASKED: usize = 4;

const LONGEST_MESSAGE: usize = 4096;

/// Every spelling of the values, longest first, since one may be part of another.
#[derive(Clone, Default)]
pub struct Redactor(Vec<String>);

impl Redactor {
    pub fn new<'a>(values: impl IntoIterator<Item = &'a str>) -> Self {
        let mut all: Vec<_> =
            values.into_iter().flat_map(spellings).filter(|it| it.len() >= SHORTEST_MASKED).collect();
        all.sort_by_key(|text| Reverse(text.len()));
        Self(all)
    }

    /// For a text that is folded or cut before it gets here, after which a long value would no longer match.
    pub fn spellings(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }

    /// Fit for a condition, an event or the log.
    pub fn redacted(&self, message: &str) -> String {
        let masked = self.0.iter().fold(message.to_owned(), |message, text| message.replace(text, "***"));
        let mut message = without_credentials(&masked).into_owned();
        if message.len() > LONGEST_MESSAGE {
            message.truncate(message.floor_char_boundary(LONGEST_MESSAGE));
            message.push('…');
        }
        message
    }
}

impl fmt::Debug for Redactor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Redactor").finish_non_exhaustive()
    }
}

/// A value as it is, as JSON would quote it, and string by string where it is JSON.
fn spellings(value: &str) -> impl Iterator<Item = String> {
    let quoted = Value::from(value.trim()).to_string();
    let whole = [value.trim().to_owned(), quoted[1..quoted.len() - 1].to_owned()];
    whole.into_iter().chain(serde_json::from_str(value).map(strings).unwrap_or_default())
}

fn strings(value: Value) -> Vec<String> {
    match value {
        Value::String(text) => vec![text.into()],
        Value::Array(items) => items.into_iter().flat_map(strings).collect(),
        Value::Object(entries) => entries.into_iter().flat_map(|(_, value)| strings(value)).collect(),
        _ => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::Redactor;

    #[test]
    fn a_credential_that_no_secret_holds_is_masked_and_a_long_message_cut() {
        assert_eq!(Redactor::default().redacted("bad value AccountKey=abc;x"), "bad value AccountKey=***;x");
        assert_eq!(Redactor::default().redacted(&"é ".repeat(5000)).len(), 4095 + '…'.len_utf8());
    }

    #[test]
    fn a_secret_is_masked_however_azure_quotes_it() {
        assert_eq!(
            Redactor::new(["p\"ss1\n"]).redacted(r#"bad: p"ss1, or "p\"ss1""#),
            r#"bad: ***, or "***""#
        );
        assert_eq!(
            Redactor::new([r#"{"a": ["hunter2"]}"#]).redacted("token hunter2 is bad"),
            "token *** is bad"
        );
        assert_eq!(Redactor::new(["admin", "admin-Xy7q"]).redacted("admin-Xy7q is weak"), "*** is weak");
    }
}
