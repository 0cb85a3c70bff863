//! One operation of either dialect: its parameters, and the schemas of its bodies.

use openapiv3::Schema;
use serde::Deserialize;
use serde_json::{Value, value::RawValue};

use super::{Document, PathItem, ReadError, SchemaRef, Shape, Specs, lift};

/// How many references may lead to a parameter or a response, one after another.
const MAX_HOPS: usize = 8;

#[derive(Default)]
pub struct Operation {
    pub id: String,
    pub path_parameters: Vec<Parameter>,
    /// The query parameters, beside `api-version`, without which Azure refuses it.
    pub required_query: Vec<String>,
    /// Why a parameter could not be found. That matters only if it may have been the body.
    pub lost_parameter: Option<ReadError>,
    pub request: Option<Box<Schema>>,
    /// Whether Azure refuses it without a body.
    pub needs_request: bool,
    pub response: Option<Box<Schema>>,
}

#[derive(Clone, Debug, Default)]
pub struct Parameter {
    pub name: String,
    /// All that it can be; empty if it is free.
    pub values: Vec<String>,
    pub is_guid: bool,
    pub description: Option<String>,
}

impl Parameter {
    pub fn new(name: &str, shape: &Shape, description: Option<&str>) -> Self {
        let only_match = shape.pattern.and_then(|pattern| pattern.strip_prefix('^')?.strip_suffix('$'));
        let only_match =
            only_match.filter(|word| word.chars().all(char::is_alphanumeric) && !word.is_empty());
        let says_guid =
            |text: &str| ["valid guid", "be a guid", "name (guid)"].iter().any(|words| text.contains(words));
        Self {
            name: name.to_owned(),
            values: only_match
                .map_or(shape.values.clone(), |word| vec![word])
                .into_iter()
                .map(str::to_owned)
                .collect(),
            is_guid: shape.format == Some("uuid")
                || shape.pattern.is_some_and(|pattern| pattern.contains("{8}") && pattern.contains("{12}"))
                || description.is_some_and(|text| says_guid(&text.to_lowercase())),
            description: description.map(str::to_owned),
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Outline {
    operation_id: Value,
    parameters: Value,
    request_body: Value,
    responses: Value,
}

/// A part of a document, with the path that its references are relative to.
struct Part<'a> {
    document: &'a Document,
    json: Value,
}

fn malformed(document: &Document, cause: &serde_json::Error) -> ReadError {
    ReadError::Malformed { place: format!("an operation in {}", document.path), problem: cause.to_string() }
}

impl<'a> Part<'a> {
    fn follow(specs: &'a Specs, mut document: &'a Document, mut json: Value) -> Result<Self, ReadError> {
        for _ in 0..MAX_HOPS {
            let Some(reference) = json["$ref"].as_str() else { return Ok(Self { document, json }) };
            let reference = lift::from_root(&document.path, reference);
            let (path, pointer) = reference.split_once('#').unwrap_or_default();
            if path != document.path {
                document = specs.document(path)?;
            }
            let raw = document.shared(pointer).ok_or_else(|| ReadError::NoTarget(reference.clone()))?;
            json = serde_json::from_str(raw.get()).map_err(|cause| malformed(document, &cause))?;
        }
        Err(ReadError::Malformed {
            place: document.path.clone(),
            problem: "its references go round in a circle".into(),
        })
    }

    fn decode(&self, schema: &Value) -> Box<Schema> {
        lift::schema(&self.document.path, schema.clone())
    }

    /// Swagger 2.0 has the schema here, and OpenAPI 3 under a media type.
    fn body(&self) -> Option<Box<Schema>> {
        let mut media = self.json["content"].as_object().into_iter().flatten();
        let holder = media.find(|(name, _)| name.contains("json")).map_or(&self.json, |(_, holder)| holder);
        holder.get("schema").map(|schema| self.decode(schema))
    }

    /// Swagger 2.0 has the keywords on the parameter, and OpenAPI 3 in a schema.
    fn path_parameter(&self, specs: &Specs, name: &str) -> Result<Parameter, ReadError> {
        let schema = self.decode(self.json.get("schema").unwrap_or(&self.json));
        let shape = specs.shape(SchemaRef::Inline(&schema))?;
        let description = self.json["description"].as_str();
        Ok(Parameter::new(name, &shape, description))
    }
}

impl Operation {
    pub fn read(
        specs: &Specs,
        document: &Document,
        item: &PathItem,
        raw: &RawValue,
    ) -> Result<Self, ReadError> {
        let outline = Outline::read(document, raw)?;
        let mut operation = Self {
            id: outline.operation_id.as_str().unwrap_or_default().to_owned(),
            response: outline.response(specs, document)?,
            needs_request: outline.request_body["required"] == true,
            request: Part::follow(specs, document, outline.request_body)?.body(),
            ..Self::default()
        };
        for parameter in
            [&outline.parameters, &item.parameters].into_iter().filter_map(Value::as_array).flatten()
        {
            match Part::follow(specs, document, parameter.clone()) {
                Ok(parameter) => operation.add(specs, &parameter)?,
                Err(error) => operation.lost_parameter = Some(error),
            }
        }
        Ok(operation)
    }

    /// The schema of the successful answer alone.
    pub fn read_response(
        specs: &Specs,
        document: &Document,
        raw: &RawValue,
    ) -> Result<Option<Box<Schema>>, ReadError> {
        Outline::read(document, raw)?.response(specs, document)
    }

    fn add(&mut self, specs: &Specs, parameter: &Part) -> Result<(), ReadError> {
        let name = parameter.json["name"].as_str().unwrap_or_default();
        match parameter.json["in"].as_str() {
            Some("body") if self.request.is_none() => {
                (self.request, self.needs_request) = (parameter.body(), parameter.json["required"] == true);
            }
            Some("path") => self.path_parameters.push(parameter.path_parameter(specs, name)?),
            Some("query")
                if parameter.json["required"] == true && !name.eq_ignore_ascii_case("api-version") =>
            {
                self.required_query.push(name.to_owned());
            }
            _ => {}
        }
        Ok(())
    }
}

impl Outline {
    fn read(document: &Document, raw: &RawValue) -> Result<Self, ReadError> {
        serde_json::from_str(raw.get()).map_err(|cause| malformed(document, &cause))
    }

    fn response(&self, specs: &Specs, document: &Document) -> Result<Option<Box<Schema>>, ReadError> {
        for response in ["200", "201", "202", "2XX"].iter().filter_map(|status| self.responses.get(status)) {
            if let Some(schema) = Part::follow(specs, document, response.clone())?.body() {
                return Ok(Some(schema));
            }
        }
        Ok(None)
    }
}
