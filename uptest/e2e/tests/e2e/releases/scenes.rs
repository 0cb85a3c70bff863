//! Brings objects into every state that a provider stores, and records them.

use azure_native_contract::annotation::PAUSED;
use azure_native_simulator::{Class, Fault, Injection};
use azure_native_world::{Object, ProviderOptions};
use jiff::Timestamp;
use kube::api::{DynamicObject, ObjectMeta};
use serde_json::{Value, json};

use super::recording::{self, AZURE_URL, NAMESPACE, Recording};
use crate::safety::lab::{LOCATION, Lab, address_space, cluster, in_group, met, pool, until};

pub const NETWORK: &str = "VirtualNetwork/inline-children";
pub const SUBNET: &str = "Subnet/selecting";
pub const UNKEPT: &str = "UserAssignedIdentity/unkept";
pub const CONTENDER: &str = "RouteTable/contender";
pub const OBSERVER: &str = "RouteTable/observer";
pub const PAUSED_TABLE: &str = "RouteTable/paused";
pub const DELETING: &str = "RouteTable/deleting";
const CREATING: &str = "RouteTable/creating";
const UPDATING: &str = "RouteTable/updating";
const UNANSWERED: &str = "RouteTable/unanswered";

fn tagged(mut fields: Value) -> Value {
    fields["tags"] = json!({"team": "ours", "stage": "dev"});
    fields
}

fn at_rest() -> Vec<(&'static str, Value)> {
    let mut network = address_space();
    network["subnets"] = json!([{"name": "stays", "addressPrefix": "10.0.1.0/24"}, {"name": "goes", "addressPrefix": "10.0.2.0/24"}]);
    let rule =
        json!({"name": "web", "priority": 100, "access": "Allow", "direction": "Inbound", "protocol": "Tcp"});
    let subnet = json!({
        "virtualNetworkIdRef": {"name": "inline-children"},
        "addressPrefix": "10.0.3.0/24",
        "networkSecurityGroup": {"idSelector": {}},
    });
    let top_level = [
        (NETWORK, network),
        ("NetworkSecurityGroup/guard", json!({"securityRules": [rule]})),
        ("ManagedCluster/aks", cluster(&[pool("system", "System")])),
        ("KeyVault/vault", json!({"sku": {"family": "A", "name": "standard"}, "accessPolicies": []})),
        ("StorageAccount/files", json!({"kind": "StorageV2", "sku": {"name": "Standard_LRS"}})),
        ("RouteTable/owner", json!({})),
        (PAUSED_TABLE, json!({})),
        (UPDATING, json!({})),
        (DELETING, json!({})),
    ];
    let others = [
        ("ResourceGroup/team", tagged(json!({"location": LOCATION}))),
        ("AgentPool/work", tagged(json!({"managedClusterIdRef": {"name": "aks"}, "count": 2}))),
        (SUBNET, subnet),
    ];
    top_level.into_iter().map(|(name, fields)| (name, in_group(tagged(fields)))).chain(others).collect()
}

fn is_in(phase: &str) -> impl Fn(&Object) -> bool {
    move |object| object.data["status"]["operation"]["phase"] == phase
}

pub async fn record() -> Recording {
    let t = recording::stage().await;
    // So that the held operations are the simulator's first, and a replay can give theirs the same URLs.
    t.configure(|settings| settings.operation_time = std::time::Duration::ZERO);
    t.world.start_provider(ProviderOptions::default()).await.unwrap();
    let mut names = Vec::new();
    for (name, fields) in at_rest() {
        t.declare(name, fields).await;
        names.push(name);
    }
    t.all_settled().await;
    let _faults = (troubled(&t).await, under_way(&t).await);
    names.extend([UNKEPT, CONTENDER, OBSERVER, CREATING, UNANSWERED]);
    t.provider().kill();

    let mut objects = Vec::new();
    for name in names {
        objects.push(portable(t.cluster.api(&t.key(name)).get(&t.key(name).name).await.unwrap()));
    }
    let mut ids = t.azure().ids(&t.subscription());
    // That deletion ends while no provider runs.
    ids.retain(|id| *id != t.table("deleting"));
    ids.sort_by_key(|id| id.matches('/').count());
    let resources = ids.iter().map(|id| t.read(id)).collect();
    let running = vec![t.table("creating"), t.table("updating")];
    let text = Recording { recorded_at: Timestamp::now(), objects, resources, running }.to_text();
    serde_json::from_str(&text.replace(&t.account.namespace, NAMESPACE).replace(t.azure().url(), AZURE_URL))
        .unwrap()
}

async fn troubled(t: &Lab) -> Injection {
    let identity = t.arm("ManagedIdentity/userAssignedIdentities/unkept");
    let (azure, id) = (t.azure().clone(), identity.clone());
    let force = move || drop(azure.overwrite(&id, |body| body["tags"]["team"] = json!("forced")));
    let policy = t.inject(&identity, Class::Read, Fault::before(force));
    t.declare_in_group(UNKEPT, tagged(json!({}))).await;
    t.reason(UNKEPT, "UpToDate", "NotKeptByAzure").await;

    t.declare_named(
        CONTENDER,
        "owner",
        json!({"forProvider": in_group(json!({"tags": {"team": "theirs"}}))}),
    )
    .await;
    t.wait(CONTENDER, "to contend", |it| it.status.contended_id.is_some()).await;
    let observing = json!({"managementPolicies": ["Observe"], "forProvider": {"resourceGroupName": "rg"}});
    t.declare_named(OBSERVER, "owner", observing).await;
    t.settled(OBSERVER).await;
    t.annotate(PAUSED_TABLE, PAUSED, Some("true")).await;
    t.reason(PAUSED_TABLE, "Synced", "ReconcilePaused").await;
    policy
}

async fn under_way(t: &Lab) -> [Injection; 4] {
    let held = [("creating", Class::Write), ("updating", Class::Write), ("deleting", Class::Delete)];
    let [creation, update, deletion] =
        held.map(|(name, class)| t.inject(&t.table(name), class, Fault::HoldOperation));
    t.declare_in_group(CREATING, tagged(json!({}))).await;
    t.wait(CREATING, "to be under way", is_in("Running")).await;
    t.edit(UPDATING, json!({"tags": {"team": "new"}})).await;
    t.wait(UPDATING, "to be under way", is_in("Running")).await;
    t.delete(DELETING).await;
    t.wait(DELETING, "to be under way", is_in("Running")).await;

    let answer = t.inject(&t.table("unanswered"), Class::Write, Fault::HoldAnswer);
    t.declare_in_group(UNANSWERED, tagged(json!({}))).await;
    t.wait(UNANSWERED, "to be sent", is_in("Unknown")).await;
    met(&answer, 1).await;
    until("the creation to land", || t.exists(&t.table("unanswered"))).await;
    [creation, update, deletion, answer]
}

/// Less what an API server gives out itself.
fn portable(mut object: DynamicObject) -> DynamicObject {
    let ObjectMeta { name, annotations, labels, finalizers, deletion_timestamp, .. } = object.metadata;
    object.metadata =
        ObjectMeta { name, annotations, labels, finalizers, deletion_timestamp, ..ObjectMeta::default() };
    object
}
