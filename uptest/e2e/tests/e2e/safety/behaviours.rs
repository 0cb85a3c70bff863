//! The types that stray from ARM's contract, each against the simulator's trap for it.

use azure_native_contract::annotation::{PAUSED, RECONCILE_REQUESTED_AT};
use azure_native_simulator::{Class, Fault, Refusal, Requests, TENANT_ID};
use http::Method;
use kube::api::{Patch, PatchParams};
use serde_json::{Value, json};

use super::lab::{Lab, address_space, in_group, until};

const SITE: &str = "web/Site/app";

fn settings(t: &Lab, site: &str) -> Value {
    t.read(&format!("{site}/config/appsettings"))["properties"].take()
}

#[tokio::test]
async fn a_topics_subscription_and_a_management_group_are_created_and_deleted() {
    let t = Lab::shared().await;
    t.seed("ServiceBus/namespaces/bus", json!({}));
    let topic = t.seed("ServiceBus/namespaces/bus/topics/news", json!({}));
    let group = format!("management/ManagementGroup/{}", t.account.subscription);
    for (name, fields) in [
        ("servicebus/NamespaceTopicSubscription/all", json!({"namespaceTopicId": topic})),
        (&group, json!({"displayName": "Team"})),
    ] {
        t.declare(name, fields).await;
        let id = t.settled(name).await.id().unwrap();
        assert!(t.exists(id.as_str()));
        t.remove(name).await;
        assert!(!t.exists(id.as_str()));
    }
}

#[tokio::test]
async fn a_site_leaves_its_plan_and_its_source_control_comes_and_goes() {
    let t = Lab::shared().await;
    let (plan, site) = (t.seed("Web/serverfarms/theirs", json!({})), t.arm("Web/sites/app"));
    t.declare_in_group(SITE, json!({"serverFarmId": plan})).await;
    t.settled(SITE).await;
    let (control, id) = ("SiteSourceControl/web", format!("{site}/sourcecontrols/web"));
    t.declare(control, json!({"siteId": site, "repoUrl": "https://example.com/r.git"})).await;
    t.settled(control).await;
    assert_eq!(t.read(&id)["properties"]["repoUrl"], "https://example.com/r.git");
    t.remove(control).await;
    assert!(t.read(&id)["properties"]["repoUrl"].is_null());
    t.remove(SITE).await;
    assert!(t.exists(&plan) && !t.exists(&site));
}

#[tokio::test]
async fn a_site_and_its_settings_object_each_own_only_their_entries() {
    const OWN: &str = "SiteConfigAppSettings/app";
    let t = Lab::shared().await;
    let config = json!({"minTlsVersion": "1.2", "appSettings": [{"name": "THEIRS", "value": "hunter2"}]});
    let site = t.seed("Web/sites/app", json!({"siteConfig": config}));
    let config = json!({"minTlsVersion": "1.3", "appSettings": [{"name": "A", "value": "1"}]});
    t.declare_in_group(SITE, json!({"siteConfig": config})).await;
    t.settled(SITE).await;
    assert_eq!(t.read(&format!("{site}/config/web"))["properties"]["minTlsVersion"], "1.3");
    t.declare(OWN, json!({"siteId": site, "properties": {"B": "2"}})).await;
    t.settled(OWN).await;
    let all = json!({"A": "1", "B": "2", "THEIRS": "hunter2"});
    assert_eq!((settings(&t, &site), t.writes().len()), (all.clone(), 2));

    let drifted = json!({"properties": {"A": "hunter3", "THEIRS": "hunter2"}});
    t.azure().put(&format!("{site}/config/appsettings"), drifted).unwrap();
    until("the drift to be corrected", || settings(&t, &site) == all).await;
    for name in [SITE, OWN] {
        let shown = format!("{:?} {:?}", t.settled(name).await, t.events(name).await);
        assert!(!shown.contains("hunter"), "{shown}");
    }
    t.remove(OWN).await;
    assert_eq!(settings(&t, &site), json!({"A": "1", "THEIRS": "hunter2"}));
}

#[tokio::test]
async fn settings_that_cannot_be_read_are_not_written() {
    let t = Lab::shared().await;
    let site =
        t.seed("Web/sites/app", json!({"siteConfig": {"appSettings": [{"name": "THEIRS", "value": "1"}]}}));
    let denial = Fault::Refuse(Refusal::new(403, "AuthorizationFailed", "No right to list."));
    let _denied = t.azure().inject(Requests::to(&format!("{site}/config/appsettings/list")), denial);
    t.declare_in_group(SITE, json!({"siteConfig": {"appSettings": [{"name": "A", "value": "1"}]}})).await;
    t.message(SITE, "Synced", "No right to list").await;
    assert!(t.writes().is_empty());
}

#[tokio::test]
async fn the_upgrade_reports_what_only_now_can_be_seen_until_it_is_asked() {
    let t = Lab::shared().await;
    let site = t.seed("Web/sites/app", json!({"siteConfig": {"minTlsVersion": "1.2"}}));
    let spec = |policy| json!({"managementPolicies": policy, "forProvider": in_group(json!({"siteConfig": {"minTlsVersion": "1.3"}}))});
    t.put(SITE, spec(json!([]))).await;
    t.reason(SITE, "Synced", "ReconcilePaused").await;
    // As release 98cffe3 stored it on adoption.
    let memory = json!({"v": 1, "paths": "?df708d56 siteConfig.minTlsVersion\n"});
    let status = Patch::Merge(json!({"status": {"pinnedId": site, "memory": memory}}));
    t.cluster.api(&t.key(SITE)).patch_status("app", &PatchParams::default(), &status).await.unwrap();
    t.put(SITE, spec(json!(["*"]))).await;
    t.message(SITE, "UpToDate", "an upgrade writes nothing").await;
    t.quiet(1).await;
    assert!(t.writes().is_empty());
    t.annotate(SITE, RECONCILE_REQUESTED_AT, Some("now")).await;
    until("the write", || t.read(&format!("{site}/config/web"))["properties"]["minTlsVersion"] == "1.3")
        .await;
}

#[tokio::test]
async fn the_upgrade_does_not_send_what_the_release_had_restricted() {
    const SERVER: &str = "MySQLFlexibleServer/db";
    let t = Lab::shared().await;
    let access = |access| json!({"network": {"publicNetworkAccess": access}});
    let id = t.seed("DBforMySQL/flexibleServers/db", access("Enabled"));
    let spec = json!({"forProvider": in_group(access("Disabled"))});
    t.declare_with(SERVER, json!({"annotations": {PAUSED: "true"}}), spec).await;
    t.reason(SERVER, "Synced", "ReconcilePaused").await;
    // As release 98cffe3 stored it, which took the field for create-only.
    let conditions = [("Synced", "ReconcileError"), ("UpToDate", "UpdateRestricted")].map(|(kind, reason)| {
        json!({"type": kind, "status": "False", "reason": reason, "observedGeneration": 1, "lastTransitionTime": "2026-01-01T00:00:00Z"})
    });
    let status =
        json!({"status": {"pinnedId": id, "memory": {"v": 1, "paths": ""}, "conditions": conditions}});
    t.cluster
        .api(&t.key(SERVER))
        .patch_status("db", &PatchParams::default(), &Patch::Merge(status))
        .await
        .unwrap();
    t.annotate(SERVER, PAUSED, None).await;
    t.message(SERVER, "UpToDate", "an upgrade writes nothing").await;
    t.quiet(1).await;
    assert!(t.writes().is_empty());
    t.change(SERVER, json!({"tags": {"a": "b"}})).await;
    assert_eq!(t.read(&id)["properties"]["network"]["publicNetworkAccess"], "Disabled");
}

#[tokio::test]
async fn a_vault_and_its_policy_object_each_own_only_their_entries() {
    const OWN: &str = "KeyVaultAccessPolicy/reader";
    let t = Lab::shared().await;
    let policy = |who: u8, secrets| {
        let object = format!("00000000-0000-0000-0000-00000000000{who}");
        json!({"tenantId": TENANT_ID, "objectId": object, "permissions": {"secrets": [secrets]}})
    };
    let vault = t.arm("KeyVault/vaults/safe");
    let fields = json!({"sku": {"family": "A", "name": "standard"}, "accessPolicies": [policy(1, "all")]});
    t.declare_in_group("KeyVault/safe", fields).await;
    t.settled("KeyVault/safe").await;
    let policies = || t.read(&vault)["properties"]["accessPolicies"].take();
    for secrets in ["get", "list"] {
        t.declare(OWN, json!({"keyVaultId": vault, "accessPolicies": [policy(2, secrets)]})).await;
        t.settled(OWN).await;
        t.change("KeyVault/safe", json!({"tags": {"after": secrets}})).await;
        assert_eq!(policies(), json!([policy(1, "all"), policy(2, secrets)]));
    }
    t.remove(OWN).await;
    assert_eq!(policies(), json!([policy(1, "all")]));
    let calls: Vec<_> =
        t.writes().iter().map(|it| it.target.rsplit('/').next().unwrap().to_owned()).collect();
    assert_eq!(calls, ["safe", "add", "safe", "replace", "safe", "remove"]);
}

#[tokio::test]
async fn a_link_that_has_no_get_is_read_by_head() {
    const LINK: &str = "apimanagement/ServiceProductApi/echo";
    let t = Lab::shared().await;
    t.seed("ApiManagement/service/gate", json!({}));
    let product = t.seed("ApiManagement/service/gate/products/free", json!({}));
    let link = format!("{product}/apis/echo");
    t.declare(LINK, json!({"serviceProductId": product})).await;
    t.settled(LINK).await;
    t.remove(LINK).await;
    assert_eq!(
        t.writes_to(&link).iter().map(|it| it.method.clone()).collect::<Vec<_>>(),
        [Method::PUT, Method::DELETE]
    );
    assert!(!t.exists(&link));
}

#[tokio::test]
async fn a_deletion_takes_only_our_tags_resets_a_parameter_and_ends_for_a_setting() {
    let t = Lab::shared().await;
    let tags = format!("{}/providers/Microsoft.Resources/tags/default", t.group());
    t.azure().put(&tags, json!({"properties": {"tags": {"theirs": "1"}}})).unwrap();
    let (postgres, sql) =
        (t.seed("DBforPostgreSQL/flexibleServers/db", json!({})), t.seed("Sql/servers/db", json!({})));
    let parameter = format!("{postgres}/configurations/jit");
    let objects = [
        ("ResourceTags/ours", json!({"scopeId": t.group(), "tags": {"ours": "2"}})),
        (
            "PostgreSQLFlexibleServerConfiguration/jit",
            json!({"postgreSQLFlexibleServerId": postgres, "value": "on"}),
        ),
        (
            "sql/ServerAzureADOnlyAuthentication/db",
            json!({"serverId": sql, "azureADOnlyAuthentication": true}),
        ),
    ];
    for (name, fields) in &objects {
        t.declare(name, fields.clone()).await;
    }
    t.all_settled().await;
    assert_eq!(t.read(&parameter)["properties"]["source"], "user-override");
    t.delete_all().await;
    assert_eq!(t.read(&tags)["properties"]["tags"], json!({"theirs": "1"}));
    assert_eq!(t.read(&parameter)["properties"]["value"], "default");
}

#[tokio::test]
async fn a_tag_sends_no_masked_key_no_unchanged_password_and_no_peering() {
    let t = Lab::shared().await;
    let (sku, storage) =
        (json!({"name": "Premium", "family": "P", "capacity": 1}), "AccountName=s;AccountKey=real");
    let cache = json!({"sku": sku, "redisConfiguration": {"rdb-storage-connection-string": storage}});
    let cache = t.seed("Cache/redis/cache", cache);
    t.declare_in_group("cache/Redis/cache", json!({"sku": sku, "tags": {"a": "b"}})).await;
    let network = t.seed("Network/virtualNetworks/net", address_space());
    let peering = t.seed("Network/virtualNetworks/net/virtualNetworkPeerings/hub", json!({}));
    t.declare_in_group("VirtualNetwork/net", json!({"tags": {"a": "b"}})).await;
    t.apply(r#"{"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "sql"}, "stringData": {"k": "Pa55word"}}"#).await;
    let server = json!({
        "administrators": {"azureADOnlyAuthentication": true},
        "administratorLoginPasswordSecretRef": {"name": "sql", "key": "k"},
    });
    t.declare_in_group("sql/Server/db", server).await;
    t.all_settled().await;
    t.change("sql/Server/db", json!({"tags": {"a": "b"}})).await;

    assert_eq!(t.azure().secrets(&cache)["redisConfiguration.rdb-storage-connection-string"], storage);
    assert_eq!(t.read(&cache)["tags"]["a"], "b");
    let sent = t.writes_to(&network)[0].body.clone().unwrap();
    assert!(t.exists(&peering) && !sent.to_string().contains("hub"), "{sent}");
    assert_eq!(t.refusals(), [""; 0]);
}

#[tokio::test]
async fn an_edit_lands_though_it_needs_an_etag_in_its_body_or_two_writes() {
    let t = Lab::shared().await;
    let workspace = t.seed("OperationalInsights/workspaces/logs", json!({}));
    let search = json!({"category": "c", "displayName": "d", "query": "old"});
    t.seed("OperationalInsights/workspaces/logs/savedSearches/slow", search);
    let search =
        json!({"logAnalyticsWorkspaceId": workspace, "category": "c", "displayName": "d", "query": "new"});
    t.declare("LogAnalyticsWorkspaceSavedSearch/slow", search).await;
    let mut account = json!({
        "databaseAccountOfferType": "Standard",
        "locations": [{"locationName": "West Europe"}],
        "backupPolicy": {"type": "Periodic"},
    });
    let id = t.seed("DocumentDB/databaseAccounts/cosmos", account.clone());
    (account["backupPolicy"], account["ipRules"]) =
        (json!({"type": "Continuous"}), json!([{"ipAddressOrRange": "203.0.113.7"}]));
    t.declare_in_group("documentdb/DatabaseAccount/cosmos", account).await;
    t.all_settled().await;
    assert_eq!((t.writes_to(&id).len(), t.refusals()), (2, Vec::new()));
}

#[tokio::test]
async fn a_refused_image_is_reported_and_the_tag_beside_it_lands() {
    const MACHINE: &str = "compute/VirtualMachine/vm";
    let t = Lab::shared().await;
    let image = |sku| json!({"storageProfile": {"imageReference": {"sku": sku}}});
    let (id, mut edit) = (t.seed("Compute/virtualMachines/vm", image("old")), image("new"));
    edit["tags"] = json!({"a": "b"});
    t.declare_in_group(MACHINE, edit).await;
    let condition = t.reason(MACHINE, "UpToDate", "UpdateRestricted").await;
    assert!(condition.message.unwrap().contains("storageProfile.imageReference.sku"));
    t.further(2, Class::Read, &id).await;
    assert_eq!((&t.read(&id)["tags"]["a"], t.writes_to(&id).len()), (&json!("b"), 2));
}

#[tokio::test]
async fn a_stopped_server_is_not_ready() {
    const SERVER: &str = "PostgreSQLFlexibleServer/db";
    let t = Lab::shared().await;
    let id = t.seed("DBforPostgreSQL/flexibleServers/db", json!({}));
    t.declare_in_group(SERVER, json!({})).await;
    t.settled(SERVER).await;
    t.azure().overwrite(&id, |body| body["properties"]["state"] = "Stopped".into()).unwrap();
    t.message(SERVER, "Ready", "state is Stopped").await;
}
