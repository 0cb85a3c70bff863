//! No write rests on a cached object.

use azure_native_simulator::{
    Class,
    Event::{Created, Deleted},
};
use azure_native_world::{ProviderOptions, Scope, World};
use serde_json::json;

use super::{
    lab::{LOCATION, Lab, until},
    watch_proxy::WatchProxy,
};

#[tokio::test]
async fn an_object_deleted_while_the_watch_is_held_back_stays_deleted() {
    let world = World::without_provider().await.unwrap();
    let proxy = WatchProxy::start(&world.control_plane, "routetables").await;
    let env = vec![("KUBECONFIG".to_owned(), proxy.kubeconfig.clone().into())];
    world.start_provider(ProviderOptions { env, ..ProviderOptions::default() }).await.unwrap();
    let t = Lab::within(Scope::new(world).await);
    let (vanished, drifted) = (t.declare_table("vanished").await, t.table("drifted"));
    t.declare_in_group("RouteTable/drifted", json!({"tags": {"a": "1"}})).await;
    t.all_settled().await;
    t.polls(1).await;

    proxy.hold();
    for name in ["RouteTable/vanished", "RouteTable/drifted"] {
        t.annotate(name, "example.org/note", Some("an event in which the object is still alive")).await;
    }
    t.delete("RouteTable/vanished").await;
    t.delete("RouteTable/drifted").await;
    t.further(2, Class::Read, &drifted).await;
    assert_eq!(t.writes().len(), 2, "the provider heard of the deletions");

    // By its cache, the provider must now create the one and correct the other.
    t.azure().delete(&vanished).unwrap();
    t.azure().edit(&drifted, |body| body["tags"]["a"] = json!("2")).unwrap();
    t.gone("RouteTable/vanished").await;
    t.gone("RouteTable/drifted").await;

    // The late events show both objects alive again, for longer than the grace period.
    let reads = |id| t.azure().requests(id).len();
    let earlier = [reads(&vanished), reads(&drifted)];
    proxy.pass_one().await;
    proxy.pass_one().await;
    until("both to be reconciled", || reads(&vanished) > earlier[0] && reads(&drifted) > earlier[1]).await;
    t.declare("ResourceGroup/rg", json!({"location": LOCATION})).await;
    t.settled("ResourceGroup/rg").await;
    t.polls(4).await;
    proxy.release();
    t.declare_table("later").await;
    t.settled("RouteTable/later").await;

    assert_eq!([t.lives(&vanished), t.lives(&drifted)], [[Created, Deleted]; 2]);
    let methods = |id| t.writes_to(id).iter().map(|write| write.method.to_string()).collect::<Vec<_>>();
    assert_eq!([methods(&vanished), methods(&drifted)], [&["PUT"][..], &["PUT", "DELETE"]]);
}
