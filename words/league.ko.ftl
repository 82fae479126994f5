simulated = 가상 리그입니다. 참가자와 경기는 모두 시뮬레이션으로 만들었습니다.
upgraded = 데이터베이스를 이 버전의 형식으로 바꿨습니다.
nothing-to-export = 데이터베이스가 없습니다: { $database }. { $path } 파일은 그대로 두었습니다.
upgraded-with-copy = 데이터베이스를 이 버전의 형식으로 바꿨습니다. 바꾸기 전의 사본: { $path }
no-such-format = 이 명령에는 { $format } 형식이 없습니다. text나 json을 써 주세요.
bad-date = 날짜를 읽을 수 없습니다: "{ $text }". 2026-03-05나 "2026-03-05 21:30"처럼 연도부터 적어 주세요.
bad-pair = "{ $text }": 나간사람=들어온사람 형식으로 적어 주세요.
confirm-delete = "{ $name }" 기록을 지우면 되돌릴 수 없습니다. 그래도 지우려면 --yes를 붙여 주세요.
deleted = 지웠습니다: "{ $name }".
deleted-player = (삭제됨)
overall = 전체
no-players = 아직 참가자가 없습니다. 이렇게 시작하세요: evenmatch league import 명단.xlsx
no-matches = 아직 경기가 없습니다. 팀을 짜고 이긴 팀을 기록하거나, 리플레이나 전적 시트를 가져오세요.

## The evening
tonight = 오늘 참가자 { $players }명, 지금까지 { $games }판.
tonight-party = 같은 팀: { $names }
tonight-rivals = 서로 다른 팀: { $names }
tonight-late = 늦참: { $name }
tonight-late-until = { $game }세트부터 참가: { $name }
tonight-leaving = { $game }세트까지만 참가: { $name }
empty-evening = 참가자가 없습니다. 이름을 적거나 --from으로 로비 채팅 또는 명단을 넣어 주세요.
evening-headings = 이름 | 티어 | 포지션 | 전력 | 판수
new-players = 새로 등록한 참가자: { $names }.
chances = { $split }안 예상 승률: { $pairs }
then-record = 끝나면: evenmatch league record 블루(또는 레드)
then-pick = 다른 안으로 하려면: evenmatch league pick 2
then-series = { $best_of }전제입니다. 결과를 기록할 때마다 같은 팀으로 진영을 바꿉니다.
then-record-teams = 1팀은 2팀과, 3팀은 4팀과 붙습니다. 한 경기가 끝날 때마다: evenmatch league record 이긴팀번호
only-open-game = 이번 경기:
open-game = { $game }번 방 (결과 대기):
outdated-teams = 팀을 짠 뒤에 참가자가 바뀌었습니다. 팀을 다시 짜거나 대타를 넣으세요: evenmatch league substitute 나간사람 대타
series = { $best_of }전제, { $played ->
        [0] 시작 전
       *[other] { $played }세트 끝남
    }
series-wins = { $wins }승
series-over = 다전제가 끝났습니다. 최종 스코어 { $more }:{ $fewer }
series-winners = 최종 승리: { $names }
recorded-game = { $count }개 방 중 { $game }번 방의 결과로 기록했습니다. 다른 방은 --game 뒤에 방 번호를 적어 주세요.

## Matches
older-matches = 더 이전 경기는 --before { $number } 옵션으로 볼 수 있습니다.
action-recorded = 기록
action-corrected = 수정
action-voided = 무효 처리
action-restored = 복구
was-undone = (되돌림)
it-was = 수정 전:
void = 무효
won = 승
drew = 무
lost = 패
place = { $rank }위
forecast-was = 경기 전 블루 예상 승률: { $chance }.
votes = 공정했다 { $fair }표, 불공정했다 { $unfair }표.
seat-headings = 팀 | 포지션 | 이름 | 레이팅 | 변동
scoreboard-headings = 팀 | 포지션 | 이름 | 챔피언 | K/D/A | CS | 골드 | 딜량 | 시야 | 레이팅 | 변동

## Standings and statistics
standings = { $title }: { $matches }경기
standings-headings = # | 이름 | 티어 | 레이팅 | 판수 | 전적 | 승률 | 최근 | 전력
private-rating = 레이팅({ $system })은 이 리그의 결과만으로 매긴 자체 점수이며 라이엇 MMR이 아닙니다.
    전력은 티어 점수에 경기 결과를 반영한 값으로, 팀을 짤 때 씁니다.
wins-losses = { $wins }승 { $losses }패
wins-draws-losses = { $wins }승 { $draws }무 { $losses }패
win-streak = { $count }연승
loss-streak = { $count }연패
player-standing = { $place }위, 레이팅 { $rating }. 최다 { $wins }연승, 최다 { $losses }연패.
result-headings = { "" } | 판수 | 전적 | 승률
line-headings = { "" } | 판수 | 전적 | 승률 | KDA | CS | 분당 CS | 골드 | 딜량 | 시야
laning-headings = 맞라인 격차 | 판수 | 10분 골드 | 10분 경험치 | 10분 CS | 15분 골드 | 15분 경험치 | 15분 CS
pairing-headings = 이름 | 같은 팀 | 승률 | 상대 팀 | 승률

## Players
players-headings = 이름 | 티어 | 포지션 | 다른 이름 | 전력 | 결과 반영 | 챔프 폭
no-tier = 티어 없음
also-called = 다른 이름: { $names }
partners = 고정 듀오: { $names }
strength = 전력 { $points } ± { $uncertainty }: 시작 { $start }, 결과 반영 { $learned }, 챔프 폭 { $style }
strength-by-role = 포지션별: { $roles }
champion-pool = 챔프 폭은 약 { $champions }개입니다.
former-tier = { $until }까지: { $tier }

## Feedback and tuning
favourite-won = { $matches }경기에서 우세하다고 본 팀의 실제 승률은 { $won }, 예상 승률은 { $predicted }입니다.
feedback-headings = 우세 팀 예상 승률 | 판수 | 예상 | 실제 | 투표 | 공정했다
votes-follow-lanes = 투표가 있는 { $matches }경기에서 불만은 전력 차(상관계수 { $totals })보다 라인 차({ $lanes })를 따라갑니다. 추천하는 라인 가중치: { $weight }.
votes-follow-no-lanes = 투표가 있는 { $matches }경기로는 라인 가중치를 올릴 근거가 없습니다(불만과의 상관계수: 라인 차 { $lanes }, 전력 차 { $totals }).
too-few-to-fit = 경기가 너무 적습니다. 두 팀 경기가 { $matches }개인데 적어도 { $needed }개는 있어야 합니다.
too-few-to-tell = 추천하기에는 경기가 너무 적습니다. { $matches }경기로 맞춘 값이 검증용 경기를 뚜렷이 더 잘 맞히지는 못했습니다. 지금 값을 그대로 쓰세요.
recommended = { $matches }경기로 맞춘 값이 검증용 경기를 더 잘 맞혀서 추천합니다.
held-out = 검증용 경기의 로그 손실: 지금 값 { $current }, 맞춘 값 { $fitted }, 차이의 표준오차 { $error }.
tune-headings = { "" } | 지금 | 추천
off-role-factor = 부 포지션 계수
autofill-factor = 자동 배정 계수
pool-points = 챔프 폭 점수
how-to-apply = 적용하려면: evenmatch league tune --apply
tuning-applied = 리그 설정에 적용했습니다.

## Leagues
leagues-headings = 리그 | 규칙 | 레이팅
own-rules = { $name } (리그 전용)
replace-own-rules = 이 리그는 직접 고치거나 튜닝한 규칙을 쓰고 있습니다. 다른 규칙으로 바꿀까요?
own-rules-kept = 리그 전용 규칙을 다른 규칙으로 바꿨습니다. 되돌리려면: evenmatch league settings --restore-rules
setting-league = 리그
setting-rules = 규칙
setting-lane-weight = 라인 가중치
setting-system = 레이팅
setting-season = 시즌
demo-ready = 가상 리그를 만들었습니다. 이렇게 둘러보세요: evenmatch league standings --league "{ $name }"
links-headings = # | 권한 | 메모 | 만든 때 | 취소한 때
link-made = { $number }번 링크입니다. 해시만 저장하므로 다시 볼 수 없습니다.
no-links = 아직 링크가 없습니다. 이렇게 만드세요: evenmatch league link organiser(또는 member)
organiser = 운영자
member = 멤버
webhook-set = 이제 경기 결과를 그 채널에 올립니다. 팀을 올리려면: evenmatch league post
webhook-removed = 이제 디스코드에 올리지 않습니다.
posted = 팀을 디스코드에 올렸습니다.
not-posted = 결과는 기록했지만 디스코드에 올리지 못했습니다. { $reason }

## Help
help-league = 모임의 참가자와 전적을 기록하고, 그 기록으로 더 공정한 팀을 짭니다
help-league_examples = 예시:
    { "  " }evenmatch league import 명단.xlsx
    { "  " }evenmatch league balance 로비채팅.txt
    { "  " }evenmatch league record 블루
    { "  " }evenmatch league import KR-7012345678.rofl
    { "  " }evenmatch league standings
    { "  " }evenmatch league standings --format chat
help-league--db = SQLite 파일 또는 postgres:// 주소. 환경 변수 EVENMATCH_DB로도 지정합니다 [기본값: 사용자 데이터 폴더의 파일]
help-league--league = 리그가 여러 개일 때 쓸 리그. 환경 변수 EVENMATCH_LEAGUE로도 지정합니다
help-league--format = 출력 형식: { $values } [기본값: text]
help-league--discord_url = https://discord.com 대신 보낼 서버(테스트용)
help-league--name = 참가자의 이름, 라이엇 ID 또는 별명
help-league--number = 경기 번호
help-league--note = 변경 이력에 남길 이유
help-league--season = 시즌 이름 또는 all(전체 기간) [기본값: 최근 시즌]
help-league--yes = 정말 지웁니다
help-league--rules = 규칙 이름 또는 TOML 파일
help-league--system = 레이팅 방식: auto, ladder, elo, glicko2, weng-lin
help-league--names = 오늘 참가자의 이름들, 또는 --from처럼 파일 하나 [기본값: 아까 그대로]
help-league--from = 클라이언트 로비 채팅 또는 명단 파일. -는 표준 입력
help-league--add = 새로 온 사람들
help-league--remove = 나간 사람들
help-league--replace = 한 사람을 다른 사람으로 바꿉니다
help-league--party = 오늘 내내 같은 팀에 둘 사람들
help-league--no_party = 파티에서 뺄 사람들
help-league--rivals = 오늘 내내 서로 다른 팀에 둘 사람들
help-league--no_rivals = 다시 같은 팀이 되어도 되는 사람들
help-league--late = 늦게 오는 사람. --add로 도착을 알리거나 N세트가 될 때까지 팀에 넣지 않습니다
help-league--leaving = 이번 판(또는 N세트)까지만 하고 가는 사람
help-league--staying = 가기로 했다가 남는 사람
help-league--mark = 오늘 내내 play(꼭 참가), sit(쉼), reserve(예비), rotate(돌아가며 쉼) 중 하나로 정합니다
help--blue = 블루 팀. A=미드처럼 포지션을 붙일 수 있습니다
help--red = 레드 팀
help--team = 팀이 여럿일 때 팀마다 한 번씩 적습니다
help-league--places = 이긴 팀 대신 각 팀의 순위
help-league--scores = 팀별 점수(골, 라운드 등)
help-league--stats = 한 사람의 기록. 항목 이름은 자유이고, 사람마다 따로 적습니다. 예: 민수:킬=7,골=2
help-league--date = 경기한 때. 예: "2026-03-05 21:30"
help-league--new_players = 처음 보는 이름을 새 참가자로 등록합니다
help-league--roles = 포지션. 주 포지션을 먼저 적고, ""는 상관없음
help-league--partners = 항상 같은 팀이 될 사람들. ""는 없음
help-league--alias = 라이엇 ID 같은 다른 이름. 여러 번 쓸 수 있습니다
help-league-export = 전부 JSON으로 내보냅니다. --format csv는 엑셀용 표 하나를 내보냅니다
help-league-export--table = CSV로 내보낼 표: matches, players, standings, stats [기본값: matches]
help-league-export--season = 표에 담을 시즌 [기본값: 전체 기간]
help-league-export--output = 저장할 파일 [기본값: 표준 출력]
help-league-balance = 전적을 반영한 전력으로 오늘 참가자의 팀을 짭니다
help-league-balance--best_of = 다전제로 합니다(3이면 3판 2선승). 팀은 그대로 두고 판마다 진영을 바꿉니다
help-league-balance--games = 여러 방이 동시에 경기할 때 팀을 새로 짤 방: all(전부) 또는 방 번호 [기본값: 결과가 나온 방]
help-league-summary = 최근 내전의 경기별 승리 팀과 각자의 전적을 디스코드·카톡용으로 정리합니다
help-league-tonight = 오늘 참가자와 지금까지의 경기를 보거나 참가자를 바꿉니다
help-league-tonight--end = 오늘 내전을 끝냅니다. 8시간 동안 아무 일이 없으면 저절로 끝납니다
help-league-signup = 오늘 내전에 참가 신청을 합니다. 처음 오는 사람도 됩니다
help-league-signup--tier = 티어. 아직 티어가 없을 때만 저장합니다
help-league-signup--roles = 포지션(주 포지션 먼저). 아직 포지션이 없을 때만 저장합니다
help-league-signup--withdraw = 신청을 취소합니다
help-league-pick = 보여 준 안 중 다른 안으로 합니다
help-league-pick--split = 안 번호
help-league-sides = 아직 경기하지 않은 두 팀의 진영을 맞바꿉니다
help-league-sides--game = 방이 여럿일 때 바꿀 방의 번호 [기본값: 경기 중인 방을 뺀 모든 방]
help-league-swap = 이번에 할 안에서 두 사람을 맞바꿉니다
help-league-swap--other = 맞바꿀 사람. 쉬는 사람도 됩니다
help-league-teams = 방금 팀을 짠 사람들로 직접 정한 팀을 씁니다
help-league-substitute = 나간 사람 자리에 대타를 넣습니다. 다른 사람은 옮기지 않습니다
help-league-substitute--old = 나간 사람
help-league-substitute--new = 대타. 쉬던 사람이나 새로 온 사람
help-league-substitute--tier = 대타의 티어. 아직 티어가 없을 때만 저장합니다
help-league-substitute--roles = 대타의 포지션(주 포지션 먼저). 아직 포지션이 없을 때만 저장합니다
help-league-void = 경기를 무효로 합니다
help-league-restore = 무효로 한 경기를 되살립니다
help-league-history = 경기 목록을 최근 것부터 봅니다
help-league-history--player = 이 사람의 경기만
help-league-history--limit = 몇 경기를 볼지 [기본값: 20]
help-league-history--before = 이 경기보다 먼저 한 경기만
help-league-match = 한 경기의 상세 기록과 변경 이력을 봅니다
help-league-standings = 레이팅, 전적, 전력을 순위대로 봅니다
help-league-player = 한 사람의 포지션별·챔피언별 기록, 라인전, 듀오·상대 전적을 봅니다
help-league-stats = 참가자별, 포지션별, 챔피언별 통계를 봅니다
help-league-players = 참가자의 티어, 포지션, 전력을 봅니다
help-league-add = 참가자를 한 명 추가합니다. 여러 명은 명단을 가져오세요
help-league-add--tier = 티어(골드3) 또는 점수
help-league-add--adjust = 티어에 더할 점수
help-league-edit = 참가자의 티어, 포지션, 듀오, 이름을 한 번에 바꿉니다
help-league-edit--tier = 티어(골드3) 또는 점수. ""는 없음
help-league-edit--adjust = 티어에 더할 점수
help-league-edit--rename = 새 이름. 예전 이름으로도 계속 찾을 수 있습니다
help-league-edit--forget = 이 별명을 지웁니다
help-league-rename = 이름을 바꿉니다. 예전 이름으로도 계속 찾을 수 있습니다
help-league-rename--new_name = 새 이름
help-league-alias = 라이엇 ID, 부계정, 채팅방 닉네임을 같은 사람으로 연결합니다
help-league-alias--other = 연결할 이름. 그 이름의 전적도 합칩니다
help-league-merge = 두 참가자를 한 사람으로 합칩니다
help-league-merge--other = 별명이 될 쪽
help-league-delete = 참가자를 영구히 지웁니다. 경기에는 이름 없이 남아 다른 사람의 레이팅은 그대로입니다
help-league-vote = 경기가 공정했는지 투표합니다
help-league-vote--feeling = fair(공정) 또는 unfair(불공정)
help-league-vote--number = 경기 번호 [기본값: 마지막 경기]
help-league-vote--by = 투표한 사람들. 한 경기에 한 표씩입니다 [기본값: 나]
help-league-feedback = 예상 승률을 실제 결과, 투표와 비교합니다
help-league-tune = 티어 점수, 포지션 가중치, 부 포지션 계수를 이 리그의 경기에 맞춥니다
help-league-tune--apply = 추천한 값을 적용합니다
help-league-season = 순위를 새로 매기는 시즌을 시작하거나 시즌 목록을 봅니다
help-league-season--name = 시즌 이름
help-league-season--from = 시작하는 때. 예: 2026-03-01 [기본값: 지금]
help-league-season--remove = 이 시즌을 없앱니다. 경기는 남습니다
help-league-settings = 리그 설정을 보거나 바꿉니다
help-league-settings--name = 리그의 새 이름
help-league-settings--restore_rules = 다른 규칙으로 바꾸기 전의 리그 전용 규칙을 되살립니다
help-league-settings--yes = 리그 전용 규칙을 묻지 않고 바꿉니다
help-league-settings--set = 레이팅 방식의 설정. 예: k=24
help-league-settings--champion_pool = 원챔은 깎고 챔프 폭이 넓으면 더하는 티어 점수
help-league-settings--lane_weight = 전력 차 1점에 견준 라인 차 1점의 비중
help-league-link = 웹에서 이 리그를 여는 링크를 보거나 만들거나 취소합니다
help-league-link--holder = 만들 링크의 권한: organiser(운영자), member(멤버)
help-league-link--label = 누구에게 준 링크인지 적어 두는 메모
help-league-link--public_url = 다른 사람이 서버에 접속하는 주소. 없으면 토큰만 출력합니다
help-league-link--revoke = 이 번호의 링크를 취소합니다
help-league-webhook = 경기 결과를 디스코드 채널에 올리도록 설정합니다
help-league-webhook--url = 채널의 웹후크 주소. -는 표준 입력(셸 기록에 남지 않습니다)
help-league-webhook--remove = 그만 올립니다
help-league-post = 이번에 할 팀을 디스코드 채널에 올립니다
help-league-list = 데이터베이스의 리그 목록을 봅니다
help-league-create = 리그를 하나 더 만듭니다
help-league-create--name = 리그 이름
help-league-create--from = 이 명단을 오늘 참가자로 넣고 팀까지 짭니다
help-league-drop = 리그와 그 안의 모든 기록을 영구히 지웁니다
help-league-drop--name = 리그 이름
help-league-demo = 둘러볼 수 있는 가상 리그를 만듭니다
help-league-demo--seed = 참가자와 운을 정하는 시드 [기본값: 1]
