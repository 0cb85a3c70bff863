//! The `convert` command: Azure Service Operator's manifests as this provider's.

mod applied;
mod arm_body;
mod estate;
mod exports;
mod fields;
mod keys;
mod kinds;
mod manifest;
mod outputs;
mod place;
mod references;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use azure_native_catalog::ArmId;
use azure_native_contract::ProviderConfigRef;

use self::estate::Estate;
use crate::{
    Outcome,
    output::{self, YamlOrJson},
    peer,
};

/// What follows the service in every API group of the operator.
const GROUP_SUFFIX: &str = ".azure.com";

/// AKS and Arc have groups with that suffix too. The operator's versions have a date, or are `v1`.
fn is_the_operators(group: &str, version: &str) -> bool {
    group.ends_with(GROUP_SUFFIX)
        && (version == "v1" || version.bytes().filter(u8::is_ascii_digit).count() >= 8)
}

#[derive(clap::Args)]
#[command(
    after_help = "Each value that is not carried over is named in a warning. Exits with 2 if an object is lost."
)]
pub struct Convert {
    /// The operator's manifests: a YAML or JSON file, a directory, or - for standard input
    #[arg(short = 'f', long = "filename", value_name = "FILE", required = true, num_args = 1..)]
    files: Vec<PathBuf>,
    /// Let the provider do what the operator might; otherwise it only observes the resources
    #[arg(long)]
    manage: bool,
    /// The namespace of manifests that give none
    #[arg(short, long)]
    namespace: Option<String>,
    /// The config that they use: a ClusterProviderConfig's name, or ProviderConfig/NAME
    #[arg(long, value_name = "NAME", value_parser = crate::import::parse_config)]
    provider_config: Option<ProviderConfigRef>,
    /// The subscription of the resource groups, so that an ID can be written where no reference can
    #[arg(long, value_name = "ID")]
    subscription: Option<String>,
    /// The form of the manifests
    #[arg(short, long, value_name = "FORMAT", default_value = "yaml")]
    output: YamlOrJson,
}

impl Convert {
    pub fn run(&self) -> Result<Outcome> {
        self.subscription.as_deref().map(ArmId::check_segment).transpose()?;
        let mut objects = peer::read(&self.files, |group, version, kind| match group {
            "" => ["ConfigMap", "Namespace"].contains(&kind),
            _ => is_the_operators(group, version),
        })?;
        for object in objects.iter_mut().filter(|object| object.metadata.namespace.is_none()) {
            object.metadata.namespace.clone_from(&self.namespace);
        }
        let estate = Estate::new(&objects, self.subscription.as_deref());
        let names = peer::names_of(&self.files);
        ensure!(
            !estate.members.is_empty(),
            "there is no object of Azure Service Operator in {names}; provider-upjet-azure's go to `import --from-upjet`"
        );
        let (mut manifests, mut outcome) = (Vec::new(), Outcome::Success);
        for member in &estate.members {
            match manifest::of(member, &estate, self) {
                Ok(manifest) => manifests.push(manifest),
                Err(error) => {
                    output::error(format_args!("{}: not converted: {error:#}", member.object));
                    outcome = Outcome::Error;
                }
            }
        }
        self.output.print(&manifests)?;
        Ok(outcome)
    }
}
