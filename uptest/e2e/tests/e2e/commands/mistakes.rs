//! The usual mistakes in a cluster, as `kubectl get` shows them.

use azure_native_simulator::{Class, Fault, Requests};
use azure_native_world::Scope;
use serde_json::json;

use super::Shell;

#[tokio::test]
async fn one_listing_shows_each_cause_and_the_next_step() {
    let t = Scope::shared().await;
    t.azure().put(t.id("resourceGroups/rg").as_str(), json!({"location": "westeurope"})).unwrap();
    let id = |name: &str| t.id(&format!("resourceGroups/rg/providers/Microsoft.Network/routeTables/{name}"));
    t.azure().put(id("moved").as_str(), json!({"location": "northeurope"})).unwrap();
    let refusal = Fault::error(403, "AuthorizationFailed", "No.");
    let _refusing = t.azure().inject(Requests::to(id("forbidden").as_str()).class(Class::Write), refusal);

    let in_group = json!({"resourceGroupName": "rg", "location": "westeurope"});
    let referring = |to| json!({"forProvider": {"resourceGroupNameRef": to, "location": "westeurope"}});
    let config = json!({"kind": "ProviderConfig", "name": "gone"});
    let mistakes = [
        ("dangling", referring(json!({"name": "gone"})), "; create it, or mend the reference"),
        (
            "inactive",
            referring(json!({"name": "gone", "kind": "Spacecraft"})),
            "add spacecrafts.orbital.azurenative.m.crossplane.io to a ManagedResourceActivationPolicy",
        ),
        ("unsigned", json!({"forProvider": in_group, "providerConfigRef": config}), "or name another in"),
        ("forbidden", json!({"forProvider": in_group}), "Assign the signed-in identity a role"),
        ("moved", json!({"forProvider": in_group}), "create it anew, which loses its data"),
    ];
    t.world.install(&["resourcegroups.resources.*"]).await.unwrap();
    for (name, spec, _) in &mistakes {
        t.put(&format!("RouteTable/{name}"), spec.clone()).await;
    }
    for (name, _, step) in &mistakes {
        t.message(&format!("RouteTable/{name}"), "Synced", step).await;
    }

    let listing = Shell::of(&t).kubectl("get routetables").await.out;
    let row = |start: &str| listing.lines().find(|line| line.starts_with(start)).unwrap();
    let columns = row("NAME").split_whitespace().collect::<Vec<_>>().join(" ");
    assert_eq!(columns, "NAME SYNCED READY EXTERNAL-NAME AGE UP-TO-DATE REASON MESSAGE");
    assert!(mistakes.iter().all(|(name, _, step)| row(name).contains(step)), "{listing}");
    assert!(row("moved").contains(" UpdateRestricted "), "{listing}");
}
