//! The `import` command: manifests for resources that exist.

mod draft;
mod link;
mod names;
mod upjet;
mod walk;

use std::{collections::BTreeMap, path::PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use azure_native_catalog::ArmId;
use azure_native_manifest::{Located, locate};
use serde_json::Value;

pub use self::draft::parse_config;
use self::{
    draft::{Drafter, Settings},
    upjet::{Estate, Origin},
    walk::Walk,
};
use crate::{
    Outcome,
    azure::Azure,
    bodies,
    output::{self, YamlOrJson},
    search,
};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("source").required(true).multiple(true))]
pub struct Import {
    /// The ARM IDs of single resources
    #[arg(value_name = "ID", group = "source", conflicts_with_all = ["resource_group", "from_json", "from_upjet"])]
    ids: Vec<ArmId>,
    /// A resource group, with all that is in it
    #[arg(short = 'g', long, value_name = "NAME", group = "source", conflicts_with_all = ["from_json", "from_upjet"])]
    resource_group: Option<String>,
    /// What `az resource show` or a list call printed, or - for standard input; Azure is not contacted
    #[arg(long, value_name = "FILE", group = "source")]
    from_json: Option<PathBuf>,
    /// provider-upjet-azure's objects, as `kubectl get managed -A -o yaml` prints them, or - for standard input
    #[arg(long, value_name = "FILE", group = "source", num_args = 1..)]
    from_upjet: Vec<PathBuf>,
    #[command(flatten)]
    settings: Settings,
    /// The resource group's subscription [default: the login's]
    #[arg(long, value_name = "ID", conflicts_with_all = ["ids", "from_json", "from_upjet"])]
    subscription: Option<String>,
    /// Leave out the kinds that match this glob on <plural>.<group>, and their children
    #[arg(long, value_name = "PATTERN", conflicts_with_all = ["ids", "from_upjet"])]
    exclude: Vec<String>,
    /// The form of the manifests
    #[arg(short, long, value_name = "FORMAT", default_value = "yaml")]
    output: YamlOrJson,
}

pub struct Resource {
    located: Located<'static>,
    body: Value,
    /// The name that its object must have.
    name: Option<String>,
}

impl Resource {
    fn new(located: Located<'static>, body: Value) -> Self {
        Self { located, body, name: None }
    }

    async fn read(azure: &Azure, id: &ArmId) -> Result<Self> {
        let located = kind_of(id)?;
        let body = azure.existing(id, &located.kind.api_version).await?;
        Ok(Self::new(located, body))
    }
}

/// The order of IDs puts a resource after its group and its parent.
type Resources = BTreeMap<ArmId, Resource>;

impl Import {
    pub async fn run(&self) -> Result<Outcome> {
        let excluded = self.excluded()?;
        let mut estate = (!self.from_upjet.is_empty()).then(|| Estate::read(&self.from_upjet)).transpose()?;
        let (resources, outcome) = match (&mut estate, &self.from_json, &self.resource_group) {
            (Some(estate), path, _) => {
                let origin = match path {
                    Some(path) => Origin::File(from_file(path, &[])?),
                    None => Origin::Azure(Azure::sign_in().await?),
                };
                (estate.resources(origin).await, estate.outcome)
            }
            (None, Some(path), _) => (from_file(path, &excluded)?, Outcome::Success),
            (None, None, Some(group)) => {
                let azure = Azure::sign_in().await?;
                Walk::new(&azure, &excluded).group(self.group_id(group, &azure)?).await?
            }
            (None, None, None) => (self.named().await?, Outcome::Success),
        };
        let mut drafter = Drafter::new(&resources, &self.settings);
        let mut drafts: Vec<_> = resources.iter().map(|(id, resource)| drafter.draft(id, resource)).collect();
        if let Some(estate) = &estate {
            drafts.iter_mut().for_each(|draft| estate.bequeath(draft));
        }
        link::link(&mut drafts, &resources);
        let manifests: Vec<_> = drafts.into_iter().map(|draft| draft.manifest).collect();
        self.output.print(&manifests)?;
        Ok(outcome)
    }

    fn excluded(&self) -> Result<Vec<&'static str>> {
        if self.exclude.is_empty() {
            return Ok(Vec::new());
        }
        Ok(azure_native_kinds::matching(&self.exclude)?.iter().map(|entry| entry.arm_type).collect())
    }

    fn group_id(&self, group: &str, azure: &Azure) -> Result<ArmId> {
        let subscription = (self.subscription.as_deref().or(azure.subscription()))
            .context("no subscription is chosen; give --subscription, or set AZURE_SUBSCRIPTION_ID")?;
        ArmId::check_segment(subscription)?;
        Ok(format!("/subscriptions/{subscription}").parse::<ArmId>()?.child("resourceGroups", group)?)
    }

    async fn named(&self) -> Result<Resources> {
        self.ids.iter().try_for_each(|id| kind_of(id).map(drop))?;
        let azure = Azure::sign_in().await?;
        let mut resources = Resources::new();
        for id in &self.ids {
            resources.insert(id.clone(), Resource::read(&azure, id).await?);
        }
        Ok(resources)
    }
}

fn from_file(path: &std::path::Path, excluded: &[&str]) -> Result<Resources> {
    let mut resources = Resources::new();
    for body in bodies::read(path)? {
        let id = body
            .id
            .clone()
            .with_context(|| format!("{} has no `id`, which says what and where it is", body.origin))?;
        match kind_of(&id) {
            Ok(located) if is_among(&located.kind.arm_type, excluded) => {}
            Ok(located) => {
                body.ensure_arm_form(located.kind)?;
                if body.value["properties"].is_null()
                    && located.kind.body.writable_fields().any(|field| field.lifted > 0)
                {
                    output::warning(format_args!(
                        "{} has no `properties`; `az resource show` prints them",
                        body.origin
                    ));
                }
                resources.insert(id, Resource::new(located, body.value));
            }
            Err(error) => output::warning(format_args!("{}: skipped: {error}", body.origin)),
        }
    }
    ensure!(!resources.is_empty(), "there is nothing to import in {}", crate::input::name_of(path));
    Ok(resources)
}

fn kind_of(id: &ArmId) -> Result<Located<'static>> {
    locate(id).ok_or_else(|| {
        let arm_type = id.arm_type();
        match azure_native_kinds::of_arm_type(&arm_type).next() {
            Some(entry) => {
                anyhow!("{id} is not of the form that {} has, {}", entry.kind, entry.load().template)
            }
            None => anyhow!("{id}: {}", search::no_kind(&arm_type)),
        }
    })
}

/// Whether the type is one of these, or lies below one.
pub fn is_among(arm_type: &str, types: &[&str]) -> bool {
    let below = |ancestor: &&str| {
        let split = arm_type.split_at_checked(ancestor.len());
        split.is_some_and(|(head, rest)| {
            head.eq_ignore_ascii_case(ancestor) && (rest.is_empty() || rest.starts_with('/'))
        })
    };
    types.iter().any(below)
}
