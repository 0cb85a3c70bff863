//! Go templates, within limits. No error quotes a value, since any may be a secret.

use std::{
    fmt,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use azure_native_catalog::FieldPath;
use azure_native_json::Value as Json;
use base64::{Engine, prelude::BASE64_STANDARD};
use gotmpl::{
    MissingKey, Template, TemplateError, Value,
    parse::{Expr, ListNode, Node, PipeNode},
};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

pub const LONGEST_TEMPLATE: usize = 4 << 10;
pub const LONGEST_RESULT: usize = 64 << 10;

/// These two bound the time: the rounds of all `range`s together, and the bytes that functions are given.
pub const MOST_ROUNDS: u64 = 1000;
pub const MOST_WORK: usize = 4 << 20;

const NAME: &str = "template";

/// Marks the errors of our own functions, which are fit to be shown.
const OURS: &str = "\0";

/// The crate's own functions that may be called. The cost or result of its others has no bound here.
const BUILT_IN: [&str; 4] = ["and", "len", "not", "or"];

/// Unlike Go, a space is `%20`, which is right in every part of a URL.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Error {
    #[error("the template is longer than {LONGEST_TEMPLATE} bytes")]
    TooLong,
    #[error("the template cannot be parsed, at {0}")]
    Syntax(String),
    #[error("the template reads `.{0}`, which has no value")]
    Missing(String),
    #[error("the template's result is longer than {LONGEST_RESULT} bytes")]
    TooLarge,
    #[error("the template takes too long: the limits are {MOST_ROUNDS} rounds of `range` and {} MiB of work", MOST_WORK >> 20)]
    TooSlow,
    #[error("the template fails: {0}")]
    Failed(String),
}

type Function = fn(&[Value]) -> Result<Value, &'static str>;

/// Named as in Go and Sprig. What is piped comes last.
const FUNCTIONS: [(&str, Function); 17] = [
    ("b64dec", |arguments| {
        let bytes =
            BASE64_STANDARD.decode(texts::<1>(arguments)?[0].trim()).map_err(|_| "it is given no base64")?;
        Ok(String::from_utf8(bytes).map_err(|_| "its result is not UTF-8 text")?.into())
    }),
    ("b64enc", |arguments| Ok(BASE64_STANDARD.encode(&texts::<1>(arguments)?[0]).into())),
    ("default", |arguments| match arguments {
        [fallback, given] => Ok(if given.is_truthy() { given } else { fallback }.clone()),
        _ => Err(ARGUMENTS),
    }),
    ("eq", |arguments| {
        arguments.split_first().map(|(one, others)| Value::Bool(others.contains(one))).ok_or(ARGUMENTS)
    }),
    ("get", |arguments| Ok(member(arguments)?.unwrap_or_else(|| "".into()))),
    ("index", |arguments| member(arguments)?.ok_or("there is no such key or item; `get` allows for that")),
    ("join", |arguments| match arguments {
        [Value::String(between), Value::List(items)] if between.len() * items.len() <= MOST_WORK => {
            Ok(items.iter().map(Value::to_string).collect::<Vec<_>>().join(between).into())
        }
        [Value::String(_), Value::List(_)] => Err(TOO_LARGE),
        _ => Err("it takes a separator and a list"),
    }),
    ("lower", |arguments| Ok(texts::<1>(arguments)?[0].to_lowercase().into())),
    (
        "ne",
        |arguments| if let [one, other] = arguments { Ok(Value::Bool(one != other)) } else { Err(ARGUMENTS) },
    ),
    ("print", |arguments| Ok(arguments.iter().map(Value::to_string).collect::<String>().into())),
    ("printf", printf),
    ("replace", |arguments| {
        let [old, new, text] = texts(arguments)?;
        let fits = text.matches(&old).count() * new.len() <= MOST_WORK;
        fits.then(|| text.replace(&old, &new).into()).ok_or(TOO_LARGE)
    }),
    ("trim", |arguments| Ok(texts::<1>(arguments)?[0].trim().into())),
    ("trimPrefix", |arguments| {
        texts(arguments).map(|[part, text]| text.strip_prefix(&part).unwrap_or(&text).into())
    }),
    ("trimSuffix", |arguments| {
        texts(arguments).map(|[part, text]| text.strip_suffix(&part).unwrap_or(&text).into())
    }),
    ("upper", |arguments| Ok(texts::<1>(arguments)?[0].to_uppercase().into())),
    ("urlquery", |arguments| {
        let text: String = arguments.iter().map(Value::to_string).collect();
        Ok(utf8_percent_encode(&text, ESCAPED).to_string().into())
    }),
];

const ARGUMENTS: &str = "it is given the wrong number of arguments";
const TOO_LARGE: &str = "its result is too large";

fn texts<const N: usize>(arguments: &[Value]) -> Result<[String; N], &'static str> {
    arguments.iter().map(Value::to_string).collect::<Vec<_>>().try_into().map_err(|_| ARGUMENTS)
}

fn member(arguments: &[Value]) -> Result<Option<Value>, &'static str> {
    let (holder, keys) = arguments.split_first().ok_or(ARGUMENTS)?;
    let found = keys.iter().try_fold(holder, |holder, key| match (holder, key) {
        (Value::Map(members), Value::String(key)) => members.get(key),
        (Value::List(items), Value::Int(position)) => items.get(usize::try_from(*position).ok()?),
        _ => None,
    });
    Ok(found.cloned())
}

fn printf(arguments: &[Value]) -> Result<Value, &'static str> {
    let (format, values) = arguments.split_first().ok_or(ARGUMENTS)?;
    let (format, mut values, mut text) = (format.to_string(), values.iter(), String::new());
    let mut letters = format.chars();
    while let Some(letter) = letters.next() {
        match (letter == '%').then(|| letters.next()) {
            None | Some(Some('%')) => text.push(letter),
            Some(Some('s' | 'd' | 'v')) => text += &values.next().ok_or(ARGUMENTS)?.to_string(),
            Some(_) => return Err("it knows only %s, %d, %v and %%"),
        }
    }
    Ok(text.into())
}

fn size(value: &Value) -> usize {
    match value {
        Value::String(text) => text.len() + 1,
        Value::List(items) => items.iter().map(size).sum::<usize>() + 1,
        Value::Map(members) => {
            members.iter().map(|(key, member)| key.len() + size(member)).sum::<usize>() + 1
        }
        _ => 8,
    }
}

fn from_json(json: &Json) -> Value {
    match json {
        Json::Null => Value::Nil,
        Json::Bool(flag) => Value::Bool(*flag),
        Json::Number(number) => {
            number.as_i64().map_or_else(|| Value::Float(number.as_f64().unwrap_or_default()), Value::Int)
        }
        Json::String(text) => text.as_str().into(),
        Json::Array(items) => Value::List(items.iter().map(from_json).collect()),
        Json::Object(members) => {
            let given = members.iter().filter(|(_, member)| !member.is_null());
            Value::Map(Arc::new(
                given.map(|(key, member)| (key.as_str().into(), from_json(member))).collect(),
            ))
        }
    }
}

/// A template that calls another could call itself.
fn other_templates() -> Error {
    Error::Failed("`define`, `block` and `template` are not supported".into())
}

/// The crate would find an unknown function only when it gets to call it.
fn check_calls(list: &ListNode) -> Result<(), Error> {
    list.nodes.iter().try_for_each(|node| match node {
        Node::Template(_) | Node::Define(_) => Err(other_templates()),
        Node::List(list) => check_calls(list),
        Node::Action(action) => check_pipe(&action.pipe),
        Node::If(branch) | Node::With(branch) | Node::Range(branch) => {
            check_pipe(&branch.pipe)?;
            [&branch.body].into_iter().chain(&branch.else_body).try_for_each(check_calls)
        }
        _ => Ok(()),
    })
}

fn check_pipe(pipe: &PipeNode) -> Result<(), Error> {
    pipe.commands.iter().flat_map(|command| &command.args).try_for_each(check_expression)
}

fn check_expression(expression: &Expr) -> Result<(), Error> {
    let is_known = |name: &str| BUILT_IN.contains(&name) || FUNCTIONS.iter().any(|(own, _)| *own == name);
    match expression {
        Expr::Identifier(_, name) if !is_known(name) => {
            Err(Error::Failed(format!("there is no function `{name}`")))
        }
        Expr::Pipe(_, pipe) => check_pipe(pipe),
        Expr::Chain(_, inner, _) => check_expression(inner),
        _ => Ok(()),
    }
}

fn parse(source: &str) -> Result<Template, Error> {
    if source.len() > LONGEST_TEMPLATE {
        return Err(Error::TooLong);
    }
    let mut template = Template::new(NAME).missing_key(MissingKey::Error).max_range_iters(MOST_ROUNDS);
    let work = Arc::new(AtomicUsize::new(0));
    for (name, function) in FUNCTIONS {
        let work = work.clone();
        template = template.func(name, move |arguments| {
            // A look-up costs the same in a value of any size.
            let counted = if ["get", "index"].contains(&name) { &[] } else { arguments };
            for value in counted {
                if work.fetch_add(size(value), Relaxed) > MOST_WORK {
                    return Err(TemplateError::RangeIterLimit);
                }
            }
            function(arguments).map_err(|cause| TemplateError::Exec(format!("{OURS}`{name}`: {cause}")))
        });
    }
    let template = template.parse(source).map_err(worded)?;
    if template.templates().iter().any(|name| *name != NAME) {
        return Err(other_templates());
    }
    template.lookup(NAME).map(check_calls).transpose()?;
    Ok(template)
}

fn worded(error: TemplateError) -> Error {
    match error {
        TemplateError::Parse { line, col, message, .. } | TemplateError::Lex { line, col, message, .. } => {
            Error::Syntax(format!("line {line}, column {col}: {message}"))
        }
        TemplateError::MissingKey { key } => Error::Missing(key),
        TemplateError::Write => Error::TooLarge,
        TemplateError::RangeIterLimit | TemplateError::RecursionLimit => Error::TooSlow,
        TemplateError::UndefinedVariable(name) => Error::Failed(format!("there is no variable `{name}`")),
        TemplateError::Exec(cause)
            if cause.starts_with(OURS) || cause.starts_with("can't evaluate field") =>
        {
            Error::Failed(cause.trim_start_matches(OURS).to_owned())
        }
        _ => Error::Failed("it uses a value in a way that its type does not allow".into()),
    }
}

struct Bounded(String);

impl fmt::Write for Bounded {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        (self.0.len() + text.len() <= LONGEST_RESULT).then(|| self.0.push_str(text)).ok_or(fmt::Error)
    }
}

pub fn check(source: &str) -> Result<(), Error> {
    parse(source).map(drop)
}

pub fn render(source: &str, context: &Json) -> Result<String, Error> {
    let mut result = Bounded(String::new());
    parse(source)?.execute_fmt(&mut result, &from_json(context)).map_err(worded)?;
    Ok(result.0)
}

/// The paths that follow `.atProvider` in the text. One that stands alone gives the empty path.
pub(crate) fn observed_paths(source: &str) -> impl Iterator<Item = FieldPath> {
    source.split(".atProvider").skip(1).map(|rest| {
        let end = rest.find(|letter: char| !letter.is_alphanumeric() && !"._".contains(letter));
        rest[..end.unwrap_or(rest.len())].trim_start_matches('.').parse().unwrap_or_default()
    })
}
