//! Waits for the result of a POST. Actions that list keys take seconds at most, so this is not stored.

use std::time::Duration;

use azure_native_json::Value;
use http::StatusCode;
use tokio::time::{Instant, sleep};

use super::{SignedUrl, poll::Status};
use crate::{ArmId, Client, Error, transport::Answer};

const PATIENCE: Duration = Duration::from_secs(60);
const POLL_WAITS: (Duration, Duration) = (Duration::from_secs(1), Duration::from_secs(15));

impl Client {
    pub(crate) async fn result_of_action(&self, id: &ArmId, mut answer: Answer) -> Result<Value, Error> {
        let deadline = Instant::now() + PATIENCE;
        let mut location = self.link(&answer, "location");
        if let Some(monitor) = self.status_link(&answer) {
            loop {
                pause(&answer, deadline).await?;
                answer = self.fetch(id, Some(&monitor)).await?;
                match Status::of(&answer)? {
                    Status::Running => {}
                    Status::Failed(error) => return Err(error),
                    Status::Succeeded | Status::Unreadable => break,
                }
            }
            if location.is_none() {
                return answer.json();
            }
            answer = self.fetch(id, location.as_ref()).await?;
        }
        while answer.status == StatusCode::ACCEPTED {
            location = self.link(&answer, "location").or(location);
            pause(&answer, deadline).await?;
            answer = self.fetch(id, location.as_ref()).await?;
        }
        answer.json()
    }

    async fn fetch(&self, id: &ArmId, url: Option<&SignedUrl>) -> Result<Answer, Error> {
        let lost = || Error::local("Azure accepted the action, but its result cannot be read");
        self.follow(id, url.ok_or_else(lost)?).await?.ok_or_else(lost)
    }
}

async fn pause(answer: &Answer, deadline: Instant) -> Result<(), Error> {
    if Instant::now() > deadline {
        return Err(Error::local(format_args!("the action did not end within {} s", PATIENCE.as_secs())));
    }
    sleep(answer.retry_after().unwrap_or_default().clamp(POLL_WAITS.0, POLL_WAITS.1)).await;
    Ok(())
}
