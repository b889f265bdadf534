fn main() -> std::process::ExitCode {
    thirteen_moons::run()
}
