//! Finds a sum or a counter of C or C++ that never gets a first value. It begins with whatever lay in
//! memory, which differs from one build to the next. So no trace of such a program says what it does.

use super::capacity::located;
use super::diagnosis::LocatedFinding;
use crate::debugger::model::{Cause, Finding, FindingKind};
use crate::debugger::source::{Code, Declaration, NUMBER_TYPES, TracedSource, UPDATES};

const STEPS: [&str; 2] = ["++", "--"];
const OPERATORS: [&str; 12] = ["+", "-", "*", "/", "%", "<", "<=", ">", ">=", "==", "!=", "?"];

/// Each mention of the variable must be sure to change it from its old value, or only to read it.
pub fn unset_variable(traced: &TracedSource) -> Option<LocatedFinding> {
    let code = &traced.code;
    let finding_of = |declared: &Declaration| {
        let name = code.text(declared.name);
        let is_own =
            |&at: &usize| code.text(at) == name && ![".", "->", "::"].contains(&code.before(at));
        let (updates, others): (Vec<_>, Vec<_>) =
            traced.scope_of(declared).skip(1).filter(is_own).partition(|&at| is_updated(code, at));
        let is_sure = !others.is_empty()
            && others.iter().all(|&at| is_read(traced, at))
            && code.macros.iter().all(|it| !code.holds(it, &[name]));
        let lines = [declared.name, *updates.first().filter(|_| is_sure)?].map(|at| code.line(at));
        Some(located(Finding::new(FindingKind::Other, Cause::Unset { name: name.into() }), &lines))
    };
    let declarations = traced.planted.declarations.iter();
    declarations.filter(|it| is_bare_local(traced, it)).find_map(finding_of)
}

/// A global or a `static` begins at 0, and Java does not compile such a program.
fn is_bare_local(traced: &TracedSource, declared: &Declaration) -> bool {
    let TracedSource { code, outline, .. } = traced;
    code.language.is_c_or_cpp()
        && outline.statements[declared.statement].context.function.is_some()
        && declared.type_words.clone().all(|at| NUMBER_TYPES.contains(&code.text(at)))
        && code.before(declared.name) != "*"
        && [",", ";"].contains(&code.text(declared.name + 1))
}

fn is_updated(code: &Code, at: usize) -> bool {
    let after = code.text(at + 1);
    UPDATES.contains(&after)
        || STEPS.contains(&after)
        || STEPS.contains(&code.before(at))
        || after == "=" && code.text(at + 2) == code.text(at)
}

/// A lone argument may be taken by reference, unless it is printed.
fn is_read(traced: &TracedSource, at: usize) -> bool {
    let (before, after) = (traced.code.before(at), traced.code.text(at + 1));
    let is_printed = || traced.outline.piece_at(at).is_some_and(|it| traced.code.prints(&it.span));
    after != "="
        && !["&", ">>"].contains(&before)
        && (OPERATORS.contains(&before)
            || OPERATORS.contains(&after)
            || UPDATES.contains(&before)
            || ["return", "<<", "["].contains(&before)
            || is_printed())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::debugger::source::ProgrammingLanguage;

    fn is_unset(body: &str) -> bool {
        let source = format!("int total;\nint main() {{ {body} }}");
        unset_variable(&TracedSource::new(&source, ProgrammingLanguage::Cpp).unwrap()).is_some()
    }

    #[test]
    fn a_local_that_is_only_added_to_and_read_is_unset() {
        assert!(is_unset("int sum; sum += 1; put(9 - sum);"));
        assert!(is_unset("long long n = 0, sum; sum = sum + n; printf(\"%lld\", sum);"));
        assert!(is_unset("for (int i; i < 9; ++i) put(a[i]);"));
    }

    #[test]
    fn one_that_may_get_a_value_in_any_way_is_not() {
        for setting in
            ["sum = 0", "cin >> sum", "scanf(\"%d\", &sum)", "clear(sum)", "int &it = sum"]
        {
            assert!(!is_unset(&format!("int sum; {setting}; sum += 1; cout << sum;")), "{setting}");
        }
        for declaration in ["static int sum", "int sum{}", "int sum(0)", "int sum = 0", "Big sum"] {
            assert!(!is_unset(&format!("{declaration}; sum += 1; cout << sum;")), "{declaration}");
        }
        assert!(!is_unset("total += 1; cout << total;"));
        assert!(!is_unset("int unread; unread++;"));
    }
}
