use azure_native_world::{Scope, eventually};
use serde_json::json;

use super::Shell;

#[tokio::test]
async fn diff_foretells_the_controllers_own_request_from_an_objects_status() {
    let t = Scope::shared().await;
    t.put("ResourceGroup/rg", json!({"forProvider": {"location": "westeurope"}})).await;
    let fields = json!({"resourceGroupNameRef": {"name": "rg"}, "location": "westeurope", "tags": {"keep": "1", "drop": "2"}});
    t.put("RouteTable/routes", json!({"forProvider": fields})).await;
    t.all_settled().await;

    // The group is not among the manifests, and only the memory knows that `drop` was declared.
    let shell = Shell::of(&t);
    let live = shell.kubectl("get routetables.network.azurenative.m.crossplane.io routes -o json").await;
    let mut object: serde_json::Value = serde_json::from_str(&live.out).unwrap();
    object["spec"]["forProvider"]["tags"] = json!({"keep": "3"});
    shell.save("edited.json", &object.to_string());
    let before = t.writes().len();
    let report = &shell.provider("diff -f edited.json -o json", 1).await.json()[0];
    assert_eq!((&report["unresolved"], t.writes().len()), (&json!([]), before));
    assert_eq!(report["requests"][0]["body"]["tags"], json!({"keep": "3"}));

    t.edit("RouteTable/routes", json!({"tags": {"keep": "3", "drop": null}})).await;
    let sent =
        eventually("the update", || async { t.writes().get(before).cloned().ok_or("no write".to_owned()) })
            .await;
    assert_eq!(json!(sent.body), report["requests"][0]["body"]);
}
