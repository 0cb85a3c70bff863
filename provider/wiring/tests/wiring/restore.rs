//! An object is back without its status, before or after the objects that its entries select.

use azure_native_catalog::KindName;
use azure_native_contract::{ManagedSpec, ValueTraces};
use azure_native_json::{Value, json};
use azure_native_manifest::{Adoption, Selection, Subject, Target, Targets};
use azure_native_plan::Secrets;
use azure_native_wiring::{Sources, Values};

/// The names of the objects that are back. Each has values of its own.
struct Back(&'static [&'static str]);

impl Targets for Back {
    fn get(&self, _: &KindName, _: &str, _: &str) -> Option<Target> {
        None
    }

    fn select(&self, _: &KindName, _: &str, _: Selection) -> Vec<Target> {
        let target = |name: &&str| {
            let servers = &["one", "two"][..if *name == "strict" { 2 } else { 1 }];
            let fields = json!({"id": format!("/a/{name}"), "flowTimeoutInMinutes": name.len(), "dhcpOptions": {"dnsServers": servers}});
            Target { name: (*name).into(), controller_uid: None, at_provider: Some(fields.into()) }
        };
        self.0.iter().map(target).collect()
    }
}

/// `forProvider` with the entry's value, or `None` while it waits for more objects.
fn adopt(
    manifest: &Value,
    entry: &Value,
    at_provider: &Value,
    back: Back,
    may_arrive: bool,
) -> Option<Value> {
    let spec: ManagedSpec =
        azure_native_json::from_value(json!({"forProvider": manifest, "valuesFrom": [entry]})).unwrap();
    let kind = crate::kind("network/VirtualNetwork");
    let subject = Subject {
        kind,
        namespace: "own",
        name: "net",
        controller_uid: None,
        external_name: None,
        spec: &spec,
        resolved_refs: &[],
        pinned: true,
    };
    let (none, traces) = (&Secrets::new(), &ValueTraces::default());
    let adoption = Some(Adoption { at_provider, is_restore: false, may_arrive });
    let sources = Sources { targets: &back, secrets: none, config_maps: none, traces, adoption };
    let (values, mut fields) = (Values::resolve(kind, &subject, sources), spec.for_provider.clone());
    values.apply(&mut fields).unwrap();
    assert!(values.messages().iter().all(|it| it.contains("may arrive")), "{:?}", values.messages());
    values.waiting.is_empty().then(|| fields.into())
}

fn selecting(path: &str, field: &str) -> Value {
    json!({"path": path, "resourceSelector": {"kind": "VirtualNetwork", "fieldPath": field}})
}

fn dns(servers: &[&str]) -> Value {
    json!({"dhcpOptions": {"dnsServers": servers}})
}

#[test]
fn a_selector_waits_for_the_object_that_gives_what_azure_has_and_then_prefers_it() {
    let mut templated = selecting("tags.a", "id");
    templated["template"] = json!("at {{ .value }}");
    for (manifest, entry, shown) in [
        (json!({}), selecting("tags.a", "id"), json!({"tags": {"a": "/a/strict"}})),
        (json!({}), templated, json!({"tags": {"a": "at /a/strict"}})),
        (
            json!({}),
            selecting("flowTimeoutInMinutes", "flowTimeoutInMinutes"),
            json!({"flowTimeoutInMinutes": 6}),
        ),
        (json!({}), selecting("dhcpOptions.dnsServers", "dhcpOptions.dnsServers"), dns(&["one", "two"])),
        (json!({}), selecting("dhcpOptions", "dhcpOptions"), dns(&["one", "two"])),
        (dns(&["own"]), selecting("dhcpOptions.dnsServers[+]", "id"), dns(&["own", "/a/strict"])),
    ] {
        let with = |back, may_arrive| adopt(&manifest, &entry, &shown, Back(back), may_arrive);
        assert_eq!(with(&["open"], true), None, "{entry}");
        assert_eq!(with(&["open", "strict"], true).as_ref(), Some(&shown), "{entry}");
        assert!(with(&["open"], false).is_some_and(|fields| fields != shown), "{entry}");
    }
}

#[test]
fn an_entry_waits_only_if_azure_would_lose_a_value() {
    let appended = selecting("dhcpOptions.dnsServers[+]", "id");
    let mut optional = appended.clone();
    optional["resourceSelector"]["policy"] = json!({"resolution": "Optional"});
    for (manifest, entry, shown, back, waits) in [
        (json!({}), &selecting("tags.a", "id"), json!({"tags": {"b": "theirs"}}), Back(&["open"]), false),
        (json!({}), &appended, dns(&["theirs"]), Back(&["open"]), false),
        (dns(&["own"]), &appended, dns(&["own"]), Back(&["open"]), false),
        (dns(&["own"]), &optional, dns(&["own"]), Back(&[]), false),
        (dns(&["own"]), &optional, dns(&["own", "/a/strict"]), Back(&[]), true),
    ] {
        assert_eq!(adopt(&manifest, entry, &shown, back, true).is_none(), waits, "{entry} {shown}");
    }
}
