//! API versions, `armBody` and generic objects, with a kind that has an old version and a new one.

mod arm_body;
mod changes;
mod choice;
mod generic;

use std::sync::LazyLock;

use azure_native_catalog::{ArmId, Kind, KindName, text};
use azure_native_contract::ManagedSpec;
use azure_native_json::{Value, json};
use azure_native_plan::{Choice, Desired, Memory, Plan, Shape, ShapeError, Situation, Write};
use jiff::Timestamp;

use crate::rig::{GROUP, POLL, fields};

const OLD: &str = "2020-01-01";
const NEW: &str = "2026-01-01";
const FUTURE: &str = "2030-01-01-preview";

static KITE: LazyLock<Kind> = LazyLock::new(|| text::read(include_str!("kite.txt")).unwrap());
static KITES: LazyLock<[Kind; 2]> = LazyLock::new(|| [NEW, OLD].map(|version| KITE.at(version).unwrap()));

fn shapes(name: &KindName, version: &str) -> Option<&'static Kind> {
    match name.group.as_str() {
        "toys" => KITES.iter().find(|kind| kind.api_version == version),
        _ => azure_native_kinds::find_at(name, version),
    }
}

/// One object, and an Azure that keeps what it is sent.
struct Object {
    kind: &'static Kind,
    typed: Option<&'static Kind>,
    id: ArmId,
    spec: ManagedSpec,
    memory: Memory,
    refused: Vec<String>,
    azure: Option<Value>,
    /// Changes what a version answers.
    answer: fn(&str, &mut Value),
    now: Timestamp,
}

fn kite(for_provider: Value) -> Object {
    Object::new(&KITE, Some(&KITE), for_provider)
}

/// A kite that was created from this manifest, and is at rest.
fn flying(for_provider: Value) -> Object {
    let mut kite = kite(for_provider);
    assert_eq!(kite.run().len(), 1);
    kite
}

impl Object {
    fn new(kind: &'static Kind, typed: Option<&'static Kind>, for_provider: Value) -> Self {
        Self {
            kind,
            typed,
            id: format!("{GROUP}/providers/Toys.Example/kites/k").parse().unwrap(),
            spec: ManagedSpec::new(fields(for_provider)),
            memory: Memory::default(),
            refused: Vec::new(),
            azure: None,
            answer: |_, _| {},
            now: Timestamp::UNIX_EPOCH,
        }
    }

    fn declare(&mut self, for_provider: Value) -> &mut Self {
        self.spec.for_provider = fields(for_provider);
        self
    }

    fn with_rules(&mut self, rules: Value) -> &mut Self {
        self.spec.diff = azure_native_json::from_value(json!({"rules": rules})).unwrap();
        self
    }

    fn properties(&mut self) -> &mut Value {
        &mut self.azure.as_mut().unwrap()["properties"]
    }

    fn choice(&self) -> Choice<'_> {
        let Self { kind, typed, spec, memory, refused, .. } = self;
        Choice { shapes, kind, typed: *typed, spec, memory, refused }
    }

    fn shape(&self) -> Result<Shape, ShapeError> {
        self.choice().shape()
    }

    fn version(&self) -> String {
        self.shape().unwrap().api_version().to_owned()
    }

    fn error(&self) -> String {
        self.shape().unwrap_err().to_string()
    }

    fn read(&self, version: &str) -> Option<Value> {
        let mut body = self.azure.clone().filter(|_| !self.refused.iter().any(|it| it == version))?;
        (self.answer)(version, &mut body);
        Some(body)
    }

    fn at_provider(&self) -> Value {
        self.shape().unwrap().at_provider(self.azure.as_ref().unwrap()).into()
    }

    fn try_plan(&self) -> Result<Plan, String> {
        let shape = self.shape().unwrap();
        let mut for_provider = self.spec.for_provider.clone();
        let mut init_provider = self.spec.init_provider.clone().unwrap_or_default();
        shape.apply(&mut for_provider, &mut init_provider).unwrap();
        let desired = Desired {
            kind: shape.kind(),
            catalog: azure_native_kinds::find,
            id: &self.id,
            for_provider: &for_provider,
            init_provider: &init_provider,
            secrets: Some(&Default::default()),
            rules: self.spec.rules(),
        };
        let observed = self.read(shape.api_version());
        let situation = Situation { now: self.now, ..Situation::new(observed.as_ref(), &self.memory) };
        let plan = shape.plan(&desired, &situation, None).map_err(|error| error.to_string())?;
        let earlier = shape.earlier_version().filter(|_| plan.wants_earlier).and_then(|it| self.read(it));
        Ok(earlier.map_or(plan, |earlier| shape.plan(&desired, &situation, Some(&earlier)).unwrap()))
    }

    fn plan(&self) -> Plan {
        self.try_plan().unwrap()
    }

    fn drift(&self) -> Vec<String> {
        crate::rig::lines(&self.plan().differences)
    }

    /// The writes of a day. The memory goes through JSON after every step.
    fn run(&mut self) -> Vec<Write> {
        let mut sent = Vec::new();
        for _ in 0..24 {
            let plan = self.plan();
            let write = plan.writes.into_iter().next();
            let memory = write.as_ref().map_or(&plan.memory, |write| &write.memory_on_success);
            self.memory = azure_native_json::from_value(json!(memory)).unwrap();
            self.now += POLL * 6;
            self.azure = write.as_ref().and_then(|write| write.body.clone()).or(self.azure.take());
            sent.extend(write);
        }
        sent
    }

    /// Each write of a day, as its version and its `properties`.
    fn sends(&mut self) -> Value {
        let brief = |write: &Write| json!([write.api_version, write.body.as_ref().unwrap()["properties"]]);
        self.run().iter().map(brief).collect()
    }
}
