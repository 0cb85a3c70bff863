use azure_native_simulator::{Lists, Settings};
use serde_json::json;

use crate::client::{AZURE, Client, located, names, with_properties};

#[tokio::test]
async fn lists_come_in_pages_and_hold_only_their_own() {
    let client = Client::with(Settings { page_size: 2, ..Settings::instant() }).await;
    let networks = client.id("Network/virtualNetworks");
    for name in ["a", "a-2", "B"] {
        let subnets = json!({"subnets": [{"name": format!("of-{name}")}]});
        AZURE.put(&format!("{networks}/{name}"), with_properties(subnets)).unwrap();
    }
    AZURE.put(&format!("{}2", client.group), located()).unwrap();
    AZURE
        .put(&format!("{}2/providers/Microsoft.Network/virtualNetworks/c", client.group), located())
        .unwrap();

    let in_subscription = networks.replace("/resourceGroups/rg", "");
    for (list, rest) in [
        (&networks, &["B"][..]),
        (&format!("{}/resources", client.group), &["B"]),
        (&in_subscription, &["B", "c"]),
    ] {
        let first = client.get(list).await.ok();
        let second = client.follow(first["nextLink"].as_str().unwrap()).await.ok();
        assert_eq!((&names(&first["value"])[..], &names(&second["value"])[..]), (&["a", "a-2"][..], rest));
        assert!(second.get("nextLink").is_none());
    }
    assert_eq!(names(&client.get(&format!("{networks}/a/subnets")).await.ok()["value"]), ["of-a"]);
    let groups = client.get(&format!("/subscriptions/{}/resourcegroups", client.subscription)).await.ok();
    assert_eq!(names(&groups["value"]), ["rg", "rg2"]);
}

#[tokio::test]
async fn a_list_can_be_stale_abridged_or_forbidden_while_reads_are_right() {
    let client = Client::new().await;
    let (list, id) = (client.id("Network/routeTables"), client.id("Network/routeTables/t"));
    let tagged = |value| json!({"location": "westeurope", "tags": {"a": value}});
    AZURE.put(&id, tagged("old")).unwrap();
    for (lists, status, tag) in [
        (Lists::Stale, 200, json!("old")),
        (Lists::Abridged, 200, json!(null)),
        (Lists::Forbidden, 403, json!(null)),
        (Lists::Fresh, 200, json!("new")),
    ] {
        AZURE.configure(&client.subscription, |settings| settings.lists = lists);
        AZURE.put(&id, tagged("new")).unwrap();
        let listed = client.get(&list).await;
        assert_eq!((listed.status, &listed.body["value"][0]["tags"]["a"]), (status, &tag));
        assert_eq!(client.get(&id).await.ok()["tags"]["a"], "new");
    }
}
