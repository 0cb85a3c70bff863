//! Objects as a release stored them open whole, cause no write, and can be edited and deleted.

use azure_native_contract::annotation::PAUSED;
use azure_native_simulator::{Class, Injection};
use azure_native_world::{ProviderOptions, manifest};
use kube::{
    ResourceExt,
    api::{DynamicObject, Patch, PatchParams},
};
use serde_json::json;

use super::{
    OBJECTS, of_each_release,
    recording::{self, Recording},
    scenes::{CONTENDER, DELETING, NETWORK, OBSERVER, PAUSED_TABLE, SUBNET, UNKEPT},
};
use crate::safety::lab::{Lab, names, until};

fn name_of(object: &DynamicObject) -> String {
    format!("{}/{}", manifest::managed_kind(object).unwrap().kind, object.name_any())
}

/// The operations run until the result is dropped.
async fn replay(t: &Lab, recording: &Recording) -> Vec<Injection> {
    for body in &recording.resources {
        t.azure().put(body["id"].as_str().unwrap(), body.clone()).unwrap();
    }
    for object in &recording.objects {
        let (name, mut new) = (name_of(object), object.clone());
        let status = new.data.as_object_mut().unwrap().remove("status").unwrap();
        let is_deleted = new.metadata.deletion_timestamp.take().is_some();
        t.apply_objects(vec![new]).await.unwrap();
        let (key, patch) = (t.key(&name), Patch::Merge(json!({"status": status})));
        let params = PatchParams::default().validation_strict();
        let stored = t.cluster.api(&key).patch_status(&key.name, &params, &patch).await.unwrap();
        assert_eq!(stored.data, object.data, "today's CRD does not hold {name} whole");
        if is_deleted {
            t.delete(&name).await;
        }
    }
    recording.running.iter().map(|id| t.azure().occupy(id).unwrap()).collect()
}

async fn take_up(t: &Lab, recording: &Recording, operations: Vec<Injection>) {
    t.world.start_provider(ProviderOptions::default()).await.unwrap();
    for id in &recording.running {
        t.further(1, Class::Poll, id).await;
    }
    drop(operations);
    for object in &recording.objects {
        let name = name_of(object);
        match name.as_str() {
            DELETING => t.gone(&name).await,
            UNKEPT => drop(t.reason(&name, "UpToDate", "NotKeptByAzure").await),
            CONTENDER => drop(t.message(&name, "Synced", "conflict").await),
            PAUSED_TABLE => drop(t.reason(&name, "Synced", "ReconcilePaused").await),
            _ => drop(t.settled(&name).await),
        }
    }
    t.polls(3).await;
    assert_eq!(t.writes().len(), 0, "{:#?}", t.writes());
    for object in recording.objects.iter().filter(|object| name_of(object) != DELETING) {
        let now = t.get(&name_of(object)).await;
        for field in ["pinnedId", "contendedId", "resolvedRefs"] {
            assert_eq!(
                now.data["status"][field],
                object.data["status"][field],
                "{field} of {}",
                name_of(object)
            );
        }
        assert_eq!(now.status.operation, None, "{}", name_of(object));
    }
}

/// Only the stored memory says that what is taken out of a manifest is ours to remove.
async fn edit(t: &Lab, recording: &Recording) {
    t.annotate(PAUSED_TABLE, PAUSED, None).await;
    let has_tags = |object: &&DynamicObject| object.data["spec"]["forProvider"]["tags"]["stage"].is_string();
    let edited: Vec<_> =
        recording.objects.iter().filter(has_tags).filter(|it| name_of(it) != DELETING).collect();
    for object in &edited {
        t.edit(&name_of(object), json!({"tags": {"stage": null, "edited": "yes"}})).await;
    }
    t.edit(SUBNET, json!({"addressPrefix": "10.0.4.0/24"})).await;
    t.edit(NETWORK, json!({"subnets": [{"name": "stays", "addressPrefix": "10.0.1.0/24"}]})).await;
    for object in edited {
        t.wait(&name_of(object), "to show the edit", |it| {
            it.at_provider()["tags"]["edited"] == "yes" && it.at_provider()["tags"].get("stage").is_none()
        })
        .await;
    }
    assert_eq!(t.settled(SUBNET).await.at_provider()["addressPrefix"], "10.0.4.0/24");
    let network = t.settled(NETWORK).await.id().unwrap();
    let network = t.read(network.as_str());
    let mut subnets = names(&network["properties"]["subnets"]);
    subnets.sort_unstable();
    assert_eq!(subnets, ["selecting", "stays"]);
}

#[tokio::test]
async fn what_a_release_stored_opens_whole_causes_no_write_and_can_be_edited_and_deleted() {
    for (_, text) in of_each_release(OBJECTS) {
        let t = recording::stage().await;
        let recording = Recording::read(&text, &t);
        let operations = replay(&t, &recording).await;
        take_up(&t, &recording, operations).await;
        edit(&t, &recording).await;

        t.remove("RouteTable/owner").await;
        until("the contender to take over", || t.read(&t.table("owner"))["tags"]["team"] == "theirs").await;
        t.remove(OBSERVER).await;
        t.delete_all().await;
        assert_eq!(t.azure().ids(&t.subscription()), [t.group()]);
    }
}
