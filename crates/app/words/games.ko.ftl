best-of = { $count ->
    [3] 3판 2선승
    [5] 5판 3선승
    [7] 7판 4선승
   *[other] { $count }판 승부
}
fearless = 피어리스
score = { $first }:{ $second }
series-stands = { $score }, { $game }세트
series-ended = { $score } 종료
champions-used = { $game }세트에 쓴 챔피언: { $names }
champion-repeated = 피어리스 중복: { $champion } ({ $first }세트에 쓰고 { $game }세트에 또 나왔습니다)
table-caption = { $table }번 방 ({ $blue }팀 vs { $red }팀): { $facts }
upper-lobby = 상위 방
middle-lobby = 중위 방
lower-lobby = 하위 방
lobby-by-strength = 전력 { $place }위 방
which-series = 경기 중인 방이 여러 개입니다.
fearless-single = 피어리스는 두 판 이상의 다전제에서만 할 수 있습니다.
not-fearless = 피어리스 다전제가 아니라서 챔피언 목록이 없습니다.
series-too-short = 이미 { $played }세트를 치러서 그보다 짧게 줄일 수 없습니다.
no-such-series-game = 이 다전제는 아직 { $begun }세트까지입니다.
on-scoreboard = { $number }번 경기 기록에 있는 챔피언입니다: { $champion }. 잘못됐다면 그 경기를 수정해 주세요.
scoreboard-is-whole = { $game }세트는 경기 기록에 챔피언이 모두 들어 있습니다. 잘못됐다면 그 경기를 수정해 주세요.
champions-not-listed = 목록에 없어서 빼지 않았습니다: { $names }.
champions-already-listed = 이미 목록에 있습니다: { $names }.
unknown-champions = 모르는 챔피언이라 적은 그대로 올렸습니다: { $names }.
lobbies-change-later = 방 나누는 방식은 모든 방의 팀을 한꺼번에 새로 짤 때부터 바뀝니다.
wait-for-own-lobby = 실력에 맞는 방이 아직 경기 중이라 그 방을 기다립니다: { $names }.
not-tiered = 포지션, 듀오, 고정 조건 때문에 상위 방과 하위 방으로 나눌 수 없어 고르게 섞었습니다.
displaced = 포지션, 듀오, 고정, 밸런스를 맞추느라 전력 순서와 다른 방에 들어간 사람: { $names }.
