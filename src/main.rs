//! The `sankaskepp` command.

/// A build is mostly small allocations, many of them freed on another thread.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    sankaskepp::run(std::env::args_os())
}
