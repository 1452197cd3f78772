//! Gives the Windows programs their icon and version.

fn main() {
    println!("cargo::rerun-if-changed=packaging/fourfive.ico");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        let mut resources = winresource::WindowsResource::new();
        resources.set_icon("packaging/fourfive.ico");
        resources.set("ProductName", "Fourfive").set("FileDescription", "Fourfive");
        // With no resource compiler the game still runs, under a plain icon.
        if let Err(error) = resources.compile() {
            println!("cargo::warning=the program has no icon: {error}");
        }
    }
}
