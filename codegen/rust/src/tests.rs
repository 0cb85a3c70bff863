//! The emitted names. That the emitted code compiles and fits the CRDs is tested in the typed crate.

use std::collections::BTreeSet;

use azure_native_catalog::text;
use syn::{Item, UseTree};

use super::*;

const BOX: &str = r#"Box {"name":"toys/Box","plural":"boxes","armType":"Toys/boxes","apiVersion":"1","template":"x"}
 lid {"type":{"object":{"name":"Lid"}}}
  colour {"type":{"enum":{"name":"Colour","values":["Red"]}}}
 spareLid {"type":{"object":{"name":"Lid"}}}
  colour {"type":{"enum":{"name":"Colour","values":["Red"]}}}
"#;

fn emit(catalog: &str) -> String {
    let kinds = text::split(catalog).map(|lines| text::read(lines).unwrap()).collect();
    source(&[("toys".into(), kinds)]).unwrap()
}

/// The paths that are defined or re-exported.
fn paths(items: &[Item]) -> BTreeSet<String> {
    fn exported(tree: &UseTree) -> Vec<String> {
        match tree {
            UseTree::Path(path) => exported(&path.tree),
            UseTree::Rename(rename) => vec![rename.rename.to_string()],
            _ => Vec::new(),
        }
    }
    let of_item = |item: &Item| match item {
        Item::Struct(item) => vec![item.ident.to_string()],
        Item::Macro(item) => {
            item.mac.tokens.clone().into_iter().take(1).map(|name| name.to_string()).collect()
        }
        Item::Use(item) => exported(&item.tree),
        Item::Mod(item) => {
            let inner = paths(&item.content.as_ref().unwrap().1);
            inner
                .iter()
                .map(|path| format!("{}::{path}", item.ident))
                .chain([item.ident.to_string()])
                .collect()
        }
        _ => Vec::new(),
    };
    items.iter().flat_map(of_item).collect()
}

#[test]
fn equal_shapes_of_one_definition_are_compiled_once() {
    let source = emit(BOX);
    assert_eq!(
        source.matches("pub struct").count(),
        ["ForProvider", "InitProvider", "Lid", "AtProvider", "at_provider::Lid"].len()
    );
    assert_eq!(source.matches("string_enum!").count(), 1);
    assert!(source.contains("pub use crate::toys::r#box::Lid as SpareLid;"), "{source}");
    assert!(source.contains("pub use crate::toys::r#box::lid as spare_lid;"), "{source}");
}

#[test]
fn a_new_field_or_kind_renames_no_type() {
    let paths = |catalog: &str| paths(&syn::parse_file(&emit(catalog)).unwrap().items);
    let before = paths(BOX);
    assert!(before.contains("toys::r#box::at_provider::SpareLid"), "{before:?}");
    let earlier_kind = BOX.replace("Box", "Bag").replace("Red", "Blue");
    let parted_shapes =
        format!("{BOX}  size {{}}\n lidColour {{\"type\":{{\"object\":{{\"name\":\"Lid\"}}}}}}\n");
    let after = paths(&format!("{earlier_kind}{parted_shapes}"));
    assert_eq!(before.difference(&after).collect::<Vec<_>>(), Vec::<&String>::new());
}

#[test]
fn the_feature_list_is_replaced_and_the_rest_kept() {
    let first = with_features("[package]\n\n", ["web", "old"]);
    let second = with_features(&first, ["web", "network", "web"]);
    assert_eq!(second, with_features("[package]\n\n", ["network", "web"]));
    assert!(
        second.contains("core = [\n    \"network\",\n]\n")
            && second.ends_with("\"network\" = []\n\"web\" = []\n")
    );
}
