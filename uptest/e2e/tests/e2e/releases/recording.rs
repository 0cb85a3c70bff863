//! A cluster and its subscription at one moment, in a form that another world can take up.

use azure_native_simulator::SUBSCRIPTION_ID;
use azure_native_world::{Scope, World, manifest};
use jiff::Timestamp;
use kube::api::DynamicObject;
use regex::{Captures, Regex};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::safety::lab::Lab;

pub const NAMESPACE: &str = "${data.namespace}";
pub const AZURE_URL: &str = "${data.azure_url}";

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Recording {
    pub recorded_at: Timestamp,
    /// With their status.
    pub objects: Vec<DynamicObject>,
    /// What Azure showed, parents first.
    pub resources: Vec<Value>,
    /// The IDs whose operations were running, in the order in which they began.
    pub running: Vec<String>,
}

/// A world with no provider yet. Its subscription is always the same one, since a memory has digests of IDs.
pub async fn stage() -> Lab {
    let mut scope = Scope::new(World::without_provider().await.unwrap()).await;
    scope.account.subscription = SUBSCRIPTION_ID.into();
    let credentials = scope.world.credentials(&scope.account).to_string();
    scope.patch("Secret/azure-credentials", json!({"stringData": {"credentials": credentials}})).await;
    Lab::within(scope)
}

impl Recording {
    /// With a line for each object and resource.
    pub fn to_text(&self) -> String {
        let fields = json!(self);
        let shown = fields.as_object().unwrap().iter().map(|(name, value)| match value.as_array() {
            Some(items) => {
                format!(
                    "{name:?}: [\n{}\n]",
                    items.iter().map(Value::to_string).collect::<Vec<_>>().join(",\n")
                )
            }
            None => format!("{name:?}: {value}"),
        });
        format!("{{\n{}\n}}\n", shown.collect::<Vec<_>>().join(",\n"))
    }

    /// As if it had been recorded in `t`, just now.
    pub fn read(text: &str, t: &Lab) -> Self {
        let age = Timestamp::now().duration_since(serde_json::from_str::<Self>(text).unwrap().recorded_at);
        let age = jiff::SignedDuration::from_secs(age.as_secs());
        let times = Regex::new(r"\d{4}-\d\d-\d\dT[\d:.]+Z").unwrap();
        let text =
            times.replace_all(text, |it: &Captures| (it[0].parse::<Timestamp>().unwrap() + age).to_string());
        let mut data = t.account.data();
        data.insert("azure_url".into(), t.azure().url().into());
        serde_json::from_str(&manifest::inject(&text, &data)).unwrap()
    }
}
