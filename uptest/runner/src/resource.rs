//! One managed resource under test: what its annotations ask for, and how far it has come.

use std::{path::PathBuf, time::Duration};

use anyhow::{Context, Result, anyhow};
use azure_native_catalog::{ArmId, Kind, VERSION};
use azure_native_contract::{ManagedSpec, Permissions, Reason, UpToDate};
use azure_native_world::{Key, Object};
use kube::{ResourceExt, api::DynamicObject};
use serde_json::{Map, Value, json};

use crate::{Manifest, Options};

const PREFIX: &str = "uptest.upbound.io/";
const EXAMPLE_ID: &str = "meta.upbound.io/example-id";

pub struct Resource {
    pub key: Key,
    pub kind: &'static Kind,
    /// As it is to be applied; after the update stage, with the update.
    pub object: DynamicObject,
    /// As it was written.
    pub spec: ManagedSpec<Value>,
    pub permissions: Permissions,
    pub timeout: Duration,
    pub conditions: Vec<String>,
    pub update: Option<Value>,
    pub may_import: bool,
    pub hooks: Hooks,
    pub state: State,
    /// Known once Azure has the resource.
    pub id: Option<ArmId>,
    pub has_failed: bool,
}

pub struct Hooks {
    pub pre_assert: Option<PathBuf>,
    pub post_assert: Option<PathBuf>,
    pub pre_delete: Option<PathBuf>,
    pub post_delete: Option<PathBuf>,
}

/// What the delete stage has to undo. It is set before the step that leads to it, which may be interrupted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// The run has made no object.
    Absent,
    /// The object may only observe and create, until it is known that the resource is the run's own.
    OnProbation,
    Managed,
    /// The resource is the run's own, but its object is gone or only observes.
    Forgotten,
}

impl Resource {
    pub fn new(key: Key, Manifest { object, file }: Manifest, options: &Options) -> Result<Self> {
        let kind =
            key.kind().as_ref().and_then(azure_native_kinds::find).context("it is of no known kind")?;
        let spec: ManagedSpec<_> =
            serde_json::from_value(object.data["spec"].clone()).context("in its spec")?;
        let annotation = |name: &str| object.annotations().get(&format!("{PREFIX}{name}"));
        let hook = |name| annotation(name).map(|script| file.with_file_name(script));

        let timeout = annotation("timeout").map(|text| text.parse().map(Duration::from_secs)).transpose();
        let timeout = timeout.with_context(|| format!("{PREFIX}timeout must be a number of seconds"))?;
        let conditions = annotation("conditions").unwrap_or(&options.conditions).split(',').map(str::trim);
        let of_the_root = options.update_parameter.as_ref().filter(|_| is_root(&object, kind));
        let update = annotation("update-parameter")
            .or(of_the_root)
            .map(|json| serde_json::from_str::<Map<_, _>>(json));
        let update = update
            .transpose()
            .map_err(|error| anyhow!("its update parameter is not a JSON object: {error}"))?;
        Ok(Self {
            key,
            kind,
            permissions: Permissions::of(&spec.management_policies)?,
            spec,
            timeout: timeout.unwrap_or(options.timeout).min(options.longest_timeout),
            // `Test` is upjet's way to say that nothing differs.
            conditions: conditions
                .map(|name| if name == "Test" { UpToDate::TYPE } else { name }.to_owned())
                .collect(),
            update: update.map(Value::Object),
            may_import: annotation("disable-import").is_none_or(|disabled| disabled != "true"),
            hooks: Hooks {
                pre_assert: hook("pre-assert-hook"),
                post_assert: hook("post-assert-hook"),
                pre_delete: hook("pre-delete-hook"),
                post_delete: hook("post-delete-hook"),
            },
            object,
            state: State::Absent,
            id: None,
            has_failed: false,
        })
    }

    pub fn has_its_conditions(&self, object: &Object) -> bool {
        self.conditions.iter().all(|condition| object.is(condition))
    }

    /// The patch that gives the object the management policies of its manifest.
    pub fn own_policies(&self) -> Value {
        json!({"spec": {"managementPolicies": self.spec.management_policies}})
    }
}

/// Upstream's mark for the object that an example is about.
fn is_root(object: &DynamicObject, kind: &Kind) -> bool {
    let own = format!("{}/{VERSION}/{}", kind.name.group, kind.name.kind).to_lowercase();
    object.annotations().get(EXAMPLE_ID) == Some(&own)
}
