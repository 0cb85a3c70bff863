//! Gives a kind the keys that its actions return, where no override says which it has.

use azure_native_catalog::{ConnectionDetail, ConnectionSource, Field, FieldPath, Kind, When};

use crate::draft::Draft;

const ENDPOINT: &str = "endpoint";

/// What else services call the address that their keys are for.
const ADDRESSES: [&str; 6] =
    ["hostName", "fullyQualifiedDomainName", "fqdn", "serviceUrl", "gatewayUrl", "uri"];

/// With this set, a service's keys are of no use, and some refuse to list them.
const NO_KEYS: &str = "disableLocalAuth";

pub fn add_default_keys(Draft { kind, keys, .. }: &mut Draft) {
    if !kind.connection.is_empty() || keys.is_empty() {
        return;
    }
    let endpoint = endpoint(kind).filter(|_| keys.iter().all(|detail| detail.key != ENDPOINT));
    let endpoint = endpoint.map(|field| ConnectionSource::Observed(FieldPath::key(&field.name)));
    kind.connection.extend(endpoint.map(|from| ConnectionDetail { key: ENDPOINT.into(), from, when: None }));
    let when = kind.body.field(NO_KEYS).map(|_| When { path: FieldPath::key(NO_KEYS), equals: false.into() });
    kind.connection.extend(keys.iter().cloned().map(|mut detail| {
        if matches!(detail.from, ConnectionSource::Action { .. }) {
            detail.when = detail.when.or(when.clone());
        }
        detail
    }));
}

fn endpoint(kind: &Kind) -> Option<&Field> {
    let texts = || kind.body.fields.iter().filter(|field| field.ty.is_string() && !field.secret);
    let named = |name: &str| texts().find(|field| field.name.eq_ignore_ascii_case(name));
    let mut endpoints = texts().filter(|field| field.read_only && field.name.ends_with("Endpoint"));
    let only_one = endpoints.next().filter(|_| endpoints.next().is_none());
    named(ENDPOINT).or(only_one).or_else(|| ADDRESSES.into_iter().find_map(named))
}
