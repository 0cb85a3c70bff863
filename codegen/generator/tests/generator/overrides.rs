use azure_native_catalog::{ChildMode, Deletion, Naming, PlaceRole};
use azure_native_json::{Value, json};

use crate::project::{Project, assert_mentions};

#[test]
fn an_override_sets_group_kind_scope_and_template() {
    let project = Project::new("scopes").with_overrides(
        "- type: microsoft.toys/labels
  reason: A test.
  group: games
  kind: Sticker
  scope: {field: ruleId, kinds: [toys/Rule]}
  template: '{{ .parameters.ruleId }}/providers/Microsoft.Toys/labels/x-{{ .external_name }}'
  naming: chosen
- {type: Microsoft.Toys/budgets, reason: A test., naming: {fixed: main}, deletion: {reset: {size: 0}}}
- {type: Microsoft.Toys/charters, reason: It is retired., withhold: true}",
    );
    project.update().unwrap();
    let sticker = project.kind("games/Sticker");
    assert_eq!(
        (sticker.place[0].field.name.as_str(), &sticker.place[0].role, sticker.naming),
        ("ruleId", &PlaceRole::Scope, Naming::Chosen)
    );
    let budget = project.kind("toys/Budget");
    assert!(budget.template.to_string().ends_with("/budgets/main"));
    assert_eq!(budget.deletion, Deletion::Reset(json!({"size": 0})));
    assert_mentions(
        project.read("generated/skipped.tsv"),
        &["Microsoft.Toys/charters\t2024-01-01\twithheld: It is retired."],
    );
}

#[test]
fn an_override_changes_fields_below_a_list() {
    let project = Project::new("embedded-resources").with_overrides(
        "- type: Microsoft.Toys/parks
  reason: A test.
  children: {lawns: {kind: toys/ParkLawn, mode: delegated}}
  clear: {benches: null}
- type: Microsoft.Toys/parks
  reason: A test.
  under: benches[*]
  createOnly: [seats]
  secret: [name]
  rules: [{path: seats, compare: AtLeast}]",
    );
    project.update().unwrap();
    let park = project.kind("toys/Park");
    let field = |path: &str| {
        path.parse::<azure_native_catalog::FieldPath>().unwrap().resolve(&park.body).unwrap().0.unwrap()
    };
    assert_eq!(field("lawns").children.as_ref().unwrap().mode, ChildMode::Delegated);
    assert_eq!(field("benches").clear, Some(Value::Null));
    assert!(field("benches[*].seats").create_only && field("benches[*].name").secret);
    assert_eq!(park.rules[0].path.to_string(), "benches[*].seats");
}

#[test]
fn an_override_can_choose_a_preview() {
    let project = Project::new("api-versions")
        .with_overrides("- {type: Microsoft.Toys/kites, reason: A test., apiVersion: 2024-01-01-preview}");
    project.update().unwrap();
    assert_eq!(project.kind("toys/Kite").api_version, "2024-01-01-preview");
    assert!(project.generate().unwrap().is_empty());
}

#[test]
fn a_wrong_entry_stops_generation_with_the_file_the_entry_and_the_nearest_name() {
    let lawns = "type: Microsoft.Toys/parks/lawns";
    for (settings, nearest) in [
        ("type: Microsoft.Toys/park/lawns, naming: guid".to_owned(), "Microsoft.Toys/parks/lawns"),
        (
            format!("{lawns}, template: '{{{{ .parameters.parkID }}}}/lawns/{{{{ .external_name }}}}'"),
            "parkId",
        ),
        (
            format!("{lawns}, template: '{{{{ .parameters.parkId }}}}/lawns/{{{{ .externalName }}}}'"),
            ".external_name",
        ),
        (format!("{lawns}, readOnly: [fense.id]"), "fence.id"),
        (format!("{lawns}, readonly: [fence]"), "readOnly"),
        (format!("{lawns}, apiVersion: '2024-01-02'"), "2024-01-01"),
        (format!("{lawns}, references: {{fence.id: {{kinds: [toys/Fense]}}}}"), "toys/Fence"),
        (format!("{lawns}, rules: [{{path: windsock, compare: Exact}}]"), "windSock"),
        (format!("{lawns}, rules: [{{path: fence, compare: Exakt}}]"), "Exact"),
        (format!("{lawns}, connection: [{{key: a, from: {{observed: nam}}}}]"), "name"),
    ] {
        let yaml = format!(
            "- {{type: Microsoft.Toys/parks, reason: Fine., naming: guid}}\n- {{reason: A test., {settings}}}"
        );
        let project = Project::new("embedded-resources").with_overrides(&yaml);
        let hint = format!("did you mean `{nearest}`?");
        assert_mentions(
            project.update().unwrap_err(),
            &["specs/overrides/toys.yaml, entry 2 (Microsoft.Toys/park", &hint],
        );
        assert!(!project.root().join("generated").exists());
    }
}

#[test]
fn an_entry_needs_a_reason_a_free_name_and_an_effect() {
    for (entry, problem) in [
        ("{type: Microsoft.Toys/parks, kind: Garden}", "no `reason`"),
        ("{reason: A test., kind: Garden}", "none of `type`"),
        ("{type: Microsoft.Toys/parks, reason: A test., kind: my-garden}", "cannot be a kind"),
        (
            "{reason: A test., names: {Microsoft.Toys/parks: Same, Microsoft.Toys/fences: Same}}",
            "another kind has the name",
        ),
        ("{type: Microsoft.Toys/parks, reason: A test., template: /a/b}", "must have `{{ .external_name }}`"),
        ("{type: Microsoft.Toys/parks, reason: A test., readOnly: [id]}", "`readOnly: id` changes nothing"),
        ("{type: Microsoft.Toys/parks, reason: A test., naming: chosen}", "`naming` changes nothing"),
        (
            "{type: Microsoft.Toys/parks, reason: A test., createOnly: [id]}",
            "`createOnly: id` changes nothing",
        ),
        ("{type: Microsoft.Toys/parks, reason: A test., kind: Park}", "`kind` changes nothing"),
        ("{type: Microsoft.Toys/parks, reason: A test., group: toys}", "`group` changes nothing"),
        ("{type: Microsoft.Toys/parks, reason: A test., secret: [], withhold: false}", "it has no setting"),
        (
            "{type: Microsoft.Toys/parks, reason: A test., since: '2030-01-01', naming: guid}",
            "as new as its `since`",
        ),
        ("{type: [", "toys.yaml"),
    ] {
        assert_mentions(
            Project::new("embedded-resources").with_overrides(&format!("- {entry}")).update().unwrap_err(),
            &[problem],
        );
    }
}
