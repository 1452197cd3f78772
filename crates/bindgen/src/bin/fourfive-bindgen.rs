//! `wasm-bindgen MODULE FOLDER`, for `tools/build_web`. The generator must be of exactly the library's
//! version, which this way `Cargo.lock` sees to, and nothing has to be installed.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [_, module, folder] = &Vec::from_iter(std::env::args_os())[..] else {
        bail!("usage: fourfive-bindgen MODULE FOLDER");
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).web(true)?.typescript(true).omit_default_module_path(true);
    bindgen.remove_name_section(true).remove_producers_section(true).generate(folder)
}
