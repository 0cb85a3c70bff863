//! Emits typed Rust from the catalog, for the build script of `azure-native-types`.
//!
//! A type's name is its field's path, so that no addition to the catalog can rename it.

mod api;
mod features;
mod items;
mod names;
mod shape;
#[cfg(test)]
mod tests;

use azure_native_catalog::Kind;
use proc_macro2::TokenStream;
use quote::quote;

pub use api::public_names;
pub use features::with_features;

/// The source of one module for each group, and of the function that visits their kinds.
pub fn source(groups: &[(String, Vec<Kind>)]) -> Result<String, syn::Error> {
    let modules = groups.iter().map(|(group, kinds)| items::group(group, kinds));
    let visitor = visitor(groups.iter().flat_map(|(_, kinds)| kinds));
    Ok(prettyplease::unparse(&syn::parse2(quote!(#(#modules)* #visitor))?))
}

fn visitor<'a>(kinds: impl Iterator<Item = &'a Kind>) -> TokenStream {
    let visits = kinds.map(|kind| {
        let (group, name) = (names::module(&kind.name.group), names::ident(&kind.name.kind));
        quote!(visitor.visit::<#group::#name>();)
    });
    quote! {
        /// Shows the visitor each kind of the groups whose features are on.
        #[allow(unused_variables)]
        pub fn visit_kinds(visitor: &mut impl KindVisitor) { #(#visits)* }
    }
}
