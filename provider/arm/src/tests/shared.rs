//! Replays real recordings of ARM.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::*;

const MONITOR: &str = "azure-asyncoperation";

#[derive(Clone, Deserialize)]
struct Exchange {
    method: String,
    url: Url,
    status: u16,
    headers: BTreeMap<String, String>,
    body: Value,
    #[serde(default)]
    via: String,
}

#[derive(Deserialize)]
struct Recording {
    kind: String,
    outcome: Option<String>,
    #[serde(flatten)]
    start: Exchange,
    #[serde(default)]
    polls: Vec<Exchange>,
}

fn recordings(kind: &str) -> impl Iterator<Item = (usize, Recording)> {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/recordings/operations.jsonl");
    let text = std::fs::read_to_string(path).unwrap();
    let all: Vec<Recording> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    (1..).zip(all).filter(move |(_, recording)| recording.kind == kind)
}

impl Exchange {
    fn reply(&self) -> Reply {
        let headers: Vec<_> =
            self.headers.iter().map(|(name, value)| (name.as_str(), value.as_str())).collect();
        reply(self.status, &headers, self.body.clone())
    }

    /// Makes this call. An action that has returned has succeeded.
    async fn call(&self, client: &Client) -> Result<Progress, Error> {
        match self.method.as_str() {
            "GET" | "HEAD" => get(client).await.map(|_| Progress::Succeeded),
            "POST" => client.action(&id(NETWORK), "act", VERSION).await.map(|_| Progress::Succeeded),
            method => {
                write(client, azure_native_json::from_value(json!(method)).unwrap(), self.id().as_str()).await
            }
        }
    }

    fn id(&self) -> ArmId {
        self.url.path().replace("//", "/").replace('%', "_").parse().unwrap()
    }
}

impl Recording {
    /// The start, less the URLs that the recorded client did not poll to the end: their answers are unknown.
    fn start_as_polled(&self) -> Exchange {
        let mut start = self.start.clone();
        let ends_monitor = |poll: &Exchange| {
            let status = poll.body["status"].as_str().unwrap_or_default().to_lowercase();
            poll.via == MONITOR && ["succeeded", "failed", "canceled"].contains(&status.as_str())
        };
        let by_monitor = self.polls.iter().any(ends_monitor);
        let by_location = self.polls.iter().any(|poll| poll.via == "location" && poll.status != 202);
        if !by_monitor {
            start.headers.retain(|name, _| name != MONITOR && name != "operation-location");
        }
        if !by_location && (!by_monitor || start.method == "POST") {
            start.headers.remove("location");
        }
        start
    }

    /// Answers each mechanism with what was recorded for it, in order. The recordings fold repeated
    /// polls, whose signed URLs differ, so a poll is not found by its own URL.
    fn server(&self, start: Exchange) -> Arc<Fake> {
        let (mut polls, id) = (self.polls.clone(), start.id());
        let monitor = start.headers.get(MONITOR).map(|url| Url::parse(url).unwrap());
        let mut location = start.headers.get("location").and_then(|url| Url::parse(url).ok());
        let mut start = Some(start);
        Fake::new(move |seen| {
            if let Some(start) = start.take() {
                return start.reply();
            }
            let is_via = |poll: &Exchange| match poll.via.as_str() {
                MONITOR => monitor.as_ref() == Some(&seen.url),
                "location" => location.as_ref() == Some(&seen.url),
                _ => {
                    seen.url.path() == id.url_path()
                        && seen.url.query() == Some(&format!("api-version={VERSION}"))
                }
            };
            let Some(at) = polls.iter().position(is_via) else { return refusal(410, "NotRecorded") };
            let poll = polls.remove(at);
            if let Some(next) = poll.headers.get("location").filter(|_| poll.via == "location") {
                location = next.parse().ok();
            }
            poll.reply()
        })
    }
}

#[tokio::test(start_paused = true)]
#[ignore = "needs ../shared"]
async fn every_recorded_operation_ends_as_it_did() {
    let (mut tally, mut wrong) = (BTreeMap::<_, usize>::new(), Vec::new());
    for (line, recording) in recordings("lro") {
        let start = recording.start_as_polled();
        let route = if start.headers == recording.start.headers {
            "as recorded"
        } else {
            "by the recorded client's route"
        };
        let client = recording.server(start.clone()).client();
        let progress = match start.call(&client).await {
            Ok(progress) => finish(&client, progress).await,
            Err(error) => Progress::Failed(error),
        };
        // The recording calls a DELETE failed whose Location answers that the resource does not exist.
        let says_gone =
            |poll: &Exchange| poll.via == "location" && poll.body["error"]["code"] == "ResourceNotFound";
        let outcome = match (recording.outcome.as_deref().unwrap(), &progress) {
            ("succeeded", Progress::Succeeded) => "succeeded",
            ("failed" | "canceled", Progress::Failed(error)) if error.code().is_some() => "failed",
            ("failed", Progress::Lost)
                if start.method == "DELETE" && recording.polls.iter().any(says_gone) =>
            {
                "gone"
            }
            (recorded, _) => {
                wrong.push(format!("line {line}: {recorded}, but {progress:?}"));
                continue;
            }
        };
        *tally.entry((outcome, route)).or_default() += 1;
    }
    println!("{tally:#?}");
    assert!(wrong.is_empty(), "{wrong:#?}");
    assert_eq!(tally.values().sum::<usize>(), 291);
}

#[tokio::test(start_paused = true)]
#[ignore = "needs ../shared"]
async fn every_recorded_error_is_understood() {
    let (mut count, mut busy, mut throttled) = (0, Vec::new(), Vec::new());
    for (line, Recording { start, .. }) in recordings("error") {
        count += 1;
        let answer = start.clone();
        let result = start.call(&Fake::new(move |_| answer.reply()).client()).await;
        let fault = ["error", "Error"].iter().find_map(|key| start.body.get(key)).unwrap_or(&start.body);
        let member =
            |keys: [&str; 2]| keys.iter().find_map(|key| fault.get(key)).filter(|value| !value.is_null());
        let code = member(["code", "Code"])
            .map(|code| code.to_string().replace('"', ""))
            .filter(|code| !code.is_empty());
        let is_elsewhere = matches!(code.as_deref(), Some("SubscriptionNotFound" | "InvalidResourceType"));
        if start.status == 404 && !is_elsewhere && ["GET", "HEAD", "DELETE"].contains(&start.method.as_str())
        {
            assert!(result.is_ok(), "line {line}: {result:?}");
            continue;
        }
        let error = result.expect_err(&format!("line {line}"));
        let text = error.to_string();
        assert_eq!(error.status(), Some(start.status), "line {line}");
        assert!(
            text.starts_with(code.as_deref().unwrap_or_default()) && !text.is_empty(),
            "line {line}: {text}"
        );
        let first_word =
            member(["message", "Message"]).and_then(|message| message.as_str()?.split_whitespace().next());
        assert!(
            text.contains(first_word.unwrap_or_default()) && !text.contains("&s=REDACTED"),
            "line {line}: {text}"
        );
        assert_eq!(error.outcome_unknown(), start.status >= 500 && start.method != "GET", "line {line}");
        if error.is_busy() {
            busy.push(line);
        } else if error.is_throttled() {
            assert!(error.retry_after().is_some(), "line {line}");
            throttled.push(line);
        }
    }
    assert_eq!(count, 199);
    assert_eq!(throttled, [297, 345, 367, 376, 383]);
    assert_eq!(busy, [302, 318, 329, 344, 357, 405, 414, 423, 426, 456, 482]);
}

#[test]
#[ignore = "reads ../shared"]
fn every_recorded_read_is_a_resource_or_only_an_operations_status() {
    let lines = |file: &str| -> Vec<Value> {
        let path = format!("{}/../../../shared/recordings/{file}.jsonl", env!("CARGO_MANIFEST_DIR"));
        std::fs::read_to_string(path)
            .unwrap()
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    };
    let (trips, lives) = (lines("roundtrips"), lines("lives"));
    let steps = lives.iter().flat_map(|life| life["steps"].as_array().unwrap());
    let reads =
        steps.filter(|step| step["method"] == "GET" && step["status"] == 200).map(|step| &step["body"]);
    let bodies: Vec<_> =
        trips.iter().map(|trip| &trip["get"]).chain(reads).filter_map(Value::as_object).collect();
    assert!(bodies.len() > 6000);
    for body in bodies {
        assert_eq!(crate::answer::is_resource(body), !body.keys().eq(["status"]), "{body:?}");
    }
}
