//! Gives each resource its kind's name: the lock's, else an override's, else one made by rule.

use std::collections::{BTreeMap, HashMap, HashSet};

use azure_native_catalog::{KindName, did_you_mean};

use super::{Resource, route::Segment};
use crate::{
    overrides::{Fault, MAX_KIND_LENGTH, OverrideError, Overrides, is_valid_group, is_valid_kind},
    words,
};

/// Types that only partition others, and add nothing to a name.
const PARTITIONS: [&str; 2] = ["locations", "regions"];

/// Words that form one term with the next, as in `PrivateEndpoint`, and so stay even if the parent has them.
const BINDING_WORDS: [&str; 8] =
    ["data", "managed", "network", "policy", "private", "resource", "service", "virtual"];

fn group_of(resource: &Resource) -> String {
    let namespace = resource.route.namespace().to_lowercase().replace(['-', '_'], "");
    namespace.strip_prefix("microsoft.").unwrap_or(&namespace).to_owned()
}

/// A word written all in lower case takes its capitals from the names around it.
fn capitalise(resource: &Resource, word: &str) -> String {
    if word.contains(|c: char| !c.is_ascii_lowercase()) {
        return words::upper_camel(word);
    }
    let parameters = resource.route.segments.iter().filter_map(|segment| match segment {
        Segment::Parameter(parameter) => Some(parameter.name.as_str()),
        Segment::Literal(_) => None,
    });
    let put = &resource.main().put;
    let body = put.request.as_ref().and_then(|schema| crate::reader::referred_name(schema));
    let spellings = parameters.chain([put.id.as_str()]).chain(body).filter_map(|hint| {
        let at = hint.to_ascii_lowercase().find(word)?;
        Some(words::upper_camel(&hint[at..at + word.len()]))
    });
    spellings.max_by_key(|spelling| words::split(spelling).len()).unwrap_or_else(|| words::upper_camel(word))
}

/// `FirewallPolicy` and `FirewallPolicyDraft` give `FirewallPolicyDraft`, not the one after the other.
fn append(parent: &str, child: &str) -> String {
    let (before, after) = (words::lower(parent), words::lower(child));
    let overlap =
        (1..after.len().min(before.len() + 1)).rev().find(|count| before.ends_with(&after[..*count]));
    let same_start = before.iter().zip(&after).take_while(|(one, other)| one == other).count();
    let is_echo =
        |word: &String| after.len() > 1 && before.contains(word) && !BINDING_WORDS.contains(&word.as_str());
    let without = |count: usize| words::split(child)[count..].concat();
    match overlap.or(Some(same_start).filter(|count| (2..after.len()).contains(count))) {
        Some(repeated) => parent.to_owned() + &without(repeated),
        None if after.first().is_some_and(is_echo) => append(parent, &without(1)),
        None => format!("{parent}{child}"),
    }
}

struct Namer {
    /// The kinds that have been named, by ARM type in lower case.
    by_type: HashMap<String, String>,
    /// The names, list names and plurals in use, with their group, in lower case.
    taken: HashSet<(String, String)>,
}

fn spellings(name: &KindName) -> [(String, String); 3] {
    let lower = name.kind.to_lowercase();
    [format!("{lower}list"), words::plural(&name.kind), lower].map(|spelling| (name.group.clone(), spelling))
}

impl Namer {
    fn is_free(&self, name: &KindName) -> bool {
        spellings(name).iter().all(|spelling| !self.taken.contains(spelling))
    }

    /// The nearest ancestor's kind, then a noun for each type below it.
    fn parts(&self, resource: &Resource) -> Vec<String> {
        let types: Vec<_> = resource.route.arm_type.split('/').collect();
        let ancestor = (2..types.len())
            .rev()
            .find_map(|length| Some((length, self.by_type.get(&types[..length].join("/").to_lowercase())?)));
        let below = types.iter().enumerate().skip(ancestor.map_or(1, |(length, _)| length));
        let below = below.filter(|(at, segment)| at + 1 == types.len() || !PARTITIONS.contains(segment));
        let fixed = resource.key.split_once('@').map(|(_, name)| capitalise(resource, name));
        ancestor
            .map(|(_, kind)| kind.clone())
            .into_iter()
            .chain(below.map(|(_, segment)| capitalise(resource, &words::singular(segment))))
            .chain(fixed)
            .collect()
    }

    /// The best name that is short enough and free. A long one loses words from the middle of its ancestry.
    fn by_rule(&self, resource: &Resource, group: &str) -> Option<KindName> {
        let parts = self.parts(resource);
        let (own, ancestry) = parts.split_last()?;
        let ancestry = ancestry.iter().fold(String::new(), |name, part| append(&name, part));
        let ancestors = words::split(&ancestry);
        let shortened = (1..ancestors.len())
            .map(|from| append(&[&ancestors[..1], &ancestors[from + 1..]].concat().concat(), own));
        let whole = append(&ancestry, own);
        let numbered =
            (2..100).map(|number| format!("{}{number}", &whole[..whole.len().min(MAX_KIND_LENGTH - 2)]));
        let too_long = whole.len() > MAX_KIND_LENGTH;
        [whole.clone(), parts.concat()]
            .into_iter()
            .chain(shortened.chain([own.clone()]).filter(|_| too_long))
            .chain(numbered)
            .map(|kind| KindName::new(group, kind))
            .find(|name| is_valid_kind(&name.kind) && is_valid_group(group) && self.is_free(name))
    }
}

/// A type keeps its kind when it gains a second fixed name or loses one, and when its only name becomes
/// fixed or free. `locked` goes by key, in lower case.
fn locked_name<'a>(
    locked: &'a BTreeMap<String, KindName>,
    resource: &Resource,
    is_alone: bool,
) -> Option<&'a KindName> {
    let once_fixed = || {
        let start = format!("{}@", resource.route.arm_type.to_lowercase());
        let mut fixed = locked.range(start.clone()..).take_while(|(key, _)| key.starts_with(&start));
        let is_free = is_alone && resource.route.name().literal().is_none();
        fixed.next().filter(|_| is_free && fixed.next().is_none()).map(|(_, name)| name)
    };
    let keys = [resource.full_key(), resource.key.clone()];
    keys.iter().find_map(|key| locked.get(&key.to_lowercase())).or_else(once_fixed)
}

/// The name that the lock or an override has settled.
fn settled(
    resource: &Resource,
    locked: Option<&KindName>,
    overrides: &Overrides,
) -> Result<Option<KindName>, OverrideError> {
    let group = overrides.setting(&resource.key, |entry| entry.group.as_ref());
    let kind = overrides.setting(&resource.key, |entry| entry.kind.as_ref());
    let Some(locked) = locked else {
        return Ok(kind.map(|(_, kind)| {
            KindName::new(group.map_or_else(|| group_of(resource), |(_, group)| group.clone()), kind)
        }));
    };
    for (wanted, is) in [(group, &locked.group), (kind, &locked.kind)] {
        if let Some((entry, wanted)) = wanted.filter(|(_, wanted)| *wanted != is) {
            return Err(entry.error(format!(
                "`{wanted}` would rename {locked}, and a kind is never renamed{}",
                did_you_mean(wanted, [is])
            )));
        }
    }
    Ok(Some(locked.clone()))
}

/// A name for each resource, in order; `None` where its type gives no valid one.
pub fn assign(
    resources: &[Resource],
    locked: &BTreeMap<String, KindName>,
    overrides: &Overrides,
) -> Result<Vec<Option<KindName>>, OverrideError> {
    let mut namer = Namer { by_type: HashMap::new(), taken: locked.values().flat_map(spellings).collect() };
    let mut names = Vec::new();
    let mut kinds_of_type: HashMap<_, usize> = HashMap::new();
    for resource in resources {
        *kinds_of_type.entry(resource.route.arm_type.to_lowercase()).or_default() += 1;
    }
    for resource in resources {
        let locked =
            locked_name(locked, resource, kinds_of_type[&resource.route.arm_type.to_lowercase()] == 1);
        let name = settled(resource, locked, overrides)?;
        if let (Some(name), None, Some((entry, _))) =
            (&name, locked, overrides.setting(&resource.key, |entry| entry.kind.as_ref()))
        {
            if !namer.is_free(name) {
                return Err(entry.error(format!("another kind has the name {name}, or its plural")));
            }
            namer.taken.extend(spellings(name));
        }
        names.push(name);
    }
    let mut parents_first: Vec<_> = resources.iter().zip(&mut names).collect();
    parents_first.sort_by_key(|(resource, _)| resource.route.arm_type.matches('/').count());
    for (resource, name) in parents_first {
        if name.is_none() {
            let group = overrides.setting(&resource.key, |entry| entry.group.as_ref());
            *name = namer
                .by_rule(resource, &group.map_or_else(|| group_of(resource), |(_, group)| group.clone()));
        }
        if let Some(name) = name {
            namer.taken.extend(spellings(name));
            namer.by_type.entry(resource.route.arm_type.to_lowercase()).or_insert_with(|| name.kind.clone());
        }
    }
    Ok(names)
}

/// The overrides that give a group or a name which the rule gives too, and to no other type.
pub fn idle_overrides(
    resources: &[Resource],
    names: &[Option<KindName>],
    overrides: &Overrides,
) -> Vec<Fault> {
    let named =
        || resources.iter().zip(names).filter_map(|(resource, name)| Some((resource, name.as_ref()?)));
    let by_type = named().rev().map(|(it, name)| (it.route.arm_type.to_lowercase(), name.kind.clone()));
    let namer = Namer { by_type: by_type.collect(), taken: HashSet::new() };
    let mut faults = Vec::new();
    for (resource, name) in named() {
        let would_get_it = |other: &Resource| {
            namer.by_rule(other, &name.group).is_some_and(|own| own.kind.eq_ignore_ascii_case(&name.kind))
        };
        let is_contested = || {
            let mut others = named().filter(|(_, other)| other.group == name.group && *other != name);
            others.any(|(other, _)| would_get_it(other))
        };
        let group = overrides.setting(&resource.key, |entry| entry.group.as_ref());
        let group = group.filter(|(_, group)| **group == group_of(resource));
        let kind = overrides.setting(&resource.key, |entry| entry.kind.as_ref());
        let kind =
            kind.filter(|_| namer.by_rule(resource, &name.group).as_ref() == Some(name) && !is_contested());
        for (setting, idle) in [("group", group), ("kind", kind)] {
            faults.extend(idle.map(|(entry, _)| entry.idle(setting)));
        }
    }
    faults
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_child_does_not_repeat_its_parent() {
        assert_eq!(append("Fleet", "Member"), "FleetMember");
        assert_eq!(append("FirewallPolicy", "FirewallPolicyDraft"), "FirewallPolicyDraft");
        assert_eq!(append("NetworkSecurityGroup", "GroupRule"), "NetworkSecurityGroupRule");
        assert_eq!(append("ExpressRouteGateway", "ExpressRouteLink"), "ExpressRouteGatewayLink");
        assert_eq!(append("BillingAccount", "BillingProfile"), "BillingAccountProfile");
        assert_eq!(append("PrivateCloud", "PrivateEndpoint"), "PrivateCloudPrivateEndpoint");
        assert_eq!(append("WebService", "Service"), "WebServiceService");
    }
}
