no-riot-key = developer.riotgames.com에서 받은 키를 환경 변수 RIOT_API_KEY에 넣어 주세요. 리플레이는 키 없이 가져올 수 있습니다.
bad-riot-key = RIOT_API_KEY 값이 키 형식이 아닙니다. developer.riotgames.com에서 다시 복사해 주세요.
bad-riot-url = 라이엇 대신 쓸 주소로는 키가 전송됩니다. https:// 주소나 이 컴퓨터의 http:// 주소만 쓸 수 있습니다.
unknown-server = 그런 서버는 없습니다. 쓸 수 있는 서버: { $servers }.
bad-match-id = 게임 ID는 KR_7012345678처럼 적거나 숫자만 적어 주세요.
no-league-ladder = 이 리그의 규칙({ $rules })에는 리그 오브 레전드 티어가 없습니다.

riot-refused = 라이엇이 요청을 거부했습니다(상태 { $status }). 키가 틀렸거나 만료된 것 같습니다. 개발용 키는 24시간만 유효합니다.
riot-rate-limit = 이 키의 요청 한도를 다 썼습니다. { $seconds }초 뒤에 다시 시도해 주세요.
riot-unavailable = 라이엇 서버에서 오류가 계속됩니다(상태 { $status }). 잠시 뒤에 다시 시도해 주세요.
riot-timed-out = 라이엇 서버가 응답하지 않습니다. 잠시 뒤에 다시 시도해 주세요.
riot-unreachable = 라이엇 서버에 연결할 수 없습니다({ $reason }). 인터넷 연결을 확인해 주세요.
riot-bad-answer = 라이엇 API의 응답이 아닌 것 같습니다(상태 { $status }). 프록시나 와이파이 로그인 화면이 막고 있는지 확인해 주세요.

no-riot-id = 라이엇 ID(이름#태그)를 모르는 참가자: { $names }. 이렇게 연결하세요: evenmatch league alias 이름 "이름#태그"
no-such-account = 라이엇에 없는 계정입니다: { $riot_id }. 이름을 바꿨을 수 있습니다.
not-on-server = { $riot_id } 계정은 { $server } 서버에 랭크와 숙련도 기록이 없습니다. 다른 서버라면 --server로 지정해 주세요.
unknown-riot-tier = { $riot_id } 계정의 티어는 이 리그의 규칙에 없어서 쓰지 않았습니다.
no-riot-match = 라이엇에 { $id } 게임이 없습니다. 일반 사용자 설정 게임은 API로 받을 수 없으니 리플레이(.rofl)를 가져와 주세요.
no-riot-timeline = { $id } 게임은 타임라인이 없어 라인전 지표가 빠졌습니다.
