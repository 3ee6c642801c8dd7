fn main() -> std::process::ExitCode {
    glasshouse::command_line()
}
