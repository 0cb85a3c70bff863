//! Role definitions, as a scope lists them.

use azure_native_catalog::ArmId;
use serde_json::{Value, json};

use crate::{Refusal, json, store::Store};

pub const ROLE_DEFINITION: &str = "microsoft.authorization/roledefinitions";

const BUILT_IN: [(&str, &str); 7] = [
    ("7f951dda-4ed3-4680-a7ca-43fe172d538d", "AcrPull"),
    ("b24988ac-6180-42a0-ab88-20f7382dd24c", "Contributor"),
    ("4633458b-17de-408a-b874-0445c86b69e6", "Key Vault Secrets User"),
    ("4d97b98b-1d4f-4787-a291-c67834d212e7", "Network Contributor"),
    ("8e3af657-a8ff-443c-a75c-2fe8c4bcb635", "Owner"),
    ("acdd72a7-3385-48ef-bd42-f606fba81ae7", "Reader"),
    ("ba92f5b4-2d11-453d-a403-e96b0029c9fe", "Storage Blob Data Contributor"),
];

/// The roles of this name that can be assigned at the collection's scope. `stores` are the subscription's and the
/// tenant's. A management group is taken to be above everything.
pub fn named(collection: &ArmId, filter: &str, stores: &[&Store]) -> Result<Value, Refusal> {
    let (name, scope) = (name_in(filter)?, collection.parent());
    let is_above = |role: &ArmId| {
        let own = role.parent().filter(|own| own.subscription().is_some());
        own.is_none_or(|own| scope.as_ref().is_some_and(|scope| own == *scope || own.contains(scope)))
    };
    let custom = stores.iter().flat_map(|store| store.of_type(ROLE_DEFINITION, "", None));
    let custom = custom.filter(|role| is_above(&role.id));
    let custom = custom.map(|role| (role.id.name(), json::text(&role.body, "/properties/roleName")));
    // Azure answers with IDs in the subscription that was asked, wherever the role was made.
    let home = collection.subscription().map(|id| format!("/subscriptions/{id}")).unwrap_or_default();
    let item = |(guid, name)| {
        let id = format!("{home}/providers/Microsoft.Authorization/roleDefinitions/{guid}");
        json!({"id": id, "name": guid, "properties": {"roleName": name}})
    };
    let roles =
        BUILT_IN.into_iter().chain(custom).filter(|(_, own)| own.to_lowercase() == name.to_lowercase());
    Ok(json!({"value": roles.map(item).collect::<Value>()}))
}

/// OData doubles a quote in a string, so one that stands alone ends it.
fn name_in(filter: &str) -> Result<String, Refusal> {
    let quoted = filter.strip_prefix("roleName eq '").and_then(|rest| rest.strip_suffix('\''));
    let quoted = quoted.filter(|text| !text.replace("''", "").contains('\''));
    let refusal = || Refusal::new(400, "UnsupportedQuery", format!("The filter {filter} is not supported."));
    Ok(quoted.ok_or_else(refusal)?.replace("''", "'"))
}
