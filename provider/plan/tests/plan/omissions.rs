//! What a write leaves out, and what it may not.

use azure_native_catalog::Method;
use azure_native_json::{Value, json};

use crate::{behaviours::existing, rig::Rig};

#[test]
fn a_value_gives_way_only_in_the_item_that_changes() {
    let subnet = |name, prefix| json!({"name": name, "properties": {"addressPrefix": prefix}});
    let shown = json!({"subnets": [subnet("a", "10.0.0.0/24"), subnet("b", "10.0.1.0/24")]});
    let prefixes = json!(["10.0.0.0/24", "fd00::/64"]);
    let edit = json!({"subnets": [{"name": "a", "addressPrefixes": prefixes}]});
    let sent = existing("network/VirtualNetwork", edit, shown).body();
    let changed = json!({"name": "a", "properties": {"addressPrefixes": prefixes}});
    assert_eq!(sent["properties"]["subnets"], json!([changed, subnet("b", "10.0.1.0/24")]));
}

#[test]
fn a_value_gives_way_only_to_the_value_that_refuses_it() {
    for (sku, size) in [("Basic", Value::Null), ("GP_Gen5", json!(1024))] {
        let mut database =
            existing("sql/ServerDatabase", json!({"sku": {"name": sku}}), json!({"maxSizeBytes": 1024}));
        database.in_azure()["sku"] = json!({"name": "Standard"});
        assert_eq!(database.body()["properties"]["maxSizeBytes"], size);
    }
}

fn is_put(rig: &Rig) -> bool {
    rig.plan().writes.iter().any(|write| write.method == Method::Put)
}

#[test]
fn a_hidden_secret_stops_a_put_only_where_it_is_set_and_stays_in_use() {
    let keyed = json!({"state": "Enabled", "storageEndpoint": "https://s", "isManagedIdentityInUse": false});
    for (edit, shown, may_put) in [
        (json!({"state": "Enabled", "retentionDays": 7}), &keyed, false),
        (json!({"state": "Disabled"}), &keyed, true),
        (json!({"state": "Enabled", "isManagedIdentityInUse": true}), &keyed, true),
        (json!({"state": "Enabled", "storageEndpoint": "https://s"}), &json!({"state": "Disabled"}), true),
    ] {
        assert_eq!(
            is_put(&existing("sql/ServerAuditingSetting", edit.clone(), shown.clone())),
            may_put,
            "{edit}"
        );
    }
    for (sign_in, may_put) in [("username", false), ("identity", true)] {
        let shown = json!({"imageRegistryCredentials": [{"server": "r", sign_in: "a"}]});
        let group = existing("containerinstance/ContainerGroup", json!({"sku": "Dedicated"}), shown);
        assert_eq!(is_put(&group), may_put, "{sign_in}");
    }
}

#[test]
fn what_a_creation_may_not_have_follows_in_an_update() {
    const RULE: &str = "defaultDataCollectionRuleResourceId";
    let workspace = existing("operationalinsights/LogAnalyticsWorkspace", json!({RULE: "/a/b"}), json!({}));
    let writes = Rig { azure: None, ..workspace }.run(3);
    let sent: Vec<_> = writes.iter().map(|write| &write.body.as_ref().unwrap()["properties"][RULE]).collect();
    assert_eq!(sent, [&Value::Null, &json!("/a/b")]);
}

#[test]
fn a_value_that_azure_takes_only_by_omission_is_never_sent() {
    for (declared, sent) in [(false, Value::Null), (true, json!(true))] {
        let vault = existing("keyvault/KeyVault", json!({"enablePurgeProtection": declared}), json!({}));
        let mut vault = Rig { azure: None, ..vault };
        assert_eq!(vault.body()["properties"]["enablePurgeProtection"], sent);
        assert!(vault.run(3).len() == 1 && vault.plan().in_sync());
    }
}

#[test]
fn of_two_forms_of_a_setting_the_declared_one_is_sent_or_else_the_fuller() {
    const LIST: &str = "oAuth2AuthenticationSettings";
    let [one, two] = ["one", "two"].map(|id| json!({"authorizationServerId": id}));
    let (single, list) = (json!({"oAuth2": one}), json!({LIST: [one, two]}));
    let shown = json!({"displayName": "a", "authenticationSettings": {"oAuth2": one, LIST: [one, two]}});
    for (declared, sent) in [(&json!({}), &list), (&list, &list), (&single, &single)] {
        let edit = json!({"displayName": "b", "authenticationSettings": declared});
        let body = existing("apimanagement/ServiceApi", edit, shown.clone()).body();
        assert_eq!(&body["properties"]["authenticationSettings"], sent);
    }
}

#[test]
fn a_model_gets_the_declared_version_and_never_anothers() {
    let shown = json!({
        "model": {"name": "old", "version": "1106"}, "versionUpgradeOption": "OnceNewDefaultVersionAvailable",
    });
    for model in [json!({"name": "old", "version": "0125"}), json!({"name": "new"})] {
        let body =
            existing("cognitiveservices/AccountDeployment", json!({"model": model}), shown.clone()).body();
        assert_eq!(body["properties"]["model"], model);
    }
}

#[test]
fn a_deployment_gets_only_the_declared_parameters_and_a_workflow_keeps_its_own() {
    let shown =
        json!({"parameters": {"n": {"type": "String", "value": "a"}, "seed": {"type": "SecureString"}}});
    let edit = json!({"parameters": {"n": {"value": "b"}}});
    let body = existing("resources/TemplateDeployment", edit.clone(), shown.clone()).body();
    assert_eq!(body["properties"]["parameters"], edit["parameters"]);
    assert!(!is_put(&existing("logic/Workflow", edit, shown)));
}

#[test]
fn no_put_drops_a_value_that_the_read_hides() {
    let webhook = json!({"push": {"destination": {"endpointType": "WebHook"}}});
    for (kind, edit, shown) in [
        ("apimanagement/ServiceNamedValue", json!({"secret": false}), json!({"secret": true})),
        (
            "eventgrid/NamespaceTopicEventSubscription",
            json!({"filtersConfiguration": {"includedEventTypes": ["a"]}}),
            json!({"deliveryConfiguration": webhook}),
        ),
    ] {
        let rig = existing(kind, edit, shown);
        assert!(!rig.plan().in_sync() && !is_put(&rig), "{kind}");
    }
}

#[test]
fn what_would_read_as_absent_is_not_created() {
    let endpoint = |members: Value| {
        let kind = "dbforpostgresql/PostgreSQLFlexibleServerVirtualEndpoint";
        let rig = existing(kind, json!({"members": members}), json!({}));
        azure_native_plan::plan(&rig.desired(), &azure_native_plan::Situation::new(None, &rig.memory))
    };
    assert!(
        endpoint(json!([])).unwrap_err().to_string().starts_with("cannot use `members`: it needs a value")
    );
    assert_eq!(endpoint(json!(["replica"])).unwrap().writes.len(), 1);
}
