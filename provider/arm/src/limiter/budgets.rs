//! Azure's published rate limits, as data.

use super::Verb::{self, Action, Delete, Get, Head, List, Patch, Put, Status};
use crate::{ArmId, transport::Answer};

/// Compute's: `<policy>;<count>` for each of its buckets that the call drew on.
const BY_POLICY: &str = "x-ms-ratelimit-remaining-resource";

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

impl Budget {
    /// What Azure says is left of it.
    pub fn remaining(&self, answer: &Answer) -> Option<u32> {
        let name = self.remaining_header?;
        if name != BY_POLICY {
            return answer.header(name)?.parse().ok();
        }
        let policies = answer.headers.get_all(name).iter().filter_map(|it| it.to_str().ok());
        (policies.flat_map(|line| line.split(',')).filter_map(|policy| policy.split_once(';')))
            .filter(|(policy, _)| policy.ends_with("Resource") == (self.per == Scope::Resource))
            .filter_map(|(_, count)| count.trim().parse().ok())
            .min()
    }

    pub fn is_said_to_be_spent(&self, answer: &Answer) -> bool {
        self.remaining_header == Some(BY_POLICY) && self.remaining(answer) == Some(0)
    }
}

/// What each bucket of a budget belongs to, within a subscription.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Scope {
    Resource,
    /// A top-level resource with its children.
    Family,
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

const fn of_zone(name: &'static str, a_minute: f64) -> Budget {
    window(name, Scope::Family, a_minute, 60.0)
}

/// Each of Compute's buckets holds what three minutes add.
const fn of_compute(name: &'static str, per: Scope, a_minute: f64) -> Budget {
    Budget { remaining_header: Some(BY_POLICY), ..window(name, per, 3.0 * a_minute, 180.0) }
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
static DNS_ZONE_READS: Budget = of_zone("reads of one DNS zone", 1_000.0);
static DNS_RECORD_READS: Budget = of_zone("reads of one DNS zone's records", 2_000.0);
static DNS_RECORD_WRITES: Budget = of_zone("writes of one DNS zone's records", 200.0);
static PRIVATE_DNS_READS: Budget = of_zone("reads in one private DNS zone", 200.0);
static PRIVATE_DNS_LINK_READS: Budget = of_zone("reads of one private DNS zone's links", 100.0);
static PRIVATE_DNS_WRITES: Budget = of_zone("writes in one private DNS zone", 60.0);
static ZONE_WRITES: Budget = of_zone("writes of one DNS zone", 40.0);
static PRIVATE_ZONE_WRITES: Budget = window("writes of private DNS zones", Scope::Subscription, 40.0, 60.0);
static ZONE_LISTS: Budget = of_zone("DNS lists", 60.0);
static VM_READS: Budget = of_compute("reads of one virtual machine", Scope::Resource, 12.0);
static VM_WRITES: Budget = of_compute("writes of one virtual machine", Scope::Resource, 4.0);
static ALL_VM_READS: Budget = of_compute("virtual machine reads", Scope::Subscription, 8_000.0);
static ALL_VM_WRITES: Budget = of_compute("virtual machine writes", Scope::Subscription, 500.0);
static VM_LISTS: Budget = of_compute("virtual machine lists", Scope::Subscription, 300.0);
/// It holds nothing back, but for the resource that a 429 is about.
static COMPUTE_RESOURCE: Budget = bucket("calls about one Compute resource", Scope::Resource, 250.0, 25.0);

const READING: &[Verb] = &[Get, Head, List, Status];
const WRITING: &[Verb] = &[Put, Patch, Delete, Action];
const CLUSTERS: &str = "Microsoft.ContainerService/managedClusters";
const MACHINES: &str = "Microsoft.Compute/virtualMachines";

/// A namespace, a type or a type's children (`type/`), the calls to it, and their budgets from narrow to wide. The
/// first match counts.
static PROVIDERS: &[(&str, &[Verb], &[&Budget])] = &[
    ("Microsoft.Network/dnsZones", &[List], &[&ZONE_LISTS, &NETWORK_READS]),
    ("Microsoft.Network/dnsZones", READING, &[&DNS_ZONE_READS, &NETWORK_READS]),
    ("Microsoft.Network/dnsZones", WRITING, &[&ZONE_WRITES, &NETWORK_WRITES]),
    ("Microsoft.Network/dnsZones/", &[List], &[&ZONE_LISTS, &NETWORK_READS]),
    ("Microsoft.Network/dnsZones/", READING, &[&DNS_RECORD_READS, &NETWORK_READS]),
    ("Microsoft.Network/dnsZones/", WRITING, &[&DNS_RECORD_WRITES, &NETWORK_WRITES]),
    ("Microsoft.Network/privateDnsZones", &[List], &[&ZONE_LISTS, &NETWORK_READS]),
    ("Microsoft.Network/privateDnsZones", READING, &[&PRIVATE_DNS_READS, &NETWORK_READS]),
    ("Microsoft.Network/privateDnsZones", WRITING, &[&PRIVATE_ZONE_WRITES, &NETWORK_WRITES]),
    (
        "Microsoft.Network/privateDnsZones/virtualNetworkLinks",
        &[Get],
        &[&PRIVATE_DNS_LINK_READS, &NETWORK_READS],
    ),
    ("Microsoft.Network/privateDnsZones/", &[List], &[&ZONE_LISTS, &NETWORK_READS]),
    ("Microsoft.Network/privateDnsZones/", READING, &[&PRIVATE_DNS_READS, &NETWORK_READS]),
    ("Microsoft.Network/privateDnsZones/", WRITING, &[&PRIVATE_DNS_WRITES, &NETWORK_WRITES]),
    (MACHINES, &[Get], &[&VM_READS, &ALL_VM_READS]),
    (MACHINES, &[List], &[&VM_LISTS]),
    (MACHINES, WRITING, &[&VM_WRITES, &ALL_VM_WRITES]),
    ("Microsoft.Compute", READING, &[&COMPUTE_RESOURCE]),
    ("Microsoft.Compute", WRITING, &[&COMPUTE_RESOURCE]),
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
        Get | Head | List | Status => &READS,
        Put | Patch | Action => &WRITES,
        Delete => &DELETES,
    };
    let (namespace, arm_type) = (id.namespace(), id.arm_type());
    let above = arm_type.rfind('/').map_or("", |at| &arm_type[..=at]);
    let provider = PROVIDERS.iter().find(|(subject, verbs, _)| {
        verbs.contains(&verb)
            && (subject.eq_ignore_ascii_case(namespace)
                || subject.eq_ignore_ascii_case(&arm_type)
                || subject.eq_ignore_ascii_case(above))
    });
    let published = provider.map_or(&[][..], |(_, _, budgets)| budgets);
    let in_group = id.resource_group().is_some();
    (published.iter().copied())
        .filter(move |budget| in_group || budget.per != Scope::Group)
        .chain(published.is_empty().then_some(&class.provider))
        .chain(hourly_limits.then_some(&class.hourly))
        .chain([&class.principal, &class.everyone])
}
