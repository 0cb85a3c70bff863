//! The `import` command: manifests for resources that exist.

mod draft;
mod link;
mod names;
mod upjet;
mod version;
mod walk;

use std::{collections::BTreeMap, path::PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use azure_native_catalog::ArmId;
use azure_native_json::Value;
use azure_native_manifest::{Located, locate, locate_generic};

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
    /// The API version to read at, or that the file is of [default: the newest that the kind and Azure have]
    #[arg(long, value_name = "VERSION", value_parser = version::parse, conflicts_with_all = ["resource_group", "from_upjet"])]
    api_version: Option<String>,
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
    /// The version that `body` is of, if that is known.
    api_version: Option<String>,
    /// The name that its object must have.
    name: Option<String>,
}

impl Resource {
    fn new(located: Located<'static>, body: Value, api_version: Option<String>) -> Self {
        Self { located, body, api_version, name: None }
    }

    async fn read(azure: &Azure, id: &ArmId, api_version: Option<&str>) -> Result<Self> {
        let located = any_kind_of(id)?;
        let versions = match api_version {
            Some(version) => vec![version.to_owned()],
            None => version::candidates(azure, located.kind, id).await?,
        };
        let read = version::first_known(versions, async |version| azure.get(id, version).await).await;
        let (version, resource) = read.with_context(|| format!("cannot read {id}"))?;
        Ok(Self::new(located, resource.with_context(|| format!("Azure has no {id}"))?.body, Some(version)))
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
                    Some(path) => Origin::File(from_file(path, &[], None)?),
                    None => Origin::Azure(Azure::sign_in().await?),
                };
                (estate.resources(origin).await, estate.outcome)
            }
            (None, Some(path), _) => {
                (from_file(path, &excluded, self.api_version.as_deref())?, Outcome::Success)
            }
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
        self.ids.iter().try_for_each(|id| any_kind_of(id).map(drop))?;
        // A misspelt type is worth hearing of, even with no credentials.
        let untyped =
            self.ids.iter().filter(|_| self.api_version.is_none()).filter_map(|id| kind_of(id).err());
        untyped.for_each(output::note);
        let azure = Azure::sign_in().await?;
        let mut resources = Resources::new();
        for id in &self.ids {
            resources.insert(id.clone(), Resource::read(&azure, id, self.api_version.as_deref()).await?);
        }
        Ok(resources)
    }
}

fn from_file(path: &std::path::Path, excluded: &[&str], api_version: Option<&str>) -> Result<Resources> {
    let (mut resources, mut lacks_version) = (Resources::new(), false);
    for body in bodies::read(path)? {
        let id = body
            .id
            .clone()
            .with_context(|| format!("{} has no `id`, which says what and where it is", body.origin))?;
        // An exported template's resources say which version they are of.
        let stated = body.value["apiVersion"].as_str().and_then(|text| version::parse(text).ok());
        let api_version = api_version.map(String::from).or(stated);
        match if api_version.is_some() { any_kind_of(&id) } else { kind_of(&id) } {
            Ok(located)
                if is_among(&id.arm_type(), excluded) || is_among(&located.kind.arm_type, excluded) => {}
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
                resources.insert(id, Resource::new(located, body.value, api_version));
            }
            Err(error) => {
                output::warning(format_args!("{}: skipped: {error}", body.origin));
                lacks_version |= locate_generic(&id).is_some();
            }
        }
    }
    if lacks_version {
        output::note("with --api-version, a type that has no kind is imported as a GenericResource");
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

/// The generic kind, where no other fits.
fn any_kind_of(id: &ArmId) -> Result<Located<'static>> {
    kind_of(id).or_else(|error| locate_generic(id).ok_or(error))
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
