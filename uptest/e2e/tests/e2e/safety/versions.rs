//! Each object has its own API version, and what goes past the catalog has the protections of the rest.

use azure_native_simulator::{Class, Fault};
use azure_native_world::{Provider, ProviderOptions};
use kube::api::{Patch, PatchParams};
use serde_json::{Value, json};

use super::lab::{LOCATION, Lab, address_space, in_group, names};

const TABLE: &str = "RouteTable/table";
const WIDGET: &str = "GenericResource/widget";

/// The kind's current API version, and that of the first release.
fn versions(t: &Lab, name: &str) -> (&'static str, &'static str) {
    let kind = azure_native_kinds::find(&t.key(name).kind().unwrap()).unwrap();
    assert_ne!(kind.api_version, kind.first_api_version());
    (&kind.api_version, kind.first_api_version())
}

async fn settled_at(t: &Lab, name: &str, version: &str) {
    let what = format!("to settle at {version}");
    t.wait(name, &what, |it| it.is_settled() && it.status.arm_api_version.as_deref() == Some(version)).await;
}

/// The API version of each write.
fn written_at(t: &Lab, id: &str) -> Vec<String> {
    t.writes_to(id).iter().map(|write| write.url.split_once("api-version=").unwrap().1.to_owned()).collect()
}

fn generic(arm_type: &str, version: &str, parent: &str, body: Value) -> Value {
    json!({"armType": arm_type, "armApiVersion": version, "parentId": parent, "armBody": body})
}

fn widget(t: &Lab) -> Value {
    let body = json!({"location": LOCATION, "properties": {"size": 3, "colour": "red"}});
    generic("Microsoft.Example/widgets", "2026-12-01", &t.group(), body)
}

#[tokio::test]
async fn an_old_manifest_keeps_its_fields_and_its_meaning() {
    let (t, site) = (Lab::shared().await, "web/Site/shop");
    t.configure(|azure| azure.today = Some("2027-03-01".into()));
    t.declare_in_group(site, json!({"vnetRouteAllEnabled": true})).await;
    t.declare_in_group("KeyVault/keys", json!({"sku": {"family": "A", "name": "standard"}})).await;
    t.declare_in_group("VirtualNetwork/net", address_space()).await;
    let subnet = json!({"virtualNetworkIdRef": {"name": "net"}, "addressPrefix": "10.0.0.0/24"});
    t.declare("Subnet/web", subnet).await;
    t.all_settled().await;
    assert_eq!(t.read(&t.arm("KeyVault/vaults/keys"))["properties"]["enableRbacAuthorization"], false);
    let subnet = t.read(&t.arm("Network/virtualNetworks/net/subnets/web"));
    assert_eq!(subnet["properties"]["defaultOutboundAccess"], true);

    // Only the old version can remove the old field, and only the new one has its successor.
    let ((current, first), id) = (versions(&t, site), t.arm("Web/sites/shop"));
    settled_at(&t, site, first).await;
    t.edit(site, json!({"outboundVnetRouting": {"imagePullTraffic": true}})).await;
    t.message(site, "Synced", "fits no API version").await;
    t.edit(site, json!({"vnetRouteAllEnabled": null})).await;
    settled_at(&t, site, current).await;
    t.quiet(2).await;
    assert_eq!(written_at(&t, &id), [first, first, current]);
    let routing = &t.read(&id)["properties"]["outboundVnetRouting"];
    assert_eq!((&routing["applicationTraffic"], &routing["imagePullTraffic"]), (&json!(false), &json!(true)));
}

#[tokio::test]
async fn a_cloud_that_lacks_the_current_version_gets_an_older_one() {
    let t = Lab::shared().await;
    let (current, first) = versions(&t, TABLE);
    // ARM may call a resource absent at any version, and refuse only the write.
    let refusal = Fault::error(400, "NoRegisteredProviderFound", "No provider has this API version.");
    let _refusal = t.inject_once(&t.table("table"), Class::Write, refusal);
    let id = t.declare_table("table").await;
    settled_at(&t, TABLE, first).await;

    t.configure(|azure| azure.newest_api_version = Some(first.into()));
    t.edit(TABLE, json!({"armApiVersion": current})).await;
    t.message(TABLE, "Synced", &format!("does not know the API version {current}. Azure offers {first}"))
        .await;
    t.remove(TABLE).await;
    assert_eq!(written_at(&t, &id), [current, first, first]);
    assert!(!t.exists(&id));
}

#[tokio::test]
async fn an_upgrade_writes_only_to_mend_drift_and_a_flag_refuses_what_is_untyped() {
    let t = Lab::private().await;
    let ((current, first), drifted) = (versions(&t, TABLE), "RouteTable/drifted");
    t.configure(|azure| azure.newest_api_version = Some(first.into()));
    for name in [TABLE, drifted] {
        t.declare_in_group(name, json!({"tags": {"team": "a", "tier": "web"}})).await;
    }
    t.declare_in_group("RouteTable/raw", json!({"armBody": {"tags": {"team": "a"}}})).await;
    t.all_settled().await;
    t.configure(|azure| azure.newest_api_version = None);
    t.declare(WIDGET, widget(&t)).await;
    t.settled(WIDGET).await;

    t.provider().kill();
    let as_released =
        Patch::Merge(json!({"status": {"armApiVersion": null, "memory": {"apiVersion": null}}}));
    for key in [TABLE, drifted].map(|name| t.key(name)) {
        t.cluster.api(&key).patch_status(&key.name, &PatchParams::default(), &as_released).await.unwrap();
    }
    fn respell(body: &mut Value) {
        if body["tags"]["tier"] == "web" {
            body["tags"]["tier"] = json!("frontend");
        }
    }
    t.configure(|azure| azure.respelling = Some((current.into(), respell)));
    t.azure().edit(&t.table("drifted"), |body| body["tags"]["team"] = json!("b")).unwrap();
    let earlier = t.writes().len();
    let options = ProviderOptions::with_args(["--typed-only"]);
    let _upgraded = Provider::start(&t.world.control_plane, options).await.unwrap();
    for name in [TABLE, drifted] {
        settled_at(&t, name, current).await;
    }
    for name in ["RouteTable/raw", WIDGET] {
        t.message(name, "Synced", "--typed-only").await;
    }
    t.polls(2).await;
    let written: Vec<_> = t.writes()[earlier..].iter().map(|write| write.target.clone()).collect();
    assert_eq!(written, [t.table("drifted")]);

    // One that comes as from a backup must not delete what the flag keeps it from adopting.
    let id = t.seed("Network/routeTables/other", json!({}));
    let spec =
        json!({"forProvider": generic("Microsoft.Network/routeTables", current, &t.group(), json!({}))});
    let restored = json!({"finalizers": [azure_native_contract::FINALIZER]});
    t.declare_with("GenericResource/other", restored, spec).await;
    t.message("GenericResource/other", "Synced", "--typed-only").await;
    t.remove("GenericResource/other").await;
    t.remove(WIDGET).await;
    assert!(t.exists(&id));
    assert_eq!(t.ever_deleted(), ["widget"]);
}

#[tokio::test]
async fn what_the_catalog_lacks_is_owned_like_any_field() {
    let (t, version) = (Lab::shared().await, "2026-11-02-preview");
    let table = t.seed("Network/routeTables/table", json!({}));
    t.azure().overwrite(&table, |body| body["properties"]["theirs"] = json!("kept")).unwrap();
    let fields = json!({"armApiVersion": version, "armBody": {"properties": {"ours": {"enabled": true}}}});
    t.declare_in_group(TABLE, fields).await;
    t.declare(WIDGET, widget(&t)).await;
    t.all_settled().await;
    let shown = json!({"properties": {"ours": {"enabled": true}, "theirs": "kept"}});
    assert_eq!(t.get(TABLE).await.at_provider()["armBody"], shown);
    assert_eq!(written_at(&t, &table), [version]);

    let id = t.arm("Example/widgets/widget");
    t.change(WIDGET, json!({"armBody": {"properties": {"size": 4, "colour": null}}})).await;
    t.quiet(2).await;
    let properties = &t.read(&id)["properties"];
    assert_eq!((&properties["size"], &properties["colour"]), (&json!(4), &Value::Null));
    let retyped = json!({"spec": {"forProvider": {"armType": "Microsoft.Example/gadgets"}}});
    assert!(format!("{:#}", t.try_patch(WIDGET, retyped).await.unwrap_err()).contains("cannot be changed"));
    t.remove(WIDGET).await;
    assert!(!t.exists(&id));
}

#[tokio::test]
async fn generic_and_typed_objects_protect_each_other() {
    let (t, network) = (Lab::shared().await, "VirtualNetwork/net");
    let ((version, _), id) = (versions(&t, network), t.arm("Network/virtualNetworks/net"));
    let mut fields = in_group(address_space());
    fields["subnets"] = json!([{"name": "web", "addressPrefix": "10.0.0.0/24"}]);
    t.declare(network, fields).await;
    t.settled(network).await;

    // An inline child moves to a generic object, which then keeps its parent from going.
    let body = json!({"properties": {"addressPrefix": "10.0.0.0/24"}});
    let subnet = generic("Microsoft.Network/virtualNetworks/subnets", version, &id, body);
    let kept = json!({"managementPolicies": ["Observe", "Create", "Update"], "forProvider": subnet});
    t.put("GenericResource/web", kept).await;
    t.change(network, json!({"subnets": []})).await;
    t.settled("GenericResource/web").await;
    assert_eq!(names(&t.read(&id)["properties"]["subnets"]), ["web"]);

    let body = json!({"location": LOCATION, "tags": {"owner": "generic"}});
    t.declare("GenericResource/net", generic("Microsoft.Network/virtualNetworks", version, &t.group(), body))
        .await;
    t.message("GenericResource/net", "Synced", "is owned by VirtualNetwork").await;
    t.remove(network).await;
    t.settled("GenericResource/net").await;
    let handed_over = t.read(&id);
    assert_eq!(handed_over["tags"]["owner"], "generic");
    assert_eq!(names(&handed_over["properties"]["subnets"]), ["web"]);
    t.delete("GenericResource/net").await;
    t.message("GenericResource/net", "Synced", "forbid deletion: GenericResource").await;

    let (group, body) = ("GenericResource/full", json!({"location": LOCATION}));
    t.declare(group, generic("Microsoft.Resources/resourceGroups", "2024-11-01", &t.subscription(), body))
        .await;
    let held = format!("{}/providers/Microsoft.Network/routeTables/a", t.settled(group).await.id().unwrap());
    t.azure().put(&held, json!({"location": LOCATION})).unwrap();
    t.delete(group).await;
    t.message(group, "Synced", "that it still holds").await;
    assert_eq!(t.ever_deleted(), [""; 0]);
}
