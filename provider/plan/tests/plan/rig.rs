//! A controller in small: one resource, a clock, and a memory that is stored as JSON after every step.

use std::{sync::LazyLock, time::Duration};

use azure_native_catalog::{ArmId, Kind, Part, Rule, text};
use azure_native_contract::Fields;
use azure_native_json::Value;
use azure_native_plan::{
    Desired, Memory, Plan, PlanError, Rejections, SecretData, Secrets, Situation, Write, plan,
};
use jiff::Timestamp;

pub const POLL: Duration = Duration::from_secs(600);
pub const GROUP: &str = "/subscriptions/s/resourceGroups/g";

pub static WIDGET: LazyLock<Kind> = LazyLock::new(|| text::read(include_str!("widget.txt")).unwrap());

pub fn kind(name: &str) -> &'static Kind {
    azure_native_kinds::find(&name.to_owned().try_into().unwrap()).unwrap()
}

pub fn fields(value: Value) -> Fields {
    azure_native_json::from_value(value).unwrap()
}

pub fn lines<T: ToString>(items: &[T]) -> Vec<String> {
    items.iter().map(T::to_string).collect()
}

#[derive(Clone)]
pub struct Rig<'k> {
    pub kind: &'k Kind,
    pub id: ArmId,
    pub manifest: Fields,
    pub init: Fields,
    pub secrets: Option<Secrets>,
    pub rules: Vec<Rule>,
    pub azure: Option<Value>,
    pub etag: Option<&'static str>,
    pub parts: Vec<Part>,
    pub rejections: Option<Rejections>,
    pub memory: Memory,
    pub own_objects: Vec<&'static str>,
    pub now: Timestamp,
    pub forced: bool,
    pub resend: bool,
}

/// A widget that exists in Azure, met for the first time.
pub fn adopted(manifest: Value, azure: Value) -> Rig<'static> {
    Rig { azure: Some(azure), ..Rig::new(&WIDGET, manifest) }
}

/// A widget that was created from this manifest, and is at rest.
pub fn created(manifest: Value) -> Rig<'static> {
    let mut rig = Rig::new(&WIDGET, manifest);
    assert_eq!(rig.run(1).len(), 1);
    rig
}

impl<'k> Rig<'k> {
    pub fn new(kind: &'k Kind, manifest: Value) -> Self {
        Self {
            kind,
            id: format!("{GROUP}/providers/{}/w", kind.arm_type).parse().unwrap(),
            manifest: fields(manifest),
            init: Fields::new(),
            secrets: Some(Secrets::new()),
            rules: Vec::new(),
            azure: None,
            etag: None,
            parts: Vec::new(),
            rejections: None,
            memory: Memory::default(),
            own_objects: Vec::new(),
            now: "2026-01-01T00:00:00Z".parse().unwrap(),
            forced: false,
            resend: false,
        }
    }

    pub fn with_rules(self, rules: Value) -> Self {
        Self { rules: azure_native_json::from_value(rules).unwrap(), ..self }
    }

    pub fn declare(&mut self, manifest: Value) {
        self.manifest = fields(manifest);
    }

    /// Sets the key `key` of the Secret `s`.
    pub fn set_secret(&mut self, key: &str, value: &str) {
        let secret = self.secrets.get_or_insert_default().entry("s".into());
        let secret = secret.or_insert_with(|| SecretData { uid: "uid-1".into(), ..SecretData::default() });
        secret.data.insert(key.into(), value.into());
    }

    pub fn in_azure(&mut self) -> &mut Value {
        self.azure.as_mut().unwrap()
    }

    pub fn desired(&self) -> Desired<'_> {
        Desired {
            kind: self.kind,
            catalog: azure_native_kinds::find,
            id: &self.id,
            for_provider: &self.manifest,
            init_provider: &self.init,
            secrets: self.secrets.as_ref(),
            rules: &self.rules,
        }
    }

    pub fn try_plan(&self) -> Result<Plan, PlanError> {
        let situation = Situation {
            observed: self.azure.as_ref(),
            etag: self.etag,
            parts: &self.parts,
            rejections: self.rejections.as_ref(),
            memory: &self.memory,
            managed_elsewhere: &|id| self.own_objects.iter().any(|path| self.id.join(path).unwrap() == *id),
            now: self.now,
            poll: POLL,
            forced: self.forced,
            resend: self.resend,
        };
        plan(&self.desired(), &situation)
    }

    pub fn plan(&self) -> Plan {
        self.try_plan().unwrap()
    }

    /// The paths that are due a write.
    pub fn drift(&self) -> Vec<String> {
        self.plan().differences.iter().map(|difference| difference.path.to_string()).collect()
    }

    /// The body of the one write that is due.
    pub fn body(&self) -> Value {
        let [write] = <[Write; 1]>::try_from(self.plan().writes).unwrap();
        write.body.unwrap()
    }

    /// Plans and stores the memory, but sends nothing.
    pub fn look(&mut self) -> Plan {
        let plan = self.plan();
        self.store(&plan.memory);
        self.forced = false;
        plan
    }

    pub fn store(&mut self, memory: &Memory) {
        self.memory = serde_json::from_str(&serde_json::to_string(memory).unwrap()).unwrap();
        assert_eq!(&self.memory, memory);
    }

    /// Writes until none is due. `server` makes Azure's next state from a write and its present state.
    pub fn reconcile(&mut self, server: &mut impl FnMut(&Write, Option<&Value>) -> Value) -> Vec<Write> {
        let mut sent = Vec::new();
        while let Some(write) = self.look().writes.into_iter().next() {
            self.azure = Some(server(&write, self.azure.as_ref()));
            self.store(&write.memory_on_success);
            sent.push(write);
            assert!(sent.len() < 20, "it writes without end: {:?}", sent.last().unwrap().changes);
        }
        sent
    }

    /// Reconciles at each of `polls` polls, against a server that keeps a body as `rewrite` leaves it.
    pub fn run_rewriting(&mut self, polls: usize, rewrite: impl Fn(&mut Value)) -> Vec<Write> {
        let mut server = |write: &Write, _: Option<&Value>| {
            let mut body = write.body.clone().unwrap();
            rewrite(&mut body);
            body
        };
        let mut poll = |_| {
            self.now += POLL;
            self.reconcile(&mut server)
        };
        (0..polls).flat_map(&mut poll).collect()
    }

    pub fn run(&mut self, polls: usize) -> Vec<Write> {
        self.run_rewriting(polls, |_| {})
    }
}

pub fn take_out(object: &mut Value, key: &str) {
    if let Some(members) = object.as_object_mut() {
        members.remove(key);
    }
}

/// JSON pointers.
pub trait Pointed {
    fn pointer(&self, pointer: &str) -> Option<&Value>;
    fn pointer_mut(&mut self, pointer: &str) -> Option<&mut Value>;
}

fn tokens(pointer: &str) -> impl Iterator<Item = String> {
    pointer.split('/').skip(1).map(|token| token.replace("~1", "/").replace("~0", "~"))
}

impl Pointed for Value {
    fn pointer(&self, pointer: &str) -> Option<&Value> {
        tokens(pointer).try_fold(self, |value, token| match value {
            Value::Array(items) => items.get(token.parse::<usize>().ok()?),
            other => other.get(token),
        })
    }

    fn pointer_mut(&mut self, pointer: &str) -> Option<&mut Value> {
        tokens(pointer).try_fold(self, |value, token| match value {
            Value::Array(items) => items.get_mut(token.parse::<usize>().ok()?),
            other => other.get_mut(token),
        })
    }
}
