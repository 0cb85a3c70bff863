//! Provider configs: their usages, their changes, and what a namespaced one may do.

use azure_native_world::{ProviderOptions, Scope};
use serde_json::json;

use super::*;

const GROUP: &str = "ResourceGroup/rg";

fn group() -> Value {
    json!({"forProvider": {"location": LOCATION, "tags": {"cost-centre": "1"}}})
}

fn config_of(t: &Scope) -> String {
    format!("ClusterProviderConfig/{}", t.account.namespace)
}

#[tokio::test]
async fn a_config_cannot_go_while_it_is_in_use() {
    let t = Scope::shared().await;
    let config = &config_of(&t);
    t.put(GROUP, group()).await;
    let uid = t.settled(GROUP).await.metadata.uid.unwrap();
    let usage = t.get(&format!("ProviderConfigUsage/{uid}")).await;
    assert_eq!(usage.data["resourceRef"]["name"], "rg");
    assert_eq!(usage.metadata.labels.unwrap()["crossplane.io/provider-config"], t.account.namespace);
    t.wait(config, "to count its user", |it| it.data["status"]["users"] == 1).await;

    t.delete(config).await;
    t.reason(config, "Terminating", "InUse").await;
    t.delete_all().await;
    assert!(t.azure().get(t.id("resourceGroups/rg").as_str()).is_none());
    t.gone(config).await;
}

#[tokio::test]
async fn changed_credentials_and_rules_reach_their_users_at_once() {
    let t = Scope::shared().await;
    let id = t.id("resourceGroups/rg").to_string();
    t.put(GROUP, group()).await;
    t.settled(GROUP).await;
    let ignore_costs =
        json!({"rules": [{"kinds": ["ResourceGroup"], "path": "tags.cost-*", "compare": "Ignore"}]});
    t.patch(&config_of(&t), json!({"spec": {"diff": ignore_costs}})).await;
    stop_polling(&t, GROUP).await;
    set_tag(&t, &id, "cost-centre", "2");
    request_reconcile(&t, GROUP, "see-it").await;
    assert_eq!(t.settled(GROUP).await.at_provider()["tags"]["cost-centre"], "2");

    t.patch(&config_of(&t), json!({"spec": {"diff": null}})).await;
    azure_shows(&t, &id, "/tags/cost-centre", json!("1")).await;
    t.settled(GROUP).await;

    let right = t.world.credentials(&t.account);
    let wrong = with(right.clone(), "clientSecret", json!("a-wrong-client-secret"));
    put_secret(&t, "azure-credentials", "credentials", &wrong.to_string()).await;
    let refused = t.reason(GROUP, "Synced", "ReconcileError").await;
    assert!(!format!("{refused:?}{}", t.provider().logs()).contains("a-wrong-client-secret"));
    put_secret(&t, "azure-credentials", "credentials", &right.to_string()).await;
    t.settled(GROUP).await;
}

async fn use_namespaced_config(t: &Scope) {
    let config = json!({
        "apiVersion": "azurenative.m.crossplane.io/v1beta1",
        "kind": "ProviderConfig",
        "metadata": {"name": "own"},
        "spec": t.world.config_spec(&t.account),
    });
    t.put(GROUP, with(group(), "providerConfigRef", json!({"kind": "ProviderConfig", "name": "own"}))).await;
    t.message(GROUP, "Synced", "own does not exist").await;
    t.apply(&config.to_string()).await;
}

#[tokio::test]
async fn a_namespaced_config_may_name_endpoints_only_if_the_operator_allows_it() {
    let wary = Scope::shared().await;
    use_namespaced_config(&wary).await;
    wary.message(GROUP, "Synced", "--trust-namespaced-configs").await;
    assert!(wary.requests().is_empty());

    let trusting = Scope::private(ProviderOptions::with_args(["--trust-namespaced-configs"])).await;
    use_namespaced_config(&trusting).await;
    trusting.settled(GROUP).await;
}
