//! Children that stand both in their parent's body and by themselves.

use azure_native_simulator::{
    Class,
    Event::{Created, Deleted},
    Fault,
};
use serde_json::{Value, json};

use super::lab::{Lab, address_space, met, names, until};

struct Family {
    parent_kind: &'static str,
    parent_path: &'static str,
    child_kind: &'static str,
    parent_field: &'static str,
    list: &'static str,
    /// The properties of the nth child.
    child: fn(u16) -> Value,
}

const NETWORK: Family = Family {
    parent_kind: "VirtualNetwork",
    parent_path: "Network/virtualNetworks/parent",
    child_kind: "Subnet",
    parent_field: "virtualNetworkId",
    list: "subnets",
    child: |n| json!({"addressPrefix": format!("10.0.{n}.0/24")}),
};

impl Family {
    fn inline(&self, name: &str, n: u16) -> Value {
        let mut item = (self.child)(n);
        item["name"] = json!(name);
        item
    }

    fn object(&self, parent: &str, n: u16) -> Value {
        let mut fields = (self.child)(n);
        fields[self.parent_field] = json!(parent);
        fields
    }
}

async fn adopt_and_edit(family: Family) {
    let t = Lab::shared().await;
    let Family { parent_path, list, child, .. } = family;
    let (parent, own) = (format!("{}/parent", family.parent_kind), format!("{}/own", family.child_kind));
    let id = t.seed(parent_path, json!({}));
    let [foreign, doomed] = [("foreign", 1), ("doomed", 2)]
        .map(|(name, n)| t.seed(&format!("{parent_path}/{list}/{name}"), child(n)));
    let before = t.read(&foreign)["properties"].clone();
    t.declare(&own, family.object(&id, 3)).await;
    t.declare_in_group(&parent, json!({"tags": {"round": "1"}, list: [family.inline("inline", 4)]})).await;
    t.all_settled().await;
    t.message(&parent, "UpToDate", "foreign").await;

    let (azure, late) = (t.azure().clone(), format!("{id}/{list}/late"));
    let add = move || azure.put(&late, json!({"properties": child(5)})).unwrap();
    let added = t.inject_once(&id, Class::Write, Fault::before(add));
    t.change(&parent, json!({"tags": {"round": "2"}})).await;

    let azure = t.azure().clone();
    let deleted = t.inject_once(&id, Class::Write, Fault::before(move || azure.delete(&doomed).unwrap()));
    t.change(&parent, json!({list: [family.inline("inline", 6)]})).await;

    t.delete(&own).await;
    t.change(&parent, json!({"tags": {"round": "3"}})).await;
    t.gone(&own).await;
    t.quiet(2).await;

    assert_eq!([added.hits(), deleted.hits()], [1, 1]);
    assert_eq!(t.read(&id)["tags"]["round"], "3");
    assert_eq!(names(&t.read(&id)["properties"][list]), ["foreign", "inline", "late"]);
    assert_eq!(t.ever_deleted(), ["doomed", "own"]);
    assert_eq!(t.read(&foreign)["properties"], before);
}

#[tokio::test]
async fn an_adopted_network_keeps_its_subnets() {
    adopt_and_edit(NETWORK).await;
}

#[tokio::test]
async fn an_adopted_route_table_keeps_its_routes() {
    adopt_and_edit(Family {
        parent_kind: "RouteTable",
        parent_path: "Network/routeTables/parent",
        child_kind: "RouteTableRoute",
        parent_field: "routeTableId",
        list: "routes",
        child: |n| json!({"addressPrefix": format!("10.{n}.0.0/16"), "nextHopType": "Internet"}),
    })
    .await;
}

#[tokio::test]
async fn an_adopted_security_group_keeps_its_rules() {
    adopt_and_edit(Family {
        parent_kind: "NetworkSecurityGroup",
        parent_path: "Network/networkSecurityGroups/parent",
        child_kind: "NetworkSecurityRule",
        parent_field: "networkSecurityGroupId",
        list: "securityRules",
        child: |n| json!({"priority": 100 + n, "access": "Allow", "direction": "Inbound", "protocol": "Tcp"}),
    })
    .await;
}

#[tokio::test]
async fn an_adopted_load_balancer_keeps_its_nat_rules() {
    adopt_and_edit(Family {
        parent_kind: "LoadBalancer",
        parent_path: "Network/loadBalancers/parent",
        child_kind: "LoadBalancerInboundNatRule",
        parent_field: "loadBalancerId",
        list: "inboundNatRules",
        child: |n| json!({"frontendPort": 2200 + n, "backendPort": 22, "protocol": "Tcp"}),
    })
    .await;
}

async fn network_with(t: &Lab, subnets: &[Value]) -> String {
    let mut fields = address_space();
    fields["subnets"] = json!(subnets);
    t.declare_in_group("VirtualNetwork/parent", fields).await;
    t.settled("VirtualNetwork/parent").await;
    t.arm(NETWORK.parent_path)
}

#[tokio::test]
async fn a_child_that_moves_to_its_own_object_stays_whichever_edit_comes_first() {
    let t = Lab::shared().await;
    let [first, second, dropped] =
        [("first", 1), ("second", 2), ("dropped", 3)].map(|(name, n)| NETWORK.inline(name, n));
    let id = network_with(&t, &[first, second.clone(), dropped.clone()]).await;

    t.declare("Subnet/first", NETWORK.object(&id, 1)).await;
    t.settled("Subnet/first").await;
    t.change("VirtualNetwork/parent", json!({"subnets": [second, dropped]})).await;

    t.edit("VirtualNetwork/parent", json!({"subnets": null})).await;
    t.declare("Subnet/second", NETWORK.object(&id, 2)).await;
    t.all_settled().await;
    t.quiet(2).await;
    assert_eq!(t.ever_deleted(), ["dropped"]);
}

#[tokio::test]
async fn exact_removes_undeclared_children_but_none_that_has_an_object() {
    let t = Lab::shared().await;
    let id = network_with(&t, &[NETWORK.inline("inline", 1)]).await;
    t.seed("Network/virtualNetworks/parent/subnets/foreign", (NETWORK.child)(2));
    t.declare("Subnet/own", NETWORK.object(&id, 3)).await;
    t.settled("Subnet/own").await;
    let rules = json!([{"path": "subnets", "compare": "Exact"}]);
    t.patch("VirtualNetwork/parent", json!({"spec": {"diff": {"rules": rules}}})).await;
    t.settled("VirtualNetwork/parent").await;
    t.quiet(2).await;
    assert_eq!(t.ever_deleted(), ["foreign"]);
}

#[tokio::test]
async fn a_child_made_by_a_write_whose_answer_was_lost_is_still_ours_to_remove() {
    let t = Lab::shared().await;
    let id = network_with(&t, &[]).await;
    let held = t.inject_once(&id, Class::Write, Fault::HoldAnswer);
    let lost = t.inject_once(&id, Class::Write, Fault::LoseAnswer);
    t.edit("VirtualNetwork/parent", json!({"subnets": [NETWORK.inline("brief", 1)]})).await;
    met(&lost, 1).await;
    t.edit("VirtualNetwork/parent", json!({"subnets": []})).await;
    drop(held);
    let brief = format!("{id}/subnets/brief");
    until("the subnet to be removed", || t.lives(&brief) == [Created, Deleted]).await;
    t.settled("VirtualNetwork/parent").await;
}
