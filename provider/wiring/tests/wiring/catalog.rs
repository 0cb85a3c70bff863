//! What the generator's rules and overrides give for wiring.

use azure_native_catalog::{ConnectionSource, FieldPath};

use crate::kind;

#[test]
fn references_lead_to_what_azure_takes() {
    for (name, path, target) in [
        ("dbformysql/MySQLFlexibleServer", "network.delegatedSubnetResourceId", "Subnet id"),
        ("dbformysql/MySQLFlexibleServer", "sourceServerResourceId", "MySQLFlexibleServer id"),
        ("web/Site", "siteConfig.acrUserManagedIdentityID", "UserAssignedIdentity clientId"),
        ("web/Site", "keyVaultReferenceIdentity", "UserAssignedIdentity id"),
        ("apimanagement/Service", "hostnameConfigurations[*].keyVaultId", "KeyVaultSecret secretUri"),
        ("cognitiveservices/Account", "amlWorkspace.resourceId", "Workspace id"),
        ("compute/ManagedDisk", "creationData.galleryImageReference.id", "GalleryImageVersion id"),
        ("cdn/ProfileOriginGroupOrigin", "azureOrigin.id", " id"),
        (
            "network/NetworkInterface",
            "ipConfigurations[*].gatewayLoadBalancer.id",
            "LoadBalancer frontendIPConfigurations[0].id",
        ),
        (
            "app/ManagedEnvironment",
            "appLogsConfiguration.logAnalyticsConfiguration.customerId",
            "LogAnalyticsWorkspace customerId",
        ),
    ] {
        let field = path.parse::<FieldPath>().unwrap().resolve(&kind(name).body).unwrap().0.unwrap();
        let reference = field.reference.as_ref().unwrap();
        let first = reference.kinds.first().map_or("", |first| &first.kind);
        let read = reference.field_path.clone().unwrap_or(FieldPath::key("id"));
        assert_eq!(format!("{first} {read}"), target, "{name} {path}");
    }
}

#[test]
fn keys_are_found_by_rule_and_no_listed_action_changes_anything() {
    let keys = |name| kind(name).connection.iter().map(|it| it.key.as_str()).collect::<Vec<_>>().join(" ");
    assert_eq!(keys("cognitiveservices/Account"), "endpoint key1 key2");
    assert!(keys("batch/BatchAccount").ends_with("primary secondary"));
    assert_eq!(keys("sql/ServerSyncAgent"), "", "its only action is generateKey");

    for kind in azure_native_kinds::all().iter().map(|entry| entry.decode()) {
        let of_keys = kind.connection.iter().filter_map(|detail| match &detail.from {
            ConnectionSource::Action { action, .. } => action.rsplit('/').next(),
            _ => None,
        });
        for action in of_keys.chain(kind.actions.iter().map(String::as_str)).map(str::to_lowercase) {
            let reads = ["list", "get", "keys", "sharedkeys", "readonlykeys"];
            assert!(reads.iter().any(|verb| action.starts_with(verb)), "{}: {action}", kind.name);
        }
    }
}
