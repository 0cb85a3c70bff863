//! App Service. A site's read lacks most of its config, which is kept among its secrets and shown by other calls.

use azure_native_catalog::ArmId;
use serde_json::{Value, json};

use crate::{
    route::Call,
    store::{Resource, Store},
};

pub const SITE: &str = "microsoft.web/sites";
pub const SOURCE_CONTROL: &str = "microsoft.web/sites/sourcecontrols";

const CONFIG: &str = "siteConfig.";
const SETTINGS: &str = "siteConfig.appSettings";
const CONNECTIONS: &str = "siteConfig.connectionStrings";

pub fn is_config(resource_type: &str) -> bool {
    resource_type.starts_with(SITE) && resource_type.ends_with("/config")
}

/// The specs have no GET for these.
pub fn is_listed_by_post(id: &ArmId) -> bool {
    let names = [
        "appsettings",
        "authsettings",
        "azurestorageaccounts",
        "backup",
        "connectionstrings",
        "metadata",
        "pushsettings",
    ];
    is_config(&id.arm_type().to_ascii_lowercase()) && names.iter().any(|name| id.has_name(name))
}

/// Lays what the site has over one of its configs.
pub fn show_config(store: &Store, config: &Resource, body: &mut Value) {
    let Some(site) = config.id.parent().and_then(|id| store.get(&id)) else { return };
    let items = |path| site.secrets.get(path).and_then(Value::as_array).into_iter().flatten();
    let name = |item: &Value| item["name"].as_str().unwrap_or_default().to_owned();
    match config.id.name().to_ascii_lowercase().as_str() {
        "appsettings" => {
            body["properties"] = items(SETTINGS).map(|it| (name(it), it["value"].clone())).collect()
        }
        "connectionstrings" => {
            let entry = |it: &Value| (name(it), json!({"value": it["connectionString"], "type": it["type"]}));
            body["properties"] = items(CONNECTIONS).map(entry).collect();
        }
        "web" => {
            for (path, value) in
                site.secrets.iter().filter(|(path, _)| ![SETTINGS, CONNECTIONS].contains(&path.as_str()))
            {
                if let Some(key) = path.strip_prefix(CONFIG).filter(|key| !key.contains('.')) {
                    body["properties"][key] = value.clone();
                }
            }
        }
        _ => {}
    }
}

/// The site after a PUT of one of its configs. A map of settings is replaced whole.
pub fn with_config(store: &Store, id: &ArmId, body: &Value) -> Option<Resource> {
    let mut site = store.get(&id.parent()?)?.clone();
    let entries = body["properties"].as_object()?.iter();
    match id.name().to_ascii_lowercase().as_str() {
        "appsettings" => {
            let items = entries.map(|(name, value)| json!({"name": name, "value": value}));
            site.secrets.insert(SETTINGS.into(), items.collect());
        }
        "connectionstrings" => {
            let items = entries
                .map(|(name, it)| json!({"name": name, "connectionString": it["value"], "type": it["type"]}));
            site.secrets.insert(CONNECTIONS.into(), items.collect());
        }
        "web" => site.secrets.extend(entries.map(|(key, value)| (format!("{CONFIG}{key}"), value.clone()))),
        _ => return None,
    }
    Some(site)
}

/// By the specs, the last site takes its plan along unless the call says otherwise.
pub fn plan_to_delete(store: &Store, site: &Resource, call: &Call) -> Option<ArmId> {
    let plan_of = |site: &Resource| site.body["properties"]["serverFarmId"].as_str()?.parse::<ArmId>().ok();
    let is_spared = call.query("deleteEmptyServerFarm").is_some_and(|value| value == "false");
    let plan = plan_of(site).filter(|_| site.ty.name == SITE && !is_spared)?;
    let users = store.of_type(SITE, "", None).filter(|other| plan_of(other).as_ref() == Some(&plan));
    (users.count() == 1).then_some(plan)
}
