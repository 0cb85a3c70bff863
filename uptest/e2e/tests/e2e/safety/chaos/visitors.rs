//! Objects in other namespaces that name a tenant's resources, and must make no difference to them.

use std::collections::VecDeque;

use azure_native_world::Object;
use serde_json::json;

use super::{Tally, site::Site};
use crate::safety::lab::{LOCATION, Lab};

/// Of the sites, for each visitor.
const VISITED_AT_ONCE: usize = 3;

pub struct Visitor {
    t: Lab,
    policies: &'static [&'static str],
    /// Of the visited tenant.
    subscription: String,
    /// Each site's name, and the objects.
    visits: VecDeque<(String, [String; 2])>,
    made: usize,
}

impl Visitor {
    /// Its identity has no rights. Its policies would make it a successor, and would protect a child.
    pub async fn stranger(host: &Lab) -> Self {
        Self::new(host.stranger().await, &["Observe", "Create", "Update"], host)
    }

    pub async fn observer(host: &Lab) -> Self {
        Self::new(host.neighbour().await, &["Observe"], host)
    }

    fn new(t: Lab, policies: &'static [&'static str], host: &Lab) -> Self {
        Self {
            t,
            policies,
            subscription: host.account.subscription.clone(),
            visits: VecDeque::new(),
            made: 0,
        }
    }

    /// Names the site's network and an inline subnet of it.
    pub async fn visit(&mut self, site: &Site, tally: &mut Tally) {
        self.made += 1;
        let names = ["VirtualNetwork", "Subnet"].map(|kind| format!("{kind}/visit{}", self.made));
        let network = json!({"subscriptionId": self.subscription, "resourceGroupName": site.name, "location": LOCATION});
        let subnet =
            json!({"virtualNetworkId": site.network(&format!("/subscriptions/{}", self.subscription))});
        for (name, (external_name, fields)) in names.iter().zip([(&*site.name, network), ("inline1", subnet)])
        {
            let spec = json!({"managementPolicies": self.policies, "forProvider": fields});
            self.t.declare_named(name, external_name, spec).await;
            tally.visitors += 1;
        }
        self.visits.push_back((site.name.clone(), names));
        if self.visits.len() > VISITED_AT_ONCE {
            let (_, oldest) = self.visits.pop_front().unwrap();
            self.withdraw(oldest).await;
        }
    }

    async fn withdraw(&self, names: [String; 2]) {
        for name in names {
            let Object { status, .. } = self.t.get(&name).await;
            assert_eq!((status.pinned_id, status.contended_id), (None, None), "{name}");
            self.t.delete(&name).await;
        }
    }

    pub async fn end_visits_but_to(&mut self, sites: &[Site]) {
        for (visited, names) in std::mem::take(&mut self.visits) {
            if sites.iter().any(|site| site.name == visited) {
                self.visits.push_back((visited, names));
            } else {
                self.withdraw(names).await;
            }
        }
    }

    pub async fn leave(mut self) {
        self.end_visits_but_to(&[]).await;
        self.t.remove(&format!("Namespace/{}", self.t.account.namespace)).await;
    }
}
