//! Each behaviour of the catalog, on a kind that has it.

use azure_native_catalog::Method;
use azure_native_json::{Value, json};
use azure_native_plan::{Parts, Remains, Write, deletion};

use crate::rig::{Rig, adopted, kind};

pub fn existing(name: &str, manifest: Value, properties: Value) -> Rig<'static> {
    let whole = kind(name);
    let kind = azure_native_kinds::find_at(&whole.name, &whole.api_version).unwrap();
    let id = format!(
        "/subscriptions/s/resourceGroups/g/providers/{}/w",
        kind.arm_type.replace('/', "/p/").replacen("/p/", "/", 1)
    );
    Rig {
        azure: Some(json!({"properties": properties})),
        id: id.parse().unwrap(),
        ..Rig::new(kind, manifest)
    }
}

fn deleted(rig: &Rig) -> Option<Write> {
    let (kind, id, observed) = (rig.kind, &rig.id, rig.azure.as_ref().unwrap());
    deletion(Remains { kind, id, observed, etag: rig.etag, memory: &rig.memory })
}

/// Lays the answers of a site's other calls into what Azure has.
fn read_parts(rig: &mut Rig, web: Value, settings: Value) {
    let (parts, mut body) =
        (Parts { kind: rig.kind, for_provider: &rig.manifest, memory: &rig.memory }, json!({}));
    rig.parts = parts.wanted().into_iter().cloned().collect();
    for part in &rig.parts {
        parts.add(&mut body, part, &json!({"properties": if part.is_secret() { &settings } else { &web }}));
    }
    rig.azure = Some(body);
}

#[test]
fn what_cannot_be_read_is_sent_once_on_adoption_and_only_listed_offline() {
    for (manifest, shown) in
        [(json!({"seed": "a"}), json!({})), (json!({"note": "a"}), json!({"note": "*****"}))]
    {
        let azure = json!({"properties": shown});
        let mut rig = adopted(manifest, azure.clone());
        let offline = Rig { secrets: None, ..rig.clone() }.plan();
        assert!(offline.in_sync() && offline.not_comparable.len() == 1);
        assert_eq!(rig.run_rewriting(5, |body| *body = azure.clone()).len(), 1);
    }
}

#[test]
fn a_sites_settings_are_compared_carried_and_never_shown() {
    let config = json!({"minTlsVersion": "1.3", "appSettings": [{"name": "A", "value": "1"}]});
    let mut rig = existing("web/Site", json!({"siteConfig": config}), json!({}));
    read_parts(
        &mut rig,
        json!({"minTlsVersion": "1.3", "ftpsState": "Disabled"}),
        json!({"A": "1", "B": "hunter2"}),
    );
    assert!(rig.look().in_sync());
    rig.manifest.insert("tags", json!({"a": "b"}));
    assert_eq!(rig.body()["properties"]["siteConfig"], json!({"minTlsVersion": "1.3"}));

    read_parts(&mut rig, json!({}), json!({"A": "hunter3", "B": "hunter2"}));
    let plan = rig.plan();
    assert_eq!(rig.drift(), ["siteConfig.appSettings[name=A].value", "siteConfig.minTlsVersion", "tags.a"]);
    let sent = json!([{"name": "A", "value": "1"}, {"name": "B", "value": "hunter2"}]);
    assert_eq!(rig.body()["properties"]["siteConfig"]["appSettings"], sent);
    assert!(!format!("{plan:?}").contains("hunter"));
}

#[test]
fn a_connection_string_that_a_post_shows_is_compared_with_its_secret() {
    let item =
        json!({"name": "db", "type": "Custom", "connectionStringSecretRef": {"name": "s", "key": "k"}});
    let mut rig = existing("web/Site", json!({"siteConfig": {"connectionStrings": [item]}}), json!({}));
    rig.set_secret("k", "hunter2");
    for (shown, is_in_sync) in [("hunter2", true), ("hunter3", false)] {
        read_parts(&mut rig, json!({}), json!({"db": {"value": shown, "type": "Custom"}}));
        let plan = rig.look();
        assert!(plan.in_sync() == is_in_sync && !format!("{plan:?}").contains("hunter"));
    }
}

#[test]
fn an_update_has_no_status_no_flag_and_nothing_that_gives_way() {
    let identity = json!({"type": "UserAssigned", "userAssignedIdentities": {"/a/b": {"clientId": "c", "principalId": "p"}}});
    let mut service = existing("apimanagement/Service", json!({"tags": {"a": "b"}}), json!({}));
    service.in_azure()["identity"] = identity;
    assert_eq!(service.body()["identity"]["userAssignedIdentities"], json!({"/a/b": {}}));

    let mut vault =
        existing("keyvault/KeyVault", json!({"createMode": "recover", "tags": {"a": "b"}}), json!({}));
    assert_eq!(vault.body()["properties"], json!({}));
    vault.resend = true;
    assert_eq!(vault.body()["properties"]["createMode"], "recover");

    for (disk, iops) in [("Premium_LRS", Value::Null), ("PremiumV2_LRS", json!(500))] {
        let storage = json!({"storage": {"storageSizeGB": 128, "iops": 500, "type": disk}});
        let grown = json!({"storage": {"storageSizeGB": 512}});
        let server = existing("dbforpostgresql/PostgreSQLFlexibleServer", grown, storage);
        assert_eq!(server.body()["properties"]["storage"]["iops"], iops);
    }
}

#[test]
fn a_mask_within_a_text_is_never_sent_back() {
    for text in ["a=b;Key=[key hidden]", "a=b;Key=****;c=d", "https://a/?b=c&sig=<redacted>"] {
        let rig = adopted(json!({"tags": {"a": "b"}}), json!({"properties": {"note": text}}));
        assert!(rig.plan().writes.iter().all(|write| write.method == Method::Patch), "{text}");
    }
    let plain = adopted(json!({"tags": {"a": "b"}}), json!({"properties": {"note": "visibility=hidden"}}));
    assert_eq!(plain.body()["properties"]["note"], "visibility=hidden");
}

#[test]
fn a_login_is_fixed_once_it_is_set() {
    for (shown, writes) in [(json!({}), 1), (json!({"administratorLogin": "first"}), 0)] {
        let login = json!({"administratorLogin": "second"});
        let plan = existing("dbforpostgresql/PostgreSQLFlexibleServer", login, shown).plan();
        assert_eq!((plan.writes.len(), plan.restricted.len()), (writes, 1 - writes));
    }
}

#[test]
fn a_secret_that_azure_keeps_is_sent_only_when_it_or_its_companion_changes() {
    let secret = |key| json!({"name": "s", "key": key});
    let certificate = json!({"name": "c", "dataSecretRef": secret("data"), "passwordSecretRef": secret("k")});
    let shown = json!({"sslCertificates": [{"name": "c", "properties": {}}]});
    let mut rig =
        existing("network/ApplicationGateway", json!({"sslCertificates": [certificate]}), shown.clone());
    rig.set_secret("k", "hunter2");
    rig.set_secret("data", "old");
    rig.run_rewriting(1, |body| body["properties"] = shown.clone());
    rig.manifest.insert("tags", json!({"a": "b"}));
    assert!(!rig.body().to_string().contains("hunter2"));
    rig.set_secret("data", "new");
    let sent = &rig.body()["properties"]["sslCertificates"][0]["properties"];
    assert_eq!(*sent, json!({"data": "new", "password": "hunter2"}));
}

#[test]
fn a_change_that_must_go_alone_or_by_patch_has_a_write_of_its_own() {
    let edit = json!({"tags": {"a": "b"}, "backupPolicy": {"type": "Continuous"}});
    let old = json!({"backupPolicy": {"type": "Periodic", "periodicModeProperties": {"backupIntervalInMinutes": 240}}});
    let bodies: Vec<_> = existing("documentdb/DatabaseAccount", edit, old.clone())
        .run(1)
        .into_iter()
        .map(|it| it.body)
        .collect();
    let new = json!({"backupPolicy": {"type": "Continuous"}});
    assert_eq!(bodies, [old, new].map(|it| Some(json!({"tags": {"a": "b"}, "properties": it}))));

    let edit = json!({"tags": {"a": "b"}, "network": {"publicNetworkAccess": "Disabled"}});
    let server = existing(
        "dbformysql/MySQLFlexibleServer",
        edit,
        json!({"network": {"publicNetworkAccess": "Enabled"}}),
    );
    assert_eq!(
        server.plan().writes.iter().map(|it| it.method).collect::<Vec<_>>(),
        [Method::Patch, Method::Put]
    );
}

#[test]
fn a_peering_is_asked_to_sync_only_when_it_is_behind() {
    for (level, query) in [("LocalNotInSync", 1), ("FullyInSync", 0)] {
        let manifest = json!({"peeringSyncLevel": "FullyInSync", "allowForwardedTraffic": true});
        let rig = existing("network/VirtualNetworkPeering", manifest, json!({"peeringSyncLevel": level}));
        assert_eq!(rig.plan().writes[0].query.len(), query);
    }
}

#[test]
fn a_deletion_has_its_query_and_etag_and_resets_only_to_a_known_default() {
    for (is_attached, action) in [(true, "Detach"), (false, "Delete")] {
        let compute = existing(
            "machinelearningservices/WorkspaceCompute",
            json!({}),
            json!({"isAttachedCompute": is_attached}),
        );
        let write = deleted(&Rig { etag: Some("7"), ..compute }).unwrap();
        assert_eq!(
            (write.query, write.if_match),
            (vec![("underlyingResourceAction".into(), action.into())], Some("7".into()))
        );
    }
    let parameter =
        |shown| deleted(&existing("dbformysql/MySQLFlexibleServerConfiguration", json!({}), shown));
    let reset = json!({"properties": {"source": "system-default", "value": "1"}});
    assert_eq!(parameter(json!({"value": "2", "defaultValue": "1"})).unwrap().body, Some(reset));
    assert!(parameter(json!({"value": "2"})).is_none());

    let mut tags = existing(
        "resources/ResourceTags",
        json!({"tags": {"ours": "1"}}),
        json!({"tags": {"Ours": "1", "b": "2"}}),
    );
    assert!(deleted(&tags).is_none());
    tags.look();
    assert_eq!(deleted(&tags).unwrap().body.unwrap()["properties"]["tags"], json!({"Ours": "1"}));
}

#[test]
fn a_principals_policy_for_an_application_is_another_policy() {
    let policies = |secrets| {
        let own = json!({"objectId": "a", "permissions": {"secrets": [secrets]}});
        json!({"accessPolicies": [own, {"objectId": "a", "applicationId": "b", "permissions": {}}]})
    };
    let vault = existing("keyvault/KeyVault", policies("get"), policies("all"));
    assert_eq!(vault.body()["properties"], policies("get"));
}
