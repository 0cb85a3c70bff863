//! A group's modules and types.
//!
//! The type of a field `fooBar` is `FooBar`, and the types of its own fields are in the module `foo_bar`
//! beside it. A shape is defined where it is first met, and re-exported wherever it is met again.

use std::collections::HashMap;

use azure_native_catalog::{ARM_API_VERSION, ARM_BODY, Kind, VERSION};
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use crate::{
    names::{self, Scope, camel, ident, snake},
    shape::{Member, Shape, ShapeId, Shapes, Side, Struct},
};

/// What stands beside the emitted names, and what of the prelude a field's type must not hide.
const RESERVED_TYPES: [&str; 10] = [
    "Spec",
    "ForProvider",
    "InitProvider",
    "AtProvider",
    "Box",
    "Default",
    "Option",
    "Result",
    "String",
    "Vec",
];
const EXTRA_FIELDS: &str = "extra_fields";

pub fn group(group: &str, kinds: &[Kind]) -> TokenStream {
    let name = names::module(group);
    let mut emitter = Emitter::default();
    let mut modules = Scope::default();
    let kinds = kinds.iter().map(|kind| emitter.kind(kind, &name, &modules.claim(snake(&kind.name.kind))));
    let doc = format!(" The kinds of the group `{group}`.");
    quote! {
        #[doc = #doc]
        #[allow(non_camel_case_types, unused_imports, clippy::all)]
        pub mod #name { #(#kinds)* }
    }
}

#[derive(Default)]
struct Emitter {
    shapes: Shapes,
    homes: HashMap<ShapeId, Home>,
}

/// Where a shape is defined.
struct Home {
    ty: TokenStream,
    module: Option<TokenStream>,
}

/// A struct's member with its Rust names.
pub struct Named<'a> {
    pub wire: &'a str,
    pub member: &'a Member,
    /// Also the name of the module below it.
    pub field: Ident,
    pub ty: Option<Ident>,
}

pub fn name_members<'a>(shape: &'a Struct, kind: Option<&str>) -> Vec<Named<'a>> {
    let mut fields = Scope::reserving([EXTRA_FIELDS, "at_provider"]);
    let mut types = Scope::reserving(RESERVED_TYPES.into_iter().chain(kind));
    let name = |(wire, member): &'a (String, Member)| Named {
        wire,
        member,
        field: fields.claim(snake(wire)),
        ty: member.shape().map(|_| types.claim(camel(wire))),
    };
    shape.members.iter().map(name).collect()
}

impl Emitter {
    fn kind(&mut self, kind: &Kind, group: &Ident, module: &Ident) -> TokenStream {
        let path = quote!(crate::#group::#module);
        let declared = self.declared(kind, &path);
        let mut observed = self.shapes.object(&kind.body, Side::Observed);
        observed.members.push((ARM_BODY.into(), Member::Common("Fields")));
        let (observed, _) =
            self.struct_and_module(&observed, &ident("AtProvider"), &ident("at_provider"), &path);
        let (name, root) = (&kind.name.kind, ident(&kind.name.kind));
        let (api_group, plural) = (kind.name.api_group(), &kind.plural);
        let doc = format!(" {}", kind.summary());
        let module_doc = format!(" The parts of [`{name}`].");
        quote! {
            pub use self::#module::#root;
            #[doc = #module_doc]
            pub mod #module {
                managed_resource!(#api_group, #VERSION, #name, #plural, #doc);
                impl crate::Managed for #root {}
                #declared
                #observed
            }
        }
    }

    /// `ForProvider` and `InitProvider`, with their fields' types beside them.
    fn declared(&mut self, kind: &Kind, path: &TokenStream) -> TokenStream {
        let mut shape = self.shapes.fields(kind.for_provider_fields(), kind.body.open, Side::Declared);
        let own = shape.members.len();
        // Last, so that they take no name from a field.
        let past_the_catalog = [(ARM_API_VERSION, "String"), (ARM_BODY, "Fields")];
        shape.members.extend(past_the_catalog.map(|(name, ty)| (name.into(), Member::Common(ty))));
        let place = self.shapes.fields(kind.place.iter().map(|place| &place.field), false, Side::Declared);
        let members = name_members(&shape, Some(&kind.name.kind));
        let for_provider = struct_item(&ident("ForProvider"), &members, &shape, &quote!(self));
        let body = &members[place.members.len()..own];
        let init_provider = struct_item(&ident("InitProvider"), body, &shape, &quote!(self));
        let types = self.member_types(&members, path);
        quote!(#for_provider #init_provider #types)
    }

    /// Also says whether there is a module.
    fn struct_and_module(
        &mut self,
        shape: &Struct,
        name: &Ident,
        module: &Ident,
        path: &TokenStream,
    ) -> (TokenStream, bool) {
        let members = name_members(shape, None);
        let item = struct_item(name, &members, shape, &quote!(self::#module));
        match self.member_types(&members, &quote!(#path::#module)) {
            types if types.is_empty() => (item, false),
            types => (quote!(#item pub mod #module { #types }), true),
        }
    }

    fn member_types(&mut self, members: &[Named], path: &TokenStream) -> TokenStream {
        let typed = members
            .iter()
            .filter_map(|named| Some((named.member.shape()?, named.ty.as_ref()?, &named.field)));
        typed.map(|(id, name, module)| self.define_or_reuse(id, name, module, path)).collect()
    }

    fn define_or_reuse(
        &mut self,
        id: ShapeId,
        name: &Ident,
        module: &Ident,
        path: &TokenStream,
    ) -> TokenStream {
        if let Some(Home { ty, module: home_module }) = self.homes.get(&id) {
            let home_module = home_module.iter();
            return quote!(pub use #ty as #name; #(pub use #home_module as #module;)*);
        }
        let (items, has_module) = match self.shapes.get(id).clone() {
            Shape::Struct(shape) => self.struct_and_module(&shape, name, module, path),
            Shape::Enum { values, closed } => (enum_item(name, &values, closed), false),
        };
        self.homes.insert(
            id,
            Home { ty: quote!(#path::#name), module: has_module.then(|| quote!(#path::#module)) },
        );
        items
    }
}

fn struct_item(name: &Ident, members: &[Named], shape: &Struct, types: &TokenStream) -> TokenStream {
    let fields = members.iter().map(|Named { member, field, ty, .. }| {
        let ty = member_type(member, &quote!(#types::#ty));
        quote!(pub #field: Option<#ty>,)
    });
    let keys = members.iter().map(|Named { wire, field, .. }| quote!(#field = #wire));
    let extra: Vec<_> = shape.open.then(|| ident(EXTRA_FIELDS)).into_iter().collect();
    let side = match shape.side {
        Side::Declared => quote!(Declared),
        Side::Observed => quote!(Observed),
    };
    quote! {
        #[derive(Clone, Default, PartialEq)]
        pub struct #name { #(#fields)* #(pub #extra: crate::Fields,)* }
        object!(#name, #side, [#(#keys),*] #(, #extra)*);
    }
}

/// Paths are written out, since a field's type may be called `Value` or `Selector` too.
fn member_type(member: &Member, shape: &TokenStream) -> TokenStream {
    match member {
        Member::Common(name) => {
            let name = ident(name);
            quote!(crate::_support::#name)
        }
        Member::Shape(_) => shape.clone(),
        Member::List(items) => {
            let items = member_type(items, shape);
            quote!(::std::vec::Vec<#items>)
        }
        Member::Map(values) => {
            let values = member_type(values, shape);
            quote!(::std::collections::BTreeMap<String, #values>)
        }
    }
}

pub fn name_variants(values: &[String]) -> impl Iterator<Item = Ident> {
    let mut variants = Scope::reserving(["Unrecognized"]);
    values.iter().map(move |value| variants.claim(camel(value)))
}

fn enum_item(name: &Ident, values: &[String], closed: bool) -> TokenStream {
    let variants = name_variants(values);
    quote!(string_enum!(#name, closed: #closed, #(#variants = #values),*);)
}
