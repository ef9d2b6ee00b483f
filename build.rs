//! Assets are embedded a folder at a time, which Cargo cannot see for itself.

fn main() {
    println!("cargo::rerun-if-changed=assets");
}
