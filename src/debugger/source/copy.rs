//! The traced copy: the source with its probes, then the recorder with the input built in.

use super::code::{Code, Span, Unbalanced};
use super::language::ProgrammingLanguage;
use super::outline::Outline;
use super::portable::{MAX_SOURCE_BYTES, opens_file};
use super::probes::{Addition, Probes};
use super::tokens::tokens;
use crate::sim::Grid;

/// With its other fields and its line ends, a trace then stays under a console's 60,000 characters.
const CONSOLE_ROOM: usize = 57_000;
/// How long a trace may be when it goes through a pipe and not through a console.
const PIPE_ROOM: usize = 1_000_000;
/// No trace is this long, so a runner need keep no more of one.
pub const MAX_TRACE_BYTES: usize = 1 << 20;
/// A solution logs under 100,000 on a 7×7, and some more if it clears a large array first.
pub const MAX_EVENTS: usize = 2_000_000;
/// C's probes are numbered with a `short`. A solution has a few hundred.
const MAX_PROBES: usize = 20_000;

pub const PYTHON_HARNESS: &str = include_str!("preludes/harness.py");
const PYTHON_RECORDER: &str = include_str!("preludes/recorder.py");
const JAVA_RECORDER: &str = include_str!("preludes/SandTrace.java");
const C_RECORDER: &str = include_str!("preludes/recorder.c");

/// The recorder's headers declare these names, and so may the program. The headers' declarations
/// are renamed to avoid a clash.
const SYSTEM_NAMES: [&str; 12] = [
    "read", "write", "open", "close", "dup", "pipe", "link", "access", "sleep", "pause", "kill",
    "raise",
];
const CPP_DECLARATIONS: &str = "const char *sand_start(short); \
    template <class SandValue> SandValue &&sand_at(short, SandValue &&); ";
/// C has no templates, so this takes a line of its own, and `#line` makes up for that.
const C_DECLARATIONS: &str = "const char *sand_start(short); void sand_log(short, double);\n\
    #define sand_at(probe, ...) ({ __auto_type sand_value = (__VA_ARGS__); \
    sand_log(probe, _Generic(sand_value, int: sand_value, long: sand_value, long long: sand_value, \
    short: sand_value, unsigned: sand_value, float: sand_value, double: sand_value, \
    default: 1e99)); sand_value; })\n#line 1\n";

/// A source with its probes planted.
pub struct TracedSource<'a> {
    source: &'a str,
    pub code: Code<'a>,
    pub outline: Outline<'a>,
    pub planted: Probes<'a>,
}

/// What a copy is run on, and where its trace goes.
#[derive(Clone, Copy)]
pub struct TraceSetup<'a> {
    pub input: &'a Grid,
    /// Whether the program wants the number of cases first.
    pub reads_count: bool,
    pub is_for_console: bool,
}

/// What a program is given to read: one case, after a count of 1 if it wants a count.
pub fn standard_input(grid: &Grid, reads_count: bool) -> String {
    if reads_count { format!("1\n{grid}") } else { grid.to_string() }
}

/// The recorders compute the same sum, so that a damaged trace can be told from a whole one.
pub fn checksum(bytes: impl Iterator<Item = u8>) -> u64 {
    bytes.fold(0, |sum, byte| (sum * 31 + u64::from(byte)) % 1_000_000_007)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Untraceable {
    Bracket { line: usize },
    NoMain,
    TooLong,
}

impl<'a> TracedSource<'a> {
    pub fn new(source: &'a str, language: ProgrammingLanguage) -> Result<Self, Untraceable> {
        if source.len() > MAX_SOURCE_BYTES {
            return Err(Untraceable::TooLong);
        }
        let code = Code::new(source, language)
            .map_err(|Unbalanced { line }| Untraceable::Bracket { line })?;
        let outline = Outline::of(&code);
        let planted = Probes::plant(&code, &outline);
        let traced = Self { source, code, outline, planted };
        match traced.main_opens_at() {
            _ if traced.planted.probes.len() > MAX_PROBES => Err(Untraceable::TooLong),
            None if language != ProgrammingLanguage::Python => Err(Untraceable::NoMain),
            _ => Ok(traced),
        }
    }

    /// Each line of the source is the same line of the copy.
    pub fn copy(&self, setup: TraceSetup) -> String {
        let input = standard_input(setup.input, setup.reads_count);
        let (stamp, probes) = (self.stamp(setup), self.planted.probes.len().max(1));
        let room = if setup.is_for_console { CONSOLE_ROOM } else { PIPE_ROOM };
        let filled = |recorder: &str| {
            let filled = recorder
                .replace("SAND_INPUT", &format!("{input:?}"))
                .replace(
                    "SAND_HIDE",
                    &SYSTEM_NAMES
                        .map(|name| format!("#define {name} sand_system_{name}"))
                        .join("\n"),
                )
                .replace("SAND_SHOW", &SYSTEM_NAMES.map(|name| format!("#undef {name}")).join("\n"))
                .replace("SAND_STAMP", &format!("\"{stamp}\""))
                .replace("SAND_PROBES", &probes.to_string())
                .replace("SAND_MAX_EVENTS", &MAX_EVENTS.to_string())
                .replace("SAND_MAX_CHARACTERS", &room.to_string());
            format!("\n\n{filled}")
        };
        let probed = self.probed();
        match self.code.language {
            ProgrammingLanguage::Python => {
                let quoted = probed.replace('\\', "\\\\").replace("'''", "\\'\\'\\'");
                let recorder = PYTHON_RECORDER.replace("from harness import run\n", "");
                format!(
                    "SOURCE = '''{quoted}\n'''\n\n{PYTHON_HARNESS}\n{recorder}\n\n\
                     print(trace(SOURCE, {input:?}, {stamp}, Recorder({probes}, {MAX_EVENTS}, {room})))\n"
                )
            }
            ProgrammingLanguage::Java => probed + &filled(JAVA_RECORDER),
            ProgrammingLanguage::Cpp => probed + &self.without_macros() + &filled(C_RECORDER),
            ProgrammingLanguage::C => {
                [C_DECLARATIONS, &probed, &self.without_macros(), &filled(C_RECORDER)].concat()
            }
        }
    }

    /// A number that ties a trace to its source, its probes and its input.
    pub fn stamp(&self, setup: TraceSetup) -> u64 {
        let text = self.probed() + &setup.input.to_string();
        checksum(text.bytes().filter(|&byte| byte != b'\r'))
    }

    /// The source as the student wrote it, between two tokens.
    pub fn excerpt(&self, span: &Span) -> &'a str {
        let tokens = &self.code.tokens[span.clone()];
        let ends = tokens.first().zip(tokens.last());
        ends.map_or("", |(first, last)| &self.source[first.start..last.range().end])
    }

    /// The source with its probes, and with the input in place of any file that it opens.
    fn probed(&self) -> String {
        let (code, mut additions) = (&self.code, self.planted.additions.clone());
        self.add_start(&mut additions);
        let (mut text, mut copied) = (String::new(), 0);
        for at in code.program.clone() {
            let (token, Addition { before, after }) = (code.tokens[at], &additions[at]);
            // In Python no path is changed, since the harness gives the input to any file that is
            // opened.
            let path = match (code.language, opens_file(&code.tokens, at)) {
                (ProgrammingLanguage::Python, _) | (_, None) => token.text,
                (ProgrammingLanguage::Java, Some(false)) => "SandTrace.path(0)",
                (ProgrammingLanguage::Java, Some(true)) => "SandTrace.path(1)",
                (_, Some(false)) => "sand_start(0)",
                (_, Some(true)) => "sand_start(2)",
            };
            text.extend([&self.source[copied..token.start], before, path, after]);
            copied = token.range().end;
        }
        text + &self.source[copied..]
    }

    /// Has the recorder take over the input before the program can read it.
    fn add_start(&self, additions: &mut [Addition]) {
        let Some(main) = self.main_opens_at() else { return };
        match self.code.language {
            ProgrammingLanguage::Python => {}
            // A static field may open the input before `main` runs.
            ProgrammingLanguage::Java => {
                let encloses = |&at: &usize| self.code.inside(at).contains(&main);
                let class = self.code.top_level(&self.code.program).find(encloses);
                additions[class.unwrap_or(main)].after += " static { SandTrace.start(); }";
            }
            ProgrammingLanguage::C | ProgrammingLanguage::Cpp => {
                additions[main].after += " sand_start(0);"
            }
        }
        if self.code.language == ProgrammingLanguage::Cpp {
            additions[self.first_unconditional()].before.insert_str(0, CPP_DECLARATIONS);
        }
    }

    fn main_opens_at(&self) -> Option<usize> {
        let main = self.outline.functions.iter().find(|function| function.name == "main");
        main.map(|main| main.opens_at)
    }

    /// The first token of the program that no `#if` may leave out.
    fn first_unconditional(&self) -> usize {
        let (all, mut depth) = (tokens(self.source, self.code.language), 0usize);
        let mut program = self.code.program.clone().peekable();
        for pair in all.windows(2) {
            match (pair[0].text, pair[1].text) {
                ("#", "if" | "ifdef" | "ifndef") => depth += 1,
                ("#", "endif") => depth = depth.saturating_sub(1),
                _ => {}
            }
            let at = program.next_if(|&at| self.code.tokens[at].start == pair[0].start);
            if let Some(at) = at.filter(|_| depth == 0) {
                return at;
            }
        }
        0
    }

    /// The recorder must not be touched by the program's macros, such as `#define int long long`.
    fn without_macros(&self) -> String {
        let names = self.code.macros.iter().filter(|span| self.code.is_name(span.start));
        let names = names.map(|span| self.code.text(span.start));
        // Those that begin with `_` are settings of the compiler's own headers.
        let own = names.filter(|name| !name.starts_with('_') && name.is_ascii());
        own.fold("\n".into(), |lines, name| format!("{lines}\n#undef {name}"))
    }

    /// Whether the program first reads a number of cases, going by the name of the variable that it
    /// reads into. This is a guess, for when the program cannot be run to find out.
    pub fn seems_to_read_count(&self) -> bool {
        let code = &self.code;
        let mut readers = self.outline.statements.iter().filter(|it| code.reads_input(&it.span));
        let is_count = |at: usize| {
            let name = code.text(at).to_lowercase();
            let is_named =
                ["t", "tc"].contains(&&*name) || name.contains("test") || name.contains("case");
            code.is_name(at) && is_named
        };
        readers.any(|statement| {
            let is_outermost = statement.context.under.is_none();
            let is_loop = statement.is_loop() && code.text(statement.span.start) == "range";
            let reads_rows = code.holds(&statement.span, &["for", "split"]);
            is_outermost && !reads_rows && (is_loop || statement.span.clone().any(is_count))
        })
    }
}
