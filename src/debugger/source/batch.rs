//! A copy that holds many edits of one program, so that they need only one build. Each run is told in
//! an environment variable which of them to try.

use super::copy::Room;
use super::edit::Edit;
use super::language::ProgrammingLanguage;
use super::preludes;
use super::traced::TracedSource;

/// It holds one word for each edit to try. In Python that is the index of a source, and otherwise the
/// numbers of the alternatives to switch on, each with a `+` before it.
pub const CHOICES_VARIABLE: &str = "SAND_CHOICES";
/// Python and Java try several edits in one run, and print this on both streams before each.
pub const BATCH_MARK: &str = "\nsand-tornado: next\n";
/// The board's writes on a 9×9 take about half of this.
const CHARACTERS: usize = 18_000;

/// Python has a source for each edit. The other languages have one, with the edits as alternatives.
/// An edit that is still running after `work` events is stopped.
pub fn copy_for_batch(sources: &[TracedSource], work: usize) -> String {
    let (first, room) = (&sources[0], Room { characters: CHARACTERS, work });
    match first.code.language {
        ProgrammingLanguage::Python => {
            let entry =
                |it: &TracedSource| format!("({}, {}),\n", it.probe_count(), it.python_string());
            let entries: String = sources.iter().map(entry).collect();
            let parts = [
                preludes::PYTHON_LAUNCHER,
                preludes::PYTHON_HARNESS,
                preludes::PYTHON_RECORDER,
                preludes::PYTHON_BATCH,
            ];
            let preludes = preludes::joined_python(&parts);
            format!("{preludes}\n\ntry_each([\n{entries}], {work}, {CHARACTERS})\n")
        }
        ProgrammingLanguage::Java => {
            let (subject, recorder) =
                (first.probed(as_subject(first)), first.recorder(preludes::JAVA_RECORDER, room));
            format!("{subject}\n\n{recorder}\n{}", preludes::JAVA_BATCH)
        }
        _ => first.c_or_cpp(room, Vec::new(), &[preludes::C_PIPE, preludes::C_BATCH].concat()),
    }
}

/// The program gives up the name `Main` to `SandBatch.java`, and may not end the process.
fn as_subject(traced: &TracedSource) -> Vec<Edit> {
    let code = &traced.code;
    let replace = |at: usize, text: &str| Edit::replace(code.tokens[at].range(), text);
    let public = code.top_level(&code.program).filter(|&at| code.text(at) == "public");
    let renamed = code.program.clone().filter_map(|at| match (code.text(at), code.text(at + 2)) {
        ("Main", _) => Some(replace(at, "SandSubject")),
        ("System", "exit") => Some(replace(at, "SandTrace")),
        _ => None,
    });
    public.map(|at| replace(at, "")).chain(renamed).collect()
}
