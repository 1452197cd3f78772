//! `wasm-bindgen MODULE FOLDER`, for `tools/build_web`. The generator must be of exactly the library's
//! version, which this way `Cargo.lock` sees to, and nothing has to be installed.

use std::fs::File;
use std::num::NonZero;
use std::path::Path;

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [_, module, folder] = &Vec::from_iter(std::env::args_os())[..] else {
        bail!("usage: fourfive-bindgen MODULE FOLDER");
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).web(true)?.typescript(true).omit_default_module_path(true);
    bindgen.remove_name_section(true).remove_producers_section(true).generate(folder)?;

    // Zopfli's gzip is some 4% smaller than zlib's, and every first visit waits for this file.
    let module = Path::new(folder).join(format!("{}_bg.wasm", bindgen.stem()?));
    let (source, packed) = (File::open(&module)?, File::create(module.with_extension("gz"))?);
    let options = zopfli::Options { iteration_count: NonZero::<u64>::MIN, ..Default::default() };
    Ok(zopfli::compress(options, zopfli::Format::Gzip, source, packed)?)
}
