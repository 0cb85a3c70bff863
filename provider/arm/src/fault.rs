//! Reads ARM's error bodies, in all the shapes that resource providers give them.

use azure_native_json::Value;

const MAX_DETAILS: usize = 16;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Fault {
    pub code: Option<String>,
    pub message: Option<String>,
    pub target: Option<String>,
}

impl Fault {
    /// The error in `body`, and its nested details, flattened.
    pub fn read(body: &Value) -> (Self, Vec<Self>) {
        let error = [member(body, "error"), member(&body["properties"], "error")]
            .into_iter()
            .flatten()
            .find(|error| error.is_object() || error.is_string())
            .unwrap_or(body);
        let mut details = Vec::new();
        collect_details(error, &mut details);
        (Self::of(error), details)
    }

    fn of(error: &Value) -> Self {
        let text = |name| member(error, name).and_then(scalar);
        let message = text("message").or_else(|| text("detail")).or_else(|| text("title"));
        Self { code: text("code"), message: message.or_else(|| scalar(error)), target: text("target") }
    }
}

fn collect_details(error: &Value, found: &mut Vec<Fault>) {
    let listed = member(error, "details").and_then(Value::as_array).into_iter().flatten();
    for detail in listed.chain(member(error, "innererror")) {
        let fault = Fault::of(detail);
        if found.len() < MAX_DETAILS && fault != Fault::default() && !found.contains(&fault) {
            found.push(fault);
        }
        collect_details(detail, found);
    }
}

fn member<'a>(object: &'a Value, name: &str) -> Option<&'a Value> {
    object.as_object()?.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value)
}

fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) if !text.trim().is_empty() => Some(text.into()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}
