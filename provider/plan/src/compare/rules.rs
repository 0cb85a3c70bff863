//! Which diff rules hold where.

use std::collections::{BTreeSet, HashMap};

use azure_native_catalog::{Compare, Field, FieldPath, Kind, Object, Rule, Step, Type, When};
use azure_native_json::Value;

use super::{
    Cursor,
    marks::{self, Mark, mix},
    meaning, pairing,
    search::SHORT,
};
use crate::{PlanError, tree::Finding};

/// Checks that each rule names paths that the kind has, and suits what is there.
pub(crate) fn check_rules(kind: &Kind, rules: &[Rule]) -> Result<(), PlanError> {
    rules.iter().try_for_each(|rule| check_rule(&kind.body, rule))
}

fn check_rule(body: &Object, rule: &Rule) -> Result<(), PlanError> {
    let refuse = |problem| Err(PlanError::Rule { path: rule.path.clone(), problem });
    let (_, ty) = without_secret_ref(body, &rule.path).resolve(body)?;
    let is_about_lists =
        matches!(rule.compare, Compare::Unordered | Compare::Subset) || !rule.keys.is_empty();
    if is_about_lists && !matches!(ty, Type::List { .. } | Type::Any) {
        return refuse("`Unordered`, `Subset` and `keys` apply to a list, and this is none");
    }
    if rule.compare == Compare::Appended
        && !matches!(rule.path.0.last(), Some(Step::Each | Step::Item { .. }))
    {
        return refuse("`Appended` applies to a list's items, such as `list[*]` or `list[name=x]`");
    }
    for key in &rule.keys {
        FieldPath([rule.path.0.as_slice(), &[Step::Each], &key.0].concat()).resolve(body)?;
    }
    if let Some(when) = &rule.when {
        when.path.resolve(body)?;
        if when.path.0[shared_steps(rule, when)..]
            .iter()
            .any(|step| matches!(step, Step::Each | Step::Pattern(_)))
        {
            return refuse("`when.path` may have a wildcard only where the rule's path has the same one");
        }
    }
    Ok(())
}

/// A rule may name a secret field as the manifest does.
fn without_secret_ref(body: &Object, path: &FieldPath) -> FieldPath {
    let mut bare = path.clone();
    if let Some(Step::Key(name)) = bare.0.last_mut()
        && let Some(length) = Field::behind_secret_ref(name).map(str::len)
    {
        name.truncate(length);
        if bare.resolve(body).is_ok_and(|(field, _)| field.is_some_and(|field| field.secret)) {
            return bare;
        }
    }
    path.clone()
}

fn shared_steps(rule: &Rule, when: &When) -> usize {
    rule.path.0.iter().zip(&when.path.0).take_while(|(one, other)| one == other).count()
}

/// The positions of a cursor's rules, by the step that each takes next.
#[derive(Default)]
pub(super) struct RuleIndex {
    by_step: HashMap<Mark, Vec<usize>>,
    /// Those that end here, or have a wildcard.
    general: Vec<usize>,
    label_keys: BTreeSet<String>,
}

impl RuleIndex {
    fn new(holder: &Cursor) -> Self {
        let mut index = Self::default();
        for (at, rule) in holder.rules.iter().enumerate() {
            let step = rule.path.0.get(holder.path.0.len());
            if let Some(Step::Item { key, .. }) = step {
                index.label_keys.insert(key.as_str().into());
            }
            match step.and_then(Self::mark) {
                Some(mark) => index.by_step.entry(mark).or_default().push(at),
                None => index.general.push(at),
            }
        }
        index
    }

    fn mark(step: &Step) -> Option<Mark> {
        match step {
            Step::Key(key) => Some(mix(0, Field::behind_secret_ref(key).unwrap_or(key).to_ascii_lowercase())),
            Step::Index(position) => Some(mix(1, position)),
            Step::Item { key, value } => Some(marks::label(key, value)),
            Step::Each | Step::Pattern(_) => None,
        }
    }

    /// Those that may go on to `part`.
    fn candidates(&self, part: &Cursor) -> BTreeSet<usize> {
        let position = part.position.map(Step::Index);
        let item = part.declared.or(part.observed).filter(|_| position.is_some());
        let marks = (part.path.0.last().into_iter().chain(&position).filter_map(Self::mark))
            .chain(item.into_iter().flat_map(|item| marks::answering(item, &self.label_keys)));
        marks.filter_map(|mark| self.by_step.get(&mark)).flatten().chain(&self.general).copied().collect()
    }
}

/// Of the rules that held at `cursor`'s parent or led below it, those that hold at `cursor` or lead below it.
pub(super) fn narrow<'a>(parent: &Cursor<'_, 'a>, cursor: &Cursor) -> Vec<&'a Rule> {
    let depth = cursor.path.0.len();
    let goes_on = |rule: &&Rule| match rule.path.0.get(depth - 1) {
        Some(step) => takes(step, cursor) && (rule.path.0.len() > depth || condition_holds(rule, cursor)),
        // On a list of children `Exact` is about which ones exist. Azure fills in too much of each.
        None if rule.compare == Compare::Exact => !cursor.is_child(),
        None => !matches!(rule.compare, Compare::Unordered | Compare::Subset | Compare::Appended),
    };
    if parent.rules.len() <= SHORT {
        return parent.rules.iter().copied().filter(goes_on).collect();
    }
    let candidates = parent.rule_index.get_or_init(|| RuleIndex::new(parent)).candidates(cursor);
    candidates.into_iter().map(|at| parent.rules[at]).filter(goes_on).collect()
}

fn takes(step: &Step, cursor: &Cursor) -> bool {
    let Some(own) = cursor.path.0.last() else { return false };
    match (step, own) {
        (Step::Each, _) => true,
        (Step::Key(name), Step::Key(key)) => {
            name.eq_ignore_ascii_case(key)
                || (cursor.is_secret() && Field::behind_secret_ref(name) == Some(key))
        }
        (Step::Pattern(pattern), Step::Key(key)) => glob(&pattern.to_lowercase(), &key.to_lowercase()),
        (Step::Index(index), _) => cursor.position == Some(*index),
        (Step::Item { .. }, Step::Index(_) | Step::Item { .. }) => {
            step == own
                || cursor.declared.or(cursor.observed).is_some_and(|item| pairing::answers_to(item, step))
        }
        _ => false,
    }
}

pub(crate) fn glob(pattern: &str, text: &str) -> bool {
    let mut pieces = pattern.split('*');
    let (first, last) = (pieces.next().unwrap_or_default(), pieces.next_back().unwrap_or_default());
    let middle = text.strip_prefix(first).and_then(|rest| rest.strip_suffix(last));
    middle.and_then(|middle| pieces.try_fold(middle, |rest, piece| Some(rest.split_once(piece)?.1))).is_some()
}

/// The manifest's value decides, and Azure's where the manifest has none.
fn condition_holds(rule: &Rule, cursor: &Cursor) -> bool {
    let Some(when) = &rule.when else { return true };
    let shared = shared_steps(rule, when);
    let Some(start) = cursor.lineage().find(|cursor| cursor.path.0.len() == shared) else { return false };
    // All that is below `start` gets the same answer, and finding it may search a list.
    *start.conditions.borrow_mut().entry(when).or_insert_with(|| {
        let rest = FieldPath(when.path.0[shared..].to_vec());
        holds(when, [start.declared, start.observed].into_iter().find_map(|value| rest.find(value?)))
    })
}

/// Whether `value`, found at the condition's path, satisfies it.
pub fn holds(when: &When, value: Option<&Value>) -> bool {
    use serde_json::Value as Json;
    /// Longer text is no ID, time or other value that has several spellings.
    const LONG: usize = 4096;

    // Each item of a list may ask, so the cost must not follow the size of `equals`.
    match (&when.equals, value) {
        (Json::Array(_) | Json::Object(_), Some(value)) => *value == when.equals,
        (Json::Array(items), None) => items.is_empty(),
        (Json::Object(members), None) => members.is_empty(),
        (Json::String(text), _) if text.len() > LONG => {
            value.and_then(Value::as_str).is_some_and(|value| value.eq_ignore_ascii_case(text))
        }
        (scalar, Some(value)) => {
            let wanted = scalar.into();
            meaning::same(&Type::Any, &wanted, value) || meaning::same_ignoring_case(&wanted, value)
        }
        (scalar, None) => meaning::goes_without_saying(None, &Type::Any, &scalar.into()),
    }
}

/// The rules that hold at one path, taken together.
#[derive(Clone, Default)]
pub(super) struct Mode<'a> {
    compares: Vec<Compare>,
    pub keys: &'a [FieldPath],
}

impl<'a> Mode<'a> {
    /// `Ignore` and `Exact` replace all that came before them, and give way to all that follows. Leniencies add up.
    pub fn at(depth: usize, rules: &[&'a Rule]) -> Self {
        let stands_alone = |compare: &Compare| matches!(compare, Compare::Ignore | Compare::Exact);
        let mut mode = Self::default();
        for rule in rules.iter().filter(|rule| rule.path.0.len() <= depth) {
            mode.compares.retain(|earlier| !stands_alone(earlier) && !stands_alone(&rule.compare));
            mode.compares.push(rule.compare);
            if rule.path.0.len() == depth && !rule.keys.is_empty() {
                mode.keys = &rule.keys;
            }
        }
        mode
    }

    pub fn has(&self, compare: Compare) -> bool {
        self.compares.contains(&compare)
    }

    /// Compares two scalars. `ty` is `None` for free text, whatever it looks like.
    pub fn compare(&self, ty: Option<&Type>, declared: &Value, observed: &Value) -> Finding {
        let by_meaning = |ty| !self.has(Compare::Exact) && meaning::same(ty, declared, observed);
        if declared == observed || ty.is_some_and(by_meaning) {
            return Finding::Same;
        }
        let by_rule = self.compares.iter().find_map(|compare| match compare {
            Compare::IgnoreCase if meaning::same_ignoring_case(declared, observed) => Some(Finding::Same),
            Compare::Xml if meaning::same_xml(declared, observed) => Some(Finding::Same),
            Compare::Json if meaning::same_json(declared, observed) => Some(Finding::Same),
            Compare::VersionPrefix if meaning::is_version_prefix(declared, observed) => Some(Finding::Grown),
            Compare::AtLeast if meaning::is_at_least(declared, observed) => Some(Finding::Grown),
            _ => None,
        });
        by_rule.unwrap_or(Finding::Differs)
    }
}

/// The rule that would forgive just this kind of difference, if there is one.
pub(crate) fn leniency_for(declared: &Value, observed: &Value) -> Option<Compare> {
    if let (Value::Array(declared), Value::Array(observed)) = (declared, observed) {
        let by_length = if declared.len() == observed.len() { Compare::Unordered } else { Compare::Subset };
        return pairing::are_all_among(declared, observed).then_some(by_length);
    }
    [Compare::IgnoreCase, Compare::VersionPrefix, Compare::Json, Compare::Xml].into_iter().find(|compare| {
        !meaning::is_empty(declared)
            && Mode { compares: vec![*compare], keys: &[] }.compare(None, declared, observed)
                != Finding::Differs
    })
}
