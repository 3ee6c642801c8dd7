#[global_allocator]
static ALLOCATOR: glasshouse::MeteredAllocator = glasshouse::MeteredAllocator;

fn main() -> std::process::ExitCode {
    glasshouse::command_line()
}
