//! Gives the program the same stack on Windows as elsewhere. A league's import takes more than half of the megabyte
//! that Windows allows, and an unoptimised build takes several.

const STACK_BYTES: usize = 8 << 20;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let target = std::env::var("TARGET").unwrap_or_default();
    if target.ends_with("windows-msvc") {
        println!("cargo::rustc-link-arg-bins=/STACK:{STACK_BYTES}");
    } else if target.contains("windows-gnu") {
        println!("cargo::rustc-link-arg-bins=-Wl,--stack,{STACK_BYTES}");
    }
}
