//! Two habits of C that no run here can explain.

use super::code::Code;
use super::language::ProgrammingLanguage;

/// `void main` leaves the exit code to chance.
pub fn line_of_void_main(source: &str) -> Option<usize> {
    let code = Code::new(source, ProgrammingLanguage::C).ok()?;
    let main =
        code.program.clone().find(|&at| code.text(at) == "main" && code.before(at) == "void");
    main.map(|at| code.line(at))
}

/// Such as `int **rows = malloc(n * sizeof(int))`, which is enough only where a pointer has 32 bits.
pub fn line_that_sizes_pointers_as_ints(
    source: &str,
    language: ProgrammingLanguage,
) -> Option<usize> {
    let code = Code::new(source, language).ok()?;
    let is_double_star = |at: usize| code.text(at) == "*" && code.before(at) == "*";
    let declared =
        code.program.clone().filter(|&at| is_double_star(at)).map(|at| code.text(at + 1));
    let tables: Vec<&str> = declared.filter(|&name| name != ")").collect();
    let is_short = |&at: &usize| {
        // It may be cast, as in `rows = (int **)malloc(…)`.
        let is_for_table = match code.before(at) {
            ")" => is_double_star(at - 2),
            _ => code.before(at) == "=" && tables.contains(&code.before(at - 1)),
        };
        let sizes_int = |at: usize| {
            code.text(at) == "sizeof" && code.inside(at + 1).map(|it| code.text(it)).eq(["int"])
        };
        is_for_table && code.inside(at + 1).any(sizes_int)
    };
    let mut calls =
        code.program.clone().skip(2).filter(|&at| ["malloc", "calloc"].contains(&code.text(at)));
    calls.find(is_short).map(|at| code.line(at))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_table_of_rows_must_be_sized_by_pointers() {
        let line = |source| line_that_sizes_pointers_as_ints(source, ProgrammingLanguage::C);
        assert_eq!(line("int **a;\na = malloc(n * sizeof(int));"), Some(2));
        assert_eq!(line("a = (int **)calloc(n, sizeof(int));"), Some(1));
        assert_eq!(line("int **a = malloc(n * sizeof(int *)); a[0] = malloc(sizeof(int));"), None);
    }
}
