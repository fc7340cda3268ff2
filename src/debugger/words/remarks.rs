//! What a judge would refuse, what is right only by luck, and what kept us from judging.

use super::Voice;
use super::judging::Remark;
use crate::debugger::judge::{Judgement, MEMORY_MEGABYTES, Obstacle, StrayIndex};
use crate::debugger::model::Objection;
use crate::say;

impl Voice {
    pub fn objections(self, judgement: &Judgement) -> Vec<Remark> {
        let remark = |objection: &Objection| Remark {
            text: self.objection(objection, judgement.time_limit()),
            line: objection.line(),
        };
        judgement.objections.iter().map(remark).collect()
    }

    fn objection(self, objection: &Objection, limit: f64) -> String {
        let subject = match objection.line() {
            Some(line) => say!(self, "line {line}", "{line}번째 줄에서"),
            None => say!(self, "the program", "프로그램이"),
        };
        match objection {
            Objection::OtherOutput { sample, .. } => say!(
                self,
                "{subject} prints more than the answer, and one of its outputs has “{sample}”. A judge \
                 rejects labels, prompts and debug output.",
                "{subject} 답 말고 다른 것도 출력합니다(“{sample}”). 문구나 디버그 출력이 있으면 \
                 채점기는 오답으로 처리합니다."
            ),
            Objection::ReadsFile { .. } => say!(
                self,
                "{subject} reads a file. A judge gives the input on standard input.",
                "{subject} 파일을 읽습니다. 채점기는 표준 입력으로 입력을 줍니다."
            ),
            Objection::WritesFile { .. } => say!(
                self,
                "{subject} writes a file. A judge reads only standard output.",
                "{subject} 파일에 씁니다. 채점기는 표준 출력만 읽습니다."
            ),
            Objection::ReadsCount { .. } => say!(
                self,
                "{subject} first reads a number of test cases. This problem gives none.",
                "{subject} 테스트 케이스 개수를 먼저 읽습니다. 이 문제의 입력에는 개수가 없습니다."
            ),
            Objection::Package { line } => say!(
                self,
                "line {line} declares a package, which a judge rejects.",
                "{line}번째 줄의 package 선언은 제출 전에 지워야 합니다."
            ),
            Objection::ClassName { name, line } => say!(
                self,
                "line {line} calls the class {name}. A judge needs Main.",
                "{line}번째 줄의 클래스 이름이 {name}입니다. 제출하려면 Main이어야 합니다."
            ),
            Objection::Import { name, .. } => say!(
                self,
                "{subject} imports {name}. A judge has only the standard library.",
                "{subject} {name} 모듈을 가져옵니다. 채점기에는 표준 라이브러리만 있습니다."
            ),
            Objection::Time { size, seconds } => say!(
                self,
                "with N={size} it takes {seconds:.1} s of CPU time on this machine, which is over \
                 twice the judge's {limit} s.",
                "N={size}에서 이 컴퓨터의 CPU 시간으로 {seconds:.1}초가 걸립니다. 제한 \
                 {limit}초의 두 배가 넘습니다."
            ),
            Objection::Memory { size, megabytes } => say!(
                self,
                "with N={size} it uses {megabytes:.0} MB of memory. The judge allows \
                 {MEMORY_MEGABYTES} MB.",
                "N={size}에서 메모리를 {megabytes:.0} MB 씁니다. 제한은 {MEMORY_MEGABYTES} \
                 MB입니다."
            ),
        }
    }

    pub fn cautions(self, judgement: &Judgement) -> Vec<Remark> {
        let stray = judgement.stray_index.map(|StrayIndex { line, index, size }| {
            let index = index.map_or(String::new(), |index| format!(" ({index})"));
            let text = say!(
                self,
                "with N={size}, line {line} uses an index{index} outside its array.",
                "N={size}에서 {line}번째 줄의 인덱스{index}가 배열의 범위를 벗어납니다."
            );
            (text, line)
        });
        let no_return = judgement.missing_return.map(|line| {
            let text = say!(
                self,
                "the function at line {line} ends without returning a value, which can crash a \
                 program. Make it void or return a value, and let main be an int that returns 0.",
                "{line}번째 줄의 함수가 값을 반환하지 않고 끝나서 런타임 에러가 날 수 있습니다. \
                 void로 바꾸거나 값을 반환하세요. main은 int형이고 0을 반환해야 합니다."
            );
            (text, line)
        });
        let outlook = match judgement.failure {
            Some(_) => say!(
                self,
                " Another build may crash or print something else.",
                " 다른 환경에서는 런타임 에러가 나거나 다른 값이 나올 수 있습니다."
            ),
            None => say!(self, " Its answers are right by luck.", " 답이 맞은 것은 운입니다."),
        };
        let remark =
            |(text, line): (String, usize)| Remark { text: text + &outlook, line: Some(line) };
        no_return.into_iter().chain(stray).map(remark).collect()
    }

    pub(super) fn obstacle(self, obstacle: &Obstacle, judgement: &Judgement) -> String {
        let limit = judgement.time_limit();
        match obstacle {
            Obstacle::Lacks { name } => say!(
                self,
                "I cannot tell, because {name} is not available here. The judge may have it.",
                "여기서는 쓸 수 없는 기능({name})이 있어서 판단할 수 없습니다. 채점기에는 있을 수 \
                 있습니다."
            ),
            Obstacle::Compiler => say!(
                self,
                "I cannot tell, because the compiler here failed for a reason of its own.",
                "이곳의 컴파일러 쪽 사정으로 컴파일하지 못해서 판단할 수 없습니다."
            ),
            Obstacle::BusyMachine { size } => say!(
                self,
                "I cannot tell, because this machine was too busy to run N={size}. Try again when \
                 it is quieter.",
                "컴퓨터가 너무 바빠서 N={size} 케이스를 끝까지 실행하지 못했습니다. 다른 작업이 \
                 끝난 뒤 다시 해 보세요."
            ),
            Obstacle::SlowHere { size, seconds, has_ended: true } => say!(
                self,
                "Its answers are right, but N={size} took {seconds:.1} s here. I cannot tell \
                 whether it would meet the judge's {limit} s. tornado check measures that.",
                "답은 맞지만 N={size}에서 {seconds:.1}초가 걸렸습니다. 채점기의 제한 {limit}초 \
                 안에 끝날지는 알 수 없습니다. tornado check로 잴 수 있습니다."
            ),
            Obstacle::SlowHere { size, seconds, has_ended: false } => say!(
                self,
                "It is right on the smaller cases, but with N={size} it was still running after \
                 {seconds:.0} s. I cannot tell whether the program or this machine is slow. The \
                 judge allows {limit} s.",
                "더 작은 케이스는 맞혔지만 N={size}에서 {seconds:.0}초가 지나도 끝나지 \
                 않았습니다. 프로그램이 느린지 컴퓨터가 느린지는 알 수 없습니다. 채점기의 제한은 \
                 {limit}초입니다."
            ),
            Obstacle::MemoryUnseen { megabytes } => say!(
                self,
                "Its answers are right, but it asks for {megabytes:.0} MB. I cannot tell whether \
                 it touches more than the judge's {MEMORY_MEGABYTES} MB. tornado check measures \
                 that.",
                "답은 맞지만 메모리를 {megabytes:.0} MB 잡습니다. 실제로 쓰는 양이 제한 \
                 {MEMORY_MEGABYTES} MB를 넘는지는 알 수 없습니다. tornado check로 잴 수 있습니다."
            ),
            Obstacle::BrowserStack { size } => say!(
                self,
                "It is right on the smaller cases, but with N={size} it recurses deeper than a \
                 browser allows. The judge allows far more, so I cannot tell. tornado check can.",
                "더 작은 케이스는 맞혔지만 N={size}에서 재귀가 브라우저의 한도보다 깊어집니다. \
                 채점기의 한도는 훨씬 커서 여기서는 판단할 수 없습니다. tornado check로 \
                 확인하세요."
            ),
            Obstacle::NarrowPointers { line } => say!(
                self,
                "I cannot tell, because line {line} makes room for ints and keeps pointers there. \
                 Here that fits, and on the judge a pointer is twice as large. Write sizeof(int \
                 *).",
                "{line}번째 줄에서 int 크기로 잡은 공간에 포인터를 담아서 판단할 수 없습니다. \
                 여기서는 크기가 같지만 채점기의 포인터는 두 배 큽니다. sizeof(int *)로 고치세요."
            ),
            Obstacle::Drowned { size } => say!(
                self,
                "From N={size} on, its debug output is too long to find the answer in, so those \
                 cases were not judged.",
                "N={size}부터는 디버그 출력이 너무 길어서 답을 찾지 못했고, 그 케이스들은 \
                 채점하지 않았습니다."
            ),
            Obstacle::CasesNotRun if judgement.all_cases > 0 => say!(
                self,
                "I cannot tell, because the copy did not run every case. Remove any debug output, \
                 and run a new copy.",
                "검사용 코드가 모든 케이스를 실행하지 않아서 판단할 수 없습니다. 디버그 출력을 \
                 지우고 새 검사용 코드를 실행해 보세요."
            ),
            Obstacle::CasesNotRun => say!(
                self,
                "Its answer is right on one 7×7, and that is no pass: no other size was tried, \
                 and nor was its speed. To try every case, use the hosted page or tornado check.",
                "7×7 입력 하나의 답은 맞지만 통과는 아닙니다. 다른 크기와 실행 시간은 확인하지 \
                 않았습니다. 모든 케이스를 채점하려면 웹 페이지나 tornado check를 쓰세요."
            ),
        }
    }
}
