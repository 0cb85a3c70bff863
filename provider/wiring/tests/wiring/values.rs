use azure_native_catalog::KindName;
use azure_native_contract::{ManagedSpec, ValueTraces};
use azure_native_json::{Value, json};
use azure_native_manifest::{Selection, Subject, Target, Targets};
use azure_native_plan::{SecretData, Secrets};
use azure_native_wiring::{Sources, Values};

/// Every object has the same fields, and only the subject's namespace is in reach.
struct Confined;

impl Targets for Confined {
    fn get(&self, _: &KindName, _: &str, name: &str) -> Option<Target> {
        let at_provider = Some(json!({"id": "/a/b", "dhcpOptions": {"dnsServers": ["one", "two"]}}));
        Some(Target { name: name.into(), controller_uid: None, at_provider: at_provider.map(Into::into) })
    }

    fn select(&self, _: &KindName, _: &str, _: Selection) -> Vec<Target> {
        Vec::new()
    }

    fn may_reach(&self, _: &str) -> bool {
        false
    }
}

/// A virtual network's `forProvider` with the entry's value, or what holds its writes.
fn resolve(for_provider: Value, entry: Value) -> Result<Value, String> {
    let spec = json!({"forProvider": for_provider, "valuesFrom": [entry]});
    let (kind, spec) =
        (crate::kind("network/VirtualNetwork"), azure_native_json::from_value::<ManagedSpec>(spec).unwrap());
    let data =
        [("number", "12\n"), ("flag", "True"), ("word", "hunter2")].map(|(key, it)| (key.into(), it.into()));
    let held: Secrets = [("it".into(), SecretData { uid: "uid".into(), data: data.into() })].into();
    let subject = Subject {
        kind,
        namespace: "own",
        name: "net",
        controller_uid: None,
        external_name: None,
        spec: &spec,
        resolved_refs: &[],
        pinned: false,
    };
    let traces = &ValueTraces::default();
    let sources = Sources { targets: &Confined, secrets: &held, config_maps: &held, traces, adoption: None };
    let (values, mut fields) = (Values::resolve(kind, &subject, sources), spec.for_provider.clone());
    match values.messages().as_slice() {
        [] => values.apply(&mut fields).map(|()| fields.into()),
        messages => Err(messages.join("; ")),
    }
}

fn from_map(path: &str, key: &str) -> Value {
    json!({"path": path, "configMapKeyRef": {"name": "it", "key": key}})
}

#[test]
fn a_value_is_converted_and_what_is_on_its_way_is_made() {
    let servers = json!({"kind": "VirtualNetwork", "name": "other", "fieldPath": "dhcpOptions.dnsServers"});
    let dns = |servers: Value| json!({"dhcpOptions": {"dnsServers": servers}});
    for (manifest, entry, expected) in [
        (json!({}), from_map("flowTimeoutInMinutes", "number"), json!({"flowTimeoutInMinutes": 12})),
        (json!({}), from_map("encryption.enabled", "flag"), json!({"encryption": {"enabled": true}})),
        (json!({}), from_map(r#"tags["a.b"]"#, "word"), json!({"tags": {"a.b": "hunter2"}})),
        (
            json!({}),
            from_map("armBody.properties.new", "word"),
            json!({"armBody": {"properties": {"new": "hunter2"}}}),
        ),
        (
            json!({"subnets": [{"name": "a"}]}),
            from_map("subnets[name=b].addressPrefix", "word"),
            json!({"subnets": [{"name": "a"}, {"name": "b", "addressPrefix": "hunter2"}]}),
        ),
        (dns(json!(["own"])), from_map("dhcpOptions.dnsServers[+]", "word"), dns(json!(["own", "hunter2"]))),
        (
            dns(json!(["two"])),
            json!({"path": "dhcpOptions.dnsServers[+]", "resourceRef": servers}),
            dns(json!(["two", "one"])),
        ),
    ] {
        assert_eq!(resolve(manifest, entry), Ok(expected));
    }
}

#[test]
fn each_mistake_names_its_entry_and_cause_and_no_secret() {
    let from_secret = |path: &str| json!({"path": path, "secretKeyRef": {"name": "it", "key": "word"}});
    let mut two_sources = from_secret("tags.new");
    two_sources["configMapKeyRef"] = json!({"name": "it", "key": "word"});
    let elsewhere = json!({"kind": "VirtualNetwork", "name": "a", "namespace": "other"});
    for (entry, cause) in [
        (from_secret("tagz.owner"), "tags"),
        (from_secret("tags.OWNER"), "also sets `tags.owner`"),
        (from_secret("ddosProtectionPlan.id"), "also sets `ddosProtectionPlan.idRef`"),
        (from_secret("resourceGroupName"), "says where the resource is"),
        (from_secret("resourceGuid"), "only Azure sets"),
        (from_secret("subnets[*].addressPrefix"), "wildcard"),
        (from_secret("subnets[0].addressPrefix"), "has no item 0"),
        (from_secret("flowTimeoutInMinutes"), "a whole number"),
        (from_secret("tags.new[+]"), "list of scalars"),
        (from_secret(&"a.".repeat(2000)), "longer than"),
        (from_map("tags.new", "none"), r#"has no key "none""#),
        (json!({"path": "tags.new"}), "exactly one of"),
        (two_sources, "exactly one of"),
        (json!({"path": "tags.new", "resourceRef": elsewhere}), "other"),
    ] {
        let manifest = json!({"tags": {"owner": "me"}, "ddosProtectionPlan": {"idRef": {"name": "plan"}}});
        let error = resolve(manifest, entry).unwrap_err();
        assert!(error.contains("spec.valuesFrom[0]") && error.contains(cause), "{cause}: {error}");
        assert!(!error.contains("hunter2"), "{error}");
    }
}
