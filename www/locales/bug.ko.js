// "Find my bug" in Korean.

import { pair } from "./bug.en.js";

/** @type {import("./bug.en.js").BugMessages} */
export const messages = {
  notAnAnswer: "프로그램이 출력한 정수를 입력하세요.",
  rightAnswer: "이 격자의 정답과 같습니다.",
  wrongAnswer: (got, expected) => `내 답 ${got}, 정답 ${expected}`,
  answerFits: (count) =>
    [
      "알려진 실수 중에는 이 답이 나오는 것이 없습니다. 아래에 디버그 출력을 붙여넣어 틀린 단계를 찾아보세요.",
      "이 실수를 하면 정확히 같은 답이 나옵니다.",
    ][count] ?? `다음 ${count}가지 실수 모두 정확히 같은 답이 나옵니다.`,
  tellingHint:
    "답 하나는 우연히 같을 수도 있습니다. 실수를 구별해 주는 7×7 입력으로 프로그램을 실행한 뒤, 그 입력을 불러와 답을 입력해 보세요.",
  copyTelling: "7×7 입력 복사",
  loadTelling: "7×7 입력 불러오기",

  ofAnotherInput: "다른 입력에 대해 붙여넣은 출력이라서 지금 입력과는 비교하지 않았습니다.",
  compareHere: "지금 입력과 비교하기",
  match: "모든 격자가 맞습니다.",
  endNotShown: "이동하기 전에 출력한 격자여서 마지막 이동은 확인하지 못했습니다.",
  incomplete: (step) => `${step}단계까지는 맞지만 출력이 거기서 끝났습니다.`,
  firstWrong: (step) => `${step}단계에서 처음 틀렸습니다.`,
  between: (good, bad) => `${good}단계와 ${bad}단계 사이에서 틀렸습니다.`,
  overrun: "마지막 단계가 끝난 뒤에도 격자가 바뀝니다.",
  wrongTotal: ({ step, line, got, expected }) =>
    `격자는 맞지만 ${step === null ? "마지막" : `${step}단계`}에 출력한 나간 모래의 합(${line}번째 줄)이 다릅니다. 내 값 ${got}, 맞는 값 ${expected}.`,
  dumpFits: (count) =>
    [
      "알려진 실수로는 이 출력이 재현되지 않습니다.",
      "이 실수를 하면 출력 전체가 그대로 재현됩니다.",
    ][count] ?? `다음 ${count}가지 실수 모두 출력 전체를 그대로 재현합니다.`,
  did: "내 코드가 한 일",
  should: "해야 하는 일",
  boardDiffers: (line, count, centre) =>
    `${centre} 주변의 변화량입니다. ${line}번째 줄의 격자에서 ${count}칸이 다릅니다.`,
  cellIs: (cell, got, expected) => `${cell} 내 값 ${got}, 맞는 값 ${expected}.`,
  outOfReach: (count) =>
    `그중 ${count}칸은 토네이도가 닿지 않는 곳입니다. 같은 입력을 불러왔는지 확인하세요.`,
  uncleared:
    "y를 0으로 비우지 않고 있습니다. 같은 칸을 두 번 지나지 않아 답에는 영향이 없으므로 오류로 보지 않았습니다.",
  understood: ({ boards, initial, padding }, when) =>
    `격자 ${boards}개를 읽었습니다: ${initial ? "처음 입력, 그다음 " : ""}${when}${padding ? `, 테두리 ${padding}칸` : ""}.`,
  goThere: "모래밭에서 보기",
  cadences: {
    step: "매 단계 후",
    leg: "매 직선 구간 후",
    "before-step": "매 단계 전",
    "before-leg": "매 직선 구간 전",
    final: "마지막에 한 번",
    irregular: "불규칙한 간격",
  },
  overrideLabels: { cadence: "출력 시점", initial: "처음 입력 포함", padding: "테두리 두께" },
  auto: "자동",
  yes: "예",
  no: "아니요",
  largeDump: (length) => `${length}자를 불러왔습니다. 너무 길어 표시하지는 않습니다.`,
  clear: "지우기",
  snippetHint: "모래를 흩날린 직후마다 dump를 호출하고 그 출력을 붙여넣으세요.",
  copy: (language) => `${language} 복사`,

  mistakes: {
    "alpha-55": ["α를 55%로 계산함", "α는 소수점 아래를 버린 아홉 칸의 모래를 빼고 남은 양입니다."],
    "last-leg-missing": ["마지막 직선 구간이 빠짐", "마지막에 왼쪽으로 N−1칸을 더 가야 합니다."],
    "first-leg-too-long": [
      "첫 이동 거리를 너무 길게 잡음",
      "이동 거리는 1, 1, 2, 2, 3, 3, … 순서입니다.",
    ],
    "legs-grow-early": [
      "이동 거리를 한 번 일찍 늘림",
      "아래쪽과 위쪽으로 간 다음에 늘려야 1, 1, 2, 2, … 순서가 됩니다.",
    ],
    "stops-at-one-one": [
      "인덱스 (1,1)에서 멈춤",
      "문제의 좌표는 1부터 셉니다. 마지막 칸의 인덱스는 (0,0)입니다.",
    ],
    "scatters-x": ["y 대신 x의 모래를 흩날림", "먼저 이동한 다음, 도착한 칸의 모래를 흩날리세요."],
    "one-scatter-per-leg": [
      "직선 구간마다 한 번만 흩날림",
      "한 칸 이동할 때마다 흩날리도록 안쪽 반복문에 넣으세요.",
    ],
    "turns-clockwise": ["나선의 회전 방향이 반대임", "왼쪽, 아래쪽, 오른쪽, 위쪽 순서로 돕니다."],
    "never-turned": ["비율 표를 회전하지 않음", "5%와 α가 진행 방향 앞에 오도록 표를 돌리세요."],
    mirrored: [
      "비율 표가 뒤집힘",
      "5%, 10%, α는 y의 앞쪽이고 1%는 뒤쪽입니다. 회전 방향을 확인하세요.",
    ],
    "copied-table": ({ heading, source }, names) => [
      `${names[heading]} 표가 ${names[source]} 표와 똑같음`,
      `${names[heading]}으로 갈 때 5%와 α가 앞에 오도록 표를 돌리세요.`,
    ],
    "wrong-sign": ({ heading, percent, offset, used }, names) => [
      `${names[heading]} 표에서 ${percent === null ? "α" : `${percent}%`} 칸의 부호가 틀림`,
      `y 기준 (행, 열) 변화량을 고치세요: ${pair(used)} → ${pair(offset)}`,
    ],
    "wrong-percent": ({ heading, percent, offset, used }, names) => [
      `${names[heading]} 표의 ${percent}% 칸 하나가 ${used}%임`,
      `y 기준 (행, 열) 변화량이 ${pair(offset)}인 칸의 비율은 ${percent}%입니다.`,
    ],
    "off-grid-alpha-not-counted": [
      "격자 밖으로 나간 α를 세지 않음",
      "α도 범위를 검사해서 격자 밖이면 답에 더하세요.",
    ],
    "off-grid-shares-in-alpha": [
      "격자 밖으로 나간 모래가 α에 남음",
      "격자 안이든 밖이든 흩날린 모래는 모두 α에서 빼세요.",
    ],
    "seven-uses-two-bounds": ["7% 칸에 2% 칸의 범위 검사를 씀", "칸마다 범위를 따로 검사하세요."],
    "rounds-to-nearest": [
      "반올림함",
      "소수점 아래는 버립니다. 정수로 모래 * 비율 / 100을 계산하세요.",
    ],
    "divides-first": ["100으로 먼저 나눔", "곱한 다음에 나누세요: 모래 * 비율 / 100."],
    "dwindling-remainder": [
      "줄어든 모래에 비율을 곱함",
      "모든 비율은 처음 y에 있던 모래의 양에 곱합니다.",
    ],
    "assigns-instead-of-adding": [
      "+= 대신 =를 씀",
      "날아온 모래는 칸이나 합계의 원래 값에 더해야 합니다.",
    ],
  },
};
