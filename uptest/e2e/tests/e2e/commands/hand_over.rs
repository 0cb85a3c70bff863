//! The manual's steps for moving over. The peers do not run: the estate and the files are what they leave.

use azure_native_world::{Scope, manifest};
use serde_json::{Value, json};

use super::{Shell, estate};

const GRANT: &str = "Authorization/roleAssignments/0b5a7f0e-6a51-4a0c-9d0e-3f1c2b7a9e11";
const IDENTITY: &str = "ManagedIdentity/userAssignedIdentities/aks";
const NEW: [&str; 5] = [
    "ResourceGroup/legacy",
    "VirtualNetwork/hub",
    "Subnet/database",
    "UserAssignedIdentity/aks",
    "RoleAssignment/grant",
];

fn ids(t: &Scope) -> [String; 5] {
    let [network, subnet, identity, grant] =
        ["Network/virtualNetworks/hub", "Network/virtualNetworks/hub/subnets/db", IDENTITY, GRANT]
            .map(|it| estate::id(t, it));
    [t.id("resourceGroups/Legacy_RG").to_string(), network, subnet, identity, grant]
}

/// Steps 2 and 5. The second trims the group's tags, which its observer declared and Azure must keep.
async fn apply(shell: &Shell<'_>, command: &str) {
    let mut manifests = shell.provider(&format!("{command} -o json"), 0).await.json();
    if command.ends_with("--manage") {
        manifests[0]["spec"]["forProvider"].as_object_mut().unwrap().remove("tags");
    }
    let manifests = json!({"apiVersion": "v1", "kind": "List", "items": manifests});
    shell.save("new.yaml", &manifests.to_string());
    assert_eq!(shell.provider("diff -f new.yaml -o json", 0).await.json().len(), NEW.len());
    let objects =
        manifests["items"].as_array().unwrap().iter().map(|it| manifest::object(it.clone()).unwrap());
    shell.t.world.install_for(&Vec::from_iter(objects)).await.unwrap();
    shell.kubectl("apply -f new.yaml").await;
}

/// The new objects stand for the old resources, and nothing is written before the first edit.
async fn take_control(shell: &Shell<'_>, command: &str) {
    let t = shell.t;
    apply(shell, &format!("{command} --manage")).await;
    for (name, id) in NEW.into_iter().zip(ids(t)) {
        assert_eq!(t.settled(name).await.id(), id.parse().ok());
    }
    t.edit("VirtualNetwork/hub", json!({"tags": {"moved": "yes"}})).await;
    t.wait("VirtualNetwork/hub", "the tag", |it| it.at_provider()["tags"]["moved"] == "yes").await;
    assert_eq!(t.writes().len(), 1, "{:?}", t.writes());
    assert_eq!(t.azure().get(&ids(t)[0]).unwrap()["tags"], estate::awkward_tags());
    assert!(t.azure().get(&estate::id(t, "Network/virtualNetworks/hub/subnets/nodes")).is_some());
}

fn name_of(title: &str) -> &str {
    title.split_once('/').unwrap().1
}

#[tokio::test]
async fn upjets_resources_and_connection_secret_change_hands_without_a_write() {
    let t = Scope::shared().await;
    estate::build(&t);
    let (shell, namespace) = (Shell::of(&t), &t.account.namespace);
    let kinds = [
        "/ResourceGroup",
        "network./VirtualNetwork",
        "network./Subnet",
        "managedidentity./UserAssignedIdentity",
        "authorization./RoleAssignment",
    ];
    let object = |((kind, title), id): ((&str, &str), String)| {
        let (group, kind) = kind.split_once('/').unwrap();
        json!({
            "apiVersion": format!("{group}azure.upbound.io/v1beta1"),
            "kind": kind,
            "metadata": {"name": name_of(title)},
            "spec": {"forProvider": {}, "providerConfigRef": {"name": namespace}},
            "status": {"atProvider": {"id": id}},
        })
    };
    let mut old: Vec<Value> = kinds.into_iter().zip(NEW).zip(ids(&t)).map(object).collect();
    old[3]["spec"]["writeConnectionSecretToRef"] = json!({"name": "aks", "namespace": namespace});
    shell.save("old.yaml", &json!({"apiVersion": "v1", "kind": "List", "items": old}).to_string());
    let owner = json!({"apiVersion": old[3]["apiVersion"], "kind": old[3]["kind"], "name": "aks", "uid": "1", "controller": true});
    let secret = json!({
        "apiVersion": "v1",
        "kind": "Secret",
        "metadata": {"name": "aks", "ownerReferences": [owner]},
        "type": "connection.crossplane.io/v1alpha1",
        "stringData": {"attribute.old": "kept"},
    });
    t.apply(&secret.to_string()).await;

    let command = format!("import --from-upjet old.yaml -n {namespace}");
    apply(&shell, &command).await;
    t.settled(NEW[0]).await;
    t.message("UserAssignedIdentity/aks", "Synced", "belongs to something else").await;
    // What deleting its owner with `--cascade=orphan` does.
    shell.kubectl(r#"patch secret aks --type=merge -p {"metadata":{"ownerReferences":null}}"#).await;
    take_control(&shell, &command).await;
    assert_eq!(t.secret("aks", "clientId").await, t.get(NEW[3]).await.at_provider()["clientId"]);
    assert_eq!(t.secret("aks", "attribute.old").await, "kept");
}

#[tokio::test]
async fn the_operators_resources_change_hands_without_a_write() {
    let t = Scope::shared().await;
    estate::build(&t);
    let (shell, namespace) = (Shell::of(&t), &t.account.namespace);
    let (legacy, grant) = (json!({"name": "legacy"}), t.azure().get(&estate::id(&t, GRANT)).unwrap());
    let exports = json!({"configMaps": {"principalId": {"name": "ids", "key": "aks"}}});
    let specs = [
        (
            "resources/v1api20200601/ResourceGroup",
            json!({"azureName": "Legacy_RG", "location": "westeurope"}),
        ),
        (
            "network/v1api20201101/VirtualNetwork",
            json!({"owner": legacy, "location": "westeurope", "addressSpace": {"addressPrefixes": ["10.0.0.0/16"]}}),
        ),
        (
            "network/v1api20201101/VirtualNetworksSubnet",
            json!({"owner": {"name": "hub"}, "azureName": "db", "addressPrefix": "10.0.2.0/24"}),
        ),
        (
            "managedidentity/v1api20230131/UserAssignedIdentity",
            json!({"owner": legacy, "location": "westeurope", "operatorSpec": exports}),
        ),
        (
            "authorization/v1api20220401/RoleAssignment",
            json!({
                "owner": {"group": "resources.azure.com", "kind": "ResourceGroup", "name": "legacy"},
                "principalIdFromConfig": {"name": "ids", "key": "aks"},
                "roleDefinitionReference": {"armId": grant["properties"]["roleDefinitionId"]},
            }),
        ),
    ];
    let object = |(((kind, spec), title), id): (((&str, Value), &str), String)| {
        let (api_version, kind) = kind.rsplit_once('/').unwrap();
        json!({
            "apiVersion": api_version.replace('/', ".azure.com/"),
            "kind": kind,
            "metadata": {"name": name_of(title), "namespace": namespace},
            "spec": spec,
            "status": {"id": id},
        })
    };
    let old: Vec<Value> = specs.into_iter().zip(NEW).zip(ids(&t)).map(object).collect();
    shell.save("old.yaml", &json!({"apiVersion": "v1", "kind": "List", "items": old}).to_string());

    let owner = json!({"apiVersion": old[3]["apiVersion"], "kind": old[3]["kind"], "name": "aks", "uid": "1", "controller": true});
    let metadata = json!({"name": "ids", "ownerReferences": [owner]});
    t.apply(
        &json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata, "data": {"aks": "old"}})
            .to_string(),
    )
    .await;

    let command = format!("convert -f old.yaml --provider-config {namespace}");
    apply(&shell, &command).await;
    t.message(NEW[3], "Synced", "belongs to something else").await;
    // What deleting its owner does.
    shell.kubectl("delete configmap ids --wait=false").await;
    for name in NEW {
        assert_eq!(t.settled(name).await.data["spec"]["managementPolicies"], json!(["Observe"]));
    }
    take_control(&shell, &command).await;
    assert_eq!(
        t.get("ConfigMap/ids").await.data["data"]["aks"],
        t.get(NEW[3]).await.at_provider()["principalId"]
    );
}
