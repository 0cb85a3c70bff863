//! The third layer: decides, by the memory, which findings are due a write.

use crate::{
    Desired, Memory, Obstacle, Plan, Restriction, Situation, Throttled, Unkept,
    breaker::{Corrections, Window},
    digest::Digest,
    memory::{Check, Entry},
    spelling,
    tree::{Finding, Form, Node, Verdict},
};

/// Gives each node its verdict. The plan has the reports and the memory to store now, and no writes yet.
pub(crate) fn judge(root: &mut Node, desired: &Desired, situation: &Situation) -> Plan {
    let old = situation.memory;
    let mut memory = Memory::begin(&desired.kind.api_version);
    spelling::accept(root, &old.spelt, &mut memory.spelt);
    if !situation.forced {
        memory.corrections = old.corrections.clone();
        memory.corrections.values_mut().for_each(|it| it.held = false);
    }
    let mut judge =
        Judge { desired, situation, old, manifest: None, plan: Plan { memory, ..Plan::default() } };
    judge.parts(root);
    judge.plan
}

struct Judge<'j> {
    desired: &'j Desired<'j>,
    situation: &'j Situation<'j>,
    old: &'j Memory,
    /// Of `forProvider`, once it is needed.
    manifest: Option<Digest>,
    plan: Plan,
}

impl Judge<'_> {
    fn parts(&mut self, holder: &mut Node) {
        let mut parts = std::mem::take(&mut holder.parts);
        for node in &mut parts {
            node.verdict = self.verdict(node, holder);
            if node.is_due() && self.old.was_restricted && self.inherited(node).is_none() {
                node.verdict = self.hold(node, Digest::NONE);
            }
            if node.verdict == Verdict::Keep || node.is_not_created() {
                node.parts.iter().for_each(|part| self.keep_entries(part));
            } else {
                self.parts(node);
            }
        }
        holder.parts = parts;
    }

    fn verdict(&mut self, node: &Node, holder: &Node) -> Verdict {
        match node.finding {
            Finding::Open | Finding::Appended => Verdict::Send,
            Finding::Foreign => Verdict::Keep,
            Finding::Same => self.settle(node, Verdict::Send),
            Finding::Grown => self.settle(node, Verdict::Keep),
            Finding::Assumed if node.fixed || self.old.is_empty() => self.settle(node, Verdict::Send),
            Finding::Secret if self.desired.secrets.is_none() => {
                self.keep_entry(node);
                Verdict::Send
            }
            _ if let Some(found) = self.inherited(node) => self.hold(node, found),
            // What could only be given at creation is taken on trust when it is first declared.
            Finding::Unreadable | Finding::Secret if node.fixed && self.is_first_declaration(node) => {
                self.settle(node, Verdict::Send)
            }
            // Like a secret: whoever cannot send it only lists it. A part is another matter, since a call shows it.
            Finding::Unreadable
                if self.old.is_empty()
                    && self.desired.secrets.is_none()
                    && !self.desired.kind.behaviour.parts.iter().any(|part| part.shows(&node.path)) =>
            {
                self.plan.not_comparable.push(node.public_path());
                Verdict::Send
            }
            Finding::Assumed | Finding::Unreadable | Finding::Secret => match self.current_entry(node) {
                Some(_) => self.settle(node, Verdict::Send),
                None => self.new_declaration(node, holder),
            },
            Finding::Differs => self.difference(node, holder),
            Finding::Removed => self.removal(node, holder),
        }
    }

    /// The node's entry, unless the declaration has changed since.
    fn current_entry(&self, node: &Node) -> Option<Entry> {
        self.old.entries.get(&node.path).copied().filter(|entry| entry.declared == node.declared_digest())
    }

    /// The manifest that the upgrade found, if the node is one that the first release did not check or send.
    fn inherited(&self, node: &Node) -> Option<Digest> {
        let Check::Inherited(found) = self.current_entry(node)?.check else { return None };
        let was_unread = node.finding == Finding::Unreadable
            || (node.finding == Finding::Differs
                && self.situation.parts.iter().any(|part| part.shows(&node.path)));
        let is_held = found != Digest::NONE;
        ((was_unread || is_held) && !node.fixed).then_some(found)
    }

    /// An upgrade causes no write, so the node is only reported until an edit or a request.
    fn hold(&mut self, node: &Node, found: Digest) -> Verdict {
        let declared = self.desired.for_provider;
        let manifest = *self.manifest.get_or_insert_with(|| Digest::of(Some(&declared.clone().into())));
        if self.situation.forced || ![Digest::NONE, manifest].contains(&found) {
            self.remember(node, Entry::unproven(Digest::ATTEMPTED));
            return Verdict::Apply;
        }
        self.remember(
            node,
            Entry { check: Check::Inherited(manifest), ..Entry::unproven(node.declared_digest()) },
        );
        let is_read = matches!(node.finding, Finding::Differs | Finding::Removed);
        let obstacle = Obstacle::Inherited { is_read };
        self.plan.restricted.push(Restriction { difference: node.difference(), obstacle });
        if is_read { Verdict::Keep } else { Verdict::Send }
    }

    fn is_first_declaration(&self, node: &Node) -> bool {
        self.old.entries.get(&node.path).is_none_or(|entry| entry.declared == Digest::ATTEMPTED)
    }

    fn remember(&mut self, node: &Node, entry: Entry) {
        self.plan.memory.entries.insert(node.path.clone(), entry);
    }

    fn keep_entry(&mut self, node: &Node) {
        if let Some(entry) = self.old.entries.get(&node.path) {
            self.remember(node, *entry);
        }
    }

    fn keep_entries(&mut self, node: &Node) {
        let entries = self.old.entries_from(&node.path).map(|(path, entry)| (path.clone(), *entry));
        self.plan.memory.entries.extend(entries);
    }

    fn settle(&mut self, node: &Node, verdict: Verdict) -> Verdict {
        let shown = match node.finding {
            // A list that is in order while it lacks an item has not shown that Azure keeps its order.
            Finding::Same if node.form == Form::Items => {
                node.parts.iter().all(|item| item.finding != Finding::Differs)
            }
            Finding::Same | Finding::Grown | Finding::Secret => true,
            _ => self.current_entry(node).is_some_and(|entry| entry.shown),
        };
        self.remember(node, Entry { shown, ..Entry::settled(node.declared_digest()) });
        verdict
    }

    /// The old declaration is remembered until a write has replaced it.
    fn new_declaration(&mut self, node: &Node, holder: &Node) -> Verdict {
        if node.declared.is_none() {
            self.keep_entries(node)
        } else {
            self.keep_entry(node)
        }
        if node.fixed { self.restrict(node, holder) } else { Verdict::Apply }
    }

    fn restrict(&mut self, node: &Node, holder: &Node) -> Verdict {
        let obstacle = Obstacle::CreateOnly { in_child: holder.child.is_some() };
        self.plan.restricted.push(Restriction { difference: node.difference(), obstacle });
        Verdict::Keep
    }

    fn difference(&mut self, node: &Node, holder: &Node) -> Verdict {
        let is_surplus =
            node.declared.is_none() && !self.old.is_empty() && !self.old.was_declared(&node.path);
        let entry = match self.current_entry(node) {
            Some(entry) => entry,
            // Something that the first read after a write shows in addition may be Azure's own doing.
            None if is_surplus
                && self.current_entry(holder).is_some_and(|entry| entry.check == Check::Sent(None)) =>
            {
                Entry::sent(Digest::SURPLUS)
            }
            None if is_surplus => return self.drift(node, holder),
            None => return self.new_declaration(node, holder),
        };
        let check = self.read_back(node, entry);
        if check != Check::Done || node.declared.is_some() {
            self.remember(node, Entry { check, ..entry });
        }
        match check {
            Check::Done => self.drift(node, holder),
            _ => self.report(node, check),
        }
    }

    /// Takes the read-back one step on, by a read that differs. `Done` means that the difference is drift.
    fn read_back(&self, node: &Node, entry: Entry) -> Check {
        let (observed, now) = (node.observed_digest(), self.situation.now.as_millisecond());
        // Polls are jittered, so one may come a little early.
        let is_a_poll_ago = |at: i64| u128::from(now.abs_diff(at)) >= self.situation.poll.as_millis() * 4 / 5;
        match entry.check {
            Check::Sent(Some(kept)) if kept == observed && node.finding != Finding::Removed => {
                Check::Unkept(kept)
            }
            Check::Sent(_) => Check::Seen(observed, now),
            _ if self.situation.forced && !node.fixed => Check::Done,
            Check::Seen(_, at) if !is_a_poll_ago(at) => entry.check,
            Check::Seen(first, _) if first == observed && !entry.shown => Check::Unkept(observed),
            Check::Unkept(kept) if kept == observed => entry.check,
            _ => Check::Done,
        }
    }

    fn report(&mut self, node: &Node, check: Check) -> Verdict {
        match check {
            Check::Unkept(_) => self.plan.unkept.push(Unkept::of(node)),
            _ => self.plan.unconfirmed.push(node.difference()),
        }
        if node.fixed && node.observed.is_some() { Verdict::Keep } else { Verdict::Send }
    }

    fn drift(&mut self, node: &Node, holder: &Node) -> Verdict {
        if node.fixed {
            return self.restrict(node, holder);
        }
        let (path, declared) = Corrections::subject(node, holder);
        let window = Window::of(self.situation);
        let Some(corrections) =
            self.plan.memory.corrections.get_mut(path).filter(|it| it.declared == declared)
        else {
            return Verdict::Correct;
        };
        let forbidden = corrections.forbids_correction(window);
        corrections.held = forbidden || self.old.corrections.get(path).is_some_and(|it| it.held);
        if corrections.held {
            self.plan.throttled.push(Throttled::of(node, corrections.next_correction(window)));
        }
        if forbidden { Verdict::Keep } else { Verdict::Correct }
    }

    /// A removal is done once Azure shows anything but the old value: what it has then is its own default.
    fn removal(&mut self, node: &Node, holder: &Node) -> Verdict {
        let Some(entry) = self.current_entry(node) else {
            // An earlier release took its members out in vain, and this one knows how to clear it whole.
            let is_new_way = self.old.knows(&node.path)
                && !self.old.was_declared(&node.path)
                && !self.old.entries.contains_key(&node.path)
                && node.field.is_some_and(|field| field.clear.is_some());
            return if is_new_way {
                self.hold(node, Digest::NONE)
            } else {
                self.new_declaration(node, holder)
            };
        };
        match entry.check {
            Check::Sent(Some(old)) | Check::Seen(old, _) | Check::Unkept(old)
                if old == node.observed_digest() => {}
            Check::Done => {}
            _ => return Verdict::Keep,
        }
        let check = self.read_back(node, entry);
        self.remember(node, Entry { check, ..entry });
        match check {
            Check::Done => Verdict::Apply,
            _ => self.report(node, check),
        }
    }
}
