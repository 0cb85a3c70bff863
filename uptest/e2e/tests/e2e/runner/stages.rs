//! Each stage can fail. One run holds a resource for each way, since a failure stops only its own resource.

use std::{fs, os::unix::fs::PermissionsExt, path::Path};

use azure_native_simulator::{Class, Fault, Refusal, Requests};
use azure_native_uptest::{Manifest, Options, Run, Source, Stage, Target, Verdict};
use azure_native_world::Scope;
use serde_json::json;

use super::manifest;

const UPDATE: (&str, &str) = ("update-parameter", r#"{"tags": {"stage": "two"}}"#);

fn group(name: &str, annotations: &[(&str, &str)]) -> String {
    let spec = json!({"forProvider": {"location": "westeurope", "tags": {"stage": "one"}}});
    manifest("resources/ResourceGroup", name, annotations, spec)
}

fn manifests() -> String {
    let network = json!({"forProvider": {
        "resourceGroupNameRef": {"name": "sound"},
        "location": "westeurope",
        "addressSpace": {"addressPrefixes": ["10.0.0.0/16"]},
    }});
    let hooks = ["pre-assert-hook", "post-assert-hook", "pre-delete-hook", "post-delete-hook"];
    let mut sound: Vec<_> = hooks.map(|hook| (hook, "note.sh")).into();
    sound.extend([UPDATE, ("conditions", "Ready, Test")]);
    [
        group("sound", &sound),
        group("refused", &[("timeout", "3")]),
        group("badly-hooked", &[("post-assert-hook", "fail.sh")]),
        group("fought-over", &[]),
        group("unchanged", &[("update-parameter", r#"{"tags": {"stage": "one"}}"#)]),
        group("not-kept", &[UPDATE]),
        manifest("network/VirtualNetwork", "written-twice", &[UPDATE], network),
        group("vanishing", &[]),
        group("not-imported", &[("disable-import", "true")]),
        group("left-behind", &[]),
    ]
    .concat()
}

fn write_script(folder: &Path, name: &str, text: &str) {
    fs::write(folder.join(name), format!("#!/bin/sh\n{text}\n")).unwrap();
    fs::set_permissions(folder.join(name), fs::Permissions::from_mode(0o755)).unwrap();
}

#[tokio::test]
async fn each_stage_fails_the_resource_that_deserves_it_and_no_other() {
    let folder = tempfile::tempdir().unwrap();
    write_script(folder.path(), "note.sh", r#""$KUBECTL" get namespace default -o name >> "$0.log""#);
    write_script(folder.path(), "fail.sh", "echo not today; exit 3");
    let test = Scope::shared().await;
    let source = Source { path: folder.path().join("all.yaml"), text: manifests() };
    let manifests = Manifest::parse_all(&[source], &test.account.data()).unwrap();
    let target = Target::local(test.world.clone(), test.account.clone()).await.unwrap();
    let mut run = Run::new(target, manifests, Options::default()).await.unwrap();

    let id = |group: &str| test.id(&format!("resourceGroups/{group}")).to_string();
    let on_writes = |id: &str, fault| test.azure().inject(Requests::to(id).class(Class::Write), fault);
    let only_observe = json!({"spec": {"managementPolicies": ["Observe"]}});

    let _refusing = on_writes(&id("refused"), Fault::error(400, "LocationNotAvailable", "Not here."));
    run.stage(Stage::Apply).await;

    let (azure, fought_over) = (test.azure().clone(), id("fought-over"));
    let fight = tokio::spawn(async move {
        loop {
            azure.edit(&fought_over, |group| group["tags"]["stage"] = "theirs".into()).unwrap();
            tokio::time::sleep(std::time::Duration::from_millis(500)).await;
        }
    });
    test.event("ResourceGroup/fought-over", "UpdatedExternalResource").await;
    run.stage(Stage::QuietAfterApply).await;
    fight.abort();

    let unchanged = test.azure().get(&id("not-kept")).unwrap().to_string();
    let _ignoring =
        on_writes(&id("not-kept"), Fault::Answer { status: 200, headers: vec![], body: unchanged });
    run.stage(Stage::Update).await;

    let network = id("sound/providers/Microsoft.Network/virtualNetworks/written-twice");
    let once = Requests::to(&network).class(Class::Write).times(1);
    let _failing =
        test.azure().inject(once, Fault::FailOperation(Refusal::new(500, "InternalError", "Again.")));
    run.stage(Stage::Drift).await;

    test.patch("ResourceGroup/vanishing", only_observe.clone()).await;
    test.settled("ResourceGroup/vanishing").await;
    test.azure().delete(&id("vanishing")).unwrap();
    let kept_uid = test.get("ResourceGroup/not-imported").await.metadata.uid;
    let old_uid = test.get("ResourceGroup/sound").await.metadata.uid;
    run.stage(Stage::Import).await;
    assert_eq!(test.get("ResourceGroup/not-imported").await.metadata.uid, kept_uid);
    assert_ne!(test.get("ResourceGroup/sound").await.metadata.uid, old_uid);

    test.patch("ResourceGroup/left-behind", only_observe).await;
    // Its short time-out would also bound its deletion, which a busy machine can exceed.
    test.delete("ResourceGroup/refused").await;
    test.gone("ResourceGroup/refused").await;
    run.finish().await;

    let report = run.report();
    let expected = [
        (Stage::Apply, "ResourceGroup/refused", "to be Ready"),
        (Stage::Apply, "ResourceGroup/badly-hooked", "exit status: 3: not today"),
        (Stage::QuietAfterApply, "ResourceGroup/fought-over", "tags.stage"),
        (Stage::Update, "ResourceGroup/unchanged", "changes nothing"),
        (Stage::Update, "ResourceGroup/not-kept", "tags.stage"),
        (Stage::Drift, "VirtualNetwork/written-twice", "`tags.stage` took 2 writes"),
        (Stage::Import, "ResourceGroup/vanishing", "created again"),
        (Stage::Delete, "ResourceGroup/left-behind", "still in Azure"),
    ];
    for (stage, subject, text) in expected {
        let verdict = report.verdict(stage, subject);
        assert!(
            matches!(verdict, Some(Verdict::Failed(why)) if why.contains(text)),
            "{subject}: {verdict:?}"
        );
    }
    assert_eq!(report.failures().count(), expected.len(), "{report}");
    assert_eq!(test.azure().ids(&test.account.scope()), [id("left-behind")]);
    assert_eq!(
        fs::read_to_string(folder.path().join("note.sh.log")).unwrap(),
        "namespace/default\n".repeat(4)
    );
}
