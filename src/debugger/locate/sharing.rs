//! Finds the two slips of Python about what is shared: rows that are all one list, and a variable that a
//! function lacks the `global` for. Until they are mended, a trace shows little else.

use super::capacity::located;
use super::diagnosis::LocatedFinding;
use crate::debugger::model::{Cause, Finding, FindingKind};
use crate::debugger::source::{Code, Definition, DefinitionKind, Span, TracedSource};

/// A table is made as `[[0] * n] * n`, no row of it is ever replaced, and its cells are written to.
pub fn shared_rows(traced: &TracedSource) -> Option<LocatedFinding> {
    let (code, planted) = (&traced.code, &traced.planted);
    let depth = |it: &Definition| it.access.map_or(0, |it| planted.accesses[it].indices.len());
    let finding_of = |made: &Definition| {
        let own = || planted.definitions.iter().filter(|it| it.name == made.name);
        let is_remade = own().any(|it| {
            let is_assigned = it.target.is_some() && it.kind != DefinitionKind::Receives;
            is_assigned && (depth(it) == 1 || depth(it) == 0 && it.line > made.line)
        });
        let write = own().find(|it| depth(it) == 2).filter(|_| !is_remade)?;
        let cause = Cause::SharedRows { name: made.name.into() };
        Some(located(Finding::new(FindingKind::Other, cause), &[made.line, write.line]))
    };
    let mut tables = planted.definitions.iter().filter(|it| it.kind == DefinitionKind::Sets);
    tables.find_map(|it| count_of_copies(code, &it.value).and_then(|_| finding_of(it)))
}

/// The last factor of `[[0] * n] * n`.
pub fn count_of_copies(code: &Code, value: &Span) -> Option<Span> {
    let is_table = code.is_python() && [0, 1].map(|it| code.text(value.start + it)) == ["["; 2];
    let times = is_table.then(|| code.next(value.start)).filter(|&at| code.text(at) == "*")?;
    let (row, count) = (code.inside(value.start), times + 1..value.end);
    let has_one_row = code.find(&row, &[",", "for"]).is_none();
    (has_one_row && code.find(&count, &["+", ","]).is_none()).then_some(count)
}

/// `error` is what the program stopped with, and `line` is where.
pub fn unbound_variable(traced: &TracedSource, error: &str, line: usize) -> Option<LocatedFinding> {
    let name = error.strip_prefix("UnboundLocalError")?.split('\'').nth(1)?;
    let statement = traced.outline.statements.iter().rfind(|it| it.line <= line)?;
    let index = statement.context.function?;
    let names = names_read_too_soon(traced, index);
    let &(_, keyword) = names.iter().find(|(it, _)| *it == name)?;
    let alike = Vec::from_iter(names.iter().filter(|(_, it)| *it == keyword).map(|(it, _)| *it));
    let function = &traced.outline.functions[index];
    let cause = Cause::Unbound {
        name: name.into(),
        function: function.name.into(),
        declaration: format!("{keyword} {}", alike.join(", ")),
    };
    let lines = [traced.code.line(function.opens_at), line];
    Some(located(Finding::new(FindingKind::Other, cause), &lines))
}

/// The locals that a function reads before it first assigns them, and that hide a variable further out. Each comes
/// with the keyword that would reach that variable.
fn names_read_too_soon<'a>(
    traced: &TracedSource<'a>,
    index: usize,
) -> Vec<(&'a str, &'static str)> {
    let TracedSource { code, outline, planted, .. } = traced;
    let function = &outline.functions[index];
    let assignments = || {
        let is_plain = |at: usize| code.before(at) != "." && code.text(at + 1) != "[";
        planted.definitions.iter().filter(move |it| it.target.is_some_and(is_plain))
    };
    let owner = |it: &Definition<'a>| planted.variable(outline, it.scope, it.name).owner;
    let is_read_first = |first: &Definition| {
        let is_mention = |at: usize| code.text(at) == first.name && code.before(at) != ".";
        let mut earlier = function.opens_at..first.target.unwrap_or(0);
        matches!(first.kind, DefinitionKind::Updates { .. })
            || first.value.clone().any(is_mention)
            || earlier.any(is_mention)
    };
    let mut firsts: Vec<&Definition> = Vec::new();
    for own in assignments().filter(|it| owner(it) == Some(index)) {
        if firsts.iter().all(|it| it.name != own.name) {
            firsts.push(own);
        }
    }
    let is_parameter = |name| function.parameters.iter().any(|it| code.holds(it, &[name]));
    let with_keyword = |own: &Definition<'a>| {
        let outer = planted.variable(outline, function.outer, own.name).owner;
        let is_hiding = assignments().any(|it| it.name == own.name && owner(it) == outer);
        is_hiding.then_some((own.name, if outer.is_some() { "nonlocal" } else { "global" }))
    };
    let early = firsts.into_iter().filter(|it| is_read_first(it) && !is_parameter(it.name));
    early.filter_map(with_keyword).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::debugger::source::ProgrammingLanguage::Python;

    fn has_shared_rows(source: &str) -> bool {
        shared_rows(&TracedSource::new(source, Python).unwrap()).is_some()
    }

    /// The source stops on its last line, for want of `total`.
    fn declaration(source: &str) -> Option<String> {
        let (traced, line) = (TracedSource::new(source, Python).unwrap(), source.lines().count());
        let error = "UnboundLocalError: local variable 'total' referenced before assignment";
        match unbound_variable(&traced, error, line)?.finding.cause {
            Cause::Unbound { declaration, .. } => Some(declaration),
            _ => None,
        }
    }

    #[test]
    fn rows_are_shared_only_if_they_stay_and_are_written_to() {
        assert!(has_shared_rows("a = [[0] * n] * (n + 4)\na[1][2] += 1"));
        assert!(has_shared_rows("a = []\nself.a = [[0 for _ in b]] * n\nself.a[1][2] = 1"));
        for source in [
            "a = [[0] * n] * n\nprint(a[1][2])",
            "a = [[0] * n] * n\na[1] = b\na[1][2] = 1",
            "a = [[0] * n] * n\na = b\na[1][2] = 1",
            "a = [[0] * n] * 2 + b\na[3][2] = 1",
            "a = [[0] * n for _ in b]\na[1][2] = 1",
        ] {
            assert!(!has_shared_rows(source), "{source}");
        }
    }

    #[test]
    fn a_declaration_names_all_that_the_function_reads_too_soon() {
        let source = "r = c = i = total = 0\ndef f(c):\n i = a[r]\n r = i\n c += 1\n total += c";
        assert_eq!(declaration(source).unwrap(), "global r, total");
        let nested = "def main():\n total = 0\n def f():\n  total = total + 1";
        assert_eq!(declaration(nested).unwrap(), "nonlocal total");
    }

    #[test]
    fn a_local_that_is_only_sometimes_set_or_hides_nothing_needs_none() {
        assert_eq!(declaration("total = 0\ndef f():\n if a: total = 1\n total += 1"), None);
        assert_eq!(declaration("b.total = 0\ndef f():\n total += 1"), None);
    }
}
