//! The `sankaskepp` command.

fn main() -> std::process::ExitCode {
    sankaskepp::run(std::env::args_os())
}
