## The queue

queue-title = **{ $league } · 대기열 { $count }/{ $needed }**
no-tier = 티어 없음
any-role = 올라운더
duos = 듀오: { $duos }
duos-wished = 되도록 같은 팀: { $duos }
aside = 늦참·관전: { $names }
playing = 경기 중: { $count }명
more-needed = { $count }명 더 오면 시작합니다.
checking = 인원이 찼습니다. 준비 확인 중입니다.
drafting = 팀장들이 팀원을 고르고 있습니다. 다음 경기는 드래프트가 끝난 뒤에 시작할 수 있습니다.
making-teams = 팀을 짜고 있습니다.
listed = 인원이 찼습니다. 디스코드 밖에서 만든 명단이니, 시간이 되면 시작을 눌러 주세요.
resting = 인원이 찼습니다. 다음 판을 하려면 시작을, 그만하려면 나가기를 눌러 주세요.
stalled = ⚠️ 팀을 짜지 못했습니다. { $reason }
    해결한 뒤 시작을 눌러 주세요.
by-balancer = 자동 밸런스
by-captains = 팀장 드래프트
expires-after = { $minutes }분 동안 반응이 없으면 자동으로 빠짐 (음성 채널에 있으면 유지)
button-join = 참가
button-fill = 올라운더로 참가
button-leave = 나가기
button-register = 내 정보
button-start = 시작
button-from-voice = 음성 채널 인원으로 시작
list-roles = 포지션 골라서 참가
list-duo = 듀오와 함께 참가
still-queued = 계속 대기 중입니다: { $player }
not-queued = 대기열에 없습니다.
leaves-after-game = 이번 판 결과가 나오면 대기열에서 빠집니다. 이번 판부터 빠지려면 운영자에게 교체를 요청해 주세요.
duo-formed = 둘 다 대기열에 들어갔고, 같은 팀으로 배정됩니다. 듀오를 풀려면 같은 목록에서 본인을 고르세요.
duo-wished = 상대가 혼자 참가한 상태라 되도록 같은 팀이 되게만 해 두었습니다. 상대도 나를 듀오로 고르면 확정됩니다.
duo-ended = 듀오를 해제했습니다.
not-in-voice = 먼저 음성 채널에 들어가 주세요.
strangers = 아직 등록하지 않아 빠진 사람: { $users }
queue-shown = 대기열을 맨 아래에 다시 띄웁니다.

## The ready check

check-title = **준비 확인** (마감: { $when }) 응답이 없으면 대기열에서 빠집니다.
check-silent = 기다리는 중: { $users }
check-ready = 준비 완료: { $names }
button-ready = 준비 완료
button-not-ready = 이번엔 빠질게요
button-skip-check = 바로 시작 (운영자)
button-cancel = 취소 (운영자)
call-off-question = 취소할까요? 참가자는 대기열에 남습니다.
button-confirm-cancel = 네, 취소합니다
called-off = 취소했습니다.

## A draft

draft-title = **팀장 드래프트**
still-needs = 남은 포지션: { $roles }
fairest-left = 지금부터 가장 공정하게 뽑으면 예상 승률 { $first }% 대 { $second }%
your-turn = { $captain } 차례입니다. 팀원을 골라 주세요.
turn-ends = 고르지 않으면 { $when } 자동으로 뽑습니다.
list-pick = 팀원 고르기

## A game

game-title = **팀 배정**
table-title = **{ $table }번 방 팀 배정**
sides-change = 세트마다 진영이 바뀌니 블루인지 레드인지 확인해 주세요.
chance = 예상 승률 { $percent }%
strength = 전력 { $strength }
off-role = { $line } (부포)
autofilled = { $line } (자동 배정)
bench = 이번 판 대기: { $names }
proved = 가능한 모든 조합 가운데 가장 좋은 팀입니다.
leavers = ⚠️ 대타 필요 (대기열에서 빠짐): { $names }
votes = 투표: { $counts }
how-to-report = { $needed }명이 같은 결과를 누르거나, 운영자가 누르거나, /리플레이 명령으로 파일을 올리면 기록됩니다.
button-blue-won = 블루 승
button-red-won = 레드 승
button-drawn = 무승부
button-reroll = 팀 다시 짜기
button-gather = 음성 채널로 이동
vote-counted = 투표했습니다 ({ $votes }/{ $needed }).
gathering = 음성 채널에 있는 참가자를 팀 채널로 옮깁니다.
list-mvp = MVP 투표
button-fair = 밸런스 좋았음
button-unfair = 한쪽이 압도함
voted = 투표했습니다.

## Notices

news-expired = 오래 반응이 없어 대기열에서 빠졌습니다: { $names }. 다시 하려면 참가를 눌러 주세요.
news-not-ready = 준비 확인에 응답하지 않아 대기열에서 빠졌습니다: { $names }. 다시 하려면 참가를 눌러 주세요.
news-left-the-check = { $names } 님이 빠져 인원이 모자라 준비 확인을 멈췄습니다.
news-left-the-draft = { $names } 님이 빠져 인원이 모자라 드래프트를 취소했습니다.
news-game-off = 결과 없이 취소된 경기입니다: { $names }.
news-claim-granted = 운영자가 { $names } 님에 대한 요청을 승인했습니다.
news-claim-refused = 운영자가 { $names } 님에 대한 요청을 거절했습니다.
news-not-moved = ⚠️ 음성 채널을 옮기지 못했습니다: { $names }. 봇에게 그 음성 채널의 채널 보기, 연결, 멤버 이동 권한이 필요합니다.

## Registering

form-title = 참가자 등록
form-name = 닉네임 또는 라이엇 ID
form-name-hint = 라이엇 ID를 적으면 리플레이와 바로 연결됩니다. 비우면 지금 이름이나 디스코드 이름을 씁니다.
form-name-example = 닉네임#KR1
form-tier = 티어
form-tier-hint = 비우면 전에 적은 티어를 그대로 둡니다.
form-tier-example = 골드 2
form-roles = 포지션
form-roles-hint = 주 포지션부터 적거나 "올라운더"라고 적어 주세요. 비우면 그대로 둡니다.
form-roles-example = 미드 탑
button-register-and-join = 등록하고 참가
button-form-again = 다시 입력
registered = 등록했습니다: { $player }
joined = 대기열에 들어갔습니다.
claimed = 리그에 이미 { $name } 님이 있습니다. 본인이 맞다면 운영자가 승인한 뒤 참가를 눌러 주세요. 다른 사람이라면 다른 닉네임으로 등록해 주세요.
claim = { $user } 님이 기존 참가자와 계정 연결을 요청했습니다: { $player }
claim-own = { $user } 님이 티어 변경을 요청했습니다: { $player }
claim-tier = 새 티어: { $tier }
claim-held = ⚠️ 지금은 { $user } 님과 연결되어 있습니다. 승인하면 그 연결은 끊깁니다.
claim-merges = ⚠️ 지금은 { $name } 님으로 등록되어 있습니다. 승인하면 두 참가자를 하나로 합칩니다.
button-grant = 승인 (운영자)
button-refuse = 거절 (운영자)

## Replays

replay-recorded = 리플레이를 { $number }번 경기로 기록했습니다.
replay-known = 이미 { $number }번 경기로 기록된 리플레이입니다.
replay-in-doubt = 운영자 확인이 필요해 아직 기록하지 않았습니다.
    { $doubts }
    이대로 맞다면 운영자가 확인 옵션을 True로 하고 파일을 다시 올려 주세요.
doubt-corrects = { $number }번 경기를 고치게 됩니다.
doubt-open-game = 진행 중인 경기의 결과로 기록됩니다.
doubt-new-game = 새 경기로 기록됩니다.
doubt-same-person = { $name } 님을 { $player } 님과 같은 사람으로 봅니다.
doubt-new-person = { $name } 님을 새 참가자로 추가합니다.
doubt-unknown-person = { $name } 님이 누구인지 알 수 없습니다.
replay-too-large = 파일이 { $megabytes }MB를 넘습니다. 결과 버튼을 누르거나 웹에서 가져와 주세요.
replay-elsewhere = 디스코드 서버에 있는 파일이 아니라서 받지 않았습니다.
replay-not-fetched = 디스코드에서 파일을 받지 못했습니다. 다시 올려 주세요.

## Organisers

substituted = { $old } 님 대신 { $new } 님이 들어갑니다.
corrected = { $number }번 경기의 결과를 고쳤습니다.
is-void = { $number }번 경기는 무효 처리되어 전적에 들어가지 않습니다. /운영 복구 명령으로 되살릴 수 있습니다.
restored = { $number }번 경기를 되살렸습니다.
added = { $name } 님을 대기열에 넣었습니다.
removed = { $name } 님을 대기열에서 뺐습니다.
released = { $name } 님과 디스코드 계정의 연결을 끊었습니다.
newcomers-register = 새로 온 사람은 /등록 명령을 먼저 실행해야 합니다.
cleared = 대기열에서 { $count }명을 뺐습니다.
undo-question = 이 변경을 되돌릴까요? 승리 팀만 틀렸다면 /운영 결과수정 명령을 써 주세요.
    { $summary }
button-undo = 되돌리기
undone = 되돌렸습니다.
page = 이 링크를 여는 사람은 누구나 운영자가 되니 혼자만 쓰세요: { $url }
no-page = 웹 페이지에 공개 주소가 없어서, 봇을 실행한 컴퓨터에서만 열 수 있습니다.
bound = 이 채널에 **{ $league }** 리그를 연결했습니다.
bound-new = **{ $league }** 리그를 새로 만들어 이 채널에 연결했습니다.
starts-with = { $needed }명이 모이면 시작, 준비 시간 { $seconds }초
organisers-by-role = 운영자: { $role } 역할과 서버 관리자
organisers-by-permission = 운영자: 서버 관리자. 역할을 추가하려면 /설정 명령의 운영자 옵션을 써 주세요
rooms = 음성 채널: { $rooms }
no-rooms = 음성 채널 자동 이동은 꺼져 있습니다. 켜려면 블루음성, 레드음성 옵션을 써 주세요
rooms-in-order = 블루와 레드의 음성 채널을 함께 골라 주세요. 2번 방 채널은 1번 방 채널과 같이 골라야 합니다.
permissions-complete = ✅ 필요한 권한이 모두 있습니다.
permissions-missing = ⚠️ { $channel } 채널에서 봇에게 없는 권한: { $names }
permission-view = 채널 보기
permission-send = 메시지 보내기
permission-send-in-threads = 스레드에서 메시지 보내기
permission-connect = 연결
permission-move = 멤버 이동
not-a-member = 봇이 아직 이 서버에 들어와 있지 않습니다. 이 주소로 초대해 주세요: { $url }

## Failures

outdated = 오래된 메시지입니다. 가장 최근 메시지를 쓰거나 /대기열 명령을 실행해 주세요.
internal = 오류가 나서 아무것도 바꾸지 못했습니다. 원인은 봇을 실행한 컴퓨터의 로그에 있습니다.
closed-for-good = 디스코드가 연결을 완전히 끊었습니다 (코드 { $code }).
