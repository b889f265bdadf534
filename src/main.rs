// So that no console opens beside the game.
#![cfg_attr(feature = "window", windows_subsystem = "windows")]

/// The rules make many small, short-lived lists, which the system's allocator is slow at.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    #[cfg(windows)]
    print_to_the_callers_console();
    thirteen_moons::run()
}

/// Started from a terminal, the subcommands print there. Otherwise this fails, and nothing is printed.
#[cfg(windows)]
#[expect(unsafe_code, reason = "Windows has no other way for a windowed program to reach a console")]
fn print_to_the_callers_console() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
    // SAFETY: it takes no pointer, and no handle of ours is open yet.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}
