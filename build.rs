//! Watches the assets, and gives the Windows program its icon.

fn main() -> std::io::Result<()> {
    // `include_dir!` does not notice new files.
    println!("cargo::rerun-if-changed=assets");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        let mut resource = winresource::WindowsResource::new();
        resource.set_icon("assets/icon/thirteen-moons.ico").set("ProductName", "Thirteen Moons");
        resource.set("FileDescription", "Thirteen Moons").compile()?;
    }
    Ok(())
}
