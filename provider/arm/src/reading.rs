//! Reads a resource, or a part of it, in the way that its type has.

use azure_native_catalog::{Behaviour, Part, ReadBy, Reading, Refusal};
use azure_native_json::{Value, json};

use crate::{ArmId, Client, Error, Resource, answer::is_resource, exchange::Call, limiter::Verb};

impl Client {
    /// [`Self::get`] for a type of this behaviour. An ambiguous refusal is still an error.
    pub async fn observe(
        &self,
        id: &ArmId,
        api_version: &str,
        behaviour: &Behaviour,
    ) -> Result<Option<Resource>, Error> {
        let named = |mut body: Value| {
            (body["id"], body["name"], body["type"]) =
                (id.as_str().into(), id.name().into(), id.arm_type().into());
            Resource { body, etag: None }
        };
        let read = match behaviour.read_by {
            ReadBy::Get => self.get(id, api_version).await,
            ReadBy::Head => {
                let call = Call::new(Verb::Head, id, self.url(id, api_version));
                Box::pin(self.send(call)).await.map(|_| Some(named(json!({}))))
            }
            ReadBy::Post => Box::pin(self.listed(id, "list", api_version)).await.map(|it| Some(named(it))),
            ReadBy::Parent => {
                let parent = id.parent().unwrap_or_else(|| id.clone());
                Box::pin(self.get(&parent, api_version)).await.map(|it| it.map(|parent| named(parent.body)))
            }
        };
        match read {
            Err(error) if error.is_absent() || error.is_among(&behaviour.absent_on, false) => Ok(None),
            read => read,
        }
    }

    /// The answer of the call that shows a part.
    pub async fn part(&self, id: &ArmId, api_version: &str, part: &Part) -> Result<Value, Error> {
        if let Reading::Post { .. } = part.by {
            return self.listed(id, &part.at, api_version).await;
        }
        let at = id.join(&part.at).map_err(Error::local)?;
        let found = self.get(&at, api_version).await?;
        found.map(|it| it.body).ok_or_else(|| Error::local(format_args!("Azure does not show {at}")))
    }

    /// What is written next rests on it, so an answer with no `properties` must not pass for an empty one.
    async fn listed(&self, id: &ArmId, action: &str, api_version: &str) -> Result<Value, Error> {
        match self.action(id, action, api_version).await? {
            Value::Object(body) if is_resource(&body) && body.contains_key("properties") => Ok(body.into()),
            _ => Err(Error::local(format_args!(
                "Azure answered POST {id}/{action}, but not with the resource"
            ))),
        }
    }
}

impl Error {
    /// Whether it is one of the refusals that are, or are not, ambiguous.
    pub fn is_among(&self, refusals: &[Refusal], ambiguous: bool) -> bool {
        refusals.iter().any(|refusal| {
            refusal.ambiguous == ambiguous
                && self.status() == Some(refusal.status)
                && self.has_code(&[&refusal.code])
                && refusal.says.iter().all(|words| self.messages().any(|message| message.contains(words)))
        })
    }
}
