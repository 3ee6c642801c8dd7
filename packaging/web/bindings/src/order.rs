//! Puts a module's functions in the order of their names. wasm-bindgen leaves them in the order of their sizes, which
//! parts the copies of a generic function, and they pack better side by side.

use std::convert::Infallible;
use std::error::Error;

use wasm_encoder::reencode::{self, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, CustomSectionReader, FunctionSectionReader, KnownCustom, Name, Parser};
use wasmparser::{Payload, TypeRef};

type Reencoded<T = ()> = Result<T, reencode::Error<Infallible>>;

/// The result has no names, and no other custom section.
pub fn sorted_by_name(module: &[u8]) -> Result<Vec<u8>, Box<dyn Error>> {
    let (imported, names) = names_of_the_functions(module)?;
    let mut order = Vec::from_iter(0..names.len() - imported);
    order.sort_by_key(|&body| names[imported + body]);
    let mut indices = Vec::from_iter(0..names.len() as u32);
    for (new, &old) in order.iter().enumerate() {
        indices[imported + old] = (imported + new) as u32;
    }
    let mut sorted = Module::new();
    Reordering { order, indices }.parse_core_module(&mut sorted, Parser::new(0), module)?;
    Ok(sorted.finish())
}

/// How many of them are imported, and all of their names, with those first.
fn names_of_the_functions(module: &[u8]) -> wasmparser::Result<(usize, Vec<&str>)> {
    let (mut imported, mut names) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::FunctionSection(functions) => names = vec![""; imported + functions.count() as usize],
            Payload::CustomSection(section) if let KnownCustom::Name(lists) = section.as_known() => {
                for list in lists {
                    let Name::Function(functions) = list? else { continue };
                    for function in functions {
                        let function = function?;
                        names[function.index as usize] = without_its_hash(function.name);
                    }
                }
            }
            _ => {}
        }
    }
    Ok((imported, names))
}

/// So that the copies of a generic function stay in the order of their sizes.
fn without_its_hash(name: &str) -> &str {
    name.rsplit_once("::h").map_or(name, |(path, _)| path)
}

struct Reordering {
    /// Where each body comes from.
    order: Vec<usize>,
    /// Each function's new index, by its old one.
    indices: Vec<u32>,
}

impl Reencode for Reordering {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Reencoded<u32> {
        Ok(self.indices[old as usize])
    }

    fn parse_function_section(&mut self, section: &mut FunctionSection, old: FunctionSectionReader<'_>) -> Reencoded {
        let types = old.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &old in &self.order {
            section.function(types[old]);
        }
        Ok(())
    }

    fn parse_code_section(&mut self, section: &mut CodeSection, old: CodeSectionReader<'_>) -> Reencoded {
        let bodies = old.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order.clone().into_iter().try_for_each(|old| self.parse_function_body(section, bodies[old].clone()))
    }

    fn parse_custom_section(&mut self, _: &mut Module, _: CustomSectionReader<'_>) -> Reencoded {
        Ok(())
    }
}
