//! Users' text stays text, and the token stays with ARM.

use std::{io::ErrorKind, net::TcpListener};

use azure_native_simulator::{Class, Fault};
use serde_json::json;

use super::lab::{LOCATION, Lab, address_space, in_group, met};

#[tokio::test]
async fn no_name_or_id_reaches_another_resource_or_type() {
    let t = Lab::shared().await;
    let network = t.seed("Network/virtualNetworks/victim", address_space());
    let table = t.seed("Network/routeTables/victim", json!({}));
    let mut cases = Vec::new();
    let names = [
        "victim/routes/x",
        "../virtualNetworks/victim",
        "..",
        "victim?x=",
        "victim#",
        "%76ictim",
        "a\\..\\victim",
    ];
    for name in names {
        cases.push(("RouteTable", name, in_group(json!({}))));
    }
    for group in ["rg/providers/Microsoft.Network/routeTables/victim?", "other/../rg", "%72g"] {
        cases.push(("RouteTable", "victim", json!({"resourceGroupName": group, "location": LOCATION})));
    }
    let subscription = format!("{}/resourceGroups/rg#", t.account.subscription);
    cases.push(("RouteTable", "victim", in_group(json!({"subscriptionId": subscription}))));
    let url = format!("{}{network}", t.azure().url());
    for parent in
        [table, format!("{network}?"), format!("{network}/subnets/a"), format!("{network}/../victim"), url]
    {
        cases.push(("Subnet", "x", json!({"virtualNetworkId": parent, "addressPrefix": "10.0.0.0/24"})));
    }

    for (n, (kind, external_name, fields)) in cases.iter().enumerate() {
        t.declare_named(&format!("{kind}/case-{n}"), external_name, json!({"forProvider": fields})).await;
    }
    for (n, (kind, ..)) in cases.iter().enumerate() {
        t.reason(&format!("{kind}/case-{n}"), "Synced", "ReconcileError").await;
    }
    t.delete_all().await;
    assert!(t.requests().is_empty(), "{:#?}", t.requests());
}

#[tokio::test]
async fn an_inline_childs_name_cannot_lead_out_of_its_parent() {
    let t = Lab::shared().await;
    let system = super::lab::pool("system", "System");
    t.declare_in_group("ManagedCluster/aks", super::lab::cluster(std::slice::from_ref(&system))).await;
    t.settled("ManagedCluster/aks").await;
    t.edit(
        "ManagedCluster/aks",
        json!({"agentPoolProfiles": [system, super::lab::pool("../../victim", "User")]}),
    )
    .await;
    t.message("ManagedCluster/aks", "Synced", "../../victim").await;
    assert_eq!(t.writes().len(), 1);
}

#[tokio::test]
async fn an_odd_but_lawful_name_is_kept_letter_for_letter() {
    let t = Lab::shared().await;
    let name = "Größe (a+b);c=d&e";
    t.declare_named("ResourceGroup/odd", name, json!({"forProvider": {"location": LOCATION}})).await;
    assert_eq!(t.settled("ResourceGroup/odd").await.at_provider()["name"], name);
    t.remove("ResourceGroup/odd").await;
    assert_eq!(t.ever_deleted(), [name]);
}

#[tokio::test]
async fn no_polling_url_redirect_or_next_link_leads_away_from_arm() {
    let t = Lab::shared().await;
    let elsewhere = TcpListener::bind("127.0.0.1:0").unwrap();
    elsewhere.set_nonblocking(true).unwrap();
    let url = format!("https://{}{}?api-version=1", elsewhere.local_addr().unwrap(), t.group());
    let pointing =
        |status, header| Fault::Answer { status, headers: vec![(header, url.clone())], body: "{}".into() };

    let mut lures = Vec::new();
    for (name, class, fault) in [
        ("status", Class::Write, pointing(200, "azure-asyncoperation")),
        ("location", Class::Write, pointing(202, "location")),
        ("redirect", Class::Read, pointing(307, "location")),
    ] {
        let (azure, id) = (t.azure().clone(), t.seed(&format!("Network/routeTables/{name}"), json!({})));
        lures.push(t.inject_once(&id, class, fault));
        // A made-up answer has no effect, so this does what it claims.
        let tagged = id.clone();
        let tag = move || azure.edit(&tagged, |body| body["tags"] = json!({"a": "1"})).unwrap();
        lures.push(t.inject_once(&id, Class::Write, Fault::before(tag)));
        t.declare_in_group(&format!("RouteTable/{name}"), json!({"tags": {"a": "1"}})).await;
    }
    t.declare("ResourceGroup/rg", json!({"location": LOCATION})).await;
    t.settled("ResourceGroup/rg").await;
    for name in ["status", "location", "redirect"] {
        t.settled(&format!("RouteTable/{name}")).await;
    }
    let page = Fault::Answer {
        status: 200,
        headers: Vec::new(),
        body: json!({"value": [], "nextLink": url}).to_string(),
    };
    let paged = t.inject(&format!("{}/resources", t.group()), Class::List, page);
    t.delete("ResourceGroup/rg").await;
    met(&paged, 2).await;

    assert!(lures.iter().all(|lure| lure.hits() == 1) && t.exists(&t.group()));
    assert_eq!(elsewhere.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
}
