//! Commands, flags, reasons, metrics and the fields that every kind has. The generator checks each kind's own
//! fields and Rust names against `specs/release`.

use std::{collections::BTreeSet, fmt, path::Path, process::Command};

use azure_native_contract::{EventReason, Ready, Reason, Synced, Terminating, UpToDate};
use azure_native_world::{crds, provider_binary};
use kube::ResourceExt;
use regex::Regex;
use serde_json::{Value, json};

use super::{INTERFACE, of_each_release};
use crate::safety::lab::{Lab, until};

/// `--help` does not show these.
const HIDDEN_FLAGS: [&str; 5] = [
    "--enable-management-policies",
    "--enable-secret-cache",
    "--poll-state-metric=5s",
    "--webhook-port=9443",
    "--certs-dir=/certs",
];

const LIMITS: [&str; 10] = [
    "pattern",
    "format",
    "minimum",
    "maximum",
    "minLength",
    "maxLength",
    "minItems",
    "maxItems",
    "minProperties",
    "maxProperties",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Sort {
    /// It must stay.
    Has,
    /// It may go, and a subject of the release may gain none.
    Demands,
}

#[derive(Debug, Default)]
pub struct Interface(BTreeSet<(String, Sort, String)>);

impl fmt::Display for Interface {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|(subject, sort, what)| writeln!(f, "{subject}\t{sort:?}\t{what}"))
    }
}

impl Interface {
    fn parse(text: &str) -> Self {
        let fact = |line: &str| match line.splitn(3, '\t').collect::<Vec<_>>()[..] {
            [subject, "Has", what] => (subject.into(), Sort::Has, what.into()),
            [subject, "Demands", what] => (subject.into(), Sort::Demands, what.into()),
            _ => panic!("`{line}` is no fact"),
        };
        Self(text.lines().map(fact).collect())
    }

    /// What users of `self` would run into with `later`.
    fn breaks_in(&self, later: &Self) -> Vec<String> {
        let subjects: BTreeSet<_> = self.0.iter().map(|(subject, ..)| subject).collect();
        let gone = self.0.difference(&later.0).filter(|(_, sort, _)| *sort == Sort::Has);
        let stricter = later.0.difference(&self.0);
        let stricter =
            stricter.filter(|(subject, sort, _)| *sort == Sort::Demands && subjects.contains(subject));
        (gone.map(|(subject, _, what)| format!("{subject} has lost {what}")))
            .chain(stricter.map(|(subject, _, what)| format!("{subject} now demands {what}")))
            .collect()
    }

    pub async fn of_provider() -> Self {
        let mut interface = Self::default();
        interface.add_commands(&provider_binary().await.unwrap());
        interface.add_reasons::<Ready>();
        interface.add_reasons::<Synced>();
        interface.add_reasons::<UpToDate>();
        interface.add_reasons::<Terminating>();
        for reason in EventReason::ALL {
            interface
                .has("event", format!("{reason} {}", if reason.is_warning() { "Warning" } else { "Normal" }));
        }
        for crd in crds::print(&["resourcegroups.resources.*".into()]).await.unwrap() {
            interface.add_crd(crd.name_any().split('.').next().unwrap(), &crd.data["spec"]);
        }
        interface.add_metrics(&metrics_after_a_life().await);
        interface
    }

    fn has(&mut self, subject: &str, what: impl Into<String>) {
        self.0.insert((subject.into(), Sort::Has, what.into()));
    }

    fn demands(&mut self, subject: &str, what: impl Into<String>) {
        self.0.insert((subject.into(), Sort::Demands, what.into()));
    }

    fn add_commands(&mut self, program: &Path) {
        let help = |arguments: &[&str]| {
            let output = Command::new(program).env_clear().args(arguments).arg("-h").output().unwrap();
            output.status.success().then(|| String::from_utf8(output.stdout).unwrap())
        };
        let top = help(&[]).unwrap();
        self.add_flags("controller", &top);
        let commands = top.lines().skip_while(|line| *line != "Commands:").skip(1);
        for command in commands.map_while(|line| line.split_whitespace().next()).filter(|it| *it != "help") {
            self.add_flags(&format!("command {command}"), &help(&[command]).unwrap());
        }
        for flag in HIDDEN_FLAGS.into_iter().filter(|flag| help(&[flag]).is_some()) {
            self.has("controller", flag);
        }
    }

    fn add_flags(&mut self, subject: &str, help: &str) {
        let head = Regex::new(r"^ {2,6}(?:(-\w), )?(--[\w-]+)").unwrap();
        // A default that is told in words is no value.
        let note = Regex::new(r"\[(env|default|possible values): ((?:[^\] ]|, )*)\]").unwrap();
        let mut flag = None;
        for line in help.lines() {
            if let Some(found) = head.captures(line) {
                self.has(subject, &found[2]);
                if let Some(short) = found.get(1) {
                    self.has(subject, format!("{} as {}", &found[2], short.as_str()));
                }
                flag = Some(found[2].to_owned());
            } else if let Some(usage) = line.strip_prefix("Usage: ") {
                usage
                    .split(' ')
                    .filter(|word| word.starts_with("--"))
                    .for_each(|it| self.demands(subject, it));
            }
            for (flag, found) in
                flag.iter().flat_map(|flag| note.captures_iter(line).map(move |it| (flag, it)))
            {
                found[2]
                    .split(", ")
                    .for_each(|value| self.has(subject, format!("{flag} {}: {value}", &found[1])));
            }
        }
    }

    fn add_reasons<R: Reason>(&mut self) {
        for reason in R::ALL {
            self.has(&format!("condition {}", R::TYPE), format!("{} {:?}", reason.as_str(), reason.status()));
        }
    }

    fn add_crd(&mut self, plural: &str, spec: &Value) {
        for (key, name) in
            [("kind", &spec["names"]["kind"]), ("group", &spec["group"]), ("scope", &spec["scope"])]
        {
            self.has(plural, format!("{key} {name}"));
        }
        items(&spec["names"]["categories"])
            .for_each(|category| self.has(plural, format!("category {category}")));
        for version in items(&spec["versions"]) {
            let subject = format!("{plural}/{}", version["name"].as_str().unwrap());
            self.add_schema(&subject, &version["schema"]["openAPIV3Schema"]);
        }
    }

    fn add_schema(&mut self, path: &str, schema: &Value) {
        self.has(path, format!("type {}", schema["type"]));
        for key in ["default", "x-kubernetes-preserve-unknown-fields"] {
            schema.get(key).into_iter().for_each(|value| self.has(path, format!("{key} {value}")));
        }
        for value in items(&schema["enum"]) {
            self.has(path, format!("value {value}"));
            self.demands(path, "a listed value");
        }
        for key in LIMITS {
            schema.get(key).into_iter().for_each(|limit| self.demands(path, format!("{key} {limit}")));
        }
        items(&schema["required"]).for_each(|field| self.demands(path, format!("field {field}")));
        // By the start of its message, since a rule may come to take more, or to give more advice.
        for rule in items(&schema["x-kubernetes-validations"]) {
            let message = rule["message"].as_str().unwrap();
            self.demands(path, format!("rule {}", message.split(": ").next().unwrap()));
        }
        for (name, field) in schema["properties"].as_object().into_iter().flatten() {
            self.add_schema(&format!("{path}.{name}"), field);
        }
        for member in
            [&schema["items"], &schema["additionalProperties"]].into_iter().filter(|it| it.is_object())
        {
            self.add_schema(&format!("{path}[*]"), member);
        }
    }

    fn add_metrics(&mut self, text: &str) {
        let label = Regex::new(r#"[{,](\w+)=""#).unwrap();
        for line in text.lines() {
            if let Some((name, sort)) = line.strip_prefix("# TYPE ").and_then(|rest| rest.split_once(' ')) {
                self.has(&format!("metric {name}"), sort);
            } else if let Some((series, _)) = line.split_once('{').filter(|_| !line.starts_with('#')) {
                label
                    .captures_iter(line)
                    .for_each(|it| self.has(&format!("metric {series}"), format!("label {}", &it[1])));
            }
        }
    }
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// A metric has series only once there was something to count.
async fn metrics_after_a_life() -> String {
    let t = Lab::shared().await;
    let id = t.declare_table("stays").await;
    t.declare_table("goes").await;
    t.all_settled().await;
    t.remove("RouteTable/goes").await;
    t.change("RouteTable/stays", json!({"tags": {"team": "ours"}})).await;
    t.azure().overwrite(&id, |body| body["tags"]["team"] = json!("theirs")).unwrap();
    until("the drift to be corrected", || t.read(&id)["tags"]["team"] == "ours").await;
    t.settled("RouteTable/stays").await;
    t.provider().metrics().await.unwrap().text
}

#[tokio::test]
async fn nothing_of_a_release_is_gone_or_stricter() {
    let today = Interface::of_provider().await;
    for (path, text) in of_each_release(INTERFACE) {
        assert_eq!(Interface::parse(&text).breaks_in(&today), Vec::<String>::new(), "{path}");
    }
}

#[test]
fn a_loss_or_a_new_demand_is_a_break_and_an_addition_is_none() {
    let of = |schema: Value| {
        let mut interface = Interface::default();
        interface.add_schema("spec", &schema);
        Interface::parse(&interface.to_string())
    };
    let released = of(json!({"properties": {"a": {"enum": ["x", "y"]}, "b": {"type": "string"}}}));
    let looser = json!({"properties": {
        "a": {"enum": ["x", "y", "z"]}, "b": {"type": "string"}, "c": {"required": ["d"]},
    }});
    assert_eq!(released.breaks_in(&of(looser)), Vec::<String>::new());
    let stricter = json!({"required": ["a"], "properties": {"a": {"enum": ["x"], "maxLength": 1}}});
    assert_eq!(
        released.breaks_in(&of(stricter)),
        [
            r#"spec.a has lost value "y""#,
            r#"spec.b has lost type "string""#,
            r#"spec now demands field "a""#,
            "spec.a now demands maxLength 1"
        ]
    );
}
