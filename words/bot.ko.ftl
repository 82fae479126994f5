no-token = 봇 토큰이 필요합니다. DISCORD_TOKEN 환경 변수에 넣거나 웹 앱의 설정에 붙여 넣어 주세요. 토큰은 https://discord.com/developers/applications 에서 New Application을 만든 뒤 Bot 페이지의 Reset Token으로 받습니다.
online = 디스코드 봇 { $name } 연결됨. 이 주소로 서버에 초대한 뒤 채널에서 /설정 명령을 실행해 주세요: { $url }
offline = 디스코드에 연결할 수 없습니다. 봇이 계속 다시 시도합니다.
token-from-variable = 이 서버에서는 봇 토큰을 DISCORD_TOKEN 환경 변수로만 넣을 수 있습니다.
token-file = 봇 토큰 파일({ $path })을 쓸 수 없습니다: { $reason }
help-bot = 디스코드 봇을 실행합니다. 대기열, 팀 짜기, 결과 기록을 버튼으로 합니다
help-bot--db = SQLite 파일 또는 postgres:// 주소 [기본값: 데이터 폴더의 파일]
help-bot--closed = 봇 소유자만 리그를 만들 수 있게 합니다
help-bot--public_url = 같은 데이터베이스를 쓰는 웹 앱의 공개 주소. 운영자 링크에 씁니다
help-bot--discord_url = 디스코드 대신 연결할 서버(테스트용)
help-bot_examples = 봇 토큰은 DISCORD_TOKEN 환경 변수에서, 없으면 설정에 저장한 것에서 읽습니다.
    토큰을 만드는 방법은 README.ko.md에 있습니다.
