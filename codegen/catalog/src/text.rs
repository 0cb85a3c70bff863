//! The catalog's text format, made so that an API change reads as a diff.
//!
//! A kind is an unindented line, `Kind {json}`. Each field of its body is a line `name {json}`, indented
//! by one space for each level. What is at its default is left out.

use std::{fmt::Write, iter::Peekable};

use serde::{Serialize, de::DeserializeOwned};

use crate::{Field, Kind};

#[derive(Debug, thiserror::Error)]
#[error("cannot read the catalog's line `{line}`: {problem}")]
pub struct Error {
    line: String,
    problem: String,
}

/// One kind's lines.
pub fn write(kind: &Kind) -> String {
    let mut header = kind.clone();
    let fields = std::mem::take(&mut header.body.fields);
    let mut text = String::new();
    write_line(&mut text, 0, &kind.name.kind, &header);
    write_fields(&mut text, 1, fields);
    text
}

fn write_fields(text: &mut String, depth: usize, fields: Vec<Field>) {
    for mut field in fields {
        let name = std::mem::take(&mut field.name);
        let nested = field.ty.innermost_object_mut().map(|object| std::mem::take(&mut object.fields));
        write_line(text, depth, &name, &field);
        write_fields(text, depth + 1, nested.unwrap_or_default());
    }
}

fn write_line(text: &mut String, depth: usize, name: &str, value: &impl Serialize) {
    let json = serde_json::to_string(value).expect("the model has only string keys");
    writeln!(text, "{:depth$}{name} {json}", "").expect("writing to a string cannot fail");
}

/// Splits a group's file into each kind's lines, without decoding them.
pub fn split(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let mut lines = text.split_inclusive('\n');
        let header = lines.next()?.len();
        let fields: usize = lines.take_while(|line| line.starts_with(' ')).map(str::len).sum();
        let kind;
        (kind, text) = text.split_at(header + fields);
        Some(kind)
    })
}

/// Decodes a kind's first line alone: all of it but its body's fields.
pub fn read_header(text: &str) -> Result<Kind, Error> {
    read_line(text.lines().next().unwrap_or_default()).map(|(_, kind)| kind)
}

/// Decodes one kind's lines.
pub fn read(text: &str) -> Result<Kind, Error> {
    let mut kind = read_header(text)?;
    let mut lines = text.lines().skip(1).peekable();
    kind.body.fields = read_fields(&mut lines, 1)?;
    match lines.next() {
        Some(line) => Err(Error { line: line.to_owned(), problem: "it belongs to no object".into() }),
        None => Ok(kind),
    }
}

fn read_fields<'a>(
    lines: &mut Peekable<impl Iterator<Item = &'a str>>,
    depth: usize,
) -> Result<Vec<Field>, Error> {
    let mut fields = Vec::new();
    while let Some(line) =
        lines.next_if(|line| line.bytes().take_while(|byte| *byte == b' ').count() == depth)
    {
        let (name, mut field): (_, Field) = read_line(&line[depth..])?;
        field.name = name.to_owned();
        if let Some(object) = field.ty.innermost_object_mut() {
            object.fields = read_fields(lines, depth + 1)?;
        }
        fields.push(field);
    }
    fields.shrink_to_fit();
    Ok(fields)
}

fn read_line<T: DeserializeOwned>(line: &str) -> Result<(&str, T), Error> {
    let error = |problem| Error { line: line.to_owned(), problem };
    let (name, json) = line.split_at(line.find(" {").ok_or_else(|| error("it has no JSON".into()))?);
    Ok((name, serde_json::from_str(json).map_err(|cause| error(cause.to_string()))?))
}

#[cfg(test)]
mod tests {
    use super::*;

    const WIDGET: &str = r#"Widget {"name":"toys/Widget","plural":"widgets","armType":"Toys/widgets","apiVersion":"2020-01-01","template":"{{ .parameters.scopeId }}/providers/Toys/widgets/{{ .external_name }}"}
 parts {"type":{"list":{"items":{"object":{"name":"Part"}},"keys":["name"]}},"lifted":1,"clear":null}
  name {}
 size {"type":"integer"}
"#;

    #[test]
    fn a_kind_reads_and_writes_back_the_same() {
        let two = WIDGET.repeat(2);
        assert_eq!(split(&two).collect::<Vec<_>>(), [WIDGET, WIDGET]);
        let kind = read(WIDGET).unwrap();
        assert_eq!(kind.body.fields[0].wire_path().collect::<Vec<_>>(), ["properties", "parts"]);
        assert_eq!(write(&kind), WIDGET);
    }

    #[test]
    fn a_field_below_a_scalar_is_an_error() {
        assert!(read(&format!("{WIDGET}  stray {{}}\n")).unwrap_err().to_string().contains("stray"));
    }
}
