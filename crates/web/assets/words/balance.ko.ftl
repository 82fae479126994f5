headline = 명단을 붙여 넣으면 바로 공정한 팀이 나옵니다
roster = 명단
roster-example =
    카톡, 디스코드, 엑셀에서 복사해 붙여 넣거나 파일을 끌어다 놓으세요.

    1. 달빛검객#KR1 / 골드3 / 탑 / 미드
    2. 초코우유 다4 정글
    3. 구름빵, 실버1, 서폿
roster-sample =
    1. 달빛검객#KR1 / 에메4 / 탑 / 원딜
    2. 정글의왕 / 다4 / 정글 / 원딜
    3. 초코우유 / 플3 / 미드 / 정글
    4. 막타장인 / 골3 / 원딜 / 미드
    5. 와드요정 / 골4 / 서폿
    6. 고독한탑 / 플4 / 탑 / 미드
    7. 블루도둑 / 에메2 / 정글 / 탑
    8. 새벽감성 / 에메3 / 미드 / 서폿
    9. 바나나킥 / 실1 / 원딜 / 서폿
    10. 구름빵 / 실3 / 서폿 / 미드
choose-file = 파일 선택
try-sample = 예시로 해 보기
clear = 지우기
as-read = 읽은 명단: { $count }명
line = { $number }번째 줄
read-again = 다시 읽기
leave-out = 빼고 진행
bring-back = { $name } 다시 넣기
which-league = 저장할 리그
solo = 파티 없음
party = 파티 { $number }
party-heading = 파티
pinned = { $to } 고정
apart-from = { $names } 님과 다른 팀
rather-with = 가능하면 { $names } 님과 같은 팀
rather-apart = 가능하면 { $names } 님과 다른 팀
add-wish = 희망 사항 추가…
which-wish = 희망 사항 선택…
attendance-reserve = 늦참 또는 대기
attendance-must_play = 필참
attendance-must_sit = 이번 판 쉼
team-count = { $count }팀
automatic = 자동
ask-unranked = 티어가 없어 일단 중간값으로 계산했습니다. 체감 실력은 어느 정도인가요?
keep-league = 리그로 저장하고 결과 기록하기
first-game = 1세트로 돌아가기
take-back = { $name }: { $wish } 해제
as-written = 적힌 대로 되돌리기
unlock-all = 고정 모두 풀기
no-teams-to-use = 아직 팀이 없습니다. 명단부터 고쳐 주세요.
beside-workbook = 파일에 없는 사람은 여기에 적어 주세요.
close-workbook = 이 파일 빼기
file-not-opened = { $name } 파일을 열지 못했습니다. 명단은 그대로입니다.
    { $cause }
file-without-players = { $name } 파일에 참가자가 없어 명단을 그대로 두었습니다.
    { $cause }
file-too-late = { $name } 파일을 읽는 동안 명단을 고치셔서 열지 않았습니다. 파일로 바꾸려면 다시 선택해 주세요.
too-large-to-keep = 명단이 너무 커서 브라우저에 저장하지 못했습니다. 새로고침하면 사라집니다.
undo-step = ↶ 되돌리기: { $step }
undo-nothing = ↶ 되돌리기
redo-step = ↷ 다시 실행
step-typing = 입력
step-paste = 명단 바꾸기
step-clear = 지우기
step-sample = 예시 넣기
step-file = 파일
step-game = 게임 바꾸기
step-columns = 열 지정
fairest-if-read-rightly = 티어를 맞게 읽었을 때만 이 팀이 최선입니다.
smaller-teams = { $size }명씩 나누기
step-leave-out = 빼기
step-row = 참가자 수정
step-lock = 고정
step-swap = 자리 바꾸기
step-teams = 다시 짜기
step-next-game = 다음 판
step-first-game = 1세트로 돌아가기
any-team-count = 인원에 맞춰 팀 수 정하기
seed-of-teams = 시드 (같으면 같은 팀)
teams-settled = 명단이 바뀌어도 이 팀은 그대로 둡니다. 새로 짜려면 위에서 1안을 누르세요.
same-teams = 지난 판 팀 그대로
copy-link-to-teams = 링크 복사
linked-teams = 팀 배정
make-own-teams = 나도 팀 짜기
link-damaged = 링크가 잘렸거나 손상됐습니다. 링크를 다시 받아 주세요.

## A draft
team-of = { $captain } 팀
captain-number = { $number }번 팀장
take-back-pick = 방금 지명 취소
end-draft = 드래프트 그만두기
draft-cut-short = 팀이 정해진 사람이 빠져서 그 차례부터 다시 뽑습니다.
step-draft = 드래프트
step-pick = 지명
