//! What a plan tells its user. Nothing here holds a secret's value, or prints what may be one.

use std::fmt;

use azure_native_catalog::{Compare, FieldPath, Rule, Step, When};
use azure_native_contract::annotation::RECONCILE_REQUESTED_AT;
use azure_native_json::Value;
use jiff::Timestamp;
use serde::Serialize;

use crate::{
    confidential,
    tree::{Finding, Node},
};

/// A longer value is cut in messages.
const LONGEST_VALUE: usize = 200;

const MOST_PATHS_NAMED: usize = 10;

/// One path at which Azure and the manifest differ. Prints as `path: old -> new`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Difference {
    pub path: FieldPath,
    /// `None` for what is to be taken out of Azure.
    pub declared: Option<Value>,
    pub observed: Option<Value>,
    /// A secret is new, changed or removed. Placeholders stand for its values.
    #[serde(skip)]
    pub secret: bool,
    /// It is at a setting's value, or under a name like a credential's. Its text is not printed.
    #[serde(skip)]
    pub confidential: bool,
}

impl Difference {
    fn brief(&self, value: Option<&Value>) -> String {
        let Some(value) = value else { return "(none)".into() };
        let text = confidential::printable(value, self.confidential).to_string();
        match text.char_indices().nth(LONGEST_VALUE) {
            Some((end, _)) => format!("{}...", &text[..end]),
            None => text,
        }
    }

    /// The manifest's value and Azure's, as messages have them.
    fn briefs(&self) -> (String, String) {
        (self.brief(self.declared.as_ref()), self.brief(self.observed.as_ref()))
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (declared, observed) = self.briefs();
        match (self.secret, &self.declared) {
            (true, Some(_)) => write!(f, "{}: (secret) -> (new secret)", self.path),
            (true, None) => write!(f, "{}: (secret) -> (none)", self.path),
            (false, _) => write!(f, "{}: {observed} -> {declared}", self.path),
        }
    }
}

/// The narrowest rule under which the node would be in sync.
fn accepting_rule(node: &Node) -> Rule {
    let mut path = node.public_path();
    let compare = if node.is_item()
        && node.declared.is_none()
        && node.child.is_none()
        && node.finding == Finding::Differs
    {
        path.0.pop();
        Compare::Subset
    } else {
        let lenient = node
            .declared
            .zip(node.observed)
            .and_then(|(declared, observed)| crate::compare::leniency_for(declared, observed));
        lenient.unwrap_or(Compare::Ignore)
    };
    Rule { path, compare, keys: Vec::new(), when: None }
}

/// A rule in YAML's flow style, ready for `spec.diff.rules`.
struct Pasted<'a>(&'a FieldPath, Compare);

impl fmt::Display for Pasted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path = self.0.to_string();
        let is_plain = self.0.0.iter().all(|step| matches!(step, Step::Key(_))) && !path.contains(['[', '@']);
        let path = if is_plain { path } else { format!("'{}'", path.replace('\'', "''")) };
        write!(f, "{{path: {path}, compare: {:?}}}", self.1)
    }
}

/// A value that Azure accepted, and did not keep.
#[derive(Clone, Debug, PartialEq)]
pub struct Unkept {
    pub difference: Difference,
    /// Accepts Azure's value.
    pub rule: Rule,
}

impl Unkept {
    pub(crate) fn of(node: &Node) -> Self {
        Self { difference: node.difference(), rule: accepting_rule(node) }
    }
}

impl fmt::Display for Unkept {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (path, (declared, observed)) = (&self.difference.path, self.difference.briefs());
        match self.difference.declared {
            Some(_) => write!(f, "{path}: {declared} was sent, but Azure has {observed}")?,
            None => write!(f, "{path}: it was left out, but Azure has {observed}")?,
        }
        write!(f, "; to accept that, add to spec.diff.rules: {}", Pasted(&self.rule.path, self.rule.compare))
    }
}

/// A path that something else keeps changing.
#[derive(Clone, Debug, PartialEq)]
pub struct Throttled {
    pub difference: Difference,
    /// Leaves the path alone.
    pub rule: Rule,
    pub next_correction: Timestamp,
}

impl Throttled {
    pub(crate) fn of(node: &Node, next_correction: Timestamp) -> Self {
        Self { difference: node.difference(), rule: accepting_rule(node), next_correction }
    }
}

impl fmt::Display for Throttled {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (path, (declared, observed)) = (&self.difference.path, self.difference.briefs());
        write!(
            f,
            "{path}: something keeps changing it; the manifest has {declared} and Azure has {observed}, and the next \
             correction is not before {}; to leave it alone, add to spec.diff.rules: {}",
            self.next_correction,
            Pasted(&self.rule.path, self.rule.compare),
        )
    }
}

/// A change that is not sent, since Azure would refuse it or something would be lost.
#[derive(Clone, Debug, PartialEq)]
pub struct Restriction {
    pub difference: Difference,
    pub obstacle: Obstacle,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Obstacle {
    CreateOnly {
        /// The field is an inline child's, and only that child would have to be made anew.
        in_child: bool,
    },
    /// A write would wipe secrets, unless the manifest declares these paths.
    WouldWipe(Vec<FieldPath>),
    /// The parent would be left with no working child that satisfies this.
    LastOfItsKind(When),
    /// The path is in an inline child that an object of its own manages.
    ManagedElsewhere,
    /// The first release did not check it, and an upgrade causes no write. If it is not read, it may well be right.
    Inherited { is_read: bool },
    /// Azure has answered that it cannot change.
    Refused(String),
}

impl Obstacle {
    /// Every change that is held has a copy, so it keeps no more paths than a message needs.
    pub(crate) fn would_wipe(paths: &[FieldPath]) -> Self {
        Self::WouldWipe(paths.iter().take(MOST_PATHS_NAMED + 1).cloned().collect())
    }

    /// Whether an edit is kept from Azure until someone acts.
    pub fn is_error(&self) -> bool {
        !matches!(self, Self::ManagedElsewhere | Self::Inherited { .. })
    }
}

impl Restriction {
    /// One for each change at or below `node`.
    pub(crate) fn all(node: &Node, obstacle: &Obstacle) -> Vec<Self> {
        node.due()
            .into_iter()
            .map(|node| Self { difference: node.difference(), obstacle: obstacle.clone() })
            .collect()
    }
}

impl fmt::Display for Restriction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.obstacle {
            Obstacle::Inherited { is_read: false } => write!(f, "{} is unchecked: ", self.difference.path)?,
            _ => write!(f, "{} is not sent: ", self.difference)?,
        }
        match &self.obstacle {
            Obstacle::Inherited { is_read } => write!(
                f,
                "{}; it is sent with the next edit, or when the annotation {RECONCILE_REQUESTED_AT} changes",
                if *is_read {
                    "the earlier release could not see or send this, and an upgrade writes nothing"
                } else {
                    "Azure does not return it, and the earlier release may have adopted the resource without sending it"
                },
            ),
            Obstacle::Refused(answer) => write!(
                f,
                "Azure refuses the change ({answer}); restore the old value, or change the annotation \
                 {RECONCILE_REQUESTED_AT} to try again"
            ),
            Obstacle::CreateOnly { in_child } => {
                let anew = match in_child {
                    true => {
                        "give the item a new name, which creates a new child and then deletes the old one with its data"
                    }
                    false => "delete the resource and create it anew, which loses its data and children",
                };
                let rule = Pasted(&self.difference.path, Compare::Ignore);
                write!(
                    f,
                    "Azure takes it only at creation; restore the old value, or {anew}, or add to spec.diff.rules: {rule}"
                )
            }
            Obstacle::WouldWipe(paths) => {
                let more = (paths.len() > MOST_PATHS_NAMED).then(|| "and more".to_owned());
                let paths: Vec<_> = paths.iter().take(MOST_PATHS_NAMED).map(FieldPath::to_string).chain(more).collect();
                write!(
                    f,
                    "the write would wipe a secret that Azure does not return; declare {} in spec.forProvider or by spec.valuesFrom",
                    paths.join(", ")
                )
            }
            Obstacle::LastOfItsKind(when) => write!(
                f,
                "it would leave no working item whose {} is {}; declare another, and it follows once that one is ready",
                when.path, when.equals,
            ),
            Obstacle::ManagedElsewhere => f.write_str(
                "this child is managed by an object of its own; change it there, and take it out of this manifest \
                 or move it to initProvider",
            ),
        }
    }
}
