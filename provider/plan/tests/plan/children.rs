use azure_native_json::{Value, json};
use azure_native_plan::{Method, Write};

use crate::rig::{Rig, adopted, created, kind, lines};

fn names(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|item| item["name"].as_str().unwrap()).collect()
}

fn add_part(rig: &mut Rig, name: &str) {
    rig.in_azure()["properties"]["parts"].as_array_mut().unwrap().push(json!({"name": name}));
}

#[test]
fn carried_children_are_merged_by_name() {
    let parts = json!([{"name": "theirs", "properties": {"size": 1, "provisioningState": "Succeeded"}},
        {"name": "OURS", "properties": {"size": 1, "colour": "red"}}]);
    let rig = adopted(
        json!({"parts": [{"name": "ours", "size": 2}, {"name": "new"}]}),
        json!({"properties": {"parts": parts}}),
    );
    assert_eq!(rig.drift(), ["parts[name=ours].size", "parts[name=new]"]);
    let expected = json!([{"name": "OURS", "properties": {"size": 2, "colour": "red"}}, {"name": "new"},
        {"name": "theirs", "properties": {"size": 1}}]);
    assert_eq!(rig.body()["properties"]["parts"], expected);
    assert_eq!(rig.plan().undeclared_children, ["parts/theirs"]);
}

#[test]
fn only_a_child_that_was_declared_is_removed() {
    let mut rig = created(json!({"parts": [{"name": "a"}]}));
    add_part(&mut rig, "theirs");
    rig.manifest = Default::default();
    rig.look();
    assert_eq!(names(&rig.body()["properties"]["parts"]), ["theirs"]);
    assert_eq!(rig.plan().writes[0].removed_children, [rig.id.join("parts/a").unwrap()]);
    assert_eq!(rig.run(5).len(), 1);
    add_part(&mut rig, "a");
    assert!(rig.plan().in_sync());
    assert_eq!(rig.plan().undeclared_children, ["parts/theirs", "parts/a"]);
}

#[test]
fn exact_removes_every_undeclared_child_without_an_object() {
    let mut rig =
        created(json!({"parts": [{"name": "a"}]})).with_rules(json!([{"path": "parts", "compare": "Exact"}]));
    add_part(&mut rig, "stray");
    add_part(&mut rig, "managed");
    rig.own_objects.push("parts/managed");
    assert_eq!(names(&rig.body()["properties"]["parts"]), ["a", "managed"]);
}

#[test]
fn a_child_with_its_own_object_is_left_alone_and_forgotten() {
    let mut rig = created(json!({"parts": [{"name": "a", "size": 1}]}));
    rig.own_objects.push("parts/A");
    rig.declare(json!({"note": "x", "parts": [{"name": "a", "size": 2}]}));
    assert_eq!(rig.body()["properties"]["parts"][0]["properties"]["size"], 1);
    rig.declare(json!({}));
    assert!(rig.look().in_sync());
    rig.own_objects.clear();
    assert!(rig.plan().in_sync());
}

#[test]
fn a_declared_child_that_is_skipped_is_named_and_is_in_sync_only_if_it_matches() {
    let mut rig = created(json!({"parts": [{"name": "a", "size": 1}]}));
    rig.own_objects.push("parts/a");
    let plan = rig.look();
    assert!(plan.in_sync() && plan.skipped_children == ["parts/a"]);

    rig.declare(json!({"parts": [{"name": "a", "size": 2}]}));
    let plan = rig.look();
    assert!(plan.writes.is_empty() && !plan.in_sync());
    let [message] = &lines(&plan.restricted)[..] else { panic!("{plan:?}") };
    assert!(
        message.starts_with("parts[name=a].size: 1 -> 2 is not sent: this child is managed by"),
        "{message}"
    );
}

#[test]
fn an_answer_without_the_properties_that_it_must_have_is_hollow() {
    use azure_native_plan::is_hollow;
    let named =
        |properties: Value| json!({"id": "/a/b", "name": "b", "location": "x", "properties": properties});
    let (network, identity) = (
        crate::rig::kind("network/VirtualNetwork"),
        crate::rig::kind("managedidentity/UserAssignedIdentity"),
    );
    let earlier = crate::rig::fields(json!({"clientId": "c"}));
    for nothing in [json!(null), json!({})].map(named) {
        assert!(is_hollow(network, &nothing, None) && is_hollow(identity, &nothing, Some(&earlier)));
        assert!(is_hollow(crate::rig::kind("keyvault/KeyVault"), &nothing, None));
        assert!(!is_hollow(identity, &nothing, None));
        assert!(!is_hollow(crate::rig::kind("sql/ServerAzureADOnlyAuthentication"), &nothing, None));
    }
    assert!(!is_hollow(network, &named(json!({"subnets": []})), None));
}

#[test]
fn a_deleted_child_comes_back_only_if_it_is_declared() {
    let mut rig = created(json!({"parts": [{"name": "a"}]}));
    add_part(&mut rig, "theirs");
    rig.look();
    rig.in_azure()["properties"]["parts"] = json!([]);
    assert_eq!(names(&rig.body()["properties"]["parts"]), ["a"]);
}

fn pool(name: &str, mode: &str) -> Value {
    json!({"name": name, "mode": mode, "count": 1, "vmSize": "small"})
}

/// AKS in small: a cluster's write cannot change its pools, and a System pool must remain.
fn aks(write: &Write, before: Option<&Value>) -> Value {
    let Some(mut cluster) = before.cloned() else { return write.body.clone().unwrap() };
    let pools = cluster["properties"]["agentPoolProfiles"].as_array_mut().unwrap();
    if write.id.name() == "w" {
        assert_eq!(write.body.as_ref().unwrap()["properties"]["agentPoolProfiles"], json!(pools));
        return write.body.clone().unwrap();
    }
    pools.retain(|pool| pool["name"] != write.id.name());
    if let Some(body) = &write.body {
        assert_eq!(body.as_object().unwrap().len(), 1, "{body}");
        pools.push(body["properties"].clone());
        pools.last_mut().unwrap()["name"] = write.id.name().into();
    }
    assert!(pools.iter().any(|pool| pool["mode"] == "System"), "{write:?} leaves no System pool");
    cluster
}

fn cluster(pools: &[Value]) -> Rig<'static> {
    let mut rig = Rig::new(
        kind("containerservice/ManagedCluster"),
        json!({"location": "x", "agentPoolProfiles": pools}),
    );
    assert_eq!(steps(&mut rig), ["PUT w"]);
    rig
}

fn steps(rig: &mut Rig) -> Vec<String> {
    rig.reconcile(&mut aks).iter().map(|write| format!("{} {}", write.method, write.id.name())).collect()
}

#[test]
fn pools_change_through_their_own_api_new_before_old() {
    let mut rig = cluster(&[pool("old", "System"), pool("work", "User")]);
    rig.in_azure()["properties"]["agentPoolProfiles"].as_array_mut().unwrap().push(pool("theirs", "User"));
    let grown = json!({"name": "work", "mode": "User", "count": 2, "vmSize": "small"});
    rig.declare(
        json!({"location": "x", "tags": {"a": "1"}, "agentPoolProfiles": [grown, pool("new", "System")]}),
    );
    let planned = rig.plan().writes;
    assert_eq!(
        (planned[3].method, &planned[3].removed_children),
        (Method::Delete, &vec![planned[3].id.clone()])
    );
    assert_eq!(steps(&mut rig), ["PUT w", "PUT new", "PUT work", "DELETE old"]);
    assert!(rig.plan().in_sync());
    assert_eq!(rig.plan().undeclared_children, ["agentPools/theirs"]);
}

#[test]
fn swapping_modes_keeps_a_system_pool_throughout() {
    let mut rig = cluster(&[pool("a", "System"), pool("b", "User")]);
    rig.manifest["agentPoolProfiles"] = json!([pool("a", "User"), pool("b", "System")]);
    assert_eq!(steps(&mut rig), ["PUT b", "PUT a"]);
}

#[test]
fn the_last_system_pool_stays() {
    for pools in [json!([pool("b", "User")]), json!([pool("a", "User"), pool("b", "User")])] {
        let mut rig = cluster(&[pool("a", "System"), pool("b", "User")]);
        rig.manifest["agentPoolProfiles"] = pools;
        assert_eq!(steps(&mut rig), [""; 0]);
        assert!(lines(&rig.plan().restricted)[0].contains("no working item whose mode is \"System\""));
    }
}

#[test]
fn the_old_pool_waits_until_the_new_one_works() {
    let mut rig = cluster(&[pool("old", "System")]);
    rig.manifest["agentPoolProfiles"] = json!([pool("new", "System")]);
    let mut first_step = |state: &str| {
        let mut new = pool("new", "System");
        new["provisioningState"] = state.into();
        rig.in_azure()["properties"]["agentPoolProfiles"] = json!([pool("old", "System"), new]);
        rig.look().writes.first().map(|write| format!("{} {}", write.method, write.id.name()))
    };
    assert_eq!(first_step("Creating"), None);
    assert_eq!(first_step("Failed").unwrap(), "PUT new");
    assert_eq!(first_step("Succeeded").unwrap(), "DELETE old");
}

#[test]
fn a_pools_size_is_not_changed_and_the_way_out_is_a_new_name() {
    let mut rig = cluster(&[pool("a", "System")]);
    rig.manifest["agentPoolProfiles"][0]["vmSize"] = "large".into();
    assert_eq!(steps(&mut rig), [""; 0]);
    assert!(lines(&rig.plan().restricted)[0].contains("give the item a new name"));
}

#[test]
fn a_pool_that_stays_failed_after_a_successful_write_gets_no_second_one() {
    let mut rig = cluster(&[pool("a", "System")]);
    let fail = |cluster: &mut Value| {
        cluster["properties"]["agentPoolProfiles"][0]["provisioningState"] = "Failed".into()
    };
    fail(rig.in_azure());
    let writes = rig.reconcile(&mut |_, cluster| cluster.unwrap().clone());
    let [write] = &writes[..] else { panic!("{writes:?}") };
    assert_eq!(
        lines(&write.changes),
        [r#"agentPoolProfiles[name=a].provisioningState: "Failed" -> "Succeeded""#]
    );
    assert_eq!(write.body.as_ref().unwrap()["properties"].get("provisioningState"), None);
}
