## Databases
unknown-scheme = 데이터베이스는 파일 경로나 postgres:// 주소로 지정해 주세요. { $scheme }:// 주소는 쓸 수 없습니다.
cannot-open = 데이터베이스({ $location })를 열 수 없습니다: { $reason }.
newer-database = 더 새로운 버전의 evenmatch가 쓰던 데이터베이스입니다. evenmatch를 업데이트해 주세요.
foreign-database = evenmatch 데이터베이스가 아니거나 앞부분이 손상된 파일입니다: { $location }. 파일은 그대로 두었습니다.
database-locked = 다른 프로그램이 데이터베이스를 잠그고 있어 아무것도 바꾸지 못했습니다. 그 프로그램을 닫고 다시 시도해 주세요.
disk-full = 데이터베이스가 있는 디스크가 가득 찼거나 쓸 수 없어 아무것도 바꾸지 못했습니다. 공간을 비우고 다시 시도해 주세요.
database-unreachable = 데이터베이스가 응답하지 않습니다({ $reason }). 다시 연결되면 마지막 변경이 저장됐는지 확인해 주세요.
damaged-database = 데이터베이스가 손상되었습니다({ $reason }). 복사본으로 되돌리거나, 내보낸 파일을 새 데이터베이스로 가져와 주세요.
database-failed = 데이터베이스 오류입니다: { $reason }.

## Leagues
no-such-league = 없는 리그입니다: "{ $name }".
no-such-league-among = 없는 리그입니다: "{ $name }". 있는 리그: { $names }.
which-league = 리그가 여러 개입니다: { $names }. --league로 하나를 골라 주세요.
league-exists = 같은 이름의 리그가 이미 있습니다: "{ $name }".
unknown-rules = 규칙은 { $names } 중 하나이거나 TOML이어야 합니다.
unknown-system = 없는 레이팅 방식입니다: "{ $name }". { $names } 중에서 골라 주세요.
out-of-range = { $name } 값이 범위를 벗어났습니다(최대 { $max }).
no-former-rules = 되돌릴 이전 규칙이 없습니다.
no-such-season = 없는 시즌입니다: "{ $name }".
season-exists = "{ $name }" 시즌과 이름이나 시작 시각이 같습니다.
season-called-all = "all"은 전체 기간을 뜻해서 시즌 이름으로 쓸 수 없습니다.
no-such-link = { $number }번 링크는 없습니다.
changed-meanwhile = 계산하는 사이에 리그 내용이 바뀌었습니다. 다시 시도해 주세요.
demo-name = 데모 (가상 데이터)
own-demo-name = 데모
demo-players = 수달, 왜가리, 오소리, 스라소니, 까치, 들소, 도마뱀, 담비, 물수리, 바다코끼리, 산양, 펭귄, 자칼, 너구리, 황조롱이, 돌고래, 족제비, 펠리컨, 웜뱃, 까마귀

## Players
bad-name = 이름은 1~{ $limit }자여야 합니다.
no-such-player = 리그에 없는 이름입니다: "{ $name }".
no-such-player-but = 리그에 없는 이름입니다: "{ $name }". 혹시 "{ $closest }" 님인가요?
ambiguous-player = "{ $name }" 님이 여러 명입니다: { $names }. 태그까지 적어 주세요.
too-many-players = 한 리그의 인원은 최대 { $limit }명입니다.
name-taken = "{ $name }" 이름은 이미 { $owner } 님이 쓰고 있습니다.
no-such-alias = { $name } 님에게는 "{ $alias }" 별명이 없습니다.
same-player = 두 이름 모두 이미 { $name } 님입니다.
played-together = { $name } 님과 { $other } 님은 { $number }번 경기에 함께 나와서 한 사람으로 합칠 수 없습니다. 그 경기를 먼저 고치거나 무효로 해 주세요.
unknown-tier = 알 수 없는 티어입니다: "{ $word }". 골드3, G3처럼 적거나 점수를 숫자로 적어 주세요.
unknown-role = 알 수 없는 포지션입니다: "{ $word }". 이 리그의 포지션: { $roles }.
taken-for = { $name } 님을 { $player } 님과 같은 사람으로 봅니다.
tier-changed = { $name } 님의 티어를 바꿨습니다: { $before } → { $after }
listed-twice = { $names } 님은 이 리그에서 같은 사람입니다. 한 번만 적어 주세요.
no-tier-yet = 티어가 없어 리그 중간값에서 시작합니다: { $names }. 티어를 넣으면 팀이 더 공정해집니다.

## Matches
no-such-match = { $number }번 경기는 없습니다.
repeated-player = { $name } 님이 한 경기에 두 번 들어갑니다.
too-few-teams = 경기에는 팀이 둘 이상 있어야 하고, 팀마다 한 명은 있어야 합니다.
too-many-seats = 직접 입력하는 경기의 인원은 최대 { $limit }명입니다.
bad-result = { $teams }개 팀 중 이긴 팀을 고르거나, 모든 팀의 순위를 적어 주세요.
future-date = 아직 오지 않은 시각입니다: { $time }.
long-note = 메모는 최대 { $limit }자입니다.
key-reused = 이 멱등 키는 다른 요청({ $number }번 경기)에 이미 쓰였습니다.
already-void = { $number }번 경기는 무효 처리된 경기입니다.
not-void = { $number }번 경기는 무효 상태가 아닙니다.
nothing-to-undo = 되돌릴 것이 없습니다.
too-many-votes = 한 경기의 투표는 최대 { $limit }표입니다.

## The evening
nobody-here = 아직 참가자가 없습니다. 이름을 적거나 로비 채팅 또는 명단을 붙여 넣어 주세요.
not-here = { $name } 님은 오늘 참가자가 아닙니다.
too-many-here = 참가자는 한 번에 최대 { $limit }명입니다.
no-teams = 짜 둔 팀이 없습니다. 먼저 팀을 짜거나 양 팀을 직접 적어 주세요.
teams-changed = 그 사이에 팀이 바뀌었습니다. 다시 확인해 주세요.
already-recorded = 이 팀의 결과는 이미 { $number }번 경기로 기록했습니다. 고치거나 되돌리거나, 다음 판 팀을 짜 주세요.
no-such-split = 없는 안입니다. 고를 수 있는 안은 { $count }개입니다.

## Imports
neither-sheet-nor-roster = 명단으로 보기도 어렵습니다. 명단이 맞다면 --as roster를 붙여 주세요.
aram-elsewhere = 칼바람 경기는 aram 규칙을 쓰는 리그에서만 기록합니다.
held-back = 직접 입력한 { $number }번 경기와 같아 보이는데 몇 명의 이름이 다릅니다. 이름을 연결한 뒤 다시 가져오거나, 다른 경기라면 --links ignore를 붙여 주세요.
bad-export = 내보낸 파일이 손상되었습니다: { $detail }.
newer-export = 더 새로운 버전의 evenmatch에서 내보낸 파일입니다. evenmatch를 업데이트해 주세요.
export-alone = 내보낸 파일은 다른 파일 없이 따로 가져와 주세요.
export-of-several = 이 파일에 든 리그가 하나가 아닙니다. 리그를 지정하지 않고 가져오거나, 리그 하나만 내보내 주세요.
league-not-empty = "{ $name }" 리그에는 이미 다른 참가자나 경기가 있습니다. 내보낸 파일은 빈 리그에만 넣을 수 있으니 새 리그를 만들어 가져와 주세요.

## Links and Discord
bad-public-url = 공개 주소는 http:// 또는 https:// 뒤에 다른 사람이 접속할 수 있는 호스트만 적습니다. localhost 같은 주소는 이 컴퓨터에서만 열립니다.
bad-webhook = 디스코드 웹후크 주소가 아닙니다. 채널 설정에서 https://discord.com/api/webhooks/ 로 시작하는 주소를 복사해 주세요.
no-webhook = 이 리그에는 디스코드 웹후크가 없습니다. 설정에서 추가해 주세요.
webhook-gone = 디스코드에서 삭제된 웹후크입니다. 새로 만들어 설정에 넣어 주세요.
discord-failed = 디스코드에 메시지를 보내지 못했습니다. 잠시 뒤에 다시 시도해 주세요.
chat-won = { $number }번 경기: { $side } 승리
chat-drawn = { $number }번 경기: 무승부
