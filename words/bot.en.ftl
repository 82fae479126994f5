no-token = The bot needs its token. Set DISCORD_TOKEN, or paste it into Settings in the web app. To make one, open https://discord.com/developers/applications, press New Application, and then Reset Token on its Bot page.
online = The Discord bot { $name } is online. Invite it with this address, and run /setup in a channel: { $url }
offline = Discord cannot be reached. The bot keeps trying.
token-from-variable = On this server the bot's token comes only from DISCORD_TOKEN.
token-file = The file of the bot's token, { $path }, cannot be used: { $reason }
