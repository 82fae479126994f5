name-columns = 각 열의 첫머리는 이렇습니다.{ $columns }
    { $count ->
    [0] --column "뜻=머리글"로 열의 뜻을 알려 주세요. --column "승자=#3"처럼 번호로 적어도 됩니다.
    *[other] 이 뜻이 맞다면 다음 옵션을 붙여 주세요: { $flags }
    }
name-result-column = --column 승리팀=머리글 처럼 결과가 적힌 열을 알려 주세요(승리팀, 승패, 순위, 점수).
name-tier-column = 아니면 { $flags } 옵션을 붙여 주세요.
choose-marks = 낮을수록 좋다면 { $flags } 옵션을 붙여 주세요.
choose-places-or-scores = 낮을수록 좋으면 --column "{ $first }", 높을수록 좋으면 --column "{ $second }" 옵션을 붙여 주세요.
choose-winning-side = 1이 앞 팀의 승리면 --column "{ $first }", 뒤 팀의 승리면 --column "{ $second }" 옵션을 붙여 주세요.
ignore-dates = 연도를 적거나, --column 날짜= 를 붙여 날짜 없이 계산하세요.
join-rows = 팀전 한 경기면 --join-rows yes, 줄마다 다른 경기면 --join-rows no를 붙여 주세요.
choose-lists = 한 사람이면 --lists no, 두 사람이면 --lists yes를 붙여 주세요.
read-as-lists = 여러 명을 적은 칸이라면 --lists yes를 붙여 주세요.
order-dates = --dates ymd(연월일), mdy(월일년), dmy(일월년) 중 하나로 알려 주세요.
choose-sheet = --sheet로 시트 하나만 고를 수 있습니다.
skip-bad = 파일을 고치거나, --skip-bad를 붙여 해당 경기를 빼고 계산하세요.
read-as-roster = 명단이 맞다면 --as roster를 붙여 주세요.
ignore-links = 이름을 연결한 뒤 다시 가져오거나, 다른 경기라면 --links ignore를 붙여 주세요.
answer-questions = 질문마다 답이 되는 옵션을 붙여 다시 실행해 주세요.
call-it-another = 다른 경기라면 --another를 붙이고, 같은 경기라면 evenmatch league correct로 고쳐 주세요.
choose-rules = 게임은 --rules로 고릅니다.
declare-statistics = `evenmatch rules 이름`으로 규칙을 출력해 고치고, `league settings --rules 파일`을 실행한 뒤 같은 표를 다시 넣으세요.
use-plain-rules = 인원을 바꾸려면 --rules plain을 쓰세요.
match-ranks = 실력순으로 맞붙이려면 --lean lanes를 쓰세요.
drop-roles = 인원을 바꾸려면 `evenmatch rules { $first }`의 출력을 파일로 저장해 첫 줄에 use_roles = false를 넣고, 그 파일을 --rules로 지정하세요.
make-smaller-teams = 지금 인원으로 하려면 --teams 2 --team-size { $first } 옵션을 붙이세요.
add-players = { $first }명을 더 넣어 주세요.
play-short-handed = 모자란 채로 하려면 팀을 직접 나눈 뒤 `league record`에 --blue와 --red로 명단을 적어 기록하세요.
use-own-rules = 이 중 하나를 고르거나 TOML 파일을 지정해 주세요.
ask-for-top = --top으로 상위 안만 보세요.
repeat-top = 앞서와 같은 --top을 지정해 주세요.
search-longer = --time-limit으로 시간을 늘려 보세요.
make-whole-games = 모든 팀이 경기하고 나머지는 대기하려면 --teams { $first } 옵션을 붙여 주세요.
give-saved-teams = balance --save나 --format json으로 만든 파일을 지정해 주세요.
name-system = --set elo.k=24처럼 방식 이름을 붙여 주세요.
set-base = 기본 점수가 다른 게임이라면 --set base=점수 로 알려 주세요.
list-studies = 목록은 evenmatch sim으로 볼 수 있습니다.
choose-league = --league로 하나를 골라 주세요.
choose-game = --game 뒤에 방 번호를 적어 주세요.
play-fearless = 피어리스로 하려면 --fearless를 붙여 주세요.
choose-open-game = 아직 진행 중인 다른 방이라면 --game 뒤에 방 번호를 적어 주세요.
include-games = 그 선수들까지 섞으려면 결과를 먼저 기록하거나 --games all을 붙여 주세요.
name-teams = 먼저 팀을 짜거나 --blue와 --red로 두 팀을 적어 주세요.
substitute = 대타를 넣으려면: evenmatch league substitute 나간사람 대타
create-players = 처음 온 사람이라면 --new-players를 붙여 주세요.
give-scores = --scores로 맞는 점수도 함께 적어 주세요.
add-riot-id = 이렇게 연결하세요: evenmatch league alias 이름 "이름#태그"
choose-server = 다른 서버라면 --server로 지정해 주세요.
give-riot-key = 키는 환경 변수 RIOT_API_KEY에 넣어 주세요.
set-webhook = 이렇게 추가하세요: evenmatch league webhook 주소
set-public-url = --public-url로 서버 주소를 지정해 실행하세요.
