use std::{collections::HashMap, time::Duration};

use tokio::{
    task::JoinSet,
    time::{Instant, sleep},
};

use super::*;

const CLUSTERS: &str = "Microsoft.ContainerService/managedClusters";
const IDENTITIES: &str = "Microsoft.ManagedIdentity/userAssignedIdentities";
const NETWORKS: &str = "Microsoft.Network/virtualNetworks";

fn resource(subscription: &str, arm_type: &str, name: usize) -> String {
    format!("/subscriptions/{subscription}/resourceGroups/g/providers/{arm_type}/r{name}")
}

/// A server with Azure's published write buckets, which fails the test where Azure would answer 429.
fn strict_server(tokens_left: f64) -> Arc<Fake> {
    let mut levels = HashMap::new();
    Fake::new(move |seen| {
        let path = seen.url.path();
        let mut buckets = vec![("arm", 200.0, 10.0)];
        match id(path).namespace() {
            "Microsoft.Network" => buckets.push(("network", 1000.0, 1000.0 / 300.0)),
            "Microsoft.Storage" => {
                buckets.extend([("second", 10.0, 10.0), ("hour", 1200.0, 1200.0 / 3600.0)])
            }
            "Microsoft.ContainerService" => buckets.push((path, 20.0, 1.0 / 60.0)),
            _ => {}
        }
        for (name, size, refill) in buckets {
            let initial = if name == "arm" { tokens_left } else { size };
            let (tokens, at) = levels.entry(name.to_owned()).or_insert((initial, Instant::now()));
            *tokens = f64::min(size, *tokens + at.elapsed().as_secs_f64() * refill) - 1.0;
            *at = Instant::now();
            assert!(*tokens >= 0.0, "the bucket `{name}` is overdrawn");
        }
        let remaining = (levels["arm"].0 as u32).to_string();
        reply(200, &[("x-ms-ratelimit-remaining-subscription-writes", &remaining)], json!({}))
    })
}

/// Starts all the writes at once, as a controller would. Gives the seconds they took, and how often they were deferred.
async fn write_all(client: &Client, ids: impl Iterator<Item = String>) -> (f64, usize) {
    let start = Instant::now();
    let write_one = |(client, id): (Client, String)| async move {
        let mut deferrals = 0;
        while let Err(error) = write(&client, Method::Put, &id).await {
            assert!(error.is_deferred() && !error.outcome_unknown(), "{error}");
            deferrals += 1;
            sleep(error.retry_after().unwrap()).await;
        }
        deferrals
    };
    let tasks: JoinSet<usize> = ids.map(|id| write_one((client.clone(), id))).collect();
    let deferrals = tasks.join_all().await.into_iter().sum();
    (start.elapsed().as_secs_f64(), deferrals)
}

#[tokio::test(start_paused = true)]
async fn a_backlog_gets_no_429_and_uses_most_of_the_binding_rate() {
    for (arm_type, count, size, refill) in [
        (IDENTITIES, 2000, 200, 10.0),
        (NETWORKS, 2500, 1000, 1000.0 / 300.0),
        ("Microsoft.Storage/storageAccounts", 600, 10, 10.0),
    ] {
        let client = strict_server(200.0).client();
        let (seconds, deferrals) =
            write_all(&client, (0..count).map(|name| resource("s", arm_type, name))).await;
        let used = count as f64 / (f64::from(size) + refill * seconds);
        println!("{arm_type}: {:.0}% of the allowance, {deferrals} deferrals", used * 100.0);
        assert!(used > 0.85, "{arm_type}: {used}");
        assert!(deferrals < 10 * count, "{arm_type}: {deferrals}");
    }
}

#[tokio::test(start_paused = true)]
async fn calls_that_a_narrow_bucket_holds_back_cost_the_others_nothing() {
    let client = strict_server(200.0).client();
    let one_cluster = write_all(&client, (0..100).map(|_| resource("s", CLUSTERS, 0)));
    let others = async {
        sleep(Duration::from_secs(30)).await;
        write_all(&client, (1..=180).map(|name| resource("s", CLUSTERS, name))).await
    };
    let ((held, _), (others, _)) = tokio::join!(one_cluster, others);
    assert_eq!(others, 0.0);
    assert!((4800.0..6000.0).contains(&held), "{held}");
}

#[tokio::test(start_paused = true)]
async fn a_new_process_learns_how_little_is_left() {
    let client = strict_server(3.0).client();
    write_all(&client, (0..100).map(|name| resource("s", IDENTITIES, name))).await;
}

#[tokio::test(start_paused = true)]
async fn each_principal_has_its_own_budget() {
    let settings = Settings { credentials: vec![secret_of("a"), secret_of("b")], ..settings() };
    let client = Fake::new(|_| ok(in_state("Succeeded"))).client_with(settings, Arc::default());
    assert_eq!(write_all(&client, (0..360).map(|name| resource("s", IDENTITIES, name))).await, (0.0, 0));
}

#[tokio::test(start_paused = true)]
async fn a_sovereign_cloud_has_hourly_limits() {
    let settings = Settings { cloud: Cloud::named("china").unwrap(), ..settings() };
    let client = Fake::new(|_| ok(in_state("Succeeded"))).client_with(settings, Arc::default());
    let (seconds, _) = write_all(&client, (0..1400).map(|name| resource("s", IDENTITIES, name))).await;
    assert!(seconds > 600.0, "{seconds}");
}

/// After one network write gets this answer: which of these writes are held back?
async fn held_after(answer: Reply) -> [bool; 3] {
    let mut answer = Some(answer);
    let client = Fake::new(move |_| answer.take().unwrap_or_else(|| ok(in_state("Succeeded")))).client();
    put(&client).await.unwrap_err();
    get(&client).await.unwrap();
    let mut held = [false; 3];
    for (held, (subscription, arm_type)) in
        held.iter_mut().zip([("S", NETWORKS), ("s", IDENTITIES), ("other", NETWORKS)])
    {
        if let Err(error) = write(&client, Method::Put, &resource(subscription, arm_type, 1)).await {
            assert!(error.retry_after().unwrap() >= Duration::from_secs(100));
            *held = true;
        }
    }
    held
}

#[tokio::test(start_paused = true)]
async fn a_429_holds_back_only_what_it_is_about() {
    let answer = |error| reply(429, &[("retry-after", "100")], json!({"error": error}));
    assert_eq!(
        held_after(answer(json!({"code": "SubscriptionRequestsThrottled"}))).await,
        [true, true, false]
    );
    assert_eq!(held_after(answer(json!({"code": "TooManyRequests"}))).await, [true, false, false]);
    let lock =
        json!({"code": "RetryableError", "details": [{"code": "RetryableErrorDueToAnotherOperation"}]});
    assert_eq!(held_after(answer(lock)).await, [false; 3]);
}

#[tokio::test(start_paused = true)]
async fn without_retry_after_the_pause_doubles_until_a_call_passes() {
    let throttled = || refusal(429, "TooManyRequests");
    let client =
        Fake::scripted([throttled(), throttled(), throttled(), ok(in_state("Succeeded")), throttled()])
            .client();
    let (start, mut waits) = (Instant::now(), Vec::new());
    for _ in 0..5 {
        waits.extend(put(&client).await.err().map(|error| error.retry_after().unwrap().as_secs()));
    }
    assert_eq!(waits, [2, 4, 8, 2]);
    assert_eq!(start.elapsed().as_secs(), 14);
}

#[test]
fn retry_after_is_read_in_every_form() {
    let wait = |name, value| reply(429, &[(name, value)], Value::Null).unwrap().retry_after();
    assert_eq!(wait("x-ms-retry-after-ms", "1500"), Some(Duration::from_millis(1500)));
    assert_eq!(wait("retry-after", "18446744073709551615"), Some(Duration::from_secs(3600)));
    assert_eq!(wait("retry-after", "Fri, 01 Jan 2100 00:00:00 GMT"), Some(Duration::from_secs(3600)));
    assert_eq!(wait("retry-after", "-1"), None);
}

#[tokio::test(start_paused = true)]
async fn idle_buckets_are_dropped() {
    let limiter = Arc::new(Limiter::default());
    let client = Fake::new(|_| ok(in_state("Succeeded"))).client_with(settings(), limiter.clone());
    write_all(&client, (0..50).map(|name| resource("s", CLUSTERS, name))).await;
    assert_eq!(limiter.bucket_count(), 52);
    sleep(Duration::from_secs(120)).await;
    get(&client).await.unwrap();
    assert_eq!(limiter.bucket_count(), 3);
}
