//! Azure Service Operator's samples, through `convert`, a real API server and `diff`.

use std::{env, fs, path::PathBuf};

use azure_native_world::{Scope, World, manifest, project_root, provider_binary};
use serde_json::Value;

use super::Shell;
use crate::manual::dry_run;

/// Names another folder of samples. Each file there is one estate.
const SAMPLES: &str = "ASO_SAMPLES";
/// The keys of an ASO object that say where a value comes from or goes, and hold none for Azure.
const NOT_VALUES: [&str; 5] =
    ["owner", "azureName", "azureNameFromConfig", "operatorSpec", "originalVersion"];

/// The operator's objects. Of two manifests for one, the later counts, in the place of the first.
fn objects_in(text: &str) -> Vec<Value> {
    let identity = |it: &Value| {
        let group =
            it["apiVersion"].as_str().and_then(|it| it.split_once('/')).map(|(group, _)| group.to_owned());
        (group, [&it["kind"], &it["metadata"]["name"], &it["metadata"]["namespace"]].map(Value::clone))
    };
    let mut objects: Vec<Value> = Vec::new();
    for object in serde_saphyr::from_multiple::<Value>(text).unwrap() {
        match objects.iter_mut().find(|earlier| identity(earlier) == identity(&object)) {
            Some(earlier) => *earlier = object,
            None => objects.push(object),
        }
    }
    objects.retain(|object| identity(object).0.is_some_and(|group| group.ends_with(".azure.com")));
    objects
}

/// The scalars that the sample gives Azure, each with its path as a warning has it.
fn values(path: &str, value: &Value, found: &mut Vec<(String, String)>) {
    match value {
        Value::Object(members) => {
            let has =
                |keys: &[&str]| members.len() == keys.len() && keys.iter().all(|key| value[key].is_string());
            if has(&["name", "key"]) || has(&["group", "kind", "name"]) || has(&["wellKnownName"]) {
                return;
            }
            for (key, value) in
                members.iter().filter(|(key, _)| path != "spec" || !NOT_VALUES.contains(&key.as_str()))
            {
                values(&format!("{path}.{key}"), value, found);
            }
        }
        Value::Array(items) => {
            items.iter().enumerate().for_each(|(at, item)| values(&format!("{path}[{at}]"), item, found));
        }
        Value::Null => {}
        scalar => found.push((path.into(), text_of(scalar))),
    }
}

fn text_of(scalar: &Value) -> String {
    scalar.as_str().map_or_else(|| scalar.to_string(), String::from).to_lowercase()
}

/// Every scalar, and every key: ARM has some IDs as keys.
fn texts(value: &Value) -> Vec<String> {
    match value {
        Value::Object(members) => {
            members.iter().flat_map(|(key, it)| texts(it).into_iter().chain([key.to_lowercase()])).collect()
        }
        Value::Array(items) => items.iter().flat_map(texts).collect(),
        scalar => vec![text_of(scalar)],
    }
}

/// The sample's values that neither the requests have, as often as the sample does, nor a warning names.
fn dropped(sample: &Value, ours: &Value, report: &Value, warnings: &str) -> Vec<String> {
    let (mut given, mut sent) = (Vec::new(), texts(&report["requests"]));
    values("spec", &sample["spec"], &mut given);
    // A whole Secret is named by its name alone.
    let declared = ours["spec"].to_string().to_lowercase();
    let title = format!("{}: ", sample["metadata"]["name"].as_str().unwrap());
    let named: Vec<_> = (warnings.lines().filter_map(|line| line.split_once(&title)))
        .filter_map(|(_, rest)| rest.split_once(" is not carried over"))
        .collect();
    given.retain(|(path, text)| {
        let is_sent = sent.iter().position(|it| it == text).map(|at| sent.swap_remove(at)).is_some();
        let is_secrets_name = declared.contains(&format!(r#"secretref":{{"name":"{text}"}}"#));
        !is_sent && !is_secrets_name && !named.iter().any(|(start, _)| path.starts_with(start))
    });
    given.into_iter().map(|(path, _)| path).collect()
}

#[tokio::test]
#[ignore = "needs ../shared"]
async fn nine_in_ten_of_the_operators_samples_convert_and_no_value_is_dropped_unnamed() {
    let t = Scope::new(World::without_provider().await.unwrap()).await;
    let (shell, provider) = (Shell::of(&t), provider_binary().await.unwrap());
    let folder =
        env::var_os(SAMPLES).map_or_else(|| project_root().join("../shared/aso-samples"), PathBuf::from);
    let (mut all, mut good, mut whole, mut unnamed) = (0, 0, 0, Vec::new());
    shell.save("none.json", "[]");
    for file in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if file.extension().is_none_or(|extension| extension != "yaml") {
            continue;
        }
        let text = fs::read_to_string(&file).unwrap();
        let samples = objects_in(&text);
        all += samples.len();
        shell.save("aso.yaml", &text);
        let converted = shell.try_run(provider.clone(), "convert -f aso.yaml --manage -o json").await;
        let Ok(manifests) = serde_json::from_str::<Vec<Value>>(&converted.out) else { continue };
        shell.save("ours.json", &converted.out);
        let planned = shell.try_run(provider.clone(), "diff -f ours.json --observed none.json -o json").await;
        let reports: Vec<Value> = serde_json::from_str(&planned.out).unwrap_or_default();
        let objects: Vec<_> = manifests.iter().map(|it| manifest::object(it.clone()).unwrap()).collect();
        t.world.install_for(&objects).await.unwrap();

        // A lost object has no manifest, and the order is kept.
        let is_lost = |sample: &&Value| {
            let (kind, name) =
                (sample["kind"].as_str().unwrap(), sample["metadata"]["name"].as_str().unwrap());
            let is_its = |line: &str| {
                line.contains(&format!(": {kind} ")) && line.contains(&format!("{name}: not converted"))
            };
            converted.err.lines().any(is_its)
        };
        let kept: Vec<_> = samples.iter().filter(|sample| !is_lost(sample)).collect();
        assert_eq!(kept.len(), manifests.len(), "{}: {}", file.display(), converted.err);
        for (((sample, ours), object), report) in kept.into_iter().zip(&manifests).zip(objects).zip(&reports)
        {
            let title = format!("{}: {} {}", file.display(), sample["kind"], sample["metadata"]["name"]);
            let kind = azure_native_kinds::entry(&manifest::managed_kind(&object).unwrap()).unwrap();
            assert!(kind.is_in_default_package(), "{title}");
            if let Err(error) = dry_run(&t, object).await {
                println!("{title} is refused: {error}");
            } else if report["action"] != "create" {
                println!("{title} is not planned: {} {}", report["error"], report["notes"]);
            } else {
                good += 1;
                whole += usize::from(dropped(sample, ours, report, "").is_empty());
                let paths = dropped(sample, ours, report, &converted.err);
                unnamed.extend(paths.into_iter().map(|path| format!("{title}: {path}")));
            }
        }
    }
    println!("{good} of {all} objects are accepted and planned, {whole} with every value");
    assert!(all > 100 && good * 10 >= all * 9);
    assert!(unnamed.is_empty(), "dropped without a warning:\n{}", unnamed.join("\n"));
}
