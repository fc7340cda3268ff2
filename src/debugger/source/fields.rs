//! Tells a field from a global of the same name, as `wind.r` from the tornado's `r`. Any other field is
//! known by its name alone, and so is an array, which is often one object under both names.

use super::code::{Code, Span};
use super::outline::Outline;
use super::probes::{Declaration, Probes};
use std::collections::HashSet;

pub struct Fields {
    /// The tokens that name a field which has such a namesake.
    tokens: HashSet<usize>,
}

impl Fields {
    pub fn of<'a>(code: &Code<'a>, outline: &Outline, planted: &Probes<'a>) -> Self {
        let (fields, globals) = outer_names(code, outline, planted);
        let names = || code.program.clone().filter(|&at| code.is_name(at));
        let texts = |tokens: &mut dyn Iterator<Item = usize>| -> HashSet<&str> {
            tokens.map(|at| code.text(at)).collect()
        };
        let globals = texts(&mut globals.into_iter());
        let classes = texts(&mut names().filter(|&at| code.before(at) == "class"));
        let others = texts(&mut names().filter(|&at| ["[", "("].contains(&code.text(at + 1))));
        let is_field = |&at: &usize| match [".", "->"].contains(&code.before(at)) {
            true => !classes.contains(code.before(at - 1)),
            false => fields
                .iter()
                .any(|(name, class)| code.text(*name) == code.text(at) && class.contains(&at)),
        };
        let is_shared =
            |&at: &usize| globals.contains(code.text(at)) && !others.contains(code.text(at));
        Self { tokens: names().filter(is_shared).filter(is_field).collect() }
    }

    pub fn has(&self, token: usize) -> bool {
        self.tokens.contains(&token)
    }
}

/// The names that are made outside functions: each field with its class, and the globals. In Python, a
/// field is named only through its object.
fn outer_names(
    code: &Code,
    outline: &Outline,
    planted: &Probes,
) -> (Vec<(usize, Span)>, Vec<usize>) {
    let is_in_class = |name: usize| {
        let holder = outline.piece_at(name).and_then(|piece| piece.parent);
        holder.is_some_and(|it| code.find(&outline.pieces[it].span, &["class", "struct"]).is_some())
    };
    if code.is_python() {
        let outer = planted.definitions.iter();
        let outer = outer.filter(|it| planted.variable(outline, it.scope, it.name).owner.is_none());
        let bare = outer.filter_map(|it| it.target).filter(|&at| code.before(at) != ".");
        return (Vec::new(), bare.filter(|&at| !is_in_class(at)).collect());
    }
    let is_outer = |it: &&Declaration| outline.statements[it.statement].context.function.is_none();
    let (fields, globals): (Vec<_>, Vec<_>) = (planted.declarations.iter().filter(is_outer))
        .partition(|it| is_in_class(it.name) && !code.holds(&it.type_words, &["static"]));
    (
        fields.into_iter().map(|it| (it.name, it.scope(code, outline))).collect(),
        globals.into_iter().map(|it| it.name).collect(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::debugger::source::ProgrammingLanguage::{self, Cpp, Java, Python};

    /// For each `r` in a source, `f` if it is told to be a field.
    fn marks(source: &str, language: ProgrammingLanguage) -> String {
        let code = Code::new(source, language).unwrap();
        let outline = Outline::of(&code);
        let fields = Fields::of(&code, &outline, &Probes::plant(&code, &outline, None));
        let own = code.program.clone().filter(|&at| code.text(at) == "r");
        own.map(|at| if fields.has(at) { 'f' } else { '-' }).collect()
    }

    #[test]
    fn a_field_is_told_from_a_global_of_its_name() {
        let cpp = "struct S { int r; void turn() { r++; } }; int r; void f(S s) { s.r = r; }";
        assert_eq!(marks(cpp, Cpp), "ff-f-");
        let java =
            "class Main { static int r; static class S { int r; } void f(S s) { Main.r = s.r; } }";
        assert_eq!(marks(java, Java), "-f-f");
        assert_eq!(marks("r = 0\nwind.r = r\n", Python), "-f-");
    }

    #[test]
    fn a_field_without_a_namesake_is_one_variable_however_it_is_named() {
        assert_eq!(marks("struct S { int r; void f() { this->r = r; } };", Cpp), "---");
        assert_eq!(marks("class S:\n    r = 0\nwind.r += 1\n", Python), "--");
    }
}
