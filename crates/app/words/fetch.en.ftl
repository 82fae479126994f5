no-riot-key = Set the environment variable RIOT_API_KEY to your key from developer.riotgames.com. Replays need no key.
bad-riot-key = RIOT_API_KEY does not look like a key. Copy it again from developer.riotgames.com.
bad-riot-url = The address that stands in for Riot's receives your key, so it must start with https://, or be an http:// address of this computer.
unknown-server = There is no such server. The servers are: { $servers }.
bad-match-id = A game's id is a number, with or without its server: KR_7012345678.
no-league-ladder = This league's rule set, { $rules }, does not have the League of Legends tiers.

riot-refused = Riot refused the request (status { $status }). The key is probably wrong or has lapsed: a development key lasts 24 hours.
riot-rate-limit = The key has used up Riot's request limit. Try again in { $seconds } s.
riot-unavailable = Riot's service keeps failing (status { $status }). Try again later.
riot-timed-out = Riot gave no answer in time. Try again later.
riot-unreachable = Riot cannot be reached ({ $reason }). Check the internet connection.
riot-bad-answer = The answer (status { $status }) is not one that Riot's API gives. A proxy or a Wi-Fi login page may be in the way.

no-riot-id = No Riot ID (name#tag) is known for: { $names }. Add one with: evenmatch league alias NAME "name#tag"
no-such-account = Riot has no account called { $riot_id }. It may have been renamed.
not-on-server = { $riot_id } has no rank and no mastery on { $server }. For another server, use --server.
unknown-riot-tier = { $riot_id } has a rank that this league's rule set lacks, so it was not used.
no-riot-match = Riot has no game { $id }. Its API does not return ordinary custom games: import the replay (.rofl) for those.
no-riot-timeline = Riot has no timeline for { $id }, so the game has no laning figures.
