//! Gives references to the fields that plainly take something of another resource's, and not its ARM ID:
//! its client ID, principal ID, host name or URL. Their types stay as they are.

use azure_native_catalog::{Field, FieldPath, Kind, Object, PlaceRole, ReferenceTarget, Type};

use super::{each_object, ends_with_any, says};
use crate::{discover::index::Index, words};

/// The ARM types to look among, and the field to read.
type Meaning = (&'static [&'static str], &'static str);

const IDENTITY: &[&str] = &["Microsoft.ManagedIdentity/userAssignedIdentities"];
const WORKSPACE: &[&str] = &["Microsoft.OperationalInsights/workspaces"];
const VAULT: &[&str] = &["Microsoft.KeyVault/vaults"];
const VAULT_KEY: &[&str] = &["Microsoft.KeyVault/vaults/keys"];
const VAULT_SECRET: &[&str] = &["Microsoft.KeyVault/vaults/secrets"];
const APPS: &[&str] = &["Microsoft.Web/sites", "Microsoft.App/containerApps"];
const ROLES: &str = "Microsoft.Authorization/roleDefinitions";

const SAYS_IDENTITY: &[&str] =
    &["managed identity", "user assigned", "user-assigned", "managed service identity"];

/// Where a field stands.
struct Site<'a> {
    arm_type: &'a str,
    /// In lower case: the field that holds its object, or at the top the type's last segment.
    holder: String,
    siblings: &'a [String],
}

pub fn find_value_references(kind: &mut Kind, index: &Index) {
    let arm_type = kind.arm_type.as_str();
    if arm_type.starts_with("Microsoft.AwsConnector/") {
        return;
    }
    let own = arm_type.rsplit('/').next().unwrap_or_default();
    each_object(&mut kind.body, |holder, object| {
        let siblings: Vec<_> =
            object.fields.iter().flat_map(Field::keys).map(|key| key.to_lowercase()).collect();
        let holder = if holder.is_empty() { own } else { holder }.to_lowercase();
        let site = Site { arm_type, holder, siblings: &siblings };
        for field in object.fields.iter_mut().filter(|field| is_open(field, &site)) {
            field.reference = meaning(field, &site).map(|(types, path)| ReferenceTarget {
                kinds: types.iter().flat_map(|arm_type| index.kinds_of_type(arm_type)).collect(),
                field_path: (path != "id").then(|| FieldPath::key(path)),
            });
        }
    });
    if kind.place.iter().any(|place| place.role == PlaceRole::Scope) {
        name_roles(&mut kind.body, index);
    }
}

/// Whether the field has no reference, and could take one.
fn is_open(field: &Field, site: &Site) -> bool {
    let is_taken = |suffix: &str| site.siblings.contains(&format!("{}{suffix}", field.name.to_lowercase()));
    matches!(field.ty, Type::String | Type::Formatted(_))
        && field.reference.is_none()
        && !(field.read_only || field.secret || is_taken("ref") || is_taken("selector"))
}

fn meaning(field: &Field, site: &Site) -> Option<Meaning> {
    let words = words::lower(&field.name);
    let (ends, name) = (|phrases: &[&str]| ends_with_any(&words, phrases), words.concat());
    let has = |sibling: &str| site.siblings.iter().any(|key| key == sibling);
    let is_of_identity = || {
        ["identity", "msi"].iter().any(|word| name.contains(word) || site.holder.contains(word))
            || says(field, SAYS_IDENTITY)
    };
    // Azure fills these in for the resource's own identities, though some specs let a client send them.
    let is_own_identity =
        site.holder == "userassignedidentities" || site.holder.ends_with("identity") && has("type");
    let is_backend = ["origins", "backends", "backendaddresses"].contains(&site.holder.as_str());
    Some(match name.as_str() {
        "clientid" | "principalid" if is_own_identity => return None,
        _ if ends(&["clientid"]) && is_of_identity() && !name.starts_with("federated") => {
            (IDENTITY, "clientId")
        }
        _ if ends(&["principalid", "principalobjectid"]) => (IDENTITY, "principalId"),
        "objectid" | "sid" if has("tenantid") || is_of_identity() => (IDENTITY, "principalId"),
        _ if ends(&["keyvaultreferenceidentity"]) => (IDENTITY, "id"),
        _ if ends(&["identity"]) && says(field, &["resource id"]) && says(field, SAYS_IDENTITY) => {
            (IDENTITY, "id")
        }
        "customerid" | "workspaceid"
            if site.holder.contains("loganalytics") || says(field, &["log analytics"]) =>
        {
            (WORKSPACE, "customerId")
        }
        "hostname" | "fqdn" | "address" | "originhostheader" if is_backend => (APPS, "defaultHostName"),
        _ => return in_a_vault(field, &ends, site),
    })
}

fn in_a_vault(field: &Field, ends: &dyn Fn(&[&str]) -> bool, site: &Site) -> Option<Meaning> {
    let is_vaults = || {
        field.name.to_lowercase().contains("vault")
            || site.siblings.iter().any(|key| key == "sourcevault")
            || says(field, &["key vault", "keyvault"])
    };
    // Compute refuses a URL without a version.
    let wants_version = site.arm_type.starts_with("Microsoft.Compute/");
    let key = (VAULT_KEY, if wants_version { "keyUriWithVersion" } else { "keyUri" });
    let secret = (VAULT_SECRET, if wants_version { "secretUriWithVersion" } else { "secretUri" });
    let is_vault_url = ends(&["vaulturi", "vaulturl", "vaultbaseuri", "vaultbaseurl"]);
    let names_the_rest =
        site.siblings.iter().any(|key| key.ends_with("keyname") || key.ends_with("secretname"));
    let meaning = match () {
        () if ends(&["keyuri", "keyurl"]) && !says(field, &["secret"]) => Some(key),
        () if ends(&["secreturi", "secreturl", "keyvaultsecretid", "certificateurl"]) => Some(secret),
        () if is_vault_url && (names_the_rest || ends(&["baseuri", "baseurl"])) => Some((VAULT, "vaultUri")),
        () if is_vault_url && site.holder == "secrets" => Some(secret),
        () => None,
    };
    meaning.filter(|_| is_vaults())
}

/// An assignment at a scope can name its role, which is looked up there.
fn name_roles(body: &mut Object, index: &Index) {
    let roles = index.kinds_of_type(ROLES);
    let is_free = body.field("roleDefinitionName").is_none();
    for field in body.fields.iter_mut().filter(|field| is_free && field.name == "roleDefinitionId") {
        if !roles.is_empty() && field.reference.as_ref().is_some_and(|target| target.kinds == roles) {
            field.named_by = Some("roleName".into());
        }
    }
}
