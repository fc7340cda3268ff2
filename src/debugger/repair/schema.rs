//! Puts many edits of C, C++ or Java into one source, since a build takes as long as hundreds of runs.
//! Each edit becomes an alternative to the smallest region around it, and is switched on at run time:
//!
//! ```text
//! int nr = r + dr[k];      int nr = (ON(0, 2) ? (ON(0, 1) ? (r - dr[k]) : (r + dc[k])) : (r + dr[k]));
//! ```

use super::candidate::Candidate;
use super::fix::entry_name;
use super::survey::{COMPARISONS, Site, Survey};
use crate::debugger::source::{
    Declaration, Edit, Form, ProgrammingLanguage, Span, edited, edited_part,
};
use std::collections::BTreeMap;
use std::ops::Range;

/// The parts of a source that can have alternatives, smallest first.
pub struct Switches<'s, 'a> {
    survey: &'s Survey<'a>,
    regions: Vec<Region>,
}

struct Region {
    bytes: Range<usize>,
    shape: Shape,
}

enum Shape {
    Expression,
    /// In Java, one `long` alternative would widen all the others, and the complaint would be of none
    /// of them. So each is given the type that is declared.
    Typed {
        number_type: String,
    },
    /// The body of a macro that tests its arguments. Its alternatives stay on one line.
    Macro,
    Statements,
    /// The body of a loop or a test, without braces. It ends where that does, so a statement that is
    /// added after the whole would be taken for part of it.
    BareStatement,
    /// C wants constants in a global table, so this entry is assigned to before `main` begins.
    Entry {
        name: String,
    },
}

pub struct Schema {
    pub source: String,
    /// For each candidate, the word that switches it on.
    pub choices: Vec<String>,
    /// The lines of the source that each alternative takes, with its candidate.
    lines: Vec<(Range<usize>, usize)>,
}

impl Schema {
    /// The candidate that a compiler's complaint about a line is due to.
    pub fn candidate_on(&self, line: usize) -> Option<usize> {
        self.lines.iter().find(|(lines, _)| lines.contains(&line)).map(|&(_, candidate)| candidate)
    }
}

impl<'s, 'a> Switches<'s, 'a> {
    pub fn of(survey: &'s Survey<'a>) -> Self {
        let mut switches = Self { survey, regions: Vec::new() };
        switches.add_expressions();
        switches.add_statements();
        switches.regions.sort_by_key(|region| region.bytes.len());
        switches
    }

    fn add(&mut self, span: &Span, shape: Shape) {
        self.regions.push(Region { bytes: self.survey.range(span), shape });
    }

    fn add_expressions(&mut self) {
        let (survey, code) = (self.survey, self.survey.code());
        for statement in &survey.traced.outline.statements {
            // Java reasons about `while (true)`, and a test may declare a variable.
            if matches!(statement.form, Form::If | Form::While)
                && statement.span.len() > 1
                && !code.holds(&statement.span, &["=", ";"])
            {
                self.add(&statement.span, Shape::Expression);
            }
        }
        for Site { span, .. } in survey.sites.iter().filter(|it| it.statement.is_none()) {
            let is_type = span.clone().any(|at| code.after_type_arguments(at).is_some());
            if code.holds(span, &COMPARISONS)
                && code.before(span.start) == ")"
                && !is_type
                && !code.holds(span, &["=", ";", "{", "?", "if", "while", "#"])
            {
                self.add(span, Shape::Macro);
            }
        }
        for declared in survey.traced.planted.declarations.iter().filter(|it| !it.value.is_empty())
        {
            let (value, words) = (&declared.value, &declared.type_words);
            let is_global =
                survey.traced.outline.statements[declared.statement].context.function.is_none();
            let wants_constant = code.language == ProgrammingLanguage::C
                && (is_global || code.holds(words, &["static"]));
            if code.holds(words, &["constexpr"]) || code.holds(value, &[";"]) {
                continue;
            }
            if !code.holds(value, &["{"]) {
                let may_be_length = is_global && code.holds(words, &["const", "final"]);
                if code.before(value.start) == "=" && !wants_constant && !may_be_length {
                    self.add(value, self.shape_in(declared, value));
                }
                continue;
            }
            let items = value
                .clone()
                .filter(|&at| code.text(at) == "{")
                .flat_map(|at| code.items(&code.inside(at)));
            for item in items.filter(|item| !code.holds(item, &["{", "="])) {
                match entry_name(code, item.start) {
                    _ if !wants_constant => self.add(&item, self.shape_in(declared, &item)),
                    Some(name) if is_global => self.add(&item, Shape::Entry { name }),
                    _ => {}
                }
            }
        }
    }

    /// A part of a declared value is a number if it lies in as many braces as the variable has indices.
    fn shape_in(&self, declared: &Declaration, part: &Span) -> Shape {
        let (code, Declaration { type_words, name, value, .. }) = (self.survey.code(), declared);
        let count = |span: Span, mark: &str| span.filter(|&at| code.text(at) == mark).count();
        let rank = count(type_words.clone(), "[") + count(*name..value.start, "[");
        let depth = count(value.start..part.start, "{") - count(value.start..part.start, "}");
        match code.find(type_words, &["int", "long"]) {
            Some(at) if code.language == ProgrammingLanguage::Java && rank == depth => {
                Shape::Typed { number_type: code.text(at).into() }
            }
            _ => Shape::Expression,
        }
    }

    /// A declaration would lose its scope inside an alternative, unless its whole block goes with it.
    fn add_statements(&mut self) {
        let (survey, code) = (self.survey, self.survey.code());
        let declarations = &survey.traced.planted.declarations;
        for piece in survey.pieces().iter().filter(|piece| survey.is_movable(piece)) {
            let declares = !survey.is_loop(piece)
                && declarations
                    .iter()
                    .any(|it| survey.piece_at(it.name).is_some_and(|it| it.span == piece.span));
            if let Some(label) = survey.label_of(piece) {
                self.add(&(label.span.start..piece.span.end), Shape::Statements);
            } else if !declares
                && (code.before(piece.span.end) == ";" || !survey.body(piece).is_empty())
                && survey.keyword(piece) != "do"
            {
                let shape =
                    if survey.is_bare(piece) { Shape::BareStatement } else { Shape::Statements };
                self.add(&piece.span, shape);
            }
            let is_first = survey
                .siblings(piece)
                .iter()
                .find(|it| survey.is_movable(it))
                .is_some_and(|it| it.span == piece.span);
            let brace = piece.block.wrapping_sub(1);
            if is_first
                && code.text(brace) == "{"
                && code.find(&code.inside(brace), &["case", "default"]).is_none()
            {
                let bytes = code.tokens[brace].range().end..code.tokens[code.next(brace) - 1].start;
                self.regions.push(Region { bytes, shape: Shape::Statements });
            }
        }
    }

    /// The edits of a candidate by their regions. There are none if one lies where nothing can be
    /// switched, as in a constant, and the candidate then needs a build of its own.
    fn parts(&self, candidate: &Candidate) -> Option<BTreeMap<usize, Vec<Edit>>> {
        let around = |edits: &[Edit], is_structural: bool| {
            self.regions.iter().position(|Region { bytes, shape }| {
                edits
                    .iter()
                    .all(|edit| bytes.start <= edit.range.start && edit.range.end <= bytes.end)
                    && (!is_structural || matches!(shape, Shape::Statements))
                    && (!matches!(shape, Shape::Macro) || edits.iter().all(is_of_signs_and_digits))
            })
        };
        let mut parts: BTreeMap<usize, Vec<Edit>> = BTreeMap::new();
        for edit in candidate.edits.iter().filter(|_| !candidate.is_structural) {
            parts.entry(around(std::slice::from_ref(edit), false)?).or_default().push(edit.clone());
        }
        // An alternative is plain text, so no other can be switched on inside it.
        let holds = |outer: usize, inner: usize| {
            outer != inner && self.regions[outer].bytes.contains(&self.regions[inner].bytes.start)
        };
        if candidate.is_structural || parts.keys().any(|&a| parts.keys().any(|&b| holds(a, b))) {
            parts = BTreeMap::from([(
                around(&candidate.edits, candidate.is_structural)?,
                candidate.edits.clone(),
            )]);
        }
        Some(parts)
    }

    /// How many bytes a candidate adds to a schema, if it can go into one.
    pub fn length_of(&self, candidate: &Candidate) -> Option<usize> {
        /// What it takes to switch one alternative.
        const SWITCH: usize = 24;
        let source = self.survey.traced.source;
        let length = |&region: &usize| {
            SWITCH
                + source[self.regions[region].bytes.clone()]
                    .split_whitespace()
                    .map(str::len)
                    .sum::<usize>()
        };
        Some(self.parts(candidate)?.keys().map(length).sum())
    }

    pub fn schema(&self, candidates: &[&Candidate]) -> Schema {
        let source = self.survey.traced.source;
        let mut alternatives: BTreeMap<usize, Vec<(usize, String)>> = BTreeMap::new();
        for (index, candidate) in candidates.iter().enumerate() {
            for (region, edits) in self.parts(candidate).unwrap_or_default() {
                let text = edited_part(source, self.regions[region].bytes.clone(), edits);
                alternatives.entry(region).or_default().push((index, text));
            }
        }
        let is_java = self.survey.code().language == ProgrammingLanguage::Java;
        let mut writer = Writer {
            switch: if is_java { "SandTrace.on" } else { "sand_on" },
            choices: vec!["+9999999".into(); candidates.len()],
            ..Writer::default()
        };
        let (mut edits, mut assignments) = (self.loosening(), String::new());
        // Larger regions open first and close last, and insertions at one place keep their order.
        let mut closings = Vec::new();
        for (&region, own) in alternatives.iter().rev() {
            let Region { bytes, shape } = &self.regions[region];
            let (test, tree) = writer.tree(own, shape);
            let (opening, closing) = match shape {
                Shape::Expression | Shape::Typed { .. } | Shape::Macro => {
                    (format!("({test} ? {tree} : ("), "))")
                }
                Shape::Statements | Shape::BareStatement => {
                    (format!("{{ if ({test}) {tree} else {{ "), " } }")
                }
                Shape::Entry { .. } => {
                    assignments += &format!("if ({test}) {tree}\n");
                    continue;
                }
            };
            edits.push(Edit::insert(bytes.start, opening));
            closings.push(Edit::insert(bytes.end, closing));
        }
        closings.reverse();
        let mut text = edited(source, [closings, edits].concat());
        if !assignments.is_empty() {
            text += &format!(
                "\n__attribute__((constructor)) static void sand_entries(void) {{\n{assignments}}}\n"
            );
        }
        writer.finish(text)
    }

    /// Java refuses a variable that an alternative may leave without a value, and C an assignment to a
    /// constant table.
    fn loosening(&self) -> Vec<Edit> {
        let (survey, code) = (self.survey, self.survey.code());
        let loosened = survey.traced.planted.declarations.iter().filter_map(|it| {
            let is_global =
                survey.traced.outline.statements[it.statement].context.function.is_none();
            let is_number = it.type_words.len() == 1
                && ["int", "long", "double"].contains(&code.text(it.type_words.start));
            match code.language {
                ProgrammingLanguage::Java
                    if !is_global && is_number && [",", ";"].contains(&code.text(it.name + 1)) =>
                {
                    Some(survey.after(it.name, " = 0"))
                }
                ProgrammingLanguage::C if is_global && code.holds(&it.value, &["{"]) => code
                    .find(&it.type_words, &["const"])
                    .map(|at| survey.replace(&(at..at + 1), "")),
                _ => None,
            }
        });
        loosened.collect()
    }
}

/// An error in a macro is placed where the macro is used, so it takes only edits that always compile.
fn is_of_signs_and_digits(edit: &Edit) -> bool {
    COMPARISONS.contains(&&*edit.text)
        || ["&&", "||"].contains(&&*edit.text)
        || edit.text.parse::<i64>().is_ok()
}

/// Numbers the alternatives, and remembers whose each is.
#[derive(Default)]
struct Writer {
    switch: &'static str,
    choices: Vec<String>,
    owners: Vec<usize>,
}

/// Each alternative stands between two comments, by which its lines are found in the end.
const OPENS: &str = "/*sand ";
const CLOSES: &str = "/*end sand*/";

impl Writer {
    /// The test for whether any is switched on, and the code that picks it. It halves them again and
    /// again, since a compiler cannot take a chain of hundreds.
    fn tree(&mut self, alternatives: &[(usize, String)], shape: &Shape) -> (String, String) {
        let first = self.owners.len();
        let test = format!("{}({first}, {})", self.switch, first + alternatives.len());
        let [(candidate, text)] = alternatives else {
            let (lower, upper) = alternatives.split_at(alternatives.len() / 2);
            let ((is_lower, lower), (_, upper)) =
                (self.tree(lower, shape), self.tree(upper, shape));
            return match shape {
                Shape::Expression | Shape::Typed { .. } | Shape::Macro => {
                    (test, format!("({is_lower} ? {lower} : {upper})"))
                }
                _ => (test, format!("{{ if ({is_lower}) {lower} else {upper} }}")),
            };
        };
        self.owners.push(*candidate);
        self.choices[*candidate] += &format!("+{first}");
        let leaf = match shape {
            Shape::Macro => return (test, format!("({text})")),
            Shape::Expression => format!("({text}\n)"),
            Shape::Typed { number_type } => format!("(new {number_type}[] {{ {text}\n}})[0]"),
            Shape::Statements | Shape::BareStatement => format!("{{ {text}\n}}"),
            Shape::Entry { name } => format!("{{ {name} = {text};\n}}"),
        };
        (test, format!("\n{OPENS}{first} */{leaf}{CLOSES}\n"))
    }

    fn finish(self, source: String) -> Schema {
        let (mut lines, mut open) = (Vec::new(), None);
        for (text, line) in source.lines().zip(1..) {
            if let Some(number) =
                text.strip_prefix(OPENS).and_then(|it| it.split(' ').next()?.parse::<usize>().ok())
            {
                open = self.owners.get(number).map(|&candidate| (line, candidate));
            }
            if let Some((first, candidate)) = open.take_if(|_| text.ends_with(CLOSES)) {
                lines.push((first..line + 1, candidate));
            }
        }
        Schema { source, choices: self.choices, lines }
    }
}
