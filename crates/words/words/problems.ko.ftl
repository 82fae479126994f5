## BadInput
bad-request = 요청을 읽을 수 없습니다: { $detail }
too-many = 최대 { $limit }개까지 가능합니다.
bad-name = 이름은 1~{ $limit }자여야 합니다.
bad-number = 범위를 벗어난 숫자입니다: { $number }
out-of-range = { $name } 값이 범위를 벗어났습니다(최대 { $max }).
unknown-rules = "{ $name }" 규칙은 없습니다. 쓸 수 있는 규칙: { $names }.
unknown-tier = 알 수 없는 티어입니다: "{ $word }". 골드3, G3처럼 적거나 점수를 숫자로 적어 주세요.
unknown-role = "{ $word }" 포지션은 없습니다. 이 게임의 포지션: { $roles }.
unknown-player = 명단에 "{ $name }" 님이 없습니다.
same-name = "{ $name }" 님이 두 번 있습니다.
one-roster = "roster"와 "players" 중 하나만 보내세요.
bad-top = 팀 구성안은 1~{ $limit }개까지 볼 수 있습니다.
bad-time-limit = 제한 시간은 0초보다 길고 { $limit }초 이하여야 합니다.
no-such-split = 없는 안입니다. 고를 수 있는 안은 { $count }개입니다.
not-a-column = "{ $text }" 부분은 승자=이긴 팀처럼 뜻=머리글 형식으로 적어 주세요.
unknown-system = 없는 레이팅 방식입니다: "{ $name }". { $names } 중에서 골라 주세요.
whose-setting = "{ $setting }" 설정이 비교할 방식 중 어느 것의 설정인지 알 수 없습니다.
not-in-history = 경기 기록에 없는 이름입니다: "{ $name }"
not-points = 이겼을 때와 졌을 때의 점수를 +12 -28처럼 적어 주세요.
not-a-calibration = 내 자료는 "calibrate"와 "league" 실험, 그리고 같은 종류의 시나리오에만 쓸 수 있습니다.
which-league = 리그가 여러 개입니다: { $names }.
season-called-all = "all"은 전체 기간을 뜻해서 시즌 이름으로 쓸 수 없습니다.
ambiguous-player = "{ $name }" 님이 여러 명입니다: { $names }. 태그까지 적어 주세요.
too-many-players = 한 리그의 인원은 최대 { $limit }명입니다.
same-player = 두 이름 모두 이미 { $name } 님입니다.
listed-twice = { $names } 님은 이 리그에서 같은 사람입니다. 한 번만 적어 주세요.
repeated-player = { $name } 님이 한 경기에 두 번 들어갑니다.
too-few-teams = 경기에는 팀이 둘 이상 있어야 하고, 팀마다 한 명은 있어야 합니다.
too-many-seats = 직접 입력하는 경기의 인원은 최대 { $limit }명입니다.
bad-result = { $teams }개 팀 중 이긴 팀을 고르거나, 모든 팀의 순위를 적어 주세요.
bad-winner = 이긴 팀을 알 수 없습니다: "{ $word }". 블루, 레드, 팀 번호, 무승부 중 하나로 적어 주세요.
bad-scores = { $teams }개 팀의 점수를 하나씩 적어 주세요. 순위가 높은 팀의 점수가 더 낮을 수는 없습니다.
against-the-scores = 이 경기에 기록된 점수({ $scores })와 맞지 않는 결과입니다.
bad-statistic = 한 선수의 기록은 { $limit }개까지이고, 각각 이름과 숫자가 있어야 합니다.
future-date = 아직 오지 않은 시각입니다: { $time }.
long-note = 메모는 최대 { $limit }자입니다.
not-in-match = { $name } 님은 { $number }번 경기에 나오지 않았습니다.
too-many-here = 참가자는 한 번에 최대 { $limit }명입니다.
which-game = 진행 중인 경기가 여러 개라서 어느 경기가 무승부인지 알 수 없습니다.
no-such-game = 그런 방은 없습니다. 지금 경기하는 방은 { $count }개입니다.
bad-series = 다전제는 1~{ $limit }판까지 가능합니다.
bad-link-pair = "{ $text }" 부분은 참가자=라이엇 ID 형식으로 적어 주세요.
bad-export = 내보낸 파일이 손상되었습니다: { $detail }.
newer-export = 더 새로운 버전의 evenmatch에서 내보낸 파일입니다. evenmatch를 업데이트해 주세요.
export-alone = 내보낸 파일은 다른 파일 없이 따로 가져와 주세요.
export-of-several = 이 파일에 든 리그가 하나가 아닙니다. 리그를 지정하지 않고 가져오거나, 리그 하나만 내보내 주세요.
bad-public-url = 공개 주소는 http:// 또는 https:// 뒤에 다른 사람이 접속할 수 있는 호스트만 적습니다. localhost 같은 주소는 이 컴퓨터에서만 열립니다.
bad-webhook = 디스코드 웹후크 주소가 아닙니다. 채널 설정에서 https://discord.com/api/webhooks/ 로 시작하는 주소를 복사해 주세요.
no-riot-key = developer.riotgames.com에서 받은 키가 필요합니다. 리플레이는 키 없이 가져올 수 있습니다.
bad-riot-key = 키 형식이 아닙니다. developer.riotgames.com에서 다시 복사해 주세요.
bad-riot-url = 라이엇 대신 쓸 주소로는 키가 전송됩니다. https:// 주소나 이 컴퓨터의 http:// 주소만 쓸 수 있습니다.
unknown-server = 그런 서버는 없습니다. 쓸 수 있는 서버: { $servers }.
bad-match-id = 게임 ID는 KR_7012345678처럼 적거나 숫자만 적어 주세요.
unknown-parameter = 이 주소에는 "{ $name }" 매개변수가 없습니다. 쓸 수 있는 것: { $known }.
no-parameters = 이 주소는 매개변수를 받지 않는데 "{ $name }" 매개변수가 있습니다.
not-in-that-match = { $name } 선수가 뛴 경기 중에 없는 경기입니다: "{ $label }". 최근 경기: { $labels }
did-you-mean = 혹시 이 사람인가요? { $names }

## NotFound
no-such-route = 이 주소에는 아무것도 없습니다.
no-such-league = 없는 리그입니다: "{ $name }".
no-such-league-among = 없는 리그입니다: "{ $name }". 있는 리그: { $names }.
no-such-season = 없는 시즌입니다: "{ $name }".
no-such-link = { $number }번 링크는 없습니다.
no-such-player = 리그에 없는 이름입니다: "{ $name }".
no-such-player-but = 리그에 없는 이름입니다: "{ $name }". 혹시 "{ $closest }" 님인가요?
no-such-alias = { $name } 님에게는 "{ $alias }" 별명이 없습니다.
no-such-match = { $number }번 경기는 없습니다.
no-matches = 아직 경기가 없습니다. 팀을 짜고 이긴 팀을 기록하거나, 리플레이나 전적 시트를 가져오세요.
no-riot-match = 라이엇에 { $id } 게임이 없습니다. 사용자 설정 게임은 API로 받을 수 없고 토너먼트 코드로 만든 게임도 안 될 수 있으니, 리플레이(.rofl)를 가져와 주세요.

## Conflict
league-exists = 같은 이름의 리그가 이미 있습니다: "{ $name }".
season-exists = "{ $name }" 시즌과 이름이나 시작 시각이 같습니다.
no-former-rules = 되돌릴 이전 규칙이 없습니다.
changed-meanwhile = 계산하는 사이에 리그 내용이 바뀌었습니다. 다시 시도해 주세요.
name-taken = "{ $name }" 이름은 이미 { $owner } 님이 쓰고 있습니다.
played-together = { $name } 님과 { $other } 님은 { $number }번 경기에 함께 나와서 한 사람으로 합칠 수 없습니다. 그 경기를 먼저 고치거나 무효로 해 주세요.
key-reused = 이 멱등 키는 다른 요청({ $number }번 경기)에 이미 쓰였습니다.
already-void = { $number }번 경기는 무효 처리된 경기입니다.
not-void = { $number }번 경기는 무효 상태가 아닙니다.
nothing-to-undo = 되돌릴 것이 없습니다.
nothing-to-redo = 다시 실행할 것이 없습니다.
needs-answers = 아무것도 가져오지 않았습니다. 먼저 답해야 할 질문이 { $count }개 있습니다.
looks-recorded = 파일로 가져온 { $number }번 경기와 같은 경기로 보입니다.
import-undone = { $number }번 경기는 가져오기를 되돌린 경기입니다. 다시 실행하거나 파일을 다시 가져와 주세요.
last-organiser-link = 마지막 남은 운영자 링크입니다. 새 링크를 만들어 연 다음에 끊어 주세요.
not-your-sign-up = { $name } 님은 다른 곳에서 신청했습니다. 신청한 기기에서 취소하거나 운영자에게 말해 주세요.
bad-answer = "{ $text }"에 해당하는 경기가 가져올 파일이나 리그에 없습니다.
too-many-votes = 한 경기의 투표는 최대 { $limit }표입니다.
nobody-here = 아직 참가자가 없습니다. 이름을 적거나 로비 채팅 또는 명단을 붙여 넣어 주세요.
not-here = { $name } 님은 오늘 참가자가 아닙니다.
already-here = { $name } 님은 이미 참가 중이고, 대기 인원이 아닙니다.
in-finished-game = { $name } 님은 방금 끝난 경기의 팀에 아직 들어 있습니다. { $name } 님을 빼고 그 방의 다음 판을 먼저 짜거나, 모든 팀을 다시 짜 주세요.
not-in-split = { $name } 님은 이 팀을 짤 때 없었습니다.
no-teams = 아직 짜 둔 팀이 없습니다.
teams-changed = 그 사이에 팀이 바뀌었습니다. 다시 확인해 주세요.
already-recorded = 이 팀의 결과는 이미 { $number }번 경기로 기록했습니다. 고치거나 되돌리거나, 다음 판 팀을 짜 주세요.
games-in-play = 진행 중인 경기가 있어, 승부가 날 때까지 팀을 그대로 둡니다.
mid-series = 다전제를 진행 중인 팀입니다. 몇 명은 바꿀 수 있지만 각 팀의 과반은 남아야 합니다.
game-broken-up = 다른 방인 { $blue }팀과 { $red }팀의 선수가 들어 있습니다. 그 두 팀도 함께 적어 주세요. 끝난 경기라면 다음 판을 먼저 짜 주세요.
league-not-empty = "{ $name }" 리그에는 이미 다른 참가자나 경기가 있습니다. 내보낸 파일은 빈 리그에만 넣을 수 있으니 새 리그를 만들어 가져와 주세요.
no-webhook = 이 리그에는 디스코드 웹훅이 없습니다.
no-league-ladder = 이 리그의 규칙({ $rules })에는 리그 오브 레전드 티어가 없습니다.

## NoAnswer

## Unidentified
needs-link = 비공개 리그입니다. 운영자에게 받은 링크로 열어 주세요.
bad-link = 잘못되었거나 취소된 링크입니다. 운영자에게 새 링크를 받아 주세요.

## Forbidden
needs-organiser = 운영자만 할 수 있습니다.
closed = 이 서버에서는 새 리그를 만들 수 없습니다.
league-quota = 이 서버에서는 IP 주소 하나로 리그를 { $limit }개까지 만들 수 있습니다. 안 쓰는 리그를 삭제하거나 서버 관리자에게 한도를 늘려 달라고 요청해 주세요.
match-quota = 이 서버에서는 한 리그에 { $limit }경기까지 기록할 수 있습니다(무효 처리하거나 되돌린 경기 포함). 새 리그를 만들거나 서버 관리자에게 한도를 늘려 달라고 요청해 주세요.
player-quota = 이 서버에서는 한 리그에 참가자를 { $limit }명까지 등록할 수 있습니다(합치거나 삭제한 참가자 포함). 새 리그를 만들거나 서버 관리자에게 한도를 늘려 달라고 요청해 주세요.
sign-up-quota = 이 링크로 새로 등록할 수 있는 참가자 { $limit }명이 다 찼습니다. 운영자에게 직접 추가해 달라고 하거나 새 링크를 받아 주세요.
storage-quota = 이 서버에서는 한 리그에 { $limit }MB까지 저장할 수 있습니다(수정 기록 포함). 조회와 내보내기는 계속 됩니다. 새 리그를 만들거나 서버 관리자에게 한도를 늘려 달라고 요청해 주세요.
cross-site = 다른 사이트의 페이지에서는 이 요청을 보낼 수 없습니다.

## Transport
too-large = 너무 큽니다. 명단은 2MB, 가져오기는 64MB까지입니다.
timed-out = 요청이 너무 오래 걸렸습니다.
stalled = 업로드가 중간에 멈췄습니다. 인터넷 연결을 확인하고 다시 시도해 주세요.
too-many-requests = 요청이 너무 많습니다. 잠시 뒤에 다시 시도해 주세요.
unknown-host = 이 서버의 주소가 아닙니다.

## Service
webhook-gone = 디스코드에서 삭제된 웹후크입니다. 새로 만들어 설정에 넣어 주세요.
discord-failed = 디스코드에 메시지를 보내지 못했습니다. 잠시 뒤에 다시 시도해 주세요.
riot-refused = 라이엇이 요청을 거부했습니다(상태 { $status }). 키가 틀렸거나 만료된 것 같습니다. 개발용 키는 24시간만 유효합니다.
riot-rate-limit = 이 키의 요청 한도를 다 썼습니다. { $seconds }초 뒤에 다시 시도해 주세요.
riot-unavailable = 라이엇 서버에서 오류가 계속됩니다(상태 { $status }). 잠시 뒤에 다시 시도해 주세요.
riot-timed-out = 라이엇 서버가 응답하지 않습니다. 잠시 뒤에 다시 시도해 주세요.
riot-unreachable = 라이엇 서버에 연결할 수 없습니다({ $reason }). 인터넷 연결을 확인해 주세요.
riot-bad-answer = 라이엇 API의 응답이 아닌 것 같습니다(상태 { $status }). 프록시나 와이파이 로그인 화면이 막고 있는지 확인해 주세요.

## Unavailable
busy = 서버가 다른 무거운 작업을 처리하고 있습니다. 잠시 뒤에 다시 시도해 주세요.
database-locked = 다른 프로그램이 데이터베이스를 잠그고 있어 아무것도 바꾸지 못했습니다. 그 프로그램을 닫고 다시 시도해 주세요.
disk-full = 데이터베이스가 있는 디스크가 가득 찼거나 쓸 수 없어 아무것도 바꾸지 못했습니다. 공간을 비우고 다시 시도해 주세요.
database-unreachable = 데이터베이스가 응답하지 않습니다({ $reason }). 다시 연결되면 마지막 변경이 저장됐는지 확인해 주세요.

## Internal
storage = 데이터베이스에 문제가 생겼습니다. 원인은 서버 로그에 있습니다.
internal = 서버에서 문제가 생겼습니다.
unknown-scheme = 데이터베이스는 파일 경로나 postgres:// 주소로 지정해 주세요. { $scheme }:// 주소는 쓸 수 없습니다.
cannot-open = 데이터베이스({ $location })를 열 수 없습니다: { $reason }.
tls-failed = 데이터베이스({ $location })에 보안 연결을 하지 못했습니다. { $fault }
tls-not-offered = 주소에서는 TLS를 요구하는데 서버가 TLS를 지원하지 않습니다. 서버에서 TLS를 켜거나, 믿을 수 있는 네트워크라면 주소에 sslmode=prefer를 넣어 주세요.
tls-untrusted = 서버 인증서를 발급한 기관을 신뢰할 수 없습니다. 서버 관리자에게 루트 인증서를 받아 주소에 sslrootcert=파일 형식으로 넣어 주세요.
tls-wrong-host = 서버 인증서의 호스트 이름이 주소와 다릅니다. 인증서에 적힌 이름으로 접속하거나, 발급 기관만 확인하려면 주소에 sslmode=verify-ca를 넣어 주세요.
tls-out-of-date = 서버 인증서가 만료됐거나 아직 유효하지 않습니다. 인증서를 갱신하고, 이 컴퓨터의 시계도 확인해 주세요.
tls-unusable = 서버 인증서를 신뢰할 수 없습니다({ $reason }). 별도의 루트 인증서로 서명하고 호스트 이름을 적은 인증서가 필요하며, 루트 인증서는 주소에 sslrootcert=파일 형식으로 넣습니다. 확인 없이 암호화만 하려면 sslmode=require를 쓰세요.
tls-missing-file = 인증서 파일이 없습니다: { $path }. { $setting }에 적은 경로를 확인해 주세요.
tls-unreadable-file = { $setting }에 적은 인증서 파일을 읽을 수 없습니다: { $path }. PEM 형식인지, 읽기 권한이 있는지 확인해 주세요.
statement-pooling = 커넥션 풀러가 statement 모드라서 트랜잭션을 쓸 수 없습니다. pool_mode를 session이나 transaction으로 바꿔 주세요.
newer-database = 더 새로운 버전의 evenmatch가 쓰던 데이터베이스입니다. evenmatch를 업데이트해 주세요.
foreign-database = evenmatch 데이터베이스가 아니거나 앞부분이 손상된 파일입니다: { $location }. 파일은 그대로 두었습니다.
damaged-database = 데이터베이스가 손상되었습니다({ $reason }). 복사본으로 되돌리거나, 내보낸 파일을 새 데이터베이스로 가져와 주세요.
database-failed = 데이터베이스 오류입니다: { $reason }.
no-copy = { $path } 파일을 새 형식으로 바꾸기 전에 같은 폴더에 사본을 만들지 못했습니다({ $reason }). 파일은 그대로 두었습니다.
no-channel = 이 채널에는 연결된 리그가 없습니다. 서버 관리자가 /설정 명령으로 시작할 수 있습니다.
not-registered = 먼저 닉네임, 티어, 포지션을 등록해 주세요. 한 번만 하면 됩니다.
not-your-game = 그 경기에 참가한 사람만 할 수 있습니다.
bad-bot-token = 디스코드가 이 봇 토큰을 받지 않습니다. 개발자 포털의 Bot 페이지에서 Reset Token을 눌러 새 토큰을 복사해 주세요.
post-refused = 디스코드가 메시지를 거부했습니다 (코드 { $code }). 서버의 AutoMod가 닉네임을 막았을 수 있습니다.
