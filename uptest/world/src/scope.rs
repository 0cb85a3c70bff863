//! One test's corner of a world. Where something fails, these methods panic with what was seen.

use std::{
    sync::{
        Arc, LazyLock,
        atomic::{AtomicUsize, Ordering},
    },
    time::Duration,
};

use anyhow::Result;
use azure_native_catalog::ArmId;
use azure_native_contract::{Condition, Ready, Reason, Synced, annotation};
use azure_native_simulator::{Class, Request, Simulator};
use k8s_openapi::api::core::v1::{Event, Secret};
use kube::{Api, api::DynamicObject};
use parking_lot::Mutex;
use serde_json::{Value, json};
use tokio::runtime::Runtime;

use crate::{
    Account, Cluster, Key, Object, Provider, ProviderOptions, World, manifest,
    sandbox::last_lines,
    wait::{self, Look, PATIENCE},
};

/// Objects are named as [`Key::parse`] reads them: `Subnet/web`.
pub struct Scope {
    pub cluster: Cluster,
    pub account: Account,
    /// The managed resources that were applied and not deleted, in order.
    applied: Mutex<Vec<Key>>,
    pub world: Arc<World>,
}

fn must<T>(result: Result<T>) -> T {
    result.unwrap_or_else(|error| panic!("{error:#}"))
}

/// Waits until `look` gives `Ok`; its last `Err` says what was seen instead.
pub async fn eventually<T, F: Future<Output = Look<T>>>(what: &str, mut look: impl FnMut() -> F) -> T {
    let look = || {
        let looking = look();
        async { Ok(looking.await) }
    };
    must(wait::until(what, PATIENCE, look).await)
}

impl Scope {
    /// In the shared world. What the test applied is paused when it ends.
    pub async fn shared() -> Self {
        Self::new(must(World::shared().await)).await
    }

    /// In a world of its own, for a test that kills, restarts, passes flags or counts by the metrics.
    pub async fn private(options: ProviderOptions) -> Self {
        Self::new(must(World::start(options).await)).await
    }

    pub async fn new(world: Arc<World>) -> Self {
        static COUNT: AtomicUsize = AtomicUsize::new(1);
        let namespace = format!("test-{:04}", COUNT.fetch_add(1, Ordering::Relaxed));
        let account = must(world.open_account(&namespace).await);
        Self { cluster: must(world.cluster()), account, applied: Mutex::default(), world }
    }

    pub fn azure(&self) -> &Simulator {
        &self.world.azure
    }

    pub fn provider(&self) -> &Provider {
        self.world.provider()
    }

    pub fn key(&self, name: &str) -> Key {
        must(Key::parse(name, &self.account.namespace))
    }

    /// The ID of `path` in the test's subscription: `resourceGroups/rg`.
    pub fn id(&self, path: &str) -> ArmId {
        must(format!("{}/{path}", self.account.scope()).parse().map_err(Into::into))
    }

    /// Applies a YAML stream (JSON is one too), and first the CRDs that it needs. See [`Account::data`] and
    /// [`Account::claim`] for what is filled in.
    pub async fn apply(&self, yaml: &str) {
        must(self.try_apply(yaml).await);
    }

    pub async fn try_apply(&self, yaml: &str) -> Result<()> {
        self.apply_objects(manifest::parse(&manifest::inject(yaml, &self.account.data()))?).await
    }

    /// Applies one managed resource: `put("Subnet/web", json!({"forProvider": {…}}))`.
    pub async fn put(&self, name: &str, spec: Value) {
        let key = self.key(name);
        let object = DynamicObject::new(&key.name, &key.resource).data(json!({"spec": spec}));
        must(self.apply_objects(vec![object]).await);
    }

    pub async fn apply_objects(&self, objects: Vec<DynamicObject>) -> Result<()> {
        self.world.install_for(&objects).await?;
        for mut object in objects {
            self.account.claim(&mut object);
            let key = self.cluster.apply(&object).await?;
            let mut applied = self.applied.lock();
            if key.kind().is_some() && !applied.contains(&key) {
                applied.push(key);
            }
        }
        Ok(())
    }

    pub async fn get(&self, name: &str) -> Object {
        self.try_get(name).await.unwrap_or_else(|| panic!("{name} does not exist"))
    }

    pub async fn try_get(&self, name: &str) -> Option<Object> {
        must(self.cluster.get(&self.key(name)).await)
    }

    /// A JSON merge patch of the whole object.
    pub async fn patch(&self, name: &str, patch: Value) -> Object {
        must(self.try_patch(name, patch).await)
    }

    pub async fn try_patch(&self, name: &str, patch: Value) -> Result<Object> {
        self.cluster.patch(&self.key(name), &patch).await
    }

    /// A JSON merge patch of `spec.forProvider`.
    pub async fn edit(&self, name: &str, for_provider: Value) -> Object {
        self.patch(name, json!({"spec": {"forProvider": for_provider}})).await
    }

    /// `None` removes the annotation.
    pub async fn annotate(&self, name: &str, annotation: &str, value: Option<&str>) -> Object {
        self.patch(name, json!({"metadata": {"annotations": {annotation: value}}})).await
    }

    /// Asks for the deletion; [`Self::gone`] waits for it.
    pub async fn delete(&self, name: &str) {
        let key = self.key(name);
        must(self.cluster.delete(&key).await);
        self.applied.lock().retain(|applied| *applied != key);
    }

    pub async fn gone(&self, name: &str) {
        must(self.cluster.wait_until_gone(&self.key(name), PATIENCE).await);
    }

    /// Deletes every managed resource that was applied, all at once, and waits until they are gone.
    pub async fn delete_all(&self) {
        let applied = std::mem::take(&mut *self.applied.lock());
        for key in &applied {
            must(self.cluster.delete(key).await);
        }
        for key in &applied {
            must(self.cluster.wait_until_gone(key, PATIENCE).await);
        }
    }

    /// Waits until the object exists and passes the test. `what` completes "waited for Subnet/web …".
    pub async fn wait(&self, name: &str, what: &str, test: impl Fn(&Object) -> bool) -> Object {
        must(self.cluster.wait_for(&self.key(name), what, PATIENCE, test).await)
    }

    /// Waits until it is Ready, Synced and UpToDate for its present spec.
    pub async fn settled(&self, name: &str) -> Object {
        self.wait(name, "to settle", Object::is_settled).await
    }

    /// Waits until every managed resource that was applied has settled.
    pub async fn all_settled(&self) {
        for key in self.applied() {
            must(self.cluster.wait_for(&key, "to settle", PATIENCE, Object::is_settled).await);
        }
    }

    /// Waits until the condition has this reason, for the present spec.
    pub async fn reason(&self, name: &str, condition_type: &str, reason: &str) -> Condition {
        self.condition(name, condition_type, reason, |condition| condition.reason == reason).await
    }

    /// Waits until the condition's message holds this text, for the present spec.
    pub async fn message(&self, name: &str, condition_type: &str, text: &str) -> Condition {
        let holds = |condition: &Condition| condition.message.as_ref().is_some_and(|all| all.contains(text));
        self.condition(name, condition_type, text, holds).await
    }

    async fn condition(
        &self,
        name: &str,
        condition_type: &str,
        wanted: &str,
        test: impl Fn(&Condition) -> bool,
    ) -> Condition {
        let what = format!("to have `{wanted}` in {condition_type}");
        let object =
            self.wait(name, &what, |object| object.condition(condition_type).is_some_and(&test)).await;
        object.condition(condition_type).expect("it was just seen").clone()
    }

    pub async fn events(&self, name: &str) -> Vec<Event> {
        must(self.cluster.events(&self.key(name)).await)
    }

    /// Waits for an event with this reason.
    pub async fn event(&self, name: &str, reason: &str) -> Event {
        eventually(&format!("the event {reason} of {name}"), || async {
            let events = self.events(name).await;
            let found = events.iter().find(|event| event.reason.as_deref() == Some(reason)).cloned();
            found.ok_or_else(|| format!("{:?}", events.iter().flat_map(|e| &e.reason).collect::<Vec<_>>()))
        })
        .await
    }

    /// Waits until the Secret has the key, and returns its text.
    pub async fn secret(&self, name: &str, key: &str) -> String {
        let secrets = Api::<Secret>::namespaced(self.cluster.client.clone(), &self.account.namespace);
        eventually(&format!("the key {key} in Secret/{name}"), || async {
            let data = secrets.get(name).await.map_err(|error| error.to_string())?.data.unwrap_or_default();
            let value = data.get(key).ok_or_else(|| format!("it has {:?}", data.keys()))?;
            Ok(String::from_utf8_lossy(&value.0).into_owned())
        })
        .await
    }

    /// The simulator's log of the requests in the test's subscription.
    pub fn requests(&self) -> Vec<Arc<Request>> {
        self.azure().requests(&self.account.scope())
    }

    /// The PUTs, PATCHes and DELETEs among them.
    pub fn writes(&self) -> Vec<Arc<Request>> {
        self.azure().writes(&self.account.scope())
    }

    /// Waits until `count` poll intervals have passed, in each of which the provider has read every resource
    /// that the test applied and that is Ready and Synced.
    ///
    /// # Panics
    /// If there is none, since the provider might then do nothing meanwhile. See [`Self::further`].
    pub async fn polls(&self, count: u32) {
        let poll = self.provider().options().poll;
        self.polls_of(poll.expect("the provider's default poll is too long to wait for"), count).await;
    }

    /// As [`Self::polls`], for a provider that the world did not start.
    pub async fn polls_of(&self, poll: Duration, count: u32) {
        let mut ids = Vec::new();
        for key in self.applied() {
            let object = must(self.cluster.get(&key).await);
            ids.extend(
                object
                    .filter(|object| object.is(Ready::TYPE) && object.is(Synced::TYPE))
                    .and_then(|o| o.id()),
            );
        }
        assert!(!ids.is_empty(), "no resource is Ready and Synced, so no poll can be counted");
        for _ in 0..count {
            let earlier = self.requests().len();
            tokio::time::sleep(poll).await;
            eventually("a poll", || async {
                let requests = self.requests();
                let is_read = |id: &&ArmId| requests[earlier..].iter().any(|request| reads(request, id));
                ids.iter().find(|id| !is_read(id)).map_or(Ok(()), |id| Err(format!("{id} was not read")))
            })
            .await;
        }
    }

    /// Waits for `count` more requests of this class about `id`, and for at least as many poll intervals.
    pub async fn further(&self, count: u32, class: Class, id: &str) {
        let made = || self.azure().requests(id).iter().filter(|it| it.class == class && it.is_to(id)).count();
        for _ in 0..count {
            let earlier = made();
            tokio::time::sleep(self.provider().options().poll.unwrap_or_default()).await;
            let look =
                || async { (made() > earlier).then_some(()).ok_or_else(|| format!("there were {earlier}")) };
            eventually(&format!("another {class:?} of {id}"), look).await;
        }
    }

    /// Waits for [`Self::polls`], and fails if the provider wrote to Azure meanwhile.
    pub async fn quiet(&self, polls: u32) {
        let earlier = self.writes().len();
        self.polls(polls).await;
        let writes = &self.writes()[earlier..];
        assert!(writes.is_empty(), "the provider wrote at rest: {writes:#?}");
    }

    fn applied(&self) -> Vec<Key> {
        self.applied.lock().clone()
    }

    fn show_log(&self) {
        let Some(provider) = self.world.provider_if_started() else { return };
        let (log, Account { namespace, subscription, .. }) = (provider.logs(), &self.account);
        let matters = |line: &&str| {
            [namespace, subscription, r#""ERROR""#].into_iter().any(|text| line.contains(text))
                || !line.starts_with('{')
        };
        eprintln!("--- the provider's log for {namespace}\n{}", last_lines(log.lines().filter(matters)));
        let requests: Vec<_> =
            self.requests().iter().map(|one| format!("{} {} {}", one.status, one.method, one.url)).collect();
        eprintln!("--- its requests to Azure\n{}", last_lines(requests.iter().map(String::as_str)));
        if let Err(error) = provider.check_running() {
            eprintln!("--- {error}");
        }
    }

    /// Or every finished test's resources would be polled until the last test ends.
    fn pause_applied(&self) {
        static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().expect("a runtime starts"));
        let (world, applied) = (self.world.clone(), self.applied());
        RUNTIME.spawn(async move {
            let cluster = world.cluster()?;
            let pause = json!({"metadata": {"annotations": {annotation::PAUSED: "true"}}});
            for key in applied {
                let _gone_already = cluster.patch(&key, &pause).await;
            }
            anyhow::Ok(())
        });
    }
}

/// Whether the answer shows the resource: it is read itself, inside its parent, or in a list of either.
fn reads(request: &Request, id: &ArmId) -> bool {
    let Ok(path) = request.target.parse::<ArmId>() else { return false };
    let is_list = request.class == Class::List;
    let shows =
        |shown: &ArmId| path == *shown || is_list && path.arm_type().eq_ignore_ascii_case(&shown.arm_type());
    (is_list || request.class == Class::Read) && (shows(id) || shows(&id.family()))
}

impl Drop for Scope {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.show_log();
        }
        if self.world.is_shared() {
            self.pause_applied();
        }
    }
}
