//! Files of ARM bodies: what `az resource show`, `az rest` and list calls print.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use azure_native_catalog::{ArmId, Kind};
use azure_native_json::Value;

use crate::{
    bounded::{self, Bounded},
    input::Source,
};

#[derive(Clone)]
pub struct Body {
    /// The file, and which of its resources this is.
    pub origin: String,
    pub id: Option<ArmId>,
    pub value: Value,
}

/// Reads any number of JSON values, each a resource, an array of them, or a page with `value`.
pub fn read(path: &Path) -> Result<Vec<Body>> {
    let Source { name, text, .. } = Source::read(path)?;
    ensure!(!text.trim().is_empty(), "{name} is empty");
    let documents: Vec<Bounded> = bounded::within_limits(&name, &text, || {
        let documents = serde_json::Deserializer::from_str(&text).into_iter().collect::<Result<_, _>>();
        documents.with_context(|| format!("{name} is not JSON"))
    })?;
    let mut values = Vec::new();
    for Bounded(document) in documents {
        values.extend(resources(document).context(name.clone())?);
    }
    let is_alone = values.len() == 1;
    let body = |(index, value): (usize, Value)| {
        let origin = if is_alone { name.clone() } else { format!("{name}, resource {}", index + 1) };
        ensure!(value.is_object(), "{origin}: a resource must be a JSON object");
        bounded::check_resource(&value).context(origin.clone())?;
        let id =
            value["id"].as_str().map(str::parse).transpose().with_context(|| format!("{origin}: `id`"))?;
        Ok(Body { origin, id, value })
    };
    values.into_iter().enumerate().map(body).collect()
}

fn resources(mut value: Value) -> Result<Vec<Value>> {
    if value.get("id").is_none() {
        if let Some(code) = value["error"]["code"].as_str() {
            bail!("it holds the error {code}, not a resource");
        }
        if value["nextLink"].as_str().is_some_and(|link| !link.is_empty()) {
            crate::output::warning("the list has a `nextLink`: resources on later pages are not read");
        }
        if value["value"].is_array() {
            value = value["value"].take();
        }
    }
    Ok(match value {
        Value::Array(items) => items,
        one => vec![one],
    })
}

impl Body {
    /// Most `az` commands move the fields out of `properties`, and every one of them would seem to be unset.
    pub fn ensure_arm_form(&self, kind: &Kind) -> Result<()> {
        let stands_on_top =
            |name: &str| kind.body.fields.iter().any(|field| field.wire_path().next() == Some(name));
        let misplaced = (kind.body.writable_fields()).find(|field| {
            field.lifted > 0 && !stands_on_top(&field.name) && !self.value[&field.name].is_null()
        });
        match misplaced {
            Some(field) if self.value["properties"].is_null() => bail!(
                "{}: `{}` is not inside `properties`, so this is not ARM's own form; \
                 `az resource show --ids ID` prints that",
                self.origin,
                field.name,
            ),
            _ => Ok(()),
        }
    }
}
