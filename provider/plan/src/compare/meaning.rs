//! Whether two spellings mean the same.

use std::{cmp::Ordering, net::IpAddr};

use azure_native_catalog::{Field, Format, Type};
use azure_native_json::Value;
use ipnet::IpNet;
use jiff::{Span, SpanRelativeTo, Timestamp, civil, tz::Offset};
use quick_xml::{Reader, events::Event};

/// What a plain string holds, by ARM's naming conventions, where the specs do not say.
pub(super) fn conventional_type(
    holder: Option<&Field>,
    field: &Field,
    value: &Value,
) -> Option<&'static Type> {
    static WORD: Type = Type::Enum { name: String::new(), values: Vec::new(), closed: false };
    let text = value.as_str().filter(|_| field.ty == Type::String)?;
    let is_sku = holder.is_some_and(|holder| holder.name == "sku")
        || ["sku", "skuName", "vmSize"].contains(&field.name.as_str());
    let is_region = ["Location", "Region"].iter().any(|end| field.name.ends_with(end))
        && text.chars().all(|c| c.is_ascii_alphanumeric() || c == ' ');
    (is_sku || is_region).then_some(&WORD)
}

/// Compares two scalars of the type `ty`.
pub(crate) fn same(ty: &Type, declared: &Value, observed: &Value) -> bool {
    match (declared, observed) {
        _ if declared == observed => true,
        (Value::String(declared), Value::String(observed)) if ty.is_string() || *ty == Type::Any => {
            same_text(ty, declared, observed)
        }
        _ => both(declared, observed, boolean) || same_number(declared, observed),
    }
}

fn same_text(ty: &Type, declared: &str, observed: &str) -> bool {
    match ty {
        Type::Enum { .. } => word(declared).eq(word(observed)),
        Type::Formatted(Format::Location) => letters(declared)
            .filter(|c| c.is_alphanumeric())
            .eq(letters(observed).filter(|c| c.is_alphanumeric())),
        Type::Formatted(Format::ArmId) => same_id(declared, observed) || qualifies(declared, observed),
        Type::Formatted(Format::Duration) => both(declared, observed, seconds),
        Type::Formatted(Format::DateTime) => both(declared, observed, instant),
        _ => same_by_form(declared, observed),
    }
}

/// The specs leave many strings unmarked that are not free text. These forms cannot be mistaken for it.
fn same_by_form(declared: &str, observed: &str) -> bool {
    let period = |text: &str| text.starts_with('P').then(|| seconds(text)).flatten();
    let moment = |text: &str| text.contains('T').then(|| instant(text)).flatten();
    (is_id(observed) && (same_id(declared, observed) || qualifies(declared, observed)))
        || both(declared, observed, truth)
        || both(declared, observed, guid)
        || both(declared, observed, address)
        || both(declared, observed, period)
        || both(declared, observed, moment)
        || both(declared, observed, origin)
        || both(declared, observed, size)
}

fn both<S: ?Sized, T: PartialEq>(one: &S, other: &S, read: impl Fn(&S) -> Option<T>) -> bool {
    read(one).is_some_and(|one| Some(one) == read(other))
}

fn letters(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|c| *c != ' ').flat_map(char::to_lowercase)
}

/// `on-read` is `OnRead`. Between digits a separator has a meaning.
fn word(text: &str) -> impl Iterator<Item = char> {
    let has_digits = text.contains(|c: char| c.is_ascii_digit());
    letters(text).filter(move |c| has_digits || !"-_".contains(*c))
}

pub(super) fn same_ignoring_case(declared: &Value, observed: &Value) -> bool {
    declared
        .as_str()
        .zip(observed.as_str())
        .is_some_and(|(one, other)| one.to_lowercase() == other.to_lowercase())
}

fn is_id(text: &str) -> bool {
    let first = text.strip_prefix('/').and_then(|path| path.split_once('/')).map_or("", |(first, _)| first);
    first.eq_ignore_ascii_case("subscriptions") || first.eq_ignore_ascii_case("providers")
}

/// A built-in definition is the same with and without a subscription before it.
fn same_id(declared: &str, observed: &str) -> bool {
    let segments = |id: &str| -> Vec<_> {
        id.split('/').filter(|part| !part.is_empty()).map(str::to_lowercase).collect()
    };
    let is_scoped = |scoped: &[String], bare: &[String]| {
        matches!(scoped, [first, _, rest @ ..] if first == "subscriptions" && rest == bare)
            && bare.first().is_some_and(|first| first == "providers")
    };
    let is_path = declared.starts_with('/') && declared.len() > 1 && !is_id(declared);
    let (declared, observed) = (segments(declared), segments(observed));
    // API Management takes `/apis/echo`, and answers with the whole ID.
    let is_relative = is_path && !declared.is_empty() && observed.ends_with(&declared);
    declared == observed || is_relative || is_scoped(&observed, &declared) || is_scoped(&declared, &observed)
}

/// Whether Azure answered a bare name with a path that ends in it.
pub(super) fn qualifies(name: &str, observed: &str) -> bool {
    observed.rsplit_once('/').is_some_and(|(_, last)| !last.is_empty() && last.eq_ignore_ascii_case(name))
}

fn guid(text: &str) -> Option<u128> {
    let groups = text.split('-').map(str::len);
    groups.eq([8, 4, 4, 4, 12]).then(|| u128::from_str_radix(&text.replace('-', ""), 16).ok()).flatten()
}

pub(super) fn address(text: &str) -> Option<IpNet> {
    text.parse().ok().or_else(|| text.parse::<IpAddr>().ok().map(IpNet::from))
}

/// A URL with no path, which may gain a slash.
fn origin(text: &str) -> Option<String> {
    let (scheme, rest) = text.split_once("://")?;
    let host = rest.strip_suffix('/').unwrap_or(rest);
    let is_host = host.chars().all(|c| c.is_ascii_alphanumeric() || ".-:".contains(c));
    (scheme.starts_with("http") && is_host).then(|| format!("{scheme}://{}", host.to_ascii_lowercase()))
}

/// A size of memory in Kubernetes' binary units, in bytes.
pub(super) fn size(text: &str) -> Option<f64> {
    let mut units = ["Ki", "Mi", "Gi", "Ti"].into_iter().zip(1..);
    let (count, power) = units.find_map(|(unit, power)| Some((text.strip_suffix(unit)?, power)))?;
    count
        .starts_with(|c: char| c.is_ascii_digit())
        .then_some(count.parse::<f64>().ok()? * 1024_f64.powi(power))
}

/// An ISO 8601 period, or .NET's `d.hh:mm:ss`. As in .NET, a year has 365 days and a month 30.
pub(super) fn seconds(text: &str) -> Option<f64> {
    let (days, rest) = match text.split_once('.') {
        Some((days, rest)) if rest.contains(':') => (days.parse::<f64>().ok()?, rest),
        _ => (0.0, text),
    };
    let span: Span = rest.parse().ok()?;
    let days = days + f64::from(span.get_years()) * 365.0 + f64::from(span.get_months()) * 30.0;
    let fixed = span.years(0).months(0).to_duration(SpanRelativeTo::days_are_24_hours()).ok()?;
    Some(days * 86_400.0 + fixed.as_secs_f64())
}

/// To the second, which is all that many services keep. A time with no offset is UTC.
pub(super) fn instant(text: &str) -> Option<i64> {
    let civil = || Offset::UTC.to_timestamp(text.parse::<civil::DateTime>().ok()?).ok();
    text.parse::<Timestamp>().ok().or_else(civil).map(Timestamp::as_second)
}

fn boolean(value: &Value) -> Option<bool> {
    value.as_bool().or_else(|| truth(value.as_str()?))
}

fn truth(text: &str) -> Option<bool> {
    text.to_ascii_lowercase().parse().ok()
}

fn integer(value: &Value) -> Option<i64> {
    value.as_i64().or_else(|| value.as_str()?.parse().ok())
}

fn number(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| value.as_str()?.parse().ok())
}

fn same_number(declared: &Value, observed: &Value) -> bool {
    match (integer(declared), integer(observed)) {
        (Some(declared), Some(observed)) => declared == observed,
        _ => both(declared, observed, number),
    }
}

/// Whether Azure, by leaving a field out, says that it has this value.
pub(super) fn goes_without_saying(field: Option<&Field>, ty: &Type, value: &Value) -> bool {
    let default = field.and_then(|field| field.default.as_ref());
    match value {
        _ if is_empty(value) => true,
        _ if let Some(default) = default => same(ty, value, default) || same_ignoring_case(value, default),
        Value::Bool(set) => !set,
        Value::Number(number) => number.as_f64() == Some(0.0),
        Value::String(text) => {
            matches!(ty, Type::Enum { .. })
                && ["None", "Default", "NotSpecified"].iter().any(|unset| unset.eq_ignore_ascii_case(text))
        }
        _ => false,
    }
}

pub(crate) fn is_empty(value: &Value) -> bool {
    match value {
        Value::Null => true,
        Value::String(text) => text.is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(members) => members.is_empty(),
        Value::Bool(_) | Value::Number(_) => false,
    }
}

fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// `1.30` is a prefix of `1.30.4`, and no version at all is a prefix of every one.
pub(super) fn is_version_prefix(declared: &Value, observed: &Value) -> bool {
    let (declared, observed) = (text(declared), text(observed));
    declared.is_empty()
        || observed.strip_prefix(&declared).is_some_and(|rest| rest.starts_with(['.', '-', '+']))
}

pub(super) fn is_at_least(declared: &Value, observed: &Value) -> bool {
    let version = |value: &Value| -> Option<Vec<u64>> {
        let text = value.as_str()?.trim_start_matches('v');
        text.split(['.', '-']).map(|part| part.parse().ok()).collect()
    };
    let order = match (version(declared), version(observed)) {
        (Some(declared), Some(observed)) => Some(observed.cmp(&declared)),
        _ => number(observed)
            .zip(number(declared))
            .and_then(|(observed, declared)| observed.partial_cmp(&declared)),
    };
    order.is_some_and(Ordering::is_ge)
}

pub(super) fn same_json(declared: &Value, observed: &Value) -> bool {
    both(declared, observed, |value| serde_json::from_str::<Value>(value.as_str()?).ok())
}

/// Indentation, line ends, quotes and the order of attributes do not count. Policies hold expressions that are
/// not well-formed XML; those are compared line by line, less indentation.
pub(super) fn same_xml(declared: &Value, observed: &Value) -> bool {
    both(declared, observed, |value| xml_tokens(value.as_str()?))
        || both(declared, observed, |value| Some(unindented(value.as_str()?)))
}

fn unindented(text: &str) -> String {
    text.lines().map(str::trim).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

fn xml_tokens(text: &str) -> Option<Vec<String>> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut tokens = Vec::new();
    loop {
        match reader.read_event().ok()? {
            Event::Eof => return Some(tokens),
            Event::Decl(_) => {}
            Event::Start(start) => {
                let attributes = start.attributes().map(|attribute| {
                    let attribute = attribute.ok()?;
                    Some(format!("{:?}={:?}", attribute.key, attribute.unescape_value().ok()?))
                });
                let mut attributes = attributes.collect::<Option<Vec<_>>>()?;
                attributes.sort();
                tokens.push(format!("<{:?} {attributes:?}", start.name()));
            }
            Event::Text(text) => {
                tokens.extend(Some(unindented(&text.decode().ok()?)).filter(|text| !text.is_empty()))
            }
            Event::End(_) => tokens.push(">".to_owned()),
            other => tokens.push(format!("{other:?}")),
        }
    }
}
