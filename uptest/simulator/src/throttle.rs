//! ARM's token buckets, and the tighter ones of network, storage and AKS.

use std::{collections::HashMap, time::Instant};

use crate::{Class, Refusal, Request, route::Call};

const ARM_CODE: &str = "SubscriptionRequestsThrottled";
const PROVIDER_CODE: &str = "Throttled";

struct Limit {
    name: &'static str,
    /// Tells apart the buckets of a limit that holds for each resource or group.
    of: String,
    size: f64,
    per_second: f64,
}

fn limit(name: &'static str, size: f64, seconds_to_fill: f64) -> Limit {
    Limit { name, of: String::new(), size, per_second: size / seconds_to_fill }
}

fn arm_limit(class: Class) -> Limit {
    match class {
        Class::Read | Class::List | Class::Poll => {
            limit("x-ms-ratelimit-remaining-subscription-reads", 250.0, 10.0)
        }
        Class::Write | Class::Action => limit("x-ms-ratelimit-remaining-subscription-writes", 200.0, 20.0),
        Class::Delete => limit("x-ms-ratelimit-remaining-subscription-deletes", 200.0, 20.0),
    }
}

fn provider_limits(call: &Call) -> Vec<Limit> {
    let writes = matches!(call.class(), Class::Write | Class::Delete);
    match call.path.namespace().to_ascii_lowercase().as_str() {
        "microsoft.network" if writes => vec![limit("network writes", 1000.0, 300.0)],
        "microsoft.network" => vec![limit("network reads", 10_000.0, 300.0)],
        "microsoft.storage" if writes => {
            vec![limit("storage writes a second", 10.0, 1.0), limit("storage writes an hour", 1200.0, 3600.0)]
        }
        "microsoft.storage" if call.class() == Class::List => vec![limit("storage lists", 100.0, 300.0)],
        "microsoft.storage" => vec![limit("storage reads", 800.0, 300.0)],
        "microsoft.containerservice" => vec![aks_limit(call)],
        _ => Vec::new(),
    }
}

fn aks_limit(call: &Call) -> Limit {
    let for_this_path = |limit| Limit { of: call.path.as_str().to_ascii_lowercase(), ..limit };
    let arm_type = call.path.arm_type().to_ascii_lowercase();
    match (call.class(), arm_type.trim_start_matches("microsoft.containerservice/")) {
        (Class::Write, "managedclusters" | "managedclusters/agentpools") => {
            for_this_path(limit("AKS writes", 20.0, 1200.0))
        }
        (Class::Read, "managedclusters") => for_this_path(limit("cluster reads", 60.0, 60.0)),
        (Class::List, "managedclusters") if call.path.resource_group().is_some() => {
            for_this_path(limit("cluster lists in a group", 60.0, 60.0))
        }
        (Class::List, "managedclusters") => limit("cluster lists", 500.0, 500.0),
        (Class::Poll, _) => limit("AKS operation reads", 200.0, 100.0),
        _ => limit("other AKS calls", 60.0, 60.0),
    }
}

struct Bucket {
    tokens: f64,
    at: Instant,
}

#[derive(Default)]
pub struct Buckets(HashMap<(&'static str, String), Bucket>);

impl Buckets {
    /// Takes a token from each bucket that the call draws on, and gives the header that says what ARM has left.
    pub fn take(&mut self, call: &Call) -> Result<(&'static str, String), Refusal> {
        let arm = arm_limit(call.class());
        let header = (arm.name, self.take_one(arm, ARM_CODE)?.floor().to_string());
        for limit in provider_limits(call) {
            self.take_one(limit, PROVIDER_CODE)?;
        }
        Ok(header)
    }

    fn take_one(&mut self, limit: Limit, code: &str) -> Result<f64, Refusal> {
        let now = Instant::now();
        let bucket = self.0.entry((limit.name, limit.of)).or_insert(Bucket { tokens: limit.size, at: now });
        bucket.tokens = limit.size.min(bucket.tokens + (now - bucket.at).as_secs_f64() * limit.per_second);
        bucket.at = now;
        if bucket.tokens < 1.0 {
            let wait = ((1.0 - bucket.tokens) / limit.per_second).ceil() as u64;
            return Err(
                Refusal::new(429, code, format!("Over the limit: {}.", limit.name)).with_retry_after(wait)
            );
        }
        bucket.tokens -= 1.0;
        Ok(bucket.tokens)
    }
}

pub fn refused(request: &Request) -> bool {
    matches!(request.code.as_deref(), Some(ARM_CODE | PROVIDER_CODE))
}
