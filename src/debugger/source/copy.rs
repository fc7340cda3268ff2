//! The traced copies of a source. One is for our own runners, and reads standard input. The other
//! is for the student's IDE, has its input built in, and prints what is to be pasted back.

use super::conditionals::JUDGE_MACROS;
use super::edit::Edit;
use super::files::file_names;
use super::language::ProgrammingLanguage;
use super::portable::main_class;
use super::preludes::{self, filled};
use super::tokens::tokens;
use super::traced::TracedSource;

/// How much a recorder takes.
#[derive(Clone, Copy)]
pub(super) struct Room {
    pub characters: usize,
    /// After this many events the program is stopped.
    pub work: usize,
}

/// A solution has under half as many events at N=499.
const MAX_WORK: usize = 200_000_000;
/// With the rest of what a copy prints, a trace then stays under a console's 70,000 characters.
const CONSOLE_ROOM: Room = Room { characters: 54_000, work: MAX_WORK };
/// For a trace that goes through a pipe and not through a console.
const PIPE_ROOM: Room = Room { characters: 1_000_000, work: MAX_WORK };
/// No trace is this long, so a runner need keep no more of one.
pub const MAX_TRACE_BYTES: usize = 1 << 20;
/// How many events are recorded. A solution logs under 100,000 on a 7×7.
pub const MAX_EVENTS: usize = 2_000_000;
/// The name of the class that Java's copy for an IDE is wrapped in, and so of its file.
pub const JAVA_COPY_CLASS: &str = "SandCheck";

/// The recorder's headers declare these names, and so may the program. The headers' declarations
/// are renamed to avoid a clash.
const SYSTEM_NAMES: [&str; 12] = [
    "read", "write", "open", "close", "dup", "pipe", "link", "access", "sleep", "pause", "kill",
    "raise",
];

impl TracedSource<'_> {
    /// The copy writes its trace on standard error. The source must be portable.
    pub fn copy_for_runner(&self) -> String {
        match self.code.language {
            ProgrammingLanguage::Python => {
                self.python(PIPE_ROOM, "", "sys.exit(trace_to_stderr(SOURCE, recorder))")
            }
            ProgrammingLanguage::Java => {
                // A static field may do the work before `main` runs.
                let encloses = |&at: &usize| {
                    self.main_opens_at().is_some_and(|main| self.code.inside(at).contains(&main))
                };
                let class = self.code.top_level(&self.code.program).find(encloses);
                let start = class.map(|at| self.after(at, " static { SandTrace.start(); }"));
                let recorder = self.recorder(preludes::JAVA_RECORDER, PIPE_ROOM);
                format!("{}\n\n{recorder}", self.probed(Vec::from_iter(start)))
            }
            _ => self.c_or_cpp(PIPE_ROOM, Vec::new(), preludes::C_PIPE),
        }
    }

    /// A copy of Python, C or C++ that runs once, on `input`.
    pub fn copy_for_one_input(&self, input: &str) -> String {
        let (input, stamp) = (format!("{input:?}"), self.stamp());
        if self.code.is_python() {
            let call = format!("print(transcript(SOURCE, {input}, {stamp}, recorder))");
            return self.python(CONSOLE_ROOM, preludes::PYTHON_CONSOLE, &call);
        }
        let values = [("SAND_INPUT", input), ("SAND_STAMP", format!("\"{stamp}\""))];
        let paths = self.paths_replaced(["sand_start(0)", "sand_start(2)"]);
        self.c_or_cpp(CONSOLE_ROOM, paths, &filled(preludes::C_CONSOLE, &values))
    }

    /// A copy of Java that runs on every case. `values` fill the blanks of `SandJudge.java`.
    ///
    /// Its classes are nested in one of our own, so that it can lie beside the student's file.
    pub fn copy_for_all_cases(&self, values: &[(&str, String)]) -> String {
        let code = &self.code;
        let mut edits = self.paths_replaced(["SandTrace.paths[0]", "SandTrace.paths[1]"]);
        edits.extend(self.nesting());
        for at in code.program.clone() {
            let member = (code.text(at), code.text(at + 1), code.text(at + 2));
            // The copy goes on to the next case, and has a standard input and output for each.
            if let ("System", ".", "exit") | ("FileDescriptor", ".", "in" | "out") = member {
                edits.push(Edit::replace(code.tokens[at].range(), "SandTrace"));
            }
        }
        let main = main_class(&code.tokens).map_or("Main", |class| class.text);
        let own = [("SAND_STAMP", format!("\"{}\"", self.stamp())), ("SAND_MAIN", main.into())];
        let judge = filled(&filled(preludes::JAVA_JUDGE, values), &own);
        let recorder = self.recorder(preludes::JAVA_RECORDER, CONSOLE_ROOM);
        let recorder = recorder.replacen("class SandTrace", "static class SandTrace", 1);
        format!("{}\n\n{judge}\n{recorder}}}\n", self.probed(edits))
    }

    /// Opens our class before Java's first type, and makes each type a static member of it.
    fn nesting(&self) -> Vec<Edit> {
        let code = &self.code;
        let is_type = |&at: &usize| {
            let follows_type = at == 0 || [";", "}"].contains(&code.before(at));
            follows_type && !["package", "import", ";"].contains(&code.text(at))
        };
        let edit = |(index, at): (usize, usize)| {
            let opening = format!("public class {JAVA_COPY_CLASS} {{ ");
            let text = if index == 0 { opening + "static " } else { "static ".into() };
            Edit::insert(code.tokens[at].start, text)
        };
        code.top_level(&code.program).filter(is_type).enumerate().map(edit).collect()
    }

    fn python(&self, room: Room, more: &str, last_line: &str) -> String {
        let (source, room) = (self.python_string(), room.characters);
        let parts =
            [preludes::PYTHON_LAUNCHER, preludes::PYTHON_HARNESS, preludes::PYTHON_RECORDER, more];
        let (preludes, probes) = (preludes::joined_python(&parts), self.probe_count());
        format!(
            "SOURCE = {source}\n\n{preludes}\n\nrecorder = Recorder({probes}, \
             {MAX_EVENTS}, {room})\n{last_line}\n"
        )
    }

    /// The source with its probes, as a string in Python.
    pub(super) fn python_string(&self) -> String {
        let escaped = self.probed(Vec::new()).replace('\\', "\\\\").replace("'''", "\\'\\'\\'");
        format!("'''{escaped}\n'''")
    }

    /// The copy is C if it is compiled as C, and C++ if as C++. `outlet` sends its trace on.
    pub(super) fn c_or_cpp(&self, room: Room, mut edits: Vec<Edit>, outlet: &str) -> String {
        edits.extend(self.main_opens_at().map(|main| self.after(main, " sand_start(0);")));
        let define = |name| format!("#ifndef {name}\n#define {name} 1\n#endif\n");
        [
            &JUDGE_MACROS.map(define).concat(),
            preludes::C_DECLARATIONS,
            "#line 1\n",
            &self.probed(edits),
            &self.without_macros(),
            "\n\n",
            &self.recorder(&[preludes::C_RECORDER, outlet].concat(), room),
        ]
        .concat()
    }

    pub(super) fn recorder(&self, prelude: &str, room: Room) -> String {
        let hide = SYSTEM_NAMES.map(|name| format!("#define {name} sand_system_{name}"));
        let values = [
            ("SAND_HIDE", hide.join("\n")),
            ("SAND_SHOW", SYSTEM_NAMES.map(|name| format!("#undef {name}")).join("\n")),
            ("SAND_PROBES", self.probe_count().to_string()),
            ("SAND_MAX_EVENTS", MAX_EVENTS.to_string()),
            ("SAND_MAX_CHARACTERS", room.characters.to_string()),
            ("SAND_MAX_WORK", room.work.to_string()),
        ];
        filled(prelude, &values)
    }

    /// The recorders keep an array with this length, which C does not allow to be 0.
    pub(super) fn probe_count(&self) -> usize {
        self.planted.probes.len().max(1)
    }

    fn after(&self, token: usize, text: &str) -> Edit {
        Edit::insert(self.code.tokens[token].range().end, text)
    }

    /// An IDE may compile what the judge leaves out, so every branch of an `#if` is changed.
    fn paths_replaced(&self, [read, written]: [&str; 2]) -> Vec<Edit> {
        let names = file_names(&tokens(self.source, self.code.language)).into_iter();
        names
            .map(|it| Edit::replace(it.token.range(), if it.is_written { written } else { read }))
            .collect()
    }

    /// The recorder must not be touched by the program's macros, such as `#define int long long`.
    fn without_macros(&self) -> String {
        let names = self.code.macros.iter().filter(|span| self.code.is_name(span.start));
        let names = names.map(|span| self.code.text(span.start));
        // Those that begin with `_` are settings of the compiler's own headers.
        let own = names.filter(|name| !name.starts_with('_') && name.is_ascii());
        own.map(|name| format!("\n#undef {name}")).collect()
    }
}
