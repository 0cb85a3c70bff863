//! The manual's relative links lead to files, and to headings that those have.

use azure_native_world::project_root;

use super::pages::{Found, Page};

/// As GitHub derives it.
fn anchor(heading: &str) -> String {
    let kept = heading.chars().filter(|it| it.is_alphanumeric() || matches!(it, ' ' | '-' | '_'));
    kept.collect::<String>().to_lowercase().replace(' ', "-")
}

fn is_broken(page: &Page, link: &str) -> bool {
    let (file, wanted) = link.split_once('#').unwrap_or((link, ""));
    let path = if file.is_empty() { page.path.clone() } else { page.path.with_file_name(file) };
    let is_ours = path.canonicalize().is_ok_and(|it| it.starts_with(project_root().canonicalize().unwrap()));
    let names_heading = !wanted.is_empty() && path.extension().is_some_and(|it| it == "md");
    !is_ours || (names_heading && !Page::read(path).headings.iter().any(|it| anchor(it) == wanted))
}

fn broken_links(page: &Page) -> impl Iterator<Item = String> {
    let relative = page.links.iter().filter(|link| reqwest::Url::parse(&link.text).is_err());
    relative.filter(|link| is_broken(page, &link.text)).map(|Found { at, text }| format!("{at}: {text}"))
}

#[test]
fn every_relative_link_leads_somewhere() {
    let pages = Page::all();
    assert!(pages.iter().any(|page| !page.links.is_empty()));
    let broken: Vec<_> = pages.iter().flat_map(broken_links).collect();
    assert!(broken.is_empty(), "broken links:\n{}", broken.join("\n"));
}

#[test]
fn a_missing_file_or_heading_is_found() {
    let markdown = "[good](compositions.md#the-examples) [far](https://example.org/a.md)\n\
                    [file](nowhere.md) [heading](compositions.md#nothing)\n\n\
                    | table |\n|---|\n| [outside](../..) |";
    let page = Page::parse(markdown, project_root().join("docs/a.md"));
    assert_eq!(
        broken_links(&page).collect::<Vec<_>>(),
        ["docs/a.md:2: nowhere.md", "docs/a.md:2: compositions.md#nothing", "docs/a.md:6: ../.."]
    );
}
