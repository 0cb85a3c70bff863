//! `convert`, on manifests in Azure Service Operator's forms.

use serde_json::{Value, json};

use crate::{Folder, GROUP, Run, id};

const SUBSCRIPTION: &str = "11111111-1111-1111-1111-111111111111";

/// `kind` is as `network/v1api20201101/VirtualNetwork`.
fn aso(kind: &str, name: &str, owner: &str, mut spec: Value) -> Value {
    let [group, version, kind] = kind.split('/').collect::<Vec<_>>()[..] else { panic!("{kind}") };
    if !owner.is_empty() {
        spec["owner"] = json!({"name": owner});
    }
    let metadata = json!({"name": name, "namespace": "team"});
    json!({"apiVersion": format!("{group}.azure.com/{version}"), "kind": kind, "metadata": metadata, "spec": spec})
}

fn link(kind: &str, name: &str) -> Value {
    let (group, kind) = kind.split_once('/').unwrap();
    json!({"group": format!("{group}.azure.com"), "kind": kind, "name": name})
}

fn group() -> Value {
    aso("resources/v1api20200601/ResourceGroup", "prod", "", json!({"azureName": "Prod_RG", "location": "x"}))
}

fn network() -> Value {
    aso("network/v1api20201101/VirtualNetwork", "hub", "prod", json!({"location": "x"}))
}

fn identity() -> Value {
    let exports = json!({"configMaps": {"principalId": {"name": "ids", "key": "app"}}});
    let spec = json!({"location": "x", "operatorSpec": exports});
    aso("managedidentity/v1api20230131/UserAssignedIdentity", "app", "prod", spec)
}

fn convert(objects: Value, flags: &str) -> Run {
    Folder::new().with("aso.json", format!("{objects:#}")).run(&format!("convert -f aso.json -o json{flags}"))
}

fn last(run: &Run) -> Value {
    run.json().as_array().unwrap().last().unwrap().clone()
}

/// The request that creates the last object, with every reference resolved.
#[track_caller]
fn request(objects: Value) -> Value {
    let folder =
        Folder::new().with("ours.json", convert(objects, " --manage").exits(0).out).with("none", "[]");
    let run = folder.run(&format!("diff -f ours.json --observed none --subscription {SUBSCRIPTION} -o json"));
    let report = last(&run.exits(1));
    assert_eq!((&report["action"], &report["unresolved"]), (&json!("create"), &json!([])), "{report}");
    json!({"id": report["id"], "body": report["requests"][0]["body"]})
}

#[test]
fn an_object_becomes_an_observer_that_refers_to_its_owner() {
    let mut subnet =
        aso("network/v1api20201101/VirtualNetworksSubnet", "web", "hub", json!({"azureName": "Web_1"}));
    subnet["spec"]["routeTable"] = json!({"reference": link("network/RouteTable", "out")});
    subnet["metadata"]["labels"] = json!({"tier": "web", "serviceoperator.azure.com/owner-name": "hub"});
    subnet["metadata"]["annotations"] =
        json!({"serviceoperator.azure.com/operator-namespace": "aso", "by": "me"});
    subnet["metadata"]["finalizers"] = json!(["serviceoperator.azure.com/finalizer"]);
    let expected = json!({
        "apiVersion": "network.azurenative.m.crossplane.io/v1beta1",
        "kind": "Subnet",
        "metadata": {
            "name": "web",
            "namespace": "team",
            "labels": {"tier": "web"},
            "annotations": {"by": "me", "crossplane.io/external-name": "Web_1"},
        },
        "spec": {
            "managementPolicies": ["Observe"],
            "forProvider": {"virtualNetworkIdRef": {"name": "hub"}, "routeTable": {"idRef": {"name": "out"}}},
        },
    });
    assert_eq!(last(&convert(json!([group(), network(), subnet]), "").exits(0)), expected);
}

#[test]
fn the_name_and_the_owner_decide_the_kind_and_the_id() {
    let account = aso("storage/v1api20230101/StorageAccount", "logs", "prod", json!({}));
    let service = aso("storage/v1api20230101/StorageAccountsBlobService", "blobs", "logs", json!({}));
    let bus = aso("servicebus/v1api20211101/Namespace", "bus", "prod", json!({}));
    let topic = aso("servicebus/v1api20211101/NamespacesTopic", "news", "bus", json!({}));
    let zone = aso("network/v1api20180501/DnsZone", "zone", "prod", json!({}));
    let profile = aso("cdn/v1api20230501/Profile", "edge", "prod", json!({}));
    for (kind, owner, expected) in [
        (
            "storage/v20230101/StorageAccountsBlobServicesContainer",
            "blobs",
            "Storage/storageAccounts/logs/blobServices/default/containers",
        ),
        (
            "servicebus/v1api20211101/TopicAuthorizationRule",
            "news",
            "ServiceBus/namespaces/bus/topics/news/authorizationRules",
        ),
        ("network/v1api20180501/DnsZonesARecord", "zone", "Network/dnsZones/zone/A"),
        ("cdn/v1api20230501/AfdCustomDomain", "edge", "Cdn/profiles/edge/customDomains"),
        (
            "network.frontdoor/v1api20220501/WebApplicationFirewallPolicy",
            "prod",
            "Network/FrontDoorWebApplicationFirewallPolicies",
        ),
    ] {
        let objects =
            json!([group(), account, service, bus, topic, zone, profile, aso(kind, "it", owner, json!({}))]);
        let folder = Folder::new().with("ours.json", convert(objects, "").exits(0).out).with("none", "[]");
        let run =
            folder.run(&format!("diff -f ours.json --observed none --subscription {SUBSCRIPTION} -o json"));
        let expected = format!("{GROUP}/providers/Microsoft.{expected}/it").to_lowercase();
        assert_eq!(last(&run)["id"].as_str().unwrap().to_lowercase(), expected);
    }
}

#[test]
fn an_owner_that_is_not_given_is_found_by_its_id_or_its_name() {
    let place =
        |object: &Value, flags| last(&convert(json!([object]), flags).exits(0))["spec"]["forProvider"].take();
    let mut subnet = aso("network/v1api20201101/VirtualNetworksSubnet", "web", "hub", json!({}));
    assert_eq!(place(&subnet, ""), json!({"virtualNetworkIdRef": {"name": "hub"}}));
    subnet["status"] = json!({"id": id("virtualNetworks/Hub_1/subnets/web")});
    assert_eq!(place(&subnet, ""), json!({"virtualNetworkId": id("virtualNetworks/Hub_1")}));
    (subnet["spec"]["owner"], subnet["status"]) =
        (json!({"armId": id("virtualNetworks/other")}), Value::Null);
    assert_eq!(place(&subnet, ""), json!({"virtualNetworkId": id("virtualNetworks/other")}));
    assert_eq!(place(&network(), ""), json!({"resourceGroupName": "prod", "location": "x"}));
    assert_eq!(place(&network(), " --subscription s")["subscriptionId"], "s");
}

#[test]
fn unions_references_identities_and_secrets_give_arms_own_body() {
    let identities = json!([{"reference": link("managedidentity/UserAssignedIdentity", "app")}]);
    let spec = json!({
        "location": "x",
        "identity": {"type": "UserAssigned", "userAssignedIdentities": identities},
        "primaryUserAssignedIdentityReference": link("managedidentity/UserAssignedIdentity", "app"),
        "administratorLoginPassword": {"name": "sql", "key": "password"},
    });
    let app = format!("{GROUP}/providers/Microsoft.ManagedIdentity/userAssignedIdentities/app");
    let expected = json!({
        "location": "x",
        "identity": {"type": "UserAssigned", "userAssignedIdentities": {&app: {}}},
        "properties": {"primaryUserAssignedIdentityId": app, "administratorLoginPassword": "(secret)"},
    });
    let server = aso("sql/v1api20211101/Server", "db", "prod", spec);
    assert_eq!(request(json!([group(), identity(), server]))["body"], expected);

    let queue =
        json!({"endpointType": "StorageQueue", "queueName": "q", "resourceReference": {"armId": GROUP}});
    let spec =
        json!({"owner": link("network/VirtualNetwork", "hub"), "destination": {"storageQueue": queue}});
    let sent =
        request(json!([group(), network(), aso("eventgrid/v1api20200601/EventSubscription", "e", "", spec)]));
    assert_eq!(sent["id"], id("virtualNetworks/hub/providers/Microsoft.EventGrid/eventSubscriptions/e"));
    let destination =
        json!({"endpointType": "StorageQueue", "properties": {"queueName": "q", "resourceId": GROUP}});
    assert_eq!(sent["body"]["properties"]["destination"], destination);
}

#[test]
fn a_role_assignment_keeps_the_operators_guid_and_follows_the_exported_principal() {
    let spec = json!({
        "owner": link("resources/ResourceGroup", "prod"),
        "principalIdFromConfig": {"name": "ids", "key": "app"},
        "roleDefinitionReference": {"wellKnownName": "reader"},
    });
    let mut grant = aso("authorization/v1api20220401/RoleAssignment", "read", "", spec);
    let ours = last(&convert(json!([group(), identity(), grant]), " --manage").exits(0));
    assert_eq!(
        ours["metadata"]["annotations"]["crossplane.io/external-name"],
        "bcf120ba-8de5-5217-b77f-3a91bcbef6af"
    );
    let fields = json!({
        "scopeIdRef": {"name": "prod"},
        "principalIdRef": {"name": "app"},
        "roleDefinitionId": "/providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7",
    });
    assert_eq!(ours["spec"], json!({"forProvider": fields, "managementPolicies": ["*"]}));

    let map = json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "ids"}, "data": {"app": "1234"}});
    let spec = last(&convert(json!([map, grant]), " -n team --manage"))["spec"].take();
    let entry = json!({"path": "principalId", "configMapKeyRef": {"name": "ids", "key": "app"}});
    assert_eq!((&spec["valuesFrom"], &spec["managementPolicies"]), (&json!([entry]), &json!(["*"])));

    grant["spec"]["roleDefinitionReference"] = json!({"wellKnownName": "Our Own Role"});
    let spec = last(&convert(json!([grant]), " --manage"))["spec"].take();
    assert_eq!(spec["forProvider"]["roleDefinitionName"], "Our Own Role");
    assert_eq!(spec["managementPolicies"], json!(["*"]));

    grant["spec"]["operatorSpec"] = json!({"namingConvention": "random"});
    let run = convert(json!([identity(), grant]), " --manage").remarks("chose its name at random");
    assert_eq!(last(&run)["spec"]["managementPolicies"], json!(["Observe"]));
}

#[test]
fn managing_allows_no_more_than_the_operator_had() {
    for (policy, expected) in [
        ("manage", json!(["*"])),
        ("detach-on-delete", json!(["Observe", "Create", "Update"])),
        ("skip", json!(["Observe"])),
    ] {
        let metadata =
            json!({"name": "team", "annotations": {"serviceoperator.azure.com/reconcile-policy": policy}});
        let mut own = group();
        own["metadata"] = metadata.clone();
        for objects in
            [json!([own]), json!([{"apiVersion": "v1", "kind": "Namespace", "metadata": metadata}, group()])]
        {
            assert_eq!(last(&convert(objects, " --manage"))["spec"]["managementPolicies"], expected);
        }
    }
}

#[test]
fn what_is_not_carried_over_is_named_with_its_line_and_no_secret_is_shown() {
    let source = "\
apiVersion: cache.azure.com/v1api20230801
kind: Redis
metadata: {name: hot}
spec:
  owner: {name: prod}
  hostName: mine
  redisVersion: 6.0
  redisConfiguration:
    rdb-storage-connection-string: MARKER
  operatorSpec:
    secrets:
      primaryKey: {name: keys, key: first}
      secondaryKey: {name: more, key: second}
    configMapExpressions: [{name: a, key: b, value: 'self.status.hostName + \":1\"'}]
";
    let run =
        Folder::new().with("a.yaml", source.replace('\n', "\r\n")).run("convert -f a.yaml -o json").exits(0);
    assert!(!format!("{run:?}").contains("MARKER"));
    assert_eq!(last(&run)["spec"]["writeConnectionSecretToRef"], json!({"name": "keys"}));
    run.remarks("a.yaml:6: Redis hot: spec.hostName is not carried over: only Azure sets it")
        .remarks("a.yaml:7: Redis hot: spec.redisVersion is not carried over: it must be a string")
        .remarks(
            "a.yaml:9: Redis hot: spec.redisConfiguration.rdb-storage-connection-string is not carried over",
        )
        .remarks("a.yaml:13: Redis hot: spec.operatorSpec.secrets.secondaryKey is not carried over: an object writes one Secret")
        .remarks("a.yaml:14: Redis hot: spec.operatorSpec.configMapExpressions[0] is not carried over");
}

#[test]
fn exports_keep_their_secret_their_config_map_and_their_keys() {
    let to = |name: &str, key: &str| json!({"name": name, "key": key});
    let exports = json!({
        "secrets": {"key1": to("keys", "first"), "key2": to("keys", "secondaryKey")},
        "configMaps": {"dfsEndpoint": to("urls", "lake")},
        "configMapExpressions": [{"name": "urls", "key": "account", "value": "self.metadata.name"}],
    });
    let account = aso("storage/v20230101/StorageAccount", "logs", "prod", json!({"operatorSpec": exports}));
    let spec = last(&convert(json!([group(), account]), "").exits(0))["spec"].take();
    let outputs = json!([
        {"key": "first", "action": "listKeys", "fieldPath": "keys[0].value"},
        {"key": "lake", "fieldPath": "primaryEndpoints.dfs"},
        {"key": "account", "template": "logs"},
    ]);
    assert_eq!(spec["outputs"], outputs);
    assert_eq!(
        [&spec["writeConnectionSecretToRef"]["name"], &spec["writeConfigMapToRef"]["name"]],
        ["keys", "urls"]
    );

    for (kind, property, expected) in [
        ("cache/v20241101/Redis", "port", json!({"key": "k", "fieldPath": "port"})),
        (
            "cognitiveservices/v20250601/Account",
            "key2",
            json!({"key": "k", "action": "listKeys", "fieldPath": "key2"}),
        ),
        (
            "documentdb/v20240815/DatabaseAccount",
            "primaryReadonlyMasterKey",
            json!({"key": "k", "action": "listKeys", "fieldPath": "primaryReadonlyMasterKey"}),
        ),
        (
            "containerservice/v20250801/ManagedCluster",
            "principalId",
            json!({"key": "k", "fieldPath": "identity.principalId"}),
        ),
        (
            "insights/v20200202/Component",
            "connectionString",
            json!({"key": "k", "template": "{{ .keys.connectionString }}"}),
        ),
    ] {
        let object = aso(kind, "it", "prod", json!({"operatorSpec": {"secrets": {property: to("s", "k")}}}));
        assert_eq!(last(&convert(json!([object]), ""))["spec"]["outputs"], json!([expected]));
    }
    let exports = json!({"configMaps": {"connectionString": to("open", "k")}});
    let object = aso("insights/v20200202/Component", "it", "prod", json!({"operatorSpec": exports}));
    assert!(
        last(&convert(json!([object]), "").remarks("here it is a secret"))["spec"]["writeConfigMapToRef"]
            .is_null()
    );
}

#[test]
fn each_listed_export_has_its_action_or_its_field() {
    for line in include_str!("../../data/aso-exports.tsv").lines().filter(|line| !line.starts_with('#')) {
        let row: Vec<_> = line.split('\t').collect();
        let kind = azure_native_kinds::of_arm_type(row[0]).next().unwrap().load();
        let path: azure_native_catalog::FieldPath = row[3].parse().unwrap();
        let has = |action: &String| action.eq_ignore_ascii_case(row[2]);
        assert!(
            if row[2] == "-" { path.resolve(&kind.body).is_ok() } else { kind.actions.iter().any(has) },
            "{line}"
        );
    }
}

#[test]
fn a_value_from_a_config_map_or_a_secret_reaches_any_field() {
    let from = |name: &str| json!({"name": name, "key": "app"});
    let policies =
        json!([{"objectId": "1"}, {"applicationIdFromConfig": from("ids")}, {"objectId": from("hidden")}]);
    let vault =
        aso("keyvault/v20230701/Vault", "it", "prod", json!({"properties": {"accessPolicies": policies}}));
    let spec = last(&convert(json!([identity(), vault]), ""))["spec"].take();
    assert_eq!(spec["forProvider"]["accessPolicies"], json!([{"objectId": "1"}, {}, {}]));
    let api_version = "managedidentity.azurenative.m.crossplane.io/v1beta1";
    let source = json!({"apiVersion": api_version, "kind": "UserAssignedIdentity", "name": "app", "fieldPath": "principalId"});
    let entries = json!([
        {"path": "accessPolicies[1].applicationId", "resourceRef": source},
        {"path": "accessPolicies[2].objectId", "secretKeyRef": from("hidden")},
    ]);
    assert_eq!(spec["valuesFrom"], entries);

    // The field takes no reference, and with no subscription the ID is not known.
    let policy = link("dataprotection/BackupVaultsBackupPolicy", "daily");
    let spec = json!({"properties": {"policyInfo": {"policyReference": policy}}});
    let backup = aso("dataprotection/v20231101/BackupVaultsBackupInstance", "it", "vault", spec);
    let entry = last(&convert(json!([backup]), ""))["spec"]["valuesFrom"][0].take();
    assert_eq!([&entry["path"], &entry["resourceRef"]["name"]], ["policyInfo.policyId", "daily"]);
}

#[test]
fn a_field_that_we_lack_is_sent_at_the_operators_version() {
    let spec = json!({
        "location": "x",
        "novelty": {"enabled": true},
        "addressSpace": {"addressPrefixes": ["10.0.0.0/8"], "reach": 2},
        "ipAllocations": [{"reference": {"armId": GROUP}}, {"reference": {"armId": id("a/b")}, "weight": 3}],
    });
    let network = aso("network/v20990101preview/VirtualNetwork", "hub", "prod", spec);
    let properties = json!({
        "novelty": {"enabled": true},
        "addressSpace": {"addressPrefixes": ["10.0.0.0/8"], "reach": 2},
        "ipAllocations": [{"id": GROUP}, {"id": id("a/b"), "weight": 3}],
    });
    assert_eq!(
        request(json!([group(), network]))["body"],
        json!({"location": "x", "properties": properties})
    );
    let version =
        |object: &Value| last(&convert(json!([object]), ""))["spec"]["forProvider"]["armApiVersion"].take();
    assert_eq!((version(&network), version(&self::network())), (json!("2099-01-01-preview"), Value::Null));

    let at_ours = aso("network/v20240501/VirtualNetwork", "hub", "prod", json!({"novelty": 1}));
    convert(json!([at_ours]), "").remarks("spec.novelty is not carried over: the kind has no such field");
}

#[test]
fn a_list_that_lost_an_item_is_never_written() {
    let identities = [link("managedidentity/UserAssignedIdentity", "app"), json!({"armId": GROUP})];
    let identities = json!({"userAssignedIdentities": identities.map(|it| json!({"reference": it}))});
    let server =
        aso("sql/v1api20211101/Server", "db", "prod", json!({"location": "x", "identity": identities}));
    let objects = json!([group(), identity(), server]);
    let run = convert(objects.clone(), " --manage").remarks("userAssignedIdentities[1] is not carried over");
    assert_eq!(last(&run)["spec"]["managementPolicies"], json!(["Observe"]));
    let spec = last(&convert(objects, " --manage --subscription s"))["spec"].take();
    assert_eq!(spec["forProvider"]["identity"]["userAssignedIdentities"].as_object().unwrap().len(), 2);
    assert_eq!(spec["managementPolicies"], json!(["*"]));
}

#[test]
fn a_lost_object_is_an_error_and_the_rest_is_still_printed() {
    let other = json!({"apiVersion": "apps/v1", "kind": "Deployment"});
    for (lost, message) in [
        (aso("dbforpostgresql/v1/User", "it", "db", json!({})), "is not an API of ARM"),
        (aso("network/v20200101/VirtualNetworksNovelty", "it", "hub", json!({})), "no kind is known"),
        (aso("network/v20200101/RouteTablesSubnet", "it", "out", json!({})), "no kind is known"),
        (aso("network/v20200101/RouteTable", "it", "", json!({})), "has no spec.owner"),
        (aso("network/v20200101/RouteTable", "it", "prod", json!({"azureName": "a/b"})), "spec.azureName"),
        (
            aso("storage/v20230101/StorageAccountsBlobServicesContainer", "it", "gone", json!({})),
            "owner gone",
        ),
    ] {
        let list = json!({"apiVersion": "v1", "kind": "List", "items": [group(), other, lost, group()]});
        let run = convert(list, "").exits(2).remarks(message).remarks("Deployment (apps/v1)");
        assert_eq!(run.json().as_array().unwrap().len(), 1);
    }
}

#[test]
fn a_file_with_a_mistake_converts_to_nothing() {
    let start = "apiVersion: network.azure.com/v20200101\nkind: RouteTable\n";
    for (text, message) in [
        (format!("{start}metadata:\n  name: a\n  labels: {{b: 1}}"), "a.yaml:5: metadata.labels.b"),
        (format!("{start}spec: {{}}"), "a.yaml:1: metadata.name is not set"),
        (format!("{}\n---\njust: text", group()), "a.yaml:3: this is not a Kubernetes object"),
        (format!("{start}spec: ]"), "a.yaml:3: cannot read it"),
        (crate::NETWORK.into(), "there is no object of Azure Service Operator in a.yaml"),
    ] {
        assert_eq!(
            Folder::new().with("a.yaml", text).run("convert -f a.yaml").exits(2).remarks(message).out,
            ""
        );
    }
}

#[test]
fn a_field_that_an_older_version_hides_is_named() {
    let spec = json!({"location": "x", "owner": {"name": "prod"}, "dnsServers": [], "encryption": {"enabled": true}});
    let warnings = |version: &str| {
        let applied = json!({"apiVersion": format!("network.azure.com/{version}"), "spec": spec});
        let mut read = network();
        read["metadata"]["annotations"] =
            json!({"kubectl.kubernetes.io/last-applied-configuration": applied.to_string()});
        convert(json!([group(), read]), "").exits(0)
    };
    let run = warnings("v1api20240301")
        .remarks("spec.encryption is not carried over: it was applied at v1api20240301")
        .remarks("kubectl get virtualnetwork.v1api20240301.network.azure.com");
    assert_eq!(run.err.lines().count(), 1, "{}", run.err);
    // At the same version, somebody has taken the field out since.
    assert_eq!(warnings("v1api20201101").err, "");
}

#[test]
fn the_operators_own_store_does_not_reach_azure() {
    let stored =
        aso("network/v20990101storage/VirtualNetwork", "hub", "prod", json!({"$propertyBag": {"a": "1"}}));
    let run = convert(json!([group(), stored]), "").exits(0).remarks("the operator's own store");
    assert!(!run.out.contains("propertyBag"), "{}", run.out);
}

#[test]
fn a_free_form_value_is_copied_whatever_its_keys_are_called() {
    let settings = json!({"loadFromConfig": true, "reference": "x"});
    let extension =
        aso("compute/v1api20220301/VirtualMachinesExtension", "it", "vm", json!({"settings": settings}));
    assert_eq!(last(&convert(json!([extension]), "").exits(0))["spec"]["forProvider"]["settings"], settings);
}

#[test]
fn the_objects_of_aks_itself_are_not_taken_for_lost_ones() {
    let own = json!({"apiVersion": "acn.azure.com/v1alpha", "kind": "NodeNetworkConfig", "metadata": {"name": "a"}});
    convert(json!([group(), own]), "").exits(0).remarks("skipped other objects: NodeNetworkConfig");
}
