one-output = 표준 출력에는 레이팅이 나오므로 --predictions에는 파일 이름을 적어 주세요.
report-written = 보고서를 { $path } 파일에 저장했습니다.

heading-match-file = 경기 기록 파일
help--matches = 경기 기록 파일(CSV, TSV, xlsx). -는 표준 입력
help--dates = 01/02/03 같은 날짜의 순서: ymd(연월일), mdy(월일년), dmy(일월년)
help--column = 머리글의 뜻을 알려 줍니다(승자=이긴사람, 티어=실력, 승자=#3). unused=머리글은 그 열을 무시합니다
help--join_rows = 경기 번호가 같은 줄을 팀전 한 경기로 읽을지 [기본값: 포지션이 있으면 yes]
help--sheet = 엑셀 파일에서 읽을 시트
help--lists = 한 칸에 여러 명이 적혀 있는지 [기본값: 내용을 보고 판단]
help--sides = 앞 진영에 이점이 있을 수 있는지 [기본값: 블루, 홈처럼 이름이 있으면 yes]
help--skip_bad = 잘못 적힌 경기를 빼고 계속합니다
help--game_rules = 티어와 포지션을 읽을 규칙(이름 또는 TOML 파일) [기본값: lol]
help--prior_roster = 티어를 첫 레이팅의 근거로 삼을 명단
help--rating_system = 레이팅 방식: auto, ladder, elo, glicko2, weng-lin [기본값: auto]
help--rating_settings = 설정을 바꿉니다(k=24, visible.pull=0.1). 목록은 evenmatch systems
help--visible = 레이팅 위에 표시 점수(LP 같은 점수)를 함께 계산합니다
help-rate = 경기 기록으로 레이팅을 계산합니다
help-rate--predictions = 경기 전에 예측한 승률을 이 CSV 파일에 저장합니다
help-rate--top = text 형식에서 상위 몇 명만 볼지 [기본값: 모두]
help-rate--format = 출력 형식: text, csv, json [기본값: text]
help-compare = 어느 레이팅 방식이 이 기록을 가장 잘 예측하는지 비교합니다
help-compare--systems = 비교할 방식(쉼표로 구분) [기본값: 모두]
help-compare--set = 한 방식의 설정을 바꿉니다(elo.k=24)
help-compare--report = 그래프가 든 HTML 보고서를 이 파일에 저장합니다
help-compare--player = 보고서에 레이팅 변화를 그릴 사람 [기본값: 상위 5명]
help-compare--format = 출력 형식: text, json [기본값: text]
help-forecast = 아직 치르지 않은 경기의 승률을 예측합니다
help-forecast--team = 한 팀(가람,나래 또는 가람=미드,나래=탑). 팀마다 한 번씩 적습니다
help-forecast--first_side = 첫 팀이 홈, 선공, 블루 진영입니다
help-forecast--format = 출력 형식: text, json [기본값: text]
help-explain = 한 경기에서 한 사람의 레이팅이 왜 그만큼 움직였는지 설명합니다
help-explain--player = 선수 이름
help-explain--label = 파일에 적힌 경기 번호. 없으면 머리글 아래 몇 번째 줄인지 [기본값: 마지막 경기]
help-explain--format = 출력 형식: text, json [기본값: text]
help-gap = "+12, -28"처럼 오르내리는 점수로 표시 점수와 숨은 레이팅의 차이를 추정합니다
help-gap--points = 이길 때 오르는 점수와 질 때 떨어지는 점수
help-gap--set = 표시 점수의 설정을 바꿉니다(base=25)
help-gap--format = 출력 형식: text, json [기본값: text]
help-odds = 점수 차에 따른 승률과 오르내리는 점수를 표로 보여 줍니다
help-odds--matches = 먼저 학습할 경기 기록 파일
help-odds--gaps = 표에 넣을 점수 차(쉼표로 구분) [기본값: -400부터 400까지]
help-odds--uncertainty = 두 사람의 오차 [기본값: 기록의 중앙값, 기록이 없으면 신규 선수의 값]
help-odds--format = 출력 형식: text, csv, json [기본값: text]
help-systems = 레이팅 방식과 바꿀 수 있는 설정을 보여 줍니다
help-systems--format = 출력 형식: text, json [기본값: text]
