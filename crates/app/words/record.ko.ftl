neither-sheet-nor-roster = 경기 결과로 읽을 수 없고, 명단인지도 확실하지 않습니다.
aram-elsewhere = 칼바람 경기는 aram 규칙을 쓰는 리그에서만 기록합니다.
held-back = 직접 입력한 { $number }번 경기와 같아 보이는데 몇 명의 이름이 다릅니다.
as-results = 경기 결과라면: { $fault }
