use std::{
    collections::{BTreeMap, BTreeSet},
    time::{Duration, Instant},
};

use azure_native_catalog::KindName;
use azure_native_simulator::SECRET_MARKER;
use azure_native_world::{Key, Object, Scope, eventually};
use futures::future::join_all;
use kube::{ResourceExt, api::DynamicObject};
use serde_json::{Value, json};

use super::{
    breaker::{self, Bucket},
    crossplane::{Crossplane, PATIENCE},
    function::Function,
    isolation::isolated,
    programs::{CRDS, FUNCTION, SERVER},
    registry::Registry,
};
use crate::manual::{composite::Example, compositions::BURST};

/// The shortest with which the provider's other waits are those of the default.
const POLL: Duration = Duration::from_secs(40);

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs CROSSPLANE_DIR"]
async fn the_example_composites_come_up_rest_and_go() {
    let needs = [SERVER, CRDS, FUNCTION];
    isolated(module_path!(), "the_example_composites_come_up_rest_and_go", &needs, compose()).await;
}

fn crds_of(examples: &[Example]) -> Vec<String> {
    let crd = |base: &Value| {
        let kind = KindName::from_api_version(base["apiVersion"].as_str()?, base["kind"].as_str()?)?;
        Some(azure_native_kinds::entry(&kind)?.crd_name())
    };
    let names: BTreeSet<_> =
        examples.iter().flat_map(|it| it.bases().into_values().filter_map(crd)).collect();
    names.into_iter().collect()
}

/// Creates the example's composite under its folder's name, and waits until that is Ready.
async fn bring_up(crossplane: &Crossplane, t: &Scope, example: &Example) -> Key {
    let mut composite = example.composite.clone().within(&t.account.namespace);
    composite.metadata.name = Some(example.folder.file_name().unwrap().to_str().unwrap().to_owned());
    let start = Instant::now();
    crossplane.apply([composite.clone()]).await;
    let key = t.cluster.key_of(&composite).await.unwrap();
    crossplane.wait(&key, "to be Ready", |it| it.is("Ready") && it.is("Synced")).await;
    eprintln!("{key} is Ready after {:.0?}", start.elapsed());
    key
}

/// The composites, and all that they have composed.
async fn family(t: &Scope, composites: &[Key]) -> Vec<(Key, Object)> {
    let mut all = Vec::new();
    for key in composites {
        let composite = t.cluster.get(key).await.unwrap().unwrap();
        for it in composite.data["spec"]["crossplane"]["resourceRefs"].as_array().unwrap() {
            let metadata = json!({"name": it["name"], "namespace": t.account.namespace});
            let object = json!({"apiVersion": it["apiVersion"], "kind": it["kind"], "metadata": metadata});
            let key =
                t.cluster.key_of(&serde_json::from_value::<DynamicObject>(object).unwrap()).await.unwrap();
            let object = t.cluster.wait_for(&key, "to settle", PATIENCE, Object::is_settled).await.unwrap();
            all.push((key, object));
        }
        all.push((key.clone(), composite));
    }
    all
}

async fn assert_details_arrive(t: &Scope) {
    assert!(t.secret("aks-platform-cluster", "kubeconfig").await.contains(SECRET_MARKER));
    assert!(!t.secret("aks-platform-workload-identity", "clientId").await.is_empty());
    assert_eq!(t.secret("postgresql-postgresql", "password").await, "Orders-Secret-1");
    let password = t.secret("application-password", "password").await;
    assert!(t.secret("application-database", "url").await.contains(&password));
    let address = t.get("ConfigMap/application-app").await.data["data"]["url"].take();
    assert!(address.as_str().unwrap().starts_with("https://"), "{address}");
}

/// Two polls take longer than the minute after which Crossplane composes again.
async fn assert_rest(crossplane: &Crossplane, t: &Scope, composites: &[Key]) {
    let versions = async || -> BTreeMap<_, _> {
        let all = family(t, composites).await.into_iter();
        all.map(|(key, object)| (key.to_string(), object.metadata.resource_version)).collect()
    };
    let compositions = async || crossplane.metrics().await.sum("function_run_function_request_total", &[]);
    let writes = t.writes().len();
    // A parent's status shows its children from its next poll on.
    tokio::time::sleep(POLL + POLL / 4).await;
    let (before, composed, requests) = (versions().await, compositions().await, t.requests().len());
    tokio::time::sleep(POLL * 2).await;
    assert!(compositions().await > composed && t.requests().len() > requests, "nothing was at work");
    assert_eq!(versions().await, before);
    assert_eq!(t.writes().len(), writes, "{:#?}", &t.writes()[writes..]);
}

async fn compose() {
    let examples = Example::all();
    let (crds, registry) = (crds_of(&examples), Registry::start().await);
    let package = registry.publish("composed", &[&crds[..], &["--no-descriptions".into()]].concat()).await;
    let crossplane = Crossplane::start(&[&format!("--circuit-breaker-burst={BURST}")]).await;
    let _function = Function::serving(&crossplane).await;
    crossplane.configure_pods(1, &[&format!("--poll={}s", POLL.as_secs())]).await;
    crossplane.activate("compositions", &crds).await;
    crossplane.install(&package.reference).await;
    crossplane.serves(&crds).await;
    for example in &examples {
        crossplane.apply([example.definition.clone(), example.composition.clone()]).await;
        let definition = crossplane.cluster.key_of(&example.definition).await.unwrap();
        crossplane.wait(&definition, "to be established", |it| it.is("Established")).await;
    }

    let t = &crossplane.scope().await;
    let password = json!({"password": "Orders-Secret-1"});
    let secret = json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "orders-password"}, "stringData": password});
    t.apply(&secret.to_string()).await;
    let bucket = |it: &Example| (format!("composite/{}", it.definition.name_any()), Bucket::default());
    let mut buckets: Vec<_> = examples.iter().map(bucket).collect();
    let life = async {
        let composites = join_all(examples.iter().map(|example| bring_up(&crossplane, t, example))).await;
        assert_details_arrive(t).await;
        assert_rest(&crossplane, t, &composites).await;
        composites
    };
    let composites = tokio::select! {
        composites = life => composites,
        never = breaker::follow(&crossplane, &mut buckets) => match never {},
    };
    for (name, it) in &buckets {
        eprintln!(
            "{name}: {} tokens, of which {:.0} at once; opened {} times",
            it.events, it.most_missing, it.openings
        );
    }

    let all = family(t, &composites).await;
    assert_eq!(all.len(), examples.iter().map(|it| it.bases().len() + 1).sum::<usize>());
    for key in &composites {
        t.cluster.delete(key).await.unwrap();
    }
    for (key, _) in &all {
        t.cluster.wait_until_gone(key, PATIENCE).await.unwrap();
    }
    assert_eq!(t.azure().ids(&t.account.scope()), [""; 0]);
    eventually("the Secrets to go", || async {
        for name in ["aks-platform-cluster", "application-database", "application-password"] {
            t.try_get(&format!("Secret/{name}")).await.map_or(Ok(()), |_| Err(format!("{name} is left")))?;
        }
        Ok(())
    })
    .await;
    assert!(buckets.iter().all(|(_, it)| it.events > 0.0 && it.openings == 0.0), "{buckets:#?}");
}
