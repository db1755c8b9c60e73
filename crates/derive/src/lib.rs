//! Derives that word a value by `#[words("{rows}x{cols}")]`. That attribute takes the arguments of
//! `format!`, or for a part any expression too. `self` and its named fields are in scope.
//!
//! This crate is an inner part of `unriddle`, and has no stable API of its own.

use proc_macro::TokenStream;
use quote::{ToTokens, quote};
use syn::{Data, DeriveInput, Expr, parse_macro_input};

/// A part with no picture, and by default no words.
#[proc_macro_derive(Part, attributes(words))]
pub fn part(input: TokenStream) -> TokenStream {
    let input = parse_macro_input!(input as DeriveInput);
    let (name, fields) = (&input.ident, fields(&input));
    let text = words(&input).map(|words| match syn::parse2::<Expr>(words.to_token_stream()) {
        Ok(Expr::Lit(_)) | Err(_) => quote!(fn words(&self) -> String { #fields format!(#words) }),
        Ok(text) => quote!(fn words(&self) -> String { #fields #text }),
    });
    quote!(impl Part for #name { #text }).into()
}

#[proc_macro_derive(Display, attributes(words))]
pub fn display(input: TokenStream) -> TokenStream {
    let input = parse_macro_input!(input as DeriveInput);
    let (name, fields, words) = (&input.ident, fields(&input), words(&input));
    let signature = quote!(fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result);
    quote!(impl std::fmt::Display for #name { #signature { #fields write!(f, #words) } }).into()
}

fn words(input: &DeriveInput) -> Option<impl ToTokens> {
    let attribute = input.attrs.iter().find(|attribute| attribute.path().is_ident("words"))?;
    Some(&attribute.meta.require_list().expect("write #[words(…)]").tokens)
}

/// The statement that brings the named fields into scope.
fn fields(input: &DeriveInput) -> Option<impl ToTokens> {
    let Data::Struct(data) = &input.data else { return None };
    let names = data.fields.iter().filter_map(|field| field.ident.as_ref());
    Some(quote!(#[allow(unused_variables)] let Self { #(#names,)* .. } = self;))
}
