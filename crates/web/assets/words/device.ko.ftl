engine-loading = 불러오는 중…
engine-failed = 팀 짜기를 시작하지 못했습니다. 처음 접속했다면 인터넷 연결을 확인해 주세요.
on-this-device = 계산과 저장은 모두 이 기기에서만 합니다. 한 번 열어 두면 인터넷 없이도 되고, 브라우저 메뉴에서 홈 화면에 추가할 수 있습니다.

## Results
result-kept = 기록했습니다: { $outcome }
tonights-games = 오늘 경기
earlier-games = 지난 경기
result-at = { $when } 경기 결과
remove-game = 이 경기 지우기
about-removing-game = { $when } 경기를 전적에서 지웁니다.
step-result = 경기 결과
step-evening = 새 내전
last-list = 지난 명단 불러오기

## The group
your-group = 우리 모임
about-group = 참가자와 경기 결과를 이 기기에 저장합니다. 다음부터는 이름만 붙여 넣으면 됩니다.
about-group-file = 이 브라우저에만 저장돼 있습니다. 파일로 저장해 두면 백업도 되고, 다른 기기나 리그로 옮길 수도 있습니다.
group-summary = 참가자 { $players }명 · { $games }경기
tap-who-is-here = 기존 멤버 추가 ({ $count }명)
add-member = { $name } 넣기
as-last-time = 지난번 정보로 채움
forget-member = { $name } 지우기
about-forgetting-member = 저장해 둔 티어와 포지션을 지웁니다. 경기 기록은 남습니다.
same-person-as = 같은 사람이 다른 이름으로 들어간 거라면, 전적을 합칠 사람
nobody-else = 합치지 않음
join-members = 합치기
which-member = 어느 { $name } 님인가요? 새로 온 사람이면 #태그를 붙여 주세요.
save-group = 파일로 저장
open-group = 저장한 모임 열기
group-opened = 불러왔습니다. 참가자 { $players }명, { $games }경기입니다.
group-file-other = { $name } 파일은 저장한 모임 파일이 아닙니다. 바뀐 것은 없습니다.
group-file-newer = { $name } 파일은 더 새 버전에서 저장했습니다. 인터넷에 연결해 새로고침한 뒤 다시 열어 주세요.
group-file-damaged = { $name } 파일이 손상됐습니다. 바뀐 것은 없습니다.
forget-group = 모두 지우기
about-forgetting-group = 이 기기에 저장한 참가자와 경기를 모두 지우며, 되돌릴 수 없습니다. 나중에 필요하면 먼저 파일로 저장해 두세요.
stored-group-unreadable = 이 기기에 저장한 모임이 손상됐거나 더 새 버전에서 저장한 것입니다. 내용은 건드리지 않았습니다. 인터넷에 연결해 새로고침해 주세요.
