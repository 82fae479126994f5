searching = 지금까지 가장 낮은 비용: { $cost }. Ctrl-C를 누르면 여기까지의 결과를 보여 줍니다.
interrupted = 탐색을 멈췄습니다. 지금까지 찾은 가장 좋은 결과입니다.
roster-headings = 줄 | 이름 | 티어 | 주 포지션 | 부 포지션
unread-line = { $line }번째 줄을 읽지 못했습니다({ $source }): { $message }

rules-lol = 리그 오브 레전드: 전력 차, 라인 차, 주 포지션을 함께 고려하고 필요하면 자동 배정(기본값)
rules-lol-strict = 리그 오브 레전드: 전력 차만 최소화. 자동 배정 없음, 맞라인 티어 차 제한
rules-teammatch = 직접 매긴 점수에 포지션별 가산점
rules-aram = 칼바람 나락: 5명씩, 포지션 없음
rules-overwatch = 오버워치: 1탱 2딜 2힐, 역할별 티어
rules-valorant = 발로란트: 5명씩, 포지션 없음
rules-plain = 어떤 게임이든: 사람마다 점수 하나, 인원 자유
rules-plain-average = plain과 같지만, 인원이 다르면 평균으로 비교
rules-football = 축구·풋살: 인원 자유, 골키퍼는 팀마다 한 명
rules-football-average = football과 같지만, 교대로 뛸 때를 위해 평균으로 비교
rules-your-own = 직접 만들려면 evenmatch rules lol > mine.toml로 저장해 고친 뒤 --rules mine.toml을 지정하세요.

heading-players = 참가자 조건
heading-next-game = 다음 판
help-rules = 기본 규칙 목록을 보거나, 고쳐 쓸 수 있게 하나를 출력합니다
help-rules--name = TOML로 출력할 규칙 [기본값: 목록 보기]
help-rules--format = 목록의 출력 형식: text, json(게임별 포지션과 티어 포함) [기본값: text]
help-roster = 명단의 각 줄을 어떻게 읽는지 보여 줍니다
help-roster--roster = 시트(CSV, TSV, xlsx), JSON, 채팅방 신청 글. -는 표준 입력
help-roster--rules = 기본 규칙의 이름 또는 TOML 파일 [기본값: lol]
help-roster--format = 출력 형식: text, json [기본값: text]
help-evaluate = 직접 짠 팀이 얼마나 공정한지 계산합니다
help-evaluate--roster = 시트(CSV, TSV, xlsx), JSON, 채팅방 신청 글. -는 표준 입력
help-evaluate--rules = 기본 규칙의 이름 또는 TOML 파일 [기본값: lol]
help-evaluate--format = 출력 형식: text, chat(디스코드·카톡용), csv, json [기본값: text]
help-balance = 명단을 공정한 팀으로 나눕니다
help-balance_examples = 예시:
    { "  " }evenmatch balance 명단.xlsx
    { "  " }evenmatch balance 신청.txt --format chat --lean roles
    { "  " }evenmatch balance 명단.xlsx --save 1판.json
    { "  " }evenmatch balance 명단.xlsx --after 1판.json --save 2판.json
help-balance--roster = 시트(CSV, TSV, xlsx), JSON, 채팅방 신청 글. -는 표준 입력
help-balance--rules = lol, lol-strict, teammatch, aram, overwatch, valorant, plain, football 등 rules 명령에 나오는 규칙 또는 TOML 파일 [기본값: lol]
help-balance--format = 출력 형식: text, chat(디스코드·카톡용), csv, json [기본값: text]
help-balance--after = 오늘 앞선 판의 JSON. 판마다 한 번씩, 먼저 한 판부터 적습니다
help-balance--save = 다음 판의 --after에 쓸 수 있게 결과를 JSON으로도 저장합니다
help-balance--pick = 같은 --seed로 돌린 결과에서 N안만 남깁니다. 1안이 아닌 팀으로 할 때 씁니다

help--teams = 팀 수 [기본값: 인원으로 채울 수 있는 만큼]
help--team_size = 팀당 인원(축구, 포지션이 없는 게임)
help--top = 팀 구성이 서로 다른 안을 몇 개 볼지 [기본값: 3, chat은 1]
help--all = 가능한 조합을 모두 보여 줍니다
help--lean = 무엇을 우선할지: totals(전력 차), lanes(맞라인. 포지션이 없으면 실력순 매칭), roles(주 포지션)
help--seed = 동점 처리와 진영을 정하는 추첨 번호 [기본값: 무작위, 결과에 표시]
help--time_limit = 인원이 많을 때 이 시간(초)만큼 탐색합니다
help--split_best = 가장 잘하는 사람들을 팀마다 한 명씩 나눕니다
help--keep_teams = 직전 판의 팀을 유지합니다. 빠진 사람이 있으면 균형에 꼭 필요한 만큼만 옮깁니다
help--swap_sides = 직전 판의 팀을 유지하고 진영만 바꿉니다
help--together = 같은 팀에 넣을 사람들
help--apart = 서로 다른 팀에 넣을 사람들
help--wish = 밸런스를 크게 해치지 않으면 같은 팀에 넣을 사람들
help--wish_apart = 밸런스를 크게 해치지 않으면 서로 다른 팀에 넣을 사람들
help--pin = 포지션(A=미드)이나 진영(A=블루, A=3팀) 고정
help--lock = --pin처럼 자리를 고정하되, 그 포지션을 본인이 적어 낸 포지션으로 치지 않습니다
help--tier = 실력이 비슷한 티어를 지정합니다(A=골드3)
help--adjust = 점수를 더하거나 뺍니다(A=+2)
help--play = 꼭 뛰어야 하는 사람들
help--sit = 이번 판을 쉴 사람들
