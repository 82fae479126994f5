imported = 경기 { $matches }개, 참가자 { $players }명을 추가했습니다.
imported-updates = 정보가 바뀐 참가자: { $count }명.
imported-repeats = 이미 있던 경기: { $count }개.
skipped = 건너뜀: { $reason }
restores-a-match = restore에는 무효 처리한 경기의 번호를 적습니다. 백업을 복원하려면: evenmatch league import { $text }
name-the-teams = 날짜나 순위를 기록하려면 --blue와 --red 또는 --team으로 팀을 적어 주세요.
recorded-before = 이미 쓴 키라서 새로 기록하지 않았습니다.
help-league-import--files = 가져올 파일. -는 표준 입력
help-league-import--kind = 시트나 글의 종류: roster(명단), matches(전적) [기본값: 내용으로 판단]
help-league-record = 이긴 팀을 기록합니다. 방금 짠 팀이나 직접 적은 팀 모두 됩니다
help-league-record--table = 여러 방이 동시에 경기할 때의 방 번호, 또는 결과를 기다리는 지난 경기의 번호. 그 방의 앞 팀이 블루입니다
help-league-record--key = 이미 쓴 키면 기록하지 않습니다. 스크립트에서 안전하게 재시도할 때 씁니다
help-league-correct = 지난 경기를 고칩니다. 고치기 전 내용은 이력에 남습니다
help-league-undo--number = 이 경기의 마지막 변경만 되돌립니다
nothing-to-correct = 고칠 내용을 적어 주세요: --winner, --replace, --move, --date, --scores, --stats, --scoreboard, --note 또는 팀 구성.
two-scores = 점수와 --scores가 서로 다릅니다. 하나만 적어 주세요.
bad-move = "{ $text }" 부분은 이름=팀 형식으로 적어 주세요. 예: 민수=레드

## Importing

would-import = 아직 바꾼 것은 없습니다. 경기 { $matches }개, 참가자 { $players }명이 추가됩니다.
imported-details = { $numbers }번 경기에 상세 기록을 더했습니다.
imported-corrections = { $numbers }번 경기를 고쳤습니다.
plan = 아직 가져오지 않았습니다. 가져오면 이렇게 됩니다:
plan-new = 새 경기: { $count }개
plan-known = 이미 있는 경기: { $count }개
plan-completing = 상세 기록을 더할 경기: { $list }번
plan-correcting = 고칠 경기: { $list }번
plan-conflicts = 확인이 필요한 경기: { $count }개
plan-new-people = 새 참가자: { $list }
plan-matched = 같은 사람으로 본 이름: { $list }
people-in-doubt = 이미 있는 참가자일 수 있는 이름입니다:
some-player = 참가자
how-to-link = 위 옵션을 붙여 다시 실행하세요. 틀린 짝은 참가자 이름을 바꿔 적고, 처음 온 사람은 --new-player 이름으로 적습니다. 모두 맞으면 --links accept만 붙이면 됩니다.
guessed-from = { $id }번 경기의 자리를 보고 짐작했습니다. 다른 경기({ $others })를 기준으로 하려면 --same 파일경기=경기번호를 붙이세요.
guess-by-game = { $game } 기준으로 { $name } 님은 { $player } 님 자리입니다.
planned-game = 파일 속 경기 { $game }({ $place })
file-line = { $file }, { $line }번째 줄
another-replay = 리플레이
may-be = 비슷한 기록: { $game }
is-taken = 이미 다른 줄이나 리플레이와 짝지은 경기입니다. 고르면 그쪽을 다시 확인합니다.
known-match = { $number }번 경기
known-awaited = 결과를 기다리는 경기
known-planned = 함께 가져오는 다른 파일의 경기
answer-same = { $game }와 같은 경기, 파일이 맞음
answer-awaited = { $game }와 같은 경기
answer-keep = { $game }와 같은 경기, 기존 기록이 맞음
answer-another = 다른 경기
answer-all = 나머지를 한 번에 답하려면 번호 대신 all을 적으세요. 예: --same all
more-conflicts = 확인이 필요한 경기가 { $count }개 더 있습니다.
ask-is-player = { $name } 님이 { $player } 님인가요? 맞으면 y, 새 참가자면 n, 다른 참가자면 그 이름을 입력하세요. 그냥 엔터를 누르면 그만둡니다.
ask-who = { $name } 님은 누구인가요? 참가자 이름을, 새 참가자면 n을 입력하세요. 그냥 엔터를 누르면 그만둡니다.
ask-which = 번호를 입력하세요. 그냥 엔터를 누르면 그만둡니다.
import-given-up = 아무것도 가져오지 않았습니다.

## Undoing

would-undo = 되돌릴 내용:
would-redo = 다시 실행할 내용:
go-ahead = 진행할까요?
undone = 되돌렸습니다(redo로 다시 실행):
redone = 다시 실행했습니다:
teams-moved-on = 그 뒤에 팀을 새로 짰기 때문에 record는 새 팀의 결과로 들어갑니다. 승패만 잘못 넣었다면: evenmatch league restore { $number } 다음에 correct { $number } --winner 블루(또는 레드)

## Help

help-league--winner = 이긴 팀: 블루, 레드, 팀 번호, 무승부 또는 블루 점수를 먼저 적은 스코어(예: 5-3)
help-league--dry_run = 계획과 질문만 보여 주고 아무것도 바꾸지 않습니다
help-league--same = 파일의 이 경기는 리그에 있는 경기이고, 파일이 맞습니다
help-league--keep = 파일의 이 경기는 리그에 있는 경기이고, 기존 기록이 맞습니다
help-league--another = 파일의 이 경기는 다른 경기입니다
help-league--link = 파일 속 이름을 참가자와 같은 사람으로 연결합니다. 여러 번 쓸 수 있습니다
help-league--new_player = 파일 속 이 이름은 새 참가자입니다. 여러 번 쓸 수 있습니다
help-league--links = 참가자로 보이는 처음 보는 이름 모두: suggest(제안), accept(연결), ignore(새 참가자) [기본값: suggest]
help-league-import = 명단, 전적 시트, 리플레이, 라이엇 JSON, 내보낸 파일을 가져옵니다. 같은 경기는 두 번 들어가지 않습니다
help-league-import_examples = 예:
    {"  "}evenmatch league import 전적.xlsx --dry-run
    {"  "}evenmatch league import 전적.xlsx --same 12 --another 13
    {"  "}evenmatch league import KR-7012345678.rofl --link "구름빵=Cloud Bread#KR1"
help-league-correct--moves = 실제로는 이 팀이었던 사람: 블루, 레드 또는 팀 번호
help-league-correct--duration = 경기 시간
help-league-correct--clear = 지울 항목: scores(점수), scoreboard(개인 기록), roles(포지션), duration(경기 시간)
help-league-prepare-refits = 레이팅 설정을 다시 맞출 계산을 미리 해 둡니다. 필요할 때 다른 명령이 알아서 실행합니다
help-league-prepare-refits--id = 리그 번호
help-league-undo = 경기, 참가자, 설정의 마지막 변경을 되돌립니다
help-league-undo--dry_run = 무엇을 되돌릴지 보여 주기만 합니다
help-league-undo--yes = 묻지 않고 진행합니다
help-league-redo = 마지막으로 되돌린 변경을 다시 실행합니다
help-league-redo--dry_run = 무엇을 다시 실행할지 보여 주기만 합니다
help-league-redo--yes = 묻지 않고 진행합니다
help-league-record--another = 그날 파일로 가져온 비슷한 경기와는 다른 경기입니다
