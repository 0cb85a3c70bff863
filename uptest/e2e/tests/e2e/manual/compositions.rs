//! The example compositions, each for two composites in one namespace, from creation to deletion.

use std::{collections::BTreeSet, time::Duration};

use azure_native_catalog::ArmId;
use azure_native_simulator::SECRET_MARKER;
use azure_native_world::Scope;
use futures::future::join_all;
use serde_json::{Value, json};

use super::{
    breaker::Breaker,
    composite::{Composed, Composite, Example},
    dry_run,
};

const NAMES: [&str; 2] = ["blue", "green"];
/// What docs/installing.md gives the circuit breaker.
pub const BURST: u32 = 300;

/// Composes over and over while the resources are being made, as Crossplane does.
async fn bring_up<'a>(t: &'a Scope, example: &str, changes: fn(&str) -> Value) -> Vec<Composite<'a>> {
    let example = Example::named(example);
    example.serve(t).await;
    let composites = join_all(NAMES.map(|name| Composite::create(t, &example, name, changes(name)))).await;
    let breaker = Breaker::watching(t, composites[0].desired().await.into_values().collect()).await;
    compose(&composites).await;
    let keep_composing = async {
        loop {
            compose(&composites).await;
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
    };
    tokio::select! {
        () = keep_composing => {}
        _ = settled(&composites) => {}
    }
    breaker.assert_closed(NAMES.len(), BURST);
    composites
}

async fn compose(composites: &[Composite<'_>]) {
    join_all(composites.iter().map(Composite::compose)).await;
}

async fn settled(composites: &[Composite<'_>]) -> Vec<Composed> {
    join_all(composites.iter().map(Composite::settled)).await
}

/// Neither Azure nor an object is written to, and no spec has changed since it was first applied.
async fn assert_composing_changes_nothing(t: &Scope, composites: &[Composite<'_>]) {
    let versions = async || -> Vec<_> {
        let objects = settled(composites).await.into_iter().flat_map(|composed| composed.0);
        objects.map(|(name, it)| (name, it.metadata.generation, it.metadata.resource_version)).collect()
    };
    // A parent's status shows its children from its next poll on.
    t.quiet(3).await;
    let (before, writes) = (versions().await, t.writes().len());
    for _ in 0..2 {
        compose(composites).await;
        t.polls(1).await;
    }
    assert_eq!(t.writes().len(), writes, "{:#?}", &t.writes()[writes..]);
    let after = versions().await;
    assert!(after.iter().all(|(_, generation, _)| *generation == Some(1)), "{after:?}");
    assert_eq!(before, after);
}

/// Edits the first composite, and expects one write, to the resource of this template.
async fn edit(t: &Scope, composites: &[Composite<'_>], spec: Value, template: &str) -> Composed {
    let earlier = t.writes().len();
    t.cluster.patch(&composites[0].key, &json!({"spec": spec})).await.unwrap();
    compose(composites).await;
    let edited = settled(composites).await.remove(0);
    let writes = &t.writes()[earlier..];
    assert!(matches!(writes, [write] if write.is_to(&edited.id(template))), "{writes:#?}");
    edited
}

/// All at once and in no order, as the garbage collector does when a composite is deleted.
async fn tear_down(t: &Scope) {
    t.delete_all().await;
    assert_eq!(t.azure().ids(&t.account.scope()), [""; 0]);
}

#[track_caller]
fn assert_below(own: &Composed, parent: &str, child: &str) {
    let (parent, child) = (own.id(parent).parse::<ArmId>().unwrap(), own.id(child).parse().unwrap());
    assert!(parent.contains(&child), "{child} is not in {parent}");
}

/// Each row is a resource, a JSON pointer into it, and the sibling whose ID stands there.
fn assert_wired(t: &Scope, own: &Composed, links: &[(&str, &str, &str)]) {
    own.0.keys().filter(|it| *it != "group").for_each(|template| assert_below(own, "group", template));
    for (from, pointer, to) in links {
        let (found, wanted) = (own.in_azure(t, from, pointer), own.id(to));
        assert!(found.eq_ignore_ascii_case(&wanted), "{pointer} of {from} is {found}, not {wanted}");
    }
}

async fn assert_keys(t: &Scope, secret: &str, keys: &[&str]) {
    let secret = t.get(&format!("Secret/{secret}")).await;
    let found: BTreeSet<_> = secret.data["data"].as_object().unwrap().keys().map(String::as_str).collect();
    assert_eq!(found, keys.iter().copied().collect());
}

fn assert_platform_is_wired(t: &Scope, own: &Composed) {
    let links = [
        ("nat-gateway", "/properties/publicIpAddresses/0/id", "egress-address"),
        ("subnet", "/properties/natGateway/id", "nat-gateway"),
        ("subnet", "/properties/networkSecurityGroup/id", "security-group"),
        ("cluster", "/properties/agentPoolProfiles/0/vnetSubnetID", "subnet"),
        ("work-pool", "/properties/vnetSubnetID", "subnet"),
        ("cluster-joins-subnet", "/properties/scope", "subnet"),
        ("kubelet-pulls-images", "/properties/scope", "registry"),
    ];
    assert_wired(t, own, &links);
    assert_below(own, "workload-identity", "workload-credential");

    let identities = t.azure().get(&own.id("cluster")).unwrap()["identity"]["userAssignedIdentities"].take();
    let identities: Vec<_> = identities.as_object().unwrap().keys().map(|id| id.to_lowercase()).collect();
    assert_eq!(identities, [own.id("cluster-identity").to_lowercase()]);

    let value = |template, path: &str| own.in_azure(t, template, &format!("/properties/{path}"));
    assert_eq!(value("cluster-joins-subnet", "principalId"), value("cluster-identity", "principalId"));
    assert_eq!(
        value("kubelet-pulls-images", "principalId"),
        value("cluster", "identityProfile/kubeletidentity/objectId")
    );
    assert_eq!(value("workload-credential", "issuer"), value("cluster", "oidcIssuerProfile/issuerURL"));
    assert_eq!(value("workload-credential", "subject"), "system:serviceaccount:shop:checkout");
}

#[tokio::test]
async fn two_aks_platforms_each_find_their_own_parts() {
    let t = &Scope::shared().await;
    let names = |name: &str| json!({"clusterName": name, "registryName": format!("{name}images")});
    let composites = bring_up(t, "aks-platform", names).await;
    for (name, own) in NAMES.into_iter().zip(settled(&composites).await) {
        assert_platform_is_wired(t, &own);
        let (cluster, workload) = (&format!("{name}-cluster"), &format!("{name}-workload-identity"));
        assert!(t.secret(cluster, "kubeconfig").await.contains(SECRET_MARKER));
        assert_eq!(t.secret(cluster, "endpoint").await, own.in_azure(t, "cluster", "/properties/fqdn"));
        assert_keys(t, cluster, &["adminKubeconfig", "endpoint", "kubeconfig", "port"]).await;
        let client_id = own.in_azure(t, "workload-identity", "/properties/clientId");
        assert_eq!(t.secret(workload, "clientId").await, client_id);
        assert_keys(t, workload, &["clientId", "principalId", "tenantId"]).await;
    }
    assert_composing_changes_nothing(t, &composites).await;

    let edited = edit(t, &composites, json!({"nodes": {"maxCount": 20}}), "work-pool").await;
    assert_eq!(edited.in_azure(t, "work-pool", "/properties/maxCount"), "20");
    tear_down(t).await;
}

#[tokio::test]
async fn two_private_databases_each_find_their_own_parts() {
    let t = &Scope::shared().await;
    let passwords = json!({"blue": "Blue-Secret-1", "green": "Green-Secret-2"});
    let secret = json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "passwords"}, "stringData": passwords});
    t.apply(&secret.to_string()).await;
    let names =
        |name: &str| json!({"serverName": name, "passwordSecretRef": {"name": "passwords", "key": name}});
    let composites = bring_up(t, "postgresql", names).await;
    for (name, own) in NAMES.into_iter().zip(settled(&composites).await) {
        let links = [
            ("zone-link", "/properties/virtualNetwork/id", "network"),
            ("server", "/properties/network/delegatedSubnetResourceId", "subnet"),
            ("server", "/properties/network/privateDnsZoneArmResourceId", "zone"),
        ];
        assert_wired(t, &own, &links);
        assert_eq!(own.in_azure(t, "zone", "/name"), format!("{name}.private.postgres.database.azure.com"));
        assert_eq!(own.id("database"), format!("{}/databases/orders", own.id("server")));
        assert_eq!(t.azure().secrets(&own.id("server"))["administratorLoginPassword"], passwords[name]);

        let (secret, endpoint) =
            (format!("{name}-postgresql"), format!("{name}.postgres.database.azure.com"));
        let password = passwords[name].as_str().unwrap();
        let details =
            [("endpoint", &*endpoint), ("port", "5432"), ("username", "dbowner"), ("password", password)];
        for (key, value) in details {
            assert_eq!(t.secret(&secret, key).await, value);
        }
        assert_keys(t, &secret, &details.map(|(key, _)| key)).await;
    }
    assert_composing_changes_nothing(t, &composites).await;

    let edited = edit(t, &composites, json!({"storageGB": 128}), "server").await;
    assert_eq!(edited.in_azure(t, "server", "/properties/storage/storageSizeGB"), "128");
    tear_down(t).await;
}

#[tokio::test]
async fn two_applications_each_get_their_own_identity_password_and_address() {
    let t = &Scope::shared().await;
    let composites = bring_up(t, "application", |name| json!({"azureName": format!("{name}-shop")})).await;
    let mut passwords = BTreeSet::new();
    for (name, own) in NAMES.into_iter().zip(settled(&composites).await) {
        let links = [
            ("app", "/properties/environmentId", "environment"),
            ("app", "/properties/configuration/secrets/0/identity", "identity"),
            ("app-reads-secrets", "/properties/scope", "vault"),
        ];
        assert_wired(t, &own, &links);
        let value = |template, path: &str| own.in_azure(t, template, &format!("/properties/{path}"));
        assert_eq!(value("app", "template/containers/0/env/1/value"), value("identity", "clientId"));
        assert_eq!(value("app", "configuration/secrets/0/keyVaultUrl"), value("database-url", "secretUri"));

        let password = t.secret(&format!("{name}-password"), "password").await;
        assert_eq!(t.azure().secrets(&own.id("server"))["administratorLoginPassword"], password);
        let url = format!(
            "postgres://dbowner:{password}@{name}-shop.postgres.database.azure.com/app?sslmode=require"
        );
        assert_eq!(t.azure().secrets(&own.id("database-url"))["value"], url);
        assert!(passwords.insert(password));
        let address = format!("https://{}", value("app", "configuration/ingress/fqdn"));
        assert_eq!(t.get(&format!("ConfigMap/{name}-app")).await.data["data"]["url"], address);
    }
    assert_composing_changes_nothing(t, &composites).await;

    let edited = edit(t, &composites, json!({"image": "shop:2"}), "app").await;
    assert_eq!(edited.in_azure(t, "app", "/properties/template/containers/0/image"), "shop:2");
    tear_down(t).await;
}

#[tokio::test]
async fn the_example_composites_fit_their_definitions() {
    let t = &Scope::shared().await;
    for example in Example::all() {
        example.serve(t).await;
        dry_run(t, example.composite.clone()).await.unwrap();

        let mut misspelt = example.composite;
        misspelt.data["spec"]["locaton"] = json!("westeurope");
        assert!(dry_run(t, misspelt).await.unwrap_err().to_string().contains("locaton"));
    }
}
