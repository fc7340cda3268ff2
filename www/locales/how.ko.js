// "How it works" in Korean.

/** @type {import("./how.en.js").HowMessages} */
export const messages = {
  save: "흰 바탕 그림으로 저장",
  spiral: {
    title: "1. 이동 경로",
    text: "토네이도는 가운데 칸에서 출발해 한 단계에 한 칸씩 움직입니다. 왼쪽, 아래쪽, 오른쪽, 위쪽 순서로 돌고, 직선 구간의 길이는 1, 1, 2, 2, 3, 3, …입니다. 맨 왼쪽 위 칸에서 멈춥니다.",
    size: "크기 N",
    chosen: "직선 구간",
    leg: (leg, heading, length) => `${leg}번째 구간: ${heading}으로 ${length}칸.`,
    last: (length) =>
      `마지막 구간만 예외입니다. ${length + 1}칸을 가면 격자를 벗어나므로 ${length}칸짜리 구간이 세 번 나옵니다.`,
  },
  pattern: {
    title: "2. 비율 표의 회전",
    text: "x에서 y로 가면 y의 모래가 모두 흩날립니다. 각 칸의 (dr, dc)는 도착 칸 y를 기준으로 한 행과 열의 차이입니다. 토네이도가 방향을 바꾸면 비율 표도 함께 회전해서 (dr, dc)가 (−dc, dr)로 바뀝니다. 칸 하나를 골라 따라가 보세요.",
    chosen: "칸",
  },
  rounding: {
    title: "3. 버림과 α",
    text: "아홉 칸은 y의 모래에 비율을 곱하고 소수점 아래를 버린 만큼 받습니다. 남은 모래는 모두 α로 가므로 사라지는 모래는 없습니다. 날아온 모래는 원래 있던 모래에 더해집니다.",
    amount: "y에 있는 모래의 양",
    columns: (amount) => [`${amount} × 비율`, "버림", "칸 수"],
    alpha: (alpha, naive) =>
      alpha === naive
        ? `α는 ${alpha}입니다. 버린 양이 없어서 이번에는 55%와 같습니다.`
        : `α는 ${alpha}입니다. 55%로 잘못 계산한 값은 ${naive}입니다.`,
  },
  edge: {
    title: "4. 격자 밖으로 나간 모래",
    text: "α를 포함해 어느 칸의 모래든 격자 밖으로 나갈 수 있습니다. 밖으로 나간 양도 α를 구할 때 뺍니다. 끝날 때까지 격자 밖으로 나간 모래를 모두 더한 값이 정답입니다. 칸을 눌러 토네이도를 옮겨 보세요.",
    chosen: "단계",
    loses: (amount, lost) =>
      `y의 모래가 ${amount}일 때 이 단계에서 격자 밖으로 나가는 양은 ${lost}입니다.`,
  },
};
