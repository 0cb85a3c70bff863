//! The controller's flags. They are provider-upjet-azure's wherever it has one for the same thing.

use std::{num::NonZeroUsize, time::Duration};

use azure_native_config::Trust;
use clap::{ArgAction::Set, builder::BoolishValueParser};

use crate::{context::Settings, coordination::parse_duration, kubernetes::LeaseOptions};

#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Controller")]
pub struct Options {
    /// How often each resource is compared with Azure
    #[arg(long, env = "PROVIDER_POLL", default_value = "10m", value_parser = parse_interval)]
    pub poll: Duration,
    /// How often the keys in connection secrets are fetched anew
    #[arg(long, short, env = "PROVIDER_SYNC", default_value = "1h", value_parser = parse_interval)]
    pub sync: Duration,
    /// How long a resource that should exist must stay absent before that is believed
    #[arg(long, env = "CREATION_GRACE_PERIOD", default_value = "30s", value_parser = parse_interval)]
    pub creation_grace_period: Duration,
    /// How many resources of one subscription and group are worked on at once
    #[arg(long, env = "PROVIDER_MAX_RECONCILE_RATE", default_value = "16")]
    pub max_reconcile_rate: NonZeroUsize,
    /// Work only while holding a lease, so that several replicas can run
    #[arg(long, short, env = "LEADER_ELECTION", action = Set, value_parser = BoolishValueParser::new())]
    #[arg(default_value = "false", default_missing_value = "true", num_args = 0..=1, require_equals = true)]
    pub leader_election: bool,
    /// How long a silent leader keeps its lease; it stops writing after two thirds of this
    #[arg(long, env = "LEADER_ELECTION_LEASE_DURATION", default_value = "60s", value_parser = parse_interval)]
    pub leader_election_lease_duration: Duration,
    /// The lease's namespace [default: the pod's, or the kubeconfig's]
    #[arg(long, env = "POD_NAMESPACE")]
    pub leader_election_namespace: Option<String>,
    /// Where /metrics is served; 0 turns it off
    #[arg(long, env = "METRICS_BIND_ADDRESS", default_value = ":8080")]
    pub metrics_bind_address: String,
    /// Where /healthz and /readyz are served; 0 turns them off
    #[arg(long, env = "HEALTH_PROBE_BIND_ADDRESS", default_value = ":8081")]
    pub health_probe_bind_addr: String,
    /// Let namespaced ProviderConfigs use the pod's identity and files, other namespaces' Secrets and
    /// custom endpoints
    #[arg(long, env = "TRUST_NAMESPACED_CONFIGS", action = Set, value_parser = BoolishValueParser::new())]
    #[arg(default_value = "false", default_missing_value = "true", num_args = 0..=1, require_equals = true)]
    pub trust_namespaced_configs: bool,
    /// Let references and selectors lead only to their own namespace, and to --shared-namespaces
    #[arg(long, env = "CONFINE_REFERENCES", action = Set, value_parser = BoolishValueParser::new())]
    #[arg(default_value = "false", default_missing_value = "true", num_args = 0..=1, require_equals = true)]
    pub confine_references: bool,
    /// The namespaces that confined references may still lead to, separated by commas
    #[arg(long, env = "SHARED_NAMESPACES", value_delimiter = ',', value_name = "NAMESPACES")]
    pub shared_namespaces: Vec<String>,
    /// Refuse armBody and GenericResource, which admission policies on typed fields do not see
    #[arg(long, env = "TYPED_ONLY", action = Set, value_parser = BoolishValueParser::new())]
    #[arg(default_value = "false", default_missing_value = "true", num_args = 0..=1, require_equals = true)]
    pub typed_only: bool,
    /// Stay under ARM's published request limits
    #[arg(long, env = "ARM_RATE_LIMITS", action = Set, value_parser = BoolishValueParser::new())]
    #[arg(default_value = "true", default_missing_value = "true", num_args = 0..=1, require_equals = true)]
    pub arm_rate_limits: bool,
    /// Log every reconcile
    #[arg(long, short, env = "PROVIDER_DEBUG", action = Set, value_parser = BoolishValueParser::new())]
    #[arg(default_value = "false", default_missing_value = "true", num_args = 0..=1, require_equals = true)]
    pub debug: bool,
    #[command(flatten)]
    _without_effect: WithoutEffect,
}

impl Options {
    pub(super) fn settings(&self) -> Settings {
        let shared = self.shared_namespaces.iter().map(|namespace| namespace.trim().to_owned());
        Settings {
            poll: self.poll,
            grace_period: self.creation_grace_period,
            sync: self.sync,
            workers: self.max_reconcile_rate.get(),
            trust: Trust { namespaced_configs: self.trust_namespaced_configs },
            arm_rate_limits: self.arm_rate_limits,
            typed_only: self.typed_only,
            shared_namespaces: self.confine_references.then(|| shared.collect()),
        }
    }

    pub(super) fn lease(&self) -> Option<LeaseOptions> {
        let (namespace, duration) =
            (self.leader_election_namespace.clone(), self.leader_election_lease_duration);
        self.leader_election.then_some(LeaseOptions { namespace, duration })
    }
}

/// Accepted so that a runtime config written for provider-upjet-azure still starts the pod.
#[derive(Clone, Debug, clap::Args)]
struct WithoutEffect {
    #[arg(long, hide = true, value_parser = ["true"], default_missing_value = "true")]
    #[arg(num_args = 0..=1, require_equals = true)]
    enable_management_policies: Option<String>,
    #[arg(long, hide = true, default_missing_value = "true", num_args = 0..=1, require_equals = true)]
    enable_secret_cache: Option<bool>,
    #[arg(long, hide = true)]
    poll_state_metric: Option<String>,
    #[arg(long, hide = true)]
    webhook_port: Option<u16>,
    #[arg(long, hide = true)]
    certs_dir: Option<String>,
}

fn parse_interval(text: &str) -> Result<Duration, &'static str> {
    parse_duration(text)
        .filter(|duration| *duration >= Duration::from_millis(100))
        .ok_or("expected a duration of at least 100ms, such as 30s, 10m or 1h30m")
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    #[derive(Parser)]
    struct Command {
        #[command(flatten)]
        options: Options,
    }

    fn parse(flags: &str) -> Result<Options, clap::Error> {
        Command::try_parse_from(["provider"].into_iter().chain(flags.split(' ')))
            .map(|command| command.options)
    }

    #[test]
    fn the_incumbents_flags_are_taken() {
        let options = parse("-d -l --poll=1m30s --enable-management-policies --webhook-port 9443").unwrap();
        assert!(options.debug && options.leader_election && options.arm_rate_limits);
        assert_eq!(options.poll, Duration::from_secs(90));
    }

    #[test]
    fn references_are_confined_only_when_asked() {
        let shared = |flags| parse(flags).unwrap().settings().shared_namespaces;
        assert_eq!(shared("--shared-namespaces=a"), None);
        assert_eq!(shared("--confine-references"), Some(vec![]));
        assert_eq!(
            shared("--confine-references --shared-namespaces=a,b"),
            Some(vec!["a".into(), "b".into()])
        );
    }

    #[test]
    fn what_cannot_be_honoured_is_refused() {
        for flags in ["--poll=0s", "--poll=-1m", "--poll=10", "--enable-management-policies=false"] {
            assert!(parse(flags).is_err(), "{flags}");
        }
    }
}
