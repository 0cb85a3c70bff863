use std::time::Duration;

use super::*;

/// Links that a token must not follow.
pub const FOREIGN: [&str; 9] = [
    "https://other.example/next",
    "https://management.azure.com.other.example/next",
    "https://notmanagement.azure.com/next",
    "https://management.azure.com@other.example/next",
    "https://user@management.azure.com/next",
    "http://management.azure.com/next",
    "https://management.azure.com:8443/next",
    "//other.example/next",
    "/\\other.example/next",
];

async fn list(fake: &Arc<Fake>) -> Result<Vec<Value>, Error> {
    fake.client().list(&id(NETWORK).collection().unwrap(), VERSION).await
}

#[tokio::test]
async fn only_true_absence_is_none() {
    for absent in [
        refusal(404, "ResourceNotFound"),
        refusal(404, "ResourceGroupNotFound"),
        reply(404, &[], Value::Null),
        refusal(409, "MissingSubscriptionRegistration"),
    ] {
        assert_eq!(get(&Fake::scripted([absent]).client()).await.unwrap(), None);
    }
    for unknown in [
        refusal(404, "SubscriptionNotFound"),
        refusal(404, "InvalidResourceType"),
        reply(404, &[("x-ms-error-code", "subscriptionnotfound")], Value::Null),
        refusal(403, "AuthorizationFailed"),
        ok(Value::Null),
        ok(json!("<html>")),
        ok(json!([])),
        ok(json!({})),
        ok(json!({"error": {"code": "Oops", "message": "No."}, "requestId": "1"})),
        ok(json!({"value": []})),
        ok(json!({"value": [in_state("Succeeded")], "nextLink": null})),
        ok(json!({"id": NETWORK, "name": "n", "properties": {}})),
        ok(json!({"id": "/operations/1", "name": "1", "status": "InProgress", "startTime": "now"})),
        ok(json!({"properties": {"provisioningState": "Succeeded"}})),
        ok(json!({"type": "about:blank", "title": "Bad gateway", "traceId": "1"})),
        ok(json!({"healthy": true})),
        ok(json!("{\"a\":".repeat(10_000))),
    ] {
        get(&Fake::scripted([unknown]).client()).await.unwrap_err();
    }
}

#[tokio::test]
async fn the_etag_comes_from_the_header_or_the_body() {
    for answer in [
        reply(200, &[("etag", "1")], json!({"name": "n", "type": "t", "etag": "2"})),
        ok(json!({"name": "n", "type": "t", "etag": "1"})),
        ok(json!("\u{feff}{\"name\": \"n\", \"type\": \"t\", \"eTag\": \"1\"}")),
    ] {
        let resource = get(&Fake::scripted([answer]).client()).await.unwrap().unwrap();
        assert_eq!(resource.etag.as_deref(), Some("1"));
    }
}

#[tokio::test]
async fn names_and_versions_stay_text() {
    let fake = Fake::scripted([ok(in_state("Succeeded"))]);
    let (client, id) = (fake.client(), id("/subscriptions/s/resourceGroups/a b&é"));
    let mut write = Write {
        method: Method::Put,
        id: &id,
        api_version: "1&x=#",
        query: &[],
        body: None,
        if_match: Some("W/\"1\""),
    };
    client.write(&write).await.unwrap();
    write.if_match = Some("1\r\nx: y");
    client.write(&write).await.unwrap_err();
    client.action(&id, "../other", VERSION).await.unwrap_err();

    let seen = &fake.calls.lock()[0];
    let path = "/subscriptions/s/resourceGroups/a%20b%26%C3%A9?api-version=1%26x%3D%23";
    assert_eq!(seen.url.as_str(), format!("{ARM}{path}"));
    assert_eq!(seen.headers["if-match"], "W/\"1\"");
}

#[tokio::test]
async fn a_list_follows_every_form_of_next_link() {
    let fake = Fake::scripted([
        ok(json!({"value": [1], "nextLink": format!("{ARM}:443/two?$skipToken=a%2Bb%3d")})),
        ok(json!({"value": [], "nextLink": "/three"})),
        ok(json!({"value": null, "nextLink": "https://westus.management.azure.com/four"})),
        ok(json!({"value": [2], "nextLink": ""})),
    ]);
    assert_eq!(list(&fake).await.unwrap(), [1, 2]);
    assert_eq!(fake.calls.lock()[1].url.query(), Some("$skipToken=a%2Bb%3d"));
}

#[tokio::test(start_paused = true)]
async fn a_list_that_is_not_whole_is_an_error() {
    let mut page = 0;
    let endless = Fake::new(move |_| {
        page += 1;
        ok(json!({"value": [], "nextLink": format!("/{page}")}))
    });
    let first = || ok(json!({"value": [1], "nextLink": "/two"}));
    for (fake, expected) in [
        (endless, "limit of 1000 pages"),
        (Fake::new(move |_| first()), "links to itself"),
        (Fake::scripted([first(), refusal(500, "Broken")]), "Broken"),
        (Fake::scripted([ok(json!({"name": "no list"}))]), "not the expected JSON"),
    ] {
        let error = list(&fake).await.unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
}

#[tokio::test]
async fn pages_that_link_to_each_other_are_given_up_at_the_first_repeat() {
    let fake = Fake::scripted(["/a", "/b", "/a"].map(|link| ok(json!({"value": [], "nextLink": link}))));
    assert!(list(&fake).await.unwrap_err().to_string().contains("to an earlier one"));
}

/// A resource, and a page, with so many of an item.
fn holding(count: usize, item: &str) -> Reply {
    let items = format!("{item},").repeat(count);
    let body = format!(r#"{{"id": "/a/b", "kind": "k", "value": [{}]}}"#, &items[..items.len() - 1]);
    ok(Value::Null).map(|answer| Answer { body: body.into_bytes(), ..answer })
}

#[tokio::test]
async fn an_answer_is_parsed_up_to_the_limits_of_objects_and_values() {
    for (item, most, refusal) in
        [(r#"{"a":1}"#, 74_999, "75000 JSON objects"), ("1", 399_996, "400000 JSON values")]
    {
        let client = Fake::scripted([holding(most, item), holding(most + 1, item)]).client();
        assert!(get(&client).await.is_ok());
        let error = get(&client).await.unwrap_err().to_string();
        assert!(error.contains(refusal), "{error}");
    }
}

#[tokio::test]
async fn a_page_may_hold_more_than_a_resource_and_its_items_may_not() {
    let (collection, mut seen) = (id(NETWORK).collection().unwrap(), 0);
    let huge = format!("[{}1]", "1,".repeat(400_000));
    let client =
        Fake::scripted([holding(80_000, r#"{"a":1}"#), holding(1, &huge), holding(1_500_000, "1")]).client();
    client.list_each(&collection, VERSION, |_| seen += 1).await.unwrap();
    assert_eq!(seen, 80_000);
    for limit in ["400000", "1500000"] {
        assert!(client.list_each(&collection, VERSION, drop).await.unwrap_err().to_string().contains(limit));
    }
}

#[tokio::test]
async fn no_next_link_or_redirect_takes_the_token_elsewhere() {
    for link in FOREIGN {
        let listing = list(&Fake::scripted([ok(json!({"value": [], "nextLink": link}))])).await;
        let reading = get(&Fake::scripted([reply(307, &[("location", link)], Value::Null)]).client()).await;
        for error in [listing.unwrap_err(), reading.unwrap_err()] {
            assert!(error.to_string().contains("outside the configured ARM host"), "{link}: {error}");
        }
    }
}

#[tokio::test]
async fn a_redirect_within_arm_is_followed_a_few_times() {
    let moved = || reply(307, &[("location", "https://westus.management.azure.com/moved")], Value::Null);
    let fake = Fake::scripted([moved(), ok(in_state("Succeeded"))]);
    put(&fake.client()).await.unwrap();
    assert_eq!(fake.calls()[1], "PUT /moved");
    assert_eq!(get(&Fake::new(move |_| moved()).client()).await.unwrap_err().status(), Some(307));
}

#[tokio::test(start_paused = true)]
async fn a_write_of_unknown_outcome_says_so_and_is_not_repeated() {
    for (answer, unknown) in [
        (refusal(500, "InternalServerError"), true),
        (refusal(504, "GatewayTimeout"), true),
        (refusal(408, "RequestTimeout"), true),
        (Err(Failure::Broken("reset".into())), true),
        (Err(Failure::TimedOut), true),
        (Err(Failure::TooLarge), true),
        (Err(Failure::NotSent("refused".into())), false),
        (refusal(400, "BadRequest"), false),
        (refusal(412, "PreconditionFailed"), false),
        (refusal(429, "TooManyRequests"), false),
    ] {
        let error = put(&Fake::scripted([answer]).client()).await.unwrap_err();
        assert_eq!(error.outcome_unknown(), unknown, "{error}");
    }
}

#[tokio::test]
async fn a_read_survives_one_broken_connection() {
    let broken = || Err(Failure::Broken("reset".into()));
    get(&Fake::scripted([broken(), ok(in_state("Succeeded"))]).client()).await.unwrap();
    assert!(!get(&Fake::scripted([broken(), broken()]).client()).await.unwrap_err().outcome_unknown());
}

#[tokio::test(start_paused = true)]
async fn a_hung_call_holds_up_no_other() {
    let client = Fake::scripted([Err(Failure::TimedOut), ok(in_state("Succeeded"))]).client();
    let start = tokio::time::Instant::now();
    let second = async { get(&client).await.map(|_| start.elapsed()) };
    let (hung, second) = tokio::join!(biased; get(&client), second);
    assert_eq!(second.unwrap(), Duration::ZERO);
    assert!(hung.unwrap_err().to_string().contains("no answer within 75 s"));
}

#[tokio::test]
async fn an_error_shows_code_text_details_and_correlation_id() {
    let details =
        json!([{"code": "Inner", "message": "See 'https://a.example/op?s=SIGNED'\r\nfor hunter2."}]);
    for (body, expected) in [
        (
            json!({"error": {"code": "Bad", "message": "No.", "details": details}}),
            "Bad: No. Inner: See 'https://a.example/op' for ***.",
        ),
        (
            json!({"Code": "Bad", "Message": "No.", "Details": [{"Message": "No."}, {"Code": "Bad"}]}),
            "Bad: No.",
        ),
        (json!({"code": 400089, "message": "No.", "details": null}), "400089: No."),
        (json!({"error": "No."}), "No."),
        (json!({"title": "No."}), "No."),
        (json!("<html>"), "Azure answered 400 Bad Request"),
        (json!({"message": "é".repeat(5000)}), &format!("{}…", "é".repeat(2000))),
    ] {
        let fake = Fake::scripted([reply(400, &[("x-ms-correlation-request-id", "c1")], body)]);
        let error = put(&fake.client()).await.unwrap_err().redacted(["hunter2"]);
        assert_eq!(error.to_string(), format!("{expected} (correlation ID c1)"));
    }
}

fn unregistered(namespace: &str) -> Reply {
    let code = "MissingSubscriptionRegistration";
    reply(409, &[], json!({"error": {"code": code, "details": [{"code": code, "target": namespace}]}}))
}

#[tokio::test]
async fn a_write_registers_the_provider_that_azure_names_once() {
    let missing = || unregistered("Microsoft.Insights");
    let fake = Fake::scripted([
        missing(),
        ok(in_state("Succeeded")),
        missing(),
        missing(),
        ok(in_state("Succeeded")),
    ]);
    let client = fake.client();
    assert!(put(&client).await.unwrap_err().is_busy());
    assert!(matches!(put(&client).await, Ok(Progress::Succeeded)));
    let posts: Vec<_> = fake.calls().into_iter().filter(|call| call.starts_with("POST")).collect();
    assert_eq!(posts, ["POST /subscriptions/s/providers/Microsoft.Insights/register"]);
}

#[tokio::test]
async fn a_registration_that_is_refused_or_turned_off_is_reported() {
    let fake = Fake::scripted([unregistered("../../x.y"), refusal(403, "AuthorizationFailed")]);
    let error = put(&fake.client()).await.unwrap_err();
    assert!(error.to_string().contains("Registering it failed: AuthorizationFailed") && !error.is_busy());
    for step in ["Assign the signed-in identity a role", "`az provider register --namespace Microsoft."] {
        assert!(error.to_string().contains(step), "{error}");
    }
    assert_eq!(fake.calls()[1], "POST /subscriptions/s/providers/Microsoft.Network/register");

    let settings = Settings { register_providers: false, ..settings() };
    let client = Fake::scripted([unregistered("Microsoft.Network")]).client_with(settings, Arc::default());
    let error = put(&client).await.unwrap_err().to_string();
    assert!(error.starts_with("MissingSubscriptionRegistration") && error.contains("turned off"), "{error}");
}

#[tokio::test]
async fn the_observer_sees_each_call() {
    let (mut limiter, seen) = (Limiter::unlimited(), Arc::new(Mutex::new(Vec::new())));
    let log = seen.clone();
    limiter.on_response(Box::new(move |method, namespace, status| {
        log.lock().push(format!("{method} {namespace} {status:?}"))
    }));
    let fake = Fake::scripted([refusal(404, "NotFound"), Err(Failure::TooLarge)]);
    let client = fake.client_with(settings(), Arc::new(limiter));
    get(&client).await.unwrap();
    put(&client).await.unwrap_err();
    assert_eq!(*seen.lock(), ["GET Microsoft.Network Some(404)", "PUT Microsoft.Network None"]);
}
