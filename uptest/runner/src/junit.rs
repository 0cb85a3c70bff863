//! The report as JUnit XML: a suite for each stage, and a case for each resource.

use std::io::{self, Write};

use quick_xml::Writer;

use crate::{Outcome, Report, Stage, Verdict};

impl Report {
    pub fn write_junit(&self, output: impl Write) -> io::Result<()> {
        let mut writer = Writer::new_with_indent(output, b' ', 2);
        writer.create_element("testsuites").with_attribute(("name", "uptest")).write_inner_content(
            |writer| {
                Stage::ALL.into_iter().try_for_each(|stage| {
                    let outcomes: Vec<_> =
                        self.outcomes.iter().filter(|outcome| outcome.stage == stage).collect();
                    if outcomes.is_empty() { Ok(()) } else { write_suite(writer, stage, &outcomes) }
                })
            },
        )?;
        writeln!(writer.get_mut())
    }
}

fn write_suite<W: Write>(writer: &mut Writer<W>, stage: Stage, outcomes: &[&Outcome]) -> io::Result<()> {
    let count = |test: fn(&Verdict) -> bool| outcomes.iter().filter(|outcome| test(&outcome.verdict)).count();
    let longest = outcomes.iter().map(|outcome| outcome.time).max().unwrap_or_default();
    writer
        .create_element("testsuite")
        .with_attributes([
            ("name", &*stage.to_string()),
            ("tests", &outcomes.len().to_string()),
            ("failures", &count(|verdict| matches!(verdict, Verdict::Failed(_))).to_string()),
            ("skipped", &count(|verdict| matches!(verdict, Verdict::Skipped(_))).to_string()),
            ("time", &format!("{:.3}", longest.as_secs_f64())),
        ])
        .write_inner_content(|writer| outcomes.iter().try_for_each(|outcome| write_case(writer, outcome)))?;
    Ok(())
}

fn write_case<W: Write>(writer: &mut Writer<W>, outcome: &Outcome) -> io::Result<()> {
    let case = writer.create_element("testcase").with_attributes([
        ("classname", &*outcome.stage.to_string()),
        ("name", &outcome.subject),
        ("time", &format!("{:.3}", outcome.time.as_secs_f64())),
    ]);
    let (element, why) = match &outcome.verdict {
        Verdict::Passed => return case.write_empty().map(drop),
        Verdict::Skipped(why) => ("skipped", why),
        Verdict::Failed(why) => ("failure", why),
    };
    // XML cannot hold most control characters, and a hook's output may have them.
    let why = why.replace(char::is_control, " ");
    case.write_inner_content(|writer| {
        writer.create_element(element).with_attribute(("message", &*why)).write_empty().map(drop)
    })?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn each_stage_is_a_suite_and_text_is_escaped() {
        let outcome = |stage, verdict| Outcome {
            stage,
            subject: "Subnet/web".into(),
            verdict,
            time: Duration::from_millis(1500),
        };
        let outcomes = vec![
            outcome(Stage::Apply, Verdict::Passed),
            outcome(Stage::Delete, Verdict::Failed("\"a\" -> <b>\u{1b}".into())),
        ];
        let mut xml = Vec::new();
        Report { outcomes }.write_junit(&mut xml).unwrap();
        let expected = r#"<testsuites name="uptest">
  <testsuite name="apply" tests="1" failures="0" skipped="0" time="1.500">
    <testcase classname="apply" name="Subnet/web" time="1.500"/>
  </testsuite>
  <testsuite name="delete" tests="1" failures="1" skipped="0" time="1.500">
    <testcase classname="delete" name="Subnet/web" time="1.500">
      <failure message="&quot;a&quot; -&gt; &lt;b&gt; "/>
    </testcase>
  </testsuite>
</testsuites>
"#;
        assert_eq!(String::from_utf8(xml).unwrap(), expected);
    }
}
