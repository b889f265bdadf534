//! `include_dir!` does not notice new files, so cargo is told to watch the whole folder.

fn main() {
    println!("cargo::rerun-if-changed=assets");
}
