too-many-to-import = 참가자는 한 번에 { $limit }명까지 가져올 수 있습니다. 파일을 나눠서 가져오거나 명령줄을 이용해 주세요.
neither-sheet-nor-roster = 경기 결과로 읽을 수 없고, 명단인지도 확실하지 않습니다.
aram-elsewhere = 칼바람 경기는 aram 규칙을 쓰는 리그에서만 기록합니다.
held-back = { $number }번 경기와 같아 보이는데 몇 명의 이름이 다릅니다.
held-back-awaited = 결과를 기다리는 경기와 같아 보이는데 몇 명의 이름이 다릅니다.
as-results = 경기 결과라면: { $fault }
read-as-before = 머리글이 같은 지난 시트와 같은 방식으로 읽었습니다: { $answers }. 다르게 지정하면 바뀝니다.
step-reading = 시트 읽는 방식을 기억했습니다.
answered-twice = "{ $text }"에 대한 답이 두 번 들어 있습니다.
game-in-future = { $line }번째 줄: 아직 오지 않은 날짜입니다({ $date }).
looks-like = { $name } 님을 새 참가자로 봤는데 { $player } 님과 이름이 비슷합니다.
not-in-the-files = 가져올 파일에 "{ $name }" 이름이 없습니다.
only-figures = 경기 기록으로 계산한 표라서 가져올 내용이 없습니다.
not-a-figure = "{ $name }"에는 숫자를 적어 주세요: "{ $text }"
not-a-count = "{ $name }"에는 0 이상의 정수를 적어 주세요: "{ $text }"
statistic-twice = 한 사람의 기록에 같은 항목이 두 번 나옵니다: "{ $name }={ $text }"
two-rows = { $name } 님의 기록이 { $first }번째 줄과 { $line }번째 줄에 두 번 나옵니다.
seats-without-a-line = 아직 개인 기록이 없는 사람: { $names }.
scores-not-taken = "{ $header }" 열은 빠진 팀이 있거나 이 경기의 결과·점수와 맞지 않아 팀 점수로 기록하지 않았습니다.
before-season = 경기 { $count }개는 시즌({ $season }) 시작 직전 날짜라서 그 시즌에 들어가지 않습니다. 시각이 없는 날짜는 0시로 읽습니다.
rows-dropped = { $numbers }번 경기는 이제 이 시트에 없지만 전적에는 남아 있습니다. 빼려면 무효로 해 주세요.
stays-void = { $numbers }번 경기는 무효 처리된 경기라서 그대로 둡니다.
undated-placed = 날짜가 없는 경기라서 { $number }번 경기보다 앞에 넣습니다.
left-without-games = { $name } 님은 이 시트로 추가됐는데 남은 경기가 없어서 참가자에서 뺐습니다.

## What a file has otherwise than the league

other-result = 승패가 다릅니다.
other-scores = 점수가 다릅니다.
other-player = { $known } 님 대신 { $name } 님이 뛰었습니다.
player-missing = { $known } 님이 빠져 있습니다.
player-extra = { $name } 님이 더 있습니다.
other-team = 팀이 다른 사람: { $names }.
other-sides = 블루와 레드 진영이 반대입니다.
other-roles = 포지션이 다른 사람: { $names }.
other-lines = 개인 기록이 다른 사람: { $names }.
other-time = 날짜가 다릅니다.
no-time = 내용은 같지만 날짜가 없어 같은 경기인지 알 수 없습니다.
no-difference = 내용은 같지만 들어맞는 경기가 또 있습니다.

## What a change did

another-change = 그사이 다른 변경이 있어서 아무것도 하지 않았습니다. 다시 확인해 주세요.
step-recorded = { $number }번 경기 기록({ $names } 승)
step-drawn = { $number }번 경기 기록(무승부)
step-from-file = { $number }번 경기에 파일 내용 반영
step-corrected = { $number }번 경기 수정
step-voided = { $number }번 경기 무효 처리
step-restored = { $number }번 경기 복구
step-imported = 경기 { $count }개 가져오기
step-completed = 경기 { $count }개에 파일 내용 반영
step-added = 참가자 추가: { $names }
step-removed = 참가자 제외: { $names }
step-edited = 참가자 정보 수정: { $names }
step-merged = { $other } 님을 { $name } 님에게 합치기
step-season-started = 시즌 시작: { $name }
step-season-removed = 시즌 삭제: { $name }
step-renamed = 리그 이름 변경: { $old_name } → { $name }
step-rules = 규칙 변경
step-ranking = 순위 기준 변경
step-system = 레이팅 방식 변경
step-staying = 내전 명단에 있어서 그대로 남는 사람: { $names }
step-settings = 설정 변경
