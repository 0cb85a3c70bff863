//! An object near etcd's limit still reports, and can be deleted.

use serde_json::json;

use super::lab::Lab;

const TABLE: &str = "RouteTable/table";

/// Tags of about `kib` KiB in all, of which each key has `key_bytes` in a thousand.
fn tags(kib: usize, key_bytes: usize) -> serde_json::Value {
    (0..kib).map(|n| (format!("{n:0key_bytes$}"), json!("v".repeat(1000 - key_bytes)))).collect()
}

#[tokio::test]
async fn what_azure_returns_gives_way_to_a_large_spec() {
    let t = Lab::shared().await;
    let routes = json!([{"name": "a", "nextHopType": "None", "addressPrefix": "x".repeat(640 << 10)}]);
    t.declare_in_group(TABLE, json!({"tags": tags(480, 8), "routes": routes})).await;
    assert_eq!(t.settled(TABLE).await.id().unwrap().as_str(), t.table("table"));
    t.remove(TABLE).await;
    assert!(!t.exists(&t.table("table")));
}

#[tokio::test]
async fn a_manifest_whose_record_would_not_fit_is_reported_and_not_sent() {
    let t = Lab::shared().await;
    t.declare_in_group(TABLE, json!({"tags": tags(896, 500)})).await;
    t.message(TABLE, "Synced", "too large").await;
    assert!(t.writes().is_empty());
    t.remove(TABLE).await;
}
