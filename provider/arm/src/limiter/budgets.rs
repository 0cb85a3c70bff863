//! Azure's published rate limits, as data.

use super::Verb::{self, Action, Delete, Get, List, Patch, Put, Status};
use crate::ArmId;

/// One of Azure's token buckets.
#[derive(Debug)]
pub(super) struct Budget {
    pub name: &'static str,
    pub per: Scope,
    pub size: f64,
    pub refill_per_second: f64,
    /// The header in which Azure says how much is left.
    pub remaining_header: Option<&'static str>,
}

/// What each bucket of a budget belongs to, within a subscription.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Scope {
    Resource,
    Group,
    Provider,
    Principal,
    Subscription,
}

const fn bucket(name: &'static str, per: Scope, size: f64, refill_per_second: f64) -> Budget {
    Budget { name, per, size, refill_per_second, remaining_header: None }
}

const fn window(name: &'static str, per: Scope, size: f64, seconds: f64) -> Budget {
    bucket(name, per, size, size / seconds)
}

/// ARM's own limits on one class of calls.
struct Class {
    principal: Budget,
    everyone: Budget,
    hourly: Budget,
    /// Stands for a resource provider that publishes no limit, so that its 429 holds back only its own calls.
    provider: Budget,
}

const fn class(names: [&'static str; 4], header: &'static str, size: f64, refill: f64, hourly: f64) -> Class {
    let remaining_header = Some(header);
    Class {
        principal: Budget { remaining_header, ..bucket(names[0], Scope::Principal, size, refill) },
        everyone: bucket(names[1], Scope::Subscription, 15.0 * size, 15.0 * refill),
        hourly: Budget { remaining_header, ..window(names[2], Scope::Principal, hourly, 3600.0) },
        provider: bucket(names[3], Scope::Provider, 15.0 * size, 15.0 * refill),
    }
}

static READS: Class = class(
    ["reads", "reads by all principals", "reads in an hour", "this resource provider's reads"],
    "x-ms-ratelimit-remaining-subscription-reads",
    250.0,
    25.0,
    12_000.0,
);
static WRITES: Class = class(
    ["writes", "writes by all principals", "writes in an hour", "this resource provider's writes"],
    "x-ms-ratelimit-remaining-subscription-writes",
    200.0,
    10.0,
    1_200.0,
);
static DELETES: Class = class(
    ["deletes", "deletes by all principals", "deletes in an hour", "this resource provider's deletes"],
    "x-ms-ratelimit-remaining-subscription-deletes",
    200.0,
    10.0,
    15_000.0,
);

static NETWORK_READS: Budget = window("network reads", Scope::Subscription, 10_000.0, 300.0);
static NETWORK_WRITES: Budget = window("network writes", Scope::Subscription, 1_000.0, 300.0);
static STORAGE_READS: Budget = window("storage reads", Scope::Subscription, 800.0, 300.0);
static STORAGE_LISTS: Budget = window("storage lists", Scope::Subscription, 100.0, 300.0);
static STORAGE_WRITES: Budget = window("storage writes", Scope::Subscription, 10.0, 1.0);
static STORAGE_HOURLY: Budget = window("storage writes in an hour", Scope::Subscription, 1_200.0, 3600.0);
static AKS_PUTS: Budget = bucket("writes of one AKS cluster or pool", Scope::Resource, 20.0, 1.0 / 60.0);
static AKS_GETS: Budget = bucket("reads of one AKS cluster", Scope::Resource, 60.0, 1.0);
static AKS_GROUP_LISTS: Budget = bucket("AKS lists in one group", Scope::Group, 60.0, 1.0);
static AKS_LISTS: Budget = bucket("AKS lists", Scope::Subscription, 500.0, 1.0);
static AKS_STATUS: Budget = bucket("AKS operation polls", Scope::Subscription, 200.0, 2.0);
static AKS_OTHER: Budget = bucket("other AKS calls", Scope::Subscription, 60.0, 1.0);

const READING: &[Verb] = &[Get, List, Status];
const WRITING: &[Verb] = &[Put, Patch, Delete, Action];
const CLUSTERS: &str = "Microsoft.ContainerService/managedClusters";

/// A namespace or a whole type, the calls to it, and their budgets from narrow to wide. The first match counts.
static PROVIDERS: [(&str, &[Verb], &[&Budget]); 13] = [
    ("Microsoft.Network", READING, &[&NETWORK_READS]),
    ("Microsoft.Network", WRITING, &[&NETWORK_WRITES]),
    ("Microsoft.Storage", &[List], &[&STORAGE_LISTS]),
    ("Microsoft.Storage", READING, &[&STORAGE_READS]),
    ("Microsoft.Storage", WRITING, &[&STORAGE_HOURLY, &STORAGE_WRITES]),
    (CLUSTERS, &[Put], &[&AKS_PUTS]),
    (CLUSTERS, &[Patch], &[&AKS_PUTS, &AKS_OTHER]),
    (CLUSTERS, &[Get], &[&AKS_GETS]),
    (CLUSTERS, &[List], &[&AKS_GROUP_LISTS, &AKS_LISTS]),
    ("Microsoft.ContainerService/managedClusters/agentPools", &[Put], &[&AKS_PUTS]),
    ("Microsoft.ContainerService", &[Status], &[&AKS_STATUS]),
    ("Microsoft.ContainerService", READING, &[&AKS_OTHER]),
    ("Microsoft.ContainerService", WRITING, &[&AKS_OTHER]),
];

/// The budgets that a call draws on, from narrow to wide.
pub(super) fn of(verb: Verb, id: &ArmId, hourly_limits: bool) -> impl Iterator<Item = &'static Budget> {
    let class = match verb {
        Get | List | Status => &READS,
        Put | Patch | Action => &WRITES,
        Delete => &DELETES,
    };
    let (namespace, arm_type) = (id.namespace(), id.arm_type());
    let provider = PROVIDERS.iter().find(|(subject, verbs, _)| {
        verbs.contains(&verb)
            && (subject.eq_ignore_ascii_case(namespace) || subject.eq_ignore_ascii_case(&arm_type))
    });
    let published = provider.map_or(&[][..], |(_, _, budgets)| budgets);
    let in_group = id.resource_group().is_some();
    (published.iter().copied())
        .filter(move |budget| in_group || budget.per != Scope::Group)
        .chain(published.is_empty().then_some(&class.provider))
        .chain(hourly_limits.then_some(&class.hourly))
        .chain([&class.principal, &class.everyone])
}
