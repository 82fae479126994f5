again = 다시 짜기
here = 오늘 참가자 { $count }명
lobby = 로비 채팅 또는 명단
lobby-example = 클라이언트 로비 채팅이나 명단을 붙여 넣으세요
or-tick = 또는 온 사람을 눌러 선택하세요.
make-teams = 팀 짜기
roles-in-order = 포지션 (주 포지션부터)
replace = 참가자 교체
who-leaves = 빠지는 사람
copy-sign-up = 참가 링크 복사
end-evening = 오늘 내전 끝내기
about-ending = 참가자 명단과 대기 순서가 초기화됩니다. 전적은 그대로 남습니다.
sign-up = 참가
withdraw = 참가 취소
signed-up = 참가 신청했습니다
withdrawn = 참가를 취소했습니다
about-sign-up = 티어와 포지션은 처음 한 번만 적으면 됩니다. 티어가 바뀌었다면 운영자 확인 후 반영됩니다.
no-teams-yet = 아직 팀이 없습니다. 아래에서 참가 신청을 하면 팀이 여기에 나옵니다.
new-players = 새로 등록한 참가자: { $names }
outdated = 팀을 짠 뒤 참가자가 바뀌었습니다. 다시 짜 주세요.
leavers = 빠졌지만 팀에 남아 있는 사람: { $names }. 참가자를 교체하거나 팀을 다시 짜 주세요.
in-play = 경기 중입니다. 결과가 나올 때까지 이 팀은 그대로 둡니다.
remake-all = 모든 팀 다시 짜기
swap-sides = 팀 그대로 진영만 교체
keep-teams = 지난 판 팀 유지
post-teams = 디스코드에 올리기
posted = 올렸습니다
add-replay = 리플레이 넣기
undo-result = 결과 취소
games-tonight = 오늘의 경기
swap-open-sides = 진영 교체
copy-summary = 오늘 결과 복사
games-at-once = { $count }경기 동시 진행 · { $played ->
    [0] 끝난 경기 없음
   *[other] 오늘 { $played }경기 끝남
}
series-length = 몇 판 승부
single-game = 단판
series-of = { $count ->
    [3] 3판 2선승
    [5] 5판 3선승
    [7] 7판 4선승
   *[other] { $count }판 승부
}
add-party = 같은 팀으로
add-rivals = 다른 팀으로
add-latecomer = 늦게 오는 사람
add-leaver = 먼저 가는 사람
about-party = 같이 할 사람을 두 명 이상 고르세요. 다음에 팀을 짤 때부터 같은 팀이 됩니다.
about-rivals = 떼어 놓을 사람을 두 명 이상 고르세요. 다음에 팀을 짤 때부터 서로 다른 팀이 됩니다.
wish-who = 누가
wish-when = 언제
until-arrival = 도착하면
from-game = { $number }세트부터
after-this-game = 이번 세트까지
after-game = { $number }세트까지
wish-together = 같은 팀: { $names }
wish-apart = 다른 팀: { $names }
wish-late = { $name }: 늦게 옴
wish-late-from = { $name }: { $number }세트부터
wish-leaving = { $name }: { $number }세트까지
has-arrived = 도착
is-staying = 더 하고 감
no-teams-to-copy = 복사할 팀이 없습니다.
about-ending-early = 결과가 없는 경기는 기록되지 않고 지워집니다. 치른 경기라면 결과부터 넣어 주세요. 참가자 명단과 대기 순서는 초기화됩니다.
waiting-game = 결과를 안 넣은 경기
about-waiting = { $time } 경기입니다. 결과는 이 시각으로 기록됩니다.
waiting-recorded = 기록했습니다. 전적에서 볼 수 있습니다.
dismiss-game = 안 한 경기로 지우기
about-dismissing = 이 팀을 지우고 아무것도 기록하지 않습니다.
resume-list = 명단 다시 불러오기
about-resuming = 미리 짜 보기만 한 팀이라면, 팀은 지우고 그때 신청한 사람들을 명단에 다시 올립니다.
tier-claim = { $name } 님의 티어 변경 신청: { $before } → { $after }
accept-tier = 반영
keep-tier = 거절
own-entry = 내 신청: { $name }
own-claim = 내 신청: { $name } (티어 { $tier }, 운영자 확인 대기 중)
link-held = 이 기기에서 사용 중
