// "Find my bug" in Korean.

/** @type {import("./bug.en.js").BugMessages} */
export const messages = {
  notAnAnswer: "프로그램이 출력한 정수를 입력하세요.",
  rightAnswer: (size, got) => `${size}×${size}: ${got}, 정답입니다`,
  wrongAnswer: (size, got, expected) => `${size}×${size}: 내 답 ${got}, 기댓값 ${expected}`,
  forget: "이 답 지우기",
  startAgain: "코드를 고쳤어요: 처음부터 다시",
  tryNext: (size) =>
    `이 ${size}×${size} 입력으로 가장 잘 가려낼 수 있습니다. 프로그램을 실행해 보세요.`,
  copyInput: "입력 복사",
  loadInput: "모래밭에 보기",
  itsAnswer: "이 입력에서 내 프로그램이 출력한 답",
  add: "추가",
  showReport: "이 결과 보기",

  ofAnotherInput: "다른 입력에 대해 붙여넣은 출력이라서 지금 입력과는 비교하지 않았습니다.",
  compareHere: "지금 입력과 비교하기",
  backToItsInput: "그 입력으로 돌아가기",
  takeAsInput: "출력이 아니라 새 입력입니다",
  kinds: {
    path: "경로",
    pattern: "비율 표",
    amount: "모래의 양",
    edge: "가장자리",
    total: "합계",
    output: "출력",
  },
  did: "내 코드의 결과",
  should: "올바른 결과",
  goThere: "모래밭에서 보기",
  checked: "확인한 내용",
  cadences: {
    step: "매 단계 뒤",
    leg: "매 직선 구간 뒤",
    "before-step": "매 단계 전",
    "before-leg": "매 직선 구간 전",
    final: "마지막에 한 번",
    irregular: "불규칙한 간격",
  },
  overrideLabels: {
    cadence: "격자 출력 시점",
    initial: "입력을 먼저 출력",
    padding: "테두리 너비",
  },
  auto: "자동",
  yes: "예",
  no: "아니요",
  largeDump: (length) => `${length}자를 불러왔습니다. 너무 길어서 표시하지 않습니다.`,
  clear: "지우기",

  snippetHint:
    "매 단계 모래를 흩날린 뒤 dump를 호출하고 출력을 모두 붙여넣으세요. first에는 격자 첫 행의 인덱스(0, 1, 테두리가 있으면 2)를, r과 c에는 토네이도의 인덱스를 넣습니다.",
  copy: (language) => `${language} 복사`,
  counterexampleHint:
    "모든 방향과 가장자리, 그리고 버림 결과가 바뀌는 경곗값을 시험하는 입력입니다.",
  counterexample: (size, answer) => `${size}×${size}, 정답 ${answer}`,
  copyAll: "정답과 함께 모두 복사",
};
