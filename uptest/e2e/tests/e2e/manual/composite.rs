//! Does Crossplane's part for the example compositions: serves their XRDs, and composes resources.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use azure_native_world::{Key, Object, Scope, crds, eventually, manifest, project_root, wait::PATIENCE};
use kube::api::DynamicObject;
use serde::Deserialize;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::{entries, read, render::Input};

const FOLDER: &str = "examples/compositions";

pub struct Example {
    pub folder: PathBuf,
    pub definition: DynamicObject,
    pub composition: DynamicObject,
    pub composite: DynamicObject,
}

impl Example {
    pub fn all() -> Vec<Self> {
        let folders = entries(&project_root().join(FOLDER)).into_iter().filter(|it| it.is_dir());
        let examples: Vec<_> = folders.map(|it| Self::at(&it)).collect();
        assert!(!examples.is_empty());
        examples
    }

    pub fn named(name: &str) -> Self {
        Self::at(&project_root().join(FOLDER).join(name))
    }

    fn at(folder: &Path) -> Self {
        let [definition, composition, composite] = ["definition", "composition", "composite"].map(|name| {
            let objects = manifest::parse(&read(&folder.join(name).with_extension("yaml"))).unwrap();
            let [object] = objects.try_into().expect("a file holds one object");
            object
        });
        Self { folder: folder.to_owned(), definition, composition, composite }
    }

    /// Installs a CRD with the XRD's schema. It lacks the `spec.crossplane` that Crossplane adds.
    pub async fn serve(&self, t: &Scope) {
        let mut spec = self.definition.data["spec"].clone();
        for version in spec["versions"].as_array_mut().unwrap() {
            version["storage"] = version.as_object_mut().unwrap().remove("referenceable").unwrap();
        }
        let crd = manifest::object(json!({
            "apiVersion": "apiextensions.k8s.io/v1",
            "kind": "CustomResourceDefinition",
            "metadata": self.definition.metadata,
            "spec": spec,
        }));
        crds::install(&t.cluster, &[crd.unwrap()]).await.unwrap();
        // Discovery follows a moment later.
        let discovered = || async { t.cluster.key_of(&self.composite).await.map_err(|it| format!("{it:#}")) };
        eventually("the composite's kind", discovered).await;
    }

    /// The resources that the composition patches, by their names in it.
    pub fn bases(&self) -> BTreeMap<String, &Value> {
        let resources =
            self.composition.data["spec"]["pipeline"][0]["input"]["resources"].as_array().unwrap();
        resources.iter().map(|it| (it["name"].as_str().unwrap().to_owned(), &it["base"])).collect()
    }

    /// What the stand-in for the function makes of the composite.
    pub fn render(&self, composite: &Value) -> BTreeMap<String, Value> {
        self.input().render(composite).unwrap().into_iter().map(|(name, it)| (name.to_owned(), it)).collect()
    }

    fn input(&self) -> Input {
        let spec = &self.composition.data["spec"];
        assert_eq!(spec["compositeTypeRef"], json!(self.composite.types));
        let [step] = &spec["pipeline"].as_array().unwrap()[..] else { panic!("only one step can be run") };
        assert_eq!(step["functionRef"]["name"], "function-patch-and-transform");
        Input::deserialize(&step["input"]).unwrap()
    }
}

pub struct Composite<'a> {
    t: &'a Scope,
    pub key: Key,
    input: Input,
}

impl<'a> Composite<'a> {
    /// Creates the example's composite under this name, with `changes` merged into its spec.
    pub async fn create(t: &'a Scope, example: &Example, name: &str, changes: Value) -> Self {
        let mut object = example.composite.clone().within(&t.account.namespace);
        object.metadata.name = Some(name.into());
        object.data["spec"].as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        Self { t, key: t.cluster.apply(&object).await.unwrap(), input: example.input() }
    }

    /// By their names in the composition. It renders the stored composite, which has the XRD's defaults.
    pub async fn desired(&self) -> BTreeMap<&str, DynamicObject> {
        let composite = json!(self.t.cluster.api(&self.key).get(&self.key.name).await.unwrap());
        let (name, uid) = (&self.key.name, composite["metadata"]["uid"].as_str().unwrap());
        let rendered = self.input.render(&composite).unwrap().into_iter();
        rendered
            .map(|(template, mut resource)| {
                let hash = Sha256::digest(format!("{uid}{template}"));
                let suffix: String = hash[..6].iter().map(|byte| format!("{byte:02x}")).collect();
                let metadata = &mut resource["metadata"];
                metadata["name"] = json!(format!("{name}-{suffix}"));
                metadata["namespace"] = json!(self.key.namespace);
                metadata["labels"]["crossplane.io/composite"] = json!(name);
                metadata["annotations"]["crossplane.io/composition-resource-name"] = json!(template);
                metadata["ownerReferences"] = json!([{
                    "apiVersion": composite["apiVersion"], "kind": composite["kind"], "name": name, "uid": uid,
                    "controller": true, "blockOwnerDeletion": true,
                }]);
                (template, manifest::object(resource).unwrap())
            })
            .collect()
    }

    /// One reconcile of the composite: a forced server-side apply of all that it composes.
    pub async fn compose(&self) {
        self.t.apply_objects(self.desired().await.into_values().collect()).await.unwrap();
    }

    /// The composed resources, once each has settled.
    pub async fn settled(&self) -> Composed {
        let mut composed = BTreeMap::new();
        for (template, object) in self.desired().await {
            let (cluster, what) = (&self.t.cluster, format!("({template} of {}) to settle", self.key));
            let key = cluster.key_of(&object).await.unwrap();
            let settled = cluster.wait_for(&key, &what, PATIENCE, Object::is_settled).await;
            composed.insert(template.to_owned(), settled.unwrap_or_else(|error| panic!("{error:#}")));
        }
        Composed(composed)
    }
}

pub struct Composed(pub BTreeMap<String, Object>);

impl Composed {
    pub fn id(&self, template: &str) -> String {
        self.0[template].id().unwrap().to_string()
    }

    /// The text at a JSON pointer of the resource in Azure.
    #[track_caller]
    pub fn in_azure(&self, t: &Scope, template: &str, pointer: &str) -> String {
        let body = t.azure().get(&self.id(template)).unwrap();
        match body.pointer(pointer) {
            Some(Value::String(text)) => text.clone(),
            Some(other) => other.to_string(),
            None => panic!("{template} has no {pointer}: {body}"),
        }
    }
}
