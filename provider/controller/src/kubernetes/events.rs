//! Kubernetes events. They are core/v1, since Crossplane grants no other, and no reconcile waits for one.

use std::{sync::Arc, time::Duration};

use azure_native_catalog::GROUP_SUFFIX;
use azure_native_contract::EventReason;
use jiff::Timestamp;
use k8s_openapi::{
    api::core::v1::{Event, EventSource, ObjectReference},
    apimachinery::pkg::apis::meta::v1::Time,
};
use kube::{
    Api, Client,
    api::{ObjectMeta, Patch, PatchParams},
};
use tokio::sync::Semaphore;
use tracing::debug;

use super::{FIELD_MANAGER, post_params};
use crate::model::{CachedObject, stable_hash};

/// Past this many unsent events, more are dropped; the log has them all.
const BACKLOG: u32 = 2000;
const SENT_AT_ONCE: usize = 8;
const TIMEOUT: Duration = Duration::from_secs(10);

pub struct Events {
    client: Client,
    backlog: Arc<Semaphore>,
    senders: Arc<Semaphore>,
}

impl Events {
    pub fn new(client: Client) -> Self {
        let (backlog, senders) = (Semaphore::new(BACKLOG as usize), Semaphore::new(SENT_AT_ONCE));
        Self { client, backlog: Arc::new(backlog), senders: Arc::new(senders) }
    }

    /// A warning is one event for each reason, kept up to date, so that a resource that keeps failing floods nothing.
    pub fn record(&self, object: &CachedObject, reason: EventReason, message: &str, count: u32) {
        if !reason.is_warning() {
            return self.send(about(object, reason, message, fastrand::u64(..)), false);
        }
        let event = about(object, reason, message, stable_hash((&object.metadata.uid, reason.to_string())));
        self.send(Event { count: i32::try_from(count.max(1)).ok(), ..event }, true);
    }

    pub fn record_about(&self, subject: ObjectReference, reason: EventReason, message: &str) {
        self.send(event(subject, FIELD_MANAGER.into(), reason, message, fastrand::u64(..)), false);
    }

    pub async fn flush(&self) {
        drop(self.backlog.acquire_many(BACKLOG).await);
    }

    fn send(&self, event: Event, may_exist: bool) {
        let Ok(place) = self.backlog.clone().try_acquire_owned() else { return };
        let namespace = event.involved_object.namespace.as_deref().unwrap_or("default");
        let (api, senders) = (Api::<Event>::namespaced(self.client.clone(), namespace), self.senders.clone());
        tokio::spawn(async move {
            let _held = (place, senders.acquire().await);
            let sent = Box::pin(async {
                if may_exist {
                    let name = event.metadata.name.as_deref().unwrap_or_default();
                    api.patch(name, &PatchParams::apply(FIELD_MANAGER).force(), &Patch::Apply(&event)).await
                } else {
                    api.create(&post_params(), &event).await
                }
            });
            if let Ok(Err(error)) = tokio::time::timeout(TIMEOUT, sent).await {
                debug!(%error, "cannot record an event");
            }
        });
    }
}

fn about(object: &CachedObject, reason: EventReason, message: &str, suffix: u64) -> Event {
    let (resource, entry) = (object.key.kind.api_resource(), object.key.kind.entry());
    let component = format!("managed/{}.{}.{GROUP_SUFFIX}", entry.kind.to_lowercase(), entry.group);
    let subject = ObjectReference {
        api_version: Some(resource.api_version),
        kind: Some(resource.kind),
        namespace: Some(object.metadata.namespace.clone()),
        name: Some(object.metadata.name.clone()),
        uid: Some(object.metadata.uid.clone()),
        ..ObjectReference::default()
    };
    let mut event = event(subject, component, reason, message, suffix);
    event.metadata.annotations = Some([("external-name".into(), object.external_name().into())].into());
    event
}

fn event(
    subject: ObjectReference,
    component: String,
    reason: EventReason,
    message: &str,
    suffix: u64,
) -> Event {
    let name = subject.name.as_deref().unwrap_or_default();
    let name = name[..name.floor_char_boundary(200)].trim_end_matches(['-', '.']);
    let now = Some(Time(Timestamp::now()));
    Event {
        metadata: ObjectMeta { name: Some(format!("{name}.{suffix:016x}")), ..ObjectMeta::default() },
        involved_object: subject,
        type_: Some(if reason.is_warning() { "Warning" } else { "Normal" }.into()),
        reason: Some(reason.to_string()),
        message: Some(message.into()),
        source: Some(EventSource { component: Some(component), host: None }),
        count: Some(1),
        first_timestamp: now.clone(),
        last_timestamp: now,
        ..Event::default()
    }
}
