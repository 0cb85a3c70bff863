//! The manifest and Azure's answer, side by side.

use std::{cell::OnceCell, sync::Arc};

use azure_native_catalog::{ArmId, ChildMode, Field, FieldPath, InlineChildren, Step};
use azure_native_json::Value;

use crate::{
    Difference, codec::printable, compare::CONTENT, confidential, digest::Digest, schema::Schema,
    secret::PLACEHOLDER,
};

/// One path that the manifest declares, once declared, or owns. What has no node is Azure's.
#[derive(Clone)]
pub(crate) struct Node<'a> {
    /// Shared with the memories.
    pub path: Arc<FieldPath>,
    pub field: Option<&'a Field>,
    pub schema: Schema<'a>,
    /// For a secret field, its `SecretRef`.
    pub declared: Option<&'a Value>,
    /// Of `declared`, once it is needed: each surplus part asks for its holder's.
    pub digest: OnceCell<Digest>,
    /// What `initProvider` has here.
    pub initial: Option<&'a Value>,
    pub observed: Option<&'a Value>,
    /// The key under which Azure has it, which may be in another letter case.
    pub observed_key: Option<&'a str>,
    /// Azure refuses to change it.
    pub fixed: bool,
    /// Set on an inline child.
    pub child: Option<Box<Child>>,
    pub finding: Finding,
    pub verdict: Verdict,
    pub form: Form,
    pub parts: Vec<Node<'a>>,
}

#[derive(Clone)]
pub(crate) struct Child {
    pub id: ArmId,
    pub managed_elsewhere: bool,
    /// Where its own object, and so Azure, has it otherwise than this manifest.
    pub overruled: Vec<Difference>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// Compared and sent whole.
    Leaf,
    /// An object or a map.
    Members,
    Items,
}

/// What the comparison shows of a node itself, apart from its parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    /// An object of which only the parts count.
    Open,
    Same,
    /// Azure has moved on, as a rule allows.
    Grown,
    /// It matches only by assumption, as `false` matches no value. A changed declaration is still sent.
    Assumed,
    /// Azure does not return it.
    Unreadable,
    Secret,
    Differs,
    /// It was taken out of the manifest, and Azure has it.
    Removed,
    /// It is not this manifest's: Azure's value stands.
    Foreign,
    /// An item that Azure adds by itself after every write.
    Appended,
}

/// What a write does with a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// It goes as the manifest has it, if there is a write for another reason.
    Send,
    /// It calls for a write, since the declaration is new.
    Apply,
    /// It calls for a write, since Azure has strayed from an unchanged declaration.
    Correct,
    /// It goes as Azure has it.
    Keep,
}

impl<'a> Node<'a> {
    pub fn is_due(&self) -> bool {
        matches!(self.verdict, Verdict::Apply | Verdict::Correct)
    }

    pub fn is_secret(&self) -> bool {
        self.field.is_some_and(|field| field.secret)
    }

    pub fn is_item(&self) -> bool {
        matches!(self.path.0.last(), Some(Step::Index(_) | Step::Item { .. }))
    }

    /// A declared item that Azure lacks. It is sent whole, and its parts are not judged.
    pub fn is_not_created(&self) -> bool {
        self.is_item() && self.observed.is_none()
    }

    pub fn key(&self) -> &str {
        if let Some(Step::Key(key)) = self.path.0.last() { key } else { "" }
    }

    /// Set on a list whose items are changed through their own API.
    pub fn delegation(&self) -> Option<&'a InlineChildren> {
        self.field?.children.as_ref().filter(|children| children.mode == ChildMode::Delegated)
    }

    pub fn declared_digest(&self) -> Digest {
        if self.declared.is_none() && self.finding == Finding::Differs {
            Digest::SURPLUS
        } else {
            *self.digest.get_or_init(|| Digest::of(self.declared))
        }
    }

    pub fn observed_digest(&self) -> Digest {
        Digest::of(self.printable(self.observed).as_ref())
    }

    fn printable(&self, value: Option<&Value>) -> Option<Value> {
        value.map(|value| if self.is_secret() { PLACEHOLDER.into() } else { printable(self.schema, value) })
    }

    /// The path as users write it in a rule.
    pub fn public_path(&self) -> FieldPath {
        let public = |step: &Step| match step {
            Step::Item { key, .. } if key == CONTENT => Step::Each,
            other => other.clone(),
        };
        FieldPath(self.path.0.iter().map(public).collect())
    }

    pub fn difference(&self) -> Difference {
        Difference {
            path: self.public_path(),
            declared: self.printable(self.declared),
            observed: self.printable(self.observed),
            secret: self.finding == Finding::Secret || self.is_secret(),
            confidential: confidential::is_at(&self.path, self.field.is_some()),
        }
    }

    /// Visits this node and those below it, but for the parts of a node for which `visit` returns false.
    pub fn walk<'n>(&'n self, visit: &mut impl FnMut(&'n Self) -> bool) {
        if visit(self) {
            self.parts.iter().for_each(|part| part.walk(visit));
        }
    }

    /// The nodes that call for a write of this node's own resource.
    pub fn due(&self) -> Vec<&Self> {
        let mut due = Vec::new();
        self.walk(&mut |node| {
            due.extend(node.is_due().then_some(node));
            node.delegation().is_none()
        });
        due
    }

    /// Takes these changes out of the next write, which then carries Azure's values.
    pub fn hold_back(&mut self, is_held: &impl Fn(&FieldPath) -> bool) {
        if self.is_due() && is_held(&self.path) {
            self.keep_whole();
        } else {
            self.parts.iter_mut().for_each(|part| part.hold_back(is_held));
        }
    }

    fn keep_whole(&mut self) {
        self.verdict = Verdict::Keep;
        self.parts.iter_mut().for_each(Self::keep_whole);
    }

    pub fn secret_paths(&self) -> Vec<FieldPath> {
        let mut paths = Vec::new();
        self.walk(&mut |node| {
            if node.finding == Finding::Secret {
                paths.push(if node.is_secret() {
                    secret_ref_path(node.public_path())
                } else {
                    node.public_path()
                });
            }
            true
        });
        paths
    }
}

/// From a secret field's path to that of its `SecretRef`.
pub(crate) fn secret_ref_path(mut path: FieldPath) -> FieldPath {
    if let Some(Step::Key(name)) = path.0.last_mut() {
        *name = Field::secret_ref_of(name).into();
    }
    path
}
