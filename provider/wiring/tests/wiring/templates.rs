use azure_native_json::{Value, json};
use azure_native_wiring::template::{Error, LONGEST_TEMPLATE, check, render};

fn context() -> Value {
    json!({"value": "p@ss w/rd", "keys": {"a.b": "dotted"}, "port": 5432, "many": vec!["item"; 100]})
}

#[test]
fn the_usual_templates_give_what_go_would() {
    for (template, expected) in [
        ("team-{{ .value }}", "team-p@ss w/rd"),
        ("{{ .value | urlquery }}:{{ .port }}", "p%40ss%20w%2Frd:5432"),
        (r#"{{ index .keys "a.b" | upper }}"#, "DOTTED"),
        (r#"{{ get .keys "none" | default "else" }}"#, "else"),
        (r#"{{ printf "%s=%d" "port" .port | b64enc | b64dec }}"#, "port=5432"),
        (r#"{{ if eq .port 5432 }}usual{{ else }}odd{{ end }} {{- " " -}} {{ len .many }}"#, "usual 100"),
        (r#"{{ .value | trimPrefix "p@" | replace " " "+" }}"#, "ss+w/rd"),
    ] {
        assert_eq!(render(template, &context()).as_deref(), Ok(expected), "{template}");
    }
}

#[test]
fn no_template_passes_the_limits() {
    let doubling = r#"{{ $a := .value }}{{ range .many }}{{ $a = print $a $a }}{{ end }}"#;
    for (template, expected) in [
        ("x".repeat(LONGEST_TEMPLATE + 1), Error::TooLong),
        (format!("{{{{ range .many }}}}{}{{{{ end }}}}", "x".repeat(1000)), Error::TooLarge),
        ("{{ range .many }}{{ range $.many }}{{ end }}{{ end }}".into(), Error::TooSlow),
        ("{{ range 1000000000000 }}{{ end }}".into(), Error::TooSlow),
        (doubling.into(), Error::TooSlow),
    ] {
        assert_eq!(render(&template, &context()), Err(expected), "{template:.80}");
    }
    for template in [
        r#"{{ define "a" }}{{ template "a" }}{{ end }}{{ template "a" }}"#.to_owned(),
        r#"{{ printf "%999999999d" 1 }}"#.to_owned(),
        format!("{{{{ {}", "(".repeat(4000)),
        "{{if 1}}".repeat(500),
    ] {
        assert!(render(&template, &context()).is_err(), "{template:.80}");
    }
}

#[test]
fn an_unknown_function_is_found_without_running_the_template() {
    for template in [
        "{{ .value | html }}",
        "{{ if html 1 }}{{ end }}",
        "{{ with .value }}{{ else }}{{ upper (html 1) }}{{ end }}",
        "{{ range .many }}{{ (html 1).field }}{{ end }}",
    ] {
        assert_eq!(check(template), Err(Error::Failed("there is no function `html`".into())), "{template}");
    }
    let known = "{{ range .many }}{{ if or (not 1) (and true (len .)) }}x{{ break }}{{ end }}{{ end }}";
    assert_eq!(render(known, &context()).as_deref(), Ok("x"));
}

#[test]
fn an_error_names_its_cause_and_quotes_no_value() {
    for (template, cause) in [
        ("{{ .valu }}", "`.valu`"),
        ("{{ .value", "line 1"),
        ("{{ .value | shout }}", "shout"),
        ("{{ .value | b64dec }}", "no base64"),
        ("{{ index .keys .value }}", "no such key"),
        ("{{ .value.deeper }}", "deeper"),
        ("{{ range .value }}{{ end }}", "type"),
        ("{{ printf .value 1 | len | len }}", "type"),
    ] {
        let error = render(template, &context()).unwrap_err().to_string();
        assert!(error.contains(cause) && !error.contains("p@ss"), "{template}: {error}");
    }
}
