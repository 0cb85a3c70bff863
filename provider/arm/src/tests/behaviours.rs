//! Calls that are particular to a type, and to auxiliary tenants.

use std::time::Duration;

use azure_native_catalog::Behaviour;

use super::*;

const AUXILIARY: &str = "x-ms-authorization-auxiliary";
const GROUP: &str = "/subscriptions/s/resourceGroups/g/providers";

fn behaviour(keys: Value) -> Behaviour {
    azure_native_json::from_value(keys).unwrap()
}

#[tokio::test]
async fn a_refusal_means_absence_only_for_the_type_that_says_so() {
    let on = |ambiguous| {
        behaviour(
            json!({"absentOn": [{"status": 404, "code": "SubscriptionNotFound", "ambiguous": ambiguous}]}),
        )
    };
    let client = Fake::new(|_| refusal(404, "SubscriptionNotFound")).client();
    for (behaviour, is_absent) in [(on(false), true), (on(true), false), (Behaviour::default(), false)] {
        let read = client.observe(&id(NETWORK), VERSION, &behaviour).await;
        assert_eq!(read.ok(), is_absent.then_some(None));
    }
}

#[tokio::test]
async fn a_resource_with_no_get_is_read_in_its_own_way() {
    let child = id(&format!("{NETWORK}/links/a"));
    for (by, answer, call) in [
        ("head", reply(204, &[], Value::Null), format!("HEAD {child}")),
        ("post", ok(json!({"name": "x", "type": "t", "properties": {}})), format!("POST {child}/list")),
        ("parent", ok(in_state("Succeeded")), format!("GET {NETWORK}")),
    ] {
        let (fake, by) =
            (Fake::scripted([answer, refusal(404, "NotFound")]), behaviour(json!({"readBy": by})));
        let found = fake.client().observe(&child, VERSION, &by).await.unwrap().unwrap();
        assert_eq!((&found.body["id"], fake.calls()), (&json!(child), vec![call]));
        assert_eq!(fake.client().observe(&child, VERSION, &by).await.unwrap(), None);
    }
    let hollow = Fake::scripted([ok(json!({"id": "/a/b", "name": "b", "type": "t"}))]).client();
    assert!(hollow.observe(&child, VERSION, &behaviour(json!({"readBy": "post"}))).await.is_err());
}

#[tokio::test]
async fn a_write_has_its_query_and_its_tenant_header() {
    let (fake, query) = (Fake::scripted([ok(Value::Null)]), [("userEmail".to_owned(), "a&b@c".to_owned())]);
    let write = Write {
        method: Method::Delete,
        id: &id(NETWORK),
        api_version: "1",
        query: &query,
        body: None,
        if_match: None,
    };
    fake.client().naming_tenant(Some("x-ms-client-tenant-id"), "t").write(&write).await.unwrap();
    let seen = fake.calls.lock()[0].clone();
    assert_eq!(seen.url.query(), Some("api-version=1&userEmail=a%26b%40c"));
    assert_eq!(seen.headers["x-ms-client-tenant-id"], "t");
}

#[tokio::test]
async fn a_provider_that_says_in_words_that_it_is_not_registered_is_registered() {
    let message = "The subscription 's' is not registered to use microsoft.insights.";
    let conflict = reply(409, &[], json!({"code": "Conflict", "message": message}));
    let fake = Fake::scripted([conflict, ok(json!({})), ok(json!({}))]);
    let setting = format!("{NETWORK}/providers/Microsoft.Insights/diagnosticSettings/d");
    write(&fake.client(), Method::Put, &setting).await.unwrap();
    assert_eq!(fake.calls()[1], "POST /subscriptions/s/providers/Microsoft.Insights/register");
}

#[tokio::test]
async fn only_an_objection_to_the_body_is_a_rejection() {
    for (status, code, rejects) in [
        (400, "InvalidParameter", true),
        (409, "PropertyChangeNotAllowed", true),
        (403, "RequestDisallowedByPolicy", true),
        (403, "AuthorizationFailed", false),
        (409, "ScopeLocked", false),
        (404, "ParentResourceNotFound", false),
        (500, "Oops", false),
    ] {
        let error = put(&Fake::scripted([refusal(status, code)]).client()).await.unwrap_err();
        assert_eq!(error.rejects_body(), rejects, "{code}");
    }
}

#[tokio::test]
async fn a_write_shows_a_token_of_each_auxiliary_tenant_and_a_read_shows_none() {
    let with = |tenants: &[&str]| Settings {
        auxiliary_tenants: tenants.iter().map(|it| (*it).into()).collect(),
        ..settings()
    };
    let fake = Fake::new(|_| ok(in_state("Succeeded")));
    let client = fake.client_with(with(&["hub", "other.example"]), Arc::default());
    get(&client).await.unwrap();
    put(&client).await.unwrap();
    let tenants: Vec<_> =
        fake.sign_ins.lock().iter().map(|it| it.url.path().replace("/oauth2/v2.0/token", "")).collect();
    assert_eq!(tenants, ["/tenant", "/hub", "/other.example"]);
    let shown: Vec<_> = fake.calls.lock().iter().map(|seen| seen.headers.get(AUXILIARY).cloned()).collect();
    assert_eq!(shown, [None, Some("Bearer token-2, Bearer token-3".parse().unwrap())]);

    let managed = vec![Credential::ManagedIdentity { client_id: None, endpoint: None }];
    for (settings, problem) in [
        (with(&["a", "b", "c", "d"]), "at most 3"),
        (with(&["../x"]), "neither an ID nor a domain"),
        (Settings { credentials: managed, ..with(&["hub"]) }, "managed identity"),
    ] {
        let error = Client::over(settings, Arc::default(), |_| Ok(fake.clone())).unwrap_err();
        assert!(error.to_string().contains(problem), "{error}");
    }
}

/// Which of the `others` are held back after a 429 for `first`.
async fn paused_by(first: &str, policies: &str, others: [&str; 2]) -> Vec<bool> {
    let headers = [("retry-after", "600"), ("x-ms-ratelimit-remaining-resource", policies)];
    let mut throttled = Some(reply(429, &headers, json!({"code": "TooManyRequests"})));
    let client = Fake::new(move |_| throttled.take().unwrap_or_else(|| ok(in_state("Succeeded")))).client();
    let read = async |path: &str| client.get(&id(&format!("{GROUP}/Microsoft.{path}")), VERSION).await;
    assert!(read(first).await.unwrap_err().is_throttled());
    vec![read(others[0]).await.is_err(), read(others[1]).await.is_err()]
}

#[tokio::test(start_paused = true)]
async fn a_429_about_one_zone_or_machine_holds_back_only_that() {
    let zones = ["Network/dnsZones/z/TXT/b", "Network/virtualNetworks/n"];
    assert_eq!(paused_by("Network/dnsZones/z/A/a", "", zones).await, [true, false]);
    let disks = ["Compute/disks/a", "Compute/disks/b"];
    assert_eq!(paused_by(disks[0], "", disks).await, [true, false]);
    let machines = ["Compute/virtualMachines/a", "Compute/virtualMachines/b"];
    let left = |all, own| {
        format!(
            "Microsoft.Compute/LowCostGetSubscriptionMaximum;{all},Microsoft.Compute/LowCostGetResource;{own}"
        )
    };
    assert_eq!(paused_by(machines[0], &left(23999, 0), machines).await, [true, false]);
    assert_eq!(paused_by(machines[0], &left(0, 31), machines).await, [true, true]);
}

#[tokio::test(start_paused = true)]
async fn a_machine_with_no_reads_left_is_waited_for() {
    let headers = [("x-ms-ratelimit-remaining-resource", "Microsoft.Compute/LowCostGetResource;1")];
    let client = Fake::new(move |_| reply(200, &headers, in_state("Succeeded"))).client();
    let (machine, start) =
        (id(&format!("{GROUP}/Microsoft.Compute/virtualMachines/a")), tokio::time::Instant::now());
    for _ in 0..2 {
        client.get(&machine, VERSION).await.unwrap();
    }
    assert!(start.elapsed() >= Duration::from_secs(5));
}
