//! The manual's pages, and what they hold.

use std::path::PathBuf;

use azure_native_world::project_root;
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use super::{entries, read};

/// A piece of a page, and where it is: `docs/page.md:12`.
pub struct Found {
    pub at: String,
    pub text: String,
}

#[derive(Default)]
pub struct Page {
    pub path: PathBuf,
    pub yaml_blocks: Vec<Found>,
    pub links: Vec<Found>,
    pub headings: Vec<String>,
}

impl Page {
    pub fn all() -> Vec<Self> {
        let paths = ["", "docs", "examples"].into_iter().flat_map(|it| entries(&project_root().join(it)));
        paths.filter(|path| path.extension().is_some_and(|it| it == "md")).map(Self::read).collect()
    }

    pub fn read(path: PathBuf) -> Self {
        Self::parse(&read(&path), path)
    }

    pub fn parse(markdown: &str, path: PathBuf) -> Self {
        let name = path.strip_prefix(project_root()).unwrap_or(&path).display().to_string();
        let at = |offset: usize| format!("{name}:{}", markdown[..offset].matches('\n').count() + 1);
        let (mut page, mut text, mut is_yaml) = (Self { path, ..Self::default() }, String::new(), false);
        for (event, range) in Parser::new_ext(markdown, Options::ENABLE_TABLES).into_offset_iter() {
            match event {
                Event::Start(Tag::Heading { .. }) => text.clear(),
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => {
                    is_yaml = matches!(info.split_whitespace().next(), Some("yaml" | "yml"));
                    text.clear();
                }
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    page.links.push(Found { at: at(range.start), text: dest_url.into_string() });
                }
                Event::Text(piece) | Event::Code(piece) => text.push_str(&piece),
                Event::End(TagEnd::Heading(_)) => page.headings.push(text.clone()),
                Event::End(TagEnd::CodeBlock) if std::mem::take(&mut is_yaml) => {
                    page.yaml_blocks.push(Found { at: at(range.start), text: text.clone() });
                }
                _ => {}
            }
        }
        page
    }
}
