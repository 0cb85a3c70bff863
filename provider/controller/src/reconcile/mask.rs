//! Keeps Secrets' values out of messages: Azure quotes what it refuses.

use std::cmp::Reverse;

use serde_json::Value;

/// Shorter values would match ordinary words and numbers all over a message.
const SHORTEST_MASKED: usize = 4;

/// Every spelling of the values, longest first, since one may be part of another.
pub struct Mask(Vec<String>);

impl Mask {
    pub fn new<'a>(values: impl IntoIterator<Item = &'a str>) -> Self {
        let mut all: Vec<_> =
            values.into_iter().flat_map(spellings).filter(|it| it.len() >= SHORTEST_MASKED).collect();
        all.sort_by_key(|text| Reverse(text.len()));
        Self(all)
    }

    pub fn text(&self, message: &str) -> String {
        self.0.iter().fold(message.to_owned(), |message, text| message.replace(text, "***"))
    }

    /// Masks before the error's text is folded and cut, after which a long value would no longer match.
    pub fn error(&self, error: &azure_native_arm::Error) -> String {
        error.clone().redacted(self.0.iter().map(String::as_str)).to_string()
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
        Value::String(text) => vec![text],
        Value::Array(items) => items.into_iter().flat_map(strings).collect(),
        Value::Object(entries) => entries.into_values().flat_map(strings).collect(),
        _ => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::Mask;

    #[test]
    fn a_secret_is_masked_however_azure_quotes_it() {
        assert_eq!(Mask::new(["p\"ss1\n"]).text(r#"bad: p"ss1, or "p\"ss1""#), r#"bad: ***, or "***""#);
        assert_eq!(Mask::new([r#"{"a": ["hunter2"]}"#]).text("token hunter2 is bad"), "token *** is bad");
        assert_eq!(Mask::new(["admin", "admin-Xy7q"]).text("admin-Xy7q is weak"), "*** is weak");
    }
}
