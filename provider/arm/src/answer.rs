//! Tells a resource from whatever else a GET may answer with 200.

use azure_native_json::{Fields, Value};
use azure_native_operation::is_one_of;

/// What errors, operations' statuses and lists are made of.
const NOT_OF_A_RESOURCE: [&str; 20] = [
    "error",
    "code",
    "message",
    "details",
    "target",
    "title",
    "requestId",
    "correlationId",
    "traceId",
    "activityId",
    "operationId",
    "resourceId",
    "status",
    "startTime",
    "endTime",
    "percentComplete",
    "value",
    "nextLink",
    "count",
    "etag",
];

/// A resource names itself, and says something more. A few services have neither `id` nor `properties`.
pub(crate) fn is_resource(body: &Fields) -> bool {
    let is_blank =
        |value: &Value| value.is_null() || value == "" || value.as_object().is_some_and(Fields::is_empty);
    let own = || body.iter().filter(|(key, value)| !is_blank(value) && !is_one_of(key, &NOT_OF_A_RESOURCE));
    let is_name = |key: &str| is_one_of(key, &["id", "name"]);
    own().any(|(key, value)| value.is_string() && (is_name(key) || key.ends_with("Id")))
        && own().any(|(key, _)| !is_name(key))
}
