name-columns = 또는 승자=머리글,패자=머리글 처럼 열의 뜻을 알려 주세요.
name-result-column = 승리팀=머리글 처럼 결과가 적힌 열을 알려 주세요(승리팀, 승패, 순위, 점수).
name-match-column = 경기=머리글 처럼 알려 주세요.
choose-places-or-scores = 낮을수록 좋으면 "{ $first }", 높을수록 좋으면 "{ $second }" 쪽을 골라 주세요.
choose-winning-side = 1이 앞 팀의 승리면 "{ $first }", 뒤 팀의 승리면 "{ $second }" 쪽을 골라 주세요.
ignore-dates = 연도를 적거나, 날짜 없이 읽도록 해 주세요.
choose-lists = 한 칸에 여러 명을 적은 것인지 알려 주세요.
read-as-lists = 여러 명을 적은 칸이라면 그렇게 알려 주세요.
order-dates = 어떤 순서인지 골라 주세요.
choose-sheet = 시트를 고르면 그 시트만 읽습니다.
skip-bad = 파일을 고치거나, 해당 경기를 빼고 읽도록 해 주세요.
read-as-roster = 명단이 맞다면 명단으로 지정해 가져오세요.
ignore-links = 이름을 연결한 뒤 다시 가져오거나, 다른 경기로 가져오세요.
choose-rules = 게임을 맞게 골랐는지 확인해 주세요.
use-plain-rules = 인원을 바꾸려면 포지션이 없는 게임을 고르세요.
use-own-rules = 직접 만든 규칙은 TOML로 보내 주세요.
ask-for-top = 상위 몇 개만 요청해 보세요.
repeat-top = 앞서와 같은 개수를 요청해 주세요.
search-longer = 다시 시도하거나 찾는 시간을 늘려 보세요.
make-whole-games = 모든 팀이 경기하고 나머지는 대기하려면 { $first }팀으로 나누세요.
give-saved-teams = 팀 짜기가 돌려준 결과를 그대로 보내 주세요.
name-system = elo.k=24처럼 방식 이름을 붙여 주세요.
set-base = 기본 점수가 다른 게임이라면 base=점수 로 알려 주세요.
list-studies = 실험 목록에서 골라 주세요.
choose-league = 하나를 골라 주세요.
choose-game = 어느 경기인지 골라 주세요.
choose-open-game = 아직 진행 중인 다른 경기라면 어느 경기인지 골라 주세요.
include-games = 그 선수들까지 섞으려면 결과를 먼저 기록하거나 모든 팀을 다시 짜세요.
name-teams = 먼저 팀을 짜거나 두 팀을 직접 적어 주세요.
substitute = 참가자를 교체하거나 모든 팀을 다시 짜 주세요.
create-players = 처음 온 사람이라면 새 참가자로 등록해 주세요.
give-scores = 맞는 점수도 함께 적어 주세요.
add-riot-id = 각 참가자의 다른 이름으로 추가해 주세요.
choose-server = 다른 서버의 계정일 수 있습니다.
give-riot-key = 요청에 키를 함께 보내 주세요.
set-webhook = 설정에서 추가해 주세요.
set-public-url = 서버를 실행하는 사람이 공개 주소로 지정해야 합니다.
