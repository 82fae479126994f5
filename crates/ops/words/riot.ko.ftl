too-many-values = JSON에 든 내용이 너무 많아 한 번에 읽을 수 없습니다. 게임마다 파일을 나눠 주세요.
not-riot = 롤 리플레이(.rofl)도 라이엇 JSON도 아닌 파일입니다.
unknown-replay-layout = 이 버전에서는 읽을 수 없는 리플레이 형식({ $version })입니다. evenmatch를 업데이트하거나 결과를 직접 입력해 주세요.
damaged-replay = 리플레이가 잘렸거나 손상되었습니다. 14.9, 14.10 패치의 리플레이처럼 점수판이 없는 파일일 수도 있습니다. 다시 내려받거나 결과를 직접 입력해 주세요.
bad-json = JSON이 { $line }번째 줄 { $column }번째 칸에서 깨졌거나 잘렸습니다. 다시 저장해 주세요.
saved-error = 게임 기록이 아니라 라이엇의 오류 응답(상태 코드 { $status })이 저장된 파일입니다. 일반 사용자 설정 게임은 라이엇 API로 조회되지 않으니 리플레이를 사용해 주세요.
no-games = 이 JSON에는 게임 기록도 타임라인도 없습니다.

skipped = 게임을 건너뛰었습니다. { $reason }
skipped-game = { $id } 게임은 건너뛰었습니다. { $reason }
remake = 다시하기로 끝난 게임입니다.
too-short = { $time } 만에 끝난 게임입니다.
abandoned = 도중에 중단된 게임입니다.
arena = 아레나 게임입니다. 소환사의 협곡과 칼바람 나락만 기록합니다.
other-mode = { $mode } 모드 게임입니다. 소환사의 협곡과 칼바람 나락만 기록합니다.
not-five-against-five = { $blue }대{ $red } 게임입니다. 5대5만 기록합니다.
bots = 봇이 참가한 게임입니다.
summary = 대전 기록 목록에는 한 명의 기록만 들어 있습니다. 그 게임의 상세 JSON이나 리플레이를 사용해 주세요.
no-scoreboard = 점수판이 비어 있습니다. 결과를 직접 입력해 주세요.
no-winner = 어느 팀이 이겼는지 알 수 없습니다.
nameless = 이름이 없거나 너무 긴 플레이어가 있습니다.
repeated-player = 같은 플레이어({ $name })가 두 번 나옵니다.
bad-field = { $field } 값이 없거나 올바르지 않습니다.

empty-timeline = 타임라인에 플레이어 기록이 없습니다.
timeline-without-game = 이 타임라인에 맞는 게임이 없습니다. 그 게임의 파일과 함께 가져와 주세요.

