fn main() -> std::process::ExitCode {
    feint::main()
}
