//! The stages of a solution, and how each stands.

use super::Voice;
use crate::debugger::judge::Judgement;
use crate::debugger::model::{Stage, Standing};
use crate::say;
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct WordedStage {
    pub stage: Stage,
    pub standing: Standing,
    pub name: String,
    /// The standing in words.
    pub said: String,
    /// What to write for it.
    pub task: String,
    /// Whether the program is right so far, and this is the first stage that it lacks.
    pub is_next: bool,
}

impl Voice {
    pub fn stages(self, judgement: &Judgement) -> Vec<WordedStage> {
        let worded = |(stage, standing)| {
            let said = match standing {
                Standing::Right => say!(self, "right", "맞음"),
                Standing::Wrong => say!(self, "wrong", "틀림"),
                Standing::Unseen => say!(self, "not seen yet", "아직 확인 못 함"),
            };
            let is_next = judgement.next_stage() == Some(stage);
            WordedStage {
                stage,
                standing,
                name: self.stage(stage),
                said,
                task: self.task(stage),
                is_next,
            }
        };
        Stage::ALL.into_iter().zip(judgement.stages().into_iter().flatten()).map(worded).collect()
    }

    /// What a stage is called right in spite of, since many accepted programs do the same.
    pub fn allowances(self, judgement: &Judgement) -> Vec<String> {
        let (Some(trace), Some(stages)) = (&judgement.trace, judgement.stages()) else {
            return Vec::new();
        };
        let is_right = |stage: Stage| stages[stage as usize] == Standing::Right;
        let spiral = (is_right(Stage::Spiral) && trace.has_idle_end).then(|| {
            say!(
                self,
                "The tornado goes on past its last cell. No sand moves there on the traced grid, so I count the spiral as right.",
                "토네이도가 마지막 칸을 지나 더 갑니다. 추적한 입력에서는 그때 움직이는 모래가 없으므로 나선은 맞는 것으로 봅니다."
            )
        });
        let may_matter = is_right(Stage::Scatter) && !is_right(Stage::Total);
        let scatter = (may_matter && trace.keeps_sand_on_y()).then(|| {
            say!(
                self,
                "The scatter is right apart from leaving sand on y, which matters only if you add up the board.",
                "흩날린 뒤에 y 칸의 모래를 비우지 않는 점만 빼면 흩날리기는 맞습니다. 이것은 격자의 합을 구할 때에만 문제가 됩니다."
            )
        });
        spiral.into_iter().chain(scatter).collect()
    }

    fn stage(self, stage: Stage) -> String {
        match stage {
            Stage::Reading => say!(self, "Reading", "입력"),
            Stage::Spiral => say!(self, "The spiral", "나선 이동"),
            Stage::Scatter => say!(self, "One scatter", "한 번 흩날리기"),
            Stage::Turning => say!(self, "Turning", "방향 회전"),
            Stage::Edges => say!(self, "The edges", "가장자리"),
            Stage::Total => say!(self, "The total", "합계"),
            Stage::Output => say!(self, "The output", "출력"),
        }
    }

    fn task(self, stage: Stage) -> String {
        match stage {
            Stage::Reading => say!(
                self,
                "Read N, and then N rows of N numbers into an array.",
                "N을 읽고, N개씩 N줄의 수를 배열에 담으세요."
            ),
            Stage::Spiral => say!(
                self,
                "Keep the tornado's row and column in two variables. From the centre, move left 1, \
                 down 1, right 2, up 2, and so on to the top-left cell.",
                "토네이도의 행과 열을 변수 두 개에 담고, 가운데 칸에서 왼쪽 1, 아래쪽 1, 오른쪽 2, \
                 위쪽 2칸 순으로 왼쪽 위 끝 칸까지 이동하세요."
            ),
            Stage::Scatter => say!(
                self,
                "Heading left, add the nine shares and α of the cell that you arrive on to the cells \
                 around it.",
                "왼쪽으로 이동할 때, 도착한 칸의 모래를 비율 칸 아홉 곳과 α 칸에 더하세요."
            ),
            Stage::Turning => say!(
                self,
                "Turn the pattern for the other three headings.",
                "나머지 세 방향에 맞게 비율 표를 돌리세요."
            ),
            Stage::Edges => say!(
                self,
                "Let sand land on every cell of the grid, and keep off it the sand that leaves.",
                "격자 안의 모든 칸에 모래가 쌓이게 하고, 밖으로 나간 모래는 격자에 더하지 마세요."
            ),
            Stage::Total => say!(
                self,
                "Add up all the sand that leaves the grid.",
                "격자 밖으로 나간 모래를 모두 더하세요."
            ),
            Stage::Output => {
                say!(self, "Print the total, and nothing else.", "합계 하나만 출력하세요.")
            }
        }
    }
}
