//! Compresses a large file of the page, for `tools/build_web`. Zstandard makes the module a sixth
//! smaller than the best gzip does, and every first visit waits for it.

use std::fs;

use anyhow::{Result, bail};

/// The highest whose window, of 8 MB, every decoder must accept.
const LEVEL: i32 = 19;

fn main() -> Result<()> {
    let [_, file, packed] = &Vec::from_iter(std::env::args_os())[..] else {
        bail!("usage: fourfive-pack FILE PACKED");
    };
    Ok(fs::write(packed, zstd::bulk::compress(&fs::read(file)?, LEVEL)?)?)
}
